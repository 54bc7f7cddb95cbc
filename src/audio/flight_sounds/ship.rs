//! A ship's engine, tank, winch and cable.

use super::{Listener, share};
use crate::audio::Sound;
use crate::level::tuning::ship::THRUST;
use crate::sim::{LOW_FUEL, ShipView};

/// The tensions at which a cable starts to hum and hums highest.
const HUM_TENSIONS: [f64; 2] = [0.03 * THRUST, THRUST];
/// The tensions at which a cable starts to creak and creaks loudest.
const STRAINS: [f64; 2] = [0.3 * THRUST, THRUST];
/// Ticks for which a cable must have hung slack to twang when it is taut again.
const SLACK_TICKS: u32 = 10;
/// How many times the low-fuel warning sounds as the tank empties.
const WARNINGS: f64 = 4.0;

/// A ship's state after a tick.
#[derive(Clone, Copy)]
pub struct Gauges {
    fuel: f64,
    hull: f64,
    /// The cable's length, and the ticks for which it has been slack.
    cable: Option<(f64, u32)>,
}

impl Listener<'_> {
    pub(super) fn ship(&mut self, ship: ShipView, before: Option<Gauges>) -> Gauges {
        let at = ship.pose.position;
        self.hold(Sound::Engine, at, ship.throttle.sqrt(), 0.8 + 0.2 * ship.throttle);
        let cable = self.cable(ship, before.and_then(|before| before.cable));
        let now = Gauges { fuel: ship.fuel, hull: ship.hull, cable };
        let Some(before) = before.filter(|before| before.hull > 0.0) else { return now };

        let filling =
            [(Sound::Refuel, before.fuel, now.fuel), (Sound::Repair, before.hull, now.hull)];
        for (sound, was, is) in filling {
            if is > was && ship.pad.is_some() {
                // The pitch rises, like a bottle filling.
                self.hold(sound, at, 1.0, 0.8 + 0.6 * is);
                self.play(Sound::Full, at, f64::from(is == 1.0), 1.0);
            }
        }
        let warnings_left = |fuel: f64| (fuel / LOW_FUEL * WARNINGS).floor().min(WARNINGS);
        if warnings_left(now.fuel) < warnings_left(before.fuel) {
            self.play(Sound::LowFuel, at, 1.0, 1.25 - 0.25 * now.fuel / LOW_FUEL);
        }
        now
    }

    fn cable(&mut self, ship: ShipView, before: Option<(f64, u32)>) -> Option<(f64, u32)> {
        let (at, cable) = (ship.pose.position, ship.cable?);
        let (length, slack) = before.unwrap_or((cable.length(), 0));
        let strain = share(cable.tension(), STRAINS);
        if cable.length() != length {
            let pitch = if cable.length() < length { 1.05 - 0.25 * strain } else { 1.25 };
            self.hold(Sound::Winch, at, 1.0, pitch);
        }
        // A string's pitch goes with the root of its tension.
        let tautness = share(cable.tension(), HUM_TENSIONS).sqrt();
        self.hold(Sound::CableHum, at, tautness, 0.75 + 0.75 * tautness);
        self.hold(Sound::CableStrain, at, strain, 0.85 + 0.4 * strain);
        if cable.tension() > 0.0 && slack >= SLACK_TICKS {
            // A shorter cable has a higher pitch.
            let (jerk, pitch) =
                (share(cable.tension(), [0.0, THRUST]), 2.0 / length.max(2.0).sqrt());
            self.play(Sound::CableTaut, at, 0.4 + 0.6 * jerk, pitch);
        }
        Some((cable.length(), if cable.tension() > 0.0 { 0 } else { slack + 1 }))
    }
}
