//! A square patch of ground, as meshes. All that does not move is worked out once: depth into the
//! rock, the light of crystals, and the shade in the air beside it.

use egui::epaint::{TessellationOptions, Tessellator, Vertex, WHITE_UV};
use egui::{Color32, Mesh, Painter, Pos2, TextureId, pos2};
use fastnoise_lite::{FastNoiseLite, NoiseType};

use super::decoration::{Decoration, Edge};
use super::pen::flat;
use super::scenery::Detail;
use super::style::colour;
use super::{Light, Scenery, Viewport, facets};
use crate::geometry::heading;
use crate::level::Theme;
use crate::terrain::{Cell, Side, Tile, TileMap, cells_between, corner_of};

/// Tiles along a patch.
pub const SIDE: i32 = 16;
/// Tiles into the rock at which all light is gone, and that a crystal's light reaches.
const DEPTH: i32 = 3;
/// Tiles that the shade of the rock reaches into the air.
const SHADOW: f32 = 1.0;
/// The corners of a tile, clockwise, and its middle. Side `n` runs from corner `n` to the next.
const POINTS: [egui::Vec2; 5] = [
    egui::vec2(0.0, 0.0),
    egui::vec2(1.0, 0.0),
    egui::vec2(1.0, 1.0),
    egui::vec2(0.0, 1.0),
    egui::vec2(0.5, 0.5),
];

/// All that a patch depends on, besides its tiles.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub scenery: Scenery,
    pub facets: TextureId,
    /// About how many there are to a tile, which is how finely edges are smoothed.
    pub pixels: u32,
}

/// From the back to the front.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Shadow,
    /// In this and the next, a vertex's alpha is how much of a lamp's light reaches it.
    Faceted,
    Smooth,
    Trim,
}

impl Layer {
    pub const ALL: [Self; 4] = [Self::Shadow, Self::Faceted, Self::Smooth, Self::Trim];
}

/// Positions in a patch are tiles from its top left corner, which keeps them exact on a large map.
pub struct Patch {
    origin: Cell,
    style: Style,
    /// The tiles that it was made from, with those around that shade it.
    tiles: Vec<Tile>,
    meshes: [Mesh; 4],
}

/// What shades the tiles of a patch.
struct Surroundings {
    edges: Vec<Edge>,
    crystals: Vec<Pos2>,
    noise: FastNoiseLite,
}

impl Patch {
    pub fn new(map: &TileMap, origin: Cell, style: Style) -> Self {
        let tiles = cells(origin, DEPTH + 1).map(|cell| map.get(cell)).collect();
        let mut patch = Self { origin, style, tiles, meshes: Default::default() };
        patch.meshes[Layer::Faceted as usize].texture_id = style.facets;
        let mut trim = Decoration::new(style.scenery);
        let edges: Vec<_> = cells(origin, DEPTH).flat_map(|cell| patch.edges(map, cell)).collect();
        let crystals = edges.iter().filter_map(|edge| trim.crystal_on(edge)).collect();
        let mut noise = FastNoiseLite::new();
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(0.13));
        let around = Surroundings { edges, crystals, noise };

