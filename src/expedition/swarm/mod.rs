//! The raiders and the hauler: their steering and their loot.

mod gnaw;

use std::f64::consts::TAU;

use super::content::{Enemy, Hauler, Pools, Prey, grown};
use super::flow_field::FlowField;
use super::guns::EnemyGun;
use super::run::NUGGET;
use super::saboteurs::Mischief;
use super::{EncounterEvent, Loot, Run};
use crate::determinism::random::Random;
use crate::geometry::{Aabb, Vec2, clockwise, heading, vec2};
use crate::level::CrateKind;
use crate::physics::TICK;
use crate::sim::objects::drone::DroneClass;
use crate::sim::{Event, Goods, Item, Sim, Tag};
use crate::terrain::{cell_at, centre_of};

/// The distance from the depot at which a drone has arrived, in tiles.
const ARRIVAL_RADIUS: f64 = 1.3;
/// A raider's sight range, in tiles: no more than a pilot's.
const SIGHT: f64 = 13.0;
/// The rate of a raider's sway, in radians a second.
const SWAY_RATE: f64 = 2.6;
/// The largest speed multiplier that depth can give a raider.
const MAX_SPEED_FACTOR: f64 = 1.5;
/// The armour that a hauler loses to a raider that rams it.
const RAM_DAMAGE: u32 = 4;
/// The radius within which loot scatters from a wreck, in tiles.
const SCATTER: f64 = 0.9;
/// The distance between rifts beyond which more is no better, in tiles.
const RIFT_SPACING: f64 = 30.0;
/// Tiles from the depot's middle to the furthest perch.
const PERCH_SPREAD: f64 = 2.6;
/// A raider loses a point of armour in each tick that this many particles of liquid are on it.
const DROWNING_PARTICLES: usize = 3;
/// Tiles from the depot's middle to a store.
const STORE_DISTANCE: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Swarm {
    pub pools: &'static Pools,
    pub flow_field: FlowField,
    pub raiders: Vec<Raider>,
    /// `Some` while the hauler is in flight.
    pub hauler: Option<Tag>,
    /// The indices of the crates that thieves come for.
    pub stores: Vec<usize>,
    /// The last tick's events.
    pub(super) events: Vec<EncounterEvent>,
    /// See [`Run::threat`].
    threat: u32,
    /// The part of a point of defence that has been gnawed and not yet taken off.
    gnawed: f64,
    random: Random,
}

#[derive(Clone, Debug)]
pub struct Raider {
    pub tag: Tag,
    pub kind: &'static Enemy,
    /// The starting armour.
    pub whole: u32,
    guns: Vec<EnemyGun>,
    /// The last known position.
    pub position: Vec2,
    pub mischief: Mischief,
    /// Where it settles, in tiles to the right of the depot's middle.
    perch: f64,
    /// The phase of the sway, in radians.
    sway: f64,
}

impl Swarm {
    pub fn new(sim: &Sim, run: &Run) -> Self {
        Self {
            pools: run.edition.pools(),
            stores: Vec::new(),
            gnawed: 0.0,
            flow_field: FlowField::new(sim),
            raiders: Vec::new(),
            hauler: None,
            events: Vec::new(),
            threat: run.threat(),
            random: run.seed.random(run.depth, "loot"),
        }
    }

    /// The rifts for one wave, apart from each other and from those `used`.
    pub(super) fn rifts(&self, used: &[Vec2]) -> Vec<Vec2> {
        let (mut rifts, table) = (used.to_vec(), &self.pools.waves);
        for _ in 0..table.sides {
            rifts.push(self.flow_field.best(|spot| {
                let gaps = rifts.iter().map(|rift| (rift - centre_of(spot.cell)).norm());
                gaps.fold(RIFT_SPACING, f64::min) / 2.0 + spot.fitness(table.rift_distance)
            }));
        }
        rifts.split_off(used.len())
    }

    pub(super) fn set_out_stores(&mut self, sim: &mut Sim) {
        let places = [-STORE_DISTANCE, STORE_DISTANCE]
            .map(|aside| cell_at(self.flow_field.goal + vec2(aside, 1.0)));
        self.stores = places
            .into_iter()
            .take(self.pools.waves.stores)
            .map(|at| sim.send_crate(CrateKind::Standard, at))
            .collect();
    }

