//! Each kind of object, declared once. The reader, the writer, the Tiled importer, and the
//! designer's palette and inspector all work from this.

use super::draft::Word;
use super::{CrateKind, PadKind, Thing};

/// A key of an object's table, and where its value is kept.
pub struct Field<'a> {
    pub key: &'static str,
    /// If not, a file may leave it out, and it is then as in [`Thing::KINDS`].
    pub required: bool,
    pub slot: Slot<'a>,
}

pub enum Slot<'a> {
    Word(&'a mut dyn Choice),
    /// Tiles across.
    Width(&'a mut i32),
    /// Tiles across and down.
    Size(&'a mut [i32; 2]),
    Text(&'a mut String),
}

/// A value that is one of a closed set of words.
pub trait Choice {
    fn words(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    /// Becomes what `word` means, in any case. Returns whether it is one of the words.
    fn choose(&mut self, word: &str) -> bool;
}

impl<T: Word + PartialEq> Choice for T {
    fn words(&self) -> Vec<&'static str> {
        T::WORDS.iter().map(|&(word, _)| word).collect()
    }

    fn word(&self) -> &'static str {
        let entry = T::WORDS.iter().find(|(_, meaning)| meaning == self);
        entry.expect("`words!` gives every variant a word").0
    }

    fn choose(&mut self, word: &str) -> bool {
        let entry = T::WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
        entry.map(|&(_, meaning)| *self = meaning).is_some()
    }
}

impl Thing {
    /// One of each kind as it is first placed, in the order that a file lists them.
    pub const KINDS: [Self; 3] = [
        Self::Pad { kind: PadKind::Start, width: 3 },
        Self::Crate(CrateKind::Standard),
        Self::Hint { size: [6, 4], text: String::new() },
    ];

    /// The name of its tables in a file.
    pub fn table(&self) -> &'static str {
        match self {
            Self::Pad { .. } => "pad",
            Self::Crate(_) => "crate",
            Self::Hint { .. } => "hint",
        }
    }

    /// Its keys, apart from `at` and `meant`, which all objects have.
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        let required = |key, slot| Field { key, required: true, slot };
        let optional = |key, slot| Field { key, required: false, slot };
        match self {
            Self::Pad { kind, width } => {
                vec![required("kind", Slot::Word(kind)), required("width", Slot::Width(width))]
            }
            Self::Crate(kind) => vec![optional("kind", Slot::Word(kind))],
            Self::Hint { size, text } => {
                vec![required("size", Slot::Size(size)), required("text", Slot::Text(text))]
            }
        }
    }

    /// Every kind, once for each word of its `kind` if it has one.
    pub fn varieties() -> Vec<Self> {
        let varieties = |mut thing: Self| {
            let Some(words) = thing.kind().map(|kind| kind.words()) else { return vec![thing] };
            let variety = |word| thing.kind()?.choose(word).then(|| thing.clone());
            words.into_iter().filter_map(variety).collect()
        };
        Self::KINDS.into_iter().flat_map(varieties).collect()
    }

    /// The word for its variety, such as `depot`, `heavy` or `hint`.
    pub fn variety(&self) -> &'static str {
        self.clone().kind().map_or(self.table(), |kind| kind.word())
    }

    fn kind(&mut self) -> Option<&mut dyn Choice> {
        self.fields().into_iter().find_map(|field| match field {
            Field { key: "kind", slot: Slot::Word(kind), .. } => Some(kind),
            _ => None,
        })
    }
}
