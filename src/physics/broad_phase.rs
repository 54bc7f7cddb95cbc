//! Finds the pairs of boxes that overlap, by sweeping along the axis on which they are most spread.

use wide::f32x8;

use crate::geometry::Aabb;

/// How many boxes are tested at once.
const LANES: usize = 8;

/// The working memory of the sweep.
#[derive(Debug, Default)]
pub(super) struct Sweep {
    boxes: Vec<(Aabb, u32)>,
    /// Each box's rounded start along the sweep, above its index.
    order: Vec<u64>,
    /// In that order, where each box begins and ends across the sweep. Rounding loses no overlap.
    across: [Vec<f32>; 2],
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
        let sorted = |place: usize| &self.boxes[self.order[place] as u32 as usize];
        let places = 0..self.order.len();
        for (side, list) in self.across.iter_mut().enumerate() {
            list.clear();
            list.extend(places.clone().map(|place| {
                let Aabb { min, max } = &sorted(place).0;
                [min, max][side][1 - axis] as f32
            }));
            list.extend([f32::NAN; LANES]);
        }
        let [starts, ends] = &self.across;
        let lanes = |list: &[f32], first: usize| {
            f32x8::from_array(*list[first..].first_chunk().expect("it is padded"))
        };
        for place in places {
            let (bounds, item) = sorted(place);
            let (own_start, own_end) = (f32x8::splat(starts[place]), f32x8::splat(ends[place]));
            let (last, mut first) =
                (u64::from(step_of(bounds.max[axis])) << 32 | u64::from(u32::MAX), place + 1);
            while self.order.get(first).is_some_and(|&key| key <= last) {
                let mut hits = (lanes(starts, first).simd_le(own_end)
                    & own_start.simd_le(lanes(ends, first)))
                .to_bitmask();
                while hits != 0 {
                    let (other, other_item) = sorted(first + hits.trailing_zeros() as usize);
                    if (0..2)
                        .all(|i| other.min[i] <= bounds.max[i] && bounds.min[i] <= other.max[i])
                    {
                        visit(*item, *other_item);
                    }
                    hits &= hits - 1;
                }
                first += LANES;
            }
        }
    }
}
