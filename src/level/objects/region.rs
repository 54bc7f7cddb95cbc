//! A region: a part of a level that looks and sounds like another theme. It has no effect on play.

use super::Declaration;
use crate::geometry::Vec2;
use crate::level::schema::{Field, Slot};
use crate::level::{Draft, ObjectKind, Placement, Theme, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub size: [i32; 2],
    pub theme: Theme,
}

impl Region {
    pub const DEFAULT: Self = Self { size: [12, 8], theme: Theme::Crystal };
}

impl Declaration for Region {
    const TABLE: &str = "region";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("size", Slot::Size(&mut self.size)),
            Field::required("theme", Slot::Word(&mut self.theme)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn transform(&mut self, transform: Transform) {
        self.size = transform.size(self.size);
    }
}

impl Draft {
    /// That of the last region that has `point`, or else the level's own.
    pub fn theme_at(&self, point: Vec2) -> Theme {
        let theme = self.objects.iter().rev().find_map(|object| match object.kind {
            ObjectKind::Region(Region { theme, .. }) if object.area().contains(point) => {
                Some(theme)
            }
            _ => None,
        });
        theme.unwrap_or(self.theme)
    }
}
