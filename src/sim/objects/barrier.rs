//! Gates, rods and sluices: solid leaves that slide out of the wall, two toward each other or one alone.
//!
//! A barrier that would crush something jams and retracts, and stays retracted until its tiles are
//! clear. So a crate can prop a gate open, or stop a rod.

use super::{Signals, Wiring};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Convex, Vec2, clockwise};
use crate::level::tuning::barrier as tuning;
use crate::level::{Cycle, Direction, Link, Runs};
use crate::physics::{Body, BodyId, Hit, Shape, TICK, World};
use crate::sim::{Correction, Event, Ship, Sim, grapple, hull_damage};

/// Tiles of a leaf that stay in the wall, so that it is never too thin to push with.
const STUB: f64 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Barrier {
    /// The tiles that the barrier fills when shut.
    pub area: Aabb,
    pub trigger: Trigger,
    /// Tiles a second.
    pub speed: f64,
    leaves: [Option<Leaf>; 2],
    /// Whether the barrier is shut or closing.
    pub is_closing: bool,
    pub is_jammed: bool,
    /// Whether a ship or a crate is nearby this tick, and whether one is inside the barrier's tiles.
    has_body_near: bool,
    is_blocked: bool,
}

/// What opens a gate, or drives a rod.
#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    Timer(Cycle),
    /// A ship within `range` tiles. A one-way gate opens only for passage in direction `toward`.
    Sensor {
        range: f64,
        toward: Option<Direction>,
    },
    Key(Link),
    Switch(Link),
    Rod(Cycle, Wiring),
    /// With when it is open.
    Sluice(Link, Runs),
}

#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    /// The middle of the edge that the leaf extends from.
    pub base: Vec2,
    pub toward: Direction,
    pub width: f64,
    pub length: f64,
    /// The extension in tiles, now and one tick ago.
    pub out: f64,
    pub was_out: f64,
    /// Exists only while a ship or a crate is near, or the level has liquid. The body's origin is the leaf's tip.
    body: Option<BodyId>,
}

// The excluded fields are fixed by the level.
digest!(struct Barrier {
    leaves, is_closing, is_jammed, has_body_near, is_blocked
} except { area, trigger, speed });
digest!(struct Leaf { out, was_out, body } except { base, toward, width, length });

impl Leaf {
    /// A leaf that extends across the fraction `share` of `area`.
    pub(super) fn new(area: Aabb, toward: Direction, share: f64) -> Self {
        let (way, size) = (toward.vector(), area.size());
        let (span, width) = (size.dot(&way.abs()), size.dot(&clockwise(way).abs()));
        Self {
            base: area.centre() - way * (span / 2.0),
            toward,
            width: width - 2.0 * tuning::PLAY,
            length: span * share,
            out: 0.0,
            was_out: 0.0,
            body: None,
        }
    }

    fn tip(&self, out: f64) -> Vec2 {
        self.base + self.toward.vector() * out
    }

    /// The box that the leaf fills for `length` tiles behind `tip`.
    fn solid(&self, tip: Vec2, length: f64) -> Aabb {
        let way = self.toward.vector();
        let aside = clockwise(way) * (self.width / 2.0);
        Aabb::spanning(tip + aside, tip - way * length - aside)
    }

    /// Creates, moves or removes the leaf's body in `world`, so that it exists only while `needed`.
    fn sync_body(&mut self, world: &mut World, needed: bool, friction: f64) {
        let length = self.out.max(self.was_out);
        if !needed || length == 0.0 {
            return self.body.take().into_iter().for_each(|body| world.remove(body));
        }
        let leaf = *self;
        let shape = || Shape::new([outline(leaf.solid(Vec2::zeros(), length + STUB))]);
        let body = *self.body.get_or_insert_with(|| {
            world.add(
                Body::driven(shape())
                    .watertight()
                    .with_friction(friction)
                    .at(leaf.tip(leaf.was_out)),
            )
        });
        if self.out != self.was_out {
            world[body].reshape(shape());
            world[body].drive_to(self.tip(self.out), 0.0);
        }
    }
}

impl Barrier {
    pub(super) fn new(area: Aabb, trigger: Trigger, speed: f64, leaves: [Option<Leaf>; 2]) -> Self {
        let (is_closing, is_jammed, has_body_near, is_blocked) = Default::default();
        Self { area, trigger, speed, leaves, is_closing, is_jammed, has_body_near, is_blocked }
    }

