//! The cracked face of rock, as a grey picture that tiles.

use egui::{Color32, ColorImage, vec2};

use super::scatter;

const PIXELS: usize = 768;
/// Facets along a side.
pub const CELLS: i32 = 16;
/// The width of a crack, in facets.
const CRACK: f32 = 0.045;

/// A Voronoi diagram: each cell has its own shade and tilt, and is dark along its borders.
pub fn picture() -> ColorImage {
    let chances: Vec<_> = (0..CELLS * CELLS)
        .map(|cell| [0, 1, 2, 3, 4].map(|salt| scatter([cell, salt, 0])))
        .collect();
    let shade = |pixel: usize| {
        let at =
            vec2((pixel % PIXELS) as f32, (pixel / PIXELS) as f32) * CELLS as f32 / PIXELS as f32;
        let mut nearest = [(f32::MAX, at, [0.0; 5]); 2];
        for around in 0..9 {
            let [x, y] = [at.x as i32 + around % 3 - 1, at.y as i32 + around / 3 - 1];
            let chance = chances[(y.rem_euclid(CELLS) * CELLS + x.rem_euclid(CELLS)) as usize];
            let offset =
                at - vec2(x as f32 + 0.1 + 0.8 * chance[0], y as f32 + 0.1 + 0.8 * chance[1]);
            let site = (offset.length_sq(), offset, chance);
            if site.0 < nearest[0].0 {
                nearest = [site, nearest[0]];
            } else if site.0 < nearest[1].0 {
                nearest[1] = site;
            }
        }
        let [(near, offset, chance), (far, other, _)] = nearest;
        let to_border = (far - near) / (2.0 * (offset - other).length_sq().sqrt());
        let tilt = offset.dot(vec2(chance[3] - 0.6, chance[4] - 0.9)) * 0.22;
        let face = 0.68 + 0.3 * chance[2] + tilt;
        Color32::from_gray((face * (0.45 + 0.55 * (to_border / CRACK).min(1.0)) * 255.0) as u8)
    };
    ColorImage::new([PIXELS; 2], (0..PIXELS * PIXELS).map(shade).collect())
}
