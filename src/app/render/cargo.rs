//! Crates. Each kind has its own mark as well as its own colour.

use egui::Color32;

use super::Pen;
use crate::app::ui::style::{INK, colour};
use crate::level::CrateKind;
use crate::palette;
use crate::tuning::cargo::SIZE;

pub fn draw(pen: &Pen, kind: CrateKind) {
    let (half, tint) = (SIZE as f32 / 2.0, colour(palette::cargo(kind)));
    let bright = tint.lerp_to_gamma(Color32::WHITE, 0.25);
    pen.square(half, bright);
    pen.square(half - 0.07, tint.lerp_to_gamma(INK, 0.42));
    pen.square(half - 0.15, tint.lerp_to_gamma(INK, 0.58));
    match kind {
        CrateKind::Standard => {
            pen.line(&[(-0.3, -0.3), (0.3, 0.3)], 0.07, bright);
            pen.line(&[(0.3, -0.3), (-0.3, 0.3)], 0.07, bright);
        }
        CrateKind::Heavy => {
            pen.polygon(&[(-0.17, -0.1), (0.17, -0.1), (0.27, 0.26), (-0.27, 0.26)], bright);
            pen.disc((0.0, -0.17), 0.11, bright);
        }
        CrateKind::Massive => {
            for x in [-0.16, 0.16] {
                let weight =
                    [(x - 0.08, -0.04), (x + 0.08, -0.04), (x + 0.14, 0.24), (x - 0.14, 0.24)];
                pen.polygon(&weight, bright);
                pen.disc((x, -0.12), 0.08, bright);
            }
        }
        CrateKind::Fragile => {
            pen.polygon(
                &[(-0.2, -0.27), (0.2, -0.27), (0.14, -0.04), (0.0, 0.05), (-0.14, -0.04)],
                bright,
            );
            pen.line(&[(0.0, 0.0), (0.0, 0.25)], 0.05, bright);
            pen.line(&[(-0.14, 0.25), (0.14, 0.25)], 0.05, bright);
        }
        CrateKind::Explosive => {
            pen.polygon(&[(0.0, -0.29), (0.3, 0.25), (-0.3, 0.25)], bright);
            pen.line(&[(0.0, -0.1), (0.0, 0.09)], 0.07, INK);
            pen.disc((0.0, 0.17), 0.04, INK);
        }
        CrateKind::Ballast => {
            for y in [-0.16, 0.0, 0.16] {
                pen.line(&[(-0.26, y), (0.26, y)], 0.06, bright);
            }
        }
    }
}
