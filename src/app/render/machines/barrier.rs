//! Gates, rods and switches.

use egui::Painter;

use super::{BRIGHT_STEEL, DARK_STEEL, STEEL, Works, signs};
use crate::app::render::{Pen, View};
use crate::app::ui::style::{AMBER, CYAN, GREEN, QUIET, RED, colour};
use crate::geometry::vec2;
use crate::palette;
use crate::physics::TICK;
use crate::sim::machines::barrier::{Barrier, Leaf, Trigger};
use crate::sim::machines::plate::Plate;

/// Tiles between the stripes of a gate, and between the collars of a rod.
const STRIPE: f32 = 0.5;
const COLLAR: f32 = 1.0;

pub fn draw(works: &Works, painter: &Painter, view: &View, barrier: &Barrier) {
    let threat = match barrier.trigger {
        _ if barrier.is_closing => 1.0,
        _ if barrier.is_jammed => 0.0,
        Trigger::Timer(cycle) => works.warning(cycle),
        Trigger::Rod(cycle, wiring) if works.machinery.signals.powers(wiring) => {
            works.warning(cycle)
        }
        _ => 0.0,
    };
    for leaf in barrier.leaves() {
        // The leaf goes up from the origin.
        let pen = view.pen(painter, leaf.base, leaf.toward.degrees().to_radians());
        let out = (leaf.out + (leaf.was_out - leaf.out) * works.lag / TICK) as f32;
        let half = leaf.width as f32 / 2.0;
        draw_track(&pen, leaf, threat);
        if out > 0.0 && barrier.is_rod() {
            draw_rod(&pen, half, out);
        } else if out > 0.0 {
            draw_leaf(&pen, half, out, barrier);
        }
        pen.block([-half - 0.2, -0.02], [half + 0.2, 0.95], DARK_STEEL);
        pen.block(
            [-half - 0.2, -0.02],
            [half + 0.2, 0.1],
            STEEL.lerp_to_gamma(RED, threat * f32::from(!barrier.is_closing)),
        );
        let socket = view.pen(painter, leaf.base - leaf.toward.vector() * 0.52, 0.0).scaled(0.76);
        draw_trigger(works, &socket, barrier);
    }
    if let Trigger::Sensor { toward: Some(way), .. } = barrier.trigger {
        let pen = view.pen(painter, barrier.area.centre(), way.degrees().to_radians());
        let depth = barrier.area.size().dot(&way.vector()).abs() as f32 / 2.0;
        let drift = (works.seconds() * 0.8).fract() as f32;
        for step in [0.0, 1.0, 2.0].map(|step| (step + drift) / 3.0) {
            let (y, fade) = (depth + 2.0 - 1.7 * step, 4.0 * step * (1.0 - step));
            pen.line(
                &[(-0.45, y), (0.0, y - 0.35), (0.45, y)],
                0.11,
                GREEN.gamma_multiply(0.7 * fade),
            );
        }
    }
}

/// Where a leaf will go. It reddens, with arrows that run out along it, as the leaf is about to.
fn draw_track(pen: &Pen, leaf: &Leaf, threat: f32) {
    let (half, length) = (leaf.width as f32 / 2.0, leaf.length as f32);
    let ink = QUIET.gamma_multiply(0.2).lerp_to_gamma(RED.gamma_multiply(0.6), threat);
    pen.block([-half, -length], [half, 0.0], RED.gamma_multiply(0.06 * threat));
    for step in 0..(length / STRIPE) as u32 {
        let y = -STRIPE * (step as f32 + 0.25);
        for x in [-half, half] {
            pen.line(&[(x, y), (x, y - STRIPE / 2.0)], 0.04, ink);
        }
        if -y < threat * length && step % 2 == 1 {
            pen.line(&[(-0.22, y + 0.1), (0.0, y - 0.1), (0.22, y + 0.1)], 0.07, ink);
        }
    }
}

