//! What is drawn on the ground: rims, growth, crystals, and the marks of each material.

use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::pen::glow;
use super::scenery::Detail;
use super::style::colour;
use super::{Scenery, scatter};
use crate::level::Theme;
use crate::terrain::{Cell, Tile};

/// Where solid meets air, with the solid on its right.
pub struct Edge {
    pub cell: Cell,
    pub tile: Tile,
    pub ends: [Pos2; 2],
}

impl Edge {
    pub fn distance(&self, point: Pos2) -> f32 {
        let [from, to] = self.ends;
        let along = ((point - from).dot(to - from) / (to - from).length_sq()).clamp(0.0, 1.0);
        point.distance_sq(from.lerp(to, along)).sqrt()
    }

    fn outward(&self) -> Vec2 {
        (self.ends[1] - self.ends[0]).normalized().rot90()
    }

    fn at(&self, share: f32) -> Pos2 {
        self.ends[0].lerp(self.ends[1], share)
    }

    /// Numbers from 0 to 1 that are this edge's own.
    fn chances<const N: usize>(&self, salt: i32) -> [f32; N] {
        let way = (self.outward().dot(vec2(2.0, 6.0)).round() as i32 + 8) * 1000 + salt * 10;
        std::array::from_fn(|n| scatter([self.cell[0], self.cell[1], way + n as i32]))
    }
}

/// Shapes in tiles.
pub struct Decoration {
    scenery: Scenery,
    pub shapes: Vec<Shape>,
}

impl Decoration {
    pub fn new(scenery: Scenery) -> Self {
        Self { scenery, shapes: Vec::new() }
    }

    /// None grows on a level floor, where it would hide a pad or pass for something to pick up.
    pub fn crystal_on(&self, edge: &Edge) -> Option<Pos2> {
        let chance = if self.scenery.theme == Theme::Crystal { 0.12 } else { 0.07 };
        let grows =
            self.is_wild(edge) && edge.outward().y > -0.9 && edge.chances::<1>(0)[0] < chance;
        grows.then(|| edge.at(0.5))
    }

