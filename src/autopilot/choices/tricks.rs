//! What could be tried with a level's objects when no plain plan is left. The planner flies each trick
//! on a clone, and keeps those that change what can be reached.

use std::collections::{HashSet, VecDeque};

use super::{Choices, Plan, SHORTLIST, area_of, nearest_first};
use crate::autopilot::errand::{Crew, Errand, Order};
use crate::autopilot::load::Load;
use crate::autopilot::survey::Survey;
use crate::geometry::{Aabb, Vec2, heading, vec2};
use crate::level::assembly::Look;
use crate::level::tuning::{cargo, ticks};
use crate::level::{Links, Material, ObjectKind};
use crate::terrain::{Cell, Side, Tile, cell_at, cells_around, centre_of, corner_of};

/// The most bodies that are pulled.
const MAX_PULLED: usize = 8;
/// Degrees from straight up in which a thing is pulled, and tiles from its hook to where the ship heads.
const PULLS: [f64; 5] = [-75.0, 75.0, 0.0, -35.0, 35.0];
const PULL_LENGTH: f64 = 9.0;
/// Tiles from a ship's centre to what it burns.
const BURN_HEIGHT: f64 = 1.3;
const BURN_TICKS: u32 = ticks(4.0);
pub const WAIT_TICKS: u32 = ticks(5.0);
/// Tiles of run before a throw, and its height over the way in.
const RUN_UP: [f64; 2] = [9.0, 4.0];
/// Tiles of cable for a throw along the floor.
const SKIMMING_CABLE: f64 = 6.0;
/// The most tiles of air that are searched for a way in that only a load fits.
const MAX_CRAWL: usize = 4000;

