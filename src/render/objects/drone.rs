//! Drones: a patrol is a round hull under two rotors, a hunter is a spiked eye, and a target is a bullseye.

use std::f64::consts::PI;

use super::{MachineScene, signs};
use crate::geometry::bearing;
use crate::level::tuning::drone::RADIUS;
use crate::physics::TICK;
use crate::render::style::{QUIET, RED, TEXT};
use crate::render::{Canvas, Light, Pen, Viewport};
use crate::sim::objects::drone::{Behaviour, Drone};
use crate::sim::objects::hunter::{Hunter, HunterState};

/// Tiles between the dots of a route.
const DOT: f64 = 0.6;
const MAX_PIPS: u32 = 6;

/// Where it will go: a patrol's route, or the line of a hunter's stare.
pub fn draw_intent(scene: &MachineScene, canvas: &dyn Canvas, view: &Viewport, drone: &Drone) {
    let seen = view.area();
    match &drone.behaviour {
        Behaviour::Patrol(route) if route.bounds().overlaps(&seen) => {
            let dot = |at, radius, tint| view.pen(canvas, at, 0.0).disc((0.0, 0.0), radius, tint);
            for at in route.trace(DOT).filter(|&at| seen.contains(at)) {
                dot(at, 0.045, QUIET.gamma_multiply(0.3));
            }
            for step in 1..=5 {
                let at = route
                    .at(scene.seconds() - f64::from(drone.idle) * TICK + 0.2 * f64::from(step));
                dot(at, 0.07, RED.gamma_multiply(0.7 - 0.11 * step as f32));
            }
        }
        &Behaviour::Hunter(Hunter { state: HunterState::Alert { at, .. }, .. }) => {
            let stare = at - drone.position;
            let pen = view.pen(canvas, drone.position, bearing(stare));
            pen.line(&[(0.0, 0.0), (0.0, -stare.norm() as f32)], 0.04, RED.gamma_multiply(0.4));
        }
        _ => {}
    }
}

pub fn draw(scene: &MachineScene, canvas: &dyn Canvas, view: &Viewport, drone: &Drone) {
    let at = drone.position - drone.velocity * scene.lag;
    let pen = view.pen(canvas, at, 0.0).scaled((drone.radius / RADIUS) as f32);
    match drone.behaviour {
        Behaviour::Patrol(_) => {
            draw_patrol(
                &pen.turned((drone.velocity.x * 0.06).clamp(-0.4, 0.4)),
                drone,
                scene.seconds(),
            );
        }
        Behaviour::Hunter(Hunter { state, .. }) => draw_hunter(&pen, drone, state, scene.seconds()),
        Behaviour::Target { link, .. } => {
            let pen = view.pen(canvas, at, 0.0);
            pen.turned(0.15 * libm::sin(scene.seconds() * 1.7 + at.x)).sprite("target");
            pen.light(Light::new(RED, 0.4, 3.5));
            link.into_iter()
                .for_each(|link| signs::badge(&pen.moved((0.0, -1.15)).scaled(0.6), link, true));
        }
        // Whoever leads it draws it.
        Behaviour::Guided(_) => return,
    }
    scene.draw_wiring(&pen.moved((0.7, -0.6)).scaled(0.55), drone.wiring);
    pen.shadow(0.4, 0.4);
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
    let blur = 0.35 + 0.65 * libm::cos(seconds * 23.0).abs() as f32;
    pen.moved((0.0, -0.6)).stretched(blur, 1.0).sprite("patrol-rotor");
    pen.sprite("patrol");
    signs::eye(pen, 0.7, ((drone.velocity.x * 0.03).clamp(-0.07, 0.07) as f32, 0.02));
    let searchlight = pen.turned(PI - drone.velocity.x * 0.15);
    searchlight.light(Light { half_angle: 0.4, scatter: 0.2, ..Light::new(RED, 0.9, 5.0) });
}

/// It sleeps, opens its eye as it stares, and snaps its jaws as it chases.
fn draw_hunter(upright: &Pen, drone: &Drone, state: HunterState, seconds: f64) {
    let (facing, open, gape) = match state {
        HunterState::Idle => (-PI / 2.0 + 0.12 * libm::sin(seconds * 1.3), 0.0, 0.0),
        HunterState::Alert { at, .. } => (bearing(at - drone.position), 1.0, 0.1),
        HunterState::Chasing { at, .. } => {
            (bearing(at - drone.position), 1.0, 0.35 + 0.25 * libm::sin(seconds * 14.0))
        }
    };
    let pen = upright.turned(facing);
    if matches!(state, HunterState::Chasing { .. }) {
        pen.moved((0.0, 0.5)).scaled(0.6).shining(RED, 1.5).sprite("flame");
    }
    pen.sprite("hunter");
    for side in pen.both_sides() {
        side.moved((0.19, -0.22)).turned(gape).sprite("hunter-jaw");
    }
    signs::eye(&pen, open, (0.0, -0.04));
    pen.light(Light::new(RED, 0.2 + 0.5 * open, 4.0));
    if matches!(state, HunterState::Alert { .. }) {
        signs::alarm(&upright.moved((0.0, -1.3)).scaled(0.7), RED);
    }
}
