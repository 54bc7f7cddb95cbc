//! Crates that crack, break, blow up and come back.

use downhaul::sim::{Event, Harm, Outcome, Whereabouts};

use super::scene::{Scene, assert_near, is, under_sky};

/// A crate of `kind` that falls this many tiles to the `floor`, in its column 10.
fn drop_on(keys: &str, kind: char, tiles: usize, floor: &str) -> Scene {
    let top = format!(
        "{:.<1$}",
        format!("..........{kind}"),
        floor.split_whitespace().next().unwrap().len()
    );
    Scene::new(keys, &format!("{}\n{}", under_sky(1, &top), under_sky(tiles - 1, floor)))
}

#[test]
fn fragile_crate_stands_a_short_drop_and_scores_less_after_a_longer_one() {
    let points = [1, 2, 4].map(|tiles| {
        let mut scene = drop_on("", 'g', tiles, ".SSS.....DDD");
        let Event::Delivered { points, .. } = scene.until("", is!(Delivered)) else { panic!() };
        assert_near(f64::from(points), 200.0 + 600.0 * scene.cargo(0).condition, 1.0);
        points
    });
    assert!(points[0] == 800 && points[1] < 800 && points[2] < points[1], "{points:?}");
}

#[test]
fn sturdy_crates_take_no_harm() {
    for kind in ['c', 'h', 'm'] {
        assert_eq!(drop_on("", kind, 30, ".SSS.........DDD").fly("300").cargo(0).condition, 1.0);
    }
}

#[test]
fn broken_crate_that_is_needed_comes_back_whole_at_a_cost() {
    let keys = "blaster = { at = [14, 2], facing = 270, spawn = '0, x; loop 1, 4; 60000, delay' }";
    let mut scene = Scene::new(keys, &under_sky(1, "................c..\n.SSS...g.......DDD."));
    scene.until("grapple", is!(Broke { cargo: 1, forfeit: 300 }));
    assert_eq!((scene.cargo(1).state, scene.ship().cable), (Whereabouts::Broken, None));
    scene.until("", is!(Returned { cargo: 1 }));
    let cargo = scene.cargo(1);
    assert_eq!((cargo.state, cargo.x, cargo.condition), (Whereabouts::Loose, 7.5, 1.0));
    assert_eq!((scene.state().score, scene.sim.outcome()), (200, Outcome::Flying));
}

#[test]
fn broken_crate_that_can_be_spared_stays_broken_and_costs_nothing() {
    let mut scene = drop_on("deliver = 1", 'g', 12, ".SSS..c......DDD");
    scene.until("", is!(Broke { forfeit: 0 }));
    assert_eq!(scene.fly("600").cargo(0).state, Whereabouts::Broken);
}

#[test]
fn crate_comes_back_on_top_of_what_took_its_place() {
    let keys = "blaster = { at = [12, 4], facing = 270, spawn = '0, x; loop 1, 4; 60000, delay' }";
    let mut scene = Scene::new(keys, &under_sky(3, ".......b........\n.SSS...g.....DDD"));
    scene.until("", is!(Returned));
    assert_near(scene.fly("120").cargo(1).y, 3.56, 0.02);
    assert_near(scene.cargo(0).x, 7.5, 0.01);
}

#[test]
fn explosive_crate_stands_three_tiles_and_burns_a_fuse_after_more() {
    assert_eq!(drop_on("", 'x', 3, ".SSS.........DDD").fly("300").count(is!(Lit)), 0);
    let mut scene = drop_on("", 'x', 4, ".SSS.....DDD");
    scene.until("", is!(Lit));
    let lit = scene.sim.tick();
    scene.until("", is!(Exploded));
    assert_eq!((scene.sim.tick() - lit, scene.state().delivered), (90, 0));
}

#[test]
fn blast_hurts_by_nearness_and_rock_shelters() {
    let hull = |floor| {
        let mut scene = drop_on("", 'x', 5, floor);
        scene.until("", is!(Exploded));
        assert_eq!(scene.count(is!(Hurt { harm: Harm::Blast })) == 1, scene.ship().hull < 1.0);
        scene.ship().hull
    };
    assert_near(hull(".......SSS...DDD"), 0.56, 0.01);
    assert_near(hull("......SSS....DDD"), 0.78, 0.01);
    assert_eq!([hull("......SSS#...DDD"), hull("....SSS......DDD")], [1.0; 2]);
}

#[test]
fn blast_clears_crumbling_rock_downs_drones_throws_crates_and_sets_off_others() {
    let keys = "deliver = 1\ndrone = { kind = 'patrol', at = [12, 4] }";
    let floor = ".SSS....c....x.......DDD\n#########%%%############";
    let mut scene = drop_on(keys, 'x', 5, floor);
    scene.until("", is!(Exploded));
    assert_eq!((scene.count(is!(Crumbled)), scene.count(is!(Downed))), (3, 1));
    assert!(scene.cargo(1).vx < -5.0);
    assert_eq!(scene.fly("15").count(is!(Exploded)), 2);
}

#[test]
fn explosive_that_is_the_only_tool_comes_back_free_while_rock_is_left_to_blast() {
    for (gun, far, returns) in [(false, '%', 1), (false, '#', 0), (true, '%', 0)] {
        let keys = format!("deliver = 1\ngun = {gun}");
        let mut scene = drop_on(&keys, 'x', 5, &format!(".SSS...........{far}c.DDD"));
        scene.until("", is!(Broke { forfeit: 0 }));
        assert_eq!(scene.fly("130").count(is!(Returned)), returns);
    }
}
