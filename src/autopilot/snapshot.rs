//! A saved state of a rollout, linked to the previous one.

use std::iter::successors;
use std::sync::{Arc, Weak};

use super::Trajectory;
use super::errand::{Errand, FailureCause};
use super::keyboard::Presses;
use super::manoeuvre::{BEAT, Manoeuvre};
use super::stage::{Cursors, Stage};
use super::variation::Variation;
use crate::geometry::Vec2;
use crate::level::limits::PILOTS;
use crate::sim::{Event, Input, Inputs, Mover, Outcome, Sim, Surface};

/// Ticks between snapshots.
pub const SPAN: u32 = 3 * BEAT;
/// Tiles a second. The fastest that a load may hit anything under `Standard::Tidy`.
const MAX_LOAD_IMPACT: f64 = 3.2;
/// The minimum hull allowed under `Standard::Rough`.
const MIN_HULL: f64 = 0.25;

/// How much contact and damage a flight is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standard {
    /// The ship touches only floors, and the load takes no hard impacts.
    Tidy,
    Unharmed,
    /// The ship may take damage.
    Rough,
}

pub struct Snapshot {
    pub sim: Sim,
    /// How many stages of the agenda are done.
    pub stage: usize,
    pub cursors: Cursors,
    /// Each pilot's last presses, in a flight with keys alone.
    keys: Option<[Presses; PILOTS]>,
    pub trail: Arc<Trail>,
}

/// How a flight came to a snapshot. It holds no sim, so that a long flight takes little memory.
pub struct Trail {
    /// The inputs for each tick since the previous snapshot, and the stage and the variation that gave them.
    inputs: Vec<[Input; PILOTS]>,
    pub stage: usize,
    pub variation: Variation,
    positions: Vec<Vec2>,
    least_fuel: f64,
    snapshot: Weak<Snapshot>,
    before: Option<Arc<Trail>>,
}

impl Trail {
    fn of(sim: &Sim, snapshot: &Weak<Snapshot>) -> Self {
        Self {
            inputs: Vec::new(),
            stage: 0,
            variation: Variation::PLAIN,
            positions: sim.ships().map(|ship| ship.pose.position).collect(),
            least_fuel: sim.ships().map(|ship| ship.fuel).fold(1.0, f64::min),
            snapshot: snapshot.clone(),
            before: None,
        }
    }

    /// This one and all earlier ones, newest first.
    pub fn history(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |trail| trail.before.as_deref())
    }
}

impl Snapshot {
    pub fn first(sim: &Sim, is_keys_only: bool) -> Arc<Self> {
        Arc::new_cyclic(|own| Self {
            sim: sim.clone(),
            stage: 0,
            cursors: Cursors::default(),
            keys: is_keys_only.then(Default::default),
            trail: Trail::of(sim, own).into(),
        })
    }

    /// Those of its last `count` snapshots that are still held, newest first.
    pub fn recent(&self, count: usize) -> Vec<Arc<Self>> {
        self.trail.history().take(count).filter_map(|trail| trail.snapshot.upgrade()).collect()
    }

    /// Flies on for a [`SPAN`], or to the end of the stage.
    pub fn next(
        &self,
        stage: &Stage,
        variation: Variation,
        standard: Standard,
    ) -> Result<Arc<Self>, FailureCause> {
        let (mut sim, mut cursors, mut inputs) = (self.sim.clone(), self.cursors, Vec::new());
        let (mut keys, mut done) = (self.keys.clone(), false);
        while inputs.len() < SPAN as usize && !done {
            let commands = stage.commands(&cursors, &sim, variation);
            for (pilot, presses) in keys.iter_mut().flatten().enumerate().take(sim.pilots()) {
                *presses = presses.next(commands[pilot], &sim, pilot, BEAT, 0.0);
            }
            for tick in 0..BEAT {
                let held = std::array::from_fn(|pilot| match &keys {
                    Some(keys) => keys[pilot].input(tick, commands[pilot].input),
                    None => commands[pilot].input,
                });
                if sim.outcome() == Outcome::Flying {
                    inputs.push(held);
                    step(&mut sim, &held, stage, standard)?;
                }
            }
            done = stage.advance(&mut cursors, &sim);
        }
        let (stage, cursors) =
            if done { (self.stage + 1, Cursors::default()) } else { (self.stage, cursors) };
        Ok(Arc::new_cyclic(|own| {
            let mut trail = Trail::of(&sim, own);
            (trail.inputs, trail.stage, trail.variation) = (inputs, self.stage, variation);
            trail.before = Some(self.trail.clone());
            Self { sim, stage, cursors, keys, trail: trail.into() }
        }))
    }

