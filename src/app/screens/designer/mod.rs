//! The level designer: a canvas between a toolbox and an inspector. Each part keeps its own state, and
//! asks for anything else through [`Requests`].

mod actions;
mod autopilot;
mod bar;
mod browser;
mod canvas;
mod commands;
mod fields;
mod files;
mod generate;
mod guide;
mod import;
mod inspector;
mod overlay;
mod overview;
mod packs;
mod picture;
mod presentation;
mod preview;
mod problems;
mod rating;
mod rehearsal;
mod requests;
mod resize;
mod settings;
mod shortcuts;
mod stamps;
mod toolbox;
mod translations;
mod wires;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use canvas::Canvas;
use egui::{Event, Key, Rect};
use files::Files;
use guide::Guide;
use inspector::Inspector;
use problems::Problems;
use requests::{Exit, Panel, Request, Requests};
use toolbox::Toolbox;

use super::dialog::Dialog;
use crate::app::input::Press;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::form::Form;
use crate::app::ui::{Page, Typing, cycle};
use crate::audio::Music;
use crate::designer::{Autosave, Editor, EditorAction, Opened, Origin, Tool, new_level};
use crate::i18n::Message;
use crate::platform::storage;
use crate::profile::{Folders, Hardware, ReplayFolder};
use crate::render::style::{PANEL, RAISED};

/// Points.
const BAR: f32 = 48.0;
const STATUS_BAR: f32 = 28.0;
const PADDING: f32 = 10.0;

pub struct Designer {
    editor: Editor,
    requests: Requests,
    files: Files,
    typing: Typing,
    canvas: Canvas,
    toolbox: Toolbox,
    inspector: Inspector,
    problems: Problems,
    guide: Option<Guide>,
    /// The panel last chosen with the keys, and whether it has yet to take the focus.
    panel: (Panel, bool),
    /// The last frame in which the designer was the top screen.
    last_frame: Option<u64>,
    /// As in the last frame.
    is_format_raised: bool,
}

/// A dialog that offers to recover unsaved work from an earlier run, if there is any.
pub fn recovery(folders: Folders, replays: ReplayFolder, replaces: bool) -> Option<Dialog> {
    let found = Autosave::recover(&folders.autosave())?;
    let body = Message::new("recover-text").with("name", files::name_of(found.0.draft()));
    let found = Rc::new(Cell::new(Some(found)));
    let unwanted = Rc::clone(&found);
    let dialog =
        Dialog::new("recover-question").with_body(body).choice("recover", true, move |_| {
            let Some((document, autosave)) = found.take() else { return Go::Back };
            let mut designer = Designer::new((document, Vec::new()), &folders, replays.clone());
            designer.files.autosave = autosave;
            if replaces { Go::instead(designer) } else { Go::swap(designer) }
        });
    let dialog = dialog.choice("discard", false, move |_| {
        unwanted.take().into_iter().for_each(|(_, mut autosave)| autosave.discard());
        Go::Back
    });
    Some(dialog.choice("recover-later", false, |_| Go::Back))
}

impl Designer {
    pub fn new((document, notes): Opened, folders: &Folders, replays: ReplayFolder) -> Self {
        let (requests, editor) = (Requests::default(), Editor::new(document));
        let is_first =
            editor.document().file().is_none() && storage::list(&folders.levels()).is_empty();
        Self {
            guide: is_first.then(|| Guide::new(&editor)),
            editor,
            files: Files::new(folders, requests.clone()),
            requests,
            typing: Typing::default(),
            canvas: Canvas::default(),
            toolbox: Toolbox::default(),
            inspector: Inspector::default(),
            problems: Problems::new(notes, replays),
            panel: (Panel::Canvas, false),
            last_frame: None,
            is_format_raised: false,
        }
    }

    /// A designer that begins by asking how to import the map at `path`.
    pub fn importing(path: PathBuf, folders: &Folders, replays: ReplayFolder) -> Self {
        let designer = Self::new((new_level(), Vec::new()), folders, replays);
        designer.requests.push(Request::Leave(Exit::Open(Origin::File(path))));
        designer
    }

