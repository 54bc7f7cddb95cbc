//! What the window reads from a sim, and the public state does not show.

use super::score::Medals;
use super::{Action, Approach, Input, Inputs, Sim};
use crate::level::{BuiltIn, Marks};

fn fly(sim: &mut Sim, inputs: &str) {
    for held in Inputs::parse(inputs).unwrap().ticks() {
        sim.step(held);
    }
}

fn first_haul() -> Sim {
    Sim::new(&BuiltIn::find("first-haul").unwrap().level)
}

#[test]
fn time_burn_and_damage_each_cost_their_own_medal() {
    let marks = Marks { time: 2.0, fuel: 0.25 };
    let flights = [
        ("121", Medals { time: false, fuel: true, hull: true }),
        ("16 thrust assist-fuel", Medals { time: true, fuel: false, hull: true }),
        ("1 scuttle", Medals { time: true, fuel: true, hull: false }),
    ];
    for (inputs, medals) in flights {
        let mut sim = first_haul();
        fly(&mut sim, inputs);
        assert_eq!(sim.tally.medals(marks), medals, "{inputs}");
    }
}

#[test]
fn approach_foretells_whether_a_landing_will_hurt() {
    let flights = [
        ("15 thrust", Approach::Safe),
        ("35 thrust", Approach::TooFast),
        ("17 thrust\n12 right", Approach::Tilted),
    ];
    for (inputs, expected) in flights {
        let mut sim = first_haul();
        fly(&mut sim, inputs);
        let mut approach = sim.approach(0);
        while !sim.ships[0].gear.supported {
            approach = sim.approach(0);
            sim.step(&[Input::default()]);
        }
        assert_eq!(approach, expected);
        assert_eq!(sim.tally.damaged, expected != Approach::Safe, "{inputs}");
    }
}

#[test]
fn built_in_hints_name_real_actions_and_never_overlap() {
    for BuiltIn { id, level, .. } in BuiltIn::all() {
        let hints: Vec<_> = level.draft().hints().collect();
        for (index, (text, area)) in hints.iter().enumerate() {
            let mut named = text.split(['{', '}']).skip(1).step_by(2);
            assert!(
                named.all(|name| Action::WORDS.iter().any(|&(_, word)| word == name)),
                "{text}"
            );
            let inside = area.grown(-0.5);
            assert!(
                hints[..index].iter().all(|(_, other)| !other.overlaps(&inside)),
                "{id}: {text}"
            );
        }
    }
}
