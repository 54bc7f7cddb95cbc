//! An errand in flight: the ships' inputs at each beat, and how much work is left.

mod ballistics;
pub mod gunnery;
mod hauling;
mod stunts;

use super::clearance::ClearanceMap;
use super::controller::{self, Command, Setpoint};
use super::errand::{Errand, Order};
use super::leg::Leg;
use super::route::Route;
use super::variation::Variation;
use super::vehicle::Vehicle;
use crate::geometry::{Aabb, Vec2};
use crate::level::PadKind;
use crate::level::tuning::{grapple, ship, ticks};
use crate::physics::{Ground, TICK};
use crate::sim::{Action, BodyStatus, Pose, Sim};

/// Ticks for which inputs are held: about as often as a fast player changes them.
pub const BEAT: u32 = 4;
/// Tiles that the winch winds in a beat.
const WINCH_PER_BEAT: f64 = grapple::WINCH_SPEED * TICK * BEAT as f64;
/// The work at the end of a route, as equivalent tiles, until the ship gets there.
const FINISH_WORK: f64 = 12.0;
/// How long a pull lasts, and how long what it started is then given to happen.
const PULL_TICKS: u32 = ticks(2.6);
const AFTER_PULL_TICKS: u32 = ticks(1.4);
/// Tiles. A pull aims no further ahead, which sets its speed if the load gives way.
const PULL_LEAD: f64 = 5.0;

#[derive(Debug)]
pub struct Manoeuvre {
    pub order: Order,
    vehicle: Vehicle,
    route: Route,
    /// The lead ship's offset from the route.
    wing: Vec2,
    /// Tiles that the load may hang to one side and still be lowered to its place.
    leeway: f64,
    /// Tiles that the ship descends to lower the load, where the cable is too short.
    extra_descent: f64,
    /// The terrain's revision when it began.
    revision: u64,
}

/// The progress of a manoeuvre.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    /// Tiles along the route.
    along: f64,
    ticks: u32,
    /// Ticks spent at the end of the route, and ticks since the work there began.
    nearby: u32,
    finishing: u32,
    phase: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    Underway,
    /// The work at the end of the route has begun.
    Finishing,
    Done,
}

impl Cursor {
    pub fn is_done(&self) -> bool {
        self.phase == Progress::Done
    }
}

impl Manoeuvre {
    pub fn new(sim: &Sim, clearance: &ClearanceMap, leg: &Leg) -> Self {
        let Leg { order, vehicle, .. } = *leg;
        let end_speed = match order.errand {
            Errand::Fly(point) => (3.0 * vehicle.margins(clearance, point)[0]).clamp(0.0, 3.0),
            Errand::Land(_) | Errand::Collect { .. } => 1.2,
            _ => 0.0,
        };
        let route = Route::new(clearance, leg, end_speed);
        let lead = sim.ship(order.crew.lead()).pose.position - order.crew.centre(sim);
        let leeway = hauling::leeway(clearance, &vehicle, route.end(), order.place(sim));
        let extra_descent =
            hauling::extra_descent(clearance, &vehicle, route.end(), order.place(sim));
        Self {
            order,
            vehicle,
            route,
            extra_descent,
            wing: vehicle.wing() * lead.dot(&vehicle.wing()).signum(),
            leeway,
            revision: sim.terrain().revision(),
        }
    }

