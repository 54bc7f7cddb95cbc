//! An order, and the cheapest path over the clearance map to where it can be carried out.

use std::collections::HashMap;

use pathfinding::directed::astar::astar;

use super::clearance::{ClearanceMap, Spot, point_of, spots_around};
use super::destinations;
use super::destinations::Destination;
use super::errand::{Errand, FailureCause, Order};
use super::vehicle::Vehicle;
use crate::geometry::{Aabb, Vec2};
use crate::physics::Ground;
use crate::sim::Sim;

/// The most spots that one search visits: half a million tiles of open air.
const MAX_SPOTS: u32 = 2_000_000;
/// A* needs integer costs, so they are scaled by this.
const UNITS_PER_TILE: f64 = 64.0;
const MOVES: [Spot; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// Where a crew is before an order, and what it holds.
#[derive(Clone, Copy, Debug)]
pub struct LegStart {
    pub at: Vec2,
    pub load: Option<usize>,
}

impl LegStart {
    pub fn of(sim: &Sim, order: &Order) -> Self {
        Self { at: order.crew.centre(sim), load: sim.ship(order.crew.lead()).load }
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
            Errand::Hook { .. } | Errand::Swing(_) | Errand::Revive => None,
            Errand::Fly(_) | Errand::Land(_) | Errand::Shoot(_) | Errand::Wait(_) => start.load,
            Errand::Put(_) | Errand::Drop(_) | Errand::Throw(_) => {
                Some(start.load.ok_or(error(FailureCause::NoLoad, start.at))?)
            }
        };
        let vehicle = Vehicle::new(sim, &order, load);
        if let Errand::Throw(_) | Errand::Wait(_) | Errand::Revive = order.errand {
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
        let (way, destination) = search
            .run(&entries.collect::<Vec<_>>(), &destinations)
            .map_err(|at| error(FailureCause::NoRoute, at))?;
        Ok(Self { order, vehicle, way, tail: destination.tail.clone() })
    }

    /// Where the next order will start.
    pub fn end(&self) -> LegStart {
        let load = match self.order.errand {
            Errand::Hook { cargo, .. } => Some(cargo),
            Errand::Put(_) | Errand::Drop(_) | Errand::Throw(_) => None,
            _ => self.vehicle.load,
        };
        LegStart { at: *self.tail.last().unwrap_or(&self.way[self.way.len() - 1]), load }
    }

    pub fn length(&self) -> f64 {
        self.way.windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum()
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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    At(Spot),
    Arrived,
}

struct RouteSearch<'a> {
    clearance: &'a ClearanceMap<'a>,
    vehicle: &'a Vehicle,
    from: Vec2,
    toward: Vec2,
}

impl RouteSearch<'_> {
    /// The cheapest path from any of `entries` to a destination, or else the nearest point reached.
    fn run<'b>(
        &self,
        entries: &[Spot],
        destinations: &'b [Destination],
    ) -> Result<(Vec<Vec2>, &'b Destination), Vec2> {
        let mut by_spot = HashMap::<Spot, &Destination>::new();
        for destination in destinations {
            let known = by_spot.entry(destination.spot).or_insert(destination);
            *known = if destination.cost < known.cost { destination } else { known };
        }
        let points = destinations.iter().map(|destination| point_of(destination.spot));
        let goal_area = points.fold(Aabb::around(self.toward, 0.0), Aabb::including);
        let units = |tiles: f64| (tiles * UNITS_PER_TILE) as u64;

        let (mut visits, mut nearest) = (0, self.from);
        let mut costs = HashMap::new();
        let next = |&node: &Node| {
            let mut next = Vec::with_capacity(MOVES.len() + 1);
            let Node::At(spot @ [x, y]) = node else {
                let entry =
                    |&spot| (Node::At(spot), units(20.0 * (point_of(spot) - self.from).norm()));
                next.extend(entries.iter().map(entry));
                return next;
            };
            visits += 1;
            if visits > MAX_SPOTS || self.clearance.control.is_cancelled() {
                return next;
            }
            if (point_of(spot) - self.toward).norm() < (nearest - self.toward).norm() {
                nearest = point_of(spot);
            }
            let wind = self.vehicle.wind(self.clearance, point_of(spot));
            for step @ [dx, dy] in MOVES {
                let (to, step) = ([x + dx, y + dy], point_of(step));
                if let Some(cost) = *costs.entry(to).or_insert_with(|| self.cost(point_of(to)))
                    && !self.clearance.bars(point_of(to), step)
                {
                    let cost = cost + self.vehicle.wind_cost(wind, step.normalize());
                    next.push((Node::At(to), units(cost * step.norm())));
                }
            }
            next.extend(
                by_spot.get(&spot).map(|destination| (Node::Arrived, units(destination.cost))),
            );
            next
        };
        let heuristic = |&node: &Node| {
            let Node::At(spot) = node else { return 0 };
            let point = point_of(spot);
            units((goal_area.nearest(point) - point).norm())
        };
        let found = astar(&Node::Start, next, heuristic, |&node| node == Node::Arrived);
        let spots = found.ok_or(nearest)?.0.into_iter().filter_map(|node| match node {
            Node::At(spot) => Some(spot),
            Node::Start | Node::Arrived => None,
        });
        let spots: Vec<_> = spots.collect();
        let way = std::iter::once(self.from).chain(spots.iter().copied().map(point_of));
        Ok((way.collect(), by_spot[&spots[spots.len() - 1]]))
    }

    fn cost(&self, point: Vec2) -> Option<f64> {
        let cost = || self.vehicle.cost(self.clearance, point) + self.clearance.penalty(point);
        self.vehicle.fits(self.clearance, point).then(cost)
    }
}
