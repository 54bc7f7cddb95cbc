//! The packs that are built into the game, from the folders in `levels`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::Level;
use super::pack::{Fault, Gathered, Pack};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static FLIGHTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/flights");

const DIFFICULTIES: &str = include_str!("../../resources/difficulties.toml");
const PACKS: [&str; 2] = ["campaign", "examples"];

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
    /// The campaign comes first.
    pub fn all_built_in() -> &'static [Arc<Self>] {
        static ALL: LazyLock<[Arc<Pack>; PACKS.len()]> = LazyLock::new(|| {
            PACKS.map(|name| load(name).expect("the tests check every built-in level").into())
        });
        &*ALL
    }

    pub fn campaign() -> &'static Arc<Self> {
        &Self::all_built_in()[0]
    }
}

fn load(name: &'static str) -> Result<Pack, Fault> {
    let mut all = Gathered::default();
    for file in FILES.get_dir(name).into_iter().flat_map(Dir::files) {
        all.add(&file.path().file_name().unwrap_or_default().to_string_lossy(), |_| {
            Ok(file.contents().into())
        })?;
    }
    Pack::of(&all.into_files(name)?, Some(name))
}

impl BuiltIn {
    /// Every built-in level, in the order of play.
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

    /// Whether it is in the pack of examples, and not a part of the game proper.
    pub fn is_example(&self) -> bool {
        self.pack.built_in == Some("examples")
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
