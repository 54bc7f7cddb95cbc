//! Shares out the screen that the instruments leave.

use egui::{Rect, Vec2, vec2};

use crate::render::style::GAP;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The free area above the instruments.
    pub room: Rect,
    /// The free area beside them.
    pub strip: Rect,
    /// The area whose bottom right corner is free for the minimap.
    pub corner: Rect,
}

impl Layout {
    /// Takes an area from the middle of the top of the room.
    pub fn take_top(&mut self, size: Vec2) -> Rect {
        let rect = Rect::from_center_size(self.room.center_top() + vec2(0.0, size.y / 2.0), size);
        self.room.min.y = rect.bottom() + GAP;
        rect
    }

    /// Keeps what is taken from the top clear of a `plate` at its left: beside it if there is room.
    pub fn avoid(&mut self, plate: Rect) {
        /// Points: the widest thing that is taken from the top.
        const WIDEST: f32 = 520.0;
        if self.room.width() - 2.0 * plate.width() < WIDEST {
            self.room.min.y = plate.bottom() + GAP;
        }
    }

    /// The lowest free area that is `width` wide: beside the instruments, or else above them.
    pub fn foot(&self, width: f32, minimap: Option<Rect>) -> Rect {
        let clear = |area: Rect| match minimap.filter(|map| map.intersects(area)) {
            Some(map) => area.with_max_x(map.left() - GAP),
            None => area,
        };
        let beside = clear(self.strip);
        if beside.width() >= width { beside } else { clear(self.room) }
    }
}
