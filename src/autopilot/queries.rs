//! The questions that the autopilot asks of a sim.

use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::cargo;
use crate::level::{Links, ObjectKind, PadKind};
use crate::physics::Ground;
use crate::sim::objects::switch::Switch;
use crate::sim::{BodyStatus, Machinery, Mover, Objective, Sim};
use crate::terrain::cell_at;

/// Tiles a second. A slower crate counts as at rest.
const REST_SPEED: f64 = 0.2;

/// The most blasters that are looked at for a crate on the muzzle.
const MAX_LIDS: usize = 64;

impl Sim {
    /// The unit vector along which a load hangs.
    pub(super) fn down(&self) -> Vec2 {
        self.gravity().try_normalize(0.0).unwrap_or(Vec2::y())
    }

    /// The bodies that a cable can take.
    pub(super) fn crates_left(&self) -> impl Iterator<Item = usize> {
        self.bodies()
            .filter(|it| it.is_present && !self.hooks_of(it.index).is_empty())
            .map(|it| it.index)
    }

    pub(super) fn crate_is_still(&self, cargo: usize) -> bool {
        self.body(cargo).pose.velocity.norm() < REST_SPEED
    }

    /// Whether a joint holds a body, other than to the rest of its train.
    pub(super) fn is_jointed(&self, body: usize) -> bool {
        let holds = |parts: [Option<usize>; 2]| {
            parts.iter().flatten().any(|&it| self.body_index(it) == body)
        };
        self.body(body).part.is_some()
            && self.members(body).count() == 1
            && self.joints().any(|it| holds(it.fastening.parts))
    }

    pub(super) fn liquid_force(&self, mover: Mover) -> Vec2 {
        self.body_of(mover).map_or(Vec2::zeros(), |body| self.world()[body].liquid_force())
    }

    /// The centre of mass of all the liquid.
    pub(super) fn liquid_centre(&self) -> Vec2 {
        let positions = self.liquids().particles().map(|particle| particle.position);
        let (sum, count) =
            positions.fold((Vec2::zeros(), 0.0), |(sum, count), it| (sum + it, count + 1.0));
        sum / f64::max(count, 1.0)
    }

    /// The height of the lowest point of a body.
    pub(super) fn bottom_of(&self, body: usize) -> f64 {
        let shaped = self.body_of(Mover::Body(body)).filter(|_| self.body(body).part.is_some());
        shaped.map_or(self.body(body).pose.position.y + cargo::SIZE / 2.0, |it| {
            self.world()[it].bounds().max.y
        })
    }

    /// Whether a body at `position` holds something: a switch down, a barrier open or a muzzle shut.
    pub(super) fn is_in_use(&self, position: Vec2) -> bool {
        let Machinery { barriers, blasters, .. } = self.machinery();
        self.switch_under(position).is_some()
            || barriers.iter().any(|it| it.is_jammed && it.area.grown(0.5).contains(position))
            || blasters.iter().any(|it| (it.position - position).norm() < 1.3)
    }

    pub(super) fn pads_of(&self, wanted: PadKind) -> impl Iterator<Item = Aabb> {
        self.pads().iter().filter(move |&&(kind, _)| kind == wanted).map(|&(_, area)| area)
    }

    /// The switch that a body at `position` stands on.
    pub(super) fn switch_under(&self, position: Vec2) -> Option<&Switch> {
        self.machinery()
            .switches
            .iter()
            .find(|it| it.is_on && it.area.grown(0.4).contains(position))
    }

    /// The acceleration of a falling body: gravity, and the fans and magnets that are on.
    pub(super) fn pull_on(&self, position: Vec2, mass: f64) -> Vec2 {
        let Machinery { fields, signals, .. } = self.machinery();
        let on =
            fields.iter().filter(|it| it.area.contains(position) && it.is_on(signals, self.tick()));
        self.gravity() + on.map(|field| field.force(position, mass)).sum::<Vec2>() / mass
    }

    /// A key for the cavern's state: its switches, and its [lasting changes](Self::lasting_changes).
    pub(super) fn setting(&self) -> Vec<i32> {
        let switches = self.machinery().switches.iter().map(|switch| switch.is_on.into());
        let lids = self.machinery().blasters.iter().map(|blaster| {
            self.bodies()
                .any(|it| it.is_present && (it.pose.position - blaster.position).norm() < 1.3)
                .into()
        });
        switches.chain(lids.take(MAX_LIDS)).chain(self.lasting_changes()).collect()
    }

    /// A key for its jams, keys, terrain, joints, logic and goals.
    pub(super) fn lasting_changes(&self) -> Vec<i32> {
        let jams = self.machinery().barriers.iter().map(|barrier| barrier.is_jammed);
        let keys = self.machinery().pickups.iter().filter(|pickup| pickup.link.is_some());
        let keys = keys.flat_map(|key| cell_at(key.position));
        jams.map(i32::from)
            .chain(keys)
            .chain([self.terrain().revision() as i32, self.joints().count() as i32])
            .chain(self.progress())
            .collect()
    }

    /// A key for what logic and goals have done.
    fn progress(&self) -> Vec<i32> {
        let objects = &self.level().draft().objects;
        let is_sensor = |kind: &ObjectKind| {
            kind.is_driver() && !matches!(kind, ObjectKind::Switch(_) | ObjectKind::Key(_))
        };
        let sensed = objects.iter().filter(|it| is_sensor(&it.kind));
        let links = Links::of(objects);
        let signals = sensed
            .filter_map(|it| links.get(&it.kind))
            .map(|link| self.machinery().signals.is_live(link).into());
        let goals = self.objectives().filter_map(|it| match it {
            Objective::Rings([done, _]) | Objective::Targets([done, _]) => Some(done as i32),
            Objective::Goal(index, ticks) => {
                Some(if self.terms().goals[index].1.is_some() { -1 } else { ticks as i32 })
            }
            Objective::Deliveries(_) | Objective::Rescues(_) | Objective::Escape(_) => None,
        });
        let aboard = self.bodies().filter(|it| matches!(it.status, BodyStatus::Aboard(_))).count();
        let water = self.machinery().tanks.iter().map(|tank| (tank.amounts()[0] * 4.0) as i32);
        signals.chain(goals).chain(water).chain([aboard as i32]).collect()
    }

    pub(super) fn deliveries_left(&self) -> usize {
        self.required().saturating_sub(self.tally().delivered) as usize
    }
}
