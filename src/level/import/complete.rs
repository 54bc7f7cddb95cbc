//! Moves a map's objects to usable places, and adds any missing start, depot and cargo.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::regions::Regions;
use super::site::{Site, cargo, pad};
use super::{polygons, tally};
use crate::geometry::{Vec2, vec2};
use crate::i18n::Message;
use crate::level::reach::Reach;
use crate::level::{Draft, Format, Object, ObjectKind, Pad, PadKind, Placement, limits};
use crate::terrain::{Cell, Side, Tile};

/// Tiles/s². Below the first a crate takes too long to settle; above the second the ship can
/// hardly lift one.
const GRAVITY: [f64; 2] = [1.0, 7.0];
/// The greatest ratio of sideways to downward gravity. A crate does not slide at this ratio.
const MAX_LEAN: f64 = 0.35;
/// How far an object may be moved to find a floor: XPilot's ships refuel from three cells away.
const LEEWAY_CELLS: i32 = 3;
const MAX_LEEWAY: i32 = 12;
/// Tiles of flight from the start to an added depot and an added crate: a short first haul.
const DEPOT_DISTANCE: i32 = 12;
const CARGO_DISTANCE: i32 = 30;
/// Tiles. A swinging crate is hard to set down on less.
const DEPOT_WIDTH: i32 = 4;
/// Tiles. Room for two ships.
const START_WIDTH: i32 = 3;
/// How many of a map's starts to try, since each try searches the whole map.
const MAX_TRIES: usize = 4;

/// The level with its objects placed as near as possible to where the map has them, and notes on
/// the changes. `None` if there is no room for a delivery. `machines` are those that it is to get.
pub fn complete(
    mut draft: Draft,
    machines: &[Object],
    scale: i32,
) -> Option<(Draft, Vec<Message>)> {
    let (gravity, note) = flyable(draft.gravity);
    draft.gravity = gravity;

    // Standing room is found on tiles alone, among which the polygons are rock for the time being.
    let ground = draft.ground();
    let blocked = polygons::by_any_part(&ground);
    let tiles = std::mem::replace(&mut draft.map, blocked.clone());
    let (rocks, mut wanted_objects): (Vec<_>, Vec<_>) = std::mem::take(&mut draft.objects)
        .into_iter()
        .partition(|it| matches!(it.kind, ObjectKind::Rock(_)));
    // Lower objects go first, so that stacked crates have something to stand on.
    wanted_objects.sort_by_key(|wanted| Reverse(wanted.at[1]));
    let site = Site::new(draft, machines, (LEEWAY_CELLS * scale).min(MAX_LEEWAY));
    let attempt =
        |start| complete_from(site.clone(), start, [&wanted_objects, machines], rocks.len());
    let (mut draft, mut notes) = starts(&site, &wanted_objects).into_iter().find_map(attempt)?;
    if !rocks.is_empty() {
        let standing = draft.objects.iter().filter(|it| it.kind.placement() == Placement::Floor);
        let floors: HashSet<_> =
            standing.flat_map(Object::row).map(|it| Side::Bottom.of(it)).collect();
        let mut platforms = 0;
        for cell in tiles.cells().filter(|&cell| blocked.get(cell) != tiles.get(cell)) {
            let is_platform = floors.contains(&cell) && !polygons::is_full(&ground, cell);
            platforms += usize::from(is_platform);
            draft.map.set(cell, if is_platform { Tile::Metal } else { Tile::Air });
        }
        notes.extend(tally("import-floors-levelled", platforms));
        draft.objects.extend(rocks);
    }
    notes.splice(..0, note.map(Message::new));
    Some((draft, notes))
}

