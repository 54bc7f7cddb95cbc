//! Routes to the raiders' goal from every tile of a cavern, along the middle of its tunnels.

use std::collections::{BTreeMap, VecDeque};

use pathfinding::prelude::dijkstra_all;

use crate::geometry::Vec2;
use crate::level::{ObjectKind, Opens, PadKind};
use crate::sim::Sim;
use crate::terrain::{Cell, Tile, TileMap, cell_at, centre_of};

const NEIGHBOURS: [Cell; 8] =
    [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
/// The cost of a straight step and of a diagonal step.
const STEP_COSTS: [u32; 2] = [10, 14];
/// How many tiles ahead along its route a drone steers toward.
const LOOKAHEAD: usize = 3;

#[derive(Clone, Debug)]
pub struct FlowField {
    /// Just above the depot, or the middle of the exit.
    pub goal: Vec2,
    spots: BTreeMap<Cell, FlowCell>,
}

/// A tile of air from which the depot can be reached.
#[derive(Clone, Copy, Debug)]
pub struct FlowCell {
    pub cell: Cell,
    /// Path cost to the depot, in tiles. Tiles near rock count several times.
    pub far: f64,
    /// Tiles to the nearest rock: 1 when adjacent.
    pub room: u32,
    next: Cell,
}

impl FlowCell {
    /// Scores a spawn point: highest in open space at `distance` from the goal.
    pub fn fitness(&self, distance: f64) -> f64 {
        20.0 * f64::from(self.room.min(3)) - (self.far - distance).abs()
    }
}

impl FlowField {
    /// Routes to an open exit, or else to the depot. They pass through timed gates and avoid locked ones.
    pub fn new(sim: &Sim) -> Self {
        let ground = sim.terrain().tiles();
        let tile = |cell| if ground.is_open(cell) { Tile::Air } else { Tile::Rock };
        let mut map = TileMap::from_fn(ground.width() as u16, ground.height() as u16, tile);
        for object in &sim.level().draft().objects {
            let is_lock =
                matches!(&object.kind, ObjectKind::Gate(gate) if gate.opens != Opens::Timer);
            if is_lock && sim.machinery().blocks(object.area()) {
                object.cells().for_each(|cell| _ = map.set(cell, Tile::Rock));
            }
        }
        let goal = sim.open_exits().next().map_or_else(|| over_depot(sim), |it| it.area.centre());
        let clearances = clearances(&map);
        let steps = |&cell: &Cell| {
            let open = NEIGHBOURS.into_iter().filter(|&by| is_wide(&map, cell, by));
            let step = |by: Cell| {
                let next = moved(cell, by);
                let wall_penalty = [8, 2].get(clearances[&next] as usize - 1).unwrap_or(&1);
                (next, STEP_COSTS[usize::from(!by.contains(&0))] * wall_penalty)
            };
            open.map(step).collect::<Vec<_>>()
        };
        let spot = |(cell, (next, cost)): (Cell, (Cell, u32))| {
            (
                cell,
                FlowCell {
                    cell,
                    far: f64::from(cost) / f64::from(STEP_COSTS[0]),
                    room: clearances[&cell],
                    next,
                },
            )
        };
        Self { goal, spots: dijkstra_all(&cell_at(goal), steps).into_iter().map(spot).collect() }
    }

    pub fn spots(&self) -> impl Iterator<Item = &FlowCell> {
        self.spots.values()
    }

    /// The centre of the cell with the highest `score`.
    pub fn best(&self, score: impl Fn(&FlowCell) -> f64) -> Vec2 {
        let spots = self.spots().map(|spot| (score(spot), spot.cell));
        spots.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.goal, |(_, cell)| centre_of(cell))
    }

    /// The unit direction of the route at `from`.
    pub fn way(&self, from: Vec2) -> Vec2 {
        let here = cell_at(from);
        let mut near = [[0, 0]].into_iter().chain(NEIGHBOURS).map(|by| moved(here, by));
        let route =
            std::iter::successors(near.find(|cell| self.spots.contains_key(cell)), |cell| {
                self.spots.get(cell).map(|spot| spot.next)
            });
        let ahead =
            route.skip(1).take(LOOKAHEAD).map(|cell| centre_of(cell) - from).reduce(|a, b| a + b);
        ahead.unwrap_or(self.goal - from).try_normalize(0.0).unwrap_or_default()
    }
}

pub fn over_depot(sim: &Sim) -> Vec2 {
    let depot = sim.pads().iter().find(|(kind, _)| *kind == PadKind::Depot);
    depot.expect("a cavern has a depot").1.centre() - Vec2::y()
}

fn moved([x, y]: Cell, [right, down]: Cell) -> Cell {
    [x + right, y + down]
}

/// Whether a step stays inside a square of air two tiles wide, which any raider fits.
fn is_wide(map: &TileMap, cell: Cell, [x, y]: Cell) -> bool {
    let is_square = |[x, y]: Cell| {
        [[x, 0], [0, y], [x, y]].into_iter().all(|by| map.get(moved(cell, by)) == Tile::Air)
    };
    [-1, 1].into_iter().any(|side| is_square([x, y].map(|it| if it == 0 { side } else { it })))
}

/// The Chebyshev distance from each air tile to the nearest rock.
fn clearances(map: &TileMap) -> BTreeMap<Cell, u32> {
    let is_air = |cell: &Cell| map.get(*cell) == Tile::Air;
    let touches_rock = |&cell: &Cell| NEIGHBOURS.iter().any(|&by| !is_air(&moved(cell, by)));
    let mut frontier: VecDeque<_> =
        map.cells().filter(is_air).filter(touches_rock).map(|it| (it, 1)).collect();
    let mut clearances: BTreeMap<_, _> = frontier.iter().copied().collect();
    while let Some((cell, room)) = frontier.pop_front() {
        for next in NEIGHBOURS.map(|by| moved(cell, by)).into_iter().filter(is_air) {
            clearances.entry(next).or_insert_with(|| {
                frontier.push_back((next, room + 1));
                room + 1
            });
        }
    }
    clearances
}
