//! Keeps a driven body from flinging or crushing what it pinches.
//!
//! The solver jams a driven body only after it sinks into another. Before that, a narrow wedge can
//! squeeze a body out at any speed. So a tick in which a driven body moves is checked, and rerun
//! with that body jammed from the start if it flung or crushed anything.

use super::body::Motion;
use super::sets::Sets;
use super::slots::Slots;
use super::{Body, BodyId, Cable, Contact, Ground, Joint, SUBSTEP, TICK, World};
use crate::geometry::{Vec2, vec2};

/// Tiles a second that rounding, a winch and overlap recovery may add.
const SLACK: f64 = 0.5;
/// Tiles. A body this deep in anything is being crushed. A hard shove penetrates less.
const CRUSHED: f64 = 0.07;

/// A driven body that was held for a tick, and a body that it would have flung or crushed.
#[derive(Clone, Copy, Debug)]
pub struct Pinch {
    pub driver: BodyId,
    pub body: BodyId,
    /// Tiles a second.
    most_speed: f64,
}

/// The working memory of the check.
#[derive(Debug, Default)]
pub(super) struct Guard {
    /// A snapshot of the world at the start of the tick.
    bodies: Slots<Body>,
    cables: Slots<Cable>,
    joints: Slots<Joint>,
    contacts: Vec<Contact>,
    dormant: Vec<Contact>,
    /// The driven bodies that move in this tick.
    drivers: Vec<BodyId>,
    /// The bodies that have pushed or pulled each other in this tick.
    groups: Sets,
    /// Indexed by the root of each group.
    sources: Vec<SpeedSource>,
}

/// The sources of speed in a group of bodies.
#[derive(Clone, Copy, Debug, Default)]
struct SpeedSource {
    /// Tiles a second at the start of the tick: the fastest point of a free body, and of a driver.
    free: f64,
    driven: f64,
    has_jammed: bool,
}

impl SpeedSource {
    /// A moving driver may strike a moving body from the side, or push one up a slope. A jammed one
    /// gives no more speed than it had.
    fn most_speed(self) -> f64 {
        let Self { free, driven, has_jammed } = self;
        if has_jammed { free.max(driven) } else { vec2(free.max(driven), driven).norm() }
    }
}

impl World {
    /// Runs the substeps of a tick, and reruns them until nothing is pinched.
    pub(super) fn advance_without_pinching(&mut self, ground: &impl Ground) {
        self.pinches.clear();
        let guard = &mut self.scratch.guard;
        let drivers = self.bodies.iter().filter(|(_, body)| body.is_driven() && body.is_active());
        guard.drivers.clear();
        guard.drivers.extend(drivers.map(|(id, _)| BodyId(id, self.bodies.generation(id))));
        if guard.drivers.is_empty() {
            return self.advance(ground);
        }
        guard.bodies.clone_from(&self.bodies);
        guard.cables.clone_from(&self.cables);
        guard.joints.clone_from(&self.joints);
        guard.contacts.clone_from(&self.contacts);
        guard.dormant.clone_from(&self.dormant);
        loop {
            self.scratch.guard.groups.reset(self.bodies.span());
            self.advance(ground);
            let (guard, known) = (&mut self.scratch.guard, self.pinches.len());
            guard.find_pinches((&self.bodies, &self.contacts), self.gravity, &mut self.pinches);
            if self.pinches.len() == known {
                break;
            }
            guard.hold(&self.pinches[known..]);
            self.bodies.clone_from(&guard.bodies);
            self.cables.clone_from(&guard.cables);
            self.joints.clone_from(&guard.joints);
            self.contacts.clone_from(&guard.contacts);
            self.dormant.clone_from(&guard.dormant);
        }
        for &Pinch { driver, body, most_speed } in &self.pinches {
            self.bodies[driver.0].jammed = true;
            // A wedge can throw a body even when it stands still.
            let step = &mut self.bodies[body.0].step;
            step.shift = step.shift.cap_magnitude(most_speed * SUBSTEP);
        }
    }
}

