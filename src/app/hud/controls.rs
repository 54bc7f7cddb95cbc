//! HUD feedback on the controls: each pilot's keys, hold progress rings and the rewind panel.

use egui::{Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::{Layout, instruments};
use crate::app::input::PilotInput;
use crate::app::ui::{Page, Rows};
use crate::profile::Command;
use crate::render::camera::Pane;
use crate::render::style::{AMBER, CYAN, GAP, RAISED, RED};
use crate::render::{Scene, ship, style, text};
use crate::sim::Action;

const FIRST_KEYS: [Action; 4] = [Action::Thrust, Action::Left, Action::Right, Action::Grapple];
/// Points.
const KEY_ROW: f32 = 22.0;
const STEM: f32 = 14.0;
const REWIND_PANEL: egui::Vec2 = vec2(380.0, 84.0);
const REWIND_TINT: Color32 = Color32::from_rgba_premultiplied(3, 16, 27, 70);

/// Beside each ship, draws its pilot's keys until their first input, and the ring of any hold.
pub fn draw_by_ships(
    page: &Page,
    room: Rect,
    panes: &[Pane],
    scene: &Scene,
    pilot_input: &PilotInput,
) {
    let place = |pilot: usize| {
        let view = panes.iter().find(|pane| pane.pilots.contains(&pilot))?.view;
        Some((view.place(scene.poses.ships[pilot]?.position), view.scale))
    };
    // The first pilot's thumb controls have their names on them.
    let waiting = (usize::from(page.devices.is_touch)..pilot_input.has_flown.len())
        .filter(|&pilot| !pilot_input.has_flown[pilot]);
    let mut taken: Option<Rect> = None;
    for (pilot, (at, scale)) in waiting.filter_map(|pilot| Some((pilot, place(pilot)?))) {
        taken = Some(keys(page, room, (pilot, pilot_input.has_flown.len()), (at, scale), taken));
    }
    for ((pilot, command), share) in pilot_input.holds.progress() {
        let (at, scale) = place(pilot).unwrap_or((page.screen().center(), 32.0));
        ring(page, (pilot, command), at, 1.5 * scale, share);
    }
}

/// Draws a pilot's keys beside their `ship`, to the right of any `taken` panel.
fn keys(
    page: &Page,
    room: Rect,
    (pilot, crew): (usize, usize),
    (ship, scale): (Pos2, f32),
    taken: Option<Rect>,
) -> Rect {
    let prompt =
        |action: Action| (page.key_for((pilot, Command::Fly(action))), page.say(action.word()));
    let prompts = FIRST_KEYS.map(prompt);
    let width = prompts.iter().map(|(key, word)| page.prompt_width(key, word)).fold(0.0, f32::max);
    let size = vec2(width + 20.0, FIRST_KEYS.len() as f32 * (KEY_ROW + GAP) + 14.0);
    // Below the pad, the panel hides only rock. Two ships start less than a panel's width apart, so
    // each panel is shifted away from the other.
    let offset = size.x * if crew == 1 { 0.5 } else { 0.85 - 0.7 * pilot as f32 };
    let (under, over) = (ship.y + 1.6 * scale + STEM, ship.y - scale - STEM - size.y);
    let beside = ship.y.min(room.bottom() - size.y).max(room.top());
    let corner = match () {
        () if under + size.y < room.bottom() => pos2(ship.x - offset, under),
        () if over > room.top() => pos2(ship.x - offset, over),
        () if pilot + 1 < crew => pos2(ship.x - scale - STEM - size.x, beside),
        () => pos2(ship.x + scale + STEM, beside),
    };
    let min_x = taken.map_or(room.left(), |other| other.right() + GAP);
    let corner = pos2(corner.x.min(room.right() - size.x).max(min_x), corner.y);
    let panel = Rect::from_min_size(corner, size);

    let (painter, tint) = (page.painter(), ship::colour_of(pilot));
    let edge = panel.shrink(2.0).clamp(ship);
    painter.line_segment([edge, edge + (ship - edge).normalized() * STEM], (1.5, tint));
    style::panel(painter, panel);
    painter.hline(panel.x_range().shrink(2.0), panel.top() + 2.0, (2.0, tint));
    let mut rows = Rows(panel.shrink(10.0));
    for (key, word) in &prompts {
        page.prompt(rows.take(KEY_ROW).left_center(), key, word);
    }
    panel
}

fn ring(page: &Page, (pilot, command): (usize, Command), at: Pos2, radius: f32, share: f32) {
    let (words, tint) = match command {
        Command::Restart => ("hold-to-restart", AMBER),
        _ => ("hold-to-scuttle", RED),
    };
    instruments::arc(page.painter(), at, radius, 0.0..1.0, (0.12 * radius, RAISED));
    instruments::arc(page.painter(), at, radius, 0.0..share, (0.12 * radius, tint));
    let (key, words) = (page.key_for((pilot, command)), page.say(words));
    let size = vec2(page.prompt_width(&key, &words) + 20.0, 34.0);
    let panel = Rect::from_center_size(at - vec2(0.0, radius + 26.0), size);
    style::panel(page.painter(), panel);
    page.prompt(panel.left_center() + vec2(10.0, 0.0), &key, &words);
}

/// Tints the screen, and shows the remaining `share` of the rewind at the top.
pub fn draw_rewinding(page: &Page, layout: &mut Layout, share: f64) {
    let painter = page.painter();
    painter.rect_filled(page.screen(), 0, REWIND_TINT);
    let panel = layout.take_top(REWIND_PANEL.min(layout.room.size()));
    style::panel(painter, panel);
    style::rivets(painter, panel, 2.0);
    let mut rows = Rows(panel.shrink2(vec2(16.0, 8.0)));
    let (row, face, word) =
        (rows.take(28.0), text::caps(21.0).centred().colour(CYAN), page.say("rewind"));
    face.draw(painter, row, &word);
    for back in [26.0, 38.0] {
        let tip = row.center() - vec2(face.width(painter, &word) / 2.0 + back - 2.0, 0.0);
        let corners = vec![tip, tip + vec2(12.0, -7.0), tip + vec2(12.0, 7.0)];
        painter.add(Shape::convex_polygon(corners, CYAN, Stroke::NONE));
    }
    instruments::lamps(painter, rows.take(10.0), share, CYAN);
    page.write(text::plain(13.0).quiet().centred(), rows.take(20.0), "rewind-marks");
}
