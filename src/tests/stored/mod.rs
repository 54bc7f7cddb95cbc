//! What players stored with an earlier release opens whole. The files are in `tests/stored`.

mod expedition;
mod flights;
mod player;

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::level::{Level, MedalMarks};
use crate::sim::Inputs;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn level() -> Level {
    Level::parse(&text("level.toml")).unwrap()
}

/// The files in a folder, each with its name less the ending.
fn files(folder: &str) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path)).collect();
    files.sort();
    files
}

#[track_caller]
fn assert_keeps_every_value(mut stored: toml::Table, read: impl Serialize) {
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
fn every_default_is_what_it_was() {
    let [short, long] = ["defaults-left-out.toml", "defaults-spelled-out.toml"]
        .map(|name| Level::parse(&text(name)).unwrap());
    assert_eq!(short, long);
    assert_eq!(
        (short.draft().required(), short.draft().marks()),
        (2, MedalMarks { time: 90.0, fuel: 40.0 })
    );
}
