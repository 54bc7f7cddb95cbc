//! A model of a person at a keyboard, which flies the autopilot's plan many times to rate a level. It
//! has not been compared with people.

mod attempt;
mod foresight;
#[cfg(test)]
pub mod freehand;
mod hands;
mod skill;

pub use attempt::Attempt;
use attempt::Lesson;
use serde::{Deserialize, Serialize};
pub use skill::SKILLS;
pub use skill::Skill;

use super::{Terms, plan};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::level::{Draft, Level, Rank, limits};
use crate::platform::{JobControl, Task, parallel};
use crate::sim::Sim;

/// Attempts at each skill, unless a player says otherwise.
pub const ATTEMPTS: u32 = 20;
/// Attempts at each pace, which are not counted.
const PRACTICE: u64 = 4;
/// What an attempt scores toward ease: a loss at the very end, and a win with no hull left. A clean win scores 1.
const NEAR_MISS: f64 = 0.3;
const SCRAPE: f64 = 0.6;
/// The share of a skilled learner's wins that are as quick as gold.
const GOOD_RUN: f64 = 0.25;

#[derive(Clone)]
pub struct Rate {
    pub level: Level,
    pub pilots: usize,
    /// For each skill.
    pub attempts: u32,
    pub seed: u64,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Rating {
    /// For each of [`SKILLS`].
    pub attempts: [Vec<Attempt>; SKILLS.len()],
    /// Seconds of the autopilot's win with keys alone, if it found one.
    pub keys_time: Option<f64>,
}

/// The marks that a rating proposes, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    /// For each [`Rank`].
    pub times: [f64; 4],
    pub fuel: f64,
}

impl Task for Rate {
    /// The error says why the autopilot has no plan.
    type Output = Result<Rating, Message>;

    fn run(self, control: &JobControl) -> Self::Output {
        let start = Sim::with_pilots(&self.level, self.pilots);
        let solve = |terms| plan::solve(&start, terms, control, &|_| {});
        let plan = solve(Terms::default()).map_err(|stuck| stuck.message)?;
        let lesson = Lesson::of(start.clone(), &plan);
        let skills = [0, 1, 2].map(|rank| practise(&lesson, rank, control));
        let count = SKILLS.len() * self.attempts as usize;
        let fly = |&index: &usize| {
            control.report(index as f64 / (count + 1) as f64);
            // Each attempt has the same luck on every level, so that levels are compared fairly.
            let seed = self.seed.wrapping_mul(1 << 32).wrapping_add(index as u64);
            attempt::fly(&lesson, &skills[index % SKILLS.len()], seed, control)
        };
        let all = parallel::map_until(&Vec::from_iter(0..count), fly, |_| false);
        let with_keys = solve(Terms { is_keys_only: true, is_brief: true, ..Terms::default() });
        if control.is_cancelled() {
            return Err("autopilot-stopped".into());
        }
        Ok(Rating {
            attempts: std::array::from_fn(|skill| {
                all.iter().skip(skill).step_by(SKILLS.len()).copied().collect()
            }),
            keys_time: with_keys.ok().map(|win| win.end.sim.tally().seconds()),
        })
    }
}

/// The skill of this `rank`, at the fastest of its own and the lesser skills' paces that it does best at.
fn practise(lesson: &Lesson, rank: usize, control: &JobControl) -> Skill {
    if rank == 0 {
        return SKILLS[0];
    }
    let seeds = Vec::from_iter(u64::MAX - PRACTICE..u64::MAX);
    let mut best = (-1.0, SKILLS[rank]);
    for slower in SKILLS[..=rank].iter().rev() {
        let skill = Skill { pace: slower.pace, ..SKILLS[rank] };
        let fly = |&seed: &u64| attempt::fly(lesson, &skill, seed, control);
        let won = wins(&parallel::map_until(&seeds, fly, |_| false));
        if won == 1.0 {
            return skill;
        }
        if won > best.0 {
            best = (won, skill);
        }
    }
    best.1
}

/// The share of `attempts` that were won.
pub fn wins(attempts: &[Attempt]) -> f64 {
    attempts.iter().filter(|it| it.is_won).count() as f64 / attempts.len().max(1) as f64
}

/// The `measure` that this `share` of the wins among `attempts` are within.
pub fn quantile(attempts: &[Attempt], share: f64, measure: fn(&Attempt) -> f64) -> Option<f64> {
    let mut values: Vec<_> = attempts.iter().filter(|it| it.is_won).map(measure).collect();
    values.sort_by(f64::total_cmp);
    values.get((values.len() as f64 * share) as usize).copied()
}

pub fn median_seconds(attempts: &[Attempt]) -> Option<f64> {
    quantile(attempts, 0.5, |it| it.seconds)
}

impl Rating {
    pub fn all(&self) -> Vec<Attempt> {
        self.attempts.concat()
    }

    /// Where each lost attempt ended.
    pub fn losses(&self) -> impl Iterator<Item = Vec2> {
        self.attempts.iter().flatten().filter(|it| !it.is_won).map(|it| it.end.into())
    }

    /// From 1, where every attempt is a clean win, to 10, where none gets anywhere.
    pub fn difficulty(&self) -> f64 {
        let ease = |it: &Attempt| {
            if it.is_won { 1.0 - (1.0 - SCRAPE) * it.damage } else { NEAR_MISS * it.progress }
        };
        let all = self.all();
        let ease = all.iter().map(ease).sum::<f64>() / all.len().max(1) as f64;
        1.0 + f64::from(limits::DIFFICULTY - 1) * (1.0 - ease)
    }

    /// Gives `draft` the marks and the difficulty, as far as its format has them: a later format has
    /// other rules, for which they would not hold.
    pub fn apply_to(&self, draft: &mut Draft) {
        let Some(Marks { times, fuel }) = self.marks() else { return };
        draft.fuel_mark = Some(fuel);
        draft.time_marks[Rank::Gold as usize] = Some(times[Rank::Gold as usize]);
        if draft.format.has_later_settings() {
            draft.time_marks = times.map(Some);
            draft.difficulty = Some(self.difficulty().round() as u32);
        }
    }

    /// Each is a time in which a flight with keys alone won. `None` if the skilled learner never did.
    pub fn marks(&self) -> Option<Marks> {
        let [beginner, practised, skilled] = &self.attempts;
        let gold = quantile(skilled, GOOD_RUN, |it| it.seconds)?;
        let best = quantile(skilled, 0.0, |it| it.seconds)?;
        let ace = self.keys_time.map_or(best, |time| time.min(best));
        // A skill that never wins gets a mark by the pace that it flies at.
        let slower = |mark: f64, skill: usize| mark * SKILLS[skill + 1].pace / SKILLS[skill].pace;
        let silver = median_seconds(practised).unwrap_or(slower(gold, 1)).max(gold);
        let bronze = median_seconds(beginner).unwrap_or(slower(silver, 0)).max(silver);
        Some(Marks {
            times: [bronze.ceil(), silver.ceil(), gold.ceil(), (ace * 10.0).ceil() / 10.0],
            fuel: quantile(skilled, 0.5, |it| it.burn)?.ceil(),
        })
    }
}
