//! The defence of the depot, and the guardians.

use super::{Scene, bot, hall_from, run_at, unharmed};
use crate::expedition::Edition;
use crate::expedition::{EncounterEvent, Guardian, Loot, Phase, Run, RunEnd, Seed, WHOLE};
use crate::geometry::{Vec2, vec2};
use crate::level::CrateKind;
use crate::level::pattern::{Round, Shot};
use crate::sim::{Action, Ammo, Bullet, Event, Goods, Input, Item, Mover, Outcome, Pose, Tag};

impl Scene {
    /// The hall as its raid begins.
    fn raided(run: Run) -> Self {
        let mut scene = Self::hall(run);
        scene.wait(|it| it.encounter.swarm.is_some());
        scene
    }

    /// The hall at depth 5, with each raider struck down as it comes.
    fn guarded() -> Self {
        let mut scene = Self::new(run_at(5, &["heavy-shot"]), &hall_from(20));
        scene.wait(|it| it.encounter.swarm.is_some());
        while !matches!(scene.encounter.phase, Phase::Guardian(_)) {
            scene.destroy_all();
        }
        scene.hold(Input::default(), 2);
        scene
    }

    fn destroy_all(&mut self) {
        for raider in &self.encounter.swarm.as_ref().unwrap().raiders {
            self.sim.damage_drone(raider.tag, u32::MAX);
        }
        self.step(&[unharmed(Input::default())]);
    }

    fn spawn(&mut self, kind: &str, at: Vec2) -> Tag {
        let swarm = self.encounter.swarm.as_mut().unwrap();
        swarm.spawn(&mut self.sim, &Edition::One.pools().enemies[kind], at);
        swarm.raiders.last().unwrap().tag
    }

    fn hauler(&self) -> Option<Tag> {
        self.encounter.swarm.as_ref()?.hauler
    }

    fn guardian(&self) -> &Guardian {
        let Phase::Guardian(guardian) = &self.encounter.phase else { panic!("no guardian") };
        guardian
    }

    fn armour(&self) -> u32 {
        self.sim.guided(self.guardian().tag).unwrap().armour
    }

    /// What the guardian loses to a crate that comes at it from above at `speed`.
    fn loss_to(mut self, kind: CrateKind, speed: f64) -> u32 {
        let at = self.sim.guided(self.guardian().tag).unwrap().position;
        let index = self.sim.send_crate(kind, [at.x as i32, at.y as i32 - 4]);
        let whole = self.armour();
        self.hold(Input::default(), 1);
        let pose = self.sim.body(index).present().unwrap();
        self.sim.set_pose(Mover::Body(index), Pose { velocity: vec2(0.0, speed), ..pose });
        self.hold(Input::default(), 40);
        whole - self.armour()
    }
}

#[test]
fn haul_is_followed_by_a_raid_on_full_tanks_and_not_by_a_win() {
    let mut scene = Scene::hall(run_at(1, &[]));
    scene.sim.set_fuel_and_hull(0, 0.1, 1.0);
    scene.wait(|it| matches!(it.encounter.phase, Phase::Defend(_)));
    assert_eq!((scene.sim.outcome(), scene.sim.ship(0).fuel), (Outcome::Flying, 1.0));
    assert_eq!(scene.encounter.run.ore, Edition::One.pools().waves.loot.ore_a_crate);
}

#[test]
fn raider_that_gets_through_takes_its_toll_and_leaves_nothing() {
    let mut scene = Scene::raided(run_at(1, &[]));
    scene.spawn("beetle", vec2(12.0, 12.0));
    scene.wait(|it| it.count_extras(|event| matches!(event, EncounterEvent::Breached { .. })) == 1);
    assert_eq!(scene.encounter.run.defence, WHOLE - Edition::One.pools().enemies["beetle"].toll);
    assert!(scene.sim.machinery().pickups.is_empty());
}

#[test]
fn run_ends_when_the_defence_is_gone_and_when_the_ships_are() {
    let mut scene = Scene::hall(Run { defence: 6, ..run_at(1, &[]) });
    scene.wait(Scene::is_over);
    assert!(matches!(scene.encounter.phase, Phase::Lost(RunEnd::Overrun, _)));
    assert_eq!(scene.count(|event| *event == Event::Lost), 1);

    let mut scene = Scene::raided(Run { lives: 1, ..run_at(1, &[]) });
    scene.hold(Input::default().with(Action::Scuttle), 1);
    assert!(matches!(scene.encounter.phase, Phase::Lost(RunEnd::NoShips, _)));
}

