//! What is only for show: sprays, flashes, beams, flexing legs and shake. They follow a sim's
//! events and never touch it.

use egui::{Color32, Painter, Rect, vec2};

use super::objects::{cargo, pad};
use super::particles::{EMBER, Particles};
use super::style::{AMBER, CYAN, GREEN, RED, TEXT, colour};
use super::{Light, Viewport, particles, text};
use crate::expedition::EncounterEvent;
use crate::geometry;
use crate::geometry::{Aabb, Vec2, clockwise, heading};
use crate::i18n::{Message, Translator};
use crate::level::CrateKind;
use crate::level::limits::PILOTS;
use crate::physics::{Ground, TICK};
use crate::preview::palette;
use crate::preview::palette::ThemeColours;
use crate::sim::{CrateStatus, Event, Goods, Scrape, ShipView, Sim, Surface};
use crate::terrain::{Tile, cell_at};

const UP: Vec2 = geometry::vec2(0.0, -1.0);
const STILL: Vec2 = geometry::vec2(0.0, 0.0);
/// Tiles from which the exhaust raises dust.
const BLOWN: f64 = 4.0;
/// Tiles a second past which a slide strikes sparks, and a crate leaves a trail.
const SCRAPING: f64 = 1.5;
const HURTLING: f64 = 8.0;
/// A hull that is weaker than this smokes.
const BATTERED: f64 = 0.4;
/// A flash of more tiles than the first waits this many seconds for the one before: nothing large
/// may flash more than three times a second.
const LARGE: f32 = 2.0;
const LARGE_APART: f32 = 0.34;
/// Tiles, at the worst.
const SHAKE: f64 = 0.35;

/// A light that swells and fades in a second.
#[derive(Clone, Copy)]
struct Flash {
    light: Light,
    /// The crate that is beamed away in it.
    delivery: Option<CrateKind>,
    /// From 0 to 1.
    age: f32,
}

/// Points that float up from where they were gained or lost.
#[derive(Clone, Copy)]
struct ScorePopup {
    at: Vec2,
    points: i64,
    /// From 0 to 1.
    age: f32,
}

#[derive(Clone, Default)]
pub struct Effects {
    particles: Particles,
    flashes: Vec<Flash>,
    notes: Vec<ScorePopup>,
    /// How far each ship has sunk between its legs, and how fast it is sinking.
    legs: [(f32, f32); PILOTS],
    /// From 0 to 1, and where it has thrown the picture.
    jolt: f64,
    pub shake: Vec2,
}

impl Effects {
    /// Follows the last tick of `sim`.
    pub fn tick(&mut self, sim: &Sim, extras: &[EncounterEvent]) {
        self.age(sim);
        sim.ships().for_each(|ship| self.trail_ship(sim, ship));
        self.trail_bodies(sim);
        sim.events().iter().for_each(|&event| self.on_event(sim, event));
        extras.iter().for_each(|&event| self.on_encounter_event(event));
    }

