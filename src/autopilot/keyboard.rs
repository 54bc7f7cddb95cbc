//! Carries out a command with keys, which are fully on or off.

use std::f64::consts::TAU;
use std::ops::Range;

use super::controller::Command;
use crate::geometry::heading;
use crate::level::tuning::ship;
use crate::physics::TICK;
use crate::sim::{Action, Input, Sim};

/// When the keys that fly a ship are held, in ticks from a decision.
#[derive(Clone, Debug, Default)]
pub struct Presses {
    pub is_left: bool,
    pub turn: u32,
    pub thrust: Range<u32>,
    /// The part of a tick of thrust that was too short to give, and is added to the next press.
    owed: f64,
}

impl Presses {
    /// The presses that follow these, for the next `ticks`. `misjudge` is added to the error of the
    /// ship's angle, in radians.
    pub fn next(
        &self,
        command: Command,
        sim: &Sim,
        pilot: usize,
        ticks: u32,
        misjudge: f64,
    ) -> Self {
        let (view, spec) = (sim.ship(pilot), sim.ship_spec());
        let Some(nose) = command.nose else { return Self::default() };
        let error = libm::remainder(nose - view.pose.angle + misjudge, TAU);
        let is_left = error < 0.0;
        let is_held = view.input.holds(if is_left { Action::Left } else { Action::Right });
        // The turn speeds up while the key is held, and runs on a little after.
        let mut turned = vec![0.0];
        let mut rate = if is_held { spec.turn_rate / 2.0 } else { 0.0 };
        let mut turn = (error.abs(), 0);
        for held in 1..=ticks {
            rate = (rate + ship::TURN_UP * TICK).min(spec.turn_rate);
            let angle = turned[turned.len() - 1] + rate * TICK;
            let miss = (angle + rate * rate / (2.0 * ship::TURN_DOWN) - error.abs()).abs();
            turn = if miss < turn.0 { (miss, held) } else { turn };
            turned.push(angle);
        }
        let (_, turn) = turn;
        let aim = heading(view.pose.angle - misjudge + error.signum() * turned[turn as usize]);
        let along = command.force.dot(&aim);
        let throttle = if along > command.force.norm() * 0.5 { along.min(1.0) } else { 0.0 };
        let wanted = throttle * f64::from(ticks) + self.owed;
        let length = (wanted.round() as u32).min(ticks);
        let start = (turn * 3 / 4).min(ticks - length);
        Self { is_left, turn, thrust: start..start + length, owed: wanted - f64::from(length) }
    }

    /// `buttons`, with these keys as they are `tick` ticks after the decision.
    pub fn input(&self, tick: u32, buttons: Input) -> Input {
        let keys = [
            (Action::Left, self.is_left && tick < self.turn),
            (Action::Right, !self.is_left && tick < self.turn),
            (Action::Thrust, self.thrust.contains(&tick)),
        ];
        keys.into_iter()
            .fold(buttons, |input, (key, is_held)| input.with_strength(key, is_held.into()))
    }
}
