//! Whole runs, their seeds, their shops and their file.

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::{HALL, Scene, bot, run_at, unharmed};
use crate::autopilot;
use crate::expedition::Edition;
use crate::expedition::{EncounterEvent, Phase, Refusal, Run, RunHistory, Seed, Service, ShopItem};
use crate::level::{Level, ShipKind};
use crate::profile::{Folders, Profile};
use crate::sim::{Event, Sim};

/// The autopilot hauls and the bot fights. Returns the run below, and the scene as it ended.
fn play(run: Run, level: &Level) -> (Run, Scene) {
    let haul =
        autopilot::search(Sim::with_upgrades(level, run.pilots, run.upgrades())).finish().unwrap();
    let mut scene = Scene::new(run, level);
    haul.inputs.ticks().for_each(|inputs| scene.step(inputs));
    assert!(matches!(scene.encounter.phase, Phase::Defend(_)), "{:?}", scene.sim.state());
    assert!(scene.play(|scene, pilot| unharmed(bot::fly(scene, pilot)), Scene::is_over));
    (scene.encounter.current_run(&scene.sim), scene)
}

fn at_shop(ore: u32) -> Run {
    let mut run = Run { ore, ..run_at(1, &[]) };
    run.descend();
    run
}

fn open(home: &TempDir) -> Profile {
    Profile::open(Folders::under(home.path()))
}

fn finished(seed: &str, depth: u32, score: u32) -> Run {
    Run { depth, score, ..Run::new(Edition::One, Seed::typed(seed).unwrap(), 1) }
}

#[test]
fn run_goes_through_haul_defend_and_shop_down_to_a_guardian() {
    let (mut run, hall) =
        (run_at(1, &[]), Level::parse(&HALL.replace("[10, 15]", "[5, 15]")).unwrap());
    for depth in 1..=5 {
        let level = if depth == 1 { run.generate(depth, 0).finish() } else { hall.clone() };
        let (score, scene);
        (score, (run, scene)) = (run.score, play(run, &level));
        assert!(run.depth == depth + 1 && run.score > score, "{:?}", scene.encounter.phase);
        let stages = scene.count_extras(|event| matches!(event, EncounterEvent::StageBegan { .. }));
        assert_eq!((run.guardians, stages), if depth == 5 { (1, 3) } else { (0, 0) });
        bot::shop(&mut run);
    }
    assert!(run.items.len() >= 5 && run.downed >= 40, "{run:?}");
}

#[test]
fn same_seed_and_inputs_give_the_same_run_for_two_pilots() {
    let fly = |seed| {
        let run = Run { depth: 3, ..Run::new(Edition::One, Seed::typed(seed).unwrap(), 2) };
        let mut scene = Scene::hall(run);
        assert!(scene.play(|scene, pilot| unharmed(bot::fly(scene, pilot)), Scene::is_over));
        for pilot in 0..2 {
            assert!(scene.count(|event| *event == Event::Fired { pilot }) > 0);
        }
        (scene.sim.checksum(), scene.encounter.current_run(&scene.sim))
    };
    let first = fly("7");
    assert_eq!(first, fly("7"));
    assert_ne!(first.0, fly("8").0);
}

#[test]
fn hull_and_ships_are_carried_down() {
    let scene = Scene::hall(Run { hulls: vec![40], lives: 2, ..run_at(1, &[]) });
    let (ship, run) = (&scene.sim.state().ships[0], scene.encounter.current_run(&scene.sim));
    assert_eq!((ship.hull, ship.lives, run.hulls, run.lives), (0.4, 2, vec![40], 2));
}

#[test]
fn seed_is_the_same_however_it_is_typed() {
    for text in ["123456789", " 123 456 789\r\n", "\u{FEFF}“123,456,789”.", "#0123456789"] {
        assert_eq!(Seed::typed(text).unwrap().number(), 123_456_789, "{text}");
    }
    let words = Seed::typed("Глибока печера").unwrap();
    assert_eq!(
        [Seed::typed("глибока  ПЕЧЕРА!"), Seed::typed(&words.to_string())],
        [Some(words); 2]
    );
    assert_ne!(Seed::typed("Глибока"), Some(words));
    assert_eq!(Seed::typed(&"9".repeat(19)).unwrap().to_string().len(), 9);
    assert_eq!(Seed::typed(" ?! "), None);
}

