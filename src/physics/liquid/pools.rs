//! Puts each connected pool to sleep as a whole, and wakes it as a whole. Parts of a pool that
//! slept alone would freeze two joined shafts at different levels.

use std::sync::Arc;

use super::cloud::{Cloud, Cluster, LANES};
use super::{Liquids, RADIUS, Work, widen};
use crate::determinism::digest::{Hasher, digest};
use crate::geometry::Aabb;
use crate::physics::Ground;

/// Ticks between checks, and the checks in a row that a pool must be calm for.
const CHECK_TICKS: u32 = 10;
const CALM_CHECKS: u8 = 4;
/// Tiles a second: the root mean square of a calm pool's speeds, and the greatest.
const CALM_MEAN: f32 = 0.03;
const CALM_PEAK: f32 = 0.25;

/// A pool that is asleep.
#[derive(Debug)]
pub(super) struct Pool {
    pub cloud: Cloud,
    /// The cloud's digest, so that a checksum need not read it.
    hash: u64,
}

digest!(struct Pool { hash } except { cloud });

/// How the particles of one awake pool move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pace {
    count: u32,
    /// Of their speeds, squared.
    sum: f32,
    peak: f32,
    /// The most checks that any of them has still to be calm for.
    wait: u8,
}

impl Pace {
    fn is_calm(&self) -> bool {
        self.sum < CALM_MEAN * CALM_MEAN * self.count as f32 && self.peak < CALM_PEAK * CALM_PEAK
    }
}

impl Liquids {
    /// Wakes the pools with a particle in `area`.
    pub(crate) fn wake_in(&mut self, area: Aabb) {
        self.wake(|cloud| cloud.has_any_in(area));
    }

    /// Returns whether any pool woke.
    pub(super) fn wake(&mut self, is_disturbed: impl Fn(&Cloud) -> bool) -> bool {
        let Some(first) = self.pools.iter().position(|pool| is_disturbed(&pool.cloud)) else {
            return false;
        };
        let woken =
            Arc::make_mut(&mut self.pools).extract_if(first.., |pool| is_disturbed(&pool.cloud));
        woken.for_each(|pool| self.awake.append(&pool.cloud));
        true
    }

    /// Sorts the awake particles, with those of every pool that they have come near.
    pub(super) fn wake_touched(&mut self, work: &mut Work) {
        loop {
            if !self.awake.is_sorted() {
                work.sorter.sort(&mut self.awake);
            }
            let awake = std::mem::take(&mut self.awake);
            let is_any_woken = self.wake(|pool| touch(pool, &awake));
            let woken = std::mem::replace(&mut self.awake, awake);
            if !is_any_woken {
                return;
            }
            self.awake.append(&woken);
        }
    }

    /// Wakes the pools by which the ground has changed, and removes the particles that it now covers.
    pub(super) fn follow_ground(&mut self, ground: &impl Ground) {
        for area in self.walls.follow(ground) {
            self.wake_in(area);
            self.remove(area, usize::MAX, |particle| ground.is_solid(particle.position));
        }
    }

    /// Prepares for sleeping pools to lie on `ground`, which they did not settle on.
    pub(crate) fn lay_on(&mut self, ground: &impl Ground) {
        self.walls.follow(ground);
        for pool in self.pools.iter() {
            self.walls.find_shore(ground, &pool.cloud, &mut Vec::new());
        }
    }

    pub(super) fn sleep_calm_pools(&mut self, work: &mut Work) {
        if self.ticks.is_multiple_of(CHECK_TICKS) {
            self.sleep_pools(work, |pace| pace.is_calm() && pace.wait <= 1);
        }
    }

    pub(super) fn sleep_pools(&mut self, work: &mut Work, is_ready: impl Fn(&Pace) -> bool) {
        measure(&self.awake, work);
        let mut sleepers: Vec<(u32, Cluster)> = Vec::new();
        for (index, cluster) in (0..).zip(&mut self.awake.clusters) {
            let root = work.sets.root(index);
            let pace = &work.paces[root as usize];
            cluster.calm = [if pace.is_calm() { CALM_CHECKS + 1 - pace.wait } else { 0 }; LANES];
            if is_ready(pace) {
                let still = Cluster {
                    vx: [0.0; LANES],
                    vy: [0.0; LANES],
                    ..std::mem::replace(cluster, Cluster::EMPTY)
                };
                sleepers.push((root, still));
            }
        }
        sleepers.sort_by_key(|&(root, _)| root);
        for pool in sleepers.chunk_by(|a, b| a.0 == b.0) {
            let mut cloud =
                Cloud { clusters: pool.iter().map(|&(_, it)| it).collect(), ..Cloud::default() };
            work.sorter.sort(&mut cloud);
            cloud.clusters.shrink_to_fit();
            Arc::make_mut(&mut self.pools).push(Arc::new(Pool { hash: Hasher::of(&cloud), cloud }));
        }
        if !sleepers.is_empty() {
            work.sorter.sort(&mut self.awake);
        }
    }
}

/// Joins the clusters into pools, and finds the pace of each at its root.
fn measure(Cloud { clusters, spans, .. }: &Cloud, Work { sets, paces, .. }: &mut Work) {
    sets.reset(clusters.len());
    for (own, span) in (0..).zip(spans) {
        for other in span.neighbours.iter().flat_map(Clone::clone) {
            if spans[other as usize].heights[0] - span.heights[1] <= RADIUS {
                sets.join(own, other);
            }
        }
    }
    paces.clear();
    paces.resize(clusters.len(), Pace::default());
    for (index, cluster) in (0..).zip(clusters) {
        let pace = &mut paces[sets.root(index) as usize];
        for (lane, _) in cluster.lanes() {
            let squared = cluster.velocity(lane).norm_squared();
            (pace.count, pace.sum, pace.peak) =
                (pace.count + 1, pace.sum + squared, pace.peak.max(squared));
            pace.wait = pace.wait.max(CALM_CHECKS.saturating_sub(cluster.calm[lane]).max(1));
        }
    }
}

/// Whether a particle of one cloud is within reach of one of the other.
fn touch(a: &Cloud, b: &Cloud) -> bool {
    let (few, many) = if a.clusters.len() < b.clusters.len() { (a, b) } else { (b, a) };
    let Some(area) = many.bounds.map(|it| it.grown(RADIUS.into())).filter(|&it| few.reaches(it))
    else {
        return false;
    };
    few.clusters_in(area).map(|index| &few.clusters[index]).any(|cluster| {
        let points = cluster
            .lanes()
            .map(|(lane, _)| Aabb::around(widen(cluster.position(lane)), 0.95 * f64::from(RADIUS)));
        points.reduce(Aabb::joined).is_some_and(|near| many.has_any_in(near))
    })
}
