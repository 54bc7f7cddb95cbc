//! Items that a ship collects by touch: keys, and supplies that drift toward it.

use crate::determinism::digest::digest;
use crate::geometry::Vec2;
use crate::level::tuning::pickup as tuning;
use crate::level::{Link, PickupKind, limits};
use crate::physics::TICK;
use crate::sim::{Event, HostEvent, Item, Outcome, Sim, Stat};

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub position: Vec2,
    pub velocity: Vec2,
    pub goods: Goods,
    /// The link that a key activates.
    pub link: Option<Link>,
}

/// What a pickup is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    Item(Item),
    /// An item dropped by the host, which decides what the number means.
    Token(u32),
}

digest!(struct Pickup { position, velocity, goods, link });
digest!(enum Goods { 0: Item(item), 1: Token(token) });

impl Pickup {
    pub(super) fn key(position: Vec2, link: Option<Link>) -> Self {
        Self { position, velocity: Vec2::zeros(), goods: Goods::Item(Item::Key), link }
    }

    pub fn supply(position: Vec2, kind: PickupKind) -> Self {
        let item = match kind {
            PickupKind::FuelCan => Item::FuelCan,
            PickupKind::Wrench => Item::Wrench,
            PickupKind::SpareLife => Item::SpareLife,
            PickupKind::Relic => Item::Relic,
        };
        Self { position, velocity: Vec2::zeros(), goods: Goods::Item(item), link: None }
    }
}

pub(super) fn collect(sim: &mut Sim) {
    let mut pickups = std::mem::take(&mut sim.machinery.pickups);
    pickups.retain_mut(|pickup| {
        pickup.velocity = Vec2::zeros();
        let is_sunk = || {
            matches!(pickup.goods, Goods::Token(_))
                && sim.liquids.sample(pickup.position).kind().is_some()
        };
        let range = if matches!(pickup.goods, Goods::Item(Item::Key | Item::Relic)) || is_sunk() {
            tuning::REACH
        } else {
            tuning::LURE * sim.upgrades[Stat::Lure]
        };
        let Some((pilot, ship)) = sim.nearest_in_sight(pickup.position, range) else { return true };
        let (toward, distance) = (ship - pickup.position, (ship - pickup.position).norm());
        if distance <= tuning::REACH {
            take(sim, pilot, pickup);
            return false;
        }
        pickup.velocity = toward * (tuning::DRIFT * (range - distance) / distance);
        pickup.position += pickup.velocity * TICK;
        true
    });
    sim.machinery.pickups = pickups;
}

fn take(sim: &mut Sim, pilot: usize, &Pickup { position: at, goods, link, .. }: &Pickup) {
    let item = match goods {
        Goods::Item(item) => item,
        Goods::Token(token) => return sim.host_events.push(HostEvent::Took { token, at }),
    };
    let ship = &mut sim.ships[pilot];
    match item {
        Item::FuelCan => ship.fuel = (ship.fuel + tuning::FUEL).min(1.0),
        Item::Wrench => ship.hull.mend(tuning::REPAIR),
        Item::SpareLife => sim.lives = limits::LIVES.min(sim.lives + 1),
        Item::Relic => sim.tally.has_relic |= sim.outcome == Outcome::Flying,
        Item::Key => link.into_iter().for_each(|link| sim.machinery.signals.0[link.0].key = true),
    }
    sim.events.push(Event::Took { pilot, item, at });
}
