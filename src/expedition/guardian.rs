//! A boss that stays in the largest hall near the depot and fights in stages.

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

/// Sight range, in tiles. It is longer than the range of a ship's gun.
const SIGHT: f64 = 30.0;
/// In scoring a lair: the clearance beyond which more is no better, in tiles, and how many tiles of
/// distance from the depot one tile of clearance is worth.
const MAX_CLEARANCE: u32 = 9;
const CLEARANCE_WEIGHT: f64 = 20.0;
/// The minimum distance from the lair to a ship or the depot, and between weapon crates, in tiles.
const MIN_DISTANCE: f64 = 8.0;
/// The crates supplied as weapons, and their ideal distance from the lair, in tiles.
const WEAPONS: [CrateKind; 3] = [CrateKind::Explosive, CrateKind::Explosive, CrateKind::Ballast];
const WEAPON_DISTANCE: f64 = 13.0;
const RESTOCK_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Guardian {
    pub kind: &'static GuardianKind,
    pub tag: Tag,
    /// Zero-based.
    pub stage: usize,
    /// The armour of each stage.
    pub armours: Vec<u32>,
    /// The indices of the weapon crates.
    pub weapons: Vec<usize>,
    guns: Vec<EnemyGun>,
    lair: Vec2,
    /// The half-width of the figure of eight flown around the lair, in tiles.
    range: f64,
    /// The phase along that figure, in radians.
    phase: f64,
    /// The last known position.
    position: Vec2,
}

impl Guardian {
    /// Spawns the guardian of `depth`, if there is one.
    pub(super) fn wake(sim: &mut Sim, swarm: &mut Swarm, depth: u32) -> Option<Self> {
        let flow_field = &swarm.flow_field;
        let (kind, round) = GUARDIANS.at(depth)?;
        let ships: Vec<_> = sim.ships().map(|it| it.pose.position).collect();
        let lair = flow_field.best(|spot| {
            let mut avoided = ships.iter().chain([&flow_field.goal]);
            let is_clear = avoided.all(|at| (at - centre_of(spot.cell)).norm() > MIN_DISTANCE);
            f64::from(if is_clear { spot.room.min(MAX_CLEARANCE) } else { 0 }) * CLEARANCE_WEIGHT
                - spot.far
        });
        let room =
            flow_field.spots().find(|spot| centre_of(spot.cell) == lair).map_or(0, |it| it.room);
        let armours: Vec<_> = kind
            .stages
            .iter()
            .map(|it| grown(it.armour, GUARDIANS.tougher_by_round, round))
            .collect();
        let class = DroneClass::Massive { sting: kind.sting };
        let tag = sim.spawn(lair, kind.radius, armours.iter().sum(), class);
        swarm.events.push(EncounterEvent::Spawned { at: lair, radius: kind.radius });
        swarm.events.push(EncounterEvent::StageBegan { at: lair });
        Some(Self {
            kind,
            tag,
            stage: 0,
            armours,
            weapons: place_weapons(sim, flow_field, lair),
            guns: kind.stages[0].guns.clone(),
            lair,
            range: (f64::from(room) - kind.radius - 1.0).max(1.0),
            phase: 0.0,
            position: lair,
        })
    }

    /// Returns whether the guardian is beaten.
    pub(super) fn step(&mut self, sim: &mut Sim, swarm: &mut Swarm) -> bool {
        let Some(drone) = sim.guided(self.tag) else {
            sim.report(Event::Exploded { at: self.position, radius: 2.0 * self.kind.radius });
            sim.tally_mut().drone_points += self.kind.points;
            swarm.scatter_ore(sim, self.kind.ore, self.position, self.kind.radius);
            return true;
        };
        self.position = drone.position;
        if drone.armour <= self.armours[self.stage + 1..].iter().sum() {
            self.next_stage(sim, swarm);
        }
        let speed = self.kind.stages[self.stage].speed;
        self.phase += speed / self.range * TICK;
        let eight = vec2(libm::sin(self.phase), libm::sin(2.0 * self.phase) / 2.0) * self.range;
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
        swarm.events.push(EncounterEvent::StageBegan { at: self.position });
        swarm.spawn_brood(sim, &stage.brood, self.position);
        for item in [Item::Wrench, Item::FuelCan] {
            swarm.drop_goods(sim, Goods::Item(item), self.position, 2.5 * self.kind.radius);
        }
    }
}

/// Puts crates on floors around the lair, out of the line of fire where there is cover.
fn place_weapons(sim: &mut Sim, flow_field: &FlowField, lair: Vec2) -> Vec<usize> {
    let map = sim.terrain().tiles();
    let is_floor = |spot: &&FlowCell| {
        let is_air = |side: Side| map.get(side.of(spot.cell)) == Tile::Air;
        map.get(Side::Bottom.of(spot.cell)) == Tile::Rock
            && [Side::Left, Side::Top, Side::Right].into_iter().all(is_air)
    };
    // A floor behind a thin wall may be a long flight away. Its path cost to the depot then differs
    // greatly from the lair's.
    let lair_cost =
        flow_field.spots().find(|it| centre_of(it.cell) == lair).map_or(0.0, |it| it.far);
    let penalty = |spot: &FlowCell| {
        let at = centre_of(spot.cell);
        let distance = (at - lair).norm().max((spot.far - lair_cost).abs() - WEAPON_DISTANCE);
        let exposure =
            if sim.terrain().cast(lair, at).is_none() { WEAPON_DISTANCE / 2.0 } else { 0.0 };
        (distance - WEAPON_DISTANCE).abs() + exposure
    };
    let mut floors: Vec<(f64, Cell)> =
        flow_field.spots().filter(is_floor).map(|it| (penalty(it), it.cell)).collect();
    floors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut place = |kind| {
        let &(_, cell) = floors.first()?;
        floors.retain(|&(_, other)| (centre_of(other) - centre_of(cell)).norm() > MIN_DISTANCE);
        Some(sim.send_crate(kind, cell))
    };
    WEAPONS.into_iter().filter_map(&mut place).collect()
}
