//! Moves the active bodies through a run: the substeps for which one set of contacts is valid.
//!
//! A substep adds the forces and the last substep's impulses, corrects the steps for cables, joints
//! and overlaps, moves, and then removes the velocity that the correction added.

use std::array;

use nalgebra::UnitComplex;

use super::batch::{BRACING, Batch, Lanes};
use super::body::{MAX_TURN, Motion};
use super::cable_solver::CableSolver;
use super::graph_colouring::Colouring;
use super::joint_solver::JointSolver;
use super::slots::Slots;
use super::surface::Surfaces;
use super::{Body, BodyId, Cable, Contact, Ground, Joint, PATH_MARGIN, SUBSTEP};
use crate::geometry::Vec2;

/// Tiles. Gaps are updated linearly; this is the error that rotation may add to them.
const MAX_ERROR: f64 = 0.005;
/// Tiles. The contact sweep is linear, so rotation may swing a body this far past a corner of the
/// ground before contacts are found again.
const MAX_SWING: f64 = 0.015;
/// Tiles. A round of corrections that shifts a point farther than this is followed by another.
const SETTLED: f64 = 0.000_05;
/// Tiles. The same for a joint. A line of them is solved exactly, so only an impact needs more rounds.
const JOINT_SETTLED: f64 = 0.002;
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
    gain: Motion,
    /// The fractions of its shift and of its turn that remain after drag.
    kept: [f64; 2],
    /// How far a turn of one radian may move its outline.
    radius: f64,
    /// The motion that its contacts were found for.
    pub course: Motion,
    by_corner: bool,
    jammed: bool,
}

impl SolverBody {
    /// Tension straightens a link with a torque of `stiffness` for each radian, as inertia. A light
    /// link would shake faster than a substep can follow, so that torque is taken implicitly: the link
    /// gets more inertia for this run, and keeps only its own angular momentum.
    pub fn stiffen(&mut self, stiffness: f64) {
        let excess = stiffness * self.inverse_inertia;
        if excess > 1.0 {
            self.inverse_inertia /= excess;
            self.gain.turn /= excess;
            self.kept[1] /= excess;
        }
    }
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
    surfaces: Surfaces,
    cables: CableSolver,
    joints: JointSolver,
    /// How many [`SUBSTEP`]s one substep of the run lasts. A power of two, so that scaling is exact.
    stride: f64,
}

/// What a run works on.
pub(super) struct Scene<'a> {
    pub bodies: &'a mut Slots<Body>,
    pub contacts: &'a mut [Contact],
    pub cables: &'a mut Slots<Cable>,
    pub joints: &'a mut Slots<Joint>,
    pub gravity: Vec2,
    pub stride: u32,
}

impl Solver {
    /// Runs up to `substeps`, and returns how many it ran. It stops, before moving, when a body is
    /// about to leave the course that its contacts were found for.
    pub fn advance(
        &mut self,
        scene: Scene,
        ground: &impl Ground,
        start: Start,
        substeps: u32,
    ) -> u32 {
        let Scene { bodies, contacts, cables, joints, gravity, stride } = scene;
        self.stride = f64::from(stride);
        let substep = SUBSTEP * self.stride;
        self.load_bodies(bodies, gravity, f64::from(substeps));
        self.joints.load((bodies, contacts, joints), &self.places, &mut self.movers, substep);
        self.load_contacts(contacts);
        self.surfaces.load(self.colouring.groups(), (bodies, contacts), &self.movers, substep);
        self.cables.load((bodies, cables), &self.places, &self.movers, ground);
        let done = self.run(cables, joints, start, substeps);
        self.store(bodies, contacts);
        self.surfaces.store(self.colouring.groups(), contacts);
        self.joints.store(joints, &self.moved);
        done
    }

    fn run(
        &mut self,
        cables: &mut Slots<Cable>,
        joints: &mut Slots<Joint>,
        start: Start,
        substeps: u32,
    ) -> u32 {
        self.warm_start(start);
        let has_joints = !self.joints.is_empty();
        for done in 0..substeps {
            let is_new = done > 0 || start == Start::Fresh;
            self.joints.prepare_rows(&self.moved, &self.steps);
            if is_new {
                self.add_forces();
                self.cables.warm_start(cables, &mut self.steps, &mut self.unhindered);
            }
            self.apply_joints(|joints, moved, steps| joints.prepare_lines(moved, is_new, steps));
            self.jam();
            self.correct(cables);
            if self.joints.can_break()
                && self.apply_joints(|solver, _, steps| solver.strain(joints, steps))
            {
                self.joints.prepare_lines(&self.moved, false, &mut self.steps);
                self.correct(cables);
            }
            if (self.joints.is_buckling() || self.is_off_course(done > 0))
                && (done > 0 || start != Start::Forced)
            {
                return done;
            }
            for (moved, step) in self.moved.iter_mut().zip(&self.steps) {
                *moved = moved.plus(*step);
            }
            if has_joints && done + 1 == substeps {
                self.joints.mend(&mut self.moved);
            }
            self.cables.follow(cables, &self.moved);
            for batch in &mut self.batches {
                batch.relax(&mut self.steps, &self.moved);
            }
            self.surfaces.finish(&mut self.batches, &mut self.steps);
        }
        substeps
    }

