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

mod aim;
mod barrel_roll;
mod blast;
mod bullet;
mod cargo_damage;
mod checksum;
mod delivery;
mod engine;
mod event;
mod fixed_bugs;
mod flame;
mod gadgets;
mod goals;
mod grapple;
mod gun;
mod host;
mod hull_damage;
mod input;
mod input_file;
mod landing;
mod level_body;
mod line_of_sight;
pub(crate) mod liquid;
pub(crate) mod objects;
mod proximity;
mod respawn;
mod score;
mod ship;
mod state;
#[cfg(test)]
mod tests;
mod upgrades;
mod view;
mod wayfinding;
mod winnable;

use std::sync::Arc;

pub(crate) use aim::Target;
pub(crate) use bullet::{Ammo, Bullet};
pub use event::{Blow, Cause, Complaint, Event, Harm, Item, Surface};
pub(crate) use fixed_bugs::Correction;
pub(crate) use gadgets::Gadget;
pub(crate) use goals::Objective;
use goals::Terms;
pub(crate) use grapple::Hook;
pub(crate) use host::{HostEvent, Tag};
pub use input::{Action, Input};
pub use input_file::Inputs;
pub(crate) use landing::Approach;
use level_body::LevelBody;
pub(crate) use level_body::{BodyKind, BodyStatus};
pub(crate) use objects::Machinery;
use objects::joint::Joint;
pub(crate) use objects::pickup::Goods;
use objects::platform::Journey;
pub(crate) use proximity::Mover;
use proximity::Proximity;
pub(crate) use score::Tally;
pub(crate) use ship::Pose;
use ship::{Presence, Ship};
pub use state::{
    BarrierState, BodyState, BulletState, CableState, CrateState, DroneState, JointState,
    LiquidState, Outcome, PickupState, ShipState, State, WetTile, Whereabouts,
};
pub(crate) use upgrades::{Stat, Upgrades};
pub(crate) use view::{BodyView, Impact, JointView, LOW_FUEL, Scrape, ShipView};

pub(crate) use self::input::TickInputs;
use crate::determinism::digest::digest;
use crate::geometry::Aabb;
use crate::level::assembly::Assembly;
use crate::level::{Level, PadKind, limits};
use crate::physics::{Liquids, World};
use crate::terrain::{Cell, Terrain, Tile};

/// One attempt at a level.
#[derive(Clone, Debug)]
pub struct Sim {
    level: Level,
    terrain: Arc<Terrain>,
    world: World,
    pads: Arc<[(PadKind, Aabb)]>,
    ships: Vec<Ship>,
    /// The crates in the order of the level file, then the assembly's parts from `first_part` on, then
    /// any crates that a host has sent.
    bodies: Vec<LevelBody>,
    first_part: usize,
    assembly: Arc<Assembly>,
    /// The state of each of the assembly's joints, and of its platforms.
    joints: Vec<Joint>,
    journeys: Vec<Journey>,
    /// The tiles of ice that the flame has warmed, with their heat.
    thawing: Vec<(Cell, f64)>,
    liquids: Liquids,
    /// The most square tiles of liquid that it may hold: 0 in a dry level.
    capacity: f64,
    cinders: liquid::Cinders,
    machinery: Machinery,
    bullets: Vec<Bullet>,
    /// Lives left, shared by all pilots. A ship in flight counts as one.
    lives: u32,
    required: u32,
    terms: Arc<Terms>,
    /// Whether each `[[goal]]` has been reached.
    reached: Vec<bool>,
    tally: Tally,
    upgrades: Upgrades,
    is_held_open: bool,
    last_tag: Tag,
    tick: u32,
    outcome: Outcome,
    /// How many tiles of crumbling rock are left.
    crumbling: usize,
    /// Stands in for the level and its terrain in a full checksum: the sum of the hashes of the
    /// level's fingerprint and of each crumbled tile, less those of each hardened one.
    level_hash: u64,
    events: Vec<Event>,
    host_events: Vec<HostEvent>,
    correction: Option<Correction>,
    proximity: Proximity,
}

digest!(as number: Outcome);
// `level_hash` covers the first seven excluded fields. The next tick reads none of the others.
digest!(struct Sim {
    world, ships, bodies, joints, journeys, thawing, liquids, cinders, machinery, bullets,
    lives, required, reached, tally, upgrades, is_held_open,
    last_tag, tick, outcome, crumbling, level_hash
} except { level, terrain, pads, first_part, assembly, capacity, terms, events, host_events, correction, proximity });

impl Sim {
    /// The start of `level`, with as many pilots as it needs.
    pub fn new(level: &Level) -> Self {
        Self::with_pilots(level, level.pilots())
    }

