//! Editing the keys that the objects of a selected area have in common.

use std::collections::BTreeSet;

use super::{Area, Editor, Selection};
use crate::level::Object;
use crate::level::schema::Slot;

impl Editor {
    /// The indices of the objects in the selected area that are of the kind with this `table`, or of any.
    pub fn group(&self, table: Option<&str>) -> Vec<usize> {
        let Selection::Area(area) = self.selection else { return Vec::new() };
        let is_in = |it: &Object| {
            area.holds(Area::of_object(it)) && table.is_none_or(|table| it.kind.table() == table)
        };
        self.draft()
            .objects
            .iter()
            .enumerate()
            .filter(|(_, it)| is_in(it))
            .map(|(index, _)| index)
            .collect()
    }

    /// The keys that apply to all of `group`, less those that place or name one object.
    pub fn common_keys(&self, group: &[usize]) -> BTreeSet<&'static str> {
        let objects = || group.iter().map(|&index| &self.draft().objects[index]);
        let is_mixed =
            objects().zip(objects().skip(1)).any(|(a, b)| a.kind.table() != b.kind.table());
        let keys_of = |object: &Object| {
            let mut kind = object.kind.clone();
            let fields = kind
                .fields()
                .into_iter()
                .filter(|it| it.applies && it.key != "name" && !(is_mixed && it.key == "kind"));
            let shared = fields.filter(|it| {
                !matches!(
                    it.slot,
                    Slot::Point(_)
                        | Slot::End(..)
                        | Slot::Points(..)
                        | Slot::Path(_)
                        | Slot::Names(_)
                )
            });
            shared.map(|it| it.key).collect::<BTreeSet<_>>()
        };
        objects().map(keys_of).reduce(|a, b| &a & &b).unwrap_or_default()
    }

    /// Gives all of `group` each key in which `edited` differs from the first of them.
    pub fn edit_group(&mut self, group: &[usize], mut edited: Object) {
        let keys = edited.keys_unlike(&self.draft().objects[group[0]]);
        for &index in group.iter().filter(|_| !keys.is_empty()) {
            let object = &mut self.document.edit().objects[index];
            for to in object.kind.fields().into_iter().filter(|it| keys.contains(&it.key)) {
                if let Some(from) = edited.kind.fields().into_iter().find(|it| it.key == to.key) {
                    to.slot.assign(from.slot);
                }
            }
            *object = object.clone().fitted();
        }
    }
}
