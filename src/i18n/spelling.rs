//! Spelling suggestions.

use std::cmp::Reverse;

use super::Message;

/// The start of a typed word, short enough to quote.
pub fn quoted(word: &str) -> &str {
    &word[..word.floor_char_boundary(60)]
}

/// The entry of `known` that matches `word`, allowing for typos.
pub fn nearest_word<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = quoted(word).to_lowercase();
    let distance = |known: &str| strsim::damerau_levenshtein(&typed, &known.to_lowercase());
    // Of words that are equally near, the one that begins most like it is meant.
    let shared = |known: &str| typed.chars().zip(known.chars()).take_while(|(a, b)| a == b).count();
    let (distance, _, nearest) =
        known.iter().map(|&it| (distance(it), Reverse(shared(it)), it)).min()?;
    (distance <= (nearest.len().max(typed.chars().count()) + 1) / 3).then_some(nearest)
}

/// The message that `word` is not in `known`, with a suggestion if one is close.
pub fn unknown_word(word: &str, known: &[&str]) -> Message {
    let message = match nearest_word(word, known) {
        Some(meant) => Message::new("word-misspelt").with("meant", meant),
        None => Message::new("word-unknown").with("known", known.join(", ")),
    };
    message.with("word", quoted(word))
}
