//! Where everything was, ten times a second. Ghosts are drawn from it, and so is a replay whose
//! inputs no longer give its flight.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::geometry::vec2;
use crate::level::limits;
use crate::physics::TICK;
use crate::sim::{Hook, Mover, Pose, Sim};

/// Ticks from one sample to the next. A line between two is within 0.03 tile of the true curve.
const EVERY: u32 = 6;
/// Steps to a tile.
const FINENESS: f64 = 100.0;

/// A value over time, as the ticks at which it changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Lane<T>(Vec<(u32, T)>);

/// x and y in hundredths of a tile, and whole degrees. None for a body that is gone.
type Place = Option<[i32; 3]>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grip {
    #[default]
    Nothing,
    Rock,
    Crate(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct ShipTrack {
    place: Lane<Place>,
    grip: Lane<Grip>,
    /// Per cent.
    fuel: Lane<u8>,
    hull: Lane<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    ships: Vec<ShipTrack>,
    crates: Vec<Lane<Place>>,
    /// These three are exact to the tick.
    score: Lane<u32>,
    delivered: Lane<u32>,
    lives: Lane<u32>,
}

impl<T: Copy + Default + PartialEq> Lane<T> {
    fn note(&mut self, tick: u32, value: T) {
        if self.0.last().is_none_or(|&(_, last)| last != value) {
            self.0.push((tick, value));
        }
    }

    fn at(&self, tick: u32) -> T {
        self.0[..self.count_to(tick)].last().map(|&(_, value)| value).unwrap_or_default()
    }

    fn cut_after(&mut self, tick: u32) {
        self.0.truncate(self.count_to(tick));
    }

    fn count_to(&self, tick: u32) -> usize {
        self.0.partition_point(|&(changed, _)| changed <= tick)
    }
}

impl Lane<Place> {
    fn pose(&self, tick: f64) -> Option<Pose> {
        let (sample, share) =
            ((tick / f64::from(EVERY)) as u32 * EVERY, (tick / f64::from(EVERY)).fract());
        let read = |[x, y, degrees]: [i32; 3]| {
            (vec2(x.into(), y.into()) / FINENESS, f64::from(degrees).to_radians())
        };
        let (position, angle) = read(self.at(sample)?);
        let (next, next_angle) =
            self.at(sample.saturating_add(EVERY)).map_or((position, angle), read);
        Some(Pose {
            position: position.lerp(&next, share),
            angle: angle + libm::remainder(next_angle - angle, TAU) * share,
            velocity: (next - position) / (f64::from(EVERY) * TICK),
        })
    }
}

impl Track {
    pub(super) fn new(sim: &Sim) -> Self {
        let mut track = Self {
            ships: vec![ShipTrack::default(); sim.pilots()],
            crates: vec![Lane::default(); sim.crates().len()],
            score: Lane::default(),
            delivered: Lane::default(),
            lives: Lane::default(),
        };
        track.note(sim);
        track
    }

    pub(super) fn note(&mut self, sim: &Sim) {
        let tick = sim.tick();
        self.score.note(tick, sim.tally().score());
        self.delivered.note(tick, sim.tally().delivered);
        self.lives.note(tick, sim.lives());
        if !tick.is_multiple_of(EVERY) {
            return;
        }
        let place = |pose: Option<Pose>| {
            let Pose { position, angle, .. } = pose?;
            Some(
                [position.x * FINENESS, position.y * FINENESS, angle.to_degrees()]
                    .map(|n| n.round() as i32),
            )
        };
        for (track, ship) in self.ships.iter_mut().zip(sim.ships()) {
            track.place.note(tick, place(ship.present()));
            track.grip.note(
                tick,
                match ship.hook {
                    Hook::Holding { cargo, .. } => cargo.map_or(Grip::Rock, Grip::Crate),
                    _ => Grip::Nothing,
                },
            );
            track.fuel.note(tick, (ship.fuel * 100.0).ceil() as u8);
            track.hull.note(tick, (ship.hull * 100.0).ceil() as u8);
        }
        for (lane, cargo) in self.crates.iter_mut().zip(sim.crates()) {
            lane.note(tick, place(cargo.present()));
        }
    }

    pub(super) fn cut_after(&mut self, tick: u32) {
        for ship in &mut self.ships {
            ship.place.cut_after(tick);
            ship.grip.cut_after(tick);
            ship.fuel.cut_after(tick);
            ship.hull.cut_after(tick);
        }
        self.crates.iter_mut().for_each(|lane| lane.cut_after(tick));
        [&mut self.score, &mut self.delivered, &mut self.lives]
            .into_iter()
            .for_each(|lane| lane.cut_after(tick));
    }

    pub fn ship(&self, pilot: usize, tick: f64) -> Option<Pose> {
        self.ships.get(pilot)?.place.pose(tick)
    }

    /// The number and the pose of the crate that a ship has on its cable.
    pub fn load(&self, pilot: usize, tick: f64) -> Option<(usize, Pose)> {
        let Grip::Crate(index) = self.grip(pilot, tick as u32) else { return None };
        Some((index, self.crates.get(index)?.pose(tick)?))
    }

    /// The tick at which the `count`th crate was delivered.
    pub fn delivery(&self, count: u32) -> Option<u32> {
        self.delivered.0.iter().find(|&&(_, delivered)| delivered >= count).map(|&(tick, _)| tick)
    }

    pub(super) fn grip(&self, pilot: usize, tick: u32) -> Grip {
        self.ships.get(pilot).map_or(Grip::Nothing, |ship| ship.grip.at(tick))
    }

    /// Puts the bodies and gauges of `sim` where they were at its tick. A ship that was gone gets no
    /// hull, so the rules wreck it.
    pub(super) fn impose(&self, sim: &mut Sim) {
        let (tick, map) = (sim.tick(), sim.level().map());
        let corner = vec2(map.width().into(), map.height().into());
        let ships = self.ships.iter().map(|it| &it.place).zip((0..sim.pilots()).map(Mover::Ship));
        let crates = self.crates.iter().zip((0..sim.crates().len()).map(Mover::Crate));
        for (lane, mover) in ships.chain(crates) {
            if let Some(pose) = lane.pose(tick.into()) {
                // A file may hold any numbers, and the solver needs ones that a flight could give.
                let position = pose.position.sup(&vec2(0.0, 0.0)).inf(&corner);
                let velocity = pose.velocity.cap_magnitude(1.0 / TICK);
                sim.set_pose(mover, Pose { position, velocity, ..pose });
            }
        }
        for (pilot, track) in (0..sim.pilots()).zip(&self.ships) {
            let [fuel, hull] =
                [&track.fuel, &track.hull].map(|lane| f64::from(lane.at(tick).min(100)) / 100.0);
            sim.set_fuel_and_hull(pilot, fuel, hull);
        }
        sim.set_lives(self.lives.at(tick).min(limits::LIVES));
        let (delivered, tally) = (self.delivered.at(tick).min(sim.required()), sim.tally_mut());
        (tally.delivered, tally.cargo_points) = (delivered, self.score.at(tick).min(u32::MAX / 2));
        (tally.time_points, tally.fuel_points, tally.life_points) = (0, 0, 0);
    }
}
