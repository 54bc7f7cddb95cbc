//! Draws sprites, lines and lights in a thing's own frame, in tiles.

use std::f64::consts::TAU;
use std::ops::Range;

use egui::{Color32, Pos2, Rect, Vec2};

use super::art::{PARTS, Sprite};
use super::canvas::{Influence, Vertex};
use super::viewport::flat;
use super::{Canvas, Light};
use crate::geometry::{self, Aabb, heading, polygon};
use crate::terrain::{cell_at, cells_between, corner_of};

/// The share of a part's colour that needs no light, so that play reads in any darkness.
const PART_GLOW: f32 = 0.72;
/// Tiles by which repeated sprites overlap, to hide their soft edges.
const OVERLAP: f32 = 0.05;
/// Tiles out of view from which a piece of a row may still light it.
const REACH: f32 = 8.0;

/// How much of a repeating sprite is used, so that nothing beside it in the atlas shows at its seams.
const TEXTURE: f32 = 0.94;

type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    canvas: &'a dyn Canvas,
    origin: Pos2,
    /// One tile along each of the thing's axes, on screen.
    right: Vec2,
    down: Vec2,
    tint: Color32,
    glow: f32,
}

impl<'a> Pen<'a> {
    /// A pen at `scale` points a tile.
    pub fn upright(canvas: &'a dyn Canvas, origin: Pos2, scale: f32) -> Self {
        let (right, down) = (Vec2::X * scale, Vec2::Y * scale);
        Self { canvas, origin, right, down, tint: Color32::WHITE, glow: PART_GLOW }
    }

    pub fn origin(&self) -> Pos2 {
        self.origin
    }

    /// This pen, with its origin at `to`.
    pub fn moved(&self, to: Point) -> Self {
        Self { origin: self.place(to), ..*self }
    }

    pub fn scaled(&self, by: f32) -> Self {
        self.stretched(by, by)
    }

    /// A negative factor mirrors.
    pub fn stretched(&self, across: f32, down: f32) -> Self {
        Self { right: self.right * across, down: self.down * down, ..*self }
    }

    /// This pen for a thing's right half, then mirrored for its left.
    pub fn both_sides(&self) -> [Self; 2] {
        [*self, self.stretched(-1.0, 1.0)]
    }

    pub fn turned(&self, angle: f64) -> Self {
        if angle == 0.0 {
            return *self;
        }
        let Vec2 { x, y } = flat(heading(angle));
        Self {
            right: self.down * x - self.right * y,
            down: -self.right * x - self.down * y,
            ..*self
        }
    }

