//! Applies typed properties as the keys of a level file, which the level's own reader checks.

use toml::Spanned;
use toml::de::{DeArray, DeValue};

use super::map::Properties;
use super::notes::{key_left_out, keys_left_out, on_one_line};
use super::vocabulary::plain;
use crate::i18n::Message;
use crate::level::read::fill;
use crate::level::schema::Slot;
use crate::level::{Draft, Object, Problem};
use crate::terrain::TileMap;

/// Bytes. A longer value is not a number or a list of them.
const MAX_VALUE: usize = 16 * 1024;
/// The keys of a level that a map may have as properties. Those of `[medals]` come last.
const SETTINGS: [&str; 21] = [
    "name",
    "author",
    "theme",
    "music",
    "ships",
    "gravity",
    "lives",
    "pilots",
    "deliver",
    "fuel",
    "gun",
    "darkness",
    "difficulty",
    "exhaust",
    "liquid-capacity",
    "scale",
    "time",
    "bronze",
    "silver",
    "gold",
    "ace",
];

/// A number, a flag or a list, which may be typed with no brackets round it, as TOML.
fn as_toml(typed: &str) -> String {
    let typed = typed[..typed.floor_char_boundary(MAX_VALUE)].trim().replace(['\n', '\r'], " ");
    let typed = typed.parse::<f64>().map_or(typed.to_lowercase(), |number| format!("{number:?}"));
    let quoted = || toml::Value::from(typed.as_str()).to_string();
    let is_value = |text: &String| DeValue::parse(text).is_ok();
    [typed.clone(), format!("[{typed}]")].into_iter().find(is_value).unwrap_or_else(quoted)
}

fn set(slot: Slot, typed: &str, object_at: [i32; 2]) -> Result<(), Problem> {
    let text = |text: &str| Spanned::new(0..0, DeValue::String(text.to_owned().into()));
    let written = as_toml(typed);
    let value = match &slot {
        Slot::Word(choice) => {
            text(choice.words().into_iter().find(|it| plain(it) == plain(typed)).unwrap_or(typed))
        }
        Slot::Text(_) | Slot::Link { .. } | Slot::Pattern(..) => text(typed),
        Slot::List(..) | Slot::Names(_) => {
            Spanned::new(0..0, DeValue::Array(typed.split(',').map(text).collect::<DeArray>()))
        }
        _ => DeValue::parse(&written).unwrap_or_else(|_| text(typed)),
    };
    fill(slot, &value, object_at, "")
}

/// Sets the keys of `object` that `properties` name, and returns notes about `what` for the others.
/// An object that is placed by points must be at the origin.
pub fn apply(properties: &Properties, object: &mut Object, what: &Message) -> Vec<Message> {
    let (mut notes, mut keys) = (Vec::new(), Vec::new());
    for field in object.kind.fields() {
        keys.push(field.key);
        let typed = properties.get(field.key).filter(|typed| !typed.trim().is_empty());
        if let Some(typed) = typed
            && let Err(problem) = set(field.slot, typed, object.at)
        {
            notes.push(key_left_out(what.clone(), [field.key, typed], problem.message));
        }
    }
    notes.extend(keys_left_out(what, unused(properties, &keys), &keys));
    notes
}

fn unused<'a>(properties: &'a Properties, keys: &[&str]) -> Vec<&'a (String, String)> {
    let keys: Vec<_> = keys.iter().map(|key| plain(key)).collect();
    properties.0.iter().filter(|(key, _)| !keys.contains(&plain(key))).collect()
}

/// A level of `map` with the settings that `properties` give, and the scale that they ask for.
pub fn settings(
    properties: &Properties,
    map: TileMap,
    notes: &mut Vec<Message>,
) -> (Draft, Option<u16>) {
    let what = Message::new("import-map");
    let parse = |lines: &str| Draft::parse(&format!("format = 2\nname = ''\nmap = '#'\n{lines}"));
    let (mut lines, mut scale, mut name) = (String::new(), None, String::new());
    for (index, key) in SETTINGS.into_iter().enumerate() {
        let Some(typed) = properties.get(key).filter(|it| !it.trim().is_empty()) else { continue };
        let number = typed.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let value = match (key, number) {
            ("name", _) => {
                typed.clone_into(&mut name);
                continue;
            }
            ("scale", _) => {
                scale = number.map(|number| (number.round() as u16).max(1));
                let note = Message::new("import-not-number").with("key", key);
                notes.extend(scale.is_none().then(|| note.with("value", on_one_line(typed))));
                continue;
            }
            ("gravity", Some(down)) => format!("[0, {:?}]", down.clamp(-100.0, 100.0)),
            ("author" | "theme" | "music", _) => toml::Value::from(typed).to_string(),
            ("ships", _) => {
                toml::Value::from(typed.split(',').take(64).collect::<Vec<_>>()).to_string()
            }
            _ => as_toml(typed),
        };
        let is_mark = SETTINGS[..index].contains(&"scale");
        let line = format!("{}{key} = {value}\n", if is_mark { "medals." } else { "" });
        match parse(&(lines.clone() + &line)) {
            Ok(_) => lines += &line,
            Err(report) => {
                let cause = report.problems()[0].message.clone();
                notes.push(key_left_out(what.clone(), [key, typed], cause));
            }
        }
    }
    notes.extend(keys_left_out(&what, unused(properties, &SETTINGS), &SETTINGS));
    let settings = parse(&lines).expect("each line was read with those before it");
    (Draft { name, map, ..settings }, scale)
}
