//! The levels that are built into the game, from files named `CHAPTER-NUMBER-ID.toml`.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use super::Level;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static FLIGHTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/flights");

#[derive(Debug, PartialEq)]
pub struct BuiltIn {
    /// The name used by commands, translations and saved progress. It survives reordering.
    pub id: &'static str,
    pub chapter: u32,
    pub number: u32,
    pub text: &'static str,
    pub level: Level,
}

impl BuiltIn {
    /// Every built-in level, in the order of play.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
            let load = |file| BuiltIn::load(file).expect("the tests check every built-in level");
            let mut all: Vec<_> = FILES.files().map(load).collect();
            all.sort_by_key(|level| (level.chapter, level.number));
            all
        });
        &ALL
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.id == id)
    }

    /// Whether it is in the pack of examples, and not a part of the game proper.
    pub fn is_example(&self) -> bool {
        self.chapter == 8
    }

    /// The input file of a flight that wins it.
    pub fn flight(&self) -> Option<&'static str> {
        FLIGHTS.get_file(format!("{}.txt", self.id))?.contents_utf8()
    }

    fn load(file: &'static File) -> Option<Self> {
        let mut name = file.path().file_stem()?.to_str()?.splitn(3, '-');
        let (chapter, number) = (name.next()?.parse().ok()?, name.next()?.parse().ok()?);
        let text = file.contents_utf8()?;
        Some(Self { id: name.next()?, chapter, number, text, level: Level::parse(text).ok()? })
    }
}
