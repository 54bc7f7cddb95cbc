//! Effects that run their course from one event: a flash, a delivery, a firework.

use egui::Color32;

use super::particles::Particles;
use super::{LARGE, STILL, UP, particles};
use crate::geometry::{Aabb, Vec2, bearing, vec2};
use crate::level::assembly::Part;
use crate::physics::TICK;
use crate::render::objects::cargo;
use crate::render::style::GREEN;
use crate::render::{Canvas, Light, Viewport, scatter, smoothstep};
use crate::sim::BodyKind;

/// Tiles from the end of a depot to the lens of its emitter.
const LENS: Vec2 = vec2(0.26, -0.69);
/// Tiles that a delivered crate rises.
const LIFT: f64 = 2.6;
/// The share of a firework's time in which it climbs.
const CLIMB: f64 = 0.35;

#[derive(Clone)]
pub enum BurstKind {
    /// A light and a ring, which spread to this many tiles.
    Flash { radius: f32 },
    /// The emitters of `depot` lift a piece of cargo, and it dissolves.
    Delivery { cargo: BodyKind, part: Option<Box<Part>>, angle: f64, depot: Aabb },
    /// A rocket that bursts at this offset.
    Firework { offset: Vec2 },
}

#[derive(Clone)]
pub struct Burst {
    pub kind: BurstKind,
    pub at: Vec2,
    pub colour: Color32,
    /// From 0 to 1. Below 0, it has not begun.
    pub age: f64,
}

impl Burst {
    /// Returns whether it goes on.
    pub fn tick(&mut self, particles: &mut Particles) -> bool {
        let before = self.age;
        self.age += TICK / self.seconds();
        match self.kind {
            BurstKind::Delivery { .. } if (0.25..0.8).contains(&self.age) => {
                let [x, y] = particles.chances().map(|chance| f64::from(chance) - 0.5);
                particles.emit(
                    particles::PIXELS.tinted(self.colour),
                    self.place() + vec2(x, y),
                    UP,
                    STILL,
                );
            }
            BurstKind::Firework { .. } if (0.0..CLIMB).contains(&before) => {
                let spray = if self.age < CLIMB {
                    particles::EMBERS.paced(0.15)
                } else {
                    particles::STARS.tinted(self.colour)
                };
                particles.emit(spray, self.place(), -UP, STILL);
            }
            _ => {}
        }
        self.age < 1.0
    }

    pub fn draw(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (pen, left) = (view.pen(canvas, self.place(), 0.0), 1.0 - self.age as f32);
        match self.kind {
            _ if self.age < 0.0 => {}
            BurstKind::Flash { radius } => {
                let spread = 1.0 - left * left * left * left;
                pen.halo(radius, self.colour, 1.3 * left * left * left);
                pen.shining(self.colour, 0.6 * (1.0 - spread))
                    .scaled(0.8 * radius * spread)
                    .sprite("shockwave");
                // Only a large one lights the cave, since only those are kept apart in time.
                if radius > LARGE {
                    pen.light(Light::new(
                        self.colour,
                        0.6 * radius.min(6.0) * left * left,
                        2.2 * radius,
                    ));
                    pen.heat(radius, (radius / 4.0 - 0.5) * left);
                }
            }
            BurstKind::Delivery { cargo, ref part, angle, depot } => {
                self.draw_delivery(canvas, view, (cargo, part.as_deref()), angle, depot)
            }
            BurstKind::Firework { .. } if self.age < CLIMB => {
                pen.shining(self.colour, 2.0).scaled(0.7).sprite("flare")
            }
            BurstKind::Firework { .. } => {
                pen.light(Light::new(self.colour, 1.3 * left * left, 7.0))
            }
        }
    }

    fn draw_delivery(
        &self,
        canvas: &dyn Canvas,
        view: &Viewport,
        (kind, part): (BodyKind, Option<&Part>),
        angle: f64,
        depot: Aabb,
    ) {
        let (at, age) = (self.place(), self.age);
        let power = (smoothstep(0.0, 0.12, age) - smoothstep(0.7, 1.0, age)) as f32;
        let gone = smoothstep(0.35, 0.8, age) as f32;
        let floor = view.pen(canvas, vec2(self.at.x, depot.max.y), 0.0);
        floor.stretched(4.2 * power, 3.2).shining(GREEN, 0.5 * power).sprite("cone");
        floor.stretched(1.3 * power, 3.0).shining(GREEN, 0.35 * power).sprite("beam");
        for (side, end) in [(1.0, depot.min.x), (-1.0, depot.max.x)] {
            let lens = vec2(end + side * LENS.x, depot.max.y + LENS.y);
            let (bolt, length) =
                (view.pen(canvas, lens, bearing(at - lens)), (at - lens).norm() as f32);
            let kinks = (length * 2.5).clamp(4.0, 40.0) as i32;
            let kink = |step: i32| {
                let (along, chance) =
                    (step as f32 / kinks as f32, scatter([step, (age * 18.0) as i32, side as i32]));
                ((chance - 0.5) * 2.0 * along * (1.0 - along), -length * along)
            };
            let points: Vec<_> = (0..=kinks).map(kink).collect();
            bolt.shining(GREEN, 2.0 * power * (1.0 - gone)).line(&points, 0.06, Color32::WHITE);
            bolt.halo(0.9, GREEN, 1.2 * power);
        }
        let pen = view.pen(canvas, at, angle + 1.6 * age * age);
        pen.light(Light::new(GREEN, 2.0 * power, 9.0));
        let pen = pen.scaled(1.0 - 0.5 * gone * gone);
        cargo::draw_body(&pen.faded(1.0 - gone), kind, part);
        cargo::draw_body(&pen.shining(GREEN, 8.0 * gone * (1.0 - gone)), kind, part);
    }

    fn seconds(&self) -> f64 {
        match self.kind {
            BurstKind::Flash { .. } | BurstKind::Firework { .. } => 1.0,
            BurstKind::Delivery { .. } => 1.5,
        }
    }

    fn place(&self) -> Vec2 {
        self.at
            + match self.kind {
                BurstKind::Flash { .. } => STILL,
                BurstKind::Delivery { .. } => UP * LIFT * smoothstep(0.05, 1.0, self.age),
                BurstKind::Firework { offset } => {
                    offset * (self.age / CLIMB).clamp(0.0, 1.0).sqrt()
                }
            }
    }
}
