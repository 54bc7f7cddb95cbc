//! Message ids for the object kinds, fields and keywords of a level file.

use crate::i18n::Translator;
use crate::level::{Draft, ObjectKind};

pub fn kind(kind: &ObjectKind) -> String {
    match (kind.table(), kind.variety()) {
        (table, variety) if table == variety => format!("thing-{table}"),
        (table, variety) => format!("thing-{table}-{variety}"),
    }
}

pub fn field(key: &str) -> String {
    format!("field-{key}")
}

/// The label of a key in an object of this `table`, where that has one of its own.
pub fn field_of(table: &str, key: &str) -> String {
    match (table, key) {
        ("goal" | "rule" | "exit", "seconds") | ("counter" | "rule", "count") => {
            format!("field-{table}-{key}")
        }
        _ => field(key),
    }
}

pub fn word(word: &str) -> String {
    format!("word-{word}")
}

/// A word in a depot's `takes`, in the player's language: a kind of cargo, or an author's name for a piece.
pub fn cargo(word: &str, draft: &Draft, words: &Translator) -> String {
    let of_kind = ["crate", "cargo"]
        .into_iter()
        .find_map(|table| words.lookup(&format!("thing-{table}-{word}"), Vec::new()));
    of_kind.unwrap_or_else(|| draft.translations.say(word, words).to_owned())
}

/// Every id that the designer derives from the level schema.
#[cfg(test)]
pub fn all() -> Vec<String> {
    use crate::level::schema::{Choice, Slot};
    use crate::level::{Rank, ShipKind, Theme, WarningKind};

    let mut ids: Vec<_> = ObjectKind::varieties().iter().map(kind).collect();
    for mut kind in ObjectKind::ALL.iter().cloned() {
        let table = kind.table();
        for declared in kind.fields() {
            match declared.slot {
                Slot::Size(_) | Slot::Point(_) | Slot::End(..) => continue,
                Slot::Word(choice) if declared.key != "kind" => {
                    ids.extend(choice.words().into_iter().map(word))
                }
                _ => {}
            }
            ids.push(field_of(table, declared.key));
        }
    }
    let warnings =
        WarningKind::InAir.words().into_iter().filter(|&it| it != WarningKind::ShortRows.word());
    ids.extend(
        warnings
            .chain(Theme::Moss.words())
            .chain(ShipKind::Tug.words())
            .chain(Rank::Gold.words())
            .map(word),
    );
    ids
}
