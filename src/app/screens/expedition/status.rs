//! An expedition's extra HUD: the depth and phase, the defence, the ore and a guardian's armour.

use egui::{Color32, Rect, vec2};

use super::shop_items;
use crate::app::hud::{Layout, gauges};
use crate::app::ui::Page;
use crate::expedition::{Contract, Encounter, Phase, WHOLE};
use crate::i18n::Message;
use crate::physics::TICKS_PER_SECOND;
use crate::render::style::{AMBER, CYAN, GREEN, RAISED, RED, colour};
use crate::render::{style, text};
use crate::sim::Sim;

/// Points.
const SIZE: egui::Vec2 = vec2(620.0, 36.0);
/// Left free at each side, for the pause button.
const CLEARANCE: f32 = 50.0;
/// The clock turns red with this long left.
const URGENT_TICKS: u32 = 10 * TICKS_PER_SECOND;

pub fn draw(
    page: &Page,
    layout: &mut Layout,
    sim: &Sim,
    Encounter { run, way, phase, time_left, .. }: &Encounter,
) {
    let size = vec2(SIZE.x.min(layout.room.width() - 2.0 * CLEARANCE), SIZE.y);
    let (painter, panel) = (page.painter(), layout.take_top(size));
    style::panel(painter, panel);
    style::rivets(painter, panel, 1.3);
    let inner = panel.shrink2(vec2(14.0, 2.0));
    let part = |from: f32, to: f32| {
        let [left, right] = [from, to].map(|share| inner.left() + inner.width() * share);
        inner.with_min_x(left).with_max_x(right)
    };

    let (name, tint, detail) = match phase {
        Phase::Haul => {
            let name = match way.map(|way| way.contract) {
                Some(Contract::Race) => "way-race",
                Some(Contract::Rescue) => "way-rescue",
                Some(Contract::Escape) if sim.is_hauled() => "way-escape",
                _ => "phase-haul",
            };
            let clock = time_left
                .map(|left| page.words.short_clock(left.next_multiple_of(TICKS_PER_SECOND)).into());
            (
                name,
                if time_left.is_some_and(|left| left < URGENT_TICKS) { RED } else { AMBER },
                clock,
            )
        }
        Phase::Defend(raid) => {
            let [wave, waves] = raid.progress();
            (
                "phase-defend",
                RED,
                Some(Message::new("phase-wave").with("wave", wave).with("waves", waves)),
            )
        }
        Phase::Guardian(_) | Phase::Boss(_) => ("phase-guardian", RED, None),
        Phase::Gather(left) => {
            let seconds = left.div_ceil(TICKS_PER_SECOND);
            ("phase-gather", GREEN, Some(Message::new("phase-shop-in").with("seconds", seconds)))
        }
        Phase::Lost(..) => ("phase-lost", RED, None),
    };
    let heading = part(0.0, if detail.is_some() { 0.21 } else { 0.4 });
    page.write(text::caps(17.0).colour(tint), heading, name);
    if let Some(detail) = detail {
        let face = if matches!(phase, Phase::Haul) {
            text::bold(19.0).colour(tint)
        } else {
            text::bold(13.0)
        };
        page.write(face, part(0.22, 0.41), detail);
    }
    let defence = f64::from(run.defence) / f64::from(WHOLE);
    gauges::gauge(page, part(0.42, 0.68), "hud-defence", defence, CYAN);
    let depth = Message::new("at-depth").with("depth", run.depth);
    page.write(text::bold(13.0).quiet().centred(), part(0.69, 0.87), depth);
    shop_items::draw_ore(page, part(0.88, 1.0), run.ore, text::bold(15.0));

    let (id, tint, pieces, left) = match phase {
        Phase::Guardian(it) => {
            let pieces = it.armours.iter().rev().map(|&armour| armour as f32).collect();
            (
                &*it.kind.id,
                it.kind.colour,
                pieces,
                sim.guided(it.tag).map_or(0.0, |it| it.armour as f32),
            )
        }
        Phase::Boss(it) => (
            it.kind.id(),
            it.kind.spec().colour,
            vec![1.0; it.health().1 as usize],
            it.health().0 as f32,
        ),
        _ => return,
    };
    draw_guardian(page, layout.take_top(vec2(size.x, 28.0)), (id, colour(tint)), &pieces, left);
}

/// Draws a guardian's name, and a bar of the `pieces` that it loses, of which this much is `left`.
fn draw_guardian(
    page: &Page,
    panel: Rect,
    (id, tint): (&str, Color32),
    pieces: &[f32],
    mut left: f32,
) {
    let painter = page.painter();
    style::panel(painter, panel);
    let (name, bar) = panel.shrink2(vec2(14.0, 0.0)).split_left_right_at_fraction(0.3);
    text::caps(15.0).draw(painter, name, &shop_items::name(page, "guardian", id));
    let scale = bar.width() / pieces.iter().sum::<f32>();
    let mut piece = Rect::from_center_size(bar.left_center(), vec2(0.0, 11.0));
    for &whole in pieces {
        piece = piece.with_min_x(piece.right()).with_max_x(piece.right() + whole * scale);
        let drawn = piece.with_min_x(piece.left() + 3.0);
        painter.rect_filled(drawn, 1, RAISED);
        if left > 0.0 {
            painter.rect_filled(
                drawn.with_max_x(drawn.left() + drawn.width() * (left / whole).min(1.0)),
                1,
                tint,
            );
        }
        left -= whole;
    }
}