        for cell in cells(origin, 0) {
            patch.fill(map.get(cell), cell, &around);
            trim.mark(map.get(cell), cell, patch.corner(cell));
        }
        cells(origin, 0).flat_map(|cell| patch.edges(map, cell)).for_each(|edge| trim.edge(&edge));
        let options = TessellationOptions {
            feathering_size_in_pixels: 1.4,
            coarse_tessellation_culling: false,
            prerasterized_discs: false,
            round_line_segments_to_pixels: false,
            ..TessellationOptions::default()
        };
        let mut tessellator = Tessellator::new(style.pixels as f32, options, [1, 1], Vec::new());
        for shape in trim.shapes {
            tessellator.tessellate_shape(shape, &mut patch.meshes[Layer::Trim as usize]);
        }
        patch
    }

    pub fn is_current(&self, map: &TileMap, style: Style) -> bool {
        let tiles = cells(self.origin, DEPTH + 1).map(|cell| map.get(cell));
        self.style == style && tiles.eq(self.tiles.iter().copied())
    }

    pub fn draw(&self, painter: &Painter, view: &Viewport, layer: Layer, lights: &[Light]) {
        let mut mesh = self.meshes[layer as usize].clone();
        let (origin, corner) = (corner_of(self.origin), view.place(corner_of(self.origin)));
        let middle = Pos2::ZERO + egui::Vec2::splat(SIDE as f32 / 2.0);
        let lights = lights.iter().map(|light| (flat(light.at - origin).to_pos2(), light));
        let reaches = |(at, light): &(Pos2, &Light)| {
            (*at - middle).abs().max_elem() < middle.x + light.radius
        };
        let lights: Vec<_> = lights.filter(reaches).collect();
        for vertex in &mut mesh.vertices {
            if matches!(layer, Layer::Faceted | Layer::Smooth) {
                let exposure = f32::from(vertex.color.a()) / 255.0;
                let [r, g, b, _] = lights
                    .iter()
                    .fold(vertex.color, |sum, (at, light)| {
                        sum + falloff(
                            light.colour,
                            at.distance_sq(vertex.pos).sqrt() / light.radius,
                            exposure,
                        )
                    })
                    .to_array();
                vertex.color = Color32::from_rgb(r, g, b);
            }
            vertex.pos = corner + vertex.pos.to_vec2() * view.scale;
        }
        if !mesh.is_empty() {
            painter.add(mesh);
        }
    }

    fn corner(&self, [x, y]: Cell) -> Pos2 {
        pos2((x - self.origin[0]) as f32, (y - self.origin[1]) as f32)
    }

    fn edges(&self, map: &TileMap, cell: Cell) -> Vec<Edge> {
        let (tile, corner) = (map.get(cell), self.corner(cell));
        let edge =
            |ends: [usize; 2]| Edge { cell, tile, ends: ends.map(|n| corner + POINTS[n % 4]) };
        let mut edges = Vec::new();
        for (n, side) in Side::ALL.into_iter().enumerate().filter(|&(_, side)| tile.fills(side)) {
            if !map.get(side.of(cell)).fills(side.opposite()) {
                edges.push(edge([n, n + 1]));
            }
            if !tile.fills(Side::ALL[(n + 1) % 4]) {
                edges.push(edge([n + 1, n + 3]));
            }
        }
        edges
    }

    /// A triangle from the middle to each side of a tile: of ground if it fills that side, else of shade.
    fn fill(&mut self, tile: Tile, cell: Cell, around: &Surroundings) {
        let detail = self.style.scenery.detail;
        let points = POINTS.map(|offset| self.corner(cell) + offset).map(|pos| {
            (pos, around.edges.iter().map(|edge| edge.distance(pos)).fold(DEPTH as f32, f32::min))
        });
        let is_smooth =
            matches!(tile, Tile::Metal | Tile::Ice | Tile::Crumbling) || detail == Detail::Stark;
        let ground = if is_smooth { Layer::Smooth } else { Layer::Faceted };
        let is_shaded = detail == Detail::High && points.iter().any(|&(_, depth)| depth < SHADOW);
        for layer in [ground].into_iter().chain(is_shaded.then_some(Layer::Shadow)) {
            let sides =
                (0..).zip(Side::ALL).filter(|&(_, side)| tile.fills(side) == (layer == ground));
            let sides: Vec<u32> = sides.map(|(n, _)| n).collect();
            if sides.is_empty() {
                continue;
            }
            let vertices = points.map(|(pos, depth)| Vertex {
                pos,
                uv: if layer == Layer::Faceted { self.grain(pos, &around.noise) } else { WHITE_UV },
                color: if layer == ground {
                    self.shade(tile, pos, depth, around)
                } else {
                    Color32::from_black_alpha((170.0 * (1.0 - depth / SHADOW)) as u8)
                },
            });
            let mesh = &mut self.meshes[layer as usize];
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend(vertices);
            if sides.len() == 4 && vertices.iter().all(|vertex| vertex.color.a() == 0) {
                mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|n| first + n));
            } else {
                sides
                    .iter()
                    .for_each(|n| mesh.add_triangle(first + n, first + (n + 1) % 4, first + 4));
            }
        }
    }

    fn shade(&self, tile: Tile, pos: Pos2, depth: f32, around: &Surroundings) -> Color32 {
        let Scenery { colours, detail, .. } = self.style.scenery;
        let lit = 1.0 - depth / DEPTH as f32;
        let at = flat(corner_of(self.origin)) + pos.to_vec2();
        let mottle =
            if detail == Detail::Stark { 0.0 } else { around.noise.get_noise_2d(at.y, at.x) };
        // What is not plain rock matters to the pilot, so it never fades out.
        let is_rock = colours.tile(tile) == colours.rock;
        let shade =
            if is_rock { lit * lit.sqrt() * (0.97 + 0.5 * mottle) } else { 0.42 + 0.4 * lit };
        let bare = colour(colours.deep).lerp_to_gamma(colour(colours.tile(tile)), shade);
        let [r, g, b, _] = around
            .crystals
            .iter()
            .fold(bare, |sum, crystal| {
                sum + falloff(
                    colour(colours.crystal),
                    crystal.distance_sq(pos).sqrt() / DEPTH as f32,
                    lit * 0.6,
                )
            })
            .to_array();
        Color32::from_rgba_premultiplied(r, g, b, (lit * 255.0) as u8)
    }

    /// Where in the picture of facets a point lies. The picture is laid askew and bent by noise, so
    /// that it is never seen to repeat, and stretched into each theme's strata or columns.
    fn grain(&self, pos: Pos2, noise: &FastNoiseLite) -> Pos2 {
        let (angle, facet) = match self.style.scenery.theme {
            Theme::Moss => (0.41, egui::vec2(1.05, 1.05)),
            Theme::Sand => (0.07, egui::vec2(2.3, 0.6)),
            Theme::Crystal => (0.6, egui::vec2(0.75, 1.9)),
            Theme::Magma => (0.05, egui::vec2(0.62, 1.6)),
            Theme::Frost => (1.1, egui::vec2(1.3, 1.7)),
            _ => (0.3, egui::vec2(0.85, 0.7)),
        };
        let at = flat(corner_of(self.origin)) + pos.to_vec2();
        let bent =
            at + egui::vec2(noise.get_noise_2d(at.x, at.y), noise.get_noise_2d(at.x, -at.y)) * 1.3;
        let up = flat(heading(angle));
        (egui::vec2(bent.dot(up.rot90()), bent.dot(up)) / facet / facets::CELLS as f32).to_pos2()
    }
}

/// What is left of a light a `share` of the way to its limit.
fn falloff(light: Color32, share: f32, strength: f32) -> Color32 {
    let near = (1.0 - share).max(0.0);
    light.gamma_multiply(near * near * strength)
}

fn cells(origin: Cell, margin: i32) -> impl Iterator<Item = Cell> {
    cells_between(origin.map(|along| along - margin), origin.map(|along| along + SIDE - 1 + margin))
}
