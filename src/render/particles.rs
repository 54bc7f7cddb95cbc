//! Flame, smoke, sparks and splinters: one table of sprays, one list of particles, and one mesh.

use std::f64::consts::TAU;

use egui::{Color32, Mesh, Painter};

use super::pen::flat;
use super::{Viewport, scatter};
use crate::geometry::{Vec2, bearing, heading};
use crate::physics::{Ground, TICK};
use crate::sim::Sim;

/// Past this many, no more are made: a chain of blasts must not slow the frame.
const MOST: usize = 3000;

#[derive(Clone, Copy, PartialEq)]
enum ParticleShape {
    /// A ball of light that shrinks.
    Glow,
    /// A cloud that swells, and rises.
    Puff,
    /// A streak of light that falls and bounces.
    Spark,
    /// A solid piece that falls, tumbles and bounces.
    Chip,
}

/// How particles leave a point.
#[derive(Clone, Copy)]
pub struct Spray {
    form: ParticleShape,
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
const ASH: Color32 = Color32::from_rgba_premultiplied(30, 31, 38, 40);
const SOOT: Color32 = Color32::from_rgba_premultiplied(26, 24, 28, 190);
const GRIT: Color32 = Color32::from_rgba_premultiplied(48, 46, 46, 52);

const fn spray(
    form: ParticleShape,
    count: u32,
    spread: f64,
    speed: f64,
    [size, life]: [f32; 2],
    colours: [Color32; 2],
) -> Spray {
    Spray { form, count, spread, speed, size, life, colours }
}

pub const FLAME: Spray = spray(ParticleShape::Glow, 2, 0.16, 13.0, [0.34, 0.26], [EMBER, CINDER]);
pub const EMBERS: Spray =
    spray(ParticleShape::Spark, 1, 0.3, 12.0, [0.035, 0.5], [WHITE_HOT, CINDER]);
pub const EXHAUST: Spray = spray(ParticleShape::Puff, 1, 0.25, 8.0, [0.5, 1.0], [ASH, ASH]);
pub const DUST: Spray = spray(ParticleShape::Puff, 1, 0.3, 9.0, [0.55, 0.8], [GRIT, GRIT]);
pub const SMOKE: Spray = spray(ParticleShape::Puff, 1, TAU, 0.8, [0.6, 1.4], [ASH, SOOT]);
pub const SPARKS: Spray =
    spray(ParticleShape::Spark, 16, 1.3, 9.0, [0.045, 0.6], [WHITE_HOT, EMBER]);
pub const TRAIL: Spray = spray(ParticleShape::Glow, 1, TAU, 0.3, [0.3, 0.45], [GRIT, ASH]);
pub const SPLINTERS: Spray =
    spray(ParticleShape::Chip, 18, TAU, 10.0, [0.2, 2.0], [Color32::WHITE; 2]);
pub const BEAM: Spray =
    spray(ParticleShape::Spark, 2, 0.03, 16.0, [0.04, 0.5], [Color32::WHITE; 2]);
pub const BLAST: [Spray; 3] = [
    spray(ParticleShape::Puff, 26, TAU, 5.0, [1.7, 2.2], [ASH, SOOT]),
    spray(ParticleShape::Glow, 46, TAU, 8.0, [0.85, 0.7], [EMBER, CINDER]),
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
        for _ in (0..spray.count).take(MOST - self.all.len()) {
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
            let (weight, drag, bounce) = match particle.spray.form {
                ParticleShape::Glow => (0.0, 3.0, 0.0),
                ParticleShape::Puff => (-0.15, 3.0, 0.0),
                ParticleShape::Spark => (1.0, 1.5, 0.5),
                ParticleShape::Chip => (1.8, 0.8, 0.35),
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
    pub fn draw(&self, painter: &Painter, view: &Viewport, lag: f64) {
        const SPOKES: u32 = 7;
        let ways: [_; SPOKES as usize] =
            std::array::from_fn(|n| flat(heading(TAU * n as f64 / f64::from(SPOKES))));
        let (mut mesh, seen) = (Mesh::default(), view.area().grown(2.0));
        for &Particle { spray, at, velocity, age } in
            self.all.iter().filter(|it| seen.contains(it.at))
        {
            let tint = spray.colours[0].lerp_to_gamma(spray.colours[1], age);
            let (left, aim) = (1.0 - age, flat(velocity.try_normalize(0.0).unwrap_or(Vec2::x())));
            // Its long and short axes, and its colour in the middle and at the rim.
            let (long, short, middle, rim) = match spray.form {
                ParticleShape::Glow => {
                    (aim * (0.5 + 0.5 * left), 1.0, tint.gamma_multiply(left).additive(), None)
                }
                ParticleShape::Puff => {
                    (aim * (0.4 + 0.9 * age.sqrt()), 1.0, tint.gamma_multiply(left), None)
                }
                ParticleShape::Spark => {
                    let stretch = 1.5 + velocity.norm() as f32 * 0.5;
                    (
                        aim * stretch,
                        1.5 / stretch,
                        tint.gamma_multiply(left.sqrt()).additive(),
                        None,
                    )
                }
                ParticleShape::Chip => {
                    let solid = tint.gamma_multiply((left * 4.0).min(1.0));
                    (flat(heading((at.x + at.y) * 3.0)) * 0.7, 0.45, solid, Some(solid))
                }
            };
            let (centre, long) = (view.place(at - velocity * lag), long * spray.size * view.scale);
            let first = mesh.vertices.len() as u32;
            mesh.colored_vertex(centre, middle);
            for (n, way) in (0..).zip(ways) {
                mesh.colored_vertex(
                    centre + long * way.x + long.rot90() * short * way.y,
                    rim.unwrap_or_default(),
                );
                mesh.add_triangle(first, first + 1 + n, first + 1 + (n + 1) % SPOKES);
            }
        }
        painter.add(mesh);
    }
}