    pub(super) fn begin(&mut self, signals: &Signals) {
        self.snap_to(self.wants_shut(signals, 0, || false));
    }

    fn snap_to(&mut self, is_shut: bool) {
        self.is_closing = is_shut;
        for leaf in self.leaves.iter_mut().flatten() {
            leaf.out = if is_shut { leaf.length } else { 0.0 };
            leaf.was_out = leaf.out;
        }
    }

    pub fn is_rod(&self) -> bool {
        matches!(self.trigger, Trigger::Rod(..))
    }

    pub fn link(&self) -> Option<Link> {
        match self.trigger {
            Trigger::Key(link) | Trigger::Switch(link) | Trigger::Sluice(link, _) => Some(link),
            Trigger::Rod(_, wiring) => wiring.map(|(link, _)| link),
            Trigger::Timer(_) | Trigger::Sensor { .. } => None,
        }
    }

    pub fn leaves(&self) -> impl Iterator<Item = &Leaf> {
        self.leaves.iter().flatten()
    }

    /// The fraction of its tiles that the barrier fills, from 0 to 1.
    pub fn shut(&self) -> f64 {
        self.leaves().map(|leaf| leaf.out).sum::<f64>()
            / self.leaves().map(|it| it.length).sum::<f64>()
    }

    /// The boxes that the leaves fill now.
    pub fn solids(&self) -> impl Iterator<Item = Aabb> {
        self.leaves().filter(|it| it.out > 0.0).map(|leaf| leaf.solid(leaf.tip(leaf.out), leaf.out))
    }

    pub(super) fn notice(&mut self, body: &Body) {
        self.has_body_near = true;
        self.is_blocked |= body.bounds().overlaps(&self.area.grown(-tuning::PLAY));
    }

    fn wants_shut(&self, signals: &Signals, tick: u32, senses: impl FnOnce() -> bool) -> bool {
        match self.trigger {
            Trigger::Timer(cycle) => !cycle.is_on(tick),
            Trigger::Sensor { .. } => !senses(),
            Trigger::Rod(cycle, wiring) => signals.powers(wiring) && cycle.is_on(tick),
            Trigger::Key(_) | Trigger::Switch(_) | Trigger::Sluice(..) => {
                self.is_held_shut(signals)
            }
        }
    }

    /// Whether it wants to be shut for as long as its link stays as it is.
    pub fn is_held_shut(&self, signals: &Signals) -> bool {
        match self.trigger {
            Trigger::Key(link) => !signals.of(link).opens_key_gate(),
            Trigger::Switch(link) => !signals.of(link).opens_switch_gate(),
            Trigger::Sluice(link, runs) => !signals.powers(Some((link, runs))),
            Trigger::Rod(cycle, wiring) => cycle.off == 0.0 && signals.powers(wiring),
            Trigger::Timer(_) | Trigger::Sensor { .. } => false,
        }
    }

    /// Whether `ship` opens this gate. An open gate waits for the cable and load to pass through.
    fn senses(&self, world: &World, ship: &Ship) -> bool {
        let (Trigger::Sensor { range, toward }, Some(body)) = (self.trigger, ship.presence.body())
        else {
            return false;
        };
        let at = world[body].position();
        let outward = at - self.area.nearest(at);
        let is_behind = |way: Direction| (at - self.area.centre()).dot(&way.vector()) < 0.0;
        let has_cable_through = || {
            let mut legs = ship.cables().flat_map(|(cable, _)| grapple::legs(&world[cable]));
            legs.any(|[from, to]| cast(self.area, from, to).is_some())
        };
        outward.norm_squared() <= range * range && toward.is_none_or(is_behind)
            || !self.is_closing && (self.is_blocked || has_cable_through())
    }
}

/// Jams open any barrier that starts with a ship or a crate in its tiles.
pub(in crate::sim) fn make_room(sim: &mut Sim) {
    let Sim { ships, bodies, world, machinery, .. } = sim;
    let presences = ships.iter().map(|it| it.presence).chain(bodies.iter().map(|it| it.presence));
    for body in presences.filter_map(|presence| presence.body()).map(|id| &world[id]) {
        machinery.zones.over(body.bounds(), |zone| {
            if let super::Zone::Barrier(index) = zone {
                machinery.barriers[index].notice(body);
            }
        });
    }
    for barrier in machinery.barriers.iter_mut().filter(|it| it.is_blocked && it.is_closing) {
        barrier.is_jammed = true;
        barrier.snap_to(false);
    }
}

