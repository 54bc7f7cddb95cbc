//! The names by which joints and chains know bodies, kept right as objects are placed and pasted.

use std::collections::{BTreeMap, BTreeSet};

use super::points;
use crate::level::schema::{Field, ListOf, Slot};
use crate::level::{Object, ObjectKind};

/// Joins a new joint to the one or two bodies under it, or else to the nearest, and names them if need be.
pub fn attach(new: &mut Object, objects: &mut [Object]) {
    let (ends, two_ended) = match &new.kind {
        ObjectKind::Joint(joint) => {
            ([joint.at, joint.far_end()].map(|end| new.place(end)), joint.has_two_ends())
        }
        _ => return,
    };
    let bodies = || {
        objects
            .iter()
            .enumerate()
            .filter(|(_, it)| matches!(it.kind, ObjectKind::Body(_) | ObjectKind::Cargo(_)))
    };
    let under = |end| {
        bodies()
            .rev()
            .filter(move |(_, it)| it.area().contains(end) && points::is_under(it, end))
            .map(|(index, _)| index)
    };
    let distance = |object: &Object| (object.area().nearest(ends[0]) - ends[0]).norm();
    let nearest = || Some(bodies().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?.0);
    let first = under(ends[0]).next().or_else(nearest);
    let second = under(ends[usize::from(two_ended)]).find(|&index| Some(index) != first);
    for index in first.into_iter().chain(second) {
        let kind = &objects[index].kind;
        let name =
            kind.name().map_or_else(|| free_name(kind.variety(), &taken(objects)), str::to_owned);
        rename(&mut objects[index], |own| own.clone_from(&name));
        if let ObjectKind::Joint(joint) = &mut new.kind {
            joint.bodies.push(name);
        }
    }
}

/// Gives each of the `pasted` bodies whose name is among `others` a new one, in their joints too.
pub fn make_unique(pasted: &mut [Object], others: &[Object]) {
    let (theirs, own) = (taken(others), taken(pasted));
    let (mut used, mut changes) = (&theirs | &own, BTreeMap::new());
    for old in own.intersection(&theirs) {
        let new = free_name(
            old.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('-'),
            &used,
        );
        used.insert(new.clone());
        changes.insert(old.as_str(), new);
    }
    for object in pasted {
        rename(object, |name| {
            changes.get(name.trim()).into_iter().for_each(|new| name.clone_from(new))
        });
    }
}

/// Calls `change` on each name that `object` has or refers to.
fn rename(object: &mut Object, change: impl Fn(&mut String)) {
    for Field { key, slot, .. } in object.kind.fields() {
        match (key, slot) {
            ("name" | "holds", Slot::Text(name)) => change(name),
            (_, Slot::Names(names) | Slot::List(names, ListOf::Cargo)) => {
                names.iter_mut().for_each(&change)
            }
            _ => {}
        }
    }
}

fn taken(objects: &[Object]) -> BTreeSet<String> {
    objects.iter().filter_map(|it| it.kind.name()).map(str::to_owned).collect()
}

fn free_name(stem: &str, taken: &BTreeSet<String>) -> String {
    (1..)
        .map(|number| format!("{stem}-{number}"))
        .find(|name| !taken.contains(name))
        .expect("only so many are taken")
}
