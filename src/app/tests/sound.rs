//! What the screens ask to be heard.

use super::harness::{Harness, ROOM};
use crate::audio::Sound::*;
use crate::audio::flight_sounds::FlightSounds;
use crate::audio::{Cue, Cues, Music, Sound, Tune};
use crate::level::{BuiltIn, Theme};
use crate::sim::{Inputs, Sim};

impl Harness {
    /// What was played once since this was last asked.
    fn take_cues(&mut self) -> Vec<Cue> {
        let frames = self.heard.drain(..);
        frames.flat_map(|cues| cues.menu.map(Cue::from).into_iter().chain(cues.once)).collect()
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.take_cues().iter().map(|cue| cue.sound).collect()
    }

    fn held(&self, sound: Sound) -> Option<Cue> {
        self.game.cues.held.iter().find(|cue| cue.sound == sound).copied()
    }

    fn hold(&mut self, key: &str, frames: u32) {
        self.push(key, 1.0);
        self.frames(frames);
        self.push(key, 0.0);
    }
}

/// What is heard of a crate that falls from `at` to a floor of `tile`, on a long, bare map.
fn fall(tile: &str, at: [u32; 2]) -> Vec<Cue> {
    let map = format!("{}\n", ".".repeat(60)).repeat(8) + &tile.repeat(60);
    let mut app = Harness::flying(&format!(
        "format = 1\nname = 'Fall'\nmap = '''\n{map}\n'''\ncrate = [{{ at = {at:?} }}]\n\
        pad = [{{ kind = 'start', at = [10, 7], width = 3 }}, {{ kind = 'depot', at = [57, 7], width = 3 }}]"
    ));
    (0..10).for_each(|_| app.frame_after(0.25));
    app.take_cues()
}

/// A flight that starts in a tunnel three tiles high, below a hole that leads up into a hall.
fn tunnel() -> Harness {
    let row = |tile: &str| format!("{}\n", tile.repeat(60));
    let roof = format!("{}...{}\n", "#".repeat(28), "#".repeat(29));
    let map = row(".").repeat(30) + &roof + &row(".").repeat(3);
    Harness::flying(&format!(
        "format = 1\nname = 'Tunnel'\nmap = '''\n{map}'''\ncrate = [{{ at = [40, 33] }}]\n\
        pad = [{{ kind = 'start', at = [28, 33], width = 3 }}, {{ kind = 'depot', at = [50, 33], width = 3 }}]"
    ))
}

#[test]
fn menus_answer_each_press_once_and_are_silent_otherwise() {
    let mut app = Harness::at_title();
    app.tap("ArrowDown ArrowUp");
    assert_eq!(app.take_sounds(), [MenuMove, MenuMove]);
    app.choose("options");
    assert_eq!(app.take_sounds().pop(), Some(MenuAccept));
    // The master volume is full, so it cannot step up.
    app.tap("KeyE KeyE ArrowDown ArrowRight ArrowLeft Escape");
    app.frames(30);
    assert_eq!(app.take_sounds(), [MenuStep, MenuStep, MenuMove, MenuStep, MenuBack]);
}

#[test]
fn music_follows_the_theme_dips_in_pause_and_returns_to_the_title() {
    let mut app = Harness::flying(&format!("theme = 'frost'\n{ROOM}"));
    let music = |piece, is_ducked| Some(Music { piece, is_ducked });
    assert_eq!(app.game.cues.music, music(Tune::Of(Theme::Frost), false));
    app.tap("Escape");
    app.choose("map");
    assert_eq!(app.game.cues.music, music(Tune::Of(Theme::Frost), true));
    app.back();
    app.choose("leave-level");
    app.choose("options");
    assert_eq!(app.game.cues.music, music(Tune::Title, false));
}

#[test]
fn place_is_heard_in_flight_but_not_in_pause_or_behind_the_title() {
    let mut app = Harness::flying(&format!("theme = 'frost'\n{ROOM}"));
    let theme = |app: &mut Harness| {
        app.frames(2);
        app.game.cues.place.map(|place| place.theme)
    };
    assert_eq!(theme(&mut app), Some(Theme::Frost));
    app.tap("Escape");
    assert_eq!(theme(&mut app), None);
    app.back();
    assert_eq!(theme(&mut app), Some(Theme::Frost));

    let mut app = Harness::at_title();
    app.frames(60);
    assert!(app.heard.iter().all(|cues| cues.place.is_none() && cues.held.is_empty()));
}

