//! A level as the screens know it: with its place in the campaign, its words and its crew.

use std::sync::Arc;

use super::playtest::Playtest;
use crate::i18n::{Arg, Translator};
use crate::level::{BuiltIn, Level};
use crate::profile::{Command, Progress};
use crate::replay::Replay;

#[derive(Clone, Debug)]
pub struct Mission {
    pub level: Level,
    pub pilots: usize,
    pub built_in: Option<&'static BuiltIn>,
    /// Set if the designer flies it. It then leaves a trail, and no record.
    pub playtest: Option<Playtest>,
    /// The flight to race, if it is not the player's own best.
    pub ghost: Option<Arc<Replay>>,
    /// What its records are kept under.
    key: String,
}

impl Mission {
    pub fn built_in(built_in: &'static BuiltIn) -> Self {
        let level = built_in.level.clone();
        Self {
            pilots: level.pilots(),
            level,
            built_in: Some(built_in),
            playtest: None,
            ghost: None,
            key: built_in.id.to_owned(),
        }
    }

    pub fn own(level: Level) -> Self {
        Self {
            key: level.fingerprint(),
            pilots: level.pilots(),
            level,
            built_in: None,
            playtest: None,
            ghost: None,
        }
    }

    /// The level of `replay`, which may be a built-in one.
    pub fn of(replay: &Replay) -> Self {
        let own = Self::own(replay.level.clone());
        let is_it = |it: &&BuiltIn| {
            it.level.name() == own.level.name() && it.level.fingerprint() == own.key
        };
        Self {
            pilots: replay.pilots,
            ..BuiltIn::all().iter().find(is_it).map_or(own.clone(), Self::built_in)
        }
    }

    /// The same for a `crew`, or for as many as it needs. None if its start has no room for them.
    pub fn for_crew(self, crew: usize) -> Option<Self> {
        let pilots = crew.max(self.level.pilots());
        self.level.draft().has_room_for(pilots).then_some(Self { pilots, ..self })
    }

    pub fn against(self, ghost: Option<Arc<Replay>>) -> Self {
        Self { ghost, ..self }
    }

    pub fn playtest(level: Level, playtest: Playtest) -> Self {
        Self { playtest: Some(playtest), ..Self::own(level) }
    }

    /// The key of its records. A crew larger than it needs has records of its own.
    pub fn key(&self) -> String {
        if self.pilots > self.level.pilots() {
            format!("{}+{}", self.key, self.pilots)
        } else {
            self.key.clone()
        }
    }

    /// Its name, after its number if it has one.
    pub fn title(&self, words: &Translator) -> String {
        let Some(BuiltIn { id, chapter, number, .. }) = self.built_in else {
            return self.level.name().to_owned();
        };
        let name = words.lookup(&format!("level-{id}"), Vec::new());
        format!("{chapter}-{number}  {}", name.as_deref().unwrap_or(self.level.name()))
    }

    /// The hint at `index`, which the level words as `text`. Commands stay as `{word}`.
    pub fn hint(&self, index: usize, text: &str, words: &Translator) -> String {
        let commands = Command::ALL
            .map(|command| (command.word(), Arg::from(format!("{{{}}}", command.word()))));
        let id = self.built_in.map(|level| format!("level-{}-hint-{}", level.id, index + 1));
        id.and_then(|id| words.lookup(&id, commands.into())).unwrap_or_else(|| text.to_owned())
    }

    /// The built-in level after this one if it is open, for the same crew.
    pub fn next(&self, progress: &Progress) -> Option<Self> {
        Self::built_in(progress.after(self.built_in?)?).for_crew(self.pilots)
    }
}
