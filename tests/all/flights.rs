//! The built-in levels, each flown to a win from its file in `resources/flights`.
//! `scripts/renew-flights` has the autopilot fly them anew.

use std::fs;
use std::path::Path;

use downhaul::level::Level;
use downhaul::sim::{Event, Inputs, Outcome, Sim};

/// The id and the text of each level.
fn levels() -> Vec<(String, String)> {
    let files =
        fs::read_dir("levels").unwrap().flat_map(|it| fs::read_dir(it.unwrap().path()).unwrap());
    let mut paths: Vec<_> =
        files.map(|it| it.unwrap().path()).filter(|it| !it.ends_with("pack.toml")).collect();
    paths.sort();
    let id = |path: &Path| Some(path.file_stem()?.to_str()?.to_owned());
    let ids = paths.iter().map(|path| (id(path).unwrap(), path.as_path()));
    let ids = ids.chain([("title".to_owned(), Path::new("resources/title.toml"))]);
    ids.map(|(id, path)| (id, fs::read_to_string(path).unwrap())).collect()
}

fn flight(id: &str) -> String {
    fs::read_to_string(format!("resources/flights/{id}.txt")).unwrap()
}

fn fly(id: &str, level: &str) -> (Sim, Vec<Event>) {
    let (mut sim, mut events) = (Sim::new(&Level::parse(level).unwrap()), Vec::new());
    for held in Inputs::parse(&flight(id)).unwrap().ticks() {
        if sim.outcome() == Outcome::Flying {
            events.extend(sim.step(held));
        }
    }
    (sim, events)
}

/// A change to the physics or the rules changes a checksum; a change of machine or of build profile
/// must not.
#[test]
fn every_level_is_won_without_a_scratch_and_with_the_same_bits_everywhere() {
    for (id, level) in levels() {
        let (sim, events) = fly(&id, &level);
        assert_eq!(sim.outcome(), Outcome::Won, "{id}: {:#?}", sim.state());
        let harm = |event: &&Event| matches!(event, Event::Knocked { damage, .. } if *damage > 0.0);
        assert_eq!(events.iter().find(harm), None, "{id}");
        let heading = format!("# Wins with checksum {}", sim.state().checksum);
        assert_eq!(flight(&id).lines().next(), Some(&*heading), "{id}");
    }
}

/// These are never flown anew, so they show that the rules of format 1 have not changed.
#[test]
fn flights_that_set_the_marks_give_the_same_bits_for_ever() {
    for file in fs::read_dir("tests/flights").unwrap().map(|it| it.unwrap().path()) {
        let level =
            Path::new("levels/classic").join(file.with_extension("toml").file_name().unwrap());
        let mut sim = Sim::new(&Level::parse(&fs::read_to_string(level).unwrap()).unwrap());
        let flight = fs::read_to_string(&file).unwrap();
        Inputs::parse(&flight).unwrap().ticks().for_each(|held| _ = sim.step(held));
        let heading = format!("# Wins with checksum {}", sim.state().checksum);
        assert_eq!(flight.lines().next(), Some(&*heading), "{file:?}");
    }
}

#[test]
fn no_level_has_a_warning() {
    for (id, level) in levels() {
        assert_eq!(Level::check(&level).problems(), [], "{id}");
    }
}

#[test]
fn running_on_fumes_runs_dry_without_its_fuel_pad() {
    let (id, level) = levels().into_iter().find(|(id, _)| id == "running-on-fumes").unwrap();
    let (sim, events) = fly(&id, &level.replace(r#"kind = "fuel""#, r#"kind = "repair""#));
    assert!(events.iter().any(|event| matches!(event, Event::RanDry { .. })));
    assert_ne!(sim.outcome(), Outcome::Won);
}
