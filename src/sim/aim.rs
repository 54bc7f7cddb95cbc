//! What a hook would take if it were shot now.

use super::{Action, Event, Sim, Stat};
use crate::determinism::digest::digest;
use crate::geometry::{Vec2, vec2};
use crate::level::tuning::grapple as tuning;
use crate::physics::Ground;

/// Tiles. A hook in rock sits this far outside it, so that the cable begins in the open.
const STAND_OFF: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A body and one of its hooks, by their indices.
    Body(usize, usize),
    Rock(Vec2),
    /// A point where the hook stops with nothing to hold.
    Air(Vec2),
}

digest!(enum Target { 0: Body(index, hook), 1: Rock(point), 2: Air(point) });

impl Sim {
    /// The hook's range, in tiles.
    pub(super) fn reach(&self) -> f64 {
        tuning::REACH * self.upgrades[Stat::Cable]
    }

    /// The pilot's choice while that is in reach, or else the nearest hook of a body, or else the roof.
    pub(crate) fn aim(&self, pilot: usize) -> Target {
        let from = self.ship(pilot).pose.position;
        let distance = |target: &Target| (self.position_of(*target) - from).norm();
        let chosen = match self.ships[pilot].choice {
            Some(Target::Rock(_)) => {
                Some(self.roof(from)).filter(|it| matches!(it, Target::Rock(_)))
            }
            choice => choice.filter(|&choice| self.hooks_in_reach(from).any(|it| it == choice)),
        };
        let nearest =
            || self.hooks_in_reach(from).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        chosen.or_else(nearest).unwrap_or_else(|| self.roof(from))
    }

    /// All that a pilot may choose among: the hooks in reach from left to right, and then the roof.
    /// Empty in a format that has no choice.
    pub(crate) fn targets(&self, pilot: usize) -> Vec<Target> {
        if !self.level.draft().format.rules().hook_choice {
            return Vec::new();
        }
        let from = self.ship(pilot).pose.position;
        let mut targets: Vec<_> = self.hooks_in_reach(from).collect();
        targets.sort_by(|&a, &b| self.position_of(a).x.total_cmp(&self.position_of(b).x));
        targets.extend(Some(self.roof(from)).filter(|it| matches!(it, Target::Rock(_))));
        targets
    }

    fn hooks_in_reach(&self, from: Vec2) -> impl Iterator<Item = Target> {
        let present =
            (0..self.bodies.len()).filter(|&index| self.bodies[index].presence.body().is_some());
        let hooks = present.flat_map(|index| {
            (0..self.hooks_of(index).len()).map(move |hook| Target::Body(index, hook))
        });
        hooks.filter(move |&target| {
            let at = self.position_of(target);
            (at - from).norm() <= self.reach() && self.sees(from, at)
        })
    }

    /// The rock that a hook shot against gravity would hold in.
    fn roof(&self, from: Vec2) -> Target {
        let to = from - self.world.gravity().try_normalize(0.0).unwrap_or(Vec2::y()) * self.reach();
        match self.obstacle(from, to).map(|hit| hit.point + hit.normal * STAND_OFF) {
            Some(point) if self.is_anchorage(point) => Target::Rock(point),
            point => Target::Air(point.unwrap_or(to)),
        }
    }

    /// Whether there is rock at `point` to hold a hook. A gate or a rod holds none.
    pub(super) fn is_anchorage(&self, point: Vec2) -> bool {
        let around = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)];
        around.into_iter().any(|step| self.terrain.is_solid(point + step * (2.0 * STAND_OFF)))
    }

    /// Where a cable takes hold of a body, from its centre of mass.
    pub(crate) fn hooks_of(&self, index: usize) -> &[Vec2] {
        const MIDDLE: &[Vec2] = &[vec2(0.0, 0.0)];
        self.part_of(index).map_or(MIDDLE, |part| &part.hooks)
    }

    pub(crate) fn position_of(&self, target: Target) -> Vec2 {
        match target {
            Target::Body(index, hook) => {
                match (self.bodies[index].presence.body(), self.hooks_of(index)[hook]) {
                    (Some(id), point) => self.world[id].point(point),
                    (None, _) => self.body(index).pose.position,
                }
            }
            Target::Rock(point) | Target::Air(point) => point,
        }
    }
}

/// Moves a pilot's aim to the target before or after, if a winch control was pressed.
pub(super) fn choose(sim: &mut Sim, pilot: usize) {
    let [back, on] =
        [Action::ReelIn, Action::ReelOut].map(|action| sim.ships[pilot].pressed(action));
    let targets = if back != on { sim.targets(pilot) } else { return };
    let aim = sim.aim(pilot);
    if let Some(place) = targets.iter().position(|&it| it == aim).filter(|_| targets.len() > 1) {
        let next = place + if on { 1 } else { targets.len() - 1 };
        sim.ships[pilot].choice = Some(targets[next % targets.len()]);
        sim.events.push(Event::Aimed { pilot });
    }
}
