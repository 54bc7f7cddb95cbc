//! A simulation in which the ships only wait. It predicts where loose crates come to rest, and which
//! tiles are dangerous.

use std::collections::{BTreeMap, HashMap};

use super::clearance::blend;
use super::controller;
use super::manoeuvre::BEAT;
use crate::geometry::Vec2;
use crate::physics::TICKS_PER_SECOND;
use crate::platform::JobControl;
use crate::sim::{Action, Input, Sim};
use crate::terrain::{Cell, cell_at, cells_around};

/// Beats to look ahead in a level with no blasters or drones, and in a level with some.
const CALM_BEATS: u32 = 3 * TICKS_PER_SECOND / BEAT;
const HOSTILE_BEATS: u32 = 10 * TICKS_PER_SECOND / BEAT;
/// The threat of a drone, in bullets.
const DRONE_WEIGHT: f64 = 2.0;

pub struct Forecast {
    /// Where each crate will come to rest.
    pub rests: Vec<Vec2>,
    /// The mean number of bullets and drones in each tile and the eight around it.
    threats: HashMap<Cell, f64>,
}

impl Forecast {
    pub fn of(now: &Sim, control: &JobControl) -> Self {
        let mut sim = now.clone();
        let is_calm = sim.machinery().blasters.is_empty() && sim.machinery().drones.is_empty();
        let beats = if is_calm { CALM_BEATS } else { HOSTILE_BEATS };
        let (mut rests, mut sightings) = (Vec::new(), BTreeMap::new());
        for beat in (0..beats).take_while(|&beat| beat == 0 || !control.is_cancelled()) {
            let hover = |pilot| {
                let setpoint =
                    (now.ship(pilot).pose.position - sim.ship(pilot).pose.position, Vec2::zeros());
                let is_standing = sim.ship(pilot).is_landed;
                let input = if is_standing {
                    Input::default()
                } else {
                    controller::steer(&sim, pilot, &setpoint)
                };
                // This flight is discarded, and a wreck would spoil the forecast.
                input.with(Action::AssistHull).with(Action::AssistFuel)
            };
            let inputs: Vec<_> = (0..sim.pilots()).map(hover).collect();
            (0..BEAT).for_each(|_| _ = sim.step(&inputs));
            if beat < CALM_BEATS {
                let rest =
                    |cargo| sim.body(cargo).present().unwrap_or(now.body(cargo).pose).position;
                rests = (0..sim.bodies().len()).map(rest).collect();
            }
            let bullets = sim.bullets().iter().map(|bullet| (bullet.position, 1.0));
            for (at, weight) in
                bullets.chain(sim.machinery().drones.iter().map(|it| (it.position, DRONE_WEIGHT)))
            {
                *sightings.entry(cell_at(at)).or_insert(0.0) += weight / f64::from(beats);
            }
        }
        let mut threats = HashMap::new();
        for (seen, count) in sightings {
            for cell in cells_around(seen, 1) {
                *threats.entry(cell).or_insert(0.0) += count;
            }
        }
        Self { rests, threats }
    }

    /// The danger at `point`: 0 where no bullet or drone passes, and near 1 where they always do.
    pub fn danger(&self, point: Vec2) -> f64 {
        if self.threats.is_empty() {
            return 0.0;
        }
        let threats =
            blend(point.add_scalar(-0.5), |cell| self.threats.get(&cell).copied().unwrap_or(0.0));
        threats / (threats + 0.5)
    }
}
