//! What things give off while they move: flame, dust, smoke and sparks.

use super::particles::Particles;
use super::{STILL, UP, particles};
use crate::geometry::{Vec2, clockwise, heading, vec2};
use crate::level::tuning::flame::{NOZZLE, REACH, SCORCH};
use crate::physics::{Ground, Liquid};
use crate::render::style::TEXT;
use crate::sim::{BodyStatus, Scrape, ShipView, Sim};
use crate::terrain::centre_of;

/// Tiles from which the exhaust raises dust.
const DUST_REACH: f64 = 4.0;
/// Tiles a second past which a slide strikes sparks, and a crate leaves a trail.
const SCRAPING: f64 = 1.5;
const HURTLING: f64 = 8.0;
/// A hull that is weaker than this smokes.
const BATTERED: f64 = 0.4;

pub fn of_ship(particles: &mut Particles, sim: &Sim, ship: ShipView) {
    let pose = ship.pose;
    let (back, is_beat) = (-heading(pose.angle), sim.tick().is_multiple_of(3));
    if is_beat && ship.is_present && ship.hull < BATTERED {
        particles.emit(particles::SMOKE, pose.position, UP, pose.velocity / 2.0);
    }
    if let Some(at) = sim.cable_in_lava(ship.pilot) {
        particles.emit(particles::EMBERS.paced(0.4), at, UP, STILL);
        particles.emit(particles::SMOKE.times(is_beat.into()), at, UP, UP);
    }
    if ship.throttle == 0.0 {
        return;
    }
    if sim.liquids().sample(pose.point(vec2(0.0, 0.7))).kind() == Some(Liquid::Water) {
        return particles.emit(
            particles::BUBBLES.paced(ship.throttle),
            pose.point(vec2(0.0, 0.7)),
            back,
            STILL,
        );
    }
    if let (distance, Some(Liquid::Water)) = sim.flame_room(ship.pilot, 0.0) {
        let (at, force) = (
            pose.point(vec2(0.0, NOZZLE + distance - 0.2)),
            ship.throttle * (1.0 - distance / REACH),
        );
        for way in [-1.0, 1.0].map(|side| clockwise(back) * side - back * 0.7) {
            particles.emit(
                particles::STEAM.times(is_beat.into()).paced(0.3 + force),
                at,
                way,
                STILL,
            );
            particles.emit(particles::DROPS.paced(7.0 * force), at, way, STILL);
        }
    }
    let sprays = [particles::FLAME, if is_beat { particles::EMBERS } else { particles::EXHAUST }];
    for &aside in ship.kind.spec().nozzles {
        for (spray, behind) in sprays.into_iter().zip([0.7, 1.3]) {
            particles.emit(
                spray.paced(ship.throttle),
                pose.point(vec2(aside, behind)),
                back,
                pose.velocity,
            );
        }
    }
    if let Some(hit) = sim.terrain().cast(pose.position, pose.position + back * DUST_REACH) {
        let dust = particles::DUST.paced(ship.throttle * (1.4 - hit.fraction));
        for side in [-1.0, 1.0] {
            let way = clockwise(hit.normal) * side + hit.normal * 0.2;
            particles.emit(dust, hit.point + hit.normal * 0.15, way, STILL);
        }
    }
}

pub fn of_bodies(particles: &mut Particles, sim: &Sim) {
    for Scrape { pose, point, normal, .. } in
        sim.scrapes().filter(|it| it.speed > SCRAPING && !it.is_round)
    {
        let has_grip =
            |point: &Vec2| sim.terrain().tiles().solid_at(point - normal * 0.1).friction() > 0.0;
        if let Some(point) = point.filter(has_grip) {
            particles.emit(
                particles::SPARKS.times(2),
                point + normal * 0.08,
                normal,
                pose.velocity / 3.0,
            );
        }
    }
    for cell in sim.thawing().filter(|_| sim.tick().is_multiple_of(5)) {
        particles.emit(particles::SMOKE.tinted(TEXT), centre_of(cell) + UP * 0.6, UP, UP);
    }
    for cargo in sim.bodies() {
        let pose = cargo.pose;
        if matches!(cargo.status, BodyStatus::Lit(_)) {
            particles.emit(particles::EMBERS.paced(0.5), pose.position, UP, pose.velocity);
        }
        if cargo.is_present
            && cargo.condition < 1.0
            && cargo.heat > SCORCH / 4.0
            && sim.tick().is_multiple_of(4)
        {
            particles.emit(particles::FLAME.paced(0.3), pose.position, UP, UP);
            particles.emit(particles::SMOKE, pose.position, UP, UP);
        }
        if pose.velocity.norm() > HURTLING {
            particles.emit(particles::TRAIL, pose.position, UP, STILL);
        }
    }
}

/// Spray from fast liquid at the surface. One particle in `STRIDE` is looked at in each tick.
pub fn of_liquids(particles: &mut Particles, sim: &Sim) {
    const STRIDE: usize = 23;
    /// Tiles a second.
    const SPRAYING: f64 = 3.0;

    for it in sim.liquids().moving().skip(sim.tick() as usize % STRIDE).step_by(STRIDE) {
        let speed = it.velocity.norm();
        if speed > SPRAYING && it.density < 1.0 {
            let spray = if it.kind == Liquid::Lava {
                particles::EMBERS.paced(0.2)
            } else {
                particles::DROPS.paced(0.5 * speed)
            };
            particles.emit(spray, it.position, UP, it.velocity * 0.6);
        }
    }
}
