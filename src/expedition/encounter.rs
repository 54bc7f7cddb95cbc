//! One cavern of a run, from the first crate to the last of the loot.

use super::content::WAVES;
use super::guardian::Guardian;
use super::raid::Raid;
use super::run::{DEFENCE_WRENCH, NUGGET, Run, WHOLE};
use super::swarm::Swarm;
use super::{EncounterEvent, Loot};
use crate::level::Level;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Event, Goods, Input, Outcome, Sim};

/// The time allowed for collecting loot, and the pause before leaving the cavern.
const GATHER_TICKS: u32 = 15 * TICKS_PER_SECOND;
const EXIT_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Encounter {
    /// Includes this cavern's gains and losses, except those that the sim still tracks.
    pub run: Run,
    pub phase: Phase,
    /// `None` until the haul ends.
    pub swarm: Option<Swarm>,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Haul,
    Defend(Raid),
    Guardian(Guardian),
    /// The cavern is won. Holds the ticks left until the exit.
    Gather(u32),
    /// The run is over. Holds the ticks left until the exit.
    Lost(RunEnd, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    NoShips,
    Overrun,
    GivenUp,
}

impl Encounter {
    pub fn begin(run: Run, cavern: &Level) -> (Self, Sim) {
        let mut sim = Sim::with_upgrades(cavern, run.pilots, run.upgrades());
        sim.hold_open();
        sim.set_lives(run.lives);
        for (pilot, &hull) in run.hulls.iter().enumerate().take(sim.pilots()) {
            sim.set_fuel_and_hull(pilot, sim.ship(pilot).fuel, f64::from(hull) / f64::from(WHOLE));
        }
        (Self { run, phase: Phase::Haul, swarm: None }, sim)
    }

    /// Advances `sim` by one tick.
    pub fn step(&mut self, sim: &mut Sim, inputs: &[Input]) {
        sim.step(inputs);
        if let Some(swarm) = &mut self.swarm {
            swarm.events = sim.host_events().iter().map(|&event| event.into()).collect();
        }
        self.add_rewards(sim);
        if sim.outcome() == Outcome::Flying {
            self.fight(sim);
        }
        match &mut self.phase {
            Phase::Gather(left) => {
                let is_cleared =
                    !sim.machinery().pickups.iter().any(|it| matches!(it.goods, Goods::Token(_)));
                *left = left.saturating_sub(1).min(if is_cleared { EXIT_TICKS } else { u32::MAX });
            }
            Phase::Lost(_, left) => *left = left.saturating_sub(1),
            _ if sim.outcome() == Outcome::Lost => {
                let end = if sim.lives() == 0 { RunEnd::NoShips } else { RunEnd::Overrun };
                self.phase = Phase::Lost(end, EXIT_TICKS);
            }
            _ => {}
        }
    }

    /// What happened in the last tick, besides the sim's own events.
    pub fn events(&self) -> &[EncounterEvent] {
        self.swarm.as_ref().map_or(&[], |swarm| &swarm.events)
    }

    pub fn is_escorting(&self) -> bool {
        self.swarm.as_ref().is_some_and(|swarm| swarm.hauler.is_some())
    }

    /// The run's current state. Once the cavern is won, the run is at the next shop.
    pub fn current_run(&self, sim: &Sim) -> Run {
        let mut run = self.run.clone();
        run.score = run.score.saturating_add(sim.tally().score());
        run.ticks = run.ticks.saturating_add(sim.tally().ticks);
        run.lives = sim.lives();
        // A wreck is about to be replaced by an undamaged ship.
        let hull = |strength: f64| if strength > 0.0 { strength } else { 1.0 } * f64::from(WHOLE);
        run.hulls = sim.ships().map(|ship| hull(ship.hull).ceil() as u32).collect();
        if matches!(self.phase, Phase::Gather(_)) {
            run.descend();
        }
        run
    }

    /// Adds the last tick's deliveries and loot to the run.
    fn add_rewards(&mut self, sim: &Sim) {
        let run = &mut self.run;
        for event in sim.host_events().iter().map(|&event| event.into()) {
            match event {
                EncounterEvent::Took { loot: Loot::Ore, .. } => run.earn(1),
                EncounterEvent::Took { loot: Loot::Nugget, .. } => run.earn(NUGGET),
                EncounterEvent::Took { loot: Loot::DefenceWrench, .. } if run.defence > 0 => {
                    run.restore_defence(DEFENCE_WRENCH)
                }
                _ => {}
            }
        }
        for _ in sim.events().iter().filter(|event| matches!(event, Event::Delivered { .. })) {
            run.crates = run.crates.saturating_add(1);
            run.earn(WAVES.loot.ore_a_crate);
        }
    }

    fn fight(&mut self, sim: &mut Sim) {
        let Self { run, phase, swarm } = self;
        let Some(swarm) = swarm else {
            if sim.is_hauled() {
                *phase =
                    Phase::Defend(Raid::new(run, &swarm.insert(Swarm::new(sim, run)).flow_field));
                // Never start a fight with an empty tank.
                sim.fill_tanks();
            }
            return;
        };
        swarm.step(sim, run);
        if run.defence == 0 {
            return sim.lose();
        }
        if let Phase::Defend(raid) = phase
            && raid.step(sim, swarm)
        {
            swarm.finish_escort(sim, run);
            let Some(guardian) = Guardian::wake(sim, swarm, run.depth) else {
                return self.win(sim);
            };
            *phase = Phase::Guardian(guardian);
            sim.fill_tanks();
        } else if let Phase::Guardian(guardian) = phase
            && guardian.step(sim, swarm)
        {
            swarm.destroy_all(sim, run);
            run.guardians = run.guardians.saturating_add(1);
            self.win(sim);
        }
    }

    fn win(&mut self, sim: &mut Sim) {
        sim.win();
        self.phase = Phase::Gather(GATHER_TICKS);
    }
}
