//! From tiles to the screen.

use egui::{Pos2, Rect};

use super::{Canvas, Pen};
use crate::geometry::{Aabb, Vec2, vec2};

/// The part of a cavern that a rectangle of the screen shows.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub rect: Rect,
    pub centre: Vec2,
    /// Points a tile.
    pub scale: f32,
}

impl Viewport {
    pub fn place(&self, point: Vec2) -> Pos2 {
        self.rect.center() + flat(point - self.centre) * self.scale
    }

    pub fn point_at(&self, place: Pos2) -> Vec2 {
        let offset = (place - self.rect.center()) / self.scale;
        self.centre + vec2(offset.x.into(), offset.y.into())
    }

    pub fn area(&self) -> Aabb {
        Aabb { min: self.point_at(self.rect.min), max: self.point_at(self.rect.max) }
    }

    pub fn frame(&self, area: Aabb) -> Rect {
        Rect::from_min_max(self.place(area.min), self.place(area.max))
    }

    /// A pen for a thing at `position`, turned by `angle`.
    pub fn pen<'a>(&self, canvas: &'a dyn Canvas, position: Vec2, angle: f64) -> Pen<'a> {
        Pen::upright(canvas, self.place(position), self.scale).turned(angle)
    }
}

pub(super) fn flat(vector: Vec2) -> egui::Vec2 {
    egui::vec2(vector.x as f32, vector.y as f32)
}
