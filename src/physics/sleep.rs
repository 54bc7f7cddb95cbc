//! Puts islands of touching, tied or joined bodies to sleep together, and wakes them together.

use super::body::{Motion, Rest};
use super::pulley::Pulley;
use super::sets::Sets;
use super::world::disturb;
use super::{Body, BodyId, Contact, Ground, PATH_MARGIN, SUBSTEP, TICKS_PER_SECOND, World};
use crate::geometry::{Aabb, Vec2};

/// Tiles a second. A body is still if all its points are slower than this.
const STILL_SPEED: f64 = 0.01;
/// How long a whole island must be still.
const STILL_TICKS: u32 = TICKS_PER_SECOND / 2;

/// The working memory for finding islands.
#[derive(Debug, Default)]
pub(super) struct Islands {
    sets: Sets,
    /// For each root, whether its island must stay awake.
    stays_awake: Vec<bool>,
    /// For each body, whether a contact, a cable or a joint supports it.
    held: Vec<bool>,
    /// The islands that are about to wake.
    waking: Vec<u32>,
}

impl Islands {
    fn reset(&mut self, count: usize) {
        self.sets.reset(count);
        for flags in [&mut self.stays_awake, &mut self.held] {
            flags.clear();
            flags.resize(count, false);
        }
    }

    fn join(&mut self, a: u32, b: u32) {
        let [kept, merged] = self.sets.join(a, b);
        self.stays_awake[kept as usize] |= self.stays_awake[merged as usize];
    }

    fn keep_awake(&mut self, body: u32) {
        let root = self.sets.root(body);
        self.stays_awake[root as usize] = true;
    }

    fn queue_wake(&mut self, rest: Rest) {
        if let Rest::Asleep(island) = rest {
            self.waking.push(island);
        }
    }
}

impl World {
    /// Wakes what was disturbed since the last tick: by a push, a winch or a change in the ground.
    pub(super) fn wake_disturbed(&mut self, ground: &impl Ground) {
        let seen = std::mem::replace(&mut self.ground_revision, ground.revision());
        let changed = |area: Aabb| ground.revision() != seen && ground.changed_since(seen, area);
        self.disturb_cables(ground, changed);
        self.disturb_joints();
        for body in self.bodies.values_mut() {
            if std::mem::take(&mut body.disturbed)
                || (body.force, body.torque) != body.last_load
                || changed(body.rough_bounds().grown(PATH_MARGIN))
            {
                body.travel_since_search = f64::INFINITY;
                match body.rest {
                    Rest::Awake(_) => body.rest = Rest::Awake(0),
                    asleep => self.scratch.islands.queue_wake(asleep),
                }
            }
        }
        self.wake_queued();
    }

    fn disturb_cables(&mut self, ground: &impl Ground, changed: impl Fn(Aabb) -> bool) {
        for cable in self.cables.values_mut().filter(|cable| !cable.severed) {
            let area = cable.path.bounds().grown(PATH_MARGIN);
            if std::mem::take(&mut cable.is_stale) || changed(area) {
                let mut corners = Vec::new();
                Pulley::near(&self.bodies, cable, area)
                    .for_each(|(id, body)| Pulley::corners(id, body, &mut corners));
                cable.severed = !cable.path.rethread(ground, corners);
                cable.disturbed = true;
            }
            // A cable may have come to lie on a sleeping pulley, or a pulley may run into a sleeping cable.
            let free =
                || cable.bodies().map(|id| &self.bodies[id.0]).filter(|body| !body.is_driven());
            let is_stirred = free().any(Body::is_asleep)
                && (!free().all(Body::is_asleep)
                    || Pulley::near(&self.bodies, cable, area).any(|(_, body)| !is_still(body)));
            let is_dragged = cable.bodies().any(|id| is_driving(&self.bodies[id.0]));
            if std::mem::take(&mut cable.disturbed) || is_stirred || is_dragged {
                disturb(&mut self.bodies, cable.bodies());
            }
        }
    }

    fn disturb_joints(&mut self) {
        let any_driving =
            self.joints.span() > 0 && self.bodies.iter().any(|(_, body)| is_driving(body));
        let mut any_changed = false;
        for joint in self.joints.values_mut() {
            let is_changed = std::mem::take(&mut joint.disturbed);
            if is_changed
                || any_driving
                    && !joint.broken
                    && joint.bodies().any(|id| is_driving(&self.bodies[id.0]))
            {
                disturb(&mut self.bodies, joint.bodies());
            }
            any_changed |= is_changed;
        }
        if any_changed {
            self.index_joints();
        }
    }

