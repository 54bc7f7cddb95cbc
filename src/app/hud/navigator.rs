//! Finds, on another thread, each pilot's route to their goal and whether the level is winnable.

use crate::geometry::Vec2;
use crate::level::tuning::ticks;
use crate::level::{Link, PadKind, Rank};
use crate::physics::TICKS_PER_SECOND;
use crate::platform::Job;
use crate::sim::{Action, BodyStatus, LOW_FUEL, Objective, Sim};

/// Ticks between surveys.
const INTERVAL: u32 = TICKS_PER_SECOND / 2;
/// How long the level must be unwinnable before the pilot is told: a gate may be about to open.
const STUCK_TICKS: u32 = TICKS_PER_SECOND;

/// How long a pilot who is overdue is offered a way out, and how often.
const OFFER_TICKS: [u32; 2] = [7 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND];

/// Whether to offer a way out now. Where it cannot be told that a flight is hopeless, one that has outlasted
/// its slowest mark may be.
pub fn is_overdue(sim: &Sim) -> bool {
    let bronze = ticks(sim.level().draft().rank_marks()[Rank::Bronze as usize]);
    let late = sim.tick().checked_sub(bronze.saturating_add(OFFER_TICKS[0]));
    late.is_some_and(|late| late % OFFER_TICKS[1] < OFFER_TICKS[0]) && sim.is_open_ended()
}

/// A pilot's current destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Pad(PadKind),
    /// The depots that take the cargo with this index.
    DepotFor(usize),
    Cargo,
    Ring(usize),
    Target,
    /// What turns this link on.
    Source(Link),
    Exit,
}

#[derive(Default)]
pub struct Navigator {
    worker: Job<Survey>,
    last: Option<Survey>,
    /// The tick of the first survey in the current run of surveys that found no way to win.
    stuck_since: Option<u32>,
}

struct Survey {
    tick: u32,
    /// Each pilot's aim, and the route to it if there is one.
    ways: Vec<(Option<Aim>, Option<Vec<Vec2>>)>,
    is_winnable: bool,
}

impl Aim {
    /// A fuel pad when fuel is low, a depot when carrying cargo, and otherwise the next objective.
    pub fn of(sim: &Sim, pilot: usize) -> Option<Self> {
        let (ship, fuel) = (sim.ship(pilot), Self::Pad(PadKind::Fuel));
        if ship.fuel < LOW_FUEL
            && !ship.input.holds(Action::AssistFuel)
            && !fuel.places(sim).is_empty()
        {
            return Some(fuel);
        }
        let mut cargo = sim.bodies().filter(|it| it.is_cargo && !sim.is_hauled());
        let carried = cargo.find(|it| {
            it.status == BodyStatus::Aboard(pilot)
                || ship.load.is_some_and(|load| sim.members(it.index).contains(&load))
        });
        let of_objective = |objective| match objective {
            Objective::Rings([passed, _]) => Some(Self::Ring(passed)),
            // Only water is left to bring.
            Objective::Deliveries(_)
                if sim.bodies().all(|it| !it.is_cargo || it.status == BodyStatus::Delivered) =>
            {
                Some(Self::Pad(PadKind::Depot))
            }
            Objective::Deliveries(_) | Objective::Rescues(_) => Some(Self::Cargo),
            Objective::Targets(_) => Some(Self::Target),
            Objective::Goal(index, _) => sim.terms().goals[index].1.map(Self::Source),
            Objective::Escape(_) => Some(Self::Exit),
        };
        carried
            .map(|it| Self::DepotFor(it.index))
            .or_else(|| sim.objectives().find_map(of_objective))
    }

    pub fn places(self, sim: &Sim) -> Vec<Vec2> {
        match self {
            Self::Pad(kind) => {
                sim.pads().iter().filter(|it| it.0 == kind).map(|it| it.1.centre()).collect()
            }
            Self::DepotFor(index) => sim.depots_for(index).iter().map(|it| it.centre()).collect(),
            Self::Ring(index) => vec![sim.machinery().fixtures.rings[index].centre],
            Self::Target => sim
                .machinery()
                .drones
                .iter()
                .filter(|it| it.is_required_target())
                .map(|it| it.position)
                .collect(),
            Self::Source(link) => sim.sources_of(link).into_iter().map(|(_, at)| at).collect(),
            Self::Exit => sim.open_exits().map(|it| it.area.centre()).collect(),
            Self::Cargo => {
                let cargo = sim.bodies().filter(|it| it.is_cargo);
                cargo.filter_map(|it| Some(it.present()?.position)).collect()
            }
        }
    }
}

impl Navigator {
    /// Collects a finished survey, and starts another when one is due.
    pub fn poll(&mut self, sim: &Sim) {
        if let Some(survey) = self.worker.poll() {
            self.last = Some(survey);
            let stuck = self.last.as_ref().filter(|it| !it.is_winnable).map(|it| it.tick);
            self.stuck_since = stuck.map(|tick| self.stuck_since.unwrap_or(tick).min(tick));
        }
        let is_fresh = self.last.as_ref().is_some_and(|last| {
            let mut aims = last.ways.iter().enumerate();
            last.tick.abs_diff(sim.tick()) < INTERVAL
                && aims.all(|(pilot, it)| it.0 == Aim::of(sim, pilot))
        });
        if !self.worker.is_running() && !is_fresh {
            let sim = sim.clone();
            self.worker = Job::spawn(move |_| Survey::of(&sim));
        }
    }

    /// The route found for this pilot and aim: empty if there is none, `None` while still searching.
    pub fn way(&self, pilot: usize, aim: Aim) -> Option<&[Vec2]> {
        let (found_for, way) = self.last.as_ref()?.ways.get(pilot)?;
        (*found_for == Some(aim)).then(|| way.as_deref().unwrap_or_default())
    }

    pub fn is_unwinnable(&self) -> bool {
        self.stuck_since
            .zip(self.last.as_ref())
            .is_some_and(|(since, last)| last.tick >= since + STUCK_TICKS)
    }
}

impl Survey {
    fn of(sim: &Sim) -> Self {
        let way = |pilot| {
            let aim = Aim::of(sim, pilot);
            (aim, aim.and_then(|aim| sim.way(sim.ship(pilot).pose.position, &aim.places(sim))))
        };
        Self {
            tick: sim.tick(),
            ways: (0..sim.pilots()).map(way).collect(),
            is_winnable: sim.is_winnable(),
        }
    }
}
