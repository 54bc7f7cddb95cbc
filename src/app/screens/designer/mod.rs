//! The level designer: a canvas between a toolbox and an inspector.

mod act;
mod bar;
mod browser;
mod canvas;
mod commands;
mod field;
mod fields;
mod files;
mod findings;
mod form;
mod inspector;
mod marks;
mod overview;
mod picture;
mod playtest;
mod prompt;
mod proving;
mod rehearsal;
mod seeding;
mod settings;
mod things;
mod toolbox;
mod widgets;

use std::sync::mpsc::{Receiver, Sender, channel};

use canvas::Canvas;
use egui::Rect;
use field::Typing;
pub use files::Subject;
use files::{Exit, Saving};
pub use playtest::Playtest;
pub use prompt::Prompt;
use proving::Proving;
use settings::Margins;

use super::{Cover, Go, Screen};
use crate::app::input::{Device, Press};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::app::ui::style::{PANEL, RAISED};
use crate::designer::{Action, Autosave, Checks, Document, Editor, Tool};
use crate::i18n::Message;
use crate::profile::Hardware;

/// Points.
const BAR: f32 = 48.0;
const FOOT: f32 = 28.0;
const PADDING: f32 = 10.0;

pub struct Designer {
    editor: Editor,
    autosave: Autosave,
    checks: Checks,
    canvas: Canvas,
    typing: Typing,
    /// What the importer added and left out, if the level came through it.
    notes: Vec<Message>,
    playtest: Option<Playtest>,
    proving: Proving,
    /// The change of size that is being set up.
    resizing: Option<Margins>,
    tab: toolbox::Tab,
    /// How tall the inspector and the list of findings were when they were last drawn.
    heights: [f32; 2],
    /// The part that the keys last went to, and whether it has yet to take the focus.
    zone: (Zone, bool),
    /// The last frame in which it was on top.
    last_frame: Option<u64>,
    /// Its unsaved work has been asked about, and it is on its way out.
    is_leaving: bool,
    post: Sender<Order>,
    orders: Receiver<Order>,
}

/// What a button, a key or a screen over the designer asks of it.
enum Order {
    Act(Action),
    /// Asks about unsaved work, then takes the exit.
    Leave(Exit),
    Discard(Exit),
    Save(Saving, Option<Exit>),
    /// A file was renamed as this or, with `None`, deleted.
    Moved(std::path::PathBuf, Option<Box<Document>>),
}

/// The parts that Tab and the bumpers go between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Zone {
    Canvas,
    Bar,
    Toolbox,
    Inspector,
    Findings,
}

impl Designer {
    pub fn new((document, notes): (Document, Vec<Message>), shared: &Shared) -> Self {
        let (post, orders) = channel();
        Self {
            editor: Editor::new(document),
            autosave: Autosave::new(shared.profile.folders.autosave()),
            checks: Checks::default(),
            canvas: Canvas::default(),
            typing: Typing::default(),
            notes,
            playtest: None,
            proving: Proving::default(),
            resizing: None,
            tab: toolbox::Tab::Soil,
            heights: [0.0; 2],
            zone: (Zone::Canvas, false),
            last_frame: None,
            is_leaving: false,
            post,
            orders,
        }
    }

    /// The part of `screen` that the panels leave to the map.
    pub fn canvas_in(screen: Rect) -> Rect {
        let left = (screen.width() * 0.17).clamp(180.0, 216.0).round();
        let right = (screen.width() * 0.21).clamp(216.0, 260.0).round();
        let min = screen.min + egui::vec2(left, BAR);
        Rect::from_min_max(min, (screen.max - egui::vec2(right, FOOT)).max(min))
    }

    fn order(&self, order: Order) {
        send(&self.post, order);
    }

    /// Begins a zone, and gives it the focus if the keys have just gone to it.
    fn enter(&mut self, page: &mut Page, zone: Zone) {
        if self.zone == (zone, true) {
            self.zone.1 = false;
            page.focus.claim();
        }
    }

    fn change_zone(&mut self, step: isize) {
        use Zone::*;
        let zones = [Canvas, Bar, Toolbox, Inspector, Findings];
        let next = (self.zone.0 as isize + step).rem_euclid(zones.len() as isize);
        self.zone = (zones[next as usize], true);
    }

