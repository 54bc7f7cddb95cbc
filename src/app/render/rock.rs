//! A square patch of ground: its triangles, shaded by depth, and the lines on them.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Pos2, TextureId, pos2};

use super::pen::flat;
use super::{Light, View, scatter};
use crate::app::ui::style::colour;
use crate::palette;
use crate::terrain::{Cell, Side, Tile, TileMap, corner_of};

/// Tiles along a patch, and along the picture of the facets.
pub const SIDE: i32 = 16;
/// Tiles into the rock at which all light is gone.
const DEPTH: i32 = 3;
/// The corners of a tile, clockwise. Side `n` runs from corner `n` to the next.
const CORNERS: [egui::Vec2; 4] =
    [egui::vec2(0.0, 0.0), egui::vec2(1.0, 0.0), egui::vec2(1.0, 1.0), egui::vec2(0.0, 1.0)];

/// Positions in a patch are tiles from its top left corner, which keeps them exact on a large map.
pub struct Patch {
    origin: Cell,
    /// The tiles that it was made from, with those around that shade it.
    tiles: Vec<Tile>,
    /// Faceted rock, and the smooth materials. A vertex's alpha is how much light reaches it.
    meshes: [Mesh; 2],
    lines: Vec<([Pos2; 2], f32, Color32)>,
}

/// Where solid meets air, with the solid on its right.
type Edge = [Pos2; 2];

impl Patch {
    pub fn new(map: &TileMap, origin: Cell, facets: TextureId) -> Self {
        let tiles = cells(origin, DEPTH).map(|cell| map.get(cell)).collect();
        let meshes = [Mesh::with_texture(facets), Mesh::default()];
        let mut patch = Self { origin, tiles, meshes, lines: Vec::new() };
        let near: Vec<_> = cells(origin, DEPTH).flat_map(|cell| patch.edges(map, cell)).collect();
        for cell in cells(origin, 0).filter(|&cell| map.get(cell) != Tile::Air) {
            patch.fill(map.get(cell), cell, &near);
            patch.mark(map.get(cell), cell);
        }
        for cell in cells(origin, 0) {
            for edge in patch.edges(map, cell) {
                patch.trim(map.get(cell), cell, edge);
            }
        }
        patch
    }

    pub fn is_current(&self, map: &TileMap) -> bool {
        cells(self.origin, DEPTH).map(|cell| map.get(cell)).eq(self.tiles.iter().copied())
    }

    pub fn draw_faces(&self, painter: &Painter, view: &View, lights: &[Light]) {
        let (origin, corner) = (corner_of(self.origin), view.place(corner_of(self.origin)));
        let lights: Vec<_> =
            lights.iter().map(|light| (flat(light.at - origin).to_pos2(), light)).collect();
        for mut mesh in self.meshes.iter().filter(|mesh| !mesh.is_empty()).cloned() {
            for vertex in &mut mesh.vertices {
                let [mut r, mut g, mut b, exposure] = vertex.color.to_array().map(f32::from);
                for (at, light) in lights.iter().filter(|_| exposure > 0.0) {
                    let near = (1.0 - at.distance_sq(vertex.pos).sqrt() / light.radius).max(0.0);
                    let [red, green, blue, _] =
                        light.colour.to_array().map(|c| f32::from(c) * near * near);
                    let share = exposure / 255.0;
                    (r, g, b) = (r + red * share, g + green * share, b + blue * share);
                }
                vertex.color = Color32::from_rgb(r as u8, g as u8, b as u8);
                vertex.pos = corner + vertex.pos.to_vec2() * view.scale;
            }
            painter.add(mesh);
        }
    }

    pub fn draw_lines(&self, painter: &Painter, view: &View) {
        let corner = view.place(corner_of(self.origin));
        painter.extend(self.lines.iter().map(|&(ends, width, colour)| {
            egui::Shape::line_segment(
                ends.map(|end| corner + end.to_vec2() * view.scale),
                (width * view.scale, colour),
            )
        }));
    }

    fn corner(&self, [x, y]: Cell) -> Pos2 {
        pos2((x - self.origin[0]) as f32, (y - self.origin[1]) as f32)
    }

    fn edges(&self, map: &TileMap, cell: Cell) -> Vec<Edge> {
        let (tile, corner) = (map.get(cell), self.corner(cell));
        let at = |index: usize| corner + CORNERS[index % 4];
        let mut edges = Vec::new();
        for (n, side) in Side::ALL.into_iter().enumerate().filter(|&(_, side)| tile.fills(side)) {
            if !map.get(side.of(cell)).fills(side.opposite()) {
                edges.push([at(n), at(n + 1)]);
            }
            if !tile.fills(Side::ALL[(n + 1) % 4]) {
                edges.push([at(n + 1), at(n + 3)]);
            }
        }
        edges
    }

