//! Puts a map's objects where they can be used, and adds what a delivery needs and the map lacks.

use std::cmp::Reverse;

use super::rooms::Rooms;
use super::site::{Site, cargo, pad};
use super::tally;
use crate::geometry::{Vec2, vec2};
use crate::i18n::Message;
use crate::level::Format;
use crate::level::reach::Reach;
use crate::level::{Draft, Object, PadKind, Thing};
use crate::terrain::Cell;
use crate::tuning::limit;

/// Tiles/s². Below the first a crate takes too long to settle; above the second the ship can
/// hardly lift one.
const GRAVITY: [f64; 2] = [1.0, 7.0];
/// The most sideways pull for each unit downward, which is less than what makes a crate slide.
const MOST_LEAN: f64 = 0.35;
/// How far an object may be moved to find a floor: XPilot's ships refuel from three cells away.
const LEEWAY_CELLS: i32 = 3;
const MOST_LEEWAY: i32 = 12;
/// Tiles of flight from the start to an added depot and an added crate: a short first haul.
const DEPOT_DISTANCE: i32 = 12;
const CARGO_DISTANCE: i32 = 30;
/// Tiles. A swinging crate is hard to set down on less.
const DEPOT_WIDTH: i32 = 4;
/// Tiles. Room for two ships.
const START_WIDTH: i32 = 3;
/// How many of a map's starts to try, since each try searches the whole map.
const MOST_TRIES: usize = 4;

/// The level with its wishes granted as nearly as they can be, and notes on how, unless there is no
/// room for a delivery.
pub fn furnish(mut draft: Draft, scale: i32) -> Option<(Draft, Vec<Message>)> {
    let (gravity, note) = flyable(draft.gravity);
    draft.gravity = gravity;

    let mut wishes = std::mem::take(&mut draft.objects);
    // What is lower goes first, so that a stack of crates has something to stand on.
    wishes.sort_by_key(|wish| Reverse(wish.at[1]));
    let site = Site::new(draft, (LEEWAY_CELLS * scale).min(MOST_LEEWAY));
    let attempt = |start| complete(site.clone(), start, &wishes);
    let (draft, mut notes) = starts(&site, &wishes).into_iter().find_map(attempt)?;
    notes.splice(..0, note.map(Message::new));
    Some((draft, notes))
}

/// Pads lie on floors, so a delivery needs gravity that pulls down.
fn flyable(gravity: Vec2) -> (Vec2, Option<&'static str>) {
    let strength = gravity.norm();
    let bearable = strength.clamp(GRAVITY[0], GRAVITY[1]);
    let (gravity, note) = if strength == 0.0 {
        (Format::One.defaults().gravity, Some("import-gravity-added"))
    } else if gravity.x.abs() > gravity.y * MOST_LEAN {
        (vec2(0.0, bearable), Some("import-gravity-turned"))
    } else {
        (gravity * (bearable / strength), (bearable != strength).then_some("import-gravity-eased"))
    };
    // Adding zero turns -0.0 into 0.0, which reads better in the file.
    (gravity.map(|part| (part * 100.0).round() / 100.0 + 0.0), note)
}

struct Start {
    pad: Object,
    /// Which of the wishes it grants.
    wish: Option<usize>,
}

/// Start pads to try, best first: the map's own, then one in its largest room.
fn starts(site: &Site, wishes: &[Object]) -> Vec<Start> {
    let map = &site.draft.map;
    let rooms = Rooms::of(map);
    let mut has_cargo = vec![false; rooms.sizes().len()];
    let crates = wishes.iter().filter(|wish| matches!(wish.thing, Thing::Crate(_)));
    crates.filter_map(|wish| rooms.holding(wish.at)).for_each(|room| has_cargo[room] = true);

    let stand = |wish: &Object| {
        let room = rooms.holding(wish.at);
        let stays = |pad: &Object| room.is_none_or(|room| rooms.holding(pad.at) == Some(room));
        site.near(wish, stays).or_else(|| site.aloft(wish, stays))
    };
    let own = wishes.iter().enumerate().filter(|(_, wish)| is_start(wish)).take(limit::OBJECTS);
    let mut starts: Vec<_> =
        own.filter_map(|(i, wish)| Some(Start { pad: stand(wish)?, wish: Some(i) })).collect();
    starts.sort_by_key(|Start { pad, wish }| {
        let room = rooms.holding(pad.at).map(|room| (has_cargo[room], rooms.sizes()[room]));
        let unmoved = wish.is_some_and(|wish| wishes[wish].at == pad.at);
        Reverse((room, site.is_floored(pad), unmoved))
    });
    starts.truncate(MOST_TRIES);

    let largest = (0..rooms.sizes().len()).max_by_key(|&room| rooms.sizes()[room]);
    let off_centre = |[x, y]: Cell| (2 * x - map.width()).abs() + (2 * y - map.height()).abs();
    let places = map.cells().filter(|&cell| largest.is_some() && rooms.holding(cell) == largest);
    let places = places.map(|cell| (cell, off_centre(cell))).collect::<Vec<_>>();
    let added = best_place(site, &places, 0, &pads(PadKind::Start, START_WIDTH));
    starts.extend(added.map(|pad| Start { pad, wish: None }));
    starts
}

