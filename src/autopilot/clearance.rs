//! The distance to the nearest solid at each point of a cavern, computed on demand.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::forecast::Forecast;
use super::lattice::{Lattice, Spot, blend, point_of, spot_near};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::physics::{Body, Liquid};
use crate::platform::JobControl;
use crate::sim::objects::barrier::{Barrier, Trigger};
use crate::sim::objects::field::ForceField;
use crate::sim::{Machinery, Mover, Pose, Sim};
use crate::terrain::{Side, Tile, TileMap, cell_at, cells_around, cells_between, corner_of};

/// Tiles. Clearance is capped at this.
const MAX_CLEARANCE: i32 = 3;
/// Fixed-point scale of the cached clearances.
const UNITS_PER_TILE: f64 = 80.0;
/// Tiles from the centre of a crate or a parked ship that count as taken.
pub const BODY_RADIUS: f64 = 0.7;
/// The radius in tiles around a place to avoid, and the cost inside it.
const AVOIDANCE: (f64, f64) = (5.0, 20.0);
/// The extra cost of a tile under water.
const WATER_COST: f64 = 2.0;

pub struct ClearanceMap<'a> {
    pub control: &'a JobControl,
    map: TileMap,
    /// For each spot, 1 plus its clearance in fixed-point units, or 0 until it has been measured.
    cache: RefCell<Lattice<u8>>,
    /// The same for the clearance from bodies that are not on a cable, at the spots near them.
    body_room: Rc<Lattice<u8>>,
    /// Where earlier flights failed.
    avoided: Vec<Vec2>,
    pub forecast: Rc<Forecast>,
    /// Each one-way gate's area, and its allowed direction.
    one_way_gates: Vec<(Aabb, Vec2)>,
    /// Each gate that a ship holds open, and that ship's pilot.
    held_gates: Vec<(Aabb, usize)>,
    /// The fans and magnets that have power.
    fields: Vec<ForceField>,
    /// On an optimistic map, the real tiles, and the cost of flying where they differ.
    real: Option<(TileMap, f64)>,
    /// Whether loads are towed on as long a cable as there is room for.
    pub is_graceful: bool,
}

