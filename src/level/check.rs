//! The errors that stop a level from being flown.

use std::collections::BTreeSet;

use super::objects::Pool;
use super::pattern::{PatternError, Role};
use super::schema::Choice;
use super::warnings::Analysis;
use super::{
    Blaster, Depth, Draft, Object, ObjectKind, Opens, Pad, PadKind, Placement, Task, WarningKind,
    check_parts, check_totals, limits,
};
use crate::i18n::Message;
use crate::i18n::report::Problem;
use crate::physics::Liquid;
use crate::terrain::{Cell, Tile, TileMap, cell_at};

/// The part of a level that a problem is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Level,
    Deliver,
    Medals,
    /// A key of the object with this index.
    Key(usize, &'static str),
    /// A substring of a key's value. `earlier` counts the occurrences of `text` before it.
    Part {
        object: usize,
        key: &'static str,
        text: String,
        earlier: usize,
    },
}

/// The errors or, if there are none and `depth` asks for them, the warnings.
pub(super) fn check(draft: &Draft, depth: Depth) -> Vec<(Subject, Problem)> {
    let mut found = missing_essentials(draft);
    if let Some((index, cause)) =
        check_totals::excess_rock(draft, 1).or_else(|| check_totals::excess_parts(draft))
    {
        let error = Problem::error(cause).on_tile(draft.objects[index].at);
        return vec![(Subject::Key(index, "points"), error)];
    }
    let (mut earlier, parts) = (Earlier::default(), check_parts::Context::of(draft));
    for (index, object) in draft.objects.iter().enumerate() {
        let misplaced = misplacement(draft, object, &mut earlier).or_else(|| parts.error(object));
        let misplaced = misplaced.map(|(key, message)| (Subject::Key(index, key), message));
        let errors = misplaced.into_iter().chain(bad_pattern(index, object));
        found.extend(errors.map(|(part, cause)| (part, Problem::error(cause).on_tile(object.at))));
    }
    found.extend(
        excess_liquid(draft, &parts.ground).or_else(|| lacking_water(draft, &parts.ground)),
    );
    if found.is_empty()
        && let Some((place, cause)) = check_totals::excess_overlap(draft)
    {
        found.push((Subject::Level, Problem::error(cause).on_tile(cell_at(place))));
    }
    if depth == Depth::Warnings && found.is_empty() {
        let analysis = Analysis::of(draft, parts.ground);
        for (index, object) in draft.objects.iter().enumerate() {
            let warn = |(warning_kind, key, cause): (WarningKind, _, _)| {
                let warning = Problem::warning(cause).meant_by(warning_kind.word());
                (Subject::Key(index, key), warning.on_tile(object.at))
            };
            found.extend(analysis.warnings(object).into_iter().map(warn));
        }
    }
    found
}

fn missing_essentials(draft: &Draft) -> Vec<(Subject, Problem)> {
    let has = |wanted| draft.pads().any(|(kind, _)| kind == wanted);
    let (cargo, has_goals) = (draft.cargo(), draft.has_goals());
    let needs = [
        (has(PadKind::Start), "no-start"),
        (has(PadKind::Depot) || cargo == 0 && has_goals, "no-depot"),
        (cargo > 0 || has_goals, "no-cargo"),
    ];
    let lacking = needs.into_iter().filter(|&(present, _)| !present);
    let mut found: Vec<_> = lacking.map(|(_, id)| (Subject::Level, Problem::error(id))).collect();
    if (cargo > 0 || has_goals) && draft.required() > cargo {
        let message =
            Message::new("too-little-cargo").with("deliver", draft.required()).with("count", cargo);
        found.push((Subject::Deliver, Problem::error(message)));
    }
    if !draft.rank_marks().is_sorted_by(|slower, quicker| slower >= quicker) {
        found.push((Subject::Medals, Problem::error("marks-out-of-order")));
    }
    found
}

fn excess_liquid(draft: &Draft, ground: &TileMap) -> Option<(Subject, Problem)> {
    let last = draft.objects.iter().rposition(|it| matches!(it.kind, ObjectKind::Pool(_)))?;
    let (amount, limit) =
        (draft.liquid_amount(ground).round() as u32, draft.capacity.unwrap_or(limits::LIQUID));
    let message = Message::new("too-much-liquid").with("amount", amount).with("limit", limit);
    (amount > limit).then(|| {
        (Subject::Key(last, "size"), Problem::error(message).on_tile(draft.objects[last].at))
    })
}

