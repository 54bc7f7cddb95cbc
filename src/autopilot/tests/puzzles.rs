//! What the autopilot works out with no list, what the lists' verbs do, and the terms of a search.

use std::fs;

use super::{complaint, start_of, trial, win};
use crate::autopilot::errand::Errand::{Collect, Hover, Pull};
use crate::autopilot::{Solve, Terms, Trajectory};
use crate::level::{BuiltIn, Level};
use crate::platform::{JobControl, Task, parallel};
use crate::sim::{Action, Outcome, Sim};
use crate::terrain::centre_of;

fn solve(level: &Level, terms: Terms) -> Trajectory {
    let solve = Solve { level: level.clone(), pilots: level.pilots(), terms };
    let name = &level.draft().name;
    let flight =
        solve.run(&JobControl::default()).unwrap_or_else(|it| panic!("{name}: {}", it.message));
    assert_eq!(flight.end.outcome(), Outcome::Won);
    flight
}

fn unaided(level: &Level) -> Trajectory {
    solve(level, Terms { ignores_errands: true, ..Terms::default() })
}

fn example(name: &str) -> String {
    fs::read_to_string(format!("levels/examples/{name}.toml")).unwrap()
}

#[test]
fn every_example_is_won_with_no_list() {
    BuiltIn::all().iter().filter(|it| it.is_example()).for_each(|it| _ = unaided(&it.level));
}

#[test]
fn throws_swings_and_jams_are_found_with_no_list() {
    for name in ["throw", "swing", "jam"] {
        unaided(start_of(&trial(name)).level());
    }
}

#[test]
fn ballast_is_lifted_off_the_cargo() {
    win(start_of(&trial("buried")));
}

#[test]
fn one_pilot_holds_a_plate_while_the_other_fetches_ballast_for_it() {
    win(Sim::with_pilots(start_of(&trial("plate")).level(), 2));
}

#[test]
fn says_when_gravity_lets_nothing_rest_on_the_depot() {
    let level = "format = 1\nname = 'Upside Down'\ngravity = [0, -3]\nmap = '''
        ######............
        ######............
        ..................
        ..................
        ..................
        ..................
        ..................
        '''
        pad = [{ kind = 'start', at = [0, 6], width = 3 }, { kind = 'depot', at = [6, 6], width = 4 }]
        crate = { at = [15, 0] }";
    let said = complaint(&level.replace("        ", ""));
    assert!(said.contains("Gravity pulls a load away from the floor"), "{said}");
}

#[test]
fn list_can_pull_burn_and_collect() {
    let first_errands = |name: &str, errands: &str| {
        let sim =
            start_of(&example(name).replacen("map =", &format!("errand = [{errands}]\nmap ="), 1));
        let plan = super::plan::solve(&sim, Terms::default(), &JobControl::default(), &|_| {});
        let agenda = plan.ok().unwrap().agenda;
        Vec::from_iter(agenda.iter().map(|stage| stage.manoeuvres[0].order))
    };

    let orders = first_errands(
        "pull-to-open",
        "{ task = 'hook', at = [14, 18] }, { task = 'pull', at = [19, 14] }",
    );
    assert_eq!(orders[1].errand, Pull(centre_of([19, 14])));
    let orders = first_errands("thaw", "{ task = 'burn', at = [18, 20] }");
    assert!(matches!(orders[0].errand, Hover(at, _) if at.x == 18.5), "{orders:?}");
    let orders = first_errands("roll-call", "{ task = 'collect', at = [38, 19], width = 2 }");
    assert!(matches!(orders[0].errand, Collect { site, .. } if site.min.x == 38.0), "{orders:?}");
}

#[test]
fn flight_is_the_same_on_any_number_of_threads() {
    let checksums = [1, 2, 5].map(|threads| {
        parallel::THREADS.set(Some(threads));
        unaided(start_of(&trial("crossfire")).level()).end.checksum()
    });
    assert_eq!(checksums, [checksums[0]; 3]);
}

#[test]
fn keys_are_fully_on_or_off() {
    let is_keyed = |is_keys_only| {
        let level = &BuiltIn::find("first-haul").unwrap().level;
        let inputs = solve(level, Terms { is_keys_only, ..Terms::default() }).inputs;
        let mut strengths = inputs.ticks().flat_map(|held| {
            [Action::Thrust, Action::Left, Action::Right].map(|it| held[0].strength(it))
        });
        strengths.all(|it| it == 0.0 || it == 1.0)
    };
    assert_eq!([true, false].map(is_keyed), [true, false]);
}

#[test]
fn most_towing_is_on_a_long_cable_where_there_is_room() {
    let (_, ticks) = win(start_of(&example("long-line")));
    let cables: Vec<_> = ticks.iter().filter_map(|it| it.state.ships[0].cable.as_ref()).collect();
    assert!(cables.iter().filter(|it| it.length > 3.5).count() * 2 > cables.len());
}
