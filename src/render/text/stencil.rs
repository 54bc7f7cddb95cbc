//! Narrow and stencilled capitals, made by reshaping the quads of type that is already set.

use std::sync::Arc;

use egui::{Galley, Mesh, Rect, pos2, vec2};

/// The width of a capital, as a share of the font's own.
pub const NARROW: f32 = 0.82;
/// Ems: the width of a bridge and of a stem, and the weight added to each side of a stroke.
const BRIDGE: f32 = 0.045;
const STEM: f32 = 0.16;
const WEIGHT: f32 = 0.014;
/// The letters with a bridge beside their stem, and those with one through their middle.
const STEMMED: &str = "BDEFHKLPRÉÈÊБВРЬ";
const ROUND: &str = "ACGOQU0689ÄÖÜÁÀÂÃÇÓÔÕÚАОС";

pub fn narrow(galley: &mut Galley) {
    let narrowed = |rect: Rect| {
        Rect::from_x_y_ranges(rect.left() * NARROW..=rect.right() * NARROW, rect.y_range())
    };
    (galley.rect, galley.mesh_bounds) = (narrowed(galley.rect), narrowed(galley.mesh_bounds));
    for placed in &mut galley.rows {
        placed.pos.x *= NARROW;
        let visuals = &mut Arc::make_mut(&mut placed.row).visuals;
        visuals.mesh_bounds = narrowed(visuals.mesh_bounds);
        visuals.mesh.vertices.iter_mut().for_each(|vertex| vertex.pos.x *= NARROW);
    }
}

/// Thickens narrow type of this `size`, and cuts a bridge through each letter that needs one.
pub fn cut(galley: &mut Galley, size: f32) {
    let pixel = galley.pixels_per_point.recip();
    let to_pixel = |points: f32| (points / pixel).round() * pixel;
    let gap = to_pixel(BRIDGE * size).max(pixel);
    for placed in &mut galley.rows {
        let (row, mut mesh) = (Arc::make_mut(&mut placed.row), Mesh::default());
        for glyph in row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
            let quad = row.visuals.mesh.vertices.get(glyph.first_vertex as usize..);
            let Some([first, _, _, last, ..]) = quad else { continue };
            let (whole, uv) =
                (Rect::from_min_max(first.pos, last.pos), Rect::from_min_max(first.uv, last.uv));
            let bridge = match glyph.chr {
                letter if STEMMED.contains(letter) => to_pixel(whole.left() + STEM * size),
                letter if ROUND.contains(letter) => to_pixel(whole.center().x - gap / 2.0),
                _ => f32::INFINITY,
            };
            for shift in [-WEIGHT, WEIGHT] {
                let copy = whole.translate(vec2(shift * size, 0.0));
                let texel = |x, v| pos2(egui::remap(x, copy.x_range(), uv.x_range()), v);
                let parts = [
                    copy.with_max_x(copy.right().min(bridge)),
                    copy.with_min_x(copy.left().max(bridge + gap)),
                ];
                for part in parts.into_iter().filter(Rect::is_positive) {
                    let (min, max) = (texel(part.min.x, uv.min.y), texel(part.max.x, uv.max.y));
                    mesh.add_rect_with_uv(part, Rect::from_min_max(min, max), first.color);
                }
            }
        }
        (row.visuals.glyph_vertex_range, row.visuals.mesh) = (0..mesh.vertices.len(), mesh);
    }
}
