//! The hum of machines at work, and the hiss of fuses.

use super::{Listener, share};
use crate::audio::Sound;
use crate::geometry::Vec2;
use crate::level::assembly::{Control, Mount};
use crate::level::tuning::cargo::FUSE_TICKS;
use crate::level::tuning::flame::SCORCH;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::objects::drone::Behaviour;
use crate::sim::objects::hunter::HunterState;
use crate::sim::{BodyStatus, JointView};
use crate::terrain::centre_of;

/// The distances at which a hum is silent and at full volume, in tiles. Hums carry less far than
/// other sounds, or a level full of machines would never be quiet.
const HUM_RANGE: [f64; 2] = [16.0, 2.0];
/// The speeds of a joint, in tiles or radians a second, at which it is silent and at full volume.
const CREAK_SPEEDS: [f64; 2] = [0.15, 2.0];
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
        for drone in machinery.drones.iter().filter(|it| {
            !matches!(it.behaviour, Behaviour::Target { .. }) && machinery.signals.powers(it.wiring)
        }) {
            let is_alert = matches!(drone.behaviour, Behaviour::Hunter(hunter) if hunter.state != HunterState::Idle);
            self.hum(Sound::Drone, drone.position, if is_alert { ALERT_PITCH } else { 1.0 });
        }
    }

    /// Motors hum, and what swings on the rock creaks.
    pub(super) fn contraptions(&mut self) {
        let sim = self.sim;
        for (platform, journey) in sim.assembly().platforms.iter().zip(sim.journeys()) {
            if journey.speed > 0.0 {
                self.hum(
                    Sound::GateMotor,
                    sim.body(sim.body_index(platform.part)).pose.position,
                    0.6 + 0.3 * journey.speed / platform.speed,
                );
            }
        }
        for JointView { fastening, speed } in sim.joints().filter(|it| it.speed > CREAK_SPEEDS[0]) {
            let (at, pace) = (fastening.ends[0], share(speed, CREAK_SPEEDS));
            match fastening.control {
                Control::Motor { .. } | Control::Servo { .. } => {
                    self.hum(Sound::GateMotor, at, 0.7 + 0.4 * pace)
                }
                _ if fastening.mount != Mount::Hidden && self.distance(at) < HUM_RANGE[0] => {
                    self.hold(Sound::Creak, at, pace.sqrt(), 0.8 + 0.5 * pace)
                }
                _ => {}
            }
        }
    }

    /// A fuse's hiss gets higher and faster as it burns down, and so does the ticking of a core.
    pub(super) fn fuses(&mut self) {
        for cargo in self.sim.bodies() {
            if let BodyStatus::Lit(left) = cargo.status {
                let pitch = 1.5 - 0.7 * f64::from(left) / f64::from(FUSE_TICKS);
                self.hold(Sound::Fuse, cargo.pose.position, 1.0, pitch);
            }
            if let BodyStatus::Counting(left) = cargo.status {
                let (period, pitch) = if left > 5 * TICKS_PER_SECOND {
                    (TICKS_PER_SECOND, 1.0)
                } else {
                    (TICKS_PER_SECOND / 4, ALERT_PITCH)
                };
                if left.is_multiple_of(period) {
                    self.play(Sound::Tick, cargo.pose.position, 1.0, pitch);
                }
            }
            if (cargo.is_delicate() || cargo.condition < 1.0) && cargo.is_present {
                self.hold(Sound::Sizzle, cargo.pose.position, cargo.heat / SCORCH, 1.0);
            }
        }
        self.sim.thawing().for_each(|cell| self.hold(Sound::Sizzle, centre_of(cell), 0.6, 0.8));
    }

    pub(super) fn hum(&mut self, sound: Sound, at: Vec2, pitch: f64) {
        let nearness = share(self.distance(at), HUM_RANGE);
        if nearness > 0.0 {
            self.hold(sound, at, nearness * nearness, pitch);
        }
    }
}
