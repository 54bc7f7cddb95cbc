//! Blasters, the gun and the roll, and what bullets do.

use downhaul::sim::{Event, Harm, Whereabouts};

use super::scene::{Scene, VOID, assert_near, is, under_sky};

/// A blaster that fires at the ship of [`VOID`] from ten tiles to its right.
fn sniper(spawn: &str, speed: f64) -> String {
    format!("blaster = {{ at = [12, 5], facing = 270, spawn = '{spawn}', speed = {speed} }}")
}

/// `VOID`, with `what` between the sniper and the ship.
fn shielded_by(what: &str) -> String {
    VOID.replace(".SSS....", &format!(".SSS..{what:.<2}"))
}

#[test]
fn bullets_leave_at_their_millisecond_and_fly_straight_under_gravity() {
    let blaster = "blaster = { at = [12, 1], facing = 180, speed = 6, spawn = '105, x' }";
    let mut scene = Scene::new(blaster, VOID);
    assert_eq!(scene.fly("6").state().bullets, []);
    let bullets = scene.fly("24").state().bullets;
    assert_eq!((bullets.len(), scene.count(is!(Discharged))), (4, 4));
    for (bullet, fired) in bullets.iter().zip([0.105, 0.21, 0.315, 0.42]) {
        assert_near(bullet.y, 1.5 + 6.0 * (0.5 - fired), 1e-9);
        assert_near(bullet.x, 12.5, 1e-9);
        assert_eq!((bullet.vy, bullet.kind), (6.0, "x"));
    }
}

#[test]
fn bullet_expires_after_twenty_seconds() {
    let mut scene = Scene::weightless(&sniper("0, x; 60000, delay", 0.1), VOID);
    assert_eq!(scene.fly("1200").state().bullets.len(), 1);
    assert_eq!(scene.fly("1").state().bullets, []);
}

#[test]
fn each_kind_of_bullet_has_its_own_effect() {
    let after = |letter| {
        let mut scene =
            Scene::weightless(&sniper(&format!("0, {letter}; 9000, delay"), 20.0), VOID);
        scene.until("grapple", is!(Struck));
        let ship = scene.ship();
        (
            (ship.hull * 100.0).round(),
            (ship.fuel * 100.0).round(),
            ship.vx < -1.0,
            ship.cable.is_some(),
        )
    };
    assert_eq!(after('x'), (85.0, 100.0, false, true));
    assert_eq!(after('h'), (70.0, 100.0, true, true));
    assert_eq!(after('f'), (100.0, 92.0, false, true));
    assert_eq!(after('c'), (100.0, 100.0, false, false));
    assert_eq!(after('b'), (56.0, 100.0, true, true));
}

#[test]
fn enough_bullets_wreck_a_ship_and_the_new_one_is_shielded() {
    let mut scene = Scene::weightless(&sniper("100, x", 20.0), VOID);
    scene.until("", is!(Wrecked { cause: downhaul::sim::Cause::Harm(Harm::Bullet) }));
    assert_eq!(scene.count(is!(Hurt)), 7);
    scene.until("", is!(Revived));
    assert_eq!(scene.fly("110").ship().hull, 1.0);
}

#[test]
fn rock_slopes_crates_and_gates_stop_a_bullet_of_any_speed() {
    let gate = "gate = { at = [6, 3], size = [1, 4], opens = 'key' }";
    for speed in [3.0, 47.0, 1000.0] {
        for (keys, what) in [("", "#"), ("", "J"), ("", "b"), (gate, "")] {
            let keys = format!("{}\n{keys}", sniper("130, x", speed));
            let mut scene = Scene::weightless(&keys, &shielded_by(what));
            assert_eq!(scene.fly("300").ship().hull, 1.0, "{what} at {speed}");
            assert!(scene.count(is!(Struck)) > 10);
        }
        let mut bare = Scene::weightless(&sniper("130, x", speed), VOID);
        assert!(bare.fly("300").count(is!(Hurt)) > 0, "at {speed}");
    }
}

#[test]
fn bullet_is_swept_against_the_true_shape() {
    // The one that misses clears the nose by less than a tenth of a tile.
    for (facing, hits) in [(276.2, false), (274.4, true)] {
        let keys = sniper("100, x", 30.0).replace("270", &facing.to_string());
        assert_eq!(Scene::weightless(&keys, VOID).fly("60").ship().hull < 1.0, hits, "{facing}");
    }
}

