//! An author's own texts in other languages.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{Item, Table, TableLike};
use unic_langid::LanguageIdentifier;

use super::toml_values::{Read, Value, normalised_text, table, wrong};
use super::{BuiltIn, Draft};
use crate::i18n::Translator;

/// For each language's tag, each text as it was written and what it is in that language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Translations(BTreeMap<String, BTreeMap<String, String>>);

impl Translations {
    /// `text` in the player's language or in another region's form of it, or else as it is.
    pub fn say<'a>(&'a self, text: &'a str, words: &Translator) -> &'a str {
        let tag = words.language();
        let is_kin = |other: &&String| other.split('-').next() == tag.split('-').next();
        let mut tags = [&tag].into_iter().chain(self.0.keys().filter(is_kin));
        tags.find_map(|tag| self.get(tag, text)).unwrap_or(text)
    }

    pub fn get(&self, tag: &str, text: &str) -> Option<&str> {
        self.0.get(tag)?.get(text).map(String::as_str)
    }

    /// An empty `translation` removes the one that there was.
    pub fn set(&mut self, tag: &str, text: &str, translation: String) {
        let texts = self.0.entry(tag.to_owned()).or_default();
        match translation.is_empty() {
            true => texts.remove(text),
            false => texts.insert(text.to_owned(), translation),
        };
        self.0.retain(|_, texts| !texts.is_empty());
    }

    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A language's tag in its usual spelling, such as `pt-BR` for `pt_br`.
    pub fn tag(typed: &str) -> Option<String> {
        let language: LanguageIdentifier = typed.trim().parse().ok()?;
        (language.language.as_str().len() <= 3).then(|| language.to_string())
    }

    pub(super) fn read(value: &Value, source: &str) -> Read<Self> {
        let mut all = Self::default();
        for (tag, texts) in table(value)?.0 {
            let not_language = || wrong(texts, "value-not-language").spanning(tag.span());
            let texts_of_tag =
                all.0.entry(Self::tag(tag.get_ref()).ok_or_else(not_language)?).or_default();
            for (text, translation) in table(texts)?.0 {
                let translation =
                    Some(normalised_text(translation, source)?).filter(|it| !it.is_empty());
                texts_of_tag.extend(translation.map(|it| (text.get_ref().to_string(), it)));
            }
        }
        all.0.retain(|_, texts| !texts.is_empty());
        Ok(all)
    }

    /// Changes the `translations` of `root` from `old` to these, and leaves the others as they are written.
    pub(super) fn write(&self, old: &Self, root: &mut Table) {
        fn child<'a>(parent: &'a mut dyn TableLike, key: &str) -> Option<&'a mut dyn TableLike> {
            let mut implicit = Table::new();
            implicit.set_implicit(true);
            parent.entry(key).or_insert(Item::Table(implicit)).as_table_like_mut()
        }
        let both = self.0.iter().chain(&old.0);
        let keys: BTreeSet<_> =
            both.flat_map(|(tag, it)| it.keys().map(move |text| (tag, text))).collect();
        for (tag, text) in
            keys.into_iter().filter(|(tag, it)| self.get(tag, it) != old.get(tag, it))
        {
            let Some(languages) = child(root, "translations") else { return };
            let written =
                languages.iter().map(|it| it.0).find(|it| Self::tag(it).as_ref() == Some(tag));
            let written = written.unwrap_or(tag).to_owned();
            match (child(languages, &written), self.get(tag, text)) {
                (Some(texts), Some(new)) => drop(texts.insert(text, toml_edit::value(new))),
                (texts, _) => drop(texts.and_then(|texts| texts.remove(text))),
            }
        }
        if self.0.is_empty() && !old.0.is_empty() {
            root.remove("translations");
        }
    }
}

impl Draft {
    /// One of its texts in the player's language: by its own translations, or else by the game's.
    pub fn say(&self, text: &str, words: &Translator) -> String {
        let own = self.translations.say(text, words);
        (own == text)
            .then(|| BuiltIn::translate(text, words))
            .flatten()
            .unwrap_or_else(|| own.to_owned())
    }

    /// All that a pilot reads of the author's own words, each once.
    pub fn texts(&self) -> Vec<&str> {
        let all = self.objects.iter().flat_map(|object| object.kind.texts());
        let mut seen = BTreeSet::new();
        [&*self.name]
            .into_iter()
            .chain(all)
            .filter(|it| !it.is_empty() && seen.insert(*it))
            .collect()
    }
}
