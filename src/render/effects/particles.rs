//! Flame, smoke, sparks and splinters: one table of sprays, and one list of particles.

use std::f64::consts::TAU;

use egui::Color32;

use crate::geometry::{Vec2, bearing, heading};
use crate::physics::{Ground, TICK};
use crate::render::{Canvas, Viewport, scatter};
use crate::sim::Sim;

/// Past this many, no more are made: a chain of blasts must not slow the frame.
const MAX_PARTICLES: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
enum ParticleShape {
    /// A ball of light that shrinks.
    Glow,
    /// A cloud that swells, and rises.
    Puff,
    /// A streak of light that falls and bounces.
    Spark,
    /// A drop that falls until it meets liquid, and a bubble that rises until it leaves it.
    Drop,
    Bubble,
    /// A sprite of light that drifts and shrinks.
    Glint(&'static str),
    /// A solid sprite that falls, tumbles and bounces.
    Piece(&'static str),
}

/// How particles leave a point.
#[derive(Clone, Copy)]
pub struct Spray {
    shape: ParticleShape,
    count: u32,
    /// Radians to either side.
    spread: f64,
    /// The most tiles a second, tiles across, and seconds of life.
    speed: f64,
    size: f32,
    life: f32,
    /// At birth and at death.
    colours: [Color32; 2],
}

const WHITE_HOT: Color32 = Color32::from_rgb(0xFF, 0xE8, 0xA0);
pub const EMBER: Color32 = Color32::from_rgb(0xFF, 0x7A, 0x30);
const CINDER: Color32 = Color32::from_rgb(0x90, 0x20, 0x10);
const ASH: Color32 = Color32::from_rgba_unmultiplied_const(170, 170, 185, 22);
const SOOT: Color32 = Color32::from_rgba_unmultiplied_const(44, 40, 46, 200);
const FOAM: Color32 = Color32::from_rgba_unmultiplied_const(205, 248, 255, 210);
const VAPOUR: Color32 = Color32::from_rgba_unmultiplied_const(235, 235, 245, 70);
const GRIT: Color32 = Color32::from_rgba_unmultiplied_const(200, 185, 165, 60);

const fn spray(
    shape: ParticleShape,
    count: u32,
    spread: f64,
    speed: f64,
    [size, life]: [f32; 2],
    colours: [Color32; 2],
) -> Spray {
    Spray { shape, count, spread, speed, size, life, colours }
}

pub const FLAME: Spray = spray(ParticleShape::Glow, 2, 0.16, 13.0, [0.22, 0.24], [EMBER, CINDER]);
pub const EMBERS: Spray =
    spray(ParticleShape::Spark, 1, 0.3, 12.0, [0.035, 0.5], [WHITE_HOT, CINDER]);
pub const EXHAUST: Spray = spray(ParticleShape::Puff, 1, 0.25, 8.0, [0.5, 1.0], [ASH, ASH]);
pub const DUST: Spray = spray(ParticleShape::Puff, 1, 0.3, 9.0, [0.55, 0.8], [GRIT, GRIT]);
pub const SMOKE: Spray = spray(ParticleShape::Puff, 1, TAU, 0.8, [0.6, 1.4], [SOOT, ASH]);
pub const SPARKS: Spray =
    spray(ParticleShape::Spark, 16, 1.3, 9.0, [0.045, 0.6], [WHITE_HOT, EMBER]);
pub const TRAIL: Spray = spray(ParticleShape::Puff, 1, TAU, 0.3, [0.2, 0.45], [GRIT, ASH]);
pub const SPLINTERS: Spray =
    spray(ParticleShape::Piece("chip"), 18, TAU, 10.0, [0.26, 2.0], [Color32::WHITE; 2]);
pub const PIXELS: Spray =
    spray(ParticleShape::Glint("block"), 2, 0.25, 9.0, [0.14, 0.8], [Color32::WHITE; 2]);
pub const STARS: Spray =
    spray(ParticleShape::Glint("flare"), 44, TAU, 10.0, [0.45, 1.3], [Color32::WHITE; 2]);
pub const DROPS: Spray = spray(ParticleShape::Drop, 1, 0.7, 1.0, [0.11, 1.3], [FOAM, FOAM]);
pub const BUBBLES: Spray = spray(ParticleShape::Bubble, 2, 0.5, 7.0, [0.09, 2.2], [FOAM, FOAM]);
pub const STEAM: Spray = spray(ParticleShape::Puff, 1, 0.6, 5.0, [0.9, 2.2], [VAPOUR, VAPOUR]);
/// What is left of a ship.
pub const WRECKAGE: [Spray; 2] = [
    spray(
        ParticleShape::Piece("ship-leg"),
        2,
        1.2,
        11.0,
        [0.9, 2.6],
        [Color32::WHITE, Color32::GRAY],
    ),
    spray(ParticleShape::Piece("cog"), 3, 1.5, 12.0, [0.8, 2.6], [Color32::WHITE, Color32::GRAY]),
];
pub const BLAST: [Spray; 3] = [
    spray(ParticleShape::Puff, 26, TAU, 5.0, [1.5, 2.2], [SOOT, SOOT]),
    spray(ParticleShape::Glow, 46, TAU, 8.0, [0.85, 0.7], [WHITE_HOT, CINDER]),
    spray(ParticleShape::Spark, 40, TAU, 18.0, [0.06, 1.0], [WHITE_HOT, EMBER]),
];

impl Spray {
    pub fn tinted(self, tint: Color32) -> Self {
        Self { colours: [tint; 2], ..self }
    }

    pub fn paced(self, share: f64) -> Self {
        Self { speed: self.speed * share, ..self }
    }

    pub fn times(self, count: u32) -> Self {
        Self { count, ..self }
    }
}

#[derive(Clone, Copy)]
struct Particle {
    /// With this one's own size and life.
    spray: Spray,
    at: Vec2,
    velocity: Vec2,
    /// From 0 to 1.
    age: f32,
}

#[derive(Clone, Default)]
pub struct Particles {
    all: Vec<Particle>,
    /// How many chances have been drawn: this is their random stream.
    drawn: i32,
}

impl Particles {
    /// Sends out `spray` from something that moves at `drift`.
    pub fn emit(&mut self, spray: Spray, at: Vec2, toward: Vec2, drift: Vec2) {
        for _ in (0..spray.count).take(MAX_PARTICLES - self.all.len()) {
            let [aside, pace, size] = self.chances();
            let way = heading(bearing(toward) + spray.spread * (2.0 * f64::from(aside) - 1.0));
            let velocity = drift + way * spray.speed * (0.25 + 0.75 * f64::from(pace));
            let spray = Spray {
                size: spray.size * (0.5 + size),
                life: spray.life * (0.5 + 0.5 * size),
                ..spray
            };
            self.all.push(Particle { spray, at, velocity, age: 0.0 });
        }
    }

    pub fn chances<const N: usize>(&mut self) -> [f32; N] {
        self.drawn = self.drawn.wrapping_add(1);
        std::array::from_fn(|salt| scatter([self.drawn, salt as i32, 0]))
    }

    pub fn tick(&mut self, sim: &Sim) {
        self.all.retain_mut(|particle| {
            let is_wet = || sim.liquids().sample(particle.at).kind().is_some();
            let (weight, drag, bounce) = match particle.spray.shape {
                ParticleShape::Drop if particle.velocity.dot(&sim.gravity()) > 0.0 && is_wet() => {
                    return false;
                }
                ParticleShape::Bubble if !is_wet() => return false,
                ParticleShape::Drop => (1.3, 0.4, 0.1),
                ParticleShape::Bubble => (-1.3, 3.5, 0.0),
                ParticleShape::Glow => (0.0, 3.0, 0.0),
                ParticleShape::Puff => (-0.15, 3.0, 0.0),
                ParticleShape::Spark => (1.0, 1.5, 0.5),
                ParticleShape::Glint(_) => (0.15, 2.6, 0.3),
                ParticleShape::Piece(_) => (1.8, 0.8, 0.35),
            };
            particle.velocity += (sim.gravity() * weight - particle.velocity * drag) * TICK;
            let to = particle.at + particle.velocity * TICK;
            match sim.terrain().is_solid(to).then(|| sim.terrain().cast(particle.at, to)) {
                None => particle.at = to,
                Some(Some(hit)) => {
                    particle.velocity -=
                        hit.normal * hit.normal.dot(&particle.velocity) * (1.0 + bounce);
                    particle.velocity *= 0.8;
                }
                Some(None) => return false,
            }
            particle.age += TICK as f32 / particle.spray.life;
            particle.age < 1.0
        });
    }

    /// `lag` is how many seconds the picture is behind the last tick.
    pub fn draw(&self, canvas: &dyn Canvas, view: &Viewport, lag: f64) {
        let seen = view.area().grown(2.0);
        for &Particle { spray, at, velocity, age } in
            self.all.iter().filter(|it| seen.contains(it.at))
        {
            let (tint, left) = (spray.colours[0].lerp_to_gamma(spray.colours[1], age), 1.0 - age);
            let pen = view.pen(canvas, at - velocity * lag, 0.0).scaled(spray.size);
            match spray.shape {
                ParticleShape::Glow => {
                    pen.scaled(1.0 + left).shining(tint, 0.8 * left * left).sprite("spark")
                }
                ParticleShape::Puff => {
                    let pen = pen
                        .turned(f64::from(spray.size * 90.0 + age))
                        .scaled(0.8 + 2.0 * age.sqrt());
                    pen.tinted(tint).faded(left).glowing(0.12).sprite("smoke");
                }
                ParticleShape::Spark => {
                    let pen = pen
                        .turned(bearing(velocity))
                        .stretched(3.0, 3.0 + velocity.norm() as f32 * 1.2);
                    pen.shining(tint, 2.5 * left).sprite("spark");
                }
                ParticleShape::Drop => {
                    let pen = pen
                        .turned(bearing(velocity))
                        .stretched(1.0, 1.0 + velocity.norm() as f32 * 0.35);
                    pen.tinted(tint).faded(left * 3.0).sprite("disc");
                }
                ParticleShape::Bubble => pen.faded(left * 2.0).ring(1.0, 0.35, tint),
                ParticleShape::Glint(name) => {
                    pen.scaled(left.sqrt()).shining(tint, 2.2 * left).sprite(name)
                }
                ParticleShape::Piece(name) => {
                    pen.turned((at.x + at.y) * 3.0).tinted(tint).faded(left * 4.0).sprite(name)
                }
            }
        }
    }
}
