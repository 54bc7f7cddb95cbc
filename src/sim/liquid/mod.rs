//! The rules of water and lava: what they do to ships, cargo, shots and each other.

mod crust;
mod heat;
pub(crate) mod start;

use std::collections::BTreeMap;

pub(super) use crust::Cinders;

use super::objects::{tank, waterworks};
use super::{BodyStatus, Bullet, Event, Sim};
use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::liquid as tuning;
use crate::physics::{Body, Liquid, Liquids, PARTICLE_VOLUME};
use crate::terrain::{Cell, TileMap, cell_at};

/// Runs after the physics step.
pub(super) fn flow(sim: &mut Sim) {
    if sim.capacity == 0.0 {
        return;
    }
    let is_wet =
        |body: &Body| Liquid::ALL.into_iter().find(|&kind| body.immersion(kind) > tuning::WET);
    let is_diving =
        |body: &Body| body.velocity().norm() > tuning::SPLASH_SPEED && is_wet(body).is_none();
    let near = sim.movers().map(|(_, id)| id).filter(|&id| is_diving(&sim.world[id]));
    let divers: Vec<_> =
        near.filter(|&id| sim.liquids.reaches(sim.world[id].bounds().grown(1.0))).collect();
    sim.liquids.step(&mut sim.world, &*sim.terrain);
    for body in divers.into_iter().map(|id| &sim.world[id]) {
        let speed = body.velocity().norm();
        let at = body.nearest(
            body.position() + body.velocity() * (body.radius() / speed.max(f64::MIN_POSITIVE)),
        );
        sim.events.extend(is_wet(body).map(|liquid| Event::Splashed { at, speed, liquid }));
    }
    douse(sim);
    heat::burn(sim);
    crust::harden(sim);
    waterworks::run(sim);
    tank::fill(sim);
}

/// Water cools a body, and puts out its fuse.
fn douse(sim: &mut Sim) {
    for (index, body) in sim.bodies.iter_mut().enumerate() {
        let is_hot = body.heat > 0.0 || matches!(body.status, BodyStatus::Lit(_));
        if is_hot
            && body
                .presence
                .body()
                .is_some_and(|id| sim.world[id].immersion(Liquid::Water) > tuning::DOUSED)
        {
            body.heat = 0.0;
            if matches!(body.status, BodyStatus::Lit(_)) {
                body.status = BodyStatus::Intact;
                sim.events.push(Event::Doused { cargo: index });
            }
        }
    }
}

/// Slows a bullet that is in liquid, and cuts its life short.
pub(super) fn slow(liquids: &Liquids, bullet: &mut Bullet) {
    match liquids.sample(bullet.position).kind() {
        Some(Liquid::Water) => {
            (bullet.velocity, bullet.life) =
                (bullet.velocity * tuning::BULLET_KEPT, bullet.life.min(tuning::BULLET_TICKS))
        }
        Some(Liquid::Lava) => bullet.life = 1,
        None => {}
    }
}

/// The square tiles of each kind in each tile. A particle counts as a square, so that a full tile
/// has about 1 however the particles lie in it.
pub(crate) fn shares(liquids: &Liquids, ground: &TileMap) -> BTreeMap<(Cell, Liquid), f64> {
    let (mut shares, side) = (BTreeMap::new(), PARTICLE_VOLUME.sqrt());
    for particle in liquids.particles() {
        let square = Aabb::around(particle.position, side / 2.0);
        // The corner of a tile that parts the square in four, or else the square's own last corner.
        let cut = square.min.map(|along| along.floor() + 1.0).inf(&square.max);
        for part in square.corners().map(|corner| Aabb::spanning(corner, cut)) {
            let place =
                if ground.is_solid(part.centre()) { particle.position } else { part.centre() };
            let area = part.size().product();
            if area > 0.0 {
                *shares.entry((cell_at(place), particle.kind)).or_default() += area;
            }
        }
    }
    shares
}

impl Sim {
    pub(crate) fn liquids(&self) -> &Liquids {
        &self.liquids
    }

    /// Adds a particle, unless the level is full.
    pub(super) fn pour(&mut self, kind: Liquid, at: Vec2, velocity: Vec2) -> bool {
        let has_room = self.liquids.total() + PARTICLE_VOLUME / 2.0 < self.capacity
            && !self.terrain.tiles().is_solid(at);
        if has_room {
            self.liquids.add(kind, at, velocity);
        }
        has_room
    }

    /// Where a line first enters liquid, as a distance along it, and the kind.
    pub(super) fn cast_at_liquid(
        &self,
        from: Vec2,
        way: Vec2,
        length: f64,
    ) -> Option<(f64, Liquid)> {
        /// Tiles.
        const STEP: f64 = 0.25;

        let steps = if self.liquids.reaches(Aabb::spanning(from, from + way * length).grown(STEP)) {
            length / STEP
        } else {
            0.0
        };
        let mut distances = (0..steps.ceil() as u32).map(|step| f64::from(step) * STEP);
        distances.find_map(|distance| {
            Some((distance, self.liquids.sample(from + way * distance).kind()?))
        })
    }
}
