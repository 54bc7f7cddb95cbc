//! When to stop for fuel or repairs, and where; and where an idle ship waits.

use super::{Choices, Plan, SHORTLIST, cheapest_first, nearest_first};
use crate::autopilot::errand::{Crew, Errand, Order, Orders};
use crate::autopilot::leg::{Leg, LegStart};
use crate::geometry::{Aabb, vec2};
use crate::level::PadKind;
use crate::level::tuning::pickup;
use crate::sim::{Goods, Item};

/// The fraction of a tank that a flight tries to keep in reserve.
const RESERVE: f64 = 0.27;
/// The minimum fraction of a tank that a stop must gain.
const MIN_FUEL_GAIN: f64 = 0.12;
/// The hull fraction below which a ship goes for repairs.
const REPAIR_THRESHOLD: f64 = 0.55;
/// Tiles within which an idle ship looks for a floor, and how far it keeps from cargo and depots.
const PARKING: (i32, f64) = (16, 3.5);
/// Tiles from its place at which a load waits for a ship to make way.
const HANDOVER: f64 = 2.0;

impl Choices<'_> {
    /// Variants of `plan` that first stop for fuel or repairs, if needed, and then `plan` itself.
    pub fn with_stops(&self, plan: Plan) -> Vec<Plan> {
        let stopping = |stop| {
            let mut plan = plan.clone();
            plan.push_front(if plan[0].len() > 1 { self.side_by_side(stop) } else { vec![stop] });
            plan
        };
        let orders = plan.front().into_iter().flatten();
        let stops = orders.flat_map(|&order| {
            self.repair(order).into_iter().chain(self.fuel_stops(order, &plan).unwrap_or_default())
        });
        stops.take(2).map(stopping).chain([plan.clone()]).collect()
    }

    /// Turns one ship's landing into a landing for both, if the pad has room.
    fn side_by_side(&self, stop: Order) -> Orders {
        match stop.errand {
            Errand::Land(pad) if pad.size().x >= 3.0 => {
                let left = usize::from(
                    self.sim.ship(1).pose.position.x < self.sim.ship(0).pose.position.x,
                );
                let ends = [
                    Aabb { max: vec2(pad.min.x + 1.0, pad.max.y), ..pad },
                    Aabb { min: vec2(pad.max.x - 1.0, pad.min.y), ..pad },
                ];
                vec![
                    Errand::Land(ends[0]).by(Crew::One(left)),
                    Errand::Land(ends[1]).by(Crew::One(1 - left)),
                ]
            }
            _ => vec![stop],
        }
    }

    /// `plan`, with a landing in its first step for a ship that would only hover, or that stands where
    /// a load is to go. That ship may be holding a gate, so it waits until the load is near.
    pub(super) fn with_parking(&self, mut plan: Plan) -> Plan {
        let sim = &self.sim;
        let Some(&[order @ Order { crew: Crew::One(busy), .. }]) = plan.front().map(Vec::as_slice)
        else {
            return plan;
        };
        let Some(idle) =
            sim.ships().find(|it| it.pilot != busy && it.is_present && it.cable.is_none())
        else {
            return plan;
        };
        let is_in_the_way = matches!(order.errand, Errand::Put(area) if area.size().x < 4.0 && area.grown(0.5).contains(idle.pose.position));
        if is_in_the_way && let Some(leg) = self.way(order, LegStart::of(sim, &order)) {
            let near = leg.way.iter().rfind(|&it| (it - leg.end().at).norm() > HANDOVER);
            if let Some(&near) = near.filter(|&it| (it - leg.way[0]).norm() > HANDOVER) {
                plan.push_front(vec![Errand::Fly(near).by(order.crew)]);
                return plan;
            }
        }
        if is_in_the_way || !idle.is_landed {
            plan[0].extend(self.parking(idle.pilot));
        }
        plan
    }

    fn parking(&self, pilot: usize) -> Option<Order> {
        let (sim, at) = (&self.sim, self.sim.ship(pilot).pose.position);
        let reach = PARKING.0;
        let crates =
            sim.crates_left().map(|cargo| Aabb::around(sim.body(cargo).pose.position, 0.5));
        let switches = sim.machinery().switches.iter().map(|switch| switch.area);
        let barriers = sim.machinery().barriers.iter().map(|barrier| barrier.area);
        let busy: Vec<_> =
            crates.chain(switches).chain(barriers).chain(sim.pads_of(PadKind::Depot)).collect();
        let areas = self.floors_near(at, reach);
        let cost = |area: &Aabb| {
            let is_in_the_way = busy.iter().any(|busy| busy.grown(PARKING.1 / 2.0).overlaps(area));
            let tightness = 3.0 - self.clearance.room(area.centre() - vec2(0.0, 3.0));
            let danger = self.clearance.forecast.danger(area.centre());
            (area.centre() - at).norm()
                + 5.0 * tightness
                + 100.0 * (danger + f64::from(is_in_the_way))
        };
        let best =
            cheapest_first(areas.map(|area| (cost(&area), area))).into_iter().take(SHORTLIST);
        let mut orders = best.map(|area| Errand::Land(area).by(Crew::One(pilot)));
        orders.find(|order| {
            self.way(*order, LegStart::of(sim, order))
                .is_some_and(|leg| leg.length() < f64::from(2 * reach))
        })
    }

    fn repair(&self, order: Order) -> Option<Order> {
        let needs_repair =
            order.crew.pilots().any(|pilot| self.sim.ship(pilot).hull < REPAIR_THRESHOLD);
        let (start, supply) = (LegStart::of(&self.sim, &order), (PadKind::Repair, Item::Wrench));
        let mut stops = needs_repair.then(|| self.supplies(supply, order.crew, start))?;
        stops.next().map(|leg| leg.order).filter(|&stop| stop != order)
    }

    fn fuel_stops(&self, order: Order, plan: &Plan) -> Option<Vec<Order>> {
        const FUEL: (PadKind, Item) = (PadKind::Fuel, Item::FuelCan);
        let (sim, start) = (&self.sim, LegStart::of(&self.sim, &order));
        let fuel = order.crew.fuel(sim);
        let is_pad = |kind, area| sim.pads_of(kind).any(|pad| pad == area);
        let is_stop = matches!(order.errand, Errand::Land(area) if is_pad(PadKind::Fuel, area));
        if fuel > 1.0 - MIN_FUEL_GAIN || is_stop || matches!(order.errand, Errand::Swing(_)) {
            return None;
        }
        let leg = self.way(order, start)?;
        // A stop is easier without a load, so the haul that follows a pickup is counted with it.
        let next = plan.get(1).filter(|_| leg.end().load != start.load);
        let haul = next.and_then(|step| self.way(step[0], leg.end()));
        let last = haul.as_ref().unwrap_or(&leg);
        let wins = sim.deliveries_left() == 1
            && !sim.level().draft().has_goals()
            && matches!(last.order.errand, Errand::Put(area) if is_pad(PadKind::Depot, area));
        let onward = (!wins).then(|| {
            self.supplies(FUEL, order.crew, last.end()).map(|leg| leg.burn()).reduce(f64::min)
        });
        let need =
            leg.burn() + haul.as_ref().map_or(0.0, Leg::burn) + onward.flatten().unwrap_or(0.0);
        if fuel - need * self.caution > RESERVE {
            return None;
        }

        let evaluate = |stop: Leg| {
            let after = self.way(order, stop.end())?.burn();
            let is_can = matches!(stop.order.errand, Errand::Fly(_));
            let filled = if is_can { (fuel - stop.burn() + pickup::FUEL).min(1.0) } else { 1.0 };
            let shortfall = (stop.burn() * self.caution + RESERVE - fuel).max(0.0);
            let cost = stop.burn() + after * 1.3 + shortfall * 4.0;
            (filled - after > fuel - leg.burn() + MIN_FUEL_GAIN).then_some((cost, stop.order))
        };
        Some(cheapest_first(self.supplies(FUEL, order.crew, start).filter_map(evaluate)))
    }

    /// The legs to the nearest pads and pickups of a kind.
    fn supplies(
        &self,
        (pad, item): (PadKind, Item),
        crew: Crew,
        start: LegStart,
    ) -> impl Iterator<Item = Leg> {
        let pickups =
            self.sim.machinery().pickups.iter().filter(|pickup| pickup.goods == Goods::Item(item));
        let errands = self
            .sim
            .pads_of(pad)
            .map(Errand::Land)
            .chain(pickups.map(|it| Errand::Fly(it.position)));
        let orders = nearest_first(errands.map(|errand| errand.by(crew)), start.at, |order| {
            order.place(&self.sim)
        });
        orders
            .into_iter()
            .take(2 * SHORTLIST)
            .filter_map(move |order| self.way(order, start))
            .take(SHORTLIST)
    }
}
