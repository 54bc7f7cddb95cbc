//! The joints of a run: loads them, solves their pins and rows, and breaks those that are overloaded.
//!
//! A substep corrects only the steps. Drift is mended apart from that, once a tick and without a
//! change of speed, so that it adds no energy.

use std::ops::Range;

use super::body::Motion;
use super::joint::Kind;
use super::joint_rows::{Rig, Row};
use super::lines::{Lines, PinEnd};
use super::pins::{Pin, Span};
use super::slots::Slots;
use super::solver::{STILL, SolverBody};
use super::{Body, BodyId, Contact, Joint, both};
use crate::geometry::Vec2;

/// Seconds over which a joint's force is averaged. A rigid stop takes one substep, so its force
/// alone would depend on the substep's length.
const STRAIN_TIME: f64 = 0.05;
/// Tiles. A body this deep in another, or in the ground, is not moved to mend its joints.
const SUNK: f64 = 0.012;

/// A body as its joints see it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Inertia {
    pub inverse_mass: f64,
    pub inverse_inertia: f64,
    is_sunk: bool,
}

impl Inertia {
    /// The change of step that an impulse gives.
    #[inline(always)]
    pub fn react(&self, linear: Vec2, angular: f64) -> Motion {
        Motion { shift: linear * self.inverse_mass, turn: angular * self.inverse_inertia }
    }

    /// Displaces the body as an impulse would, unless that could press it deeper into something.
    #[inline(always)]
    pub fn mend(&self, moved: &mut Motion, linear: Vec2, angular: f64) {
        if !self.is_sunk {
            *moved = moved.plus(self.react(linear, angular));
        }
    }
}

/// A joint of the run.
#[derive(Debug)]
struct Entry {
    joint: u32,
    places: [u32; 2],
    /// Its index among the pins, and −1 if its line meets it from the other body.
    pin: Option<(u32, f64)>,
    rig: Option<u32>,
}

/// A pin before it is put in a line.
#[derive(Clone, Copy, Debug)]
struct Pinned {
    entry: usize,
    /// Of the first centre from the second.
    offset: Vec2,
    arms: [Vec2; 2],
    impulse: Vec2,
    rope: Option<f64>,
}

#[derive(Debug, Default)]
pub(super) struct JointSolver {
    entries: Vec<Entry>,
    /// The entries that can break.
    breakable: Vec<usize>,
    inertias: Vec<Inertia>,
    pin_ends: Vec<PinEnd>,
    pinned: Vec<Pinned>,
    cover: Lines,
    pins: Vec<Pin>,
    lines: Vec<Span>,
    rigs: Vec<(Rig, Range<usize>)>,
    rows: Vec<Row>,
    /// For each body, the torque with which tension straightens it.
    stiffnesses: Vec<f64>,
    /// The cosine and sine of each body's turn in this run.
    turns: Vec<Vec2>,
    is_buckling: bool,
    substep: f64,
}

impl JointSolver {
    /// Loads each joint that holds an active free body. `places` has the solver index of each body.
    pub fn load(
        &mut self,
        (bodies, contacts, joints): (&Slots<Body>, &[Contact], &Slots<Joint>),
        places: &[u32],
        movers: &mut [SolverBody],
        substep: f64,
    ) {
        (self.substep, self.is_buckling) = (substep, false);
        self.entries.clear();
        self.breakable.clear();
        self.pin_ends.clear();
        self.pinned.clear();
        self.rigs.clear();
        self.rows.clear();
        for (id, joint) in joints.iter().filter(|(_, joint)| !joint.broken) {
            let ends = [
                places[joint.body.0 as usize],
                joint.other.map_or(STILL, |id| places[id.0 as usize]),
            ];
            if ends.iter().any(|&place| movers[place as usize].inverse_mass > 0.0) {
                self.load_joint((id, joint), ends, bodies, movers);
            }
        }
        if self.entries.is_empty() {
            return;
        }
        self.stiffnesses.clear();
        self.stiffnesses.resize(movers.len(), 0.0);
        for pin in &self.pinned {
            for (place, arm) in self.entries[pin.entry].places.into_iter().zip(pin.arms) {
                self.stiffnesses[place as usize] += arm.dot(&pin.impulse).abs();
            }
        }
        self.inertias.clear();
        self.inertias.extend(movers.iter_mut().zip(&self.stiffnesses).map(
            |(mover, &stiffness)| {
                mover.stiffen(stiffness);
                Inertia {
                    inverse_mass: mover.inverse_mass,
                    inverse_inertia: mover.inverse_inertia,
                    is_sunk: false,
                }
            },
        ));
        for contact in contacts.iter().filter(|contact| contact.gap() < -SUNK) {
            for id in std::iter::once(contact.body).chain(contact.other) {
                self.inertias[places[id.0 as usize] as usize].is_sunk = true;
            }
        }
        self.form_lines();
    }

