//! What is worth doing next, best first.

mod fuel;

use std::collections::VecDeque;

use super::chart::Chart;
use super::errand::{Crew, Errand, Order, Step};
use super::leg::{Leg, Snag, Start};
use super::rig::{Rig, SPREAD};
use crate::geometry::{Aabb, Vec2};
use crate::level::PadKind;
use crate::sim::{Outcome, Sim};

/// How many of the nearest crates, depots or pads are weighed against each other.
const SHORTLIST: usize = 5;

/// Steps to take one after another.
pub type Plan = VecDeque<Step>;

pub struct Chooser<'a> {
    sim: &'a Sim,
    chart: &'a Chart<'a>,
    caution: f64,
    /// The first thing that it found no way to do.
    snag: Option<Snag>,
}

impl<'a> Chooser<'a> {
    pub fn new(sim: &'a Sim, chart: &'a Chart<'a>, caution: f64) -> Self {
        Self { sim, chart, caution, snag: None }
    }

    /// The plans to try, given what is left of the present one, or nothing at the start of a search.
    pub fn choose(mut self, present: Option<Plan>) -> (Vec<Plan>, Option<Snag>) {
        let sim = self.sim;
        let revive = |pilot| Plan::from([vec![Errand::Revive.by(Crew::One(pilot))]]);
        if sim.outcome() == Outcome::Lost {
            return (Vec::new(), None);
        }
        if let Some(wreck) = sim.ships.iter().position(|ship| ship.presence.body().is_none()) {
            return (vec![revive(wreck)], None);
        }
        let taking_over = present.is_none() && sim.tick() > 0;
        let plans = match present.filter(|plan| !plan.is_empty()) {
            Some(plan) => vec![plan],
            None => self.hauls(),
        };
        let mut plans: Vec<_> =
            plans.into_iter().flat_map(|plan| self.with_fuel_stops(plan)).collect();
        if taking_over && sim.lives > 1 {
            plans.extend((0..sim.ships.len()).map(revive));
        }
        (plans, self.snag)
    }

    /// A plan for each of the nearest crates that can be taken to a depot.
    fn hauls(&mut self) -> Vec<Plan> {
        let sim = self.sim;
        let cargo = sim.crates_left().filter(|&cargo| sim.crates[cargo].kind.is_cargo());
        let from = sim.ship_at(0).position;
        let cargo = nearest_first(cargo, from, |&cargo| sim.crate_at(cargo).position);
        let hauls = cargo.into_iter().filter_map(|cargo| self.haul(cargo));
        let mut hauls: Vec<_> = hauls.take(SHORTLIST).collect();
        hauls.sort_by(|a, b| a.0.total_cmp(&b.0));
        hauls.into_iter().map(|(_, plan)| plan).collect()
    }

    /// The plan to deliver a crate, and how far the ship is from it.
    fn haul(&mut self, cargo: usize) -> Option<(f64, Plan)> {
        let (mut plan, crew, start, far) = self.fetch(cargo)?;
        let depots = nearest_first(self.sim.pads_of(PadKind::Depot), start.at, Aabb::centre);
        let legs =
            depots.into_iter().filter_map(|depot| self.leg(Errand::Put(depot).by(crew), start));
        let leg = shortest(legs.take(SHORTLIST))?;
        plan.push_back(vec![leg.order]);
        Some((far, plan))
    }

    /// The plan to get a crate on the cable: who then has it, where, and after how many tiles.
    fn fetch(&mut self, cargo: usize) -> Option<(Plan, Crew, Start, f64)> {
        let sim = self.sim;
        let hook = |pilot, aside| Errand::Hook { cargo, aside }.by(Crew::One(pilot));
        let pilots = 0..sim.ships.len();
        let tandem = pilots.len() > 1 && !Rig::new(sim, &hook(0, 0.0), Some(cargo)).can_climb();
        let holders: Vec<_> =
            pilots.clone().filter(|&pilot| sim.load_of(pilot) == Some(cargo)).collect();
        let crew =
            if tandem { Crew::Tandem } else { Crew::One(holders.first().copied().unwrap_or(0)) };
        if holders.len() == crew.pilots().len() {
            return Some((
                Plan::new(),
                crew,
                Start { at: crew.centre(sim), load: Some(cargo) },
                0.0,
            ));
        }
        if tandem {
            let left = usize::from(sim.ship_at(1).position.x < sim.ship_at(0).position.x);
            let step = vec![hook(left, -SPREAD), hook(1 - left, SPREAD)];
            let [a, b] = [step[0], step[1]].map(|order| self.leg_from_here(order));
            let (a, b) = (a?, b?);
            let start = Start { at: (a.end().at + b.end().at) / 2.0, load: Some(cargo) };
            return Some((Plan::from([step]), crew, start, a.length().max(b.length())));
        }
        let leg = shortest(pilots.filter_map(|pilot| self.leg_from_here(hook(pilot, 0.0))))?;
        Some((Plan::from([vec![leg.order]]), leg.order.crew, leg.end(), leg.length()))
    }

    fn leg_from_here(&mut self, order: Order) -> Option<Leg> {
        self.leg(order, Start::of(self.sim, &order))
    }

    fn leg(&mut self, order: Order, start: Start) -> Option<Leg> {
        Leg::find(self.sim, self.chart, order, start)
            .map_err(|snag| self.snag = self.snag.or(Some(snag)))
            .ok()
    }
}

fn nearest_first<T>(
    things: impl Iterator<Item = T>,
    from: Vec2,
    place: impl Fn(&T) -> Vec2,
) -> Vec<T> {
    let mut things: Vec<_> = things.collect();
    things.sort_by(|a, b| (place(a) - from).norm().total_cmp(&(place(b) - from).norm()));
    things
}

fn shortest(legs: impl Iterator<Item = Leg>) -> Option<Leg> {
    legs.min_by(|a, b| a.length().total_cmp(&b.length()))
}
