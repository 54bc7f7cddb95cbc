//! Announces, at the edge of the view, the shots that are about to enter it.

use super::style::{INK, colour};
use super::{Canvas, Viewport};
use crate::geometry::{Aabb, Vec2, bearing};
use crate::physics::Ground;
use crate::preview::palette;
use crate::sim::{Ammo, Sim};

/// Seconds of notice.
const NOTICE: f64 = 1.2;
/// Tiles from the edge to a sign, and between two signs.
const INSET: f64 = 0.7;
const APART: f64 = 1.2;
const MAX_SIGNS: usize = 24;

pub fn draw(canvas: &dyn Canvas, view: &Viewport, sim: &Sim) {
    let (seen, mut signs) = (view.area(), Vec::<Vec2>::new());
    for bullet in sim.bullets().iter().filter(|it| !seen.contains(it.position)) {
        let Ammo::Hostile(shot) = bullet.ammo else { continue };
        let Some(seconds) = entry(seen, bullet.position, bullet.velocity).filter(|&it| it < NOTICE)
        else {
            continue;
        };
        let door = bullet.position + bullet.velocity * seconds;
        let is_crowded =
            signs.len() == MAX_SIGNS || signs.iter().any(|other| (other - door).norm() < APART);
        if is_crowded || sim.terrain().cast(bullet.position, door).is_some() {
            continue;
        }
        signs.push(door);
        let (urgency, tint) = ((1.0 - seconds / NOTICE) as f32, colour(palette::shot(shot)));
        let pen = view.pen(canvas, seen.grown(-INSET).nearest(door), bearing(bullet.velocity));
        let pen = pen.faded(0.35 + 2.0 * urgency).scaled(0.55 + 0.3 * urgency);
        pen.halo(2.0, tint, 0.5);
        pen.mark(tint).sprite("triangle");
        pen.mark(INK).moved((0.0, 0.14)).scaled(0.5).sprite("chevron");
    }
}

/// The seconds until a point that is outside `area` enters it, if it ever does.
fn entry(area: Aabb, from: Vec2, velocity: Vec2) -> Option<f64> {
    let [near, far] = [area.min, area.max].map(|corner| (corner - from).component_div(&velocity));
    let (entry, exit) = (near.inf(&far).max(), near.sup(&far).min());
    (0.0..exit).contains(&entry).then_some(entry)
}
