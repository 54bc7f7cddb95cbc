//! One cavern of a run, from the first crate to the last of the loot.

use super::boss::Boss;
use super::flow_field::over_depot;
use super::guardian::Guardian;
use super::raid::Raid;
use super::run::{DEFENCE_WRENCH, NUGGET, Run, WHOLE};
use super::swarm::Swarm;
use super::{Contract, EncounterEvent, LAST_DEPTH, Loot, Way, deadline, hoards};
use crate::level::Level;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Event, Gadget, Input, Item, Outcome, Sim};

/// The time allowed for collecting loot, and the pause before leaving the cavern.
const GATHER_TICKS: u32 = 15 * TICKS_PER_SECOND;
const EXIT_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The enemy that chases an escape, and the ticks between two of them at the least danger.
const CHASER: &str = "wasp";
const CHASER_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// Tiles. None spawns nearer than this to a ship.
const CHASER_GAP: f64 = 6.0;
/// The tiles that a drill must clear for one ore.
const TILES_AN_ORE: u32 = 2;

#[derive(Clone, Debug)]
pub struct Encounter {
    /// Includes this cavern's gains and losses, except those that the sim still tracks.
    pub run: Run,
    /// `None` in edition 1.
    pub way: Option<Way>,
    pub phase: Phase,
    /// `None` until there are raiders.
    pub swarm: Option<Swarm>,
    /// The ticks that are left for a race, a rescue or an escape, once its clock has started.
    pub time_left: Option<u32>,
    /// Whether the cavern was left with its contract undone.
    pub is_forfeit: bool,
    /// The last tick's events.
    events: Vec<EncounterEvent>,
    drilled: u32,
}

#[derive(Clone, Debug)]
pub enum Phase {
    /// The level's own job.
    Haul,
    Defend(Raid),
    Guardian(Guardian),
    Boss(Boss),
    /// The cavern is behind the crew. Holds the ticks left until the exit.
    Gather(u32),
    /// The run is over. Holds the ticks left until the exit.
    Lost(RunEnd, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    NoShips,
    Overrun,
    GivenUp,
    /// The last guardian is beaten. The run may go on.
    Finished,
}

impl Encounter {
    pub fn begin(run: Run, cavern: &Level) -> (Self, Sim) {
        let cavern = cavern.in_ship(run.ship, run.pilots).unwrap_or_else(|| cavern.clone());
        let (mut sim, way) =
            (Sim::with_upgrades(&cavern, run.pilots, run.upgrades()), run.way(run.depth));
        if has_fight(way) {
            sim.hold_open();
        }
        hoards::sink(&mut sim);
        sim.set_lives(run.lives);
        for (pilot, &hull) in run.hulls.iter().enumerate().take(sim.pilots()) {
            sim.set_fuel_and_hull(pilot, sim.ship(pilot).fuel, f64::from(hull) / f64::from(WHOLE));
        }
        let (phase, events) = (Phase::Haul, Vec::new());
        (
            Self {
                run,
                way,
                phase,
                swarm: None,
                time_left: None,
                is_forfeit: false,
                events,
                drilled: 0,
            },
            sim,
        )
    }

