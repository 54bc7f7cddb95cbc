//! The shop between two caverns.

use super::pools::{ITEMS, Upgrade, grown};
use super::run::{Run, WHOLE};
use crate::tuning::limit;

/// The defence that one purchase restores.
pub const SHORING: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ware {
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
    /// The upgrades on show, sold ones too.
    pub fn stock(&self) -> impl Iterator<Item = &'static Upgrade> {
        self.stock.iter().filter_map(|id| ITEMS.named(id)).take(ITEMS.stock)
    }

    pub fn price(&self, ware: Ware) -> u32 {
        let services = &ITEMS.services;
        let usual = match ware {
            Ware::Upgrade(item) => grown(item.price, ITEMS.dearer_by_copy, self.copies(item)),
            Ware::Service(Service::Hull) => services.hull,
            Ware::Service(Service::Defence) => services.defence,
            Ware::Service(Service::Ship) => services.ship,
            Ware::Service(Service::Restock) => grown(services.restock, 1.0, self.restocks),
        };
        // The first shop is above the second cavern.
        grown(usual, ITEMS.dearer_by_depth, self.depth.saturating_sub(2))
    }

    /// Why `ware` cannot be bought now, if it cannot.
    pub fn refusal(&self, ware: Ware) -> Option<Refusal> {
        let is_needless = match ware {
            Ware::Upgrade(item) if self.sold.contains(&item.id) => return Some(Refusal::Sold),
            Ware::Upgrade(item) => self.copies(item) == item.most,
            Ware::Service(Service::Hull) => self.hulls.iter().all(|&hull| hull == WHOLE),
            Ware::Service(Service::Defence) => self.defence == WHOLE,
            Ware::Service(Service::Ship) => self.lives == limit::LIVES,
            Ware::Service(Service::Restock) => self.wanted().is_empty(),
        };
        let too_dear = (self.price(ware) > self.ore).then_some(Refusal::TooDear);
        is_needless.then_some(Refusal::Needless).or(too_dear)
    }

    pub fn buy(&mut self, ware: Ware) -> Result<(), Refusal> {
        self.refusal(ware).map_or(Ok(()), Err)?;
        self.ore -= self.price(ware);
        match ware {
            Ware::Upgrade(item) => {
                self.items.push(item.id.clone());
                self.sold.push(item.id.clone());
            }
            Ware::Service(Service::Hull) => self.hulls.fill(WHOLE),
            Ware::Service(Service::Defence) => self.mend_defence(SHORING),
            Ware::Service(Service::Ship) => self.lives += 1,
            Ware::Service(Service::Restock) => {
                self.restocks = self.restocks.saturating_add(1);
                self.fill_shelves();
            }
        }
        Ok(())
    }

    /// Each part of the ship is offered once before any is offered twice.
    pub(super) fn fill_shelves(&mut self) {
        let dice = &mut self.seed.dice(self.depth, &format!("shop {}", self.restocks));
        let (mut pool, mut drawn) = (self.wanted(), Vec::<&Upgrade>::new());
        while let Some(item) = dice.draw(&mut pool) {
            drawn.push(item);
        }
        let repeats =
            |index: usize| drawn[..index].iter().filter(|it| it.part == drawn[index].part).count();
        let mut order: Vec<_> = (0..drawn.len()).collect();
        order.sort_by_key(|&index| repeats(index));
        self.stock = order.iter().take(ITEMS.stock).map(|&index| drawn[index].id.clone()).collect();
        self.sold.clear();
    }

    fn wanted(&self) -> Vec<&'static Upgrade> {
        ITEMS.all.iter().filter(|item| self.copies(item) < item.most).collect()
    }
}
