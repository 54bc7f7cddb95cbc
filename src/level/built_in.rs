//! The packs that are built into the game, from the folders in `levels`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::objects::hint;
use super::pack::{Fault, Gathered, Pack};
use super::{Level, ObjectKind};
use crate::i18n::Translator;
use crate::platform::file_names;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static FLIGHTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/flights");

const DIFFICULTIES: &str = include_str!("../../resources/difficulties.toml");
/// In the order of their release, which is that of `downhaul levels`.
const PACKS: [&str; 3] = ["classic", "campaign", "examples"];

/// A level of a built-in pack.
#[derive(Debug)]
pub struct BuiltIn {
    /// The name used by commands, translations and saved progress. It survives reordering.
    pub id: &'static str,
    pub pack: &'static Arc<Pack>,
    pub index: usize,
    pub text: &'static str,
    pub level: Level,
}

impl Pack {
    pub fn all_built_in() -> &'static [Arc<Self>] {
        static ALL: LazyLock<[Arc<Pack>; PACKS.len()]> = LazyLock::new(|| {
            PACKS.map(|name| load(name).expect("the tests check every built-in level").into())
        });
        &*ALL
    }

    pub fn classic() -> &'static Arc<Self> {
        &Self::all_built_in()[0]
    }

    pub fn campaign() -> &'static Arc<Self> {
        &Self::all_built_in()[1]
    }

    pub fn is_campaign(&self) -> bool {
        self.built_in == Some("campaign")
    }
}

fn load(name: &'static str) -> Result<Pack, Fault> {
    let mut all = Gathered::default();
    for file in FILES.get_dir(name).into_iter().flat_map(Dir::files) {
        all.add(&file_names::of(file.path()), |_| Ok(file.contents().into()))?;
    }
    Pack::of(&all.into_files(name)?, Some(name))
}

impl BuiltIn {
    /// Every built-in level, pack by pack.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
            let of_pack = |pack: &'static Arc<Pack>| {
                let levels = pack.manifest.entries.iter().zip(&pack.levels).enumerate();
                levels.map(move |(index, (entry, it))| BuiltIn {
                    id: &entry.id,
                    pack,
                    index,
                    text: &it.text,
                    level: it.level.clone(),
                })
            };
            Pack::all_built_in().iter().flat_map(of_pack).collect()
        });
        &ALL
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.id == id)
    }

    /// The level at `index` of a built-in `pack`.
    pub fn at(pack: &Pack, index: usize) -> &'static Self {
        Self::find(&pack.manifest.entries[index].id).expect("the pack is built in")
    }

    /// What the logbook has for a level of the campaign under `key`: `cargo`, `relic` or `log`.
    pub fn note(&self, key: &str, words: &Translator) -> String {
        words.term(format!("level-{}-{key}", self.id))
    }

    /// Whether it is in the pack of examples, and not a part of the game proper.
    pub fn is_example(&self) -> bool {
        self.pack.built_in == Some("examples")
    }

    /// The id of each message that translates one of its texts, and that text. Its name is not among them.
    pub fn messages(&self) -> Vec<(String, &str)> {
        let (mut counts, mut messages) = (HashMap::new(), Vec::new());
        for object in &self.level.draft().objects {
            let Some(text) = object.kind.line() else { continue };
            let table = object.kind.table();
            let number = counts.entry(table).and_modify(|it| *it += 1).or_insert(1);
            messages.push((format!("level-{}-{table}-{number}", self.id), text));
            if let ObjectKind::Radio(radio) = &object.kind {
                messages.push((format!("voice-{}", radio.speaker.to_lowercase()), &radio.speaker));
            }
        }
        messages.retain(|(_, text)| !text.is_empty());
        messages
    }

    /// The game's own translation of `text`, if a built-in level has it. Commands stay as `{word}`.
    pub(super) fn translate(text: &str, words: &Translator) -> Option<String> {
        static IDS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
            BuiltIn::all().iter().flat_map(BuiltIn::messages).map(|(id, text)| (text, id)).collect()
        });
        let (&text, id) = IDS.get_key_value(text)?;
        words.lookup(
            id,
            hint::words(text).map(|word| (word, format!("{{{word}}}").into())).collect(),
        )
    }

    /// What the learner made of it, from 1 to 10.
    pub fn difficulty(&self) -> Option<u32> {
        static ALL: LazyLock<HashMap<String, f64>> =
            LazyLock::new(|| toml::from_str(DIFFICULTIES).expect("a test checks the table"));
        ALL.get(self.id).map(|it| it.round() as u32)
    }

    /// The input file of a flight that wins it.
    pub fn flight(&self) -> Option<&'static str> {
        FLIGHTS.get_file(format!("{}.txt", self.id))?.contents_utf8()
    }
}
