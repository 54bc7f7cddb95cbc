//! The bodies and cables, and the order of work in a tick.

use std::ops::{Index, IndexMut};

use super::body::{Motion, Rest};
use super::detect::Detector;
use super::pinch::{Guard, Pinch};
use super::sleep::{Islands, bodies_of};
use super::slots::Slots;
use super::solver::{Solver, Start};
use super::{
    Body, BodyId, Cable, CableId, Contact, End, Ground, Knock, PATH_MARGIN, SUBSTEPS, Spring,
};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;

/// How often contacts may be found again in one substep: once for each impact in a chain.
const MAX_RETRIES: u32 = 6;

/// Bodies and cables under uniform gravity. Index it with a [`BodyId`] or a [`CableId`], which
/// panics if that body or cable was removed.
#[derive(Clone, Debug)]
pub struct World {
    pub(super) gravity: Vec2,
    pub(super) bodies: Slots<Body>,
    pub(super) cables: Slots<Cable>,
    /// The contacts of the awake bodies, sorted by key.
    pub(super) contacts: Vec<Contact>,
    /// The contacts of sleeping bodies, kept so that a stack wakes already bearing its load.
    pub(super) dormant: Vec<Contact>,
    pub(super) ground_revision: u64,
    pub(super) scratch: Scratch,
    knocks: Vec<Knock>,
    pub(super) pinches: Vec<Pinch>,
    sleep_allowed: bool,
}

digest!(struct World {
    gravity, bodies, cables, contacts, dormant, ground_revision, sleep_allowed
} except { scratch, knocks, pinches });

