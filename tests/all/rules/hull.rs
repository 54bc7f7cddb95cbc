//! Landings, knocks, death and revival.

use downhaul::sim::{Blow, Cause, Event, Outcome, Surface};

use super::scene::{Scene, assert_near, is, over, under_sky};

/// A ship that falls this many tiles to a flat floor.
fn fall(keys: &str, tiles: usize) -> Scene {
    Scene::new(keys, &over(tiles - 1, "..............c..DDD"))
}

fn knock(scene: &mut Scene, actions: &str) -> (Blow, f64) {
    let Event::Knocked { blow, damage, .. } = scene.until(actions, is!(Knocked)) else { panic!() };
    (blow, damage)
}

#[test]
fn soft_upright_landing_is_free_and_does_not_bounce() {
    let mut scene = fall("", 2);
    let (blow, damage) = knock(&mut scene, "");
    assert_eq!((blow.surface, blow.safe, damage), (Surface::Floor, 4.5, 0.0));
    assert_near(blow.speed, 3.85, 0.1);
    assert_near(scene.fly("3").ship().vy, 0.0, 0.2);
    assert_eq!(scene.fly("120").count(is!(Landed)), 1);
    assert_eq!(scene.ship().hull, 1.0);
}

#[test]
fn harder_landings_cost_hull_by_their_speed_and_only_once() {
    for tiles in [4, 8, 16] {
        let mut scene = fall("", tiles);
        let (blow, damage) = knock(&mut scene, "");
        assert!(damage > 0.0);
        assert_near(damage, (blow.speed - 4.5) / 7.0, 1e-9);
        assert_near(scene.fly("120").ship().hull, 1.0 - damage, 1e-9);
    }
}

#[test]
fn landing_is_safe_up_to_25_degrees_of_tilt() {
    for (turn, tilt, surface) in [(7, 20.0, Surface::Floor), (10, 32.0, Surface::FloorTilted)] {
        let mut scene = fall("", 2);
        assert_near(scene.fly(&format!("1; {turn} right; 3")).ship().angle, tilt, 2.0);
        assert_eq!(knock(&mut scene, "").0.surface, surface);
        assert_eq!(scene.fly("240").ship().hull == 1.0, surface == Surface::Floor);
    }
}

#[test]
fn blow_names_what_was_struck() {
    let roof = knock(&mut Scene::new("", &under_sky(3, ".SSS....c..DDD")), "thrust");
    let wall = knock(&mut fall("gravity = [-4, 0]", 5), "");
    let cargo = knock(&mut Scene::new("", &over(4, "..c...DDD")), "");
    assert_eq!(
        [roof, wall, cargo].map(|(blow, _)| blow.surface),
        [Surface::Roof, Surface::Wall, Surface::Body]
    );
    assert!(roof.1 > 0.5 && wall.0.safe == 2.5);
}

#[test]
fn fatal_blow_wrecks_the_ship_and_says_why() {
    let mut scene = fall("", 60);
    let Event::Wrecked { cause: Cause::Blow(blow), .. } = scene.until("", is!(Wrecked)) else {
        panic!()
    };
    assert!(blow.surface == Surface::Floor && blow.speed > 11.5);
    let wreck = scene.ship();
    assert_eq!((wreck.hull, wreck.lives, scene.sim.outcome()), (0.0, 2, Outcome::Flying));
    assert_eq!(scene.fly("60 thrust grapple").ship(), wreck);
}

#[test]
fn ship_revives_whole_on_the_start_pad_after_a_second_and_a_half() {
    let mut scene = Scene::new("", &under_sky(20, ".SSS..........c..DDD"));
    scene.until("thrust", is!(Wrecked));
    let wrecked = scene.sim.tick();
    scene.until("", is!(Revived));
    assert_near(f64::from(scene.sim.tick() - wrecked), 90.0, 1.0);
    let ship = scene.ship();
    assert_eq!((ship.x, ship.angle, ship.vy, ship.hull, ship.fuel), (2.5, 0.0, 0.0, 1.0, 1.0));
    assert_near(ship.y, 20.35, 1e-3);
}

