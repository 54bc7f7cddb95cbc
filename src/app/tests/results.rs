//! The ticket that ends a flight.

use super::harness::{Harness, ROOM, gift, home_with};
use super::tour::{languages, misfits};
use crate::app::Mission;
use crate::level::Level;

/// Wins with all three medals, and stops in the ticket's first frame.
fn just_won(settings: &str) -> Harness {
    let mission = Mission::own(Level::parse(&gift()).unwrap());
    let mut app = Harness::start(home_with(&[("settings.toml", settings)]), Some(mission));
    app.game.egui.all_styles_mut(|style| style.animation_time = 0.18);
    app.wait_until(|app| app.shows("fly-again"));
    app
}

fn menu_sounds(app: &Harness) -> usize {
    app.heard.iter().filter(|cues| cues.menu.is_some()).count()
}

#[test]
fn medals_and_stamp_land_in_turn_with_one_sound_each() {
    let mut app = just_won("");
    assert!(!app.shows("won") && menu_sounds(&app) == 0);
    app.frames(120);
    assert!(app.shows("won") && app.is_idle);
    assert_eq!(menu_sounds(&app), 4);
}

#[test]
fn retry_does_not_wait_for_the_stamp() {
    let mut app = just_won("");
    app.tap("KeyR");
    assert_eq!(app.take_ticks().last().unwrap().tick(), 0);
}

#[test]
fn ticket_is_already_stamped_when_motion_is_off() {
    let app = just_won("video.moving-background = false");
    assert!(app.shows("won") && menu_sounds(&app) == 1);
}

#[test]
fn tickets_fit_in_every_language_at_twice_the_size_in_the_smallest_window() {
    for (tag, settings) in languages() {
        for (level, stamp) in [(gift(), "won"), (ROOM.to_owned(), "lost-stamp")] {
            let mission = Mission::own(Level::parse(&level).unwrap());
            let mut app = Harness::start(home_with(&[("settings.toml", &settings)]), Some(mission));
            app.size = [800, 600];
            app.change(|settings| settings.video.interface_scale = 200);
            if stamp != "won" {
                app.scuttle();
            }
            app.frames(240);
            assert!(app.shows(stamp) && app.screen().height() < 361.0, "{tag}: {:?}", app.texts());
            assert_eq!(misfits(&app), [""; 0], "{tag}");
        }
    }
}
