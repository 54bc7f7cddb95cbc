//! A saved state of a rollout, linked to the previous one.

use std::iter::successors;
use std::rc::Rc;

use super::Trajectory;
use super::errand::{Errand, FailureCause};
use super::manoeuvre::BEAT;
use super::stage::{Cursors, Stage};
use super::variation::Variation;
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
    /// The inputs for each tick since the previous snapshot.
    inputs: Vec<[Input; PILOTS]>,
    before: Option<Rc<Snapshot>>,
}

impl Snapshot {
    pub fn first(sim: &Sim) -> Rc<Self> {
        Rc::new(Self {
            sim: sim.clone(),
            stage: 0,
            cursors: Cursors::default(),
            inputs: Vec::new(),
            before: None,
        })
    }

    /// This snapshot and all earlier ones, newest first.
    pub fn history(self: &Rc<Self>) -> impl Iterator<Item = &Rc<Self>> {
        successors(Some(self), |snapshot| snapshot.before.as_ref())
    }

    /// Flies on for a [`SPAN`], or to the end of the stage.
    pub fn next(
        self: &Rc<Self>,
        stage: &Stage,
        variation: Variation,
        standard: Standard,
    ) -> Result<Rc<Self>, FailureCause> {
        let (mut sim, mut cursors, mut inputs) = (self.sim.clone(), self.cursors, Vec::new());
        let mut done = false;
        while inputs.len() < SPAN as usize && !done {
            let held = std::array::from_fn(|pilot| {
                if pilot < sim.pilots() {
                    stage.act(&cursors, &sim, pilot, variation)
                } else {
                    Input::default()
                }
            });
            for _ in 0..BEAT {
                if sim.outcome() == Outcome::Flying {
                    inputs.push(held);
                    step(&mut sim, &held, stage, standard)?;
                }
            }
            stage
                .manoeuvres
                .iter()
                .zip(&mut cursors)
                .for_each(|(manoeuvre, cursor)| manoeuvre.advance(cursor, &sim));
            done = sim.outcome() == Outcome::Won
                || cursors[..stage.manoeuvres.len()].iter().all(|cursor| cursor.is_done());
        }
        let (stage, cursors) =
            if done { (self.stage + 1, Cursors::default()) } else { (self.stage, cursors) };
        Ok(Rc::new(Self { sim, stage, cursors, inputs, before: Some(Rc::clone(self)) }))
    }

    pub fn flight(self: &Rc<Self>) -> Trajectory {
        let mut snapshots: Vec<_> = self.history().collect();
        snapshots.reverse();
        let mut inputs = Inputs::default();
        for held in snapshots.iter().flat_map(|snapshot| &snapshot.inputs) {
            inputs.push(&held[..self.sim.pilots()]);
        }
        let track = |pilot| {
            snapshots.iter().map(|snapshot| snapshot.sim.ship(pilot).pose.position).collect()
        };
        let tanks =
            snapshots.iter().flat_map(|snapshot| snapshot.sim.ships()).map(|ship| ship.fuel);
        Trajectory {
            inputs,
            end: self.sim.clone(),
            tracks: (0..self.sim.pilots()).map(track).collect(),
            least_fuel: tanks.fold(1.0, f64::min),
        }
    }
}

impl Drop for Snapshot {
    /// Unlinks in a loop, since a recursive drop of a long flight would overflow the stack.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut snapshot) = before.and_then(Rc::into_inner) {
            before = snapshot.before.take();
        }
    }
}

fn step(
    sim: &mut Sim,
    held: &[Input],
    stage: &Stage,
    standard: Standard,
) -> Result<(), FailureCause> {
    let events = sim.step(held).to_vec();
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
