//! A level as the screens know it: with its place in a pack, its translations and its crew.

use std::sync::Arc;

use super::playtest::Playtest;
use crate::i18n::{Message, Translator};
use crate::level::pack::{Lock, Pack, key_in_ship};
use crate::level::{BuiltIn, Level, ShipKind};
use crate::profile::{Hangar, Progress};
use crate::replay::Replay;

#[derive(Clone, Debug)]
pub struct Mission {
    pub level: Level,
    pub pilots: usize,
    pub built_in: Option<&'static BuiltIn>,
    /// Its pack, and its index in that.
    pub place: Option<(Arc<Pack>, usize)>,
    /// Whether the story that leads up to it has yet to be told.
    pub has_story: bool,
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
        Self::in_pack(built_in.pack, built_in.index)
    }

    pub fn in_pack(pack: &Arc<Pack>, index: usize) -> Self {
        let (entry, packed) = (&pack.manifest.entries[index], &pack.levels[index]);
        Self {
            built_in: pack.built_in.and_then(|_| BuiltIn::find(&entry.id)),
            place: Some((Arc::clone(pack), index)),
            has_story: !entry.story.trim().is_empty(),
            ..Self::keyed(packed.level.clone(), packed.keys.first().cloned().unwrap_or_default())
        }
    }

    pub fn own(level: Level) -> Self {
        let key = level.fingerprint();
        Self::keyed(level, key)
    }

    fn keyed(level: Level, key: String) -> Self {
        Self {
            key,
            pilots: level.pilots(),
            level,
            built_in: None,
            place: None,
            has_story: false,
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
            Some(built_in) => key_in_ship(built_in.id, ship),
            None => level.fingerprint(),
        };
        Some(Self { level, key, ghost: None, ..self })
    }

    /// This mission in the ship of the player's `hangar`, if it is one of the campaign's.
    pub fn equipped(self, hangar: Hangar) -> Self {
        let ship = self.is_in_campaign().then_some(hangar.ship);
        self.preferring(ship)
    }

    pub fn is_in_campaign(&self) -> bool {
        self.built_in.is_some_and(|it| it.pack.is_campaign())
    }

    /// This mission in `ship` if it can be, or else as it is.
    pub fn preferring(self, ship: Option<ShipKind>) -> Self {
        ship.and_then(|ship| self.clone().in_ship(ship)).unwrap_or(self)
    }

    pub fn told(self) -> Self {
        Self { has_story: false, ..self }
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
        name.unwrap_or_else(|| {
            self.level.draft().translations.say(self.level.name(), words).to_owned()
        })
    }

    /// The level's author or, if it names none, its pack's. It may be empty.
    pub fn author(&self) -> &str {
        match (self.level.draft().author.trim(), &self.place) {
            ("", Some((pack, _))) => pack.manifest.author.trim(),
            (author, _) => author,
        }
    }

    fn number(&self) -> Option<String> {
        self.place.as_ref().map(|(pack, index)| pack.number(*index))
    }

    /// The level's name, preceded by its number if it is in a pack.
    pub fn title(&self, words: &Translator) -> String {
        let name = self.name(words);
        self.number().map(|number| format!("{number}  {name}")).unwrap_or(name)
    }

    /// What a job ticket has in its corner.
    pub fn ticket_number(&self, words: &Translator) -> String {
        let say = |number| words.say(Message::new("ticket-number").with("number", number));
        self.number().map(say).unwrap_or_default()
    }

    /// The next level of its pack for the same crew, if it is unlocked.
    pub fn next(&self, progress: &Progress) -> Option<Self> {
        let (pack, index) = self.place.as_ref()?;
        Self::in_pack(pack, progress.after(pack, *index)?).for_crew(self.pilots)
    }

    /// Its pack, if winning it leads to that pack's ending.
    pub fn ended_pack(&self) -> Option<&Arc<Pack>> {
        let (pack, index) = self.place.as_ref()?;
        let is_last = pack.manifest.main_line().next_back() == Some(*index);
        (is_last && !pack.manifest.ending.trim().is_empty()).then_some(pack)
    }
}

pub fn how_to_open(pack: &Arc<Pack>, lock: Lock, words: &Translator) -> Message {
    match lock {
        Lock::Wins(count) => Message::new("chapter-shut").with("count", count),
        Lock::Level(other) => {
            Message::new("level-shut").with("name", Mission::in_pack(pack, other).name(words))
        }
    }
}