    /// The part of `screen` that the panels leave to the map.
    pub fn canvas_in(screen: Rect) -> Rect {
        let left = (screen.width() * 0.17).clamp(180.0, 216.0).round();
        let right = (screen.width() * 0.21).clamp(216.0, 260.0).round();
        let min = screen.min + egui::vec2(left, BAR);
        Rect::from_min_max(min, (screen.max - egui::vec2(right, STATUS_BAR)).max(min))
    }

    /// Begins a panel, and gives it the focus if it was just chosen with the keys.
    fn enter(&mut self, page: &mut Page, panel: Panel) {
        if self.panel == (panel, true) {
            self.panel.1 = false;
            page.focus.claim();
        }
    }

    fn change_panel(&mut self, step: i32) {
        use Panel::*;
        let panels = [Canvas, Bar, Toolbox, Inspector, Problems];
        self.panel = (panels[cycle(self.panel.0 as usize, step, panels.len())], true);
    }

    fn read_keys(&mut self, page: &Page) {
        let (events, dropped) =
            page.ui.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        if let Some(path) = dropped.into_iter().find_map(|file| file.path) {
            self.requests.open(Origin::File(path));
        }
        let is_typing = self.typing.is_on();
        for event in events {
            match event {
                _ if let Some(action) = shortcuts::action(&event, is_typing) => {
                    self.requests.push(Request::Act(action))
                }
                _ if is_typing => {}
                Event::Paste(text) => self.requests.push(Request::Paste(text)),
                Event::Key { key: Key::Tab, pressed: true, modifiers, .. } => {
                    self.change_panel(if modifiers.shift { -1 } else { 1 })
                }
                _ => {}
            }
        }
    }

    /// Shows the inspector above the problems. Only the resize form may push the problems out of view.
    fn show_side(&mut self, page: &mut Page, rect: Rect) {
        let heights = [self.inspector.height, self.problems.height];
        let kept = if self.inspector.resizing.is_some() {
            0.0
        } else {
            heights[1].min(rect.height() * 0.36)
        };
        let split = heights[0].min(rect.height() - kept - PADDING);
        let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + split.round().max(1.0));
        self.enter(page, Panel::Inspector);
        page.scroll("inspector", top, heights[0], |page, rows| {
            let form = &mut Form { page, typing: &mut self.typing, rows };
            self.inspector.show(form, &mut self.editor, &self.problems, &self.requests);
        });
        self.enter(page, Panel::Problems);
        let bottom = bottom.with_min_y(bottom.top() + PADDING);
        page.scroll("problems", bottom, heights[1], |page, rows| {
            self.problems.show(page, rows, &self.requests)
        });
        if [self.inspector.height, self.problems.height] != heights {
            page.ui.request_repaint();
        }
    }
}

