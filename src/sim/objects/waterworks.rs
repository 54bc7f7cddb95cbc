//! Springs, drains and pumps. A spring has only an outlet, a drain only an intake, and a pump both.

use super::Wiring;
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::objects::{Drain, Pump, Spring};
use crate::level::tuning::liquid as tuning;
use crate::level::{Direction, Object};
use crate::physics::{Liquid, PARTICLE_VOLUME, TICK};
use crate::sim::Sim;

/// Tiles from a pump's points within which it takes liquid in, and gives it out.
const PUMP_REACH: [f64; 2] = [0.75, 0.35];
/// The particles that all of a level's waterworks try to move in a tick: 1,000 square tiles a second.
const MAX_PER_TICK: u32 = 150;
/// The particles in a square tile at which an outlet is choked, even before they are under pressure.
const CROWDED: usize = 18;
/// Ticks after its last particle for which one counts as flowing.
const AFTERFLOW: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Waterwork {
    pub intake: Option<Aabb>,
    pub outlet: Option<Outlet>,
    /// What a spring gives.
    pub kind: Liquid,
    pub wiring: Wiring,
    /// Particles a tick, and those that are due.
    rate: f64,
    due: f64,
    /// How many particles it has tried to move, and the ticks for which it is still flowing.
    count: u32,
    afterflow: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Outlet {
    pub area: Aabb,
    pub toward: Direction,
    /// Tiles a second.
    speed: f64,
}

// The excluded fields are fixed by the level.
digest!(struct Waterwork { due, count, afterflow } except { intake, outlet, kind, wiring, rate });

impl Waterwork {
    fn new(intake: Option<Aabb>, outlet: Option<Outlet>, rate: f64, wiring: Wiring) -> Self {
        let rate = rate * TICK / PARTICLE_VOLUME;
        Self { intake, outlet, kind: Liquid::Water, wiring, rate, due: 0.0, count: 0, afterflow: 0 }
    }

    pub(super) fn spring(area: Aabb, spring: &Spring, wiring: Wiring) -> Self {
        let outlet = Outlet { area, toward: spring.toward, speed: spring.speed };
        Self { kind: spring.kind, ..Self::new(None, Some(outlet), spring.rate, wiring) }
    }

    pub(super) fn drain(area: Aabb, drain: &Drain, wiring: Wiring) -> Self {
        Self::new(Some(area), None, drain.rate, wiring)
    }

    pub(super) fn pump(object: &Object, pump: &Pump, wiring: Wiring) -> Self {
        let area = Aabb::around(object.place(pump.outlet()), PUMP_REACH[1]);
        let outlet = Outlet { area, toward: pump.toward, speed: pump.speed };
        Self::new(
            Some(Aabb::around(object.place(pump.at), PUMP_REACH[0])),
            Some(outlet),
            pump.rate,
            wiring,
        )
    }

    pub fn is_flowing(&self) -> bool {
        self.afterflow > 0
    }

    /// The box around its intake and its outlet.
    pub fn area(&self) -> Aabb {
        let ends = self.intake.into_iter().chain(self.outlet.map(|it| it.area));
        ends.reduce(Aabb::joined).unwrap_or(Aabb::around(Vec2::zeros(), 0.0))
    }
}

impl Outlet {
    /// The place of the particle with this number. The R2 sequence keeps each clear of the last few.
    fn place(&self, number: u32) -> Vec2 {
        let shares = (vec2(0.754_877_666, 0.569_840_291) * f64::from(number)).map(f64::fract);
        let inner = self.area.grown(-0.15);
        inner.min + inner.size().component_mul(&shares)
    }
}

pub(in crate::sim) fn run(sim: &mut Sim) {
    let mut tries = MAX_PER_TICK;
    for index in 0..sim.machinery.waterworks.len() {
        let mut work = sim.machinery.waterworks[index];
        work.afterflow = work.afterflow.saturating_sub(1);
        work.due += if sim.machinery.signals.powers(work.wiring) { work.rate } else { 0.0 };
        let due = (work.due as u32).min(tries);
        (work.due, tries) = (work.due.fract(), tries - due);
        for _ in 0..due {
            work.count = work.count.wrapping_add(1);
            if move_particle(sim, &work) {
                work.afterflow = AFTERFLOW;
            }
        }
        sim.machinery.waterworks[index] = work;
    }
}

/// Returns whether there was one to take, and room to give it.
fn move_particle(sim: &mut Sim, work: &Waterwork) -> bool {
    let outflow = work.outlet.map(|it| (it.place(work.count), it.toward.vector() * it.speed));
    let is_choked = |at| {
        let mut near = sim.liquids.within(Aabb::around(at, 0.5)).enumerate();
        sim.terrain.tiles().is_solid(at)
            || near.any(|(count, it)| count >= CROWDED || it.density > tuning::BACK_PRESSURE)
    };
    if outflow.is_some_and(|(at, _)| is_choked(at)) {
        return false;
    }
    let Some(intake) = work.intake else {
        return outflow.is_some_and(|(at, velocity)| sim.pour(work.kind, at, velocity));
    };
    let Some(taken) = sim.liquids.remove(intake, 1, |_| true).pop() else { return false };
    outflow.into_iter().for_each(|(at, velocity)| sim.liquids.add(taken.kind, at, velocity));
    true
}
