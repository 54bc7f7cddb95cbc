//! Rectangles of cells.

use crate::geometry::Aabb;
use crate::level::{Object, Transform};
use crate::terrain::{CHUNK, Cell, TileMap, corner_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub at: Cell,
    pub size: [i32; 2],
}

pub fn plus(a: Cell, b: Cell) -> Cell {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn minus(a: Cell, b: Cell) -> Cell {
    [a[0] - b[0], a[1] - b[1]]
}

impl Area {
    /// The area that has `a` and `b` in opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { at: [0, 1].map(|i| a[i].min(b[i])), size: [0, 1].map(|i| (a[i] - b[i]).abs() + 1) }
    }

    pub fn of_map(map: &TileMap) -> Self {
        Self { at: [0, 0], size: [map.width(), map.height()] }
    }

    pub fn of_chunk(chunk: [i32; 2]) -> Self {
        Self { at: chunk.map(|along| along * CHUNK), size: [CHUNK; 2] }
    }

    pub fn of_object(object: &Object) -> Self {
        Self { at: object.at, size: object.size() }
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        minus(plus(self.at, self.size), [1, 1])
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    pub fn holds(self, other: Self) -> bool {
        self.contains(other.at) && self.contains(other.last())
    }

    /// Clamps `cell` into the area.
    pub fn nearest(self, cell: Cell) -> Cell {
        [0, 1].map(|i| cell[i].min(self.last()[i]).max(self.at[i]))
    }

    /// The intersection with `other`, if any.
    pub fn within(self, other: Self) -> Option<Self> {
        let part = Self::between(other.nearest(self.at), other.nearest(self.last()));
        self.holds(part).then_some(part)
    }

    /// The nearest position that puts the area inside `other`. An area that is too large is aligned
    /// with the top left of `other`.
    pub fn fitted(self, other: Self) -> Cell {
        let last = minus(plus(other.at, other.size), self.size);
        [0, 1].map(|i| self.at[i].min(last[i]).max(other.at[i]))
    }

    pub fn grown(self, by: i32) -> Self {
        Self { at: minus(self.at, [by; 2]), size: plus(self.size, [2 * by; 2]) }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| (0..self.size[0]).map(move |x| plus(self.at, [x, y]));
        (0..self.size[1]).flat_map(row)
    }

    pub fn bounds(self) -> Aabb {
        Aabb { min: corner_of(self.at), max: corner_of(plus(self.at, self.size)) }
    }

    /// The area after applying `turn` to an enclosing rectangle of size `frame` at the origin.
    pub fn turned(self, turn: Transform, frame: [i32; 2]) -> Self {
        let cell = |[x, y]: Cell| match turn {
            Transform::LeftToRight => [frame[0] - 1 - x, y],
            Transform::TopToBottom => [x, frame[1] - 1 - y],
            Transform::Clockwise => [frame[1] - 1 - y, x],
        };
        Self::between(cell(self.at), cell(self.last()))
    }
}
