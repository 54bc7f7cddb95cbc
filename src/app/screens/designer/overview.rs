//! The map when zoomed too far out to draw rock: flat textures, updated only where tiles change.

use std::collections::BTreeMap;

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};

use crate::designer::Area;
use crate::level::limits;
use crate::preview::palette::ThemeColours;
use crate::render::Viewport;
use crate::render::style::colour;
use crate::terrain::{CHUNK, Cell, TileMap, corner_of};

/// Side of one texture, in pixels. Each is a draw call, and is uploaded whole when it changes.
const SHEET: i32 = 256;

#[derive(Default)]
pub struct Overview {
    /// The map and colours that the textures currently show.
    known: Option<(TileMap, ThemeColours)>,
    /// Keyed by top left cell.
    sheets: BTreeMap<Cell, TextureHandle>,
}

impl Overview {
    pub fn draw(
        &mut self,
        painter: &Painter,
        view: &Viewport,
        map: &TileMap,
        colours: ThemeColours,
    ) {
        let whole = Area::of_map(map);
        // Pixels per tile: the most that keeps the total within the size of the largest map.
        let fits =
            |density: &i32| density * map.width().max(map.height()) <= limits::MAP_SIDE.into();
        let density = [4, 2].into_iter().find(fits).unwrap_or(1);
        let side = SHEET / density;
        let known = self.known.replace((map.clone(), colours));
        match known.filter(|known| {
            (Area::of_map(&known.0), known.1) == (whole, colours) && known.0.has_polygons_of(map)
        }) {
            Some((known, _)) => {
                for area in map.chunks_unlike(&known).map(Area::of_chunk) {
                    let within = area.at.map(|along| (along % side * density) as usize);
                    if let Some(sheet) =
                        self.sheets.get_mut(&area.at.map(|along| along / side * side))
                    {
                        sheet.set_partial(
                            within,
                            image(map, area.at, CHUNK, density, colours),
                            TextureOptions::LINEAR,
                        );
                    }
                }
            }
            None => self.sheets.clear(),
        }

        painter.rect_filled(view.rect, 0, colour(colours.deep));
        let painter = painter.with_clip_rect(view.frame(whole.bounds()));
        let grid = Area { at: [0, 0], size: whole.last().map(|last| last / side + 1) };
        for at in grid.cells().map(|sheet| sheet.map(|along| along * side)) {
            let frame = view.frame(Area { at, size: [side; 2] }.bounds());
            if frame.intersects(view.rect) {
                let sheet = self.sheets.entry(at).or_insert_with(|| {
                    painter.ctx().load_texture(
                        "overview",
                        image(map, at, side, density, colours),
                        TextureOptions::LINEAR,
                    )
                });
                let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                painter.image(sheet.id(), frame, all, Color32::WHITE);
            }
        }
    }
}

/// Renders the square of `side` tiles at `corner`, at `density` pixels per tile.
fn image(
    map: &TileMap,
    corner: Cell,
    side: i32,
    density: i32,
    colours: ThemeColours,
) -> ColorImage {
    let pixels = Area { at: [0, 0], size: [side * density; 2] };
    let colour_of = |pixel: Cell| {
        colour(colours.tile(
            map.solid_at(corner_of(corner) + corner_of(pixel).add_scalar(0.5) / f64::from(density)),
        ))
    };
    ColorImage::new(pixels.size.map(|side| side as usize), pixels.cells().map(colour_of).collect())
}
