//! Lava burns ships, cables and wood, and melts bodies of ice.

use crate::geometry::{Aabb, Vec2};
use crate::level::assembly::Look;
use crate::level::tuning::flame::SCORCH;
use crate::level::tuning::lava as tuning;
use crate::level::tuning::liquid::WET;
use crate::level::{CargoKind, CrateKind, Material};
use crate::physics::{Body, CableId, Liquid, PARTICLE_VOLUME, TICK, lattice};
use crate::sim::{BodyKind, BodyStatus, Event, Gadget, Harm, Sim, grapple, hull_damage};
use crate::terrain::{cell_at, cells_between};

pub(super) fn burn(sim: &mut Sim) {
    for pilot in 0..sim.ships.len() {
        heat_ship(sim, pilot);
        burn_cable(sim, pilot);
    }
    if sim.liquids.amount(Liquid::Lava) > 0.0 {
        (0..sim.bodies.len()).for_each(|index| burn_body(sim, index));
    }
}

fn heat_ship(sim: &mut Sim, pilot: usize) {
    let Some(body) = sim.ships[pilot].presence.body().map(|id| &sim.world[id]) else { return };
    let (at, [in_water, in_lava]) = (body.position(), Liquid::ALL.map(|kind| body.immersion(kind)));
    let feels_lava = sim.liquids.amount(Liquid::Lava) > 0.0 && !sim.has(Gadget::HeatShield);
    let near = feels_lava
        .then(|| sim.liquids.within(Aabb::around(at, tuning::HEAT_REACH)))
        .into_iter()
        .flatten();
    let nearness = near
        .filter(|it| it.kind == Liquid::Lava)
        .map(|it| (1.0 - (it.position - at).norm() / tuning::HEAT_REACH).max(0.0));
    let gain = nearness.sum::<f64>() * PARTICLE_VOLUME * tuning::HEAT_RATE;
    let heat = &mut sim.ships[pilot].heat;
    let was_cool = *heat < tuning::WARNING;
    *heat = (*heat + (gain - tuning::AIR_COOLING - in_water * tuning::WATER_COOLING) * TICK)
        .clamp(0.0, 1.0);
    if was_cool && *heat >= tuning::WARNING {
        sim.events.push(Event::Overheating { pilot });
    } else if *heat == 1.0 && sim.tick.is_multiple_of(tuning::BURN_TICKS) {
        hull_damage::hurt(
            sim,
            pilot,
            Harm::Heat,
            tuning::BURN_DAMAGE[0] + tuning::BURN_DAMAGE[1] * in_lava,
        );
    }
}

fn burn_cable(sim: &mut Sim, pilot: usize) {
    let burning = sim.cables(pilot).map(|it| it.0).find(|&it| sim.point_in_lava(it).is_some());
    let change =
        if burning.is_some() { TICK / tuning::CABLE_SECONDS } else { -tuning::AIR_COOLING * TICK };
    let heat = &mut sim.ships[pilot].cable_heat;
    *heat = (*heat + change).max(0.0);
    if let Some(cable) = burning.filter(|_| *heat >= 1.0) {
        *heat = 0.0;
        grapple::cut(sim, pilot, cable);
    }
}

fn burn_body(sim: &mut Sim, index: usize) {
    let body = sim.bodies[index].presence.body().map(|id| &sim.world[id]);
    let Some(body) = body.filter(|body| body.immersion(Liquid::Lava) > WET) else { return };
    let part = sim.part_of(index);
    let is_ice = part.is_some_and(|part| part.material == Material::Ice);
    let seconds = match (sim.bodies[index].kind, part) {
        (BodyKind::Crate(CrateKind::Standard), _) => tuning::WOOD_SECONDS,
        _ if is_ice => tuning::ICE_SECONDS * body.bounds().size().product().sqrt(),
        // A train that had lost a car could never be delivered.
        (_, Some(part))
            if part.material == Material::Wood && part.look != Look::Cargo(CargoKind::Train) =>
        {
            tuning::WOOD_SECONDS
        }
        _ => f64::INFINITY,
    };
    let burnt = &mut sim.bodies[index];
    // As hot as the flame at the nozzle, which cracks fragile crates and lights fuses.
    burnt.heat = (burnt.heat + TICK).min(if is_ice { 0.0 } else { SCORCH });
    burnt.condition = (burnt.condition - TICK / seconds).max(0.0);
    if is_ice && burnt.condition == 0.0 && burnt.status == BodyStatus::Intact {
        points_in(body).into_iter().for_each(|at| _ = sim.pour(Liquid::Water, at, Vec2::zeros()));
    }
}

fn points_in(body: &Body) -> Vec<Vec2> {
    let cells = cells_between(cell_at(body.bounds().min), cell_at(body.bounds().max));
    cells.flat_map(lattice).filter(|&point| body.nearest(point) == point).collect()
}

impl Sim {
    /// A point at which a pilot's cable lies in lava.
    pub(crate) fn cable_in_lava(&self, pilot: usize) -> Option<Vec2> {
        self.cables(pilot).find_map(|(cable, _)| self.point_in_lava(cable))
    }

    fn point_in_lava(&self, cable: CableId) -> Option<Vec2> {
        grapple::legs(&self.world[cable])
            .filter(|_| self.liquids.amount(Liquid::Lava) > 0.0)
            .find_map(|[from, to]| {
                let steps = (2.0 * (to - from).norm()).ceil();
                let mut points =
                    (1..=steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps));
                points.find(|&point| self.liquids.sample(point).kind() == Some(Liquid::Lava))
            })
    }
}
