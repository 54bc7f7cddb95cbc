//! The defence of the depot, and the guardians.

use super::{Scene, bot, hall_from, run_at, unharmed};
use crate::expedition::pools::{ENEMIES, WAVES};
use crate::expedition::{End, Guardian, Phase, Run, Seed, WHOLE};
use crate::geometry::{Vec2, vec2};
use crate::level::CrateKind;
use crate::level::pattern::{Round, Shot};
use crate::sim::{Action, Ammo, Bullet, Event, Fate, Input, Item, Outcome, Tag};

impl Scene {
    /// The hall as its raid begins.
    fn raided(run: Run) -> Self {
        let mut scene = Self::hall(run);
        scene.wait(|it| it.sortie.swarm.is_some());
        scene
    }

    /// The hall at depth 5, with each raider struck down as it comes.
    fn guarded() -> Self {
        let mut scene = Self::new(run_at(5, &["heavy-shot"]), &hall_from(20));
        scene.wait(|it| it.sortie.swarm.is_some());
        while !matches!(scene.sortie.phase, Phase::Guardian(_)) {
            scene.rout();
        }
        scene.hold(Input::default(), 2);
        scene
    }

    fn rout(&mut self) {
        for raider in &self.sortie.swarm.as_ref().unwrap().raiders {
            self.sim.wound(raider.tag, u32::MAX);
        }
        self.step(&[unharmed(Input::default())]);
    }

    fn summon(&mut self, kind: &str, at: Vec2) -> Tag {
        let swarm = self.sortie.swarm.as_mut().unwrap();
        swarm.summon(&mut self.sim, &ENEMIES[kind], at);
        swarm.raiders.last().unwrap().tag
    }

    fn hauler(&self) -> Option<Tag> {
        self.sortie.swarm.as_ref()?.hauler
    }

    fn guardian(&self) -> &Guardian {
        let Phase::Guardian(guardian) = &self.sortie.phase else { panic!("no guardian") };
        guardian
    }

    fn armour(&self) -> u32 {
        self.sim.led(self.guardian().tag).unwrap().armour
    }

    /// What the guardian loses to a crate that comes at it from above at `speed`.
    fn loss_to(mut self, kind: CrateKind, speed: f64) -> u32 {
        let at = self.sim.led(self.guardian().tag).unwrap().position;
        let index = self.sim.send_crate(kind, [at.x as i32, at.y as i32 - 4]);
        let whole = self.armour();
        self.hold(Input::default(), 1);
        let body = self.sim.crates[index].presence.body().unwrap();
        self.sim.world[body].set_velocity(vec2(0.0, speed));
        self.hold(Input::default(), 40);
        whole - self.armour()
    }
}

#[test]
fn haul_is_followed_by_a_raid_on_full_tanks_and_not_by_a_win() {
    let mut scene = Scene::hall(run_at(1, &[]));
    scene.sim.ships[0].fuel = 0.1;
    scene.wait(|it| matches!(it.sortie.phase, Phase::Defend(_)));
    assert_eq!((scene.sim.outcome(), scene.sim.ships[0].fuel), (Outcome::Flying, 1.0));
    assert_eq!(scene.sortie.run.ore, WAVES.loot.ore_a_crate);
}

#[test]
fn raider_that_gets_through_takes_its_toll_and_leaves_nothing() {
    let mut scene = Scene::raided(run_at(1, &[]));
    scene.summon("beetle", vec2(12.0, 12.0));
    scene.wait(|it| it.count(|event| matches!(event, Event::Breached { .. })) == 1);
    assert_eq!(scene.sortie.run.defence, WHOLE - ENEMIES["beetle"].toll);
    assert!(scene.sim.machinery.pickups.is_empty());
}

#[test]
fn run_ends_when_the_defence_is_gone_and_when_the_ships_are() {
    let mut scene = Scene::hall(Run { defence: 6, ..run_at(1, &[]) });
    scene.wait(Scene::is_over);
    assert!(matches!(scene.sortie.phase, Phase::Lost(End::Overrun, _)));
    assert_eq!(scene.count(|event| *event == Event::Lost), 1);

    let mut scene = Scene::raided(Run { lives: 1, ..run_at(1, &[]) });
    scene.hold(Input::default().with(Action::Scuttle), 1);
    assert!(matches!(scene.sortie.phase, Phase::Lost(End::NoShips, _)));
}