    /// A triangle from the middle to each side that the tile fills: four for a square, two for a slope.
    fn fill(&mut self, tile: Tile, cell: Cell, edges: &[Edge]) {
        let is_smooth = matches!(tile, Tile::Metal | Tile::Ice);
        let corner = self.corner(cell);
        let mesh = &mut self.meshes[usize::from(is_smooth)];
        let first = mesh.vertices.len() as u32;
        for pos in CORNERS.into_iter().chain([egui::Vec2::splat(0.5)]).map(|offset| corner + offset)
        {
            let depth = edges.iter().map(|&edge| distance(pos, edge)).fold(DEPTH as f32, f32::min);
            let lit = 1.0 - depth / DEPTH as f32;
            // What is not plain rock matters to the pilot, so it never fades out.
            let shade = if palette::tile(tile) == palette::ROCK {
                lit * lit.sqrt()
            } else {
                0.35 + 0.45 * lit
            };
            let [r, g, b, _] = colour(palette::DEEP_ROCK)
                .lerp_to_gamma(colour(palette::tile(tile)), shade)
                .to_array();
            let uv = if is_smooth { egui::epaint::WHITE_UV } else { pos / SIDE as f32 };
            mesh.vertices.push(Vertex {
                pos,
                uv,
                color: Color32::from_rgba_premultiplied(r, g, b, (lit * 255.0) as u8),
            });
        }
        for (n, _) in (0..).zip(Side::ALL).filter(|&(_, side)| tile.fills(side)) {
            mesh.add_triangle(first + n, first + (n + 1) % 4, first + 4);
        }
    }

    /// The pattern that tells a material without its colour: rivets, glints or cracks.
    fn mark(&mut self, tile: Tile, cell: Cell) {
        let strokes: &[[f32; 4]] = match tile {
            Tile::Metal => &[
                [0.02, 0.05, 0.02, 0.95],
                [0.2, 0.25, 0.27, 0.25],
                [0.75, 0.25, 0.82, 0.25],
                [0.2, 0.75, 0.27, 0.75],
                [0.75, 0.75, 0.82, 0.75],
            ],
            Tile::Ice => &[[0.15, 0.6, 0.55, 0.2], [0.5, 0.8, 0.78, 0.52]],
            Tile::Crumbling => &[
                [0.0, 0.35, 0.45, 0.55],
                [0.45, 0.55, 0.6, 0.0],
                [0.45, 0.55, 0.6, 1.0],
                [0.52, 0.75, 1.0, 0.35],
            ],
            _ => &[],
        };
        let ink = if tile == Tile::Ice {
            Color32::from_white_alpha(70)
        } else {
            Color32::from_black_alpha(190)
        };
        let corner = self.corner(cell);
        let line = |&[x, y, to_x, to_y]: &[f32; 4]| {
            ([corner + egui::vec2(x, y), corner + egui::vec2(to_x, to_y)], 0.06, ink)
        };
        self.lines.extend(strokes.iter().map(line));
    }

    /// A rim on each edge, and growth on floors of rock.
    fn trim(&mut self, tile: Tile, [x, y]: Cell, [from, to]: Edge) {
        let is_rock = palette::tile(tile) == palette::ROCK;
        let (width, ink) = match (is_rock, to.x > from.x) {
            (true, true) => (0.09, colour(palette::MOSS)),
            (true, false) => (0.05, colour(palette::RIM)),
            (false, _) => (0.07, colour(palette::tile(tile)).lerp_to_gamma(Color32::WHITE, 0.35)),
        };
        // It lies inside the edge, so that what is seen is what is hit.
        let along = (to - from).normalized();
        let inward = -along.rot90() * width * 0.4;
        self.lines.push(([from + inward - along * 0.015, to + inward + along * 0.015], width, ink));
        for blade in
            (0..6).filter(|&blade| is_rock && to.x > from.x && scatter([x, y, blade]) < 0.55)
        {
            let [at, lean, height] = [10, 20, 30].map(|salt| scatter([x, y, blade + salt]));
            let root = from.lerp(to, at);
            let tip = root + egui::vec2((lean - 0.5) * 0.16, -0.07 - 0.2 * height * height);
            self.lines.push(([root, tip], 0.035, ink.gamma_multiply(0.6)));
        }
    }
}

fn cells([left, top]: Cell, margin: i32) -> impl Iterator<Item = Cell> {
    (-margin..SIDE + margin)
        .flat_map(move |y| (-margin..SIDE + margin).map(move |x| [left + x, top + y]))
}

fn distance(point: Pos2, [from, to]: Edge) -> f32 {
    let along = ((point - from).dot(to - from) / (to - from).length_sq()).clamp(0.0, 1.0);
    point.distance_sq(from.lerp(to, along)).sqrt()
}
