//! What one pilot holds during one tick: the only way into a sim.

use crate::determinism::digest::digest;

/// A control that a pilot can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Burns the engine. It takes a strength.
    Thrust,
    /// Turns anticlockwise. It takes a strength.
    Left,
    /// Turns clockwise. It takes a strength.
    Right,
    /// A press shoots the hook, or releases the cable.
    Grapple,
    /// Shortens the cable.
    ReelIn,
    /// Lengthens the cable.
    ReelOut,
    /// Fires the gun of a ship that has one.
    Fire,
    /// Barrel-rolls to the left.
    RollLeft,
    /// Barrel-rolls to the right.
    RollRight,
    /// A press destroys the ship, which costs a life.
    Scuttle,
    /// Assist: the ship comes upright when it is not being turned.
    AssistLevel,
    /// Assist: harder landings and knocks are safe.
    AssistLanding,
    /// Assist: the engine needs no fuel.
    AssistFuel,
    /// Assist: the hull takes no damage.
    AssistHull,
}

impl Action {
    /// Each action and its name in input files, in enum order.
    pub(crate) const WORDS: [(Self, &str); 14] = [
        (Self::Thrust, "thrust"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Grapple, "grapple"),
        (Self::ReelIn, "reel-in"),
        (Self::ReelOut, "reel-out"),
        (Self::Fire, "fire"),
        (Self::RollLeft, "roll-left"),
        (Self::RollRight, "roll-right"),
        (Self::Scuttle, "scuttle"),
        (Self::AssistLevel, "assist-level"),
        (Self::AssistLanding, "assist-landing"),
        (Self::AssistFuel, "assist-fuel"),
        (Self::AssistHull, "assist-hull"),
    ];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }

    pub(crate) fn takes_strength(self) -> bool {
        self <= Self::Right
    }
}

/// The actions that one pilot holds during one tick. The default holds none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// In hundredths, for the actions that take a strength.
    strengths: [u8; 3],
    /// One bit for each other action.
    held: u16,
}

digest!(struct Input { strengths, held });

impl Input {
    /// This input with `action` held fully.
    #[must_use]
    pub fn with(self, action: Action) -> Self {
        self.with_strength(action, 1.0)
    }

    /// This input with `action` held at `strength`, from 0 to 1, rounded to hundredths. An action
    /// that takes no strength counts as held at 0.5 or more.
    #[must_use]
    pub fn with_strength(mut self, action: Action, strength: f64) -> Self {
        if let Some(hundredths) = self.strengths.get_mut(action as usize) {
            *hundredths = (strength.clamp(0.0, 1.0) * 100.0).round() as u8;
        } else {
            let bit = 1 << action as u16;
            self.held = if strength >= 0.5 { self.held | bit } else { self.held & !bit };
        }
        self
    }

    /// How hard `action` is held, from 0 to 1.
    pub fn strength(self, action: Action) -> f64 {
        match self.strengths.get(action as usize) {
            Some(&hundredths) => f64::from(hundredths) / 100.0,
            None => f64::from(self.held >> action as u16 & 1),
        }
    }

    /// Whether `action` is held at all.
    pub fn holds(self, action: Action) -> bool {
        self.strength(action) > 0.0
    }
}

/// Every pilot's input for one tick.
pub(crate) type TickInputs = [Input; crate::level::limits::PILOTS];