    /// The start of `level` with `pilots` ships: at least as many as it needs, and at most two, or
    /// as many as its start pad has room for.
    pub fn with_pilots(level: &Level, pilots: usize) -> Self {
        Self::with_upgrades(level, pilots, Upgrades::default())
    }

    pub(crate) fn with_upgrades(level: &Level, pilots: usize, upgrades: Upgrades) -> Self {
        let draft = level.draft();
        let mut world = World::new(draft.gravity).with_substeps(draft.format.rules().substeps);
        let pilots = pilots.clamp(draft.pilots, limits::PILOTS);
        let spawn_points =
            draft.spawn_points(if draft.has_room_for(pilots) { pilots } else { draft.pilots });
        let (map, mut assembly) = (&draft.map, Assembly::new(draft));
        if upgrades.has(Gadget::Flail) {
            spawn_points.iter().for_each(|&at| assembly.add_flail(at));
        }
        let ships = spawn_points
            .into_iter()
            .map(|at| Ship::launch(&mut world, at, draft, &upgrades))
            .collect();
        let mut bodies: Vec<_> =
            draft.crates().map(|(kind, at)| LevelBody::of_crate(&mut world, kind, at)).collect();
        let first_part = bodies.len();
        bodies.extend(
            assembly
                .parts
                .iter()
                .enumerate()
                .map(|(index, part)| LevelBody::of_part(&mut world, index, part)),
        );
        let has_cannon = upgrades.has(Gadget::WaterCannon);
        let (terrain, is_wet) =
            (Arc::new(Terrain::new(draft.ground())), draft.has_liquid() || has_cannon);
        let liquids = if is_wet {
            level.settled(|| liquid::start::settled(draft, &terrain))
        } else {
            Liquids::default()
        };
        let amount = liquids.total();
        let terms = Arc::new(Terms::of(draft));
        let mut sim = Self {
            level: level.clone(),
            terrain,
            pads: draft.pads().collect(),
            ships,
            bodies,
            first_part,
            joints: Vec::new(),
            journeys: vec![Journey::default(); assembly.platforms.len()],
            assembly: Arc::new(assembly),
            thawing: Vec::new(),
            liquids,
            capacity: if is_wet { draft.capacity_from(amount) } else { 0.0 },
            cinders: liquid::Cinders::default(),
            world,
            machinery: Machinery::new(draft),
            bullets: Vec::new(),
            lives: draft.lives,
            required: draft.required(),
            reached: vec![false; terms.goals.len()],
            terms,
            tally: Tally::default(),
            upgrades,
            is_held_open: false,
            last_tag: Tag::default(),
            tick: 0,
            outcome: Outcome::Flying,
            crumbling: map.cells().filter(|&cell| map.get(cell) == Tile::Crumbling).count(),
            level_hash: if draft.format.rules().full_checksum { level.hash() } else { 0 },
            events: Vec::new(),
            host_events: Vec::new(),
            correction: None,
            proximity: Proximity::default(),
        };
        for flail in (0..sim.ships.len()).filter_map(|pilot| sim.flail(pilot)).collect::<Vec<_>>() {
            level_body::remove(&mut sim, flail, BodyStatus::Broken);
        }
        objects::joint::build(&mut sim);
        objects::barrier::make_room(&mut sim);
        sim
    }

    /// Advances by one tick, and returns what happened in it. A pilot with no input holds nothing.
    ///
    /// Bodies go on moving after the level is won or lost, but the result stands.
    pub fn step(&mut self, inputs: &[Input]) -> &[Event] {
        self.events.clear();
        self.host_events.clear();
        self.correction = None;
        self.tick = self.tick.saturating_add(1);
        for pilot in 0..self.ships.len() {
            self.ships[pilot].take_input(inputs.get(pilot).copied().unwrap_or_default());
            engine::steer(self, pilot);
            engine::burn(self, pilot);
            flame::blow(self, pilot);
            barrel_roll::roll(self, pilot);
            gun::fire(self, pilot);
            grapple::work(self, pilot);
        }
        gadgets::before_physics(self);
        objects::before_physics(self);
        self.world.step(&*self.terrain);
        liquid::flow(self);
        objects::after_physics(self);
        cargo_damage::take_knocks(self);
        for pilot in 0..self.ships.len() {
            hull_damage::take_knocks(self, pilot);
        }
        objects::cargo::act(self);
        flame::scorch(self);
        cargo_damage::age(self);
        gadgets::after_physics(self);
        objects::drone::remove_destroyed(self);
        for pilot in 0..self.ships.len() {
            landing::settle(self, pilot);
            ship::recover(self, pilot);
            ship::update_wreck_and_respawn(self, pilot);
        }
        delivery::deliver(self);
        objects::joint::part(self);
        score::judge(self);
        &self.events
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
