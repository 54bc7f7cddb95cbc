//! Seeded abuse of the readers, the sim and the files. `DOWNHAUL_STRESS=25` makes each run 25 times as long.

use std::io::Read;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use tempfile::TempDir;

use crate::determinism::random::Random;
use crate::level::import::{Options, Source};
use crate::level::{BuiltIn, Level, share};
use crate::physics::Ground;
use crate::profile::{Folders, Profile, ReplayFolder};
use crate::replay::{Help, Playback, Replay};
use crate::sim::{Action, Input, Inputs, Pose, Sim};

const EVERYTHING: &str = include_str!("../../tests/stored/1/level.toml");
const XPILOT: &str = "mapWidth: 9\nmapHeight: 6\ngravity: -0.2\nmapData: \\multiline: End\n\
    xxxxxxxxx\nxs  r  ax\nx  + !  x\nx _ #  ix\nxxxxwqxxx\nxxxxxxxxx\nEnd\n";
/// What parsers stumble on.
const SPLICES: [&str; 22] = [
    "-1",
    "0",
    "1e308",
    "nan",
    "inf",
    "99999999999999999999",
    "2147483647",
    "4294967295",
    "0.0000001",
    "2047",
    "\n",
    "\"",
    "'''",
    "[",
    "]",
    ",",
    ";",
    "|",
    "loop 1, 9;",
    "é",
    "\u{0}",
    "null",
];

pub fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..usual * env::var("DOWNHAUL_STRESS").map_or(1, |times| times.parse().unwrap())
}

/// `text` with a few numbers swapped, and parts cut, doubled or put in.
fn mutated(text: &str, seed: u64) -> String {
    let (mut random, mut text) = (Random::new(seed), text.to_owned());
    for _ in 0..=random.below(3) {
        let at = text.floor_char_boundary(random.below(text.len()));
        let end = text.floor_char_boundary(at + random.below(40));
        let splice = SPLICES[random.below(SPLICES.len())];
        let digit = text[at..].find(|c: char| c.is_ascii_digit()).map(|found| at + found);
        match (random.below(6), digit) {
            (0, _) => text.replace_range(at..end, ""),
            (1, _) => text = [&text[..end], &text[at..]].concat(),
            (2, _) | (_, None) => text.insert_str(at, splice),
            (_, Some(digit)) => text.replace_range(digit..=digit, SPLICES[random.below(10)]),
        }
    }
    text
}

/// Holds random things for random times, and checks that the sim stays sane.
fn fly_at_random(sim: &mut Sim, ticks: u32, seed: u64) {
    let (mut random, mut held) = (Random::new(seed), [Input::default(); 2]);
    for _ in 0..ticks {
        if random.chance(0.1) {
            let odds = |action| match action {
                Action::Thrust | Action::AssistHull | Action::AssistFuel => 0.6,
                Action::Scuttle => 0.002,
                _ => 0.2,
            };
            let pick = |input: Input, (action, _)| {
                if random.chance(odds(action)) { input.with(action) } else { input }
            };
            held.rotate_left(1);
            held[0] = Action::WORDS.into_iter().fold(Input::default(), pick);
        }
        sim.step(&held);
        let ships = sim.ships().filter_map(|ship| ship.present());
        // The middle of a bowl is in its hollow, which may have rock in it from the start.
        let solid = sim.bodies().filter(|it| {
            it.part.is_none_or(|part| {
                part.shape.parts().len() < 2 || !sim.terrain().is_solid(part.position)
            })
        });
        for Pose { position: at, .. } in ships.chain(solid.filter_map(|it| it.present())) {
            let is_sane = at.iter().all(|n| n.is_finite()) && !sim.terrain().is_solid(at);
            assert!(
                is_sane,
                "{}, seed {seed}, tick {}: a body at {at:?}",
                sim.level().name(),
                sim.tick()
            );
        }
    }
}

