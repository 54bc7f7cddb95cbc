//! An order, and the cheapest path over the clearance map to where it can be carried out.

use super::clearance::ClearanceMap;
use super::destinations;
use super::errand::{Errand, FailureCause, Order};
use super::lattice::{point_of, spots_around};
use super::load::Load;
use super::route_search::RouteSearch;
use super::vehicle::Vehicle;
use crate::geometry::Vec2;
use crate::physics::Ground;
use crate::sim::Sim;

/// Where a crew is before an order, and what it holds.
#[derive(Clone, Copy, Debug)]
pub struct LegStart {
    pub at: Vec2,
    pub load: Option<Load>,
}

impl LegStart {
    pub fn of(sim: &Sim, order: &Order) -> Self {
        Self { at: order.crew.centre(sim), load: Load::on_cable(sim, order.crew.lead()) }
    }
}

/// An order that cannot be started, and the nearest point to it that a path reaches.
#[derive(Clone, Copy, Debug)]
pub struct LegError {
    pub order: Order,
    pub cause: FailureCause,
    pub reached: Vec2,
}

#[derive(Clone, Debug)]
pub struct Leg {
    pub order: Order,
    pub vehicle: Vehicle,
    /// The path from the start to the destination.
    pub way: Vec<Vec2>,
    pub tail: Vec<Vec2>,
}

impl Leg {
    pub fn find(
        sim: &Sim,
        clearance: &ClearanceMap,
        order: Order,
        start: LegStart,
    ) -> Result<Self, LegError> {
        let error = |cause, reached| LegError { order, cause, reached };
        let load = match order.errand {
            Errand::Hook { .. } | Errand::Swing(_) | Errand::Collect { .. } | Errand::Revive => {
                None
            }
            Errand::Fly(_)
            | Errand::Land(_)
            | Errand::Shoot(_)
            | Errand::Wait(_)
            | Errand::Hover(..) => start.load,
            Errand::Put(_)
            | Errand::Drop(_)
            | Errand::Throw(_)
            | Errand::Strike(_)
            | Errand::Pull(_) => Some(start.load.ok_or(error(FailureCause::NoLoad, start.at))?),
        };
        let vehicle = Vehicle::new(sim, &order, load, clearance.is_graceful);
        if matches!(order.errand, Errand::Put(_)) && sim.gravity().y < 0.0 {
            return Err(error(FailureCause::Gravity, order.place(sim)));
        }
        if let Errand::Throw(_)
        | Errand::Strike(_)
        | Errand::Pull(_)
        | Errand::Wait(_)
        | Errand::Revive = order.errand
        {
            return Ok(Self { order, vehicle, way: vec![start.at], tail: Vec::new() });
        }
        if let Errand::Fly(point) = order.errand
            && is_straight_clear(clearance, &vehicle, start.at, point)
        {
            return Ok(Self { order, vehicle, way: vec![start.at, point], tail: Vec::new() });
        }
        let destinations = destinations::of(order.errand, sim, clearance, &vehicle);
        let entries = spots_around(start.at, 1.5).filter(|&spot| {
            vehicle.fits(clearance, point_of(spot))
                && sim.terrain().cast(start.at, point_of(spot)).is_none()
        });
        let search =
            RouteSearch { clearance, vehicle: &vehicle, from: start.at, toward: order.place(sim) };
        let (way, destination) =
            search.run(entries, &destinations).map_err(|at| error(FailureCause::NoRoute, at))?;
        Ok(Self { order, vehicle, way, tail: destination.tail.clone() })
    }

    /// Where the next order will start.
    pub fn end(&self) -> LegStart {
        let load = match self.order.errand {
            Errand::Hook { load, .. } => Some(load),
            errand if errand.lets_go() => None,
            _ => self.vehicle.load,
        };
        LegStart { at: *self.tail.last().unwrap_or(&self.way[self.way.len() - 1]), load }
    }

    pub fn length(&self) -> f64 {
        self.way.windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum()
    }

    /// The tiles that it rises where the vehicle is too heavy to.
    pub fn overload(&self, clearance: &ClearanceMap) -> f64 {
        let steps = self.way.windows(2).filter(|it| !self.vehicle.can_climb_at(clearance, it[0]));
        steps.map(|it| (it[0] - it[1]).dot(&self.vehicle.down).max(0.0)).sum()
    }

    /// The estimated fuel for this leg, as a fraction of a tank.
    pub fn burn(&self) -> f64 {
        self.vehicle.burn(self.length())
    }
}

/// Whether the vehicle can fly straight from one point to another, with room to spare.
fn is_straight_clear(clearance: &ClearanceMap, vehicle: &Vehicle, from: Vec2, to: Vec2) -> bool {
    let steps = ((to - from).norm() * 2.0).ceil().max(1.0);
    (1..=steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps)).all(|point| {
        vehicle.margins(clearance, point).iter().all(|&margin| margin > 0.4)
            && !clearance.bars(point, to - from)
            && clearance.penalty(point) == 0.0
    })
}
