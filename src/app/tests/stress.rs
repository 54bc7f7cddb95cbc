use egui::{Event, Key, Modifiers, PointerButton, RawInput};

use super::harness::{Harness, PAD, ROOM};
use crate::app::input::{Device, DeviceEvent};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::Page;
use crate::determinism::random::Random;
use crate::level::{Level, share};
use crate::profile::Control;
use crate::tests::stress::{mutated, rounds};

/// Presses, points, types and resizes at random.
fn fidget(app: &mut Harness, random: &mut Random) {
    const COMMON: [&str; 9] = [
        "ArrowDown",
        "ArrowDown",
        "ArrowUp",
        "ArrowRight",
        "Enter",
        "Enter",
        "KeyW",
        "Space",
        "Escape",
    ];
    let pos = app.screen().lerp_inside([random.share() as f32, random.share() as f32]);
    let modifiers =
        [Modifiers::NONE, Modifiers::NONE, Modifiers::COMMAND, Modifiers::SHIFT][random.below(4)];
    match random.below(40) {
        0..10 => {
            let name = COMMON[random.below(COMMON.len())];
            [1.0, 0.0].into_iter().for_each(|value| app.push(name, value));
        }
        10..14 => {
            let control = Control::all().nth(random.below(Control::all().count())).unwrap();
            app.push(control.name(), random.below(3) as f32 / 2.0);
        }
        14..20 => app.events.push(Event::PointerMoved(pos)),
        20..29 => {
            let button = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle]
                [random.below(9).saturating_sub(6)];
            app.events.push(Event::PointerMoved(pos));
            let presses = [&[true, false][..], &[true, false], &[true], &[false]][random.below(4)];
            app.events.extend(presses.iter().map(|&pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }));
        }
        29..36 => {
            let key = Key::ALL[random.below(Key::ALL.len())];
            let press =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            app.events.extend([true, false].map(press));
        }
        36 => app.events.push(Event::Text(["7", "-", "é{", "9e9", "../"][random.below(5)].into())),
        37 => app
            .events
            .push(Event::Paste([ROOM, "downhaul1:AAAA=", "##\n#"][random.below(3)].into())),
        38 if random.chance(0.1) => {
            app.size = [[800, 600], [1920, 1080], [300, 900]][random.below(3)]
        }
        _ if random.chance(0.2) => {
            app.game.on_device(DeviceEvent::Lost([PAD, Device::Keyboard][random.below(2)]))
        }
        _ => app.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: egui::vec2(0.0, random.within(-5.0..5.0) as f32),
            phase: egui::TouchPhase::Move,
            modifiers,
        }),
    }
    app.frame_after(random.within(0.0..0.06));
    app.take_ticks();
}

#[test]
fn long_streams_of_random_input_break_no_screen_and_no_file() {
    for seed in rounds(6) {
        let (mut app, mut random) = (Harness::at_title(), Random::new(seed));
        app.choose(
            ["designer", "options", "designer", "levels", "play", "designer"][seed as usize % 6],
        );
        println!("seed {seed}");
        for _ in 0..500 {
            fidget(&mut app, &mut random);
        }
        let settings = app.game.settings();
        let app = app.restarted();
        assert_eq!(app.game.settings(), settings);
    }
}

#[test]
fn memory_stays_flat_over_a_hundred_restarts() {
    crate::platform::run_jobs_inline();
    let mut app = Harness::flying(ROOM);
    let mut restart = |times| {
        for _ in 0..times {
            app.tap("KeyW Space KeyR");
            app.take_ticks();
            app.heard.clear();
        }
    };
    restart(20);
    let grown = allocation_counter::measure(|| restart(100)).bytes_current;
    assert!(grown < 50_000, "{grown} bytes");
}

struct Faulty;

impl Screen for Faulty {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, _: &mut Page) -> Go {
        panic!("a fault that this test makes")
    }
}

#[test]
fn panic_keeps_the_designers_work_and_says_where_the_report_is() {
    let mut app = Harness::at_title();
    app.choose("designer");
    for (key, modifiers) in [(Key::A, Modifiers::COMMAND), (Key::X, Modifiers::NONE)] {
        app.events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
        app.frames(2);
    }
    app.game.go(Go::to(Faulty));
    _ = app.game.frame_or_recover(RawInput::default(), app.size);
    app.frames(30);
    assert!(app.shows("fault-text-no-report"));

    crate::app::panic_report::report_to(&app.game.router.profile.folders.reports());
    app.game.go(Go::to(Faulty));
    _ = app.game.frame_or_recover(RawInput::default(), app.size);
    app.frames(30);
    assert!(
        app.mentions(&app.home.path().join("reports").display().to_string()),
        "{:?}",
        app.texts()
    );
    assert!(
        crate::designer::Autosave::recover(&app.game.router.profile.folders.autosave()).is_some()
    );
}

#[test]
fn mutated_link_opens_what_it_names_or_says_why_not() {
    let code = share::encode(&Level::parse(ROOM).unwrap()).replace(':', "%3A");
    let (mut app, mut refusals) = (Harness::at_title(), 0);
    for seed in rounds(45) {
        let link = mutated([&code, "level=first-haul", "seed=E2-42"][seed as usize % 3], seed);
        println!("{link}");
        app.game.follow_link(&link);
        app.frames(2);
        app.take_ticks();
        assert!(!app.shows("play"), "the title is still on top");
        refusals += u64::from(app.shows("not-opened"));
    }
    assert!((1..rounds(45).end).contains(&refusals));
}
