//! The rules of the game. A [`Sim`] takes one small [`Input`] for each pilot and tick, and reports
//! [`Event`]s. It is a plain value: a clone has the same future, bit for bit, on any machine.
//!
//! ```
//! use downhaul::level::Level;
//! use downhaul::sim::{Action, Input, Sim};
//!
//! let level = Level::parse(r#"
//!     format = 1
//!     name = "A box"
//!     map = '''
//!         ..........
//!         ..........
//!         ..........
//!         ..........
//!     '''
//!     pad = [{ kind = "start", at = [0, 3], width = 3 }, { kind = "depot", at = [7, 3], width = 3 }]
//!     crate = [{ at = [5, 3] }]
//! "#)?;
//! let mut sim = Sim::new(&level);
//! let on_the_pad = sim.state().ships[0].y;
//! for _ in 0..20 {
//!     sim.step(&[Input::default().with(Action::Thrust)]);
//! }
//! assert!(sim.state().ships[0].y < on_the_pad - 0.5);
//! # Ok::<(), downhaul::level::Report>(())
//! ```

mod blast;
mod bullet;
mod cargo;
mod correction;
mod crowd;
mod engine;
mod event;
mod grapple;
mod gun;
mod host;
mod hull;
mod input;
mod inputs;
mod landing;
pub(crate) mod machines;
mod outfit;
mod outlook;
mod revival;
mod roll;
mod score;
mod ship;
mod sight;
mod state;
#[cfg(test)]
mod tests;
mod wayfinding;
mod wear;

use std::sync::Arc;

pub(crate) use bullet::{Ammo, Bullet};
pub(crate) use cargo::{Crate, Fate};
pub(crate) use correction::Correction;
use crowd::Crowd;
pub use event::{Blow, Cause, Event, Harm, Item, Surface};
pub(crate) use grapple::{Hook, Target};
pub(crate) use host::Tag;
pub use input::{Action, Input};
pub use inputs::Inputs;
pub(crate) use landing::Approach;
pub(crate) use machines::Machinery;
pub(crate) use outfit::{Outfit, Stat};
pub(crate) use score::Tally;
pub(crate) use ship::{Pose, Presence, Ship};
pub use state::{
    BarrierState, BulletState, CableState, CrateState, DroneState, Outcome, PickupState, ShipState,
    State, Whereabouts,
};

use crate::digest::digest;
use crate::geometry::Aabb;
use crate::level::{Level, PadKind};
use crate::physics::World;
use crate::terrain::{Terrain, Tile};
use crate::tuning::limit;

/// One attempt at a level.
#[derive(Clone, Debug)]
pub struct Sim {
    pub(crate) level: Level,
    pub(crate) terrain: Arc<Terrain>,
    pub(crate) world: World,
    pub(crate) pads: Arc<[(PadKind, Aabb)]>,
    pub(crate) ships: Vec<Ship>,
    /// In the order of the level file.
    pub(crate) crates: Vec<Crate>,
    pub(crate) machinery: Machinery,
    pub(crate) bullets: Vec<Bullet>,
    /// The ships left, shared by all pilots, with one that is flying counted in.
    pub(crate) lives: u32,
    pub(crate) required: u32,
    pub(crate) tally: Tally,
    pub(crate) outfit: Outfit,
    is_held_open: bool,
    last_tag: Tag,
    tick: u32,
    outcome: Outcome,
    /// How many tiles of crumbling rock are left.
    crumbling: usize,
    /// Stands for the level and its terrain in a full checksum: the sum of the hashes of the
    /// level's fingerprint and of each tile that has crumbled.
    level_hash: u64,
    events: Vec<Event>,
    correction: Option<Correction>,
    crowd: Crowd,
}

digest!(as number: Outcome);
// `level_hash` covers the first three that are left out, and the next tick reads none of the rest.
digest!(struct Sim {
    world, ships, crates, machinery, bullets, lives, required, tally, outfit, is_held_open,
    last_tag, tick, outcome, crumbling, level_hash
} except { level, terrain, pads, events, correction, crowd });

impl Sim {
    /// The start of `level`, with as many pilots as it needs.
    pub fn new(level: &Level) -> Self {
        Self::with_pilots(level, level.pilots())
    }

    /// The start of `level` with `pilots` ships: at least as many as it needs, and at most two, or
    /// as many as its start pad has room for.
    pub fn with_pilots(level: &Level, pilots: usize) -> Self {
        Self::outfitted(level, pilots, Outfit::default())
    }

    pub(crate) fn outfitted(level: &Level, pilots: usize, outfit: Outfit) -> Self {
        let draft = level.draft();
        let mut world = World::new(draft.gravity);
        let pilots = pilots.clamp(draft.pilots, limit::PILOTS);
        let berths = draft.berths(if draft.has_room_for(pilots) { pilots } else { draft.pilots });
        let map = &draft.map;
        let mut sim = Self {
            level: level.clone(),
            terrain: Arc::new(Terrain::new(map.clone())),
            pads: draft.pads().collect(),
            ships: berths
                .into_iter()
                .map(|at| Ship::launch(&mut world, at, draft, &outfit))
                .collect(),
            crates: draft.crates().map(|(kind, at)| Crate::new(&mut world, kind, at)).collect(),
            world,
            machinery: Machinery::new(draft),
            bullets: Vec::new(),
            lives: draft.lives,
            required: draft.required(),
            tally: Tally::default(),
            outfit,
            is_held_open: false,
            last_tag: Tag::default(),
            tick: 0,
            outcome: Outcome::Flying,
            crumbling: map.cells().filter(|&cell| map.get(cell) == Tile::Crumbling).count(),
            level_hash: if draft.format.rules().full_checksum { level.hash() } else { 0 },
            events: Vec::new(),
            correction: None,
            crowd: Crowd::default(),
        };
        machines::barrier::make_room(&mut sim);
        sim
    }

    /// Advances by one tick, and returns what happened in it. A pilot with no input holds nothing.
    ///
    /// Bodies go on moving after the level is won or lost, but the result stands.
    pub fn step(&mut self, inputs: &[Input]) -> &[Event] {
        self.events.clear();
        self.correction = None;
        self.tick = self.tick.saturating_add(1);
        for pilot in 0..self.ships.len() {
            self.ships[pilot].take_input(inputs.get(pilot).copied().unwrap_or_default());
            engine::steer(self, pilot);
            engine::burn(self, pilot);
            roll::roll(self, pilot);
            gun::fire(self, pilot);
            grapple::work(self, pilot);
        }
        machines::act(self);
        self.world.step(&*self.terrain);
        machines::react(self);
        wear::take_knocks(self);
        for pilot in 0..self.ships.len() {
            hull::take_knocks(self, pilot);
        }
        wear::age(self);
        machines::drone::clear_away(self);
        for pilot in 0..self.ships.len() {
            landing::settle(self, pilot);
            ship::recover(self, pilot);
            ship::live_or_die(self, pilot);
        }
        cargo::deliver(self);
        score::judge(self);
        &self.events
    }

    pub(crate) fn ship_at(&self, pilot: usize) -> Pose {
        self.ships[pilot].presence.pose(&self.world)
    }

    pub(crate) fn crate_at(&self, cargo: usize) -> Pose {
        self.crates[cargo].presence.pose(&self.world)
    }

    /// How many ticks have been flown.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether the level is won or lost yet.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}