#[test]
fn towed_crate_shields_the_ship_from_below() {
    let picture =
        under_sky(30, ".SSS...DDD\n..........\n..........\n..c.......\n##.#######\n##.#######");
    let blaster = "blaster = { at = [2, 35], spawn = '100, x', speed = 30 }";
    let mut scene = Scene::new(blaster, &picture);
    scene.fly("15 grapple thrust:0.25; 150 thrust:0.7");
    assert!(scene.cargo(0).y < 30.0 && scene.count(is!(Struck)) > 10);
    assert_eq!(scene.ship().hull, 1.0);
}

#[test]
fn blaster_that_faces_into_its_slope_fires_nothing_through_it() {
    for facing in [100, 135, 170] {
        let keys = format!("blaster = {{ at = [6, 5], facing = {facing}, spawn = '10, x' }}");
        assert_eq!(Scene::weightless(&keys, &shielded_by("J")).fly("65").state().bullets, []);
    }
}

#[test]
fn gun_fires_along_the_nose_four_times_a_second_unless_it_is_withheld() {
    let mut scene = Scene::new("", &under_sky(40, ".SSS..c..DDD"));
    let bullets = scene.fly("5 fire").state().bullets;
    assert_eq!((bullets.len(), bullets[0].kind), (1, "gun"));
    assert_near(bullets[0].vy, -24.0, 0.01);
    // Tapping is no faster than holding.
    scene.fly(&"1; 1 fire;".repeat(27));
    assert_eq!((scene.count(is!(Fired)), scene.ship().hull), (4, 1.0));
    assert_eq!(Scene::new("gun = false", VOID).fly("60 fire").count(is!(Fired)), 0);
}

#[test]
fn shots_dig_through_crumbling_rock_and_no_other() {
    let picture = "
        ..#.........
        ..%.........
        ..%.........
        ............
        ............
        .SSS..c..DDD";
    let mut scene = Scene::new("", picture);
    let mut clone = scene.clone();
    assert_eq!(scene.fly("120 fire").count(is!(Crumbled)), 2);
    let Some(Event::Struck { at, .. }) = scene.events.iter().copied().rfind(is!(Struck)) else {
        panic!()
    };
    assert_near(at.y, 1.0, 1e-6);
    assert_eq!(clone.fly("120 fire").state(), scene.state());
}

#[test]
fn crate_wakes_and_falls_when_the_rock_under_it_is_shot_away() {
    let keys = "blaster = { at = [6, 4], spawn = '3000, x' }";
    let mut shot =
        Scene::new(keys, &under_sky(1, "......c.....\n......%.....\n............\n.SSS.....DDD"));
    assert_eq!(shot.fly("180").cargo(0).vy, 0.0);
    assert_near(shot.fly("120").cargo(0).y, 4.52, 0.01);
}

#[test]
fn hook_loses_rock_that_crumbles_and_a_pad_keeps_its_floor() {
    let picture =
        under_sky(1, &format!("..%%%.......\n{}", under_sky(3, ".SSS......c.\n.%%%....DDD.")));
    let mut scene =
        Scene::new("blaster = { at = [2, 7], spawn = '100, b' }", &(picture + "\n............"));
    assert_eq!(scene.fly("60").count(is!(Crumbled)), 0);

    let picture = format!("..%....................c\n{}", under_sky(3, ".SSS.................DDD"));
    let mut scene = Scene::weightless("", &picture);
    scene.until("grapple", is!(Hooked { cargo: None }));
    scene.until("fire", is!(Crumbled));
    assert_eq!((scene.ship().cable, scene.cargo(0).state), (None, Whereabouts::Loose));
}

#[test]
fn roll_lets_bullets_through_while_it_lasts() {
    let keys = "blaster = { at = [12, 5], facing = 270, spawn = '50, x', speed = 60 }";
    let mut scene = Scene::weightless(keys, VOID);
    assert_eq!(scene.fly("30 roll-right").ship().hull, 1.0);
    assert!(scene.fly("10").ship().hull < 1.0);
}

#[test]
fn roll_steps_to_either_side_and_is_ready_again_after_two_seconds() {
    for (action, side) in [("roll-left", -1.0), ("roll-right", 1.0)] {
        let mut scene = Scene::weightless("", VOID);
        let ship = scene.fly(&format!("1 {action}")).ship();
        assert_near(ship.vx, 2.4 * side, 0.05);
        assert_eq!((ship.angle, ship.roll), (0.0, 0.0));
        assert_eq!(scene.fly(&format!("59; 1 {action}")).ship().roll, 0.5);
        assert_eq!(scene.count(is!(Rolled)), 1);
        assert_eq!(scene.fly(&format!("59; 1 {action}")).count(is!(Rolled)), 2);
    }
}
