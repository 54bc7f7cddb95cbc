//! Puts the job, the pools and the machines in the generated chambers.

use std::collections::BTreeSet;

use super::field::Field;
use super::layout::{BORE, Chamber, LEDGE, Layout, Use};
use super::style::{Feature, Style};
use crate::determinism::random::Random;
use crate::expedition::{Contract, Way};
use crate::geometry::{Aabb, Vec2, heading, vec2};
use crate::level::objects::{Cargo, Contraption, Exit, Pool, Ring};
use crate::level::schema::Text;
use crate::level::{
    Blaster, CargoKind, ContraptionKind, CrateKind, Direction, Draft, Drone, DroneKind, Fan,
    Magnet, Object, ObjectKind, Pad, PadKind, PickupKind,
};
use crate::physics::Liquid;
use crate::terrain::{
    Cell, Side, Tile, cell_at, cells_around, cells_between, centre_of, corner_of,
};

/// The odds that a chamber has a hazard, for each step of danger over the first.
const HAZARD_ODDS: f64 = 0.3;
const MAX_POOLS: usize = 2;
const MAX_POOL_TILES: usize = 60;
const CORE_SECONDS: f64 = 45.0;
/// Half the thickness of the crumbling rock in a shortcut, and the radius of a heap of it, in tiles.
const PLUG: f64 = 1.6;
const HEAP: f64 = 2.9;
/// Tiles that a pool or a machine keeps from crumbling rock: the length of a patrol.
const PLUG_GAP: f64 = 10.0;

pub fn furnish(
    draft: &mut Draft,
    (layout, field): (&Layout, &Field),
    way: &Way,
    random: &mut Random,
) {
    add_plug(draft, layout, field);
    let mut pools = 0;
    for chamber in &layout.chambers {
        let site = Site { layout, field, chamber };
        add_job(draft, chamber, way, random);
        let hazards = Style::of(way.place).hazards;
        let hazard = Some(hazards[random.below(hazards.len())]).filter(|&it| {
            it != chamber.feature && random.chance(HAZARD_ODDS * f64::from(way.danger - 1))
        });
        for feature in
            [chamber.feature].into_iter().chain(hazard).filter(|_| chamber.ledge.is_none())
        {
            let object = match feature {
                Feature::Pool(_) if pools == MAX_POOLS => None,
                Feature::Pool(kind) => site.pool(kind).inspect(|_| pools += 1),
                _ => site.machine(feature, random),
            };
            let is_by_plug = |it: &Object| {
                let area = it.area().grown(PLUG_GAP);
                cells_between(cell_at(area.min), cell_at(area.max))
                    .any(|cell| draft.map.get(cell) == Tile::Crumbling)
            };
            draft.objects.extend(object.filter(|it| !is_by_plug(it)));
        }
    }
    if way.contract == Contract::Race {
        add_rings(draft, layout);
    }
    let spare = layout
        .chambers
        .iter()
        .rev()
        .filter(|it| it.ledge.is_none() && !matches!(it.feature, Feature::Pool(_)));
    spare.into_iter().find_map(|chamber| Site { layout, field, chamber }.add_heap(draft));
}

fn add_job(draft: &mut Draft, chamber: &Chamber, way: &Way, random: &mut Random) {
    let [x, y] = chamber.ledge.unwrap_or(cell_at(chamber.centre));
    let cargo = |kind| Cargo { kind, ..Cargo::DEFAULT };
    let (left, kind) = match chamber.purpose {
        Use::Nothing => return,
        Use::Exit => {
            return draft.objects.push(Object::new(
                [x - 3, y - 3],
                ObjectKind::Exit(Exit { size: [6, 6], ..Exit::DEFAULT }),
            ));
        }
        Use::Fuel => (-3, ObjectKind::Pad(Pad::new(PadKind::Fuel, 6))),
        Use::Miner => {
            (if random.chance(0.5) { -3 } else { 2 }, ObjectKind::Cargo(cargo(CargoKind::Miner)))
        }
        Use::Load if way.contract == Contract::Escape => {
            (0, ObjectKind::Cargo(Cargo { seconds: CORE_SECONDS, ..cargo(CargoKind::Core) }))
        }
        Use::Load => match random.below(5) {
            0 => (-2, ObjectKind::Cargo(cargo(CargoKind::Girder))),
            1 => (0, ObjectKind::Cargo(cargo(CargoKind::Bell))),
            2 => (-1, ObjectKind::Cargo(Cargo { width: 3, ..cargo(CargoKind::Train) })),
            3 => (0, ObjectKind::Crate(CrateKind::Fragile)),
            _ => (0, ObjectKind::Crate(CrateKind::Explosive)),
        },
    };
    (-LEDGE..LEDGE).for_each(|across| _ = draft.map.set([x + across, y + 1], Tile::Rock));
    draft.objects.push(Object::new([x + left, y], kind));
}