/// Pads lie on floors, so a delivery needs gravity that pulls down.
fn flyable(gravity: Vec2) -> (Vec2, Option<&'static str>) {
    let strength = gravity.norm();
    let clamped = strength.clamp(GRAVITY[0], GRAVITY[1]);
    let (gravity, note) = if strength == 0.0 {
        (Format::One.defaults().gravity, Some("import-gravity-added"))
    } else if gravity.x.abs() > gravity.y * MAX_LEAN {
        (vec2(0.0, clamped), Some("import-gravity-turned"))
    } else {
        (gravity * (clamped / strength), (clamped != strength).then_some("import-gravity-eased"))
    };
    // Adding zero turns -0.0 into 0.0, which reads better in the file.
    (gravity.map(|part| (part * 100.0).round() / 100.0 + 0.0), note)
}

struct StartSite {
    pad: Object,
    /// Its index in `wanted_objects`, if the map has this start.
    wanted: Option<usize>,
}

/// Start pads to try, best first: the map's own, then one in its largest room.
fn starts(site: &Site, wanted_objects: &[Object]) -> Vec<StartSite> {
    let map = &site.draft.map;
    let rooms = Regions::of(map);
    let mut has_cargo = vec![false; rooms.sizes().len()];
    let crates = wanted_objects.iter().filter(|wanted| matches!(wanted.kind, ObjectKind::Crate(_)));
    crates.filter_map(|wanted| rooms.holding(wanted.at)).for_each(|room| has_cargo[room] = true);

    let stand = |wanted: &Object| {
        let room = rooms.holding(wanted.at);
        let stays = |pad: &Object| room.is_none_or(|room| rooms.holding(pad.at) == Some(room));
        site.near(wanted, stays).or_else(|| site.in_mid_air(wanted, stays))
    };
    let own = wanted_objects
        .iter()
        .enumerate()
        .filter(|(_, wanted)| wanted.is_start())
        .take(limits::OBJECTS);
    let mut starts: Vec<_> = own
        .filter_map(|(i, wanted)| Some(StartSite { pad: stand(wanted)?, wanted: Some(i) }))
        .collect();
    starts.sort_by_key(|StartSite { pad, wanted }| {
        let room = rooms.holding(pad.at).map(|room| (has_cargo[room], rooms.sizes()[room]));
        let unmoved = wanted.is_some_and(|wanted| wanted_objects[wanted].at == pad.at);
        Reverse((room, site.is_floored(pad), unmoved))
    });
    starts.truncate(MAX_TRIES);

    let largest = (0..rooms.sizes().len()).max_by_key(|&room| rooms.sizes()[room]);
    let off_centre = |[x, y]: Cell| (2 * x - map.width()).abs() + (2 * y - map.height()).abs();
    let places = map.cells().filter(|&cell| largest.is_some() && rooms.holding(cell) == largest);
    let places = places.map(|cell| (cell, off_centre(cell))).collect::<Vec<_>>();
    let added = best_place(site, &places, 0, &pads(PadKind::Start, START_WIDTH));
    starts.extend(added.map(|pad| StartSite { pad, wanted: None }));
    starts
}

/// Pads from `width` down to the narrowest usable one.
fn pads(kind: PadKind, width: i32) -> Vec<ObjectKind> {
    (2..=width).rev().map(|width| ObjectKind::Pad(Pad::new(kind, width))).collect()
}

/// The first of `candidates` that fits, on the floor whose distance is nearest to `wanted`, or else
/// in the open air.
fn best_place(
    site: &Site,
    places: &[(Cell, i32)],
    wanted: i32,
    candidates: &[ObjectKind],
) -> Option<Object> {
    let search = |suits: &dyn Fn(&Object) -> bool| {
        candidates.iter().find_map(|kind| {
            let objects = places.iter().map(|&(at, far)| (Object::new(at, kind.clone()), far));
            let fitted = objects
                .filter(|(object, _)| suits(object) && site.is_free(object) && site.is_dry(object));
            fitted.min_by_key(|(_, far)| (far - wanted).abs()).map(|(object, _)| object)
        })
    };
    search(&|object| site.is_floored(object)).or_else(|| search(&|o| site.is_in_the_open(o)))
}

