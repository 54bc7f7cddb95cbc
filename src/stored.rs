//! What players stored with an earlier release opens whole. The files are in `tests/stored`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::TempDir;

use crate::level::Level;
use crate::profile::{Folders, Medal, Profile};
use crate::replay::{Playback, Replay};
use crate::share;
use crate::sim::{Inputs, Outcome};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn level() -> Level {
    Level::parse(&text("level.toml")).unwrap()
}

fn profile() -> Profile {
    let home = TempDir::new().unwrap();
    for name in ["settings.toml", "progress.toml", "expedition.toml"] {
        fs::copy(path(name), home.path().join(name)).unwrap();
    }
    let mut profile = Profile::open(Folders::under(home.path()));
    assert_eq!(profile.take_notices(), []);
    profile
}

#[track_caller]
fn assert_keeps_every_value(name: &str, read: impl Serialize) {
    let mut stored: toml::Table = text(name).parse().unwrap();
    stored.remove("format");
    let read = toml::Value::try_from(read).unwrap();
    assert!(is_kept(&stored.into(), &read), "{read:#?}");
}

/// Whether each key of `stored` has the same value in `read`, which may have more.
fn is_kept(stored: &toml::Value, read: &toml::Value) -> bool {
    match stored.as_table() {
        Some(table) => {
            table.iter().all(|(key, value)| read.get(key).is_some_and(|it| is_kept(value, it)))
        }
        None => stored == read,
    }
}

#[test]
fn level_has_its_objects_and_the_fingerprint_that_its_records_are_under() {
    assert_eq!(
        (level().draft().objects.len(), level().fingerprint().as_str()),
        (22, "023381ab8bb7a3c7")
    );
}

#[test]
fn inputs_hold_what_they_held() {
    let stored = text("inputs.txt");
    assert_eq!(Inputs::parse(&stored).unwrap().to_string(), stored.split_once('\n').unwrap().1);
}

#[test]
fn settings_keep_every_value() {
    assert_keeps_every_value("settings.toml", &*profile().settings);
}

#[test]
fn expedition_keeps_its_run_its_upgrades_and_its_best() {
    let logbook = profile().expedition;
    assert_keeps_every_value("expedition.toml", &*logbook);
    let upgrades = logbook.run.iter().flat_map(|run| run.upgrades());
    assert_eq!(upgrades.map(|(_, copies)| copies).sum::<u32>(), 3);
}

#[test]
fn progress_keeps_every_record() {
    let progress = profile().progress;
    let standing = progress.standing("first-haul");
    let records = [standing.best, standing.assisted].map(Option::unwrap);
    let records = records.map(|it| (it.ticks, it.score, Medal::ALL.map(|medal| it.has(medal))));
    assert_eq!(records, [(1260, 3400, [false, true, true]), (900, 3900, [true, false, false])]);
    assert!(progress.standing("the-well").skipped);
}

#[test]
fn replay_can_be_watched_to_its_win() {
    let replay = Replay::read(&path("win.replay")).unwrap();
    assert_eq!((&replay.level, replay.outcome), (&level(), Outcome::Won));
    assert_eq!(Playback::new(&replay.start(), 60).seek(&replay, replay.ticks()).tally.delivered, 1);
}

#[test]
fn share_code_gives_its_level_and_its_flight() {
    let code = text("code.txt");
    assert_eq!(Level::parse(&share::decode(&code).unwrap().unwrap()).unwrap(), level());
    assert!(share::proof(&code).unwrap().ticks() > 60);
}
