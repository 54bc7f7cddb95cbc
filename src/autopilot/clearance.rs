//! The distance to the nearest solid at each point of a cavern, computed on demand.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::forecast::Forecast;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::platform::JobControl;
use crate::sim::objects::barrier::{Barrier, Trigger};
use crate::sim::objects::field::ForceField;
use crate::sim::{Machinery, Sim};
use crate::terrain::{Side, Tile, TileMap, cell_at, cells_around, cells_between, corner_of};

/// A point of the lattice that routes run on. The spacing is half a tile, so that the centre line of
/// every passage has spots on it.
pub type Spot = [i32; 2];

/// Tiles. Clearance is capped at this.
const MAX_CLEARANCE: i32 = 3;
/// Fixed-point scale of the cached clearances.
const UNITS_PER_TILE: f64 = 80.0;
/// Tiles from the centre of a crate or a parked ship that count as taken.
pub const BODY_RADIUS: f64 = 0.7;
/// The radius in tiles around a place to avoid, and the cost inside it.
const AVOIDANCE: (f64, f64) = (5.0, 20.0);
/// The cost of assuming that a solid tile can be removed.
const CLOSED_COST: f64 = 30.0;

pub fn spot_near(point: Vec2) -> Spot {
    cell_at((point * 2.0).add_scalar(0.5))
}

pub fn point_of(spot: Spot) -> Vec2 {
    corner_of(spot) / 2.0
}

/// The spots in the square that reaches `radius` tiles from `centre`.
pub fn spots_around(centre: Vec2, radius: f64) -> impl Iterator<Item = Spot> {
    cells_around(spot_near(centre), (radius * 2.0) as i32)
}

pub struct ClearanceMap<'a> {
    pub control: &'a JobControl,
    map: TileMap,
    /// For each spot, 1 plus its clearance in fixed-point units, or 0 until it has been measured.
    cache: RefCell<Vec<u8>>,
    /// The clearance from loose crates, at the spots near them.
    crate_room: HashMap<Spot, f64>,
    /// Where earlier flights failed.
    avoided: Vec<Vec2>,
    pub forecast: Rc<Forecast>,
    /// Each one-way gate's area, and its allowed direction.
    one_way_gates: Vec<(Aabb, Vec2)>,
    /// The fans and magnets that have power.
    fields: Vec<ForceField>,
    /// On an optimistic map, the real tiles.
    real: Option<TileMap>,
}

impl<'a> ClearanceMap<'a> {
    pub fn new(sim: &Sim, avoided: &[Vec2], control: &'a JobControl) -> Self {
        let Machinery { barriers, fields, signals, .. } = sim.machinery();
        let mut map = sim.terrain().tiles().clone();
        for barrier in barriers.iter().filter(|barrier| is_locked(barrier, sim)) {
            let last = cell_at(barrier.area.max).map(|along| along - 1);
            for cell in cells_between(cell_at(barrier.area.min), last) {
                map.set(cell, Tile::Metal);
            }
        }
        // A crate can prop a one-way gate open, and so can a ship that stands before it.
        let is_held = |gate: &Barrier| {
            gate.is_jammed
                || !gate.is_closing && sim.pilots() > 1 && sim.ships().any(|it| it.is_landed)
        };
        let one_way_gates = barriers.iter().filter_map(|gate| match gate.trigger {
            Trigger::Sensor { toward: Some(way), .. } if !is_held(gate) => {
                Some((gate.area, way.vector()))
            }
            _ => None,
        });
        let forecast = Rc::new(Forecast::of(sim, control));
        let mut crate_room = HashMap::new();
        for cargo in sim.crates_left().filter(|&cargo| !sim.is_hooked(cargo)) {
            let body = forecast.rests[cargo];
            for spot in spots_around(body, MAX_CLEARANCE.into()) {
                let room = crate_room.entry(spot).or_insert(f64::INFINITY);
                *room = ((point_of(spot) - body).norm() - BODY_RADIUS).clamp(0.0, *room);
            }
        }
        Self {
            control,
            cache: empty_cache(&map),
            map,
            crate_room,
            avoided: avoided.to_vec(),
            forecast,
            one_way_gates: one_way_gates.collect(),
            fields: fields.iter().filter(|field| signals.powers(field.wiring)).copied().collect(),
            real: None,
        }
    }

    /// A copy with no gates and with other `tiles`. Tiles that differ from this map cost extra.
    pub fn optimistic(&self, tiles: &TileMap) -> Self {
        Self {
            map: tiles.clone(),
            cache: empty_cache(tiles),
            crate_room: self.crate_room.clone(),
            avoided: Vec::new(),
            forecast: Rc::clone(&self.forecast),
            one_way_gates: self.one_way_gates.clone(),
            fields: self.fields.clone(),
            real: Some(self.map.clone()),
            control: self.control,
        }
    }

