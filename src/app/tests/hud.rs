//! The HUD shows what the level uses, and nothing else.

use super::expedition::in_hall;
use super::harness::{Harness, ROOM, home_with};
use super::tour::{languages, misfits_over_cavern};
use crate::app::Mission;
use crate::expedition::{Edition, Run, Seed};
use crate::i18n::Message;
use crate::level::Level;

const BLASTER: &str = "\nblaster = { at = [18, 0], facing = 270 }";

fn count(app: &Harness, message: &'static str) -> usize {
    app.texts().into_iter().filter(|text| *text == app.say(message)).count()
}

fn ships(count: u32) -> Message {
    Message::new("hud-lives").with("count", count)
}

#[test]
fn roll_has_a_gauge_only_where_something_shoots() {
    assert!(!Harness::flying(ROOM).shows("hud-roll"));
    assert!(Harness::flying(&format!("{ROOM}{BLASTER}")).shows("hud-roll"));
    assert!(in_hall(Run::new(Edition::One, Seed::default(), 1), "").shows("hud-roll"));
}

#[test]
fn level_shows_its_best_time_medal_and_an_expedition_its_score() {
    let level = Harness::flying(&format!("{ROOM}\nmedals = {{ time = 70 }}"));
    assert!(level.mentions("0:56") && !level.shows("hud-score"));
    assert!(in_hall(Run::new(Edition::One, Seed::default(), 1), "").shows("hud-score"));
}

#[test]
fn ships_are_counted_only_where_there_are_spares() {
    assert!(!Harness::flying(ROOM).shows(ships(1)));
    let mut app = Harness::flying(&ROOM.replace("lives = 1", "lives = 2"));
    assert!(app.shows(ships(2)));
    app.scuttle();
    assert!(app.shows(ships(1)));
}

#[test]
fn load_counts_the_crates_that_win_and_not_all_that_there_are() {
    let level = ROOM.replace("[7, 7] }", "[7, 7] }, { at = [9, 7] }, { at = [11, 7] }");
    let app = Harness::flying(&level.replace("lives = 1", "deliver = 2"));
    assert!(app.shows(Message::new("hud-delivered").with("delivered", 0).with("required", 2)));
}

#[test]
fn each_pilot_has_a_cluster_and_both_fit_in_every_language() {
    let level = format!("{ROOM}{BLASTER}").replace("lives = 1", "lives = 99\npilots = 2");
    for (tag, settings) in languages() {
        let mission = Mission::own(Level::parse(&level).unwrap());
        let mut app = Harness::start(home_with(&[("settings.toml", &settings)]), Some(mission));
        app.size = [800, 600];
        app.tap("ArrowLeft");
        assert_eq!(["hud-hull", "hud-roll"].map(|name| count(&app, name)), [2, 2], "{tag}");
        assert_eq!(misfits_over_cavern(&app), [""; 0], "{tag}");
    }
}
