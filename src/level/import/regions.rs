//! The connected rooms that the ship can fly through. A place is the bottom left of 2 × 2 tiles of
//! air. That is stricter than the checks, so anything put in a room is reachable.

use crate::terrain::{Cell, Side, Tile, TileMap};

pub struct Regions<'a> {
    map: &'a TileMap,
    /// For each cell, its room, if it is a place and has been explored.
    labels: Vec<Option<u32>>,
    /// For each room, how many places it has.
    sizes: Vec<usize>,
}

impl<'a> Regions<'a> {
    pub fn of(map: &'a TileMap) -> Self {
        let mut rooms = Self::unexplored(map);
        for cell in map.cells() {
            rooms.explore(cell);
        }
        rooms
    }

    /// The places that can be flown to from `start`, nearest first, each with its distance.
    pub fn around(map: &TileMap, start: Cell) -> Vec<(Cell, i32)> {
        Regions::unexplored(map).explore(start)
    }

    /// The room that has `cell` in one of its places.
    pub fn holding(&self, [x, y]: Cell) -> Option<usize> {
        let places = [[x, y], [x - 1, y], [x, y + 1], [x - 1, y + 1]];
        places.into_iter().find_map(|place| Some(self.labels[self.index(place)?]? as usize))
    }

    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    fn unexplored(map: &'a TileMap) -> Self {
        Self { map, labels: vec![None; (map.width() * map.height()) as usize], sizes: Vec::new() }
    }

    fn index(&self, cell @ [x, y]: Cell) -> Option<usize> {
        self.map.contains(cell).then(|| (y * self.map.width() + x) as usize)
    }

    /// Labels `cell` as part of the next room, if it is an unexplored place.
    fn enter(&mut self, cell @ [x, y]: Cell) -> bool {
        let tiles = [cell, [x + 1, y], [x, y - 1], [x + 1, y - 1]];
        let index = self.index(cell).filter(|&index| self.labels[index].is_none());
        let index = index.filter(|_| tiles.iter().all(|&tile| self.map.get(tile) == Tile::Air));
        index.map(|index| self.labels[index] = Some(self.sizes.len() as u32)).is_some()
    }

    fn explore(&mut self, start: Cell) -> Vec<(Cell, i32)> {
        if !self.enter(start) {
            return Vec::new();
        }
        let (mut found, mut next) = (vec![(start, 0)], 0);
        while let Some(&(cell, distance)) = found.get(next) {
            let steps = Side::ALL.into_iter().map(|side| side.of(cell));
            found.extend(steps.filter(|&step| self.enter(step)).map(|step| (step, distance + 1)));
            next += 1;
        }
        self.sizes.push(found.len());
        found
    }
}
