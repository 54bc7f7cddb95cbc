//! The manoeuvres that are flown at the same time, and what idle ships do meanwhile.

use super::clearance::ClearanceMap;
use super::controller::{self, Command};
use super::errand::{Crew, Orders};
use super::leg::{Leg, LegError, LegStart};
use super::manoeuvre::{Cursor, Manoeuvre, gunnery};
use super::variation::Variation;
use crate::geometry::Vec2;
use crate::level::limits::PILOTS;
use crate::sim::{Outcome, Sim};

/// Tiles. Ships this close steer apart.
const TOO_CLOSE: f64 = 2.4;
/// Tiles. The ship with further to go stops when the other is this near, and slows before that.
const GIVE_WAY: f64 = 3.0;

/// One cursor for each manoeuvre of a stage.
pub type Cursors = [Cursor; PILOTS];

#[derive(Debug)]
pub struct Stage {
    pub manoeuvres: Vec<Manoeuvre>,
    /// Where each ship was when the stage began. An idle ship hovers there.
    start_positions: Vec<Vec2>,
}

impl Stage {
    /// Routes each order of `step` from where its crew is.
    pub fn of(step: &Orders, sim: &Sim, clearance: &ClearanceMap) -> Result<Self, LegError> {
        let manoeuvre = |&order| {
            let leg = Leg::find(sim, clearance, order, LegStart::of(sim, &order))?;
            Ok(Manoeuvre::new(sim, clearance, &leg))
        };
        Ok(Self {
            manoeuvres: step.iter().map(manoeuvre).collect::<Result<_, _>>()?,
            start_positions: sim.ships().map(|ship| ship.pose.position).collect(),
        })
    }

    pub fn is_stunt(&self) -> bool {
        self.manoeuvres.iter().any(|manoeuvre| manoeuvre.order.errand.is_stunt())
    }

    pub fn left(&self, cursors: &Cursors, sim: &Sim) -> f64 {
        self.manoeuvres
            .iter()
            .zip(cursors)
            .map(|(manoeuvre, cursor)| manoeuvre.left(cursor, sim))
            .sum()
    }

    /// Updates `cursors` after a beat, and returns whether the stage is done.
    pub fn advance(&self, cursors: &mut Cursors, sim: &Sim) -> bool {
        self.manoeuvres.iter().zip(&mut *cursors).for_each(|(it, cursor)| it.advance(cursor, sim));
        sim.outcome() == Outcome::Won
            || cursors[..self.manoeuvres.len()].iter().all(Cursor::is_done)
    }

    pub fn commands(
        &self,
        cursors: &Cursors,
        sim: &Sim,
        variation: Variation,
    ) -> [Command; PILOTS] {
        let command =
            |pilot| (pilot < sim.pilots()).then(|| self.act(cursors, sim, pilot, variation));
        std::array::from_fn(|pilot| command(pilot).unwrap_or_default())
    }

    pub fn act(&self, cursors: &Cursors, sim: &Sim, pilot: usize, variation: Variation) -> Command {
        let mut variation = variation.of(pilot);
        let (at, own) = (sim.ship(pilot).pose.position, self.manoeuvre_of(cursors, pilot));
        let alone = own.is_none_or(|(manoeuvre, _)| manoeuvre.order.crew != Crew::Tandem);
        for other in (0..sim.pilots()).filter(|&other| other != pilot && alone) {
            let apart = at - sim.ship(other).pose.position;
            if !sim.ship(pilot).is_landed {
                variation.shift += apart.try_normalize(0.0).unwrap_or_default()
                    * (TOO_CLOSE - apart.norm()).max(0.0)
                    * 2.0;
            }
            if let (Some((manoeuvre, cursor)), Some((theirs, their_cursor))) =
                (own, self.manoeuvre_of(cursors, other))
                && !their_cursor.is_done()
            {
                let is_behind =
                    (manoeuvre.left(cursor, sim), pilot) > (theirs.left(their_cursor, sim), other);
                let holds_switch =
                    |pilot| sim.switch_under(sim.ship(pilot).pose.position).is_some();
                if !is_behind && holds_switch(pilot) {
                    variation.pace = 0.0;
                } else if is_behind && !holds_switch(other) && !theirs.is_ending(their_cursor) {
                    variation.pace *= ((apart.norm() - GIVE_WAY) / 2.0).clamp(0.0, 1.0);
                }
            }
        }
        if let Some(command) = variation.fights.then(|| gunnery::fight(sim, pilot)).flatten() {
            return command;
        }
        let command = match own {
            Some((manoeuvre, cursor)) => manoeuvre.act(cursor, sim, pilot, variation),
            None if sim.ship(pilot).is_landed => Command::default(),
            None => controller::steer(
                sim,
                pilot,
                &(self.start_positions[pilot] + variation.shift - at, Vec2::zeros()),
            ),
        };
        variation.dodge.map_or(command, |side| gunnery::dodge(command, sim, pilot, side))
    }

    pub fn is_snagged(&self, cursors: &Cursors, sim: &Sim) -> bool {
        self.manoeuvres.iter().zip(cursors).any(|(it, cursor)| it.is_snagged(cursor, sim))
    }

    fn manoeuvre_of<'a>(
        &'a self,
        cursors: &'a Cursors,
        pilot: usize,
    ) -> Option<(&'a Manoeuvre, &'a Cursor)> {
        self.manoeuvres
            .iter()
            .zip(cursors)
            .find(|(manoeuvre, _)| manoeuvre.order.crew.pilots().contains(&pilot))
    }
}
