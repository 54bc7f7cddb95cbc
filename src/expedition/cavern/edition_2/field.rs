//! The cave as a signed distance field, sampled at the corners of tiles: roughly the tiles from each to
//! the nearest wall, positive in the air.

use fastnoise_lite::{FastNoiseLite, FractalType};

use super::layout::{BORE, Chamber, LEDGE, Layout};
use super::pieces::{DOOR, Placed};
use super::style::{Feature, Shape, Style};
use crate::determinism::random::Random;
use crate::geometry::{Aabb, Vec2, bearing, distance_to, rotated, vec2};
use crate::terrain::{Cell, Side, cell_at, cells_between, corner_of};

/// Tiles over which two shapes blend into each other.
const BLEND: f64 = 1.8;
/// The least rock at the map's edge, and around a piece, in tiles.
const EDGE: f64 = 3.0;
const SHELL: f64 = 1.0;
/// The radii of the hollow under a pool.
const BASIN: Vec2 = vec2(6.0, 3.6);
/// Tiles of air over a ledge, and of rock under it.
const HEADROOM: f64 = 8.0;
const LEDGE_DEPTH: f64 = 3.5;
/// Half the width of the narrowest way that must lead to every chamber and door, in tiles.
const MIN_ROOM: f64 = 2.2;

pub struct Field {
    /// In tiles, so there is one more corner on each axis.
    pub size: [i32; 2],
    values: Vec<f64>,
}

impl Field {
    /// `None` if the noise has pinched off a part of the layout.
    pub fn new(layout: &Layout, style: &Style, random: &mut Random) -> Option<Self> {
        let mut source = FastNoiseLite::with_seed(random.below(1 << 31) as i32);
        source.set_fractal_type(Some(FractalType::FBm));
        source.set_fractal_octaves(Some(2));
        source.set_frequency(Some(1.0));
        let noise = |point: Vec2, [x, y]: [f64; 2]| {
            f64::from(source.get_noise_2d((point.x * x) as f32, (point.y * y) as f32))
        };
        let doors: Vec<_> = layout.pieces.iter().flat_map(Placed::doors).collect();
        let map = Aabb { min: Vec2::zeros(), max: corner_of(layout.size) };
        let value = |corner: Cell| {
            let point = corner_of(corner);
            let rough = style.roughness * noise(point, style.frequency);
            let mut air = layout
                .chambers
                .iter()
                .map(|it| in_chamber(it, style, point))
                .fold(f64::MIN, f64::max)
                - rough;
            if air > 0.0 && style.islands < 1.0 {
                air =
                    air.min((style.islands - noise(point.add_scalar(500.0), [0.04, 0.06])) * 14.0);
            }
            let tunnel = layout.distance_to_tunnel(point);
            air = blend(air, BORE - 0.6 + 0.25 * (style.roughness - rough) - tunnel);
            for ledge in layout.chambers.iter().filter_map(|it| it.ledge) {
                air = with_ledge(air, point - corner_of(ledge) - Vec2::y());
            }
            air = air.min(inside(map, point) - EDGE - rough.abs());
            for piece in &layout.pieces {
                let depth = inside(piece.area(), point);
                air = air
                    .min(-depth - SHELL - style.swell * rough.abs().min(tunnel / 4.0))
                    .max(depth - 1.0);
            }
            let throats = doors.iter().map(|it| {
                f64::from(DOOR) / 2.0 + 0.05
                    - distance_to([it.at - it.outward * 3.0, it.mouth()], point)
            });
            throats.fold(air, f64::max)
        };
        let mut field = Self {
            size: layout.size,
            values: cells_between([0, 0], layout.size).map(value).collect(),
        };

        let start = cell_at(layout.pieces[0].area().centre());
        let roomy = field.flood(start, MIN_ROOM);
        let mut places =
            layout.chambers.iter().map(|it| it.centre).chain(doors.iter().map(|it| it.at));
        places.all(|place| roomy[field.index(cell_at(place))]).then_some(())?;
        let open = field.flood(start, 0.0);
        field
            .values
            .iter_mut()
            .zip(open)
            .filter(|(_, is_open)| !is_open)
            .for_each(|(it, _)| *it = -it.abs());
        Some(field)
    }

    fn index(&self, [x, y]: Cell) -> usize {
        (y.clamp(0, self.size[1]) * (self.size[0] + 1) + x.clamp(0, self.size[0])) as usize
    }

