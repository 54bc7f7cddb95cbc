//! The gadgets that change the engine or the hull.

use super::{Gadget, damage_drones};
use crate::geometry::{Vec2, distance_to, heading};
use crate::level::tuning::drone::SWAT_SPEED;
use crate::level::tuning::gadget as tuning;
use crate::physics::{BodyId, TICK};
use crate::sim::{Action, Ammo, Sim, blast};
use crate::terrain::{Tile, cell_at, cells_around, centre_of};

impl Sim {
    /// The two ends of a blowtorch's flame, while it burns.
    pub(crate) fn torch(&self, pilot: usize) -> Option<[Vec2; 2]> {
        let ship = self.ship(pilot);
        let from =
            ship.present().filter(|_| self.has(Gadget::Blowtorch) && ship.throttle > 0.0)?.position;
        let to = from - heading(ship.pose.angle) * tuning::TORCH_REACH;
        Some([from, self.obstacle(from, to).map_or(to, |hit| hit.point)])
    }

    pub(in crate::sim) fn is_dashing(&self, pilot: usize) -> bool {
        self.has(Gadget::Dash) && self.ships[pilot].roll.progress().is_some()
    }

    /// Whether a ship takes no harm from running into a drone at `point`.
    pub(in crate::sim) fn rams_safely(&self, pilot: usize, point: Vec2) -> bool {
        let pose = self.ship(pilot).pose;
        let is_nose_first = (point - pose.position).dot(&heading(pose.angle)) > 0.0
            && pose.velocity.norm() >= SWAT_SPEED;
        self.is_dashing(pilot) || self.has(Gadget::RamProw) && is_nose_first
    }
}

pub(super) fn work(sim: &mut Sim, pilot: usize, ship: BodyId) {
    let (at, nose) = (sim.world[ship].position(), heading(sim.world[ship].angle()));
    let is_thrusting = sim.ships[pilot].throttle > 0.0;
    if let Some(flame) = sim.torch(pilot) {
        let distance = |point: Vec2| distance_to(flame, point) - tuning::TORCH_WIDTH;
        damage_drones(sim, 1, |_, drone| distance(drone.position) < drone.radius);
        sim.bullets.retain(|it| it.ammo == Ammo::Gun || distance(it.position) > 0.0);
    }
    if sim.has(Gadget::Wings) && !is_thrusting {
        // A wing resists motion only across itself, so a ship that leans glides that way.
        let body = &mut sim.world[ship];
        let sinking = (-body.velocity().dot(&nose) - tuning::WING_STALL).max(0.0);
        if sinking > 0.0 {
            body.push(nose * (sinking * tuning::WING_DRAG * body.mass()));
        }
    }
    if sim.has(Gadget::Drill) && sim.ships[pilot].input.holds(Action::Thrust) {
        let ahead = sim.world[ship].velocity() * (4.0 * TICK);
        let is_near =
            |&cell: &_| (centre_of(cell) - at - nose * 0.4 - ahead).norm() < tuning::DRILL_RADIUS;
        let cells: Vec<_> = cells_around(cell_at(at), 4).filter(is_near).collect();
        let before = sim.crumbling;
        blast::crumble(sim, cells.iter().copied());
        let melted = blast::remove_tiles(sim, cells, Tile::Ice).len();
        (0..before - sim.crumbling + melted).for_each(|_| sim.report_use(Gadget::Drill, at + nose));
    }
}

/// Saves a ship from its first wreck.
pub(super) fn deploy_airbag(sim: &mut Sim, pilot: usize) {
    let ship = sim.ship(pilot);
    let is_due = ship.is_present && ship.hull <= 0.0 && !sim.gadget_state(pilot).is_airbag_spent;
    if is_due && sim.has(Gadget::Airbag) {
        sim.report_use(Gadget::Airbag, ship.pose.position);
        sim.gadget_state_mut(pilot).is_airbag_spent = true;
        let hull = &mut sim.ships[pilot].hull;
        (hull.strength, hull.shield) = (tuning::AIRBAG_HULL, tuning::AIRBAG_TICKS);
    }
}
