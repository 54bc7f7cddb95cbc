//! The hum of machines at work, and the hiss of fuses.

use super::{Listener, share};
use crate::audio::Sound;
use crate::geometry::Vec2;
use crate::level::tuning::cargo::FUSE_TICKS;
use crate::sim::CrateStatus;
use crate::sim::objects::drone::{Behaviour, HunterState};

/// The distances at which a hum is silent and at full volume, in tiles. Hums carry less far than
/// other sounds, or a level full of machines would never be quiet.
const HUM_RANGE: [f64; 2] = [16.0, 2.0];
/// The pitch of a hunter that has seen a pilot.
const ALERT_PITCH: f64 = 1.5;

impl Listener<'_> {
    pub(super) fn machines(&mut self) {
        let (sim, machinery) = (self.sim, self.sim.machinery());
        for barrier in &machinery.barriers {
            let Some(leaf) = barrier.leaves().find(|leaf| leaf.out != leaf.was_out) else {
                continue;
            };
            let at = barrier.area.centre();
            self.hum(Sound::GateMotor, at, if barrier.is_rod() { 0.8 } else { 1.0 });
            if leaf.out == leaf.length {
                self.play(Sound::GateShut, at, 1.0, 1.0);
            }
        }
        for field in machinery.fields.iter().filter(|it| it.is_on(&machinery.signals, sim.tick())) {
            // The hum comes from the field's nearest edge, so that it is heard before it is felt.
            for ship in sim.ships() {
                self.hum(Sound::hum(field.table), field.area.nearest(ship.pose.position), 1.0);
            }
        }
        for drone in &machinery.drones {
            let is_alert = matches!(drone.behaviour, Behaviour::Hunter(hunter) if hunter.state != HunterState::Idle);
            self.hum(Sound::Drone, drone.position, if is_alert { ALERT_PITCH } else { 1.0 });
        }
    }

    /// A fuse's hiss gets higher and faster as it burns down.
    pub(super) fn fuses(&mut self) {
        for cargo in self.sim.crates() {
            if let CrateStatus::Lit(left) = cargo.status {
                let pitch = 1.5 - 0.7 * f64::from(left) / f64::from(FUSE_TICKS);
                self.hold(Sound::Fuse, cargo.pose.position, 1.0, pitch);
            }
        }
    }

    fn hum(&mut self, sound: Sound, at: Vec2, pitch: f64) {
        let nearness = share(self.distance(at), HUM_RANGE);
        if nearness > 0.0 {
            self.hold(sound, at, nearness * nearness, pitch);
        }
    }
}