    pub fn at_corner(&self, corner: Cell) -> f64 {
        self.values[self.index(corner)]
    }

    pub fn at(&self, point: Vec2) -> f64 {
        let [x, y] = cell_at(point);
        let share = point - corner_of([x, y]);
        let row =
            |y| self.at_corner([x, y]) * (1.0 - share.x) + self.at_corner([x + 1, y]) * share.x;
        row(y) * (1.0 - share.y) + row(y + 1) * share.y
    }

    /// The last point of air from `from` along a unit `way`, if there is rock within `reach` tiles.
    pub fn wall(&self, from: Vec2, way: Vec2, reach: f64) -> Option<Vec2> {
        const STEP: f64 = 0.25;
        let mut points =
            (0..(reach / STEP) as u32).map(|step| from + way * (f64::from(step) * STEP));
        points.find(|&point| self.at(point + way * STEP) <= 0.0).filter(|&point| point != from)
    }

    /// For each corner, whether it is reached from `start` through those with more than this `room`.
    fn flood(&self, start: Cell, room: f64) -> Vec<bool> {
        let (mut reached, mut frontier) = (vec![false; self.values.len()], vec![start]);
        while let Some(corner) = frontier.pop() {
            if self.at_corner(corner) > room
                && !std::mem::replace(&mut reached[self.index(corner)], true)
            {
                frontier.extend(Side::ALL.map(|side| side.of(corner)));
            }
        }
        reached
    }
}

fn in_chamber(chamber: &Chamber, style: &Style, point: Vec2) -> f64 {
    let (offset, radii) = (point - chamber.centre, chamber.radii * style.swell);
    let far = radii.max() - offset.norm();
    if far < -12.0 {
        return far;
    }
    let local = rotated(offset, -chamber.tilt).component_div(&radii);
    let squarish = local.map(|it| it * it).norm().sqrt();
    let depth = match style.shape {
        Shape::Oval => (1.0 - local.norm()) * radii.min(),
        Shape::Gallery => (1.0 - squarish) * radii.min(),
        // A pointed arch over a square floor.
        Shape::Dome if local.y < 0.0 => {
            (1.3 - vec2(local.x.abs() + 0.3, local.y).norm()) * radii.min()
        }
        Shape::Dome => (1.0 - squarish) * radii.min(),
        Shape::Gem => {
            (1.0 - (0.62 * local.abs().sum()).max(1.15 * local.x.abs()).max(0.9 * local.y.abs()))
                * radii.min()
                * 0.9
        }
        Shape::Cog => {
            let teeth = libm::cos(bearing(offset) * (0.75 * radii.x).round());
            radii.x - 1.3 - offset.norm() + (3.5 * teeth).clamp(-1.3, 1.3)
        }
    };
    if !matches!(chamber.feature, Feature::Pool(_)) || chamber.ledge.is_some() {
        return depth;
    }
    let basin = (offset - Vec2::y() * radii.y).component_div(&BASIN);
    blend(depth, (1.0 - basin.norm()) * BASIN.y)
}

/// `air` with a shelf of rock and room over it, at an `offset` from the middle of the shelf's top.
fn with_ledge(air: f64, offset: Vec2) -> f64 {
    let half = f64::from(LEDGE) + 1.5;
    let room = (1.0
        - (offset + Vec2::y() * 2.5).component_div(&vec2(half + 0.5, HEADROOM - 2.5)).norm())
        * half;
    let shelf = (1.0 - offset.component_div(&vec2(half, LEDGE_DEPTH)).norm()) * LEDGE_DEPTH;
    // The top is just under that of the tiles which are laid on it.
    air.max(room.min(-offset.y + 0.05)).min(-shelf.min(offset.y - 0.05))
}

/// Tiles from `point` to the edge of `area`, positive inside it.
fn inside(area: Aabb, point: Vec2) -> f64 {
    let within = (point - area.min).inf(&(area.max - point)).min();
    if within > 0.0 { within } else { -(area.nearest(point) - point).norm() }
}

/// A smooth maximum.
fn blend(a: f64, b: f64) -> f64 {
    let overlap = (BLEND - (a - b).abs()).max(0.0);
    a.max(b) + overlap * overlap / (4.0 * BLEND)
}
