//! Message ids for the object kinds, fields and keywords of a level file.

use crate::level::ObjectKind;

pub fn kind(kind: &ObjectKind) -> String {
    match (kind.table(), kind.variety()) {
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

/// Every id that the designer derives from the level schema.
#[cfg(test)]
pub fn all() -> Vec<String> {
    use crate::level::schema::{Choice, Slot};
    use crate::level::{ShipKind, Theme, WarningKind};

    let mut ids: Vec<_> = ObjectKind::varieties().iter().map(kind).collect();
    for mut kind in ObjectKind::ALL.iter().cloned() {
        for declared in kind.fields() {
            match declared.slot {
                Slot::Size(_) | Slot::Point(_) | Slot::End(..) => continue,
                Slot::Word(choice) if declared.key != "kind" => {
                    ids.extend(choice.words().into_iter().map(word))
                }
                _ => {}
            }
            ids.push(field(declared.key));
        }
    }
    let warnings =
        WarningKind::InAir.words().into_iter().filter(|&it| it != WarningKind::ShortRows.word());
    ids.extend(warnings.chain(Theme::Moss.words()).chain(ShipKind::Tug.words()).map(word));
    ids
}
