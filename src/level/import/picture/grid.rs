//! A rectangle of values, and what tracing does to one of flags.

use crate::terrain::{Cell, Side, cells_between};

#[derive(Clone)]
pub struct Grid<T> {
    pub size: [i32; 2],
    pub values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(size: [i32; 2], value_at: impl FnMut(Cell) -> T) -> Self {
        Self {
            size,
            values: cells_between([0, 0], size.map(|side| side - 1)).map(value_at).collect(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells_between([0, 0], self.size.map(|side| side - 1))
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        let is_inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y);
        is_inside.then(|| (y * self.size[0] + x) as usize)
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    /// The value at `cell`, or at the nearest one.
    pub fn at(&self, [x, y]: Cell) -> T {
        let [width, height] = self.size;
        self.values[(y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize]
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        self.index(cell).into_iter().for_each(|index| self.values[index] = value);
    }

    pub fn map<U>(&self, to: impl Fn(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().copied().map(to).collect() }
    }

    /// A grid of `size` whose values are the means of `measure` over the part that each stands for.
    pub fn resampled(&self, size: [i32; 2], measure: impl Fn(T) -> f32) -> Grid<f32> {
        let edge = |axis: usize, at: i32| {
            (i64::from(at) * i64::from(self.size[axis]) / i64::from(size[axis])) as i32
        };
        Grid::from_fn(size, |cell| {
            let first = [0, 1].map(|axis| edge(axis, cell[axis]));
            let last = [0, 1].map(|axis| (edge(axis, cell[axis] + 1) - 1).max(first[axis]));
            let count = (last[0] - first[0] + 1) * (last[1] - first[1] + 1);
            cells_between(first, last).map(|it| measure(self.at(it))).sum::<f32>() / count as f32
        })
    }
}

impl Grid<bool> {
    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&is_set| is_set).count()
    }

    /// With `value` spread `reach` cells each way.
    pub fn spread(&self, value: bool, reach: i32) -> Self {
        let along = |grid: &Self, [right, down]: Cell| {
            Self::from_fn(grid.size, |[x, y]| {
                value
                    == (-reach..=reach).any(|it| grid.at([x + it * right, y + it * down]) == value)
            })
        };
        along(&along(self, [1, 0]), [0, 1])
    }

    /// Calls `visit` with each connected patch of set cells.
    pub fn patches(&self, mut visit: impl FnMut(&[Cell])) {
        let mut left = self.clone();
        for first in self.cells() {
            let (mut patch, mut next) = (Vec::new(), 0);
            let mut enter = |cell, patch: &mut Vec<Cell>| {
                if left.get(cell) == Some(true) {
                    left.set(cell, false);
                    patch.push(cell);
                }
            };
            enter(first, &mut patch);
            while let Some(&cell) = patch.get(next) {
                Side::ALL.into_iter().for_each(|side| enter(side.of(cell), &mut patch));
                next += 1;
            }
            if !patch.is_empty() {
                visit(&patch);
            }
        }
    }
}
