//! Saving and leaving a level. Every exit goes through the same unsaved-work dialog.

use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use super::requests::Saving;
use super::{Exit, Request, Requests, import};
use crate::app::screen::Go;
use crate::app::screens::dialog::Dialog;
use crate::app::screens::prompt::Prompt;
use crate::app::ui::Page;
use crate::designer::{Autosave, Document, Editor, Origin};
use crate::i18n::Message;
use crate::i18n::spelling::quoted;
use crate::level::Draft;
use crate::level::import::has_choices;
use crate::platform::{file_names, storage};
use crate::profile::Folders;

/// Seconds between looks at the file.
const LOOK_INTERVAL: f64 = 1.0;

pub struct Files {
    /// The player's levels folder.
    pub folder: PathBuf,
    pub stamps: PathBuf,
    pub autosave: Autosave,
    /// Unsaved work has been dealt with, and the designer is closing.
    pub is_leaving: bool,
    requests: Requests,
    /// When the file is next looked at, and when it had last been changed.
    next_look: f64,
    seen: Option<Duration>,
}

impl Files {
    pub fn new(folders: &Folders, requests: Requests) -> Self {
        Self {
            folder: folders.levels(),
            autosave: Autosave::new(folders.autosave()),
            is_leaving: false,
            stamps: folders.stamps(),
            next_look: 0.0,
            seen: None,
            requests,
        }
    }

    pub fn poll(&mut self, page: &mut Page, document: &Document) {
        if let Some(error) = self.autosave.poll(document, page.now()) {
            page.notices.queue(Message::new("autosave-failed").with("cause", error.to_string()));
        }
        if self.autosave.is_pending() {
            page.ui.request_repaint_after_secs(0.5);
        }
    }

    /// Reloads the level if another program has changed its file, and nothing here is unsaved.
    pub fn follow_disk(&mut self, page: &mut Page, editor: &mut Editor) {
        let Some(file) = editor.document().file() else { return };
        page.ui.request_repaint_after_secs(LOOK_INTERVAL as f32);
        if page.now() < self.next_look || editor.document().is_modified() {
            return;
        }
        self.next_look = page.now() + 0.9 * LOOK_INTERVAL;
        let changed = storage::modified(file).and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        if std::mem::replace(&mut self.seen, changed) != changed
            && editor.document().is_changed_on_disk()
        {
            editor.deselect();
            page.tell(match editor.document_mut().reload() {
                Ok(()) => "reloaded".into(),
                Err(report) => Message::new("not-reloaded").with("cause", report.summary()),
            });
        }
    }

    pub fn leave(&mut self, exit: Exit, document: &Document) -> Go {
        if let Exit::Open(Origin::File(path)) = &exit
            && has_choices(path)
        {
            return import::open(path, self.folder.clone(), self.requests.clone());
        }
        if !document.is_modified() {
            return self.take_exit(exit);
        }
        let dialog = Dialog::new("unsaved-question")
            .with_body(Message::new("unsaved-text").with("name", name_of(document.draft())))
            .choice(
                "action-save",
                true,
                self.requests.answer(Request::Save(Saving::Normal, Some(exit.clone()))),
            )
            .choice("discard", false, self.requests.answer(Request::Discard(exit)));
        Go::to(dialog.or_cancel())
    }

    pub fn take_exit(&mut self, exit: Exit) -> Go {
        let go = match exit {
            Exit::Close => Go::Back,
            Exit::Quit => Go::Quit,
            Exit::Open(origin) => match origin.open() {
                Ok(opened) => {
                    self.requests.push(Request::Load(opened.into()));
                    Go::Stay
                }
                Err(report) => return Go::to(Dialog::notice("not-opened", report.summary())),
            },
        };
        self.autosave.discard();
        self.is_leaving = !matches!(go, Go::Stay);
        go
    }

    pub fn ask_name(&self, draft: &Draft) -> Go {
        let requests = self.requests.clone();
        let save = move |name, _: &mut Page| requests.send(Request::Save(Saving::As(name), None));
        Go::to(Prompt::new("name-question", draft.name.clone(), "action-save", save))
    }

    pub fn save(
        &mut self,
        page: &mut Page,
        document: &mut Document,
        how: Saving,
        then: Option<Exit>,
    ) -> Go {
        let saved = match how {
            Saving::Normal if document.is_changed_on_disk() => {
                let save = |how| self.requests.answer(Request::Save(how, then.clone()));
                let dialog = Dialog::new("replace-question")
                    .with_body("replace-text")
                    .choice("keep-both", true, save(Saving::As(document.draft().name.clone())))
                    .choice("replace", false, save(Saving::Over));
                return Go::to(dialog.or_cancel());
            }
            Saving::Normal | Saving::Over => document.save(&self.folder),
            Saving::As(name) => document.save_as(&self.folder, name),
        };
        match saved {
            Ok(file) => {
                let file = file_names::of(&file);
                page.tell(Message::new("saved").with("file", &*file));
                then.map_or(Go::Stay, |exit| self.take_exit(exit))
            }
            Err(error) => Go::to(Dialog::notice(
                "not-saved",
                Message::new("not-saved-text").with("cause", error.to_string()),
            )),
        }
    }
}

pub fn name_of(draft: &Draft) -> Message {
    let name = draft.name.lines().next().filter(|name| !name.trim().is_empty());
    name.map_or("untitled".into(), |name| quoted(name).to_owned().into())
}