/// Runs `try_it` on mutations of `text`, and shows the one that panics. It says whether the text was
/// accepted: if all are, or none, half of the test has not run.
fn fuzz(text: &str, usual_rounds: u64, try_it: impl Fn(&str, u64) -> bool) {
    let mut seen = [false; 2];
    for seed in rounds(usual_rounds) {
        let text = mutated(text, seed);
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| try_it(&text, seed)));
        assert!(outcome.is_ok(), "seed {seed}:\n{}", &text[..text.floor_char_boundary(6000)]);
        seen[usize::from(outcome.unwrap_or_default())] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn mutated_level_is_refused_with_a_cause_or_can_be_flown_and_written() {
    fuzz_level(EVERYTHING, 400);
}

#[test]
fn mutated_example_is_refused_with_a_cause_or_can_be_flown_and_written() {
    for example in BuiltIn::all().iter().filter(|it| it.is_example()) {
        fuzz_level(example.text, 40);
    }
}

fn fuzz_level(text: &str, usual_rounds: u64) {
    fuzz(text, usual_rounds, |text, seed| match Level::parse(text) {
        Err(report) => {
            assert!(report.render("level").contains("error"));
            false
        }
        Ok(level) => {
            assert!(!Level::check(text).has_errors());
            assert_eq!(
                Level::parse(&level.draft().to_text()).unwrap().fingerprint(),
                level.fingerprint()
            );
            fly_at_random(&mut Sim::new(&level), 60, seed);
            true
        }
    });
}

#[test]
fn mutated_inputs_are_refused_with_a_cause_or_come_back_the_same() {
    fuzz(include_str!("../../tests/stored/1/inputs.txt"), 1000, |text, _| {
        match Inputs::parse(text) {
            Err(report) => {
                assert!(report.render("inputs").contains("error"));
                false
            }
            Ok(inputs) => {
                assert_eq!(
                    Inputs::parse(&inputs.to_string()).unwrap().to_string(),
                    inputs.to_string()
                );
                true
            }
        }
    });
}

#[test]
fn mutated_replay_is_refused_or_can_be_watched() {
    let inputs = Inputs::parse("20 thrust\n1 grapple\n30 thrust right:0.3").unwrap();
    let flight = Replay::fly(&Level::parse(EVERYTHING).unwrap(), 1, &inputs, Help::default());
    let json =
        String::from_utf8(crate::replay::unpack(&flight.to_bytes().unwrap()).unwrap()).unwrap();
    // It differs from its first tick on, so that it is played from its track.
    let (level, rest) = json.split_at(json.find("\"inputs\"").unwrap());
    fuzz(&rest.replacen("20 thrust", "20", 1), 200, |rest, _| {
        let replay = Replay::from_bytes(&crate::replay::pack(format!("{level}{rest}").as_bytes()));
        if let Ok(replay) = &replay {
            let end = Playback::new(&replay.start(), 60).seek(replay, replay.ticks() + 5);
            assert_eq!(end.tick(), replay.ticks() + 5);
        }
        replay.is_ok()
    });
}

#[test]
fn mutated_share_code_never_gives_another_level() {
    let level = Level::parse(EVERYTHING).unwrap();
    fuzz(&share::encode(&level), 1000, |code, _| {
        let text = share::decode(code).and_then(Result::ok);
        assert!(text.as_ref().is_none_or(|text| *text == level.draft().to_text()));
        text.is_some()
    });
}

/// Whether the file is imported. If it is, the level must have no errors.
fn imports(folder: &TempDir, name: &str, bytes: &[u8], options: &Options) -> bool {
    fs::write(folder.path().join(name), bytes).unwrap();
    let made =
        Source::read(&folder.path().join(name)).ok().and_then(|it| it.import(0, options).ok());
    made.map(|made| Level::parse(&made.draft.to_text()).unwrap()).is_some()
}

