//! Particles in clusters of four, sorted into rows so that neighbours lie together in memory.

use std::ops::Range;

use wide::f32x4;

use super::{Liquid, Particle, RADIUS, SUBSTEP, Vec2f, narrow, widen};
use crate::determinism::digest::{Digest, Hasher, digest};
use crate::geometry::Aabb;

pub(super) const LANES: usize = 4;
/// Columns to a [`RADIUS`]. A row is one radius tall.
pub(super) const COLUMNS: i32 = 16;
/// Where an empty lane is, out of reach of any particle.
const NOWHERE: f32 = 1e9;
/// The weight that a new particle gains in a substep: it is whole in a third of a second.
const GROWTH: f32 = 3.0 * SUBSTEP;

#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(super) struct Cluster {
    pub x: [f32; LANES],
    pub y: [f32; LANES],
    pub vx: [f32; LANES],
    pub vy: [f32; LANES],
    /// How much of its volume a particle has, from 0 to 1.
    pub weight: [f32; LANES],
    /// Half of its kind's, since a pair takes the sum.
    pub viscosity: [f32; LANES],
    pub density: [f32; LANES],
    /// `None` in an empty lane.
    pub kinds: [Option<Liquid>; LANES],
    /// For how many checks its pool has been calm.
    pub calm: [u8; LANES],
}

/// Where a cluster was when it was sorted, and which later clusters it can reach.
#[derive(Clone, Debug)]
pub(super) struct Span {
    /// Its first and last columns, and its least and greatest y.
    pub columns: [i32; 2],
    pub heights: [f32; 2],
    /// In its own row, and in the next.
    pub neighbours: [Range<u32>; 2],
}

/// A particle's index is its cluster's times [`LANES`], plus its lane.
#[derive(Clone, Debug, Default)]
pub(super) struct Cloud {
    /// Row by row, from left to right. Those past the last span have not been sorted yet.
    pub clusters: Vec<Cluster>,
    pub spans: Vec<Span>,
    pub first_row: i32,
    /// The first cluster of each row, and then the count of spans.
    pub rows: Vec<u32>,
    pub bounds: Option<Aabb>,
}

// The rest is an index of the clusters.
digest!(struct Cloud { clusters } except { spans, first_row, rows, bounds });

impl Digest for Cluster {
    fn digest(&self, hasher: &mut Hasher) {
        let Self { x, y, vx, vy, weight, viscosity: _, density, kinds, calm } = self;
        for &[a, b, c, d] in [x, y, vx, vy, weight, density] {
            let bits = |value: f32| u64::from((value + 0.0).to_bits());
            (bits(a) << 32 | bits(b), bits(c) << 32 | bits(d)).digest(hasher);
        }
        let kinds = kinds.map(|kind| kind.map_or(0, |kind| kind as u8 + 1));
        (u32::from_le_bytes(kinds), u32::from_le_bytes(*calm)).digest(hasher);
    }
}

impl Cluster {
    pub const EMPTY: Self = Self {
        x: [NOWHERE; LANES],
        y: [NOWHERE; LANES],
        vx: [0.0; LANES],
        vy: [0.0; LANES],
        weight: [0.0; LANES],
        viscosity: [0.0; LANES],
        density: [0.0; LANES],
        kinds: [None; LANES],
        calm: [0; LANES],
    };

    #[inline]
    pub fn position(&self, lane: usize) -> Vec2f {
        Vec2f::new(self.x[lane], self.y[lane])
    }

    #[inline]
    pub fn velocity(&self, lane: usize) -> Vec2f {
        Vec2f::new(self.vx[lane], self.vy[lane])
    }

    /// The lanes that hold a particle, each with its kind.
    #[inline]
    pub fn lanes(&self) -> impl Iterator<Item = (usize, Liquid)> + use<> {
        self.kinds.into_iter().enumerate().filter_map(|(lane, kind)| Some((lane, kind?)))
    }

    /// All ones in the lanes that hold a particle.
    #[inline]
    pub fn live(&self) -> f32x4 {
        f32x4::from_array(self.viscosity).simd_gt(f32x4::ZERO)
    }

    #[inline]
    pub fn copy_lane(&mut self, lane: usize, from: &Self, source: usize) {
        (self.x[lane], self.y[lane]) = (from.x[source], from.y[source]);
        (self.vx[lane], self.vy[lane]) = (from.vx[source], from.vy[source]);
        (self.weight[lane], self.viscosity[lane]) = (from.weight[source], from.viscosity[source]);
        self.density[lane] = from.density[source];
        (self.kinds[lane], self.calm[lane]) = (from.kinds[source], from.calm[source]);
    }

    pub fn particle(&self, (lane, kind): (usize, Liquid)) -> Particle {
        let (position, velocity) = (widen(self.position(lane)), widen(self.velocity(lane)));
        Particle { kind, position, velocity, density: self.density[lane].into() }
    }
}

/// The column and row that hold `point`. Beyond −400 and 2,900 tiles, they are the outermost.
#[inline]
pub(super) fn cell_at(point: Vec2f) -> [i32; 2] {
    const SHIFT: f32 = 8192.0;
    let floor = |along: f32| i32::from((along + SHIFT) as u16);
    [floor(point.x * (COLUMNS as f32 / RADIUS)), floor(point.y * (1.0 / RADIUS))]
}

impl Cloud {
    pub fn is_empty(&self) -> bool {
        self.clusters.is_empty()
    }

    /// Whether it is all water, with no particle still swelling.
    pub fn is_plain(&self) -> bool {
        let (load, water) = (f32x4::from_array, f32x4::splat(Liquid::Water.viscosity() / 2.0));
        self.clusters.iter().all(|it| (load(it.weight) * water).simd_eq(load(it.viscosity)).all())
    }

