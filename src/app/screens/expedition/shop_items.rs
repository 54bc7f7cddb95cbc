//! Text and pictures for upgrades and ore. An upgrade's description is generated from its data.

use egui::{Painter, Rect, vec2};

use crate::app::ui::{Page, Rows};
use crate::expedition::Run;
use crate::expedition::content::{ShipPart, Upgrade};
use crate::i18n::Message;
use crate::level::CrateKind;
use crate::level::ShipKind;
use crate::profile::Command;
use crate::render::objects::cargo;
use crate::render::style::{AMBER, CYAN, GREEN, RED, TEXT};
use crate::render::{Pen, gadgets, raiders, ship, text};
use crate::sim::Stat;

/// What a gadget does, with the first pilot's keys.
pub fn note(page: &Page, item: &Upgrade) -> String {
    let keys = Command::ALL.into_iter().map(|it| (it.word(), page.key_for((0, it)).into()));
    page.words.lookup(&format!("item-{}-note", item.id), keys.collect()).unwrap_or_default()
}

/// A gadget's name, and what it does.
pub fn describe(page: &Page, item: &Upgrade) -> Message {
    Message::new("shop-slot")
        .with("item", name(page, "item", &item.id))
        .with("note", note(page, item))
}

/// The icon and the name of each fitted gadget, side by side.
pub fn draw_icons(page: &Page, row: Rect, run: &Run) {
    for (cell, (item, _)) in Rows::columns::<6>(row).into_iter().zip(run.fitted()) {
        let size = cell.height().min(36.0);
        gadgets::draw_icon(
            &Pen::upright(page.painter(), cell.left_center() + vec2(size / 2.0, 0.0), size),
            item,
        );
        if cell.width() > 150.0 {
            text::plain(13.0).draw(
                page.painter(),
                cell.with_min_x(cell.left() + size + 4.0),
                &name(page, "item", &item.id),
            );
        }
    }
}

/// The run's ship as it would be with a gadget, beside that gadget.
pub fn draw_gadget(painter: &Painter, rect: Rect, run: &Run, item: &Upgrade) {
    let size = rect.height().min(rect.width() / 2.3);
    gadgets::draw_icon(&Pen::upright(painter, rect.lerp_inside([0.26, 0.5]), 0.9 * size), item);
    let pen = Pen::upright(
        painter,
        rect.lerp_inside([0.72, 0.58]),
        size / run.ship.spec().width.max(2.3) as f32,
    );
    ship::draw(&pen, run.ship, 0);
    gadgets::draw_fitted(
        &pen,
        run.ship,
        run.items().all.iter().filter(|&it| it == item || run.copies(it) > 0),
    );
}

/// The name of an item or a guardian.
pub fn name(page: &Page, kind: &str, id: &str) -> String {
    page.words.lookup(&format!("{kind}-{id}"), Vec::new()).unwrap_or_else(|| id.to_owned())
}

/// An amount of ore, at the right of `rect`.
pub fn draw_ore(page: &Page, rect: Rect, ore: u32, face: text::Type) {
    let (painter, size) = (page.painter(), rect.height().min(22.0));
    raiders::draw_ore(&Pen::upright(painter, rect.right_center() - vec2(size * 0.35, 0.0), size));
    face.right().draw(painter, rect.with_max_x(rect.right() - size), &page.words.number(ore));
}

/// Lists a run's fitted upgrades.
pub fn draw_outfit(page: &Page, room: Rect, run: &Run) {
    let fitted = run.fitted().map(|(item, copies)| match (name(page, "item", &item.id), copies) {
        (name, 1) => name,
        (name, _) => page.say(Message::new("item-copies").with("item", name).with("count", copies)),
    });
    let (fitted, mut rows) = (fitted.collect::<Vec<_>>().join("  ·  "), Rows(room));
    if !fitted.is_empty() {
        page.write(text::bold(14.0).quiet(), rows.take(20.0), "run-fitted");
        let (face, lines) = (text::plain(14.0), (rows.0.height() / 19.0) as usize);
        let galley = face.wrap(page.painter(), &fitted, rows.0.width(), lines.max(1));
        page.painter().galley(rows.0.min, galley, TEXT);
    }
}

