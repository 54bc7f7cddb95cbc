//! The examples pack, flown by the autopilot's controller along the plans in `tests/examples.txt`. The
//! planner takes any win, and these flights have to show the idea of each example.

use std::{env, fs};

use super::start_of;
use crate::autopilot::controller::steer;
use crate::geometry::{Vec2, vec2};
use crate::physics::{TICK, TICKS_PER_SECOND};
use crate::sim::{Action, Hook, Input, Inputs, Outcome, Sim};

/// Ticks for which an input is held, and the most that a step may take.
const HOLD: u32 = 4;
const PATIENCE: u32 = 25 * TICKS_PER_SECOND;

struct Pilot {
    sim: Sim,
    inputs: Inputs,
    /// Where to hover, or `None` with the engine off.
    station: Option<Vec2>,
    speed: f64,
    cable: f64,
}

impl Pilot {
    /// Holds the station, and `action`, for a few ticks.
    fn fly(&mut self, action: Option<Action>) {
        let ship = self.sim.ship(0);
        // The controller is slow to close a gap with a load, unless it is given a velocity too.
        let haste = if ship.load.is_some() { 0.3 } else { 0.0 };
        let toward = |at: Vec2| {
            let offset = at - ship.pose.position;
            (
                offset.cap_magnitude(self.speed / 1.3),
                (offset * haste).cap_magnitude(0.65 * self.speed),
            )
        };
        let steered =
            self.station.map_or(Input::default(), |at| steer(&self.sim, 0, &toward(at)).input);
        let winch =
            ship.cable.map(|cable| self.cable - cable.length()).filter(|it| it.abs() > 0.11);
        let winch = winch.map(|more| if more > 0.0 { Action::ReelOut } else { Action::ReelIn });
        let input = action.or(winch).map_or(steered, |action| steered.with(action));
        for _ in 0..HOLD {
            if self.sim.outcome() == Outcome::Flying {
                self.inputs.push(&[input]);
                self.sim.step(&[input]);
            }
        }
    }

    fn until(&mut self, is_done: impl Fn(&Sim) -> bool) {
        let end = self.sim.tick() + PATIENCE;
        while !is_done(&self.sim) && self.sim.outcome() == Outcome::Flying && self.sim.tick() < end
        {
            self.fly(None);
        }
    }

    fn press(&mut self, action: Action) {
        [None, Some(action)].into_iter().for_each(|action| self.fly(action));
    }

    /// Points the nose down and thrusts, as far as `y`.
    fn dive(&mut self, y: f64) {
        let (end, station) = (self.sim.tick() + PATIENCE, self.station.take());
        while self.sim.ship(0).pose.position.y < y && self.sim.tick() < end {
            let angle = self.sim.ship(0).pose.angle;
            let turn = if angle < 0.0 { Action::Left } else { Action::Right };
            self.fly(Some(if angle.abs() > 2.95 { Action::Thrust } else { turn }));
        }
        self.station = station;
    }

    fn take(&mut self, step: &str) {
        let mut words = step.split_whitespace();
        let verb = words.next().unwrap();
        let numbers: Vec<f64> = words.map(|it| it.parse().unwrap()).collect();
        let distance = |sim: &Sim, x, y| (sim.ship(0).pose.position - vec2(x, y)).norm();
        match (verb, &numbers[..]) {
            ("speed", &[speed]) => self.speed = speed,
            ("cable", &[length]) => self.cable = length,
            ("via", &[x, y]) => {
                self.station = Some(vec2(x, y));
                self.until(|sim| distance(sim, x, y) < 1.5);
            }
            ("go", &[x, y]) => {
                self.station = Some(vec2(x, y));
                self.until(|sim| {
                    distance(sim, x, y) < 0.6 && sim.ship(0).pose.velocity.norm() < 0.6
                });
            }
            ("pull", &[x, y, seconds]) => {
                self.station = Some(vec2(x, y));
                self.take(&format!("wait {seconds}"));
            }
            ("land", &[x, y]) => {
                self.station = Some(vec2(x, y + 0.3));
                self.until(|sim| sim.ship(0).pose.position.y > y - 0.75);
                self.station = None;
            }
            ("wait", &[seconds]) => {
                let end = self.sim.tick() + (seconds / TICK) as u32;
                self.until(|sim| sim.tick() >= end);
            }
            ("hook", &[x, y]) => {
                for _ in 0..self.sim.targets(0).len() {
                    let miss = |&target: &_| (self.sim.position_of(target) - vec2(x, y)).norm();
                    if self.sim.targets(0).iter().any(|it| miss(it) < miss(&self.sim.aim(0))) {
                        self.press(Action::ReelOut);
                    }
                }
                self.press(Action::Grapple);
                self.until(|sim| !matches!(sim.ship(0).hook, Hook::Flying { .. }));
            }
            ("dive", &[y]) => self.dive(y),
            ("release", []) => self.press(Action::Grapple),
            ("board", []) => self.until(|sim| sim.bodies().any(|it| it.is_cargo && !it.is_present)),
            _ => panic!("`{step}` is no step"),
        }
    }
}

/// With `DOWNHAUL_RENEW` set, it also writes each flight to `resources/flights`.
#[test]
fn each_example_is_won_by_its_plan() {
    let (plans, mut lost) = (fs::read_to_string("tests/examples.txt").unwrap(), Vec::new());
    for (name, plan) in
        plans.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(": "))
    {
        let sim = start_of(&fs::read_to_string(format!("levels/examples/{name}.toml")).unwrap());
        let mut pilot =
            Pilot { sim, inputs: Inputs::default(), station: None, speed: 5.0, cable: 4.0 };
        for step in plan.split(';') {
            pilot.take(step);
            let ship = pilot.sim.ship(0);
            let load = ship.load.map(|index| pilot.sim.body(index).pose.position);
            println!(
                "{name} {} {step}: {:.1?} {load:.1?} hull {:.2}",
                pilot.sim.tick(),
                ship.pose.position,
                ship.hull
            );
        }
        pilot.until(|_| false);
        if pilot.sim.outcome() != Outcome::Won || pilot.sim.tally().damaged {
            lost.push(name);
        }
        if env::var_os("DOWNHAUL_RENEW").is_some() {
            let checksum = pilot.sim.state().checksum;
            let text = format!("# Wins with checksum {checksum}\n{}", pilot.inputs);
            fs::write(format!("resources/flights/{name}.txt"), text).unwrap();
        }
    }
    assert!(lost.is_empty(), "{lost:?}");
}
