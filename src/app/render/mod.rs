//! Draws a cavern and what is in it, as egui shapes. Nothing here changes a sim.

mod backdrop;
pub mod cargo;
mod cavern;
pub mod colliders;
mod effects;
mod facets;
pub mod logo;
mod machines;
mod minimap;
pub mod pad;
mod particles;
mod pen;
pub mod raiders;
mod rock;
mod scene;
mod scenery;
pub mod ship;
mod trim;

pub use cavern::{Cavern, Light, picture};
pub use effects::Effects;
pub use machines::{Works, draw_bullets};
pub use minimap::Minimap;
pub use pen::{Pen, View};
pub use scene::{Moment, Poses};
pub use scenery::Scenery;

/// A number from 0 to 1 that depends only on `seed`. All that is for show takes its chance from
/// here, and never from a sim.
fn scatter(seed: [i32; 3]) -> f32 {
    let hash = crate::hash::fnv(seed.into_iter().flat_map(i32::to_le_bytes));
    // FNV leaves near seeds with near high bits; one more round spreads them.
    ((hash ^ hash >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as f32 / (1 << 24) as f32
}
