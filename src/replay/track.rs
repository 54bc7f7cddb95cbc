//! Ship and crate poses, sampled ten times a second. Ghosts are drawn from the track, and so is a
//! replay whose inputs no longer reproduce its flight.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::geometry::vec2;
use crate::level::limits;
use crate::physics::TICK;
use crate::sim::{Hook, Mover, Pose, Sim};

/// Ticks between samples. Linear interpolation stays within 0.03 tile of the true curve.
const SAMPLE_TICKS: u32 = 6;
const UNITS_PER_TILE: f64 = 100.0;

/// A value over time, stored only at the ticks where it changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Channel<T>(Vec<(u32, T)>);

/// x and y in hundredths of a tile, and whole degrees. None for a body that is gone.
type PackedPose = Option<[i32; 3]>;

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
    place: Channel<PackedPose>,
    grip: Channel<Grip>,
    /// Fuel and hull are in per cent.
    fuel: Channel<u8>,
    hull: Channel<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    ships: Vec<ShipTrack>,
    crates: Vec<Channel<PackedPose>>,
    /// Score, deliveries and lives are sampled every tick.
    score: Channel<u32>,
    delivered: Channel<u32>,
    lives: Channel<u32>,
}

impl<T: Copy + Default + PartialEq> Channel<T> {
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

impl Channel<PackedPose> {
    fn pose(&self, tick: f64) -> Option<Pose> {
        let (sample, fraction) = (
            (tick / f64::from(SAMPLE_TICKS)) as u32 * SAMPLE_TICKS,
            (tick / f64::from(SAMPLE_TICKS)).fract(),
        );
        let read = |[x, y, degrees]: [i32; 3]| {
            (vec2(x.into(), y.into()) / UNITS_PER_TILE, f64::from(degrees).to_radians())
        };
        let (position, angle) = read(self.at(sample)?);
        let (next, next_angle) =
            self.at(sample.saturating_add(SAMPLE_TICKS)).map_or((position, angle), read);
        Some(Pose {
            position: position.lerp(&next, fraction),
            angle: angle + libm::remainder(next_angle - angle, TAU) * fraction,
            velocity: (next - position) / (f64::from(SAMPLE_TICKS) * TICK),
        })
    }
}

impl Track {
    pub(super) fn new(sim: &Sim) -> Self {
        let mut track = Self {
            ships: vec![ShipTrack::default(); sim.pilots()],
            crates: vec![Channel::default(); sim.bodies().len()],
            score: Channel::default(),
            delivered: Channel::default(),
            lives: Channel::default(),
        };
        track.note(sim);
        track
    }

    pub(super) fn note(&mut self, sim: &Sim) {
        let tick = sim.tick();
        self.score.note(tick, sim.tally().score());
        self.delivered.note(tick, sim.tally().delivered);
        self.lives.note(tick, sim.lives());
        if !tick.is_multiple_of(SAMPLE_TICKS) {
            return;
        }
        let place = |pose: Option<Pose>| {
            let Pose { position, angle, .. } = pose?;
            Some(
                [position.x * UNITS_PER_TILE, position.y * UNITS_PER_TILE, angle.to_degrees()]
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
        // What no cable can take is left out: it may be thousands of planks and links.
        let bodies = self.crates.iter_mut().zip(sim.bodies());
        for (channel, cargo) in
            bodies.filter(|(_, it)| it.is_cargo || !sim.hooks_of(it.index).is_empty())
        {
            channel.note(tick, place(cargo.present()));
        }
    }

    pub(super) fn cut_after(&mut self, tick: u32) {
        for ship in &mut self.ships {
            ship.place.cut_after(tick);
            ship.grip.cut_after(tick);
            ship.fuel.cut_after(tick);
            ship.hull.cut_after(tick);
        }
        self.crates.iter_mut().for_each(|channel| channel.cut_after(tick));
        [&mut self.score, &mut self.delivered, &mut self.lives]
            .into_iter()
            .for_each(|channel| channel.cut_after(tick));
    }

    pub fn ship(&self, pilot: usize, tick: f64) -> Option<Pose> {
        self.ships.get(pilot)?.place.pose(tick)
    }

    /// The index and the pose of the crate on a ship's cable.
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

    /// Sets the bodies and gauges of `sim` to their recorded values at its tick. A ship that was
    /// absent gets zero hull, so the rules wreck it.
    pub(super) fn impose(&self, sim: &mut Sim) {
        let (tick, map) = (sim.tick(), sim.level().map());
        let corner = vec2(map.width().into(), map.height().into());
        let ships = self.ships.iter().map(|it| &it.place).zip((0..sim.pilots()).map(Mover::Ship));
        let crates = self.crates.iter().zip((0..sim.bodies().len()).map(Mover::Body));
        for (channel, mover) in ships.chain(crates) {
            if let Some(pose) = channel.pose(tick.into()) {
                // A file may hold any values, so clamp them to a range that the solver can handle.
                let position = pose.position.sup(&vec2(0.0, 0.0)).inf(&corner);
                let velocity = pose.velocity.cap_magnitude(1.0 / TICK);
                sim.set_pose(mover, Pose { position, velocity, ..pose });
            }
        }
        for (pilot, track) in (0..sim.pilots()).zip(&self.ships) {
            let [fuel, hull] = [&track.fuel, &track.hull]
                .map(|channel| f64::from(channel.at(tick).min(100)) / 100.0);
            sim.set_fuel_and_hull(pilot, fuel, hull);
        }
        sim.set_lives(self.lives.at(tick).min(limits::LIVES));
        let (delivered, tally) = (self.delivered.at(tick).min(sim.required()), sim.tally_mut());
        (tally.delivered, tally.cargo_points) = (delivered, self.score.at(tick).min(u32::MAX / 2));
        (tally.time_points, tally.fuel_points, tally.life_points) = (0, 0, 0);
    }
}
