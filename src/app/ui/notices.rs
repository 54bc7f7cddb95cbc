//! Notices shown over the game, one at a time.

use std::collections::VecDeque;

use egui::{Rect, Ui, pos2, vec2};

use crate::i18n::{Message, Translator};
use crate::render::style::{AMBER, MARGIN};
use crate::render::{style, text};

/// A notice's base duration, and the extra time per character, in seconds.
const BASE_TIME: f64 = 2.5;
const TIME_PER_CHAR: f64 = 0.06;

/// Points from the top of the screen: clear of a sheet's title and the designer's buttons.
const TOP: f32 = 68.0;

#[derive(Debug, Default)]
pub struct Notices {
    waiting: VecDeque<Message>,
    /// When the current notice appeared.
    since: Option<f64>,
}

impl Notices {
    /// Adds a notice that must be seen.
    pub fn queue(&mut self, notice: Message) {
        self.waiting.push_back(notice);
    }

    /// Replaces the current notice with a response to the player's last action.
    pub fn answer(&mut self, notice: Message) {
        self.waiting.pop_front();
        self.waiting.push_front(notice);
        self.since = None;
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn show(&mut self, ui: &Ui, words: &Translator) {
        let Some(notice) = &self.waiting.front().map(|it| words.say(it.clone())) else { return };
        let (screen, now) = (ui.ctx().content_rect(), ui.input(|input| input.time));
        let time = BASE_TIME + TIME_PER_CHAR * notice.chars().count().min(200) as f64;
        let left = *self.since.get_or_insert(now) + time - now;
        ui.request_repaint_after_secs(left.max(0.0) as f32);
        let face = text::plain(16.0).centred();
        let galley =
            face.wrap(ui.painter(), notice, (screen.width() - 6.0 * MARGIN).min(720.0), 12);
        let size = galley.size() + vec2(56.0, 20.0);
        let rect = Rect::from_min_size(pos2(screen.center().x - size.x / 2.0, TOP), size);
        style::panel(ui.painter(), rect);
        style::hazard(ui.painter(), rect.shrink(1.0).with_max_x(rect.left() + 13.0), AMBER);
        face.place(ui.painter(), rect, galley);
        if left <= 0.0 {
            self.waiting.pop_front();
            self.since = None;
        }
    }
}
