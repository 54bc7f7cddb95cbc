//! Where the ships stand when a level begins.

use super::tuning::ship;
use super::{Draft, Object, ObjectKind, PadKind, ShipSpec};
use crate::geometry::{Aabb, Vec2, polygon, vec2};
use crate::terrain::{Tile, cell_at, cells_between, corner_of};

/// Offsets from the pad's centre to try, in tiles. A narrow pad may have a wall on one side.
const SHIFTS: [f64; 7] = [0.0, 0.25, -0.25, 0.5, -0.5, 1.0, -1.0];

impl Draft {
    /// Where each of `pilots` ships stands, side by side on the start pad.
    pub fn spawn_points(&self, pilots: usize) -> Vec<Vec2> {
        let Some((_, pad)) = self.pads().find(|&(kind, _)| kind == PadKind::Start) else {
            return Vec::new();
        };
        let line_up = |shift| line_up(pad, self.ship().spec(), pilots, shift);
        let clear = SHIFTS.into_iter().find(|&shift| line_up(shift).all(|at| self.is_clear(at)));
        line_up(clear.unwrap_or(0.0)).collect()
    }

    /// Whether `pilots` ships can start clear of rock and crates.
    pub fn has_room_for(&self, pilots: usize) -> bool {
        self.spawn_points(pilots).into_iter().all(|spawn_point| self.is_clear(spawn_point))
    }

    fn is_clear(&self, spawn_point: Vec2) -> bool {
        let width = self.ship().spec().width;
        let first = cell_at(spawn_point + vec2(-width / 2.0, ship::FEET - ship::HEIGHT));
        let last = cell_at(spawn_point + vec2(width / 2.0, 0.0));
        cells_between(first, last).all(|cell| {
            self.map.get(cell) == Tile::Air && self.crates().all(|(_, taken)| taken != cell)
        }) && !self.objects.iter().any(|object| self.buries(object, spawn_point))
    }

    /// Whether `object` is rock that reaches well into a ship at `spawn_point`.
    fn buries(&self, object: &Object, spawn_point: Vec2) -> bool {
        let ObjectKind::Rock(rock) = &object.kind else { return false };
        // A curve may bulge past its points.
        let area = object.area().grown(object.area().size().max() / 4.0 + ship::HEIGHT);
        area.contains(spawn_point) && {
            let ground = rock.polygon(corner_of(object.at));
            let mut corners = self.ship().spec().hull.into_iter().chain([Vec2::zeros()]);
            corners.any(|corner| polygon::contains(ground.corners(), spawn_point + corner))
        }
    }
}

fn line_up(pad: Aabb, spec: &ShipSpec, pilots: usize, shift: f64) -> impl Iterator<Item = Vec2> {
    (0..pilots).map(move |pilot| {
        let aside = (pilot as f64 - (pilots - 1) as f64 / 2.0) * spec.spacing;
        vec2(pad.centre().x + shift + aside, pad.max.y - ship::FEET)
    })
}
