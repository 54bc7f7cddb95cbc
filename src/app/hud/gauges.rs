//! The gauges along the top of a flight.

use egui::{Color32, Rect, pos2, vec2};

use crate::app::ui::{Page, Rows};
use crate::i18n::Message;
use crate::render::style::{AMBER, CYAN, GAP, GREEN, MARGIN, QUIET, RAISED, RED, TEXT};
use crate::render::{Pen, colliders, ship, style, text};
use crate::sim::{LOW_FUEL, Sim};

/// Points.
const PANEL_HEIGHT: f32 = 64.0;
const CLOCK: egui::Vec2 = vec2(136.0, 44.0);
const SCORE_WIDTH: f32 = 200.0;
const ROLL_ROW: f32 = 18.0;
const LABEL: text::Type = text::bold(12.0).quiet();
/// Seconds for which the pause button stays after the mouse has moved.
const PAUSE_BUTTON_SECONDS: f32 = 3.0;

/// Draws the gauges, and returns the screen area below them.
pub fn draw(page: &Page, sim: &Sim, score: u32) -> Rect {
    let (painter, words, screen) = (page.painter(), page.words, page.screen().shrink(MARGIN));
    let side = vec2((screen.width() * 0.33).min(260.0), PANEL_HEIGHT);

    let mut left = Rows(Rect::from_min_size(screen.min, side));
    for (pilot, ship) in sim.ships().enumerate() {
        let panel = left.take(PANEL_HEIGHT + ROLL_ROW);
        style::panel(painter, panel);
        let mut rows = panel.shrink2(vec2(14.0, 8.0));
        if sim.pilots() > 1 {
            ship::draw(&Pen::upright(painter, rows.left_center() + vec2(8.0, 2.0), 17.0), pilot);
            rows.min.x += 28.0;
        }
        let (rows, roll) = rows.split_top_bottom_at_y(rows.bottom() - ROLL_ROW);
        let (fuel, hull) = rows.split_top_bottom_at_fraction(0.5);
        roll_gauge(page, roll, ship.roll.readiness());
        gauge(page, fuel, "hud-fuel", ship.fuel, AMBER);
        gauge(page, hull, "hud-hull", ship.hull, GREEN);
    }
    lives(page, left.take(28.0), sim.lives());

    let clock = Rect::from_center_size(screen.center_top() + vec2(0.0, CLOCK.y / 2.0), CLOCK);
    style::panel(painter, clock);
    text::bold(24.0).centred().draw(
        painter,
        clock.shrink2(vec2(8.0, 0.0)),
        &words.clock(sim.tally().ticks),
    );

    let width = side.x.min(SCORE_WIDTH);
    let panel =
        Rect::from_min_size(pos2(screen.right() - width, screen.top()), vec2(width, PANEL_HEIGHT));
    style::panel(painter, panel);
    let (names, values) = panel.shrink2(vec2(14.0, 8.0)).split_top_bottom_at_fraction(0.4);
    let (names, values) = (Rows::columns::<2>(names), Rows::columns::<2>(values));
    page.write(LABEL, names[0], "hud-cargo");
    page.write(LABEL.right(), names[1], "hud-score");
    let cargo = Message::new("hud-delivered")
        .with("delivered", sim.tally().delivered)
        .with("required", sim.required());
    page.write(text::bold(22.0), values[0], cargo);
    text::bold(22.0).right().colour(AMBER).draw(painter, values[1], &words.number(score));
    screen.with_min_y(left.0.top())
}

/// The rectangle for an extra panel of about `size`: beside the score or, in a narrow window, under
/// the clock, where it hides more of the view above a ship.
pub fn spare_panel(page: &Page, size: egui::Vec2) -> Rect {
    let screen = page.screen().shrink(MARGIN);
    let left = screen.right() - SCORE_WIDTH - GAP - size.x;
    if left >= screen.center().x + CLOCK.x / 2.0 + GAP {
        return Rect::from_min_size(pos2(left, screen.top()), size);
    }
    let size = vec2(size.x.min(screen.width() * 0.32), size.y);
    Rect::from_min_size(screen.center_top() + vec2(-size.x / 2.0, CLOCK.y + GAP), size)
}

/// Shows a pause button while the mouse is in use. Returns whether it was clicked.
pub fn pause_button(page: &mut Page) -> bool {
    if page.ui.input(|input| input.pointer.time_since_last_movement()) > PAUSE_BUTTON_SECONDS {
        page.ui.set_cursor_icon(egui::CursorIcon::None);
        return false;
    }
    let corner = page.screen().right_top() + vec2(-MARGIN - 40.0, MARGIN + PANEL_HEIGHT + GAP);
    let button = Rect::from_min_size(corner, vec2(40.0, 40.0));
    style::panel(page.painter(), button);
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

pub fn gauge(page: &Page, row: Rect, name: &'static str, level: f64, colour: Color32) {
    let (label, track) = row.split_left_right_at_x(row.left() + 64.0);
    let is_low = level < LOW_FUEL;
    page.write(
        if is_low { LABEL.colour(RED) } else { LABEL },
        label.with_max_x(label.right() - 4.0),
        name,
    );
    let track = Rect::from_center_size(track.center(), vec2(track.width(), 11.0));
    bar(page, track, level, if is_low { RED } else { colour });
}

/// A bar that is filled to `level`, from 0 to 1.
pub fn bar(page: &Page, track: Rect, level: f64, colour: Color32) {
    page.painter().rect_filled(track, 6, RAISED);
    if level > 0.0 {
        let filled = track.with_max_x(track.left() + track.width() * level as f32);
        page.painter().rect_filled(filled, 6, colour);
    }
}

/// A thin bar that thickens when the roll is ready.
fn roll_gauge(page: &Page, row: Rect, readiness: f64) {
    let (label, bar) = row.split_left_right_at_x(row.left() + 64.0);
    page.write(LABEL, label.with_max_x(label.right() - 4.0), "hud-roll");
    let (thickness, colour) = if readiness < 1.0 { (3.0, QUIET) } else { (6.0, CYAN) };
    let bar = Rect::from_center_size(bar.center(), vec2(bar.width(), thickness));
    page.painter().rect_filled(bar, 3, RAISED);
    page.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * readiness as f32),
        3,
        colour,
    );
}

pub fn lives(page: &Page, row: Rect, lives: u32) {
    const MAX_DRAWN: u32 = 5;
    let place = |life: u32| row.left_center() + vec2(18.0 + 28.0 * life as f32, 2.0);
    for life in 0..if lives > MAX_DRAWN { 1 } else { lives } {
        ship::draw(&Pen::upright(page.painter(), place(life), 16.0), 0);
    }
    if lives > MAX_DRAWN {
        let count = page.say(Message::new("hud-lives").with("count", lives));
        text::bold(16.0).draw(page.painter(), row.with_min_x(row.left() + 36.0), &count);
    }
}
