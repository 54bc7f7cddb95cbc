//! Ships, cargo and shots in water.

use downhaul::level::Level;
use downhaul::sim::{Event, Sim};

use super::scene::{Scene, assert_near, is, level, under_sky};

pub fn pool(kind: &str, [x, y]: [i32; 2], [width, height]: [i32; 2]) -> String {
    format!("[[liquid]]\nkind = '{kind}'\nat = [{x}, {y}]\nsize = [{width}, {height}]\n")
}

/// The start is in the air over a pit, from column 0 to 8 and from `row` down to 30.
pub fn pit(row: usize) -> String {
    let open = "................\n".repeat(row - 5);
    under_sky(
        3,
        &format!(
            ".SSS............\n{open}..........DDD.c.\n{}",
            "........########\n".repeat(30 - row)
        ),
    )
}

/// The same pit from row 22, with the start at row 20.
pub fn low_over_pit() -> String {
    under_sky(
        20,
        &format!(".SSS............\n..........DDD.c.\n{}", "........########\n".repeat(8)),
    )
}

/// The square tiles of liquid in the tiles that `holds` accepts.
pub fn amount(scene: &Scene, holds: impl Fn(i32, i32) -> bool) -> f64 {
    scene.sim.wet().into_iter().filter(|it| holds(it.at[0], it.at[1])).map(|it| it.share).sum()
}

#[test]
fn liquid_begins_by_filling_the_air_in_its_tiles() {
    let picture = ".SSS......DDD.c
                   ####L...J######
                   #####...#######";
    let scene = Scene::second(&pool("water", [2, 4], [20, 9]), &under_sky(3, picture));
    assert_near(scene.state().liquids.water, 7.0, 0.15);
    assert_near(amount(&scene, |_, y| y >= 4), scene.state().liquids.water, 0.1);
    assert_near(amount(&scene, |x, y| [x, y] == [6, 5]), 1.0, 0.15);
}

#[test]
fn wall_of_water_stands_at_the_start_and_then_falls() {
    let mut scene =
        Scene::second(&pool("water", [5, 2], [3, 6]), &under_sky(7, ".SSS.........DDD.c"));
    assert_near(amount(&scene, |x, y| (5..8).contains(&x) && y >= 2), 18.0, 0.7);
    assert!(amount(scene.fly("600"), |_, y| y < 6) < 0.2);
}

#[test]
fn water_breaks_a_fall_and_the_ship_floats() {
    let dry = Scene::second("", &pit(22)).until("", is!(Knocked));
    assert!(matches!(dry, Event::Knocked { damage, .. } if damage > 0.5));
    let mut scene = Scene::second(&pool("water", [0, 24], [8, 6]), &pit(22));
    let splash = scene.until("", is!(Splashed));
    assert!(matches!(splash, Event::Splashed { speed, .. } if speed > 7.0));
    let ship = scene.fly("900").ship();
    assert_eq!(ship.hull, 1.0);
    assert_near(ship.y, 24.1, 0.4);
}

#[test]
fn ship_dives_slowly_on_a_weaker_engine_and_comes_up_by_itself() {
    let mut scene = Scene::second(&pool("water", [0, 7], [8, 23]), &pit(6));
    scene.fly("240; 47 right; 20; 240 thrust");
    let diving = scene.ship();
    assert!(diving.y > 13.0 && diving.vy < 3.5, "{diving:?}");
    assert!(scene.fly("1500").ship().y < 8.0);
}

#[test]
fn standard_crate_just_floats_and_a_heavy_one_sinks() {
    let picture = ".SSS....c..h....DDD
                   #######......######
                   #######......######
                   #######......######
                   #######......######";
    let mut scene = Scene::second(&pool("water", [7, 5], [6, 3]), &under_sky(3, picture));
    scene.fly("1200");
    assert_near(scene.cargo(0).y, 5.0 + 0.82 / 0.96 - 0.48, 0.07);
    assert_near(scene.cargo(1).y, 7.52, 0.01);
}

#[test]
fn shots_die_quickly_in_water() {
    let reach = |keys: &str| {
        let mut scene =
            Scene::second(&format!("gravity = [0, 0]\n{keys}"), &under_sky(30, ".SSS......DDD.c"));
        let mut top = 30.0_f64;
        scene.fly("1 fire");
        while let Some(bullet) = scene.fly("1").state().bullets.first() {
            top = top.min(bullet.y);
        }
        top
    };
    assert!(reach("") < 10.0);
    assert_near(reach(&pool("water", [0, 15], [6, 11])), 23.8, 0.8);
}

#[test]
fn water_puts_out_a_fuse() {
    let lit = "blaster = { at = [9, 0], facing = 180, speed = 30, spawn = '100, x' }\n";
    let picture = under_sky(
        4,
        ".SSS.....x.....DDD.c\n########...#########\n########...#########\n########...#########",
    );
    let blasts = |keys: &str| {
        let mut scene = Scene::second(&format!("{lit}{keys}"), &picture);
        scene.fly("180");
        [is!(Lit), is!(Doused), is!(Exploded)].map(|kind: fn(&Event) -> bool| scene.count(kind) > 0)
    };
    assert_eq!(blasts(""), [true, false, true]);
    assert_eq!(blasts(&pool("water", [8, 5], [3, 3])), [true, true, false]);
}

