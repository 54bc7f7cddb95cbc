//! The bodies, cables and joints, and the order of work in a tick.

use std::ops::{Index, IndexMut};

use super::body::{Motion, Rest};
use super::detect::Detector;
use super::pinch::{Guard, Pinch};
use super::sleep::Islands;
use super::slots::{REMOVED, Slots};
use super::solver::{Scene, Solver, Start};
use super::wrap::Path;
use super::{
    Body, BodyId, Cable, CableId, Contact, End, Ground, Joint, JointId, Knock, PATH_MARGIN,
    SUBSTEP, SUBSTEPS, Spring,
};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;

/// How often contacts may be found again in one substep: once for each impact in a chain.
const MAX_RETRIES: u32 = 6;

/// Bodies, cables and joints under uniform gravity. Index it with a [`BodyId`], a [`CableId`] or a
/// [`JointId`], which panics if that one was removed.
#[derive(Clone, Debug)]
pub struct World {
    pub(super) gravity: Vec2,
    pub(super) bodies: Slots<Body>,
    pub(super) cables: Slots<Cable>,
    pub(super) joints: Slots<Joint>,
    /// The sorted contact keys of the pairs that a joint keeps from colliding.
    pub(super) exempt: Vec<u64>,
    /// The contacts of the awake bodies, sorted by key.
    pub(super) contacts: Vec<Contact>,
    /// The contacts of sleeping bodies, kept so that a stack wakes already bearing its load.
    pub(super) dormant: Vec<Contact>,
    pub(super) ground_revision: u64,
    pub(super) scratch: Scratch,
    knocks: Vec<Knock>,
    pub(super) pinches: Vec<Pinch>,
    sleep_allowed: bool,
    /// How many [`SUBSTEP`]s each substep of the solver lasts.
    stride: u32,
}

