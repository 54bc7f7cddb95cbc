//! The classic pack: chapters that open, and the ending.

use super::harness::{Hand, Harness, gift, home_with};
use super::tour::{languages, misfits};
use crate::app::Mission;
use crate::i18n::Message;
use crate::level::pack::{Lock, Pack};
use crate::level::{BuiltIn, Level, ShipKind};
use crate::replay::{Help, Replay};
use crate::sim::Inputs;

pub fn classic() -> impl Iterator<Item = &'static BuiltIn> {
    Pack::classic().manifest.main_line().map(|index| &BuiltIn::all()[index])
}

/// A progress file in which these levels are won.
pub fn having_won<'a>(levels: impl Iterator<Item = &'a BuiltIn>) -> String {
    levels.map(|it| format!("levels.{}.best = {{ ticks = 900, score = 900 }}\n", it.id)).collect()
}

#[test]
fn chapter_opens_after_any_four_wins_and_says_how_many_it_lacks() {
    for (wins, is_open) in [(3, false), (4, true)] {
        // The second level is left out, as one that was too hard would be.
        let progress = having_won(classic().filter(|level| level.index != 1).take(wins));
        let mut app = Harness::start(home_with(&[("progress.toml", &progress)]), None);
        app.choose("levels");
        app.tap("PageDown");
        app.frames(30);
        assert_eq!(app.shows(Message::new("chapter-shut").with("count", 1)), !is_open);
        app.tap("Enter");
        assert_eq!(app.shows("hud-hull"), is_open, "{:?}", app.texts());
    }
}

#[test]
fn levels_for_two_are_open_from_the_start() {
    let manifest = &Pack::classic().manifest;
    let locks: Vec<_> =
        manifest.chapters().map(|it| manifest.lock(it.end - 1, &[false; 40], 0)).collect();
    assert_eq!(locks, [0, 4, 8, 12, 16, 20, 0].map(|wins| (wins > 0).then_some(Lock::Wins(wins))));
}

#[test]
fn two_pilots_are_chosen_in_the_list_and_fit_on_every_start_pad() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Mouse] {
        let mut app = Harness::at_title();
        app.hand = hand;
        app.choose("levels");
        app.choose("crew-one");
        assert!(app.shows("crew-two"));
        app.choose_text("1-1  First Haul");
        app.frames(3);
        assert_eq!(app.take_ticks().pop().unwrap().pilots(), 2);
    }
    for level in BuiltIn::all() {
        assert!(Mission::built_in(level).for_crew(2).is_some(), "{}", level.id);
    }
}

#[test]
fn last_level_leads_to_an_ending_that_fits_in_every_language() {
    let progress = having_won(classic().take(20));
    for (tag, settings) in languages() {
        let mut last = Mission::built_in(classic().last().unwrap());
        last.level = Level::parse(&gift()).unwrap();
        let home = home_with(&[("settings.toml", &settings), ("progress.toml", &progress)]);
        let mut app = Harness::start(home, Some(last));
        app.size = [800, 600];
        (0..30).for_each(|_| app.frame_after(0.2));
        assert_eq!(misfits(&app), [""; 0], "{tag}");
        app.choose("ending-onward");
        let all = classic().count();
        assert!(app.shows(Message::new("ending-levels").with("count", 21).with("all", all)));
        assert_eq!(misfits(&app), [""; 0], "{tag}");
    }
}

#[test]
fn ship_is_changed_from_the_pause_menu_and_has_records_of_its_own() {
    let mission = Mission::built_in(BuiltIn::find("three-ships").unwrap());
    let racer = mission.clone().in_ship(ShipKind::Racer).unwrap();
    assert_eq!([mission.key(), racer.key()], ["three-ships", "three-ships@racer"]);
    let replay = Replay::fly(&racer.level, 1, &Inputs::default(), Help::AUTOPILOT);
    assert_eq!(Mission::of(&replay).key(), racer.key());
    assert!(Mission::built_in(&BuiltIn::all()[0]).in_ship(ShipKind::Racer).is_none());

    let progress = "levels.'three-ships@racer'.best = { ticks = 900, score = 900 }";
    let mut app = Harness::start(home_with(&[("progress.toml", progress)]), Some(mission));
    app.begin();
    app.tap("Escape");
    app.choose("change-ship");
    assert!(app.shows("word-lifter") && app.mentions("Racer  0:15"), "{:?}", app.texts());
}
