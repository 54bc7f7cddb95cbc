//! Random flights through the built-in levels.

use super::rounds;
use crate::determinism::random::Random;
use crate::level::BuiltIn;
use crate::physics::Ground;
use crate::sim::{Action, Input, Pose, Sim};

/// Holds random things for random times, and checks that the sim stays sane.
pub fn fly_at_random(sim: &mut Sim, ticks: u32, seed: u64) {
    let (mut random, mut held) = (Random::new(seed), [Input::default(); 2]);
    for _ in 0..ticks {
        if random.chance(0.1) {
            let odds = |action| match action {
                Action::Thrust | Action::AssistHull | Action::AssistFuel => 0.6,
                Action::Scuttle => 0.002,
                _ => 0.2,
            };
            let pick = |input: Input, (action, _)| {
                if random.chance(odds(action)) { input.with(action) } else { input }
            };
            held.rotate_left(1);
            held[0] = Action::WORDS.into_iter().fold(Input::default(), pick);
        }
        sim.step(&held);
        let ships = sim.ships().filter_map(|ship| ship.present());
        // The middle of a bowl is in its hollow, which may have rock in it from the start. A platform, whose
        // mass is infinite, passes through rock.
        let solid = sim.bodies().filter(|it| {
            it.part.is_none_or(|part| {
                part.mass.is_finite()
                    && (part.shape.parts().len() < 2 || !sim.terrain().is_solid(part.position))
            })
        });
        for Pose { position: at, .. } in ships.chain(solid.filter_map(|it| it.present())) {
            let is_sane = at.iter().all(|n| n.is_finite()) && !sim.terrain().is_solid(at);
            assert!(
                is_sane,
                "{}, seed {seed}, tick {}: a body at {at:?}",
                sim.level().name(),
                sim.tick()
            );
        }
    }
}

#[test]
fn random_flights_across_the_campaign_leave_no_body_in_rock() {
    for seed in rounds(1) {
        for BuiltIn { level, .. } in BuiltIn::all() {
            fly_at_random(&mut Sim::with_pilots(level, 1 + seed as usize % 2), 1000, seed);
        }
    }
}
