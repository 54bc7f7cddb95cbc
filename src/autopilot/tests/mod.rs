mod examples;
mod learner;
mod puzzles;
mod trials;

use std::fs;

use super::*;
use crate::expedition::cavern::edition_1;
use crate::level::{BuiltIn, Level};
use crate::sim::{Action, Event, Outcome, State};

struct Tick {
    events: Vec<Event>,
    state: State,
}

fn trial(name: &str) -> String {
    fs::read_to_string(format!("tests/trials/{name}.toml")).unwrap()
}

fn start_of(text: &str) -> Sim {
    Sim::new(&Level::parse(text).unwrap_or_else(|report| panic!("{report}")))
}

/// Solves from `sim`, flies the written inputs again, and returns the end and each tick on the way.
#[track_caller]
fn win(mut sim: Sim) -> (Sim, Vec<Tick>) {
    let flight = search(sim.clone()).finish().unwrap_or_else(|stuck| panic!("{}", stuck.message));
    let mut ticks = Vec::new();
    for held in Inputs::parse(&flight.inputs.to_string()).unwrap().ticks() {
        let aids =
            [Action::AssistLevel, Action::AssistLanding, Action::AssistFuel, Action::AssistHull];
        assert!(held.iter().all(|input| aids.iter().all(|&aid| !input.holds(aid))));
        ticks.push(Tick { events: sim.step(held).to_vec(), state: sim.state() });
    }
    assert_eq!((sim.outcome(), sim.checksum()), (Outcome::Won, flight.end.checksum()));
    (sim, ticks)
}

fn complaint(text: &str) -> String {
    search(start_of(text)).finish().unwrap_err().message.to_string()
}

#[test]
fn generated_caverns_are_won_without_a_scratch() {
    for (seed, depth) in [(1, 0), (2, 0), (3, 3), (4, 6)] {
        assert!(
            !win(Sim::new(&edition_1::generate(seed, depth))).0.tally().damaged,
            "{seed} at {depth}"
        );
    }
}

#[test]
fn same_level_gives_the_same_flight() {
    let [first, second] = [(); 2].map(|()| win(start_of(&trial("crossfire"))).0.checksum());
    assert_eq!(first, second);
}

#[test]
fn takes_over_at_any_point_of_a_flight() {
    for name in ["keys", "shield"] {
        let mut sim = start_of(&trial(name));
        let flight = search(sim.clone()).finish().unwrap();
        for held in flight.inputs.ticks() {
            sim.step(held);
            if sim.tick().is_multiple_of(190) {
                win(sim.clone());
            }
        }
    }
}

#[test]
fn takes_over_from_a_pilot_in_trouble() {
    let troubles = [
        "1 scuttle",
        "30 thrust\n1 grapple\n120",
        "25 thrust\n48 right\n200",
        "40 thrust\n20 right\n45 thrust",
    ];
    for trouble in troubles {
        let mut sim = Sim::new(&BuiltIn::find("first-haul").unwrap().level);
        Inputs::parse(trouble).unwrap().ticks().for_each(|held| _ = sim.step(held));
        win(sim);
    }
}

#[test]
fn says_which_errand_it_found_no_way_to_do_and_where() {
    assert_eq!(
        complaint(
            &trial("keys")
                .replace(r#"at = [2, 5], link = "blue""#, r#"at = [2, 5], link = "white""#)
        ),
        "Found no way to hook the crate at [38, 6]. The way is shut at [27, 4], and nothing that it tried opens it."
    );
    assert_eq!(
        complaint(&trial("crumbling").replace('%', "#")),
        "Found no way to hook the crate at [27, 9]. The ship has room to get as near as [14, 5]."
    );
    assert_eq!(
        complaint(&trial("throw").replace(r#""hook""#, r#""land""#)),
        "Found no way to throw a crate to [30, 13]. The ship is at [14, 5] with no crate on its cable."
    );
}

#[test]
fn cancelled_search_ends_without_a_win() {
    let sim = start_of(&trial("keys"));
    let mut search = Job::spawn(move |control| {
        while !control.is_cancelled() {
            std::thread::yield_now();
        }
        plan::solve(&sim, Terms::default(), control, &|_| {}).map(|_| ())
    });
    search.cancel();
    let stuck = search.finish().unwrap_err();
    assert_eq!(stuck.message, Message::new("autopilot-stopped"));
}

#[test]
fn rings_targets_logic_and_an_exit_need_no_errands() {
    let (end, _) = win(Sim::new(&BuiltIn::find("ring-road").unwrap().level));
    assert_eq!(end.state().rings, 7);
    assert!(!win(Sim::new(&BuiltIn::find("three-locks").unwrap().level)).0.tally().damaged);
}
