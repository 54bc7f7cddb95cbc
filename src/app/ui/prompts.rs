//! Key caps with their labels, and the bar that holds them along the foot of a screen.

use egui::{Painter, Pos2, Rect, Sense, StrokeKind, pos2, vec2};

use super::Page;
use crate::app::input::Nav;
use crate::render::style::{AMBER, MARGIN, Metal, PRINT, QUIET, ROUNDING, WELL};
use crate::render::{style, text};

/// Points.
pub const PROMPT_BAR: f32 = 44.0;
const STRIPE: f32 = 6.0;
const PROMPT_GAP: f32 = 20.0;
/// The side of a key that shows under its face.
const SKIRT: f32 = 3.0;
const KEY: text::Type = text::bold(12.5).centred().colour(PRINT);
const PROMPT: text::Type = text::plain(14.0);

/// Draws a blank key, and returns its face.
pub fn key_cap(painter: &Painter, rect: Rect) -> Rect {
    let (face, ivory) = (rect.shrink(1.0).with_max_y(rect.bottom() - 1.0 - SKIRT), Metal::IVORY);
    painter.rect(rect, 5, ivory.shadow, (1.0, WELL), StrokeKind::Inside);
    painter.rect(face, 4, ivory.body, (1.0, ivory.tone(0.7)), StrokeKind::Inside);
    face
}

impl Page<'_> {
    /// Draws the bar with a screen's `prompts`, and returns the part of it that they leave free.
    pub fn prompt_bar(&mut self, prompts: &[(Nav, &'static str)]) -> Rect {
        let screen = self.screen();
        let top = (screen.bottom() - PROMPT_BAR).round();
        let (stripe, bar) = screen.with_min_y(top).split_top_bottom_at_y(top + STRIPE);
        style::plate(self.painter(), bar.expand2(vec2(4.0, 0.0)), Metal::IRON);
        style::hazard(self.painter(), stripe, AMBER);
        let left = self.menu_prompts(pos2(1.5 * MARGIN, bar.center().y), prompts);
        bar.with_min_x(left).with_max_x(bar.right() - MARGIN)
    }

    /// Draws a menu's clickable prompts from `left`, and returns the x at which they end.
    pub fn menu_prompts(&mut self, mut left: Pos2, prompts: &[(Nav, &'static str)]) -> f32 {
        for &(nav, word) in prompts {
            let Some(control) = nav.control(self.devices.last_used) else { continue };
            let rect = self.prompt(left, &self.name_of(control), &self.say(word));
            let response =
                self.ui.interact(rect.expand(6.0), self.ui.id().with(word), Sense::CLICK);
            if response.hovered() {
                self.painter().rect_stroke(
                    rect.expand(4.0),
                    ROUNDING,
                    (1.0, QUIET),
                    StrokeKind::Outside,
                );
            }
            if response.clicked_by(egui::PointerButton::Primary) {
                self.focus.press(nav);
            }
            left.x = rect.right() + PROMPT_GAP;
        }
        left.x
    }

    /// Draws a key cap and its label from `left`, and returns their bounds.
    pub fn prompt(&self, left: Pos2, key: &str, word: &str) -> Rect {
        let painter = self.painter();
        let whole =
            Rect::from_min_size(left - vec2(0.0, 12.0), vec2(self.prompt_width(key, word), 24.0));
        let cap = whole.with_max_x(whole.right() - PROMPT.width(painter, word) - 8.0);
        KEY.draw(painter, key_cap(painter, cap), key);
        PROMPT.draw(painter, whole.with_min_x(cap.right() + 8.0), word);
        whole
    }

    pub fn prompt_width(&self, key: &str, word: &str) -> f32 {
        (KEY.width(self.painter(), key) + 14.0).max(24.0) + 8.0 + PROMPT.width(self.painter(), word)
    }
}
