//! Logic, timers and counters: they drive a link from other links, and from time.

use super::{Declaration, Signalling};
use crate::level::links::{DEFAULT_LINK, named};
use crate::level::schema::{Field, ListOf, SECONDS, SOME_SECONDS, Slot, Text};
use crate::level::{Placement, limits};

/// It is on while all of `all`, any of `any` and none of `none` are. An empty list asks nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Logic {
    pub link: Text,
    pub all: Vec<String>,
    pub any: Vec<String>,
    pub none: Vec<String>,
    /// Seconds by which each change is late.
    pub delay: f64,
    pub once: bool,
}

/// With a `start`, it is on until `on` seconds after that link goes off. With none, it is off and on
/// by turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    pub link: Text,
    pub start: Text,
    pub on: f64,
    pub off: f64,
}

/// It is on once its `inputs` have come on `count` times in all.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub link: Text,
    pub inputs: Vec<String>,
    pub count: u32,
    pub reset: Text,
}

impl Logic {
    pub const DEFAULT: Self = Self {
        link: DEFAULT_LINK,
        all: Vec::new(),
        any: Vec::new(),
        none: Vec::new(),
        delay: 0.0,
        once: false,
    };
}

impl Timer {
    pub const DEFAULT: Self =
        Self { link: DEFAULT_LINK, start: Text::Borrowed(""), on: 3.0, off: 3.0 };
}

impl Counter {
    pub const DEFAULT: Self =
        Self { link: DEFAULT_LINK, inputs: Vec::new(), count: 3, reset: Text::Borrowed("") };
}

impl Declaration for Logic {
    const TABLE: &str = "logic";
    const PLACEMENT: Placement = Placement::Anywhere;
    const SIGNALLING: Signalling = Signalling::Computes;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::link(&mut self.link),
            Field::optional("all", Slot::List(&mut self.all, ListOf::Links)),
            Field::optional("any", Slot::List(&mut self.any, ListOf::Links)),
            Field::optional("none", Slot::List(&mut self.none, ListOf::Links)),
            Field::number("delay", &mut self.delay, SECONDS),
            Field::optional("once", Slot::Flag(&mut self.once)),
        ]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn inputs(&self) -> Vec<&str> {
        self.all.iter().chain(&self.any).chain(&self.none).map(String::as_str).collect()
    }
}

impl Declaration for Timer {
    const TABLE: &str = "timer";
    const PLACEMENT: Placement = Placement::Anywhere;
    const SIGNALLING: Signalling = Signalling::Computes;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let repeats = self.start.is_empty();
        vec![
            Field::link(&mut self.link),
            Field::optional_link("start", &mut self.start),
            Field::number("on", &mut self.on, SOME_SECONDS),
            Field::number("off", &mut self.off, SECONDS).when(repeats),
        ]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn inputs(&self) -> Vec<&str> {
        named(&self.start).into_iter().collect()
    }
}

impl Declaration for Counter {
    const TABLE: &str = "counter";
    const PLACEMENT: Placement = Placement::Anywhere;
    const SIGNALLING: Signalling = Signalling::Computes;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::link(&mut self.link),
            Field::optional("inputs", Slot::List(&mut self.inputs, ListOf::Links)),
            Field::optional("count", Slot::Count(&mut self.count, 1..=limits::COUNT)),
            Field::optional_link("reset", &mut self.reset),
        ]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn inputs(&self) -> Vec<&str> {
        self.inputs.iter().map(String::as_str).chain(named(&self.reset)).collect()
    }
}
