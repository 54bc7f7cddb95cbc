//! The marks that a flight must beat for each medal.

use super::keyword::words;
use super::objects::{Goal, GoalKind};
use super::{Draft, ObjectKind};

/// The limits for the gold and the fuel medal, in seconds of flight and seconds of burn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MedalMarks {
    pub time: f64,
    pub fuel: f64,
}

words!(
    /// A medal for time.
    #[derive(PartialOrd, Ord)]
    Rank { Bronze = "bronze", Silver = "silver", Gold = "gold", Ace = "ace" }
);

impl Rank {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Ace];
    /// Each default mark, as a multiple of the gold's.
    const FACTORS: [f64; 4] = [2.0, 1.4, 1.0, 0.8];
}

/// For the default marks, this many rings or targets take as long as one delivery.
const STOPS_PER_DELIVERY: u32 = 4;

impl Draft {
    pub fn marks(&self) -> MedalMarks {
        let (mut stops, mut errands, mut wait) = (0_u32, 0, 0.0_f64);
        for object in &self.objects {
            match object.kind {
                ObjectKind::Goal(Goal { kind: GoalKind::Survive, seconds, .. }) => {
                    wait = wait.max(seconds)
                }
                ObjectKind::Goal(_) => errands += 1,
                ref kind => stops += u32::from(kind.is_goal()),
            }
        }
        let jobs = self.required() + errands + stops.div_ceil(STOPS_PER_DELIVERY);
        let (jobs, each) = (f64::from(jobs), self.format.defaults().marks);
        // A wait cannot be cut short, and an ace must be possible.
        let wait = (wait / Rank::FACTORS[Rank::Ace as usize] * 1.01).ceil();
        MedalMarks {
            time: self.time_marks[Rank::Gold as usize].unwrap_or(each.time * jobs + wait),
            fuel: self.fuel_mark.unwrap_or(each.fuel * jobs + wait / 2.0),
        }
    }

    /// The seconds for each [`Rank`]. One that is left out keeps in order with those that are given.
    pub fn rank_marks(&self) -> [f64; 4] {
        let (gold, [bronze, silver, _, ace]) = (self.marks().time, self.time_marks);
        let default = |rank: Rank| (gold * Rank::FACTORS[rank as usize] * 10.0).round() / 10.0;
        let silver =
            silver.unwrap_or(default(Rank::Silver).min(bronze.unwrap_or(f64::INFINITY)).max(gold));
        let bronze = bronze.unwrap_or(default(Rank::Bronze).max(silver));
        [bronze, silver, gold, ace.unwrap_or(default(Rank::Ace).min(gold))]
    }
}

impl Rank {
    /// The best that a flight of these `seconds` earns against these `marks`.
    pub fn of(seconds: f64, marks: [f64; 4]) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&rank| seconds <= marks[rank as usize])
    }
}
