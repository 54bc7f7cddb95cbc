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
mod cable;
mod contact;
mod detect;
mod graph_colouring;
mod ground;
mod pinch;
mod sat;
mod sets;
mod shape;
mod sleep;
mod slots;
mod solver;
mod world;
mod wrap;

pub use body::{Body, BodyId};
pub use cable::{Cable, CableId, End, Spring};
pub(crate) use contact::Contact;
pub use contact::Knock;
pub use ground::{Face, Ground, Hit};
pub(crate) use ground::{Joint, Turn};
pub use shape::Shape;
pub use world::World;

/// How many calls of [`World::step`] make a second.
pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds.
pub(crate) const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// Contacts must be softer than a quarter of the substep rate, and a stack of 20 needs 100 Hz.
const SUBSTEPS: u32 = 8;
/// Seconds.
const SUBSTEP: f64 = TICK / SUBSTEPS as f64;
/// Tiles that a body may leave its predicted path by before contacts are found again. Ground is
/// searched this far around the path, so no body tunnels into it.
const PATH_MARGIN: f64 = 0.1;
