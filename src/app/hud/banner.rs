//! Hints and warnings, on radio tape.

use egui::{Rect, pos2, vec2};

use super::Layout;
use crate::app::ui::icon::Sign;
use crate::app::ui::{Page, key_cap, paper};
use crate::i18n::Message;
use crate::profile::Command;
use crate::render::style::{AMBER, GAP, PRINT, RED, hex};
use crate::render::{style, text};

/// Points.
const MIN_WIDTH: f32 = 560.0;
const MAX_WIDTH: f32 = 900.0;
const MAX_SENDER: f32 = 140.0;
const PADDING: f32 = 12.0;
const STRIPE: f32 = 16.0;
/// Lifts the tape to the middle of the instruments' plate, from which it comes.
const LIFT: f32 = 14.0;
const SENDER: text::Type = text::label(11.0).colour(hex(0x8C241C));

#[derive(Clone, Copy)]
pub enum Tone {
    Dispatch,
    Warning,
    Damage,
}

/// An action named in braces is shown as `pilot`'s control for it.
pub struct Banner {
    pub text: Message,
    pub pilot: usize,
    pub tone: Tone,
    /// Who a dispatch is from, if not from the dispatcher.
    pub sender: Option<String>,
    /// Whether it leaves the foot of the screen to another.
    pub is_at_top: bool,
}

impl Banner {
    pub fn new(text: impl Into<Message>, tone: Tone) -> Self {
        Self { text: text.into(), pilot: 0, tone, sender: None, is_at_top: false }
    }

    /// Draws at the foot of the screen, or at the top if one of the `ships` is there.
    pub fn draw(self, page: &Page, layout: &mut Layout, minimap: Option<Rect>, ships: &[Rect]) {
        let (painter, foot) = (page.painter(), layout.foot(MIN_WIDTH, minimap));
        let sender = self.sender.unwrap_or_else(|| page.say("hud-dispatch"));
        let lead = match self.tone {
            Tone::Dispatch => SENDER.width(painter, &sender).min(MAX_SENDER) + 2.0 * PADDING,
            Tone::Warning | Tone::Damage => STRIPE + 36.0,
        };
        let key_for = |word: &str| {
            let mut commands = Command::ALL.into_iter();
            let command = commands.find(|command| command.word().eq_ignore_ascii_case(word))?;
            Some(page.key_for((self.pilot, command)))
        };
        let margins = vec2(lead + PADDING + paper::TOOTH, 12.0);
        let width = foot.width().min(MAX_WIDTH) - margins.x;
        let galley = text::with_keys(painter, &page.say(self.text), width, key_for);

        let size = (galley.size() + margins).round();
        let lift = if foot.top() == layout.strip.top() { LIFT } else { 0.0 };
        let mut tape = Rect::from_min_size(pos2(foot.left(), foot.bottom() - lift - size.y), size);
        if self.is_at_top || ships.iter().any(|ship| ship.intersects(tape)) {
            tape = layout.take_top(size);
        } else {
            layout.room.max.y = layout.room.bottom().min(tape.top() - GAP);
        }

        paper::tape(painter, tape);
        let head = tape.with_max_x(tape.left() + lead);
        let alarm = |tint, sign: Sign| {
            style::hazard(painter, head.with_max_x(head.left() + STRIPE), tint);
            sign.draw(painter, head.center() + vec2(STRIPE / 2.0, 0.0));
        };
        match self.tone {
            Tone::Dispatch => SENDER.centred().draw(painter, head, &sender),
            Tone::Warning => alarm(AMBER, Sign::Warning),
            Tone::Damage => alarm(RED, Sign::Error),
        }
        let corner = head.right_top() + vec2(0.0, 7.0);
        for key in text::keys_in(&galley) {
            key_cap(painter, key.translate(corner.to_vec2() + vec2(0.0, 0.5)));
        }
        painter.galley(corner, galley, PRINT);
    }
}
