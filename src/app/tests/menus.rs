use std::fs;

use super::harness::{Harness, ROOM, home_with};
use crate::app::screens::options::video::size_name;
use crate::profile::Volume;

fn on_trial() -> Harness {
    let mut app = Harness::at_title();
    app.choose("options");
    app.choose("video-size");
    app.choose(size_name([1600, 900]));
    assert_eq!(app.window_size(), [1600, 900]);
    app
}

#[test]
fn new_video_mode_goes_back_unless_it_is_confirmed() {
    let mut app = on_trial();
    app.frame_after(13.0);
    assert_eq!(app.window_size(), [1280, 720]);
    assert_eq!(on_trial().restarted().window_size(), [1280, 720]);

    let mut app = on_trial();
    app.choose("trial-keep");
    assert_eq!(app.restarted().window_size(), [1600, 900]);
}

#[test]
fn language_changes_at_once_and_is_kept() {
    let mut app = Harness::at_title();
    app.choose("options");
    app.choose("language");
    app.choose_text("Deutsch");
    assert!(app.mentions("Sprache"));
    assert!(app.restarted().mentions("Optionen"));
}

#[test]
fn volumes_are_brought_into_range_changed_and_kept() {
    let settings = "format = 1\n[volume]\nmaster = 900\nmusic = 35";
    let mut app = Harness::start(home_with(&[("settings.toml", settings)]), None);
    app.choose("options");
    app.tap("KeyE KeyE ArrowDown ArrowDown ArrowLeft ArrowDown ArrowLeft ArrowLeft");
    let kept = app.restarted().game.router.profile.settings.get().volume;
    assert_eq!(kept, Volume { master: 100, music: 30, effects: 80 });
}

#[test]
fn only_the_top_screen_takes_input() {
    let mut app = Harness::at_title();
    let play = app.focus.unwrap();
    app.tap("Escape");
    app.click(play.left_center() + egui::vec2(10.0, 0.0));
    assert!(app.shows("quit-question") && app.take_ticks().is_empty());
    app.tap("Escape");
    assert_eq!(app.focus, Some(play));
}

#[test]
fn still_menu_asks_for_no_frames() {
    let mut app = Harness::at_title();
    app.choose("options");
    app.frames(60);
    assert!(app.is_idle);
}

#[test]
fn player_is_told_of_a_file_that_was_set_aside() {
    let app = Harness::start(home_with(&[("progress.toml", "format = 1\n[levels")]), None);
    assert!(app.mentions("progress.unreadable-1.toml"), "{:?}", app.texts());
}

#[test]
fn file_that_is_no_font_costs_nothing() {
    assert!(
        Harness::start(home_with(&[("locales/broken.ttf", "not a font")]), None).shows("tagline")
    );
}

#[test]
fn font_in_the_players_locales_is_the_fallback() {
    let home = home_with(&[("locales/readme.txt", "")]);
    fs::write(home.path().join("locales/mine.ttf"), notosans::ITALIC_TTF).unwrap();
    let app = Harness::start(home, None);
    let fonts = app.game.egui.fonts(|fonts| fonts.definitions().clone());
    for names in fonts.families.values() {
        assert_eq!(*fonts.font_data[&names[1]].font, *notosans::ITALIC_TTF);
    }
}

#[test]
fn broken_and_empty_levels_are_listed_with_their_cause_and_the_rest_load() {
    let files = [
        ("levels/a.toml", ""),
        ("levels/b.toml", &ROOM.replace("lives", "lifes")),
        ("levels/c.toml", ROOM),
    ];
    let mut app = Harness::start(home_with(&files), None);
    app.choose("levels");
    app.tap("ArrowUp ArrowUp");
    app.wait_until(|app| app.mentions("Room"));
    assert!(app.mentions("a.toml") && app.mentions("did you mean ‘lives’"), "{:?}", app.texts());
}

#[test]
fn list_of_a_thousand_levels_draws_only_what_is_in_view_and_reaches_the_last() {
    let home = home_with(&[("levels/zz.toml", &ROOM.replace("Room", "Last"))]);
    for number in 0..999 {
        fs::write(home.path().join(format!("levels/{number}.toml")), ROOM).unwrap();
    }
    let mut app = Harness::start(home, None);
    app.choose("levels");
    (0..33).for_each(|_| app.tap("PageDown"));
    app.tap("ArrowDown ArrowDown ArrowDown");
    app.wait_until(|app| app.mentions("Last"));
    assert!(app.labels.len() < 60);
}
