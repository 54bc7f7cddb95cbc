//! Plans for what is not hauled to a depot on the cable: miners, and water.

use super::{Choices, Plan, SHORTLIST, cheapest_first, nearest_first};
use crate::autopilot::errand::{Crew, Errand, Order};
use crate::autopilot::load::Load;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::CargoKind;
use crate::level::assembly::Look;
use crate::level::tuning::{miner, ticks};
use crate::physics::Liquid;
use crate::sim::{BodyStatus, BodyView, Mover};
use crate::terrain::{cells_between, centre_of};

/// Tiles from a miner at which a ship best lands: clear of the flame, and a short walk.
const LANDING_GAP: f64 = 3.0;
/// Tiles. The narrowest body that a ship can stand on.
const MIN_DECK: f64 = 1.8;
/// Tiles of cable for a bucket, and how far under the surface its hook is held.
const BUCKET_CABLE: f64 = 4.0;
const DIP: f64 = 1.2;
const FILL_TICKS: u32 = ticks(4.0);
const POUR_TICKS: u32 = ticks(3.0);

impl Choices<'_> {
    pub(super) fn miners(&self) -> impl Iterator<Item = BodyView<'_>> {
        self.sim.bodies().filter(|it| {
            it.is_cargo && it.part.and_then(|it| it.cargo_kind()) == Some(CargoKind::Miner)
        })
    }

    /// Plans that pick up the nearest miners, or land those who are aboard.
    pub(super) fn rescues(&self) -> Vec<Plan> {
        let sim = &self.sim;
        let aboard: Vec<_> =
            self.miners().filter(|it| it.status == BodyStatus::Aboard(0)).collect();
        let stranded = nearest_first(
            self.miners().filter(|it| it.is_present),
            sim.ship(0).pose.position,
            |it| it.pose.position,
        );
        let sites = stranded.iter().take(3).filter(|_| aboard.len() < sim.deliveries_left());
        let mut plans: Vec<_> = sites.flat_map(|miner| self.collections(miner.index)).collect();
        let depots = aboard.first().into_iter().flat_map(|it| sim.depots_for(it.index));
        plans.extend(self.nearest(depots.map(|&depot| Errand::Land(depot))));
        plans
    }

    /// Plans that land where a miner may walk to: on the nearest floor to each side of him, or on a deck.
    fn collections(&self, miner: usize) -> Vec<Plan> {
        let sim = &self.sim;
        let (at, sight) =
            (sim.body(miner).pose.position, Vec2::from(miner::SIGHT).add_scalar(-1.0));
        let floors = self
            .floors_near(at, sight.x as i32 - 1)
            .filter(|it| (it.centre().y - at.y).abs() < sight.y);
        let has_room = |site: &Aabb| self.clearance.room(site.centre() - vec2(0.0, 0.6)) > 0.95;
        let cost = |site: &Aabb| ((site.centre() - at).norm() - LANDING_GAP).abs();
        let floors = floors.filter(|site| has_room(site) && sim.sees(at, site.centre()));
        let floors = cheapest_first(floors.map(|site| (cost(&site), site)));
        let sides =
            [true, false].map(|is_left| floors.iter().find(|it| (it.centre().x < at.x) == is_left));

        let parts =
            sim.bodies().filter(|it| it.part.is_some() && (it.pose.position - at).norm() < sight.x);
        let decks =
            parts.filter_map(|it| Some(sim.world()[sim.body_of(Mover::Body(it.index))?].bounds()));
        let decks = decks.filter(|it| it.size().x >= MIN_DECK && it.size().y < 1.0);
        let decks = decks.map(|it| Aabb::spanning(it.min - Vec2::y(), vec2(it.max.x, it.min.y)));
        let sites = cheapest_first(
            sides.into_iter().flatten().copied().chain(decks).map(|it| (cost(&it), it)),
        );
        let orders = sites
            .into_iter()
            .take(SHORTLIST)
            .map(|site| Errand::Collect { miner, site }.by(Crew::One(0)));
        orders
            .filter(|&it| self.leg_from_here(it).is_some())
            .map(|it| Plan::from([vec![it]]))
            .collect()
    }

    /// Plans that take a bucket of water to a depot that asks for some.
    pub(super) fn water_runs(&self) -> Vec<Plan> {
        let sim = &self.sim;
        let Some(tank) = sim.machinery().tanks.iter().find(|tank| !tank.is_full()) else {
            return Vec::new();
        };
        let is_bucket = |&it: &usize| {
            sim.body(it).part.is_some_and(|part| matches!(part.look, Look::Bucket { .. }))
        };
        let buckets =
            nearest_first(sim.crates_left().filter(is_bucket), sim.ship(0).pose.position, |&it| {
                sim.body(it).pose.position
            });
        let mut plans = Vec::new();
        for fetch in
            buckets.into_iter().take(2).flat_map(|body| self.fetches_by(Load { body, hook: 0 }))
        {
            for surface in self.deep_water(fetch.then.at).into_iter().take(2) {
                let orders = [self.filling(surface), self.pouring(tank.area, fetch.then.load)];
                if orders.iter().all(|&order| self.leg(order, fetch.then).is_some()) {
                    plans.push(
                        fetch.plan.iter().cloned().chain(orders.map(|it| vec![it])).collect(),
                    );
                }
            }
        }
        plans
    }

    /// Holds the load just under the `surface` of a pool.
    pub(super) fn filling(&self, surface: Vec2) -> Order {
        let station = surface + self.sim.down() * (DIP - BUCKET_CABLE);
        Order { cable: Some(BUCKET_CABLE), ..Errand::Hover(station, FILL_TICKS).by(Crew::One(0)) }
    }

    /// Holds `load` just over the floor of `area`, where a depot takes its water.
    pub(super) fn pouring(&self, area: Aabb, load: Option<Load>) -> Order {
        let depth = load.map_or(1.0, |load| load.bulk(&self.sim).depth);
        let station = vec2(area.centre().x, area.max.y - 0.05 - depth - BUCKET_CABLE);
        Order { cable: Some(BUCKET_CABLE), ..Errand::Hover(station, POUR_TICKS).by(Crew::One(0)) }
    }

    /// Points on the surface of water that is deep and wide enough for a bucket, the nearest to `from` first.
    fn deep_water(&self, from: Vec2) -> Vec<Vec2> {
        let wet = &self.clearance.forecast.wet;
        let is_water = |cell| wet.get(&cell) == Some(&Liquid::Water);
        let is_deep = |&[x, y]: &[i32; 2]| {
            !is_water([x, y - 1]) && cells_between([x - 2, y], [x + 2, y + 1]).all(is_water)
        };
        let surfaces =
            wet.keys().copied().filter(is_deep).map(|cell| centre_of(cell) - vec2(0.0, 0.4));
        nearest_first(surfaces, from, |&point| point).into_iter().step_by(2).collect()
    }
}
