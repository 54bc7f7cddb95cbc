//! What the designer does for each request and action.

use egui::ViewportCommand;

use super::browser::Browser;
use super::commands::Commands;
use super::generate::GenerateDialog;
use super::guide::Guide;
use super::rehearsal::Rehearsal;
use super::requests::Saving;
use super::{Designer, Exit, Panel, Problems, Request, packs, stamps};
use crate::app::input::Nav;
use crate::app::playtest::Playtest;
use crate::app::screen::Go;
use crate::app::ui::Page;
use crate::app::{Mission, Open};
use crate::designer::{Area, Clip, EditorAction, Origin, Selection};
use crate::i18n::Message;
use crate::level::{Level, Problem, music, share};
use crate::platform::{file_names, transfer};
use crate::terrain::Cell;

impl Designer {
    pub(super) fn serve(&mut self, request: Request, page: &mut Page) -> Go {
        use EditorAction::{Colliders, Grid, ZoomIn, ZoomOut};
        self.typing.stop();
        if !matches!(request, Request::Act(ZoomIn | ZoomOut | Grid | Colliders)) {
            self.editor.finish();
        }
        match request {
            Request::Act(action) if action.is_enabled(&self.editor) => {
                return self.act(action, page);
            }
            Request::Act(_) => {}
            Request::Paste(text) => self.paste(&text, page),
            Request::Stamp(Some(clip)) => self.editor.paste(&clip, self.canvas.target()),
            Request::Stamp(None) => page.tell("stamp-unreadable"),
            Request::Reveal(at) => at.into_iter().for_each(|at| self.reveal(at)),
            Request::Focus(panel) => self.panel = (panel, true),
            Request::Leave(exit) => return self.files.leave(exit, self.editor.document()),
            Request::Discard(exit) => return self.files.take_exit(exit),
            Request::Save(how, then) => {
                return self.files.save(page, self.editor.document_mut(), how, then);
            }
            Request::Load(opened) => {
                self.editor.open(opened.0);
                self.guide = self.guide.take().map(|_| Guide::new(&self.editor));
                self.problems = Problems::new(opened.1, self.problems.prover.replays.clone());
                (self.canvas, self.inspector.resizing) = Default::default();
            }
            Request::Moved(path, renamed) => {
                if self.editor.document().is_in(&path) {
                    self.editor.document_mut().follow(renamed.map(|document| *document));
                }
            }
        }
        Go::Stay
    }

    /// Brings the cell of a problem into view, and selects the object that it is about.
    fn reveal(&mut self, at: Cell) {
        self.canvas.reveal(at);
        let objects = &self.editor.draft().objects;
        let found = objects.iter().enumerate().rev().filter(|(_, object)| object.at == at);
        if let Some((index, _)) = found.min_by_key(|(_, object)| object.size()[1]) {
            self.editor.select(Selection::Object(index));
        }
    }

