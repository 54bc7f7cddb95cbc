//! The ground as particles feel it. It adds to their density, from a table, and stops them at its
//! exact faces. Both are kept in patches, made where liquid comes and shared between clones.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cloud::{Cloud, LANES, start_of};
use super::{RADIUS, SUBSTEP, Vec2f, kernel, narrow};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::physics::Ground;

/// Tiles along a patch. It covers one more all round, since a particle keeps its patch for a tick.
const SIDE: i32 = 8;
const TILES: usize = SIDE as usize + 2;
/// Entries of the table along a tile, and along a patch.
const FINENESS: usize = 4;
const ENTRIES: usize = TILES * FINENESS + 1;
/// Tiles that a particle keeps from a face.
const MARGIN: f32 = 0.1;
/// The most tiles that a particle moves in a substep, even when a body carries it.
const MAX_SHIFT: f32 = 0.45;
/// Tiles a second at which a particle leaves the margin.
const PUSH_OUT: f32 = 0.5;

#[derive(Clone, Debug, Default)]
pub(super) struct Walls {
    patches: Arc<Vec<Arc<Patch>>>,
    /// The index of the patch at each column and row of patches.
    places: Arc<BTreeMap<[i32; 2], usize>>,
    revision: u64,
}

#[derive(Debug, Default)]
struct Patch {
    /// The top left corner of all that it covers.
    origin: Vec2,
    /// The faces that it was made from.
    faces: Vec<[Vec2; 2]>,
    /// Row by row: the ground's share of the kernel, and its gradient. Empty if there are no faces.
    table: Vec<[f32; 3]>,
    /// The faces that a particle in each tile can reach in a substep, and where each tile's begin.
    edges: Vec<Edge>,
    starts: Vec<u32>,
    /// A bit for each tile from which a particle may feel the ground within a tick.
    shore: u128,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Edge {
    start: Vec2f,
    /// A unit vector. The solid is on its right.
    along: Vec2f,
    length: f32,
}

/// A particle that is near the ground, with what the ground adds to its density.
#[derive(Clone, Copy, Debug)]
pub(super) struct Near {
    pub index: usize,
    patch: usize,
    pub density: f32,
    pub gradient: Vec2f,
}

impl Near {
    /// Whether a push along `normal` would squeeze the particle against the ground.
    pub fn is_pinched(&self, normal: Vec2f) -> bool {
        self.density > 0.2 && self.gradient.dot(&normal) > 0.7 * self.gradient.norm()
    }
}

impl Walls {
    /// Remakes the patches whose ground has changed, and returns the areas in which it did.
    pub fn follow(&mut self, ground: &impl Ground) -> Vec<Aabb> {
        let (seen, mut changes) =
            (std::mem::replace(&mut self.revision, ground.revision()), Vec::new());
        for index in (0..self.patches.len()).take_while(|_| seen != ground.revision()) {
            let old = &self.patches[index];
            let area = reach_of(old.origin);
            if ground.changed_since(seen, area) && faces_in(ground, area) != old.faces {
                let new = Patch::new(ground, old.origin);
                changes.extend(new.unlike(old));
                Arc::make_mut(&mut self.patches)[index] = Arc::new(new);
            }
        }
        changes
    }

    /// Lists the particles that may feel the ground in this tick.
    pub fn find_shore(&mut self, ground: &impl Ground, cloud: &Cloud, shore: &mut Vec<Near>) {
        shore.clear();
        let (mut patch, mut origin, mut bits) = (0, Vec2f::repeat(f32::MAX), 0);
        for (first, cluster) in (0..).step_by(LANES).zip(&cloud.clusters) {
            for lane in (0..LANES).filter(|&lane| cluster.kinds[lane].is_some()) {
                let at = cluster.position(lane);
                if !(at - origin).iter().all(|along| (1.0..1.0 + SIDE as f32).contains(along)) {
                    patch = self.patch_at(ground, at);
                    (origin, bits) =
                        (narrow(self.patches[patch].origin), self.patches[patch].shore);
                }
                if bits != 0 && bits >> tile_at(at - origin) & 1 == 1 {
                    shore.push(Near {
                        index: first + lane,
                        patch,
                        density: 0.0,
                        gradient: Vec2f::zeros(),
                    });
                }
            }
        }
    }

