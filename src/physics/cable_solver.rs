//! The cables of a run, each as one constraint.
//!
//! A cable pulls along its current path, by as much as the path would be too long after the move
//! (SHAKE). That conserves a swing's energy, which a pull along the new path would drain.

use std::f64::consts::TAU;
use std::ops::Range;

use super::body::Motion;
use super::pulley::Pulley;
use super::slots::Slots;
use super::solver::{STILL, SolverBody};
use super::wrap::Corner;
use super::{Body, Cable, End, Ground, PATH_MARGIN, both};
use crate::geometry::Vec2;

/// The fraction of its spring's maximum stretch at which a cable turns rigid. The rest allows for a
/// new bend during a move.
const RIGID: f64 = 0.98;
/// Tiles. The solver aims this far inside the limit, and stops once it is within it.
const TOLERANCE: f64 = 1e-7;
/// Tiles a substep. The solver iterates while a cable pulls its ends in this much too fast.
const OVERPULL: f64 = 1e-5;
/// Tiles. Caps the span that one move adds by turning the cable. Otherwise a pull that overshot a
/// bend would lengthen the path and call for ever more pull.
const MAX_BOW: f64 = 0.25;
/// Tiles a second at which an overstretched cable contracts.
const RECOVERY: f64 = 0.5;

#[derive(Debug, Default)]
pub(super) struct CableSolver {
    pulls: Vec<Pull>,
    corners: Vec<Corner>,
    pulleys: Vec<Pulley>,
}

/// One cable's constraint.
#[derive(Debug)]
struct Pull {
    cable: u32,
    ends: [Attachment; 2],
    /// The reduced mass of the two ends.
    mass: f64,
    /// The corners and the pulleys that the cable may touch.
    corners: Range<usize>,
    pulleys: Range<usize>,
    state: PathState,
}

/// An end of a cable at the start of the run.
#[derive(Clone, Copy, Debug)]
struct Attachment {
    place: usize,
    inverse_mass: f64,
    inverse_inertia: f64,
    origin: Vec2,
    /// From the centre of mass, unless the cable is tied there.
    arm: Option<Vec2>,
}

/// A cable's state at the start of a substep.
#[derive(Debug, Default)]
struct PathState {
    directions: [Vec2; 2],
    arms: [Option<Vec2>; 2],
    /// The impulse that shortens the span by a tile: the reduced mass, less what turns and pulleys give.
    mass: f64,
    span: f64,
    stretch: f64,
    /// The length, and the greatest span, at the end of the substep.
    length: f64,
    limit: f64,
}

impl CableSolver {
    /// Loads each cable that holds an active free body. `places` has the solver index of each body.
    pub fn load(
        &mut self,
        (bodies, cables): (&Slots<Body>, &Slots<Cable>),
        places: &[u32],
        movers: &[SolverBody],
        ground: &impl Ground,
    ) {
        self.pulls.clear();
        self.corners.clear();
        self.pulleys.clear();
        for (id, cable) in cables.iter().filter(|(_, cable)| !cable.severed) {
            let ends = both(|side| {
                let end = cable.ends[side];
                let place = end.body().map_or(STILL, |id| places[id.0 as usize]) as usize;
                let (origin, arm) = match end {
                    End::Point(id, point) => {
                        (end.position(bodies), Some(bodies[id.0].rotation * point))
                    }
                    _ => (cable.path.ends[side], None),
                };
                let SolverBody { inverse_mass, inverse_inertia, .. } = movers[place];
                Attachment { place, inverse_mass, inverse_inertia, origin, arm }
            });
            let inverse_mass = ends[0].inverse_mass + ends[1].inverse_mass;
            if inverse_mass == 0.0 {
                continue;
            }
            let travel = ends.map(|end| {
                let course = movers[end.place].course;
                course.shift.norm() + end.arm.map_or(0.0, |arm| arm.norm() * course.turn.abs())
            });
            let area = cable.path.bounds().grown(travel[0].max(travel[1]) + PATH_MARGIN);
            let (first_corner, first_pulley) = (self.corners.len(), self.pulleys.len());
            Corner::collect(ground, area, &mut self.corners);
            for (id, body) in Pulley::near(bodies, cable, area) {
                Pulley::corners(id, body, &mut self.corners);
                self.pulleys.push(Pulley::new(id, body, places[id.0 as usize] as usize, movers));
            }
            let mut pull = Pull {
                cable: id,
                ends,
                mass: 1.0 / inverse_mass,
                corners: first_corner..self.corners.len(),
                pulleys: first_pulley..self.pulleys.len(),
                state: PathState::default(),
            };
            pull.measure(cable, ends.map(|end| end.arm), &mut self.pulleys);
            self.pulls.push(pull);
        }
    }

    /// Applies the last substep's impulses to both lists of steps.
    pub fn warm_start(
        &self,
        cables: &Slots<Cable>,
        steps: &mut [Motion],
        unhindered: &mut [Motion],
    ) {
        for pull in &self.pulls {
            pull.apply(cables[pull.cable].impulse, &self.pulleys, [steps, unhindered]);
        }
    }

