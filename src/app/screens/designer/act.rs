//! From keys to actions, and what each action does.

use egui::{Event, Key, ViewportCommand};

use super::browser::Browser;
use super::commands::Commands;
use super::files::Saving;
use super::seeding::Seeding;
use super::{Designer, Exit, Order, Playtest, Subject, Zone};
use crate::app::input::Nav;
use crate::app::screens::{Flight, Go, Mission};
use crate::app::ui::Page;
use crate::designer::{ACTIONS, Action, Area, Clip, Group, Selection};
use crate::i18n::Message;
use crate::level::Level;
use crate::share;

impl Designer {
    pub(super) fn read_keys(&mut self, page: &mut Page) {
        let (events, dropped) =
            page.ui.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        if let Some(path) = dropped.into_iter().find_map(|file| file.path) {
            self.order(Order::Leave(Exit::Open(Subject::File(path))));
        }
        let is_typing = self.typing.is_on();
        for event in events {
            match event {
                Event::Paste(text) if !is_typing => self.paste(&text, page),
                Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if !is_typing => {
                    self.change_zone(if modifiers.shift { -1 } else { 1 });
                }
                Event::Key { key, pressed: true, repeat, modifiers, .. } if !modifiers.alt => {
                    // Many layouts type digits and signs with Shift.
                    let is_sign = key.symbol_or_name().chars().count() == 1
                        && !key.symbol_or_name().contains(char::is_alphabetic);
                    let held = (modifiers.command, modifiers.shift && !is_sign, Some(key));
                    let entry = ACTIONS.iter().find(|entry| {
                        entry
                            .chords
                            .iter()
                            .any(|it| (it.command, it.shift, Key::from_name(it.key)) == held)
                    });
                    let entry = entry.filter(|entry| !is_typing || entry.group == Group::File);
                    if let Some(entry) = entry.filter(|entry| !repeat || entry.action.repeats()) {
                        self.order(Order::Act(entry.action));
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn obey(&mut self, order: Order, page: &mut Page) -> Go {
        self.typing.stop();
        if !matches!(
            order,
            Order::Act(Action::ZoomIn | Action::ZoomOut | Action::Grid | Action::Colliders)
        ) {
            self.editor.finish();
        }
        match order {
            Order::Act(action) if action.is_enabled(&self.editor) => self.act(action, page),
            Order::Act(_) => Go::Stay,
            Order::Leave(exit) => self.leave(exit, page.shared),
            Order::Discard(exit) => self.take_exit(exit, page.shared),
            Order::Save(how, then) => self.save(how, then, page.shared),
            Order::Moved(path, renamed) => {
                if self.editor.document().is_in(&path) {
                    self.editor.document_mut().follow(renamed.map(|document| *document));
                }
                Go::Stay
            }
        }
    }

    fn act(&mut self, action: Action, page: &mut Page) -> Go {
        let (editor, post) = (&mut self.editor, self.post.clone());
        match action {
            Action::New => return self.leave(Exit::Open(Subject::New), page.shared),
            Action::Close => return self.leave(Exit::Close, page.shared),
            Action::Quit => return self.leave(Exit::Quit, page.shared),
            Action::Open => return Go::to(Browser::new(page.shared, post)),
            Action::Generate => return Go::to(Seeding::new(post)),
            Action::Help => return Go::to(Commands::new(editor, post)),
            Action::Save if editor.document().file().is_some() => {
                return self.save(Saving::Usual, None, page.shared);
            }
            Action::Save | Action::SaveAs => return self.ask_name(page.shared),
            Action::Playtest | Action::PlaytestHere => {
                return self.fly(action == Action::PlaytestHere, page);
            }
            Action::Share | Action::ShareProven => self.share(action == Action::ShareProven, page),
            Action::Prove => {
                self.level(page, "cannot-fly").iter().for_each(|level| self.proving.toggle(level))
            }
            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
            Action::Cut | Action::Copy => {
                if let Some(clip) = editor.copy() {
                    page.ui.copy_text(clip.to_text());
                }
                if action == Action::Cut {
                    editor.delete();
                }
            }
            Action::Paste => page.ui.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Duplicate => editor.duplicate(),
            Action::Delete => editor.delete(),
            Action::SelectAll => editor.select(Selection::Area(Area::of_map(&editor.draft().map))),
            Action::Turn(turn) => editor.turn(turn),
            Action::Resize => {
                editor.deselect();
                (self.resizing, self.zone) = (Some(Default::default()), (Zone::Inspector, true));
            }
            Action::Take(tool) => editor.take_tool(tool),
            Action::Grow(by) => editor.set_size(editor.size().unwrap_or(1) + by),
            Action::ZoomIn => self.canvas.zoom(1.0, None),
            Action::ZoomOut => self.canvas.zoom(-1.0, None),
            Action::Fit => self.canvas.fit(),
            Action::Grid => self.canvas.shows_grid ^= true,
            Action::Colliders => self.canvas.shows_colliders ^= true,
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str, page: &mut Page) {
        // A level's own text comes first, since a hint in it may quote a code.
        match Clip::parse(text).ok_or_else(|| share::decode(text)) {
            Ok(clip) => self.editor.paste(&clip, self.canvas.target()),
            Err(Some(Ok(level))) => {
                page.shared.keep_proof_in(text);
                self.order(Order::Leave(Exit::Open(Subject::Text(level.into()))))
            }
            Err(Some(Err(cause))) => refuse(page, "cannot-open", cause),
            Err(None) => page.shared.notices.answer(page.shared.words.say("nothing-to-paste")),
        }
        page.ui.request_repaint();
    }

    fn share(&mut self, with_proof: bool, page: &mut Page) {
        if let Some(level) = self.level(page, "cannot-share") {
            let code = match with_proof.then(|| page.shared.replays.proof(&level)) {
                None => share::encode(&level),
                Some(Some(win)) => share::encode_proven(&level, &win),
                Some(None) => return page.shared.notices.answer(page.say("proving-needed")),
            };
            let notice = page.say(Message::new("code-copied").with("count", code.len()));
            page.shared.notices.answer(notice);
            page.ui.copy_text(code);
        }
    }

    fn fly(&mut self, from_pointer: bool, page: &mut Page) -> Go {
        let here = from_pointer.then(|| self.editor.starting_at(self.canvas.target()));
        let level = match here {
            Some(Some(level)) => Some(level),
            Some(None) => self.level(page, "cannot-fly").and_then(|_| {
                page.shared.notices.answer(page.shared.words.say("no-room-to-start"));
                None
            }),
            None => self.level(page, "cannot-fly"),
        };
        let Some(level) = level else { return Go::Stay };
        if let (None, Some(back)) = (&self.playtest, Nav::Back.control(page.shared.hardware())) {
            let notice =
                page.say(Message::new("playtest-note").with("key", page.shared.label(back)));
            page.shared.notices.answer(notice);
        }
        let playtest = self.playtest.insert(Playtest::new(level.map(), !from_pointer)).clone();
        Go::to(Flight::new(Mission::playtest(level, playtest)))
    }

    /// The level, or with `refusal`, its first error in words and on the map.
    fn level(&mut self, page: &mut Page, refusal: &'static str) -> Option<Level> {
        let level = self.editor.draft().to_level().inspect_err(|error| {
            refuse(page, refusal, error.message.clone());
            self.reveal(error.at());
        });
        level.ok()
    }
}

fn refuse(page: &mut Page, refusal: &'static str, cause: Message) {
    let notice = page.say(Message::new(refusal).with("cause", page.say(cause)));
    page.shared.notices.answer(notice);
}