impl<'a> ClearanceMap<'a> {
    pub fn new(sim: &Sim, avoided: &[Vec2], control: &'a JobControl) -> Self {
        let Machinery { barriers, fields, signals, .. } = sim.machinery();
        let mut map = sim.terrain().tiles().clone();
        let will_shut =
            |gate| matches!(holder(gate, sim), Some(Mover::Body(body)) if sim.is_hooked(body));
        for barrier in barriers.iter().filter(|&it| is_locked(it, sim) || will_shut(it)) {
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
        for (&cell, _) in forecast.wet.iter().filter(|(_, kind)| **kind == Liquid::Lava) {
            map.set(cell, Tile::Metal);
        }
        let body_room = body_room(sim, &forecast, &map).into();
        Self {
            control,
            cache: Lattice::over(&map).into(),
            map,
            body_room,
            is_graceful: true,
            avoided: avoided.to_vec(),
            forecast,
            one_way_gates: one_way_gates.collect(),
            held_gates: barriers
                .iter()
                .filter_map(|gate| match holder(gate, sim)? {
                    Mover::Ship(pilot) => Some((gate.area, pilot)),
                    Mover::Body(_) => None,
                })
                .collect(),
            fields: fields.iter().filter(|field| signals.powers(field.wiring)).copied().collect(),
            real: None,
        }
    }

    /// A copy with no gates and with other `tiles`. Those that differ from this map's `cost` extra.
    pub fn optimistic(&self, tiles: &TileMap, cost: f64) -> Self {
        Self {
            map: tiles.clone(),
            cache: Lattice::over(tiles).into(),
            body_room: Rc::clone(&self.body_room),
            is_graceful: self.is_graceful,
            avoided: Vec::new(),
            forecast: Rc::clone(&self.forecast),
            one_way_gates: self.one_way_gates.clone(),
            held_gates: Vec::new(),
            fields: self.fields.clone(),
            real: Some((self.map.clone(), cost)),
            control: self.control,
        }
    }

    /// The extra cost at `point`, in tiles of detour for each tile flown, apart from clearance.
    pub fn penalty(&self, point: Vec2) -> f64 {
        let avoided = self.avoided.iter().filter(|&place| (place - point).norm() < AVOIDANCE.0);
        let closed = self
            .real
            .as_ref()
            .filter(|(real, _)| real.get(cell_at(point)) != self.map.get(cell_at(point)));
        avoided.count() as f64 * AVOIDANCE.1
            + closed.map_or(0.0, |(_, cost)| *cost)
            + WATER_COST * f64::from(self.is_wet(point))
    }

    pub fn is_wet(&self, point: Vec2) -> bool {
        self.forecast.wet.contains_key(&cell_at(point))
    }

    pub fn lattice<T: Copy + Default>(&self) -> Lattice<T> {
        Lattice::over(&self.map)
    }

    /// Whether a move from `point` in direction `toward` goes the wrong way through a one-way gate.
    pub fn bars(&self, point: Vec2, toward: Vec2) -> bool {
        self.one_way_gates.iter().any(|(area, way)| area.contains(point) && toward.dot(way) < 0.0)
    }

    /// Whether `point` is in a gate that will shut once one of `pilots` has left its switch.
    pub fn shuts_on(&self, point: Vec2, pilots: Range<usize>) -> bool {
        self.held_gates.iter().any(|(area, pilot)| pilots.contains(pilot) && area.contains(point))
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

    /// Like `room`, but counts bodies too. They may give way, so they block no route.
    pub fn room_among_bodies(&self, point: Vec2) -> f64 {
        blend(point * 2.0, |spot| {
            let room =
                self.body_room.get(spot).checked_sub(1).map(|it| f64::from(it) / UNITS_PER_TILE);
            room.unwrap_or(f64::INFINITY).min(self.room_at(spot))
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
        let mut known = self.cache.borrow().get([x, y]);
        if known == 0 {
            known = stored(self.measure(point_of([x, y])));
            self.cache.borrow_mut().set([x, y], known);
        }
        f64::from(known - 1) / UNITS_PER_TILE
    }

    fn measure(&self, point: Vec2) -> f64 {
        let cells = cells_around(cell_at(point), MAX_CLEARANCE);
        let gaps = cells.filter_map(|cell| gap(self.map.get(cell), point - corner_of(cell)));
        gaps.fold(self.map.polygon_distance(point).min(MAX_CLEARANCE.into()), f64::min)
    }
}

fn stored(room: f64) -> u8 {
    1 + (room.clamp(0.0, MAX_CLEARANCE.into()) * UNITS_PER_TILE) as u8
}

fn body_room(sim: &Sim, forecast: &Forecast, map: &TileMap) -> Lattice<u8> {
    let mut rooms = Lattice::over(map);
    let towed: Vec<_> =
        sim.ships().filter_map(|ship| ship.load).map(|it| sim.members(it)).collect();
    for body in sim
        .bodies()
        .filter(|it| it.is_present && !towed.iter().any(|load| load.contains(&it.index)))
    {
        let Pose { position, angle, .. } = forecast.rests[body.index];
        let shaped = body.part.map(|part| part.body().at(position).turned(angle));
        let bounds = shaped
            .as_ref()
            .map_or(Aabb::around(position, 0.0), Body::bounds)
            .grown(MAX_CLEARANCE.into());
        for spot in cells_between(spot_near(bounds.min), spot_near(bounds.max)) {
            let point = point_of(spot);
            let from_crate = || (point - position).norm() - BODY_RADIUS;
            let room = stored(
                shaped.as_ref().map_or_else(from_crate, |it| (it.nearest(point) - point).norm()),
            );
            if !(1..room).contains(&rooms.get(spot)) {
                rooms.set(spot, room);
            }
        }
    }
    rooms
}

/// Whether a ship that leaves `from` can be through a gate before it shuts.
pub fn can_race(gate: &Barrier, from: Vec2) -> bool {
    /// Tiles a second, from a standing start.
    const SPRINT: f64 = 10.0;
    let seconds = gate.leaves().map(|leaf| leaf.length).fold(0.0, f64::max) / gate.speed;
    (gate.area.centre() - from).norm() < seconds * SPRINT
}

/// The one ship or body that holds a gate open, if it is too far from the gate to race there.
pub fn holder(gate: &Barrier, sim: &Sim) -> Option<Mover> {
    let Trigger::Switch(link) = gate.trigger else { return None };
    let switches: Vec<_> =
        sim.machinery().switches.iter().filter(|it| it.link == link && it.is_on).collect();
    let ships = sim.ships().map(|it| (Mover::Ship(it.pilot), it.present()));
    let bodies = sim.bodies().map(|it| (Mover::Body(it.index), it.present()));
    let places = ships
        .chain(bodies)
        .filter(|_| !switches.is_empty())
        .filter_map(|(mover, pose)| Some((mover, pose?.position)));
    let mut weights =
        places.filter(|(_, at)| switches.iter().any(|it| it.area.grown(0.4).contains(*at)));
    let (mover, at) = weights.next()?;
    (weights.next().is_none() && !gate.is_jammed && !can_race(gate, at)).then_some(mover)
}

/// Whether a gate or a rod is shut, and will stay shut until the ships act to open it.
pub fn is_locked(barrier: &Barrier, sim: &Sim) -> bool {
    barrier.is_held_shut(&sim.machinery().signals) && !barrier.is_jammed && barrier.shut() > 0.8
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
