//! Moves the active bodies through a run: the substeps for which one set of contacts is valid.
//!
//! A substep adds the forces and the last substep's impulses, corrects the steps for cables and
//! overlaps, moves, and then removes the velocity that the correction added.

use std::array;

use nalgebra::UnitComplex;

use super::batch::{Batch, Lanes};
use super::body::{MAX_TURN, Motion};
use super::cable::{Cable, End, Pull};
use super::graph_colouring::Colouring;
use super::slots::Slots;
use super::wrap::Corner;
use super::{Body, BodyId, Contact, Ground, PATH_MARGIN, SUBSTEP};
use crate::geometry::Vec2;

/// Tiles. Gaps are updated linearly; this is the error that rotation may add to them.
const MAX_ERROR: f64 = 0.005;
/// Tiles. The contact sweep is linear, so rotation may swing a body this far past a corner of the
/// ground before contacts are found again.
const MAX_SWING: f64 = 0.015;
/// Tiles. A round of corrections that shifts a point farther than this is followed by another.
const SETTLED: f64 = 0.000_05;
/// The batch corrections that one substep may spend on an impact: hundreds of rounds for a few
/// bodies, and only one in an avalanche.
const BATCH_BUDGET: usize = 1024;
/// The most rounds of correction in a substep. A light body between a load and the ground needs a
/// few times their mass ratio.
const MAX_ROUNDS: usize = 1024;
/// Tiles. A driven body that has sunk this far into a free one goes no farther that way.
const JAM_DEPTH: f64 = 0.005;
/// The solver index of the ground and of every inactive body.
pub(super) const STILL: u32 = 0;

/// The solver's copy of an active body.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SolverBody {
    pub inverse_mass: f64,
    pub inverse_inertia: f64,
    pub driven: bool,
    /// What the forces add to its step in each substep.
    gain: Vec2,
    /// The fraction of its step that remains after drag.
    kept: f64,
    radius: f64,
    /// The motion that its contacts were found for.
    course: Motion,
    by_corner: bool,
    jammed: bool,
}

/// How a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// At the beginning of a tick.
    Fresh,
    /// In the middle of the substep that the last run interrupted, with its impulses applied.
    Resumed,
    /// As `Resumed`, but that substep is completed even if it goes off course.
    Forced,
}

/// The working memory of a run. Lists of bodies are in the same order, and begin with [`STILL`].
#[derive(Debug, Default)]
pub(super) struct Solver {
    /// Each body's index in those lists, by its id.
    places: Vec<u32>,
    movers: Vec<SolverBody>,
    steps: Vec<Motion>,
    /// The steps as they would be with no contact.
    unhindered: Vec<Motion>,
    /// Each body's displacement in this run.
    moved: Vec<Motion>,
    colouring: Colouring,
    batches: Vec<Batch>,
    /// The batch, lane and driven body of each contact with a moving driven body.
    driven_contacts: Vec<(usize, usize, usize)>,
    pulls: Vec<Pull>,
    corners: Vec<Corner>,
}

impl Solver {
    /// Loads the active bodies, their contacts and their cables for a run of up to `substeps`.
    pub fn load(
        &mut self,
        (bodies, contacts, cables): (&Slots<Body>, &[Contact], &Slots<Cable>),
        gravity: Vec2,
        ground: &impl Ground,
        substeps: u32,
    ) {
        self.load_bodies(bodies, gravity, f64::from(substeps));
        self.load_contacts(contacts);
        self.load_cables(cables, ground);
    }

    /// Runs up to `substeps`, and returns how many it ran. It stops, before moving, when a body is
    /// about to leave the course that its contacts were found for.
    pub fn run(&mut self, cables: &mut Slots<Cable>, start: Start, substeps: u32) -> u32 {
        self.warm_start(start);
        for done in 0..substeps {
            if done > 0 || start == Start::Fresh {
                self.add_forces();
                for pull in &self.pulls {
                    pull.warm_start(&cables[pull.cable], &mut self.steps, &mut self.unhindered);
                }
            }
            self.jam();
            self.correct(cables);
            if self.is_off_course(done > 0) && (done > 0 || start != Start::Forced) {
                return done;
            }
            for (moved, step) in self.moved.iter_mut().zip(&self.steps) {
                moved.shift += step.shift;
                moved.turn += step.turn;
            }
            for pull in &mut self.pulls {
                pull.follow(&mut cables[pull.cable], &self.moved, &self.corners);
            }
            for batch in &mut self.batches {
                batch.relax(&mut self.steps, &self.moved);
            }
        }
        substeps
    }

