//! The context that a screen draws with, and the layouts that screens share.

use std::ops::Range;

use egui::{Painter, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::{Focus, Notices, PROMPT_BAR};
use crate::app::input::{Devices, Nav, label};
use crate::audio::{Cues, Sound};
use crate::i18n::{Message, Translator};
use crate::level::Draft;
use crate::profile::{Control, PilotCommand, Settings};
use crate::render::style::{GAP, MARGIN, Metal};
use crate::render::{Look, style, text};

/// A screen's context for one frame: the UI, translations, input devices, notices and sound cues.
pub struct Page<'a> {
    pub ui: &'a mut Ui,
    pub focus: &'a mut Focus,
    /// When the screen was first drawn.
    pub since: f64,
    pub words: &'a Translator,
    pub settings: &'a Settings,
    pub is_high_quality: bool,
    pub devices: &'a mut Devices,
    pub notices: &'a mut Notices,
    pub cues: &'a mut Cues,
}

/// A widget's input state in this frame.
#[derive(Clone, Copy, Debug)]
pub struct Interaction {
    pub is_focused: bool,
    /// Clicked, or accepted by a key or a button.
    pub is_pressed: bool,
}

/// Cuts rows from the top of a rectangle.
pub struct Rows(pub Rect);

impl Rows {
    pub fn take(&mut self, height: f32) -> Rect {
        let row = Rect::from_min_size(self.0.min, vec2(self.0.width(), height));
        self.0.min.y += height + GAP;
        row
    }

    /// A row in `N` equal columns.
    pub fn columns<const N: usize>(row: Rect) -> [Rect; N] {
        let pitch = (row.width() + GAP) / N as f32;
        let first = Rect::from_min_size(row.min, vec2(pitch - GAP, row.height()));
        std::array::from_fn(|column| first.translate(vec2(pitch * column as f32, 0.0)))
    }
}