    /// Updates `cursor` after a beat has been flown.
    pub fn advance(&self, cursor: &mut Cursor, sim: &Sim) {
        cursor.ticks += BEAT;
        cursor.finishing += BEAT * u32::from(cursor.phase == Progress::Finishing);
        cursor.along = self.route.follow(cursor.along, self.order.crew.centre(sim));
        if cursor.is_done() {
            return;
        }
        let (pilot, off) = (self.order.crew.lead(), self.distance(cursor, sim));
        cursor.nearby += BEAT * u32::from(off < 1.5 || cursor.phase == Progress::Finishing);
        let (finishing, done) = match self.order.errand {
            Errand::Fly(point) => {
                let mut keys =
                    sim.machinery().pickups.iter().filter(|pickup| pickup.link.is_some());
                (false, off < 0.8 && keys.all(|key| key.position != point))
            }
            Errand::Shoot(point) => {
                let is_aiming = self.is_aiming(cursor, sim, point);
                cursor.phase = Progress::Underway;
                let is_steady = off < 3.0 && sim.ship(pilot).pose.velocity.norm() < 2.5;
                let is_burning =
                    sim.bodies().any(|cargo| matches!(cargo.status, BodyStatus::Lit(_)));
                (is_aiming, is_steady && !is_burning && self.visible_targets(sim, point).is_empty())
            }
            Errand::Land(area) => {
                (false, self.has_landed(sim, area) && self.service_left(sim) == 0.0)
            }
            Errand::Collect { miner, .. } => (
                off < 1.5 && sim.ship(pilot).is_landed,
                matches!(sim.body(miner).status, BodyStatus::Aboard(_)),
            ),
            Errand::Hover(_, ticks) => (off < 0.6, cursor.finishing >= ticks),
            Errand::Pull(_) => (false, cursor.ticks >= PULL_TICKS + AFTER_PULL_TICKS),
            Errand::Strike(point) => self.has_struck(cursor, sim, point),
            Errand::Hook { load, .. } => {
                let slow = sim.ship(pilot).pose.velocity.norm() < 3.0;
                (off < 3.5, sim.ship(pilot).load == Some(load.body) && off < 1.0 && slow)
            }
            Errand::Put(area) => (self.may_lower(cursor, sim), self.is_put(sim, area)),
            Errand::Drop(_) => (self.may_lower(cursor, sim), self.is_released(sim)),
            Errand::Throw(area) => (false, self.is_put(sim, area)),
            Errand::Swing(area) => (false, stunts::has_swung(sim, pilot, area)),
            Errand::Wait(ticks) => (false, cursor.ticks >= ticks),
            Errand::Revive => {
                let wrecked = !sim.ship(pilot).is_present;
                (wrecked, !wrecked && cursor.phase == Progress::Finishing)
            }
        };
        if done {
            cursor.phase = Progress::Done;
        } else if finishing {
            cursor.phase = Progress::Finishing;
        }
    }

    /// The work left, in tiles or equivalent tiles.
    pub fn left(&self, cursor: &Cursor, sim: &Sim) -> f64 {
        let pilot = self.order.crew.lead();
        let to_wind = sim
            .ship(pilot)
            .cable
            .map_or(0.0, |cable| (cable.length() - self.route.cable(cursor.along)).abs());
        // A throw or a swing can repeat forever, so elapsed time counts against it.
        let time_penalty = f64::from(cursor.ticks) * TICK * 0.5;
        let work = match (self.order.errand, cursor.phase) {
            (_, Progress::Done) => return 0.0,
            (Errand::Wait(ticks), _) => {
                return f64::from(ticks.saturating_sub(cursor.ticks)) * TICK * 3.0;
            }
            (Errand::Pull(_), _) => {
                return f64::from(PULL_TICKS + AFTER_PULL_TICKS - cursor.ticks) * TICK * 3.0;
            }
            (Errand::Hover(_, ticks), Progress::Finishing) => {
                FINISH_WORK * f64::from(ticks - cursor.finishing) / f64::from(ticks)
            }
            (Errand::Collect { miner, .. }, Progress::Finishing) => {
                return (sim.body(miner).pose.position - self.order.crew.centre(sim)).norm() * 0.8;
            }
            (Errand::Strike(_), Progress::Finishing) => return 0.0,
            (Errand::Throw(_) | Errand::Strike(_), _) => {
                return self.throw_left(sim) + time_penalty;
            }
            (Errand::Shoot(point), _) => {
                return (self.route.length() - cursor.along - 3.0).max(0.0)
                    + 2.0 * self.visible_targets(sim, point).len() as f64;
            }
            (Errand::Swing(_), _) => return self.swing_left(cursor, sim) + time_penalty / 2.0,
            (Errand::Land(area), _) if self.has_landed(sim, area) => {
                self.service_left(sim) * FINISH_WORK
            }
            (Errand::Put(_) | Errand::Drop(_), Progress::Finishing) => {
                (self.load(sim).position - self.order.place(sim)).norm().min(FINISH_WORK)
            }
            _ if self.vehicle.load.is_some() => FINISH_WORK + to_wind,
            _ => FINISH_WORK,
        };
        self.route.length() - cursor.along + work
    }