    fn patch_at(&mut self, ground: &impl Ground, point: Vec2f) -> usize {
        let place = place_of(point);
        self.places.get(&place).copied().unwrap_or_else(|| {
            let origin = Vec2::from(place.map(|along| f64::from(along) * f64::from(SIDE) - 1.0));
            Arc::make_mut(&mut self.places).insert(place, self.patches.len());
            Arc::make_mut(&mut self.patches).push(Arc::new(Patch::new(ground, origin)));
            self.patches.len() - 1
        })
    }

    /// What the ground adds to the density at `point`, where liquid has been near.
    pub fn density(&self, point: Vec2f) -> f32 {
        self.places
            .get(&place_of(point))
            .map_or(0.0, |&patch| self.patches[patch].look_up(point)[0])
    }

    #[inline]
    pub fn feel(&self, near: &mut Near, position: Vec2f) {
        let [density, x, y] = self.patches[near.patch].look_up(position);
        (near.density, near.gradient) = (density, Vec2f::new(x, y));
    }

    /// Takes from each velocity what would carry its particle into the margin of a face.
    pub fn push(&self, cloud: &mut Cloud, shore: &[Near]) {
        for &Near { index, patch, .. } in shore {
            let (at, mut velocity) = (cloud.position(index), cloud.velocity(index));
            for edge in self.patches[patch].edges_at(at).iter().filter(|it| it.height(at) > 0.0) {
                let offset = at - edge.start;
                let away = offset - edge.along * offset.dot(&edge.along).clamp(0.0, edge.length);
                let distance = away.norm();
                let least = ((MARGIN - distance) / SUBSTEP).min(PUSH_OUT);
                let lack = least * distance - velocity.dot(&away);
                if lack > 0.0 {
                    velocity += away * (lack / (distance * distance));
                }
            }
            cloud.set_velocity(index, velocity);
        }
    }

    /// Puts back any particle that has crossed a face all the same: in a corner, or shoved by a body.
    pub fn clamp(&self, cloud: &mut Cloud, shore: &[Near], before: &[[[f32; LANES]; 2]]) {
        for &Near { index, patch, .. } in shore {
            let (from, to) = (start_of(before, index), cloud.position(index));
            let mut edges = self.patches[patch].edges_at(from).iter();
            if (to - from).norm_squared() > MAX_SHIFT * MAX_SHIFT
                || edges.any(|edge| edge.stops(from, to))
            {
                cloud.set_position(index, from);
                cloud.set_velocity(index, cloud.velocity(index) / 2.0);
            }
        }
    }
}

impl Edge {
    /// How far `point` is in front of its line.
    #[inline]
    fn height(&self, point: Vec2f) -> f32 {
        (point - self.start).perp(&self.along)
    }

    #[inline]
    fn stops(&self, from: Vec2f, to: Vec2f) -> bool {
        /// Tiles. More than the rounding of a position, so that no path slips between two edges.
        const SKIN: f32 = 0.002;

        let (start, end) = (self.height(from), self.height(to));
        if start <= 0.0 || end >= SKIN.min(start) {
            return false;
        }
        let crossing = from + (to - from) * (start / (start - end)).min(1.0);
        (-SKIN..self.length + SKIN).contains(&(crossing - self.start).dot(&self.along))
    }
}

impl Patch {
    fn new(ground: &impl Ground, origin: Vec2) -> Self {
        let faces = faces_in(ground, reach_of(origin));
        let mut patch = Self { origin, starts: vec![0], ..Self::default() };
        for tile in 0..TILES * TILES {
            let centre =
                origin + vec2((tile % TILES) as f64, (tile / TILES) as f64).add_scalar(0.5);
            for &[from, to] in &faces {
                // The gap between the face and the tile, along whichever axis parts them most.
                let along = (to - from).normalize();
                let aside = (centre - from).perp(&along).abs() - along.abs().sum() / 2.0;
                let gap = (Aabb::spanning(from, to).nearest(centre) - centre).abs().max() - 0.5;
                let gap = gap.max(aside) as f32;
                patch.shore |= u128::from(gap < RADIUS + 0.1) << tile;
                if gap <= MAX_SHIFT {
                    let length = (to - from).norm() as f32;
                    patch.edges.push(Edge { start: narrow(from), along: narrow(along), length });
                }
            }
            patch.starts.push(patch.edges.len() as u32);
        }
        let table = if faces.is_empty() { Vec::new() } else { table(ground, origin) };
        Self { faces, table, ..patch }
    }