    pub fn tinted(&self, colour: Color32) -> Self {
        Self { tint: self.tint * colour, ..*self }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)), ..*self }
    }

    /// See [`Vertex::glow`].
    pub fn glowing(&self, glow: f32) -> Self {
        Self { glow, ..*self }
    }

    /// A pen that adds `colour` as light, at a `strength` that may pass 1.
    pub fn shining(&self, colour: Color32, strength: f32) -> Self {
        let dimmed = colour.gamma_multiply(strength.clamp(0.0, 1.0).sqrt());
        Self { tint: (self.tint * dimmed).additive(), glow: strength.max(1.0), ..*self }
    }

    /// Draws a sprite of `resources/parts`.
    pub fn sprite(&self, name: &str) {
        self.draw(PARTS.sprite(name));
    }

    pub(super) fn draw(&self, Sprite { rect, uv }: Sprite) {
        let corners =
            |it: Rect| [it.left_top(), it.right_top(), it.right_bottom(), it.left_bottom()];
        self.quad(corners(rect).map(|at| self.place(at.into())), corners(uv));
    }

    /// Lays a sprite that is `pitch` tall end to end, from the origin down for `length`.
    pub fn column(&self, name: &str, pitch: f32, length: f32) {
        let (sprite, step) = (PARTS.sprite(name), pitch - OVERLAP);
        let seen = self.seen().expand(pitch);
        for top in ((seen.top() / step) as u32..(length.min(seen.bottom()) / step).ceil() as u32)
            .map(|index| index as f32 * step)
        {
            self.moved((0.0, top)).draw(sprite.within(Rect::everything_above(length - top)));
        }
    }

    /// Fits a whole number of sprites that are about `pitch` wide into `width`, centred on the origin.
    /// It gives a pen for each that is in or near the view.
    pub fn row(&self, pitch: f32, width: f32) -> impl Iterator<Item = Self> + use<'a> {
        let (pen, count) = (*self, (width / pitch).round().max(1.0));
        let each = width / count;
        let stretch = (each + if count > 1.0 { OVERLAP * pitch } else { 0.0 }) / pitch;
        let place = move |index| (each * (index as f32 + 0.5) - width / 2.0, 0.0);
        let seen = self.seen().expand(pitch + REACH).translate(Vec2::X * width / 2.0);
        ((seen.left() / each) as u32..(seen.right() / each).ceil().min(count) as u32)
            .map(move |index| pen.moved(place(index)).stretched(stretch, 1.0))
    }

    /// Fills a convex polygon with a sprite that repeats each tile.
    pub fn fill(&self, name: &str, corners: &[geometry::Vec2]) {
        let sprite = PARTS.sprite(name);
        let uv =
            sprite.within(Rect::from_center_size(sprite.rect.center(), Vec2::splat(TEXTURE))).uv;
        let (seen, bounds) = (self.seen(), Aabb::holding(corners));
        let [min, max] = [seen.min, seen.max].map(|at| geometry::vec2(at.x.into(), at.y.into()));
        for cell in cells_between(cell_at(bounds.min.sup(&min)), cell_at(bounds.max.inf(&max))) {
            let min = corner_of(cell);
            let piece = polygon::clipped(corners, Aabb { min, max: min.add_scalar(1.0) });
            for fan in fans(&piece) {
                self.quad(
                    fan.map(|at| self.place(flat(at).into())),
                    fan.map(|at| uv.lerp_inside(flat(at - min))),
                );
            }
        }
    }

    /// A rectangle with hard edges, from its top left corner to its bottom right.
    pub fn block(&self, min: [f32; 2], max: [f32; 2], fill: Color32) {
        let uv = Rect::from_pos(PARTS.sprite("block").uv.center());
        self.mark(fill).draw(Sprite { rect: Rect::from_min_max(min.into(), max.into()), uv });
    }

    pub fn disc(&self, centre: Point, radius: f32, fill: Color32) {
        self.mark(fill).moved(centre).scaled(2.0 * radius).sprite("disc");
    }

    pub fn line(&self, points: &[Point], width: f32, colour: Color32) {
        self.mark(colour).stroke(points, width);
    }

    /// A convex polygon with hard edges, in this pen's tint.
    pub fn patch(&self, corners: &[geometry::Vec2]) {
        let uv = PARTS.sprite("block").uv.center();
        fans(corners).for_each(|fan| self.quad(fan.map(|at| self.place(flat(at).into())), [uv; 4]));
    }

    /// A line in this pen's tint.
    pub fn stroke(&self, points: &[Point], width: f32) {
        // The stroke's sprite is an eighth of a tile wide. Twice that takes in its soft edges.
        let uv = PARTS.sprite("stroke").within(Rect::from_x_y_ranges(-0.125..=0.125, 0.0..=0.0)).uv;
        let last = points.len().saturating_sub(1);
        let sides = |index: usize| {
            let [before, at, after] = [index.saturating_sub(1), index, (index + 1).min(last)]
                .map(|i| self.place(points[i]));
            let aside = (after - before).normalized().rot90() * width * self.down.length();
            [at - aside, at + aside]
        };
        for index in 0..last {
            let ([a, b], [d, c]) = (sides(index), sides(index + 1));
            self.quad([a, b, c, d], [uv.min, uv.max, uv.max, uv.min]);
        }
    }

    /// A part of a ring, in `turns` clockwise from the top.
    pub fn arc(&self, radius: f32, turns: Range<f32>, width: f32, colour: Color32) {
        let sweep = turns.end - turns.start;
        let steps = (sweep * (20.0 + 8.0 * radius)).ceil().max(1.0);
        let point = |step| {
            let turn = turns.start + sweep * step as f32 / steps;
            (flat(heading(TAU * f64::from(turn))) * radius).into()
        };
        self.line(&(0..=steps as u32).map(point).collect::<Vec<_>>(), width, colour);
    }

    pub fn ring(&self, radius: f32, width: f32, colour: Color32) {
        self.arc(radius, 0.0..1.0, width, colour);
    }

    /// A halo that fades from `colour` to nothing at `radius`. It lights nothing else.
    pub fn halo(&self, radius: f32, colour: Color32, strength: f32) {
        self.shining(colour, strength).scaled(radius).sprite("glow");
    }

    pub fn light(&self, light: Light) {
        let scale = self.down.length();
        let light = Light { radius: light.radius * scale, near: light.near * scale, ..light };
        let direction = -self.down / scale;
        self.canvas.add_influence(Influence::Light { at: self.origin, direction, light });
    }

    /// Casts the shadow of a box about the origin.
    pub fn shadow(&self, half_width: f32, half_height: f32) {
        let (right, down) = (self.right * half_width, self.down * half_height);
        self.canvas.add_influence(Influence::Shadow { at: self.origin, right, down });
    }

    pub fn heat(&self, radius: f32, strength: f32) {
        let radius = radius * self.down.length();
        self.canvas.add_influence(Influence::Heat { at: self.origin, radius, strength });
    }

    /// A pen for a sign, which takes no light, so that its colour keeps its meaning.
    pub fn mark(&self, colour: Color32) -> Self {
        self.tinted(colour).glowing(self.glow.max(1.0))
    }

    /// The box around the canvas, in this pen's frame.
    fn seen(&self) -> Rect {
        let bounds = self.canvas.bounds();
        let local = |at: Pos2| {
            Pos2::from(
                [self.right, self.down].map(|axis| (at - self.origin).dot(axis) / axis.length_sq()),
            )
        };
        Rect::from_points(
            &[bounds.min, bounds.right_top(), bounds.max, bounds.left_bottom()].map(local),
        )
    }

    fn quad(&self, corners: [Pos2; 4], uvs: [Pos2; 4]) {
        let (colour, glow) = (self.tint.to_array(), self.glow);
        let vertex =
            |i: usize| Vertex { position: corners[i].into(), uv: uvs[i].into(), colour, glow };
        self.canvas.add_quad(std::array::from_fn(vertex));
    }

    fn place(&self, (x, y): Point) -> Pos2 {
        self.origin + self.right * x + self.down * y
    }
}

/// Quads that cover a convex polygon.
fn fans(corners: &[geometry::Vec2]) -> impl Iterator<Item = [geometry::Vec2; 4]> {
    let last = corners.len().saturating_sub(1);
    (1..last)
        .step_by(2)
        .map(move |next| [0, next, next + 1, last.min(next + 2)].map(|i| corners[i]))
}
