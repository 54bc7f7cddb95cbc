//! A hash of a sim's state, by which replays are verified.

use super::{BodyStatus, Sim};
use crate::determinism::digest::Hasher;
use crate::determinism::hash;

impl Sim {
    /// A hash of the exact state, for comparing flights. From format 2 on it covers everything that
    /// can affect a later tick. In format 1 it covers only visible state, so a hidden difference
    /// shows only once it has moved something.
    pub fn checksum(&self) -> u64 {
        if self.level.draft().format.rules().full_checksum {
            Hasher::of(self)
        } else {
            self.partial_checksum()
        }
    }

    /// Format 1's checksum. Replays store its values, so it must never change.
    fn partial_checksum(&self) -> u64 {
        let counts = [self.tick, self.lives, self.outcome as u32, self.tally.score()];
        let ships = self.ships.iter().zip(self.ships()).flat_map(|(ship, view)| {
            let (length, span) = view.cable.map_or((0.0, 0.0), |it| (it.length(), it.span()));
            let (hull, gear) = (ship.hull, ship.gear);
            let timers = [hull.shield, gear.toppled, gear.righting].map(f64::from);
            [ship.fuel, hull.strength, length, span, gear.home.x, gear.home.y]
                .into_iter()
                .chain(timers)
        });
        let hooks = (0..self.ships.len())
            .filter_map(|pilot| self.hook_offset(pilot))
            .map(|hook| hook.norm());
        let crates = self.bodies.iter().map(|cargo| f64::from(cargo.settled));
        let bodies = self.world.bodies().flat_map(|(_, body)| body.state());
        let numbers =
            counts.map(f64::from).into_iter().chain(ships).chain(hooks).chain(crates).chain(bodies);
        hash::fnv(hash::bytes_of(numbers.chain(self.combat_state()).chain(self.machinery.state())))
    }

    /// Cooldowns, crate damage, crumbling rock and bullets. Zeros are omitted, except for bullets.
    fn combat_state(&self) -> impl Iterator<Item = f64> {
        let cooldowns =
            self.ships.iter().flat_map(|it| [it.gun.map_or(0, |it| it.wait), it.roll.wait]);
        let damage = self.bodies.iter().map(|cargo| match cargo.status {
            BodyStatus::Lit(ticks) | BodyStatus::Returning(ticks) => f64::from(ticks + 1),
            _ => 1.0 - cargo.condition,
        });
        let bullets = self.bullets.iter().flat_map(|it| [it.position.x, it.position.y]);
        let numbers = cooldowns.map(f64::from).chain(damage).chain([self.crumbling as f64]);
        numbers.filter(|&number| number != 0.0).chain(bullets)
    }
}