    /// The inspector, and under it the findings, which only a resize may squeeze out of sight.
    fn show_side(&mut self, page: &mut Page, rect: Rect) {
        let [inspector, findings] = self.heights;
        let kept = if self.resizing.is_some() { 0.0 } else { findings.min(rect.height() * 0.36) };
        let split = inspector.min(rect.height() - kept - PADDING);
        let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + split.round().max(1.0));
        self.enter(page, Zone::Inspector);
        let inspector =
            page.scroll("inspector", top, inspector, |page, rows| self.show_inspector(page, rows));
        self.enter(page, Zone::Findings);
        let bottom = bottom.with_min_y(bottom.top() + PADDING);
        let findings =
            page.scroll("findings", bottom, findings, |page, rows| self.show_findings(page, rows));
        let heights = [inspector, findings].map(f32::round);
        if std::mem::replace(&mut self.heights, heights) != heights {
            page.ui.request_repaint();
        }
    }

    /// Keeps the work on other threads going.
    fn tend(&mut self, page: &mut Page) {
        self.checks.tend(&self.editor);
        self.proving.tend(&self.editor, page);
        if let Some(error) = self.autosave.tend(self.editor.document(), page.now()) {
            let notice = page.say(Message::new("autosave-failed").with("cause", error.to_string()));
            page.shared.notices.queue(notice);
        }
        if self.checks.is_running() {
            page.ui.request_repaint_after_secs(0.05);
        } else if self.autosave.is_behind() {
            page.ui.request_repaint_after_secs(0.5);
        }
    }
}

/// The designer outlives the screens that it opens, so there is always a receiver.
fn send(post: &Sender<Order>, order: Order) {
    let _ = post.send(order);
}

impl Screen for Designer {
    fn cover(&self) -> Cover {
        Cover::Scene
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
                self.proving.doubt();
            }
        }
        self.enter(page, Zone::Canvas);
        self.work_canvas(page, middle);
        self.draw_canvas(page);
        for panel in [bar, foot, left, right] {
            page.painter().rect(panel, 0, PANEL, (1.0, RAISED), egui::StrokeKind::Middle);
        }
        self.enter(page, Zone::Bar);
        self.show_bar(page, bar.shrink2(egui::vec2(PADDING, 8.0)));
        self.enter(page, Zone::Toolbox);
        self.show_toolbox(page, left.shrink(PADDING));
        self.show_side(page, right.shrink(PADDING));
        self.draw_foot(page, foot.shrink2(egui::vec2(PADDING, 0.0)));

        let mut go = Go::Stay;
        while page.is_on_top()
            && matches!(go, Go::Stay)
            && let Ok(order) = self.orders.try_recv()
        {
            go = self.obey(order, page);
            page.ui.request_repaint();
        }
        if matches!(go, Go::To(_)) {
            // It is not tended while another screen hides it.
            self.typing.stop();
            self.editor.finish();
            self.autosave.hurry();
        }
        if !self.is_leaving {
            self.tend(page);
        }
        go
    }

    fn heed(&mut self, Press { control, .. }: Press, _: &mut Shared) -> Option<Go> {
        if control.hardware() == Hardware::Pad {
            self.typing.stop();
        }
        match control.name() {
            _ if self.typing.is_on() => {}
            "LeftBumper" => self.change_zone(-1),
            "RightBumper" => self.change_zone(1),
            "LeftTrigger" => self.order(Order::Act(Action::ZoomOut)),
            "RightTrigger" => self.order(Order::Act(Action::ZoomIn)),
            "West" => self.order(Order::Act(Action::Delete)),
            "North" => self.order(Order::Act(Action::Help)),
            "Select" => self.order(Order::Act(Action::Playtest)),
            _ if control.hardware() == Hardware::Pad => return None,
            "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" => return None,
            "Enter" | "NumpadEnter" | "Escape" => return None,
            // The letters that work other menus are shortcuts here.
            _ => {}
        }
        Some(Go::Stay)
    }

    fn back(&mut self, shared: &mut Shared) -> Go {
        if self.resizing.take().is_some() {
            self.zone = (Zone::Canvas, true);
        } else if self.editor.is_dragging() || self.editor.selected().is_some() {
            self.editor.deselect();
        } else if self.editor.tool() == Tool::Place {
            self.editor.take_tool(Tool::Select);
        } else {
            return self.leave(Exit::Close, shared);
        }
        Go::Stay
    }

    fn interrupt(&mut self, _: Device) -> Go {
        self.editor.finish();
        Go::Stay
    }

    fn rescue(&mut self) {
        self.autosave.hurry();
        self.autosave.tend(self.editor.document(), 0.0);
    }

    fn holds_quit(&mut self) -> bool {
        let holds = !self.is_leaving && self.editor.document().is_modified();
        if holds {
            self.order(Order::Leave(Exit::Quit));
        }
        holds
    }
}
