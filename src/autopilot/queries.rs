//! The questions that the autopilot asks of a sim.

use crate::geometry::{Aabb, Vec2};
use crate::level::{Links, PadKind, Signalling};
use crate::physics::Ground;
use crate::sim::objects::switch::Switch;
use crate::sim::{Machinery, Objective, Sim};
use crate::terrain::cell_at;

/// Tiles a second. A slower crate counts as at rest.
const REST_SPEED: f64 = 0.2;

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

    /// A key for the cavern's state: its switches, jams, keys, terrain, logic and goals.
    pub(super) fn setting(&self) -> Vec<i32> {
        let switches = self.machinery().switches.iter().map(|switch| switch.is_on);
        let jams = self.machinery().barriers.iter().map(|barrier| barrier.is_jammed);
        let keys = self.machinery().pickups.iter().filter(|pickup| pickup.link.is_some());
        let keys = keys.flat_map(|key| cell_at(key.position));
        switches
            .chain(jams)
            .map(i32::from)
            .chain(keys)
            .chain([self.terrain().revision() as i32])
            .chain(self.progress())
            .collect()
    }

    /// A key for what logic and goals have done. It is empty in a level that has neither.
    fn progress(&self) -> Vec<i32> {
        let objects = &self.level().draft().objects;
        let sensed = objects.iter().filter(|it| it.kind.signalling() != Signalling::None);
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
        signals.chain(goals).collect()
    }

    pub(super) fn deliveries_left(&self) -> usize {
        self.required().saturating_sub(self.tally().delivered) as usize
    }
}
