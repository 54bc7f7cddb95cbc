//! Which object is under the pointer.

use super::area::{Area, plus};
use super::{Editor, Selection, Tool, points};
use crate::level::{Object, ObjectKind, Placement};
use crate::terrain::{Cell, centre_of};

impl Editor {
    /// The object that a press at `cell` would grab.
    pub fn grabbed_at(&self, cell: Cell) -> Option<&Object> {
        self.grabbed_index(cell).map(|index| &self.draft().objects[index])
    }

    /// A hint or a wind is grabbed only by its edge, or once selected, so that what lies inside it
    /// can still be edited.
    pub(super) fn grabbed_index(&self, cell: Cell) -> Option<usize> {
        self.object_at(cell).filter(|&index| {
            let object = &self.draft().objects[index];
            let inside = Area::of_object(object).grown(-1);
            let is_inside = inside.size.iter().all(|&side| side > 0) && inside.contains(cell);
            let is_free = match object.kind.placement() {
                Placement::Anywhere if object.kind.is_abstract() => true,
                Placement::Anywhere => self.tool == Tool::Select && !is_inside,
                // A joint goes on a body, and a crate on a bridge or a rock.
                Placement::Points => {
                    self.tool != Tool::Place || self.kind.variety() == object.kind.variety()
                }
                Placement::Floor | Placement::Air => {
                    self.tool != Tool::Place || !matches!(self.kind, ObjectKind::Joint(_))
                }
            };
            is_free || self.selection == Selection::Object(index)
        })
    }

    /// The smallest object at `cell`. A pad also covers the floor that it is drawn on.
    pub(super) fn object_at(&self, cell: Cell) -> Option<usize> {
        let is_at = |object: &Object| {
            let floor = i32::from(matches!(object.kind, ObjectKind::Pad(_)));
            Area { at: object.at, size: plus(object.size(), [0, floor]) }.contains(cell)
                && points::is_under(object, centre_of(cell))
        };
        let found = self.draft().objects.iter().enumerate().rev().filter(|(_, it)| is_at(it));
        found.min_by_key(|(_, it)| it.size()[0] * it.size()[1]).map(|(index, _)| index)
    }
}
