//! Where a touch screen's controls are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thumbs {
    /// Whether left and right are swapped.
    pub mirrored: bool,
    /// By name, those that the player has moved: per cent of the screen's shorter side from its left, or
    /// if negative from its right, and from its bottom.
    pub positions: BTreeMap<String, [i32; 2]>,
}
