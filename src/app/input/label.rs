//! What to call a control on screen.

use crate::i18n::{Message, Translator};
use crate::profile::{Control, Settings};

/// What a US keyboard has on the keys that are neither letters nor digits.
const MARKS: [(&str, &str); 19] = [
    ("Backquote", "`"),
    ("Backslash", "\\"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Comma", ","),
    ("Equal", "="),
    ("Minus", "-"),
    ("Period", "."),
    ("Quote", "'"),
    ("Semicolon", ";"),
    ("Slash", "/"),
    ("IntlBackslash", "<"),
    ("IntlRo", "\\"),
    ("IntlYen", "¥"),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
];

pub fn label(control: Control, settings: &Settings, words: &Translator) -> String {
    let name = control.name();
    let worded = |name: &str| words.lookup(&format!("control-{name}"), Vec::new());
    if let Some(key) = name.strip_prefix("Numpad") {
        let key = mark(key).map(str::to_owned).or_else(|| worded(key)).unwrap_or(key.to_owned());
        return words.say(Message::new("control-on-numpad").with("key", key));
    }
    let printed = settings.key_labels.get(name).map(String::as_str).or(us_label(control));
    printed.map(str::to_owned).or_else(|| worded(name)).unwrap_or(name.to_owned())
}

/// What a US keyboard has on a key that types something, and so differs between layouts.
pub fn us_label(control: Control) -> Option<&'static str> {
    let name = control.name();
    name.strip_prefix("Key").or(name.strip_prefix("Digit")).or(mark(name))
}

fn mark(name: &str) -> Option<&'static str> {
    MARKS.into_iter().find(|&(key, _)| key == name).map(|(_, mark)| mark)
}
