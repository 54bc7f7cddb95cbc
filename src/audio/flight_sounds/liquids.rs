//! Running water, lava, pumps, and an engine that is under water or too hot.

use super::{Listener, share};
use crate::audio::Sound;
use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::lava::WARNING;
use crate::physics::Liquid;

/// Tiles from a ship within which liquid is heard.
const EARSHOT: f64 = 16.0;
/// One particle in this many is listened to.
const STRIDE: usize = 7;
/// The sums of speed squared at which water is loudest, and the same for lava, which seethes at rest.
const LOUDEST: [f64; 2] = [500.0, 40.0];

impl Listener<'_> {
    pub(super) fn liquids(&mut self) {
        let sim = self.sim;
        for ship in sim.ships().filter(|ship| ship.is_present && !sim.liquids().is_empty()) {
            let (at, mut sums) = (ship.pose.position, [(Vec2::zeros(), 0.0); 2]);
            for it in sim.liquids().within(Aabb::around(at, EARSHOT)).step_by(STRIDE) {
                let noise = it.velocity.norm_squared() + f64::from(it.kind == Liquid::Lava);
                let (noise, sum) = (
                    noise * share((it.position - at).norm(), [EARSHOT, 0.0]),
                    &mut sums[it.kind as usize],
                );
                *sum = (sum.0 + it.position * noise, sum.1 + noise);
            }
            for (((place, noise), loudest), sound) in
                sums.into_iter().zip(LOUDEST).zip([Sound::Flow, Sound::Lava])
            {
                let gain = share(noise, [1.0, loudest]).sqrt();
                self.hold(sound, place / noise.max(1.0), gain, 1.15 - 0.3 * gain);
            }
            self.hold(
                Sound::Bubbles,
                at,
                ship.immersion * (0.3 + 0.7 * ship.throttle),
                0.8 + 0.4 * ship.throttle,
            );
            self.hold(Sound::Overheat, at, f64::from(ship.heat >= WARNING), 0.7 + 0.5 * ship.heat);
            sim.cable_in_lava(ship.pilot)
                .into_iter()
                .for_each(|at| self.hold(Sound::Sizzle, at, 1.0, 1.2));
        }
        for work in sim.machinery().waterworks.iter().filter(|it| it.is_flowing()) {
            if let Some(intake) = work.intake {
                self.hum(
                    if work.outlet.is_some() { Sound::GateMotor } else { Sound::Bubbles },
                    intake.centre(),
                    0.6,
                );
            }
        }
    }
}
