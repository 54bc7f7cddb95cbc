//! One or two ships and their load: the room that they need and how fast they can move.

use super::clearance::{BODY_RADIUS, ClearanceMap};
use super::errand::{Crew, Order};
use super::load::{Bulk, Load};
use crate::geometry::{Vec2, clockwise};
use crate::level::ShipKind;
use crate::level::tuning::{flame, grapple, ship};
use crate::sim::Sim;

/// Tiles from the tug's centre to its furthest corner.
const TUG_RADIUS: f64 = 0.95;
/// Tiles from each ship of a tandem to the point between them: room for a crate to stand there.
pub const SPREAD: f64 = 1.3;
/// Tiles of cable on which a load swings well, the steps by which that is shortened, and the margin
/// that the load must have for it not to be.
const LONG_CABLE: f64 = 4.2;
const CABLE_STEPS: u32 = 2;
const SWINGING_MARGIN: f64 = 0.6;
/// The cost of each tile of cable that is given up.
const REELING_COST: f64 = 0.5;
const TANDEM_CABLE: f64 = 2.8;
/// The shortest cable that keeps a load out of the flame.
const COOL_CABLE: f64 = flame::NOZZLE + flame::REACH;
/// Tiles. A margin larger than this adds no cost.
const AMPLE_MARGIN: f64 = 1.7;

#[derive(Clone, Copy, Debug)]
pub struct Vehicle {
    pub crew: Crew,
    ship: ShipKind,
    pub load: Option<Load>,
    bulk: Option<Bulk>,
    /// Whether the load pulls up.
    pub rises: bool,
    /// The cable length to fly with, in tiles: where there is room, and where there is none.
    pub cable: f64,
    pub short_cable: f64,
    pub down: Vec2,
    gravity: f64,
    /// The acceleration of ships and load together at full thrust.
    lift: f64,
    load_mass: f64,
    /// Whether bullets and collisions damage the load.
    pub is_delicate: bool,
    /// The position of a landed ship that is not in the crew.
    parked: Option<Vec2>,
}

/// Tiles from a ship's centre to its furthest corner.
pub fn ship_radius(kind: ShipKind) -> f64 {
    TUG_RADIUS + (kind.spec().width - ship::WIDTH).max(0.0) / 2.0
}

impl Vehicle {
    pub fn new(sim: &Sim, order: &Order, load: Option<Load>, is_graceful: bool) -> Self {
        let crew = order.crew;
        let ships = crew.pilots().len() as f64;
        let mass = load.map_or(0.0, |load| load.mass(sim));
        let rises = load.is_some_and(|load| load.rises(sim));
        let (ship, spec) = (sim.level().draft().ship(), sim.ship_spec());
        let default_cable = match crew {
            Crew::Tandem => TANDEM_CABLE,
            Crew::One(_) if rises => grapple::SHORTEST,
            Crew::One(_) if sim.level().draft().has_exhaust() && spec.nozzles.len() == 1 => {
                COOL_CABLE
            }
            Crew::One(_) => grapple::SHORTEST,
        };
        let may_lengthen = is_graceful && crew != Crew::Tandem && !rises;
        let mut others = (0..sim.pilots()).filter(|pilot| !crew.pilots().contains(pilot));
        Self {
            crew,
            ship,
            load,
            load_mass: mass,
            bulk: load.map(|load| load.bulk(sim)),
            rises,
            is_delicate: load.is_some_and(|load| sim.body(load.body).is_delicate()),
            parked: others
                .find(|&pilot| sim.ship(pilot).is_landed)
                .map(|pilot| sim.ship(pilot).pose.position),
            cable: order.cable.unwrap_or(if may_lengthen { LONG_CABLE } else { default_cable }),
            short_cable: order.cable.unwrap_or(default_cable),
            down: sim.down(),
            gravity: sim.gravity().norm(),
            lift: spec.thrust * ships / (spec.mass * ships + mass),
        }
    }

    pub fn ship_radius(&self) -> f64 {
        ship_radius(self.ship)
    }

    /// The offset from the centre to one ship of a tandem. The other has the opposite offset.
    pub fn wing(&self) -> Vec2 {
        if self.crew == Crew::Tandem { -clockwise(self.down) * SPREAD } else { Vec2::zeros() }
    }

    /// Tiles from the vehicle's centre down to the load's hook, on this much `cable`.
    pub fn hang(&self, cable: f64) -> f64 {
        (cable * cable - self.wing().norm_squared()).max(1.0).sqrt()
            * if self.rises { -1.0 } else { 1.0 }
    }

    /// Tiles from the load's hook down to its lowest point.
    pub fn load_depth(&self) -> f64 {
        self.bulk.map_or(0.0, |bulk| bulk.depth)
    }

    /// The longest cable that leaves the load room to swing at `point`, or else the one that leaves the
    /// most, and the margin that it leaves.
    pub fn cable_at(&self, clearance: &ClearanceMap, point: Vec2) -> (f64, f64) {
        let steps = if self.cable - self.short_cable > 1.0 { CABLE_STEPS } else { 0 };
        let mut best = (self.cable, self.load_margin(clearance, point, self.cable));
        for step in 1..=steps {
            if best.1 < SWINGING_MARGIN {
                let cable = self.cable
                    - (self.cable - self.short_cable) * f64::from(step) / f64::from(steps);
                let margin = self.load_margin(clearance, point, cable);
                best = if margin >= best.1 { (cable, margin) } else { best };
            }
        }
        best
    }

