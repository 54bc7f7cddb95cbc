//! How much room there is at each point of a cavern, measured as it is asked for.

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

/// A point of the lattice that routes run on. There are two to a tile, so that one lies on the
/// middle line of every passage.
pub type Spot = [i32; 2];

/// Tiles. More room than this makes no difference.
const AMPLE: i32 = 3;
/// Parts of a tile in which room is kept.
const GRAIN: f64 = 80.0;
/// Tiles from the centre of a crate or a parked ship that count as taken.
pub const BODY_RADIUS: f64 = 0.7;
/// Tiles around a shunned place, and the toll there.
const SHUNNED: (f64, f64) = (5.0, 20.0);
/// The toll for hoping that a solid tile can be got rid of.
const CLOSED: f64 = 30.0;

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
    /// For each spot, one more than its room in grains, or 0 until it has been measured.
    rooms: RefCell<Vec<u8>>,
    /// The room that loose bodies leave at the spots near them.
    clutter: HashMap<Spot, f64>,
    /// Where earlier flights came to grief.
    shunned: Vec<Vec2>,
    pub forecast: Rc<Forecast>,
    /// Each one-way gate, and the way through it.
    valves: Vec<(Aabb, Vec2)>,
    /// The fans and magnets that have power.
    fields: Vec<ForceField>,
    /// On a hopeful chart, the tiles as they really are.
    real: Option<TileMap>,
}

impl<'a> ClearanceMap<'a> {
    pub fn new(sim: &Sim, shunned: &[Vec2], control: &'a JobControl) -> Self {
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
        let valves = barriers.iter().filter_map(|gate| match gate.trigger {
            Trigger::Sensor { toward: Some(way), .. } if !is_held(gate) => {
                Some((gate.area, way.vector()))
            }
            _ => None,
        });
        let forecast = Rc::new(Forecast::of(sim, control));
        let mut clutter = HashMap::new();
        for cargo in sim.crates_left().filter(|&cargo| !sim.is_hooked(cargo)) {
            let body = forecast.rests[cargo];
            for spot in spots_around(body, AMPLE.into()) {
                let room = clutter.entry(spot).or_insert(f64::INFINITY);
                *room = ((point_of(spot) - body).norm() - BODY_RADIUS).clamp(0.0, *room);
            }
        }
        Self {
            control,
            rooms: unmeasured(&map),
            map,
            clutter,
            shunned: shunned.to_vec(),
            forecast,
            valves: valves.collect(),
            fields: fields.iter().filter(|field| signals.powers(field.wiring)).copied().collect(),
            real: None,
        }
    }

    /// This chart with no gates and with other `tiles`. What is solid on this one costs a toll.
    pub fn optimistic(&self, tiles: &TileMap) -> Self {
        Self {
            map: tiles.clone(),
            rooms: unmeasured(tiles),
            clutter: self.clutter.clone(),
            shunned: Vec::new(),
            forecast: Rc::clone(&self.forecast),
            valves: self.valves.clone(),
            fields: self.fields.clone(),
            real: Some(self.map.clone()),
            control: self.control,
        }
    }

    /// How many tiles of detour each tile at `point` is worth, for reasons other than its room.
    pub fn penalty(&self, point: Vec2) -> f64 {
        let shunned = self.shunned.iter().filter(|&place| (place - point).norm() < SHUNNED.0);
        let is_closed = self
            .real
            .as_ref()
            .is_some_and(|real| real.get(cell_at(point)) != self.map.get(cell_at(point)));
        shunned.count() as f64 * SHUNNED.1 + if is_closed { CLOSED } else { 0.0 }
    }

    /// Whether a move `toward` somewhere from `point` goes the wrong way through a one-way gate.
    pub fn bars(&self, point: Vec2, toward: Vec2) -> bool {
        self.valves.iter().any(|(area, way)| area.contains(point) && toward.dot(way) < 0.0)
    }

    /// The force on a body of the fans and magnets there, evened out over their cycles.
    pub fn wind(&self, point: Vec2, mass: f64) -> Vec2 {
        let force =
            |it: &ForceField| it.force(point, mass) * (it.cycle.on / (it.cycle.on + it.cycle.off));
        self.fields.iter().map(force).sum()
    }

    /// The distance from `point` to the nearest solid.
    pub fn room(&self, point: Vec2) -> f64 {
        blend(point * 2.0, |spot| self.room_at(spot))
    }

    /// The same, with loose bodies counted in. They can be pushed aside, so they close no way.
    pub fn room_among_bodies(&self, point: Vec2) -> f64 {
        blend(point * 2.0, |spot| {
            self.clutter.get(&spot).map_or(self.room_at(spot), |room| room.min(self.room_at(spot)))
        })
    }

    /// The least room on a straight line.
    pub fn room_along(&self, from: Vec2, to: Vec2) -> f64 {
        let steps = ((to - from).norm() * 4.0).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps));
        points.map(|point| self.room(point)).fold(f64::INFINITY, f64::min)
    }

    fn room_at(&self, [x, y]: Spot) -> f64 {
        if !self.map.contains([x >> 1, y >> 1]) {
            return 0.0;
        }
        let known = &mut self.rooms.borrow_mut()[(y * self.map.width() * 2 + x) as usize];
        if *known == 0 {
            *known = 1 + (self.measure(point_of([x, y])) * GRAIN) as u8;
        }
        f64::from(*known - 1) / GRAIN
    }

    fn measure(&self, point: Vec2) -> f64 {
        let cells = cells_around(cell_at(point), AMPLE);
        let gaps = cells.filter_map(|cell| gap(self.map.get(cell), point - corner_of(cell)));
        gaps.fold(AMPLE.into(), f64::min)
    }
}

/// Whether a gate or a rod is shut, and will stay so until something is done about it.
pub fn is_locked(barrier: &Barrier, sim: &Sim) -> bool {
    let signals = &sim.machinery().signals;
    let is_to_shut = match barrier.trigger {
        Trigger::Key(link) => !signals.of(link).key,
        Trigger::Switch(link) => !signals.of(link).switch,
        Trigger::Rod(cycle, wiring) => cycle.off == 0.0 && signals.powers(wiring),
        Trigger::Timer(_) | Trigger::Sensor { .. } => false,
    };
    is_to_shut && !barrier.is_jammed && barrier.shut() > 0.8
}

fn unmeasured(map: &TileMap) -> RefCell<Vec<u8>> {
    RefCell::new(vec![0; (map.width() * map.height() * 4) as usize])
}

/// A value between whole coordinates, from the values at the four around it.
pub fn blend(point: Vec2, value: impl Fn(Spot) -> f64) -> f64 {
    let [x, y] = cell_at(point);
    let past = point - corner_of([x, y]);
    let mix = |share: f64, value: &dyn Fn(i32) -> f64| {
        if share == 0.0 { value(0) } else { value(0) * (1.0 - share) + value(1) * share }
    };
    mix(past.y, &|dy| mix(past.x, &|dx| value([x + dx, y + dy])))
}

/// The distance to the solid of a tile from a point, which is given from its top left corner.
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