/// The course begins at the far end of the second branch, and runs through the hall to the end of the first.
fn add_rings(draft: &mut Draft, layout: &Layout) {
    let centres =
        |branch| layout.chambers.iter().filter(move |it| it.branch == branch).map(|it| it.centre);
    let depot = draft
        .pads()
        .find(|(kind, _)| *kind == PadKind::Depot)
        .map(|(_, area)| area.centre() - Vec2::y() * 5.0);
    for at in centres(1).rev().chain(depot).chain(centres(0)) {
        let ring = Ring { at: corner_of(cell_at(at)), radius: 2.6, ..Ring::DEFAULT };
        draft.objects.push(Object::new([0, 0], ObjectKind::Ring(ring)).fitted());
    }
}

/// Stops the shortcut at its narrowest.
fn add_plug(draft: &mut Draft, layout: &Layout, field: &Field) {
    let Some([from, to]) = layout.shortcut else { return };
    let points = (4..=16).map(|step| from.lerp(&to, f64::from(step) / 20.0));
    let at = points.min_by(|&a, &b| field.at(a).total_cmp(&field.at(b))).unwrap_or(from);
    let is_clear = layout.chambers.iter().all(|it| (it.centre - at).norm() > it.radii.min());
    let (way, reach) = ((to - from).normalize(), field.at(at) + 3.0);
    for cell in cells_around(cell_at(at), reach as i32).filter(|_| reach < 2.0 * BORE && is_clear) {
        let offset = centre_of(cell) - at;
        if offset.dot(&way).abs() < PLUG
            && offset.norm() < reach
            && draft.map.get(cell) == Tile::Air
        {
            draft.map.set(cell, Tile::Crumbling);
        }
    }
}

struct Site<'a> {
    layout: &'a Layout,
    field: &'a Field,
    chamber: &'a Chamber,
}

