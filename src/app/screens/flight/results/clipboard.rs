//! The clipboard that a result is shown on.

use egui::{Rect, vec2};

use crate::app::input::Nav;
use crate::app::ui::{PROMPT_BAR, Page, Rows, paper};
use crate::render::style::{GAP, Metal, PRINT};
use crate::render::{style, text};

/// Points, at full size.
const WIDTH: f32 = 640.0;
const HEAD: f32 = 112.0;
const STUB: f32 = 92.0;
const BUTTONS: f32 = 44.0;
const BORDER: f32 = 14.0;
/// How far the clip stands over the board.
const CLIP: f32 = 18.0;
/// On a lower screen the prompts give way to the ticket.
const MIN_HEIGHT_FOR_PROMPTS: f32 = 460.0;

/// The areas of a ticket that are left to fill in.
pub struct Clipboard {
    pub body: Rect,
    /// Under the perforation.
    pub stub: Rect,
    pub buttons: Rect,
    /// Below 1 on a screen that is too low for the full size.
    pub scale: f32,
}

impl Clipboard {
    /// Draws a ticket with a body of this `height`, pushed down its board by `jolt` points.
    pub fn draw(page: &mut Page, [number, name]: [&str; 2], height: f32, jolt: f32) -> Self {
        let mut screen = page.screen().shrink(GAP);
        if screen.height() >= MIN_HEIGHT_FOR_PROMPTS {
            page.prompt_bar(&[(Nav::Accept, "select"), (Nav::Back, "back")]);
            screen.max.y -= PROMPT_BAR;
        }
        let full = CLIP + HEAD + height + STUB + BUTTONS + 3.0 * BORDER;
        let (painter, scale) = (page.painter(), (screen.height() / full).min(1.0));
        let size = vec2(WIDTH.min(screen.width()), (full - CLIP) * scale).round();
        let corner = screen.center() - size / 2.0 + vec2(0.0, CLIP * scale / 2.0);
        let board = Rect::from_min_size(corner.round(), size);
        style::plate(painter, board, Metal::STEEL);
        style::rivets(painter, board, 2.4 * scale);

        let inner = board.shrink(BORDER * scale);
        let buttons = inner.with_min_y((inner.bottom() - (BUTTONS * scale).max(36.0)).round());
        let ticket = inner.with_max_y(buttons.top() - 8.0 * scale).translate(vec2(0.0, jolt));
        paper::ticket(painter, ticket);
        paper::clip(painter, inner.center_top() + vec2(0.0, 14.0 * scale), scale);

        let mut rows = Rows(ticket.shrink2(vec2(22.0, 12.0) * scale));
        rows.0.min.y += 8.0 * scale;
        let head = rows.take(20.0 * scale.max(0.85));
        paper::letterhead(painter, head, &page.say("ticket"), number);
        painter.hline(head.x_range(), head.bottom() + 2.0, (2.0, PRINT));
        let face = text::stencil((34.0 * scale).round()).centred().colour(PRINT);
        face.draw(painter, rows.take(48.0 * scale), name);

        let tear = rows.0.bottom() - STUB * scale;
        let (body, stub) = rows.0.split_top_bottom_at_y(tear);
        paper::perforation(
            painter,
            egui::pos2(ticket.left(), tear),
            egui::pos2(ticket.right(), tear),
        );
        Self {
            body: body.with_max_y(tear - GAP),
            stub: stub.with_min_y(tear + GAP),
            buttons,
            scale,
        }
    }

    /// A type size that shrinks less than the ticket does.
    pub fn points(&self, size: f32) -> f32 {
        (size * self.scale.sqrt()).round()
    }
}
