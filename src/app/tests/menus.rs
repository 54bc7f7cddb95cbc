use std::fs;

use super::rig::{ROOM, Rig, home_with};
use crate::app::screens::video::size_name;
use crate::profile::Volume;

fn on_trial() -> Rig {
    let mut rig = Rig::at_title();
    rig.choose("options");
    rig.choose("video-size");
    rig.choose(size_name([1600, 900]));
    assert_eq!(rig.game.shared.video_mode().1, [1600, 900]);
    rig
}

#[test]
fn new_video_mode_goes_back_unless_it_is_confirmed() {
    let mut rig = on_trial();
    rig.frame_after(13.0);
    assert_eq!(rig.game.shared.video_mode().1, [1280, 720]);
    assert_eq!(on_trial().restarted().game.shared.video_mode().1, [1280, 720]);

    let mut rig = on_trial();
    rig.choose("trial-keep");
    assert_eq!(rig.restarted().game.shared.video_mode().1, [1600, 900]);
}

#[test]
fn language_changes_at_once_and_is_kept() {
    let mut rig = Rig::at_title();
    rig.choose("options");
    rig.choose("language");
    rig.choose_text("Deutsch");
    assert!(rig.mentions("Sprache"));
    assert!(rig.restarted().mentions("Optionen"));
}

#[test]
fn volumes_are_brought_into_range_changed_and_kept() {
    let settings = "format = 1\n[volume]\nmaster = 900\nmusic = 35";
    let mut rig = Rig::start(home_with(&[("settings.toml", settings)]), None);
    rig.choose("options");
    rig.tap("KeyE KeyE ArrowDown ArrowDown ArrowLeft ArrowDown ArrowLeft ArrowLeft");
    let kept = rig.restarted().game.shared.profile.settings.volume;
    assert_eq!(kept, Volume { master: 100, music: 30, effects: 80 });
}

#[test]
fn only_the_top_screen_takes_input() {
    let mut rig = Rig::at_title();
    let play = rig.focus.unwrap();
    rig.tap("Escape");
    rig.click(play.left_center() + egui::vec2(10.0, 0.0));
    assert!(rig.shows("quit-question") && rig.take_ticks().is_empty());
    rig.tap("Escape");
    assert_eq!(rig.focus, Some(play));
}

#[test]
fn still_menu_asks_for_no_frames() {
    let mut rig = Rig::at_title();
    rig.choose("options");
    rig.frames(60);
    assert!(rig.is_idle);
}

#[test]
fn player_is_told_of_a_file_that_was_set_aside() {
    let rig = Rig::start(home_with(&[("progress.toml", "format = 1\n[levels")]), None);
    assert!(rig.mentions("progress.unreadable-1.toml"), "{:?}", rig.texts());
}

#[test]
fn file_that_is_no_font_costs_nothing() {
    assert!(Rig::start(home_with(&[("locales/broken.ttf", "not a font")]), None).shows("tagline"));
}

#[test]
fn font_in_the_players_locales_is_the_fallback() {
    let home = home_with(&[("locales/readme.txt", "")]);
    fs::write(home.path().join("locales/mine.ttf"), notosans::ITALIC_TTF).unwrap();
    let rig = Rig::start(home, None);
    let fonts = rig.game.egui.fonts(|fonts| fonts.definitions().clone());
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
    let mut rig = Rig::start(home_with(&files), None);
    rig.choose("levels");
    rig.tap("ArrowUp ArrowUp");
    rig.wait_until(|rig| rig.mentions("Room"));
    assert!(rig.mentions("a.toml") && rig.mentions("did you mean ‘lives’"), "{:?}", rig.texts());
}

#[test]
fn list_of_a_thousand_levels_draws_only_what_is_in_view_and_reaches_the_last() {
    let home = home_with(&[("levels/zz.toml", &ROOM.replace("Room", "Last"))]);
    for number in 0..999 {
        fs::write(home.path().join(format!("levels/{number}.toml")), ROOM).unwrap();
    }
    let mut rig = Rig::start(home, None);
    rig.choose("levels");
    (0..50).for_each(|_| rig.tap("PageDown"));
    rig.wait_until(|rig| rig.mentions("Last"));
    assert!(rig.labels.len() < 60);
}
