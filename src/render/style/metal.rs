//! Bevelled plates and their fittings, lit from the upper left.

use egui::{Color32, Mesh, Painter, Pos2, Rect, StrokeKind, pos2, vec2};

use super::{AMBER, INK, RAISED, ROUNDING, ROW, WELL, hex};

#[derive(Clone, Copy)]
pub struct Metal {
    pub shadow: Color32,
    pub body: Color32,
    pub light: Color32,
}

impl Metal {
    pub const IRON: Self = Self { body: RAISED, ..Self::new([0x161925, 0, 0x717C90]) };
    pub const DARK_IRON: Self = Self { body: ROW, ..Self::new([0x0E1018, 0, 0x525B70]) };
    pub const STEEL: Self = Self::new([0x2F374B, 0x56637A, 0xA9B6C4]);
    pub const BRASS: Self = Self::new([0x5E3818, 0xC08C36, 0xFFE7A0]);
    pub const COPPER: Self = Self::new([0x6A2C14, 0xD9824A, 0xFFC890]);
    pub const SILVER: Self = Self::new([0x4C5670, 0xB4C0D4, 0xFFFFFF]);
    pub const GOLD: Self = Self::new([0x8A5410, 0xF5BE32, 0xFFF4B8]);
    pub const DIAMOND: Self = Self::new([0x1C6484, 0x6FE0F5, 0xF0FFFF]);
    /// Amber paint, for what has the focus.
    pub const PAINTED: Self = Self { body: AMBER, ..Self::new([0xB8640E, 0, 0xFFE7A0]) };
    /// The face of a key.
    pub const IVORY: Self = Self::new([0x8C8270, 0xE6DFCC, 0xFFFFFF]);

    const fn new([shadow, body, light]: [u32; 3]) -> Self {
        Self { shadow: hex(shadow), body: hex(body), light: hex(light) }
    }

    /// The colour of a face, from −1 for one turned away from the light to 1 for one turned to it.
    pub fn tone(self, facing: f32) -> Color32 {
        self.body.lerp_to_gamma(if facing < 0.0 { self.shadow } else { self.light }, facing.abs())
    }
}

/// Fills `rect` with a blend from `top` to `bottom`.
pub fn gradient(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.left_top(), top);
    mesh.colored_vertex(rect.right_top(), top);
    mesh.colored_vertex(rect.left_bottom(), bottom);
    mesh.colored_vertex(rect.right_bottom(), bottom);
    mesh.indices.extend([0, 1, 2, 2, 1, 3]);
    painter.add(mesh);
}

pub fn plate(painter: &Painter, rect: Rect, metal: Metal) {
    const BEVEL: f32 = 1.5;
    let face = rect.shrink(1.0);
    gradient(painter, face, metal.tone(0.12), metal.tone(-0.25));
    let mut bevels = Mesh::default();
    bevels.add_colored_rect(face.with_max_x(face.left() + BEVEL), metal.tone(0.45));
    bevels.add_colored_rect(face.with_min_x(face.right() - BEVEL), metal.tone(-0.6));
    bevels.add_colored_rect(face.with_max_y(face.top() + BEVEL), metal.tone(0.8));
    bevels.add_colored_rect(face.with_min_y(face.bottom() - BEVEL), metal.shadow);
    painter.add(bevels);
    painter.rect_stroke(rect, ROUNDING, (1.25, WELL), StrokeKind::Inside);
}

/// A plate that is dark enough for any type.
pub fn panel(painter: &Painter, rect: Rect) {
    plate(painter, rect, Metal::DARK_IRON);
}

/// A hollow in a plate.
pub fn recess(painter: &Painter, rect: Rect) {
    painter.hline(rect.x_range().shrink(1.0), rect.bottom() + 0.5, (1.0, Metal::DARK_IRON.light));
    painter.rect_filled(rect, 2, WELL);
}

pub fn rivet(painter: &Painter, at: Pos2, radius: f32, metal: Metal) {
    painter.circle_filled(at + vec2(0.2, 0.3) * radius, radius * 1.2, WELL);
    painter.circle_filled(at, radius, metal.body);
    painter.circle_filled(at - vec2(0.3, 0.3) * radius, radius * 0.45, metal.light);
}

/// A rivet in each corner of `rect`.
pub fn rivets(painter: &Painter, rect: Rect, radius: f32) {
    let rect = rect.shrink(2.5 + 2.0 * radius);
    for at in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        rivet(painter, at, radius, Metal::STEEL);
    }
}

/// Stripes at 45°. They are cut to `rect` here, since a clip rectangle would cost a draw call.
pub fn hazard(painter: &Painter, rect: Rect, tint: Color32) {
    let (height, width) = (rect.height(), rect.size().min_elem().clamp(6.0, 9.0).round());
    // Where the diagonal that starts `along` the bottom edge enters and leaves the rectangle.
    let ends = |along: f32| {
        let (low, high) = ((-along).clamp(0.0, height), (rect.width() - along).clamp(0.0, height));
        [low, high].map(|up| rect.clamp(pos2(rect.left() + along + up, rect.bottom() - up)))
    };
    if !rect.is_positive() {
        return;
    }
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, INK);
    for stripe in 0..((rect.width() + height) / (2.0 * width)).ceil() as u32 {
        let from = 2.0 * width * stripe as f32 - height;
        // A stripe bends where it passes a corner.
        let mut cuts = [from, 0.0, rect.width() - height, from + width]
            .map(|along| along.clamp(from, from + width));
        cuts.sort_by(f32::total_cmp);
        let first = mesh.vertices.len() as u32;
        cuts.into_iter().flat_map(ends).for_each(|at| mesh.colored_vertex(at, tint));
        (first..first + 6).for_each(|at| mesh.add_triangle(at, at + 1, at + 2));
    }
    painter.add(mesh);
}
