//! What an expedition adds to a cavern: raiders and their rift, the hauler, a guardian, and ore.

use egui::{Color32, Painter};

use super::objects::cargo;
use super::style::{GREEN, INK, RAISED, RED, TEXT, colour};
use super::{Pen, Viewport, ship};
use crate::expedition::content::Look;
use crate::expedition::{Encounter, Guardian, Phase};
use crate::geometry::bearing;
use crate::level::CrateKind;
use crate::level::tuning::drone::HIT_COOLDOWN_TICKS;
use crate::physics::TICK;
use crate::preview::{palette, symbol};
use crate::sim::Sim;
use crate::sim::objects::drone::{Behaviour, Drone, Guided};

const PLATE: Color32 = Color32::from_rgb(0x2A, 0x26, 0x40);
const RIFT: Color32 = Color32::from_rgb(0xD8, 0x4A, 0xC8);

/// `lag` is how many seconds the picture is behind the last tick.
pub fn draw(painter: &Painter, view: &Viewport, sim: &Sim, encounter: &Encounter, lag: f64) {
    let Some(swarm) = &encounter.swarm else { return };
    let (seconds, seen) = (f64::from(sim.tick()) * TICK - lag, view.area().grown(5.0));
    let find = |tag| {
        let drone = sim.guided(tag).filter(|drone| seen.contains(drone.position))?;
        Some((view.pen(painter, drone.position - drone.velocity * lag, 0.0), drone))
    };
    match &encounter.phase {
        Phase::Defend(raid) => {
            raid.rift().into_iter().for_each(|at| draw_rift(&view.pen(painter, at, 0.0), seconds));
        }
        Phase::Guardian(guardian) => {
            if let Some((pen, drone)) = find(guardian.tag) {
                let ship = sim.nearest_in_sight(drone.position, f64::INFINITY);
                let gaze = ship.map(|(_, at)| bearing(at - drone.position));
                draw_guardian(&pen, guardian, drone, gaze, seconds);
            }
        }
        _ => {}
    }
    if let Some(((pen, drone), health)) = swarm.hauler.and_then(find).zip(swarm.hauler_health(sim))
    {
        draw_hauler(&pen.turned((drone.velocity.x * 0.08).clamp(-0.25, 0.25)), seconds);
        draw_health(&pen.moved((0.0, -1.2)), health, GREEN);
    }
    for raider in &swarm.raiders {
        let Some((pen, drone)) = find(raider.tag) else { continue };
        let radius = drone.radius as f32;
        let body = pen.turned(bearing(drone.velocity)).scaled(radius);
        draw_shell(&body, &raider.kind.look);
        if !raider.kind.guns.is_empty() {
            body.block([-0.16, -1.5], [0.16, -0.2], TEXT);
        }
        body.disc((0.0, -0.12), 0.3, colour(raider.kind.look.colour));
        body.disc((0.0, -0.18), 0.13, TEXT);
        if drone.armour < raider.whole {
            let health = f64::from(drone.armour) / f64::from(raider.whole);
            draw_health(&pen.moved((0.0, -radius - 0.55)).scaled(0.7), health, RED);
        }
    }
}

/// A shard about a tile tall.
pub fn draw_ore(pen: &Pen) {
    let tint = colour(palette::ORE);
    pen.polygon(&[(0.0, -0.5), (0.32, -0.12), (0.0, 0.5), (-0.32, -0.12)], tint);
    pen.polygon(&[(0.0, -0.5), (0.32, -0.12), (0.0, 0.5)], tint.lerp_to_gamma(INK, 0.3));
    pen.polygon(&[(0.0, -0.5), (0.06, -0.05), (-0.32, -0.12)], tint.lerp_to_gamma(TEXT, 0.7));
}

/// A shield about a tile tall.
pub fn draw_defence(pen: &Pen, tint: Color32) {
    pen.polygon(
        &[(0.0, -0.5), (0.42, -0.36), (0.38, 0.16), (0.0, 0.52), (-0.38, 0.16), (-0.42, -0.36)],
        tint,
    );
}