    /// Lets the joints change the steps, and changes `unhindered` alike.
    fn apply_joints<T: Default>(
        &mut self,
        work: impl FnOnce(&mut JointSolver, &[Motion], &mut [Motion]) -> T,
    ) -> T {
        if self.joints.is_empty() {
            return T::default();
        }
        if self.batches.is_empty() {
            let result = work(&mut self.joints, &self.moved, &mut self.steps);
            self.unhindered.copy_from_slice(&self.steps);
            return result;
        }
        let shift_by = |unhindered: &mut [Motion], steps: &[Motion], sign: f64| {
            unhindered
                .iter_mut()
                .zip(steps)
                .for_each(|(it, step)| *it = it.plus(step.scaled(sign)));
        };
        shift_by(&mut self.unhindered, &self.steps, -1.0);
        let result = work(&mut self.joints, &self.moved, &mut self.steps);
        shift_by(&mut self.unhindered, &self.steps, 1.0);
        result
    }

    /// Writes the bodies' and the contacts' results back.
    fn store(&self, bodies: &mut Slots<Body>, contacts: &mut [Contact]) {
        for (id, body) in bodies.iter_mut() {
            let place = self.places[id as usize];
            if place != STILL {
                let moved = self.moved[place as usize];
                body.step = self.steps[place as usize].scaled(1.0 / self.stride);
                body.limit_speed();
                body.jammed = self.movers[place as usize].jammed;
                body.position += moved.shift;
                body.travel_since_search += body.sweep_of(moved);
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
        let substep = SUBSTEP * self.stride;
        let kept = |drag: f64| if drag == 0.0 { 1.0 } else { 1.0 / (1.0 + drag * substep) };
        for (id, body) in bodies.iter().filter(|(_, body)| body.is_active()) {
            let shift = if body.is_driven() { Vec2::zeros() } else { body.acceleration(gravity) };
            let gain = Motion { shift, turn: body.torque * body.inverse_inertia };
            let step = body.step.scaled(self.stride);
            self.places[id as usize] = self.movers.len() as u32;
            self.steps.push(step);
            self.movers.push(SolverBody {
                inverse_mass: body.inverse_mass,
                inverse_inertia: body.inverse_inertia,
                driven: body.is_driven(),
                gain: gain.scaled(substep * substep),
                kept: if body.is_driven() {
                    [1.0; 2]
                } else {
                    [kept(body.drag), kept(body.spin_drag)]
                },
                radius: body.shape.swing_radius(),
                course: step.scaled(substeps),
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
                BRACING[self.stride as usize - 1],
            ));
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
        self.surfaces.warm_start(&mut self.unhindered);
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
            let next =
                Motion { shift: step.shift * mover.kept[0], turn: step.turn * mover.kept[1] }
                    .plus(mover.gain);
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
            self.cables.correct(cables, &mut self.steps, &mut self.unhindered);
            let parted = self.apply_joints(|joints, _, steps| joints.correct(steps));
            self.surfaces.note_impacts(&self.batches, &self.steps);
            let mut shifted = Lanes::ZERO;
            for batch in &mut self.batches {
                shifted = shifted.fast_max(batch.correct(&mut self.steps));
            }
            // More rounds on a buckling line diverge, as when a cable snaps a chain taut. The next run stiffens it.
            if self.joints.is_buckling() {
                return;
            }
            let settled = shifted.simd_lt(Lanes::splat(SETTLED * self.stride * self.stride)).all();
            let is_spent = (round + 1) * (self.batches.len() + self.joints.len()) > BATCH_BUDGET;
            if (settled && parted < JOINT_SETTLED || is_spent)
                && self.cables.is_settled(cables, &self.steps)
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
                    && mover.radius > 0.0
                    && self.colouring.has_contacts(place)
                    && turn.abs() * (shift.norm() + swing / 2.0) > MAX_ERROR
        })
    }
}

fn refill<T: Clone>(list: &mut Vec<T>, count: usize, value: T) {
    list.clear();
    list.resize(count, value);
}
