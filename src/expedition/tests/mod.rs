//! Expeditions with no window. Most are flown in one small hall, whose haul is already done.

mod balance;
mod bosses;
mod bot;
mod fights;
mod gadgets;
mod learner;
mod pools;
mod raids;
mod route;
mod runs;
mod upgrades;

use super::{Edition, Encounter, EncounterEvent, Phase, Run, Seed};
use crate::geometry::Vec2;
use crate::level::{Draft, Level};
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Action, Event, Input, Sim};

/// Its crate stands on the depot, and the start pad is beyond it, where no raider goes.
const HALL: &str = r#"
    format = 1
    name = "Hall"
    map = '''
        ##################............................
        ##################............................
        ##################............................
        ##################............................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..............................................
        ..................#...........................
        ..................#...........................
    '''
    pad = [{ kind = "start", at = [0, 15], width = 4 }, { kind = "depot", at = [8, 15], width = 5 }]
    crate = [{ at = [10, 15] }]
"#;

/// The same, with the start pad at column `x`.
pub fn hall_from(x: u32) -> Level {
    Level::parse(&HALL.replace("at = [0, 15]", &format!("at = [{x}, 15]"))).unwrap()
}

/// `level` with nothing to deliver, so that its fight begins at once.
pub fn hauled(level: &Level) -> Level {
    Level::trusted(Draft { deliver: Some(0), ..level.draft().clone() })
}

fn second_edition(seed: u64, depth: u32, items: &[&str]) -> Run {
    let items = items.iter().map(|&id| id.to_owned()).collect();
    Run { depth, items, ..Run::new(Edition::Two, seed.into(), 1) }
}

/// A run of edition 1.
fn run_at(depth: u32, items: &[&str]) -> Run {
    let items = items.iter().map(|&id| id.to_owned()).collect();
    Run { depth, items, ..Run::new(Edition::One, Seed::typed("7").unwrap(), 1) }
}

fn unharmed(input: Input) -> Input {
    input.with(Action::AssistHull).with(Action::AssistFuel)
}

#[derive(Clone)]
struct Scene {
    encounter: Encounter,
    sim: Sim,
    events: Vec<Event>,
    extras: Vec<EncounterEvent>,
}

impl Scene {
    fn new(run: Run, level: &Level) -> Self {
        let (encounter, sim) = Encounter::begin(run, level);
        Self { encounter, sim, events: Vec::new(), extras: Vec::new() }
    }

    fn hall(run: Run) -> Self {
        Self::new(run, &hall_from(0))
    }

    /// The fight of a run's own cavern.
    fn fight_of(run: Run) -> Self {
        let mut scene = Self::new(run.clone(), &hauled(&run.generate(run.depth, 0).finish()));
        scene.step(&[]);
        scene
    }

    fn step(&mut self, inputs: &[Input]) {
        self.encounter.step(&mut self.sim, inputs);
        self.events.extend(self.sim.events());
        self.extras.extend(self.encounter.events());
    }

    fn hold(&mut self, input: Input, ticks: u32) {
        (0..ticks).for_each(|_| self.step(&[input]));
    }

    /// Has `fly` work each ship until the scene is `done`. Returns whether that came in ten minutes.
    fn play(&mut self, fly: impl Fn(&Self, usize) -> Input, done: impl Fn(&Self) -> bool) -> bool {
        for _ in 0..600 * TICKS_PER_SECOND {
            if done(self) {
                return true;
            }
            let inputs: Vec<_> = (0..self.sim.pilots()).map(|pilot| fly(self, pilot)).collect();
            self.step(&inputs);
        }
        false
    }

    #[track_caller]
    fn wait(&mut self, done: impl Fn(&Self) -> bool) {
        assert!(
            self.play(|_, _| unharmed(Input::default()), done),
            "in {:?}",
            self.encounter.phase
        );
    }

    fn is_over(&self) -> bool {
        matches!(self.encounter.phase, Phase::Gather(0) | Phase::Lost(..))
    }

    fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }

    fn count_extras(&self, is_it: impl Fn(&EncounterEvent) -> bool) -> usize {
        self.extras.iter().filter(|event| is_it(event)).count()
    }

    fn ship(&self) -> Vec2 {
        self.sim.ship(0).pose.position
    }
}
