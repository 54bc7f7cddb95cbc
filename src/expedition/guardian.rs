//! A guardian: it keeps to the roomiest hall near the depot, and fights in stages.

use super::EncounterEvent;
use super::content::{GUARDIANS, GuardianKind, grown};
use super::flow_field::{FlowCell, FlowField};
use super::guns::EnemyGun;
use super::swarm::Swarm;
use crate::geometry::{Vec2, vec2};
use crate::level::CrateKind;
use crate::physics::{Ground, TICK, TICKS_PER_SECOND};
use crate::sim::objects::drone::DroneClass;
use crate::sim::{Event, Goods, Item, Sim, Tag};
use crate::terrain::{Cell, Side, Tile, centre_of};

/// Tiles that it sees: further than a ship's gun carries.
const SIGHT: f64 = 30.0;
/// Tiles of room beyond which a lair is no better, and how many tiles from the depot one is worth.
const AMPLE: u32 = 9;
const ROOM_WORTH: f64 = 20.0;
/// Tiles from any ship within which it does not appear.
const WARY: f64 = 8.0;
/// The crates that are left to fight it with, and how many tiles from its lair.
const WEAPONS: [CrateKind; 3] = [CrateKind::Explosive, CrateKind::Explosive, CrateKind::Ballast];
const WEAPONS_FAR: f64 = 13.0;
const RESTOCK_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Guardian {
    pub kind: &'static GuardianKind,
    pub tag: Tag,
    /// From 0.
    pub stage: usize,
    /// The armour of each stage.
    pub armours: Vec<u32>,
    /// The numbers of its crates.
    pub weapons: Vec<usize>,
    guns: Vec<EnemyGun>,
    lair: Vec2,
    /// Tiles that it strays from there, and how far round its figure of eight it is, in radians.
    range: f64,
    turn: f64,
    /// Where it was last seen.
    position: Vec2,
}

impl Guardian {
    /// Summons the guardian of `depth`, if that has one.
    pub(super) fn wake(sim: &mut Sim, swarm: &mut Swarm, depth: u32) -> Option<Self> {
        let flow_field = &swarm.flow_field;
        let (kind, round) = GUARDIANS.at(depth)?;
        let ships: Vec<_> = sim.ships().map(|it| it.pose.position).collect();
        let lair = flow_field.best(|spot| {
            let mut feared = ships.iter().chain([&flow_field.goal]);
            let is_clear = feared.all(|at| (at - centre_of(spot.cell)).norm() > WARY);
            f64::from(if is_clear { spot.room.min(AMPLE) } else { 0 }) * ROOM_WORTH - spot.far
        });
        let room =
            flow_field.spots().find(|spot| centre_of(spot.cell) == lair).map_or(0, |it| it.room);
        let armours: Vec<_> = kind
            .stages
            .iter()
            .map(|it| grown(it.armour, GUARDIANS.tougher_by_round, round))
            .collect();
        let build = DroneClass::Massive { sting: kind.sting };
        let tag = sim.spawn(lair, kind.radius, armours.iter().sum(), build);
        swarm.events.push(EncounterEvent::Spawned { at: lair, radius: kind.radius });
        swarm.events.push(EncounterEvent::Roused { at: lair });
        Some(Self {
            kind,
            tag,
            stage: 0,
            armours,
            weapons: arm(sim, flow_field, lair),
            guns: kind.stages[0].guns.clone(),
            lair,
            range: (f64::from(room) - kind.radius - 1.0).max(1.0),
            turn: 0.0,
            position: lair,
        })
    }

    /// Returns whether it is beaten.
    pub(super) fn step(&mut self, sim: &mut Sim, swarm: &mut Swarm) -> bool {
        let Some(drone) = sim.guided(self.tag) else {
            sim.report(Event::Exploded { at: self.position, radius: 2.0 * self.kind.radius });
            sim.tally_mut().drone_points += self.kind.points;
            swarm.spill(sim, self.kind.ore, self.position, self.kind.radius);
            return true;
        };
        self.position = drone.position;
        if drone.armour <= self.armours[self.stage + 1..].iter().sum() {
            self.next_stage(sim, swarm);
        }
        let speed = self.kind.stages[self.stage].speed;
        self.turn += speed / self.range * TICK;
        let eight = vec2(libm::sin(self.turn), libm::sin(2.0 * self.turn) / 2.0) * self.range;
        sim.lead(self.tag, (self.lair + eight - self.position).cap_magnitude(speed));
        if let Some((_, target)) = sim.nearest_in_sight(self.position, SIGHT) {
            self.guns.iter_mut().for_each(|gun| gun.fire(sim, self.position, target));
        }
        self.weapons.iter().for_each(|&index| sim.replace_crate(index, RESTOCK_TICKS));
        false
    }

    fn next_stage(&mut self, sim: &mut Sim, swarm: &mut Swarm) {
        self.stage += 1;
        let stage = &self.kind.stages[self.stage];
        self.guns.clone_from(&stage.guns);
        swarm.events.push(EncounterEvent::Roused { at: self.position });
        swarm.spawn_brood(sim, &stage.brood, self.position);
        for item in [Item::Wrench, Item::FuelCan] {
            swarm.drop_goods(sim, Goods::Item(item), self.position, 2.5 * self.kind.radius);
        }
    }
}

/// Puts crates on floors around the lair, out of its line of fire where there is cover.
fn arm(sim: &mut Sim, flow_field: &FlowField, lair: Vec2) -> Vec<usize> {
    let map = sim.terrain().tiles();
    let is_floor = |spot: &&FlowCell| {
        let is_air = |side: Side| map.get(side.of(spot.cell)) == Tile::Air;
        map.get(Side::Bottom.of(spot.cell)) == Tile::Rock
            && [Side::Left, Side::Top, Side::Right].into_iter().all(is_air)
    };
    // A floor behind a thin wall may be a long flight away, and is then far further from the depot.
    let lair_far =
        flow_field.spots().find(|it| centre_of(it.cell) == lair).map_or(0.0, |it| it.far);
    let flaw = |spot: &FlowCell| {
        let at = centre_of(spot.cell);
        let way = (at - lair).norm().max((spot.far - lair_far).abs() - WEAPONS_FAR);
        let exposure = if sim.terrain().cast(lair, at).is_none() { WEAPONS_FAR / 2.0 } else { 0.0 };
        (way - WEAPONS_FAR).abs() + exposure
    };
    let mut floors: Vec<(f64, Cell)> =
        flow_field.spots().filter(is_floor).map(|it| (flaw(it), it.cell)).collect();
    floors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut place = |kind| {
        let &(_, cell) = floors.first()?;
        floors.retain(|&(_, other)| (centre_of(other) - centre_of(cell)).norm() > WARY);
        Some(sim.send_crate(kind, cell))
    };
    WEAPONS.into_iter().filter_map(&mut place).collect()
}
