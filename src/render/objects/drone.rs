//! Drones: a patrol is a round hull under two rotors, and a hunter is a spiked eye.

use egui::Painter;

use super::{BRIGHT_STEEL, DARK_STEEL, MachineScene, STEEL, signs};
use crate::geometry::bearing;
use crate::level::tuning::drone::RADIUS;
use crate::preview::symbol;
use crate::render::style::{AMBER, QUIET, RED, TEXT};
use crate::render::{Pen, Viewport};
use crate::sim::objects::drone::{Behaviour, Drone, Hunter, HunterState};

/// Tiles between the dots of a route.
const DOT: f64 = 0.6;
const MAX_PIPS: u32 = 6;

/// Where it will go: a patrol's route, or the line of a hunter's stare.
pub fn draw_intent(scene: &MachineScene, painter: &Painter, view: &Viewport, drone: &Drone) {
    let seen = view.area();
    match &drone.behaviour {
        Behaviour::Patrol(route) if route.bounds().overlaps(&seen) => {
            for at in route.trace(DOT).filter(|&at| seen.contains(at)) {
                painter.circle_filled(
                    view.place(at),
                    0.045 * view.scale,
                    QUIET.gamma_multiply(0.3),
                );
            }
            for step in 1..=5 {
                let at = view.place(route.at(scene.seconds() + 0.2 * f64::from(step)));
                painter.circle_filled(
                    at,
                    0.07 * view.scale,
                    RED.gamma_multiply(0.7 - 0.11 * step as f32),
                );
            }
        }
        &Behaviour::Hunter(Hunter { state: HunterState::Alert { at, .. }, .. }) => {
            let ends = [drone.position, at].map(|point| view.place(point));
            painter.line_segment(ends, (0.04 * view.scale, RED.gamma_multiply(0.4)));
        }
        _ => {}
    }
}

pub fn draw(scene: &MachineScene, painter: &Painter, view: &Viewport, drone: &Drone) {
    let at = drone.position - drone.velocity * scene.lag;
    let pen = view.pen(painter, at, 0.0).scaled((drone.radius / RADIUS) as f32);
    match drone.behaviour {
        Behaviour::Patrol(_) => {
            draw_patrol(
                &pen.turned((drone.velocity.x * 0.06).clamp(-0.4, 0.4)),
                drone,
                scene.seconds(),
            );
        }
        Behaviour::Hunter(Hunter { state, .. }) => draw_hunter(&pen, drone, state, scene.seconds()),
        // Whoever leads it draws it.
        Behaviour::Guided(_) => return,
    }
    let pips = drone.armour.min(MAX_PIPS);
    for pip in 0..pips {
        pen.disc(
            (0.2 * (pip as f32 - (pips - 1) as f32 / 2.0), 0.82),
            0.055,
            TEXT.gamma_multiply(0.6),
        );
    }
}

fn draw_patrol(pen: &Pen, drone: &Drone, seconds: f64) {
    let blade = 0.16 + 0.16 * libm::cos(seconds * 23.0).abs() as f32;
    for side in [-1.0, 1.0] {
        pen.line(&[(0.28 * side, -0.2), (0.46 * side, -0.46)], 0.07, BRIGHT_STEEL);
        pen.line(&[(0.46 * side - blade, -0.48), (0.46 * side + blade, -0.48)], 0.06, BRIGHT_STEEL);
    }
    let hull = symbol::radial(16, 0.0, &[1.0]).into_iter();
    let hull: Vec<_> = hull.map(|it| (0.58 * it.x as f32, 0.05 + 0.38 * it.y as f32)).collect();
    pen.polygon(&hull, STEEL.lerp_to_gamma(BRIGHT_STEEL, 0.25));
    pen.block([-0.44, -0.08], [0.44, 0.18], DARK_STEEL);
    let eye = ((drone.velocity.x * 0.1).clamp(-0.26, 0.26) as f32, 0.05);
    pen.glow(eye, 1.1, RED.gamma_multiply(0.4));
    pen.disc(eye, 0.13, RED);
}

fn draw_hunter(pen: &Pen, drone: &Drone, state: HunterState, seconds: f64) {
    let (target, tint, spin) = match state {
        HunterState::Idle => (None, AMBER, 0.4),
        HunterState::Alert { at, .. } => (Some(at), RED, 0.0),
        HunterState::Chasing { at, .. } => (Some(at), RED, 6.0),
    };
    pen.glow((0.0, 0.0), 1.4, tint.gamma_multiply(if target.is_some() { 0.6 } else { 0.2 }));
    let spikes = symbol::radial(6, 0.0, &[if target.is_some() { 0.78 } else { 0.64 }, 0.4]);
    pen.turned(seconds * spin).symbol(&spikes, BRIGHT_STEEL);
    pen.disc((0.0, 0.0), 0.42, STEEL);
    pen.disc((0.0, 0.0), 0.32, DARK_STEEL);
    match target {
        Some(at) => pen.turned(bearing(at - drone.position)).disc((0.0, -0.11), 0.19, tint),
        None => pen.line(&[(-0.22, 0.0), (0.22, 0.0)], 0.09, tint),
    }
    if matches!(state, HunterState::Alert { .. }) {
        signs::alarm(&pen.moved((0.0, -1.25)).scaled(0.7), RED);
    }
}
