//! What an expedition adds to a cavern: raiders and their rift, the hauler, a guardian, and ore.

use egui::Color32;

use super::objects::signs;
use super::style::{AMBER, GREEN, INK, RED, TEXT, colour};
use super::{Canvas, Light, Pen, Viewport, ship};
use crate::expedition::boss::{Boss, Fight};
use crate::expedition::{Encounter, Guardian, Phase};
use crate::geometry::{bearing, heading};
use crate::level::tuning::drone::HIT_COOLDOWN_TICKS;
use crate::physics::TICK;
use crate::sim::Sim;
use crate::sim::objects::drone::{Behaviour, Drone, Guided};

const RIFT: Color32 = Color32::from_rgb(0xD8, 0x4A, 0xC8);
/// The radii, in tiles, that their sprites are drawn for.
const RAIDER_RADIUS: f32 = 0.5;
const GUARDIAN_RADIUS: f32 = 1.31;

/// `lag` is how many seconds the picture is behind the last tick.
pub fn draw(canvas: &dyn Canvas, view: &Viewport, sim: &Sim, encounter: &Encounter, lag: f64) {
    let Some(swarm) = &encounter.swarm else { return };
    let (seconds, seen) = (f64::from(sim.tick()) * TICK - lag, view.area().grown(5.0));
    let find = |tag| {
        let drone = sim.guided(tag).filter(|drone| seen.contains(drone.position))?;
        Some((view.pen(canvas, drone.position - drone.velocity * lag, 0.0), drone))
    };
    match &encounter.phase {
        Phase::Defend(raid) => {
            raid.rifts().iter().for_each(|&at| draw_rift(&view.pen(canvas, at, 0.0), seconds));
        }
        Phase::Guardian(guardian) => {
            if let Some((pen, drone)) = find(guardian.tag) {
                let ship = sim.nearest_in_sight(drone.position, f64::INFINITY);
                let gaze = ship.map(|(_, at)| bearing(at - drone.position));
                draw_guardian(&pen, guardian, drone, gaze, seconds);
            }
        }
        Phase::Boss(boss) => draw_boss(canvas, view, sim, boss, seconds),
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
        pen.halo(2.6 * radius, colour(raider.kind.colour), 0.25);
        pen.shadow(0.7 * radius, 0.7 * radius);
        if let Some(load) = raider.mischief.load {
            let offset = sim.body(load).pose.position - drone.position;
            pen.line(
                &[(0.0, 0.0), (offset.x as f32, offset.y as f32)],
                0.09,
                colour(raider.kind.colour),
            );
        }
        // One that has settled on the depot has its head down, and chews.
        let (facing, beat) = if swarm.is_gnawing(raider) {
            (std::f64::consts::PI, 0.16)
        } else {
            (bearing(drone.velocity), 0.05)
        };
        let flap = 1.0 + beat * libm::sin(seconds * 16.0 + drone.position.x) as f32;
        let body = pen.turned(facing).scaled(radius / RAIDER_RADIUS);
        body.stretched(flap, 1.0).glowing(0.85).sprite(&format!("raider-{}", raider.kind.id));
        if drone.armour < raider.whole {
            let health = f64::from(drone.armour) / f64::from(raider.whole);
            draw_health(&pen.moved((0.0, -radius - 0.55)).scaled(0.7), health, RED);
        }
    }
}

/// A shard about a tile tall.
pub fn draw_ore(pen: &Pen) {
    pen.scaled(1.7).sprite("ore");
}

/// A shield about a tile tall.
pub fn draw_defence(pen: &Pen, tint: Color32) {
    pen.tinted(tint).sprite("defence");
}

