//! Adds a map's machines to a flyable level, and drops those that would cause errors.

use std::collections::BTreeSet;

use super::map::Budget;
use super::notes::{self, tally};
use crate::geometry::Aabb;
use crate::i18n::Message;
use crate::level::check::{Subject, check};
use crate::level::objects::Pool;
use crate::level::{
    Depth, Draft, Magnet, Object, ObjectKind, Pad, PadKind, Placement, Problem, limits,
};
use crate::terrain::centre_of;

/// Leaving one thing out can make an error of another, as of a joint to it.
const MAX_ROUNDS: usize = 8;

/// Whether `object` stays where the map has it, without being moved to a reachable floor.
pub fn is_machine(object: &Object) -> bool {
    object.kind.placement() != Placement::Floor
        && !matches!(object.kind, ObjectKind::Hint(_) | ObjectKind::Rock(_))
}

/// An arena was not drawn for hauling, so it loses fans and magnets at a start, depot or crate. Returns
/// notes, or an error that leaving things out does not mend.
pub fn install(
    draft: &mut Draft,
    mut machines: Vec<Object>,
    is_arena: bool,
) -> Result<Vec<Message>, Message> {
    let total = machines.len();
    if is_arena {
        let ends = draft.pads().filter(|(kind, _)| matches!(kind, PadKind::Start | PadKind::Depot));
        let crates = draft.objects.iter().filter(|it| matches!(it.kind, ObjectKind::Crate(_)));
        let protected: Vec<_> =
            ends.map(|(_, area)| area).chain(crates.map(Object::area)).collect();
        machines.retain(|it| {
            reach(it).is_none_or(|reach| !protected.iter().any(|it| it.overlaps(&reach)))
        });
    }
    let dropped_fields = total - machines.len();
    let dry = drain(draft, &mut machines);
    let room = limits::OBJECTS.saturating_sub(draft.objects.len());
    let excess = machines.len().saturating_sub(room);
    draft.objects.extend(machines.into_iter().take(room));

    let (mut notes, mut faulty) = (Vec::new(), 0);
    for round in 0.. {
        let errors = check(draft, Depth::Errors);
        let Some((_, first)) = errors.first() else { break };
        let cause = first.message.clone();
        let (mended, dropped) = mend(draft, errors);
        if mended.is_empty() || round == MAX_ROUNDS {
            return Err(cause);
        }
        faulty += dropped;
        notes.extend(mended.into_iter().filter(|_| !is_arena));
    }
    draft.sort_objects();

    let tallies = [
        ("import-fields-lost", dropped_fields),
        ("import-liquid-lost", dry),
        ("import-machines-excess", excess),
        ("import-machines-faulty", if is_arena { faulty } else { 0 }),
    ];
    notes.extend(tallies.into_iter().filter_map(|(id, count)| tally(id, count)));
    Ok(notes)
}

/// Drops the pools that would take the level past its limit of liquid, and counts them.
fn drain(draft: &Draft, machines: &mut Vec<Object>) -> usize {
    let (before, ground) = (machines.len(), draft.ground());
    let (mut room, mut budget) =
        (draft.capacity.unwrap_or(limits::LIQUID) as usize, Budget::default());
    machines.retain(|pool| {
        let ObjectKind::Pool(Pool { size: [width, height], .. }) = pool.kind else { return true };
        let wet = || pool.cells().filter(|&cell| !ground.is_solid(centre_of(cell))).count();
        let left =
            budget.spend((width * height) as usize).ok().and_then(|()| room.checked_sub(wet()));
        left.map(|left| room = left).is_some()
    });
    before - machines.len()
}

/// Removes the objects or the keys that `errors` blame. Returns a note on each, and how many objects went.
fn mend(draft: &mut Draft, errors: Vec<(Subject, Problem)>) -> (Vec<Message>, usize) {
    let (mut notes, mut faulty) = (Vec::new(), BTreeSet::new());
    let is_choosy = |it: &Object| matches!(&it.kind, ObjectKind::Pad(pad) if it.kind.later_key().is_some() && pad.kind == PadKind::Depot);
    for (subject, Problem { message: cause, .. }) in errors {
        let lost = |what, key: &str| {
            Message::new("import-setting-lost")
                .with("what", what)
                .with("key", key)
                .with("cause", cause.clone())
        };
        let of_map = |key| lost(Message::new("import-map"), key);
        match subject {
            Subject::Level => {}
            Subject::Deliver => notes.extend(draft.deliver.take().map(|_| of_map("deliver"))),
            Subject::Medals => {
                draft.time_marks = [None; 4];
                notes.push(of_map("time"));
            }
            _ if cause.id == "start-cramped" && draft.pilots > 1 => {
                draft.pilots = 1;
                notes.push(of_map("pilots"));
            }
            Subject::Key(_, key)
                if ["takes", "water"].contains(&key) || cause.id == "no-depot-takes" =>
            {
                for depot in draft.objects.iter_mut().filter(|it| is_choosy(it)) {
                    notes.push(lost(
                        notes::object("depot", depot.at),
                        if key == "water" { key } else { "takes" },
                    ));
                    depot.kind = ObjectKind::Pad(Pad::new(PadKind::Depot, depot.size()[0]));
                }
            }
            Subject::Key(index, _) | Subject::Part { object: index, .. } => {
                let object = &draft.objects[index];
                let what = notes::object(object.kind.table(), object.at);
                notes.extend(faulty.insert(index).then(|| notes::left_out(what, cause)));
            }
        }
    }
    let mut index = 0..;
    draft.objects.retain(|_| index.next().is_some_and(|index| !faulty.contains(&index)));
    (notes, faulty.len())
}

/// The area that a fan or a magnet acts on.
fn reach(object: &Object) -> Option<Aabb> {
    match object.kind {
        ObjectKind::Fan(_) => Some(object.area().grown(-0.1)),
        ObjectKind::Magnet(Magnet { range, .. }) => {
            Some(Aabb::around(object.area().centre(), range))
        }
        _ => None,
    }
}