    pub fn is_sorted(&self) -> bool {
        self.clusters.len() == self.spans.len()
    }

    pub fn push(&mut self, kind: Liquid, position: Vec2f, velocity: Vec2f, weight: f32) {
        let unsorted = self.clusters[self.spans.len()..].last();
        let room = unsorted.and_then(|last| last.kinds.iter().position(Option::is_none));
        if room.is_none() {
            self.clusters.push(Cluster::EMPTY);
        }
        let (last, lane) = (self.clusters.len() - 1, room.unwrap_or(0));
        let cluster = &mut self.clusters[last];
        (cluster.kinds[lane], cluster.viscosity[lane]) = (Some(kind), kind.viscosity() / 2.0);
        (cluster.weight[lane], cluster.density[lane]) = (weight, weight);
        self.set_position(last * LANES + lane, position);
        self.set_velocity(last * LANES + lane, velocity);
        self.include(Aabb::around(widen(position), 0.0));
    }

    /// Takes in the particles of `other`.
    pub fn append(&mut self, other: &Self) {
        self.clusters.extend(other.clusters.iter().map(|&it| Cluster { calm: [0; LANES], ..it }));
        other.bounds.into_iter().for_each(|bounds| self.include(bounds));
    }

    fn include(&mut self, area: Aabb) {
        self.bounds = Some(self.bounds.map_or(area, |bounds| bounds.joined(area)));
    }

    pub fn remove(&mut self, index: usize) {
        self.clusters[index / LANES].copy_lane(index % LANES, &Cluster::EMPTY, 0);
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec2f {
        self.clusters[index / LANES].position(index % LANES)
    }

    #[inline]
    pub fn velocity(&self, index: usize) -> Vec2f {
        self.clusters[index / LANES].velocity(index % LANES)
    }

    #[inline]
    pub fn kind(&self, index: usize) -> Option<Liquid> {
        self.clusters[index / LANES].kinds[index % LANES]
    }

    #[inline]
    pub fn set_position(&mut self, index: usize, to: Vec2f) {
        let cluster = &mut self.clusters[index / LANES];
        (cluster.x[index % LANES], cluster.y[index % LANES]) = (to.x, to.y);
    }

    #[inline]
    pub fn set_velocity(&mut self, index: usize, to: Vec2f) {
        let cluster = &mut self.clusters[index / LANES];
        (cluster.vx[index % LANES], cluster.vy[index % LANES]) = (to.x, to.y);
    }

    pub fn particles(&self) -> impl Iterator<Item = Particle> {
        self.clusters.iter().flat_map(|cluster| cluster.lanes().map(|lane| cluster.particle(lane)))
    }

    #[inline]
    pub fn reaches(&self, area: Aabb) -> bool {
        self.bounds.is_some_and(|bounds| bounds.overlaps(&area))
    }

    pub fn has_any_in(&self, area: Aabb) -> bool {
        self.reaches(area) && self.within(area).next().is_some()
    }

    /// The clusters that may have had a particle in `area` when they were sorted, and the unsorted.
    #[inline]
    pub fn clusters_in(&self, area: Aabb) -> impl Iterator<Item = usize> {
        let ([left, top], [right, bottom]) = (cell_at(narrow(area.min)), cell_at(narrow(area.max)));
        let count = self.rows.len() as i32 - 1;
        let rows = (top - self.first_row).max(0)..(bottom - self.first_row + 1).min(count);
        let sorted = rows.flat_map(move |row| {
            let [start, end] = [0, 1].map(|next| self.rows[row as usize + next] as usize);
            let first = start + self.spans[start..end].partition_point(|it| it.columns[1] < left);
            (first..end).take_while(move |&cluster| self.spans[cluster].columns[0] <= right)
        });
        sorted.chain(self.spans.len()..self.clusters.len())
    }

    /// The indices of the particles in `area`.
    #[inline]
    pub fn within(&self, area: Aabb) -> impl Iterator<Item = usize> {
        let (min, max) = (narrow(area.min), narrow(area.max));
        self.clusters_in(area).flat_map(move |index| {
            let [x, y] = [self.clusters[index].x, self.clusters[index].y].map(f32x4::from_array);
            let holds = |along: f32x4, axis: usize| {
                along.simd_ge(f32x4::splat(min[axis])) & along.simd_le(f32x4::splat(max[axis]))
            };
            let hits = (holds(x, 0) & holds(y, 1)).to_bitmask();
            (0..LANES)
                .filter(move |lane| hits >> lane & 1 == 1)
                .map(move |lane| index * LANES + lane)
        })
    }

    /// Moves each particle by its velocity for a substep, and keeps where it was in `before`.
    pub fn drift(&mut self, before: &mut Vec<[[f32; LANES]; 2]>) {
        before.clear();
        before.extend(self.clusters.iter_mut().map(|cluster| {
            let (start, load) = ([cluster.x, cluster.y], f32x4::from_array);
            cluster.x = (load(cluster.x) + load(cluster.vx) * SUBSTEP).to_array();
            cluster.y = (load(cluster.y) + load(cluster.vy) * SUBSTEP).to_array();
            cluster.weight =
                ((load(cluster.weight) + GROWTH).fast_min(f32x4::ONE) & cluster.live()).to_array();
            start
        }));
    }
}

/// Where a particle was before [`Cloud::drift`].
#[inline]
pub(super) fn start_of(before: &[[[f32; LANES]; 2]], index: usize) -> Vec2f {
    let [x, y] = &before[index / LANES];
    Vec2f::new(x[index % LANES], y[index % LANES])
}
