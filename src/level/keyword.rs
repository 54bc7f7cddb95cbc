//! Enums that a file spells as keywords.

pub trait Keyword: Copy + 'static {
    const WORDS: &[(&str, Self)];

    /// The variant for `word`, ignoring case.
    fn named(word: &str) -> Option<Self> {
        let entry = Self::WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
        entry.map(|&(_, meaning)| meaning)
    }
}

/// Declares an enum with a word for each variant.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$doc])*
        pub enum $name { $($(#[$about])* $variant),* }

        impl $crate::level::keyword::Keyword for $name {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant)),*];
        }
    };
}
pub(super) use words;