    fn hauler_spec(&self) -> &'static Hauler {
        self.pools.waves.hauler.as_ref().expect("only an edition with a hauler sends one")
    }

    pub(super) fn spawn(&mut self, sim: &mut Sim, kind: &'static Enemy, position: Vec2) {
        let whole = grown(kind.armour, self.pools.waves.tougher_by_depth, self.threat);
        let tag = sim.spawn(position, kind.radius, whole, DroneClass::Light { sting: kind.sting });
        self.events.push(EncounterEvent::Spawned { at: position, radius: kind.radius });
        let (guns, sway) = (kind.guns.clone(), self.random.within(0.0..TAU));
        let (perch, mischief) = (PERCH_SPREAD * (sway / TAU * 2.0 - 1.0), Mischief::default());
        self.raiders.push(Raider { tag, kind, whole, guns, position, mischief, perch, sway });
    }

    /// Spawns each enemy named in `brood` near `at`.
    pub(super) fn spawn_brood(&mut self, sim: &mut Sim, brood: &[String], at: Vec2) {
        for kind in brood {
            let position = self.near(sim, at, SCATTER);
            self.spawn(sim, &self.pools.enemies[kind], position);
        }
    }

    pub(super) fn send_hauler(&mut self, sim: &mut Sim, from: Vec2) {
        self.hauler = Some(sim.spawn(
            from,
            self.hauler_spec().radius,
            self.hauler_armour(),
            DroneClass::Ally,
        ));
        self.events.push(EncounterEvent::Spawned { at: from, radius: self.hauler_spec().radius });
    }

    /// The fraction of the hauler's armour that is left.
    pub fn hauler_health(&self, sim: &Sim) -> Option<f64> {
        Some(f64::from(sim.guided(self.hauler?)?.armour) / f64::from(self.hauler_armour()))
    }

    fn hauler_armour(&self) -> u32 {
        grown(self.hauler_spec().armour, self.pools.waves.more_by_depth, self.threat)
    }

    pub(super) fn step(&mut self, sim: &mut Sim, run: &mut Run) {
        let mut carried: Vec<_> = self.raiders.iter().filter_map(|it| it.mischief.load).collect();
        for mut raider in std::mem::take(&mut self.raiders) {
            let Some(drone) = sim.guided(raider.tag) else {
                self.drop_loot(sim, &raider, run);
                self.spawn_brood(sim, &raider.kind.brood, raider.position);
                continue;
            };
            raider.position = drone.position;
            if sim.liquids().within(Aabb::around(raider.position, raider.kind.radius)).count()
                >= DROWNING_PARTICLES
            {
                sim.damage_drone(raider.tag, 1);
            }
            if let Some(event) = self.strike(sim, &raider) {
                run.defence = run.defence.saturating_sub(raider.kind.toll);
                sim.dismiss(raider.tag);
                self.events.push(event);
            } else if let Some(hauler) = self.hauler.filter(|&it| rams(sim, &raider, it)) {
                sim.dismiss(raider.tag);
                sim.report(Event::Downed { at: raider.position, points: 0 });
                sim.damage_drone(hauler, RAM_DAMAGE);
            } else {
                self.fly(sim, &mut raider, &carried);
                carried.extend(raider.mischief.load);
                self.gnaw(&raider, run);
                self.raiders.push(raider);
            }
        }
        match self.hauler.and_then(|tag| Some((tag, sim.guided(tag)?.position))) {
            Some((_, at)) if self.has_arrived(at) => self.finish_escort(sim, run),
            Some((tag, at)) => sim.lead(tag, self.flow_field.way(at) * self.hauler_spec().speed),
            None => self.hauler = None,
        }
    }

    /// Destroys every raider. Each drops its loot but spawns no brood.
    pub(super) fn destroy_all(&mut self, sim: &mut Sim, run: &mut Run) {
        for raider in std::mem::take(&mut self.raiders) {
            sim.damage_drone(raider.tag, u32::MAX);
            self.drop_loot(sim, &raider, run);
        }
    }

    /// Counts the hauler as arrived, wherever it is, if it is still flying.
    pub(super) fn finish_escort(&mut self, sim: &mut Sim, run: &mut Run) {
        let Some(tag) = self.hauler.take() else { return };
        let Some(at) = sim.guided(tag).map(|drone| drone.position) else { return };
        sim.dismiss(tag);
        self.events.push(EncounterEvent::Escorted { at });
        sim.tally_mut().cargo_points += self.hauler_spec().points;
        run.restore_defence(self.hauler_spec().restores);
    }

    /// Scatters `ore` around `at`, in as few pickups as possible.
    pub(super) fn scatter_ore(&mut self, sim: &mut Sim, ore: u32, at: Vec2, radius: f64) {
        for (goods, count) in
            [(Loot::Nugget.goods(), ore / NUGGET), (Loot::Ore.goods(), ore % NUGGET)]
        {
            (0..count).for_each(|_| self.drop_goods(sim, goods, at, radius));
        }
    }

    pub(super) fn drop_goods(&mut self, sim: &mut Sim, goods: Goods, at: Vec2, radius: f64) {
        let position = self.near(sim, at, radius);
        sim.drop_goods(position, goods);
    }

    fn drop_loot(&mut self, sim: &mut Sim, &Raider { kind, position, .. }: &Raider, run: &mut Run) {
        run.downed = run.downed.saturating_add(1);
        self.scatter_ore(sim, kind.ore, position, SCATTER);
        let loot = &self.pools.waves.loot;
        let extras = [
            (Goods::Item(Item::Wrench), loot.wrench),
            (Loot::DefenceWrench.goods(), loot.defence_wrench),
            (Goods::Item(Item::FuelCan), loot.fuel_can),
        ];
        for (goods, odds) in extras {
            if self.random.chance(odds) {
                self.drop_goods(sim, goods, position, SCATTER);
            }
        }
    }

    /// The theft or the breach with which `raider` leaves, taking its toll.
    fn strike(&self, sim: &mut Sim, raider: &Raider) -> Option<EncounterEvent> {
        let at = raider.position;
        if raider.mischief.has_escaped(sim) {
            return Some(EncounterEvent::Stolen { at });
        }
        (self.has_arrived(at) && self.pools.waves.gnaw.is_none())
            .then_some(EncounterEvent::Breached { at })
    }

    /// `carried` has the stores that thieves hold already.
    fn fly(&mut self, sim: &mut Sim, raider: &mut Raider, carried: &[usize]) {
        let (kind, from) = (raider.kind, raider.position);
        let pilot = || sim.nearest_in_sight(from, SIGHT).map(|(_, at)| at);
        let hauler = || {
            let at = sim.guided(self.hauler?)?.position;
            ((at - from).norm() <= SIGHT && sim.sees(from, at)).then_some(at)
        };
        let target = raider.guns.first().and_then(|_| pilot().or_else(hauler));
        let prey = match kind.chases {
            None => None,
            Some(Prey::Pilot) => pilot(),
            Some(Prey::Hauler) => hauler(),
            Some(Prey::Cable) => raider.mischief.cut(sim, from, kind.radius),
            Some(Prey::Cargo) => {
                let free = self.stores.iter().copied().filter(|it| !carried.contains(it));
                raider.mischief.steal(sim, from, free, &mut self.events)
            }
        };
        let direction = prey.and_then(|at| (at - from).try_normalize(0.0));
        let settling = || {
            self.perch(raider)
                .filter(|&it| sim.sees(from, it))
                .map(|it| ((it - from) / 2.0).cap_magnitude(1.0))
        };
        let direction = direction.or_else(settling).unwrap_or_else(|| self.flow_field.way(from));
        raider.sway += SWAY_RATE * TICK;
        let speed_factor =
            (1.0 + self.pools.waves.faster_by_depth * f64::from(self.threat)).min(MAX_SPEED_FACTOR);
        let aside = clockwise(direction) * (kind.weave * libm::sin(raider.sway));
        sim.lead(
            raider.tag,
            (direction + aside) * (kind.speed * speed_factor).min(raider.mischief.top_speed()),
        );
        if let Some(target) = target {
            raider.guns.iter_mut().for_each(|gun| gun.fire(sim, from, target));
        }
    }

    fn has_arrived(&self, at: Vec2) -> bool {
        (at - self.flow_field.goal).norm() < ARRIVAL_RADIUS
    }

    /// A random point in the open within `radius` of `at`.
    fn near(&mut self, sim: &Sim, at: Vec2, radius: f64) -> Vec2 {
        let offset = heading(self.random.within(0.0..TAU)) * radius * self.random.within(0.4..1.0);
        if sim.sees(at, at + offset * 1.3) { at + offset } else { at }
    }
}

fn rams(sim: &Sim, raider: &Raider, hauler: Tag) -> bool {
    raider.kind.chases == Some(Prey::Hauler)
        && sim.guided(hauler).is_some_and(|hauler| {
            (hauler.position - raider.position).norm() < hauler.radius + raider.kind.radius
        })
}
