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
        Self::from_input_file(&Level::parse(&level).ok()?, &inputs)
    }

    pub fn from_input_file(level: &Level, inputs: &str) -> Option<Self> {
        Some(Self::fly(level, level.pilots(), &Inputs::parse(inputs).ok()?, Help::default()))
    }
}
