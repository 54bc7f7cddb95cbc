//! Draws a cavern and what is in it. The processor fills a [`DrawList`] from the sim's view, and
//! [`gpu`] turns that into pixels. Nothing here changes a sim.

/// The text of a file in `resources`.
macro_rules! resource {
    ($($path:expr),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/resources/", $($path),+))
    };
}

mod art;
pub mod cable;
pub mod camera;
mod canvas;
pub mod colliders;
mod draw_list;
mod effects;
mod flyover;
pub mod gadgets;
pub mod gpu;
mod liquid;
pub mod logo;
mod look;
pub mod objects;
mod pen;
#[cfg(feature = "desktop")]
mod photograph;
pub mod raiders;
mod scene;
mod scenery;
pub mod ship;
pub mod style;
pub mod text;
mod viewport;
pub mod warnings;

#[cfg(test)]
mod tests;

pub use art::chart;
pub use canvas::{Canvas, Light, within_budget};
pub use draw_list::DrawList;
pub use effects::Effects;
pub use flyover::Flyover;
pub use look::Look;
pub use objects::{MachineScene, draw_bullets};
pub use pen::Pen;
#[cfg(feature = "desktop")]
pub use photograph::Photographer;
pub use scene::{Poses, Scene};
pub use scenery::Scenery;
pub use viewport::Viewport;

/// The whole of a level with a tile of rock around it, in at most `size` pixels, drawn with no GPU.
pub fn picture(draft: &crate::level::Draft, size: [u32; 2]) -> egui::ColorImage {
    let picture = crate::preview::draw(draft, size);
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    egui::ColorImage::from_rgba_premultiplied(size, picture.data())
}

/// A number from 0 to 1 that depends only on `seed`. All that is for show takes its chance from
/// here, and never from a sim.
fn scatter([a, b, c]: [i32; 3]) -> f32 {
    let mix = |hash: u64, part: i32| {
        let hash = (hash ^ part as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        hash ^ hash >> 29
    };
    ([a, b, c, 0].into_iter().fold(1, mix) >> 40) as f32 / (1 << 24) as f32
}

/// `N` such numbers.
fn chances<const N: usize>([x, y]: [i32; 2], salt: i32) -> [f32; N] {
    std::array::from_fn(|n| scatter([x, y, salt.wrapping_mul(16).wrapping_add(n as i32)]))
}

/// Rises smoothly from 0 to 1 as `value` goes from `from` to `to`.
fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
