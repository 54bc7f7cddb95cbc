//! What a flight sounds like: turns each tick's events and state into cues.

mod cave;
mod contacts;
mod events;
mod liquids;
mod machines;
mod ship;

use cave::Cave;
use ship::Gauges;

use super::{Cue, Cues, Place, Sound};
use crate::expedition::EncounterEvent;
use crate::geometry::Vec2;
use crate::sim::{ShipView, Sim};

/// The distances from the nearest ship at which a sound is at full volume and silent, in tiles.
const NEAR: f64 = 8.0;
const FAR: f64 = 36.0;
/// The distance from the view's centre at which panning peaks, in tiles, and that peak pan.
const PAN_DISTANCE: f64 = 20.0;
const MAX_PAN: f64 = 0.7;

#[derive(Default)]
pub struct FlightSounds {
    /// One-shot cues since the last frame.
    once: Vec<Cue>,
    /// The last tick's held cues, kept because a frame may have no tick.
    held: Vec<Cue>,
    before: Vec<Gauges>,
    /// Measured when it is first wanted.
    cave: Option<Cave>,
}

/// Sets the gain and pan of one tick's sounds from their positions.
struct Listener<'a> {
    sim: &'a Sim,
    /// The middle of the view.
    centre: Vec2,
    once: &'a mut Vec<Cue>,
    held: &'a mut Vec<Cue>,
}

impl FlightSounds {
    pub fn tick(&mut self, sim: &Sim, extras: &[EncounterEvent], centre: Option<Vec2>) {
        self.held.clear();
        self.cave.iter_mut().for_each(|cave| cave.tick(sim));
        let centre = centre.unwrap_or_else(|| sim.ship(0).pose.position);
        let mut listener = Listener { sim, centre, once: &mut self.once, held: &mut self.held };
        sim.events().iter().for_each(|&event| listener.event(event));
        extras.iter().for_each(|&event| listener.encounter_event(event));
        listener.impacts();
        listener.scrapes();
        listener.machines();
        listener.contraptions();
        listener.fuses();
        listener.liquids();
        let hear = |ship: ShipView| listener.ship(ship, self.before.get(ship.pilot).copied());
        self.before = sim.ships().map(hear).collect();
    }

    /// Call on each frame while the flight is running.
    pub fn add_to(&mut self, cues: &mut Cues, sim: &Sim) {
        let size = self.cave.get_or_insert_with(|| Cave::around(sim)).size;
        let immersion = sim.ships().map(|ship| ship.immersion).fold(1.0, f64::min);
        cues.place = Some(Place {
            theme: sim.level().draft().theme_at(sim.ship(0).pose.position),
            size,
            immersion,
        });
        cues.once.append(&mut self.once);
        cues.held.clone_from(&self.held);
    }
}

impl Listener<'_> {
    fn cue(&self, sound: Sound, at: Vec2, gain: f64, pitch: f64) -> Cue {
        let nearness = share(self.distance(at), [FAR, NEAR]);
        let pan = ((at.x - self.centre.x) / PAN_DISTANCE).clamp(-1.0, 1.0) * MAX_PAN;
        Cue {
            sound,
            gain: (gain * nearness * nearness) as f32,
            pan: pan as f32,
            pitch: pitch as f32,
        }
    }

    fn play(&mut self, sound: Sound, at: Vec2, gain: f64, pitch: f64) {
        self.cue(sound, at, gain, pitch).join(self.once);
    }

    fn hold(&mut self, sound: Sound, at: Vec2, gain: f64, pitch: f64) {
        self.cue(sound, at, gain, pitch).join(self.held);
    }

    /// The distance to the nearest ship, capped at `FAR`.
    fn distance(&self, at: Vec2) -> f64 {
        self.sim.ships().map(|ship| (ship.pose.position - at).norm()).fold(FAR, f64::min)
    }
}

/// Inverse lerp, clamped to between 0 and 1.
fn share(value: f64, [from, to]: [f64; 2]) -> f64 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
