//! Explosions, and the crumbling of rock.

use std::sync::Arc;

use super::crowd::Who;
use super::machines::drone;
use super::{Event, Harm, Sim, grapple, hull, wear};
use crate::digest::Hasher;
use crate::geometry::Vec2;
use crate::terrain::{Cell, Side, Tile, cell_at, cells_between, centre_of};
use crate::tuning::blast as tuning;

/// Clears the crumbling rock to within a tile of `radius`, then harms and shoves all that it can see.
pub(super) fn blast(sim: &mut Sim, at: Vec2, radius: f64) {
    sim.events.push(Event::Exploded { at, radius });
    let [first, last] = [-radius, radius].map(|by| cell_at(at.add_scalar(by)));
    let square = cells_between(first, last);
    crumble(sim, square.filter(|&cell| (centre_of(cell) - at).norm() <= radius - 1.0));

    let reaches = |sim: &Sim, point: Vec2| (point - at).norm() < radius && sim.sees(at, point);
    let movers = sim.movers().map(|(who, body)| (who, sim.world[body].position()));
    for (who, position) in movers.filter(|&(_, point)| reaches(sim, point)).collect::<Vec<_>>() {
        let depth = radius - (position - at).norm();
        let away = (position - at).try_normalize(0.0).unwrap_or_default();
        sim.shove(who, away * (depth * tuning::SHOVE));
        match who {
            Who::Ship(pilot) => hull::hurt(sim, pilot, Harm::Blast, depth * tuning::DAMAGE),
            Who::Crate(index) => wear::strike(sim, index, Harm::Blast, depth * tuning::DAMAGE),
        }
    }
    for index in 0..sim.machinery.drones.len() {
        drone::blast(sim, index, at, radius);
    }
}

/// Removes those of `cells` that are crumbling rock. The floor of a pad or a switch holds.
pub(super) fn crumble(sim: &mut Sim, cells: impl IntoIterator<Item = Cell>) {
    let bears = |cell| {
        let plates = sim.machinery.plates.iter().map(|plate| plate.area);
        let mut areas = sim.pads.iter().map(|&(_, area)| area).chain(plates);
        areas.any(|area| area.contains(centre_of(Side::Top.of(cell))))
    };
    let crumbles = |&cell: &Cell| sim.terrain.tiles().get(cell) == Tile::Crumbling && !bears(cell);
    let cells: Vec<_> = cells.into_iter().filter(crumbles).collect();
    if cells.is_empty() {
        return;
    }
    Arc::make_mut(&mut sim.terrain).set_all(cells.iter().map(|&cell| (cell, Tile::Air)));
    sim.crumbling -= cells.len();
    sim.level_hash = cells.iter().map(Hasher::of).fold(sim.level_hash, u64::wrapping_add);
    sim.events.extend(cells.into_iter().map(|cell| Event::Crumbled { at: centre_of(cell) }));
    for pilot in 0..sim.ships.len() {
        grapple::lose_anchor(sim, pilot);
    }
}

impl Sim {
    /// Gives a ship or a crate the `impulse` that would give a unit mass that velocity.
    pub(super) fn shove(&mut self, who: Who, impulse: Vec2) {
        let presence = match who {
            Who::Ship(pilot) => self.ships[pilot].presence,
            Who::Crate(index) => self.crates[index].presence,
        };
        if let Some(body) = presence.body() {
            let body = &mut self.world[body];
            body.set_velocity(body.velocity() + impulse / body.mass());
        }
    }
}