    /// Writes the run's results back.
    pub fn store(&self, bodies: &mut Slots<Body>, contacts: &mut [Contact]) {
        for (id, body) in bodies.iter_mut() {
            let place = self.places[id as usize];
            if place != STILL {
                let moved = self.moved[place as usize];
                body.step = self.steps[place as usize];
                body.limit_speed();
                body.jammed = self.movers[place as usize].jammed;
                body.position += moved.shift;
                body.travel_since_search += body.extent_of(moved);
                body.rotation *= UnitComplex::new(moved.turn);
                body.rotation.renormalize_fast();
            }
        }
        for (batch, lanes) in self.batches.iter().zip(self.colouring.groups()) {
            for (lane, link) in lanes.iter().enumerate() {
                batch.store(lane, &mut contacts[link.contact as usize]);
            }
        }
    }

    fn load_bodies(&mut self, bodies: &Slots<Body>, gravity: Vec2, substeps: f64) {
        refill(&mut self.places, bodies.span(), STILL);
        refill(&mut self.movers, 1, SolverBody::default());
        refill(&mut self.steps, 1, Motion::default());
        for (id, body) in bodies.iter().filter(|(_, body)| body.is_active()) {
            let pull = if body.is_driven() { Vec2::zeros() } else { gravity };
            self.places[id as usize] = self.movers.len() as u32;
            self.steps.push(body.step);
            self.movers.push(SolverBody {
                inverse_mass: body.inverse_mass,
                inverse_inertia: body.inverse_inertia,
                driven: body.is_driven(),
                gain: (pull + body.force * body.inverse_mass) * (SUBSTEP * SUBSTEP),
                kept: if body.is_driven() { 1.0 } else { 1.0 / (1.0 + body.drag * SUBSTEP) },
                radius: body.shape.radius,
                course: Motion {
                    shift: body.step.shift * substeps,
                    turn: body.step.turn * substeps,
                },
                by_corner: body.by_corner,
                jammed: false,
            });
        }
        refill(&mut self.moved, self.movers.len(), Motion::default());
    }

    fn load_contacts(&mut self, contacts: &[Contact]) {
        let place = |id: BodyId| self.places[id.0 as usize];
        let is_free = |place: u32| self.movers[place as usize].inverse_mass > 0.0;
        let ends = contacts
            .iter()
            .map(|contact| [place(contact.body), contact.other.map_or(STILL, place)]);
        self.colouring.arrange(self.movers.len(), ends, is_free);

        self.batches.clear();
        self.driven_contacts.clear();
        for lanes in self.colouring.groups() {
            for (lane, link) in lanes.iter().enumerate() {
                if self.movers[link.ends[1] as usize].driven {
                    self.driven_contacts.push((self.batches.len(), lane, link.ends[1] as usize));
                }
            }
            let members = array::from_fn(|lane| &contacts[lanes[lane].contact as usize]);
            self.batches.push(Batch::new(
                members,
                array::from_fn(|lane| lanes[lane].ends),
                &self.movers,
            ));
        }
    }

    fn load_cables(&mut self, cables: &Slots<Cable>, ground: &impl Ground) {
        self.pulls.clear();
        self.corners.clear();
        for (id, cable) in cables.iter() {
            let places = cable.ends.map(|end| match end {
                End::Body(BodyId(id)) => self.places[id as usize] as usize,
                End::Fixed(_) => STILL as usize,
            });
            let ends = places.map(|place| &self.movers[place]);
            if !cable.severed && ends[0].inverse_mass + ends[1].inverse_mass > 0.0 {
                let travel = ends[0].course.shift.norm().max(ends[1].course.shift.norm());
                let first = self.corners.len();
                Corner::collect(
                    ground,
                    cable.path.bounds().grown(travel + PATH_MARGIN),
                    &mut self.corners,
                );
                let inverse_masses = ends.map(|end| end.inverse_mass);
                self.pulls.push(Pull::new(
                    id,
                    cable,
                    places,
                    inverse_masses,
                    first..self.corners.len(),
                ));
            }
        }
    }

