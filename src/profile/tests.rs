use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::bindings::pilot_commands;
use super::*;
use crate::level::MedalMarks;
use crate::sim::{Action, Tally};

const THRUST: PilotCommand = (0, Command::Fly(Action::Thrust));
const LEFT: PilotCommand = (0, Command::Fly(Action::Left));
const GRAPPLE: PilotCommand = (0, Command::Fly(Action::Grapple));

fn key(name: &str) -> Control {
    Control::named(name).unwrap()
}

fn keys(bindings: &Bindings, pilot_command: PilotCommand) -> Vec<&'static str> {
    bindings.of(pilot_command, Hardware::Keyboard).iter().map(|control| control.name()).collect()
}

fn home_with(file: &str, contents: impl AsRef<[u8]>) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(file), contents).unwrap();
    home
}

fn open(home: &TempDir) -> Profile {
    Profile::open(Folders::under(home.path()))
}

fn read(home: &TempDir, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).unwrap()
}

fn told(profile: &mut Profile) -> Vec<String> {
    profile.take_notices().iter().map(ToString::to_string).collect()
}

fn flight(ticks: u32, points: u32, damaged: bool) -> Record {
    let tally = Tally { ticks, cargo_points: points, burn: 5.0, damaged, ..Tally::default() };
    Record::of(&tally, MedalMarks { time: 10.0, fuel: 1.0 })
}

#[test]
fn key_of_another_action_swaps_in_either_slot() {
    let mut bindings = Bindings::default();
    let moved = bindings.bind(THRUST, 0, key("KeyS"));
    assert_eq!(moved, Some(Moved { pilot_command: GRAPPLE, now: key("KeyW") }));
    assert_eq!(
        (keys(&bindings, THRUST), keys(&bindings, GRAPPLE)),
        (vec!["KeyS"], vec!["Space", "KeyW"])
    );

    bindings.bind(GRAPPLE, 1, key("KeyA"));
    assert_eq!(
        (keys(&bindings, GRAPPLE), keys(&bindings, LEFT)),
        (vec!["Space", "KeyA"], vec!["KeyW"])
    );
}

#[test]
fn last_key_of_another_action_lands_in_the_empty_slot_that_was_chosen() {
    let (mut bindings, other) = (Bindings::default(), (1, THRUST.1));
    let moved = bindings.bind(THRUST, 1, key("ArrowUp"));
    assert_eq!(moved, Some(Moved { pilot_command: other, now: key("KeyB") }));
    assert_eq!(
        (keys(&bindings, THRUST), keys(&bindings, other)),
        (vec!["KeyW", "ArrowUp"], vec!["KeyB"])
    );
}

#[test]
fn hints_can_name_every_command() {
    assert_eq!(Command::ALL.map(Command::word), crate::level::objects::hint::ACTIONS);
}

#[test]
fn same_key_again_changes_nothing() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(THRUST, 0, key("KeyW")), None);
    assert_eq!(bindings.bind(THRUST, 1, key("KeyW")), None);
    assert_eq!(bindings, Bindings::default());
}

#[test]
fn preset_of_the_other_pilot_makes_them_change_places() {
    let mut bindings = Bindings::default();
    bindings.apply(0, Preset::ALL[1]);
    assert_eq!(
        (keys(&bindings, THRUST), keys(&bindings, (1, THRUST.1))),
        (vec!["ArrowUp"], vec!["KeyW"])
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn no_rebinding_leaves_an_action_unbound_or_a_control_shared(
        steps in prop::collection::vec((0..16_usize, 0..2_usize, 0..12_usize), 1..40),
    ) {
        let few = ["KeyW", "KeyA", "Space", "ArrowUp", "KeyI", "MouseLeft", "South", "West"];
        let mut settings = Settings::default();
        let bindings = &mut settings.controls.bindings;
        for (pilot_command, slot, choice) in steps {
            let pilot_command = pilot_commands().nth(pilot_command).unwrap();
            match few.get(choice).map(|name| key(name)) {
                Some(control) => drop(bindings.bind(pilot_command, slot % control.hardware().slots(), control)),
                None if choice < 10 => bindings.clear(pilot_command, Hardware::Keyboard, slot),
                None => bindings.apply(pilot_command.0, Preset::ALL[(pilot_command.1.word().len() + slot) % 6]),
            }
        }
        for hardware in [Hardware::Keyboard, Hardware::Pad] {
            prop_assert!(pilot_commands().all(|pilot_command| (1..=hardware.slots()).contains(&bindings.of(pilot_command, hardware).len())));
        }
        // Reading refuses a control that is bound twice.
        prop_assert_eq!(toml::from_str::<Settings>(&toml::to_string(&settings)?)?, settings);
    }
}

#[test]
fn settings_as_people_type_them_read_like_the_clean_file() {
    let clean = "format = 1\nlanguage = \"de\"\n\n[controls.pilot1]\nthrust = [\"KeyI\"]\n";
    let expected = open(&home_with("settings.toml", clean)).settings.get();
    assert_eq!(
        (expected.language.as_deref(), keys(&expected.controls.bindings, THRUST)),
        (Some("de"), vec!["KeyI"])
    );
    assert_eq!(expected.video, Video::default());

    let utf16: Vec<u8> =
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        format!("\u{FEFF}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace("[\"KeyI\"]", "'keyi'"),
    ];
    for contents in typed.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(*open(&home_with("settings.toml", contents)).settings.get(), *expected);
    }
}

