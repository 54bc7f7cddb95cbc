//! The gadgets that change the cable, the hook or the load.

use super::{Gadget, damage_drones};
use crate::geometry::{Vec2, distance_to};
use crate::level::CargoKind;
use crate::level::assembly::Source;
use crate::level::tuning::gadget as tuning;
use crate::level::tuning::grapple::{DEFAULT_LENGTH, SHORTEST, SPRING};
use crate::physics::{BodyId, CableId, End, Joint, TICK};
use crate::sim::level_body::{self, LevelBody};
use crate::sim::objects::drone::Behaviour;
use crate::sim::{
    Action, Ammo, BodyStatus, Event, Harm, Hook, Sim, Target, blast, engine, grapple,
};
use crate::terrain::{cell_at, cells_around, centre_of};

impl Sim {
    /// The fraction of the weight of a load on a pilot's cable that a balloon bears.
    pub(crate) fn borne_share(&self, pilot: usize, load: usize) -> f64 {
        // A ball is there to be swung, and needs its weight.
        let is_inflated = self.has(Gadget::Balloon)
            && self.gadget_state(pilot).balloon_wait == 0
            && self.cargo_kind(load) != Some(CargoKind::WreckingBall);
        if is_inflated {
            (1.0 - tuning::BALLOON_LEAVES / self.body(load).mass).max(0.0)
        } else {
            0.0
        }
    }

    /// The index of the body that is a pilot's flail, if flails are fitted.
    pub(crate) fn flail(&self, pilot: usize) -> Option<usize> {
        self.has(Gadget::Flail).then(|| self.part_bodies().end - self.ships.len() + pilot)
    }
}

/// Ties a ship to `end`, with the cable that its gadgets give it.
pub(in crate::sim) fn tie(sim: &mut Sim, ship: BodyId, end: End) -> CableId {
    let spring = if sim.has(Gadget::Bungee) { tuning::BUNGEE } else { SPRING };
    // A rod any longer than the gap would throw the ship back.
    let length = if sim.has(Gadget::Rod) { SHORTEST } else { DEFAULT_LENGTH };
    sim.world.tie([End::Body(ship), end], length, spring)
}

/// Puts the flail on the cable, from wherever it was left, if the hook has nothing else to take.
pub(in crate::sim) fn lower_flail(sim: &mut Sim, pilot: usize, ship: BodyId, aim: Target) -> bool {
    let is_free = !matches!(aim, Target::Body(..)) && sim.ships[pilot].choice.is_none();
    let Some(index) = sim.flail(pilot).filter(|_| is_free) else { return false };
    let (from, velocity) = (sim.world[ship].position(), sim.world[ship].velocity());
    let at = from + Vec2::y() * tuning::FLAIL_DROP;
    if !sim.sees(from, at + Vec2::y() * tuning::FLAIL_ROOM) {
        return false;
    }
    level_body::remove(sim, index, BodyStatus::Broken);
    let part = index - sim.first_part;
    sim.bodies[index] = LevelBody::of_part(&mut sim.world, part, &sim.assembly.parts[part]);
    let Some(ball) = sim.bodies[index].presence.body() else { return false };
    sim.world.set_pose(ball, at, 0.0);
    sim.world[ball].set_velocity(velocity);
    let cable = tie(sim, ship, End::Body(ball));
    sim.ships[pilot].hook = Hook::Holding { cable, cargo: Some(index) };
    sim.events.push(Event::Hooked { pilot, cargo: Some(index), at });
    true
}

/// Takes the nearest other loose load with the second cable, if there is one.
pub(in crate::sim) fn take_second(sim: &mut Sim, pilot: usize, ship: BodyId) -> bool {
    if !sim.has(Gadget::TwinCable) || sim.gadget_state(pilot).second_cable.is_some() {
        return false;
    }
    let from = sim.world[ship].position();
    let loads = sim.bodies().filter(|it| {
        let is_load =
            it.is_cargo || it.part.is_none_or(|it| matches!(it.source, Source::Cargo { .. }));
        is_load && it.is_present && !sim.is_hooked(it.index) && !sim.hooks_of(it.index).is_empty()
    });
    let nearest = loads
        .map(|it| (it.index, sim.position_of(Target::Body(it.index, 0))))
        .filter(|&(_, at)| (at - from).norm() <= tuning::SECOND_REACH && sim.sees(from, at))
        .min_by(|a, b| (a.1 - from).norm().total_cmp(&(b.1 - from).norm()));
    let Some((index, at)) = nearest else { return false };
    let Some(body) = sim.bodies[index].presence.body() else { return false };
    let cable = tie(sim, ship, End::Point(body, sim.hooks_of(index)[0]));
    sim.gadget_state_mut(pilot).second_cable = Some((cable, index));
    sim.events.push(Event::Hooked { pilot, cargo: Some(index), at });
    true
}

