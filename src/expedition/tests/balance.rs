//! The measures in `docs/contributors/generator.md`, for whoever changes the pools, the pieces or the gadgets.

use std::collections::BTreeMap;

use super::learner::Style;
use super::{Scene, hauled, second_edition};
use crate::autopilot::learner::freehand::{self, Lesson};
use crate::autopilot::learner::{SKILLS, Skill};
use crate::determinism::random::Random;
use crate::expedition::{Contract, Edition, LAST_DEPTH, Phase, Run, Service, ShopItem, WHOLE};
use crate::level::Level;
use crate::physics::TICK;
use crate::platform::parallel;
use crate::sim::Sim;

/// The seeds to fly: `SEEDS=FIRST..END`, or else this many from 1.
fn seeds(count: u64) -> Vec<u64> {
    let range = std::env::var("SEEDS").unwrap_or(format!("1..{}", count + 1));
    let (first, end) = range.split_once("..").unwrap();
    (first.parse().unwrap()..end.parse().unwrap()).collect()
}

fn for_each_seed<T: Send>(seeds: &[u64], work: impl Fn(u64) -> Vec<T> + Sync) -> Vec<T> {
    let alone = |&seed: &u64| {
        parallel::THREADS.set(Some(1));
        work(seed)
    };
    parallel::map_until(seeds, alone, |_| false).into_iter().flatten().collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// A cavern, and the autopilot's plan for it in a bare ship.
fn prepare(run: &Run) -> (Level, Option<Lesson>) {
    let level = run.generate(run.depth, run.taken(run.depth)).finish();
    let lesson = freehand::lesson(&Sim::new(&level));
    (level, lesson)
}

fn fly(run: &Run, (level, lesson): &(Level, Option<Lesson>), skill: &Skill, luck: u64) -> Scene {
    let mut scene = Scene::new(run.clone(), level);
    scene.haul(lesson.as_ref(), skill, luck);
    scene.fight(Style::Swings, skill, luck);
    scene
}

/// Mends what is worn, and keeps three ships. With `is_fitting`, it then buys upgrades at random, and
/// otherwise more ships.
fn shop(run: &mut Run, is_fitting: bool, random: &mut Random) {
    while run.defence <= 75 && run.buy(ShopItem::Service(Service::Defence)).is_ok() {}
    if run.hulls[0] < 75 {
        _ = run.buy(ShopItem::Service(Service::Hull));
    }
    while run.lives < 3 && run.buy(ShopItem::Service(Service::Ship)).is_ok() {}
    let mut stock: Vec<_> = run.stock().filter(|_| is_fitting).collect();
    while let Some(item) = random.draw(&mut stock) {
        _ = run.buy(ShopItem::Upgrade(item));
    }
    while !is_fitting && run.buy(ShopItem::Service(Service::Ship)).is_ok() {}
}

/// One cavern that was flown.
struct Row {
    contract: Contract,
    skill: usize,
    is_passed: bool,
    is_forfeit: bool,
    seconds: f64,
    wrecks: f64,
    ore: f64,
}

#[test]
#[ignore = "a measure"]
fn depth_that_each_skill_reaches() {
    let flown = for_each_seed(&seeds(35), |seed| {
        let (mut caverns, mut runs) = (BTreeMap::new(), Vec::new());
        for (skill, is_fitting) in
            [0, 1, 2].into_iter().flat_map(|skill| [(skill, true), (skill, false)])
        {
            let (mut run, mut rows) = (Run::new(Edition::Two, seed.into(), 1), Vec::new());
            while !run.is_finished() {
                // Every pilot of a seed takes the same route.
                let random = &mut run.seed.random(run.depth, "learner");
                run.take(random.below(run.ways(run.depth).len()));
                let cavern = caverns.entry(run.depth).or_insert_with(|| prepare(&run));
                let scene = fly(
                    &run,
                    cavern,
                    &SKILLS[skill],
                    seed << 8 | u64::from(run.depth) << 1 | u64::from(is_fitting),
                );
                let (below, way) =
                    (scene.encounter.current_run(&scene.sim), scene.encounter.way.unwrap());
                let is_passed = below.depth > run.depth;
                let (seconds, wrecks) =
                    (f64::from(scene.sim.tick()) * TICK, f64::from(run.lives - scene.sim.lives()));
                rows.push(Row {
                    contract: way.contract,
                    skill,
                    is_passed,
                    is_forfeit: scene.encounter.is_forfeit,
                    seconds,
                    wrecks,
                    ore: (below.mined - run.mined).into(),
                });
                run = below;
                if !is_passed {
                    break;
                }
                shop(&mut run, is_fitting, random);
            }
            runs.push((skill, is_fitting, run, rows));
        }
        runs
    });
    println!(
        "skill, buys upgrades: runs, median depth, % past each guardian, minutes of a finished run"
    );
    for (skill, is_fitting) in
        [0, 1, 2].into_iter().flat_map(|skill| [(skill, true), (skill, false)])
    {
        let own: Vec<_> = flown.iter().filter(|it| (it.0, it.1) == (skill, is_fitting)).collect();
        let mut depths: Vec<_> = own.iter().map(|it| it.2.depth).collect();
        depths.sort_unstable();
        let past = [4, 8, LAST_DEPTH]
            .map(|depth| 100.0 * mean(depths.iter().map(|&it| f64::from(it > depth))));
        let minutes = mean(
            own.iter()
                .filter(|it| it.2.is_finished())
                .map(|it| it.3.iter().map(|row| row.seconds / 60.0).sum()),
        );
        println!(
            "{:9} {is_fitting:5}: {} {:2} {past:3.0?} {minutes:.1}",
            SKILLS[skill].word,
            own.len(),
            depths[depths.len() / 2]
        );
    }
    println!("contract: caverns, then by skill: % done, seconds, ships lost, ore");
    let mut by_contract = BTreeMap::<_, Vec<_>>::new();
    flown
        .iter()
        .flat_map(|it| &it.3)
        .for_each(|row| by_contract.entry(format!("{:?}", row.contract)).or_default().push(row));
    for (contract, rows) in by_contract {
        let by_skill = |measure: fn(&Row) -> f64| {
            [0, 1, 2]
                .map(|skill| mean(rows.iter().filter(|it| it.skill == skill).map(|it| measure(it))))
        };
        let done = by_skill(|it| 100.0 * f64::from(it.is_passed && !it.is_forfeit));
        println!(
            "{contract:20} {:4} {done:3.0?} {:3.0?} {:.2?} {:2.0?}",
            rows.len(),
            by_skill(|it| it.seconds),
            by_skill(|it| it.wrecks),
            by_skill(|it| it.ore)
        );
    }
}

/// What a cavern left the crew with, in ore at the shop's base prices.
fn worth(scene: &Scene) -> f64 {
    let (run, prices) =
        (scene.encounter.current_run(&scene.sim), &Edition::Two.pools().items.services);
    let wear = |gauge: u32| f64::from(WHOLE - gauge) / f64::from(WHOLE);
    let ships = f64::from(run.lives)
        - if matches!(scene.encounter.phase, Phase::Lost(..)) { 0.0 } else { wear(run.hulls[0]) };
    f64::from(run.mined) + f64::from(prices.ship) * ships
        - f64::from(4 * prices.defence) * wear(run.defence)
}

#[test]
#[ignore = "a measure"]
fn worth_of_each_upgrade() {
    let items = &Edition::Two.pools().items.all;
    // For each seed, the fights of a raid and of a guardian, with no upgrade and with each alone.
    let gains = for_each_seed(&seeds(48), |seed| {
        let caverns = [[7, 9, 11], [4, 8, LAST_DEPTH]].map(|depths| {
            let run = second_edition(seed, depths[seed as usize % 3], &[]);
            (hauled(&run.generate(run.depth, 0).finish()), run)
        });
        let fly = |items: Vec<String>, luck: u64| {
            caverns.each_ref().map(|(level, run)| {
                let mut scene = Scene::new(Run { items: items.clone(), ..run.clone() }, level);
                scene.fight(Style::Swings, &SKILLS[1], luck);
                worth(&scene)
            })
        };
        let bare = [0, 1, 2, 3].map(|luck| fly(Vec::new(), seed << 8 | luck));
        let gain = |(index, item): (usize, &crate::expedition::content::Upgrade)| {
            let with = fly(vec![item.id.clone()], seed << 8 | (4 + index as u64));
            (index, [0, 1].map(|kind| with[kind] - mean(bare.iter().map(|it| it[kind]))))
        };
        items.iter().enumerate().map(gain).collect()
    });
    println!(
        "upgrade, price: ore gained in a raid and at a guardian (± standard error), % of caverns in which it gains"
    );
    for (index, item) in items.iter().enumerate() {
        let own = || gains.iter().filter(|it| it.0 == index).map(|it| it.1);
        let cells = [0, 1].map(|kind| {
            let centre = mean(own().map(|it| it[kind]));
            let variance = mean(own().map(|it| (it[kind] - centre) * (it[kind] - centre)));
            format!("{centre:+5.1} ±{:4.1}", (variance / (own().count() - 1) as f64).sqrt())
        });
        let share = mean(own().flatten().map(|gain| 100.0 * f64::from(gain > 0.0)));
        println!("{:13} {:2}: {}  {}  {share:3.0}", item.id, item.price, cells[0], cells[1]);
    }
}

#[test]
#[ignore = "a measure"]
fn camping_against_swinging() {
    const STYLES: [Style; 3] = [Style::Sits, Style::Camps, Style::Swings];
    const DEPTHS: [u32; 6] = [1, 3, 6, 4, 8, LAST_DEPTH];
    let fights = for_each_seed(&seeds(20), |seed| {
        let fight = |depth| {
            let run = Run { depth, ..Run::new(Edition::Two, seed.into(), 1) };
            STYLES.map(|style| {
                let mut scene = Scene::fight_of(run.clone());
                scene.fight(style, &SKILLS[1], seed);
                let below = scene.encounter.current_run(&scene.sim);
                let hulls = f64::from(run.lives - scene.sim.lives()) + 1.0
                    - f64::from(below.hulls[0]) / 100.0;
                (
                    depth,
                    style,
                    [
                        100.0 * f64::from(below.depth > depth),
                        scene.sim.tally().seconds(),
                        below.defence.into(),
                        hulls,
                    ],
                )
            })
        };
        DEPTHS.into_iter().flat_map(fight).collect()
    });
    println!("depth, style: % won, seconds, defence left, hulls lost");
    for (depth, style) in DEPTHS.into_iter().flat_map(|depth| STYLES.map(|style| (depth, style))) {
        let means = [0, 1, 2, 3].map(|column| {
            mean(fights.iter().filter(|it| (it.0, it.1) == (depth, style)).map(|it| it.2[column]))
        });
        println!("{depth:2} {:6} {means:5.1?}", format!("{style:?}"));
    }
}
