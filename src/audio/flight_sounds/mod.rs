//! What a flight sounds like: turns each tick's events and state into cues.

mod contacts;
mod events;
mod machines;
mod ship;

use ship::Gauges;

use super::{Cue, Cues, Sound};
use crate::expedition::EncounterEvent;
use crate::geometry::Vec2;
use crate::sim::{ShipView, Sim};

/// Tiles from the nearest ship within which a sound is whole, and beyond which it is not heard.
const NEAR: f64 = 8.0;
const FAR: f64 = 36.0;
/// Tiles from the middle of the view at which a sound is furthest to one side, and how far that is.
const SIDE: f64 = 20.0;
const WIDEST: f64 = 0.7;

#[derive(Default)]
pub struct FlightSounds {
    /// What has sounded since the last frame.
    once: Vec<Cue>,
    /// What the last tick holds. A frame may have no tick.
    held: Vec<Cue>,
    before: Vec<Gauges>,
}

/// Places the sounds of one tick.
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
        let centre = centre.unwrap_or_else(|| sim.ship(0).pose.position);
        let mut listener = Listener { sim, centre, once: &mut self.once, held: &mut self.held };
        sim.events().iter().for_each(|&event| listener.event(event));
        extras.iter().for_each(|&event| listener.encounter_event(event));
        listener.impacts();
        listener.scrapes();
        listener.machines();
        listener.fuses();
        let hear = |ship: ShipView| listener.ship(ship, self.before.get(ship.pilot).copied());
        self.before = sim.ships().map(hear).collect();
    }

    /// For each frame in which the flight goes on.
    pub fn add_to(&mut self, cues: &mut Cues) {
        cues.once.append(&mut self.once);
        cues.held.clone_from(&self.held);
    }
}

impl Listener<'_> {
    fn cue(&self, sound: Sound, at: Vec2, gain: f64, pitch: f64) -> Cue {
        let nearness = share(self.distance(at), [FAR, NEAR]);
        let pan = ((at.x - self.centre.x) / SIDE).clamp(-1.0, 1.0) * WIDEST;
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

    /// From the nearest ship.
    fn distance(&self, at: Vec2) -> f64 {
        self.sim.ships().map(|ship| (ship.pose.position - at).norm()).fold(FAR, f64::min)
    }
}

/// How far `value` is from the first to the second, from 0 to 1.
fn share(value: f64, [from, to]: [f64; 2]) -> f64 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