    fn act(&mut self, action: EditorAction, page: &mut Page) -> Go {
        let (editor, requests) = (&mut self.editor, self.requests.clone());
        match action {
            EditorAction::New => requests.push(Request::Leave(Exit::Open(Origin::New))),
            EditorAction::Close => requests.push(Request::Leave(Exit::Close)),
            EditorAction::Quit => requests.push(Request::Leave(Exit::Quit)),
            EditorAction::Open => {
                return Go::to(Browser::new(self.files.folder.clone(), requests, page.words));
            }
            EditorAction::Example => {
                return Go::to(Browser::of_examples(
                    self.files.folder.clone(),
                    requests,
                    page.words,
                ));
            }
            EditorAction::Packs => {
                return Go::to(packs::choose(
                    &self.files.folder,
                    &editor.draft().author,
                    &requests,
                ));
            }
            EditorAction::Stamps => {
                return Go::to(stamps::dialog(&self.files.stamps, editor.copy(), &requests));
            }
            EditorAction::Guide => self.guide = self.guide.is_none().then(|| Guide::new(editor)),
            EditorAction::Watch => return self.watch(page),
            EditorAction::Run if self.canvas.rehearsal.take().is_some() => {}
            EditorAction::Run => match Rehearsal::start(editor) {
                Ok(rehearsal) => self.canvas.rehearsal = Some(rehearsal),
                Err(error) => self.refuse(page, "cannot-run", &error),
            },
            EditorAction::Generate => return Go::to(GenerateDialog::new(requests)),
            EditorAction::Help => return Go::to(Commands::new(editor, requests)),
            EditorAction::Save if editor.document().file().is_some() => {
                requests.push(Request::Save(Saving::Normal, None));
            }
            EditorAction::Save | EditorAction::SaveAs => {
                return self.files.ask_name(editor.draft());
            }
            EditorAction::Playtest | EditorAction::PlaytestHere => {
                return self.fly(action == EditorAction::PlaytestHere, page);
            }
            EditorAction::Share | EditorAction::ShareProven => {
                self.share(action == EditorAction::ShareProven, page)
            }
            EditorAction::Rate => self
                .level(page, "cannot-fly")
                .iter()
                .for_each(|level| self.problems.rater.toggle(level)),
            EditorAction::Prove => self
                .level(page, "cannot-fly")
                .iter()
                .for_each(|level| self.problems.prover.toggle(level)),
            EditorAction::Undo => editor.undo(),
            EditorAction::Redo => editor.redo(),
            EditorAction::Cut | EditorAction::Copy => {
                if let Some(clip) = editor.copy() {
                    page.ui.copy_text(clip.to_text());
                }
                if action == EditorAction::Cut {
                    editor.delete();
                }
            }
            EditorAction::Export => {
                let draft = self.editor.draft();
                let text = draft.to_text_over(self.editor.document().original());
                page.export(&format!("{}.toml", file_names::stem(&draft.name)), Ok(text.into()));
            }
            EditorAction::Paste => page.ui.send_viewport_cmd(ViewportCommand::RequestPaste),
            EditorAction::Duplicate => editor.duplicate(),
            EditorAction::Delete => editor.delete(),
            EditorAction::SelectAll => {
                editor.select(Selection::Area(Area::of_map(&editor.draft().map)))
            }
            EditorAction::Turn(turn) => editor.turn(turn),
            EditorAction::Resize => {
                editor.deselect();
                (self.inspector.resizing, self.panel) =
                    (Some(Default::default()), (Panel::Inspector, true));
            }
            EditorAction::Settle => editor.settle(),
            EditorAction::Take(tool) => editor.select_tool(tool),
            EditorAction::Grow(by) => editor.set_size(editor.size().unwrap_or(1) + by),
            EditorAction::ZoomIn => self.canvas.zoom(1.0, None),
            EditorAction::ZoomOut => self.canvas.zoom(-1.0, None),
            EditorAction::Fit => self.canvas.fit(),
            EditorAction::Grid => self.canvas.shows_grid ^= true,
            EditorAction::Colliders => self.canvas.shows_colliders ^= true,
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str, page: &mut Page) {
        // A level's own text comes first, since a hint in it may quote a code.
        match Clip::parse(text).ok_or_else(|| share::decode(text)) {
            Ok(clip) => self.editor.paste(&clip, self.canvas.target()),
            Err(Some(Ok(level))) => {
                page.report(self.problems.prover.replays.keep_proof_in(text));
                self.requests.open(Origin::Text(level.into()));
            }
            Err(Some(Err(cause))) => page.tell(Message::new("cannot-open").with("cause", cause)),
            Err(None) if text.contains("tempo") => match music::Score::parse(text) {
                Ok(_) => {
                    self.editor.document_mut().edit().music = text.replace("\r\n", "\n");
                    self.editor.finish();
                    page.tell("music-pasted");
                }
                Err(cause) => page.tell(Message::new("cannot-open").with("cause", cause)),
            },
            Err(None) => page.tell("nothing-to-paste"),
        }
    }

    fn share(&mut self, with_proof: bool, page: &mut Page) {
        if let Some(level) = self.level(page, "cannot-share") {
            let code = match with_proof.then(|| self.problems.prover.replays.proof(&level)) {
                None => share::encode(&level),
                Some(Some(win)) => win.to_share_code(&level),
                Some(None) => return page.tell("proving-needed"),
            };
            let link = transfer::address().map(|address| format!("{address}#{code}"));
            let (notice, text) = link.map_or(("code-copied", code), |link| ("link-copied", link));
            page.tell(Message::new(notice).with("count", text.len()));
            page.ui.copy_text(text);
            self.guide.iter_mut().for_each(|guide| guide.has_shared = true);
        }
    }

    /// Shows the autopilot's flight, once it has found one.
    fn watch(&mut self, page: &mut Page) -> Go {
        let Some(level) = self.level(page, "cannot-fly") else { return Go::Stay };
        let prover = &mut self.problems.prover;
        let Some(flight) = prover.flight_of(&level) else {
            if !prover.is_searching() {
                prover.toggle(&level);
            }
            prover.is_awaited = true;
            return Go::Stay;
        };
        let playtest = self.problems.playtest.insert(Playtest::new(level.map(), false)).clone();
        Go::To(Open::Proof(Mission::playtest(level, playtest), flight.into()))
    }

    fn fly(&mut self, from_pointer: bool, page: &mut Page) -> Go {
        let here = from_pointer.then(|| self.editor.starting_at(self.canvas.target()));
        let level = match here {
            Some(Some(level)) => Some(level),
            Some(None) => self.level(page, "cannot-fly").and_then(|_| {
                page.tell("no-room-to-start");
                None
            }),
            None => self.level(page, "cannot-fly"),
        };
        let Some(level) = level else { return Go::Stay };
        if let (None, Some(back)) =
            (&self.problems.playtest, Nav::Back.control(page.devices.last_used))
        {
            let notice = page.say(Message::new("playtest-note").with("key", page.name_of(back)));
            page.tell(notice);
        }
        let playtest =
            self.problems.playtest.insert(Playtest::new(level.map(), !from_pointer)).clone();
        Go::to(Mission::playtest(level, playtest))
    }

    /// Builds the level. On failure, shows `refusal` with the first error and reveals it on the map.
    fn level(&self, page: &mut Page, refusal: &'static str) -> Option<Level> {
        self.editor.draft().to_level().inspect_err(|error| self.refuse(page, refusal, error)).ok()
    }

    fn refuse(&self, page: &mut Page, refusal: &'static str, error: &Problem) {
        page.tell(Message::new(refusal).with("cause", error.message.clone()));
        self.requests.push(Request::Reveal(error.at()));
    }
}