impl Page<'_> {
    /// This page on another `ui`.
    pub fn within<'a>(&'a mut self, ui: &'a mut Ui) -> Page<'a> {
        let Self { focus, devices, notices, cues, .. } = self;
        Page {
            ui,
            focus,
            devices,
            notices,
            cues,
            since: self.since,
            words: self.words,
            settings: self.settings,
            is_high_quality: self.is_high_quality,
        }
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.words.say(message)
    }

    /// Draws `message`, fitted to `rect`.
    pub fn write(&self, face: text::Type, rect: Rect, message: impl Into<Message>) {
        face.draw(self.painter(), rect, &self.say(message));
    }

    /// Shows a notice that answers what the player just did.
    pub fn tell(&mut self, message: impl Into<Message>) {
        self.notices.answer(message.into());
    }

    /// Queues a notice if `result` is an error.
    pub fn report(&mut self, result: Result<(), Message>) {
        result.unwrap_or_else(|cause| self.notices.queue(cause));
    }

    /// Gives the player a file called `name`, or the reason why there is none.
    pub fn export(&mut self, name: &str, bytes: Result<Vec<u8>, Message>) {
        let failed =
            |error: std::io::Error| Message::new("not-exported").with("cause", error.to_string());
        match bytes
            .and_then(|bytes| crate::platform::transfer::export(name, &bytes).map_err(failed))
        {
            Ok(false) => {}
            Ok(true) => self.tell(Message::new("exported").with("file", name)),
            Err(cause) => self.tell(cause),
        }
    }

    pub fn name_of(&self, control: Control) -> String {
        label(control, self.settings, self.words)
    }

    /// What to press for `command`, on the device that was used last.
    pub fn key_for(&self, command: PilotCommand) -> String {
        if self.devices.is_touch && command.0 == 0 {
            return self.say(command.1.word());
        }
        self.name_of(self.settings.controls.bindings.of(command, self.devices.last_used)[0])
    }

    pub fn look(&self, draft: &Draft) -> Look {
        Look {
            livery: self.settings.hangar.livery,
            ..Look::new(draft, &self.settings.video, self.is_high_quality)
        }
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn screen(&self) -> Rect {
        self.ui.ctx().content_rect()
    }

    /// Seconds since the game began.
    pub fn now(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    /// The progress, from 0 to 1, of an animation that spans `beats` after the screen opened. A
    /// beat is the style's animation time.
    pub fn progress(&self, beats: Range<f32>) -> f32 {
        let (age, beat) = ((self.now() - self.since) as f32, self.ui.style().animation_time);
        if age >= beats.end * beat {
            return 1.0;
        }
        self.ui.request_repaint();
        ((age / beat - beats.start) / (beats.end - beats.start)).max(0.0)
    }

    /// As [`Self::progress`], for movement: it is over at once if the player has turned motion off.
    pub fn motion(&self, beats: Range<f32>) -> f32 {
        if self.settings.video.moving_background { self.progress(beats) } else { 1.0 }
    }

    pub fn is_on_top(&self) -> bool {
        self.ui.is_enabled()
    }

    /// Makes `rect` a widget that can take the focus.
    pub fn target(&mut self, rect: Rect) -> Interaction {
        let widget = self.focus.add(rect);
        let mut is_clicked = false;
        if self.ui.is_rect_visible(rect) {
            let response = self.ui.interact(rect, self.ui.id().with(widget), Sense::CLICK);
            let has_moved = self.ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
            is_clicked = response.clicked_by(egui::PointerButton::Primary);
            if is_clicked || (has_moved && response.contains_pointer() && self.is_on_top()) {
                self.sound_if(!self.focus.is_at(widget), Sound::MenuMove);
                self.focus.point(widget);
            }
        }
        if is_clicked {
            self.ui.request_repaint();
        }
        let is_focused = self.focus.is_at(widget);
        if is_focused && self.focus.needs_reveal() {
            // Leave room for a heading above the widget, and for part of the next row.
            self.ui.scroll_to_rect(rect.expand2(vec2(0.0, 44.0)), None);
        }
        let is_pressed = is_clicked || (is_focused && self.focus.take(Nav::Accept));
        self.sound_if(is_pressed, Sound::MenuAccept);
        Interaction { is_focused, is_pressed }
    }

    pub(super) fn sound_if(&mut self, has_happened: bool, sound: Sound) {
        if has_happened {
            self.cues.menu = Some(sound);
        }
    }

    /// Whether `rect`, which takes no focus, was clicked.
    pub fn is_clicked(&mut self, rect: Rect) -> bool {
        let response = self.ui.interact(rect, self.ui.next_auto_id(), Sense::CLICK);
        self.ui.skip_ahead_auto_ids(1);
        let is_clicked = response.clicked_by(egui::PointerButton::Primary);
        if is_clicked {
            self.ui.request_repaint();
        }
        is_clicked
    }

    /// Draws the title and prompts of a full-screen sheet, and returns the area between them.
    pub fn sheet(
        &mut self,
        title: &'static str,
        max_width: f32,
        prompts: &[(Nav, &'static str)],
    ) -> Rect {
        let (screen, head) = (self.screen(), self.sheet_head());
        let side = ((screen.width() - max_width) / 2.0).max(MARGIN);
        style::plate(self.painter(), head.expand2(vec2(4.0, 0.0)), Metal::IRON);
        for end in [head.left_center() + vec2(8.0, 0.0), head.right_center() - vec2(8.0, 0.0)] {
            style::rivet(self.painter(), end, 2.4, Metal::STEEL);
        }
        let face = text::stencil((head.height() * 0.56).round());
        self.write(face, head.shrink2(vec2(side, 0.0)), title);
        self.prompt_bar(prompts);
        let body = screen.shrink2(vec2(side, 0.0));
        body.with_min_y(head.bottom() + 2.0 * GAP).with_max_y(screen.bottom() - PROMPT_BAR - GAP)
    }

    /// The plate that bears a sheet's title.
    pub fn sheet_head(&self) -> Rect {
        let screen = self.screen();
        screen.with_max_y((screen.height() * 0.1).clamp(44.0, 64.0).round())
    }

    /// Draws `content`, which is `height` tall, in `rect` with a scroll bar if it needs one.
    pub fn scroll<R>(
        &mut self,
        name: &str,
        rect: Rect,
        height: f32,
        content: impl FnOnce(&mut Page, Rows) -> R,
    ) -> R {
        let ui = &mut self.ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let area = area.show(ui, |ui| {
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
            content(&mut self.within(ui), Rows(room))
        });
        area.inner
    }
}
