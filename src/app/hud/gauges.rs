//! Small readouts and controls that stand apart from a pilot's cluster.

use egui::{Color32, Rect, vec2};

use super::instruments;
use crate::app::ui::{Page, Rows};
use crate::i18n::Message;
use crate::level::ShipKind;
use crate::render::style::{MARGIN, Metal, QUIET, RED, TEXT};
use crate::render::{Pen, colliders, ship, style, text};
use crate::sim::LOW_FUEL;

/// Seconds for which the pause button stays after the mouse has moved.
const PAUSE_BUTTON_SECONDS: f32 = 3.0;

/// Shows a pause button while the mouse or a finger is in use. Returns whether it was clicked.
pub fn pause_button(page: &mut Page) -> bool {
    let idle = page.ui.input(|input| input.pointer.time_since_last_movement());
    if idle > PAUSE_BUTTON_SECONDS && !page.devices.is_touch {
        page.ui.set_cursor_icon(egui::CursorIcon::None);
        return false;
    }
    let corner = if page.devices.is_touch && page.settings.touch.mirrored {
        page.screen().left_top() + vec2(MARGIN, MARGIN)
    } else {
        page.screen().right_top() + vec2(-MARGIN - 40.0, MARGIN)
    };
    let button = Rect::from_min_size(corner, vec2(40.0, 40.0));
    style::plate(page.painter(), button, Metal::IRON);
    for side in [-5.0, 5.0] {
        page.painter().rect_filled(
            Rect::from_center_size(button.center() + vec2(side, 0.0), vec2(5.0, 16.0)),
            1,
            TEXT,
        );
    }
    page.is_clicked(button)
}

pub fn draw_collider_key(page: &Page, room: Rect) {
    let entries = [
        ("colliders-outline", colliders::OUTLINE),
        ("colliders-piece", colliders::PIECE),
        ("colliders-awake", colliders::AWAKE),
        ("colliders-asleep", colliders::ASLEEP),
        ("colliders-contact", colliders::CONTACT),
    ];
    let panel = Rect::from_min_size(room.min, vec2(170.0, 136.0));
    style::panel(page.painter(), panel);
    let mut rows = Rows(panel.shrink2(vec2(14.0, 8.0)));
    for (name, colour) in entries {
        page.write(text::bold(13.0).colour(colour), rows.take(19.0), name);
    }
}

/// A named row of lamps.
pub fn gauge(page: &Page, row: Rect, name: &'static str, level: f64, colour: Color32) {
    let (label, track) = row.split_left_right_at_x(row.left() + 60.0);
    let (ink, tint) = if level < LOW_FUEL { (RED, RED) } else { (QUIET, colour) };
    page.write(text::label(11.0).colour(ink), label.with_max_x(label.right() - 4.0), name);
    let track = Rect::from_center_size(track.center(), vec2(track.width(), 14.0));
    instruments::lamps(page.painter(), track, level, tint);
}

pub fn lives(page: &Page, row: Rect, lives: u32) {
    const MAX_DRAWN: u32 = 5;
    let place = |life: u32| row.left_center() + vec2(18.0 + 28.0 * life as f32, 2.0);
    for life in 0..if lives > MAX_DRAWN { 1 } else { lives } {
        ship::draw(&Pen::upright(page.painter(), place(life), 16.0), ShipKind::Tug, 0);
    }
    if lives > MAX_DRAWN {
        let count = page.say(Message::new("hud-lives").with("count", lives));
        text::bold(16.0).draw(page.painter(), row.with_min_x(row.left() + 36.0), &count);
    }
}
