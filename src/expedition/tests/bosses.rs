//! The guardians of edition 2.

use super::learner::Style;
use super::{Scene, second_edition, unharmed};
use crate::autopilot::learner::SKILLS;
use crate::expedition::boss::Boss;
use crate::expedition::{BossKind, Contract, EncounterEvent, Phase};
use crate::geometry::{Vec2, bearing};
use crate::sim::{Action, Event, Input, Mover, Pose};

fn lair(kind: BossKind, items: &[&str]) -> Scene {
    let run = [4, 8, 12].map(|depth| second_edition(1, depth, items));
    let run = run
        .into_iter()
        .find(|run| run.way(run.depth).unwrap().contract == Contract::Guardian(kind));
    Scene::fight_of(crate::expedition::Run { lives: 9, ..run.unwrap() })
}

fn boss(scene: &Scene) -> &Boss {
    let Phase::Boss(boss) = &scene.encounter.phase else { panic!("{:?}", scene.encounter.phase) };
    boss
}

/// Holds the ship at `offset` from the head, aimed at it, with the trigger down.
fn shoot_at_head(scene: &mut Scene, offset: Vec2, ticks: u32) {
    for _ in 0..ticks {
        let position = boss(scene).frame.position(&scene.sim) + offset;
        scene.sim.set_pose(
            Mover::Ship(0),
            Pose { position, angle: bearing(-offset), ..Pose::default() },
        );
        scene.step(&[unharmed(Input::default().with(Action::Fire))]);
    }
}

#[test]
fn gun_does_a_guardian_no_harm() {
    for kind in BossKind::ALL {
        let mut scene = lair(kind, &["cannon", "mortar"]);
        shoot_at_head(&mut scene, -Vec2::y() * 4.0, 600);
        let (left, whole) = boss(&scene).health();
        assert!(
            left == f64::from(whole) && scene.count(|it| matches!(it, Event::Struck { .. })) > 3,
            "{kind:?}"
        );
    }
}

#[test]
fn each_is_beaten_in_its_own_way() {
    let signs = BossKind::ALL.map(|kind| {
        let mut scene = lair(kind, &[]);
        scene.events.clear();
        scene.fight(Style::Swings, &SKILLS[2], 0);
        let run = scene.encounter.current_run(&scene.sim);
        assert_eq!((run.guardians, run.is_finished()), (1, kind == BossKind::Wyrm), "{kind:?}");
        let steam = scene.count(|it| matches!(it, Event::Quenched { .. }));
        (
            steam > 0,
            scene.count(|it| matches!(it, Event::Broke { .. })),
            scene.count_extras(|it| matches!(it, EncounterEvent::StageBegan { .. })),
        )
    });
    // Only the salamander steams, and only the wyrm's segments shatter.
    assert_eq!(signs, [(false, 0, 3), (true, 0, 3), (false, 6, 3)]);
}

#[test]
fn water_cannon_puts_out_a_fire_with_no_pool() {
    let mut scene = lair(BossKind::Salamander, &["water-cannon"]);
    shoot_at_head(&mut scene, -Vec2::y() * 3.5, 420);
    assert!(boss(&scene).health().0 <= 2.0, "{:?}", boss(&scene).health());
}

#[test]
fn guardian_cannot_be_abandoned_but_its_haul_can() {
    let run = second_edition(1, 4, &[]);
    let mut scene = Scene::new(run.clone(), &run.generate(4, 0).finish());
    assert!(scene.encounter.can_abandon(&scene.sim));
    scene.encounter.abandon(&mut scene.sim);
    scene.step(&[]);
    assert!(
        boss(&scene).health().0 > 0.0
            && scene.sim.lives() == 2
            && !scene.encounter.can_abandon(&scene.sim)
    );
}