fn draw_leaf(pen: &Pen, half: f32, out: f32, barrier: &Barrier) {
    let tint = barrier.link().map_or(AMBER, |link| colour(palette::link(link)));
    pen.block([-half, -out], [half, 0.0], STEEL);
    pen.block([-half + 0.07, -out], [half - 0.07, 0.0], DARK_STEEL);
    let stripes = (0..).map(|step| -out + 0.55 + STRIPE * step as f32).take_while(|&y| y < 0.3);
    for y in stripes {
        pen.line(&[(-half + 0.17, y), (half - 0.17, y - 0.26)], 0.11, tint);
    }
    pen.block([-half, -out], [half, -out + 0.13], BRIGHT_STEEL);
}

fn draw_rod(pen: &Pen, half: f32, out: f32) {
    pen.block([-half, -out], [half, 0.0], STEEL);
    pen.block([-half * 0.7, -out], [half * 0.2, 0.0], BRIGHT_STEEL);
    pen.block([half * 0.7, -out], [half, 0.0], DARK_STEEL.lerp_to_gamma(STEEL, 0.5));
    for y in (1..).map(|step| -out + 0.4 + COLLAR * step as f32).take_while(|&y| y < 0.0) {
        pen.block([-half, y - 0.05], [half, y + 0.05], DARK_STEEL);
    }
    pen.block([-half, -out], [half, -out + 0.5], DARK_STEEL);
    let teeth = (half * 6.0).round().max(1.0);
    for tooth in 0..teeth as u32 {
        let [left, right] = [0.0, 1.0].map(|end| half * (2.0 * (tooth as f32 + end) / teeth - 1.0));
        pen.polygon(
            &[(left.midpoint(right), -out), (right, -out + 0.36), (left, -out + 0.36)],
            RED,
        );
    }
}

/// The sign of what works it.
fn draw_trigger(works: &Works, pen: &Pen, barrier: &Barrier) {
    let signals = &works.machinery.signals;
    match barrier.trigger {
        _ if barrier.is_jammed => signs::alarm(pen, AMBER),
        Trigger::Timer(cycle) => works.draw_timer(pen, cycle),
        Trigger::Rod(cycle, wiring) => {
            works.draw_timer(pen, cycle);
            works.draw_wiring(&pen.moved((1.15, 0.0)), wiring);
        }
        Trigger::Key(link) => {
            // The shackle of a padlock.
            let tint = colour(palette::link(link));
            pen.moved((0.0, -0.42)).arc(
                0.27,
                -0.3..if signals.of(link).key { 0.1 } else { 0.3 },
                0.12,
                tint,
            );
            signs::badge(pen, link, !signals.of(link).key);
        }
        Trigger::Switch(link) => signs::badge(pen, link, !signals.of(link).switch),
        Trigger::Sensor { toward: Some(way), .. } => {
            signs::roundel(pen);
            let pen = pen.turned(way.degrees().to_radians());
            pen.polygon(&[(0.0, -0.34), (0.27, 0.0), (-0.27, 0.0)], GREEN);
            pen.block([-0.09, -0.02], [0.09, 0.3], GREEN);
        }
        Trigger::Sensor { .. } => {
            signs::roundel(pen);
            pen.disc((0.0, 0.0), 0.09, CYAN);
            for (radius, side) in [0.2, 0.33].into_iter().flat_map(|it| [(it, 0.25), (it, 0.75)]) {
                pen.arc(radius, side - 0.13..side + 0.13, 0.06, CYAN);
            }
        }
    }
}

pub fn draw_plate(painter: &Painter, view: &View, plate: &Plate) {
    let pen = view.pen(painter, vec2(plate.area.centre().x, plate.area.max.y), 0.0);
    let (half, tint) = (plate.area.size().x as f32 / 2.0, colour(palette::link(plate.link)));
    pen.glow((0.0, 0.0), half + 0.9, tint.gamma_multiply(if plate.is_on { 0.5 } else { 0.2 }));
    pen.block([-half - 0.1, 0.0], [half + 0.1, 0.95], DARK_STEEL);
    let top = if plate.is_on { 0.0 } else { -0.16 };
    pen.polygon(&[(-half + 0.1, top), (half - 0.1, top), (half, 0.1), (-half, 0.1)], tint);
    signs::badge(&pen.moved((0.0, 0.53)).scaled(0.72), plate.link, !plate.is_on);
    if !plate.is_on {
        pen.line(&[(-0.2, -0.62), (0.0, -0.42), (0.2, -0.62)], 0.07, tint.gamma_multiply(0.7));
    }
}