/// Makes the second cable the first, once that has let go.
pub(in crate::sim) fn promote_second(sim: &mut Sim, pilot: usize) {
    if let Some((cable, load)) = sim.gadget_state_mut(pilot).second_cable.take() {
        sim.ships[pilot].hook = Hook::Holding { cable, cargo: Some(load) };
    }
}

/// Speeds up each moving load that a pilot is about to let go of.
pub(in crate::sim) fn sling(sim: &mut Sim, pilot: usize) {
    for load in loads(sim, pilot) {
        let (at, velocity) = (sim.world[load].position(), sim.world[load].velocity());
        if sim.has(Gadget::Sling) && velocity.norm() > tuning::SLING_SPEED {
            sim.world[load].set_velocity(velocity * tuning::SLING);
            sim.report_use(Gadget::Sling, at);
        }
    }
}

pub(in crate::sim) fn weigh_anchor(sim: &mut Sim, pilot: usize) {
    if let Some((joint, _)) = sim.gadget_state_mut(pilot).anchor.take() {
        sim.world.unjoin(joint);
    }
}

fn loads(sim: &Sim, pilot: usize) -> Vec<BodyId> {
    sim.cables(pilot).filter_map(|(_, load)| sim.bodies[load?].presence.body()).collect()
}

pub(super) fn work(sim: &mut Sim, pilot: usize, ship: BodyId) {
    if let Some((cable, _)) = sim.gadget_state(pilot).second_cable {
        if sim.world[cable].is_severed() {
            sim.world.untie(cable);
            sim.gadget_state_mut(pilot).second_cable = None;
        } else {
            grapple::wind(sim, pilot, cable);
        }
    }
    if sim.has(Gadget::Anchor) {
        anchor(sim, pilot, ship);
    }
    for (cable, index) in sim.cables(pilot) {
        let load = index.and_then(|index| sim.bodies[index].presence.body());
        if sim.has(Gadget::Rod) {
            push_apart(sim, cable, ship, load);
        }
        if sim.has(Gadget::LiveCable) {
            burn_along(sim, pilot, cable, index);
        }
        if sim.has(Gadget::Chain) {
            let legs: Vec<_> = grapple::legs(&sim.world[cable]).collect();
            sim.bullets.retain(|it| {
                it.ammo == Ammo::Gun || distance(&legs, it.position) > tuning::CHAIN_WIDTH
            });
        }
        let Some((index, load)) = index.zip(load) else { continue };
        let lift = -sim.world.gravity() * sim.borne_share(pilot, index);
        let body = &mut sim.world[load];
        if lift != Vec2::zeros() && body.mass().is_finite() {
            body.push(lift * body.mass());
        }
        if sim.has(Gadget::MagnetHook) {
            attract(sim, sim.world[load].position());
        }
        if sim.has(Gadget::Dynamo) {
            let swing = (sim.world[load].velocity() - sim.world[ship].velocity()).norm();
            let fuel = &mut sim.ships[pilot].fuel;
            *fuel = (*fuel + swing * tuning::DYNAMO * TICK).min(1.0);
        }
    }
}

/// Pins the ship while its winch pulls with nothing to wind in, if there is rock in reach.
fn anchor(sim: &mut Sim, pilot: usize, ship: BodyId) {
    let is_wound = sim.cables(pilot).all(|(cable, _)| sim.world[cable].length() <= SHORTEST);
    let is_stalled = is_wound && sim.ships[pilot].input.holds(Action::ReelIn);
    let state = sim.gadget_state_mut(pilot);
    state.winch_stalled = if is_stalled { state.winch_stalled + 1 } else { 0 };
    if state.winch_stalled < tuning::ANCHOR_TICKS {
        return weigh_anchor(sim, pilot);
    }
    if state.anchor.is_some() {
        return;
    }
    let at = sim.world[ship].position();
    let ways =
        (0..16).map(|step| crate::geometry::heading(f64::from(step) * std::f64::consts::FRAC_PI_8));
    let hits = ways.filter_map(|way| sim.obstacle(at, at + way * tuning::ANCHOR_REACH));
    if let Some(hit) = hits.min_by(|a, b| a.fraction.total_cmp(&b.fraction)) {
        sim.world[ship].set_velocity(Vec2::zeros());
        let joint = sim.world.join(Joint::hinge(ship, None, at));
        sim.gadget_state_mut(pilot).anchor = Some((joint, hit.point));
        sim.report_use(Gadget::Anchor, hit.point);
    }
}

