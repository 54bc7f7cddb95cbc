//! The errands that a level's author has listed.

use super::{Plan, hooking, nearest_first, needs_tandem};
use crate::autopilot::errand::{Crew, Errand, Order};
use crate::geometry::{Aabb, Vec2};
use crate::level;
use crate::level::tuning::grapple;
use crate::level::{Task, limits};
use crate::physics::TICKS_PER_SECOND;
use crate::sim::Sim;
use crate::terrain::centre_of;

/// The level's errand list, without the errands that the flight has clearly done already.
pub fn plan(sim: &Sim) -> Plan {
    // Tracks where each crate is, and which ship holds it, through the list.
    let mut places: Vec<_> = sim.bodies().map(|cargo| centre_of(cargo.home)).collect();
    let mut loads = [None; limits::PILOTS];
    let mut plan = Plan::new();
    for (area, errand @ &level::Errand { task, .. }) in sim.level().draft().errands() {
        let pilot = (errand.pilot as usize - 1).min(sim.pilots() - 1);
        if task == Task::Hook {
            let hookable = (0..places.len()).filter(|&cargo| !sim.hooks_of(cargo).is_empty());
            loads[pilot] =
                nearest_first(hookable, area.centre(), |&cargo| places[cargo]).first().copied();
        }
        let load = loads[pilot];
        let crew = if load.is_some_and(|cargo| needs_tandem(sim, cargo)) {
            Crew::Tandem
        } else {
            Crew::One(pilot)
        };
        let cable = (errand.cable > grapple::SHORTEST).then_some(errand.cable);
        let (point, area) = (area.centre(), enclosing_floor(sim, area));
        let step = |errand: Errand| vec![errand.by(crew)];
        let orders = match task {
            Task::Hook => load.map(|cargo| hooking(sim, cargo, crew)).unwrap_or_default(),
            Task::Fly => step(Errand::Fly(point)),
            Task::Land => step(Errand::Land(area)),
            Task::Put => step(Errand::Put(area)),
            Task::Drop => step(Errand::Drop(point)),
            Task::Throw => step(Errand::Throw(area)),
            Task::Swing => step(Errand::Swing(area)),
            Task::Shoot => step(Errand::Shoot(point)),
        };
        let wait = (errand.wait * f64::from(TICKS_PER_SECOND)) as u32;
        for orders in [orders].into_iter().chain((wait > 0).then(|| step(Errand::Wait(wait)))) {
            plan.push_back(orders.into_iter().map(|order| Order { cable, ..order }).collect());
        }

        if let Some(cargo) = load {
            let lets_go = matches!(task, Task::Put | Task::Drop | Task::Throw);
            if lets_go {
                (places[cargo], loads[pilot]) = (point, None);
            }
            let is_held = task == Task::Hook
                && crew.pilots().all(|pilot| sim.ship(pilot).load == Some(cargo));
            if sim.tick() > 0 && (is_held || lets_go && is_placed(sim, cargo, area)) {
                plan.clear();
            }
        }
    }
    plan
}

/// The pad or the switch that `area` is on, or else `area` itself.
fn enclosing_floor(sim: &Sim, area: Aabb) -> Aabb {
    let switches = sim.machinery().switches.iter().map(|switch| switch.area);
    let mut floors = switches.chain(sim.pads().iter().map(|&(_, area)| area));
    floors
        .find(|floor| area.size() == Vec2::new(1.0, 1.0) && floor.contains(area.centre()))
        .unwrap_or(area)
}

fn is_placed(sim: &Sim, cargo: usize, area: Aabb) -> bool {
    !sim.is_hooked(cargo) && area.grown(1.0).contains(sim.body(cargo).pose.position)
}
