//! Edition 1 of the generator, and the rules of a run.

use std::fmt::Write;
use std::fs;

use super::{assert_keeps_every_value, files, text};
use crate::determinism::hash;
use crate::expedition::cavern::edition_1;
use crate::expedition::{Edition, Encounter, Run, Service, ShopItem};
use crate::level::Level;
use crate::sim::Inputs;

fn generate(seed: &str, depth: &str) -> String {
    edition_1::generate(seed.parse().unwrap(), depth.parse().unwrap()).draft().to_text()
}

#[test]
fn seed_gives_the_text_that_it_gave() {
    let mut count = 0;
    for (name, path) in files("caverns") {
        if let ["seed", seed, "depth", depth] = name.split('-').collect::<Vec<_>>()[..] {
            assert_eq!(generate(seed, depth), fs::read_to_string(path).unwrap(), "{name}");
            count += 1;
        }
    }
    assert_eq!(count, 8);
}

/// Among these are seeds whose first cavern is rejected.
#[test]
fn seed_gives_the_hash_that_it_gave() {
    for line in text("caverns/hashes.txt").lines() {
        let [seed, depth, hash] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(format!("{:016x}", hash::fnv(generate(seed, depth).bytes())), hash, "{line}");
    }
}

/// Flies a cavern, and returns the run after it and a log of each enemy and every 600th checksum.
fn fight(run: Run, cavern: &Level, inputs: &Inputs) -> (Run, String) {
    let (mut encounter, mut sim) = Encounter::begin(run, cavern);
    let (mut log, mut seen) = (String::new(), Vec::new());
    for held in inputs.ticks() {
        encounter.step(&mut sim, held);
        for raider in encounter.swarm.iter().flat_map(|swarm| &swarm.raiders) {
            if !seen.contains(&raider.tag) {
                seen.push(raider.tag);
                let (name, _) = Edition::One
                    .pools()
                    .enemies
                    .iter()
                    .find(|it| std::ptr::eq(it.1, raider.kind))
                    .unwrap();
                writeln!(log, "{}: {name} with {} armour", sim.tick(), raider.whole).unwrap();
            }
        }
        if sim.tick().is_multiple_of(600) {
            writeln!(log, "{}: {:016x}", sim.tick(), sim.checksum()).unwrap();
        }
    }
    (encounter.current_run(&sim), log)
}

fn shop(run: &Run) -> String {
    let stock = run.stock().map(|it| format!("{} {}", it.id, run.price(ShopItem::Upgrade(it))));
    let services = [Service::Hull, Service::Defence, Service::Ship, Service::Restock];
    let services = services.map(|service| run.price(ShopItem::Service(service)));
    format!("shop: {}; services {services:?}\n", stock.collect::<Vec<_>>().join(", "))
}

#[test]
fn run_meets_the_waves_guardians_and_shops_that_it_met() {
    assert_eq!(files("runs").len(), 5);
    for (name, path) in files("runs") {
        let stored: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
        let text = |key: &str| stored[key].as_str().unwrap();
        let (cavern, inputs) = (Level::parse(text("cavern")), Inputs::parse(text("inputs")));
        let before = stored["before"].clone().try_into().unwrap();
        let (mut run, mut log) = fight(before, &cavern.unwrap(), &inputs.unwrap());
        let after = run.clone();

        log += &shop(&run);
        run.ore = 1000;
        run.buy(ShopItem::Service(Service::Restock)).unwrap();
        assert_eq!(log + &shop(&run), text("log"), "{name}");
        assert_keeps_every_value(stored["after"].as_table().unwrap().clone(), after);
    }
}
