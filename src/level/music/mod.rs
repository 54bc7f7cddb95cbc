//! The music that a level may choose: a theme's, none, or a score of its own.

mod score;

pub use score::{Note, Part, Score, key};

use super::{Keyword, Theme};
use crate::i18n::Message;
use crate::i18n::spelling::unknown_word;

macro_rules! music {
    ($name:literal) => {
        include_str!(concat!("../../../resources/music/", $name, ".toml"))
    };
}

pub const TITLE: &str = music!("title");
pub const INSTRUMENTS: &str = music!("instruments");
/// The word for no music.
pub const SILENCE: &str = "none";

/// The music of a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice<'a> {
    /// That of its own theme.
    Default,
    Silence,
    Of(Theme),
    /// The text of a score.
    Own(&'a str),
}

impl<'a> Choice<'a> {
    /// What the `music` of a level means.
    pub fn of(text: &'a str) -> Self {
        match text.trim() {
            "" => Self::Default,
            word if word.eq_ignore_ascii_case(SILENCE) => Self::Silence,
            word => Theme::named(word).map_or(Self::Own(text), Self::Of),
        }
    }

    pub(super) fn check(self) -> Result<(), Message> {
        match self {
            Self::Own(text) if !text.contains('=') => {
                let words: Vec<_> = Theme::WORDS.iter().map(|it| it.0).chain([SILENCE]).collect();
                Err(unknown_word(text.trim(), &words))
            }
            Self::Own(text) => Score::parse(text).map(drop),
            _ => Ok(()),
        }
    }
}

pub fn of_theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Moss => music!("moss"),
        Theme::Sand => music!("sand"),
        Theme::Crystal => music!("crystal"),
        Theme::Magma => music!("magma"),
        Theme::Frost => music!("frost"),
        Theme::Sky => music!("sky"),
        Theme::Temple => music!("temple"),
        Theme::Clockwork => music!("clockwork"),
    }
}
