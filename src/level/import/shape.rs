//! The shapes that an editor draws objects as.

use crate::geometry::{Aabb, Vec2, heading, rotated, vec2};
use crate::terrain::Cell;

/// Cells. Coordinates are kept within this, which is far off any map.
const FAR: f64 = 1e6;
/// Cells by which a point of an object may be off the map.
pub const OVERHANG: f64 = 2.0;
const ELLIPSE_SIDES: u32 = 24;
/// Cells. How thick a polyline is when it is solid.
const LINE_WIDTH: f64 = 0.5;

#[derive(Clone)]
pub enum Shape {
    /// A point is one of no size.
    Rectangle(Frame),
    Ellipse(Frame),
    Polygon(Vec<Vec2>),
    Line(Vec<Vec2>),
}

/// A box that is turned about its centre by `angle` radians.
#[derive(Clone, Copy)]
pub struct Frame {
    pub centre: Vec2,
    pub size: Vec2,
    pub angle: f64,
}

/// `point` as near as it can be to where it is, and 0 for what is not a number.
pub fn bounded(point: Vec2) -> Vec2 {
    point.map(|along| if along.is_nan() { 0.0 } else { along.clamp(-FAR, FAR) })
}

/// `point` to a thousandth of a cell, which is finer than an editor's pixels.
pub fn tidy(point: Vec2) -> Vec2 {
    point.map(|along| (along * 1000.0).round() / 1000.0 + 0.0)
}

impl Frame {
    pub fn of(area: Aabb) -> Self {
        Self { centre: area.centre(), size: area.size(), angle: 0.0 }
    }

    /// `share` runs from −1 to 1 across and down it.
    pub fn place(&self, share: Vec2) -> Vec2 {
        self.centre + rotated(share.component_mul(&self.size) / 2.0, self.angle)
    }

    pub fn corners(&self) -> Vec<Vec2> {
        Aabb::around(Vec2::zeros(), 1.0).corners().map(|corner| self.place(corner)).into()
    }
}

impl Shape {
    /// The same shape with each point taken through `to`, which may stretch along the axes.
    pub fn mapped(&self, to: impl Fn(Vec2) -> Vec2) -> Self {
        let to = |point| bounded(to(point));
        let frame = |frame: &Frame| {
            let centre = to(frame.centre);
            let [across, down] = [Vec2::x(), Vec2::y()].map(|way| to(frame.place(way)) - centre);
            let angle = libm::atan2(across.y, across.x);
            Frame { centre, size: vec2(across.norm(), down.norm()) * 2.0, angle }
        };
        match self {
            Self::Rectangle(it) => Self::Rectangle(frame(it)),
            Self::Ellipse(it) => Self::Ellipse(frame(it)),
            Self::Polygon(points) => Self::Polygon(points.iter().copied().map(to).collect()),
            Self::Line(points) => Self::Line(points.iter().copied().map(to).collect()),
        }
    }

    /// The corners of a polygon or a polyline.
    pub fn points(&self) -> &[Vec2] {
        match self {
            Self::Polygon(points) | Self::Line(points) => points,
            Self::Rectangle(_) | Self::Ellipse(_) => &[],
        }
    }

    pub fn is_point(&self) -> bool {
        self.bounds().size().max() == 0.0
    }

    pub fn bounds(&self) -> Aabb {
        match self {
            Self::Rectangle(frame) => Aabb::holding(&frame.corners()),
            Self::Ellipse(_) => Aabb::holding(&self.outlines().concat()),
            Self::Polygon(points) | Self::Line(points) => Aabb::holding(points),
        }
    }

    pub fn centre(&self) -> Vec2 {
        match self {
            Self::Rectangle(frame) | Self::Ellipse(frame) => frame.centre,
            Self::Polygon(_) | Self::Line(_) => self.bounds().centre(),
        }
    }

    /// Its outlines with each point taken through `to`, which gives cells.
    pub fn outlines_through(&self, to: &dyn Fn(Vec2) -> Vec2) -> Vec<Vec<Vec2>> {
        match self {
            Self::Line(_) => self.mapped(to).outlines(),
            _ => {
                self.outlines().iter().map(|ring| ring.iter().copied().map(to).collect()).collect()
            }
        }
    }

    /// The rings that together cover it. A polyline has one for each of its sides.
    pub fn outlines(&self) -> Vec<Vec<Vec2>> {
        match self {
            Self::Rectangle(frame) => vec![frame.corners()],
            Self::Ellipse(frame) => {
                let turn =
                    |side| std::f64::consts::TAU * f64::from(side) / f64::from(ELLIPSE_SIDES);
                vec![(0..ELLIPSE_SIDES).map(|side| frame.place(heading(turn(side)))).collect()]
            }
            Self::Polygon(points) => vec![points.clone()],
            Self::Line(points) => {
                let bar = |ends: &[Vec2]| {
                    let way = ends[1] - ends[0];
                    let size = vec2(way.norm() + LINE_WIDTH, LINE_WIDTH);
                    Frame { centre: ends[0] + way / 2.0, size, angle: libm::atan2(way.y, way.x) }
                };
                points.windows(2).map(|ends| bar(ends).corners()).collect()
            }
        }
    }
}

/// The top left cell and the size of the whole cells that are nearest to `area`: at least one.
pub fn nearest_cells(area: Aabb) -> (Cell, [i32; 2]) {
    let [across, down] = [0, 1].map(|axis| {
        let [first, last] = [area.min[axis], area.max[axis]].map(|edge| (edge + 0.500_001).floor());
        if area.size()[axis] < 0.999 || first == last {
            ((area.centre()[axis] + 1e-6).floor() as i32, 1)
        } else {
            (first as i32, (last - first) as i32)
        }
    });
    ([across.0, down.0], [across.1, down.1])
}
