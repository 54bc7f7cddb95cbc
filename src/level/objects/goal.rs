//! The goals that have no place on the map, and the rules that lose a level when they are broken.

use super::Declaration;
use crate::level::keyword::words;
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, SOME_SECONDS, Slot, Text};
use crate::level::{Placement, limits};

words!(GoalKind { Link = "link", Survive = "survive" });
words!(RuleKind { Time = "time", Fuel = "fuel", Shots = "shots", Damage = "damage", Link = "link" });

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub kind: GoalKind,
    pub link: Text,
    pub seconds: f64,
    /// What the pilot is told to do. Empty for the game's own words.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub kind: RuleKind,
    /// The most seconds of flight, or of burn.
    pub seconds: f64,
    /// The most shots.
    pub count: u32,
    /// The link that must stay off.
    pub link: Text,
    /// As for a goal.
    pub text: String,
}

impl Goal {
    pub const DEFAULT: Self =
        Self { kind: GoalKind::Link, link: DEFAULT_LINK, seconds: 30.0, text: String::new() };
}

impl Rule {
    pub const DEFAULT: Self = Self {
        kind: RuleKind::Time,
        seconds: 60.0,
        count: 0,
        link: DEFAULT_LINK,
        text: String::new(),
    };
}

impl Declaration for Goal {
    const TABLE: &str = "goal";
    const PLACEMENT: Placement = Placement::Anywhere;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let is_link = self.kind == GoalKind::Link;
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field { required: false, ..Field::link(&mut self.link) }.when(is_link),
            Field::number("seconds", &mut self.seconds, SOME_SECONDS).when(!is_link),
            Field::optional("text", Slot::Text(&mut self.text)),
        ]
    }

    fn link(&self) -> Option<&str> {
        (self.kind == GoalKind::Link).then_some(&self.link)
    }
}

impl Declaration for Rule {
    const TABLE: &str = "rule";
    const PLACEMENT: Placement = Placement::Anywhere;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let kind = self.kind;
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::number("seconds", &mut self.seconds, SOME_SECONDS)
                .when(matches!(kind, RuleKind::Time | RuleKind::Fuel)),
            Field::optional("count", Slot::Count(&mut self.count, 0..=limits::COUNT))
                .when(kind == RuleKind::Shots),
            Field { required: false, ..Field::link(&mut self.link) }.when(kind == RuleKind::Link),
            Field::optional("text", Slot::Text(&mut self.text)),
        ]
    }

    fn link(&self) -> Option<&str> {
        (self.kind == RuleKind::Link).then_some(&self.link)
    }
}