fn is_start(object: &Object) -> bool {
    matches!(object.thing, Thing::Pad { kind: PadKind::Start, .. })
}

/// Pads from `width` down to the least that is of use.
fn pads(kind: PadKind, width: i32) -> Vec<Thing> {
    (2..=width).rev().map(|width| Thing::Pad { kind, width }).collect()
}

/// The first of `things` that fits, on the floor whose distance is nearest to `wanted`, or else in
/// the open air.
fn best_place(
    site: &Site,
    places: &[(Cell, i32)],
    wanted: i32,
    things: &[Thing],
) -> Option<Object> {
    let search = |suits: &dyn Fn(&Object) -> bool| {
        things.iter().find_map(|thing| {
            let objects = places.iter().map(|&(at, far)| (Object::new(at, thing.clone()), far));
            let suited = objects.filter(|(object, _)| suits(object) && site.is_free(object));
            suited.min_by_key(|(_, far)| (far - wanted).abs()).map(|(object, _)| object)
        })
    };
    search(&|object| site.is_floored(object)).or_else(|| search(&|o| site.is_in_the_open(o)))
}

/// The level that begins at `start`, with its notes, unless there is no room for a delivery.
fn complete(mut site: Site, start: Start, wishes: &[Object]) -> Option<(Draft, Vec<Message>)> {
    let mut notes = Vec::new();
    let from = start.pad.at;
    notes.extend(start.wish.is_none().then(|| at("import-start-added", from)));
    notes.extend(site.put(start.pad).then(|| at("import-floor-added", from)));

    let others = wishes.iter().enumerate().filter(|&(index, _)| Some(index) != start.wish);
    let (bases, rest): (Vec<_>, Vec<_>) = others.map(|(_, wish)| wish).partition(|w| is_start(w));
    let bare = site.draft.clone();
    let mut grants = Grants { reach: Reach::of(&bare), moved: 0, lost: Vec::new() };
    rest.into_iter().for_each(|wish| grants.grant(&mut site, wish));

    let places = Rooms::around(&site.draft.map, from);
    let mut add = |site: &mut Site, id, distance, things: &[Thing]| {
        let object = best_place(site, &places, distance, things)?;
        let cell = object.at;
        notes.push(at(id, cell));
        notes.extend(site.put(object).then(|| at("import-floor-added", cell)));
        Some(())
    };
    if !site.draft.pads().any(|(kind, _)| kind == PadKind::Depot) {
        add(&mut site, "import-depot-added", DEPOT_DISTANCE, &pads(PadKind::Depot, DEPOT_WIDTH))?;
    }
    if site.draft.cargo() == 0 {
        add(&mut site, "import-cargo-added", CARGO_DISTANCE, &[cargo(from).thing])?;
    }

    let before = site.draft.objects.len();
    for base in bases {
        grants.grant(&mut site, &pad(base.at, PadKind::Repair, base.size()[0]));
    }
    notes.extend(tally("import-bases-repair", site.draft.objects.len() - before));
    notes.extend(grants.notes());
    Some((site.draft, notes))
}

fn at(id: &'static str, [x, y]: Cell) -> Message {
    Message::new(id).with("x", x).with("y", y)
}

/// Grants wishes, and keeps count of those that it could not grant as they were.
struct Grants {
    reach: Reach,
    moved: usize,
    /// The table of each.
    lost: Vec<&'static str>,
}

impl Grants {
    fn grant(&mut self, site: &mut Site, wish: &Object) {
        // Two places are kept for a depot and a crate.
        let has_room = site.draft.objects.len() + 2 < limit::OBJECTS;
        let reached = |object: &Object| self.reaches(object);
        let granted = match wish.thing {
            _ if !has_room => None,
            Thing::Hint { .. } => return site.draft.objects.push(wish.clone()),
            Thing::Crate(_) => {
                site.near(&site.fallen(wish), reached).or_else(|| site.near(wish, reached))
            }
            _ => site.near(wish, reached).or_else(|| site.near(&site.fallen(wish), reached)),
        };
        match granted {
            Some(object) => {
                self.moved += usize::from(object.at != wish.at);
                site.put(object);
            }
            None => self.lost.push(wish.thing.table()),
        }
    }

    fn reaches(&self, object: &Object) -> bool {
        let reach = &self.reach;
        match object.thing {
            Thing::Crate(_) => reach.admits_crate(object.at) && reach.can_hook(object.at),
            _ => object.row().any(|cell| reach.admits_ship_above(cell) && reach.admits_crate(cell)),
        }
    }

    fn notes(&self) -> impl Iterator<Item = Message> {
        let lost = |table| self.lost.iter().filter(|&&lost| lost == table).count();
        let tallies = [
            ("import-moved", self.moved),
            ("import-pads-lost", lost("pad")),
            ("import-crates-lost", lost("crate")),
            ("import-objects-lost", self.lost.len() - lost("pad") - lost("crate")),
        ];
        tallies.into_iter().filter_map(|(id, count)| tally(id, count))
    }
}
