//! What the browser's tests need: `downhaul sim` and `downhaul verify`, and the words on the screen.

use egui::epaint::ClippedShape;
use egui::{Rect, Shape};
use wasm_bindgen::prelude::wasm_bindgen;

use super::json;
use crate::level::Level;
use crate::replay::Replay;
use crate::sim::{Inputs, Sim};

/// The last state of a flight as JSON, or `None` if the level or the inputs have an error.
#[wasm_bindgen]
pub fn simulate(level: &str, inputs: &str) -> Option<String> {
    let mut sim = Sim::new(&Level::parse(level).ok()?);
    Inputs::parse(inputs).ok()?.ticks().for_each(|held| _ = sim.step(held));
    Some(json(&sim.state()))
}

/// The last state of a replay as JSON, or `None` if it cannot be read.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Option<String> {
    Some(json(&Replay::from_bytes(replay).ok()?.verify().0.state()))
}

/// Each text that can be seen, and its middle as shares of the `screen`.
pub fn words(shapes: &[ClippedShape], screen: Rect) -> Vec<(String, [f32; 2])> {
    let word = |ClippedShape { clip_rect, shape }: &ClippedShape| {
        let Shape::Text(text) = shape else { return None };
        let middle =
            Some(text.visual_bounding_rect().center()).filter(|&at| clip_rect.contains(at))?;
        Some((text.galley.text().into(), (middle.to_vec2() / screen.size()).into()))
    };
    shapes.iter().filter_map(word).collect()
}
