//! The ways down of edition 2, their contracts and rewards, and what finishing opens.

use super::{Scene, second_edition, unharmed};
use crate::autopilot;
use crate::expedition::{
    BossKind, Contract, Edition, EncounterEvent, LAST_DEPTH, Loot, Phase, Refusal, Reward, Run,
    RunHistory, Seed, ShopItem, Way,
};
use crate::geometry::Vec2;
use crate::level::ShipKind;
use crate::sim::{Input, Item, Mover, Pose, Sim};

/// The first run whose way to depth 2 is such a one, at that cavern.
fn run_on(is_wanted: impl Fn(&Way) -> bool) -> Run {
    let on_way = |seed| {
        let mut run = second_edition(seed, 2, &[]);
        run.take(run.ways(2).iter().position(&is_wanted)?);
        Some(run)
    };
    (1..).find_map(on_way).unwrap()
}

fn scene_of(run: &Run) -> Scene {
    Scene::new(run.clone(), &run.generate(run.depth, run.taken(run.depth)).finish())
}

/// The autopilot flies the cavern's own job, unharmed by whatever the encounter adds.
fn flown(run: &Run) -> Scene {
    let mut scene = scene_of(run);
    let flight =
        autopilot::search(Sim::with_upgrades(scene.sim.level(), 1, run.upgrades())).finish();
    let flight = flight.unwrap_or_else(|stuck| panic!("{:?}: {}", run.items, stuck.message));
    flight.inputs.ticks().for_each(|inputs| scene.step(&[unharmed(inputs[0])]));
    scene
}

#[test]
fn each_depth_has_two_or_three_ways_in_different_places_and_a_run_meets_each_guardian() {
    for seed in (1..40).map(Seed::from) {
        let mut guardians = Vec::new();
        for depth in 2..=LAST_DEPTH {
            let ways = Way::all(seed, depth);
            assert!(
                (2..=3).contains(&ways.len())
                    && ways.array_windows().all(|[a, b]| a.place != b.place)
            );
            if let Contract::Guardian(kind) = ways[0].contract {
                guardians.push(kind);
            }
        }
        assert_eq!(guardians.last(), Some(&BossKind::Wyrm));
        guardians.sort();
        assert_eq!(guardians, BossKind::ALL);
    }
}

#[test]
fn contract_with_no_raid_ends_with_its_job_and_pays() {
    for contract in [Contract::Race, Contract::Rescue, Contract::Shop] {
        let run = run_on(|way| way.contract == contract);
        let scene = flown(&run);
        let below = scene.encounter.current_run(&scene.sim);
        assert!(
            below.depth == 3 && below.mined > 0 && scene.encounter.swarm.is_none(),
            "{contract:?}"
        );
        assert_eq!(below.sale, contract == Contract::Shop);
    }
}

#[test]
fn being_late_costs_the_reward_and_a_ship() {
    for contract in [Contract::Rescue, Contract::Escape] {
        let mut scene = scene_of(&run_on(|way| {
            way.contract == contract && matches!(way.reward, Reward::Ore(_))
        }));
        if contract == Contract::Escape {
            scene.sim.waive_deliveries();
        }
        scene.wait(Scene::is_over);
        let below = scene.encounter.current_run(&scene.sim);
        assert_eq!(
            (below.depth, below.lives, below.mined),
            (3, 2, scene.encounter.run.mined),
            "{contract:?}"
        );
    }
}

#[test]
fn escape_is_chased_from_the_depot() {
    let mut scene = scene_of(&run_on(|way| way.contract == Contract::Escape));
    scene.sim.waive_deliveries();
    scene.wait(|scene| scene.count_extras(|it| matches!(it, EncounterEvent::Spawned { .. })) >= 2);
    assert!(matches!(scene.encounter.phase, Phase::Haul) && scene.encounter.time_left.is_some());
}

#[test]
fn prize_pays_at_once() {
    let mut scene = scene_of(&second_edition(1, 1, &[]));
    let relic = scene
        .sim
        .machinery()
        .pickups
        .iter()
        .find(|it| it.goods == crate::sim::Goods::Item(Item::Relic));
    scene
        .sim
        .set_pose(Mover::Ship(0), Pose { position: relic.unwrap().position, ..Pose::default() });
    scene.hold(Input::default(), 1);
    assert_eq!(scene.encounter.run.ore, Edition::Two.pools().waves.loot.prize);
}