/// The pushing half of a rod, as an impulse. With a bungee it is a spring, as the pulling half is.
fn push_apart(sim: &mut Sim, cable: CableId, ship: BodyId, load: Option<BodyId>) {
    let cable = &sim.world[cable];
    let (gap, from) = (cable.length() - cable.span(), sim.world[ship].position());
    let Some(end) = cable.points().nth(1).filter(|_| gap > 0.0 && cable.bends() == 0) else {
        return;
    };
    let way = (end - from).try_normalize(0.0).unwrap_or_default();
    let (velocity, lightness) = load
        .map_or((Vec2::zeros(), 0.0), |it| (sim.world[it].velocity(), 1.0 / sim.world[it].mass()));
    let parting = (velocity - sim.world[ship].velocity()).dot(&way);
    let change = match sim.has(Gadget::Bungee) {
        true => gap * tuning::POGO * TICK,
        false => ((gap * tuning::ROD_STIFFNESS).min(tuning::ROD_SPEED) - parting).max(0.0),
    };
    let impulse = way * change / (lightness + 1.0 / sim.world[ship].mass());
    for (id, impulse) in [(Some(ship), -impulse), (load, impulse)] {
        if let Some(body) = id.map(|id| &mut sim.world[id]) {
            body.apply_impulse(impulse, body.position());
        }
    }
}

fn distance(legs: &[[Vec2; 2]], point: Vec2) -> f64 {
    legs.iter().map(|&leg| distance_to(leg, point)).fold(f64::INFINITY, f64::min)
}

/// Burns the drones that a live cable touches, and heats each body but its load as the flame would.
fn burn_along(sim: &mut Sim, pilot: usize, cable: CableId, load: Option<usize>) {
    let legs: Vec<_> = grapple::legs(&sim.world[cable]).collect();
    damage_drones(sim, 1, |_, drone| distance(&legs, drone.position) < drone.radius);
    for index in (0..sim.bodies.len()).filter(|&index| Some(index) != load) {
        let body = sim.bodies[index].presence.body().map(|id| &sim.world[id]);
        if body.is_some_and(|body| legs.iter().any(|&[from, to]| body.cast(from, to).is_some())) {
            sim.bodies[index].heat += TICK;
        }
    }
    if sim.ships[pilot].fuel > 0.0 {
        engine::spend(sim, pilot, tuning::LIVE_CABLE_DRAIN * TICK);
    }
}

/// Draws the free-flying drones and the hostile shots near `to` toward it.
fn attract(sim: &mut Sim, to: Vec2) {
    let pull = |from: Vec2| {
        let offset = to - from;
        if offset.norm() < tuning::MAGNET_RANGE {
            offset.cap_magnitude(1.0) * TICK
        } else {
            Vec2::zeros()
        }
    };
    for drone in &mut sim.machinery.drones {
        if matches!(drone.behaviour, Behaviour::Guided(_) | Behaviour::Hunter(_))
            && !drone.is_ally()
        {
            drone.velocity += pull(drone.position) * tuning::MAGNET_PULL[0];
        }
    }
    for bullet in sim.bullets.iter_mut().filter(|it| it.ammo != Ammo::Gun) {
        bullet.velocity += pull(bullet.position) * tuning::MAGNET_PULL[1];
    }
}

/// Bursts the balloon of a ship that was hit, and sets off the shock of a load that struck something.
pub(super) fn react(sim: &mut Sim, pilot: usize) {
    let is_hit = sim.events.iter().any(|it| {
        matches!(*it, Event::Hurt { pilot: hurt, harm: Harm::Bullet | Harm::Blast | Harm::Drone, .. } if hurt == pilot)
    });
    let state = sim.gadget_state_mut(pilot);
    state.balloon_wait = state.balloon_wait.saturating_sub(1);
    state.shock_wait = state.shock_wait.saturating_sub(1);
    for load in loads(sim, pilot) {
        let at = sim.world[load].position();
        if is_hit && sim.has(Gadget::Balloon) && sim.gadget_state(pilot).balloon_wait == 0 {
            sim.gadget_state_mut(pilot).balloon_wait = tuning::BALLOON_TICKS;
            sim.report_use(Gadget::Balloon, at);
        }
        let mut knocks = sim.world.knocks().iter().filter(|it| it.speed > tuning::SHOCK_SPEED);
        let reach = sim.world[load].radius() + 1.0;
        let has_struck = knocks.any(|it| it.body == load || it.other == Some(load))
            || sim.events.iter().any(
                |it| matches!(*it, Event::Downed { at: wreck, .. } if (wreck - at).norm() < reach),
            );
        if has_struck && sim.has(Gadget::ShockHook) && sim.gadget_state(pilot).shock_wait == 0 {
            sim.gadget_state_mut(pilot).shock_wait = tuning::SHOCK_TICKS;
            let is_near = |point: Vec2| (point - at).norm() < tuning::SHOCK_RADIUS;
            damage_drones(sim, u32::MAX, |sim, it| {
                is_near(it.position) && sim.sees(at, it.position)
            });
            let around = cells_around(cell_at(at), tuning::SHOCK_RADIUS as i32);
            blast::crumble(sim, around.filter(|&cell| is_near(centre_of(cell))));
            sim.report_use(Gadget::ShockHook, at);
        }
    }
}