#[test]
fn flame_dents_the_surface() {
    let under_nozzle = |inputs: &str| {
        let keys = format!(
            "{}[[body]]\nat = [2.5, 2]\nsize = [4, 0.5]\nname = 'roof'\n[[joint]]\nkind = 'weld'\nbodies = ['roof']\nat = [2.5, 2]\n",
            pool("water", [0, 5], [8, 4])
        );
        let picture = under_sky(
            3,
            ".SSS......DDD.c\n........#######\n........#######\n........#######\n........#######\n........#######",
        );
        amount(Scene::second(&keys, &picture).fly(inputs), |x, y| x == 2 && y == 5)
    };
    assert!(
        under_nozzle("1") > 0.8 && under_nozzle("60 thrust") < 0.5,
        "{}",
        under_nozzle("60 thrust")
    );
}

#[test]
fn towed_bucket_scoops_and_the_tug_flies_it_full() {
    let keys = format!(
        "contraption = {{ kind = 'bucket', at = [2.5, 25] }}\n{}",
        pool("water", [0, 25], [8, 5])
    );
    let mut scene = Scene::second(&keys, &low_over_pit());
    scene.fly("1 grapple").until("", is!(Hooked));
    for (height, ticks) in [(23.0, 480), (10.0, 600)] {
        for _ in 0..ticks {
            let ship = scene.ship();
            let is_low = ship.vy > (height - ship.y).clamp(-2.0, 2.0);
            scene.fly(if is_low { "1 thrust" } else { "1" });
        }
    }
    assert_near(amount(&scene, |_, y| y < 18), 1.4, 0.3);
}

#[test]
fn level_past_its_capacity_is_refused_with_the_figure() {
    let text = |keys: &str| {
        level(keys, &under_sky(99, &format!(".SSS..DDD.c{}", ".".repeat(89)))).replacen(
            "format = 1",
            "format = 2",
            1,
        )
    };
    let said = |keys: &str| {
        Level::check(&text(keys)).problems().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let lake = pool("water", [20, 50], [20, 10]);
    assert_eq!(said(&format!("liquid-capacity = 200\n{lake}{lake}")), [""; 0]);
    assert_eq!(
        said(&format!("liquid-capacity = 199\n{lake}")),
        ["the level has 200 square tiles of liquid, and may hold 199"]
    );
    assert_eq!(
        said(&pool("lava", [0, 0], [2048, 90])),
        ["the level has 9000 square tiles of liquid, and may hold 6000"]
    );
    assert!(
        said(&pool("water", [20, 50], [50, 41]))[0].contains("2050 square tiles may slow the game")
    );
}

#[test]
fn format_1_refuses_liquid_and_says_what_it_needs() {
    for keys in [
        &pool("water", [0, 0], [1, 1]),
        "liquid-capacity = 5",
        "[[pad]]\nkind = 'depot'\nat = [0, 0]\nwidth = 1\nwater = 2",
    ] {
        let report = Level::parse(&level(keys, &under_sky(3, ".SSS..DDD.c"))).unwrap_err();
        assert!(report.problems()[0].to_string().contains("format = 2"), "{report}");
    }
}

#[test]
fn still_water_at_most_doubles_the_memory_of_a_keyframe() {
    let bytes = |keys: &str| {
        let picture = under_sky(
            3,
            &format!(
                ".SSS..DDD.c{}\n{}",
                ".".repeat(50),
                format!("{}{}\n", "#".repeat(11), ".".repeat(50)).repeat(10)
            ),
        );
        let mut scene = Scene::second(keys, &picture);
        scene.fly("20 thrust");
        allocation_counter::measure(|| drop(Sim::clone(&scene.sim))).bytes_total
    };
    assert!(bytes(&pool("water", [11, 4], [50, 10])) <= 2 * bytes(""));
}

#[test]
fn clone_in_a_flood_has_the_same_checksum_and_the_checksum_sees_the_water() {
    let keys = |width| pool("water", [5, 2], [width, 6]);
    let [mut scene, other] =
        [3, 4].map(|width| Scene::second(&keys(width), &under_sky(7, ".SSS.........DDD.c")));
    assert_ne!(scene.sim.checksum(), other.sim.checksum());
    let mut clone = scene.fly("50").clone();
    assert_eq!(
        scene.fly("30 thrust; 100").sim.checksum(),
        clone.fly("30 thrust; 100").sim.checksum()
    );
}

#[test]
fn steel_girder_sinks() {
    let keys =
        format!("cargo = {{ kind = 'girder', at = [2, 23] }}\n{}", pool("water", [0, 24], [8, 6]));
    let picture = low_over_pit().replace(".SSS", "....").replace("..DDD", "SSDDD");
    assert!(Scene::second(&keys, &picture).fly("1200").state().cargo[0].y > 29.0);
}

#[test]
fn depot_that_asks_for_more_water_than_there_is_is_refused() {
    let keys = format!(
        "{}[[pad]]\nkind = 'depot'\nat = [6, 3]\nwidth = 2\nwater = 3",
        pool("water", [9, 3], [2, 1])
    );
    let report = Level::check(&level(&keys, &under_sky(3, ".SSS.......")).replacen(
        "format = 1",
        "format = 2",
        1,
    ));
    assert!(
        report.problems()[0].to_string().contains("more water than the level’s 2 square tiles"),
        "{report}"
    );
}
