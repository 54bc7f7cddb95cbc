//! A winning flight inside a share code.

use super::{Help, Inputs, Replay};
use crate::level::{Level, share};

impl Replay {
    /// The share code of `level`, with this flight as its proof.
    pub fn to_share_code(&self, level: &Level) -> String {
        share::encode_with_inputs(level, self.inputs().to_string())
    }

    /// The flight that the inputs in a share code give, if the code has any.
    pub fn from_share_code(message: &str) -> Option<Self> {
        let [level, inputs] = share::decode_with_inputs(message)?;
        let (level, inputs) = (Level::parse(&level).ok()?, Inputs::parse(&inputs).ok()?);
        Some(Self::fly(&level, level.pilots(), &inputs, Help::default()))
    }
}