/// It spins faster, and shows one ring fewer, with each stage.
fn draw_guardian(pen: &Pen, guardian: &Guardian, drone: &Drone, gaze: Option<f64>, seconds: f64) {
    let (spin, tint) = (seconds * 0.35 * (guardian.stage + 1) as f64, colour(guardian.kind.colour));
    pen.light(Light::new(tint, 1.2, 10.0));
    let pen = pen.scaled(drone.radius as f32 / GUARDIAN_RADIUS);
    pen.turned(spin).sprite(&format!("guardian-{}", guardian.kind.id));
    for ring in 0..guardian.armours.len() - guardian.stage {
        let pen = pen.turned(-spin * (1.0 + 0.6 * ring as f64)).glowing(1.3);
        for third in [0.0, 1.0, 2.0] {
            let turns = third / 3.0..(third + 0.78) / 3.0;
            pen.arc(0.55 + 0.13 * ring as f32, turns, 0.05, tint.lerp_to_gamma(TEXT, 0.35));
        }
    }
    let aside = gaze.map(heading).unwrap_or_default() * 0.07;
    signs::eye(&pen.scaled(2.3), gaze.is_some().into(), (aside.x as f32, aside.y as f32));
    if let Behaviour::Guided(Guided { hit_cooldown: left @ 1.., .. }) = drone.behaviour {
        pen.halo(2.2, TEXT, 0.7 * left as f32 / HIT_COOLDOWN_TICKS as f32);
    }
}

/// The sim draws its bodies. This lights them, and shows where it is hurt.
fn draw_boss(canvas: &dyn Canvas, view: &Viewport, sim: &Sim, boss: &Boss, seconds: f64) {
    let (frame, tint) = (&boss.frame, colour(boss.kind.spec().colour));
    let pen = |index: usize| view.pen(canvas, sim.body(index).pose.position, 0.0);
    pen(frame.head).light(Light::new(tint, 1.2, 11.0));
    pen(frame.head).halo(3.2, tint, 0.3);
    match &boss.fight {
        Fight::Spinner(it) => {
            for (&leg, &tear) in frame.limbs.iter().zip(&it.tears).filter(|(_, tear)| **tear > 0.0)
            {
                pen(leg).halo(2.6, RED, tear as f32);
            }
        }
        Fight::Salamander(it) => {
            let body = view.pen(canvas, frame.position(sim), sim.body(frame.head).pose.angle);
            for fire in 0..boss.health().0.ceil() as u32 {
                let flicker = (0.5 + 0.5 * libm::sin(seconds * 23.0 + f64::from(fire))) as f32;
                let chimney =
                    body.moved((0.75 * (fire as f32 - 1.0), -0.3)).turned(std::f64::consts::PI);
                ship::draw_flame(
                    &chimney,
                    if it.hot > 0 { 1.0 } else { 0.4 },
                    flicker,
                    f32::INFINITY,
                );
            }
            if it.hot > 0 {
                body.halo(3.6, AMBER, 0.9);
                body.heat(3.0, 1.0);
            }
        }
        Fight::Wyrm(it) => {
            pen(frame.limbs.last().copied().unwrap_or(frame.head)).halo(2.2, RED, it.crack as f32)
        }
    }
}

fn draw_hauler(pen: &Pen, seconds: f64) {
    let flicker = (0.5 + 0.5 * libm::sin(seconds * 31.0)) as f32;
    pen.halo(2.2, GREEN, 0.2);
    for side in pen.both_sides() {
        ship::draw_flame(&side.moved((0.72, -0.22)).scaled(0.5), 0.5, flicker, f32::INFINITY);
    }
    pen.sprite("hauler");
}

fn draw_rift(pen: &Pen, seconds: f64) {
    pen.light(Light { scatter: 0.15, ..Light::new(RIFT, 1.5, 8.0) });
    pen.heat(2.5, 1.0);
    pen.turned(seconds * 1.3).scaled(2.2).shining(RIFT, 0.4).sprite("rift");
    pen.turned(seconds * 3.0).scaled(1.6).glowing(1.3).sprite("rift");
}

fn draw_health(pen: &Pen, share: f64, tint: Color32) {
    pen.block([-0.84, -0.11], [0.84, 0.11], INK);
    pen.block([-0.8, -0.07], [-0.8 + 1.6 * share as f32, 0.07], tint);
}
