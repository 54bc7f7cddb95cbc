//! Adds a map's machines to a flyable level, and drops those that would cause errors.

use std::collections::BTreeSet;

use super::tally;
use crate::geometry::Aabb;
use crate::i18n::Message;
use crate::level::check::{Subject, check};
use crate::level::{Depth, Draft, Magnet, Object, ObjectKind, PadKind, Placement, limits};

/// Whether `object` stays where the map has it, without being moved to a reachable floor.
pub fn is_machine(object: &Object) -> bool {
    object.kind.placement() != Placement::Floor && !matches!(object.kind, ObjectKind::Hint(_))
}

/// An arena was not drawn for hauling, so it loses fans and magnets at a start, depot or crate.
pub fn install(draft: &mut Draft, mut machines: Vec<Object>, is_arena: bool) -> Vec<Message> {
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
    let room = limits::OBJECTS - draft.objects.len();
    let excess = machines.len().saturating_sub(room);
    draft.objects.extend(machines.into_iter().take(room));

    let blamed = check(draft, Depth::Errors).into_iter().filter_map(|(subject, _)| match subject {
        Subject::Key(object, _) | Subject::Part { object, .. } => Some(object),
        Subject::Level | Subject::Deliver | Subject::Medals => None,
    });
    let faulty: BTreeSet<_> = blamed.collect();
    let mut index = 0..;
    draft.objects.retain(|_| index.next().is_some_and(|index| !faulty.contains(&index)));
    draft.sort_objects();

    let tallies = [
        ("import-fields-lost", dropped_fields),
        ("import-machines-excess", excess),
        ("import-machines-faulty", faulty.len()),
    ];
    tallies.into_iter().filter_map(|(id, count)| tally(id, count)).collect()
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
