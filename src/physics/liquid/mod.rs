//! Water and lava, as particles: weakly compressible smoothed-particle hydrodynamics (SPH).
//!
//! Particles are in `f32`, four to a vector. Every sum is taken in a fixed order, with no fused
//! operations, so the bits are the same on every machine.

mod buoyancy;
mod cloud;
mod kernel;
mod pools;
mod pressure;
mod queries;
mod solids;
mod sort;
mod walls;

use std::sync::Arc;

pub(super) use buoyancy::Soak;
use cloud::Cloud;
use pools::Pool;
use pressure::Pass;
use solids::Solids;
use walls::Walls;

use super::sets::Sets;
use super::{Ground, TICK, World};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};

type Vec2f = nalgebra::Vector2<f32>;

/// Particles along a tile, at rest.
const PER_SIDE: u32 = 3;
/// Square tiles of liquid in one particle.
pub(crate) const VOLUME: f64 = 1.0 / (PER_SIDE * PER_SIDE) as f64;
/// Tiles within which particles feel each other: two and a half spacings.
const RADIUS: f32 = 2.5 / PER_SIDE as f32;
const SUBSTEPS: u32 = 2;
/// Seconds.
const SUBSTEP: f32 = TICK as f32 / SUBSTEPS as f32;
/// Tiles a second.
const MAX_SPEED: f32 = 30.0;

/// A kind of liquid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Liquid {
    /// Thin. A square tile of it has a mass of 1.
    Water,
    /// Thick, clinging to rock, and twice as dense.
    Lava,
}

impl Liquid {
    pub(crate) const ALL: [Self; 2] = [Self::Water, Self::Lava];

    fn density(self) -> f64 {
        [1.0, 2.0][self as usize]
    }

    /// The rate, a second, at which a particle takes on the velocity of one that it touches.
    fn viscosity(self) -> f32 {
        [0.9, 40.0][self as usize]
    }

    /// The fraction of its speed that it loses each second, for each share of it that is in rock.
    fn cling(self) -> f32 {
        [1.0, 60.0][self as usize]
    }

    /// The drag on a square tile of a body at one tile a second, before turbulence adds to it.
    fn drag(self) -> f64 {
        [1.5, 9.0][self as usize]
    }
}

/// A ninth of a square tile of liquid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Particle {
    /// What it is.
    pub kind: Liquid,
    /// In tiles.
    pub position: Vec2,
    /// In tiles a second.
    pub velocity: Vec2,
    /// About 1 inside the liquid, and a third for a lone drop.
    pub density: f64,
}

/// All the liquid that goes with one [`World`]. It is a plain value, whose clones share what is asleep.
///
/// Bodies float in it and drag it along. It passes through them, unless they are
/// [`watertight`](super::Body::watertight).
///
/// ```
/// use downhaul::geometry::vec2;
/// use downhaul::physics::{Liquid, Liquids, World};
/// use downhaul::terrain::{Terrain, Tile, TileMap};
///
/// let room = Terrain::new(TileMap::filled(8, 8, Tile::Air));
/// let (mut world, mut liquids) = (World::new(vec2(0.0, 4.5)), Liquids::default());
/// for row in 0..8 {
///     liquids.fill(Liquid::Water, [0, row], |_| true);
/// }
/// while liquids.awake_amount() > 0.0 {
///     world.step(&room);
///     liquids.step(&mut world, &room);
/// }
/// assert!(liquids.particles().all(|it| it.position.y > 6.7));
/// ```
#[derive(Clone, Debug, Default)]
#[doc(alias = "Fluid")]
pub struct Liquids {
    awake: Cloud,
    pools: Arc<Vec<Arc<Pool>>>,
    /// How many particles there are of each kind, awake or asleep.
    counts: [u32; 2],
    solids: Solids,
    walls: Walls,
    /// The gravity that the pools fell asleep in.
    gravity: Vec2,
    ticks: u32,
    /// Whether any body may still have a [`Soak`].
    has_soaked: bool,
    scratch: Scratch,
}

digest!(as number: Liquid);
// The walls follow from the ground.
digest!(struct Liquids { awake, pools, counts, solids, gravity, ticks, has_soaked } except { walls, scratch });

/// Memory that ticks reuse. It carries no state between them, so a clone starts with none.
#[derive(Debug, Default)]
struct Scratch(Option<Box<Work>>);