#[test]
fn typed_key_takes_over_from_a_default() {
    let home = home_with("settings.toml", "[controls.pilot1]\nthrust = ['KeyA']");
    let profile = open(&home);
    assert_eq!(keys(&profile.settings.get().controls.bindings, LEFT), ["KeyW"]);

    profile.settings.change(|settings| settings.controls.bindings.bind(THRUST, 0, key("KeyI")));
    assert_eq!(*open(&home).settings.get(), *profile.settings.get());
}

#[test]
fn absurd_sizes_give_a_usable_window() {
    let size = |text: &str| {
        open(&home_with("settings.toml", format!("[video]\nsize = {text}")))
            .settings
            .get()
            .video
            .size
    };
    assert_eq!(size("[0, 0]"), [800, 600]);
    assert_eq!(size("[99999, 99999]"), [8192, 8192]);
}

#[test]
fn bad_value_is_mended_or_left_out_and_named_and_costs_nothing_else() {
    let cases = [
        ("[volume]\nmusic = 55.5", "volume.music", "whole number", 56),
        ("[volume]\nmusic = -1", "volume.music", "whole number", 0),
        ("[volume]\nmusic = 1e99", "volume.music", "whole number", 100),
        ("[volume]\nmusic = 'loud'", "volume.music", "default", 80),
        ("[volume]\nmusic = 55,5", "music", "with a point", 80),
        ("volume = { music = 5, master = [] }", "volume.master", "default", 5),
        ("volume = 5", "volume", "default", 80),
        ("[video]\nvsync = yes", "vsync", "not valid TOML", 80),
        ("[video]\nmode = 'huge'", "video.mode", "default", 80),
        ("[video]\nsize = [1280.0, -720]", "video.size", "whole number", 80),
        ("[controls]\ndead-zone = 0.2", "controls.dead-zone", "whole number", 80),
        ("[controls.pilot2]\nleft = ['KeyWW']", "controls.pilot2.left", "did you mean `KeyW`", 80),
        ("[controls.pilot2]\nleft = ['KeyI']", "controls.pilot2.left", "`KeyI` is bound twice", 80),
        ("[controls.pilot2]\nleft = 'Escape'", "controls.pilot2.left", "cannot be bound", 80),
        (
            "[controls.pad1]\nleft = ['DPadLeft', 'West']",
            "controls.pad1.left",
            "one control too many",
            80,
        ),
    ];
    for (fault, key, cause, music) in cases {
        let file = format!("language = 'fr'\n{fault}\n[controls.pilot1]\nthrust = 'KeyI'\n");
        let home = home_with("settings.toml", &file);
        let mut profile = open(&home);
        let notices = told(&mut profile);
        assert_eq!(notices.len(), 1, "{fault}: {notices:?}");
        assert!(
            notices[0].contains(&format!("`{key}`")) && notices[0].contains(cause),
            "{notices:?}"
        );
        let settings = &profile.settings.get();
        assert_eq!((settings.language.as_deref(), settings.volume.music), (Some("fr"), music));
        assert_eq!(keys(&settings.controls.bindings, THRUST), ["KeyI"]);
        assert_eq!(read(&home, "settings.toml"), file);

        profile.settings.change(|settings| settings.volume.effects = 7);
        assert_eq!(*open(&home).settings.get(), *profile.settings.get(), "{fault}");
    }
}

#[test]
fn bad_record_costs_no_other() {
    let file =
        "[levels.a.best]\nticks = 'fast'\nscore = 1\n[levels.b.best]\nticks = 5\nscore = 2\n";
    let mut profile = open(&home_with("progress.toml", file));
    assert!(told(&mut profile)[0].contains("`levels.a.best.ticks`"));
    let [a, b] =
        ["a", "b"].map(|level| profile.progress.get().standing(level).best.map(|it| it.score));
    assert_eq!([a, b], [None, Some(2)]);
}

#[test]
fn unreadable_file_is_set_aside_with_its_cause() {
    let cases = [("format = 1\n[vid", "Line 2"), ("format = 1\n\nWhat is this?", "Line 3")];
    let home = TempDir::new().unwrap();
    for (number, (contents, cause)) in (1..).zip(cases) {
        fs::write(home.path().join("settings.toml"), contents).unwrap();
        let mut profile = open(&home);
        let (aside, notices) = (format!("settings.unreadable-{number}.toml"), told(&mut profile));
        assert!(notices[0].contains(cause) && notices[0].contains(&aside), "{notices:?}");
        profile.settings.change(|settings| settings.video.vsync = false);
        assert_eq!(read(&home, &aside), contents);
    }
}