    fn load_joint(
        &mut self,
        (id, joint): (u32, &Joint),
        places: [u32; 2],
        bodies: &Slots<Body>,
        movers: &[SolverBody],
    ) {
        let rope = joint.length.filter(|_| joint.kind == Kind::Rope(None));
        if joint.is_pinned() || rope.is_some() {
            let side = |id: Option<BodyId>, anchor: Vec2| match id.map(|id| &bodies[id.0]) {
                Some(body) => (body.position, body.rotation * anchor),
                None => (anchor, Vec2::zeros()),
            };
            let (own, other) =
                (side(Some(joint.body), joint.anchors[0]), side(joint.other, joint.anchors[1]));
            self.pin_ends.extend(both(|side| {
                let is_free = movers[places[side] as usize].inverse_mass > 0.0;
                PinEnd { body: is_free.then_some(places[side]), arm: joint.anchors[side] }
            }));
            let (entry, impulse) = (self.entries.len(), joint.pin_impulse);
            self.pinned.push(Pinned {
                entry,
                offset: own.0 - other.0,
                arms: [own.1, other.1],
                impulse,
                rope,
            });
        }
        let first = self.rows.len();
        let rig = joint.has_rows().then(|| {
            Row::load(joint, self.substep, &mut self.rows);
            self.rigs.push((
                Rig::of(joint, both(|side| places[side] as usize), bodies),
                first..self.rows.len(),
            ));
            self.rigs.len() as u32 - 1
        });
        if joint.strength.is_finite() {
            self.breakable.push(self.entries.len());
        }
        self.entries.push(Entry { joint: id, places, pin: None, rig });
    }

