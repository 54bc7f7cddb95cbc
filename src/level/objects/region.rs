//! A region: a part of a level that looks and sounds like another theme. It has no effect on play.

use super::Declaration;
use crate::geometry::Vec2;
use crate::level::schema::{Field, Slot};
use crate::level::{Draft, Object, ObjectKind, Placement, Theme, Transform};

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
        self.themes()(point)
    }

    /// [`Self::theme_at`] for many points, which searches the objects only once.
    pub fn themes(&self) -> impl Fn(Vec2) -> Theme {
        let region = |object: &Object| match object.kind {
            ObjectKind::Region(Region { theme, .. }) => Some((object.area(), theme)),
            _ => None,
        };
        let regions: Vec<_> = self.objects.iter().rev().filter_map(region).collect();
        move |point| regions.iter().find(|it| it.0.contains(point)).map_or(self.theme, |it| it.1)
    }
}
