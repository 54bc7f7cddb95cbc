//! A point in a flight that is being tried, linked to the one before it.

use std::iter::successors;
use std::rc::Rc;

use super::Flight;
use super::errand::{Cause, Errand};
use super::job::BEAT;
use super::manner::Manner;
use super::stage::{Cursors, Stage};
use crate::sim::{Event, Input, Inputs, Outcome, Sim, Surface};
use crate::tuning::limit::PILOTS;

/// Ticks from one moment to the next.
pub const SPAN: u32 = 3 * BEAT;
/// Tiles a second at which a tidy flight lets its load strike anything.
const GENTLE_KNOCK: f64 = 3.2;
/// The least hull that a rough flight leaves.
const LEAST_HULL: f64 = 0.25;

/// What a flight must keep to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standard {
    /// The ship touches nothing but floors, and the load is not bashed about.
    Tidy,
    Unharmed,
    /// It may lose hull.
    Rough,
}

pub struct Moment {
    pub sim: Sim,
    /// How many stages of the agenda are done.
    pub stage: usize,
    pub cursors: Cursors,
    /// For each tick since the moment before.
    inputs: Vec<[Input; PILOTS]>,
    before: Option<Rc<Moment>>,
}

impl Moment {
    pub fn first(sim: &Sim) -> Rc<Self> {
        Rc::new(Self {
            sim: sim.clone(),
            stage: 0,
            cursors: Cursors::default(),
            inputs: Vec::new(),
            before: None,
        })
    }

    /// This moment, and each before it.
    pub fn history(self: &Rc<Self>) -> impl Iterator<Item = &Rc<Self>> {
        successors(Some(self), |moment| moment.before.as_ref())
    }

    /// Flies on for a [`SPAN`], or to the end of the stage.
    pub fn next(
        self: &Rc<Self>,
        stage: &Stage,
        manner: Manner,
        standard: Standard,
    ) -> Result<Rc<Self>, Cause> {
        let (mut sim, mut cursors, mut inputs) = (self.sim.clone(), self.cursors, Vec::new());
        let mut done = false;
        while inputs.len() < SPAN as usize && !done {
            let held = std::array::from_fn(|pilot| {
                if pilot < sim.ships.len() {
                    stage.act(&cursors, &sim, pilot, manner)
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
            stage.jobs.iter().zip(&mut cursors).for_each(|(job, cursor)| job.advance(cursor, &sim));
            done = sim.outcome() == Outcome::Won
                || cursors[..stage.jobs.len()].iter().all(|cursor| cursor.is_done());
        }
        let (stage, cursors) =
            if done { (self.stage + 1, Cursors::default()) } else { (self.stage, cursors) };
        Ok(Rc::new(Self { sim, stage, cursors, inputs, before: Some(Rc::clone(self)) }))
    }

    pub fn flight(self: &Rc<Self>) -> Flight {
        let mut moments: Vec<_> = self.history().collect();
        moments.reverse();
        let mut inputs = Inputs::default();
        for held in moments.iter().flat_map(|moment| &moment.inputs) {
            inputs.push(&held[..self.sim.ships.len()]);
        }
        let track =
            |pilot| moments.iter().map(|moment| moment.sim.ship_at(pilot).position).collect();
        let tanks = moments.iter().flat_map(|moment| &moment.sim.ships).map(|ship| ship.fuel);
        Flight {
            inputs,
            end: self.sim.clone(),
            tracks: (0..self.sim.ships.len()).map(track).collect(),
            least_fuel: tanks.fold(1.0, f64::min),
        }
    }
}

impl Drop for Moment {
    /// Unlinks in a loop: a long flight would overflow the stack.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut moment) = before.and_then(Rc::into_inner) {
            before = moment.before.take();
        }
    }
}

fn step(sim: &mut Sim, held: &[Input], stage: &Stage, standard: Standard) -> Result<(), Cause> {
    let events = sim.step(held).to_vec();
    let is_frail = sim.ships.iter().any(|ship| ship.hull.strength < LEAST_HULL);
    let is_reviving = stage.jobs.iter().any(|job| job.order.errand == Errand::Revive);
    let is_shooting = stage.jobs.iter().any(|job| matches!(job.order.errand, Errand::Shoot(_)));
    let job_with = |cargo| stage.jobs.iter().find(|job| job.load_index() == Some(cargo));
    let bears = |event: &Event| match *event {
        Event::Lost => false,
        _ if is_reviving => true,
        Event::Wrecked { .. } => false,
        Event::Knocked { damage: 0.0, blow, .. } => {
            standard > Standard::Tidy || blow.surface == Surface::Floor
        }
        Event::Knocked { .. } | Event::Hurt { .. } => standard == Standard::Rough && !is_frail,
        Event::Drained { .. } => standard == Standard::Rough,
        Event::Cut { .. } => stage.jobs.iter().all(|job| job.load_index().is_none()),
        Event::Cracked { cargo, .. } | Event::Lit { cargo } | Event::Broke { cargo, .. } => {
            match job_with(cargo) {
                Some(job) => {
                    job.spends_load(sim)
                        || standard == Standard::Rough && matches!(event, Event::Cracked { .. })
                }
                None => standard > Standard::Tidy || is_shooting,
            }
        }
        _ => true,
    };
    let is_bashed = || {
        let loads = (0..sim.ships.len())
            .filter_map(|pilot| sim.crates[sim.load_of(pilot)?].presence.body());
        let mut hard = sim.world.knocks().iter().filter(|knock| knock.speed > GENTLE_KNOCK);
        hard.any(|knock| loads.clone().any(|load| knock.body == load || knock.other == Some(load)))
    };
    let is_sound = events.iter().all(bears) && (standard > Standard::Tidy || !is_bashed());
    if is_sound { Ok(()) } else { Err(Cause::Harm) }
}