    /// The pattern that tells a material without its colour: rivets, glints or cracks.
    pub fn mark(&mut self, tile: Tile, [x, y]: Cell, corner: Pos2) {
        let [a, b, c] = [0, 1, 2].map(|salt| scatter([x, y, salt]));
        let at = |x: f32, y: f32| corner + vec2(x, y);
        let (dark, light) = (Color32::from_black_alpha(215), Color32::from_white_alpha(46));
        match tile {
            Tile::Metal => {
                self.line(&[at(0.02, 0.98), at(0.98, 0.98), at(0.98, 0.02)], 0.045, dark);
                self.line(&[at(0.03, 0.95), at(0.03, 0.03), at(0.95, 0.03)], 0.04, light);
                for (x, y) in [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8)] {
                    self.shapes.push(Shape::circle_filled(at(x, y), 0.045, dark));
                }
            }
            Tile::Ice => {
                let (x, y) = (0.08 + 0.2 * a, 0.62 + 0.2 * b);
                self.line(&[at(x, y), at(x + 0.5, y - 0.5)], 0.04 + 0.09 * c, light);
                self.line(&[at(x + 0.36, y + 0.08), at(x + 0.62, y - 0.18)], 0.035, light);
            }
            Tile::Crumbling => {
                let hub = at(0.3 + 0.4 * a, 0.3 + 0.4 * b);
                self.line(&[at(0.0, 0.45), hub, at(1.0, 0.45)], 0.07, dark);
                self.line(&[at(0.2 + 0.6 * c, 0.0), hub, at(0.8 - 0.6 * c, 1.0)], 0.05, dark);
            }
            _ => {}
        }
    }

    pub fn edge(&mut self, edge: &Edge) {
        let (colours, outward) = (self.scenery.colours, edge.outward());
        let (width, ink) = match (self.is_wild(edge), outward.y < -0.5) {
            _ if self.scenery.detail == Detail::Stark => (0.12, colour(colours.rim)),
            (true, true) => (
                if self.scenery.theme == Theme::Frost { 0.15 } else { 0.09 },
                colour(colours.growth),
            ),
            (true, false) => (0.05, colour(colours.rim)),
            (false, _) => (0.07, pale(colour(colours.tile(edge.tile)), 0.4)),
        };
        if let Some(root) = self.crystal_on(edge) {
            self.crystal(edge, root);
        }
        // It lies inside the edge, so that what is seen is what is hit.
        let ends = [-0.015, 1.015].map(|share| edge.at(share) - outward * (width / 2.0 - 0.02));
        self.line(&ends, width, ink);
        for sprout in (1..=6).filter(|_| self.is_wild(edge)).collect::<Vec<_>>() {
            let [chance, at, lean, size] = edge.chances(sprout);
            let (root, lean) = (edge.at(at), lean - 0.5);
            match outward.y {
                ..-0.5 => self.grow(root, [chance, lean, size]),
                0.5.. if chance < 0.12 => self.hang(root, lean, size),
                _ => {}
            }
        }
    }

    fn is_wild(&self, edge: &Edge) -> bool {
        let Scenery { colours, detail, .. } = self.scenery;
        detail != Detail::Stark && colours.tile(edge.tile) == colours.rock
    }

    /// It is all thin or low, so that none of it looks like something to hit.
    fn grow(&mut self, root: Pos2, [chance, lean, size]: [f32; 3]) {
        let ink = colour(self.scenery.colours.growth);
        let tip = root + vec2(lean * 0.2, -0.08 - 0.24 * size * size);
        match self.scenery.theme {
            Theme::Moss | Theme::Sky if chance < 0.65 => {
                self.spike(root, tip, 0.03, dim(ink, 0.7 + 0.3 * size));
                if self.scenery.theme == Theme::Sky && chance < 0.06 {
                    self.shapes.push(Shape::circle_filled(tip, 0.045, Color32::WHITE));
                }
            }
            Theme::Sand if chance < 0.08 => {
                for aside in [-0.13, 0.0, 0.13] {
                    self.spike(
                        root,
                        tip + vec2(aside, aside.abs() / 3.0 - 0.05),
                        0.02,
                        dim(ink, 0.8),
                    );
                }
            }
            Theme::Sand | Theme::Magma if chance < 0.25 => {
                self.cap(root, 0.07 + 0.08 * size, dim(ink, 0.5 + 0.4 * size));
            }
            Theme::Crystal if chance < 0.2 => {
                self.line(&[root, tip], 0.035, pale(ink, 0.5));
                self.cap(tip, 0.06 + 0.09 * size, ink);
            }
            Theme::Frost if chance < 0.3 => self.cap(root + vec2(0.0, 0.05), 0.1 + 0.1 * size, ink),
            _ => {}
        }
    }

    fn hang(&mut self, root: Pos2, lean: f32, size: f32) {
        let (colours, length) = (self.scenery.colours, 0.2 + 0.6 * size * size);
        let at = |share: f32, aside: f32| root + vec2(aside, length * share);
        match self.scenery.theme {
            Theme::Moss | Theme::Sky => {
                let ink = dim(colour(colours.growth), 0.55);
                self.line(&[root, at(0.5, lean * 0.15), at(1.0, 0.0)], 0.025, ink);
                self.spike(at(0.5, lean * 0.15), at(0.7, 0.12), 0.03, ink);
                self.spike(at(0.8, 0.0), at(1.1, -0.1), 0.03, ink);
            }
            Theme::Frost => self.spike(root, at(0.8, 0.0), 0.06, dim(colour(colours.growth), 0.75)),
            Theme::Magma => self.spike(root, at(0.4, 0.0), 0.04, dim(colour(colours.growth), 0.7)),
            _ => {}
        }
    }

    fn crystal(&mut self, edge: &Edge, root: Pos2) {
        let (tint, outward) = (colour(self.scenery.colours.crystal), edge.outward());
        if self.scenery.detail == Detail::High {
            self.shapes.push(glow(root + outward * 0.25, 1.4, dim(tint, 0.42)).into());
        }
        let [size, lean] = edge.chances(7);
        for (aside, length) in [(-0.7, 0.62), (0.65, 0.7), (0.0, 1.0)] {
            let way = (outward + outward.rot90() * (aside + lean * 0.5 - 0.25)).normalized();
            let way = way * length * (0.66 + 0.28 * size);
            let (foot, shoulder) = (root - outward * 0.08, way.rot90() * 0.21);
            for (side, ink) in [(1.0, pale(tint, 0.45)), (-1.0, dim(tint, 0.8))] {
                let corners = vec![foot, foot + way * 0.62 + shoulder * side, foot + way];
                self.shapes.push(Shape::convex_polygon(corners, ink, Stroke::NONE));
            }
        }
    }

    fn line(&mut self, points: &[Pos2], width: f32, ink: Color32) {
        self.shapes.push(Shape::line(points.to_vec(), (width, ink)));
    }

    fn spike(&mut self, root: Pos2, tip: Pos2, half_width: f32, ink: Color32) {
        let (foot, point) = (vec2(half_width, 0.0), vec2(half_width / 4.0, 0.0));
        // Blunt, since the smoothing of a sharp corner reaches far past it.
        let corners = vec![root - foot, tip - point, tip + point, root + foot];
        self.shapes.push(Shape::convex_polygon(corners, ink, Stroke::NONE));
    }

    fn cap(&mut self, foot: Pos2, radius: f32, ink: Color32) {
        let corners = [(-1.0, 0.1), (-0.7, -0.45), (0.0, -0.7), (0.7, -0.45), (1.0, 0.1)];
        let corners = corners.map(|(x, y)| foot + vec2(x, y) * radius).to_vec();
        self.shapes.push(Shape::convex_polygon(corners, ink, Stroke::NONE));
    }
}

fn pale(ink: Color32, share: f32) -> Color32 {
    ink.lerp_to_gamma(Color32::WHITE, share)
}

fn dim(ink: Color32, left: f32) -> Color32 {
    Color32::BLACK.lerp_to_gamma(ink, left)
}