digest!(struct World {
    gravity, bodies, cables, joints, exempt, contacts, dormant, ground_revision, sleep_allowed, stride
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
            joints: Slots::default(),
            exempt: Vec::new(),
            contacts: Vec::new(),
            dormant: Vec::new(),
            ground_revision: 0,
            scratch: Scratch::default(),
            knocks: Vec::new(),
            pinches: Vec::new(),
            sleep_allowed: true,
            stride: 1,
        }
    }

    /// This world taking `substeps` in a tick. With 4, a tick takes little over half the time of the
    /// default 8, and contacts are a quarter as stiff.
    ///
    /// # Panics
    /// Unless `substeps` is 4 or 8, and the world has no cables yet.
    #[must_use]
    pub fn with_substeps(self, substeps: u32) -> Self {
        assert!(matches!(substeps, 4 | 8), "a tick has 4 or 8 substeps");
        assert!(self.cables.span() == 0, "substeps are chosen before cables are tied");
        Self { stride: SUBSTEPS / substeps, ..self }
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
        body.socket = None;
        let (index, generation) = self.bodies.insert(body);
        BodyId(index, generation)
    }

    /// The body with this id, unless it was removed.
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.bodies.get(id.0, id.1)
    }

    /// Removes a body, wakes the bodies near it, severs its cables and breaks its joints.
    pub fn remove(&mut self, id: BodyId) {
        if self.get(id).is_none() {
            return;
        }
        for cable in self.cables.values_mut().filter(|cable| !cable.severed) {
            if cable.bodies().any(|body| body == id) {
                disturb(&mut self.bodies, cable.bodies());
                cable.severed = cable.ends.iter().any(|end| end.body() == Some(id));
                cable.is_stale = true;
            }
        }
        for joint in
            self.joints.values_mut().filter(|it| !it.broken && it.bodies().any(|it| it == id))
        {
            (joint.broken, joint.disturbed, joint.reaction) = (true, true, Vec2::zeros());
        }
        if let Some(body) = self.bodies.remove(id.0, id.1) {
            self.disturb_around(&body);
        }
        for contacts in [&mut self.contacts, &mut self.dormant] {
            contacts.retain(|contact| contact.body != id && contact.other != Some(id));
        }
    }

    /// Puts a body at a pose, with no sweep and no change of speed. Its cables are pulled straight,
    /// or severed if ground then lies across them, and its joints draw it back.
    #[doc(alias = "teleport")]
    pub fn set_pose(&mut self, id: BodyId, position: Vec2, angle: f64) {
        let old = self[id].clone();
        self.disturb_around(&old);
        self[id] = Body { disturbed: true, ..old.at(position).turned(angle) };
        self.disturb_around(&self[id].clone());
        for cable in self.cables.values_mut().filter(|cable| !cable.severed) {
            if cable.end_bodies().any(|body| body == id) {
                cable.path = Path::straight(cable.ends.map(|end| end.position(&self.bodies)));
            }
            let is_moved = cable.bodies().any(|body| body == id);
            cable.is_stale |= is_moved;
        }
    }

    /// Adds a joint between its bodies as they stand.
    ///
    /// # Panics
    /// If a body was removed, or both sides are the same body.
    #[doc(alias = "add_joint")]
    pub fn join(&mut self, mut joint: Joint) -> JointId {
        assert!(joint.other != Some(joint.body), "a joint has two sides");
        joint.bodies().for_each(|id| self[id].disturbed = true);
        joint.attach(&self.bodies);
        let (index, generation) = self.joints.insert(joint);
        JointId(index, generation)
    }

    /// Removes a joint, which wakes what it held.
    #[doc(alias = "remove_joint")]
    pub fn unjoin(&mut self, id: JointId) {
        if let Some(joint) = self.joints.remove(id.0, id.1) {
            disturb(&mut self.bodies, joint.bodies());
            self.index_joints();
        }
    }

    /// Finds what the joints exempt from collision: pairs of bodies, and the ground at a pin.
    pub(super) fn index_joints(&mut self) {
        self.exempt.clear();
        self.bodies.values_mut().for_each(|body| body.socket = None);
        for (_, joint) in self.joints.iter().filter(|(_, joint)| !joint.broken && joint.is_rigid())
        {
            match joint.other {
                Some(other) => self.exempt.extend(
                    [(joint.body, other), (other, joint.body)]
                        .map(|(a, b)| Contact::key_of(a, Some(b))),
                ),
                None if joint.is_pinned() => {
                    self.bodies[joint.body.0].socket = Some(joint.anchors[1])
                }
                None => {}
            }
        }
        self.exempt.sort_unstable();
    }

    /// Joins two ends with a cable of `length`, or of their distance if that is more. No ground may
    /// lie between them.
    #[doc(alias = "add_cable")]
    pub fn tie(&mut self, ends: [End; 2], length: f64, spring: Spring) -> CableId {
        assert!(
            ends.iter().filter_map(|end| end.body()).all(|id| self.get(id).is_some()),
            "{REMOVED}"
        );
        let (at, substep) =
            (ends.map(|end| end.position(&self.bodies)), SUBSTEP * f64::from(self.stride));
        let (index, generation) = self.cables.insert(Cable::new(ends, at, length, spring, substep));
        CableId(index, generation)
    }

    /// Removes a cable, which wakes what it held.
    #[doc(alias = "remove_cable")]
    pub fn untie(&mut self, id: CableId) {
        if let Some(cable) = self.cables.remove(id.0, id.1).filter(|cable| !cable.severed) {
            disturb(&mut self.bodies, cable.bodies());
        }
    }

    /// Makes every body stand still for good.
    pub(crate) fn freeze(&mut self) {
        self.bodies.values_mut().for_each(Body::freeze);
    }

    /// Every body.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.bodies.iter().map(|(id, body)| (BodyId(id, self.bodies.generation(id)), body))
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
            body.last_load = (body.force, body.torque);
            if let Some(soak) = body.soak {
                (body.force, body.torque) = (body.force + soak.force, body.torque + soak.torque);
            }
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
            (body.force, body.torque) = Default::default();
            if body.is_driven() {
                body.step = Motion::default();
            }
        }
    }

    /// Runs the substeps of a tick.
    pub(super) fn advance(&mut self, ground: &impl Ground) {
        self.knocks.clear();
        let (mut left, mut start, mut retries) = (SUBSTEPS / self.stride, Start::Fresh, 0);
        while left > 0 {
            self.find_contacts(ground, left * self.stride);
            let done = self.solve(ground, start, left);
            left -= done;
            retries = if done == 0 { retries + 1 } else { 0 };
            start = if retries < MAX_RETRIES { Start::Resumed } else { Start::Forced };
        }
    }

    fn find_contacts(&mut self, ground: &impl Ground, substeps: u32) {
        self.scratch.detector.search(&mut self.bodies, &self.exempt, ground, substeps, self.stride);
        if self.sleep_allowed {
            self.wake_touched();
        }
        self.scratch.detector.renew(&mut self.contacts);
    }

    fn solve(&mut self, ground: &impl Ground, start: Start, substeps: u32) -> u32 {
        if start != Start::Fresh {
            self.contacts.iter_mut().for_each(Contact::resume);
        }
        let Self { bodies, contacts, cables, joints, gravity, stride, .. } = self;
        let scene = Scene { bodies, contacts, cables, joints, gravity: *gravity, stride: *stride };
        let done = self.scratch.solver.advance(scene, ground, start, substeps);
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

/// Wakes those of `ids` that still exist, at the next tick.
pub(super) fn disturb(bodies: &mut Slots<Body>, ids: impl Iterator<Item = BodyId>) {
    for id in ids {
        if let Some(body) = bodies.get_mut(id.0, id.1) {
            body.disturbed = true;
        }
    }
}

macro_rules! index {
    ($($id:ty => $list:ident: $item:ty),*) => {$(
        impl Index<$id> for World {
            type Output = $item;

            #[inline]
            fn index(&self, id: $id) -> &$item {
                self.$list.get(id.0, id.1).expect(REMOVED)
            }
        }

        impl IndexMut<$id> for World {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut $item {
                self.$list.get_mut(id.0, id.1).expect(REMOVED)
            }
        }
    )*};
}

index!(BodyId => bodies: Body, CableId => cables: Cable, JointId => joints: Joint);
