//! What 0.1 wrote.

mod expedition;
mod flights;
mod player;

use super::Stored;
use crate::level::{Level, MedalMarks};
use crate::sim::Inputs;

const STORED: Stored = Stored(1);

fn level() -> Level {
    Level::parse(&STORED.text("level.toml")).unwrap()
}

#[test]
fn level_has_its_objects_and_the_fingerprint_that_its_records_are_under() {
    assert_eq!(
        (level().draft().objects.len(), level().fingerprint().as_str()),
        (22, "023381ab8bb7a3c7")
    );
}

#[test]
fn inputs_hold_what_they_held() {
    let stored = STORED.text("inputs.txt");
    assert_eq!(Inputs::parse(&stored).unwrap().to_string(), stored.split_once('\n').unwrap().1);
}

#[test]
fn every_default_is_what_it_was() {
    let [short, long] = ["defaults-left-out.toml", "defaults-spelled-out.toml"]
        .map(|name| Level::parse(&STORED.text(name)).unwrap());
    assert_eq!(short, long);
    assert_eq!(
        (short.draft().required(), short.draft().marks()),
        (2, MedalMarks { time: 90.0, fuel: 40.0 })
    );
}
