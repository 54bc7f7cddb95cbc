//! A middling pilot for the fights. Its aim shakes, it dodges only by rolling, and it knows nothing
//! of the cavern's machines.

use std::f64::consts::TAU;

use super::Scene;
use crate::expedition::flow_field::FlowField;
use crate::expedition::{Encounter, Phase, Run, Service, ShopItem, cavern};
use crate::geometry::{Vec2, bearing, clockwise, heading};
use crate::level::tuning::{gun, ship};
use crate::level::{CrateKind, Level, ObjectKind, Opens, Pad, PadKind};
use crate::sim::{Action, Ammo, Bullet, Goods, Hook, Input, Item, Pose, Sim, Stat};
use crate::terrain::Tile;

/// Tiles within which it shoots, and to which it closes.
const RANGE: f64 = 14.0;
const STAND_OFF: f64 = 8.0;
/// Tiles that it strays from the depot in a raid.
const LEASH: f64 = 22.0;
/// Radians.
const SHAKE: f64 = 0.14;

pub fn fly(Scene { encounter, sim, .. }: &Scene, pilot: usize) -> Input {
    let pose = sim.ship(pilot).pose;
    let is_due = |bullet: &Bullet| {
        let offset = bullet.position - pose.position + (bullet.velocity - pose.velocity) * 0.25;
        bullet.ammo != Ammo::Gun && offset.norm() < 1.0
    };
    let roll = if pose.velocity.x > 0.0 { Action::RollLeft } else { Action::RollRight };
    let input =
        batter(encounter, sim, pilot, pose).unwrap_or_else(|| skirmish(encounter, sim, pilot));
    input.with_strength(roll, sim.bullets().iter().any(is_due).into())
}

/// Fetches a crate, and flies to and fro over the guardian with it.
fn batter(encounter: &Encounter, sim: &Sim, pilot: usize, pose: Pose) -> Option<Input> {
    let (Phase::Guardian(guardian), Some(swarm)) = (&encounter.phase, &encounter.swarm) else {
        return None;
    };
    let foe = sim.guided(guardian.tag).filter(|_| sim.ship(pilot).has_fuel())?.position;
    let toward = |goal| way(sim, &swarm.flow_field, pose.position, goal);
    let press = |input: Input| input.with_strength(Action::Grapple, (sim.tick() % 2).into());
    if let Hook::Holding { cargo, .. } = sim.ship(pilot).hook {
        let Some(index) = cargo else { return Some(press(Input::default())) };
        let side = if (sim.tick() / 200).is_multiple_of(2) { -6.0 } else { 6.0 };
        let (over, load) = (foe - Vec2::y() * 4.0, sim.body(index).mass);
        let is_over = pose.position.y < over.y + 1.0 && is_open(sim, over, over + Vec2::x() * side);
        let is_under = pose.position.y > over.y + 1.0 && (pose.position - foe).norm() < 6.0;
        let aside = if is_under {
            5.0_f64.copysign(pose.position.x - foe.x)
        } else if is_over {
            side
        } else {
            0.0
        };
        return Some(cruise(sim, pose, toward(over + Vec2::x() * aside), load));
    }
    let crates = guardian.weapons.iter().filter_map(|&it| sim.body(it).present());
    let far = |at: &Vec2| (at - pose.position).norm();
    let nearest = crates.map(|pose| pose.position).min_by(|a, b| far(a).total_cmp(&far(b)))?;
    let input = cruise(sim, pose, toward(nearest - Vec2::y() * 2.5), 0.0);
    Some(if far(&nearest) < 4.0 && sim.sees(pose.position, nearest) { press(input) } else { input })
}

/// Shoots what is near, and gathers what it drops.
fn skirmish(encounter: &Encounter, sim: &Sim, pilot: usize) -> Input {
    let Some(swarm) = &encounter.swarm else { return Input::default() };
    let (pose, depot) = (sim.ship(pilot).pose, swarm.flow_field.goal);
    if !sim.ship(pilot).has_fuel() {
        return Input::default().with_strength(Action::Scuttle, (sim.tick() % 2).into());
    }
    let far = |at: Vec2| (at - pose.position).norm();
    let leash = if matches!(encounter.phase, Phase::Defend(_)) { LEASH } else { f64::INFINITY };
    let guardian = if let Phase::Guardian(it) = &encounter.phase { Some(it.tag) } else { None };
    let tags = swarm.raiders.iter().map(|raider| raider.tag).chain(guardian);
    let foes: Vec<_> = tags.filter_map(|tag| sim.guided(tag)).collect();
    let seen =
        foes.iter().filter(|it| far(it.position) < RANGE && sim.sees(pose.position, it.position));
    let target = seen.min_by(|a, b| far(a.position).total_cmp(&far(b.position)));

    let fall = pose.position + pose.velocity * 0.9 + Vec2::y() * 2.5;
    if let Some(foe) =
        target.filter(|_| pose.velocity.norm() < 3.5 && is_open(sim, pose.position, fall))
    {
        let flight = far(foe.position) / (gun::SPEED * sim.upgrades()[Stat::ShotSpeed]);
        let aim = bearing(foe.position + (foe.velocity - pose.velocity) * flight - pose.position);
        let aim = aim + SHAKE * libm::sin(f64::from(sim.tick()) * 0.11);
        let is_near = libm::remainder(aim - pose.angle, TAU).abs() < 0.3;
        return turn(pose, aim).with_strength(Action::Fire, is_near.into());
    }
    let loot = sim
        .machinery()
        .pickups
        .iter()
        .filter(|it| it.goods != Goods::Item(Item::Key))
        .map(|it| it.position);
    let threats = foes.iter().map(|it| it.position).filter(|at| (at - depot).norm() < leash);
    let nearest =
        |places: &mut dyn Iterator<Item = Vec2>| places.min_by(|a, b| far(*a).total_cmp(&far(*b)));
    let goal = match target {
        Some(foe) if far(foe.position) < STAND_OFF => pose.position - Vec2::y(),
        _ => nearest(&mut { threats })
            .or_else(|| nearest(&mut loot.filter(|at| (at - depot).norm() < leash)))
            .unwrap_or(depot - Vec2::y() * 2.0),
    };
    cruise(sim, pose, way(sim, &swarm.flow_field, pose.position, goal), 0.0)
}