    pub fn load_margin(&self, clearance: &ClearanceMap, point: Vec2, cable: f64) -> f64 {
        let Some(bulk) = self.bulk else { return AMPLE_MARGIN };
        let (hang, way) = (self.hang(cable), self.down * self.hang(cable).signum());
        let hook = point + self.down * hang;
        let around = bulk.extremes(way).map(|offset| self.room(clearance, hook + offset));
        let along = [0.35, 0.7].map(|share| clearance.room(point + self.down * hang * share) + 0.3);
        around.chain(along).fold(f64::INFINITY, f64::min) - bulk.half_thickness
    }

    fn room(&self, clearance: &ClearanceMap, at: Vec2) -> f64 {
        let from_parked =
            self.parked.map_or(f64::INFINITY, |ship| (ship - at).norm() - BODY_RADIUS);
        clearance.room_among_bodies(at).min(from_parked.max(0.0))
    }

    pub fn ship_margin(&self, clearance: &ClearanceMap, point: Vec2) -> f64 {
        self.min_clearance(point, |at| self.room(clearance, at)) - self.ship_radius()
    }

    /// Whether the vehicle has thrust to spare while hovering.
    pub fn can_climb(&self) -> bool {
        self.lift > self.gravity * 1.08
    }

    /// Whether it can rise at `point`, with the help of any wind there.
    pub fn can_climb_at(&self, clearance: &ClearanceMap, point: Vec2) -> bool {
        self.lift > (self.gravity + self.wind(clearance, point).dot(&self.down)) * 1.08
    }

    /// Whether the ships fit at `point`. The load need not, since it can be dragged.
    pub fn fits(&self, clearance: &ClearanceMap, point: Vec2) -> bool {
        self.min_clearance(point, |ship| clearance.room(ship)) >= self.ship_radius()
            && !clearance.shuts_on(point, self.crew.pilots())
    }

    /// The spare clearance around the ships and around the load, in tiles.
    pub fn margins(&self, clearance: &ClearanceMap, point: Vec2) -> [f64; 2] {
        [self.ship_margin(clearance, point), self.cable_at(clearance, point).1]
    }

    /// The cost of flying one tile at `point`, where a safe tile in the open costs 1.
    pub fn cost(&self, clearance: &ClearanceMap, point: Vec2) -> f64 {
        let (cable, margin) = self.cable_at(clearance, point);
        let tightness = [self.ship_margin(clearance, point), margin]
            .map(|margin| (1.0 - margin / AMPLE_MARGIN).max(0.0));
        let load = if self.is_delicate {
            clearance.forecast.danger(point + self.down * self.hang(cable))
        } else {
            0.0
        };
        let danger = clearance.forecast.danger(point).max(load);
        1.0 + tightness.iter().map(|tight| 3.5 * tight * tight).sum::<f64>()
            + 7.0 * danger
            + REELING_COST * (self.cable - cable)
    }

    /// The acceleration of the whole vehicle from fans and magnets at `point`.
    pub fn wind(&self, clearance: &ClearanceMap, point: Vec2) -> Vec2 {
        let ships = self.crew.pilots().len() as f64;
        let load = self
            .load
            .map(|_| clearance.wind(point + self.down * self.hang(self.cable), self.load_mass));
        (clearance.wind(point, self.ship.spec().mass) * ships + load.unwrap_or_default())
            / (self.ship.spec().mass * ships + self.load_mass)
    }

    /// The extra cost of a tile along unit `direction` in `wind`. It rises steeply near full thrust.
    pub fn wind_cost(&self, wind: Vec2, direction: Vec2) -> f64 {
        let pull = wind + self.down * self.gravity;
        let strain = (pull.norm() / self.lift).min(1.0);
        let is_against = pull.dot(&direction) < 0.5 * pull.norm();
        let overpowered = if is_against { 200.0 * (strain - 0.8).max(0.0) } else { 0.0 };
        let headwind = (-wind.dot(&direction)).max(0.0) + 0.3 * wind.norm();
        3.0 * headwind / self.lift + if wind == Vec2::zeros() { 0.0 } else { overpowered }
    }

    /// Tiles a second, in the open.
    pub fn top_speed(&self) -> f64 {
        if self.load.is_some() { 8.0 } else { 10.5 }
    }

    /// The acceleration along a unit vector that a plan may rely on. The limit leaves the controller
    /// thrust for corrections, and keeps the nose up and the cable taut.
    pub fn grip(&self, direction: Vec2) -> f64 {
        let Self { gravity, lift, .. } = *self;
        let spare = (lift * lift - gravity * gravity).max(0.0).sqrt();
        let (across, falling) = match self.load {
            Some(_) => ((gravity * 0.55).min(spare * 0.5), gravity * 0.55),
            None => ((1.5 + gravity * 0.8).min(spare * 0.5), (gravity * 0.75).max(1.5)),
        };
        let downward = direction.dot(&self.down);
        let along = if downward > 0.0 { falling } else { ((lift - gravity) * 0.6).min(6.5) };
        let shares =
            Vec2::new(direction.perp(&self.down) / across.max(0.3), downward / along.max(0.3));
        1.0 / shares.norm().max(0.1)
    }

    /// The estimated fuel to fly `tiles`, as a fraction of a tank.
    pub fn burn(&self, tiles: f64) -> f64 {
        let seconds = 2.0 + tiles / (self.top_speed() * 0.55);
        seconds * (self.gravity + 1.2) / self.lift / self.ship.spec().tank
    }

    fn min_clearance(&self, centre: Vec2, room: impl Fn(Vec2) -> f64) -> f64 {
        match self.crew {
            Crew::One(_) => room(centre),
            Crew::Tandem => {
                room(centre - self.wing()).min(room(centre + self.wing())).min(room(centre) + 0.5)
            }
        }
    }
}
