//! What stops a level from being flown, and what is only doubtful.

use std::collections::BTreeSet;

use super::reach::Reach;
use super::{Depth, Doubt, Draft, Object, PadKind, Thing};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::report::Problem;
use crate::terrain::{Cell, Side, Tile};

/// The part of a level that a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Level,
    Deliver,
    Object(usize),
}

pub(super) fn check(draft: &Draft, depth: Depth) -> Vec<(Subject, Problem)> {
    let mut found = lacks(draft);
    let mut earlier = Earlier::default();
    let on_objects = |judge: &mut dyn FnMut(&Object) -> Vec<Problem>| {
        let mut found = Vec::new();
        for (index, object) in draft.objects.iter().enumerate() {
            found.extend(
                judge(object).into_iter().map(|p| (Subject::Object(index), p.on_tile(object.at))),
            );
        }
        found
    };
    found.extend(on_objects(&mut |object| {
        misplacement(draft, object, &mut earlier).map(Problem::error).into_iter().collect()
    }));
    if depth == Depth::Warnings && found.is_empty() {
        let crates = draft.crates().map(|(_, cell)| cell).collect();
        let reach = Reach::of(draft);
        found = on_objects(&mut |object| {
            let meant = |doubt| draft.meant.contains(doubt) || object.meant.contains(doubt);
            let doubts = doubts(draft, object, &crates, &reach);
            doubts
                .iter()
                .filter(|(doubt, _)| !meant(doubt))
                .map(|&(_, id)| Problem::warning(id))
                .collect()
        });
    }
    found
}

fn lacks(draft: &Draft) -> Vec<(Subject, Problem)> {
    let has = |wanted| draft.pads().any(|(kind, _)| kind == wanted);
    let cargo = draft.cargo();
    let needs = [
        (has(PadKind::Start), "no-start"),
        (has(PadKind::Depot), "no-depot"),
        (cargo > 0, "no-cargo"),
    ];
    let lacking = needs.into_iter().filter(|&(present, _)| !present);
    let mut found: Vec<_> = lacking.map(|(_, id)| (Subject::Level, Problem::error(id))).collect();
    if cargo > 0 && draft.required() > cargo {
        let message =
            Message::new("too-little-cargo").with("deliver", draft.required()).with("count", cargo);
        found.push((Subject::Deliver, Problem::error(message)));
    }
    found
}

/// What the objects before this one have taken.
#[derive(Default)]
struct Earlier {
    start: bool,
    crates: BTreeSet<Cell>,
}

fn misplacement(draft: &Draft, object: &Object, earlier: &mut Earlier) -> Option<Message> {
    let map = &draft.map;
    let is_hint = matches!(object.thing, Thing::Hint { .. });
    if !map.contains(object.at) || (!is_hint && !object.row().all(|cell| map.contains(cell))) {
        return Some(
            Message::new("off-map").with("width", map.width()).with("height", map.height()),
        );
    }
    let in_rock = || object.row().any(|cell| map.get(cell) != Tile::Air);
    let id = match object.thing {
        Thing::Pad { .. } if in_rock() => "pad-in-rock",
        Thing::Pad { kind: PadKind::Start, .. } if std::mem::replace(&mut earlier.start, true) => {
            "second-start"
        }
        Thing::Pad { kind: PadKind::Start, .. } => {
            (!draft.has_room_for(draft.pilots)).then_some("start-cramped")?
        }
        Thing::Crate(_) if in_rock() => "crate-in-rock",
        Thing::Crate(_) if !earlier.crates.insert(object.at) => "crate-in-crate",
        _ => return None,
    };
    Some(id.into())
}

fn doubts(
    draft: &Draft,
    object: &Object,
    crates: &BTreeSet<Cell>,
    reach: &Reach,
) -> Vec<(Doubt, &'static str)> {
    let map = &draft.map;
    let doubts = match object.thing {
        Thing::Pad { kind, .. } => {
            let floored = object.row().all(|cell| map.get(Side::Bottom.of(cell)).fills(Side::Top));
            let (reached, unreached) = match kind {
                PadKind::Depot => {
                    (object.row().any(|cell| reach.admits_crate(cell)), "depot-out-of-reach")
                }
                _ => (object.row().any(|cell| reach.admits_ship_above(cell)), "pad-out-of-reach"),
            };
            [(floored, Doubt::InAir, "pad-in-air"), (reached, Doubt::OutOfReach, unreached)]
        }
        Thing::Crate(kind) => {
            let under = downward(draft.gravity).map(|side| side.of(object.at));
            let held =
                under.is_none_or(|cell| map.get(cell) != Tile::Air || crates.contains(&cell));
            let reached = !kind.is_cargo() || reach.can_deliver(object.at);
            [
                (held, Doubt::InAir, "crate-in-air"),
                (reached, Doubt::OutOfReach, "crate-out-of-reach"),
            ]
        }
        Thing::Hint { .. } => return Vec::new(),
    };
    doubts.into_iter().filter(|&(sound, ..)| !sound).map(|(_, doubt, id)| (doubt, id)).collect()
}

/// The side of a tile that gravity mostly pulls toward.
fn downward(gravity: Vec2) -> Option<Side> {
    let pulls = [
        (Side::Top, -gravity.y),
        (Side::Left, -gravity.x),
        (Side::Right, gravity.x),
        (Side::Bottom, gravity.y),
    ];
    pulls
        .into_iter()
        .filter(|&(_, pull)| pull > 0.0)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(side, _)| side)
}
