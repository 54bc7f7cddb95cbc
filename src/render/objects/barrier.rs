//! What gates, rods and sluices share: the track, the housing and the sign of what works them.

use super::{MachineScene, gate, rod, signs};
use crate::physics::TICK;
use crate::preview::palette;
use crate::render::style::{AMBER, CYAN, GREEN, QUIET, RED, colour};
use crate::render::{Canvas, Light, Pen, Viewport};
use crate::sim::objects::barrier::{Barrier, Leaf, Trigger};

/// Tiles between the dashes of a track.
const STRIPE: f32 = 0.5;

pub fn draw(scene: &MachineScene, canvas: &dyn Canvas, view: &Viewport, barrier: &Barrier) {
    let threat = match barrier.trigger {
        Trigger::Sluice(..) if barrier.shut() == 1.0 => 0.0,
        _ if barrier.is_closing => 1.0,
        _ if barrier.is_jammed => 0.0,
        Trigger::Timer(cycle) => scene.warning(cycle),
        Trigger::Rod(cycle, wiring) if scene.machinery.signals.powers(wiring) => {
            scene.warning(cycle)
        }
        _ => 0.0,
    };
    for leaf in barrier.leaves() {
        // The leaf goes up from the origin.
        let pen = view.pen(canvas, leaf.base, leaf.toward.degrees().to_radians());
        let out = (leaf.out + (leaf.was_out - leaf.out) * scene.lag / TICK) as f32;
        let half = leaf.width as f32 / 2.0;
        draw_track(&pen, leaf, threat);
        if out > 0.0 {
            pen.moved((0.0, -out / 2.0)).shadow(half, out / 2.0);
            for tip in pen.moved((0.0, -out)).row(1.0, 2.0 * half) {
                match barrier.trigger {
                    Trigger::Rod(..) => rod::draw(&tip, out),
                    Trigger::Sluice(..) => {
                        tip.column("sluice-boards", 1.0, out);
                        tip.sprite("sluice-tip");
                    }
                    _ => gate::draw(&tip, out, barrier),
                }
            }
        }
        draw_housing(&pen, half, out, threat);
        let socket = view.pen(canvas, leaf.base - leaf.toward.vector() * 0.52, 0.0).scaled(0.76);
        draw_trigger(scene, &socket, barrier);
    }
    if let Trigger::Sensor { toward: Some(way), .. } = barrier.trigger {
        let pen = view.pen(canvas, barrier.area.centre(), way.degrees().to_radians());
        let depth = barrier.area.size().dot(&way.vector()).abs() as f32 / 2.0;
        let drift = (scene.seconds() * 0.8).fract() as f32;
        for step in [0.0, 1.0, 2.0].map(|step| (step + drift) / 3.0) {
            let (y, fade) = (depth + 2.0 - 1.7 * step, 4.0 * step * (1.0 - step));
            pen.moved((0.0, y - 0.17)).mark(GREEN).faded(0.7 * fade).sprite("chevron");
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
            pen.moved((0.0, y)).scaled(0.5).mark(ink).sprite("chevron");
        }
    }
}

/// The sign of what works it.
fn draw_trigger(scene: &MachineScene, pen: &Pen, barrier: &Barrier) {
    let signals = &scene.machinery.signals;
    match barrier.trigger {
        _ if barrier.is_jammed => signs::alarm(pen, AMBER),
        Trigger::Timer(cycle) => scene.draw_timer(pen, cycle),
        Trigger::Rod(cycle, wiring) => {
            scene.draw_timer(pen, cycle);
            scene.draw_wiring(&pen.moved((1.15, 0.0)), wiring);
        }
        Trigger::Key(link) => {
            // The shackle of a padlock.
            let tint = colour(palette::link(link));
            pen.moved((0.0, -0.42)).arc(
                0.27,
                -0.3..if signals.of(link).opens_key_gate() { 0.1 } else { 0.3 },
                0.12,
                tint,
            );
            signs::badge(pen, link, !signals.of(link).opens_key_gate());
        }
        Trigger::Sluice(link, _) => signs::badge(pen, link, !signals.is_live(link)),
        Trigger::Switch(link) => signs::badge(pen, link, !signals.of(link).opens_switch_gate()),
        Trigger::Sensor { toward: Some(way), .. } => {
            signs::roundel(pen);
            let pen = pen.turned(way.degrees().to_radians());
            pen.mark(GREEN).moved((0.0, -0.14)).stretched(0.5, 0.36).sprite("triangle");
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

/// Its cogs turn as the leaf goes `out`, and its lamps redden with the `threat`.
fn draw_housing(pen: &Pen, half: f32, out: f32, threat: f32) {
    for side in pen.both_sides() {
        side.moved((half + 0.2, 0.12)).turned(f64::from(out) * 4.0).sprite("cog");
    }
    pen.row(1.0, 2.0 * half).for_each(|piece| piece.sprite("housing"));
    if threat > 0.0 {
        pen.both_sides()
            .iter()
            .for_each(|side| side.moved((half + 0.08, 0.08)).halo(0.5, RED, 1.2 * threat));
        pen.moved((0.0, -0.3)).light(Light::new(RED, 0.35 * threat, 3.5));
    }
}
