//! Fans and magnets.

use std::f64::consts::TAU;

use egui::{Color32, Painter};

use super::{BRIGHT_STEEL, DARK_STEEL, STEEL, Works};
use crate::app::render::{Pen, View, scatter};
use crate::app::ui::style::{RED, colour};
use crate::geometry::{Aabb, bearing, clockwise, vec2};
use crate::level::Way;
use crate::palette;
use crate::sim::machines::field::{Field, Source};
use crate::terrain::{cell_at, cells_between, centre_of};

const WIND: Color32 = colour(palette::WIND);
const FLUX: Color32 = colour(palette::VIOLET);
/// The share of a wind's tiles that a streak sets out from, and the tiles that it goes.
const STREAKS: f32 = 0.45;
const FLIGHT: f64 = 3.0;
/// Tiles between a magnet's rings.
const RING: f64 = 1.6;

pub fn draw(works: &Works, painter: &Painter, view: &View, field: &Field) {
    let signals = &works.machinery.signals;
    // It stirs before it starts.
    let vigour = match field.is_on(signals, works.tick) {
        true => 1.0,
        false if signals.powers(field.wiring) => 0.3 * works.warning(field.cycle),
        false => 0.0,
    };
    let sockets = match field.source {
        Source::Fan { toward, strength } => {
            draw_wind(works, painter, view, field.area, (toward, strength), vigour);
            let way = toward.vector();
            let foot = field.area.centre() - way * (field.area.size().dot(&way).abs() / 2.0);
            let width = field.area.size().dot(&clockwise(way)).abs();
            draw_fan(
                works,
                &view.pen(painter, foot, toward.degrees().to_radians()),
                width as f32,
                vigour,
            );
            [-0.45, 0.45].map(|aside| foot - way * 0.5 + clockwise(way) * aside)
        }
        Source::Magnet { range, strength, swirl } => {
            let pen = view.pen(painter, field.area.centre(), 0.0);
            draw_flux(works, &pen, range, [strength, swirl], vigour);
            draw_magnet(&pen, vigour);
            [-0.95, 0.95].map(|aside| field.area.centre() + vec2(aside, 0.0))
        }
    };
    let [timer, badge] = sockets.map(|at| view.pen(painter, at, 0.0).scaled(0.7));
    works.draw_timer(&timer, field.cycle);
    works.draw_wiring(&badge, field.wiring);
}

fn draw_wind(
    works: &Works,
    painter: &Painter,
    view: &View,
    area: Aabb,
    (toward, strength): (Way, f64),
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
        let share = (works.seconds() * strength.sqrt() * 0.7 + f64::from(start)).fract();
        let at = centre_of([x, y])
            + way * (FLIGHT * (share - 0.5))
            + clockwise(way) * f64::from(aside - 0.5) * 0.8;
        if chance < STREAKS && area.grown(-0.1).contains(at) && !works.map.is_solid(at) {
            let ink = WIND.gamma_multiply(vigour * (2.0 * share * (1.0 - share)) as f32);
            let pen = view.pen(painter, at, toward.degrees().to_radians());
            pen.line(&[(0.0, 0.6), (0.0, 0.0)], 0.035, ink);
            pen.line(&[(-0.1, 0.13), (0.0, 0.0), (0.1, 0.13)], 0.035, ink);
        }
    }
}

/// A row of rotors, seen edge on, that blow toward the top.
fn draw_fan(works: &Works, pen: &Pen, width: f32, vigour: f32) {
    let half = width / 2.0;
    pen.polygon(&[(-half, 0.0), (half, 0.0), (half - 0.25, 0.5), (-half + 0.25, 0.5)], DARK_STEEL);
    pen.block([-half, -0.04], [half, 0.08], STEEL);
    let (count, turn) =
        ((width / 1.5).ceil(), if vigour > 0.0 { works.seconds() * 17.0 } else { 0.0 });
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

/// Rings of arrows that go the way that it drives.
fn draw_flux(works: &Works, pen: &Pen, range: f64, [strength, swirl]: [f64; 2], vigour: f32) {
    pen.ring(range as f32, 0.03, FLUX.gamma_multiply(0.08));
    let Some(drive) = vec2(swirl, strength).try_normalize(0.0).filter(|_| vigour > 0.0) else {
        return;
    };
    pen.glow((0.0, 0.0), range as f32 * 0.6, FLUX.gamma_multiply(0.16 * vigour));
    let drift = (-drive.y * works.seconds()).rem_euclid(1.0);
    for radius in (0..).map(|ring| (f64::from(ring) + drift) * RING).take_while(|&it| it < range) {
        let ink =
            FLUX.gamma_multiply(vigour * (0.7 * (1.0 - radius / range) * radius.min(1.0)) as f32);
        pen.ring(radius as f32, 0.025, ink.gamma_multiply(0.4));
        for spoke in 0..10 {
            let spoke = pen.turned(TAU * f64::from(spoke) / 10.0 + 0.5 * drive.x * works.seconds());
            let arrow = spoke.moved((0.0, -radius as f32)).turned(bearing(drive));
            arrow.line(&[(-0.16, 0.1), (0.0, -0.1), (0.16, 0.1)], 0.05, ink);
        }
    }
}

fn draw_magnet(pen: &Pen, vigour: f32) {
    let (pen, tint) = (pen.moved((0.0, -0.05)), STEEL.lerp_to_gamma(RED, 0.35 + 0.65 * vigour));
    pen.arc(0.33, -0.25..0.25, 0.28, tint);
    for x in [-0.33, 0.33] {
        pen.block([x - 0.14, -0.02], [x + 0.14, 0.3], tint);
        pen.block([x - 0.14, 0.3], [x + 0.14, 0.52], BRIGHT_STEEL);
    }
}
