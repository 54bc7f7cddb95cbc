//! Pathfinding from a point to the nearest of several goals, for the direction pointer.

use pathfinding::prelude::astar;

use super::Sim;
use super::objects::barrier::Trigger;
use crate::geometry::{Aabb, Vec2};
use crate::physics::Ground;
use crate::terrain::{Cell, Tile, cell_at, cells_around, cells_between, centre_of, corner_of};

/// The costs of a straight step and a diagonal step through open air.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
/// Added for each corner of a tile that touches rock, which keeps the path in mid-passage.
const NEAR_WALL: u32 = 6;
/// Added for a tile that must be shot or melted away, or opened by a key or a switch.
const OBSTRUCTED: u32 = 400;
/// Added for a gap that is too narrow for a ship, or a one-way gate from the wrong side. Cargo may
/// still go that way.
const IMPASSABLE: u32 = 4000;
/// The most goals tried, nearest in a straight line first.
const MAX_GOALS: usize = 16;
/// The most tiles searched: far more than the air in any built-in level.
const MAX_TILES: usize = 200_000;

impl Sim {
    /// The tile centres on the cheapest path to any goal, or `None` if no path is found.
    pub(crate) fn way(&self, from: Vec2, goals: &[Vec2]) -> Option<Vec<Vec2>> {
        let mut goals = goals.to_vec();
        goals.sort_by(|a, b| (a - from).norm().total_cmp(&(b - from).norm()));
        let goals: Vec<_> = goals.into_iter().take(MAX_GOALS).map(cell_at).collect();
        let steps_left = |&[x, y]: &Cell| {
            goals.iter().map(|goal| goal[0].abs_diff(x).max(goal[1].abs_diff(y))).min().unwrap_or(0)
        };
        let mut searched = 0;
        let moves = |&cell: &Cell| {
            searched += 1;
            let is_within_budget = searched < MAX_TILES;
            let near = cells_around(cell, 1).filter(move |&next| next != cell && is_within_budget);
            near.filter_map(move |next| Some((next, self.step_cost(cell, next)?)))
        };
        let (cells, _) =
            astar(&cell_at(from), moves, |it| steps_left(it) * STRAIGHT, |it| steps_left(it) <= 1)?;
        Some(cells.into_iter().map(centre_of).collect())
    }

    fn step_cost(&self, from: Cell, to: Cell) -> Option<u32> {
        let map = self.terrain.tiles();
        let can_melt = self.level.draft().has_exhaust();
        let yields = |tile| tile == Tile::Crumbling || tile == Tile::Ice && can_melt;
        let is_block = |cell| !yields(map.get(cell)) && map.get(cell).is_full();
        let is_diagonal = from[0] != to[0] && from[1] != to[1];
        if is_diagonal && (is_block([from[0], to[1]]) || is_block([to[0], from[1]])) {
            return None;
        }
        let is_near_polygon = map.polygon_distance(centre_of(to)) < 1.0;
        if is_near_polygon && self.terrain.cast(centre_of(from), centre_of(to)).is_some() {
            return None;
        }
        let corners = cells_between(to, [to[0] + 1, to[1] + 1]);
        let mut extra = match (map.get(to), corners.filter(|&it| !map.is_clear_at(it)).count()) {
            (tile, _) if yields(tile) => OBSTRUCTED,
            (Tile::Air, 4) => IMPASSABLE,
            (Tile::Air, touching) => NEAR_WALL * (touching as u32 + 2 * u32::from(is_near_polygon)),
            _ => return None,
        };
        self.machinery.barriers_near(Aabb::around(centre_of(to), 0.0), |barrier| {
            let step = corner_of(to) - corner_of(from);
            extra += match barrier.trigger {
                _ if !barrier.area.contains(centre_of(to)) => 0,
                Trigger::Sensor { toward: Some(way), .. } if step.dot(&way.vector()) < 0.0 => {
                    IMPASSABLE
                }
                Trigger::Key(_) | Trigger::Switch(_) | Trigger::Sluice(..)
                    if barrier.is_closing =>
                {
                    OBSTRUCTED
                }
                _ => 0,
            };
        });
        Some(extra + if is_diagonal { DIAGONAL } else { STRAIGHT })
    }
}