    pub fn load_index(&self) -> Option<usize> {
        self.vehicle.load.map(|load| load.body)
    }

    pub fn is_ending(&self, cursor: &Cursor) -> bool {
        self.route.length() - cursor.along < 1.0
    }

    /// Whether the load has been released, so that the ship can no longer change the result.
    pub fn is_committed(&self, cursor: &Cursor, sim: &Sim) -> bool {
        !cursor.is_done() && self.load_index().is_some_and(|cargo| !sim.is_hooked(cargo))
    }

    pub fn act(&self, cursor: &Cursor, sim: &Sim, pilot: usize, variation: Variation) -> Command {
        let flying = || self.fly(cursor, sim, pilot, variation);
        let cable = variation.cable.unwrap_or(self.route.cable(cursor.along));
        match self.order.errand {
            Errand::Pull(station) => {
                let offset = (station + variation.shift - sim.ship(pilot).pose.position)
                    .cap_magnitude(PULL_LEAD);
                let straining = controller::steer(sim, pilot, &(offset, Vec2::zeros()));
                if cursor.ticks < PULL_TICKS {
                    straining
                } else {
                    release_load(straining, sim, pilot)
                }
            }
            Errand::Hook { load, .. } => {
                let near = cursor.phase != Progress::Underway;
                wind(hauling::hook(flying(), sim, pilot, load, near), sim, pilot, cable)
            }
            Errand::Put(_) | Errand::Drop(_) if self.may_let_go(cursor, sim) => {
                release_load(flying(), sim, pilot)
            }
            Errand::Put(_) | Errand::Drop(_) if cursor.phase == Progress::Finishing => {
                self.lower(cursor, sim, pilot, variation)
            }
            Errand::Shoot(point) if !cursor.is_done() => {
                wind(self.shoot(cursor, sim, pilot, point, variation), sim, pilot, cable)
            }
            Errand::Throw(_) | Errand::Strike(_) if sim.ship(pilot).load.is_some() => {
                wind(self.throw(sim, pilot, variation), sim, pilot, cable)
            }
            Errand::Swing(_) if !cursor.is_done() => {
                stunts::swing(sim, pilot, self.route.point(cursor.along + 4.0), variation)
            }
            Errand::Revive if cursor.phase == Progress::Underway => {
                press(Command::default(), sim, pilot, Action::Scuttle)
            }
            Errand::Revive => Command::default(),
            _ if sim.ship(pilot).load.is_none() || self.vehicle.load.is_none() => {
                release_load(flying(), sim, pilot)
            }
            _ => wind(flying(), sim, pilot, cable),
        }
    }

    fn fly(&self, cursor: &Cursor, sim: &Sim, pilot: usize, variation: Variation) -> Command {
        let pose = sim.ship(pilot).pose;
        let stays = match self.order.errand {
            Errand::Land(area) => is_standing_in(sim, pilot, area),
            Errand::Wait(_) => true,
            Errand::Collect { .. } => cursor.phase != Progress::Underway,
            _ => variation.pace == 0.0,
        };
        if stays && sim.ship(pilot).is_landed {
            return Command::default();
        }
        if let Errand::Land(area) | Errand::Collect { site: area, .. } = self.order.errand
            && is_touching_down(sim, pilot, area)
        {
            return controller::turn_to(sim, pilot, 0.0);
        }
        // Hoist the load out of its hole before the ship sets off.
        let hoisting =
            cursor.phase == Progress::Underway && cursor.along < 2.0 && self.vehicle.load.is_some();
        let excess = sim
            .ship(pilot)
            .cable
            .filter(|_| hoisting)
            .map_or(0.0, |cable| cable.length() - self.route.cable(cursor.along));

        let course = RouteSetpoint {
            route: &self.route,
            along: cursor.along,
            speed: pose.velocity.dot(&self.route.direction(cursor.along)).max(0.0),
            pace: variation.pace * (2.0 - excess).clamp(0.0, 1.0),
            offset: self.route.point(cursor.along)
                + self.wing(pilot)
                + self.windage(cursor, sim)
                + variation.shift
                - pose.position,
        };
        controller::steer(sim, pilot, &course)
    }

