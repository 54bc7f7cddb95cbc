//! What a game that is built on the sim may do to it between ticks. Whatever it adds then lives by
//! the same rules as the things in a level file.

use super::machines::blaster;
use super::machines::drone::{self, Build, Drone, Led, Mind};
use super::machines::pickup::Pickup;
use super::{Crate, Event, Fate, Item, Outcome, Sim, score};
use crate::digest::digest;
use crate::geometry::Vec2;
use crate::level::CrateKind;
use crate::level::pattern::Round;
use crate::terrain::Cell;

/// Names a drone that the host leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(u32);

digest!(struct Tag { 0 });

impl Sim {
    /// Lets play go on after the cargo is in, until [`Self::win`] or a loss.
    pub(crate) fn hold_open(&mut self) {
        self.is_held_open = true;
    }

    pub(crate) fn is_hauled(&self) -> bool {
        self.tally.delivered >= self.required
    }

    /// Begins with the ships and the share of each hull that an earlier flight left.
    pub(crate) fn carry_over(&mut self, lives: u32, hulls: impl Iterator<Item = f64>) {
        self.lives = lives;
        self.ships.iter_mut().zip(hulls).for_each(|(ship, hull)| ship.hull.strength = hull);
    }

    pub(crate) fn fill_tanks(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.fuel = 1.0);
    }

    pub(crate) fn win(&mut self) {
        self.bullets.clear();
        self.is_held_open = false;
        score::judge(self);
    }

    pub(crate) fn lose(&mut self) {
        self.outcome = Outcome::Lost;
        self.events.push(Event::Lost);
    }

    /// Those of the last tick, and of what the host has done since.
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn summon(&mut self, position: Vec2, radius: f64, armour: u32, build: Build) -> Tag {
        self.last_tag.0 += 1;
        let (tag, still) = (self.last_tag, Vec2::zeros());
        let mind = Mind::Led(Led { tag, build, wanted: still, reeling: 0 });
        let drones = &mut self.machinery.drones;
        // Allies come first, which is how a bullet tells the sides apart.
        let index = if build == Build::Ally { 0 } else { drones.len() };
        drones.insert(index, Drone { position, velocity: still, radius, armour, mind });
        self.events.push(Event::Summoned { at: position, radius });
        tag
    }

    /// A drone that was summoned, unless it is down.
    pub(crate) fn led(&self, tag: Tag) -> Option<&Drone> {
        self.index_of(tag).map(|index| &self.machinery.drones[index])
    }

    /// Tells it what velocity to make for.
    pub(crate) fn lead(&mut self, tag: Tag, velocity: Vec2) {
        if let Some(index) = self.index_of(tag)
            && let Mind::Led(led) = &mut self.machinery.drones[index].mind
        {
            led.wanted = velocity;
        }
    }

    pub(crate) fn wound(&mut self, tag: Tag, shots: u32) {
        self.index_of(tag).into_iter().for_each(|index| drone::damage(self, index, shots));
        drone::clear_away(self);
    }

    /// Takes it away, with no wreck and no points.
    pub(crate) fn dismiss(&mut self, tag: Tag) {
        self.index_of(tag).map(|index| self.machinery.drones.remove(index));
    }

    pub(crate) fn discharge(&mut self, at: Vec2, round: Round) {
        self.bullets.push(blaster::bullet(at, round));
        self.events.push(Event::Discharged { at });
    }

    pub(crate) fn drop_item(&mut self, position: Vec2, item: Item) {
        self.machinery.pickups.push(Pickup { position, velocity: Vec2::zeros(), item, link: None });
    }

    /// Adds a crate, which appears on `home` when there is room, and returns its number.
    pub(crate) fn send_crate(&mut self, kind: CrateKind, home: Cell) -> usize {
        let mut cargo = Crate::new(&mut self.world, kind, home);
        cargo.presence.vanish(&mut self.world);
        cargo.fate = Fate::Returning(0);
        self.crates.push(cargo);
        self.crates.len() - 1
    }

    /// Has a crate come back after so many ticks, if it is broken.
    pub(crate) fn replace_crate(&mut self, index: usize, ticks: u32) {
        if self.crates[index].fate == Fate::Broken {
            self.crates[index].fate = Fate::Returning(ticks);
        }
    }

    fn index_of(&self, tag: Tag) -> Option<usize> {
        let is_it = |drone: &Drone| matches!(drone.mind, Mind::Led(led) if led.tag == tag);
        self.machinery.drones.iter().position(is_it)
    }
}
