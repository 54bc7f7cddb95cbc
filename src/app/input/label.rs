//! Display names for controls.

use crate::i18n::{Message, Translator};
use crate::profile::{Control, Settings};

/// The US keyboard's symbols for keys that are neither letters nor digits.
const SYMBOLS: [(&str, &str); 19] = [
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
    let translated = |name: &str| words.lookup(&format!("control-{name}"), Vec::new());
    if let Some(key) = name.strip_prefix("Numpad") {
        let key =
            symbol(key).map(str::to_owned).or_else(|| translated(key)).unwrap_or(key.to_owned());
        return words.say(Message::new("control-on-numpad").with("key", key));
    }
    let printed = settings.key_labels.get(name).map(String::as_str).or(us_label(control));
    printed.map(str::to_owned).or_else(|| translated(name)).unwrap_or(name.to_owned())
}

/// The US label of a character key. Only these keys differ between layouts.
pub fn us_label(control: Control) -> Option<&'static str> {
    let name = control.name();
    name.strip_prefix("Key").or(name.strip_prefix("Digit")).or(symbol(name))
}

fn symbol(name: &str) -> Option<&'static str> {
    SYMBOLS.into_iter().find(|&(key, _)| key == name).map(|(_, symbol)| symbol)
}