    /// The extra cost at `point`, in tiles of detour for each tile flown, apart from clearance.
    pub fn penalty(&self, point: Vec2) -> f64 {
        let avoided = self.avoided.iter().filter(|&place| (place - point).norm() < AVOIDANCE.0);
        let is_closed = self
            .real
            .as_ref()
            .is_some_and(|real| real.get(cell_at(point)) != self.map.get(cell_at(point)));
        avoided.count() as f64 * AVOIDANCE.1 + if is_closed { CLOSED_COST } else { 0.0 }
    }

    /// Whether a move from `point` in direction `toward` goes the wrong way through a one-way gate.
    pub fn bars(&self, point: Vec2, toward: Vec2) -> bool {
        self.one_way_gates.iter().any(|(area, way)| area.contains(point) && toward.dot(way) < 0.0)
    }

    /// The force of the fans and magnets on a body at `point`, averaged over their cycles.
    pub fn wind(&self, point: Vec2, mass: f64) -> Vec2 {
        let force =
            |it: &ForceField| it.force(point, mass) * (it.cycle.on / (it.cycle.on + it.cycle.off));
        self.fields.iter().map(force).sum()
    }

    /// The distance from `point` to the nearest solid.
    pub fn room(&self, point: Vec2) -> f64 {
        blend(point * 2.0, |spot| self.room_at(spot))
    }

    /// Like `room`, but counts loose crates too. They can be pushed aside, so they block no route.
    pub fn room_among_bodies(&self, point: Vec2) -> f64 {
        blend(point * 2.0, |spot| {
            self.crate_room
                .get(&spot)
                .map_or(self.room_at(spot), |room| room.min(self.room_at(spot)))
        })
    }

    /// The minimum clearance along a straight line.
    pub fn room_along(&self, from: Vec2, to: Vec2) -> f64 {
        let steps = ((to - from).norm() * 4.0).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps));
        points.map(|point| self.room(point)).fold(f64::INFINITY, f64::min)
    }

    fn room_at(&self, [x, y]: Spot) -> f64 {
        if !self.map.contains([x >> 1, y >> 1]) {
            return 0.0;
        }
        let known = &mut self.cache.borrow_mut()[(y * self.map.width() * 2 + x) as usize];
        if *known == 0 {
            *known = 1 + (self.measure(point_of([x, y])) * UNITS_PER_TILE) as u8;
        }
        f64::from(*known - 1) / UNITS_PER_TILE
    }

    fn measure(&self, point: Vec2) -> f64 {
        let cells = cells_around(cell_at(point), MAX_CLEARANCE);
        let gaps = cells.filter_map(|cell| gap(self.map.get(cell), point - corner_of(cell)));
        gaps.fold(self.map.polygon_distance(point).min(MAX_CLEARANCE.into()), f64::min)
    }
}

/// Whether a gate or a rod is shut, and will stay shut until the ships act to open it.
pub fn is_locked(barrier: &Barrier, sim: &Sim) -> bool {
    let signals = &sim.machinery().signals;
    let wants_shut = match barrier.trigger {
        Trigger::Key(link) => !signals.of(link).opens_key_gate(),
        Trigger::Switch(link) => !signals.of(link).opens_switch_gate(),
        Trigger::Sluice(link, runs) => !signals.powers(Some((link, runs))),
        Trigger::Rod(cycle, wiring) => cycle.off == 0.0 && signals.powers(wiring),
        Trigger::Timer(_) | Trigger::Sensor { .. } => false,
    };
    wants_shut && !barrier.is_jammed && barrier.shut() > 0.8
}

fn empty_cache(map: &TileMap) -> RefCell<Vec<u8>> {
    RefCell::new(vec![0; (map.width() * map.height() * 4) as usize])
}

/// Bilinear interpolation of `value`, which is defined at integer coordinates.
pub fn blend(point: Vec2, value: impl Fn(Spot) -> f64) -> f64 {
    let [x, y] = cell_at(point);
    let fraction = point - corner_of([x, y]);
    let mix = |share: f64, value: &dyn Fn(i32) -> f64| {
        if share == 0.0 { value(0) } else { value(0) * (1.0 - share) + value(1) * share }
    };
    mix(fraction.y, &|dy| mix(fraction.x, &|dx| value([x + dx, y + dy])))
}

/// The distance from `point`, relative to a tile's top left corner, to the tile's solid part.
fn gap(tile: Tile, point: Vec2) -> Option<f64> {
    if tile == Tile::Air {
        return None;
    }
    let nearest = if tile.covers(point) {
        point.map(|along| along.clamp(0.0, 1.0))
    } else {
        let falling = tile.fills(Side::Left) == tile.fills(Side::Bottom);
        let slope = vec2(1.0, if falling { 1.0 } else { -1.0 });
        (slope * (point.add_scalar(-0.5).dot(&slope) / 2.0).clamp(-0.5, 0.5)).add_scalar(0.5)
    };
    Some((point - nearest).norm())
}
