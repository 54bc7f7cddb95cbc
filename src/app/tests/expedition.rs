//! An expedition, as a player meets it.

use super::harness::{Hand, Harness, home_with};
use super::tour::{languages, misfits_over_cavern};
use crate::app::screen::Go;
use crate::app::screens::expedition::RunContext;
use crate::app::screens::expedition::flight::ExpeditionFlight;
use crate::expedition::cavern::edition_1;
use crate::expedition::content::GUARDIANS;
use crate::expedition::tests::hall_from;
use crate::expedition::{BossKind, Contract, Edition, Generate, Run, Seed, Way};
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

fn saved(app: &Harness) -> Option<Run> {
    app.game.router.profile.expedition.get().run.clone()
}

pub fn in_hall(run: Run, settings: &str) -> Harness {
    let mut app = Harness::start(home_with(&[("settings.toml", settings)]), None);
    let router = &app.game.router;
    let context =
        RunContext { history: router.profile.expedition.clone(), tracer: router.tracer.clone() };
    app.game.go(Go::to(ExpeditionFlight::new(run, &hall_from(14), context)));
    app.frames(2);
    app.begin();
    app
}

/// Lets time pass, a quarter of a second a frame, until the screen has `sign`.
#[track_caller]
fn wait_for(app: &mut Harness, sign: &'static str, mut look: impl FnMut(&Harness)) {
    for _ in 0..1200 {
        if app.shows(sign) {
            return;
        }
        app.take_ticks();
        app.frame_after(0.25);
        look(app);
    }
    panic!("no `{sign}` in {:?}", app.texts());
}

#[test]
fn typed_seed_is_flown_by_two_pilots_in_the_cavern_that_generate_makes() {
    let mut app = Harness::at_title();
    app.choose("expedition");
    app.tap("KeyE");
    app.choose("seed-type");
    app.events.push(egui::Event::Paste(" 1 234\n".into()));
    app.frames(2);
    app.hand = Hand::Mouse;
    app.choose("fly");
    app.choose("seed-edition-1");
    app.frames(3);
    let sim = app.take_ticks().pop().unwrap();
    assert_eq!((sim.pilots(), sim.level()), (2, &edition_1::generate(1234, 1)));
    assert!(app.shows("phase-haul"));
}

#[test]
fn kill_of_the_game_loses_no_purchase_and_no_more_than_the_present_cavern() {
    let mut app = Harness::start(home_with(&[("expedition.toml", LOGBOOK)]), None);
    app.choose("expedition");
    app.choose(at_depth("run-resume", 5));
    app.choose("item-gyroscope");
    app.choose("item-spread-gun");
    assert!(app.shows("shop-sold") && app.shows("shop-too-dear"));
    app.choose(at_depth("descend-to-guardian", 5));
    app.scuttle();
    assert_eq!(app.take_ticks().pop().unwrap().lives(), 2);

    let run = saved(&app.restarted()).unwrap();
    assert_eq!((run.depth, run.lives, run.ore, run.items), (5, 3, 8, vec!["gyroscope".into()]));
}

#[test]
fn first_tap_on_an_upgrade_buys_nothing() {
    let mut app = Harness::start(home_with(&[("expedition.toml", LOGBOOK)]), None);
    app.choose("expedition");
    app.choose(at_depth("run-resume", 5));
    app.hand = Hand::Finger;
    let bought = [(); 2].map(|()| {
        app.choose("item-gyroscope");
        saved(&app).unwrap().items.len()
    });
    assert_eq!(bought, [0, 1]);
}

#[test]
fn seed_link_closes_the_run_that_is_open_and_a_newer_seed_is_refused() {
    let mut app = Harness::at_title();
    for link in ["seed=7", "seed=E2-7"] {
        app.game.follow_link(link);
        app.frames(2);
    }
    app.game.go(Go::Back);
    app.game.go(Go::Back);
    app.frames(2);
    assert!(app.shows("campaign"), "{:?}", app.texts());
    app.game.follow_link("seed=E3-7");
    app.frames(2);
    assert!(app.shows("seed-newer"));
}

