//! The shop between two caverns.

use super::content::{Upgrade, grown};
use super::run::{DEAR_DIFFICULTY, Run, WHOLE};
use crate::level::limits;

/// The defence that one purchase restores.
pub const DEFENCE_REPAIR: u32 = 25;
/// What multiplies prices after a quiet way, and from [`DEAR_DIFFICULTY`] up.
const DISCOUNT: f64 = 0.5;
const SURCHARGE: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShopItem {
    Upgrade(&'static Upgrade),
    Service(Service),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Hull,
    Defence,
    Ship,
    Restock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Sold,
    Needless,
    TooDear,
    /// The ship has no slot left.
    Full,
}

impl Run {
    /// The upgrades on offer, including sold ones.
    pub fn stock(&self) -> impl Iterator<Item = &'static Upgrade> {
        self.stock.iter().filter_map(|id| self.items().named(id)).take(self.items().stock)
    }

    pub fn price(&self, item: ShopItem) -> u32 {
        let services = &self.items().services;
        let base = match item {
            ShopItem::Upgrade(item) => {
                grown(item.price, self.items().dearer_by_copy, self.copies(item))
            }
            ShopItem::Service(Service::Hull) => services.hull,
            ShopItem::Service(Service::Defence) => services.defence,
            ShopItem::Service(Service::Ship) => {
                grown(services.ship, self.items().dearer_by_ship, self.lives.saturating_sub(2))
            }
            ShopItem::Service(Service::Restock) => grown(services.restock, 1.0, self.restocks),
        };
        // The first shop comes before the second cavern.
        let price = grown(base, self.items().dearer_by_depth, self.depth.saturating_sub(2));
        let discount = if self.sale { DISCOUNT } else { 1.0 };
        (f64::from(price)
            * discount
            * if self.difficulty >= DEAR_DIFFICULTY { SURCHARGE } else { 1.0 })
        .ceil() as u32
    }

    /// The ore that a fitted upgrade fetches: never more than it can be bought for.
    pub fn trade_in_price(item: &Upgrade) -> u32 {
        item.price / 2
    }

    pub fn trade_in(&mut self, item: &Upgrade) {
        if let Some(index) = self.items.iter().position(|id| *id == item.id) {
            self.items.remove(index);
            self.ore = self.ore.saturating_add(Self::trade_in_price(item));
        }
    }

    /// Why `item` cannot be bought now, if it cannot.
    pub fn refusal(&self, item: ShopItem) -> Option<Refusal> {
        let is_needless = match item {
            ShopItem::Upgrade(item) if self.sold.contains(&item.id) => return Some(Refusal::Sold),
            ShopItem::Upgrade(_) if self.is_full() => return Some(Refusal::Full),
            ShopItem::Upgrade(item) => self.copies(item) == item.most,
            ShopItem::Service(Service::Hull) => self.hulls.iter().all(|&hull| hull == WHOLE),
            ShopItem::Service(Service::Defence) => self.defence == WHOLE,
            ShopItem::Service(Service::Ship) => self.lives == limits::LIVES,
            ShopItem::Service(Service::Restock) => self.available_upgrades().is_empty(),
        };
        let too_dear = (self.price(item) > self.ore).then_some(Refusal::TooDear);
        is_needless.then_some(Refusal::Needless).or(too_dear)
    }

    pub fn buy(&mut self, item: ShopItem) -> Result<(), Refusal> {
        self.refusal(item).map_or(Ok(()), Err)?;
        self.ore -= self.price(item);
        match item {
            ShopItem::Upgrade(item) => {
                self.items.push(item.id.clone());
                self.sold.push(item.id.clone());
            }
            ShopItem::Service(Service::Hull) => self.hulls.fill(WHOLE),
            ShopItem::Service(Service::Defence) => self.restore_defence(DEFENCE_REPAIR),
            ShopItem::Service(Service::Ship) => self.lives += 1,
            ShopItem::Service(Service::Restock) => {
                self.restocks = self.restocks.saturating_add(1);
                self.fill_stock();
            }
        }
        Ok(())
    }

    /// Each part of the ship is offered once before any is offered twice.
    pub(super) fn fill_stock(&mut self) {
        let random = &mut self.seed.random(self.depth, &format!("shop {}", self.restocks));
        let (mut pool, mut drawn) = (self.available_upgrades(), Vec::<&Upgrade>::new());
        while let Some(item) = random.draw(&mut pool) {
            drawn.push(item);
        }
        let repeats =
            |index: usize| drawn[..index].iter().filter(|it| it.part == drawn[index].part).count();
        let mut order: Vec<_> = (0..drawn.len()).collect();
        order.sort_by_key(|&index| repeats(index));
        self.stock =
            order.iter().take(self.items().stock).map(|&index| drawn[index].id.clone()).collect();
        self.sold.clear();
    }

    fn available_upgrades(&self) -> Vec<&'static Upgrade> {
        self.items().all.iter().filter(|item| self.copies(item) < item.most).collect()
    }
}