    /// Sets `unhindered` to `steps` minus the effect of the contacts' stored impulses.
    fn warm_start(&mut self, start: Start) {
        self.unhindered.clone_from(&self.steps);
        for batch in &mut self.batches {
            if start == Start::Fresh {
                batch.cool();
            }
            batch.warm_start(&mut self.unhindered);
        }
        for (unhindered, step) in self.unhindered.iter_mut().zip(&self.steps) {
            unhindered.shift = step.shift * 2.0 - unhindered.shift;
            unhindered.turn = step.turn * 2.0 - unhindered.turn;
        }
    }

    /// Begins a substep. The last substep's contact impulses are `steps` minus `unhindered`, so
    /// repeating them (the warm start) needs no pass over the contacts.
    fn add_forces(&mut self) {
        let bodies = self.steps.iter_mut().zip(&mut self.unhindered).zip(&self.movers);
        for ((step, unhindered), mover) in bodies {
            let next = Motion { shift: step.shift * mover.kept + mover.gain, turn: step.turn };
            step.shift += next.shift - unhindered.shift;
            step.turn += next.turn - unhindered.turn;
            *unhindered = next;
        }
    }

    /// Stops a driven body that squeezes a free one, so that nothing is crushed into rock.
    fn jam(&mut self) {
        for &(batch, lane, driven) in &self.driven_contacts {
            if self.batches[batch].intrusion(lane, self.steps[driven]) > JAM_DEPTH {
                self.steps[driven] = Motion::default();
                self.unhindered[driven] = Motion::default();
                self.movers[driven].jammed = true;
            }
        }
    }

    /// One round is enough for bodies at rest, whose impulses hardly change. An impact needs more,
    /// or the body would sink in and the next warm start would make it bounce.
    fn correct(&mut self, cables: &mut Slots<Cable>) {
        for round in 1..=MAX_ROUNDS {
            for pull in &self.pulls {
                pull.correct(&mut cables[pull.cable], &mut self.steps, &mut self.unhindered);
            }
            let mut shifted = Lanes::ZERO;
            for batch in &mut self.batches {
                shifted = shifted.fast_max(batch.correct(&mut self.steps));
            }
            let settled = shifted.simd_lt(Lanes::splat(SETTLED)).all();
            if (settled || (round + 1) * self.batches.len() > BATCH_BUDGET)
                && self.pulls.iter().all(|pull| pull.is_settled(&cables[pull.cable], &self.steps))
            {
                return;
            }
            if !settled {
                self.limit_spin();
                self.batches.iter_mut().for_each(|batch| batch.grip(&mut self.steps));
            }
        }
    }

    /// Clamps the spin from an impact, so that the next round stops the body another way.
    fn limit_spin(&mut self) {
        let bodies = self.steps.iter_mut().zip(&mut self.unhindered).zip(&self.movers);
        for ((step, unhindered), mover) in bodies {
            // Against a corner the normal turns with the body, so sliding adds error to the gap.
            let slide = if mover.by_corner { step.shift.norm() } else { 0.0 };
            let limit = MAX_TURN.min(MAX_ERROR / slide);
            let excess = step.turn - step.turn.clamp(-limit, limit);
            step.turn -= excess;
            unhindered.turn -= excess;
        }
    }

    /// Whether the coming move takes a body away from every point of its course or, if the gaps
    /// are `stale`, turns it too far for them.
    fn is_off_course(&self, stale: bool) -> bool {
        let bodies = self.movers.iter().zip(&self.moved).zip(&self.steps);
        bodies.enumerate().any(|(place, ((mover, moved), step))| {
            let (shift, turn) = (moved.shift + step.shift, moved.turn + step.turn);
            let swing = turn.abs() * mover.radius;
            if stale && mover.by_corner && swing > MAX_SWING {
                return true;
            }
            if shift.norm_squared() + swing * swing < PATH_MARGIN * PATH_MARGIN / 8.0 {
                return false;
            }
            let course = mover.course;
            let progress =
                shift.dot(&course.shift) / course.shift.norm_squared().max(f64::MIN_POSITIVE);
            let aside = (shift - course.shift * progress.clamp(0.0, 1.0)).norm();
            let overturn = (swing - course.turn.abs() * mover.radius).max(0.0);
            aside + overturn > PATH_MARGIN
                || stale
                    && self.colouring.has_contacts(place)
                    && turn.abs() * (shift.norm() + swing / 2.0) > MAX_ERROR
        })
    }
}

fn refill<T: Clone>(list: &mut Vec<T>, count: usize, value: T) {
    list.clear();
    list.resize(count, value);
}