/// Toward the first point in sight of the lane from `goal`, or else down its own.
pub fn way(sim: &Sim, flow_field: &FlowField, from: Vec2, goal: Vec2) -> Vec2 {
    let lane = std::iter::successors(Some(goal), |&at| Some(at + flow_field.way(at)));
    let mut lane = lane.take(120).filter(|at| (at - from).norm() < 20.0);
    lane.find(|&at| is_open(sim, from, at)).map_or(flow_field.way(from) * 3.0, |at| at - from)
}

pub fn is_open(sim: &Sim, from: Vec2, to: Vec2) -> bool {
    let aside = clockwise((to - from).cap_magnitude(0.6));
    [-aside, aside].into_iter().all(|by| sim.sees(from + by, to + by))
}

fn cruise(sim: &Sim, pose: Pose, offset: Vec2, load: f64) -> Input {
    let walls = (0..8).map(|eighth| heading(TAU * f64::from(eighth) / 8.0));
    let push = |way: Vec2| {
        Some(-way * (1.0 - sim.obstacle(pose.position, pose.position + way * 2.2)?.fraction))
    };
    let wanted = offset.cap_magnitude(4.0) + walls.filter_map(push).sum::<Vec2>() * 2.0;
    let mut force = ((wanted - pose.velocity) * 2.5).cap_magnitude(8.0) - sim.gravity();
    force.y = force.y.min(-1.5);
    let throttle = force.dot(&heading(pose.angle)) * (sim.upgrades()[Stat::Mass] + load)
        / sim.upgrades()[Stat::Thrust]
        / ship::THRUST;
    turn(pose, bearing(force)).with_strength(Action::Thrust, throttle)
}

fn turn(pose: Pose, angle: f64) -> Input {
    let off = libm::remainder(angle - pose.angle, TAU);
    Input::default()
        .with_strength(if off < 0.0 { Action::Left } else { Action::Right }, off.abs() * 3.0)
}

/// Mends what is badly worn, and then buys the dearest upgrades that it can.
pub fn shop(run: &mut Run) {
    while run.defence < 60 && run.buy(ShopItem::Service(Service::Defence)).is_ok() {}
    let mut wares: Vec<_> = run.stock().map(ShopItem::Upgrade).collect();
    wares.sort_by_key(|&item| std::cmp::Reverse(run.price(item)));
    wares.extend((run.lives < 3).then_some(ShopItem::Service(Service::Ship)));
    for item in wares.into_iter().chain([ShopItem::Service(Service::Hull)]) {
        _ = run.buy(item);
    }
}

/// A run's cavern as a haul leaves it: the ships and the cargo at the depot, and the way there open.
pub fn hauled(run: &Run) -> Level {
    let mut draft = cavern::edition_1::generate(run.seed.number(), run.depth).draft().clone();
    let is_depot =
        |kind: &ObjectKind| matches!(kind, ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }));
    let [x, y] = draft.objects.iter().find(|it| is_depot(&it.kind)).unwrap().at;
    let mut stack = (0..).map(|up| [x + 4 * (up % 2), y - up / 2]);
    draft.objects.retain_mut(|object| {
        match &mut object.kind {
            ObjectKind::Pad(Pad { kind: PadKind::Start, width, .. }) => {
                (object.at, *width) = ([x + 1, y], 3)
            }
            ObjectKind::Crate(kind) => {
                (object.at, *kind) = (stack.next().unwrap(), CrateKind::Standard)
            }
            ObjectKind::Gate(gate) => return gate.opens != Opens::Key,
            _ => {}
        }
        true
    });
    for cell in draft.map.cells() {
        if draft.map.get(cell) == Tile::Crumbling {
            draft.map.set(cell, Tile::Air);
        }
    }
    draft.to_level().unwrap()
}