    /// The box around the entries in which two patches differ.
    fn unlike(&self, other: &Self) -> Option<Aabb> {
        let differs = |&entry: &usize| {
            self.table.get(entry).unwrap_or(&[0.0; 3])
                != other.table.get(entry).unwrap_or(&[0.0; 3])
        };
        let place = |entry: usize| {
            vec2((entry % ENTRIES) as f64, (entry / ENTRIES) as f64) / FINENESS as f64
        };
        let changed = (0..ENTRIES * ENTRIES).filter(differs);
        changed.map(|entry| Aabb::around(self.origin + place(entry), 0.0)).reduce(Aabb::joined)
    }

    #[inline]
    fn edges_at(&self, point: Vec2f) -> &[Edge] {
        let tile = tile_at(point - narrow(self.origin));
        &self.edges[self.starts[tile] as usize..self.starts[tile + 1] as usize]
    }

    #[inline]
    fn look_up(&self, point: Vec2f) -> [f32; 3] {
        let at = (point - narrow(self.origin)) * FINENESS as f32;
        let [x, y] = [at.x, at.y].map(|along| (along as u32).min(ENTRIES as u32 - 2));
        let Some(rows) = self
            .table
            .get(y as usize * ENTRIES + x as usize..)
            .and_then(<[_]>::first_chunk::<{ ENTRIES + 2 }>)
        else {
            return [0.0; 3];
        };
        let mix =
            |a: [f32; 3], b: [f32; 3], t: f32| std::array::from_fn(|i| a[i] + (b[i] - a[i]) * t);
        let (across, down) = (at.x - x as f32, at.y - y as f32);
        mix(mix(rows[0], rows[1], across), mix(rows[ENTRIES], rows[ENTRIES + 1], across), down)
    }
}

/// The convolution of the solid with the kernel, and with its gradient.
fn table(ground: &impl Ground, origin: Vec2) -> Vec<[f32; 3]> {
    /// Squares of the table's size that the kernel reaches on each side of an entry.
    const REACH: usize = 3;
    const SQUARES: usize = ENTRIES - 1 + 2 * REACH;
    /// Points in a square. Each diagonal has two on either side, so a slope is felt evenly.
    const PROBES: [[f64; 2]; 4] = [[0.375, 0.125], [0.875, 0.375], [0.625, 0.875], [0.125, 0.625]];

    let place = |index: usize, row: usize| {
        vec2((index % row) as f64, (index / row) as f64).add_scalar(-(REACH as f64))
    };
    let solid = |square| {
        let is_solid = |probe: &&[f64; 2]| {
            ground
                .is_solid(origin + (place(square, SQUARES) + Vec2::from(**probe)) / FINENESS as f64)
        };
        PROBES.iter().filter(is_solid).count() as f32 / PROBES.len() as f32
    };
    let solid: Vec<_> = (0..SQUARES * SQUARES).map(solid).collect();
    let taps: [_; 4 * REACH * REACH] = std::array::from_fn(|tap| {
        let offset = narrow(place(tap, 2 * REACH).add_scalar(0.5) / FINENESS as f64);
        let closeness = (1.0 - offset.norm() / RADIUS).max(0.0);
        let gradient = offset * (kernel::SLOPE * closeness * closeness * closeness);
        [kernel::at(offset), gradient.x, gradient.y]
    });
    let scale = 1.0 / taps.iter().map(|tap| tap[0]).sum::<f32>();
    let entry = |entry: usize| {
        let first = entry / ENTRIES * SQUARES + entry % ENTRIES;
        let squares = solid[first..].chunks(SQUARES).flat_map(|row| &row[..2 * REACH]);
        let add = |sum: [f32; 3], (tap, solid): (&[f32; 3], &f32)| {
            [0, 1, 2].map(|i| sum[i] + tap[i] * solid)
        };
        taps.iter().zip(squares).fold([0.0; 3], add).map(|sum| sum * scale)
    };
    (0..ENTRIES * ENTRIES).map(entry).collect()
}

/// The ground that a patch depends on.
fn reach_of(origin: Vec2) -> Aabb {
    Aabb { min: origin, max: origin.add_scalar(TILES as f64) }.grown(1.0)
}

fn faces_in(ground: &impl Ground, area: Aabb) -> Vec<[Vec2; 2]> {
    let mut faces = Vec::new();
    ground.faces(area, |face| faces.push(face.ends));
    faces
}

fn place_of(point: Vec2f) -> [i32; 2] {
    [point.x, point.y].map(|along| libm::floorf(along / SIDE as f32) as i32)
}

/// The index of the tile at `offset` from a patch's origin.
#[inline]
fn tile_at(offset: Vec2f) -> usize {
    let [x, y] = [offset.x, offset.y].map(|along| (along as u32 as usize).min(TILES - 1));
    y * TILES + x
}