impl Guard {
    /// Notes which bodies pushed each other in a run of the solver.
    pub fn watch(&mut self, contacts: &[Contact]) {
        if self.drivers.is_empty() {
            return;
        }
        for contact in contacts.iter().filter(|contact| contact.pressed) {
            let is_still =
                |id: &BodyId| self.bodies[id.0].is_driven() && !self.bodies[id.0].is_active();
            if let Some(other) = contact.other.filter(|other| !is_still(other)) {
                self.groups.join(contact.body.0, other.0);
            }
        }
    }

    /// Adds each driver that flung or crushed a body, with that body.
    fn find_pinches(
        &mut self,
        (bodies, contacts): (&Slots<Body>, &[Contact]),
        gravity: Vec2,
        pinches: &mut Vec<Pinch>,
    ) {
        self.find_sources(bodies);
        let Self { groups, sources, drivers, .. } = self;
        let mut blame = |id: BodyId, is_wrong: &dyn Fn(SpeedSource) -> bool| {
            let root = groups.root(id.0);
            if sources[root as usize].driven > 0.0 && is_wrong(sources[root as usize]) {
                let culprits = drivers.iter().filter(|driver| groups.root(driver.0) == root);
                let most_speed =
                    SpeedSource { has_jammed: true, ..sources[root as usize] }.most_speed();
                pinches.extend(culprits.map(|&driver| Pinch { driver, body: id, most_speed }));
            }
        };
        for (id, body) in bodies.iter().filter(|(_, body)| !body.is_driven()) {
            blame(BodyId(id, bodies.generation(id)), &|source| {
                let pull = body.acceleration(gravity).norm() * TICK;
                body.velocity().norm()
                    > source.most_speed() * (1.0 + 2.0 * body.bounce) + pull + SLACK
            });
        }
        for contact in contacts.iter().filter(|contact| contact.gap() < -CRUSHED) {
            // An overlap from placement, as of a driven body, is not a crush unless it jams.
            let is_as_deep = |old: &Contact| old.key() == contact.key() && old.gap() < -CRUSHED;
            blame(contact.body, &|_| match contact.other.map(|other| &bodies[other.0]) {
                Some(other) if other.is_driven() => other.jammed,
                _ => !self.contacts.iter().any(is_as_deep),
            });
        }
    }

    fn find_sources(&mut self, after: &Slots<Body>) {
        for (_, cable) in self.cables.iter().filter(|(_, cable)| !cable.severed) {
            cable.bodies().map(|end| end.0).reduce(|a, b| self.groups.join(a, b)[0]);
        }
        for (_, joint) in self.joints.iter().filter(|(_, joint)| !joint.broken) {
            joint.bodies().map(|end| end.0).reduce(|a, b| self.groups.join(a, b)[0]);
        }
        self.sources.clear();
        self.sources.resize(after.span(), SpeedSource::default());
        for (id, body) in self.bodies.iter() {
            let source = &mut self.sources[self.groups.root(id) as usize];
            let spin = body.step.turn.abs() / SUBSTEP;
            let fastest = if body.is_driven() { &mut source.driven } else { &mut source.free };
            *fastest = fastest.max(body.pace + spin * body.shape.radius);
            source.has_jammed |= after[id].jammed;
        }
    }

    /// Stops these drivers, and clears the impulses built up on the bodies that they pinch.
    fn hold(&mut self, pinches: &[Pinch]) {
        for &Pinch { driver, body, .. } in pinches {
            let held = &mut self.bodies[driver.0];
            (held.step, held.pace) = (Motion::default(), 0.0);
            let involves_body = |it: &&mut Contact| it.body == body || it.other == Some(body);
            self.contacts.iter_mut().filter(involves_body).for_each(Contact::relax);
        }
        self.drivers.retain(|driver| self.bodies[driver.0].is_active());
    }
}
