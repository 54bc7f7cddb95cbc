//! A fan and its wind.

use egui::Color32;

use super::MachineScene;
use crate::geometry::{Aabb, Vec2, clockwise};
use crate::level::Direction;
use crate::preview::palette;
use crate::render::style::colour;
use crate::render::viewport::flat;
use crate::render::{Canvas, Viewport, scatter};
use crate::sim::objects::fan::Wind;
use crate::terrain::{cell_at, cells_between, centre_of};

const WIND: Color32 = colour(palette::WIND);
/// The share of a wind's tiles that a streak starts from.
const STREAKS: f32 = 0.3;
/// Tiles that a streak travels.
const FLIGHT: f64 = 3.0;

pub fn draw(
    scene: &MachineScene,
    canvas: &dyn Canvas,
    view: &Viewport,
    area: Aabb,
    wind: Wind,
    vigour: f32,
) -> [Vec2; 2] {
    draw_wind(scene, canvas, view, area, wind, vigour);
    let way = wind.toward.vector();
    let foot = area.centre() - way * (area.size().dot(&way).abs() / 2.0);
    let width = area.size().dot(&clockwise(way)).abs();
    draw_fans(scene, canvas, view, (foot, wind.toward), width, vigour);
    [-0.45, 0.45].map(|aside| foot - way * 1.55 + clockwise(way) * aside)
}

fn draw_wind(
    scene: &MachineScene,
    canvas: &dyn Canvas,
    view: &Viewport,
    area: Aabb,
    Wind { toward, strength }: Wind,
    vigour: f32,
) {
    let (pen, half) = (view.pen(canvas, area.centre(), 0.0), flat(area.size() / 2.0));
    pen.block((-half).into(), half.into(), WIND.gamma_multiply(0.004 + 0.012 * vigour));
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
            let pen = view.pen(canvas, at, toward.degrees().to_radians());
            pen.moved((0.0, 0.8)).stretched(0.09, 2.0).mark(ink).sprite("spark");
            // The arrows tell the way even in a still picture.
            if chance < STREAKS / 4.0 {
                pen.scaled(0.45).mark(ink).sprite("chevron");
            }
        }
    }
}

/// A row of rotors along the `foot` of a wind. Only one that is let into rock has a case: in the air
/// it would look like something to hit.
fn draw_fans(
    scene: &MachineScene,
    canvas: &dyn Canvas,
    view: &Viewport,
    (foot, toward): (Vec2, Direction),
    width: f64,
    vigour: f32,
) {
    let turn = scene.seconds() * if vigour == 1.0 { 11.0 } else { 3.0 * f64::from(vigour > 0.0) };
    let (way, row) = (toward.vector(), view.pen(canvas, foot, toward.degrees().to_radians()));
    for case in row.row(1.5, width as f32) {
        if scene.map.is_solid(view.point_at(case.origin()) - way * 0.5) {
            case.sprite("fan-case");
            let hub = case.moved((0.0, 0.625));
            hub.turned(turn - 0.3).faded(0.4 * vigour).sprite("fan-rotor");
            hub.turned(turn).sprite("fan-rotor");
        } else {
            case.stretched(1.3, 0.3).turned(turn).mark(WIND).faded(0.3).sprite("fan-rotor");
        }
    }
}
