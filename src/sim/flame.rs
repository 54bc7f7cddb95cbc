//! The flame as a force: a fan of rays from each nozzle, which push and heat the first thing that
//! they meet.

use super::{Event, Mover, Sim, Stat, blast, cargo_damage};
use crate::geometry::{Vec2, heading, vec2};
use crate::level::tuning::flame as tuning;
use crate::physics::{BodyId, Liquid, TICK};
use crate::terrain::{Cell, Tile, cell_at, centre_of};

const RAYS: [f64; 5] = [-2.0, -1.0, 0.0, 1.0, 2.0];

/// What a ray meets.
#[derive(Clone, Copy)]
enum Struck {
    Body(Mover, BodyId),
    Ground(Cell),
    Liquid(Liquid),
}

pub(super) fn blow(sim: &mut Sim, pilot: usize) {
    let throttle = sim.ships[pilot].throttle;
    let Some(ship) = sim.ships[pilot].presence.body().filter(|_| throttle > 0.0) else { return };
    if !sim.level.draft().has_exhaust() {
        return;
    }
    let (spec, angle, near) = (sim.ship_spec(), sim.world[ship].angle(), sim.near_flame(ship));
    let share = throttle / (RAYS.len() * spec.nozzles.len()) as f64;
    for (&aside, ray) in spec.nozzles.iter().flat_map(|nozzle| RAYS.map(|ray| (nozzle, ray))) {
        let (from, way) = (
            sim.world[ship].point(vec2(aside, tuning::NOZZLE)),
            -heading(angle + ray * tuning::SPREAD),
        );
        let Some((distance, struck)) = sim.cast_flame(from, way, &near) else { continue };
        let heat = share * (1.0 - distance / tuning::HEAT_REACH).max(0.0) * TICK;
        let thrust = spec.thrust * sim.upgrades[Stat::Thrust] * share;
        let push = tuning::PUSH * thrust * (1.0 - distance / tuning::REACH);
        match struck {
            Struck::Liquid(_) => sim.liquids.push(
                from + way * (distance + tuning::DENT_DEPTH),
                way * (push * tuning::DENT * TICK),
            ),
            Struck::Body(mover, id) => {
                let (body, at) = (&mut sim.world[id], from + way * distance);
                // Gas slips round a ball, and pushes only toward its middle.
                let inward =
                    body.shape().disc_radius().map(|radius| (body.position() - at) / radius);
                body.push_at(inward.map_or(way, |inward| inward * inward.dot(&way)) * push, at);
                if let Mover::Body(index) = mover {
                    sim.bodies[index].heat += heat;
                }
            }
            Struck::Ground(cell) if heat > 0.0 && sim.terrain.tiles().get(cell) == Tile::Ice => {
                match sim.thawing.iter_mut().find(|(known, _)| *known == cell) {
                    Some((_, known)) => *known += heat,
                    None => sim.thawing.push((cell, heat)),
                }
            }
            Struck::Ground(_) => {}
        }
    }
}

/// Harms what has taken enough heat, and cools the rest.
pub(super) fn scorch(sim: &mut Sim) {
    for index in 0..sim.bodies.len() {
        let heat = &mut sim.bodies[index].heat;
        if *heat >= tuning::SCORCH {
            *heat = tuning::SCORCH / 2.0;
            cargo_damage::scorch(sim, index);
        } else if *heat > 0.0 {
            *heat = (*heat - tuning::COOLING * TICK).max(0.0);
        }
    }
    let melted: Vec<_> = sim.thawing.extract_if(.., |(_, heat)| *heat >= tuning::SCORCH).collect();
    let melted = blast::remove_tiles(sim, melted.into_iter().map(|(cell, _)| cell), Tile::Ice);
    sim.events.extend(melted.into_iter().map(|cell| Event::Melted { at: centre_of(cell) }));
    sim.thawing.retain_mut(|(_, heat)| {
        *heat -= tuning::COOLING * TICK / 2.0;
        *heat > 0.0
    });
}

impl Sim {
    /// Tiles from a ship's nozzle, which is `aside` from its middle, to what its flame strikes, and
    /// the liquid if that is one.
    pub(crate) fn flame_room(&self, pilot: usize, aside: f64) -> (f64, Option<Liquid>) {
        let Some(ship) = self.ships[pilot].presence.body() else { return (0.0, None) };
        let near =
            if self.level.draft().has_exhaust() { self.near_flame(ship) } else { Vec::new() };
        let (from, way) = (
            self.world[ship].point(vec2(aside, tuning::NOZZLE)),
            -heading(self.world[ship].angle()),
        );
        match self.cast_flame(from, way, &near) {
            Some((distance, Struck::Liquid(kind))) => (distance, Some(kind)),
            found => (found.map_or(tuning::REACH, |(distance, _)| distance), None),
        }
    }

    /// The bodies that the flame of `ship` may reach.
    fn near_flame(&self, ship: BodyId) -> Vec<(Mover, BodyId)> {
        let (centre, reach) =
            (self.world[ship].position(), self.world[ship].radius() + tuning::REACH);
        let is_near = |id: BodyId| {
            (self.world[id].position() - centre).norm() < reach + self.world[id].radius()
        };
        self.movers().filter(|&(_, id)| id != ship && is_near(id)).collect()
    }

    /// The first thing that a ray meets, and its distance.
    fn cast_flame(&self, from: Vec2, way: Vec2, near: &[(Mover, BodyId)]) -> Option<(f64, Struck)> {
        let to = from + way * tuning::REACH;
        let ground = self
            .obstacle(from, to)
            .map(|hit| (hit.fraction, Struck::Ground(cell_at(hit.point - hit.normal * 0.01))));
        let bodies = near.iter().filter_map(|&(mover, id)| {
            Some((self.world[id].cast(from, to)?, Struck::Body(mover, id)))
        });
        let liquid = self
            .cast_at_liquid(from, way, tuning::REACH)
            .map(|(distance, kind)| (distance / tuning::REACH, Struck::Liquid(kind)));
        let (fraction, struck) =
            bodies.chain(ground).chain(liquid).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((fraction * tuning::REACH, struck))
    }
}