/// Memory that ticks reuse. It carries no state between them, so a clone starts with none.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub detector: Detector,
    solver: Solver,
    pub islands: Islands,
    pub guard: Guard,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl World {
    /// An empty world. Gravity is in tiles/s².
    pub fn new(gravity: Vec2) -> Self {
        Self {
            gravity,
            bodies: Slots::default(),
            cables: Slots::default(),
            contacts: Vec::new(),
            dormant: Vec::new(),
            ground_revision: 0,
            scratch: Scratch::default(),
            knocks: Vec::new(),
            pinches: Vec::new(),
            sleep_allowed: true,
        }
    }

    /// This world with sleep turned off.
    #[must_use]
    pub fn sleepless(mut self) -> Self {
        self.sleep_allowed = false;
        self.set_gravity(self.gravity);
        self
    }

    /// The gravity, in tiles/s².
    pub fn gravity(&self) -> Vec2 {
        self.gravity
    }

    /// Changes the gravity, which wakes every body.
    pub fn set_gravity(&mut self, gravity: Vec2) {
        self.gravity = gravity;
        self.bodies.values_mut().for_each(|body| body.disturbed = true);
    }

    /// Adds a body.
    pub fn add(&mut self, mut body: Body) -> BodyId {
        (body.rest, body.disturbed) = (Rest::Awake(0), true);
        if body.is_driven() {
            self.disturb_around(&body);
        }
        BodyId(self.bodies.insert(body))
    }

    /// Removes a body, wakes the bodies near it and severs its cables.
    pub fn remove(&mut self, id: BodyId) {
        for cable in self.cables.values_mut() {
            if !cable.severed && cable.ends.contains(&End::Body(id)) {
                cable.severed = true;
                bodies_of(cable.ends).for_each(|end| self.bodies[end.0].disturbed = true);
            }
        }
        if let Some(body) = self.bodies.remove(id.0) {
            self.disturb_around(&body);
        }
        for contacts in [&mut self.contacts, &mut self.dormant] {
            contacts.retain(|contact| contact.body != id && contact.other != Some(id));
        }
    }

    /// Joins two ends with a cable of `length`, or of their distance if that is more. No ground may
    /// lie between them.
    #[doc(alias = "add_cable")]
    pub fn tie(&mut self, ends: [End; 2], length: f64, spring: Spring) -> CableId {
        let at = ends.map(|end| match end {
            End::Body(id) => self[id].position,
            End::Fixed(point) => point,
        });
        CableId(self.cables.insert(Cable::new(ends, at, length, spring)))
    }

    /// Removes a cable, which wakes what it held.
    #[doc(alias = "remove_cable")]
    pub fn untie(&mut self, id: CableId) {
        if let Some(cable) = self.cables.remove(id.0).filter(|cable| !cable.severed) {
            bodies_of(cable.ends).for_each(|end| self[end].disturbed = true);
        }
    }

    /// Every body.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.bodies.iter().map(|(id, body)| (BodyId(id), body))
    }

    /// Every contact after the last tick, including those of sleeping bodies.
    pub(crate) fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().chain(&self.dormant)
    }

    /// The collisions of the last tick.
    pub fn knocks(&self) -> &[Knock] {
        &self.knocks
    }

    /// The pinches that the last tick prevented.
    pub(crate) fn pinches(&self) -> &[Pinch] {
        &self.pinches
    }

    /// Advances by one tick.
    pub fn step(&mut self, ground: &impl Ground) {
        self.wake_disturbed(ground);
        for body in self.bodies.values_mut() {
            body.jammed = false;
            body.limit_speed();
            body.pace = body.velocity().norm();
        }
        self.advance_without_pinching(ground);
        self.cap_pinch_speeds();
        if self.sleep_allowed {
            self.sleep_still_islands();
        }
        for body in self.bodies.values_mut() {
            body.last_force = std::mem::take(&mut body.force);
            if body.is_driven() {
                body.step = Motion::default();
            }
        }
    }

    /// Runs the substeps of a tick.
    pub(super) fn advance(&mut self, ground: &impl Ground) {
        self.knocks.clear();
        let (mut left, mut start, mut retries) = (SUBSTEPS, Start::Fresh, 0);
        while left > 0 {
            self.find_contacts(ground, left);

            let done = self.solve(ground, start, left);
            left -= done;
            retries = if done == 0 { retries + 1 } else { 0 };
            start = if retries < MAX_RETRIES { Start::Resumed } else { Start::Forced };
        }
    }

    fn find_contacts(&mut self, ground: &impl Ground, substeps: u32) {
        self.scratch.detector.search(&mut self.bodies, ground, substeps);
        if self.sleep_allowed {
            self.wake_touched();
        }
        self.scratch.detector.renew(&mut self.contacts);
    }

    fn solve(&mut self, ground: &impl Ground, start: Start, substeps: u32) -> u32 {
        if start != Start::Fresh {
            self.contacts.iter_mut().for_each(Contact::resume);
        }
        let solver = &mut self.scratch.solver;
        solver.load((&self.bodies, &self.contacts, &self.cables), self.gravity, ground, substeps);
        let done = solver.run(&mut self.cables, start, substeps);
        solver.store(&mut self.bodies, &mut self.contacts);
        self.scratch.guard.watch(&self.contacts);
        let knocks =
            self.contacts.iter_mut().filter_map(|contact| contact.take_knock(&self.bodies));
        self.knocks.extend(knocks);
        done
    }

    /// The solver throws a pinched body about before the driven body jams. This caps its collision
    /// speeds by its own speed or its driver's.
    fn cap_pinch_speeds(&mut self) {
        let Self { contacts, bodies, knocks, .. } = self;
        if knocks.is_empty() {
            return;
        }
        let pace = |id: Option<BodyId>| id.map_or(0.0, |id| bodies[id.0].pace);
        let is_driver = |id: BodyId| bodies[id.0].is_driven() && bodies[id.0].pace > 0.0;
        for shove in contacts.iter().filter(|contact| contact.other.is_some_and(is_driver)) {
            let own = pace(Some(shove.body)).max(pace(shove.other));
            for knock in knocks.iter_mut() {
                if knock.body == shove.body {
                    knock.speed = knock.speed.min(own + pace(knock.other));
                } else if knock.other == Some(shove.body) {
                    knock.speed = knock.speed.min(own + pace(Some(knock.body)));
                }
            }
        }
    }

    fn disturb_around(&mut self, changed: &Body) {
        let area = changed.rough_bounds().grown(PATH_MARGIN);
        for body in self.bodies.values_mut() {
            body.disturbed |= body.rough_bounds().overlaps(&area);
        }
    }
}

impl Index<BodyId> for World {
    type Output = Body;

    fn index(&self, id: BodyId) -> &Body {
        &self.bodies[id.0]
    }
}

impl IndexMut<BodyId> for World {
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        &mut self.bodies[id.0]
    }
}

impl Index<CableId> for World {
    type Output = Cable;

    fn index(&self, id: CableId) -> &Cable {
        &self.cables[id.0]
    }
}

impl IndexMut<CableId> for World {
    fn index_mut(&mut self, id: CableId) -> &mut Cable {
        &mut self.cables[id.0]
    }
}
