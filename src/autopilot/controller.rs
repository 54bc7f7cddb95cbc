//! Turns a position and velocity setpoint into thrust and turning.
//!
//! The ship is modelled as a cart with a pendulum below it. Across gravity, feedback on position,
//! velocity and the load's offset puts all four poles at the pendulum's natural frequency, so a
//! swing dies within one period. The commanded force gives that acceleration against gravity, drag
//! and the pull of the cable.

use std::f64::consts::TAU;

use super::load::Load;
use crate::geometry::{Vec2, bearing, clockwise, heading};
use crate::level::tuning::ship;
use crate::physics::{Cable, Ground};
use crate::sim::{Action, Input, Mover, Sim};

const DAMPING_RATIO: f64 = 0.62;
/// Radians a second. A faster swing is damped as if at this rate, since the nose cannot keep up.
const MAX_SWING_FREQUENCY: f64 = 1.55;
/// Turn rate, in radians a second, for each radian of heading error.
const TURN_GAIN: f64 = 10.0;
/// Tiles/s². In weaker gravity than this, the ship has to turn over to descend.
const WEAK_GRAVITY: f64 = 2.0;
/// The most sideways force for each unit of lift: 63° of tilt.
const MAX_BANK: f64 = 2.0;
/// Tiles of slack at which a cable no longer pulls.
const SLACK: f64 = 0.15;

/// What a pilot means to do, and the analogue input that does it. [`Presses`](super::keyboard::Presses) does it with keys.
#[derive(Clone, Copy, Debug, Default)]
pub struct Command {
    /// The angle to point at, and the force to give as a share of full thrust.
    pub nose: Option<f64>,
    pub force: Vec2,
    pub input: Input,
}

impl Command {
    pub fn with(self, action: Action) -> Self {
        Self { input: self.input.with(action), ..self }
    }
}

/// The position and velocity that a manoeuvre asks of a ship.
pub trait Setpoint {
    /// The offset from the ship to its target position.
    fn offset(&self) -> Vec2;
    /// The target velocity, `ahead` seconds from now.
    fn velocity(&self, ahead: f64) -> Vec2;
}

/// A constant setpoint: an offset and a velocity.
impl Setpoint for (Vec2, Vec2) {
    fn offset(&self) -> Vec2 {
        self.0
    }

    fn velocity(&self, _: f64) -> Vec2 {
        self.1
    }
}

/// The feedback gains along one axis.
struct Gains {
    /// Speed for each tile of offset.
    offset: f64,
    /// Acceleration for each tile a second of error.
    speed: f64,
    /// Acceleration toward the load for each tile that it hangs aside.
    swing: f64,
    /// Seconds by which the velocity lags the setpoint, and so how far ahead to read the setpoint.
    lag: f64,
}

impl Gains {
    const STIFF: Self = Self { offset: 1.3, speed: 3.2, swing: 0.0, lag: 0.38 };

    fn swinging_at(frequency: f64) -> Self {
        let (speed, swing) = (4.0 * DAMPING_RATIO * frequency, 4.0 * DAMPING_RATIO * DAMPING_RATIO);
        let squared = frequency * frequency;
        Self { offset: squared / speed, speed, swing: swing * squared, lag: (1.0 + swing) / speed }
    }

    fn acceleration(&self, setpoint: &impl Setpoint, velocity: Vec2, axis: Vec2) -> f64 {
        self.speed
            * (setpoint.velocity(self.lag) + setpoint.offset() * self.offset - velocity).dot(&axis)
    }
}

pub fn steer(sim: &Sim, pilot: usize, setpoint: &impl Setpoint) -> Command {
    let (pose, tow, spec) = (sim.ship(pilot).pose, Tow::of(sim, pilot), sim.ship_spec());
    // Fans and magnets are treated as extra gravity, which differs between the ship and its load.
    let on_ship =
        sim.pull_on(pose.position, spec.mass) + sim.liquid_force(Mover::Ship(pilot)) / spec.mass;
    let immersion = sim.ship(pilot).immersion;
    let thrust = spec.thrust * sim.thrust_kept(immersion);
    let gravity =
        tow.as_ref().filter(|tow| !tow.is_buoyed).map_or(sim.gravity(), |tow| tow.gravity);
    let down = gravity.try_normalize(0.5).unwrap_or(sim.down());
    let side = clockwise(down);
    let hanging = tow.as_ref().filter(|tow| tow.hangs_free && gravity.norm() > 0.5);

    let gains = hanging.filter(|tow| tow.ships == 1.0).map_or(Gains::STIFF, |tow| {
        Gains::swinging_at((gravity.norm() / tow.cable.length()).sqrt().min(MAX_SWING_FREQUENCY))
    });
    let max_across = if hanging.is_some() { gravity.norm() * 1.8 } else { 9.0 };
    let aside = hanging.map_or(0.0, |tow| -tow.pull.dot(&side) * tow.cable.length());
    let across = gains.acceleration(setpoint, pose.velocity, side).clamp(-max_across, max_across)
        + gains.swing * aside;
    let max_down = if hanging.is_some() { gravity.norm() * 0.75 } else { 9.0 };
    let downward = Gains::STIFF.acceleration(setpoint, pose.velocity, down).clamp(-9.0, max_down);

    let wanted = side * across + down * downward;
    let tow_weight = hanging.map_or(Vec2::zeros(), |tow| -tow.gravity * tow.mass);
    let towing =
        tow.as_ref().map_or(Vec2::zeros(), |tow| tow.pull * tow.tension(wanted - gravity, -down));
    let force = (wanted - on_ship + pose.velocity * spec.drag) * spec.mass + towing;
    // Under water a ship may point any way, since it does not fall while it turns.
    let support = if immersion > 0.0 { Vec2::zeros() } else { -on_ship * spec.mass + tow_weight };
    let (force, nose) = limit_force(force, support, thrust);

    let mut angle = bearing(nose);
    let floor = sim.terrain().cast(pose.position, pose.position + Vec2::y() * 1.1);
    if let Some(floor) = floor.filter(|_| on_ship.y > 2.0 * on_ship.x.abs()) {
        let max_tilt = 0.15 + 2.0 * (floor.point.y - pose.position.y - ship::FEET).max(0.0);
        angle = angle.clamp(-max_tilt, max_tilt);
    }
    let along = force.dot(&heading(pose.angle));
    let throttle = if along > force.norm() * 0.5 { along / thrust } else { 0.0 };
    let input = turn_to(sim, pilot, angle).input.with_strength(Action::Thrust, throttle);
    Command { nose: Some(angle), force: force / thrust, input }
}

