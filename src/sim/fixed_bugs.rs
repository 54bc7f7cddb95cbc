//! Bugs in the first release that affected flights. Each fix applies to every format, and changes a
//! flight only from the tick at which the bug occurred.

use super::Sim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// A gate or a rod flung or crushed what it pinched.
    Pinch,
    /// A gate or a rod could not retract.
    Retreat,
    /// A ship respawned inside something.
    Revival,
}

impl Correction {
    /// The id of the message that describes the bug.
    pub fn message(self) -> &'static str {
        match self {
            Self::Pinch => "corrected-pinch",
            Self::Retreat => "corrected-retreat",
            Self::Revival => "corrected-revival",
        }
    }
}

impl Sim {
    /// The fix, if any, that made the last tick differ from the first release.
    pub(crate) fn correction(&self) -> Option<Correction> {
        self.correction
    }
}
