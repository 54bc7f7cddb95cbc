//! A ship's cable and hook.

use egui::Color32;

use super::{Canvas, Scene, Viewport};
use crate::geometry::{Vec2, bearing, clockwise, rotated};
use crate::physics::Ground;
use crate::sim::{Pose, ShipView};

/// Slack, and under the whole of the thrust.
pub const SLACK: Color32 = Color32::from_rgb(0xE8, 0xD2, 0xA0);
const TAUT: Color32 = Color32::from_rgb(0xFF, 0xB8, 0x50);
/// Tiles that a cable trembles under the whole of the thrust.
const SHIVER: f64 = 0.1;
/// The straight pieces that a curve is drawn with.
const PIECES: u32 = 10;

/// A cable through `points`, at a `strain` from 0 to 1. If it has no bend, its middle is `belly` off the
/// straight line.
pub fn draw(canvas: &dyn Canvas, view: &Viewport, points: &[Vec2], belly: Vec2, strain: f32) {
    let curve: Vec<_> = match *points {
        [from, to] if belly != Vec2::zeros() => {
            let shares = (0..=PIECES).map(|step| f64::from(step) / f64::from(PIECES));
            shares.map(|t| from.lerp(&to, t) + belly * (4.0 * t * (1.0 - t))).collect()
        }
        _ => points.into(),
    };
    for [from, to] in curve.array_windows() {
        let pen =
            view.pen(canvas, *from, bearing(from - to)).tinted(SLACK.lerp_to_gamma(TAUT, strain));
        let pen = pen.stretched(1.15 - 0.25 * strain, 1.0).glowing(0.8 + 0.9 * strain * strain);
        pen.column("cable", 0.5, (to - from).norm() as f32 + 0.02);
    }
}

/// The depth of a shallow parabola that is longer than its `chord` by about `slack`.
pub fn sag(chord: f64, slack: f64) -> f64 {
    (0.375 * chord * slack.max(0.0)).sqrt()
}

/// Draws a pilot's cable if it is out. Returns where its hook is, and the hook's angle.
pub fn draw_of_ship(
    canvas: &dyn Canvas,
    view: &Viewport,
    Scene { sim, poses }: &Scene,
    pilot: usize,
    pose: Pose,
) -> Option<(Vec2, f64)> {
    let ShipView { cable: Some(cable), load, .. } = sim.ship(pilot) else {
        let offset = sim.hook_offset(pilot)?;
        draw(canvas, view, &[pose.position, pose.position + offset], Vec2::zeros(), 0.0);
        return Some((pose.position + offset, bearing(-offset)));
    };
    let mut points: Vec<_> = cable.points().collect();
    let last = points.len() - 1;
    points[0] = pose.position;
    if let Some((body, drawn)) =
        load.and_then(|index| Some((sim.body(index), poses.bodies[index]?)))
    {
        let hook = drawn.point(rotated(points[last] - body.pose.position, -body.pose.angle));
        // A cable to the middle of a crate or a ball is seen to end at its surface.
        let depth = match body.part {
            None => 0.6,
            Some(part) if part.hooks == [Vec2::zeros()] => {
                part.shape.disc_radius().unwrap_or(0.0) + 0.12
            }
            Some(_) => 0.12,
        };
        points[last] = hook + (points[last - 1] - hook).cap_magnitude(depth);
    }

    // The loop of a slack cable must not be seen to hang through rock.
    let down = sim.gravity().try_normalize(0.0).unwrap_or_default();
    let room = |at| sim.terrain().cast(at, at + down).map_or(1.0, |hit| hit.fraction);
    let room = [0.25, 0.5, 0.75]
        .map(|t| room(points[0].lerp(&points[last], t)))
        .into_iter()
        .fold(1.0, f64::min);
    let chord = points[last] - points[0];
    let sag = sag(chord.norm(), cable.length() - cable.span()).min(1.0);
    let strain = (cable.tension() / sim.ship_spec().thrust).min(1.0);
    let shiver = SHIVER * strain * strain.sqrt() * libm::sin(f64::from(sim.tick()) * 1.9);
    let belly = down * room * sag + clockwise(chord.cap_magnitude(1.0)) * shiver;
    draw(canvas, view, &points, belly, strain as f32);
    Some((points[last], bearing(points[last - 1] - points[last])))
}
