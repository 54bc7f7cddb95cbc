//! From tiles to the screen.

use std::f64::consts::TAU;
use std::ops::Range;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke};

use crate::geometry::{Aabb, Vec2, heading, vec2};

/// The part of a cavern that a rectangle of the screen shows.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub rect: Rect,
    pub centre: Vec2,
    /// Points a tile.
    pub scale: f32,
}

impl Viewport {
    pub fn place(&self, point: Vec2) -> Pos2 {
        self.rect.center() + flat(point - self.centre) * self.scale
    }

    pub fn point_at(&self, place: Pos2) -> Vec2 {
        let offset = (place - self.rect.center()) / self.scale;
        self.centre + vec2(offset.x.into(), offset.y.into())
    }

    pub fn area(&self) -> Aabb {
        Aabb { min: self.point_at(self.rect.min), max: self.point_at(self.rect.max) }
    }

    pub fn frame(&self, area: Aabb) -> Rect {
        Rect::from_min_max(self.place(area.min), self.place(area.max))
    }

    /// A pen for a thing at `position`, turned by `angle`.
    pub fn pen<'a>(&self, painter: &'a Painter, position: Vec2, angle: f64) -> Pen<'a> {
        Pen {
            painter,
            origin: self.place(position),
            down: flat(-heading(angle)) * self.scale,
            girth: 1.0,
        }
    }
}

pub(super) fn flat(vector: Vec2) -> egui::Vec2 {
    egui::vec2(vector.x as f32, vector.y as f32)
}

/// Draws in a thing's own frame, in tiles.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    /// One tile toward the thing's foot, on screen.
    down: egui::Vec2,
    /// The share of its width that is seen.
    girth: f32,
}

impl<'a> Pen<'a> {
    /// A pen for an icon, at `scale` points a tile.
    pub fn upright(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, origin, down: egui::vec2(0.0, scale), girth: 1.0 }
    }

    /// A convex polygon, clockwise.
    pub fn polygon(&self, corners: &[(f32, f32)], fill: Color32) {
        self.painter.add(Shape::convex_polygon(self.places(corners), fill, Stroke::NONE));
    }

    pub fn square(&self, half: f32, fill: Color32) {
        self.polygon(&[(-half, -half), (half, -half), (half, half), (-half, half)], fill);
    }

    /// A rectangle, from its top left corner to its bottom right.
    pub fn block(&self, [left, top]: [f32; 2], [right, bottom]: [f32; 2], fill: Color32) {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], fill);
    }

    /// One of the outlines of [`crate::preview::symbol`].
    pub fn symbol(&self, outline: &[Vec2], fill: Color32) {
        let rim: Vec<_> = outline.iter().map(|it| self.place((it.x as f32, it.y as f32))).collect();
        let (mut mesh, count) = (Mesh::default(), rim.len() as u32);
        rim.iter().chain([&self.origin]).for_each(|&at| mesh.colored_vertex(at, fill));
        (0..count).for_each(|corner| mesh.add_triangle(count, corner, (corner + 1) % count));
        self.painter.add(mesh);
        // A mesh has hard edges, and a line has smooth ones.
        self.painter.add(Shape::closed_line(rim, (0.5, fill)));
    }

    /// A part of a ring, in `turns` clockwise from the top.
    pub fn arc(&self, radius: f32, turns: Range<f32>, width: f32, colour: Color32) {
        let steps = ((turns.end - turns.start) * 40.0).ceil().max(1.0);
        let point = |step| {
            let turn = turns.start + (turns.end - turns.start) * step as f32 / steps;
            let way = flat(heading(TAU * f64::from(turn))) * radius;
            (way.x, way.y)
        };
        self.line(&(0..=steps as u32).map(point).collect::<Vec<_>>(), width, colour);
    }

    pub fn line(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        self.painter.line(self.places(points), (width * self.down.length(), colour));
    }

    pub fn disc(&self, centre: (f32, f32), radius: f32, fill: Color32) {
        self.painter.circle_filled(self.place(centre), radius * self.down.length(), fill);
    }

    pub fn ring(&self, radius: f32, width: f32, colour: Color32) {
        let scale = self.down.length();
        self.painter.circle_stroke(self.origin, radius * scale, (width * scale, colour));
    }

    /// Light that fades from `colour` at `centre` to nothing at `radius`.
    pub fn glow(&self, centre: (f32, f32), radius: f32, colour: Color32) {
        self.painter.add(glow(self.place(centre), radius * self.down.length(), colour));
    }

    /// This pen, with its origin at `to`.
    pub fn moved(&self, to: (f32, f32)) -> Self {
        Self { origin: self.place(to), ..*self }
    }

    pub fn scaled(&self, by: f32) -> Self {
        Self { down: self.down * by, ..*self }
    }

    pub fn turned(&self, angle: f64) -> Self {
        let down = flat(-heading(angle));
        Self { down: self.down.rot90() * down.x + self.down * down.y, ..*self }
    }

    /// This pen, for a thing that has spun on its upright axis until only `girth` of it shows.
    pub fn narrowed(&self, girth: f32) -> Self {
        Self { girth, ..*self }
    }

    fn place(&self, (x, y): (f32, f32)) -> Pos2 {
        self.origin + self.down.rot90() * (x * self.girth) + self.down * y
    }

    fn places(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&point| self.place(point)).collect()
    }
}

/// Light that fades from `colour` at `centre` to nothing at `radius`.
pub(super) fn glow(centre: Pos2, radius: f32, colour: Color32) -> Mesh {
    const SPOKES: u32 = 16;
    const RINGS: [(f32, f32); 5] = [(0.0, 1.0), (0.2, 0.62), (0.45, 0.3), (0.72, 0.1), (1.0, 0.0)];
    let mut mesh = Mesh::default();
    for (ring, (out, strength)) in (0..).zip(RINGS) {
        for spoke in 0..SPOKES {
            let way = flat(heading(TAU * f64::from(spoke) / f64::from(SPOKES)));
            mesh.colored_vertex(
                centre + way * radius * out,
                colour.gamma_multiply(strength).additive(),
            );
            if ring > 0 {
                let [here, next] = [spoke, (spoke + 1) % SPOKES].map(|spoke| ring * SPOKES + spoke);
                mesh.indices.extend([
                    here,
                    next,
                    here - SPOKES,
                    next,
                    next - SPOKES,
                    here - SPOKES,
                ]);
            }
        }
    }
    mesh
}