#[test]
fn raider_can_be_rammed_for_some_hull_or_shot_for_none_and_its_ore_is_gathered() {
    let mut rammed = Scene::raided(run_at(1, &[]));
    let mut shot = rammed.clone();
    rammed.summon("beetle", rammed.ship() - Vec2::y());
    rammed.hold(Input::default(), 90);
    assert_eq!(rammed.sim.ships[0].hull.strength, 1.0 - ENEMIES["beetle"].sting);
    assert_eq!(rammed.count(|event| matches!(event, Event::Took { item: Item::Nugget, .. })), 1);
    assert_eq!(rammed.sortie.run.ore - shot.sortie.run.ore, 5);

    shot.summon("mite", shot.ship() - Vec2::y() * 3.0);
    shot.hold(Input::default().with(Action::Fire), 90);
    assert_eq!((shot.sim.ships[0].hull.strength, shot.sortie.run.downed), (1.0, 1));
    assert_eq!(shot.count(|event| matches!(event, Event::Took { item: Item::Ore, .. })), 1);
}

#[test]
fn raiders_drop_both_kinds_of_wrench_and_each_mends_its_own() {
    let mut scene = Scene::raided(Run { defence: 50, hulls: vec![10], ..run_at(1, &[]) });
    for _ in 0..100 {
        scene.summon("mite", vec2(30.0, 8.0));
        scene.rout();
    }
    let mut dropped: Vec<_> = scene.sim.machinery.pickups.drain(..).map(|it| it.item).collect();
    for item in [Item::Wrench, Item::DefenceWrench] {
        let index = dropped.iter().position(|&it| it == item).unwrap();
        scene.sim.drop_item(scene.ship(), dropped.remove(index));
    }
    scene.hold(Input::default(), 1);
    assert_eq!((scene.sim.ships[0].hull.strength, scene.sortie.run.defence), (0.6, 60));
}

#[test]
fn hive_bursts_into_its_brood_and_a_gunner_fires_at_the_pilot() {
    let mut scene = Scene::raided(run_at(1, &[]));
    scene.summon("hive", vec2(30.0, 8.0));
    scene.rout();
    assert_eq!(scene.sortie.swarm.as_ref().unwrap().raiders.len(), ENEMIES["hive"].brood.len());
    scene.rout();
    scene.summon("gunner", vec2(4.0, 6.0));
    scene.hold(Input::default(), 200);
    assert_eq!(scene.count(|event| matches!(event, Event::Hurt { .. })), 1);
}

#[test]
fn hauler_restores_defence_only_if_it_lives() {
    let mut saved = Scene::raided(Run { defence: 50, ..run_at(1, &[]) });
    while saved.hauler().is_none() {
        saved.rout();
    }
    let mut lost = saved.clone();
    while let Some(hauler) = lost.hauler().and_then(|tag| lost.sim.led(tag)) {
        let round = Round { at: 0, shot: Shot::Plain, facing: 0.0, speed: 6.0 };
        lost.sim.discharge(hauler.position, round);
        lost.rout();
    }
    for (mut scene, defence) in [(saved, 50 + WAVES.hauler.restores), (lost, 50)] {
        while scene.sim.outcome() == Outcome::Flying {
            scene.rout();
        }
        assert_eq!(scene.sortie.run.defence, defence);
    }
}

#[test]
fn pilots_shots_pass_through_the_hauler_and_a_jackal_rams_it() {
    let mut scene = Scene::raided(run_at(1, &[]));
    let from = scene.ship() - Vec2::y() * 5.0;
    scene.sortie.swarm.as_mut().unwrap().send_hauler(&mut scene.sim, from);
    let health = |it: &Scene| it.sortie.swarm.as_ref().unwrap().hauler_health(&it.sim).unwrap();
    scene.hold(Input::default().with(Action::Fire), 20);
    assert_eq!(health(&scene), 1.0);
    scene.summon("jackal", from + Vec2::x() * 3.0);
    scene.hold(Input::default(), 90);
    assert!(health(&scene) < 1.0);
}

