//! A simulation in which the ships only wait. It predicts where loose crates come to rest, and which
//! tiles are dangerous.

use std::collections::{BTreeMap, HashMap};

use super::controller::{self, Command};
use super::lattice::blend;
use super::manoeuvre::BEAT;
use crate::geometry::Vec2;
use crate::physics::{Liquid, TICKS_PER_SECOND};
use crate::platform::JobControl;
use crate::sim::{Action, Pose, Sim, liquid};
use crate::terrain::{Cell, cell_at, cells_around};

/// Beats to look ahead in a level with no blasters or drones, and in a level with some.
const CALM_BEATS: u32 = 3 * TICKS_PER_SECOND / BEAT;
const HOSTILE_BEATS: u32 = 10 * TICKS_PER_SECOND / BEAT;
/// The threat of a drone, and of a tile of lava, in bullets.
const DRONE_WEIGHT: f64 = 2.0;
const LAVA_WEIGHT: f64 = 0.5;
/// Tiles a second. A faster part is a threat.
const MOVING: f64 = 1.0;

pub struct Forecast {
    /// Where each body will come to rest.
    pub rests: Vec<Pose>,
    /// The tiles that will be at least half full of liquid. Routes are planned as if it then stood still.
    pub wet: BTreeMap<Cell, Liquid>,
    /// The mean number of bullets, drones and moving parts in each tile and the eight around it.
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
                    Command::default()
                } else {
                    controller::steer(&sim, pilot, &setpoint)
                };
                // This flight is discarded, and a wreck would spoil the forecast.
                input.input.with(Action::AssistHull).with(Action::AssistFuel)
            };
            let inputs: Vec<_> = (0..sim.pilots()).map(hover).collect();
            (0..BEAT).for_each(|_| _ = sim.step(&inputs));
            if beat == 0 || beat + 1 == CALM_BEATS {
                let rest = |cargo| sim.body(cargo).present().unwrap_or(now.body(cargo).pose);
                rests = (0..sim.bodies().len()).map(rest).collect();
            }
            let bullets = sim.bullets().iter().map(|bullet| (bullet.position, 1.0));
            let drones = sim.machinery().drones.iter().map(|it| (it.position, DRONE_WEIGHT));
            let parts =
                sim.bodies().filter(|it| it.part.is_some() && it.is_present && !it.is_cargo);
            let parts = parts
                .filter(|it| it.pose.velocity.norm() > MOVING)
                .map(|it| (it.pose.position, DRONE_WEIGHT));
            for (at, weight) in bullets.chain(drones).chain(parts) {
                *sightings.entry(cell_at(at)).or_insert(0.0) += weight / f64::from(beats);
            }
        }
        let shares = liquid::shares(sim.liquids(), sim.terrain().tiles());
        let wet: BTreeMap<_, _> =
            shares.into_iter().filter(|it| it.1 >= 0.5).map(|it| it.0).collect();
        for (&[x, y], _) in wet.iter().filter(|(_, kind)| **kind == Liquid::Lava) {
            *sightings.entry([x, y - 1]).or_insert(0.0) += LAVA_WEIGHT;
        }
        let mut threats = HashMap::new();
        for (seen, count) in sightings {
            for cell in cells_around(seen, 1) {
                *threats.entry(cell).or_insert(0.0) += count;
            }
        }
        Self { rests, wet, threats }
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
