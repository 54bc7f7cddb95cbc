//! An expedition's extra HUD: the depth and phase, the defence, the ore and a guardian's armour.

use egui::{Rect, vec2};

use super::shop_items;
use crate::app::hud::gauges;
use crate::app::ui::{Page, Rows};
use crate::expedition::{Encounter, Guardian, Phase, WHOLE};
use crate::i18n::Message;
use crate::physics::TICKS_PER_SECOND;
use crate::render::style::{AMBER, CYAN, GAP, GREEN, RAISED, RED, colour};
use crate::render::{style, text};
use crate::sim::Sim;

/// Points.
const SIZE: egui::Vec2 = vec2(240.0, 82.0);

/// Returns what is left of `room`.
pub fn draw(
    page: &Page,
    mut room: Rect,
    sim: &Sim,
    Encounter { run, phase, .. }: &Encounter,
) -> Rect {
    let (painter, panel) = (page.painter(), gauges::spare_panel(page, SIZE));
    style::panel(painter, panel);
    let mut rows = Rows(panel.shrink2(vec2(12.0, 7.0)));

    let (name, tint, detail) = match phase {
        Phase::Haul => ("phase-haul", AMBER, None),
        Phase::Defend(raid) => {
            let [wave, waves] = raid.progress();
            (
                "phase-defend",
                RED,
                Some(Message::new("phase-wave").with("wave", wave).with("waves", waves)),
            )
        }
        Phase::Guardian(_) => ("phase-guardian", RED, None),
        Phase::Gather(left) => {
            let seconds = left.div_ceil(TICKS_PER_SECOND);
            ("phase-gather", GREEN, Some(Message::new("phase-shop-in").with("seconds", seconds)))
        }
        Phase::Lost(..) => ("phase-lost", RED, None),
    };
    let (left, right) =
        rows.take(22.0).split_left_right_at_fraction(if detail.is_some() { 0.52 } else { 1.0 });
    page.write(text::bold(17.0).colour(tint), left, name);
    if let Some(detail) = detail {
        page.write(text::bold(13.0).right(), right, detail);
    }
    gauges::gauge(
        page,
        rows.take(16.0),
        "hud-defence",
        f64::from(run.defence) / f64::from(WHOLE),
        CYAN,
    );
    let (left, right) = rows.take(18.0).split_left_right_at_fraction(0.6);
    let depth = page.say(Message::new("at-depth").with("depth", run.depth));
    text::bold(13.0).quiet().draw(painter, left, &depth);
    shop_items::draw_ore(page, right, run.ore, text::bold(15.0));

    room.min.y = room.top().max(panel.bottom() + GAP);
    if let Phase::Guardian(guardian) = phase {
        let size = vec2(room.width().min(520.0), 34.0);
        let panel = Rect::from_center_size(room.center_bottom() - vec2(0.0, size.y / 2.0), size);
        draw_guardian(page, panel, guardian, sim.guided(guardian.tag).map_or(0, |it| it.armour));
        room.max.y = panel.top() - GAP;
    }
    room
}

/// Draws the armour bar, with one segment per stage and the last stage on the left.
fn draw_guardian(page: &Page, panel: Rect, guardian: &Guardian, mut armour: u32) {
    let (painter, kind) = (page.painter(), guardian.kind);
    style::panel(painter, panel);
    let (name, bar) = panel.shrink2(vec2(14.0, 0.0)).split_left_right_at_fraction(0.24);
    text::bold(15.0).draw(painter, name, &shop_items::name(page, "guardian", &kind.id));
    let scale = bar.width() / guardian.armours.iter().sum::<u32>() as f32;
    let mut piece = Rect::from_center_size(bar.left_center(), vec2(0.0, 11.0));
    for &whole in guardian.armours.iter().rev() {
        let left = armour.min(whole);
        piece = piece.with_min_x(piece.right()).with_max_x(piece.right() + whole as f32 * scale);
        let drawn = piece.with_min_x(piece.left() + 3.0);
        painter.rect_filled(drawn, 3, RAISED);
        if left > 0 {
            let end = drawn.left() + drawn.width() * left as f32 / whole as f32;
            painter.rect_filled(drawn.with_max_x(end), 3, colour(kind.colour));
        }
        armour -= left;
    }
}