    /// Wakes the sleeping bodies that the new contacts touch.
    pub(super) fn wake_touched(&mut self) {
        for contact in &self.scratch.detector.found {
            if let Some(other) = contact.other {
                self.scratch.islands.queue_wake(self.bodies[contact.body.0].rest);
                self.scratch.islands.queue_wake(self.bodies[other.0].rest);
            }
        }
        self.wake_queued();
    }

    fn wake_queued(&mut self) {
        let waking = &mut self.scratch.islands.waking;
        if waking.is_empty() {
            return;
        }
        waking.sort_unstable();
        for body in self.bodies.values_mut() {
            if matches!(body.rest, Rest::Asleep(island) if waking.binary_search(&island).is_ok()) {
                body.rest = Rest::Awake(0);
            }
        }
        waking.clear();
        let awake = |contact: &mut Contact| !self.bodies[contact.body.0].is_asleep();
        self.contacts.extend(self.dormant.extract_if(.., awake));
        self.contacts.sort_by_key(Contact::key);
    }

    /// Counts each body's still ticks, and puts islands to sleep after [`STILL_TICKS`].
    pub(super) fn sleep_still_islands(&mut self) {
        let mut any_ready = false;
        for body in self.bodies.values_mut().filter(|body| !body.is_driven()) {
            if let Rest::Awake(ticks) = body.rest {
                body.rest =
                    Rest::Awake(if is_still(body) { STILL_TICKS.min(ticks + 1) } else { 0 });
                any_ready |= body.rest == Rest::Awake(STILL_TICKS);
            }
        }
        if !any_ready {
            return;
        }
        self.find_islands();
        let islands = &mut self.scratch.islands;
        for (id, body) in self.bodies.iter_mut() {
            let root = islands.sets.root(id);
            if body.rest == Rest::Awake(STILL_TICKS) && !islands.stays_awake[root as usize] {
                body.rest = Rest::Asleep(root);
                body.step = Motion::default();
            }
        }
        let asleep = |contact: &mut Contact| self.bodies[contact.body.0].is_asleep();
        self.dormant.extend(self.contacts.extract_if(.., asleep));
    }

    fn find_islands(&mut self) {
        let (islands, bodies) = (&mut self.scratch.islands, &self.bodies);
        islands.reset(bodies.span());
        let mut link = |a: BodyId, b: Option<BodyId>, bears: bool, busy: bool| {
            islands.held[a.0 as usize] |= bears;
            match b {
                Some(b) if !bodies[b.0].is_driven() => {
                    islands.held[b.0 as usize] |= bears;
                    islands.join(a.0, b.0);
                }
                Some(b) if bodies[b.0].is_active() => islands.keep_awake(a.0),
                _ => {}
            }
            if busy {
                islands.keep_awake(a.0);
            }
        };
        for contact in &self.contacts {
            link(contact.body, contact.other, contact.pressed, false);
        }
        for (_, cable) in self.cables.iter().filter(|(_, cable)| !cable.severed) {
            for own in cable.bodies().filter(|id| !bodies[id.0].is_driven()) {
                for other in cable.ends.map(|end| end.body()) {
                    link(own, other, cable.tension() > 0.0, cable.is_winding());
                }
            }
        }
        for (_, joint) in self.joints.iter().filter(|(_, joint)| !joint.broken) {
            for own in joint.bodies().filter(|id| !bodies[id.0].is_driven()) {
                link(own, joint.bodies().find(|&id| id != own), true, joint.is_driving);
            }
        }
        for (id, body) in bodies.iter().filter(|(_, body)| !body.is_asleep()) {
            // A body that nothing supports is falling, however weak the force on it.
            let pulled = body.acceleration(self.gravity) != Vec2::zeros() && body.soak.is_none();
            if body.rest != Rest::Awake(STILL_TICKS) || (pulled && !islands.held[id as usize]) {
                islands.keep_awake(id);
            }
        }
    }
}

fn is_still(body: &Body) -> bool {
    body.extent_of(body.step) < STILL_SPEED * SUBSTEP
}

fn is_driving(body: &Body) -> bool {
    body.is_driven() && body.is_active()
}
