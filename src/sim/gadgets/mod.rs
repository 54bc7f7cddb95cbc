//! Gadgets: upgrades that change a rule. Only an expedition fits them, and a ship with none flies as if
//! this module did not exist.

pub(super) mod cable;
pub(super) mod gun;
pub(super) mod ship;

use serde::Deserialize;

use super::objects::drone::{self, Drone};
use super::{HostEvent, Sim};
use crate::determinism::digest::{Digest, Hasher};
use crate::geometry::Vec2;
use crate::physics::{CableId, JointId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gadget {
    TwinCable,
    Rod,
    Bungee,
    MagnetHook,
    LiveCable,
    Flail,
    Anchor,
    Balloon,
    Sling,
    ShockHook,
    Chain,
    Dynamo,
    WaterCannon,
    Ricochet,
    Cannon,
    Mortar,
    Seeker,
    Blowtorch,
    Propeller,
    Dash,
    Wings,
    HeatShield,
    Bumper,
    Mirror,
    Drill,
    Airbag,
    RamProw,
}

/// What one ship's gadgets are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GadgetState {
    /// The second cable, and the index of its load.
    pub second_cable: Option<(CableId, usize)>,
    /// The joint that pins the ship, and where its line holds the rock.
    pub anchor: Option<(JointId, Vec2)>,
    /// Ticks for which the winch has pulled with nothing to wind in.
    winch_stalled: u32,
    /// Ticks until a burst balloon is replaced, and until the next shock.
    pub balloon_wait: u32,
    pub shock_wait: u32,
    /// Particles that the water cannon's tank lacks.
    water_spent: u32,
    pub is_airbag_spent: bool,
}

/// An idle state adds nothing, so that gadgets are no part of the checksum of a ship with none.
impl Digest for GadgetState {
    fn digest(&self, hasher: &mut Hasher) {
        let Self {
            second_cable,
            anchor,
            winch_stalled,
            balloon_wait,
            shock_wait,
            water_spent,
            is_airbag_spent,
        } = *self;
        if *self != Self::default() {
            (second_cable, anchor).digest(hasher);
            [winch_stalled, balloon_wait, shock_wait, water_spent, is_airbag_spent.into()]
                .digest(hasher);
        }
    }
}

impl Sim {
    pub(crate) fn has(&self, gadget: Gadget) -> bool {
        self.upgrades.has(gadget)
    }

    pub(crate) fn has_gadgets(&self) -> bool {
        self.upgrades.has_gadgets()
    }

    pub(crate) fn gadget_state(&self, pilot: usize) -> &GadgetState {
        &self.ships[pilot].gadgets
    }

    fn gadget_state_mut(&mut self, pilot: usize) -> &mut GadgetState {
        &mut self.ships[pilot].gadgets
    }

    fn report_use(&mut self, gadget: Gadget, at: Vec2) {
        self.host_events.push(HostEvent::Used { gadget, at });
    }
}

/// Runs before the physics step.
pub(super) fn before_physics(sim: &mut Sim) {
    if !sim.has_gadgets() {
        return;
    }
    for pilot in 0..sim.ships.len() {
        if let Some(body) = sim.ships[pilot].presence.body() {
            cable::work(sim, pilot, body);
            ship::work(sim, pilot, body);
        }
    }
    gun::guide(sim);
    gun::soak(sim);
}

/// Runs once the tick's collisions and damage are known.
pub(super) fn after_physics(sim: &mut Sim) {
    if !sim.has_gadgets() {
        return;
    }
    for pilot in 0..sim.ships.len() {
        cable::react(sim, pilot);
        ship::deploy_airbag(sim, pilot);
    }
}

/// Takes `shots` off each hostile drone that `is_hit`.
fn damage_drones(sim: &mut Sim, shots: u32, is_hit: impl Fn(&Sim, &Drone) -> bool) {
    for index in 0..sim.machinery.drones.len() {
        let drone = &sim.machinery.drones[index];
        if !drone.is_ally() && is_hit(sim, drone) {
            drone::damage(sim, index, shots);
        }
    }
}