#[test]
fn seed_of_the_day_changes_at_midnight_utc_and_is_pinned() {
    let at = |seconds: u64| Seed::of_the_day(Duration::from_secs(20_000 * 86_400 + seconds));
    assert_eq!([at(0).number(), at(86_399).number()], [761_117_457; 2]);
    assert_ne!(at(86_400), at(0));
}

#[test]
fn shop_sells_each_upgrade_once_and_never_on_credit() {
    let mut run = at_shop(20);
    let stock: Vec<_> = run.stock().collect();
    assert!(
        stock.len() == 4
            && stock.iter().all(|a| stock.iter().filter(|b| a.part == b.part).count() == 1)
    );
    let (item, price) = (ShopItem::Upgrade(stock[0]), stock[0].price);
    assert_eq!([run.buy(item), run.buy(item)], [Ok(()), Err(Refusal::Sold)]);
    assert_eq!((run.ore, run.copies(stock[0])), (20 - price, 1));
    assert!(run.price(item) > price);

    let before = run.clone();
    assert_eq!(run.buy(ShopItem::Service(Service::Ship)), Err(Refusal::TooDear));
    assert_eq!(run.buy(ShopItem::Service(Service::Hull)), Err(Refusal::Needless));
    assert_eq!(run, before);
}

#[test]
fn services_mend_and_restocking_offers_every_upgrade_until_none_can_be_fitted() {
    let mut run = Run { hulls: vec![5], defence: 5, ..at_shop(1_000_000) };
    for service in [Service::Hull, Service::Defence, Service::Ship] {
        run.buy(ShopItem::Service(service)).unwrap();
    }
    assert_eq!((run.hulls[0], run.defence, run.lives), (100, 30, 4));
    while run.buy(ShopItem::Service(Service::Restock)).is_ok() {
        run.stock()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|it| run.buy(ShopItem::Upgrade(it)).unwrap());
    }
    assert!(Edition::One.pools().items.all.iter().all(|item| run.copies(item) == item.most));
}

#[test]
fn table_keeps_the_best_of_each_seed_and_crew_deepest_first() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (open(&home), open(&home));
    let close =
        |profile: &mut Profile, run: Run| profile.expedition.change(|book| book.close(&run));
    assert_eq!(close(&mut one, finished("1", 3, 900)), Some(1));
    assert_eq!(close(&mut one, finished("1", 2, 9000)), None);
    assert_eq!(close(&mut one, Run { assisted: true, ..finished("1", 2, 50) }), Some(2));
    assert_eq!(close(&mut one, finished("5", 1, 0)), None);
    close(&mut other, finished("2", 3, 1000));
    let scores: Vec<_> =
        open(&home).expedition.get().table().iter().map(|record| record.score).collect();
    assert_eq!(scores, [1000, 900, 50]);
}

#[test]
fn each_ship_keeps_its_own_best_run() {
    let mut history = RunHistory::default();
    for (ship, score) in [(ShipKind::Tug, 900), (ShipKind::Racer, 100)] {
        history.close(&Run { score, ..Run::new(Edition::Two, 7.into(), 1).with_crew(ship, 0) });
    }
    let ships: Vec<_> = history.table().iter().map(|record| record.ship).collect();
    assert_eq!(ships, [ShipKind::Tug, ShipKind::Racer]);
}

#[test]
fn file_takes_format_2_with_its_first_run_of_edition_2() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("expedition.toml");
    fs::write(&file, "format = 1 # mine\n").unwrap();
    let first_lines = [Edition::One, Edition::Two, Edition::One].map(|edition| {
        open(&home).expedition.change(|book| book.run = Some(Run::new(edition, 7.into(), 1)));
        fs::read_to_string(&file).unwrap().lines().next().unwrap().to_owned()
    });
    assert_eq!(first_lines, ["format = 1 # mine", "format = 2 # mine", "format = 2 # mine"]);
}

