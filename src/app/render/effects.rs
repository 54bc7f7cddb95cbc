//! Sparks, smoke, blasts and beams. They follow a sim's events and never touch it.

use std::f64::consts::TAU;

use egui::{Color32, Painter, Rect, vec2};

use super::{Light, View, scatter};
use crate::app::ui::style::{AMBER, CYAN, GREEN, QUIET, TEXT};
use crate::app::ui::text;
use crate::geometry::{Vec2, bearing, heading};
use crate::i18n::{Message, Translator};
use crate::physics::{Ground, TICK};
use crate::sim::{Event, Sim};

const EMBER: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x3C);

#[derive(Clone, Copy)]
struct Particle {
    at: Vec2,
    velocity: Vec2,
    /// Tiles.
    size: f32,
    colour: Color32,
    /// Seconds left.
    life: f32,
}

/// How particles leave a point.
struct Spray {
    count: u32,
    /// Radians to either side.
    spread: f64,
    speed: f64,
    size: f32,
    colour: Color32,
    life: f32,
}

const EXHAUST: Spray =
    Spray { count: 1, spread: 0.22, speed: 11.0, size: 0.07, colour: EMBER, life: 0.4 };
const SPARKS: Spray =
    Spray { count: 14, spread: 1.3, speed: 6.0, size: 0.06, colour: AMBER, life: 0.5 };
const DUST: Spray =
    Spray { count: 6, spread: 1.5, speed: 2.0, size: 0.08, colour: QUIET, life: 0.5 };
const FIRE: Spray =
    Spray { count: 70, spread: TAU, speed: 9.0, size: 0.15, colour: EMBER, life: 1.0 };
const SCRAP: Spray =
    Spray { count: 18, spread: TAU, speed: 11.0, size: 0.12, colour: TEXT, life: 1.4 };
const BEAM: Spray =
    Spray { count: 36, spread: 0.25, speed: 10.0, size: 0.08, colour: GREEN, life: 0.9 };

/// A light that swells and fades, with the points that it stands for.
struct Flash {
    light: Light,
    points: Option<u32>,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    particles: Vec<Particle>,
    flashes: Vec<Flash>,
    /// How many chances have been drawn.
    drawn: i32,
}

impl Effects {
    /// Follows one tick of `sim`, in which `events` happened.
    pub fn tick(&mut self, sim: &Sim, events: &[Event]) {
        self.flashes.retain_mut(|flash| {
            flash.age += TICK as f32;
            flash.age < 1.0
        });
        self.particles.retain_mut(|particle| {
            particle.velocity += (sim.world.gravity() * 0.6 - particle.velocity * 1.5) * TICK;
            particle.at += particle.velocity * TICK;
            particle.life -= TICK as f32;
            particle.life > 0.0 && !sim.terrain.is_solid(particle.at)
        });
        for ship in sim.ships.iter().filter(|ship| ship.throttle > 0.0) {
            let pose = ship.presence.pose(&sim.world);
            let back = -heading(pose.angle);
            self.spray(
                &Spray { speed: EXHAUST.speed * ship.throttle, ..EXHAUST },
                pose.position + back * 0.8,
                back,
                pose.velocity,
            );
        }
        let (up, still) = (-Vec2::y(), Vec2::zeros());
        for &event in events {
            match event {
                Event::Knocked { blow, damage, .. } => {
                    self.spray(
                        if damage > 0.0 { &SPARKS } else { &DUST },
                        blow.at + blow.normal * 0.1,
                        blow.normal,
                        still,
                    );
                }
                Event::Hooked { at, .. } => self.flash(at, 1.5, AMBER, None),
                Event::Wrecked { at, .. } => {
                    self.spray(&FIRE, at, up, still);
                    self.spray(&SCRAP, at, up, still);
                    self.flash(at, 6.0, EMBER, None);
                }
                Event::Revived { pilot } => {
                    self.flash(sim.ships[pilot].presence.pose(&sim.world).position, 3.0, CYAN, None)
                }
                Event::Delivered { at, points, .. } => {
                    self.spray(&BEAM, at, up, still);
                    self.flash(at, 3.5, GREEN, Some(points));
                }
                _ => {}
            }
        }
    }

    pub fn lights(&self) -> Vec<Light> {
        let fade = |Flash { light, age, .. }: &Flash| Light {
            colour: light.colour.gamma_multiply(1.0 - age),
            radius: light.radius * 2.0,
            at: light.at,
        };
        self.flashes.iter().take(8).map(fade).collect()
    }

    /// `lag` is how many seconds the picture is behind the last tick.
    pub fn draw(&self, painter: &Painter, view: &View, lag: f64, words: &Translator) {
        for particle in &self.particles {
            let fade = (particle.life * 3.0).min(1.0);
            let at = view.place(particle.at - particle.velocity * lag);
            painter.circle_filled(
                at,
                particle.size * view.scale * (0.4 + 0.6 * fade),
                particle.colour.gamma_multiply(fade),
            );
        }
        for &Flash { light, points, age } in &self.flashes {
            let (pen, left) = (view.pen(painter, light.at, 0.0), 1.0 - age);
            pen.glow((0.0, 0.0), light.radius, light.colour.gamma_multiply(left * left));
            pen.ring(
                light.radius * 0.6 * age.sqrt(),
                0.08 * left,
                light.colour.gamma_multiply(left * left * left),
            );
            if let Some(points) = points {
                let rect = Rect::from_center_size(
                    view.place(light.at) - vec2(0.0, 30.0 + 50.0 * age),
                    vec2(120.0, 32.0),
                );
                let gain =
                    words.say(Message::new("points-gained").with("points", words.number(points)));
                text::bold(22.0)
                    .centred()
                    .colour(light.colour.gamma_multiply(left.sqrt()))
                    .draw(painter, rect, &gain);
            }
        }
    }

    fn flash(&mut self, at: Vec2, radius: f32, colour: Color32, points: Option<u32>) {
        self.flashes.push(Flash { light: Light { at, radius, colour }, points, age: 0.0 });
    }

    fn spray(&mut self, spray: &Spray, at: Vec2, toward: Vec2, drift: Vec2) {
        for _ in 0..spray.count {
            self.drawn = self.drawn.wrapping_add(1);
            let [aside, pace, size] = [0, 1, 2].map(|salt| scatter([self.drawn, salt, 0]));
            let way = heading(bearing(toward) + spray.spread * (2.0 * f64::from(aside) - 1.0));
            self.particles.push(Particle {
                at,
                velocity: drift + way * spray.speed * (0.25 + 0.75 * f64::from(pace)),
                size: spray.size * (0.5 + size),
                colour: spray.colour.lerp_to_gamma(Color32::WHITE, 0.5 * pace * size),
                life: spray.life * (0.5 + 0.5 * size),
            });
        }
    }
}
