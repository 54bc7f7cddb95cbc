//! One pilot's eyes and hands: late and rough sight, and presses that are mistimed.
//!
//! As in the optimal control model of a human operator, it sees the ship as it was a reaction ago, and
//! reckons the present from what it has pressed since. So its own thrust is no surprise to it, but a
//! gust, a knock or a jerk of the cable is.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use super::skill::Skill;
use crate::autopilot::controller::Command;
use crate::autopilot::keyboard::Presses;
use crate::determinism::random::Random;
use crate::geometry::{Vec2, heading, vec2};
use crate::physics::TICK;
use crate::sim::{Action, Input, Sim};

/// Ticks over which it judges what else than the engine is pushing the ship.
const GLANCE: usize = 12;
/// Tiles a second. A speed is judged no better than this one is.
const SLOWEST: f64 = 1.0;
/// Seconds. The controller treats an error of velocity as it does an error of place of this much travel.
const LEAD: f64 = 0.77;

#[derive(Default)]
pub struct Hands {
    /// The ship's velocity at each recent tick, and what the engine added in that tick. Oldest first.
    seen: VecDeque<(Vec2, Vec2)>,
    presses: Presses,
    decided_at: u32,
    buttons: Input,
    /// The tick at which the grapple's key goes down, if it is on its way.
    grapple_at: Option<u32>,
}

/// A normal deviate (Box–Muller).
fn normal(random: &mut Random) -> f64 {
    (-2.0 * libm::log(1.0 - random.share())).sqrt() * libm::cos(TAU * random.share())
}

impl Hands {
    pub fn watch(&mut self, sim: &Sim, pilot: usize, skill: &Skill) {
        let (ship, spec) = (sim.ship(pilot), sim.ship_spec());
        let mut push = heading(ship.pose.angle) * ship.throttle * spec.thrust / spec.mass * TICK;
        if let Some(load) = ship.load.map(|it| sim.body(it)).filter(|it| !sim.is_touching(it.index))
        {
            let along =
                (ship.pose.position - load.pose.position).try_normalize(0.0).unwrap_or_default();
            push -= along * push.dot(&along).max(0.0) * load.mass / (spec.mass + load.mass);
        }
        self.seen.push_back((ship.pose.velocity, push));
        self.seen.drain(..self.seen.len().saturating_sub(GLANCE + 1 + skill.reaction as usize));
    }

    /// The offset from its route that has the same effect as its errors of judgement.
    pub fn error(&self, sim: &Sim, pilot: usize, skill: &Skill, random: &mut Random) -> Vec2 {
        let ship = sim.ship(pilot);
        let noise = vec2(normal(random), normal(random))
            * skill.speed
            * ship.pose.velocity.norm().max(SLOWEST);
        let Some(&(then, _)) = self.seen.get(GLANCE).filter(|_| !ship.is_landed) else {
            return noise * LEAD;
        };
        let pushes =
            |ticks: std::ops::Range<usize>| self.seen.range(ticks).map(|it| it.1).sum::<Vec2>();
        let other = (then - self.seen[0].0 - pushes(1..GLANCE + 1)) / GLANCE as f64;
        let blind = (self.seen.len() - 1 - GLANCE) as f64;
        let surprise =
            then + pushes(GLANCE + 1..self.seen.len()) + other * blind - ship.pose.velocity;
        noise * LEAD - surprise * (LEAD + blind * TICK / 2.0)
    }

    /// Sets the presses that fly the ship until the next decision.
    pub fn decide(
        &mut self,
        command: Command,
        sim: &Sim,
        pilot: usize,
        skill: &Skill,
        random: &mut Random,
    ) {
        let misjudge = normal(random) * skill.angle;
        self.presses = self.presses.next(command, sim, pilot, skill.interval, misjudge);
        let mut mistimed = |ticks: u32| {
            let error = normal(random) * skill.timing / TICK;
            if ticks == 0 || ticks == skill.interval {
                ticks
            } else {
                (f64::from(ticks) + error).round().max(1.0) as u32
            }
        };
        let thrust = &mut self.presses.thrust;
        thrust.end = thrust.start + mistimed(thrust.len() as u32);
        (self.presses.turn, self.decided_at) = (mistimed(self.presses.turn), sim.tick());
    }

    /// Takes the other keys from `command`. A pilot sees the moment for the grapple coming, and so is
    /// only a little late for it.
    pub fn follow(&mut self, command: Command, tick: u32, skill: &Skill, random: &mut Random) {
        self.buttons = command.input.with_strength(Action::Grapple, 0.0);
        if command.input.holds(Action::Grapple) && self.grapple_at.is_none() {
            self.grapple_at =
                Some(tick + (2.0 * normal(random).abs() * skill.timing / TICK) as u32);
        }
    }

    pub fn input(&mut self, tick: u32) -> Input {
        let grapple = self.grapple_at.take_if(|&mut due| due <= tick).is_some();
        self.presses.input(
            tick - self.decided_at,
            self.buttons.with_strength(Action::Grapple, grapple.into()),
        )
    }
}