#[test]
fn every_raider_finds_the_depot_of_a_generated_cavern() {
    for (seed, depth) in (1..=8).zip([1, 2, 3, 4, 6, 7, 9, 12]) {
        let run = Run { depth, ..Run::new(Seed::typed(&seed.to_string()).unwrap(), 1) };
        let mut scene = Scene::new(run.clone(), &bot::hauled(&run));
        while !scene.is_over() {
            scene.sortie.run.defence = WHOLE;
            scene.step(&[unharmed(Input::default())]);
            assert!(
                scene.sim.tally.seconds() < 300.0,
                "seed {seed}: {:?}",
                scene.sim.state().drones
            );
        }
        assert!(scene.count(|event| matches!(event, Event::Breached { .. })) >= 5);
    }
}

#[test]
fn guardian_loses_most_to_an_explosive_crate_then_to_a_swung_one_and_least_to_shots() {
    let mut scene = Scene::guarded();
    let [swung, explosive] =
        [CrateKind::Ballast, CrateKind::Explosive].map(|kind| scene.clone().loss_to(kind, 6.0));
    let (whole, at) = (scene.armour(), scene.sim.led(scene.guardian().tag).unwrap().position);
    let shot = Bullet { position: at, velocity: Vec2::x(), ammo: Ammo::Gun, life: 9 };
    scene.sim.bullets.push(shot);
    scene.hold(Input::default(), 1);
    assert_eq!(whole - scene.armour(), 1);
    assert!(swung >= 35 && explosive >= 2 * swung, "{swung} and {explosive}");
}

#[test]
fn guardian_fires_in_each_stage_and_its_fall_wins_the_cavern() {
    let mut scene = Scene::guarded();
    let Guardian { tag, armours, breed, .. } = scene.guardian().clone();
    for (stage, armour) in armours.into_iter().enumerate() {
        assert_eq!(scene.guardian().stage, stage);
        scene.events.clear();
        (0..400).for_each(|_| scene.rout());
        assert!(scene.count(|event| matches!(event, Event::Discharged { .. })) >= 3);
        scene.sim.wound(tag, armour);
        scene.hold(Input::default(), 1);
    }
    assert_eq!((scene.sim.outcome(), scene.sortie.run.guardians), (Outcome::Won, 1));
    assert!(scene.sim.machinery.drones.is_empty() && scene.sim.bullets.is_empty());
    assert!(scene.sim.tally.drone_points > breed.points);
}

#[test]
fn raiders_that_fall_with_their_guardian_are_counted_and_drop_their_ore() {
    let ore = |scene: &Scene| {
        let pickups = scene.sim.machinery.pickups.iter();
        pickups.filter(|it| matches!(it.item, Item::Ore | Item::Nugget)).count()
    };
    let [alone, with_hive] = [0, 1].map(|hives| {
        let mut scene = Scene::guarded();
        let tag = scene.guardian().tag;
        let at = scene.sim.led(tag).unwrap().position;
        (0..hives).for_each(|_| _ = scene.summon("hive", at));
        scene.sim.wound(tag, u32::MAX);
        scene.hold(Input::default(), 1);
        assert!(scene.sim.machinery.drones.is_empty());
        (scene.sortie.run.downed, ore(&scene))
    });
    assert!(with_hive.0 == alone.0 + 1 && with_hive.1 > alone.1, "{alone:?} {with_hive:?}");
}

#[test]
fn crates_to_fight_a_guardian_with_come_back() {
    let mut scene = Scene::guarded();
    let weapon = scene.guardian().weapons[0];
    scene.sim.crates[weapon].fate = Fate::Lit(0);
    scene.wait(|it| it.sim.crates[weapon].presence.body().is_none());
    scene.wait(|it| it.sim.crates[weapon].presence.body().is_some());
    assert_eq!(scene.sim.crates[weapon].kind, CrateKind::Explosive);
}