#[test]
fn two_games_never_mix_their_runs() {
    let home = TempDir::new().unwrap();
    let (one, other) = (open(&home), open(&home));
    one.expedition.change(|book| book.run = Some(at_shop(9)));
    other.expedition.change(|book| book.run = Some(finished("2", 8, 1000)));
    one.expedition.change(|book| book.run = Some(at_shop(8)));
    assert_eq!(open(&home).expedition.get().run, Some(at_shop(8)));
}

#[test]
fn shop_of_a_file_with_no_known_stock_has_upgrades() {
    let home = TempDir::new().unwrap();
    let text = "run = { depth = 5, stock = ['warp-drive'] }";
    fs::write(home.path().join("expedition.toml"), text).unwrap();
    assert_eq!(
        open(&home).expedition.get().run.as_ref().unwrap().stock().count(),
        Edition::One.pools().items.stock
    );
}

#[test]
fn file_is_brought_into_range_and_what_is_unknown_in_it_is_kept() {
    let text = r#"format = 1
        # My best so far
        [run]
        seed = 42
        pilots = 2
        depth = 3
        lives = 2
        hulls = [80, 900]
        defence = 70
        ore = 25
        items = ["tail-gun", "warp-drive"]
        stock = ["gyroscope", "warp-drive"]
        sold = []
        restocks = 0
        score = 9000
        weather = "fair"

        [best.7-1-assisted]
        seed = 7
        pilots = 1
        assisted = true
        depth = 6
        score = 31000
        ticks = 70000
    "#;
    let home = TempDir::new().unwrap();
    let file = home.path().join("expedition.toml");
    fs::write(&file, text).unwrap();
    let profile = open(&home);
    let mut run = profile.expedition.get().run.clone().unwrap();
    assert_eq!((run.depth, &run.hulls[..], run.fitted().count()), (3, &[80, 100][..], 1));
    assert_eq!(profile.expedition.get().table()[0].score, 31000);
    let offered = run.stock().next().unwrap();
    run.buy(ShopItem::Upgrade(offered)).unwrap();
    profile.expedition.change(|book| book.run = Some(run));
    let saved = fs::read_to_string(file).unwrap();
    for kept in ["# My best", r#""tail-gun", "warp-drive", "gyroscope""#, "weather", "70000"] {
        assert!(saved.contains(kept), "{saved}");
    }
}

#[test]
#[ignore = "it measures the balance, for whoever changes the pools"]
fn balance() {
    let mut rows = std::collections::BTreeMap::<u32, Vec<[f64; 6]>>::new();
    for seed in 1..=20 {
        let mut run = Run::new(Edition::One, Seed::typed(&seed.to_string()).unwrap(), 1);
        loop {
            let mut scene = Scene::new(run.clone(), &bot::hauled(&run));
            if !scene.play(bot::fly, Scene::is_over) {
                println!("seed {seed} stalled at depth {}: {:?}", run.depth, scene.sim.state());
            }
            let below = scene.encounter.current_run(&scene.sim);
            let is_won = below.depth > run.depth;
            rows.entry(run.depth).or_default().push([
                is_won.into(),
                scene.sim.tally().seconds(),
                (below.mined - run.mined).into(),
                scene.count_extras(|event| matches!(event, EncounterEvent::Breached { .. })) as f64,
                (run.lives - below.lives).into(),
                run.items.len() as f64,
            ]);
            if !is_won {
                break;
            }
            run = below;
            bot::shop(&mut run);
        }
    }
    println!("depth runs     won seconds     ore through  wrecks upgrades");
    for (depth, runs) in rows {
        let mean =
            |column: usize| runs.iter().map(|run| run[column]).sum::<f64>() / runs.len() as f64;
        let means: String = (0..6).map(|column| format!("{:8.2}", mean(column))).collect();
        println!("{depth:5}{:5}{means}", runs.len());
    }
}
