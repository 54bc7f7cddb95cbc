//! Guides drawn over the cavern: the hook's aim, the landing sign, the route to the next goal and
//! the flight path.

use egui::{Painter, Rect, vec2};

use super::navigator::{Aim, Navigator};
use super::pointer::{Goal, Pointers};
use crate::app::ui::{Page, icon};
use crate::geometry::Vec2;
use crate::level::PadKind;
use crate::physics::{Ground, TICK};
use crate::preview::palette;
use crate::render::camera::Pane;
use crate::render::objects::pad;
use crate::render::style::{AMBER, CYAN, GREEN, RED, colour};
use crate::render::{Scene, Viewport, style, text};
use crate::sim::{Approach, Pose, Sim};

/// Tiles. The landing sign appears when a floor is this close, or within one second of falling.
const NEAR_FLOOR: f64 = 4.0;
const PATH_TICKS: u32 = 150;

/// `room` is the screen area that the HUD leaves free. `extra_goals` also get pointers.
pub fn draw(
    page: &Page,
    Pane { view, pilots }: &Pane,
    (room, minimap): (Rect, Option<Rect>),
    (scene, navigator): (&Scene, &Navigator),
    extra_goals: &[Goal],
) {
    let painter = &page.painter().with_clip_rect(view.rect);
    let mut pointers = Pointers::new(view, room, minimap);
    scene.draw_aim(painter, view);
    for (pilot, pose) in scene.ships().filter(|(pilot, _)| pilots.contains(pilot)) {
        if page.settings.assists.flight_path {
            flight_path(painter, view, scene.sim, pose);
        }
        if let Some(aim) = Aim::of(scene.sim, pilot) {
            let way = navigator.way(pilot, aim);
            let end = way.and_then(<[_]>::last).unwrap_or(&pose.position);
            match (goal(scene.sim, aim, *end), way) {
                (Some(goal), Some(way)) => pointers.point_along(page, goal, (pilot, way)),
                (Some(goal), None) => _ = pointers.mark(page, goal),
                (None, _) => {}
            }
        }
        landing_sign(page, view, scene.sim, pilot, pose);
    }
    extra_goals.iter().for_each(|&goal| pointers.point_at(page, goal));
}

/// The location of `aim` that is nearest to `to`.
pub fn goal(sim: &Sim, aim: Aim, to: Vec2) -> Option<Goal> {
    let at =
        aim.places(sim).into_iter().min_by(|a, b| (a - to).norm().total_cmp(&(b - to).norm()))?;
    Some(match aim {
        Aim::Pad(kind) => (at, pad::name(kind), colour(palette::pad(kind))),
        Aim::DepotFor(_) => (at, pad::name(PadKind::Depot), GREEN),
        Aim::Cargo => (at, "hud-cargo", AMBER),
        Aim::Ring(_) => (at, "hud-ring", CYAN),
        Aim::Target => (at, "hud-target", RED),
        Aim::Source(link) => (at, "hud-goal", colour(palette::link(link))),
        Aim::Exit => (at, "hud-exit", GREEN),
    })
}

fn landing_sign(page: &Page, view: &Viewport, sim: &Sim, pilot: usize, pose: Pose) {
    let below = pose.position + Vec2::y() * NEAR_FLOOR.max(pose.velocity.y);
    if sim.ship(pilot).is_landed
        || pose.velocity.y < 0.3
        || sim.terrain().cast(pose.position, below).is_none()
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

/// Draws the path that the ship would coast along with no thrust and no load.
fn flight_path(
    painter: &Painter,
    view: &Viewport,
    sim: &Sim,
    Pose { mut position, mut velocity, .. }: Pose,
) {
    for tick in 1..=PATH_TICKS {
        velocity += (sim.gravity() - velocity * sim.ship_spec().drag) * TICK;
        let from = position;
        position += velocity * TICK;
        if let Some(hit) = sim.terrain().cast(from, position) {
            return view.pen(painter, hit.point, 0.0).ring(0.22, 0.06, CYAN);
        }
        if tick % 6 == 0 {
            view.pen(painter, position, 0.0).disc((0.0, 0.0), 0.07, CYAN.gamma_multiply(0.7));
        }
    }
}
