//! Changes that a host, such as an expedition, may make to a sim between ticks. Whatever the host
//! adds follows the same rules as the objects in a level file.

use std::sync::Arc;

use super::objects::drone::{Behaviour, Drone, DroneClass, Guided};
use super::objects::pickup::Pickup;
use super::objects::{blaster, drone, joint};
use super::{
    BodyStatus, Event, Gadget, Goods, Harm, LevelBody, Mover, Outcome, Pose, Sim, Tally,
    cargo_damage, grapple, hull_damage, level_body, score,
};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};
use crate::level::CrateKind;
use crate::level::pattern::Round;
use crate::physics::{Body, CableId};
use crate::terrain::{Cell, Tile};

/// Identifies a drone that the host steers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(u32);

digest!(struct Tag { 0 });

/// An event that involves something only a host can add.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HostEvent {
    /// A crate or a blast took this many `shots` off the armour of a massive drone.
    Battered { at: Vec2, shots: u32 },
    /// A ship took a token.
    Took { token: u32, at: Vec2 },
    /// A gadget did something that can be seen or heard.
    Used { gadget: Gadget, at: Vec2 },
}

impl Sim {
    pub(crate) fn host_events(&self) -> &[HostEvent] {
        &self.host_events
    }

    /// A copy with no gates, rods or crumbling rock, for route planning.
    pub(crate) fn without_obstacles(&self) -> Self {
        let (mut open, map) = (self.clone(), self.terrain.tiles());
        let crumbling = map.cells().filter(|&cell| map.get(cell) == Tile::Crumbling);
        Arc::make_mut(&mut open.terrain).set_all(crumbling.map(|cell| (cell, Tile::Air)));
        open.machinery.barriers.clear();
        open
    }

    /// A copy with no bullets, drones or blasters outside `view`, and no moving parts far outside it.
    pub(crate) fn seen_in(&self, view: Aabb) -> Self {
        /// Tiles. No machine is so large that a part this far off moves one in view.
        const FAR: f64 = 24.0;
        let mut seen = self.clone();
        seen.bullets.retain(|it| view.contains(it.position));
        seen.machinery.drones.retain(|it| view.contains(it.position) || it.is_required_target());
        seen.machinery.blasters.retain(|it| view.contains(it.position));
        let is_far = |body: &super::BodyView| !view.grown(FAR).contains(body.pose.position);
        for part in self.bodies().filter(|it| it.part.is_some() && !it.is_cargo).filter(is_far) {
            if self.body_of(Mover::Body(part.index)).is_some_and(|id| !self.world[id].is_asleep()) {
                seen.carry_off(part.index);
            }
        }
        seen
    }

    pub(crate) fn tally_mut(&mut self) -> &mut Tally {
        &mut self.tally
    }

    pub(crate) fn set_lives(&mut self, lives: u32) {
        self.lives = lives;
    }

    /// `fuel` and `hull` range from 0 to 1.
    pub(crate) fn set_fuel_and_hull(&mut self, pilot: usize, fuel: f64, hull: f64) {
        (self.ships[pilot].fuel, self.ships[pilot].hull.strength) = (fuel, hull);
    }

    /// Teleports a ship or a crate, if it is present.
    pub(crate) fn set_pose(&mut self, mover: Mover, pose: Pose) {
        if let Some(id) = self.body_of(mover) {
            let body = &mut self.world[id];
            *body = body.clone().at(pose.position).turned(pose.angle);
            body.set_velocity(pose.velocity);
        }
    }

    /// Lets play continue after the cargo is delivered, until [`Self::win`] or a loss.
    pub(crate) fn hold_open(&mut self) {
        self.is_held_open = true;
    }

