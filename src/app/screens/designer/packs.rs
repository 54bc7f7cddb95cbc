//! Making a pack, and ordering its levels. Every change is saved at once.

use std::path::{Path, PathBuf};

use egui::Rect;

use super::{Request, Requests, translations};
use crate::app::Open;
use crate::app::input::{Nav, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog::{self, Dialog};
use crate::app::screens::prompt::Prompt;
use crate::app::ui::form::{Form, NumberRange};
use crate::app::ui::{Page, Rows, Typing};
use crate::designer::{Document, Origin, PackFolder};
use crate::i18n::Message;
use crate::level::limits;
use crate::level::pack::{EXTENSION, Files, Pack, manifest};
use crate::platform::{file_names, storage};
use crate::render::style::{CONTROL, GAP, RED};
use crate::render::{style, text};

/// The most levels that are offered for adding, newest first.
const MAX_OFFERED: usize = 100;

pub struct PackEditor {
    pack: PackFolder,
    /// The player's levels folder.
    home: PathBuf,
    requests: Requests,
    typing: Typing,
    /// The level whose keys are shown, or `None` for the pack's own.
    chosen: Option<usize>,
    /// The levels on offer, while one is being chosen to add.
    offered: Option<Vec<PathBuf>>,
    /// The one of them that is to take the focus.
    first_offer: Option<usize>,
    language: String,
    /// The form's height in the last frame, in points.
    height: f32,
}

/// A dialog to choose one of the packs in `home`, or to make one by this `author`.
pub fn choose(home: &Path, author: &str, requests: &Requests) -> Dialog {
    let (folder, author, asks) = (home.to_owned(), author.to_owned(), requests.clone());
    let create = move |title, _: &mut Page| match PackFolder::create(&folder, title, author.clone())
    {
        Ok(pack) => Go::swap(PackEditor::new(pack, &folder, &asks)),
        Err(error) => Go::swap(Dialog::notice("not-saved", error.to_string())),
    };
    let ask = move |_: &mut Page| {
        Go::swap(Prompt::new("pack-name-question", String::new(), "pack-new", create.clone()))
    };
    PackFolder::all_in(home).into_iter().fold(
        Dialog::new("action-packs").choice("pack-new", false, ask),
        |dialog, path| {
            let (home, requests) = (home.to_owned(), requests.clone());
            let title = PackFolder::open(path.clone())
                .ok()
                .map(|it| it.manifest.title)
                .filter(|it| !it.trim().is_empty());
            dialog.choice(title.unwrap_or_else(|| stem_of(&path)), false, move |_| {
                match PackFolder::open(path.clone()) {
                    Ok(pack) => Go::swap(PackEditor::new(pack, &home, &requests)),
                    Err(report) => Go::swap(Dialog::notice("not-opened", report.summary())),
                }
            })
        },
    )
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl PackEditor {
    fn new(pack: PackFolder, home: &Path, requests: &Requests) -> Self {
        Self {
            pack,
            home: home.to_owned(),
            requests: requests.clone(),
            typing: Typing::default(),
            chosen: None,
            offered: None,
            first_offer: None,
            language: String::new(),
            height: 0.0,
        }
    }

    /// Tells the designer that a file has moved, since it may be the one that is open.
    fn note_move(&self, page: &mut Page, from: PathBuf, to: std::io::Result<Option<PathBuf>>) {
        match to.map(|to| Document::open(&to?).ok()) {
            Ok(Some((document, _))) => {
                self.requests.push(Request::Moved(from, Some(document.into())))
            }
            Ok(None) => {}
            Err(error) => page.tell(Message::new("not-changed").with("cause", error.to_string())),
        }
    }

    fn show_list(&mut self, page: &mut Page, rect: Rect) {
        let height = (self.pack.manifest.entries.len() + 2) as f32 * (CONTROL + GAP);
        page.scroll("entries", rect, height, |page, mut rows| {
            let entries = self.pack.manifest.entries.iter().enumerate();
            let entries = entries
                .map(|(index, it)| (Some(index), format!("{}  {}", index + 1, it.id).into()));
            for (index, label) in [(None, Message::new("pack-settings"))].into_iter().chain(entries)
            {
                if page.toggle(rows.take(CONTROL), label, self.chosen == index, true) {
                    self.typing.stop();
                    self.chosen = index;
                }
            }
            if page.toggle(rows.take(CONTROL), "pack-add", false, true) {
                let mut files = self.pack.candidates(&self.home);
                files.sort_by_cached_key(|it| std::cmp::Reverse(storage::modified(it)));
                files.truncate(MAX_OFFERED);
                if files.is_empty() {
                    page.tell("pack-nothing-to-add");
                }
                (self.offered, self.first_offer) =
                    (Some(files).filter(|it| !it.is_empty()), Some(0));
            }
        });
    }

    fn show_offer(&mut self, page: &mut Page, files: &[PathBuf]) {
        let names: Vec<_> = files.iter().map(|it| stem_of(it)).collect();
        if let Some(index) =
            dialog::menu(page, "pack-add", "pack-add-note", &names, self.first_offer.take())
        {
            let moved = self.pack.add(&files[index]).map(Some);
            self.note_move(page, files[index].clone(), moved);
            (self.offered, self.chosen) = (None, self.pack.manifest.entries.len().checked_sub(1));
        }
    }

    fn show_form(&mut self, page: &mut Page, rows: Rows) -> Go {
        let (top, mut typing) = (rows.0.top(), std::mem::take(&mut self.typing));
        let form = &mut Form { page, typing: &mut typing, rows };
        let go = match self.chosen {
            Some(index) => self.show_entry(form, index),
            None => self.show_own(form),
        };
        if let Some(fault) = self.pack.manifest.fault() {
            form.note(&form.page.say(fault), text::plain(13.0).colour(RED));
        }
        if let Err(error) = self.pack.save() {
            form.note(
                &form.page.say(Message::new("not-changed").with("cause", error.to_string())),
                text::plain(13.0).colour(RED),
            );
        }
        let height = (form.rows.0.top() - top).round();
        if std::mem::replace(&mut self.height, height) != height {
            form.page.ui.request_repaint();
        }
        typing.end_form();
        self.typing = typing;
        go
    }

    fn show_own(&mut self, form: &mut Form) -> Go {
        let manifest = &mut self.pack.manifest;
        form.line(form.page.say("setting-name"), &mut manifest.title);
        form.line(form.page.say("setting-author"), &mut manifest.author);
        form.prose(form.page.say("pack-ending"), &mut manifest.ending);
        let [play, export] = Rows::columns(form.rows.take(CONTROL));
        let mut go = Go::Stay;
        if form.page.toggle(play, "play", false, true) {
            go = match Pack::read(&self.pack.path) {
                Ok(pack) => Go::To(Open::Pack(pack.into())),
                Err(fault) => Go::to(Dialog::notice("not-opened", fault.summary())),
            };
        }
        if form.page.toggle(export, "export", false, true) {
            let files = Files::read(&self.pack.path).and_then(|it| Pack::of(&it, None).map(|_| it));
            let bytes = files
                .map_err(|it| it.summary())
                .and_then(|it| it.to_archive().map_err(|it| it.to_string().into()));
            form.page.export(&format!("{}.{EXTENSION}", file_names::stem(&manifest.title)), bytes);
        }
        if let Some(changed) =
            translations::show(form, &mut self.language, &manifest.texts(), &manifest.translations)
        {
            manifest.translations = changed;
        }
        go
    }

    fn show_entry(&mut self, form: &mut Form, index: usize) -> Go {
        let (count, file) = (self.pack.manifest.entries.len(), self.pack.file_of(index));
        let previous = index.checked_sub(1).map(|it| self.pack.manifest.entries[it].id.clone());
        let entry = &mut self.pack.manifest.entries[index];
        form.prose(form.page.say("pack-story"), &mut entry.story);
        form.line(form.page.say("pack-chapter"), &mut entry.chapter);
        let wins = (
            form.page.say("pack-wins"),
            entry.wins.into(),
            NumberRange::whole(0, limits::PACK_LEVELS as u32),
        );
        if let [Some(wins)] = form.numbers([wins]) {
            entry.wins = wins.unwrap_or(0.0) as u32;
        }
        if let Some(typed) = form.list(form.page.say("pack-needs"), &entry.needs) {
            let ids = typed.split(',').map(manifest::id_of).filter(|id| !id.is_empty());
            entry.needs = ids.take(limits::LIST).map(String::from).collect();
        }
        if let Some(previous) = previous {
            let is_needed = entry.needs.contains(&previous);
            if form.switch(&form.page.say("pack-needs-previous"), is_needed) {
                entry.needs.retain(|id| *id != previous);
                entry
                    .needs
                    .extend((!is_needed && entry.needs.len() < limits::LIST).then_some(previous));
            }
        }
        entry.bonus ^= form.switch(&form.page.say("pack-bonus"), entry.bonus);

        let moves = [
            ("pack-earlier", index.checked_sub(1)),
            ("pack-later", Some(index + 1).filter(|&it| it < count)),
        ];
        for (rect, (label, to)) in
            Rows::columns::<2>(form.rows.take(CONTROL)).into_iter().zip(moves)
        {
            if let (true, Some(to)) = (form.page.toggle(rect, label, false, to.is_some()), to) {
                self.pack.swap(index.min(to));
                self.chosen = Some(to);
            }
        }
        let [edit, remove] = Rows::columns(form.rows.take(CONTROL));
        if form.page.toggle(edit, "edit-level", false, true) {
            return self.requests.open(Origin::File(file));
        }
        if form.page.toggle(remove, "pack-remove", false, true) {
            let moved = self.pack.remove(index, &self.home);
            self.note_move(form.page, file, moved);
            self.chosen = None;
        }
        Go::Stay
    }
}

impl Screen for PackEditor {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if let Some(files) = self.offered.clone() {
            self.show_offer(page, &files);
            return Go::Stay;
        }
        let body = page.sheet("pack", 860.0, &[(Nav::Accept, "select"), (Nav::Back, "back")]);
        style::panel(page.painter(), body);
        let (list, form) = body.shrink(2.0 * GAP).split_left_right_at_fraction(0.38);
        self.show_list(page, list.with_max_x(list.right() - 3.0 * GAP));
        page.scroll("form", form, self.height, |page, rows| self.show_form(page, rows))
    }

    fn on_press(&mut self, press: Press, _: &mut Page) -> Option<Go> {
        self.typing.takes(press).then_some(Go::Stay)
    }

    fn back(&mut self) -> Go {
        if self.offered.take().is_some() { Go::Stay } else { Go::Back }
    }
}