fn draw_shell(pen: &Pen, look: &Look) {
    let (outline, tint) = (symbol::radial(look.sides, 0.0, &look.radii), colour(look.colour));
    pen.glow((0.0, 0.0), 2.4, tint.gamma_multiply(0.3));
    pen.symbol(&outline, tint);
    pen.scaled(0.76).symbol(&outline, PLATE);
}

/// It spins faster, and shows one ring fewer, with each stage.
fn draw_guardian(pen: &Pen, guardian: &Guardian, drone: &Drone, gaze: Option<f64>, seconds: f64) {
    let (look, spin) = (&guardian.kind.look, seconds * 0.35 * (guardian.stage + 1) as f64);
    let (pen, tint) = (pen.scaled(drone.radius as f32), colour(look.colour));
    draw_shell(&pen.turned(spin), look);
    for ring in 0..guardian.armours.len() - guardian.stage {
        let pen = pen.turned(-spin * (1.0 + 0.6 * ring as f64));
        for third in [0.0, 1.0, 2.0] {
            let turns = third / 3.0..(third + 0.78) / 3.0;
            pen.arc(0.44 + 0.11 * ring as f32, turns, 0.055, tint.lerp_to_gamma(TEXT, 0.35));
        }
    }
    pen.disc((0.0, 0.0), 0.35, INK);
    match gaze {
        Some(gaze) => {
            let eye = pen.turned(gaze);
            eye.glow((0.0, -0.1), 0.9, tint);
            eye.disc((0.0, -0.1), 0.21, tint);
            eye.disc((0.0, -0.15), 0.09, TEXT);
        }
        None => pen.line(&[(-0.24, 0.0), (0.24, 0.0)], 0.07, tint),
    }
    if let Behaviour::Guided(Guided { hit_cooldown: hit_cooldown @ 1.., .. }) = drone.behaviour {
        pen.glow(
            (0.0, 0.0),
            1.6,
            TEXT.gamma_multiply(0.7 * hit_cooldown as f32 / HIT_COOLDOWN_TICKS as f32),
        );
    }
}

fn draw_hauler(pen: &Pen, seconds: f64) {
    let flicker = (0.5 + 0.5 * libm::sin(seconds * 31.0)) as f32;
    pen.glow((0.0, 0.0), 2.2, GREEN.gamma_multiply(0.25));
    for side in [-0.72, 0.72] {
        ship::draw_flame(&pen.moved((side, -0.25)).scaled(0.5), 0.5, flicker, f32::INFINITY);
        pen.block([side - 0.17, -0.55], [side + 0.17, -0.02], TEXT);
    }
    cargo::draw(&pen.moved((0.0, 0.32)).scaled(0.8), CrateKind::Standard);
    pen.polygon(
        &[
            (-0.35, -0.78),
            (0.35, -0.78),
            (0.62, -0.45),
            (0.62, -0.08),
            (-0.62, -0.08),
            (-0.62, -0.45),
        ],
        TEXT,
    );
    pen.block([-0.62, -0.28], [0.62, -0.14], GREEN);
    pen.block([-0.24, -0.64], [0.24, -0.4], RAISED);
}

fn draw_rift(pen: &Pen, seconds: f64) {
    pen.glow((0.0, 0.0), 4.0, RIFT.gamma_multiply(0.5));
    pen.disc((0.0, 0.0), 0.75, INK);
    for ring in 1..=4_u8 {
        let (pen, ring) = (pen.turned(seconds * 5.0 / f64::from(ring)), f32::from(ring));
        for half in [0.0, 0.5] {
            let tint = RIFT.gamma_multiply(1.15 - 0.2 * ring);
            pen.arc(0.55 + 0.25 * ring, half..half + 0.33, 0.09, tint);
        }
    }
}

fn draw_health(pen: &Pen, share: f64, tint: Color32) {
    pen.block([-0.84, -0.11], [0.84, 0.11], INK);
    pen.block([-0.8, -0.07], [-0.8 + 1.6 * share as f32, 0.07], tint);
}
