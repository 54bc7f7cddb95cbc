//! The shop between two caverns.

use super::content::{ITEMS, Upgrade, grown};
use super::run::{Run, WHOLE};
use crate::level::limits;

/// The defence that one purchase restores.
pub const DEFENCE_REPAIR: u32 = 25;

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
}

impl Run {
    /// The upgrades on offer, including sold ones.
    pub fn stock(&self) -> impl Iterator<Item = &'static Upgrade> {
        self.stock.iter().filter_map(|id| ITEMS.named(id)).take(ITEMS.stock)
    }

    pub fn price(&self, item: ShopItem) -> u32 {
        let services = &ITEMS.services;
        let base = match item {
            ShopItem::Upgrade(item) => grown(item.price, ITEMS.dearer_by_copy, self.copies(item)),
            ShopItem::Service(Service::Hull) => services.hull,
            ShopItem::Service(Service::Defence) => services.defence,
            ShopItem::Service(Service::Ship) => services.ship,
            ShopItem::Service(Service::Restock) => grown(services.restock, 1.0, self.restocks),
        };
        // The first shop comes before the second cavern.
        grown(base, ITEMS.dearer_by_depth, self.depth.saturating_sub(2))
    }

    /// Why `item` cannot be bought now, if it cannot.
    pub fn refusal(&self, item: ShopItem) -> Option<Refusal> {
        let is_needless = match item {
            ShopItem::Upgrade(item) if self.sold.contains(&item.id) => return Some(Refusal::Sold),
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
        self.stock = order.iter().take(ITEMS.stock).map(|&index| drawn[index].id.clone()).collect();
        self.sold.clear();
    }

    fn available_upgrades(&self) -> Vec<&'static Upgrade> {
        ITEMS.all.iter().filter(|item| self.copies(item) < item.most).collect()
    }
}