impl Screen for Designer {
    fn takes_files(&self) -> bool {
        true
    }

    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        self.canvas.rehearsal.as_ref().map(|it| it.music())
    }

    fn update(&mut self, page: &mut Page) {
        self.editor.flow();
        self.canvas.rehearsal =
            self.canvas.rehearsal.take().and_then(|it| it.update(page, &self.editor));
        self.canvas.picture.update(page, &self.editor);
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let (screen, middle) = (page.screen(), Self::canvas_in(page.screen()));
        let (bar, foot) = (screen.with_max_y(middle.top()), screen.with_min_y(middle.bottom()));
        let body = Rect::from_x_y_ranges(screen.x_range(), middle.y_range());
        let (left, right) = (body.with_max_x(middle.left()), body.with_min_x(middle.right()));

        if page.is_on_top() {
            let frame = page.ui.ctx().cumulative_frame_nr();
            // The key that closed another screen is still among this frame's events.
            if self.last_frame.replace(frame).is_some_and(|last| last + 1 == frame) {
                self.read_keys(page);
            } else {
                self.problems.prover.recheck();
            }
        }
        let is_raised = self.editor.document().is_format_raised();
        if !std::mem::replace(&mut self.is_format_raised, is_raised) && is_raised {
            page.tell("format-raised");
        }
        self.enter(page, Panel::Canvas);
        if self.canvas.show(
            page,
            middle,
            (&mut self.editor, &mut self.typing),
            self.inspector.resizing,
        ) && !self.panel.1
        {
            self.panel.0 = Panel::Canvas;
        }
        self.canvas.draw(page, &self.editor, &self.problems, self.inspector.resizing);
        if let Some(guide) = &mut self.guide {
            guide.follow(&self.editor, self.problems.prover.is_proven());
            guide.draw(page, middle);
        }
        for panel in [bar, foot, left, right] {
            page.painter().rect(panel, 0, PANEL, (1.0, RAISED), egui::StrokeKind::Middle);
        }
        self.enter(page, Panel::Bar);
        bar::show(page, bar.shrink2(egui::vec2(PADDING, 8.0)), &self.editor, &self.requests);
        self.enter(page, Panel::Toolbox);
        self.toolbox.show(
            page,
            left.shrink(PADDING),
            (&mut self.editor, &mut self.typing),
            &self.requests,
        );
        self.show_side(page, right.shrink(PADDING));
        bar::draw_status(page, foot.shrink2(egui::vec2(PADDING, 0.0)), &self.editor, &self.canvas);

        let mut go = Go::Stay;
        while page.is_on_top()
            && matches!(go, Go::Stay)
            && let Some(request) = self.requests.pop()
        {
            go = self.serve(request, page);
            page.ui.request_repaint();
        }
        if matches!(go, Go::To(_)) {
            // The designer is not polled while another screen hides it.
            self.typing.stop();
            self.editor.finish();
            self.canvas.rehearsal = None;
            self.files.autosave.write_soon();
        }
        if self.problems.prover.take_due_viewing() {
            self.requests.push(Request::Act(EditorAction::Watch));
            page.ui.request_repaint();
        }
        if !self.files.is_leaving {
            self.problems.poll(page, &self.editor);
            self.files.poll(page, self.editor.document());
            if !self.typing.is_on() && !self.editor.is_dragging() {
                self.files.follow_disk(page, &mut self.editor);
            }
        }
        go
    }

    fn on_press(&mut self, Press { control, .. }: Press, _: &mut Page) -> Option<Go> {
        if control.hardware() == Hardware::Pad {
            self.typing.stop();
        }
        match control.name() {
            _ if self.typing.is_on() => {}
            "LeftBumper" => self.change_panel(-1),
            "RightBumper" => self.change_panel(1),
            "LeftTrigger" => self.requests.push(Request::Act(EditorAction::ZoomOut)),
            "RightTrigger" => self.requests.push(Request::Act(EditorAction::ZoomIn)),
            "West" => self.requests.push(Request::Act(EditorAction::Delete)),
            "North" => self.requests.push(Request::Act(EditorAction::Help)),
            "Select" => self.requests.push(Request::Act(EditorAction::Playtest)),
            _ if control.hardware() == Hardware::Pad => return None,
            "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" => return None,
            "Enter" | "NumpadEnter" | "Escape" => return None,
            // Letters that navigate other menus are shortcuts here.
            _ => {}
        }
        Some(Go::Stay)
    }

    fn back(&mut self) -> Go {
        if self.canvas.rehearsal.take().is_some() {
            return Go::Stay;
        }
        if self.inspector.resizing.take().is_some() {
            self.panel = (Panel::Canvas, true);
        } else if self.editor.is_dragging() || self.editor.selected().is_some() {
            self.editor.deselect();
        } else if matches!(self.editor.tool(), Tool::Place | Tool::Outline | Tool::Wire) {
            self.editor.select_tool(Tool::Select);
        } else {
            self.editor.finish();
            return self.files.leave(Exit::Close, self.editor.document());
        }
        Go::Stay
    }

    fn interrupt(&mut self) -> Go {
        self.editor.finish();
        Go::Stay
    }

    fn rescue(&mut self) {
        self.files.autosave.write_soon();
        self.files.autosave.poll(self.editor.document(), 0.0);
    }

    fn blocks_quit(&mut self) -> bool {
        let holds = !self.files.is_leaving && self.editor.document().is_modified();
        if holds {
            self.requests.push(Request::Leave(Exit::Quit));
        }
        holds
    }
}
