//! What a ship takes by touching it: keys, and supplies that drift toward it.

use crate::digest::digest;
use crate::geometry::Vec2;
use crate::level::{Link, PickupKind};
use crate::physics::TICK;
use crate::sim::{Event, Item, Sim, Stat};
use crate::tuning::{limit, pickup as tuning};

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub position: Vec2,
    pub velocity: Vec2,
    pub item: Item,
    /// A key's.
    pub link: Option<Link>,
}

digest!(struct Pickup { position, velocity, item, link });

impl Pickup {
    pub(super) fn key(position: Vec2, link: Option<Link>) -> Self {
        Self { position, velocity: Vec2::zeros(), item: Item::Key, link }
    }

    pub fn supply(position: Vec2, kind: PickupKind) -> Self {
        let item = match kind {
            PickupKind::FuelCan => Item::FuelCan,
            PickupKind::Wrench => Item::Wrench,
            PickupKind::SpareLife => Item::SpareLife,
        };
        Self { position, velocity: Vec2::zeros(), item, link: None }
    }
}

pub(super) fn collect(sim: &mut Sim) {
    let mut pickups = std::mem::take(&mut sim.machinery.pickups);
    pickups.retain_mut(|pickup| {
        pickup.velocity = Vec2::zeros();
        let lure = if pickup.item == Item::Key {
            tuning::REACH
        } else {
            tuning::LURE * sim.outfit[Stat::Lure]
        };
        let Some((pilot, ship)) = sim.nearest_in_sight(pickup.position, lure) else { return true };
        let (toward, distance) = (ship - pickup.position, (ship - pickup.position).norm());
        if distance <= tuning::REACH {
            take(sim, pilot, pickup);
            return false;
        }
        pickup.velocity = toward * (tuning::DRIFT * (lure - distance) / distance);
        pickup.position += pickup.velocity * TICK;
        true
    });
    sim.machinery.pickups = pickups;
}

fn take(sim: &mut Sim, pilot: usize, &Pickup { position: at, item, link, .. }: &Pickup) {
    let ship = &mut sim.ships[pilot];
    match item {
        Item::FuelCan => ship.fuel = (ship.fuel + tuning::FUEL).min(1.0),
        Item::Wrench => ship.hull.mend(tuning::REPAIR),
        Item::SpareLife => sim.lives = limit::LIVES.min(sim.lives + 1),
        Item::Ore | Item::Nugget | Item::DefenceWrench => {}
        Item::Key => link.into_iter().for_each(|link| sim.machinery.signals.0[link.0].key = true),
    }
    sim.events.push(Event::Took { pilot, item, at });
}