impl Site<'_> {
    /// The chamber's wall at this bearing from its centre, unless there is a tunnel there.
    fn wall(&self, bearing: f64) -> Option<Vec2> {
        self.field.wall(self.chamber.centre, heading(bearing), self.chamber.radii.max() + 5.0)
    }

    /// The deepest pool that the floor holds, clear of the tunnels.
    fn pool(&self, kind: Liquid) -> Option<Object> {
        let bed = cell_at(self.wall(std::f64::consts::PI)?);
        let has_air = |cell @ [x, y]: Cell| {
            cells_between(cell, [x + 1, y + 1]).any(|it| self.field.at_corner(it) > 0.0)
        };
        [4, 3, 2].into_iter().find_map(|depth| {
            let (top, mut cells, mut frontier) = (bed[1] - depth, BTreeSet::new(), vec![bed]);
            while let Some(cell) = frontier.pop().filter(|_| cells.len() <= MAX_POOL_TILES) {
                if cell[1] >= top && has_air(cell) && cells.insert(cell) {
                    frontier.extend(Side::ALL.map(|side| side.of(cell)));
                }
            }
            let bounds = Aabb::holding(&cells.iter().copied().map(corner_of).collect::<Vec<_>>());
            let (first, last) = (cell_at(bounds.min), cell_at(bounds.max));
            let is_held = cells.len() <= MAX_POOL_TILES
                && cells_between(first, last).all(|cell| cells.contains(&cell) || !has_air(cell))
                && cells
                    .iter()
                    .all(|&cell| self.layout.distance_to_tunnel(centre_of(cell)) > BORE + 1.5);
            let size = [0, 1].map(|axis| last[axis] - first[axis] + 1);
            is_held.then(|| Object::new(first, ObjectKind::Pool(Pool { kind, size })))
        })
    }

    /// Heaps crumbling rock on the floor, over a wrench.
    fn add_heap(&self, draft: &mut Draft) -> Option<()> {
        let at = [2.6, -2.6, 3.1]
            .into_iter()
            .filter_map(|it| self.wall(it))
            .find(|&at| self.layout.distance_to_tunnel(at) > BORE + HEAP + 1.0)?;
        let hollow = cell_at(at - Vec2::y());
        let is_free = |it: &Object| {
            matches!(it.kind, ObjectKind::Rock(_))
                || !it
                    .area()
                    .grown(if matches!(it.kind, ObjectKind::Drone(_)) {
                        PLUG_GAP + HEAP
                    } else {
                        2.0 * HEAP
                    })
                    .contains(at)
        };
        (self.field.at(centre_of(hollow)) > 0.4 && draft.objects.iter().all(is_free))
            .then_some(())?;
        for cell in cells_around(hollow, 4)
            .filter(|&cell| cell != hollow && (centre_of(cell) - at).norm() < HEAP)
        {
            if draft.map.get(cell) == Tile::Air {
                draft.map.set(cell, Tile::Crumbling);
            }
        }
        draft.objects.push(Object::new(hollow, ObjectKind::Pickup(PickupKind::Wrench)));
        Some(())
    }

    fn machine(&self, feature: Feature, random: &mut Random) -> Option<Object> {
        let (centre, side) = (self.chamber.centre, if random.chance(0.5) { -1.0 } else { 1.0 });
        let (roof, beside) = (
            self.wall(side * random.within(0.2..0.7)),
            centre + vec2(side * 0.5 * self.chamber.radii.x, 0.0),
        );
        let is_open = |at: Vec2, room: f64| (self.field.at(at) > room).then_some(cell_at(at));
        let contraption = |kind, at: Vec2, to: Option<Vec2>, width, speed| {
            let [at, to] =
                [Some(at), to].map(|it| it.map(|it| it.map(|along| (along * 10.0).round() / 10.0)));
            let it = Contraption { kind, at: at?, to, width, speed, ..Contraption::DEFAULT };
            Some(Object::new([0, 0], ObjectKind::Contraption(it)).fitted())
        };
        let (at, kind) = match feature {
            Feature::Pool(_) => return None,
            Feature::Chain => {
                let end = roof
                    .map(|it| it + Vec2::y() * 3.0)
                    .filter(|&it| self.layout.distance_to_tunnel(it) > 3.0)?;
                is_open(end, 1.0).and(is_open(roof? + Vec2::y() * 0.4, 0.1))?;
                return contraption(ContraptionKind::Chain, roof?, Some(end), None, None);
            }
            Feature::Pendulum => {
                let pivot = self.wall(0.0)? + Vec2::y() * 0.3;
                let bob = |angle: f64| pivot - heading(angle) * (centre.y - pivot.y - 3.0).min(8.0);
                [-0.6, 0.0, 0.6]
                    .into_iter()
                    .try_for_each(|angle| is_open(bob(angle), 1.3).map(drop))?;
                return contraption(
                    ContraptionKind::Pendulum,
                    pivot,
                    Some(bob(0.6 * side)),
                    None,
                    None,
                );
            }
            Feature::Gear => {
                let places = (0..8).map(|step| {
                    centre + heading(f64::from(step) * 0.785 * side) * (self.chamber.radii.x - 5.0)
                });
                let at = places.into_iter().find(|&at| {
                    self.layout.distance_to_tunnel(at) > 4.9 && self.field.at(at) > 3.2
                })?;
                return contraption(ContraptionKind::Gear, at, None, Some(4.0), Some(30.0 * side));
            }
            Feature::Fan => {
                let floor = self.field.wall(beside, Vec2::y(), 16.0)?;
                let [x, y] = is_open(floor - Vec2::y() * 1.5, 0.6)?;
                (
                    [x - 1, y - 9],
                    ObjectKind::Fan(Fan {
                        size: [3, 10],
                        toward: Direction::Up,
                        strength: 5.0,
                        ..Fan::DEFAULT
                    }),
                )
            }
            Feature::Magnet => {
                let magnet =
                    Magnet { range: 8.0, strength: 4.0, swirl: 4.0 * side, ..Magnet::DEFAULT };
                (is_open(beside - Vec2::y() * 3.0, 1.2)?, ObjectKind::Magnet(magnet))
            }
            Feature::Blaster => {
                let spawn = Text::Borrowed("2400, delay; 160, x; loop 1, 3");
                (
                    is_open(roof? + Vec2::y() * 0.9, 0.4)?,
                    ObjectKind::Blaster(Blaster { facing: 180.0, spawn, ..Blaster::DEFAULT }),
                )
            }
            Feature::Patrol => {
                (-5..=5).try_for_each(|down| {
                    is_open(beside + Vec2::y() * f64::from(down), 1.6).map(drop)
                })?;
                (
                    cell_at(beside - Vec2::y() * 5.0),
                    ObjectKind::Drone(Drone { path: vec![[0, 10]], lap: 7.0, ..Drone::DEFAULT }),
                )
            }
            Feature::Hunter => {
                let hunter =
                    Drone { kind: DroneKind::Hunter, speed: 2.5, range: 8.0, ..Drone::DEFAULT };
                (is_open(roof? + Vec2::y() * 2.0, 1.2)?, ObjectKind::Drone(hunter))
            }
        };
        Some(Object::new(at, kind))
    }
}