/// The level that begins at `start`, with its notes, unless there is no room for a delivery.
fn complete_from(
    mut site: Site,
    start: StartSite,
    [wanted_objects, machines]: [&[Object]; 2],
    polygons: usize,
) -> Option<(Draft, Vec<Message>)> {
    let mut notes = Vec::new();
    let from = start.pad.at;
    notes.extend(start.wanted.is_none().then(|| at("import-start-added", from)));
    notes.extend(site.put(start.pad).then(|| at("import-floor-added", from)));

    let others =
        wanted_objects.iter().enumerate().filter(|&(index, _)| Some(index) != start.wanted);
    let (bases, rest): (Vec<_>, Vec<_>) =
        others.map(|(_, wanted)| wanted).partition(|w| w.is_start());
    let bare = site.draft.clone();
    let mut placer = Placer {
        reach: Reach::of(&bare, &bare.map),
        room: limits::OBJECTS - polygons,
        moved: 0,
        lost: Vec::new(),
    };
    rest.into_iter().for_each(|wanted| placer.place(&mut site, wanted));

    let places = Regions::around(&site.draft.map, from);
    let mut add = |site: &mut Site, id, distance, candidates: &[ObjectKind]| {
        let object = best_place(site, &places, distance, candidates)?;
        let cell = object.at;
        notes.push(at(id, cell));
        notes.extend(site.put(object).then(|| at("import-floor-added", cell)));
        Some(())
    };
    let has_cargo =
        site.draft.cargo() > 0 || machines.iter().any(|it| it.kind.cargo_words().is_some());
    let has_goal = machines.iter().any(|it| it.kind.is_goal());
    let has_depot = site.draft.pads().any(|(kind, _)| kind == PadKind::Depot);
    if !has_depot && (has_cargo || !has_goal) {
        add(&mut site, "import-depot-added", DEPOT_DISTANCE, &pads(PadKind::Depot, DEPOT_WIDTH))?;
    }
    if !has_cargo && !has_goal {
        add(&mut site, "import-cargo-added", CARGO_DISTANCE, &[cargo(from).kind])?;
    }

    let before = site.draft.objects.len();
    for base in bases {
        placer.place(&mut site, &pad(base.at, PadKind::Repair, base.size()[0]));
    }
    notes.extend(tally("import-bases-repair", site.draft.objects.len() - before));
    notes.extend(placer.notes());
    Some((site.draft, notes))
}

fn at(id: &'static str, [x, y]: Cell) -> Message {
    Message::new(id).with("x", x).with("y", y)
}

/// Places objects, and counts those that were moved or dropped.
struct Placer {
    reach: Reach,
    /// How many objects the level may have.
    room: usize,
    moved: usize,
    /// The table name of each dropped object.
    lost: Vec<&'static str>,
}

impl Placer {
    fn place(&mut self, site: &mut Site, wanted: &Object) {
        // Two places are kept for a depot and a crate.
        let has_room = site.draft.objects.len() + 2 < self.room;
        let reached = |object: &Object| self.reaches(object);
        let placed = match wanted.kind {
            _ if !has_room => None,
            ObjectKind::Hint(_) => return site.draft.objects.push(wanted.clone()),
            ObjectKind::Crate(_) | ObjectKind::Cargo(_) => {
                site.near(&site.fallen(wanted), reached).or_else(|| site.near(wanted, reached))
            }
            _ => site.near(wanted, reached).or_else(|| site.near(&site.fallen(wanted), reached)),
        };
        match placed {
            Some(object) => {
                self.moved += usize::from(object.at != wanted.at);
                site.put(object);
            }
            None => self.lost.push(wanted.kind.table()),
        }
    }

    fn reaches(&self, object: &Object) -> bool {
        let reach = &self.reach;
        match object.kind {
            ObjectKind::Crate(_) => reach.admits_crate(object.at) && reach.can_hook(object.at),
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
