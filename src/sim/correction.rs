//! The faults of the first release that changed flights. Each is corrected in every format, and
//! only from the tick at which it showed.

use super::Sim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// A gate or a rod flung or crushed what it pinched.
    Pinch,
    /// A gate or a rod could not draw back.
    Retreat,
    /// A new ship stood inside something.
    Revival,
}

impl Correction {
    /// The id of the message that says what the fault was.
    pub fn message(self) -> &'static str {
        match self {
            Self::Pinch => "corrected-pinch",
            Self::Retreat => "corrected-retreat",
            Self::Revival => "corrected-revival",
        }
    }
}

impl Sim {
    /// What the last tick did otherwise than the first release would have.
    pub(crate) fn correction(&self) -> Option<Correction> {
        self.correction
    }
}
