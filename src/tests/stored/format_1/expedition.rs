//! Edition 1 of the generator, and the rules of a run.

use std::fs;

use super::STORED;
use crate::determinism::hash;
use crate::expedition::cavern::edition_1;
use crate::level::Level;
use crate::tests::stored::runs::assert_same_fight;

fn generate(seed: &str, depth: &str) -> String {
    edition_1::generate(seed.parse().unwrap(), depth.parse().unwrap()).draft().to_text()
}

#[test]
fn seed_gives_the_text_that_it_gave() {
    let mut count = 0;
    for (name, path) in STORED.files("caverns") {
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
    for line in STORED.text("caverns/hashes.txt").lines() {
        let [seed, depth, hash] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(format!("{:016x}", hash::fnv(generate(seed, depth).bytes())), hash, "{line}");
    }
}

#[test]
fn run_meets_the_waves_guardians_and_shops_that_it_met() {
    assert_eq!(STORED.files("runs").len(), 5);
    for (name, _) in STORED.files("runs") {
        let stored = STORED.table(&format!("runs/{name}.toml"));
        assert_same_fight(&stored, &Level::parse(stored["cavern"].as_str().unwrap()).unwrap());
    }
}
