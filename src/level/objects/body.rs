//! A rigid body of an author's own shape.

use super::Declaration;
use crate::geometry::{Aabb, Vec2, polygon, rotated, vec2};
use crate::level::schema::{DEGREES, Field, LENGTH, MASS, PointList, Scale, Slot};
use crate::level::{Material, Placement, Transform, limits, paint};

/// A valid one has exactly one of `size`, `radius` and `points`.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub name: String,
    /// Its origin.
    pub at: Vec2,
    pub size: Option<Vec2>,
    pub radius: Option<f64>,
    pub points: Vec<Vec2>,
    /// Degrees.
    pub angle: f64,
    pub material: Material,
    pub mass: Option<f64>,
    pub cargo: bool,
    pub hooks: Vec<Vec2>,
    /// Whether cables wrap round it.
    pub pulley: bool,
    /// Whether it holds liquid back even if its shape and its joints would not make it.
    pub watertight: bool,
    /// The text of its [picture](paint).
    pub paint: String,
}

impl Body {
    pub const DEFAULT: Self = Self {
        name: String::new(),
        at: vec2(0.0, 0.0),
        size: None,
        radius: None,
        points: Vec::new(),
        angle: 0.0,
        material: Material::Wood,
        mass: None,
        cargo: false,
        hooks: Vec::new(),
        pulley: false,
        watertight: false,
        paint: String::new(),
    };

    pub(super) fn samples() -> [Self; 3] {
        let blank = || Self { at: vec2(0.5, 0.5), ..Self::DEFAULT };
        let wedge = [[-1.5, 0.5], [0.5, -1.0], [1.5, -0.5], [1.5, 0.5]].map(Vec2::from);
        [
            Self { size: Some(vec2(3.0, 0.5)), ..blank() },
            Self { radius: Some(0.5), material: Material::Rubber, ..blank() },
            Self { points: wedge.into(), material: Material::Stone, ..blank() },
        ]
    }

    /// The word for its shape.
    pub fn variety(&self) -> &'static str {
        match (self.size, self.radius) {
            (Some(_), _) => "box",
            (_, Some(_)) => "disc",
            _ => "polygon",
        }
    }

    /// Its corners about its origin, before it is turned. A disc has none.
    pub fn outline(&self) -> Vec<Vec2> {
        match self.size {
            Some(size) => Aabb::spanning(-size / 2.0, size / 2.0).corners().into(),
            None => polygon::without_repeats(&self.points),
        }
    }

    /// Its mass, if it is given none.
    pub fn natural_mass(&self) -> f64 {
        let area = |radius: f64| std::f64::consts::PI * radius * radius;
        self.radius.map_or_else(|| polygon::signed_area(&self.outline()).abs(), area)
            * self.material.density()
    }

    /// Whether it covers `point`, which is from the corner of its tile.
    pub fn covers(&self, point: Vec2, margin: f64) -> bool {
        let (point, outline) = (rotated(point - self.at, -self.angle.to_radians()), self.outline());
        let is_near = |side| crate::geometry::distance_to(side, point) <= margin;
        self.radius.is_some_and(|radius| point.norm() <= radius + margin)
            || polygon::contains(&outline, point)
            || polygon::sides(&outline).any(is_near)
    }
}

impl Declaration for Body {
    const TABLE: &str = "body";
    const PLACEMENT: Placement = Placement::Points;

    fn fields(&mut self) -> Vec<Field<'_>> {
        const RADIUS: Scale = Scale { range: 0.02..=limits::BODY_SIDE / 2.0, step: 0.25 };
        let (shape, mass) = (self.variety(), self.natural_mass());
        let list = |is_ring, most| PointList { is_on_map: false, is_ring, most };
        vec![
            Field::optional("name", Slot::Text(&mut self.name)),
            Field::required("at", Slot::Point(&mut self.at)),
            Field::optional("size", Slot::Pair(&mut self.size, LENGTH, vec2(1.0, 1.0)))
                .when(shape == "box"),
            Field::amount("radius", &mut self.radius, RADIUS, 0.5).when(shape == "disc"),
            Field::number("angle", &mut self.angle, DEGREES),
            Field::amount("mass", &mut self.mass, MASS, mass),
            Field::optional("material", Slot::Word(&mut self.material)),
            Field::optional("cargo", Slot::Flag(&mut self.cargo)),
            Field::optional("pulley", Slot::Flag(&mut self.pulley)),
            Field::optional("watertight", Slot::Flag(&mut self.watertight)),
            Field::optional(
                "points",
                Slot::Points(&mut self.points, list(true, limits::BODY_POINTS)),
            )
            .when(shape == "polygon"),
            Field::optional("hooks", Slot::Points(&mut self.hooks, list(false, limits::HOOKS))),
            Field::optional("paint", Slot::Text(&mut self.paint)),
        ]
    }

    fn extent(&self) -> Option<Aabb> {
        let corners =
            self.outline().into_iter().map(|it| self.at + rotated(it, self.angle.to_radians()));
        Some(corners.fold(Aabb::around(self.at, self.radius.unwrap_or(0.0)), Aabb::including))
    }

    fn transform(&mut self, transform: Transform) {
        if transform.is_flip() {
            self.angle = transform.sense(self.angle).rem_euclid(360.0);
            self.points
                .iter_mut()
                .chain(&mut self.hooks)
                .for_each(|it| *it = transform.vector(*it));
            self.paint = paint::with_points(&self.paint, |it| transform.vector(it));
        } else {
            self.angle = transform.degrees(self.angle);
        }
    }
}
