//! A fan and its wind.

use egui::{Color32, Painter};

use super::{BRIGHT_STEEL, DARK_STEEL, MachineScene, STEEL};
use crate::geometry::{Aabb, Vec2, clockwise};
use crate::preview::palette;
use crate::render::style::colour;
use crate::render::{Pen, Viewport, scatter};
use crate::sim::objects::fan::Wind;
use crate::terrain::{cell_at, cells_between, centre_of};

const WIND: Color32 = colour(palette::WIND);
/// The share of a wind's tiles that a streak starts from.
const STREAKS: f32 = 0.45;
/// Tiles that a streak travels.
const FLIGHT: f64 = 3.0;

pub fn draw(
    scene: &MachineScene,
    painter: &Painter,
    view: &Viewport,
    area: Aabb,
    wind: Wind,
    vigour: f32,
) -> [Vec2; 2] {
    draw_wind(scene, painter, view, area, wind, vigour);
    let way = wind.toward.vector();
    let foot = area.centre() - way * (area.size().dot(&way).abs() / 2.0);
    let width = area.size().dot(&clockwise(way)).abs();
    draw_fan(
        scene,
        &view.pen(painter, foot, wind.toward.degrees().to_radians()),
        width as f32,
        vigour,
    );
    [-0.45, 0.45].map(|aside| foot - way * 0.5 + clockwise(way) * aside)
}

fn draw_wind(
    scene: &MachineScene,
    painter: &Painter,
    view: &Viewport,
    area: Aabb,
    Wind { toward, strength }: Wind,
    vigour: f32,
) {
    painter.rect_filled(view.frame(area), 0, WIND.gamma_multiply(0.006 + 0.014 * vigour));
    if vigour == 0.0 {
        return;
    }
    let (way, seen) = (toward.vector(), view.area().grown(FLIGHT));
    let [first, last] =
        [seen.min, seen.max].map(|corner| cell_at(area.grown(-0.5).nearest(corner)));
    for [x, y] in cells_between(first, last) {
        let [chance, start, aside] = [0, 1, 2].map(|salt| scatter([x, y, salt]));
        let share = (scene.seconds() * strength.sqrt() * 0.7 + f64::from(start)).fract();
        let at = centre_of([x, y])
            + way * (FLIGHT * (share - 0.5))
            + clockwise(way) * f64::from(aside - 0.5) * 0.8;
        if chance < STREAKS && area.grown(-0.1).contains(at) && !scene.map.is_solid(at) {
            let ink = WIND.gamma_multiply(vigour * (2.0 * share * (1.0 - share)) as f32);
            let pen = view.pen(painter, at, toward.degrees().to_radians());
            pen.line(&[(0.0, 0.6), (0.0, 0.0)], 0.035, ink);
            pen.line(&[(-0.1, 0.13), (0.0, 0.0), (0.1, 0.13)], 0.035, ink);
        }
    }
}

/// A row of rotors, seen edge on, that blow toward the top.
fn draw_fan(scene: &MachineScene, pen: &Pen, width: f32, vigour: f32) {
    let half = width / 2.0;
    pen.polygon(&[(-half, 0.0), (half, 0.0), (half - 0.25, 0.5), (-half + 0.25, 0.5)], DARK_STEEL);
    pen.block([-half, -0.04], [half, 0.08], STEEL);
    let (count, turn) =
        ((width / 1.5).ceil(), if vigour > 0.0 { scene.seconds() * 17.0 } else { 0.0 });
    for rotor in 0..count as u32 {
        let pen = pen.moved((width * ((rotor as f32 + 0.5) / count - 0.5), -0.22));
        let reach = 0.45 * width / count;
        let blade = reach
            * (0.35 + 0.65 * libm::cos(turn + f64::from(rotor) * f64::from(vigour)).abs() as f32);
        pen.block([-0.06, 0.0], [0.06, 0.2], STEEL);
        pen.block([-reach, -0.07], [reach, 0.07], WIND.gamma_multiply(0.12 * vigour));
        for side in [-1.0, 1.0] {
            pen.polygon(
                &[(0.0, 0.0), (blade * side, -0.11 * side), (blade * side, 0.11 * side)],
                BRIGHT_STEEL,
            );
        }
        pen.disc((0.0, 0.0), 0.09, BRIGHT_STEEL);
    }
}