#[test]
fn won_cavern_is_saved_at_once_and_leads_through_the_shop_to_the_next() {
    let mut app = in_hall(Run::new(Edition::One, Seed::default(), 1), "");
    wait_for(&mut app, "phase-defend", |_| {});
    wait_for(&mut app, "phase-gather", |_| {});
    assert_eq!(saved(&app).unwrap().depth, 2);
    wait_for(&mut app, "shop", |_| {});
    app.choose(at_depth("descend", 2));
    app.frames(3);
    assert_eq!(*app.take_ticks().pop().unwrap().level(), edition_1::generate(0, 2));
}

#[test]
fn lost_run_is_in_the_table_at_once_and_cannot_be_resumed() {
    let mut app = Harness::start(
        home_with(&[("expedition.toml", &LOGBOOK.replace("ore = 20", "lives = 1"))]),
        None,
    );
    app.choose("expedition");
    app.choose(at_depth("run-resume", 5));
    app.choose(at_depth("descend-to-guardian", 5));
    app.scuttle();
    assert!(app.shows("phase-lost"));
    let app = app.restarted();
    let depths: Vec<_> =
        app.game.router.profile.expedition.get().table().iter().map(|it| it.depth).collect();
    assert_eq!((saved(&app), depths), (None, vec![16, 5]));
}

#[test]
fn new_run_replaces_a_saved_one_only_after_a_question() {
    let mut app = Harness::start(home_with(&[("expedition.toml", LOGBOOK)]), None);
    app.choose("expedition");
    app.choose("seed-of-the-day");
    app.choose("cancel");
    assert_eq!(saved(&app).unwrap().depth, 5);
    app.choose_text("123456789");
    app.choose("run-give-up");
    assert_eq!(saved(&app), Some(Run::new(Edition::One, Seed::typed("123456789").unwrap(), 2)));
    assert_eq!(app.game.router.profile.expedition.get().table().len(), 2);
}

#[test]
fn designer_starts_a_level_from_a_seed() {
    let mut app = Harness::at_title();
    app.hand = Hand::Mouse;
    app.choose("designer");
    app.choose("action-help");
    app.choose("action-generate");
    app.choose("generate");
    assert!(app.mentions("Cavern "), "{:?}", app.texts());
}

#[test]
fn every_phase_and_every_upgrade_fits_in_every_language() {
    let mut faults = Vec::new();
    for (tag, settings) in languages() {
        let mut look = |app: &Harness| {
            faults.extend(misfits_over_cavern(app).into_iter().map(|it| format!("{tag}: {it}")))
        };
        let items = ["spread-gun", "heavy-shot", "hair-trigger"]
            .repeat(4)
            .into_iter()
            .map(Into::into)
            .collect();
        let run = Run { depth: GUARDIANS.every, ore: 1234, items, ..Run::default() };
        let mut app = in_hall(run, &format!("{settings}\nassists.no-damage = true"));
        app.push("KeyF", 1.0);
        app.size = [800, 600];
        wait_for(&mut app, "guardian-warden", &mut look);

        let mut app = in_hall(Run::new(Edition::One, Seed::default(), 1), &settings);
        app.size = [800, 600];
        wait_for(&mut app, "shop", &mut look);

        for items in Edition::One.pools().items.all.chunks(Edition::One.pools().items.stock) {
            let stock: Vec<_> = items.iter().map(|item| &item.id).collect();
            let history = format!("run = {{ depth = 2, stock = {stock:?} }}");
            let mut app = Harness::start(
                home_with(&[("settings.toml", &settings), ("expedition.toml", &history)]),
                None,
            );
            app.size = [800, 600];
            app.frames(2);
            app.choose("expedition");
            app.choose(at_depth("run-resume", 2));
            look(&app);
        }
    }
    // Points float up from where they were won, over each other too.
    faults.retain(|fault| !fault.contains("`+50`"));
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A finished player's run at the shop above `depth`, in edition 2.
fn below(depth: u32, more: &str, settings: &str) -> Harness {
    let history = format!(
        "finished = 1\nrun = {{ edition = 2, seed = 42, depth = {depth}, score = 900, {more} }}"
    );
    let mut app = Harness::start(
        home_with(&[("settings.toml", settings), ("expedition.toml", &history)]),
        None,
    );
    app.choose("expedition");
    app
}

fn first_way(depth: u32) -> &'static str {
    match Way::all(42.into(), depth)[0].contract {
        Contract::Guardian(BossKind::Spinner) => "guardian-spinner",
        Contract::Guardian(BossKind::Salamander) => "guardian-salamander",
        Contract::Guardian(BossKind::Wyrm) => "guardian-wyrm",
        _ => "way-raid-note",
    }
}

