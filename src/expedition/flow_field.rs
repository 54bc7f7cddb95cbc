//! The way to the depot from everywhere in a cavern, down the middle of its tunnels.

use std::collections::{BTreeMap, VecDeque};

use pathfinding::prelude::dijkstra_all;

use crate::geometry::Vec2;
use crate::level::{ObjectKind, Opens, PadKind};
use crate::sim::Sim;
use crate::terrain::{Cell, Tile, TileMap, cell_at, centre_of};

const AROUND: [Cell; 8] = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
/// The cost of a straight step and of a slanting one.
const STEPS: [u32; 2] = [10, 14];
/// How many tiles down its lane a drone looks.
const FORESIGHT: usize = 3;

#[derive(Clone, Debug)]
pub struct FlowField {
    /// Just above the depot.
    pub goal: Vec2,
    spots: BTreeMap<Cell, FlowCell>,
}

/// A tile of air from which the depot can be reached.
#[derive(Clone, Copy, Debug)]
pub struct FlowCell {
    pub cell: Cell,
    /// Tiles to the depot, with those beside rock counted several times.
    pub far: f64,
    /// Tiles to the nearest rock: 1 beside it.
    pub room: u32,
    next: Cell,
}

impl FlowField {
    /// They go through gates that open by themselves, and round those that are locked.
    pub fn new(sim: &Sim) -> Self {
        let mut map = sim.terrain().tiles().clone();
        for object in &sim.level().draft().objects {
            let is_lock =
                matches!(&object.kind, ObjectKind::Gate(gate) if gate.opens != Opens::Timer);
            if is_lock && sim.machinery().blocks(object.area()) {
                object.cells().for_each(|cell| _ = map.set(cell, Tile::Rock));
            }
        }
        let depot = sim.pads().iter().find(|(kind, _)| *kind == PadKind::Depot);
        let goal = depot.expect("a level has a depot").1.centre() - Vec2::y();
        let rooms = rooms(&map);
        let steps = |&cell: &Cell| {
            let open = AROUND.into_iter().filter(|&by| is_wide(&map, cell, by));
            let step = |by: Cell| {
                let next = moved(cell, by);
                let shyness = [8, 2].get(rooms[&next] as usize - 1).unwrap_or(&1);
                (next, STEPS[usize::from(!by.contains(&0))] * shyness)
            };
            open.map(step).collect::<Vec<_>>()
        };
        let spot = |(cell, (next, cost)): (Cell, (Cell, u32))| {
            (
                cell,
                FlowCell {
                    cell,
                    far: f64::from(cost) / f64::from(STEPS[0]),
                    room: rooms[&cell],
                    next,
                },
            )
        };
        Self { goal, spots: dijkstra_all(&cell_at(goal), steps).into_iter().map(spot).collect() }
    }

    pub fn spots(&self) -> impl Iterator<Item = &FlowCell> {
        self.spots.values()
    }

    /// The middle of the spot with the most `merit`.
    pub fn best(&self, merit: impl Fn(&FlowCell) -> f64) -> Vec2 {
        let spots = self.spots().map(|spot| (merit(spot), spot.cell));
        spots.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.goal, |(_, cell)| centre_of(cell))
    }

    /// A unit vector along the lane at `from`.
    pub fn way(&self, from: Vec2) -> Vec2 {
        let here = cell_at(from);
        let mut near = [[0, 0]].into_iter().chain(AROUND).map(|by| moved(here, by));
        let lane = std::iter::successors(near.find(|cell| self.spots.contains_key(cell)), |cell| {
            self.spots.get(cell).map(|spot| spot.next)
        });
        let ahead =
            lane.skip(1).take(FORESIGHT).map(|cell| centre_of(cell) - from).reduce(|a, b| a + b);
        ahead.unwrap_or(self.goal - from).try_normalize(0.0).unwrap_or_default()
    }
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

/// How many king's moves each tile of air is from rock.
fn rooms(map: &TileMap) -> BTreeMap<Cell, u32> {
    let is_air = |cell: &Cell| map.get(*cell) == Tile::Air;
    let is_shore = |&cell: &Cell| AROUND.iter().any(|&by| !is_air(&moved(cell, by)));
    let mut frontier: VecDeque<_> =
        map.cells().filter(is_air).filter(is_shore).map(|it| (it, 1)).collect();
    let mut rooms: BTreeMap<_, _> = frontier.iter().copied().collect();
    while let Some((cell, room)) = frontier.pop_front() {
        for next in AROUND.map(|by| moved(cell, by)).into_iter().filter(is_air) {
            rooms.entry(next).or_insert_with(|| {
                frontier.push_back((next, room + 1));
                room + 1
            });
        }
    }
    rooms
}
