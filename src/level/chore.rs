//! An errand that a level lists for the autopilot. It has no bearing on play.

use super::words::words;
use crate::tuning::grapple;

words!(Task {
    Fly = "fly",
    Land = "land",
    Hook = "hook",
    Put = "put",
    Drop = "drop",
    Throw = "throw",
    Swing = "swing",
    Shoot = "shoot"
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chore {
    pub task: Task,
    /// Tiles of floor that will do.
    pub width: i32,
    /// Who does it, counted from 1.
    pub pilot: u32,
    /// Tiles of cable to fly with.
    pub cable: f64,
    /// Seconds to stay afterwards.
    pub wait: f64,
}

impl Chore {
    pub const USUAL: Self =
        Self { task: Task::Fly, width: 1, pilot: 1, cable: grapple::SHORTEST, wait: 0.0 };
}