#[test]
fn chosen_way_is_flown_and_kept_and_its_job_can_be_abandoned() {
    let ways = Way::all(42.into(), 2);
    let index = ways.iter().position(|it| it.contract != Contract::Raid).unwrap();
    let mut app = below(2, "ore = 0", "");
    app.hand = Hand::Mouse;
    app.choose(at_depth("run-resume", 2));
    app.choose("way-choose");
    app.choose(match ways[index].contract {
        Contract::Race => "way-race-note",
        Contract::Rescue => "way-rescue-note",
        Contract::Escape => "way-escape-note",
        _ => "way-quiet-note",
    });
    app.begin();
    let cavern = Generate { edition: Edition::Two, seed: 42.into(), depth: 2, way: index }.cavern();
    assert!(*app.take_ticks().pop().unwrap().level() == cavern);
    assert!(saved(&app).unwrap().is_under_way());
    app.tap("Escape");
    app.choose("run-abandon");
    app.choose("cancel");
    app.choose("run-abandon");
    app.choose("run-abandon");
    wait_for(&mut app, "shop", |_| {});
    let run = saved(&app).unwrap();
    assert_eq!((run.depth, run.lives, run.route), (3, 2, vec![0, index]));
}

#[test]
fn map_of_a_cavern_names_its_prize() {
    let mut app = Harness::at_title();
    app.game.follow_link("seed=E2-42");
    app.frames(2);
    app.begin();
    app.tap("Tab");
    assert!(app.shows("map-pan") && app.shows("guide-prize"), "{:?}", app.texts());
}

#[test]
fn link_and_line_lead_a_friend_to_the_same_run() {
    let mut app = Harness::at_title();
    app.game.follow_link("seed=E2-42");
    app.frames(2);
    app.begin();
    assert_eq!(saved(&app), Some(Run::new(Edition::Two, 42.into(), 1)));
    app.tap("Escape");
    app.choose("run-give-up");
    app.choose("run-give-up");
    app.choose("run-line-copy");
    let line = app.clipboard.clone();
    assert!(line.contains("depth 1") && !line.contains('\n'), "{line}");

    let mut friend = Harness::at_title();
    friend.choose("expedition");
    friend.choose("seed-type");
    friend.events.push(egui::Event::Paste(line));
    friend.frames(2);
    friend.hand = Hand::Mouse;
    friend.choose("fly");
    assert_eq!(saved(&friend), Some(Run::new(Edition::Two, 42.into(), 1)));
}

#[test]
fn ending_waits_for_a_player_who_left_and_leads_on_down() {
    let mut app = below(13, "ending-due = true", "");
    app.choose(at_depth("run-resume", 13));
    assert!(app.shows("run-ending"));
    app.choose("run-summary");
    app.choose("run-go-on");
    assert!(app.shows("way-choose") && !saved(&app).unwrap().ending_due);
    assert_eq!(app.game.router.profile.expedition.get().table()[0].depth, 13);
}

#[test]
fn second_edition_fits_in_every_language() {
    let mut faults = Vec::new();
    for (tag, settings) in languages() {
        let mut look = |app: &Harness| {
            faults.extend(misfits_over_cavern(app).into_iter().map(|it| format!("{tag}: {it}")))
        };
        let open = |depth, more: &str| {
            let mut app = below(depth, more, &settings);
            (app.size, app.hand) = ([800, 600], Hand::Mouse);
            app.frames(2);
            app
        };
        let all = &Edition::Two.pools().items.all;
        let mut app = open(13, "ending-due = true");
        app.choose(at_depth("run-resume", 13));
        look(&app);
        for (depth, items) in (2..).zip(all.chunks(4)) {
            let stock: Vec<_> = items.iter().map(|item| &item.id).collect();
            let mut app = open(depth, &format!("stock = {stock:?}, lives = 1, ore = 999"));
            look(&app);
            app.choose(at_depth("run-resume", depth));
            for item in items {
                app.choose(&*format!("item-{}", item.id).leak());
                look(&app);
            }
            // Notices pass.
            app.frame_after(10.0);
            app.choose("way-choose");
            look(&app);
            if depth == 4 {
                app.choose(first_way(depth));
                app.begin();
                look(&app);
                app.scuttle();
                wait_for(&mut app, "run-line-copy", |_| {});
                app.frames(3);
                look(&app);
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}
