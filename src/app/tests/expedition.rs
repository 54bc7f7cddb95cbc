//! An expedition, as a player meets it.

use super::rig::{Hand, Rig, home_with};
use super::tour::{languages, misfits_over_cavern};
use crate::app::screens::expedition::Descent;
use crate::app::screens::{Screen, Title};
use crate::expedition::pools::{GUARDIANS, ITEMS};
use crate::expedition::tests::hall_from;
use crate::expedition::{Run, Seed, cavern};
use crate::i18n::Message;

/// A run at the shop above depth 5, and one on record.
pub const LOGBOOK: &str = r#"
    format = 1
    run = { seed = 42, depth = 5, ore = 20, score = 900, stock = ["gyroscope", "spread-gun"] }
    best.7-2-assisted = { seed = 123456789, pilots = 2, assisted = true, depth = 16, score = 131000, ticks = 270000 }
"#;

pub fn at_depth(id: &'static str, depth: u32) -> Message {
    Message::new(id).with("depth", depth)
}

fn saved(rig: &Rig) -> Option<Run> {
    rig.game.shared.profile.expedition.run.clone()
}

fn in_hall(run: Run, settings: &str) -> Rig {
    let descent = Descent::new(run, &hall_from(14));
    let screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default()), Box::new(descent)];
    let mut rig = Rig::showing(home_with(&[("settings.toml", settings)]), screens);
    rig.begin();
    rig
}

/// Lets time pass, a quarter of a second a frame, until the screen has `sign`.
#[track_caller]
fn wait_for(rig: &mut Rig, sign: &'static str, mut look: impl FnMut(&Rig)) {
    for _ in 0..1200 {
        if rig.shows(sign) {
            return;
        }
        rig.take_ticks();
        rig.frame_after(0.25);
        look(rig);
    }
    panic!("no `{sign}` in {:?}", rig.texts());
}

#[test]
fn typed_seed_is_flown_by_two_pilots_in_the_cavern_that_generate_makes() {
    let mut rig = Rig::at_title();
    rig.choose("expedition");
    rig.tap("KeyE");
    rig.choose("seed-type");
    rig.events.push(egui::Event::Paste(" 1 234\n".into()));
    rig.frames(2);
    rig.hand = Hand::Mouse;
    rig.choose("fly");
    rig.frames(3);
    let sim = rig.take_ticks().pop().unwrap();
    assert_eq!((sim.ships.len(), &sim.level), (2, &cavern::generate(1234, 1)));
    assert!(rig.shows("phase-haul"));
}

#[test]
fn kill_of_the_game_loses_no_purchase_and_no_more_than_the_present_cavern() {
    let mut rig = Rig::start(home_with(&[("expedition.toml", LOGBOOK)]), None);
    rig.choose("expedition");
    rig.choose(at_depth("run-resume", 5));
    rig.choose("item-gyroscope");
    rig.choose("item-spread-gun");
    assert!(rig.shows("shop-sold") && rig.shows("shop-too-dear"));
    rig.choose(at_depth("descend-to-guardian", 5));
    rig.scuttle();
    assert_eq!(rig.take_ticks().pop().unwrap().lives, 2);

    let run = saved(&rig.restarted()).unwrap();
    assert_eq!((run.depth, run.lives, run.ore, run.items), (5, 3, 8, vec!["gyroscope".into()]));
}

#[test]
fn won_cavern_is_saved_at_once_and_leads_through_the_shop_to_the_next() {
    let mut rig = in_hall(Run::new(Seed::default(), 1), "");
    wait_for(&mut rig, "phase-defend", |_| {});
    wait_for(&mut rig, "phase-gather", |_| {});
    assert_eq!(saved(&rig).unwrap().depth, 2);
    wait_for(&mut rig, "shop", |_| {});
    rig.choose(at_depth("descend", 2));
    rig.frames(3);
    assert_eq!(rig.take_ticks().pop().unwrap().level, cavern::generate(0, 2));
}

#[test]
fn lost_run_is_in_the_table_at_once_and_cannot_be_resumed() {
    let mut rig = Rig::start(
        home_with(&[("expedition.toml", &LOGBOOK.replace("ore = 20", "lives = 1"))]),
        None,
    );
    rig.choose("expedition");
    rig.choose(at_depth("run-resume", 5));
    rig.choose(at_depth("descend-to-guardian", 5));
    rig.scuttle();
    assert!(rig.shows("phase-lost"));
    let rig = rig.restarted();
    let depths: Vec<_> =
        rig.game.shared.profile.expedition.table().iter().map(|it| it.depth).collect();
    assert_eq!((saved(&rig), depths), (None, vec![16, 5]));
}

#[test]
fn new_run_replaces_a_saved_one_only_after_a_question() {
    let mut rig = Rig::start(home_with(&[("expedition.toml", LOGBOOK)]), None);
    rig.choose("expedition");
    rig.choose("seed-of-the-day");
    rig.choose("cancel");
    assert_eq!(saved(&rig).unwrap().depth, 5);
    rig.choose_text("123456789");
    rig.choose("run-give-up");
    assert_eq!(saved(&rig), Some(Run::new(Seed::typed("123456789").unwrap(), 2)));
    assert_eq!(rig.game.shared.profile.expedition.table().len(), 2);
}

#[test]
fn designer_starts_a_level_from_a_seed() {
    let mut rig = Rig::at_title();
    rig.hand = Hand::Mouse;
    rig.choose("designer");
    rig.choose("action-help");
    rig.choose("action-generate");
    rig.choose("generate");
    assert!(rig.mentions("Cavern "), "{:?}", rig.texts());
}

#[test]
fn every_phase_and_every_upgrade_fits_in_every_language() {
    let mut faults = Vec::new();
    for (tag, settings) in languages() {
        let mut look = |rig: &Rig| {
            faults.extend(misfits_over_cavern(rig).into_iter().map(|it| format!("{tag}: {it}")))
        };
        let items = ["spread-gun", "heavy-shot", "hair-trigger"]
            .repeat(4)
            .into_iter()
            .map(Into::into)
            .collect();
        let run = Run { depth: GUARDIANS.every, ore: 1234, items, ..Run::default() };
        let mut rig = in_hall(run, &format!("{settings}\nassists.no-damage = true"));
        rig.push("KeyF", 1.0);
        rig.size = [800, 600];
        wait_for(&mut rig, "guardian-warden", &mut look);

        let mut rig = in_hall(Run::new(Seed::default(), 1), &settings);
        rig.size = [800, 600];
        wait_for(&mut rig, "shop", &mut look);

        for items in ITEMS.all.chunks(ITEMS.stock) {
            let stock: Vec<_> = items.iter().map(|item| &item.id).collect();
            let logbook = format!("run = {{ depth = 2, stock = {stock:?} }}");
            let mut rig = Rig::start(
                home_with(&[("settings.toml", &settings), ("expedition.toml", &logbook)]),
                None,
            );
            rig.size = [800, 600];
            rig.frames(2);
            rig.choose("expedition");
            rig.choose(at_depth("run-resume", 2));
            look(&rig);
        }
    }
    // Points float up from where they were won, over each other too.
    faults.retain(|fault| !fault.contains("`+50`"));
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}