#[test]
fn raider_can_be_rammed_for_some_hull_or_shot_for_none_and_its_ore_is_gathered() {
    let mut rammed = Scene::raided(run_at(1, &[]));
    let mut shot = rammed.clone();
    rammed.spawn("beetle", rammed.ship() - Vec2::y());
    rammed.hold(Input::default(), 90);
    assert_eq!(rammed.sim.ship(0).hull, 1.0 - Edition::One.pools().enemies["beetle"].sting);
    assert_eq!(
        rammed
            .count_extras(|event| matches!(event, EncounterEvent::Took { loot: Loot::Nugget, .. })),
        1
    );
    assert_eq!(rammed.encounter.run.ore - shot.encounter.run.ore, 5);

    shot.spawn("mite", shot.ship() - Vec2::y() * 3.0);
    shot.hold(Input::default().with(Action::Fire), 90);
    assert_eq!((shot.sim.ship(0).hull, shot.encounter.run.downed), (1.0, 1));
    assert_eq!(
        shot.count_extras(|event| matches!(event, EncounterEvent::Took { loot: Loot::Ore, .. })),
        1
    );
}

#[test]
fn raiders_drop_both_kinds_of_wrench_and_each_mends_its_own() {
    let mut scene = Scene::raided(Run { defence: 50, hulls: vec![10], ..run_at(1, &[]) });
    for _ in 0..100 {
        scene.spawn("mite", vec2(30.0, 8.0));
        scene.destroy_all();
    }
    let mut dropped: Vec<_> = scene.sim.take_goods();
    for item in [Goods::Item(Item::Wrench), Loot::DefenceWrench.goods()] {
        let index = dropped.iter().position(|&it| it == item).unwrap();
        scene.sim.drop_goods(scene.ship(), dropped.remove(index));
    }
    scene.hold(Input::default(), 1);
    assert_eq!((scene.sim.ship(0).hull, scene.encounter.run.defence), (0.6, 60));
}

#[test]
fn hive_bursts_into_its_brood_and_a_gunner_fires_at_the_pilot() {
    let mut scene = Scene::raided(run_at(1, &[]));
    scene.spawn("hive", vec2(30.0, 8.0));
    scene.destroy_all();
    assert_eq!(
        scene.encounter.swarm.as_ref().unwrap().raiders.len(),
        Edition::One.pools().enemies["hive"].brood.len()
    );
    scene.destroy_all();
    scene.spawn("gunner", vec2(4.0, 6.0));
    scene.hold(Input::default(), 200);
    assert_eq!(scene.count(|event| matches!(event, Event::Hurt { .. })), 1);
}

#[test]
fn hauler_restores_defence_only_if_it_lives() {
    let mut saved = Scene::raided(Run { defence: 50, ..run_at(1, &[]) });
    while saved.hauler().is_none() {
        saved.destroy_all();
    }
    let mut lost = saved.clone();
    while let Some(hauler) = lost.hauler().and_then(|tag| lost.sim.guided(tag)) {
        let round = Round { at: 0, shot: Shot::Plain, facing: 0.0, speed: 6.0 };
        lost.sim.discharge(hauler.position, round);
        lost.destroy_all();
    }
    for (mut scene, defence) in
        [(saved, 50 + Edition::One.pools().waves.hauler.as_ref().unwrap().restores), (lost, 50)]
    {
        while scene.sim.outcome() == Outcome::Flying {
            scene.destroy_all();
        }
        assert_eq!(scene.encounter.run.defence, defence);
    }
}

#[test]
fn pilots_shots_pass_through_the_hauler_and_a_jackal_rams_it() {
    let mut scene = Scene::raided(run_at(1, &[]));
    let from = scene.ship() - Vec2::y() * 5.0;
    scene.encounter.swarm.as_mut().unwrap().send_hauler(&mut scene.sim, from);
    let health = |it: &Scene| it.encounter.swarm.as_ref().unwrap().hauler_health(&it.sim).unwrap();
    scene.hold(Input::default().with(Action::Fire), 20);
    assert_eq!(health(&scene), 1.0);
    scene.spawn("jackal", from + Vec2::x() * 3.0);
    scene.hold(Input::default(), 90);
    assert!(health(&scene) < 1.0);
}

