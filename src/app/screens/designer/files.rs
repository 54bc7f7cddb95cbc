//! Saving, and every way out of a level. Each passes the one question about unsaved work.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use super::prompt::Prompt;
use super::{Canvas, Designer, Order, send};
use crate::app::screens::levels::cause;
use crate::app::screens::{Dialog, Go, Screen};
use crate::app::shared::Shared;
use crate::designer::{Autosave, Checks, Document, new_level};
use crate::i18n::{Message, Translator};
use crate::level::Draft;

/// A way out of a level.
#[derive(Clone)]
pub(super) enum Exit {
    Close,
    Quit,
    Open(Subject),
}

/// What a designer can take up.
#[derive(Clone)]
pub enum Subject {
    New,
    File(PathBuf),
    /// A copy of the level in this text.
    Text(Rc<str>),
}

#[derive(Clone)]
pub(super) enum Saving {
    Usual,
    /// Even though another program has changed the file.
    Over,
    /// To a new file, under this title.
    As(String),
}

impl Designer {
    /// A designer on `subject`, or the reason why that cannot be opened.
    pub fn open(subject: &Subject, shared: &Shared) -> Box<dyn Screen> {
        match load(subject, &shared.words) {
            Ok(level) => Box::new(Self::new(level, shared)),
            Err(refusal) => Box::new(refusal),
        }
    }

    /// The offer of work that an earlier run left unsaved, if there is any. With `replaces`, a
    /// designer that takes it up closes the screen under the offer.
    pub fn recovery(shared: &Shared, replaces: bool) -> Option<Dialog> {
        let (words, found) =
            (&shared.words, Autosave::recover(&shared.profile.folders.autosave())?);
        let body = Message::new("recover-text").with("name", name_of(found.0.draft(), words));
        let found = Rc::new(Cell::new(Some(found)));
        let take = move || found.take();
        let discard = take.clone();
        let dialog = Dialog::new(words.say("recover-question")).saying(words.say(body));
        let dialog = dialog.choice(words.say("recover"), true, move |shared| {
            let Some((document, autosave)) = take() else { return Go::Back };
            let designer = Box::new(Self { autosave, ..Self::new((document, Vec::new()), shared) });
            if replaces { Go::Leave(Some(designer)) } else { Go::Swap(designer) }
        });
        let dialog = dialog.choice(words.say("discard"), false, move |_| {
            discard().into_iter().for_each(|(_, mut autosave)| autosave.discard());
            Go::Back
        });
        Some(dialog.choice(words.say("recover-later"), false, |_| Go::Back))
    }

    pub(super) fn leave(&mut self, exit: Exit, shared: &mut Shared) -> Go {
        self.editor.finish();
        if !self.editor.document().is_modified() {
            return self.take_exit(exit, shared);
        }
        let (words, then) = (&shared.words, Some(exit.clone()));
        let body = Message::new("unsaved-text").with("name", name_of(self.editor.draft(), words));
        let dialog = Dialog::new(words.say("unsaved-question"))
            .saying(words.say(body))
            .choice(
                words.say("action-save"),
                true,
                self.orders(move || Order::Save(Saving::Usual, then.clone())),
            )
            .choice(words.say("discard"), false, self.orders(move || Order::Discard(exit.clone())));
        Go::to(dialog.choice(words.say("cancel"), false, |_| Go::Back))
    }

    pub(super) fn take_exit(&mut self, exit: Exit, shared: &mut Shared) -> Go {
        let Exit::Open(subject) = exit else {
            self.autosave.discard();
            self.is_leaving = true;
            return if matches!(exit, Exit::Quit) { Go::Quit } else { Go::Back };
        };
        match load(&subject, &shared.words) {
            Ok((document, notes)) => {
                self.autosave.discard();
                self.editor.open(document);
                (self.checks, self.canvas) = (Checks::default(), Canvas::default());
                (self.notes, self.playtest, self.resizing) = (notes, None, None);
                self.proving = Default::default();
                Go::Stay
            }
            Err(refusal) => Go::to(refusal),
        }
    }

    pub(super) fn ask_name(&self, Shared { words, .. }: &Shared) -> Go {
        let (post, name) = (self.post.clone(), self.editor.draft().name.clone());
        Go::to(Prompt::new(words.say("name-question"), name, "action-save", move |name, _| {
            send(&post, Order::Save(Saving::As(name), None));
        }))
    }

    pub(super) fn save(&mut self, how: Saving, then: Option<Exit>, shared: &mut Shared) -> Go {
        let (words, folder) = (&shared.words, shared.profile.folders.levels());
        let document = self.editor.document_mut();
        let saved = match how {
            Saving::Usual if document.is_changed_on_disk() => {
                return self.ask_to_replace(then, words);
            }
            Saving::Usual | Saving::Over => document.save(&folder),
            Saving::As(name) => document.save_as(&folder, name),
        };
        match saved {
            Ok(file) => {
                let file = file.file_name().unwrap_or_default().to_string_lossy();
                shared.notices.answer(words.say(Message::new("saved").with("file", &*file)));
                then.map_or(Go::Stay, |exit| self.take_exit(exit, shared))
            }
            Err(error) => {
                let cause = Message::new("not-saved-text").with("cause", error.to_string());
                Go::to(telling(words.say("not-saved"), words.say(cause), words))
            }
        }
    }

    fn ask_to_replace(&self, then: Option<Exit>, words: &Translator) -> Go {
        let saves = |how: Saving| {
            let then = then.clone();
            self.orders(move || Order::Save(how.clone(), then.clone()))
        };
        let dialog = Dialog::new(words.say("replace-question"))
            .saying(words.say("replace-text"))
            .choice(
                words.say("keep-both"),
                true,
                saves(Saving::As(self.editor.draft().name.clone())),
            )
            .choice(words.say("replace"), false, saves(Saving::Over));
        Go::to(dialog.choice(words.say("cancel"), false, |_| Go::Back))
    }

    /// A dialog's choice that gives the designer an order.
    fn orders<F: Fn() -> Order>(&self, order: F) -> impl Fn(&mut Shared) -> Go + use<F> {
        let post = self.post.clone();
        move |_| {
            send(&post, order());
            Go::Back
        }
    }
}

fn load(subject: &Subject, words: &Translator) -> Result<(Document, Vec<Message>), Dialog> {
    let loaded = match subject {
        Subject::File(path) => Document::open(path),
        Subject::Text(text) => Document::parse(text).map(|document| (document, Vec::new())),
        Subject::New => Ok((new_level(), Vec::new())),
    };
    loaded.map_err(|report| telling(words.say("not-opened"), cause(&report, words), words))
}

fn telling(title: String, body: String, words: &Translator) -> Dialog {
    Dialog::new(title).saying(body).choice(words.say("back"), true, |_| Go::Back)
}

pub(super) fn name_of(draft: &Draft, words: &Translator) -> String {
    let name = draft.name.lines().next().filter(|name| !name.trim().is_empty());
    name.map_or_else(|| words.say("untitled"), |name| crate::report::quoted(name).to_owned())
}
