//! What a [`Pen`](super::Pen) draws on. Positions and lengths here are in points.

use std::cell::{Cell, RefCell};

use bytemuck::{Pod, Zeroable};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Rgba, TextureId, Vec2};

/// The atlas of `resources/parts`, as the interface names it.
pub const PARTS_TEXTURE: TextureId = TextureId::User(0);
/// Quads, for one kind of object in one view. A busy screen needs a few thousand in all.
const BUDGET: usize = 40_000;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 2],
    pub uv: [f32; 2],
    /// The bytes of a [`Color32`].
    pub colour: [u8; 4],
    /// The share of its colour that needs no light. Past 1, it shines. For a landmark, its fog.
    pub glow: f32,
}

/// Its corners, clockwise.
pub type Quad = [Vertex; 4];

/// A lamp. Its lengths are in tiles until a pen places it.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub colour: Rgba,
    pub radius: f32,
    /// How much it shows in the air, besides on surfaces.
    pub scatter: f32,
    /// Radians to either side of the pen's top.
    pub half_angle: f32,
    /// It begins this far from its origin, so a beam can begin wide.
    pub near: f32,
    /// From 0 to 1: how much it is split into rays.
    pub streaks: f32,
}

impl Light {
    /// One that shines all round.
    pub fn new(colour: Color32, strength: f32, radius: f32) -> Self {
        let (colour, half_angle) = (Rgba::from(colour) * strength, std::f32::consts::PI);
        Self { colour, radius, scatter: 0.035, half_angle, near: 0.0, streaks: 0.0 }
    }
}

/// What is drawn by its effect on other things.
#[derive(Clone, Copy, Debug)]
pub enum Influence {
    Light {
        at: Pos2,
        direction: Vec2,
        light: Light,
    },
    /// A box that casts a shadow, by its middle and its two half sides.
    Shadow {
        at: Pos2,
        right: Vec2,
        down: Vec2,
    },
    /// Air that shimmers.
    Heat {
        at: Pos2,
        radius: f32,
        strength: f32,
    },
}

pub trait Canvas {
    fn add_quad(&self, quad: Quad);
    fn add_influence(&self, influence: Influence);

    /// Nothing outside this is seen.
    fn bounds(&self) -> Rect;

    /// How many quads it has been given, seen or not, if it keeps count.
    fn work(&self) -> usize {
        0
    }
}

/// The first of `things` that can be drawn on `canvas` for [`BUDGET`]. A level may have thousands of
/// huge machines in one view.
pub fn within_budget<T>(
    canvas: &dyn Canvas,
    things: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    let start = canvas.work();
    things.take_while(move |_| canvas.work() < start + BUDGET)
}

/// The interface draws parts as icons, with no lighting.
impl Canvas for Painter {
    fn add_quad(&self, quad: Quad) {
        let vertex = |Vertex { position, uv, colour: [r, g, b, a], .. }| egui::epaint::Vertex {
            pos: position.into(),
            uv: uv.into(),
            color: Color32::from_rgba_premultiplied(r, g, b, a),
        };
        let (vertices, indices) = (quad.map(vertex).into(), vec![0, 1, 2, 0, 2, 3]);
        self.add(Mesh { vertices, indices, texture_id: PARTS_TEXTURE });
    }

    fn add_influence(&self, _: Influence) {}

    fn bounds(&self) -> Rect {
        self.clip_rect()
    }
}

/// Sprites of one atlas, which are drawn in one call.
pub struct Layer {
    bounds: Rect,
    work: Cell<usize>,
    pub(super) quads: RefCell<Vec<Quad>>,
    pub(super) influences: RefCell<Vec<Influence>>,
}

impl Layer {
    pub fn new(bounds: Rect) -> Self {
        Self {
            bounds,
            work: Cell::new(0),
            quads: RefCell::default(),
            influences: RefCell::default(),
        }
    }
}

impl Canvas for Layer {
    fn add_quad(&self, quad: Quad) {
        self.work.update(|work| work + 1);
        if Rect::from_points(&quad.map(|corner| corner.position.into())).intersects(self.bounds) {
            self.quads.borrow_mut().push(quad);
        }
    }

    fn add_influence(&self, influence: Influence) {
        self.influences.borrow_mut().push(influence);
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn work(&self) -> usize {
        self.work.get()
    }
}