#[test]
fn every_raider_finds_the_depot_of_a_generated_cavern() {
    for (seed, depth) in (1..=8).zip([1, 2, 3, 4, 6, 7, 9, 12]) {
        let run =
            Run { depth, ..Run::new(Edition::One, Seed::typed(&seed.to_string()).unwrap(), 1) };
        let mut scene = Scene::new(run.clone(), &bot::hauled(&run));
        while !scene.is_over() {
            scene.encounter.run.defence = WHOLE;
            scene.step(&[unharmed(Input::default())]);
            assert!(
                scene.sim.tally().seconds() < 300.0,
                "seed {seed}: {:?}",
                scene.sim.state().drones
            );
        }
        assert!(scene.count_extras(|event| matches!(event, EncounterEvent::Breached { .. })) >= 5);
    }
}

#[test]
fn guardian_loses_most_to_an_explosive_crate_then_to_a_swung_one_and_least_to_shots() {
    let mut scene = Scene::guarded();
    let [swung, explosive] =
        [CrateKind::Ballast, CrateKind::Explosive].map(|kind| scene.clone().loss_to(kind, 6.0));
    let (whole, at) = (scene.armour(), scene.sim.guided(scene.guardian().tag).unwrap().position);
    let shot = Bullet { position: at, velocity: Vec2::x(), ammo: Ammo::Gun, life: 9 };
    scene.sim.add_bullet(shot);
    scene.hold(Input::default(), 1);
    assert_eq!(whole - scene.armour(), 1);
    assert!(swung >= 35 && explosive >= 2 * swung, "{swung} and {explosive}");
}

#[test]
fn guardian_fires_in_each_stage_and_its_fall_wins_the_cavern() {
    let mut scene = Scene::guarded();
    let Guardian { tag, armours, kind, .. } = scene.guardian().clone();
    for (stage, armour) in armours.into_iter().enumerate() {
        assert_eq!(scene.guardian().stage, stage);
        scene.events.clear();
        (0..400).for_each(|_| scene.destroy_all());
        assert!(scene.count(|event| matches!(event, Event::Discharged { .. })) >= 3);
        scene.sim.damage_drone(tag, armour);
        scene.hold(Input::default(), 1);
    }
    assert_eq!((scene.sim.outcome(), scene.encounter.run.guardians), (Outcome::Won, 1));
    assert!(scene.sim.machinery().drones.is_empty() && scene.sim.bullets().is_empty());
    assert!(scene.sim.tally().drone_points > kind.points);
}

#[test]
fn raiders_that_fall_with_their_guardian_are_counted_and_drop_their_ore() {
    let ore = |scene: &Scene| {
        let pickups = scene.sim.machinery().pickups.iter();
        pickups.filter(|it| [Loot::Ore, Loot::Nugget].map(Loot::goods).contains(&it.goods)).count()
    };
    let [alone, with_hive] = [0, 1].map(|hives| {
        let mut scene = Scene::guarded();
        let tag = scene.guardian().tag;
        let at = scene.sim.guided(tag).unwrap().position;
        (0..hives).for_each(|_| _ = scene.spawn("hive", at));
        scene.sim.damage_drone(tag, u32::MAX);
        scene.hold(Input::default(), 1);
        assert!(scene.sim.machinery().drones.is_empty());
        (scene.encounter.run.downed, ore(&scene))
    });
    assert!(with_hive.0 == alone.0 + 1 && with_hive.1 > alone.1, "{alone:?} {with_hive:?}");
}

#[test]
fn crates_to_fight_a_guardian_with_come_back() {
    let mut scene = Scene::guarded();
    let weapon = scene.guardian().weapons[0];
    scene.sim.detonate(weapon);
    scene.wait(|it| !it.sim.body(weapon).is_present);
    scene.wait(|it| it.sim.body(weapon).is_present);
    assert!(scene.sim.body(weapon).is_explosive());
}
