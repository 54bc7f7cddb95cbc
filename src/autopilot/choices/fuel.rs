//! When to stop for fuel, and where.

use super::{Chooser, Plan, SHORTLIST, nearest_first};
use crate::autopilot::errand::{Crew, Errand, Order};
use crate::autopilot::leg::{Leg, Start};
use crate::geometry::Aabb;
use crate::level::PadKind;

/// The share of a tank that a flight means to keep.
const RESERVE: f64 = 0.27;
/// The least share of a tank that a stop has to gain.
const WORTHWHILE: f64 = 0.12;

impl Chooser<'_> {
    /// `plan`, after the same with a stop first if the tank would run low.
    pub(super) fn with_fuel_stops(&self, plan: Plan) -> Vec<Plan> {
        let stopping = |stop| {
            let mut plan = plan.clone();
            plan.push_front(vec![stop]);
            plan
        };
        let orders = plan.front().into_iter().flatten();
        let stops = orders.flat_map(|&order| self.stops_before(order, &plan).unwrap_or_default());
        stops.take(2).map(stopping).chain([plan.clone()]).collect()
    }

    fn stops_before(&self, order: Order, plan: &Plan) -> Option<Vec<Order>> {
        let (sim, start) = (self.sim, Start::of(self.sim, &order));
        let fuel = order.crew.fuel(sim);
        sim.pads_of(PadKind::Fuel).next()?;
        if fuel > 1.0 - WORTHWHILE || matches!(order.errand, Errand::Land(_) | Errand::Swing(_)) {
            return None;
        }
        let leg = self.way(order, start)?;
        // A stop is easier without a load, so the haul that follows a pickup is counted with it.
        let haul = plan
            .get(1)
            .filter(|_| leg.end().load != start.load)
            .and_then(|step| self.way(step[0], leg.end()));
        let last = haul.as_ref().unwrap_or(&leg);
        let wins = sim.deliveries_left() == 1
            && matches!(last.order.errand, Errand::Put(area) if sim.pads_of(PadKind::Depot).any(|depot| depot == area));
        let onward = (!wins)
            .then(|| self.landings(order.crew, last.end()).map(|leg| leg.burn()).reduce(f64::min));
        let need =
            leg.burn() + haul.as_ref().map_or(0.0, Leg::burn) + onward.flatten().unwrap_or(0.0);
        if fuel - need * self.caution > RESERVE {
            return None;
        }

        let weigh = |stop: Leg| {
            let after = self.way(order, stop.end())?.burn();
            let shortfall = (stop.burn() * self.caution + RESERVE - fuel).max(0.0);
            let cost = stop.burn() + after * 1.3 + shortfall * 4.0;
            (1.0 - after > fuel - leg.burn() + WORTHWHILE).then_some((cost, stop.order))
        };
        let mut stops: Vec<_> = self.landings(order.crew, start).filter_map(weigh).collect();
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        Some(stops.into_iter().map(|(_, order)| order).collect())
    }

    fn landings(&self, crew: Crew, start: Start) -> impl Iterator<Item = Leg> {
        let pads = nearest_first(self.sim.pads_of(PadKind::Fuel), start.at, Aabb::centre);
        pads.into_iter()
            .take(SHORTLIST)
            .filter_map(move |pad| self.way(Errand::Land(pad).by(crew), start))
    }

    /// A leg that is only being weighed, so that its lack is no snag.
    fn way(&self, order: Order, start: Start) -> Option<Leg> {
        Leg::find(self.sim, self.chart, order, start).ok()
    }
}
