//! The learner, for the bots of an expedition: its hauls through a host, and its hands with no plan.

pub use super::attempt::{Lesson, fly_hosted};
use super::hands::Hands;
use super::skill::Skill;
use crate::autopilot::controller::{steer, turn_to};
use crate::autopilot::{Terms, plan};
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::platform::JobControl;
use crate::sim::{Input, Sim};

/// The autopilot's plan for `sim`, if a brief search finds one.
pub fn lesson(sim: &Sim) -> Option<Lesson> {
    let terms = Terms { is_brief: true, ..Terms::default() };
    plan::solve(sim, terms, &JobControl::default(), &|_| {})
        .ok()
        .map(|plan| Lesson::of(sim.clone(), &plan))
}

#[derive(Clone, Copy)]
pub enum Intent {
    /// Go by an offset, at a velocity.
    Fly(Vec2, Vec2),
    /// Point the nose on a bearing, with the engine off.
    Aim(f64),
}

pub struct Freehand {
    pub skill: Skill,
    hands: Hands,
    random: Random,
}

impl Freehand {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, hands: Hands::default(), random: Random::new(seed) }
    }

    /// The first pilot's input for this tick. At each decision it asks what to do, and which other keys to hold.
    pub fn input(&mut self, sim: &Sim, decide: impl FnOnce() -> (Intent, Input)) -> Input {
        let Self { skill, hands, random } = self;
        hands.watch(sim, 0, skill);
        if sim.tick().is_multiple_of(skill.interval) {
            let (intent, buttons) = decide();
            let mut command = match intent {
                Intent::Fly(offset, velocity) => {
                    steer(sim, 0, &(offset + hands.error(sim, 0, skill, random), velocity))
                }
                Intent::Aim(bearing) => turn_to(sim, 0, bearing),
            };
            command.input = buttons;
            hands.follow(command, sim.tick(), skill, random);
            hands.decide(command, sim, 0, skill, random);
        }
        hands.input(sim.tick())
    }
}
