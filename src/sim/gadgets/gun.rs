//! The gadgets that change the gun and its shots.

use super::{Gadget, damage_drones};
use crate::geometry::{Aabb, Vec2, heading, rotated};
use crate::level::tuning::blast::DAMAGE;
use crate::level::tuning::gadget as tuning;
use crate::level::tuning::gun::SHOT_TICKS;
use crate::level::tuning::liquid::WET;
use crate::physics::{BodyId, Liquid, TICK};
use crate::sim::objects::drone::Behaviour;
use crate::sim::{Action, Ammo, Bullet, Event, Harm, Sim, blast, hull_damage};
use crate::terrain::{cell_at, cells_around};

impl Sim {
    /// The fraction of a water cannon's tank that is full.
    pub(crate) fn water_left(&self, pilot: usize) -> f64 {
        1.0 - f64::from(self.gadget_state(pilot).water_spent) / f64::from(tuning::TANK_PARTICLES)
    }
}

/// Fills the water cannon from any water around the ship, or sprays it. Returns whether it has the trigger.
pub(in crate::sim) fn spray(sim: &mut Sim, pilot: usize) -> bool {
    let Some(ship) = sim.ships[pilot].presence.body().filter(|_| sim.has(Gadget::WaterCannon))
    else {
        return false;
    };
    let (ship, spent) = (&sim.world[ship], sim.gadget_state(pilot).water_spent);
    let (at, velocity, way) = (ship.position(), ship.velocity(), heading(ship.angle()));
    if !sim.ships[pilot].input.holds(Action::Fire) {
        if spent > 0 && ship.immersion(Liquid::Water) > WET {
            let most = spent.min(tuning::REFILL_PARTICLES) as usize;
            let taken =
                sim.liquids.remove(Aabb::around(at, 1.2), most, |it| it.kind == Liquid::Water);
            sim.gadget_state_mut(pilot).water_spent -= taken.len() as u32;
        }
        return false;
    }
    if spent >= tuning::TANK_PARTICLES {
        return false;
    }
    let nozzle = at + way * tuning::NOZZLE;
    if sim.tick.is_multiple_of(2) && sim.sees(at, nozzle + way * 0.3) {
        let is_poured = sim.pour(Liquid::Water, nozzle, velocity + way * tuning::JET_SPEED);
        sim.gadget_state_mut(pilot).water_spent += u32::from(is_poured);
    }
    if sim.tick.is_multiple_of(tuning::JET_SOUND_TICKS) {
        sim.report_use(Gadget::WaterCannon, nozzle);
    }
    true
}

pub(in crate::sim) fn shot_ticks(sim: &Sim) -> u32 {
    if sim.has(Gadget::Ricochet) { tuning::RICOCHET_TICKS } else { SHOT_TICKS }
}

pub(in crate::sim) fn recoil(sim: &mut Sim, ship: BodyId) {
    if sim.has(Gadget::Cannon) {
        let body = &mut sim.world[ship];
        let at = body.position();
        body.set_velocity(body.velocity() - heading(body.angle()) * tuning::RECOIL);
        sim.report_use(Gadget::Cannon, at);
    }
}

/// Lets a water cannon do the gun's work on a level's own drones and targets. A host drowns its own.
pub(super) fn soak(sim: &mut Sim) {
    if sim.has(Gadget::WaterCannon) {
        damage_drones(sim, 1, |sim, it| {
            !matches!(it.behaviour, Behaviour::Guided(_))
                && sim.liquids.within(Aabb::around(it.position, it.radius)).next().is_some()
        });
    }
}

/// Turns each of the pilots' shots toward the nearest drone ahead of it.
pub(super) fn guide(sim: &mut Sim) {
    if !sim.has(Gadget::Seeker) {
        return;
    }
    for bullet in sim.bullets.iter_mut().filter(|it| it.ammo == Ammo::Gun) {
        let offsets = sim
            .machinery
            .drones
            .iter()
            .filter(|it| !it.is_ally())
            .map(|it| it.position - bullet.position);
        let ahead =
            offsets.filter(|it| it.dot(&bullet.velocity) > 0.0 && it.norm() < tuning::SEEKER_RANGE);
        if let Some(offset) = ahead.min_by(|a, b| a.norm().total_cmp(&b.norm())) {
            let error = libm::atan2(bullet.velocity.perp(&offset), bullet.velocity.dot(&offset));
            let most = tuning::SEEKER_TURN * TICK;
            bullet.velocity = rotated(bullet.velocity, error.clamp(-most, most));
        }
    }
}

/// Bounces a pilot's shot off a wall with this `normal`, if shots bounce.
pub(in crate::sim) fn ricochet(sim: &mut Sim, bullet: &mut Bullet, normal: Vec2) -> bool {
    let bounces = bullet.ammo == Ammo::Gun && sim.has(Gadget::Ricochet);
    if bounces {
        bullet.velocity -= normal * (2.0 * bullet.velocity.dot(&normal));
        bullet.position += normal * 0.02;
    }
    bounces
}

/// Sends a hostile shot back as the pilot's own, if it meets a mirror.
pub(in crate::sim) fn reflect(sim: &mut Sim, bullet: &mut Bullet, pilot: usize) -> bool {
    let nose = heading(sim.ship(pilot).pose.angle);
    let is_reflected = sim.has(Gadget::Mirror)
        && bullet.velocity.dot(&nose) < tuning::MIRROR_EDGE * bullet.velocity.norm();
    if is_reflected {
        *bullet = Bullet {
            velocity: -bullet.velocity * 2.0,
            ammo: Ammo::Gun,
            life: tuning::RICOCHET_TICKS,
            ..*bullet
        };
        sim.report_use(Gadget::Mirror, bullet.position);
    }
    is_reflected
}

/// The burst of a mortar's shell, which harms all that is near it.
pub(in crate::sim) fn burst(sim: &mut Sim, at: Vec2) {
    let depth = |sim: &Sim, point: Vec2| {
        Some(tuning::SHELL_RADIUS - (point - at).norm())
            .filter(|&depth| depth > 0.0 && sim.sees(at, point))
    };
    sim.events.push(Event::Exploded { at, radius: tuning::SHELL_RADIUS });
    blast::crumble(sim, cells_around(cell_at(at), 1));
    damage_drones(sim, tuning::SHELL_DAMAGE, |sim, it| depth(sim, it.position).is_some());
    for pilot in 0..sim.ships.len() {
        if let Some(depth) = sim.ship(pilot).present().and_then(|it| depth(sim, it.position)) {
            hull_damage::hurt(sim, pilot, Harm::Blast, depth * DAMAGE / 2.0);
        }
    }
}
