//! Kills while saving. Each test starts itself again with [`SAVER`] set, as a game that saves without end.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

use tempfile::TempDir;

use super::rounds;
use crate::designer::PackFolder;
use crate::determinism::random::Random;
use crate::level::BuiltIn;
use crate::level::pack::{Entry, Files, Manifest};
use crate::platform::storage;
use crate::profile::{Folders, Profile, ReplayFolder};
use crate::replay::Replay;
use crate::sim::Sim;

const SAVER: &str = "DOWNHAUL_SAVER";

/// Starts `test` as the saver, and kills it soon after its first word. Returns all that it said.
fn run_and_kill(test: &str, home: &Path, seed: u64) -> String {
    let mut game = Command::new(env::current_exe().unwrap());
    game.args([test, "--nocapture"]).env(SAVER, home);
    let mut game = game.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut output, mut first) = (game.stderr.take().unwrap(), [0]);
    output.read_exact(&mut first).unwrap();
    thread::sleep(std::time::Duration::from_secs_f64(Random::new(seed).within(0.0..0.01)));
    game.kill().and_then(|()| game.wait()).unwrap();
    std::io::read_to_string(first.chain(output)).unwrap()
}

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

    let home = TempDir::new().unwrap();
    for seed in rounds(20) {
        let said = run_and_kill("game_that_is_killed", home.path(), seed);
        let profile = Profile::open(Folders::under(home.path()));
        assert_eq!(profile.take_notices(), []);
        let promised = said.lines().filter_map(|line| line.parse().ok()).max();
        assert!(profile.progress.get().standing("count").best.map(|best| best.score) >= promised);
    }
    for (path, _) in ReplayFolder::new(&Folders::under(home.path())).list() {
        assert_eq!(Replay::read(&path).as_ref(), Ok(&flight));
    }
}

#[test]
fn designer_that_is_killed_while_it_edits_and_exports_a_pack_loses_no_level() {
    if let Some(home) = env::var_os(SAVER) {
        let home = Path::new(&home);
        let mut pack = PackFolder::open(home.join("cave")).unwrap();
        loop {
            for level in pack.candidates(home) {
                pack.add(&level).unwrap();
            }
            let archive = Files::read(&pack.path).ok().unwrap().to_archive().unwrap();
            storage::write(&home.join("cave.downhaul"), archive).unwrap();
            eprintln!("saved");
            pack.swap(0);
            pack.save().unwrap();
            pack.remove(1, home).unwrap();
            pack.remove(1, home).unwrap();
        }
    }

    let (home, texts) = (TempDir::new().unwrap(), ["a", "b", "c"].map(String::from));
    let entries = texts.iter().map(|id| Entry::new(id)).collect();
    let manifest = Manifest { title: "Cave".into(), entries, ..Manifest::default() };
    let folder =
        PackFolder::holding(home.path(), &Files::new(manifest, texts.to_vec())).unwrap().path;
    for seed in rounds(40) {
        let said = run_and_kill("designer_that_is_killed", home.path(), seed);
        assert!(!said.contains("panicked"), "{said}");
        let [exported, mut all] = [home.path().join("cave.downhaul"), folder.clone()]
            .map(|path| Files::read(&path).map_err(|it| it.report.render(&it.file)).unwrap().texts);
        let loose = PackFolder::open(folder.clone()).unwrap().candidates(home.path());
        all.extend(loose.iter().map(|path| std::fs::read_to_string(path).unwrap()));
        all.sort();
        assert_eq!((exported.len(), &all[..]), (3, &texts[..]));
    }
}