    pub(crate) fn fill_tanks(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.fuel = 1.0);
    }

    pub(crate) fn win(&mut self) {
        self.bullets.clear();
        self.is_held_open = false;
        score::judge(self);
    }

    /// Ends play with no loss and no bonus.
    pub(crate) fn call_off(&mut self) {
        self.outcome = Outcome::Won;
    }

    pub(crate) fn waive_deliveries(&mut self) {
        self.required = 0;
    }

    pub(crate) fn lose(&mut self) {
        self.outcome = Outcome::Lost;
        self.events.push(Event::Lost);
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn spawn(
        &mut self,
        position: Vec2,
        radius: f64,
        armour: u32,
        build: DroneClass,
    ) -> Tag {
        self.last_tag.0 += 1;
        let (tag, still) = (self.last_tag, Vec2::zeros());
        let behaviour = Behaviour::Guided(Guided { tag, build, wanted: still, hit_cooldown: 0 });
        let drones = &mut self.machinery.drones;
        // Allies come first, which is how a bullet tells the sides apart.
        let index = if build == DroneClass::Ally { 0 } else { drones.len() };
        drones.insert(index, Drone::at_rest(position, radius, armour, behaviour));

        tag
    }

    /// The drone spawned with `tag`, unless it has been destroyed or dismissed.
    pub(crate) fn guided(&self, tag: Tag) -> Option<&Drone> {
        self.index_of(tag).map(|index| &self.machinery.drones[index])
    }

    /// Sets a drone's target velocity.
    pub(crate) fn lead(&mut self, tag: Tag, velocity: Vec2) {
        if let Some(index) = self.index_of(tag)
            && let Behaviour::Guided(guided) = &mut self.machinery.drones[index].behaviour
        {
            guided.wanted = velocity;
        }
    }

    pub(crate) fn damage_drone(&mut self, tag: Tag, shots: u32) {
        self.index_of(tag).into_iter().for_each(|index| drone::damage(self, index, shots));
        drone::remove_destroyed(self);
    }

    /// Removes a drone, with no wreck and no points.
    pub(crate) fn dismiss(&mut self, tag: Tag) {
        self.index_of(tag).map(|index| self.machinery.drones.remove(index));
    }

    pub(crate) fn discharge(&mut self, at: Vec2, round: Round) {
        self.bullets.push(blaster::bullet(at, round));
        self.events.push(Event::Discharged { at });
    }

    pub(crate) fn drop_goods(&mut self, position: Vec2, goods: Goods) {
        self.machinery.pickups.push(Pickup {
            position,
            velocity: Vec2::zeros(),
            goods,
            link: None,
        });
    }

    /// Adds a crate, which appears on `home` when there is room, and returns its index.
    pub(crate) fn send_crate(&mut self, kind: CrateKind, home: Cell) -> usize {
        let mut cargo = LevelBody::of_crate(&mut self.world, kind, home);
        cargo.presence.vanish(&mut self.world);
        cargo.status = BodyStatus::Returning(0);
        self.bodies.push(cargo);
        self.bodies.len() - 1
    }

    /// Respawns a crate after `ticks`, if it is broken.
    pub(crate) fn replace_crate(&mut self, index: usize, ticks: u32) {
        if self.bodies[index].status == BodyStatus::Broken {
            self.bodies[index].status = BodyStatus::Returning(ticks);
        }
    }

    /// The physics body with this index, for the host to push, unless it is absent.
    pub(crate) fn body_mut(&mut self, index: usize) -> Option<&mut Body> {
        self.body_of(Mover::Body(index)).map(|id| &mut self.world[id])
    }

    /// The index of the `[[body]]` or the `[[cargo]]` with this name.
    pub(crate) fn body_named(&self, name: &str) -> Option<usize> {
        self.assembly.named(name).map(|part| self.body_index(part))
    }

    /// Parts each joint whose first body has this index.
    pub(crate) fn detach(&mut self, index: usize) {
        joint::detach(self, index - self.first_part);
    }

    pub(crate) fn destroy(&mut self, index: usize) {
        cargo_damage::destroy(self, index);
    }

    /// Removes a body with no wreck.
    pub(crate) fn carry_off(&mut self, index: usize) {
        level_body::remove(self, index, BodyStatus::Broken);
    }

    /// Each cable that is out: its pilot, itself, and its leg from the ship.
    pub(crate) fn first_legs(&self) -> impl Iterator<Item = (usize, CableId, [Vec2; 2])> {
        (0..self.ships.len()).flat_map(move |pilot| {
            self.cables(pilot).filter_map(move |(cable, _)| {
                Some((pilot, cable, grapple::legs(&self.world[cable]).next()?))
            })
        })
    }

    /// Cuts one of a pilot's cables, unless it is one that cannot be cut.
    pub(crate) fn cut_cable(&mut self, pilot: usize, cable: CableId) {
        grapple::cut(self, pilot, cable);
    }

    /// Shakes a body off each cable that holds it.
    pub(crate) fn unhook(&mut self, index: usize) {
        for pilot in 0..self.ships.len() {
            if self.cables(pilot).any(|(_, load)| load == Some(index)) {
                grapple::release_all(self, pilot);
            }
        }
    }

    /// `cost` is a fraction of a hull.
    pub(crate) fn hurt(&mut self, pilot: usize, harm: Harm, cost: f64) {
        hull_damage::hurt(self, pilot, harm, cost);
    }

    fn index_of(&self, tag: Tag) -> Option<usize> {
        let has_tag = |drone: &Drone| matches!(drone.behaviour, Behaviour::Guided(guided) if guided.tag == tag);
        self.machinery.drones.iter().position(has_tag)
    }
}

/// Shortcuts for setting up test scenes.
#[cfg(test)]
impl Sim {
    pub(crate) fn add_bullet(&mut self, bullet: super::Bullet) {
        self.bullets.push(bullet);
    }

    pub(crate) fn take_goods(&mut self) -> Vec<Goods> {
        self.machinery.pickups.drain(..).map(|it| it.goods).collect()
    }

    pub(crate) fn detonate(&mut self, cargo: usize) {
        self.bodies[cargo].status = BodyStatus::Lit(0);
    }
}
