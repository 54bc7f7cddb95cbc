//! Signs drawn over the cavern: the hook's aim, whether it is safe to land, the way to the next
//! goal, and the flight path.

use egui::{Color32, Painter, Rect, Shape, Stroke, vec2};

use super::camera::Pane;
use super::hud::LOW;
use crate::app::render::{Moment, View, pad};
use crate::app::ui::style::{self, AMBER, CYAN, GREEN, RED, colour};
use crate::app::ui::{Page, icon, text};
use crate::geometry::Vec2;
use crate::level::PadKind;
use crate::palette;
use crate::physics::{Ground, TICK};
use crate::sim::{Action, Approach, Hook, Pose, Sim};
use crate::tuning::ship;

/// Tiles. The landing sign comes up with a floor this near, or a second's fall away.
const NEAR_FLOOR: f64 = 4.0;
const PATH_TICKS: u32 = 150;

/// A place to point at, the id of its name, and its colour.
pub type Goal = (Vec2, &'static str, Color32);

/// `room` is the part of the screen that the HUD leaves free. It points at `more` than the pilots'
/// own goals.
pub fn draw(page: &Page, Pane { view, pilots }: &Pane, room: Rect, moment: &Moment, more: &[Goal]) {
    let (painter, room) = (&page.painter().with_clip_rect(view.rect), room.intersect(view.rect));
    let mut labels = Vec::new();
    moment.draw_aim(painter, view);
    for (pilot, pose) in moment.ships().filter(|(pilot, _)| pilots.contains(pilot)) {
        if page.shared.profile.settings.assists.flight_path {
            flight_path(painter, view, moment.sim, pose);
        }
        if let Some(goal) = goal(moment, pilot, pose.position) {
            pointer(page, view, room, goal, &mut labels);
        }
        landing_sign(page, view, moment.sim, pilot, pose);
    }
    more.iter().for_each(|&goal| pointer(page, view, room, goal, &mut labels));
}

/// Where a pilot should make for: fuel if it is low, the depot with a load, else the nearest cargo.
fn goal(moment: &Moment, pilot: usize, from: Vec2) -> Option<Goal> {
    let (sim, ship) = (moment.sim, &moment.sim.ships[pilot]);
    let nearer = |a: &Vec2, b: &Vec2| (a - from).norm().total_cmp(&(b - from).norm());
    let pad = |wanted| {
        let pads = sim.pads.iter().filter(|&&(kind, _)| kind == wanted);
        let at = pads.map(|(_, area)| area.centre()).min_by(nearer)?;
        Some((at, pad::name(wanted), colour(palette::pad(wanted))))
    };
    let needs_fuel = ship.fuel < LOW && !ship.input.holds(Action::AssistFuel);
    let is_laden = matches!(ship.hook, Hook::Holding { cargo: Some(index), .. } if sim.crates[index].kind.is_cargo());
    let cargo = || {
        let crates =
            sim.crates.iter().zip(&moment.poses.crates).filter(|(cargo, _)| cargo.kind.is_cargo());
        Some((
            crates.filter_map(|(_, pose)| Some(pose.as_ref()?.position)).min_by(nearer)?,
            "hud-cargo",
            AMBER,
        ))
    };
    pad(PadKind::Fuel).filter(|_| needs_fuel).or_else(|| {
        if is_laden { pad(PadKind::Depot) } else { cargo() }.filter(|_| !sim.is_hauled())
    })
}

/// An arrow over a goal that is in view, or at the edge of `room` toward one that is not. Its name
/// is left out where it would cover one of the `labels` so far.
fn pointer(page: &Page, view: &View, room: Rect, (goal, name, tint): Goal, labels: &mut Vec<Rect>) {
    let (painter, place) = (page.painter(), view.place(goal));
    let arrow = |tip: egui::Pos2, way: egui::Vec2| {
        let corners =
            vec![tip, tip - way * 15.0 - way.rot90() * 9.0, tip - way * 15.0 + way.rot90() * 9.0];
        painter.add(Shape::convex_polygon(corners, tint, Stroke::NONE));
    };
    if view.rect.shrink(8.0).contains(place) {
        let bob = 3.0 * libm::sin(page.now() * 4.0) as f32;
        return arrow(place - vec2(0.0, 1.1 * view.scale + bob), vec2(0.0, 1.0));
    }
    let (room, toward) = (room.shrink(8.0), place - room.center());
    let reach = (room.width() / toward.x.abs()).min(room.height() / toward.y.abs()) / 2.0;
    let (tip, way) = (room.center() + toward * reach, toward.normalized());
    arrow(tip, way);
    let (face, name) = (text::bold(13.0).centred().colour(tint), page.say(name));
    let size = vec2(face.width(painter, &name) + 20.0, 24.0);
    let label = Rect::from_center_size(tip - way * 20.0 - way * size / 2.0, size);
    if !labels.iter().any(|other| other.intersects(label)) {
        style::panel(painter, label);
        face.draw(painter, label, &name);
        labels.push(label);
    }
}

fn landing_sign(page: &Page, view: &View, sim: &Sim, pilot: usize, pose: Pose) {
    let below = pose.position + Vec2::y() * NEAR_FLOOR.max(pose.velocity.y);
    if sim.ships[pilot].gear.landed
        || pose.velocity.y < 0.3
        || sim.terrain.cast(pose.position, below).is_none()
    {
        return;
    }
    let approach = sim.approach(pilot);
    let (word, tint) = match approach {
        Approach::Safe => ("landing-safe", GREEN),
        Approach::TooFast => ("landing-too-fast", RED),
        Approach::Tilted => ("landing-tilted", RED),
    };
    let (painter, face, word) = (page.painter(), text::bold(13.0).colour(tint), page.say(word));
    let size = vec2(face.width(painter, &word) + 38.0, 24.0);
    let sign = Rect::from_center_size(
        view.place(pose.position) - vec2(0.0, 1.1 * view.scale + 14.0),
        size,
    );
    style::panel(painter, sign);
    let mark = if approach == Approach::Safe { icon::tick } else { icon::cross };
    mark(painter, sign.left_center() + vec2(15.0, 0.0), tint);
    face.draw(painter, sign.with_min_x(sign.left() + 28.0), &word);
}

/// Where the ship would coast, with its engine off and nothing on its cable.
fn flight_path(
    painter: &Painter,
    view: &View,
    sim: &Sim,
    Pose { mut position, mut velocity, .. }: Pose,
) {
    for tick in 1..=PATH_TICKS {
        velocity += (sim.world.gravity() - velocity * ship::DRAG) * TICK;
        let from = position;
        position += velocity * TICK;
        if let Some(hit) = sim.terrain.cast(from, position) {
            return view.pen(painter, hit.point, 0.0).ring(0.22, 0.06, CYAN);
        }
        if tick % 6 == 0 {
            view.pen(painter, position, 0.0).disc((0.0, 0.0), 0.07, CYAN.gamma_multiply(0.7));
        }
    }
}
