//! The raids of edition 2.

use super::learner::Style;
use super::{Scene, second_edition, unharmed};
use crate::autopilot::learner::SKILLS;
use crate::expedition::{EncounterEvent, Phase, WHOLE};
use crate::geometry::Vec2;
use crate::level::{Level, ObjectKind};
use crate::sim::{Action, Event, Input, Mover, Pose};

impl Scene {
    fn add_raider(&mut self, kind: &str, offset: Vec2) {
        let swarm = self.encounter.swarm.as_mut().unwrap();
        swarm.spawn(&mut self.sim, &swarm.pools.enemies[kind], swarm.flow_field.goal + offset);
    }

    fn raiders(&self) -> usize {
        self.encounter.swarm.as_ref().unwrap().raiders.len()
    }

    fn gnawing(&self) -> usize {
        let swarm = self.encounter.swarm.as_ref().unwrap();
        swarm.raiders.iter().filter(|it| swarm.is_gnawing(it)).count()
    }

    /// Stops the waves, so that the only raiders are those that a test adds.
    fn without_waves(mut self) -> Self {
        self.encounter.phase = Phase::Haul;
        self
    }
}

#[test]
fn sitting_loses_a_raid_and_the_gun_saves_far_less_of_the_depot_than_a_swung_ball() {
    let defences = [Style::Sits, Style::Camps, Style::Swings].map(|style| {
        let left = |seed| {
            let mut scene = Scene::fight_of(second_edition(seed, 3, &[]));
            scene.fight(style, &SKILLS[1], 0);
            scene.encounter.run.defence
        };
        (1..=3).map(left).sum::<u32>() / 3
    });
    assert!(defences[0] == 0 && defences[1] < 40 && defences[2] > 75, "{defences:?}");
}

#[test]
fn raiders_come_from_three_sides_and_gnaw_until_they_are_destroyed() {
    for seed in 1..=6 {
        let mut scene = Scene::fight_of(second_edition(seed, 1, &[]));
        let Phase::Defend(raid) = &scene.encounter.phase else { panic!("no raid") };
        let &[a, b, c] = raid.rifts() else { panic!("{:?}", raid.rifts()) };
        assert!([a - b, b - c, c - a].iter().all(|gap| gap.norm() > 15.0), "seed {seed}");
        scene.wait(|scene| scene.gnawing() >= 3);
        let before = scene.encounter.run.defence;
        scene.hold(unharmed(Input::default()), 180);
        assert!(scene.gnawing() >= 3 && scene.encounter.run.defence < before, "seed {seed}");
    }
}

/// Among them are dropped roofs, floods of water and of lava, and a pendulum.
#[test]
fn trap_of_each_hall_destroys_most_of_the_beetles_on_its_depot() {
    let halls = include_dir::include_dir!("$CARGO_MANIFEST_DIR/resources/expedition/pieces/hall");
    let mut survivors = Vec::new();
    for file in halls.files() {
        let mut draft = crate::level::Draft::parse(file.contents_utf8().unwrap()).unwrap();
        // The target or the lever is worked after two seconds.
        let is_trigger = |kind: &ObjectKind| matches!(kind.variety(), "target" | "lever");
        let link = draft
            .objects
            .iter()
            .find(|it| is_trigger(&it.kind))
            .unwrap()
            .kind
            .link()
            .unwrap()
            .to_owned();
        let logic = crate::level::objects::Logic {
            link: link.into(),
            delay: 2.0,
            ..crate::level::objects::Logic::DEFAULT
        };
        draft.objects.push(crate::level::Object::new([0, 0], ObjectKind::Logic(logic)));
        let mut scene = Scene::new(second_edition(1, 1, &[]), &Level::trusted(draft));
        scene.step(&[]);
        let mut scene = scene.without_waves();
        (0..4).for_each(|_| scene.add_raider("beetle", Vec2::zeros()));
        scene.hold(unharmed(Input::default()), 110);
        assert_eq!(scene.raiders(), 4);
        scene.hold(unharmed(Input::default()), 420);
        survivors.push((file.path().to_owned(), scene.raiders()));
    }
    assert!(survivors.len() == 8 && survivors.iter().all(|it| it.1 <= 1), "{survivors:?}");
}

#[test]
fn thief_carries_a_store_to_its_rift() {
    let mut scene = Scene::fight_of(second_edition(1, 1, &[])).without_waves();
    scene.add_raider("thief", Vec2::new(-8.0, -9.0));
    scene.wait(|scene| scene.raiders() == 0);
    let stores = &scene.encounter.swarm.as_ref().unwrap().stores;
    assert_eq!(stores.iter().filter(|&&it| scene.sim.body(it).is_present).count(), 1);
    assert!(
        scene.count_extras(|it| matches!(it, EncounterEvent::Stolen { .. })) == 1
            && scene.encounter.run.defence < WHOLE
    );
}

#[test]
fn two_thieves_from_one_side_take_a_store_each() {
    let mut scene = Scene::fight_of(second_edition(1, 1, &[])).without_waves();
    scene.add_raider("thief", Vec2::new(-8.0, -9.0));
    scene.add_raider("thief", Vec2::new(-7.0, -9.0));
    for _ in 0..900 {
        scene.hold(unharmed(Input::default()), 1);
        let raiders = &scene.encounter.swarm.as_ref().unwrap().raiders;
        let loads: Vec<_> = raiders.iter().filter_map(|it| it.mischief.load).collect();
        assert!(loads.len() < 2 || loads[0] != loads[1]);
    }
    assert_eq!(scene.count_extras(|it| matches!(it, EncounterEvent::Seized { .. })), 2);
}

#[test]
fn cutter_goes_for_a_cable_and_cuts_any_but_a_chain() {
    let is_cut = [&[][..], &["chain"]].map(|items| {
        let mut scene = Scene::fight_of(second_edition(1, 1, items)).without_waves();
        scene.hold(Input::default(), 5);
        let store = scene.sim.body(scene.encounter.swarm.as_ref().unwrap().stores[0]).pose.position;
        let hover = Pose { position: store - Vec2::y() * 4.0, ..Pose::default() };
        scene.add_raider("cutter", Vec2::new(3.0, -2.0));
        for tick in 0..240 {
            scene.sim.set_pose(Mover::Ship(0), hover);
            scene.step(&[Input::default().with_strength(Action::Grapple, (tick == 0).into())]);
        }
        scene.count(|it| matches!(it, Event::Cut { .. })) > 0
    });
    assert_eq!(is_cut, [true, false]);
}

#[test]
fn raid_ends_though_its_last_raider_cannot_be_reached() {
    let mut scene = Scene::fight_of(second_edition(1, 1, &[]));
    for _ in 0..90 * 60 {
        // Only the first is spared, and it is held at its rift.
        let tags: Vec<_> =
            scene.encounter.swarm.as_ref().unwrap().raiders.iter().map(|it| it.tag).collect();
        tags.iter().skip(1).for_each(|&tag| scene.sim.damage_drone(tag, u32::MAX));
        tags.first().into_iter().for_each(|&tag| scene.sim.lead(tag, Vec2::zeros()));
        scene.step(&[unharmed(Input::default())]);
    }
    assert!(matches!(scene.encounter.phase, Phase::Gather(_)) && scene.raiders() == 0);
}
