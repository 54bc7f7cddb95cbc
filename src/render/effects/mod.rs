//! What is only for show: sprays, flashes, deliveries, flexing legs and shake. They follow a sim's
//! events and never touch it.

mod bursts;
mod particles;
mod trails;

use bursts::{Burst, BurstKind};
use egui::{Color32, Painter, Rect, vec2};
use particles::{EMBER, Particles};

use super::ship::Rig;
use super::style::{AMBER, CYAN, GREEN, RED, TEXT, colour};
use super::{Canvas, Viewport, ship, text};
use crate::expedition::EncounterEvent;
use crate::geometry;
use crate::geometry::{Aabb, Vec2, bearing, clockwise, heading};
use crate::i18n::{Message, Translator};
use crate::level::limits::PILOTS;
use crate::level::tuning::gadget::SHOCK_RADIUS;
use crate::level::{Material, PadKind};
use crate::physics::{Ground, Liquid, TICK};
use crate::preview::palette;
use crate::preview::palette::ThemeColours;
use crate::sim::Gadget;
use crate::sim::{Event, Goods, Sim, Surface};
use crate::terrain::Tile;

const UP: Vec2 = geometry::vec2(0.0, -1.0);
const STILL: Vec2 = geometry::vec2(0.0, 0.0);
/// A flash of more tiles than the first waits this many seconds for the one before: nothing large
/// may flash more than three times a second.
const LARGE: f32 = 2.0;
const LARGE_APART: f64 = 0.34;
/// Tiles, at the worst.
const SHAKE: f64 = 0.35;
/// Seconds for which a pilot winces.
const WINCE: f64 = 0.4;
/// The colour of each firework of a win, and how far to the side it goes.
const FIREWORKS: [(Color32, f64); 4] = [(AMBER, -3.0), (CYAN, 3.0), (GREEN, -1.0), (TEXT, 1.5)];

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
    bursts: Vec<Burst>,
    popups: Vec<ScorePopup>,
    pub rigs: [Rig; PILOTS],
    /// From 0 to 1, and where it has thrown the picture.
    jolt: f64,
    pub shake: Vec2,
}

impl Effects {
    /// Follows the last tick of `sim`.
    pub fn tick(&mut self, sim: &Sim, extras: &[EncounterEvent]) {
        self.age(sim);
        sim.ships().for_each(|ship| trails::of_ship(&mut self.particles, sim, ship));
        trails::of_bodies(&mut self.particles, sim);
        trails::of_liquids(&mut self.particles, sim);
        sim.events().iter().for_each(|&event| self.on_event(sim, event));
        extras.iter().for_each(|&event| self.on_encounter_event(event));
    }

    /// `lag` is how many seconds the picture is behind the last tick.
    pub fn draw(&self, canvas: &dyn Canvas, view: &Viewport, lag: f64) {
        self.particles.draw(canvas, view, lag);
        self.bursts.iter().for_each(|burst| burst.draw(canvas, view));
    }