#[test]
fn shield_guards_a_revived_ship_for_two_seconds() {
    for (wait, guarded) in [("0", true), ("120", false)] {
        let mut scene = Scene::new("", &under_sky(3, ".SSS....c..DDD"));
        scene.until("scuttle", is!(Revived));
        assert_eq!(knock(scene.fly(wait), "thrust").1 == 0.0, guarded);
    }
}

#[test]
fn scuttling_costs_one_life_for_each_press_and_the_last_loses_the_level() {
    let mut scene = Scene::new("lives = 2", &under_sky(3, ".SSS....c..DDD"));
    assert_eq!(scene.fly("300 scuttle").count(is!(Wrecked { cause: Cause::Scuttled })), 1);
    assert_eq!((scene.ship().lives, scene.sim.outcome()), (1, Outcome::Flying));
    scene.fly("1; 1 scuttle; 300");
    assert_eq!((scene.ship().lives, scene.sim.outcome()), (0, Outcome::Lost));
    assert_eq!((scene.count(is!(Revived)), scene.count(is!(Lost))), (1, 1));
}

#[test]
fn two_pilots_share_their_lives() {
    let mut scene = Scene::new("pilots = 2", &under_sky(3, ".SSSS...c..DDD"));
    scene.fly("1 scuttle | scuttle; 100");
    assert_eq!((scene.count(is!(Revived)), scene.ship().lives), (2, 1));
    assert_eq!(scene.fly("1 | scuttle").sim.outcome(), Outcome::Lost);
}

#[test]
fn ship_on_its_side_or_back_rights_itself_even_when_dry() {
    for turn in [22, 30, 38, 47] {
        let mut scene = fall("fuel = 0", 3);
        scene.fly(&format!("1; {turn} right")).until("", is!(Righted));
        let hull = scene.ship().hull;
        scene.until("", is!(Landed));
        assert_near(scene.fly("60").ship().angle, 0.0, 1.0);
        assert_eq!((scene.ship().hull, scene.count(is!(Righted))), (hull, 1));
    }
}

#[test]
fn ship_revives_beside_a_crate_that_was_left_on_its_place() {
    let picture = format!("....c.......\n{}", under_sky(3, "...SSS...DDD"));
    let mut scene = Scene::new("", &picture);
    scene.until("scuttle", is!(Revived));
    assert!((scene.fly("60").ship().x - 4.5).abs() > 1.2);
    assert_near(scene.cargo(0).x, 4.5, 1e-3);
}

#[test]
fn landing_assist_widens_what_is_safe_and_hull_assist_takes_no_damage() {
    let (blow, damage) = knock(&mut fall("", 6), "assist-landing");
    assert!(blow.speed > 6.0 && damage == 0.0);
    assert!(knock(&mut fall("", 16), "assist-landing").1 > 0.0);
    assert_eq!(fall("", 60).fly("600 assist-hull").ship().hull, 1.0);
}

#[test]
fn new_ship_finds_room_when_crates_fill_its_pad_under_a_low_roof() {
    let wind = "fan = { at = [0, 2], size = [8, 2], toward = 'left', strength = 14, off = 1000, on = 1.4, phase = 1000 }";
    let picture = "
        ###########.......
        ###########.......
        ..................
        SSSccc........DDD.";
    let mut scene = Scene::new(wind, picture);
    scene.fly("1 scuttle").until("", is!(Revived));
    let (ship, crates) = (scene.ship(), scene.state().crates);
    assert!(crates.iter().all(|it| it.x < 4.0 && ship.x - it.x > 1.15), "{ship:?} {crates:?}");
    assert_near(scene.fly("60").ship().x, ship.x, 0.01);
    assert_near(scene.ship().y, 3.35, 0.01);
}
