//! What upgrades do to a ship.

use super::{HALL, Scene, run_at};
use crate::expedition::Edition;
use crate::expedition::Loot;
use crate::expedition::content::Upgrade;
use crate::geometry::{Vec2, vec2};
use crate::level::{CrateKind, Format, Level, tuning};
use crate::sim::objects::drone::DroneClass;
use crate::sim::{Action, Event, Input, ShipState, Sim, Stat};

fn holding(action: Action) -> Input {
    Input::default().with(action)
}

/// The ship in the open hall, with a crate beside it.
fn scene(items: &[&str]) -> Scene {
    let text = HALL.replace("at = [0, 15]", "at = [28, 15]").replace("[10, 15]", "[33, 15]");
    Scene::new(run_at(1, items), &Level::parse(&text).unwrap())
}

fn after(scene: &mut Scene, action: Action, ticks: u32) -> ShipState {
    scene.hold(holding(action), ticks);
    scene.sim.state().ships.remove(0)
}

fn hook(scene: &mut Scene) {
    scene.hold(holding(Action::Grapple), 20);
}

fn shots(scene: &mut Scene) -> f64 {
    scene.hold(holding(Action::Fire), 1);
    scene.sim.bullets().len() as f64
}

fn ram(scene: &mut Scene) -> f64 {
    scene.sim.spawn(scene.ship(), 0.5, 1, DroneClass::Light { sting: 0.5 });
    after(scene, Action::ReelIn, 1).hull
}

/// Something that a pilot would notice, which grows with `stat`.
fn measure(stat: Stat, scene: &mut Scene) -> f64 {
    match stat {
        Stat::Thrust => -after(scene, Action::Thrust, 30).vy,
        Stat::Mass | Stat::Drag => after(scene, Action::Thrust, 30).vy,
        Stat::Tank => after(scene, Action::Thrust, 30).fuel,
        Stat::Turning => {
            scene.hold(holding(Action::Thrust), 30);
            after(scene, Action::Right, 20).angle
        }
        Stat::RollKick => after(scene, Action::RollLeft, 1).vx.abs(),
        Stat::RollRate => after(scene, Action::RollLeft, 40).roll,
        Stat::Cable | Stat::Winch => {
            hook(scene);
            after(scene, Action::ReelOut, if stat == Stat::Cable { 300 } else { 20 })
                .cable
                .unwrap()
                .length
        }
        Stat::Lift | Stat::Damping => {
            hook(scene);
            scene.hold(Input::default().with_strength(Action::Thrust, 0.6), 150);
            let (ship, load) =
                (scene.sim.state().ships.remove(0), scene.sim.state().crates.remove(0));
            -if stat == Stat::Lift {
                load.y
            } else {
                vec2(load.x - ship.x, (load.vx - ship.vx) / 2.0).norm()
            }
        }
        Stat::ShotSpeed => shots(scene).min(1.0) * scene.sim.bullets()[0].velocity.norm(),
        Stat::SideGuns => shots(scene),
        Stat::TailGuns => {
            shots(scene)
                * scene.sim.bullets().iter().filter(|it| it.velocity.y > 0.0).count() as f64
        }
        Stat::GunRate => {
            scene.hold(holding(Action::Fire), 240);
            scene.count(|event| matches!(event, Event::Fired { .. })) as f64
        }
        Stat::Punch => {
            let tag = scene.sim.spawn(
                scene.ship() - Vec2::y() * 3.0,
                0.5,
                9,
                DroneClass::Light { sting: 0.0 },
            );
            scene.hold(holding(Action::Fire), 10);
            -f64::from(scene.sim.guided(tag).unwrap().armour)
        }
        Stat::Lure => {
            scene.sim.drop_goods(scene.ship() - Vec2::y() * 5.0, Loot::Ore.goods());
            scene.hold(Input::default(), 120);
            scene.encounter.run.ore.into()
        }
        Stat::Springs => {
            scene.hold(holding(Action::Thrust), 35);
            after(scene, Action::ReelIn, 300).hull
        }
        Stat::Ram | Stat::Armour => ram(scene),
        Stat::Mending => ram(scene) + after(scene, Action::ReelIn, 60).hull,
        Stat::Scoop => {
            scene.sim.set_fuel_and_hull(0, 0.5, 1.0);
            after(scene, Action::ReelIn, 60).fuel
        }
    }
}

#[test]
fn every_change_of_every_upgrade_is_felt_in_flight() {
    for item in &Edition::One.pools().items.all {
        for (&stat, &change) in &item.changes {
            let mut changed = scene(&[]);
            let upgrades = changed.sim.upgrades().with(stat, change);
            changed.sim = Sim::with_upgrades(changed.sim.level(), 1, upgrades);
            let gain = measure(stat, &mut changed) - measure(stat, &mut scene(&[]));
            let sign = if stat.is_factor() { change - 1.0 } else { change };
            assert!(gain * sign > 0.0, "{}: {stat:?} gave {gain}", item.id);
        }
    }
}

#[test]
fn upgrades_stack_up_to_their_limit() {
    let shots = [0, 1, 2, 3].map(|copies| shots(&mut scene(&vec!["spread-gun"; copies])));
    assert_eq!(shots, [1.0, 3.0, 5.0, 5.0]);
}

#[test]
fn new_ship_has_the_outfit_of_the_wreck() {
    let mut scene = scene(&["armour-plate"]);
    scene.hold(holding(Action::Scuttle), 120);
    let masses: Vec<_> = scene.sim.world().bodies().map(|(_, body)| body.mass()).collect();
    assert_eq!((scene.sim.lives(), masses.contains(&1.1)), (2, true));
}

#[test]
fn heaviest_outfit_still_lifts_a_heavy_crate() {
    let is_heavy = |item: &&Upgrade| item.changes.get(&Stat::Mass) > Some(&1.0);
    let heavy = Edition::One
        .pools()
        .items
        .all
        .iter()
        .filter(is_heavy)
        .flat_map(|item| vec![item.id.as_str(); item.most as usize]);
    let upgrades = run_at(1, &heavy.collect::<Vec<_>>()).upgrades();
    let weight =
        (upgrades[Stat::Mass] + CrateKind::Heavy.mass()) * Format::One.defaults().gravity.y;
    assert!(tuning::ship::THRUST * upgrades[Stat::Thrust] > 1.15 * weight);
}
