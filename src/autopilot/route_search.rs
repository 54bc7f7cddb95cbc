//! A* over the lattice, for one vehicle.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter::{once, successors};

use super::clearance::ClearanceMap;
use super::destinations::Destination;
use super::lattice::{Lattice, Spot, point_of};
use super::vehicle::Vehicle;
use crate::geometry::{Aabb, Vec2};

/// The most spots that one search visits: half a million tiles of open air.
const MAX_SPOTS: u32 = 2_000_000;
/// Costs are whole numbers of this many to a tile, so that they can be ordered.
const UNITS_PER_TILE: f64 = 64.0;
const MOVES: [Spot; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

#[derive(Clone, Copy, Default)]
struct Node {
    /// The cost of the cheapest path to it.
    cost: Option<u32>,
    /// The move that ends that path. A path of one spot has none.
    last_move: Option<u8>,
    is_closed: bool,
    /// The cost of flying a tile there: 0 until it is known, and infinite if there is no room.
    rate: f32,
}

pub struct RouteSearch<'a> {
    pub clearance: &'a ClearanceMap<'a>,
    pub vehicle: &'a Vehicle,
    pub from: Vec2,
    pub toward: Vec2,
}

fn units(tiles: f64) -> u32 {
    (tiles * UNITS_PER_TILE) as u32
}

impl RouteSearch<'_> {
    /// The cheapest path from any of `entries` to a destination, or else the nearest point reached.
    pub fn run<'b>(
        &self,
        entries: impl Iterator<Item = Spot>,
        destinations: &'b [Destination],
    ) -> Result<(Vec<Vec2>, &'b Destination), Vec2> {
        let mut by_spot = HashMap::<Spot, &Destination>::new();
        for destination in destinations {
            let known = by_spot.entry(destination.spot).or_insert(destination);
            *known = if destination.cost < known.cost { destination } else { known };
        }
        let points = destinations.iter().map(|destination| point_of(destination.spot));
        let goal_area = points.fold(Aabb::around(self.toward, 0.0), Aabb::including);
        let estimate = |spot, cost: u32| {
            cost.saturating_add(units((goal_area.nearest(point_of(spot)) - point_of(spot)).norm()))
        };

        let (mut nodes, mut open) = (self.clearance.lattice::<Node>(), BinaryHeap::new());
        for spot in entries {
            let cost = units(20.0 * (point_of(spot) - self.from).norm());
            nodes.set(spot, Node { cost: Some(cost), ..Node::default() });
            open.push((Reverse(estimate(spot, cost)), spot));
        }
        let (mut nearest, mut best, mut visits) = (self.from, None::<(u32, Spot)>, 0);
        while let Some((Reverse(least), spot @ [x, y])) = open.pop() {
            let (node, point) = (nodes.get(spot), point_of(spot));
            let Some(cost) = node.cost.filter(|_| !node.is_closed) else { continue };
            visits += 1;
            if best.is_some_and(|(cost, _)| cost <= least)
                || visits > MAX_SPOTS
                || self.clearance.control.is_cancelled()
            {
                break;
            }
            nodes.set(spot, Node { is_closed: true, ..node });
            if (point - self.toward).norm() < (nearest - self.toward).norm() {
                nearest = point;
            }
            let arrival = goal_area.contains(point).then(|| by_spot.get(&spot)).flatten();
            best = best
                .into_iter()
                .chain(arrival.map(|it| (cost.saturating_add(units(it.cost)), spot)))
                .min();
            let wind = self.vehicle.wind(self.clearance, point);
            for (index, step @ [right, down]) in (0..).zip(MOVES) {
                let (to, step) = ([x + right, y + down], point_of(step));
                let mut next = nodes.get(to);
                if next.rate == 0.0 {
                    next.rate = self.rate(point_of(to)) as f32;
                }
                if next.rate.is_finite()
                    && !next.is_closed
                    && !self.clearance.bars(point_of(to), step)
                {
                    let rate =
                        f64::from(next.rate) + self.vehicle.wind_cost(wind, step.normalize());
                    let cost = cost.saturating_add(units(rate * step.norm()));
                    if next.cost.is_none_or(|known| cost < known) {
                        (next.cost, next.last_move) = (Some(cost), Some(index));
                        open.push((Reverse(estimate(to, cost)), to));
                    }
                }
                nodes.set(to, next);
            }
        }
        let (_, end) = best.ok_or(nearest)?;
        Ok((self.path_to(end, &nodes), by_spot[&end]))
    }

    fn path_to(&self, end: Spot, nodes: &Lattice<Node>) -> Vec<Vec2> {
        let before = |&[x, y]: &Spot| {
            let [right, down] = MOVES[usize::from(nodes.get([x, y]).last_move?)];
            Some([x - right, y - down])
        };
        let mut path: Vec<_> =
            successors(Some(end), before).map(point_of).chain(once(self.from)).collect();
        path.reverse();
        path
    }

    fn rate(&self, point: Vec2) -> f64 {
        match self.vehicle.fits(self.clearance, point) {
            true => self.vehicle.cost(self.clearance, point) + self.clearance.penalty(point),
            false => f64::INFINITY,
        }
    }
}
