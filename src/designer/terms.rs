//! The ids of the messages that name what a level file has words for.

use crate::level::Thing;

pub fn thing(thing: &Thing) -> String {
    match (thing.table(), thing.variety()) {
        (table, variety) if table == variety => format!("thing-{table}"),
        (table, variety) => format!("thing-{table}-{variety}"),
    }
}

pub fn field(key: &str) -> String {
    format!("field-{key}")
}

pub fn word(word: &str) -> String {
    format!("word-{word}")
}

/// Every id that the designer makes from the declarations of the level format.
#[cfg(test)]
pub fn all() -> Vec<String> {
    use crate::level::form::{Choice, Slot};
    use crate::level::{Doubt, Theme};

    let mut ids: Vec<_> = Thing::varieties().iter().map(thing).collect();
    for mut kind in Thing::KINDS {
        for declared in kind.fields() {
            match declared.slot {
                Slot::Size(_) => continue,
                Slot::Word(choice) if declared.key != "kind" => {
                    ids.extend(choice.words().into_iter().map(word))
                }
                _ => {}
            }
            ids.push(field(declared.key));
        }
    }
    let doubts = Doubt::InAir.words().into_iter().filter(|&it| it != Doubt::ShortRows.word());
    ids.extend(doubts.chain(Theme::Moss.words()).map(word));
    ids
}
