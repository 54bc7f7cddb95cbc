//! Plans for the goals that are not deliveries.

use super::{Choices, Plan, SHORTLIST, nearest_first};
use crate::autopilot::errand::{Crew, Errand};
use crate::level::{Link, Links, ObjectKind};
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Goods, Item, Objective};

/// The longest wait in one errand. It is also how long delayed logic is given.
const WAIT_TICKS: u32 = 5 * TICKS_PER_SECOND;

impl Choices<'_> {
    /// A plan for the next step toward each goal that is left. A relic that is needed comes first.
    pub(super) fn goal_plans(&self) -> Vec<Plan> {
        let sim = &self.sim;
        if self.needs_relic && !sim.tally().has_relic {
            let relics =
                sim.machinery().pickups.iter().filter(|it| it.goods == Goods::Item(Item::Relic));
            return self.nearest(relics.map(|it| Errand::Fly(it.position)));
        }
        let plans = |objective| match objective {
            Objective::Rings([passed, _]) => {
                self.nearest([Errand::Fly(sim.machinery().fixtures.rings[passed].centre)])
            }
            Objective::Deliveries(_) | Objective::Rescues(_) => {
                [self.rescues(), self.hauls(), self.water_runs()].concat()
            }
            Objective::Targets(_) => {
                let targets = sim.machinery().drones.iter().filter(|it| it.is_required_target());
                self.nearest(targets.map(|it| Errand::Shoot(it.position)))
            }
            Objective::Goal(index, ticks) => match sim.terms().goals[index] {
                (_, Some(link)) => self.plans_toward(link),
                (_, None) => self.nearest([Errand::Wait(ticks.min(WAIT_TICKS))]),
            },
            Objective::Escape(_) => {
                self.nearest(sim.open_exits().map(|it| Errand::Fly(it.area.centre())))
            }
        };
        sim.objectives().flat_map(plans).collect()
    }

    /// Plans that turn on `link`, or something that logic makes it depend on.
    pub(super) fn plans_toward(&self, link: Link) -> Vec<Plan> {
        let (sim, sources) = (&self.sim, self.sim.sources_of(link));
        let errands = sources.iter().filter_map(|&(kind, at)| match kind {
            ObjectKind::Trigger(_) => Some(Errand::Fly(at)),
            ObjectKind::Target(_) => Some(Errand::Shoot(at)),
            _ => None,
        });
        let links = Links::of(&sim.level().draft().objects);
        let wanted: Vec<_> = sources.iter().filter_map(|(kind, _)| links.get(kind)).collect();
        let is_direct = sim.level().draft().objects.iter().all(|it| !it.kind.is_abstract());
        let mut plans = self.nearest(errands);
        plans.extend(self.link_plans(|other| other == link || wanted.contains(&other)));
        plans.extend(self.nearest((!is_direct).then_some(Errand::Wait(WAIT_TICKS))));
        plans
    }

    /// A plan for each of the nearest `errands` that the first ship has a route for.
    pub(super) fn nearest(&self, errands: impl IntoIterator<Item = Errand>) -> Vec<Plan> {
        let orders = errands.into_iter().map(|errand| errand.by(Crew::One(0)));
        let orders =
            nearest_first(orders, self.sim.ship(0).pose.position, |it| it.place(&self.sim));
        let open =
            orders.into_iter().take(SHORTLIST).filter(|&it| self.leg_from_here(it).is_some());
        open.map(|order| Plan::from([vec![order]])).collect()
    }
}
