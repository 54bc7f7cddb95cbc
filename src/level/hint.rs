//! The actions that a hint names in braces, which the game shows as the player's own controls.

use crate::report::nearest_word;

pub const ACTIONS: [&str; 13] = [
    "thrust",
    "left",
    "right",
    "grapple",
    "reel-in",
    "reel-out",
    "fire",
    "roll-left",
    "roll-right",
    "scuttle",
    "restart",
    "rewind",
    "map",
];

/// Each word that `text` has in braces.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()))
}

/// The first word in braces that is nearly an action, and that action. Any other is just text.
pub(super) fn misspelling(text: &str) -> Option<(&str, &'static str)> {
    let meant = |word| Some((word, nearest_word(word, &ACTIONS)?));
    words(text).filter_map(meant).find(|(word, action)| !action.eq_ignore_ascii_case(word))
}