#[test]
fn place_grows_smoothly_on_the_way_from_a_tunnel_into_a_hall() {
    let mut app = tunnel();
    app.hold("KeyW", 80);
    app.frames(90);
    let sizes: Vec<_> = app.heard.iter().filter_map(|cues| Some(cues.place?.size)).collect();
    assert!(sizes[0] < 0.3 && sizes[sizes.len() - 1] > 0.7, "{sizes:?}");
    assert!(sizes.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03), "{sizes:?}");
}

#[test]
fn engine_follows_the_trigger_between_ticks_and_stops_in_pause() {
    let mut app = Harness::flying(ROOM);
    let [off, half, full] = [0.0, 0.5, 1.0].map(|pull| {
        app.push("RightTrigger", pull);
        app.frames(3);
        app.frame_after(0.001);
        app.held(Engine).map_or(0.0, |cue| cue.gain)
    });
    assert!(off == 0.0 && 0.0 < half && half < full, "{off} {half} {full}");
    app.tap("Escape");
    assert_eq!(app.held(Engine), None);
}

#[test]
fn hook_winch_and_cable_are_heard() {
    let mut app = Harness::flying(ROOM);
    app.tap("Space");
    app.frames(20);
    assert_eq!(app.take_sounds(), [HookShot, HookCrate]);
    assert_eq!(app.held(Winch), None);
    app.hold("KeyE", 20);
    assert!(app.held(Winch).is_some());
    app.hold("KeyW", 70);
    assert!(app.heard.iter().flat_map(|cues| &cues.held).any(|cue| cue.sound == CableStrain));
    assert!(app.take_sounds().contains(&CableTaut));
    app.tap("Space");
    assert!(app.take_sounds().contains(&HookRelease));
}

#[test]
fn cable_hums_higher_and_louder_under_a_heavier_load() {
    let [light, heavy] = ["fragile", "heavy"].map(|kind| {
        let level = ROOM.replace("[7, 7]", &format!("[7, 7], kind = '{kind}'"));
        let sky = "....................\n        ".repeat(40);
        let level = level.replacen("....", &format!("{sky}...."), 1).replace(", 7]", ", 47]");
        let mut app = Harness::flying(&level);
        app.tap("Space");
        app.frames(20);
        assert_eq!(app.held(CableHum), None);
        app.hold("KeyW", 120);
        let held = app.heard.iter().flat_map(|cues| &cues.held);
        let mut hums: Vec<_> = held.filter(|cue| cue.sound == CableHum).copied().collect();
        hums.sort_by(|a, b| a.gain.total_cmp(&b.gain));
        hums[hums.len() / 2]
    });
    assert!(heavy.gain > 1.1 * light.gain && heavy.pitch > light.pitch, "{light:?} {heavy:?}");
}

#[test]
fn knock_tells_the_material_the_force_and_the_place() {
    for (tile, knock) in [("#", KnockRock), ("=", KnockMetal), ("~", KnockIce), ("%", KnockRubble)]
    {
        let sounds: Vec<_> = fall(tile, [15, 4]).iter().map(|cue| cue.sound).collect();
        assert_eq!(sounds, [KnockCrate, knock]);
    }
    let [soft, hard, left, far] = [[15, 6], [15, 0], [2, 0], [36, 0]].map(|at| fall("#", at)[0]);
    assert!(soft.gain < 0.6 * hard.gain && soft.pitch > hard.pitch);
    assert!(left.pan < -0.2 && far.pan > 0.2 && far.gain < 0.3 * hard.gain);
    assert_eq!(fall("#", [52, 0]), []);
}

