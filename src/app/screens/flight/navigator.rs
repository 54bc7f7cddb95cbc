//! Works out, on another thread, each pilot's way to their goal and whether the level can still be won.

use std::thread::{self, JoinHandle};

use super::hud::LOW;
use crate::geometry::Vec2;
use crate::level::PadKind;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Action, Hook, Sim};

/// Ticks between surveys.
const INTERVAL: u32 = TICKS_PER_SECOND / 2;
/// How long there must be no way before the pilot is told. A gate may be about to open.
const PATIENCE_TICKS: u32 = TICKS_PER_SECOND;

/// What a pilot should make for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Pad(PadKind),
    Cargo,
}

#[derive(Default)]
pub struct Navigator {
    worker: Option<JoinHandle<Survey>>,
    last: Option<Survey>,
    /// The tick of the first of the latest surveys that found no way to win.
    stuck_since: Option<u32>,
}

struct Survey {
    tick: u32,
    /// Each pilot's aim, and the way there if there is one.
    ways: Vec<(Option<Aim>, Option<Vec<Vec2>>)>,
    has_way_left: bool,
}

impl Aim {
    /// Fuel if it is low, the depot with a load, and otherwise cargo.
    pub fn of(sim: &Sim, pilot: usize) -> Option<Self> {
        let (ship, fuel) = (&sim.ships[pilot], Self::Pad(PadKind::Fuel));
        match ship.hook {
            _ if ship.fuel < LOW
                && !ship.input.holds(Action::AssistFuel)
                && !fuel.places(sim).is_empty() =>
            {
                Some(fuel)
            }
            _ if sim.is_hauled() => None,
            Hook::Holding { cargo: Some(index), .. } if sim.crates[index].kind.is_cargo() => {
                Some(Self::Pad(PadKind::Depot))
            }
            _ => Some(Self::Cargo),
        }
    }

    pub fn places(self, sim: &Sim) -> Vec<Vec2> {
        match self {
            Self::Pad(kind) => {
                sim.pads.iter().filter(|it| it.0 == kind).map(|it| it.1.centre()).collect()
            }
            Self::Cargo => {
                let cargo = sim.crates.iter().filter(|it| it.kind.is_cargo());
                cargo.filter_map(|it| Some(sim.world[it.presence.body()?].position())).collect()
            }
        }
    }
}

impl Navigator {
    /// Takes in a finished survey, and starts another when one is due.
    pub fn tend(&mut self, sim: &Sim) {
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.last = worker.join().ok();
            let stuck = self.last.as_ref().filter(|it| !it.has_way_left).map(|it| it.tick);
            self.stuck_since = stuck.map(|tick| self.stuck_since.unwrap_or(tick).min(tick));
        }
        let is_fresh = self.last.as_ref().is_some_and(|last| {
            let mut aims = last.ways.iter().enumerate();
            last.tick.abs_diff(sim.tick()) < INTERVAL
                && aims.all(|(pilot, it)| it.0 == Aim::of(sim, pilot))
        });
        if self.worker.is_none() && !is_fresh {
            let sim = sim.clone();
            self.worker = Some(thread::spawn(move || Survey::of(&sim)));
        }
    }

    /// The way that was found for a pilot with this aim, which is empty if there is none. `None`
    /// while it is being looked for.
    pub fn way(&self, pilot: usize, aim: Aim) -> Option<&[Vec2]> {
        let (found_for, way) = self.last.as_ref()?.ways.get(pilot)?;
        (*found_for == Some(aim)).then(|| way.as_deref().unwrap_or_default())
    }

    pub fn sees_no_way(&self) -> bool {
        self.stuck_since
            .zip(self.last.as_ref())
            .is_some_and(|(since, last)| last.tick >= since + PATIENCE_TICKS)
    }
}

impl Survey {
    fn of(sim: &Sim) -> Self {
        let way = |pilot| {
            let aim = Aim::of(sim, pilot);
            (aim, aim.and_then(|aim| sim.way(sim.ship_at(pilot).position, &aim.places(sim))))
        };
        Self {
            tick: sim.tick(),
            ways: (0..sim.ships.len()).map(way).collect(),
            has_way_left: sim.has_way_left(),
        }
    }
}
