//! The campaign's map: its picture, and where each level is on it.

use std::sync::LazyLock;

use egui::{ColorImage, Vec2, vec2};
use resvg::usvg::{Options, Tree};
use serde::Deserialize;
use tiny_skia::{Pixmap, Transform};

use super::place::Colour;

pub static CHART: LazyLock<Chart> =
    LazyLock::new(|| toml::from_str(resource!("map.toml")).expect("the tests read the map"));

#[derive(Deserialize)]
pub struct Chart {
    /// One for each chapter.
    #[serde(rename = "place")]
    pub places: Vec<ChartPlace>,
}

/// Its points are in the picture's units.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChartPlace {
    pub colour: Colour,
    pub label: [f32; 2],
    /// One for each level.
    pub stops: Vec<[f32; 2]>,
    /// The ropes that lead to its first stop.
    #[serde(default)]
    pub ways: Vec<Vec<[f32; 2]>>,
}

impl Chart {
    /// Of the part that is always shown.
    pub const SIZE: Vec2 = vec2(960.0, 680.0);
    /// How far the picture runs on beyond that, for a screen of another shape.
    pub const BLEED: Vec2 = vec2(200.0, 100.0);

    /// At `density` pixels a unit, and in shade but for the places with these numbers.
    pub fn picture(density: f32, lit: &[usize]) -> ColorImage {
        let rules = lit.iter().map(|number| format!("#shade-{number} {{ display: none }}"));
        let options = Options { style_sheet: Some(rules.collect()), ..Options::default() };
        let tree = Tree::from_str(resource!("map.svg"), &options, &Default::default())
            .expect("the tests read the map");
        let size = ((Self::SIZE + 2.0 * Self::BLEED) * density).floor();
        let mut pixels = Pixmap::new(size.x as u32, size.y as u32).expect("the map has a size");
        resvg::render(&tree, Transform::from_scale(density, density), &mut pixels.as_mut());
        ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], pixels.data())
    }
}
