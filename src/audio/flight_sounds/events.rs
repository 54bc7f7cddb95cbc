//! The sound of each event.

use super::Listener;
use crate::audio::{Cue, Sound};
use crate::expedition::{EncounterEvent, Loot};
use crate::geometry::Vec2;
use crate::level::tuning::blast::CRATE_RADIUS;
use crate::physics::Liquid;
use crate::sim::{Event, Gadget, Item};

/// The pitch for switching off or closing: a fourth below that for switching on or opening.
const LOWER: f64 = 0.75;
const RING_PITCHES: [f64; 5] = [0.75, 0.84375, 1.0, 1.125, 1.25];

impl Listener<'_> {
    pub(super) fn event(&mut self, event: Event) {
        let ship = |pilot: usize| self.sim.ship(pilot).pose.position;
        let (sound, at) = match event {
            Event::Shot { pilot } => (Sound::HookShot, ship(pilot)),
            Event::Hooked { cargo: Some(_), at, .. } => (Sound::HookCrate, at),
            Event::Hooked { cargo: None, at, .. } => (Sound::HookRock, at),
            Event::Missed { pilot } => (Sound::HookMiss, ship(pilot)),
            Event::Released { pilot } => (Sound::HookRelease, ship(pilot)),
            Event::Landed { pilot } => (Sound::Landing, ship(pilot)),
            Event::Knocked { blow, damage, .. } => return self.dent(blow.at, damage),
            Event::Hurt { pilot, damage, .. } => return self.dent(ship(pilot), damage),
            Event::Righted { pilot } => (Sound::Righting, ship(pilot)),
            Event::RanDry { pilot } => (Sound::Dry, ship(pilot)),
            Event::Wrecked { at, .. } => (Sound::Wreck, at),
            Event::Revived { pilot } => (Sound::Revival, ship(pilot)),
            Event::Delivered { at, .. } => (Sound::Delivery, at),
            Event::Fired { pilot } => (Sound::Gun, ship(pilot)),
            Event::Rolled { pilot } => (Sound::Roll, ship(pilot)),
            Event::Drained { pilot } => (Sound::Drain, ship(pilot)),
            Event::Cut { pilot } => (Sound::CableCut, ship(pilot)),
            Event::Took { item: Item::Key, at, .. } => (Sound::Key, at),
            Event::Took { item: Item::FuelCan | Item::Wrench, at, .. } => (Sound::Pickup, at),
            Event::Took { item: Item::SpareLife, at, .. } => (Sound::SpareLife, at),
            Event::Cracked { at, .. } => (Sound::CrateCrack, at),
            Event::Lit { cargo } => (Sound::Ignition, self.sim.body(cargo).pose.position),
            Event::Broke { at, .. } => (Sound::CrateBreak, at),
            Event::Returned { at, .. } => (Sound::Revival, at),
            Event::Discharged { at } => (Sound::Blaster, at),
            Event::Struck { at, .. } => (Sound::BulletHit, at),
            Event::Exploded { at, radius } => {
                let size = (radius / CRATE_RADIUS).clamp(0.3, 1.0);
                return self.play(Sound::Blast, at, size, 1.5 - 0.5 * size);
            }
            Event::Crumbled { at } => (Sound::Crumble, at),
            Event::Switched { at, on } => {
                return self.play(Sound::Plate, at, 1.0, if on { 1.0 } else { LOWER });
            }
            Event::Slid { at, closing } => {
                return self.play(Sound::GateSlide, at, 1.0, if closing { LOWER } else { 1.0 });
            }
            Event::Jammed { at } => (Sound::Jam, at),
            Event::Spotted { at, .. } => (Sound::Alarm, at),
            Event::Downed { at, .. } => (Sound::DroneDown, at),
            Event::Aimed { pilot } => (Sound::HookAim, ship(pilot)),
            Event::Parted { at } => (Sound::Snap, at),
            Event::Melted { at } => return self.play(Sound::KnockIce, at, 0.5, 1.4),
            Event::Rang { at, .. } => (Sound::Bell, at),
            Event::Armed { cargo } => {
                return self.play(Sound::Alarm, self.sim.body(cargo).pose.position, 1.0, LOWER);
            }
            Event::Boarded { pilot, .. } => (Sound::Board, ship(pilot)),
            Event::Complained { pilot, .. } => (Sound::Grumble, ship(pilot)),
            Event::Splashed { at, speed, liquid } => {
                let size = super::share(speed, [0.0, 9.0]);
                return self.play(
                    Sound::Splash,
                    at,
                    size.sqrt(),
                    if liquid == Liquid::Lava { 0.5 } else { 1.25 - 0.4 * size },
                );
            }
            Event::Quenched { at } => return self.play(Sound::Steam, at, 0.5, 1.0),
            Event::Doused { cargo } => (Sound::Steam, self.sim.body(cargo).pose.position),
            Event::Hardened { at } => return self.play(Sound::Crumble, at, 0.6, 0.6),
            Event::Overheating { pilot } => (Sound::Alarm, ship(pilot)),
            Event::Filled { at, .. } => (Sound::Delivery, at),
            Event::Took { item: Item::Relic, at, .. } => (Sound::Relic, at),
            // Each ring is a step higher, and then they begin again.
            Event::Passed { ring, at, .. } => {
                return self.play(Sound::Ring, at, 1.0, RING_PITCHES[ring % RING_PITCHES.len()]);
            }
            Event::Reached { .. } => return Cue::from(Sound::Full).join(self.once),
            Event::EscapeBegan => return Cue::from(Sound::Escape).join(self.once),
            Event::Radioed { .. } => return Cue::from(Sound::Radio).join(self.once),
            Event::GravityChanged => {
                return Cue { pitch: 0.5, ..Sound::Revival.into() }.join(self.once);
            }
            // `Lost` follows.
            Event::Failed { .. } => return,
            Event::Won => return Cue::from(Sound::Won).join(self.once),
            Event::Lost => return Cue::from(Sound::Lost).join(self.once),
        };
        self.play(sound, at, 1.0, 1.0);
    }

    pub(super) fn encounter_event(&mut self, event: EncounterEvent) {
        match event {
            EncounterEvent::Took { loot: Loot::Ore, at } => self.play(Sound::Pickup, at, 0.7, 1.5),
            EncounterEvent::Took { loot: Loot::Nugget | Loot::Hoard, at } => {
                self.play(Sound::Key, at, 1.0, 1.5)
            }
            EncounterEvent::Took { loot: Loot::DefenceWrench, at } => {
                self.play(Sound::Full, at, 1.0, 1.0)
            }
            EncounterEvent::Spawned { at, .. } => self.play(Sound::Revival, at, 0.6, LOWER),
            EncounterEvent::Battered { at, .. } => self.play(Sound::KnockMetal, at, 1.0, LOWER),
            EncounterEvent::Used { gadget, at } => {
                let (sound, pitch) = match gadget {
                    Gadget::Anchor => (Sound::HookRock, LOWER),
                    Gadget::Balloon => (Sound::Snap, 1.6),
                    Gadget::Sling => (Sound::Roll, 1.4),
                    Gadget::ShockHook => (Sound::Bell, 0.5),
                    Gadget::WaterCannon => (Sound::Steam, 0.7),
                    Gadget::Cannon => (Sound::Blast, 1.8),
                    Gadget::Mirror => (Sound::KnockIce, 1.8),
                    Gadget::Airbag => (Sound::KnockRubber, 0.6),
                    _ => (Sound::KnockRubble, 1.3),
                };
                self.play(sound, at, 0.8, pitch)
            }
            // The rest are heard at any distance.
            EncounterEvent::Gnawed { .. } => {
                Cue { gain: 0.5, pitch: 1.5, ..Sound::CrateCrack.into() }.join(self.once)
            }
            EncounterEvent::Seized { .. } => {
                Cue { pitch: 1.3, ..Sound::Alarm.into() }.join(self.once)
            }
            EncounterEvent::StageBegan { .. } => {
                Cue { pitch: 0.5, ..Sound::Alarm.into() }.join(self.once)
            }
            EncounterEvent::Breached { .. } | EncounterEvent::Stolen { .. } => {
                Cue { pitch: 0.6, ..Sound::Dent.into() }.join(self.once)
            }
            EncounterEvent::Escorted { .. } => Cue::from(Sound::SpareLife).join(self.once),
        }
    }

    /// Even slight damage is loud, since the pilot most needs to notice it.
    fn dent(&mut self, at: Vec2, damage: f64) {
        self.play(Sound::Dent, at, damage.sqrt().sqrt(), 1.1 - 0.3 * damage);
    }
}