    /// Advances `sim` by one tick.
    pub fn step(&mut self, sim: &mut Sim, inputs: &[Input]) {
        sim.step(inputs);
        self.events = sim.host_events().iter().map(|&event| event.into()).collect();
        self.add_rewards(sim);
        match sim.outcome() {
            Outcome::Flying if has_fight(self.way) => self.fight(sim),
            Outcome::Flying => self.keep_time(sim),
            Outcome::Won if matches!(self.phase, Phase::Haul) => {
                let seconds = f64::from(self.time_left.unwrap_or(0) / TICKS_PER_SECOND);
                self.run.earn((seconds * self.run.edition.pools().waves.loot.ore_a_second) as u32);
                self.phase = Phase::Gather(EXIT_TICKS);
            }
            _ => {}
        }
        self.events.extend(self.swarm.iter_mut().flat_map(|swarm| swarm.events.drain(..)));
        match &mut self.phase {
            Phase::Gather(left) => {
                let is_cleared =
                    !sim.machinery().pickups.iter().any(|it| Loot::is_dropped(it.goods));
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
        &self.events
    }

    pub fn is_escorting(&self) -> bool {
        self.swarm.as_ref().is_some_and(|swarm| swarm.hauler.is_some())
    }

    /// Whether the crew may leave at the cost of a ship, as when a load is lost where no hook reaches. There
    /// is no way past a guardian.
    pub fn can_abandon(&self, sim: &Sim) -> bool {
        let has_way_out = self.way.is_some_and(|way| {
            !matches!(way.contract, Contract::Guardian(_)) || matches!(self.phase, Phase::Haul)
        });
        has_way_out && sim.lives() > 1 && sim.outcome() == Outcome::Flying
    }

    /// Gives up the job for a ship. A guardian wakes all the same.
    pub fn abandon(&mut self, sim: &mut Sim) {
        sim.set_lives(sim.lives() - 1);
        self.is_forfeit = true;
        match self.way.map(|way| way.contract) {
            _ if sim.lives() == 0 => sim.lose(),
            Some(Contract::Guardian(_)) => sim.waive_deliveries(),
            _ => {
                sim.call_off();
                self.phase = Phase::Gather(EXIT_TICKS);
            }
        }
    }

    /// The run's current state. Once the cavern is behind it, the run has its reward and is at the next shop.
    pub fn current_run(&self, sim: &Sim) -> Run {
        let mut run = self.run.clone();
        run.score = run.score.saturating_add(sim.tally().score());
        run.ticks = run.ticks.saturating_add(sim.tally().ticks);
        run.lives = sim.lives();
        // A wreck is about to be replaced by an undamaged ship.
        let hull = |strength: f64| if strength > 0.0 { strength } else { 1.0 } * f64::from(WHOLE);
        run.hulls = sim.ships().map(|ship| hull(ship.hull).ceil() as u32).collect();
        if matches!(self.phase, Phase::Gather(_)) {
            (run.sale, run.ending_due) = (false, self.way.is_some() && run.depth == LAST_DEPTH);
            self.way.filter(|_| !self.is_forfeit).into_iter().for_each(|way| run.grant(way.reward));
            run.descend();
        }
        run
    }

    /// Adds the last tick's deliveries and loot to the run.
    fn add_rewards(&mut self, sim: &Sim) {
        let (loot, run) = (&self.run.edition.pools().waves.loot, &mut self.run);
        for event in &self.events {
            match event {
                EncounterEvent::Took { loot: Loot::Ore, .. } => run.earn(1),
                EncounterEvent::Took { loot: Loot::Nugget, .. } => run.earn(NUGGET),
                EncounterEvent::Took { loot: Loot::Hoard, .. } => run.earn(loot.hoard),
                EncounterEvent::Took { loot: Loot::DefenceWrench, .. } if run.defence > 0 => {
                    run.restore_defence(DEFENCE_WRENCH)
                }
                EncounterEvent::Used { gadget: Gadget::Drill, .. } => {
                    self.drilled += 1;
                    run.earn(self.drilled.is_multiple_of(TILES_AN_ORE).into());
                }
                _ => {}
            }
        }
        for event in sim.events() {
            match event {
                Event::Delivered { .. } => {
                    run.crates = run.crates.saturating_add(1);
                    run.earn(loot.ore_a_crate);
                }
                Event::Took { item: Item::Relic, .. } => run.earn(loot.prize),
                _ => {}
            }
        }
    }

    /// Runs the clock of a contract with no fight, and the chase of an escape.
    fn keep_time(&mut self, sim: &mut Sim) {
        let Some(way) = self.way else { return };
        self.time_left = self.time_left.map(|left| left - 1).or_else(|| deadline::begin(&way, sim));
        let Some(left) = self.time_left else { return };
        if way.contract == Contract::Escape {
            let swarm = self.swarm.get_or_insert_with(|| Swarm::new(sim, &self.run));
            let is_clear = sim.nearest_in_sight(over_depot(sim), CHASER_GAP).is_none();
            if left.is_multiple_of(CHASER_TICKS / way.danger) && is_clear {
                swarm.spawn(sim, &swarm.pools.enemies[CHASER], over_depot(sim));
            }
            swarm.step(sim, &mut self.run);
        }
        if left == 0 {
            self.abandon(sim);
        }
    }

    fn fight(&mut self, sim: &mut Sim) {
        let Self { run, way, phase, swarm, .. } = self;
        let Some(swarm) = swarm else {
            if sim.is_hauled() {
                let swarm = swarm.insert(Swarm::new(sim, run));
                let boss = way.and_then(|way| match way.contract {
                    Contract::Guardian(kind) => Boss::wake(kind, sim, swarm, run),
                    _ => None,
                });
                *phase = boss.map(Phase::Boss).unwrap_or_else(|| {
                    swarm.set_out_stores(sim);
                    Phase::Defend(Raid::new(run, swarm))
                });
                // Never start a fight with an empty tank.
                sim.fill_tanks();
            }
            return;
        };
        swarm.step(sim, run);
        if run.defence == 0 {
            return sim.lose();
        }
        let is_beaten = match phase {
            Phase::Defend(raid) => {
                if !raid.step(sim, swarm) {
                    return;
                }
                swarm.finish_escort(sim, run);
                let kept = swarm.stores.iter().filter(|&&store| sim.body(store).is_present).count();
                run.earn(kept as u32 * swarm.pools.waves.loot.ore_a_crate);
                let guardian = way.is_none().then(|| Guardian::wake(sim, swarm, run.depth));
                let Some(guardian) = guardian.flatten() else { return self.win(sim) };
                *phase = Phase::Guardian(guardian);
                return sim.fill_tanks();
            }
            Phase::Guardian(guardian) => guardian.step(sim, swarm),
            Phase::Boss(boss) => boss.step(sim, swarm),
            Phase::Haul | Phase::Gather(_) | Phase::Lost(..) => false,
        };
        if is_beaten {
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

fn has_fight(way: Option<Way>) -> bool {
    way.is_none_or(|way| matches!(way.contract, Contract::Raid | Contract::Guardian(_)))
}
