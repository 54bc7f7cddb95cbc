//! Draws a cavern and what is in it, as egui shapes. Nothing here changes a sim.

mod backdrop;
pub mod camera;
pub mod colliders;
mod decoration;
mod effects;
mod facets;
pub mod gpu;
pub mod logo;
pub mod objects;
mod particles;
mod pen;
pub mod raiders;
mod rock;
mod scene;
mod scenery;
pub mod ship;
pub mod style;
mod terrain;
pub mod text;

pub use effects::Effects;
pub use objects::{MachineScene, draw_bullets};
pub use pen::{Pen, Viewport};
pub use scene::{Poses, Scene};
pub use scenery::Scenery;
pub use terrain::{Light, TerrainRenderer, picture};

/// A number from 0 to 1 that depends only on `seed`. All that is for show takes its chance from
/// here, and never from a sim.
fn scatter(seed: [i32; 3]) -> f32 {
    let hash = crate::determinism::hash::fnv(seed.into_iter().flat_map(i32::to_le_bytes));
    // FNV leaves near seeds with near high bits; one more round spreads them.
    ((hash ^ hash >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as f32 / (1 << 24) as f32
}
