//! The errands that a level's author has listed.

use super::{Choices, Plan, hooking, nearest_first, needs_tandem};
use crate::autopilot::errand::{Crew, Errand, Order};
use crate::autopilot::load::Load;
use crate::geometry::{Aabb, Vec2, rotated};
use crate::level;
use crate::level::tuning::grapple;
use crate::level::{Task, limits};
use crate::physics::TICKS_PER_SECOND;
use crate::sim::Sim;
use crate::terrain::centre_of;

impl Choices<'_> {
    /// The level's errand list, without the errands that the flight has clearly done already.
    pub(super) fn listed(&self) -> Plan {
        let sim = &self.sim;
        // Tracks where each crate is, and which ship holds it, through the list.
        let mut places: Vec<_> = sim
            .bodies()
            .map(|it| it.part.map_or(centre_of(it.home), |part| part.position))
            .collect();
        let mut loads = [None; limits::PILOTS];
        let mut plan = Plan::new();
        let errands =
            sim.level().draft().errands().filter(|(_, it)| self.needs_relic || !it.is_for_relic);
        for (area, errand @ &level::Errand { task, .. }) in errands {
            let pilot = (errand.pilot as usize - 1).min(sim.pilots() - 1);
            if task == Task::Hook {
                let hookable = (0..places.len()).filter(|&cargo| !sim.hooks_of(cargo).is_empty());
                let place = |load: &Load| {
                    places[load.body]
                        + sim
                            .body(load.body)
                            .part
                            .map_or(Vec2::zeros(), |it| rotated(it.hooks[load.hook], it.angle))
                };
                loads[pilot] = nearest_first(
                    hookable.flat_map(|it| Load::all_of(sim, it)),
                    area.centre(),
                    place,
                )
                .first()
                .copied();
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
            let orders =
                match task {
                    Task::Hook => load.map(|cargo| hooking(sim, cargo, crew)).unwrap_or_default(),
                    Task::Fly => step(Errand::Fly(point)),
                    Task::Land => step(Errand::Land(area)),
                    Task::Put => step(Errand::Put(area)),
                    Task::Drop => step(Errand::Drop(point)),
                    Task::Throw => step(Errand::Throw(area)),
                    Task::Swing => step(Errand::Swing(area)),
                    Task::Shoot => step(Errand::Shoot(point)),
                    Task::Pull => step(Errand::Pull(point)),
                    Task::Strike => step(Errand::Strike(point)),
                    Task::Burn => step(self.burning(point - sim.down() / 2.0).errand),
                    Task::Fill => vec![Order { crew, ..self.filling(point - sim.down() / 2.0) }],
                    Task::Pour => vec![Order { crew, ..self.pouring(area, load) }],
                    Task::Collect => {
                        let miner = nearest_first(self.miners(), point, |it| it.pose.position)
                            .first()
                            .map(|it| it.index);
                        step(miner.map_or(Errand::Land(area), |miner| Errand::Collect {
                            miner,
                            site: area,
                        }))
                    }
                };
            let wait = (errand.wait * f64::from(TICKS_PER_SECOND)) as u32;
            for orders in [orders].into_iter().chain((wait > 0).then(|| step(Errand::Wait(wait)))) {
                plan.push_back(
                    orders
                        .into_iter()
                        .map(|order| Order { cable: order.cable.or(cable), ..order })
                        .collect(),
                );
            }

            if let Some(Load { body: cargo, .. }) = load {
                let lets_go = matches!(
                    task,
                    Task::Put | Task::Drop | Task::Throw | Task::Strike | Task::Pull
                );
                if lets_go {
                    (places[cargo], loads[pilot]) =
                        (if task == Task::Pull { places[cargo] } else { point }, None);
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
