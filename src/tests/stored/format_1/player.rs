//! The player's folder.

use super::STORED;
use crate::designer::Autosave;
use crate::level::{BuiltIn, Level};
use crate::profile::{Medal, ReplayFolder, ReplayKind};
use crate::tests::stored::assert_keeps_every_value;

#[test]
fn settings_and_expedition_keep_every_value() {
    for folder in [".", "home"] {
        let (_home, profile) = STORED.open(folder);
        assert_keeps_every_value(
            STORED.table(&format!("{folder}/settings.toml")),
            &*profile.settings.get(),
        );
        assert_keeps_every_value(
            STORED.table(&format!("{folder}/expedition.toml")),
            &*profile.expedition.get(),
        );
    }
}

#[test]
fn run_under_way_keeps_its_upgrades() {
    for (folder, count) in [(".", 3), ("home", 4)] {
        let run = STORED.open(folder).1.expedition.get().run.clone().unwrap();
        assert_eq!(run.fitted().map(|(_, copies)| copies).sum::<u32>(), count);
    }
}

#[test]
fn progress_keeps_every_record() {
    let progress = STORED.open(".").1.progress.get();
    let standing = progress.standing("first-haul");
    let records = [standing.best, standing.assisted].map(Option::unwrap);
    let records = records.map(|it| (it.ticks, it.score, Medal::ALL.map(|medal| it.has(medal))));
    assert_eq!(records, [(1260, 3400, [false, true, true]), (900, 3900, [true, false, false])]);
    assert!(progress.standing("the-well").skipped);
    assert_keeps_every_value(
        STORED.table("home/progress.toml"),
        &*STORED.open("home").1.progress.get(),
    );
}

#[test]
fn ghosts_of_built_in_levels_are_found() {
    let (_home, profile) = STORED.open("home");
    for (id, ticks) in [("first-haul", 697), ("fair-exchange", 3363)] {
        let level = &BuiltIn::find(id).unwrap().level;
        let ghost = ReplayFolder::new(&profile.folders).find(ReplayKind::Best, level, 1);
        assert_eq!(ghost.map(|ghost| ghost.ticks()), Some(ticks), "{id}");
    }
}

#[test]
fn own_level_keeps_its_medals_its_ghost_and_its_proof() {
    let (_home, profile) = STORED.open("home");
    let level = Level::parse(&STORED.text("home/levels/windfall-row.toml")).unwrap();
    let best = profile.progress.get().standing(&level.fingerprint()).best.unwrap();
    assert!(Medal::ALL.into_iter().all(|medal| best.has(medal)));
    let store = ReplayFolder::new(&profile.folders);
    assert_eq!(store.find(ReplayKind::Best, &level, 1).unwrap().ticks(), best.ticks);
    assert!(store.proof_on(ReplayKind::Proof, &level, 1).is_some());
}

#[test]
fn autosave_is_offered_back_whole() {
    let (_home, profile) = STORED.open("home");
    let (document, _) = Autosave::recover(&profile.folders.autosave()).unwrap();
    let kept = STORED.table("home/autosave/1.toml");
    assert_eq!(document.draft().to_text(), kept["level"].as_str().unwrap());
}