    fn form_lines(&mut self) {
        let Self { cover, pin_ends, pinned, entries, pins, lines, inertias, .. } = self;
        pins.resize(pinned.len(), Pin::default());
        lines.clear();
        for line in cover.of(pin_ends, inertias.len()) {
            let start = lines.last().map_or(0, |span| span.pins.end);
            let mut is_plain = true;
            for (index, end) in (start..).zip(line.iter().map(|&end| end as usize)) {
                let (Pinned { entry, offset, arms, impulse, rope }, first) =
                    (pinned[end / 2], end % 2);
                let (entry, sign) = (&mut entries[entry], if first == 0 { 1.0 } else { -1.0 });
                entry.pin = Some((index as u32, sign));
                let (places, arms) =
                    (both(|side| entry.places[side ^ first]), both(|side| arms[side ^ first]));
                pins[index].reset(places, arms, offset * sign, impulse * sign, rope);
                is_plain &= rope.is_none();
            }
            lines.push(Span { pins: start..start + line.len(), is_plain });
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn can_break(&self) -> bool {
        !self.breakable.is_empty()
    }

    /// Whether tension has outgrown the inertia that the links were given, so that the run must end.
    pub fn is_buckling(&self) -> bool {
        self.is_buckling
    }

    /// Readies the rows for a substep in which the bodies move about as `steps` say.
    pub fn prepare_rows(&mut self, moved: &[Motion], steps: &[Motion]) {
        for (rig, rows) in &self.rigs {
            rig.prepare(&mut self.rows[rows.clone()], moved, steps, &self.inertias);
        }
    }

    /// Readies the lines for a substep and, if it `is_new`, repeats all the last one's impulses.
    pub fn prepare_lines(&mut self, moved: &[Motion], is_new: bool, steps: &mut [Motion]) {
        self.turns.clear();
        self.turns.extend(moved.iter().map(|moved| moved.rotate(Vec2::x())));
        for span in &self.lines {
            let mut line = span.line(&mut self.pins, &self.inertias);
            line.prepare(moved, &self.turns, is_new.then_some(steps));
        }
        for (rig, rows) in self.rigs.iter().filter(|_| is_new) {
            rig.apply(&self.rows[rows.clone()], 1.0, &self.inertias, steps);
        }
    }

    /// Corrects the steps once, and returns the greatest error that it found, in tiles.
    pub fn correct(&mut self, steps: &mut [Motion]) -> f64 {
        let mut worst = 0.0_f64;
        for (rig, rows) in &self.rigs {
            worst = worst.max(rig.correct(&mut self.rows[rows.clone()], &self.inertias, steps));
        }
        for span in &self.lines {
            let mut line = span.line(&mut self.pins, &self.inertias);
            let (error, is_buckling) = line.correct(steps);
            (worst, self.is_buckling) = (worst.max(error), self.is_buckling | is_buckling);
        }
        worst.sqrt()
    }

    pub fn mend(&mut self, moved: &mut [Motion]) {
        for (rig, rows) in &self.rigs {
            rig.mend(&self.rows[rows.clone()], &self.inertias, moved);
        }
        for span in &self.lines {
            span.line(&mut self.pins, &self.inertias).mend(moved);
        }
    }

    /// Adds this substep to each joint's strain, and breaks those that it overloads. Such a joint
    /// gives back the impulse beyond what broke it. Returns whether any broke.
    pub fn strain(&mut self, joints: &mut Slots<Joint>, steps: &mut [Motion]) -> bool {
        let (weight, mut any_broke) = (self.substep / STRAIN_TIME, false);
        for entry in self.breakable.iter().map(|&index| &self.entries[index]) {
            let joint = &mut joints[entry.joint];
            let force = self.force(entry).norm();
            let breaking_force = joint.strain + (joint.strength - joint.strain) / weight;
            if joint.broken || force <= breaking_force {
                joint.strain += (force - joint.strain) * weight;
                continue;
            }
            (joint.broken, joint.disturbed, any_broke) = (true, true, true);
            let refund = breaking_force / force - 1.0;
            if let Some(pin) = entry.pin.map(|(index, _)| &mut self.pins[index as usize]) {
                pin.apply(pin.impulse * refund, &self.inertias, steps);
                (pin.impulse, pin.is_broken) = (Vec2::zeros(), true);
                self.lines.iter_mut().for_each(|line| line.is_plain = false);
            }
            if let Some((rig, rows)) = entry.rig.map(|index| &mut self.rigs[index as usize]) {
                rig.apply(&self.rows[rows.clone()], refund, &self.inertias, steps);
                rows.end = rows.start;
            }
        }
        any_broke
    }

    #[inline]
    fn rows_of(&self, entry: &Entry) -> &[Row] {
        entry.rig.map_or(&[], |index| &self.rows[self.rigs[index as usize].1.clone()])
    }

    #[inline]
    fn pin_impulse(&self, entry: &Entry) -> Vec2 {
        entry.pin.map_or_else(Vec2::zeros, |(index, sign)| self.pins[index as usize].impulse * sign)
    }

    #[inline]
    fn force(&self, entry: &Entry) -> Vec2 {
        let impulse = self
            .rows_of(entry)
            .iter()
            .fold(self.pin_impulse(entry), |sum, row| sum + row.reaction());
        impulse * (1.0 / (self.substep * self.substep))
    }

    pub fn store(&self, joints: &mut Slots<Joint>, moved: &[Motion]) {
        for entry in &self.entries {
            let joint = &mut joints[entry.joint];
            (joint.pin_impulse, joint.reaction) = (self.pin_impulse(entry), self.force(entry));
            joint.is_driving = false;
            self.rows_of(entry).iter().for_each(|row| row.store(joint));
            let [own, other] = both(|side| moved[entry.places[side] as usize].turn);
            let angle = joint.angle + own - other;
            (joint.angle, joint.travel) = match (entry.rig, entry.pin, joint.kind) {
                (Some(index), ..) => self.rigs[index as usize].0.measure(moved, &self.inertias),
                (None, Some((index, _)), Kind::Rope(_)) => {
                    (angle, self.pins[index as usize].gap(moved).norm())
                }
                _ => (angle, angle),
            };
        }
    }
}
