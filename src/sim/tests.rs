//! What the window reads from a sim, and the public state does not show.

use super::score::Medals;
use super::{Action, Approach, Input, Inputs, Sim};
use crate::level::{BuiltIn, Level, Marks};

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

/// A level with one of everything, in `format`, a second into a flight with a crate on the cable.
fn busy_sim(format: u32) -> Sim {
    let text = include_str!("../../tests/stored/1/level.toml");
    let text = text.replace("format = 1", &format!("format = {format}"));
    let mut sim = Sim::new(&Level::parse(&text).unwrap());
    fly(&mut sim, "1 grapple\n20 thrust\n39 fire");
    sim
}

#[test]
fn format_2_flies_as_format_1_and_has_a_checksum_of_its_own() {
    let [mut old, new] = [1, 2].map(|format| busy_sim(format).state());
    assert_ne!(old.checksum, new.checksum);
    old.checksum.clone_from(&new.checksum);
    assert_eq!(old, new);
    assert_eq!(new.checksum, "bce32505eeeed6b5");
}

#[test]
fn only_format_2_has_hidden_state_in_its_checksum() {
    let changes: [(&str, fn(&mut Sim)); 8] = [
        ("a bullet's velocity", |sim| sim.bullets[0].velocity.x += 1.0),
        ("a bullet's life", |sim| sim.bullets[0].life += 1),
        ("a held button", |sim| sim.ships[0].input = Input::default().with(Action::Grapple)),
        ("the fuel burnt", |sim| sim.tally.burn += 1.0),
        ("gravity", |sim| sim.world.set_gravity(-sim.world.gravity())),
        ("a gate's direction", |sim| sim.machinery.barriers[0].is_closing ^= true),
        ("a place in a pattern", |sim| {
            let emitter = &mut sim.machinery.blasters[0].emitter;
            let facing = emitter.facing;
            emitter.next_round(u64::MAX);
            emitter.facing = facing;
        }),
        ("a force", |sim| {
            let body = sim.ships[0].presence.body().unwrap();
            sim.world[body].push(crate::geometry::vec2(1.0, 0.0));
        }),
    ];
    for (what, change) in changes {
        let is_seen = [1, 2].map(|format| {
            let (mut sim, before) = (busy_sim(format), busy_sim(format).checksum());
            change(&mut sim);
            sim.checksum() != before
        });
        assert_eq!(is_seen, [false, true], "{what}");
    }
}

#[test]
fn format_2_checksum_tells_which_tile_crumbled() {
    let [left, right] = [[20, 4], [21, 4]].map(|cell| {
        let mut sim = busy_sim(2);
        super::blast::crumble(&mut sim, [cell]);
        sim.checksum()
    });
    assert_ne!(left, right);
}