    pub fn flex(&self) -> [f32; PILOTS] {
        self.legs.map(|(sunk, _)| sunk)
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
    pub fn draw(&self, painter: &Painter, view: &Viewport, lag: f64, words: &Translator) {
        self.particles.draw(painter, view, lag);
        for &Flash { light, delivery, age } in &self.flashes {
            let (pen, left) = (view.pen(painter, light.at, 0.0), 1.0 - age);
            pen.glow((0.0, 0.0), light.radius, light.colour.gamma_multiply(left * left));
            let Some(kind) = delivery else {
                let ink = light.colour.gamma_multiply(left * left * left);
                pen.ring(light.radius * 0.6 * age.sqrt(), 0.08 * left, ink);
                continue;
            };
            let shaft = Aabb::around(light.at, 0.5 + 0.2 * f64::from(left));
            pad::draw_beam(
                painter,
                view.frame(shaft),
                9.0 * view.scale,
                GREEN.gamma_multiply(left.sqrt()),
                2.0,
            );
            let mut fading = painter.clone();
            fading.multiply_opacity(left * left);
            cargo::draw(&view.pen(&fading, light.at + UP * f64::from(7.0 * age * age), 0.0), kind);
        }
        for &ScorePopup { at, points, age } in &self.notes {
            let at = view.place(at) - vec2(0.0, 30.0 + 50.0 * age);
            let (id, ink) = if points < 0 { ("points-lost", RED) } else { ("points-gained", TEXT) };
            let amount = words.number(points.unsigned_abs() as u32);
            let gain = words.say(Message::new(id).with("points", amount));
            let face = text::bold(22.0).centred().colour(ink.gamma_multiply((1.0 - age).sqrt()));
            face.draw(painter, Rect::from_center_size(at, vec2(120.0, 32.0)), &gain);
        }
    }

    fn on_event(&mut self, sim: &Sim, event: Event) {
        match event {
            Event::Knocked { pilot, blow, damage } => {
                let at = blow.at + blow.normal * 0.1;
                for side in [-1.0, 1.0] {
                    let dust = particles::DUST.times(3).paced(blow.speed / 9.0);
                    self.particles.emit(dust, at, clockwise(blow.normal) * side, STILL);
                }
                if blow.surface == Surface::Floor {
                    self.legs[pilot].1 += blow.speed.min(5.0) as f32;
                }
                if damage > 0.0 {
                    self.particles.emit(particles::SPARKS, at, blow.normal, STILL);
                    self.jolt = self.jolt.max(0.45 + damage / 2.0);
                }
            }
            Event::Hooked { at, .. } => self.flash(at, 1.5, AMBER),
            Event::Wrecked { at, .. } => {
                self.blast(at);
                self.particles.emit(particles::SPLINTERS.tinted(TEXT), at, UP, STILL);
            }
            Event::Revived { pilot } => {
                self.flash(sim.ship(pilot).pose.position, 2.0, CYAN);
            }
            Event::Delivered { cargo, at, points } => {
                self.note(at, points.into());
                let light = Light { at, radius: LARGE, colour: GREEN };
                self.flashes.push(Flash { light, delivery: Some(sim.cargo(cargo).kind), age: 0.0 });
            }
            event => self.on_machine_event(sim, event),
        }
    }

    fn on_machine_event(&mut self, sim: &Sim, event: Event) {
        let ship = |pilot: usize| sim.ship(pilot).pose.position;

        let (spray, at, toward) = match event {
            Event::Struck { at, normal } => {
                (particles::SPARKS.times(3).paced(0.6), at + normal * 0.1, normal)
            }
            Event::Jammed { at } => (particles::SPARKS, at, UP),
            Event::Cut { pilot } => (particles::SPARKS, ship(pilot), -UP),
            Event::Drained { pilot } => (chips(8, palette::AMBER), ship(pilot), UP),
            Event::Crumbled { at } => {
                self.particles.emit(particles::SMOKE.times(2), at, UP, STILL);
                (
                    chips(7, ThemeColours::of(sim.level().draft().theme).tile(Tile::Crumbling)),
                    at,
                    UP,
                )
            }
            Event::Cracked { cargo, at } => {
                (chips(4, palette::cargo(sim.cargo(cargo).kind)), at, UP)
            }
            Event::Broke { cargo, at, forfeit } => {
                self.note(at, -i64::from(forfeit));
                (chips(22, palette::cargo(sim.cargo(cargo).kind)), at, UP)
            }
            Event::Downed { at, points } => {
                self.note(at, points.into());
                self.flash(at, LARGE, RED);
                self.particles.emit(particles::BLAST[1].times(14).paced(0.5), at, UP, STILL);
                (chips(12, palette::STEEL), at, UP)
            }
            Event::Hurt { pilot, damage, .. } => {
                self.jolt = self.jolt.max(0.45 + damage / 2.0);
                (particles::SPARKS, ship(pilot), UP)
            }
            Event::Exploded { at, .. } => return self.blast(at),
            Event::Took { item, at, .. } => {
                return self.flash(at, LARGE, colour(palette::goods(Goods::Item(item))));
            }
            Event::Returned { at, .. } => return self.flash(at, LARGE, CYAN),
            _ => return,
        };
        self.particles.emit(spray, at, toward, STILL);
    }

    fn on_encounter_event(&mut self, event: EncounterEvent) {
        match event {
            EncounterEvent::Breached { at } => self.blast(at),
            EncounterEvent::Spawned { at, radius } => self.flash(at, 2.0 * radius as f32, RED),
            EncounterEvent::Escorted { at } => self.flash(at, 2.0 * LARGE, GREEN),
            EncounterEvent::Took { loot, at } => {
                self.flash(at, LARGE, colour(palette::goods(loot.goods())))
            }
            EncounterEvent::StageBegan { at } => {
                self.flash(at, 4.0 * LARGE, RED);
                self.jolt = self.jolt.max(0.8);
                self.particles.emit(chips(30, palette::STEEL), at, UP, STILL);
            }
            EncounterEvent::Battered { at, shots } => {
                self.jolt = self.jolt.max(0.6);
                self.particles.emit(particles::SPARKS.times(shots.min(40)), at, UP, STILL);
            }
        }
    }

    fn age(&mut self, sim: &Sim) {
        self.particles.tick(sim);
        self.flashes.retain_mut(|flash| {
            flash.age += TICK as f32;
            flash.age < 1.0
        });
        self.notes.iter_mut().for_each(|note| note.age += TICK as f32);
        self.notes.retain(|note| note.age < 1.0);
        for flash in self.flashes.iter().filter(|flash| flash.delivery.is_some() && flash.age < 0.5)
        {
            let [aside] = self.particles.chances();
            let at = flash.light.at + Vec2::x() * f64::from(aside - 0.5);
            self.particles.emit(particles::BEAM.tinted(GREEN), at, UP, STILL);
        }
        for (sunk, speed) in &mut self.legs {
            // A spring of 2.5 Hz, damped enough to swing back once.
            *speed -= (250.0 * *sunk + 14.0 * *speed) * TICK as f32;
            *sunk += *speed * TICK as f32;
        }
        self.jolt = (self.jolt - 2.5 * TICK).max(0.0);
        let way =
            Vec2::from(self.particles.chances().map(|chance: f32| f64::from(2.0 * chance - 1.0)));
        self.shake = way * SHAKE * self.jolt * self.jolt;
    }

    fn trail_ship(&mut self, sim: &Sim, ship: ShipView) {
        let pose = ship.pose;
        let (back, is_beat) = (-heading(pose.angle), sim.tick().is_multiple_of(3));
        if is_beat && ship.is_present && ship.hull < BATTERED {
            self.particles.emit(particles::SMOKE, pose.position, UP, pose.velocity / 2.0);
        }
        if ship.throttle == 0.0 {
            return;
        }
        let sprays =
            [particles::FLAME, if is_beat { particles::EMBERS } else { particles::EXHAUST }];
        for (spray, behind) in sprays.into_iter().zip([0.7, 1.3]) {
            let spray = spray.paced(ship.throttle);
            self.particles.emit(spray, pose.position + back * behind, back, pose.velocity);
        }
        if let Some(hit) = sim.terrain().cast(pose.position, pose.position + back * BLOWN) {
            let dust = particles::DUST.paced(ship.throttle * (1.4 - hit.fraction));
            for side in [-1.0, 1.0] {
                let way = clockwise(hit.normal) * side + hit.normal * 0.2;
                self.particles.emit(dust, hit.point + hit.normal * 0.15, way, STILL);
            }
        }
    }

    fn trail_bodies(&mut self, sim: &Sim) {
        for Scrape { pose, point, normal, .. } in sim.scrapes().filter(|it| it.speed > SCRAPING) {
            let has_grip = |point: &Vec2| {
                sim.terrain().tiles().get(cell_at(point - normal * 0.1)).friction() > 0.0
            };
            if let Some(point) = point.filter(has_grip) {
                self.particles.emit(
                    particles::SPARKS.times(1),
                    point + normal * 0.08,
                    normal,
                    pose.velocity / 3.0,
                );
            }
        }
        for cargo in sim.crates() {
            let pose = cargo.pose;
            if matches!(cargo.status, CrateStatus::Lit(_)) {
                self.particles.emit(particles::EMBERS.paced(0.5), pose.position, UP, pose.velocity);
            }
            if pose.velocity.norm() > HURTLING {
                self.particles.emit(particles::TRAIL, pose.position, UP, STILL);
            }
        }
    }

    fn note(&mut self, at: Vec2, points: i64) {
        self.notes.extend((points != 0).then_some(ScorePopup { at, points, age: 0.0 }));
    }

    fn blast(&mut self, at: Vec2) {
        particles::BLAST.into_iter().for_each(|spray| self.particles.emit(spray, at, UP, STILL));
        self.flash(at, 6.0, EMBER);
        self.jolt = 1.0;
    }

    fn flash(&mut self, at: Vec2, radius: f32, colour: Color32) {
        let is_fresh = |flash: &Flash| flash.light.radius > LARGE && flash.age < LARGE_APART;
        if radius <= LARGE || !self.flashes.iter().any(is_fresh) {
            self.flashes.push(Flash {
                light: Light { at, radius, colour },
                delivery: None,
                age: 0.0,
            });
        }
    }
}

fn chips(count: u32, tint: palette::Rgb) -> particles::Spray {
    particles::SPLINTERS.times(count).paced(0.5).tinted(colour(tint))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::BuiltIn;
    use crate::sim::Cause;

    #[test]
    fn blast_in_every_tick_flashes_no_more_than_three_times_a_second() {
        let (sim, mut effects) = (Sim::new(&BuiltIn::all()[0].level), Effects::default());
        let flashes = (0..60).filter(|_| {
            effects.tick(&sim, &[]);
            effects.on_event(&sim, Event::Wrecked { pilot: 0, at: STILL, cause: Cause::Scuttled });
            effects.flashes.iter().any(|flash| flash.age == 0.0)
        });
        assert_eq!(flashes.count(), 3);
    }
}