#[derive(Debug, Default)]
struct Work {
    sorter: sort::Sorter,
    sums: pressure::Sums,
    /// The particles that are near the ground.
    shore: Vec<walls::Near>,
    touches: Vec<solids::Touch>,
    /// Where the particles were at the start of the substep.
    before: Vec<[[f32; 4]; 2]>,
    sets: Sets,
    paces: Vec<pools::Pace>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Liquids {
    /// Fills the tile at this column and row, at the points that `is_free` accepts.
    pub fn fill(&mut self, kind: Liquid, tile: [i32; 2], is_free: impl Fn(Vec2) -> bool) {
        for point in lattice(tile).filter(|&point| is_free(point)) {
            self.counts[kind as usize] += 1;
            self.awake.push(kind, narrow(point), Vec2f::zeros(), 1.0);
        }
    }

    /// Adds one particle. It swells from nothing, so it may be put among others.
    pub fn add(&mut self, kind: Liquid, position: Vec2, velocity: Vec2) {
        self.counts[kind as usize] += 1;
        self.awake.push(kind, narrow(position), narrow(velocity), 0.0);
    }

    /// The square tiles of one kind.
    pub fn amount(&self, kind: Liquid) -> f64 {
        f64::from(self.counts[kind as usize]) / f64::from(PER_SIDE * PER_SIDE)
    }

    /// The square tiles of both kinds.
    pub(crate) fn total(&self) -> f64 {
        self.amount(Liquid::Water) + self.amount(Liquid::Lava)
    }

    /// The square tiles that are awake. The rest costs no time.
    pub fn awake_amount(&self) -> f64 {
        self.awake.particles().count() as f64 * VOLUME
    }

    /// Every particle.
    pub fn particles(&self) -> impl Iterator<Item = Particle> {
        self.clouds().flat_map(Cloud::particles)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.counts == [0; 2]
    }

    /// Advances by one tick. Call it after each step of `world`, whose next step has its forces.
    pub fn step(&mut self, world: &mut World, ground: &impl Ground) {
        if !self.is_empty() || self.has_soaked {
            self.flow(world, ground, 0.0);
            self.float_bodies(world);
        }
    }

    /// Lets the liquid pack down under its own weight, with all that would ring damped away, and
    /// puts it to sleep as it then is. The bodies of `world` stand still.
    pub fn settle(&mut self, world: &World, ground: &impl Ground) {
        /// Near critical damping for a pool 20 tiles deep, and long enough for it.
        const DRAG: f32 = 6.0;
        const TICKS: u32 = 90;

        let mut still = world.clone();
        still.freeze();
        for _ in 0..TICKS {
            self.flow(&mut still, ground, DRAG);
        }
        self.with_work(|all, work| all.sleep_pools(work, |_| true));
        (self.walls, self.solids) = Default::default();
        self.lay_on(ground);
    }

    /// Takes in the pools of `other`, which has just settled.
    pub(crate) fn join(&mut self, other: Self) {
        Arc::make_mut(&mut self.pools).extend(other.pools.iter().cloned());
        self.counts = [0, 1].map(|kind| self.counts[kind] + other.counts[kind]);
        self.gravity = other.gravity;
    }

    /// Moves the particles, which lose `drag` of their speed each second.
    fn flow(&mut self, world: &mut World, ground: &impl Ground, drag: f32) {
        self.ticks = self.ticks.wrapping_add(1);
        self.follow_ground(ground);
        if std::mem::replace(&mut self.gravity, world.gravity()) != world.gravity() {
            self.wake(|_| true);
        }
        self.follow_solids(world);
        if self.awake.is_empty() {
            return;
        }
        self.with_work(|all, work| {
            all.wake_touched(work);
            let Self { awake, walls, solids, gravity, .. } = all;
            walls.find_shore(ground, awake, &mut work.shore);
            solids.begin(world, awake);
            let is_plain = awake.is_plain();
            for substep in 0..SUBSTEPS {
                let pass =
                    Pass { is_plain, is_first: substep == 0, gravity: narrow(*gravity), drag };
                pressure::accelerate(awake, work, walls, pass);
                solids.push(awake, &mut work.touches, &work.shore, substep);
                walls.push(awake, &work.shore);
                awake.drift(&mut work.before);
                solids.clamp(awake, &work.touches, &work.before, substep);
                walls.clamp(awake, &work.shore, &work.before);
            }
            all.has_soaked |= solids.end(world);
            work.sorter.sort(awake);
            all.sleep_calm_pools(work);
        });
    }

    fn with_work(&mut self, act: impl FnOnce(&mut Self, &mut Work)) {
        let mut work = self.scratch.0.take().unwrap_or_default();
        act(self, &mut work);
        self.scratch.0 = Some(work);
    }

    fn clouds(&self) -> impl Iterator<Item = &Cloud> {
        [&self.awake].into_iter().chain(self.pools.iter().map(|pool| &pool.cloud))
    }

    /// The clouds that may have a particle in `area`.
    fn clouds_in(&self, area: Aabb) -> impl Iterator<Item = &Cloud> {
        self.clouds().filter(move |cloud| cloud.reaches(area))
    }
}

/// Where the particles of a full tile begin. The rows are staggered, as the liquid packs itself.
pub(crate) fn lattice([column, row]: [i32; 2]) -> impl ExactSizeIterator<Item = Vec2> {
    let side = PER_SIDE as i32;
    (0..side * side).map(move |index| {
        let [x, y] = [column * side + index % side, row * side + index / side];
        let stagger = if y % 2 == 0 { 0.28 } else { 0.72 };
        Vec2::new(f64::from(x) + stagger, f64::from(y) + 0.5) / f64::from(side)
    })
}

#[inline]
fn narrow(v: Vec2) -> Vec2f {
    Vec2f::new(v.x as f32, v.y as f32)
}

#[inline]
fn widen(v: Vec2f) -> Vec2 {
    Vec2::new(v.x.into(), v.y.into())
}
