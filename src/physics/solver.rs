//! Moves the active bodies through the substeps that one set of contacts is good for.
//!
//! A substep adds the forces and the last substep's impulses, corrects the steps for cables and
//! overlaps, moves, and then takes out the speed that the correction added.

use nalgebra::UnitComplex;

use super::batch::{Batch, LANES};
use super::body::Motion;
use super::cable::{Cable, End, Pull};
use super::slots::Slots;
use super::wrap::Corner;
use super::{Body, BodyId, Contact, Ground, STRAY, SUBSTEP};
use crate::geometry::Vec2;

/// Radians. Gaps are kept current along straight lines, which is true for small turns only.
const MOST_TURN_PER_RUN: f64 = 0.2;
/// How often a substep is corrected while a cable is past its limit. A light body caught between a
/// load and the ground needs about as many rounds as the load is times heavier.
const MOST_ROUNDS: u32 = 256;
/// A body's contacts are spread over this many colours, and any more are solved one at a time.
const COLOURS: usize = 63;
/// The place in the solver of the ground, and of every body that stands still.
const STILL: u32 = 0;

/// What the solver needs to know of an active body.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mover {
    pub inverse_mass: f64,
    pub inverse_inertia: f64,
    /// What the forces add to its step in each substep.
    gain: Vec2,
    /// What drag leaves of its step.
    kept: f64,
    radius: f64,
    /// The motion that its contacts were found for.
    course: Motion,
}

/// How a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// At the beginning of a tick.
    Fresh,
    /// In the middle of the substep that the last run broke off, with its impulses applied.
    Resumed,
    /// Likewise, but that substep must now be taken wherever it leads.
    Forced,
}

/// The working memory of a run. Lists of bodies are in the same order, and begin with [`STILL`].
#[derive(Debug, Default)]
pub(super) struct Solver {
    /// Each body's place in those lists, by its id.
    places: Vec<u32>,
    movers: Vec<Mover>,
    steps: Vec<Motion>,
    /// The steps as they would be with no contact.
    unhindered: Vec<Motion>,
    /// How far each has gone in this run.
    moved: Vec<Motion>,
    /// The colours that each body's contacts have taken, as bits.
    taken: Vec<u64>,
    /// The contacts of each colour.
    colours: Vec<Vec<u32>>,
    batches: Vec<Batch>,
    /// The contact in each lane of each batch.
    lanes: Vec<[u32; LANES]>,
    pulls: Vec<Pull>,
    corners: Vec<Corner>,
}

impl Solver {
    /// Takes the active bodies, their contacts and their cables for a run of up to `substeps`.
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

