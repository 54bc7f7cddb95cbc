//! The art in `resources`, as `docs/contributors/art.md` describes it.

mod atlas;
pub mod chart;
mod parts;
pub mod place;

pub use atlas::{Atlas, Sprite};
pub use parts::PARTS;
pub use place::Place;
