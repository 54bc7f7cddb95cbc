//! Rigid bodies in the plane, moved by Störmer–Verlet steps. It knows nothing of the game.
//!
//! A [`World`] is a plain value. A clone evolves identically, bit for bit, on every machine: a step
//! uses only the four basic operations, square roots and `libm`, in a fixed order.
//!
//! ```
//! use downhaul::geometry::{Convex, vec2};
//! use downhaul::physics::{Body, Shape, World};
//! use downhaul::terrain::{Terrain, Tile, TileMap};
//!
//! let room = Terrain::new(TileMap::filled(8, 8, Tile::Air));
//! let mut world = World::new(vec2(0.0, 10.0));
//! let square = Shape::new([Convex::rectangle(1.0, 1.0)]);
//! let id = world.add(Body::free(square, 1.0).at(vec2(4.0, 2.0)));
//! for _ in 0..120 {
//!     world.step(&room);
//! }
//! assert!((world[id].position().y - 7.5).abs() < 0.001);
//! assert!(world[id].is_asleep());
//! ```

mod batch;
mod body;
mod broad_phase;
mod cable;
mod cable_solver;
mod contact;
mod detect;
mod disc;
mod graph_colouring;
mod ground;
mod joint;
mod joint_rows;
mod joint_solver;
mod lines;
mod liquid;
mod matrix;
mod pinch;
mod pins;
mod pulley;
mod sat;
mod sets;
mod shape;
mod sleep;
mod slots;
mod solver;
mod surface;
mod world;
mod wrap;

pub use body::{Body, BodyId};
pub use cable::{Cable, CableId, End, Spring};
pub(crate) use contact::Contact;
pub use contact::Knock;
pub use ground::{Face, Ground, Hit};
pub(crate) use ground::{Junction, Turn};
pub use joint::{Joint, JointId};
pub use liquid::{Liquid, Liquids, Particle};
pub(crate) use liquid::{VOLUME as PARTICLE_VOLUME, lattice};
pub use shape::Shape;
pub use world::World;

/// How many calls of [`World::step`] make a second.
pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds.
pub(crate) const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// The most substeps in a tick, and the default. A body's step is kept for one of these.
const SUBSTEPS: u32 = 8;
/// Seconds.
const SUBSTEP: f64 = TICK / SUBSTEPS as f64;
/// Tiles that a body may leave its predicted path by before contacts are found again. Ground is
/// searched this far around the path, so no body tunnels into it.
const PATH_MARGIN: f64 = 0.1;

/// The value for each of two points, or bodies. Unlike `array::map`, it is always inlined.
#[inline(always)]
fn both<T>(value: impl Fn(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}
