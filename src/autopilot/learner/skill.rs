//! The learner's three levels of skill. `docs/contributors/autopilot-design.md` has the sources of the figures.

use crate::level::tuning::ticks;

#[derive(Clone, Copy)]
pub struct Skill {
    /// Its name in `rate`'s output.
    pub word: &'static str,
    /// Ticks by which what it sees is out of date, and ticks between its decisions.
    pub reaction: u32,
    pub interval: u32,
    /// Standard deviations: of a press's length in seconds, of a speed as a share of it, and of an
    /// angle in radians.
    pub timing: f64,
    pub speed: f64,
    pub angle: f64,
    /// Its speed, as a share of the autopilot's.
    pub pace: f64,
}

pub const SKILLS: [Skill; 3] = [
    Skill {
        word: "beginner",
        reaction: ticks(0.3),
        interval: ticks(1.0 / 3.0),
        timing: 0.025,
        speed: 0.12,
        angle: 4_f64.to_radians(),
        pace: 0.6,
    },
    Skill {
        word: "practised",
        reaction: ticks(0.25),
        interval: ticks(0.267),
        timing: 0.018,
        speed: 0.08,
        angle: 3_f64.to_radians(),
        pace: 0.78,
    },
    Skill {
        word: "skilled",
        reaction: ticks(0.2),
        interval: ticks(0.2),
        timing: 0.012,
        speed: 0.05,
        angle: 2_f64.to_radians(),
        pace: 0.95,
    },
];