    fn wing(&self, pilot: usize) -> Vec2 {
        if pilot == self.order.crew.lead() { self.wing } else { -self.wing }
    }

    /// Tiles from the crew to the end of the route.
    fn distance(&self, cursor: &Cursor, sim: &Sim) -> f64 {
        (self.route.length() - cursor.along)
            .max((self.route.end() - self.order.crew.centre(sim)).norm())
    }

    fn has_landed(&self, sim: &Sim, area: Aabb) -> bool {
        self.order.crew.pilots().all(|pilot| is_standing_in(sim, pilot, area))
    }

    /// The fraction of a tank or a hull that a pad has yet to restore.
    fn service_left(&self, sim: &Sim) -> f64 {
        let deficit = |pilot: usize| match (sim.ship(pilot), sim.ship(pilot).pad) {
            (ship, Some(PadKind::Fuel)) => 1.0 - ship.fuel,
            (ship, Some(PadKind::Repair)) => 1.0 - ship.hull,
            _ => 0.0,
        };
        self.order.crew.pilots().map(deficit).fold(0.0, f64::max)
    }
}

struct RouteSetpoint<'a> {
    route: &'a Route,
    along: f64,
    speed: f64,
    pace: f64,
    offset: Vec2,
}

impl Setpoint for RouteSetpoint<'_> {
    fn offset(&self) -> Vec2 {
        self.offset
    }

    fn velocity(&self, ahead: f64) -> Vec2 {
        /// Tiles a second for each tile left. Constant braking to a point would never settle.
        const CLOSING: f64 = 1.6;
        let (route, length) = (self.route, self.route.length());
        let then = (self.along + self.speed * ahead).min(length);
        let closing = route.speed(length) + CLOSING * (length - then);
        // A tight place just ahead slows the ship now, but an open one does not speed it up yet.
        let speed = route.speed(then).min(closing).min(route.speed(self.along) + 1.0);
        route.direction(then) * speed * self.pace
    }
}

/// Whether a ship is flat on the floor of `area`. A pad does not serve one with a foot on a slope.
fn is_standing_in(sim: &Sim, pilot: usize, area: Aabb) -> bool {
    let at = sim.ship(pilot).pose.position;
    sim.ship(pilot).is_landed && area.contains(at) && area.max.y - at.y < ship::FEET + 0.05
}

/// Whether a ship is so nearly down on the floor of `area` that it can cut its engine.
fn is_touching_down(sim: &Sim, pilot: usize, area: Aabb) -> bool {
    let Pose { position, velocity, .. } = sim.ship(pilot).pose;
    let (height, pull) =
        (area.max.y - position.y - ship::FEET, sim.pull_on(position, sim.ship_spec().mass));
    (area.min.x + 0.3..area.max.x - 0.3).contains(&position.x)
        && (-0.1..0.25).contains(&height)
        && velocity.norm() < 1.3
        && pull.y > 4.0 * pull.x.abs()
}

/// Adds a press of `action`, or the release that has to come before one.
fn press(command: Command, sim: &Sim, pilot: usize, action: Action) -> Command {
    if sim.ship(pilot).input.holds(action) { command } else { command.with(action) }
}

fn release_load(command: Command, sim: &Sim, pilot: usize) -> Command {
    if sim.ship(pilot).cable.is_some() {
        press(command, sim, pilot, Action::Grapple)
    } else {
        command
    }
}

fn wind(command: Command, sim: &Sim, pilot: usize, length: f64) -> Command {
    match sim.ship(pilot).cable.map(|cable| cable.length() - length) {
        Some(excess) if excess > WINCH_PER_BEAT * 0.6 => command.with(Action::ReelIn),
        Some(excess) if excess < -WINCH_PER_BEAT * 0.6 => command.with(Action::ReelOut),
        _ => command,
    }
}