/// The first depot that asks for more water than the level has, if nothing in it can make more.
fn lacking_water(draft: &Draft, ground: &TileMap) -> Option<(Subject, Problem)> {
    let asked = |(index, object): (usize, &Object)| match &object.kind {
        ObjectKind::Pad(pad) => Some((index, pad.water_asked()?)),
        _ => None,
    };
    let mut depots = draft.objects.iter().enumerate().filter_map(asked).peekable();
    let makes_water = |object: &Object| {
        matches!(
            object.kind,
            ObjectKind::Spring(_) | ObjectKind::Pool(Pool { kind: Liquid::Lava, .. })
        )
    };
    depots.peek().filter(|_| !draft.objects.iter().any(makes_water))?;
    let amount = draft.liquid_amount(ground);
    let (index, _) = depots.find(|&(_, water)| water > amount + 0.01)?;
    let message = Message::new("too-little-water").with("amount", amount as u32);
    Some((Subject::Key(index, "water"), Problem::error(message).on_tile(draft.objects[index].at)))
}

/// What the earlier objects have already claimed.
#[derive(Default)]
struct Earlier {
    start: bool,
    crates: BTreeSet<Cell>,
}

/// The key that makes `object`'s placement invalid, and why.
fn misplacement(
    draft: &Draft,
    object: &Object,
    earlier: &mut Earlier,
) -> Option<(&'static str, Message)> {
    let (map, placement) = (&draft.map, object.kind.placement());
    if placement == Placement::Points {
        return None;
    }
    let off_map =
        || Message::new("off-map").with("width", map.width()).with("height", map.height());
    let ([x, y], [width, height]) = (object.at, object.size());
    let overhangs =
        placement != Placement::Anywhere && !map.contains([x + width - 1, y + height - 1]);
    if !map.contains(object.at) || overhangs {
        return Some(("at", off_map()));
    }
    // An object that needs no floor may share its tile with a slope, as on a slanting wall.
    let is_rock = |tile: Tile| match placement {
        Placement::Floor => tile != Tile::Air,
        _ => tile.is_full(),
    };
    let in_rock = || object.cells().any(|cell| is_rock(map.get(cell)));
    let id = match &object.kind {
        ObjectKind::Hint(_)
        | ObjectKind::Pool(_)
        | ObjectKind::Trigger(_)
        | ObjectKind::Region(_)
        | ObjectKind::Exit(_) => return None,
        ObjectKind::Errand(errand) if errand.pilot as usize > draft.pilots => {
            return Some(("pilot", "errand-no-pilot".into()));
        }
        ObjectKind::Errand(errand)
            if !matches!(errand.task, Task::Shoot | Task::Burn) && in_rock() =>
        {
            "object-in-rock"
        }
        ObjectKind::Pad(_) if in_rock() => "pad-in-rock",
        ObjectKind::Pad(Pad { kind: PadKind::Start, .. })
            if std::mem::replace(&mut earlier.start, true) =>
        {
            "second-start"
        }
        ObjectKind::Pad(Pad { kind: PadKind::Start, .. }) if !draft.has_room_for(draft.pilots) => {
            "start-cramped"
        }
        ObjectKind::Pad(_) => return None,
        ObjectKind::Crate(_) if in_rock() => "crate-in-rock",
        ObjectKind::Crate(_) if !earlier.crates.insert(object.at) => "crate-in-crate",
        _ if width.max(height) > limits::MACHINE_SIDE => {
            let message = Message::new("machine-too-large").with("limit", limits::MACHINE_SIDE);
            return Some(("size", message));
        }
        _ if in_rock() && placement != Placement::Anywhere => "object-in-rock",
        ObjectKind::Gate(gate)
            if gate.opens == Opens::OneWay && gate.is_upright() != gate.toward.is_horizontal() =>
        {
            return Some(("toward", "gate-wrong-way".into()));
        }
        ObjectKind::Drone(drone)
            if !drone.path.iter().all(|step| map.contains([x + step[0], y + step[1]])) =>
        {
            return Some(("path", off_map()));
        }
        _ => return None,
    };
    Some(("at", id.into()))
}

fn bad_pattern(index: usize, object: &Object) -> Option<(Subject, Message)> {
    let ObjectKind::Blaster(blaster @ Blaster { spawn, rotation, speed, .. }) = &object.kind else {
        return None;
    };
    let (role, PatternError { message, span }) = blaster.program().err()?;
    let whole = match role {
        Role::Spawn => spawn,
        Role::Rotation => rotation,
        Role::Speed => speed,
    };
    let (key, text) = (role.word(), whole[span.clone()].to_owned());
    let earlier = whole[..span.start].matches(&text).count();
    Some((Subject::Part { object: index, key, text, earlier }, message))
}
