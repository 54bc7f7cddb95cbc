//! The part of a form in which an author's texts are put into another language.

use crate::app::ui::form::Form;
use crate::i18n::spelling::quoted;
use crate::level::Translations;
use crate::render::text;

/// They are offered first. Any other tag can be typed.
const LANGUAGES: [&str; 7] = ["", "de", "en", "es", "fr", "pt-BR", "uk"];
const MAX_SHOWN: usize = 100;

/// `language` is the tag that is being typed or translated to. Returns the translations if they changed.
pub fn show(
    form: &mut Form,
    language: &mut String,
    texts: &[&str],
    all: &Translations,
) -> Option<Translations> {
    let mut known: Vec<_> = LANGUAGES.into_iter().chain(all.tags()).map(String::from).collect();
    known.sort();
    known.dedup();
    if let Some(typed) = form.name(form.page.say("translate-into"), language, &known) {
        *language = typed;
    }
    let (tag, mut changed) = (Translations::tag(language)?, None);
    for (number, &original) in (1..).zip(texts.iter().take(MAX_SHOWN)) {
        let before = all.get(&tag, original).unwrap_or_default();
        let mut typed = before.to_owned();
        form.note(original, text::plain(12.0).quiet());
        form.prose(format!("{} {number}", quoted(&tag)), &mut typed);
        if typed != before {
            changed.insert(all.clone()).set(&tag, original, typed);
        }
    }
    changed
}
