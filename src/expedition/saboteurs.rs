//! The raiders that go for something other than the depot: thieves, and cutters.

use super::EncounterEvent;
use crate::geometry::{Vec2, distance_to};
use crate::level::tuning::ticks;
use crate::sim::Sim;

/// Tiles within which either sees what it wants.
const SIGHT: f64 = 14.0;
/// How long a cutter leaves cables alone after a cut.
const CUT_TICKS: u32 = ticks(6.0);
/// Tiles under a thief that its load hangs, and the distances at which it takes hold and loses hold.
const HANG: f64 = 1.7;
const GRIP: [f64; 2] = [2.1, 4.0];
/// The stiffness and damping of its grip, and the most that it pulls with, in tiles/s²: less than a tug can.
const SPRING: [f64; 2] = [14.0, 6.0];
const MAX_PULL: f64 = 11.0;
/// Tiles a second with a load: too slow for that to smash other raiders.
const LADEN_SPEED: f64 = 2.0;
/// Tiles between the points of a thief's trail.
const TRAIL_STEP: f64 = 1.5;

#[derive(Clone, Debug, Default)]
pub struct Mischief {
    /// The index of the store that a thief carries.
    pub load: Option<usize>,
    /// The way that a thief came, from its rift.
    trail: Vec<Vec2>,
    /// Whether it has seen a store to take.
    is_stalking: bool,
    /// Ticks until a cutter cuts again.
    wait: u32,
}

impl Mischief {
    pub(super) fn is_busy(&self) -> bool {
        self.is_stalking || self.load.is_some()
    }

    pub(super) fn top_speed(&self) -> f64 {
        if self.load.is_some() { LADEN_SPEED } else { f64::INFINITY }
    }

    /// Whether a thief is back at its rift with a store, which is then gone.
    pub(super) fn has_escaped(&self, sim: &mut Sim) -> bool {
        self.load.filter(|_| self.trail.is_empty()).map(|load| sim.carry_off(load)).is_some()
    }

    /// Cuts a cable that a cutter `at` a place touches. Returns the middle of the nearest that it sees.
    pub(super) fn cut(&mut self, sim: &mut Sim, at: Vec2, radius: f64) -> Option<Vec2> {
        self.wait = self.wait.saturating_sub(1);
        let legs = sim.first_legs().filter(|_| self.wait == 0);
        let distance = |leg| distance_to(leg, at);
        let (pilot, cable, leg) = legs.min_by(|a, b| distance(a.2).total_cmp(&distance(b.2)))?;
        if distance(leg) < radius {
            self.wait = CUT_TICKS;
            sim.cut_cable(pilot, cable);
        }
        Some(leg[0].lerp(&leg[1], 0.5))
            .filter(|&middle| distance(leg) < SIGHT && sim.sees(at, middle))
    }

    /// Takes and carries one of the `stores`. Returns where a thief `at` a place is making for.
    pub(super) fn steal(
        &mut self,
        sim: &mut Sim,
        at: Vec2,
        stores: impl Iterator<Item = usize>,
        events: &mut Vec<EncounterEvent>,
    ) -> Option<Vec2> {
        let distance = |index: usize| sim.body(index).present().map(|it| (it.position - at).norm());
        self.load = self.load.filter(|&load| distance(load).is_some_and(|it| it < GRIP[1]));
        if let Some(body) = self.load.and_then(|load| sim.body_mut(load)) {
            let pull =
                (at + Vec2::y() * HANG - body.position()) * SPRING[0] - body.velocity() * SPRING[1];
            body.push(pull.cap_magnitude(MAX_PULL) * body.mass());
            self.trail.pop_if(|point| (*point - at).norm() < 2.0 * TRAIL_STEP);
            return self.trail.last().copied();
        }
        let loose = stores
            .filter(|&it| !sim.is_hooked(it))
            .filter_map(|it| Some((it, sim.body(it).present()?.position)));
        let seen = loose.filter(|&(_, place)| (place - at).norm() < SIGHT && sim.sees(at, place));
        let nearest = seen.min_by(|a, b| (a.1 - at).norm().total_cmp(&(b.1 - at).norm()));
        self.is_stalking = nearest.is_some();
        if self.trail.last().is_none_or(|last| (last - at).norm() > TRAIL_STEP) {
            self.trail.push(at);
        }
        let (store, place) = nearest?;
        if (place - at).norm() < GRIP[0] {
            self.load = Some(store);
            events.push(EncounterEvent::Seized { at: place });
        }
        Some(place - Vec2::y() * HANG)
    }
}