#[test]
fn tank_warns_as_it_empties_and_rises_in_pitch_as_it_fills() {
    let mut app = Harness::flying(&format!("fuel = 0.06\n{ROOM}"));
    app.change(|settings| settings.assists.no_damage = true);
    app.hold("KeyW", 240);
    let mut sounds = app.take_sounds();
    sounds.retain(|sound| [LowFuel, Dry].contains(sound));
    assert_eq!(sounds, [LowFuel, Dry]);

    let pumped =
        ROOM.replace("width = 4 }]", "width = 4 }, { kind = 'fuel', at = [5, 7], width = 8 }]");
    let mut app = Harness::flying(&format!("fuel = 0.5\n{}", pumped.replace("[7, 7]", "[14, 7]")));
    app.change(|settings| settings.assists.self_levelling = true);
    app.push("KeyW", 1.0);
    app.hold("KeyD", 14);
    app.frames(10);
    app.push("KeyW", 0.0);
    app.frames(400);
    let held = app.heard.iter().flat_map(|cues| &cues.held);
    let pitches: Vec<_> = held.filter(|cue| cue.sound == Refuel).map(|cue| cue.pitch).collect();
    assert!(pitches.len() > 60 && pitches.is_sorted() && pitches[0] < pitches[60]);
    assert_eq!((app.take_sounds().pop(), app.held(Refuel)), (Some(Full), None));
}

#[test]
fn machines_are_heard_at_work() {
    let scenes: [(&str, &[Sound]); 7] = [
        (
            "gate = { at = [6, 0], size = [1, 2], opens = 'timer', off = 1, on = 1 }",
            &[GateSlide, GateMotor, GateShut],
        ),
        (
            "blaster = { at = [6, 7], facing = 270, spawn = '200, x', speed = 20 }",
            &[Blaster, BulletHit, Dent],
        ),
        ("drone = { kind = 'hunter', at = [6, 3] }", &[Drone, Alarm]),
        ("fan = { at = [10, 0], size = [2, 4], toward = 'up' }", &[Sound::hum("fan")]),
        ("magnet = { at = [16, 1] }", &[Sound::hum("magnet")]),
        ("key = { at = [3, 6], link = 'red' }", &[Key]),
        ("switch = { at = [7, 7], link = 'red' }", &[Plate]),
    ];
    for (machine, expected) in scenes {
        let mut app = Harness::flying(&format!("{ROOM}{machine}"));
        (0..12).for_each(|_| app.frame_after(0.25));
        let cues = app.heard.iter().flat_map(|cues| cues.once.iter().chain(&cues.held));
        let heard: Vec<_> = cues.map(|cue| cue.sound).collect();
        assert!(expected.iter().all(|sound| heard.contains(sound)), "{machine}: {heard:?}");
    }
}

#[test]
fn explosive_crate_hisses_before_it_goes_off() {
    let crates = "[7, 7] }, { at = [11, 0], kind = 'explosive'";
    let mut app =
        Harness::flying(&format!("gravity = [0, 20]\n{}", ROOM.replace("[7, 7]", crates)));
    app.frames(90);
    assert!(app.take_sounds().contains(&Ignition) && app.held(Fuse).is_some());
    app.frames(90);
    assert!(app.take_sounds().contains(&Blast) && app.held(Fuse).is_none());
}

#[test]
fn win_and_loss_are_heard_over_dipped_music() {
    let mut app = Harness::flying(&ROOM.replace("[7, 7]", "[16, 7]"));
    app.frames(40);
    assert_eq!(app.take_sounds(), [Delivery, Won]);
    assert!(app.game.cues.music.unwrap().is_ducked);

    let mut app = Harness::flying(ROOM);
    app.scuttle();
    assert_eq!(app.take_sounds(), [Wreck, Lost]);
}

#[test]
fn cargo_and_contraptions_are_heard_in_their_examples() {
    for (id, sound) in [
        ("thaw", Sizzle),
        ("eye-of-the-needle", HookAim),
        ("rolling-stone", Rumble),
        ("hot-potato", Tick),
        ("shift-change", Board),
        ("timber", Snap),
        ("tick-tock", Creak),
        ("workshop", KnockRubber),
    ] {
        let example = BuiltIn::find(id).unwrap();
        let (mut sim, mut sounds) = (Sim::new(&example.level), FlightSounds::default());
        let is_heard = Inputs::parse(example.flight().unwrap()).unwrap().ticks().any(|held| {
            let mut cues = Cues::default();
            sim.step(held);
            sounds.tick(&sim, &[], None);
            sounds.add_to(&mut cues, &sim);
            cues.once.iter().chain(&cues.held).any(|cue| cue.sound == sound)
        });
        assert!(is_heard, "{id}");
    }
}