#[test]
fn mutated_map_is_refused_or_gives_a_level() {
    let folder = TempDir::new().unwrap();
    let maps = [
        ("map.xp", XPILOT),
        ("map.tmx", include_str!("../../tests/maps/everything.tmx")),
        ("map.tmj", include_str!("../../tests/maps/everything.tmj")),
        ("map.ldtk", include_str!("../../tests/maps/everything.ldtk")),
    ];
    for (name, text) in maps {
        fuzz(text, 150, |text, _| imports(&folder, name, text.as_bytes(), &Options::default()));
    }
}

#[test]
fn random_picture_is_refused_or_gives_a_level() {
    let (folder, mut seen) = (TempDir::new().unwrap(), [false; 2]);
    for seed in rounds(40) {
        let mut random = Random::new(seed);
        let [width, height] = [0; 2].map(|_| 1 + random.below(90) as u32);
        let mut picture = tiny_skia::Pixmap::new(width, height).unwrap();
        let mut is_ink = false;
        for pixel in picture.data_mut().chunks_mut(4) {
            is_ink ^= random.chance(if is_ink { 0.3 } else { 0.03 });
            pixel[3] = if is_ink { 255 } else { 0 };
        }
        let mut bytes = picture.encode_png().unwrap();
        if random.chance(0.3) {
            let at = random.below(bytes.len());
            bytes[at] ^= 0x55;
        }
        let width = random.chance(0.5).then(|| 8 + random.below(20) as u16);
        let options = Options { width, is_smooth: random.chance(0.5), ..Options::default() };
        seen[usize::from(imports(&folder, "map.png", &bytes, &options))] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn random_flights_across_the_campaign_leave_no_body_in_rock() {
    for seed in rounds(1) {
        for BuiltIn { level, .. } in BuiltIn::all() {
            fly_at_random(&mut Sim::with_pilots(level, 1 + seed as usize % 2), 1000, seed);
        }
    }
}

const SAVER: &str = "DOWNHAUL_SAVER";

/// Run with [`SAVER`] set, this is the game that is killed: it saves without end.
#[test]
fn game_that_is_killed_while_it_saves_loses_nothing() {
    let level = &BuiltIn::all()[0].level;
    let flight = Replay::new(&Sim::new(level));
    if let Some(home) = env::var_os(SAVER) {
        let profile = Profile::open(Folders::under(home));
        for round in
            profile.progress.get().standing("count").best.map_or(1, |best| best.score + 1)..
        {
            let record = crate::profile::Record::of(
                &crate::sim::Tally { cargo_points: round, ..Default::default() },
                level.draft().marks(),
            );
            profile.progress.change(|progress| progress.record_win("count", &record, false));
            eprintln!("{round}");
            profile.settings.change(|settings| settings.video.vsync ^= true);
            if round % 4 == 0 {
                ReplayFolder::new(&profile.folders).save(&flight).unwrap();
            }
        }
    }

    let (home, mut random) = (TempDir::new().unwrap(), Random::new(1));
    for _ in rounds(20) {
        let mut game = Command::new(env::current_exe().unwrap());
        game.args(["game_that_is_killed", "--nocapture"]).env(SAVER, home.path());
        let mut game = game.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut output, mut first) = (game.stderr.take().unwrap(), [0]);
        output.read_exact(&mut first).unwrap();
        thread::sleep(std::time::Duration::from_secs_f64(random.within(0.0..0.01)));
        game.kill().and_then(|()| game.wait()).unwrap();
        let said = std::io::read_to_string(first.chain(output)).unwrap();

        let profile = Profile::open(Folders::under(home.path()));
        assert_eq!(profile.take_notices(), []);
        let promised = said.lines().filter_map(|line| line.parse().ok()).max();
        assert!(profile.progress.get().standing("count").best.map(|best| best.score) >= promised);
    }
    for (path, _) in ReplayFolder::new(&Folders::under(home.path())).list() {
        assert_eq!(Replay::read(&path).as_ref(), Ok(&flight));
    }
}
