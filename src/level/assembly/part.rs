//! One rigid body of a level, as it stands at the start.

use crate::geometry::{Aabb, Convex, Vec2, polygon, rotated};
use crate::level::paint::Mark;
use crate::level::{CargoKind, Link, Material};
use crate::physics::{Body, Shape};

/// The rolling resistance of a disc that is given none: enough that it stops in the end.
const ROLLING: f64 = 0.002;

/// Its points are from its centre of mass, before it is turned.
#[derive(Clone, Debug)]
pub struct Part {
    pub shape: Shape,
    /// Clockwise. A disc has none.
    pub outline: Vec<Vec2>,
    /// The centre of mass, on the map.
    pub position: Vec2,
    /// Radians.
    pub angle: f64,
    /// The point that it was placed by, which is also the origin of its picture.
    pub origin: Vec2,
    /// Infinite for one that is driven.
    pub mass: f64,
    pub material: Material,
    /// Where a cable takes hold.
    pub hooks: Vec<Vec2>,
    /// The fractions of its speed, and of its spin, that it loses each second.
    pub drag: [f64; 2],
    pub gravity_scale: f64,
    pub rolling: f64,
    pub is_pulley: bool,
    pub is_watertight: bool,
    pub is_cargo: bool,
    pub look: Look,
    pub paint: Vec<Mark>,
    pub source: Source,
    /// The name of the body or the cargo that it is the first part of. Empty for none.
    pub name: String,
}

/// What a part comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A `[[body]]`.
    Body,
    /// A `[[cargo]]`. The next `followers` parts belong to it too. `seconds` is a core's countdown.
    Cargo { kind: CargoKind, followers: usize, link: Option<Link>, seconds: f64 },
    /// A part of a contraption, or a car behind the first of a train.
    Piece,
}

/// The picture that a part has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// Its outline, filled with its material.
    Plain,
    Cargo(CargoKind),
    ChainLink,
    BridgePlank,
    Deck,
    Lever(Option<Link>),
    Weight,
    Cart,
    Wheel,
    Bob,
    Gear {
        radius: f64,
        teeth: u32,
    },
    Vane {
        radius: f64,
    },
    Plug,
    /// `scale` is 1 for one that is 1.8 tiles wide.
    Bucket {
        scale: f64,
    },
    WaterWheel {
        radius: f64,
    },
}

impl Part {
    fn new(shape: Shape, position: Vec2) -> Self {
        Self {
            shape,
            outline: Vec::new(),
            position,
            angle: 0.0,
            origin: Vec2::zeros(),
            mass: 1.0,
            material: Material::Wood,
            hooks: Vec::new(),
            drag: [0.0; 2],
            gravity_scale: 1.0,
            rolling: 0.0,
            is_pulley: false,
            is_watertight: false,
            is_cargo: false,
            look: Look::Plain,
            paint: Vec::new(),
            source: Source::Piece,
            name: String::new(),
        }
    }

    pub(super) fn disc(radius: f64, at: Vec2) -> Self {
        Self { rolling: ROLLING, ..Self::new(Shape::disc(radius), at) }
    }

    /// A part with this `outline` about its origin `at`, if that is a simple polygon.
    pub(super) fn polygon(outline: &[Vec2], at: Vec2, angle: f64) -> Option<Self> {
        let part = Self::of_pieces(&Convex::split(outline)?, at, angle);
        let mut outline: Vec<_> = outline.iter().map(|corner| corner + part.origin).collect();
        if polygon::signed_area(&outline) < 0.0 {
            outline.reverse();
        }
        Some(Self { outline, ..part })
    }

    /// A part of convex `pieces` about its origin `at`. Its outline is that of the first.
    pub(super) fn of_pieces(pieces: &[Convex], at: Vec2, angle: f64) -> Self {
        Self::balanced_on(polygon::centroid(pieces.iter().map(Convex::corners)), pieces, at, angle)
    }

    /// The same, with its centre of mass at `centre`.
    pub(super) fn balanced_on(centre: Vec2, pieces: &[Convex], at: Vec2, angle: f64) -> Self {
        let centre = crate::level::schema::rounded(centre);
        let shape = Shape::new(
            pieces.iter().map(|piece| piece.placed(-centre, nalgebra::UnitComplex::identity())),
        );
        let outline = shape.parts()[0].corners().into();
        Self { outline, angle, origin: -centre, ..Self::new(shape, at + rotated(centre, angle)) }
    }

    pub(super) fn block(width: f64, height: f64, at: Vec2) -> Self {
        Self::of_pieces(&[Convex::rectangle(width, height)], at, 0.0)
    }

    /// A bar from one point to another, along its own x axis.
    pub(super) fn bar([from, to]: [Vec2; 2], thickness: f64) -> Self {
        let angle = libm::atan2(to.y - from.y, to.x - from.x);
        Self { angle, ..Self::block((to - from).norm(), thickness, (from + to) / 2.0) }
    }

    /// This part with its `mass`, its `material` and its `look`.
    pub(super) fn made(self, mass: f64, material: Material, look: Look) -> Self {
        Self { mass, material, look, ..self }
    }

    /// This part with `hooks`, which are from its origin.
    pub(super) fn hooked<const N: usize>(self, hooks: [[f64; 2]; N]) -> Self {
        Self { hooks: hooks.map(|hook| Vec2::from(hook) + self.origin).into(), ..self }
    }

    pub fn cargo_kind(&self) -> Option<CargoKind> {
        match self.source {
            Source::Cargo { kind, .. } => Some(kind),
            _ => None,
        }
    }

    /// The box around it before it is turned.
    pub fn bounds(&self) -> Aabb {
        let core = Aabb::around(Vec2::zeros(), self.shape.disc_radius().unwrap_or(0.0));
        self.shape.parts().iter().map(Convex::bounds).fold(core, Aabb::joined)
    }

    /// Its point that is at `point` of the map at the start.
    pub fn local(&self, point: Vec2) -> Vec2 {
        rotated(point - self.position, -self.angle)
    }

    /// Ready-made parts of stone and steel are light enough to fly, so they count as hollow, and sink.
    fn displacement(&self) -> f64 {
        const DENSITY: f64 = 1.5;
        let is_hollow = self.material.density() > 1.0 && !matches!(self.source, Source::Body);
        if is_hollow {
            (self.mass / (DENSITY * self.bounds().size().product())).min(1.0)
        } else {
            1.0
        }
    }

    pub fn body(&self) -> Body {
        let shape = self.shape.clone();
        let body =
            if self.mass.is_finite() { Body::free(shape, self.mass) } else { Body::driven(shape) };
        let body = body
            .at(self.position)
            .turned(self.angle)
            .with_friction(self.material.friction())
            .with_bounce(self.material.bounce())
            .with_drag(self.drag[0])
            .with_spin_drag(self.drag[1])
            .with_gravity_scale(self.gravity_scale)
            .with_rolling_resistance(self.rolling)
            .with_displacement(self.displacement());
        let body = if self.is_watertight { body.watertight() } else { body };
        if self.is_pulley { body.pulley() } else { body }
    }
}
