//! Pads: a lit strip in the floor, a beam over it, and its name.

use egui::{Color32, Mesh, Painter, Rect, vec2};

use crate::geometry::Aabb;
use crate::i18n::Translator;
use crate::level::PadKind;
use crate::preview::palette;
use crate::render::style::colour;
use crate::render::{Light, Viewport, text};

const PLATE: Color32 = Color32::from_rgb(0x22, 0x2B, 0x45);
/// Tiles.
const BEAM: f32 = 2.6;

/// The id of the message that names a pad.
pub fn name(kind: PadKind) -> &'static str {
    match kind {
        PadKind::Start => "pad-start",
        PadKind::Depot => "pad-depot",
        PadKind::Fuel => "pad-fuel",
        PadKind::Repair => "pad-repair",
    }
}

pub fn light(kind: PadKind, area: Aabb) -> Light {
    let radius = 5.0 + (area.size().x as f32 / 2.0).min(6.0);
    Light { at: area.centre(), radius, colour: colour(palette::pad(kind)).gamma_multiply(0.55) }
}

/// `area` is the air that the pad serves.
pub fn draw(painter: &Painter, view: &Viewport, kind: PadKind, area: Aabb, words: &Translator) {
    let (air, tile, tint) = (view.frame(area), view.scale, colour(palette::pad(kind)));
    draw_beam(painter, air, BEAM * tile, tint, 1.0);

    let plate = Rect::from_min_size(air.left_bottom(), vec2(air.width(), 0.8 * tile));
    painter.rect_filled(plate, 0.1 * tile, PLATE);
    painter.rect_filled(plate.with_max_y(plate.top() + 0.14 * tile), 0.05 * tile, tint);
    let face = plate.with_min_y(plate.top() + 0.14 * tile);
    if area.size().x >= 2.0 {
        // In whole points: each size of type takes room in the font atlas, and the camera zooms.
        let type_size = (0.4 * tile).round();
        let room = face.shrink2(vec2(0.1 * tile, 0.0));
        text::bold(type_size).centred().colour(tint).draw(painter, room, &words.say(name(kind)));
    }
    if area.size().x >= 4.0 {
        for lamp in [
            face.left_center() + vec2(0.3 * tile, 0.0),
            face.right_center() - vec2(0.3 * tile, 0.0),
        ] {
            painter.circle_filled(lamp, 0.08 * tile, tint);
        }
    }
}

/// Light that rises from the foot of `air`, and fades out at `height`.
pub fn draw_beam(painter: &Painter, air: Rect, height: f32, tint: Color32, strength: f32) {
    let mut beam = Mesh::default();
    for (step, share) in (0..).zip([0.36, 0.24, 0.14, 0.06, 0.0]) {
        for x in [air.left(), air.right()] {
            let at = egui::pos2(x, air.bottom() - height * step as f32 / 4.0);
            beam.colored_vertex(at, tint.gamma_multiply(share * strength).additive());
        }
        if step > 0 {
            beam.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * step - 2 + corner));
        }
    }
    painter.add(beam);
}
