//! `downhaul rate`

use std::io::Write;
use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::{Map, Value, json};

use super::solve::{seconds, wait};
use super::source::FlightArgs;
use super::{Failure, Out, print_json};
use crate::autopilot::learner::{self, Attempt, Rating, SKILLS, median_seconds, wins};
use crate::level::Rank;
use crate::level::schema::Choice;
use crate::platform::{Job, log};

/// Have a model of a keyboard player fly a level many times, and say how hard it is
#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    flight: FlightArgs,
    /// Attempts at each of the three levels of skill
    #[arg(long, value_name = "N", default_value_t = learner::ATTEMPTS, value_parser = value_parser!(u32).range(1..=10_000))]
    attempts: u32,
    /// Another number gives other luck
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Give up after this long by the clock
    #[arg(long, value_name = "N", default_value = "600", value_parser = seconds)]
    seconds: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Rate {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        let (level, pilots) = self.flight.load()?;
        let format = level.draft().format;
        let mut job =
            Job::start(learner::Rate { level, pilots, attempts: self.attempts, seed: self.seed });
        let (in_time, name) = (wait(&job, self.seconds), self.flight.level.name());
        let rating = job.finish().map_err(|cause| {
            let ending =
                if in_time { "the autopilot has no plan for the learner" } else { "time ran out" };
            log(format_args!("{name}: {ending}. {cause}"));
            Failure::No
        })?;
        if self.json {
            return Ok(print_json(out, &as_json(&rating))?);
        }
        writeln!(out, "{name}: difficulty {:.1} of 10", rating.difficulty())?;
        for (skill, attempts) in SKILLS.iter().zip(&rating.attempts) {
            let time = median_seconds(attempts)
                .map(|it| format!(", in a median {it:.1} s"))
                .unwrap_or_default();
            writeln!(out, "{:9}  wins {:3.0}%{time}", skill.word, wins(attempts) * 100.0)?;
        }
        if let Some(marks) = rating.marks() {
            writeln!(out, "\n[medals]")?;
            if format.has_later_settings() {
                for (rank, mark) in Rank::ALL.iter().zip(marks.times) {
                    writeln!(out, "{} = {mark}", rank.word())?;
                }
            } else {
                writeln!(out, "time = {}", marks.times[Rank::Gold as usize])?;
            }
            writeln!(out, "fuel = {}", marks.fuel)?;
        }
        Ok(())
    }
}

fn as_json(rating: &Rating) -> Value {
    let summary = |all: &[Attempt]| json!({"wins": wins(all), "seconds": median_seconds(all)});
    let skills =
        SKILLS.iter().zip(&rating.attempts).map(|(skill, all)| (skill.word.into(), summary(all)));
    let marks = rating.marks().map(|marks| {
        let times =
            Rank::ALL.iter().map(Choice::word).zip(marks.times).chain([("fuel", marks.fuel)]);
        times.map(|(key, mark)| (key.into(), mark.into())).collect::<Map<_, _>>()
    });
    let all = rating.all();
    json!({
        "wins": wins(&all),
        "seconds": median_seconds(&all),
        "difficulty": (rating.difficulty() * 10.0).round() / 10.0,
        "attempts": all.len(),
        "skills": skills.collect::<Map<_, _>>(),
        "medals": marks,
        "losses": rating.losses().map(|at| [at.x as i32, at.y as i32]).collect::<Vec<_>>(),
    })
}