pub fn turn_to(sim: &Sim, pilot: usize, angle: f64) -> Command {
    let rate = libm::remainder(angle - sim.ship(pilot).pose.angle, TAU) * TURN_GAIN;
    let action = if rate < 0.0 { Action::Left } else { Action::Right };
    let input = Input::default().with_strength(action, rate.abs() / sim.ship_spec().turn_rate);
    Command { nose: Some(angle), force: Vec2::zeros(), input }
}

/// The nearest force that the engine can give without turning over, and where to point for it.
fn limit_force(force: Vec2, support: Vec2, thrust: f64) -> (Vec2, Vec2) {
    if support.norm() < WEAK_GRAVITY {
        return (force.cap_magnitude(thrust), force - Vec2::y() * 0.05);
    }
    let up = support.normalize();
    let (lift, across) = (force.dot(&up), force.dot(&clockwise(up)));
    let lift = lift.max(across.abs() / MAX_BANK).min(thrust * 0.96);
    let spare = (thrust * thrust - lift * lift).sqrt();
    let across = clockwise(up) * across.clamp(-spare, spare);
    // When almost no thrust is needed, keep the nose up so that it does not oscillate.
    (up * lift + across, up * lift.max(1.5) + across)
}

/// A load on a ship's cable.
struct Tow<'a> {
    cable: &'a Cable,
    /// A unit vector along the cable, toward the ship.
    pull: Vec2,
    mass: f64,
    gravity: Vec2,
    /// How many ships share the load.
    ships: f64,
    /// The load's tangential speed relative to the ship, in tiles a second.
    swing_speed: f64,
    hangs_free: bool,
    /// Whether liquid or its own lightness bears it up, so that it is no pendulum.
    is_buoyed: bool,
}

impl<'a> Tow<'a> {
    fn of(sim: &'a Sim, pilot: usize) -> Option<Self> {
        let ship = sim.ship(pilot);
        let (cable, cargo, pose) = (ship.cable?, ship.load?, ship.pose);
        let (load, pull) = (
            sim.body(cargo).present()?,
            (pose.position - cable.points().nth(1)?).try_normalize(1e-6)?,
        );
        let taut = cable.span() > cable.length() - SLACK;
        let (mass, floating) =
            (Load { body: cargo, hook: 0 }.mass(sim), sim.liquid_force(Mover::Body(cargo)));
        let weight = sim.body(cargo).part.map_or(1.0, |part| part.gravity_scale)
            - sim.borne_share(pilot, cargo);
        let is_afloat = floating.dot(&sim.gravity()) < 0.0;
        let buoyancy = sim.gravity() * (weight - 1.0) + floating * f64::from(is_afloat) / mass;
        let is_buoyed = is_afloat || weight < 0.0;
        Some(Self {
            is_buoyed,
            cable,
            pull,
            mass,
            gravity: sim.pull_on(load.position, sim.body(cargo).mass) + buoyancy,
            ships: sim.ships().filter(|any| any.load == Some(cargo)).count() as f64,
            swing_speed: (load.velocity - pose.velocity).perp(&pull),
            hangs_free: taut && !is_buoyed && cable.bends() == 0 && !sim.is_touching(cargo),
        })
    }

    /// The predicted tension when the ship's proper acceleration is `felt`. Using the measured
    /// tension would feed the cable's spring oscillation back into the engine.
    fn tension(&self, felt: Vec2, up: Vec2) -> f64 {
        let each = if self.ships > 1.0 {
            felt.dot(&up) / self.ships / self.pull.dot(&up).max(0.7)
        } else if self.is_buoyed {
            -self.gravity.dot(&self.pull)
        } else if self.hangs_free {
            felt.dot(&self.pull) + self.swing_speed * self.swing_speed / self.cable.length()
        } else {
            self.gravity.norm() * self.pull.dot(&up).max(0.5)
        };
        let tautness = (1.0 - (self.cable.length() - self.cable.span()) / SLACK).clamp(0.0, 1.0);
        self.mass * each.max(0.0) * tautness
    }
}
