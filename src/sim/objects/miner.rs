//! A stranded miner: he walks to a ship that has landed, rides in it, and minds rough flying.

use crate::geometry::{Vec2, vec2};
use crate::level::tuning::miner as tuning;
use crate::physics::{BodyId, TICK};
use crate::sim::landing::touches;
use crate::sim::level_body::remove;
use crate::sim::{BodyStatus, Complaint, Event, Presence, Sim, cargo_damage};

/// Radians a second at which he rights himself, for each radian of tilt.
const BALANCE: f64 = 15.0;
/// Radians. He stands still within this tilt, so that his body can sleep.
const UPRIGHT: f64 = 0.01;
/// Tiles ahead that he looks for a floor. Either will do, so he steps over a crack.
const STRIDES: [f64; 2] = [0.35, 0.7];

pub(super) fn act(sim: &mut Sim, index: usize) {
    match (sim.bodies[index].status, sim.bodies[index].presence.body()) {
        (BodyStatus::Aboard(pilot), _) => ride(sim, index, pilot),
        (_, Some(id)) => walk(sim, index, id),
        _ => {}
    }
}

fn walk(sim: &mut Sim, index: usize, id: BodyId) {
    let (at, angle) = (sim.world[id].position(), sim.world[id].angle());
    if angle.abs() > UPRIGHT {
        sim.world[id].set_spin((-angle * BALANCE).clamp(-0.2 / TICK, 0.2 / TICK));
    }
    let is_in_sight = |ship: Vec2| {
        (ship.x - at.x).abs() < tuning::SIGHT[0]
            && (ship.y - at.y).abs() < tuning::SIGHT[1]
            && sim.sees(at, ship)
    };
    let ships = sim.ships().filter(|ship| ship.is_landed && is_in_sight(ship.pose.position));
    let offsets = ships.map(|ship| (ship.pilot, ship.pose.position - at));
    let Some((pilot, offset)) = offsets.min_by(|a, b| a.1.norm().total_cmp(&b.1.norm())) else {
        return;
    };
    if offset.x.abs() < sim.ship_spec().width / 2.0 + tuning::BOARDING && offset.y.abs() < 1.5 {
        remove(sim, index, BodyStatus::Aboard(pilot));
        return sim.events.push(Event::Boarded { pilot, cargo: index });
    }
    let (way, footing) =
        (offset.x.signum(), touches(&sim.world, id).find(|normal| normal.y < -0.6));
    let has_floor_at = |stride: f64| {
        let ahead = at + vec2(way * stride, 0.0);
        let below = ahead + Vec2::y() * tuning::MAX_DROP;
        !sim.sees(at, ahead)
            || !sim.sees(ahead, below)
            || sim
                .movers()
                .any(|(_, other)| other != id && sim.world[other].cast(ahead, below).is_some())
    };
    let has_floor = STRIDES.into_iter().any(has_floor_at);
    if let Some(normal) = footing {
        let pace = if has_floor { way * tuning::PACE } else { 0.0 };
        sim.world[id].set_velocity(vec2(-normal.y, normal.x) * pace);
        sim.world[id].set_spin(-angle * BALANCE);
    }
}

fn ride(sim: &mut Sim, index: usize, pilot: usize) {
    let ship = sim.ship(pilot);
    let is_bump = |event: &Event| matches!(event, Event::Knocked { pilot: hit, blow, .. } if *hit == pilot && blow.speed > tuning::BUMP);
    let about = match () {
        () if !ship.is_present => {
            sim.bodies[index].presence = Presence::Gone(ship.pose.position, 0.0);
            return cargo_damage::destroy(sim, index);
        }
        () if sim.bodies[index].timer > 0 => return,
        () if sim.events.iter().any(is_bump) => Complaint::Bump,
        () if ship.pose.angle.abs() > tuning::TILT => Complaint::UpsideDown,
        () if ship.pose.velocity.norm() > tuning::SPEED => Complaint::Speed,
        () => return,
    };
    let miner = &mut sim.bodies[index];
    (miner.timer, miner.condition) =
        (tuning::SULK_TICKS, (miner.condition - tuning::COMPLAINT).max(tuning::COMPLAINT));
    sim.events.push(Event::Complained { pilot, about });
}
