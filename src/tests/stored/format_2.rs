//! What 0.2 wrote.

use super::runs::assert_same_fight;
use super::{Stored, assert_keeps_every_value};
use crate::designer::{Autosave, stamps};
use crate::determinism::hash;
use crate::expedition::tests::hauled;
use crate::expedition::{Edition, Generate, Run};
use crate::level::pack::Pack;
use crate::level::{BuiltIn, Level};
use crate::profile::{ReplayFolder, ReplayKind};
use crate::replay::Replay;

const STORED: Stored = Stored(2);

/// The words of each line of a file.
fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let words =
        |line: &str| line.split(' ').map(String::from).collect::<Vec<_>>().try_into().unwrap();
    STORED.text(name).lines().map(words).collect()
}

#[test]
fn built_in_levels_have_the_fingerprints_that_their_ghosts_are_under() {
    let rows = rows("fingerprints.txt");
    assert_eq!(rows.len(), 100);
    for [id, fingerprint] in rows {
        assert_eq!(BuiltIn::find(&id).unwrap().level.fingerprint(), fingerprint, "{id}");
    }
}

#[test]
fn code_of_each_example_is_won_as_it_was() {
    let rows = rows("codes.txt");
    assert_eq!(rows.len(), 40);
    for [id, checksum, code] in rows {
        let win = Replay::from_share_code(&code).unwrap();
        assert!(win.is_proof(), "{id}");
        assert_eq!(win.verify().0.state().checksum, checksum, "{id}");
    }
}

#[test]
fn replays_verify_tick_for_tick() {
    assert_eq!(STORED.files("replays").len(), 4);
    for (name, path) in STORED.files("replays") {
        assert_eq!(Replay::read(&path).unwrap().verify().1, None, "{name}");
    }
}

#[test]
fn players_files_keep_every_value() {
    let (_home, profile) = STORED.open("home");
    assert_keeps_every_value(STORED.table("home/settings.toml"), &*profile.settings.get());
    assert_keeps_every_value(STORED.table("home/progress.toml"), &*profile.progress.get());
    assert_keeps_every_value(STORED.table("home/expedition.toml"), &*profile.expedition.get());
}

#[test]
fn pack_opens_with_its_records_and_its_ghost() {
    let (home, profile) = STORED.open("home");
    let pack = Pack::read(&home.path().join("levels/night-shift.downhaul")).ok().unwrap();
    assert_eq!((pack.manifest.title.as_str(), pack.levels.len()), ("Night Shift", 3));
    let level = &pack.levels[0].level;
    let best = profile.progress.get().standing(&level.fingerprint()).best.unwrap();
    let ghost = ReplayFolder::new(&profile.folders).find(ReplayKind::Best, level, 1);
    assert_eq!(ghost.unwrap().ticks(), best.ticks);
}

#[test]
fn designers_autosave_and_stamp_come_back_whole() {
    let (_home, profile) = STORED.open("home");
    let (document, _) = Autosave::recover(&profile.folders.autosave()).unwrap();
    let kept = STORED.table("home/autosave/1.toml");
    assert_eq!(document.draft(), Level::parse(kept["level"].as_str().unwrap()).unwrap().draft());
    let (_, stamp) = &stamps::list(&profile.folders.stamps())[0];
    assert_eq!(stamps::read(stamp).unwrap().to_text(), STORED.text("home/stamps/timber.toml"));
}

#[test]
fn seed_gives_the_caverns_that_it_gave() {
    let rows = rows("caverns.txt");
    assert_eq!(rows.len(), 40);
    for [seed, depth, way, hash] in rows {
        let (edition, number) = (Edition::Two, seed.parse::<u64>().unwrap());
        let (depth, way) = (depth.parse().unwrap(), way.parse::<usize>().unwrap() - 1);
        let text = Generate { edition, seed: number.into(), depth, way }.cavern().draft().to_text();
        assert_eq!(format!("{:016x}", hash::fnv(text.bytes())), hash, "{seed} {depth} {way}");
    }
}

#[test]
fn run_meets_the_waves_guardians_and_shops_that_it_met() {
    assert_eq!(STORED.files("runs").len(), 5);
    for (name, _) in STORED.files("runs") {
        let stored = STORED.table(&format!("runs/{name}.toml"));
        let run: Run = stored["before"].clone().try_into().unwrap();
        assert_same_fight(&stored, &hauled(&run.generate(run.depth, 0).finish()));
    }
}