    /// Takes up to `substeps`, and returns how many it took. It breaks off, before moving, when a
    /// body is about to leave the course that its contacts were found for.
    pub fn run(&mut self, cables: &mut Slots<Cable>, start: Start, substeps: u32) -> u32 {
        self.warm_start();
        for done in 0..substeps {
            if done > 0 || start == Start::Fresh {
                self.add_forces();
                for pull in &self.pulls {
                    pull.warm_start(&cables[pull.cable], &mut self.steps, &mut self.unhindered);
                }
            }
            self.correct(cables);
            if (done > 0 || start != Start::Forced) && self.is_off_course() {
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

    /// Writes the outcome of the run back.
    pub fn store(&self, bodies: &mut Slots<Body>, contacts: &mut [Contact]) {
        for (id, body) in bodies.iter_mut() {
            let place = self.places[id as usize];
            if place != STILL {
                let moved = self.moved[place as usize];
                body.step = self.steps[place as usize];
                body.position += moved.shift;
                body.rotation *= UnitComplex::new(moved.turn);
                body.rotation.renormalize_fast();
            }
        }
        for (batch, lanes) in self.batches.iter().zip(&self.lanes) {
            for (lane, &contact) in lanes.iter().enumerate() {
                batch.store(lane, &mut contacts[contact as usize]);
            }
        }
    }

    fn load_bodies(&mut self, bodies: &Slots<Body>, gravity: Vec2, substeps: f64) {
        refill(&mut self.places, bodies.span(), STILL);
        refill(&mut self.movers, 1, Mover::default());
        refill(&mut self.steps, 1, Motion::default());
        for (id, body) in bodies.iter().filter(|(_, body)| body.is_active()) {
            let pull = if body.is_driven() { Vec2::zeros() } else { gravity };
            self.places[id as usize] = self.movers.len() as u32;
            self.steps.push(body.step);
            self.movers.push(Mover {
                inverse_mass: body.inverse_mass,
                inverse_inertia: body.inverse_inertia,
                gain: (pull + body.force * body.inverse_mass) * (SUBSTEP * SUBSTEP),
                kept: if body.is_driven() { 1.0 } else { 1.0 / (1.0 + body.drag * SUBSTEP) },
                radius: body.shape.radius,
                course: Motion {
                    shift: body.step.shift * substeps,
                    turn: body.step.turn * substeps,
                },
            });
        }
        refill(&mut self.moved, self.movers.len(), Motion::default());
    }

    /// Colours the contacts so that no two of a colour share a free body, and batches each colour.
    ///
    /// What is solved last holds best. So each body meets free bodies first, driven ones next and
    /// the ground last: in a squeeze, rock wins.
    fn load_contacts(&mut self, contacts: &[Contact]) {
        let places = |contact: &Contact| {
            [Some(contact.body), contact.other]
                .map(|id| id.map_or(STILL, |id| self.places[id.0 as usize]))
        };
        refill(&mut self.taken, self.movers.len(), 0);
        self.colours.resize_with(COLOURS + 1, Vec::new);
        let is_free = |place: usize| self.movers[place].inverse_mass > 0.0;
        let mut any_driven = false;
        for (index, contact) in (0..).zip(contacts).filter(|(_, contact)| contact.other.is_some()) {
            let [a, b] = places(contact).map(|place| place as usize);
            any_driven |= !is_free(b);
            if is_free(b) {
                let colour =
                    ((self.taken[a] | self.taken[b]).trailing_ones() as usize).min(COLOURS);
                self.taken[a] |= 1 << colour;
                self.taken[b] |= 1 << colour;
                self.colours[colour].push(index);
            }
        }
        for with_ground in [false, true].into_iter().skip(usize::from(!any_driven)) {
            for (index, contact) in
                (0..).zip(contacts).filter(|(_, c)| c.other.is_none() == with_ground)
            {
                let [a, b] = places(contact).map(|place| place as usize);
                if !is_free(b) {
                    let colour = (64 - self.taken[a].leading_zeros() as usize).min(COLOURS);
                    self.taken[a] |= 1 << colour;
                    self.colours[colour].push(index);
                }
            }
        }

        self.batches.clear();
        self.lanes.clear();
        let used = self.colours.iter_mut().take_while(|members| !members.is_empty());
        for (colour, members) in used.enumerate() {
            for group in members.chunks(if colour < COLOURS { LANES } else { 1 }) {
                let lanes = std::array::from_fn(|lane| *group.get(lane).unwrap_or(&group[0]));
                let members = lanes.map(|index: u32| &contacts[index as usize]);
                self.batches.push(Batch::new(members.map(|c| (c, places(c))), &self.movers));
                self.lanes.push(lanes);
            }
            members.clear();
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
                    cable.path.bounds().grown(travel + STRAY),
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

    /// Sets `steps` and `unhindered` apart by the impulses that the contacts came with.
    fn warm_start(&mut self) {
        self.unhindered.clone_from(&self.steps);
        for batch in &self.batches {
            batch.warm_start(&mut self.unhindered);
        }
        for (unhindered, step) in self.unhindered.iter_mut().zip(&self.steps) {
            unhindered.shift = step.shift * 2.0 - unhindered.shift;
            unhindered.turn = step.turn * 2.0 - unhindered.turn;
        }
    }

    /// Begins a substep. What the contacts did to a body in the last one is the difference of its
    /// two steps, so repeating it (the warm start) needs no pass over the contacts.
    fn add_forces(&mut self) {
        let bodies = self.steps.iter_mut().zip(&mut self.unhindered).zip(&self.movers);
        for ((step, unhindered), mover) in bodies {
            let next = Motion { shift: step.shift * mover.kept + mover.gain, turn: step.turn };
            step.shift += next.shift - unhindered.shift;
            step.turn += next.turn - unhindered.turn;
            *unhindered = next;
        }
    }

    fn correct(&mut self, cables: &mut Slots<Cable>) {
        for _ in 0..MOST_ROUNDS {
            for pull in &self.pulls {
                pull.correct(&mut cables[pull.cable], &mut self.steps, &mut self.unhindered);
            }
            for batch in &mut self.batches {
                batch.correct(&mut self.steps);
            }
            if self.pulls.iter().all(|pull| pull.holds(&cables[pull.cable], &self.steps)) {
                return;
            }
        }
    }

    /// Whether the coming move takes a body away from every point of its course.
    fn is_off_course(&self) -> bool {
        let mut bodies = self.movers.iter().zip(&self.moved).zip(&self.steps);
        bodies.any(|((mover, moved), step)| {
            let (shift, turn) = (moved.shift + step.shift, moved.turn + step.turn);
            let swing = turn * mover.radius;
            if shift.norm_squared() + swing * swing < STRAY * STRAY / 2.0 {
                return false;
            }
            let course = mover.course;
            let progress =
                shift.dot(&course.shift) / course.shift.norm_squared().max(f64::MIN_POSITIVE);
            let aside = (shift - course.shift * progress.clamp(0.0, 1.0)).norm();
            let overturn = (turn.abs() - course.turn.abs()).max(0.0) * mover.radius;
            aside + overturn > STRAY || turn.abs() > MOST_TURN_PER_RUN
        })
    }
}

fn refill<T: Clone>(list: &mut Vec<T>, count: usize, value: T) {
    list.clear();
    list.resize(count, value);
}
