//! A level as the screens know it: with its place in the campaign, its translations and its crew.

use std::sync::Arc;

use super::playtest::Playtest;
use crate::i18n::{Arg, Message, Translator};
use crate::level::schema::Choice;
use crate::level::{BuiltIn, Level, ShipKind};
use crate::profile::{Command, Progress};
use crate::replay::Replay;

#[derive(Clone, Debug)]
pub struct Mission {
    pub level: Level,
    pub pilots: usize,
    pub built_in: Option<&'static BuiltIn>,
    /// Set for a flight from the designer, which leaves a trail and saves no record.
    pub playtest: Option<Playtest>,
    /// The flight to race, if it is not the player's own best.
    pub ghost: Option<Arc<Replay>>,
    /// Whether the player has just flown it, and needs no introduction.
    pub is_retry: bool,
    /// The base key of the level's records in its ship.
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
            is_retry: false,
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
            is_retry: false,
        }
    }

    /// The level of `replay`, which may be a built-in one.
    pub fn of(replay: &Replay) -> Self {
        let own = Self::own(replay.level.clone());
        let named = BuiltIn::all().iter().filter(|it| it.level.name() == own.level.name());
        let mut flown =
            named.filter_map(|it| Self::built_in(it).in_ship(replay.level.draft().ship()));
        Self {
            pilots: replay.pilots,
            ..flown.find(|it| it.level.fingerprint() == own.key).unwrap_or(own.clone())
        }
    }

    /// This mission for `crew` pilots, or the level's minimum. `None` if the start has no room.
    pub fn for_crew(self, crew: usize) -> Option<Self> {
        let pilots = crew.max(self.level.pilots());
        self.level.draft().has_room_for(pilots).then_some(Self { pilots, ..self })
    }

    /// This mission in `ship`, if the level allows it and has room for it.
    pub fn in_ship(self, ship: ShipKind) -> Option<Self> {
        let level = self.level.in_ship(ship, self.pilots)?;
        let key = match self.built_in {
            Some(built_in) if built_in.level.draft().ship() == ship => built_in.id.to_owned(),
            Some(built_in) => format!("{}@{}", built_in.id, ship.word()),
            None => level.fingerprint(),
        };
        Some(Self { level, key, ghost: None, ..self })
    }

    /// This mission in `ship` if it can be, or else as it is.
    pub fn preferring(self, ship: Option<ShipKind>) -> Self {
        ship.and_then(|ship| self.clone().in_ship(ship)).unwrap_or(self)
    }

    pub fn against(self, ghost: Option<Arc<Replay>>) -> Self {
        Self { ghost, ..self }
    }

    pub fn playtest(level: Level, playtest: Playtest) -> Self {
        Self { playtest: Some(playtest), ..Self::own(level) }
    }

    /// The key of this mission's records. A crew above the level's minimum has separate records.
    pub fn key(&self) -> String {
        if self.pilots > self.level.pilots() {
            format!("{}+{}", self.key, self.pilots)
        } else {
            self.key.clone()
        }
    }

    pub fn name(&self, words: &Translator) -> String {
        let id = self.built_in.map(|level| format!("level-{}", level.id));
        let name = id.and_then(|id| words.lookup(&id, Vec::new()));
        name.unwrap_or_else(|| self.level.name().to_owned())
    }

    /// A built-in level's chapter and its place in that, such as `3-2`.
    fn number(&self) -> Option<String> {
        self.built_in.map(|level| format!("{}-{}", level.chapter, level.number))
    }

    /// The level's name, preceded by its number if it is built in.
    pub fn title(&self, words: &Translator) -> String {
        let name = self.name(words);
        self.number().map(|number| format!("{number}  {name}")).unwrap_or(name)
    }

    /// What a job ticket has in its corner.
    pub fn ticket_number(&self, words: &Translator) -> String {
        let say = |number| words.say(Message::new("ticket-number").with("number", number));
        self.number().map(say).unwrap_or_default()
    }

    /// The translation of hint `index`, or else the level's own `text`. Commands stay as `{word}`.
    pub fn hint(&self, index: usize, text: &str, words: &Translator) -> String {
        let commands = Command::ALL
            .map(|command| (command.word(), Arg::from(format!("{{{}}}", command.word()))));
        let id = self.built_in.map(|level| format!("level-{}-hint-{}", level.id, index + 1));
        id.and_then(|id| words.lookup(&id, commands.into())).unwrap_or_else(|| text.to_owned())
    }

    /// The next built-in level for the same crew, if it is unlocked.
    pub fn next(&self, progress: &Progress) -> Option<Self> {
        Self::built_in(progress.after(self.built_in?)?).for_crew(self.pilots)
    }
}
