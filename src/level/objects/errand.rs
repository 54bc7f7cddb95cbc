//! An errand that a level lists for the autopilot. It has no effect on play.

use super::Declaration;
use crate::level::keyword::words;
use crate::level::schema::{CABLE, Field, SECONDS, Slot};
use crate::level::tuning::grapple;
use crate::level::{Placement, limits};

words!(Task {
    Fly = "fly",
    Land = "land",
    Hook = "hook",
    Put = "put",
    Drop = "drop",
    Throw = "throw",
    Swing = "swing",
    Shoot = "shoot",
    Pull = "pull",
    Strike = "strike",
    Burn = "burn",
    Fill = "fill",
    Pour = "pour",
    Collect = "collect"
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errand {
    pub task: Task,
    /// The width of the target floor, in tiles.
    pub width: i32,
    /// The pilot's number, from 1.
    pub pilot: u32,
    /// Tiles of cable to fly with.
    pub cable: f64,
    /// Seconds to stay afterwards.
    pub wait: f64,
    /// Whether it is run only in a search for the relic.
    pub is_for_relic: bool,
}

impl Errand {
    pub const DEFAULT: Self = Self {
        task: Task::Fly,
        width: 1,
        pilot: 1,
        cable: grapple::SHORTEST,
        wait: 0.0,
        is_for_relic: false,
    };
}

impl Declaration for Errand {
    const TABLE: &str = "errand";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let on_floor = matches!(
            self.task,
            Task::Land | Task::Put | Task::Throw | Task::Swing | Task::Pour | Task::Collect
        );
        vec![
            Field::required("task", Slot::Word(&mut self.task)),
            Field::optional("width", Slot::Width(&mut self.width)).when(on_floor),
            Field::optional("pilot", Slot::Count(&mut self.pilot, 1..=limits::PILOTS as u32)),
            Field::number("cable", &mut self.cable, CABLE),
            Field::number("wait", &mut self.wait, SECONDS),
            Field::optional("relic", Slot::Flag(&mut self.is_for_relic)),
        ]
    }

    fn later_key(&self) -> Option<&'static str> {
        (self.task as u8 > Task::Shoot as u8)
            .then_some("task")
            .or(self.is_for_relic.then_some("relic"))
    }

    fn size(&self) -> [i32; 2] {
        [self.width, 1]
    }
}
