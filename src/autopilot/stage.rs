//! The jobs that are flown at one time, and what the ships without one do meanwhile.

use super::errand::Crew;
use super::helm;
use super::job::{Cursor, Job, gunnery};
use super::manner::Manner;
use crate::geometry::Vec2;
use crate::sim::{Input, Sim};
use crate::tuning::limit::PILOTS;

/// Tiles. Ships this close steer apart.
const TOO_CLOSE: f64 = 2.4;
/// Tiles. The ship with further to go stops when the other is this near, and slows before that.
const GIVE_WAY: f64 = 3.0;

/// One for each job of a stage.
pub type Cursors = [Cursor; PILOTS];

#[derive(Debug)]
pub struct Stage {
    pub jobs: Vec<Job>,
    /// Where each ship was when it began.
    stations: Vec<Vec2>,
}

impl Stage {
    pub fn new(sim: &Sim, jobs: Vec<Job>) -> Self {
        Self {
            jobs,
            stations: (0..sim.ships.len()).map(|pilot| sim.ship_at(pilot).position).collect(),
        }
    }

    pub fn left(&self, cursors: &Cursors, sim: &Sim) -> f64 {
        self.jobs.iter().zip(cursors).map(|(job, cursor)| job.left(cursor, sim)).sum()
    }

    pub fn act(&self, cursors: &Cursors, sim: &Sim, pilot: usize, manner: Manner) -> Input {
        let mut manner = manner.of(pilot);
        let (at, own) = (sim.ship_at(pilot).position, self.job_of(cursors, pilot));
        let alone = own.is_none_or(|(job, _)| job.order.crew != Crew::Tandem);
        for other in (0..sim.ships.len()).filter(|&other| other != pilot && alone) {
            let apart = at - sim.ship_at(other).position;
            if !sim.ships[pilot].gear.landed {
                manner.shift += apart.try_normalize(0.0).unwrap_or_default()
                    * (TOO_CLOSE - apart.norm()).max(0.0)
                    * 2.0;
            }
            if let (Some((job, cursor)), Some((theirs, their_cursor))) =
                (own, self.job_of(cursors, other))
                && !their_cursor.is_done()
            {
                let is_behind =
                    (job.left(cursor, sim), pilot) > (theirs.left(their_cursor, sim), other);
                let holds_switch = |pilot| sim.plate_under(sim.ship_at(pilot).position).is_some();
                if !is_behind && holds_switch(pilot) {
                    manner.pace = 0.0;
                } else if is_behind && !holds_switch(other) && !theirs.is_ending(their_cursor) {
                    manner.pace *= ((apart.norm() - GIVE_WAY) / 2.0).clamp(0.0, 1.0);
                }
            }
        }
        if let Some(input) = manner.fights.then(|| gunnery::fight(sim, pilot)).flatten() {
            return input;
        }
        let input = match own {
            Some((job, cursor)) => job.act(cursor, sim, pilot, manner),
            None if sim.ships[pilot].gear.landed => Input::default(),
            None => {
                helm::steer(sim, pilot, &(self.stations[pilot] + manner.shift - at, Vec2::zeros()))
            }
        };
        manner.dodge.map_or(input, |side| gunnery::dodge(input, sim, pilot, side))
    }

    fn job_of<'a>(&'a self, cursors: &'a Cursors, pilot: usize) -> Option<(&'a Job, &'a Cursor)> {
        self.jobs.iter().zip(cursors).find(|(job, _)| job.order.crew.pilots().contains(&pilot))
    }
}
