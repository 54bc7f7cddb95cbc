//! Ready-made cargo, and the choice of a hook.

use downhaul::sim::{Complaint, Outcome, Whereabouts};

use super::scene::{Scene, assert_near, hall, is};

/// The hall, with a `[[cargo]]` of these keys.
fn with(keys: &str) -> Scene {
    Scene::second(&format!("deliver = 1\ncargo = [{{ {keys} }}]"), &hall())
}

#[test]
fn cargo_that_rests_on_debris_on_the_depot_is_delivered() {
    let keys = "cargo = [{ kind = 'bell', at = [17, 37] }]\nbody = [{ at = [17.5, 39.7], size = [2, 0.6] }]";
    assert_eq!(
        Scene::second(keys, &hall()).fly("240").state().cargo[0].state,
        Whereabouts::Delivered
    );
}

#[test]
fn girder_hangs_by_the_hook_that_the_winch_keys_chose() {
    let tilts = [0, 1, 2].map(|presses| {
        let mut scene = with("kind = 'girder', at = [4, 39], width = 3");
        for _ in 0..presses {
            scene.fly("1 reel-out; 1");
        }
        assert_eq!(scene.count(is!(Aimed)), presses);
        scene.fly("1 grapple; 20; 60 thrust:0.6 assist-level; 360 thrust:0.58 assist-level");
        scene.state().cargo[0].angle
    });
    assert!(tilts[0] > 50.0 && tilts[1].abs() < 30.0 && tilts[2] < -50.0, "{tilts:?}");
}

#[test]
fn bell_is_silent_at_rest_and_its_fall_wakes_a_hunter_and_its_link() {
    assert_eq!(with("kind = 'bell', at = [8, 39]").fly("300").count(is!(Rang)), 0);
    let keys = "cargo = [{ kind = 'bell', at = [8, 37], link = 'red' }]
        drone = [{ kind = 'hunter', at = [10, 33], range = 2 }]";
    let mut scene = Scene::second(keys, &hall());
    scene.until("", is!(Rang));
    assert_eq!(scene.state().drones[0].x, 10.5);
    let later = scene.fly("90").state();
    assert!(later.drones[0].x < 10.0 && later.links == ["red"], "{later:#?}");
}

#[test]
fn depot_takes_a_statue_only_upright() {
    with("kind = 'statue', at = [17, 39]").until("", is!(Delivered));
    let keys = "cargo = [{ kind = 'statue', at = [17, 36] }]
        rock = [{ points = [[16.6, 40], [17.2, 38.5], [17.3, 40]] }]";
    let statue = Scene::second(keys, &hall()).fly("600").state().cargo.remove(0);
    assert!(
        (15.0..21.0).contains(&statue.x) && statue.y > 39.0 && statue.angle.abs() > 45.0,
        "{statue:?}"
    );
    assert_eq!(statue.state, Whereabouts::Loose);
}

#[test]
fn falling_wrecking_ball_breaks_crumbling_rock_and_a_resting_one_does_not() {
    let picture = hall() + "\n########%%%#############\n########################";
    let crumbled = |row| {
        let keys = format!("cargo = [{{ kind = 'wrecking-ball', at = [9, {row}] }}]");
        Scene::second(&keys, &picture).fly("240").count(is!(Crumbled))
    };
    assert_eq!([crumbled(39), crumbled(34)], [0, 3]);
}

#[test]
fn balloon_rises_unless_a_ship_holds_it() {
    let height = |inputs| with("kind = 'balloon', at = [5, 39]").fly(inputs).state().cargo[0].y;
    assert!(height("400") < 10.0);
    assert!(height("1 grapple; 400") > 32.0);
}

#[test]
fn train_is_one_delivery_and_all_of_it_must_be_on_the_depot() {
    let mut whole = with("kind = 'train', at = [16, 39]");
    assert_eq!(whole.fly("200").count(is!(Delivered)), 1);
    assert_eq!(with("kind = 'train', at = [18, 39]").fly("200").count(is!(Delivered)), 0);
}

#[test]
fn core_counts_down_from_when_it_is_lifted() {
    let mut scene = with("kind = 'core', at = [4, 39], seconds = 3");
    assert_eq!(scene.fly("400; 1 grapple; 20").count(is!(Armed)), 0);
    scene.until("thrust", is!(Armed));
    let armed = scene.state().tick;
    scene.until("thrust:0.7", is!(Exploded));
    assert_near((scene.state().tick - armed).into(), 180.0, 1.0);
}

#[test]
fn miner_walks_to_a_landed_ship_and_minds_being_turned_over() {
    let mut scene = with("kind = 'miner', at = [10, 39]");
    scene.until("", is!(Boarded));
    assert_eq!(scene.state().cargo[0].state, Whereabouts::Aboard);
    assert_eq!(scene.fly("45 thrust").count(is!(Complained)), 0);
    scene.until("left", is!(Complained { about: Complaint::UpsideDown }));
    assert!(scene.state().cargo[0].condition < 1.0);
    assert_eq!(scene.state().outcome, Outcome::Flying);
}

#[test]
fn miner_stops_at_a_drop() {
    let picture = hall() + &"\n######..################".repeat(4);
    let mut scene = Scene::second("cargo = [{ kind = 'miner', at = [11, 39] }]", &picture);
    let miner = scene.fly("600").state().cargo.remove(0);
    assert!((8.0..9.0).contains(&miner.x) && miner.y < 40.0, "{miner:?}");
}
