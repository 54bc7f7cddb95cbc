//! Finds the pairs of boxes that overlap, by sweeping along the axis on which they are most spread.

use crate::geometry::Aabb;

/// A box, as its range along the sweep and across it.
#[derive(Clone, Copy, Debug)]
struct Entry {
    along: [f64; 2],
    across: [f64; 2],
    item: u32,
}

/// The working memory of the sweep.
#[derive(Debug, Default)]
pub(super) struct Sweep {
    boxes: Vec<(Aabb, u32)>,
    /// Each box's rounded start along the sweep, above its index.
    order: Vec<u64>,
    entries: Vec<Entry>,
    hits: Vec<u32>,
}

impl Sweep {
    pub fn clear(&mut self) {
        self.boxes.clear();
    }

    #[inline]
    pub fn add(&mut self, item: u32, bounds: Aabb) {
        self.boxes.push((bounds, item));
    }

    /// Visits each pair of overlapping boxes once. `scene` holds them roughly.
    #[inline]
    pub fn pairs(&mut self, scene: Aabb, mut visit: impl FnMut(u32, u32)) {
        /// Starts are sorted as whole fractions of a tile, which is several times quicker.
        const STEPS_PER_TILE: f64 = 1024.0;

        let axis = usize::from(scene.size().y > scene.size().x);
        let step_of = |along: f64| ((along - scene.min[axis]) * STEPS_PER_TILE) as u32;
        self.order.clear();
        let starts =
            self.boxes.iter().map(|(bounds, _)| u64::from(step_of(bounds.min[axis])) << 32);
        self.order.extend(starts.zip(0..).map(|(start, index)| start | index));
        self.order.sort_unstable();
        self.entries.clear();
        self.entries.extend(self.order.iter().map(|&key| {
            let (Aabb { min, max }, item) = self.boxes[key as u32 as usize];
            Entry { along: [min[axis], max[axis]], across: [min[1 - axis], max[1 - axis]], item }
        }));
        self.hits.resize(self.entries.len(), 0);
        for (index, own) in self.entries.iter().enumerate() {
            let end = u64::from(step_of(own.along[1])) << 32 | u64::from(u32::MAX);
            let later = self.entries[index + 1..].iter().zip(&self.order[index + 1..]);
            // Few of the boxes ahead overlap, in no pattern, so they are gathered without a branch.
            let mut count = 0;
            for (ahead, (other, _)) in (1..).zip(later.take_while(|&(_, &key)| key <= end)) {
                self.hits[count] = ahead;
                count += usize::from(
                    (other.across[0] <= own.across[1]) & (own.across[0] <= other.across[1]),
                );
            }
            for other in
                self.hits[..count].iter().map(|&ahead| &self.entries[index + ahead as usize])
            {
                if other.along[0] <= own.along[1] && own.along[0] <= other.along[1] {
                    visit(own.item, other.item);
                }
            }
        }
    }
}