    pub fn write_points(&self, painter: &Painter, view: &Viewport, words: &Translator) {
        for &ScorePopup { at, points, age } in &self.popups {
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
                    self.rigs[pilot].sinking += blow.speed.min(5.0) as f32;
                }
                if damage > 0.0 {
                    self.rigs[pilot].wince = WINCE;
                    self.particles.emit(particles::SPARKS, at, blow.normal, STILL);
                    self.jolt = self.jolt.max(0.45 + damage / 2.0);
                }
            }
            Event::Hooked { at, .. } => self.flash(at, 1.5, AMBER),
            Event::Wrecked { pilot, at, .. } => {
                self.blast(at);
                let hull = particles::SPLINTERS.tinted(ship::colour_of(pilot));
                for spray in particles::WRECKAGE.into_iter().chain([hull]) {
                    self.particles.emit(spray, at, UP, STILL);
                }
            }
            Event::Revived { pilot } => {
                self.flash(sim.ship(pilot).pose.position, 2.0, CYAN);
            }
            Event::Delivered { cargo, at, points } => {
                self.pop_up(at, points.into());
                for cargo in sim.members(cargo).map(|member| sim.body(member)) {
                    let (part, at) = (cargo.part.cloned().map(Box::new), cargo.pose.position);
                    let kind = BurstKind::Delivery {
                        cargo: cargo.kind,
                        part,
                        angle: cargo.pose.angle,
                        depot: nearest_depot(sim, at),
                    };
                    self.bursts.push(Burst { kind, at, colour: GREEN, age: 0.0 });
                }
            }
            Event::Won => self.celebrate(sim),
            event => self.on_machine_event(sim, event),
        }
    }

    fn on_machine_event(&mut self, sim: &Sim, event: Event) {
        let ship = |pilot: usize| sim.ship(pilot).pose.position;

        let (spray, at, toward) = match event {
            Event::Struck { at, normal } => {
                (particles::SPARKS.times(3).paced(0.6), at + normal * 0.1, normal)
            }
            Event::Parted { at } => {
                self.particles.emit(particles::SPARKS, at, UP, STILL);
                (chips(10, palette::material(Material::Wood)), at, UP)
            }
            Event::Melted { at } => {
                self.particles.emit(particles::SMOKE.times(4).tinted(TEXT), at, UP, STILL);
                (chips(6, palette::material(Material::Ice)), at, UP)
            }
            Event::Splashed { at, speed, liquid: Liquid::Water } => {
                self.particles.emit(
                    particles::BUBBLES.times((2.0 * speed) as u32).paced(speed / 7.0),
                    at - UP * 0.4,
                    -UP,
                    STILL,
                );
                (
                    particles::DROPS.times((7.0 * speed).min(80.0) as u32).paced(2.0 + 0.6 * speed),
                    at + UP * 0.2,
                    UP,
                )
            }
            Event::Splashed { at, speed, .. } => {
                (particles::SPARKS.paced(speed.min(9.0) / 9.0), at + UP * 0.2, UP)
            }
            Event::Quenched { at } => (particles::STEAM, at + UP * 0.4, UP),
            Event::Hardened { at } => (particles::STEAM.times(4), at + UP * 0.8, UP),
            Event::Doused { cargo } => {
                (particles::STEAM.times(4), sim.body(cargo).pose.position, UP)
            }
            Event::Filled { at, points } => {
                self.pop_up(at, points.into());
                return self.flash(at, 2.0 * LARGE, GREEN);
            }
            Event::Passed { at, points, .. } => {
                self.pop_up(at, points.into());
                return self.flash(at, 1.5 * LARGE, CYAN);
            }
            Event::EscapeBegan | Event::GravityChanged => return self.jolt = self.jolt.max(0.7),
            Event::Armed { cargo } => return self.flash(sim.body(cargo).pose.position, LARGE, RED),
            Event::Boarded { pilot, .. } => return self.flash(ship(pilot), LARGE, GREEN),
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
            Event::Cracked { cargo, at } => (chips(4, palette::body(&sim.body(cargo))), at, UP),
            Event::Broke { cargo, at, forfeit } => {
                self.pop_up(at, -i64::from(forfeit));
                (chips(22, palette::body(&sim.body(cargo))), at, UP)
            }
            Event::Downed { at, points } => {
                self.pop_up(at, points.into());
                self.flash(at, LARGE, RED);
                self.particles.emit(particles::BLAST[1].times(14).paced(0.5), at, UP, STILL);
                (chips(12, palette::STEEL), at, UP)
            }
            Event::Hurt { pilot, damage, .. } => {
                self.rigs[pilot].wince = WINCE;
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
            EncounterEvent::Gnawed { at } => {
                self.particles.emit(particles::SPARKS.times(5), at + Vec2::y() * 0.7, UP, STILL)
            }
            EncounterEvent::Seized { at } | EncounterEvent::Stolen { at } => {
                self.flash(at, 2.0 * LARGE, RED)
            }
            EncounterEvent::Used { gadget, at } => match gadget {
                Gadget::ShockHook => {
                    self.jolt = self.jolt.max(0.5);
                    self.flash(at, SHOCK_RADIUS as f32, AMBER);
                }
                Gadget::Airbag => self.flash(at, 2.0 * LARGE, GREEN),
                Gadget::Cannon => self.jolt = self.jolt.max(0.35),
                Gadget::WaterCannon => {}
                _ => self.particles.emit(particles::SPARKS.times(6), at, UP, STILL),
            },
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
        self.bursts.retain_mut(|burst| burst.tick(&mut self.particles));
        self.popups.iter_mut().for_each(|popup| popup.age += TICK as f32);
        self.popups.retain(|popup| popup.age < 1.0);
        for (rig, ship) in self.rigs.iter_mut().zip(sim.ships()) {
            // A spring of 2.5 Hz, damped enough to swing back once.
            rig.sinking -= (250.0 * rig.sunk + 14.0 * rig.sinking) * TICK as f32;
            rig.sunk += rig.sinking * TICK as f32;
            // The headlamp swings toward where the ship is going, and faster the faster that is.
            rig.lamp =
                bearing(heading(rig.lamp) + ship.pose.velocity.cap_magnitude(5.0) * 0.9 * TICK);
            rig.wince -= TICK;
        }
        self.jolt = (self.jolt - 2.5 * TICK).max(0.0);
        let way =
            Vec2::from(self.particles.chances().map(|chance: f32| f64::from(2.0 * chance - 1.0)));
        self.shake = way * SHAKE * self.jolt * self.jolt;
    }

    fn pop_up(&mut self, at: Vec2, points: i64) {
        self.popups.extend((points != 0).then_some(ScorePopup { at, points, age: 0.0 }));
    }

    fn blast(&mut self, at: Vec2) {
        let [smoke, fire, sparks] = particles::BLAST;
        let sprays = [Some(smoke), self.may_flash().then_some(fire), Some(sparks)];
        sprays.into_iter().flatten().for_each(|spray| self.particles.emit(spray, at, UP, STILL));
        self.flash(at, 6.0, EMBER);
        self.jolt = 1.0;
    }

    fn flash(&mut self, at: Vec2, radius: f32, colour: Color32) {
        if radius <= LARGE || self.may_flash() {
            self.bursts.push(Burst { kind: BurstKind::Flash { radius }, at, colour, age: 0.0 });
        }
    }

    /// Whether the last large flash is long enough ago for another.
    fn may_flash(&self) -> bool {
        let is_large =
            |burst: &&Burst| matches!(burst.kind, BurstKind::Flash { radius } if radius > LARGE);
        self.bursts.iter().filter(is_large).all(|burst| burst.age >= LARGE_APART)
    }

    /// Sends up fireworks from the depot or the ship, no more than three a second.
    fn celebrate(&mut self, sim: &Sim) {
        let ship = sim.ship(0).pose.position;
        let at =
            if sim.level().draft().has_goals() { ship } else { nearest_depot(sim, ship).centre() };
        for (index, (colour, aside)) in (0..).zip(FIREWORKS) {
            let climb = geometry::vec2(aside, -7.5 + aside.abs() * 0.7);
            let room = sim.terrain().cast(at, at + climb).map_or(1.0, |hit| 0.7 * hit.fraction);
            let kind = BurstKind::Firework { offset: climb * room };
            self.bursts.push(Burst { kind, at, colour, age: -LARGE_APART * f64::from(index) });
        }
    }
}

fn nearest_depot(sim: &Sim, to: Vec2) -> Aabb {
    let depots =
        sim.pads().iter().filter(|(kind, _)| *kind == PadKind::Depot).map(|&(_, area)| area);
    let distance = |area: &Aabb| (area.nearest(to) - to).norm();
    depots.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Aabb::around(to, 0.5))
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
            effects.bursts.iter().any(|burst| burst.age == 0.0)
        });
        assert_eq!(flashes.count(), 3);
    }
}