impl Choices<'_> {
    /// The tricks, with the likeliest first.
    pub(super) fn tricks(&self) -> Vec<Plan> {
        let survey = self.survey();
        let is_loaded = self.sim.ships().any(|ship| ship.load.is_some());
        let wait = Plan::from([vec![Errand::Wait(WAIT_TICKS).by(Crew::One(0))]]);
        if is_loaded && self.current_plan.as_ref().is_some_and(|rest| !rest.is_empty()) {
            return vec![wait];
        }
        let blocked = self.blocked_places();
        self.without_errors(|| {
            let kinds = [
                self.signals(),
                self.burns(&blocked),
                self.pulls(&blocked),
                self.throws(survey),
                self.strikes(&blocked, survey),
                self.stands(),
            ];
            [wait].into_iter().chain(kinds.into_iter().flatten()).collect()
        })
    }

    /// Where routes have ended short, and where they were to go.
    fn blocked_places(&self) -> Vec<Vec2> {
        let errors = self.errors.borrow();
        let places = errors
            .iter()
            .take(SHORTLIST)
            .flat_map(|(it, _)| [it.reached, it.order.place(&self.sim)]);
        places.chain(self.trouble_spots.iter().copied()).collect()
    }

    /// Enters each trigger, and shoots each target, whose link is off.
    fn signals(&self) -> Vec<Plan> {
        let objects = &self.sim.level().draft().objects;
        let (links, signals) = (Links::of(objects), &self.sim.machinery().signals);
        let off = objects
            .iter()
            .filter(|it| links.get(&it.kind).is_some_and(|link| !signals.is_live(link)));
        self.nearest(off.filter_map(|object| match object.kind {
            ObjectKind::Trigger(_) => Some(Errand::Fly(object.area().centre())),
            ObjectKind::Target(_) => Some(Errand::Shoot(object.area().centre())),
            _ => None,
        }))
    }

    /// Lands on each switch, and watches what that does.
    fn stands(&self) -> Vec<Plan> {
        let free = self.sim.machinery().switches.iter().filter(|switch| !switch.is_on);
        let mut plans = self.nearest(free.map(|switch| Errand::Land(switch.area)));
        plans
            .iter_mut()
            .for_each(|it| it.push_back(vec![Errand::Wait(WAIT_TICKS).by(Crew::One(0))]));
        plans
    }

    /// Turns the flame on each vane and body of ice, and on tiles of ice near a blocked place.
    fn burns(&self, blocked: &[Vec2]) -> Vec<Plan> {
        let (sim, map) = (&self.sim, self.sim.terrain().tiles());
        if !sim.level().draft().has_exhaust() {
            return Vec::new();
        }
        let mut targets = Vec::new();
        for body in sim.bodies().filter(|body| body.is_present) {
            let at = body.pose.position;
            match body.part.map(|part| (part.look, part.material, part.bounds())) {
                Some((Look::Vane { radius }, ..)) => {
                    targets.extend([-0.75, 0.75].map(|side| at + vec2(side * radius, -radius)))
                }
                Some((_, Material::Ice, bounds)) => targets.push(at + Vec2::y() * bounds.min.y),
                _ => {}
            }
        }
        for &place in blocked {
            let is_top = |&cell: &Cell| {
                map.get(cell) == Tile::Ice && map.get(Side::Top.of(cell)) == Tile::Air
            };
            let tops = cells_around(cell_at(place), 6)
                .filter(is_top)
                .map(|it| corner_of(it) + vec2(0.5, 0.0));
            let ice = nearest_first(tops, place, |&top| top);
            let new: Vec<_> =
                ice.into_iter().take(2).filter(|top| !targets.contains(top)).collect();
            targets.extend(new);
        }
        self.nearest(targets.into_iter().map(|target| self.burning(target).errand))
    }

    /// Hovers with the flame on `point`.
    pub(super) fn burning(&self, point: Vec2) -> Order {
        Errand::Hover(point - self.sim.down() * BURN_HEIGHT, BURN_TICKS).by(Crew::One(0))
    }

    /// Pulls each hook of each part that is not cargo, in each direction that has room.
    fn pulls(&self, blocked: &[Vec2]) -> Vec<Plan> {
        let sim = &self.sim;
        let parts =
            sim.crates_left().filter(|&it| sim.body(it).part.is_some() && !sim.body(it).is_cargo);
        let signals = |body| {
            sim.body(body).part.is_some_and(|it| matches!(it.look, Look::Lever(_) | Look::Plug))
        };
        let cost = |body: usize| {
            let away = |place: &Vec2| (sim.body(body).pose.position - place).norm();
            if signals(body) { 0.0 } else { blocked.iter().map(away).fold(1000.0, f64::min) }
        };
        let parts = super::cheapest_first(parts.map(|body| (cost(body), body)));
        let loads =
            parts.into_iter().take(MAX_PULLED).flat_map(|body| Load::all_of(sim, body).take(2));
        let pulls = loads.flat_map(|load| {
            PULLS.map(|degrees| self.pulling(load, heading(degrees.to_radians())))
        });
        pulls.flatten().collect()
    }

    fn pulling(&self, load: Load, way: Vec2) -> Option<Plan> {
        let at = load.position(&self.sim);
        let stations = (0..4).map(|shorter| at + way * (PULL_LENGTH - f64::from(shorter)));
        let station = stations
            .into_iter()
            .find(|&it| self.clearance.room(it) > 1.6 && self.sim.sees(at + way * 2.0, it))?;
        let hook = Errand::Hook { load, aside: -3.0 * way.x }.by(Crew::One(0));
        self.way(hook, super::LegStart::of(&self.sim, &hook))?;
        Some(Plan::from([vec![hook], vec![Errand::Pull(station).by(Crew::One(0))]]))
    }

    /// Throws or drops cargo toward each depot that it cannot be set down on.
    fn throws(&self, survey: &Survey) -> Vec<Plan> {
        let errors = self.errors.borrow().clone();
        let mut plans = Vec::new();
        for (error, start) in errors.iter().take(SHORTLIST) {
            if let (Errand::Put(area), Some(load)) = (error.order.errand, start.load) {
                plans.extend(self.flings(load.body, area, Errand::Throw(area), survey));
            }
        }
        plans
    }

    /// Throws something heavy at crumbling rock that bars a route, and something loose at cargo that no
    /// hook reaches.
    fn strikes(&self, blocked: &[Vec2], survey: &Survey) -> Vec<Plan> {
        let (sim, map) = (&self.sim, self.sim.terrain().tiles());
        let loose: Vec<_> = self.sturdy_bodies().into_iter().take(SHORTLIST).collect();
        let mut plans = Vec::new();
        let walls =
            blocked.iter().map(|&it| cell_at(it)).filter(|&cell| map.get(cell) == Tile::Crumbling);
        for wall in walls.take(1) {
            let faces = Side::ALL
                .map(|side| side.of(wall))
                .into_iter()
                .filter(|&it| survey.reaches(centre_of(it)));
            let heavy = loose.iter().filter(|&&it| {
                sim.body(it).part.is_some() && sim.body(it).mass > cargo::EXPLOSIVE_MASS
            });
            for (face, &body) in
                faces.flat_map(|face| heavy.clone().take(2).map(move |it| (face, it)))
            {
                let side = (centre_of(face) - centre_of(wall)).x;
                let run_up = centre_of(face) + vec2(side * RUN_UP[0], -RUN_UP[1]);
                let errands = [Errand::Fly(run_up), Errand::Strike(centre_of(face))];
                plans.extend(self.fetches(body).into_iter().find_map(|it| self.then(it, &errands)));
            }
        }
        let is_in_reach = |body: usize| survey.can_hook(sim, sim.body(body).pose.position);
        for stuck in loose.iter().filter(|&&it| sim.body(it).is_cargo && !is_in_reach(it)).take(2) {
            let at = sim.body(*stuck).pose.position;
            for &body in loose.iter().filter(|&&it| is_in_reach(it)).take(1) {
                plans.extend(self.flings(body, area_of(cell_at(at)), Errand::Strike(at), survey));
            }
        }
        plans
    }

    /// The loose bodies that can take a knock, the nearest to the first ship first.
    pub(super) fn sturdy_bodies(&self) -> Vec<usize> {
        let sim = &self.sim;
        let sturdy =
            sim.crates_left().filter(|&it| !sim.body(it).is_delicate() && !sim.is_jointed(it));
        nearest_first(sturdy, sim.ship(0).pose.position, |&it| sim.body(it).pose.position)
    }

    /// Plans that fetch `body`, and send it through each way into `area`: by `throw`, or by a drop.
    fn flings(&self, body: usize, area: Aabb, throw: Errand, survey: &Survey) -> Vec<Plan> {
        let from = self.sim.body(body).pose.position;
        let mut plans = Vec::new();
        for (mouth, outward) in
            nearest_first(self.mouths(area, survey).into_iter(), from, |it| it.0)
        {
            let is_on_floor = self.sim.terrain().tiles().is_solid(mouth + vec2(0.0, 2.0));
            let run_up = |share: f64| mouth + vec2(outward.x * RUN_UP[0], -RUN_UP[1]) * share;
            let errands =
                match [1.0, 0.75, 0.5].map(run_up).into_iter().find(|&it| survey.reaches(it)) {
                    Some(run_up) if outward.x != 0.0 => vec![Errand::Fly(run_up), throw],
                    _ => vec![Errand::Drop(mouth)],
                };
            let plan = self.fetches(body).into_iter().find_map(|it| self.then(it, &errands));
            plans.extend(plan.map(|mut plan| {
                let flying = plan
                    .iter_mut()
                    .flatten()
                    .filter(|it| !matches!(it.errand, Errand::Hook { .. }));
                flying.filter(|_| is_on_floor).for_each(|it| it.cable = Some(SKIMMING_CABLE));
                plan
            }));
        }
        plans
    }

    /// Where the air that joins `area` first has a ship's room, each with the way out that leads there.
    fn mouths(&self, area: Aabb, survey: &Survey) -> Vec<(Vec2, Vec2)> {
        let (map, first) = (self.sim.terrain().tiles(), cell_at(area.centre()));
        let (mut seen, mut pending, mut mouths) =
            (HashSet::from([first]), VecDeque::from([first]), Vec::new());
        while let Some(cell) =
            pending.pop_front().filter(|_| seen.len() < MAX_CRAWL && mouths.len() < 3)
        {
            for next in
                Side::ALL.map(|side| side.of(cell)).into_iter().filter(|&it| map.is_open(it))
            {
                let at = centre_of(next);
                if !seen.insert(next) {
                } else if !survey.reaches(at) {
                    pending.push_back(next);
                } else if mouths.iter().all(|it: &(Vec2, Vec2)| (it.0 - at).norm() > RUN_UP[0]) {
                    let aside = at.x - area.centre().x;
                    let is_above = next[1] < cell[1] && map.get(Side::Bottom.of(cell)) == Tile::Air;
                    mouths
                        .push((at, if is_above { -Vec2::y() } else { Vec2::x() * aside.signum() }));
                }
            }
        }
        mouths
    }
}