pub(super) fn drive(sim: &mut Sim) {
    let Sim { ships, world, machinery, events, tick, capacity, .. } = sim;
    for barrier in &mut machinery.barriers {
        barrier.is_jammed = barrier.is_jammed && (barrier.is_blocked || barrier.shut() > 0.0);
        let senses = || ships.iter().any(|ship| barrier.senses(world, ship));
        let closing = !barrier.is_jammed && barrier.wants_shut(&machinery.signals, *tick, senses);
        barrier.is_blocked = false;
        if std::mem::replace(&mut barrier.is_closing, closing) != closing {
            events.push(Event::Slid { at: barrier.area.centre(), closing });
        }
        let step = barrier.speed * if closing { TICK } else { -TICK };
        let friction = if barrier.is_rod() { tuning::ROD_FRICTION } else { tuning::GATE_FRICTION };
        for leaf in barrier.leaves.iter_mut().flatten() {
            (leaf.was_out, leaf.out) = (leaf.out, (leaf.out + step).clamp(0.0, leaf.length));
            let is_needed = barrier.has_body_near || *capacity > 0.0;
            if is_needed || leaf.body.is_some() {
                leaf.sync_body(world, is_needed, friction);
            }
        }
    }
}

/// Finds the barriers that jammed in this step, and cuts any cable that a gate has shut on.
pub(super) fn settle(sim: &mut Sim) {
    if sim.machinery.barriers.is_empty() {
        return;
    }
    if !sim.world.pinches().is_empty() {
        sim.correction = Some(Correction::Pinch);
    }
    let mut stopped = Vec::new();
    for barrier in &mut sim.machinery.barriers {
        if !std::mem::take(&mut barrier.has_body_near) {
            continue;
        }
        for leaf in barrier.leaves.iter_mut().flatten() {
            let Some(body) = leaf.body.filter(|&body| sim.world[body].is_jammed()) else {
                continue;
            };
            if leaf.out < leaf.was_out {
                // The stub hit something behind the base, which must not block retraction.
                sim.world[body].move_to(leaf.tip(leaf.out));
                sim.correction = Some(Correction::Retreat);
                continue;
            }
            let tip = sim.world[body].position();
            leaf.out = (tip - leaf.base).dot(&leaf.toward.vector()).clamp(0.0, leaf.length);
            if !std::mem::replace(&mut barrier.is_jammed, true) {
                sim.events.push(Event::Jammed { at: tip });
                stopped.push(body);
            }
        }
    }
    for pilot in 0..sim.ships.len() {
        let presence = sim.ships[pilot].presence;
        let is_squeezed = stopped.iter().any(|&leaf| {
            let mut contacts = sim.world.contacts().filter(|it| it.other() == Some(leaf));
            contacts.any(|it| Some(it.body()) == presence.body() && it.is_touching())
                || sim
                    .world
                    .pinches()
                    .iter()
                    .any(|it| it.driver == leaf && Some(it.body) == presence.body())
        });
        if is_squeezed {
            hull_damage::squeeze(sim, pilot);
        }
        let is_shut_gate = |barrier: &Barrier| !barrier.is_rod() && barrier.shut() == 1.0;
        for (cable, _) in sim.cables(pilot) {
            if grapple::legs(&sim.world[cable])
                .any(|[from, to]| sim.machinery.cast(from, to, is_shut_gate).is_some())
            {
                grapple::cut(sim, pilot, cable);
            }
        }
    }
}

/// The first point of a line that is inside `solid`.
pub(super) fn cast(solid: Aabb, from: Vec2, to: Vec2) -> Option<Hit> {
    if !solid.overlaps(&Aabb::spanning(from, to)) {
        return None;
    }
    let fraction = outline(solid).cast(from, to)?;
    let point = from.lerp(&to, fraction);
    let outward = (point - solid.centre()).component_div(&solid.size());
    let axis = outward.iamax();
    let mut normal = Vec2::zeros();
    normal[axis] = outward[axis].signum();
    Some(Hit { fraction, point, normal })
}

fn outline(area: Aabb) -> Convex {
    Convex::from_clockwise(&area.corners())
}