#[test]
fn saving_keeps_comments_and_unknown_keys() {
    let file = "# mine\nformat = 1\nhat = 'tall'\n\n[video]\nvsync = true # tears\nbloom = 3\n";
    let home = home_with("settings.toml", file);
    open(&home).settings.change(|settings| settings.video.vsync = false);
    assert_eq!(read(&home, "settings.toml"), file.replace("true", "false"));
}

#[test]
fn file_from_a_newer_version_is_read_and_never_overwritten() {
    let file = "format = 2\nlanguage = 'uk'\n";
    let home = home_with("settings.toml", file);
    let mut profile = open(&home);
    assert!(told(&mut profile)[0].contains("newer version"));
    profile.settings.change(|settings| settings.video.vsync = false);
    assert_eq!(
        (profile.settings.get().language.as_deref(), profile.settings.get().video.vsync),
        (Some("uk"), false)
    );
    assert_eq!(read(&home, "settings.toml"), file);
}

#[test]
fn failed_save_keeps_the_old_file_is_told_once_and_is_made_up_later() {
    let file = "format = 1\nlanguage = 'fr'\n";
    let home = home_with("settings.toml", file);
    // Root can write to a read-only folder, but nobody can open a folder as the lock file.
    fs::create_dir(home.path().join(".lock")).unwrap();
    let mut profile = open(&home);
    profile.settings.change(|settings| settings.video.vsync = false);
    profile.settings.change(|settings| settings.assists.speed = 50);
    assert_eq!(
        told(&mut profile).iter().filter(|notice| notice.contains("cannot be saved")).count(),
        1
    );
    assert_eq!(read(&home, "settings.toml"), file);

    fs::remove_dir(home.path().join(".lock")).unwrap();
    profile.settings.change(|settings| settings.assists.no_damage = true);
    assert_eq!(*open(&home).settings.get(), *profile.settings.get());
}

#[test]
fn two_games_keep_each_others_records_and_settings() {
    let home = home_with("progress.toml", "format = 1\n[levels.from-the-future]\nstars = 9\n");
    let (one, two) = (open(&home), open(&home));
    one.progress.change(|progress| progress.record_win("cave", &flight(500, 100, true), false));
    two.progress.change(|progress| progress.record_win("cave", &flight(900, 700, false), false));
    one.progress.change(|progress| progress.record_win("other", &flight(1, 1, true), false));
    one.settings.change(|settings| settings.language = Some("es".into()));
    two.settings.change(|settings| settings.video.vsync = false);

    let later = open(&home);
    let best = later.progress.get().standing("cave").best.unwrap();
    assert_eq!(
        (best.ticks, best.score, Medal::ALL.map(|medal| best.has(medal))),
        (500, 700, [true, false, true])
    );
    assert!(later.progress.get().standing("other").best.is_some());
    assert_eq!(
        (later.settings.get().language.as_deref(), later.settings.get().video.vsync),
        (Some("es"), false)
    );
    assert!(read(&home, "progress.toml").contains("stars = 9"));
}

#[test]
fn games_saving_at_the_same_moment_lose_nothing() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for game in 0..2 {
            let home = &home;
            scope.spawn(move || {
                let profile = open(home);
                (0..10).for_each(|n| {
                    profile.progress.change(|p| p.record_skip(&format!("{game}-{n}")))
                });
            });
        }
    });
    assert_eq!(read(&home, "progress.toml").matches("skipped = true").count(), 20);
}

#[test]
fn assisted_run_never_replaces_one_without() {
    let mut progress = Progress::default();
    progress.record_win("cave", &flight(900, 100, true), false);
    progress.record_win("cave", &flight(100, 900, false), true);
    let standing = progress.standing("cave");
    assert_eq!((standing.best.unwrap().ticks, standing.assisted.unwrap().ticks), (900, 100));
}

#[test]
fn fingerprint_follows_play_and_not_words() {
    let text = "format = 1\nname = 'A'\nmap = \"......\\n......\\n......\"\ncrate = [{ at = [3, 2] }]\n\
        pad = [{ kind = 'start', at = [0, 2], width = 3 }, { kind = 'depot', at = [4, 2], width = 2 }]";
    let print = |text: &str| crate::level::Level::parse(text).unwrap().fingerprint();
    assert_eq!(print(text), "275a8921ea506887");
    assert_eq!(print(&text.replace("'A'", "'B'")), print(text));
    assert_ne!(print(&text.replace("[3, 2]", "[3, 1]")), print(text));
}