/// One line of what an upgrade does: green for a gain and red for a cost.
pub fn draw_change(page: &Page, row: Rect, stat: Stat, change: f64) {
    let by = if stat.is_factor() { change - 1.0 } else { change };
    let amount = match stat {
        Stat::SideGuns | Stat::TailGuns | Stat::Punch => by.abs().to_string(),
        _ => page.say(Message::new("per-cent").with("number", (by.abs() * 100.0).round() as u32)),
    };
    let amount =
        Message::new(if by < 0.0 { "points-lost" } else { "points-gained" }).with("points", amount);
    let is_gain = (by > 0.0) != (stat == Stat::Mass);
    let (face, amount) =
        (text::bold(14.0).right().colour(if is_gain { GREEN } else { RED }), page.say(amount));
    face.draw(page.painter(), row, &amount);
    let room = row.with_max_x(row.right() - face.width(page.painter(), &amount) - 4.0);
    page.write(text::plain(13.0), room, stat_name(stat));
}

fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Thrust => "thrust",
        Stat::Turning => "stat-turning",
        Stat::Drag => "stat-drag",
        Stat::Tank => "stat-tank",
        Stat::Cable => "stat-cable",
        Stat::Winch => "stat-winch",
        Stat::ShotSpeed => "stat-shot-speed",
        Stat::RollRate => "stat-roll-rate",
        Stat::RollKick => "stat-roll-kick",
        Stat::Lure => "stat-lure",
        Stat::Springs => "stat-springs",
        Stat::Ram => "stat-ram",
        Stat::Armour => "stat-armour",
        Stat::GunRate => "stat-gun-rate",
        Stat::Mass => "stat-mass",
        Stat::SideGuns => "stat-side-guns",
        Stat::TailGuns => "stat-tail-guns",
        Stat::Punch => "stat-punch",
        Stat::Damping => "stat-damping",
        Stat::Lift => "stat-lift",
        Stat::Mending => "stat-mending",
        Stat::Scoop => "stat-scoop",
    }
}

/// Draws the ship demonstrating `part`.
pub fn draw_picture(painter: &Painter, rect: Rect, part: ShipPart) {
    let pen = Pen::upright(painter, rect.center(), rect.height() / 3.0);
    let ship = match part {
        ShipPart::Engine => {
            let ship = pen.turned(0.7).moved((0.0, -0.4));
            ship::draw_flame(&ship, 1.0, 0.8, f32::INFINITY);
            ship
        }
        ShipPart::Cable => {
            pen.line(&[(0.8, -0.45), (-1.0, 0.75)], 0.06, AMBER);
            cargo::draw(&pen.moved((-1.0, 0.75)).turned(1.0), CrateKind::Standard);
            pen.moved((0.8, -0.45)).turned(0.45)
        }
        ShipPart::Gun => {
            let ship = pen.turned(1.1).moved((0.0, 0.8));
            for angle in [-0.25, 0.0, 0.25] {
                ship.turned(angle).line(&[(0.0, -1.6), (0.0, -2.3)], 0.11, CYAN);
            }
            ship
        }
        ShipPart::Hull => {
            raiders::draw_defence(&pen.moved((0.0, 0.05)).scaled(2.7), GREEN.gamma_multiply(0.18));
            pen
        }
        ShipPart::Ore => {
            for at in [(-1.5, 0.5), (1.4, -0.6), (1.6, 0.7), (-1.2, -0.8)] {
                raiders::draw_ore(&pen.moved(at).scaled(0.7));
            }
            pen
        }
    };
    ship::draw(&ship, ShipKind::Tug, 0);
}
