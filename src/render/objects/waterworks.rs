//! Springs, drains, pumps, float switches and the tanks of depots.

use egui::{Color32, Painter};

use super::{MachineScene, signs};
use crate::geometry::{Aabb, Vec2, bearing, clockwise, vec2};
use crate::i18n::{Message, Translator};
use crate::physics::Liquid;
use crate::preview::palette;
use crate::render::style::{GREEN, INK, TEXT, colour};
use crate::render::{Canvas, Viewport, text};
use crate::sim::objects::float::Float;
use crate::sim::objects::tank::Tank;
use crate::sim::objects::waterworks::Waterwork;

/// Tiles from a depot's floor down to the middle of its gauge, and the gauge's half height.
const GAUGE: [f64; 2] = [1.1, 0.26];

pub fn draw(scene: &MachineScene, canvas: &dyn Canvas, view: &Viewport, work: &Waterwork) {
    let spin = if work.is_flowing() { scene.seconds() * 7.0 } else { 0.0 };
    let socket = match (work.intake, work.outlet) {
        (Some(intake), Some(outlet)) => {
            let ends = [intake.centre(), outlet.area.centre() - outlet.toward.vector() * 0.6];
            let bend = vec2(ends[0].x, ends[1].y);
            [[ends[0], bend], [bend, ends[1]]]
                .into_iter()
                .for_each(|ends| draw_pipe(canvas, view, ends));
            [bend, ends[1]]
                .into_iter()
                .for_each(|at| view.pen(canvas, at, 0.0).sprite("pipe-joint"));
            view.pen(canvas, ends[1], bearing(-outlet.toward.vector())).scaled(0.8).sprite("spout");
            let pen = view.pen(canvas, ends[0], 0.0);
            pen.sprite("pump");
            pen.turned(spin).sprite("impeller");
            ends[0] + vec2(0.95, -0.5)
        }
        (None, Some(outlet)) => {
            let (way, size) = (outlet.toward.vector(), outlet.area.size());
            let back = outlet.area.centre() - way * (size.dot(&way.abs()) / 2.0);
            let tint = if work.kind == Liquid::Lava {
                colour(palette::liquid(work.kind))
            } else {
                Color32::WHITE
            };
            let pen = view
                .pen(canvas, back, bearing(-way))
                .tinted(tint.lerp_to_gamma(Color32::WHITE, 0.5));
            pen.row(1.0, size.dot(&clockwise(way).abs()) as f32)
                .for_each(|pen| pen.sprite("spout"));
            back - way * 0.55
        }
        (area, None) => {
            let area = area.unwrap_or(work.area());
            let floor = vec2(area.centre().x, area.max.y);
            for pen in view.pen(canvas, floor, 0.0).row(1.0, area.size().x as f32) {
                pen.sprite("grate");
                let sinking = (spin / 7.0).fract() as f32;
                pen.moved((0.0, 0.5 * sinking - 0.8))
                    .stretched(0.45, -0.45)
                    .mark(TEXT)
                    .faded(0.5 * (1.0 - sinking))
                    .sprite("chevron");
            }
            floor + Vec2::y() * 0.7
        }
    };
    scene.draw_wiring(&view.pen(canvas, socket, 0.0).scaled(0.7), work.wiring);
}

fn draw_pipe(canvas: &dyn Canvas, view: &Viewport, [from, to]: [Vec2; 2]) {
    view.pen(canvas, from, bearing(from - to)).glowing(0.3).column(
        "pipe",
        1.0,
        (to - from).norm() as f32,
    );
}

/// A ball on a guide, which rises when it is on.
pub fn draw_float(canvas: &dyn Canvas, view: &Viewport, float: &Float) {
    let pen = view.pen(canvas, float.position, 0.0);
    pen.sprite("float-guide");
    let ball = pen.moved((0.0, if float.is_on { -0.2 } else { 0.2 }));
    ball.tinted(colour(palette::link(float.link))).sprite("float-ball");
    signs::badge(&pen.moved((0.0, -0.95)).scaled(0.6), float.link, !float.is_on);
}

/// A glass under the depot, which fills from left to right.
pub fn draw_tank(canvas: &dyn Canvas, view: &Viewport, tank: &Tank) {
    let (glass, [held, asked]) = (glass_of(tank), tank.amounts());
    let (pen, half) = (view.pen(canvas, glass.centre(), 0.0), (glass.size() / 2.0).cast::<f32>());
    let water = colour(palette::liquid(Liquid::Water));
    for (rim, tint) in [(0.1, INK), (0.05, if tank.is_full() { GREEN } else { water }), (0.0, INK)]
    {
        pen.block([-half.x - rim, -half.y - rim], [half.x + rim, half.y + rim], tint);
    }
    pen.block(
        [-half.x, -half.y],
        [half.x * (2.0 * (held / asked) as f32 - 1.0), half.y],
        water.gamma_multiply(0.75),
    );
}

pub fn write_amount(painter: &Painter, view: &Viewport, tank: &Tank, words: &Translator) {
    let [held, asked] = tank.amounts();
    let message = Message::new("depot-water").with("number", (100.0 * held / asked) as u32);
    let face = text::bold((0.36 * view.scale).round()).centred().colour(TEXT);
    face.draw(painter, view.frame(glass_of(tank)), &words.say(message));
}

fn glass_of(tank: &Tank) -> Aabb {
    let centre = vec2(tank.area.centre().x, tank.area.max.y + GAUGE[0]);
    let half = vec2((tank.area.size().x / 2.0 - 0.2).clamp(1.2, 2.0), GAUGE[1]);
    Aabb::spanning(centre - half, centre + half)
}
