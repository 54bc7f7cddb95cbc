//! The designer's keyboard shortcuts.

use crate::designer::{ACTIONS, Category, EditorAction, Shortcut};
use crate::i18n::{Message, Translator};

/// The action for a key press. While a text field is open, only file actions work.
pub fn action(event: &egui::Event, is_typing: bool) -> Option<EditorAction> {
    let &egui::Event::Key { key, pressed: true, repeat, modifiers, .. } = event else {
        return None;
    };
    // Many layouts need Shift for digits and symbols.
    let is_symbol = key.symbol_or_name().chars().count() == 1
        && !key.symbol_or_name().contains(char::is_alphabetic);
    let held = (modifiers.command, modifiers.shift && !is_symbol, Some(key));
    let is_held = |it: &Shortcut| {
        (it.command, it.shift, egui::Key::from_name(it.key)) == held && !modifiers.alt
    };
    let entry = ACTIONS.iter().find(|entry| entry.shortcuts.iter().any(is_held))?;
    let is_allowed =
        (!is_typing || entry.group == Category::File) && (!repeat || entry.action.repeats());
    is_allowed.then_some(entry.action)
}

/// The keys for `action`, as they are written in the player's language.
pub fn name(action: EditorAction, words: &Translator) -> String {
    let Shortcut { command, shift, key } = action.entry().shortcuts[0];
    let key = words.lookup(&format!("control-{key}"), Vec::new()).unwrap_or(key.to_owned());
    let command_id = if cfg!(target_os = "macos") { "with-command" } else { "with-ctrl" };
    let held = [(shift, "with-shift"), (command, command_id)].into_iter().filter(|held| held.0);
    held.fold(key, |key, (_, id)| words.say(Message::new(id).with("key", key)))
}
