//! The ground and its backdrop. Patches are made as they come into view, and again when their
//! tiles change, so a frame costs the same on a map of any size.

use std::cell::RefCell;
use std::collections::BTreeMap;

use egui::{Color32, ColorImage, Context, Id, Painter, TextureHandle, TextureOptions};

use super::rock::{Layer, Patch, SIDE, Style};
use super::{Scenery, Viewport, backdrop, facets};
use crate::geometry::Vec2;
use crate::level::Draft;
use crate::preview;
use crate::terrain::{Cell, TileMap, cell_at, cells_between};

/// A lamp that tints the rock near it.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub at: Vec2,
    /// Tiles.
    pub radius: f32,
    pub colour: Color32,
}

#[derive(Default)]
pub struct TerrainRenderer {
    patches: RefCell<BTreeMap<Cell, Patch>>,
}

impl TerrainRenderer {
    /// Points a tile. From further out there are too many tiles: draw a [`picture`] instead.
    pub const MIN_SCALE: f32 = 9.0;

    pub fn draw(
        &self,
        painter: &Painter,
        view: &Viewport,
        map: &TileMap,
        lights: &[Light],
        scenery: Scenery,
    ) {
        backdrop::draw(painter, view, scenery);
        let style = Style {
            scenery,
            facets: facet_texture(painter.ctx()).id(),
            pixels: ((view.scale * painter.pixels_per_point()) as u32).next_power_of_two(),
        };
        // Crystals and their glow reach a little way out of their patch.
        let area = view.area().grown(1.5);
        let [first, last] = [area.min, area.max].map(|corner| cell_at(corner / f64::from(SIDE)));
        let (mut known, mut patches) = (self.patches.take(), self.patches.borrow_mut());
        for origin in cells_between(first, last).map(|[x, y]| [x * SIDE, y * SIDE]) {
            let patch = known.remove(&origin).filter(|patch| patch.is_current(map, style));
            patches.insert(origin, patch.unwrap_or_else(|| Patch::new(map, origin, style)));
        }
        // Layer by layer, so that all that has one texture is one draw call.
        for layer in Layer::ALL {
            patches.values().for_each(|patch| patch.draw(painter, view, layer, lights));
        }
    }
}

/// The whole of a level, with a tile of rock around it, in at most `most` pixels.
pub fn picture(draft: &Draft, most: [u32; 2]) -> ColorImage {
    let picture = preview::draw(draft, most);
    ColorImage::from_rgba_premultiplied(
        [picture.width(), picture.height()].map(|side| side as usize),
        picture.data(),
    )
}

fn facet_texture(context: &Context) -> TextureHandle {
    let id = Id::new("facets");
    context.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture =
            context.load_texture("facets", facets::picture(), TextureOptions::LINEAR_REPEAT);
        context.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}