    pub fn correct(
        &self,
        cables: &mut Slots<Cable>,
        steps: &mut [Motion],
        unhindered: &mut [Motion],
    ) {
        for pull in &self.pulls {
            let cable = &mut cables[pull.cable];
            let change = pull.shortfall(cable, pull.coming_span(cable, &self.pulleys, steps));
            cable.impulse += change;
            pull.apply(change, &self.pulleys, [steps, unhindered]);
        }
    }

    /// Whether the coming move keeps each cable within its limit, with no more pull than that needs.
    pub fn is_settled(&self, cables: &Slots<Cable>, steps: &[Motion]) -> bool {
        self.pulls.iter().all(|pull| {
            let cable = &cables[pull.cable];
            let span = pull.coming_span(cable, &self.pulleys, steps);
            span <= pull.state.limit && pull.shortfall(cable, span) >= -OVERPULL * pull.mass
        })
    }

    /// Updates the paths after the bodies have moved.
    pub fn follow(&mut self, cables: &mut Slots<Cable>, moved: &[Motion]) {
        for pull in &mut self.pulls {
            let (cable, corners) =
                (&mut cables[pull.cable], &mut self.corners[pull.corners.clone()]);
            let pulleys = &mut self.pulleys[pull.pulleys.clone()];
            if !pulleys.is_empty() {
                pulleys.iter_mut().for_each(|pulley| pulley.follow(moved));
                cable.path.shift_corners(corners, |corner| Pulley::carry(pulleys, corner));
            }
            let arms = pull.ends.map(|end| end.arm.map(|arm| moved[end.place].rotate(arm)));
            for (side, end) in pull.ends.iter().enumerate() {
                let to = end.origin + moved[end.place].shift;
                let swing = arms[side].zip(end.arm).map(|(now, first)| now - first);
                cable.path.drag(side, swing.map_or(to, |swing| to + swing), corners);
            }
            cable.length = pull.state.length;
            pull.measure(cable, arms, &mut self.pulleys);
        }
    }
}

impl Pull {
    /// Sets the state for the next substep.
    #[inline]
    fn measure(&mut self, cable: &Cable, arms: [Option<Vec2>; 2], pulleys: &mut [Pulley]) {
        let span = cable.span();
        let length = cable.next_length(span);
        let directions = [cable.path.direction(0), cable.path.direction(1)];
        let mut give = self.ends[0].inverse_mass + self.ends[1].inverse_mass;
        for side in 0..2 {
            let lever = arms[side].map_or(0.0, |arm| arm.perp(&directions[side]));
            give += self.ends[side].inverse_inertia * lever * lever;
        }
        for pulley in &mut pulleys[self.pulleys.clone()] {
            give += pulley.bear(&cable.path);
        }
        self.state = PathState {
            directions,
            arms,
            mass: 1.0 / give,
            span,
            stretch: (span - cable.length).max(0.0),
            length,
            limit: (length * (1.0 + cable.spring.most_stretch * RIGID))
                .max(span - RECOVERY * cable.substep),
        };
    }

    /// The impulse still needed, given the `span` that the coming move would leave.
    fn shortfall(&self, cable: &Cable, span: f64) -> f64 {
        // The spring is implicit: it responds to the stretch that remains after its own pull.
        let phase = TAU * cable.spring.hertz * cable.substep;
        let damping = 2.0 * cable.spring.damping_ratio * phase;
        let stiffness = phase * phase + damping;
        let wanted =
            self.mass * (stiffness * (span - self.state.length) - damping * self.state.stretch);
        let by_spring =
            (wanted - cable.impulse) / (1.0 + stiffness * (self.mass / self.state.mass));
        let by_limit = self.state.mass * (span - self.state.limit + TOLERANCE);
        by_spring.max(by_limit).max(-cable.impulse)
    }

    fn coming_span(&self, cable: &Cable, pulleys: &[Pulley], steps: &[Motion]) -> f64 {
        let shifts = both(|side| {
            let step = steps[self.ends[side].place];
            self.state.arms[side].map_or(step.shift, |arm| step.shift + step.rotate(arm) - arm)
        });
        let drawn_in =
            shifts[0].dot(&self.state.directions[0]) + shifts[1].dot(&self.state.directions[1]);
        let span = cable.path.span(both(|end| cable.path.ends[end] + shifts[end]));
        let span = span.min(self.state.span - drawn_in + MAX_BOW);
        pulleys[self.pulleys.clone()].iter().fold(span, |span, pulley| span - pulley.slack(steps))
    }

    fn apply(&self, impulse: f64, pulleys: &[Pulley], lists: [&mut [Motion]; 2]) {
        for steps in lists {
            for (side, end) in self.ends.iter().enumerate() {
                let direction = self.state.directions[side];
                steps[end.place].shift += direction * (impulse * end.inverse_mass);
                if let Some(arm) = self.state.arms[side] {
                    steps[end.place].turn += arm.perp(&direction) * impulse * end.inverse_inertia;
                }
            }
            pulleys[self.pulleys.clone()].iter().for_each(|pulley| pulley.apply(impulse, steps));
        }
    }
}
