//! Links, dropped files and fingers.

use egui::{DroppedFile, Event, Pos2, RawInput, TouchDeviceId, TouchId, TouchPhase};

use super::harness::{Harness, ROOM};
use crate::app::thumb_controls::Thumb;
use crate::level::{Level, share};
use crate::sim::Action;

fn touch(app: &mut Harness, finger: u64, phase: TouchPhase, pos: Pos2) {
    app.events.push(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(finger),
        phase,
        pos,
        force: None,
    });
    app.frames(2);
}

fn thumb(app: &Harness, name: &str) -> egui::Rect {
    let thumb = Thumb::ALL.into_iter().find(|it| it.name() == name).unwrap();
    thumb.rect(app.game.egui.content_rect(), &app.game.settings().touch)
}

/// A flight in which a finger has touched the screen.
fn touched() -> Harness {
    touched_in(ROOM)
}

fn touched_in(level: &str) -> Harness {
    let mut app = Harness::flying(&level.replace("lives = 1", "gravity = [0, 0]"));
    for phase in [TouchPhase::Start, TouchPhase::End] {
        touch(&mut app, 9, phase, Pos2::new(640.0, 200.0));
    }
    app
}

#[test]
fn link_with_escapes_opens_its_level_and_one_with_an_id_flies_at_once() {
    let (mut app, code) = (Harness::at_title(), share::encode(&Level::parse(ROOM).unwrap()));
    app.game.follow_link(&code.replace(':', "%3A").replace('=', "%3D"));
    app.frames(2);
    assert!(app.shows("shared-level") && app.texts().contains(&"Room"));
    app.game.follow_link("level=the-well");
    app.frames(2);
    app.begin();
    assert_eq!(app.take_ticks().pop().unwrap().level().name(), "The Well");
}

#[test]
fn of_dropped_files_the_level_opens_and_not_its_tileset() {
    let mut app = Harness::at_title();
    let paths = ["a.tsx", "b.toml"].map(|name| app.home.path().join(name));
    paths.iter().for_each(|path| {
        std::fs::write(path, ROOM.replace("Room", &path.file_name().unwrap().to_string_lossy()))
            .unwrap()
    });
    let dropped_files =
        paths.map(|path| DroppedFile { path: Some(path), ..Default::default() }).into();
    app.game.frame(RawInput { dropped_files, ..Default::default() }, app.size);
    app.frames(2);
    assert!(app.shows("action-save") && app.texts().contains(&"b.toml"));
}

#[test]
fn two_thumbs_thrust_and_steer_by_degrees_and_let_go_when_they_lift() {
    let mut app = touched();
    let (thrust, bar) = (thumb(&app, "thrust").center(), thumb(&app, "steer"));
    touch(&mut app, 1, TouchPhase::Start, thrust);
    touch(&mut app, 2, TouchPhase::Start, bar.lerp_inside([0.36, 0.5]));
    assert_eq!([app.strength(Action::Thrust), app.strength(Action::Right)], [1.0, 0.0]);
    assert!((0.2..0.6).contains(&app.strength(Action::Left)));
    // The steering thumb keeps steering when it strays onto another control.
    touch(&mut app, 2, TouchPhase::Move, thrust);
    assert_eq!([app.strength(Action::Left), app.strength(Action::Right)], [0.0, 1.0]);
    touch(&mut app, 1, TouchPhase::End, thrust);
    touch(&mut app, 2, TouchPhase::Cancel, thrust);
    assert_eq!([app.strength(Action::Thrust), app.strength(Action::Right)], [0.0; 2]);
}

#[test]
fn thumb_controls_show_only_for_a_finger_and_only_when_they_are_of_use() {
    let mut app = touched();
    assert!(app.shows("grapple") && !app.shows("reel-in") && !app.shows("roll-left"));
    app.tap("Comma");
    assert!(!app.shows("thrust"));
}

#[test]
fn cargo_pointer_keeps_out_from_under_the_thumbs() {
    let hall = ROOM.replace(&".".repeat(20), &".".repeat(120)).replace("[7, 7]", "[110, 7]");
    let mut app = touched_in(&hall);
    app.wait_until(|app| app.shows("hud-cargo"));
    app.frames(30);
    let pointer = app.labels.iter().find(|label| label.text == app.say("hud-cargo")).unwrap().rect;
    for name in ["thrust", "grapple", "fire"] {
        assert!(!thumb(&app, name).intersects(pointer), "{name} covers {pointer:?}");
    }
}

#[test]
fn no_two_thumb_controls_overlap_on_a_phone_either_way_round() {
    for size in [[780.0, 360.0], [640.0, 360.0], [1024.0, 768.0]] {
        let screen = egui::Rect::from_min_size(Pos2::ZERO, size.into());
        let layout = &Default::default();
        for (a, b) in
            Thumb::ALL.into_iter().flat_map(|a| Thumb::ALL.map(|b| (a, b))).filter(|(a, b)| a != b)
        {
            let rect = a.rect(screen, layout).shrink(8.0);
            assert!(a.is_at(rect.center(), screen, layout), "{a:?} at {size:?}");
            let rim =
                [rect.center_top(), rect.center_bottom(), rect.left_center(), rect.right_center()];
            assert!(
                !rim.iter().any(|&at| b.is_at(at, screen, layout)),
                "{a:?} and {b:?} at {size:?}"
            );
        }
    }
}
