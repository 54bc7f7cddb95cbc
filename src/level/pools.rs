//! The liquid that a level begins with: which tiles it fills, and how much of it there is.

use std::collections::{BTreeMap, BTreeSet};

use super::objects::Pool;
use super::tuning::liquid::SPARE_CAPACITY;
use super::{Draft, Object, ObjectKind, limits};
use crate::physics::{Liquid, PARTICLE_VOLUME, lattice};
use crate::terrain::{Cell, Side, Tile, TileMap, cells_between};

/// The kind of liquid in each tile that has any.
pub type WetCells = BTreeMap<Cell, Liquid>;

impl Draft {
    /// Each `[[liquid]]`, with its first and last tiles on the map.
    fn pools(&self) -> impl DoubleEndedIterator<Item = (Liquid, [Cell; 2])> + Clone {
        let sides = [self.map.width(), self.map.height()];
        self.objects.iter().filter_map(move |object| {
            let Object { at, kind: ObjectKind::Pool(Pool { kind, size }), .. } = object else {
                return None;
            };
            let (first, last) =
                (at.map(|it| it.max(0)), [0, 1].map(|i| (at[i] + size[i]).min(sides[i]) - 1));
            (first[0] <= last[0] && first[1] <= last[1]).then_some((*kind, [first, last]))
        })
    }

    /// Whether it has liquid, or can come to have any.
    pub fn has_liquid(&self) -> bool {
        self.objects.iter().any(|it| matches!(it.kind, ObjectKind::Pool(_) | ObjectKind::Spring(_)))
    }

    /// The tiles that are in any `[[liquid]]`. It takes time for their area, however many overlap.
    fn covered_cells(&self) -> impl Iterator<Item = Cell> {
        let rows = self.pools().map(|(_, [first, last])| [first[1], last[1]]);
        let [top, bottom] = rows.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([0, -1]);
        // Along each row, how many more rectangles cover a tile than the one before it.
        let mut steps = vec![0_i32; self.map.width() as usize + 1];
        let pools: Vec<_> = self.pools().collect();
        (top..=bottom).flat_map(move |y| {
            for (_, [first, last]) in &pools {
                let change = i32::from(first[1] == y) - i32::from(last[1] + 1 == y);
                steps[first[0] as usize] += change;
                steps[last[0] as usize + 1] -= change;
            }
            let counts = steps
                .iter()
                .scan(0, |count, step| Some(std::mem::replace(count, *count + step) + step));
            (0..)
                .zip(counts)
                .filter(|&(_, count)| count > 0)
                .map(|(x, _)| [x, y])
                .collect::<Vec<_>>()
        })
    }

    /// The square tiles of air in all of its `[[liquid]]` tables. `ground` is its own.
    pub fn liquid_amount(&self, ground: &TileMap) -> f64 {
        self.covered_cells().map(|cell| air_in(ground, cell)).sum::<usize>() as f64
            * PARTICLE_VOLUME
    }

    /// `None` if it has more than any level may. Where two tables overlap, the later one counts.
    pub fn wet_cells(&self, ground: &TileMap) -> Option<WetCells> {
        let pools: Vec<_> = self.pools().collect();
        let kind_at = |cell: Cell| {
            let holds = |&&(_, [first, last]): &&(_, [Cell; 2])| {
                (0..2).all(|i| (first[i]..=last[i]).contains(&cell[i]))
            };
            Some((cell, pools.iter().rfind(holds)?.0))
        };
        let cells = self.covered_cells().filter(|&cell| air_in(ground, cell) > 0);
        (self.liquid_amount(ground).round() <= limits::LIQUID.into())
            .then(|| cells.filter_map(kind_at).collect())
    }

    /// The most liquid that it may hold, given the amount at its start.
    pub fn capacity_from(&self, start: f64) -> f64 {
        self.capacity.map_or((start + SPARE_CAPACITY).min(limits::LIQUID.into()), f64::from)
    }

    /// Replaces its `[[liquid]]` tables with rectangles that hold `cells`.
    pub fn set_wet_cells(&mut self, mut cells: WetCells) {
        let is_pool = |object: &mut Object| matches!(object.kind, ObjectKind::Pool(_));
        let meant = self
            .objects
            .extract_if(.., is_pool)
            .map(|it| it.meant)
            .max_by_key(Vec::len)
            .unwrap_or_default();
        let mut order: Vec<_> = cells.keys().copied().collect();
        order.sort_by_key(|&[x, y]| [y, x]);
        for at @ [x, y] in order {
            let Some(&kind) = cells.get(&at) else { continue };
            let is_same = |cell| cells.get(&cell) == Some(&kind);
            let width = (0..).take_while(|across| is_same([x + across, y])).count() as i32;
            let height = (0..)
                .take_while(|down| (x..x + width).all(|x| is_same([x, y + down])))
                .count() as i32;
            cells_between(at, [x + width - 1, y + height - 1])
                .for_each(|cell| _ = cells.remove(&cell));
            let kind = ObjectKind::Pool(Pool { kind, size: [width, height] });
            self.objects.push(Object { at, kind, meant: meant.clone() });
        }
    }
}

/// How many particles `cell` has room for.
pub fn air_in(ground: &TileMap, cell: Cell) -> usize {
    match ground.get(cell) {
        Tile::Rock => 0,
        _ if ground.is_open(cell) => lattice(cell).len(),
        _ => lattice(cell).filter(|&point| !ground.is_solid(point)).count(),
    }
}

/// The sets of `cells` that are joined by their sides.
pub fn connected(cells: &WetCells) -> Vec<Vec<Cell>> {
    let (mut left, mut sets): (BTreeSet<_>, _) = (cells.keys().copied().collect(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut set, mut next) = (vec![first], 0);
        while let Some(&cell) = set.get(next) {
            set.extend(
                Side::ALL.map(|side| side.of(cell)).into_iter().filter(|it| left.remove(it)),
            );
            next += 1;
        }
        sets.push(set);
    }
    sets
}
