//! Mutated files, which must be refused with a cause or read whole.

use std::fs;

use tempfile::TempDir;

use super::flights::fly_at_random;
use super::rounds;
use crate::determinism::random::Random;
use crate::expedition::{Service, ShopItem};
use crate::level::import::{Options, Source};
use crate::level::pack::{Files, Pack};
use crate::level::{BuiltIn, Format, Level, share};
use crate::profile::{Folders, Profile};
use crate::replay::{Help, Playback, Replay, pack};
use crate::sim::{Inputs, Sim};

const EVERYTHING: &str = include_str!("../../../tests/stored/1/level.toml");
const PACK: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/2/home/levels/night-shift.downhaul");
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

/// `text` with a few numbers swapped, and parts cut, doubled or put in.
pub fn mutated(text: &str, seed: u64) -> String {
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
    fuzz(include_str!("../../../tests/stored/1/inputs.txt"), 1000, |text, _| {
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
        let replay = Replay::from_bytes(&pack(Format::One, format!("{level}{rest}").as_bytes()));
        if let Ok(replay) = &replay {
            let end = Playback::new(&replay.start(), 60).seek(replay, replay.ticks() + 5);
            assert_eq!(end.tick(), replay.ticks() + 5);
        }
        replay.is_ok()
    });
}

#[test]
fn mutated_share_code_never_gives_another_level() {
    let (short, long) =
        (Level::parse(EVERYTHING).unwrap(), &BuiltIn::find("first-day").unwrap().level);
    for (level, version, usual_rounds) in [(&short, "downhaul1:", 1000), (long, "downhaul2:", 100)]
    {
        let code = share::encode(level);
        assert!(code.starts_with(version));
        // The talk round it takes some of the damage.
        fuzz(&format!("{}{code}", "Try this. ".repeat(100)), usual_rounds, |code, _| {
            let text = share::decode(code).and_then(Result::ok);
            assert!(text.as_ref().is_none_or(|text| *text == level.draft().to_text()));
            text.is_some()
        });
    }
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
        ("map.tmx", include_str!("../../../tests/maps/everything.tmx")),
        ("map.tmj", include_str!("../../../tests/maps/everything.tmj")),
        ("map.ldtk", include_str!("../../../tests/maps/everything.ldtk")),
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

/// Whether the pack at `path` is read. If it is, it must come back the same from its own archive.
fn reads_pack(path: &std::path::Path, scratch: &TempDir) -> bool {
    let Ok(files) = Files::read(path) else { return false };
    let copy = scratch.path().join("copy.downhaul");
    fs::write(&copy, files.to_archive().unwrap()).unwrap();
    let again = Files::read(&copy).ok().unwrap();
    assert_eq!((&again.manifest, &again.texts), (&files.manifest, &files.texts));
    let Ok(pack) = Pack::of(&files, None) else { return false };
    let won = vec![false; pack.levels.len()];
    (0..won.len()).for_each(|index| drop((pack.number(index), pack.manifest.lock(index, &won, 0))));
    true
}

#[test]
fn mutated_manifest_is_refused_or_gives_a_pack() {
    let (folder, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let stored = Files::read(PACK.as_ref()).ok().unwrap();
    for (entry, text) in stored.manifest.entries.iter().zip(&stored.texts) {
        fs::write(folder.path().join(entry.file()), text).unwrap();
    }
    fuzz(&stored.manifest.to_text_over(""), 200, |text, _| {
        fs::write(folder.path().join("pack.toml"), text).unwrap();
        reads_pack(folder.path(), &scratch)
    });
}

#[test]
fn damaged_pack_file_is_refused_or_gives_only_its_own_levels() {
    let (scratch, mut seen) = (TempDir::new().unwrap(), [false; 2]);
    let (whole, file) = (fs::read(PACK).unwrap(), scratch.path().join("damaged.downhaul"));
    let texts = Files::read(PACK.as_ref()).ok().unwrap().texts;
    for seed in rounds(300) {
        let (mut random, mut bytes) = (Random::new(seed), whole.clone());
        // A zip's directory is at its end.
        let at = bytes.len() - 1 - random.below([300, bytes.len()][seed as usize % 2]);
        match random.below(8) {
            0 => bytes.truncate(at),
            _ => bytes[at] = [0, 0xFF, bytes[at] ^ 1][random.below(3)],
        }
        fs::write(&file, bytes).unwrap();
        let mut levels = Pack::read(&file).into_iter().flat_map(|pack| pack.levels);
        assert!(levels.all(|it| texts.contains(&it.text)), "seed {seed}");
        seen[usize::from(reads_pack(&file, &scratch))] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn mutated_expedition_file_gives_a_run_that_can_shop_and_go_on() {
    let home = TempDir::new().unwrap();
    fuzz(include_str!("../../../tests/stored/2/home/expedition.toml"), 200, |text, _| {
        fs::write(home.path().join("expedition.toml"), text).unwrap();
        let profile = Profile::open(Folders::under(home.path()));
        if let Some(mut run) = profile.expedition.get().run.clone() {
            for item in run.stock().collect::<Vec<_>>() {
                _ = run.buy(ShopItem::Upgrade(item));
            }
            _ = run.buy(ShopItem::Service(Service::Restock));
            run.take(0);
            assert!(run.is_under_way());
            profile.expedition.change(|history| history.close(&run));
        }
        profile.take_notices().is_empty()
    });
}
