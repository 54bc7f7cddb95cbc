use egui::{Event, Key, Modifiers, PointerButton, RawInput};

use super::rig::{PAD, ROOM, Rig};
use crate::app::input::{Device, Signal};
use crate::app::screens::{Cover, Go, Screen};
use crate::app::ui::Page;
use crate::dice::Dice;
use crate::profile::Control;
use crate::stress::rounds;

/// Presses, points, types and resizes at random.
fn fidget(rig: &mut Rig, dice: &mut Dice) {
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
    let pos = rig.screen().lerp_inside([dice.share() as f32, dice.share() as f32]);
    let modifiers =
        [Modifiers::NONE, Modifiers::NONE, Modifiers::COMMAND, Modifiers::SHIFT][dice.below(4)];
    match dice.below(40) {
        0..10 => {
            let name = COMMON[dice.below(COMMON.len())];
            [1.0, 0.0].into_iter().for_each(|value| rig.push(name, value));
        }
        10..14 => {
            let control = Control::all().nth(dice.below(Control::all().count())).unwrap();
            rig.push(control.name(), dice.below(3) as f32 / 2.0);
        }
        14..20 => rig.events.push(Event::PointerMoved(pos)),
        20..29 => {
            let button = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle]
                [dice.below(9).saturating_sub(6)];
            rig.events.push(Event::PointerMoved(pos));
            let presses = [&[true, false][..], &[true, false], &[true], &[false]][dice.below(4)];
            rig.events.extend(presses.iter().map(|&pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }));
        }
        29..36 => {
            let key = Key::ALL[dice.below(Key::ALL.len())];
            let press =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            rig.events.extend([true, false].map(press));
        }
        36 => rig.events.push(Event::Text(["7", "-", "é{", "9e9", "../"][dice.below(5)].into())),
        37 => {
            rig.events.push(Event::Paste([ROOM, "downhaul1:AAAA=", "##\n#"][dice.below(3)].into()))
        }
        38 if dice.chance(0.1) => rig.size = [[800, 600], [1920, 1080], [300, 900]][dice.below(3)],
        _ if dice.chance(0.2) => rig.game.signal(Signal::Lost([PAD, Device::Desk][dice.below(2)])),
        _ => rig.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: egui::vec2(0.0, dice.within(-5.0..5.0) as f32),
            phase: egui::TouchPhase::Move,
            modifiers,
        }),
    }
    rig.frame_after(dice.within(0.0..0.06));
    rig.take_ticks();
}

#[test]
fn long_streams_of_random_input_break_no_screen_and_no_file() {
    for seed in rounds(6) {
        let (mut rig, mut dice) = (Rig::at_title(), Dice::new(seed));
        rig.choose(
            ["designer", "options", "designer", "levels", "play", "designer"][seed as usize % 6],
        );
        println!("seed {seed}");
        for _ in 0..500 {
            fidget(&mut rig, &mut dice);
        }
        let settings = rig.game.shared.profile.settings.clone();
        let rig = rig.restarted();
        assert_eq!(*rig.game.shared.profile.settings, settings);
    }
}

#[test]
fn memory_stays_flat_over_a_hundred_restarts() {
    let mut rig = Rig::flying(ROOM);
    let mut restart = |times| {
        for _ in 0..times {
            rig.tap("KeyW Space KeyR");
            rig.take_ticks();
            rig.heard.clear();
        }
    };
    restart(20);
    let grown = allocation_counter::measure(|| restart(100)).bytes_current;
    // Each restart's copy of the sim is freed on the navigator's thread, which is not counted.
    assert!(grown < 400_000, "{grown} bytes");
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
    let mut rig = Rig::at_title();
    rig.choose("designer");
    for (key, modifiers) in [(Key::A, Modifiers::COMMAND), (Key::X, Modifiers::NONE)] {
        rig.events.push(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
        rig.frames(2);
    }
    rig.game.stack.go(Go::to(Faulty));
    _ = rig.game.frame_or_start_over(RawInput::default(), rig.size);
    rig.frames(30);
    assert!(rig.shows("fault-text-no-report"));

    crate::app::fault::report_to(&rig.game.shared.profile.folders.reports());
    rig.game.stack.go(Go::to(Faulty));
    _ = rig.game.frame_or_start_over(RawInput::default(), rig.size);
    rig.frames(30);
    assert!(
        rig.mentions(&rig.home.path().join("reports").display().to_string()),
        "{:?}",
        rig.texts()
    );
    assert!(
        crate::designer::Autosave::recover(&rig.game.shared.profile.folders.autosave()).is_some()
    );
}