#[test]
fn cavern_can_be_won_in_the_weakest_ship_with_the_gadgets_that_most_change_a_haul() {
    let heavy = ["flail", "chain", "water-cannon", "heat-shield", "ram-prow", "bungee"];
    for items in [heavy, ["rod", "balloon", "twin-cable", "bumper", "wings", "sling"]] {
        let run = Run {
            items: items.map(String::from).into(),
            ship: ShipKind::Racer,
            ..run_on(|way| way.contract == Contract::Shop)
        };
        assert!(matches!(flown(&run).encounter.phase, Phase::Gather(_)), "{items:?}");
    }
}

#[test]
fn ship_has_six_slots_and_a_trade_in_frees_one_but_never_pays() {
    let mut run = Run {
        ore: 500,
        ..second_edition(1, 1, &["rod", "chain", "drill", "wings", "dash", "sling"])
    };
    run.descend();
    let (offered, old) = (run.stock().next().unwrap(), run.items().named("rod").unwrap());
    assert_eq!(run.buy(ShopItem::Upgrade(offered)), Err(Refusal::Full));
    run.grant(Reward::Upgrade(offered));
    assert_eq!((run.ore, run.items.len()), (500 + offered.price, 6));
    run.trade_in(old);
    assert!(run.buy(ShopItem::Upgrade(offered)).is_ok() && run.copies(old) == 0);

    let sale = Run { sale: true, ..second_edition(1, 2, &[]) };
    assert!(
        sale.items()
            .all
            .iter()
            .all(|it| sale.price(ShopItem::Upgrade(it)) >= Run::trade_in_price(it))
    );
}

#[test]
fn finishing_opens_a_ship_and_a_higher_difficulty() {
    let mut history = RunHistory::default();
    let mut close = |edition, depth, difficulty| {
        history.close(&Run {
            depth,
            score: 1,
            ..Run::new(edition, 1.into(), 1).with_crew(ShipKind::Tug, difficulty)
        });
        (history.open_ships().len(), history.hardest_difficulty())
    };
    assert_eq!([close(Edition::Two, 12, 0), close(Edition::One, 20, 0)], [(1, 0); 2]);
    assert_eq!(
        [0, 1, 2, 3].map(|difficulty| close(Edition::Two, 13, difficulty)),
        [(2, 1), (3, 2), (3, 3), (3, 3)]
    );
    assert_eq!(history.table().len(), 5);

    let [usual, hardest] =
        [0, 3].map(|difficulty| second_edition(1, 2, &[]).with_crew(ShipKind::Lifter, difficulty));
    let item = ShopItem::Upgrade(&usual.items().all[0]);
    assert!(
        hardest.threat() > usual.threat()
            && hardest.price(item) > usual.price(item)
            && hardest.lives == 1
    );
    assert_eq!(scene_of(&usual).sim.ship(0).kind, ShipKind::Lifter);
}

#[test]
fn marked_seed_is_found_in_a_line_or_a_link() {
    for text in [
        "E2-42",
        " e2-42\r\n",
        "“E2 4 2”",
        "I reached depth 7. Try seed E2-42 https://example.org/e2-/#seed=E2-42.",
    ] {
        assert_eq!(Seed::read(text), Ok((42.into(), Some(Edition::Two))), "{text}");
    }
    assert_eq!(["42", "e2-", "cave2-1"].map(|text| Seed::read(text).unwrap().1), [None; 3]);
    assert_eq!(Seed::read("Try E3-42"), Err("seed-newer".into()));
}

#[test]
fn hoard_must_be_dived_for() {
    let hoard = |scene: &Scene| {
        scene
            .sim
            .machinery()
            .pickups
            .iter()
            .find(|it| it.goods == Loot::Hoard.goods())
            .map(|it| it.position)
    };
    let mut scenes = (1..).map(|seed| scene_of(&second_edition(seed, 1, &["heat-shield"])));
    let (mut scene, at) = scenes.find_map(|scene| hoard(&scene).map(|at| (scene, at))).unwrap();
    let ore = [2.0, 0.3].map(|height| {
        for _ in 0..60 {
            scene.sim.set_pose(
                Mover::Ship(0),
                Pose { position: at - Vec2::y() * height, ..Pose::default() },
            );
            scene.step(&[]);
        }
        scene.encounter.run.ore
    });
    assert_eq!(ore, [0, Edition::Two.pools().waves.loot.hoard]);
}