    pub fn flight(&self) -> Trajectory {
        let mut trails: Vec<_> = self.trail.history().collect();
        trails.reverse();
        let mut inputs = Inputs::default();
        for held in trails.iter().flat_map(|trail| &trail.inputs) {
            inputs.push(&held[..self.sim.pilots()]);
        }
        let track = |pilot: usize| trails.iter().map(|trail| trail.positions[pilot]).collect();
        Trajectory {
            inputs,
            end: self.sim.clone(),
            tracks: (0..self.sim.pilots()).map(track).collect(),
            least_fuel: trails.iter().map(|trail| trail.least_fuel).fold(1.0, f64::min),
        }
    }
}

impl Drop for Trail {
    /// Unlinks in a loop, since a recursive drop of a long flight would overflow the stack.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut trail) = before.and_then(Arc::into_inner) {
            before = trail.before.take();
        }
    }
}

/// Steps `sim`, and fails if that falls below `standard`.
pub fn step(
    sim: &mut Sim,
    held: &[Input],
    stage: &Stage,
    standard: Standard,
) -> Result<(), FailureCause> {
    let events = sim.step(held).to_vec();
    let is_forceful = |it: &Manoeuvre| {
        matches!(it.order.errand, Errand::Pull(_) | Errand::Strike(_) | Errand::Collect { .. })
    };
    let standard = if stage.manoeuvres.iter().any(is_forceful) {
        standard.max(Standard::Unharmed)
    } else {
        standard
    };
    let is_hull_low = sim.ships().any(|ship| ship.hull < MIN_HULL);
    let is_reviving =
        stage.manoeuvres.iter().any(|manoeuvre| manoeuvre.order.errand == Errand::Revive);
    let is_shooting =
        stage.manoeuvres.iter().any(|manoeuvre| matches!(manoeuvre.order.errand, Errand::Shoot(_)));
    let manoeuvre_with =
        |cargo| stage.manoeuvres.iter().find(|manoeuvre| manoeuvre.load_index() == Some(cargo));
    let is_allowed = |event: &Event| match *event {
        Event::Lost => false,
        _ if is_reviving => true,
        Event::Wrecked { .. } => false,
        Event::Knocked { damage: 0.0, blow, .. } => {
            standard > Standard::Tidy || blow.surface == Surface::Floor
        }
        Event::Knocked { .. } | Event::Hurt { .. } => standard == Standard::Rough && !is_hull_low,
        Event::Drained { .. } => standard == Standard::Rough,
        Event::Cut { .. } => {
            stage.manoeuvres.iter().all(|manoeuvre| manoeuvre.load_index().is_none())
        }
        Event::Cracked { cargo, .. } | Event::Lit { cargo } | Event::Broke { cargo, .. } => {
            match manoeuvre_with(cargo) {
                Some(manoeuvre) => {
                    manoeuvre.spends_load(sim)
                        || standard == Standard::Rough && matches!(event, Event::Cracked { .. })
                }
                None => standard > Standard::Tidy || is_shooting,
            }
        }
        _ => true,
    };
    let is_load_hit = || {
        let is_load =
            |mover: &Mover| sim.ships().any(|ship| ship.load.map(Mover::Body) == Some(*mover));
        sim.impacts(MAX_LOAD_IMPACT).any(|impact| impact.movers.iter().flatten().any(is_load))
    };
    let is_valid = events.iter().all(is_allowed) && (standard > Standard::Tidy || !is_load_hit());
    if is_valid { Ok(()) } else { Err(FailureCause::Harm) }
}
