//! An order, and the cheapest way over the chart to where it can be carried out.

use std::collections::HashMap;

use pathfinding::directed::astar::astar;

use super::berths::{self, Berth};
use super::chart::{Chart, Spot, point_of, spots_around};
use super::errand::{Cause, Errand, Order};
use super::rig::Rig;
use crate::geometry::{Aabb, Vec2};
use crate::physics::Ground;
use crate::sim::Sim;

/// The most spots that one search visits: half a million tiles of open air.
const MOST_SPOTS: u32 = 2_000_000;
/// Parts of a tile in which costs are counted.
const GRAIN: f64 = 64.0;
const MOVES: [Spot; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// Where a crew is before an order, and what it holds.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub at: Vec2,
    pub load: Option<usize>,
}

impl Start {
    pub fn of(sim: &Sim, order: &Order) -> Self {
        Self { at: order.crew.centre(sim), load: sim.load_of(order.crew.lead()) }
    }
}

/// An order that cannot be begun, and the nearest that a way comes to it.
#[derive(Clone, Copy, Debug)]
pub struct Snag {
    pub order: Order,
    pub cause: Cause,
    pub reached: Vec2,
}

#[derive(Clone, Debug)]
pub struct Leg {
    pub order: Order,
    pub rig: Rig,
    /// From the start to the berth.
    pub way: Vec<Vec2>,
    pub tail: Vec<Vec2>,
}

impl Leg {
    pub fn find(sim: &Sim, chart: &Chart, order: Order, start: Start) -> Result<Self, Snag> {
        let snag = |cause, reached| Snag { order, cause, reached };
        let load = match order.errand {
            Errand::Hook { .. } | Errand::Swing(_) | Errand::Revive => None,
            Errand::Fly(_) | Errand::Land(_) | Errand::Shoot(_) | Errand::Wait(_) => start.load,
            Errand::Put(_) | Errand::Drop(_) | Errand::Throw(_) => {
                Some(start.load.ok_or(snag(Cause::NoLoad, start.at))?)
            }
        };
        let rig = Rig::new(sim, &order, load);
        if let Errand::Throw(_) | Errand::Wait(_) | Errand::Revive = order.errand {
            return Ok(Self { order, rig, way: vec![start.at], tail: Vec::new() });
        }
        if let Errand::Fly(point) = order.errand
            && is_plain_sailing(chart, &rig, start.at, point)
        {
            return Ok(Self { order, rig, way: vec![start.at, point], tail: Vec::new() });
        }
        let berths = berths::of(order.errand, sim, chart, &rig);
        let entries = spots_around(start.at, 1.5).filter(|&spot| {
            rig.fits(chart, point_of(spot)) && sim.terrain.cast(start.at, point_of(spot)).is_none()
        });
        let survey = Survey { chart, rig: &rig, from: start.at, toward: order.place(sim) };
        let (way, berth) = survey
            .run(&entries.collect::<Vec<_>>(), &berths)
            .map_err(|at| snag(Cause::NoRoute, at))?;
        Ok(Self { order, rig, way, tail: berth.tail.clone() })
    }

    /// Where the next order will start.
    pub fn end(&self) -> Start {
        let load = match self.order.errand {
            Errand::Hook { cargo, .. } => Some(cargo),
            Errand::Put(_) | Errand::Drop(_) | Errand::Throw(_) => None,
            _ => self.rig.load,
        };
        Start { at: *self.tail.last().unwrap_or(&self.way[self.way.len() - 1]), load }
    }

    pub fn length(&self) -> f64 {
        self.way.windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum()
    }

    /// A guess at the share of a tank that it takes.
    pub fn burn(&self) -> f64 {
        self.rig.burn(self.length())
    }
}

/// Whether the rig can fly straight from one point to another, with room to spare.
fn is_plain_sailing(chart: &Chart, rig: &Rig, from: Vec2, to: Vec2) -> bool {
    let steps = ((to - from).norm() * 2.0).ceil().max(1.0);
    (1..=steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps)).all(|point| {
        rig.margins(chart, point).iter().all(|&margin| margin > 0.4)
            && !chart.bars(point, to - from)
            && chart.distaste(point) == 0.0
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    At(Spot),
    Berthed,
}

struct Survey<'a> {
    chart: &'a Chart<'a>,
    rig: &'a Rig,
    from: Vec2,
    toward: Vec2,
}

impl Survey<'_> {
    /// The cheapest way from any of `entries` to a berth, or the nearest point to be reached.
    fn run<'b>(
        &self,
        entries: &[Spot],
        berths: &'b [Berth],
    ) -> Result<(Vec<Vec2>, &'b Berth), Vec2> {
        let mut by_spot = HashMap::<Spot, &Berth>::new();
        for berth in berths {
            let known = by_spot.entry(berth.spot).or_insert(berth);
            *known = if berth.toll < known.toll { berth } else { known };
        }
        let points = berths.iter().map(|berth| point_of(berth.spot));
        let harbour = points.fold(Aabb::around(self.toward, 0.0), Aabb::including);
        let cost = |tiles: f64| (tiles * GRAIN) as u64;

        let (mut visits, mut nearest) = (0, self.from);
        let mut tolls = HashMap::new();
        let next = |&node: &Node| {
            let mut next = Vec::with_capacity(MOVES.len() + 1);
            let Node::At(spot @ [x, y]) = node else {
                let entry =
                    |&spot| (Node::At(spot), cost(20.0 * (point_of(spot) - self.from).norm()));
                next.extend(entries.iter().map(entry));
                return next;
            };
            visits += 1;
            if visits > MOST_SPOTS || self.chart.watch.is_cancelled() {
                return next;
            }
            if (point_of(spot) - self.toward).norm() < (nearest - self.toward).norm() {
                nearest = point_of(spot);
            }
            let wind = self.rig.wind(self.chart, point_of(spot));
            for step @ [dx, dy] in MOVES {
                let (to, step) = ([x + dx, y + dy], point_of(step));
                if let Some(toll) = *tolls.entry(to).or_insert_with(|| self.toll(point_of(to)))
                    && !self.chart.bars(point_of(to), step)
                {
                    let toll = toll + self.rig.wind_toll(wind, step.normalize());
                    next.push((Node::At(to), cost(toll * step.norm())));
                }
            }
            next.extend(by_spot.get(&spot).map(|berth| (Node::Berthed, cost(berth.toll))));
            next
        };
        let least_left = |&node: &Node| {
            let Node::At(spot) = node else { return 0 };
            let point = point_of(spot);
            cost((harbour.nearest(point) - point).norm())
        };
        let found = astar(&Node::Start, next, least_left, |&node| node == Node::Berthed);
        let spots = found.ok_or(nearest)?.0.into_iter().filter_map(|node| match node {
            Node::At(spot) => Some(spot),
            Node::Start | Node::Berthed => None,
        });
        let spots: Vec<_> = spots.collect();
        let way = std::iter::once(self.from).chain(spots.iter().copied().map(point_of));
        Ok((way.collect(), by_spot[&spots[spots.len() - 1]]))
    }

    fn toll(&self, point: Vec2) -> Option<f64> {
        let toll = || self.rig.toll(self.chart, point) + self.chart.distaste(point);
        self.rig.fits(self.chart, point).then(toll)
    }
}
