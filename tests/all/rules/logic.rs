//! Triggers, logic, timers and counters, and what their links drive.

use super::scene::{Scene, assert_near, hall, is};

/// The ship stands in `here`, and flies up into `above`.
const TRIGGERS: &str = "trigger = [{ at = [0, 38], size = [5, 2], link = 'here' },
    { at = [0, 30], size = [5, 6], link = 'above' }]\n";

fn wired(objects: &str) -> Scene {
    Scene::second(&format!("{TRIGGERS}{objects}"), &hall())
}

fn is_on(scene: &Scene, link: &str) -> bool {
    scene.state().links.iter().any(|it| it == link)
}

/// `#` for each of the next ticks in which `link` is on, and `.` for each in which it is off.
fn trace(scene: &mut Scene, link: &str, ticks: usize) -> String {
    (0..ticks).map(|_| if is_on(scene.fly("1"), link) { '#' } else { '.' }).collect()
}

#[test]
fn trigger_is_on_while_a_ship_is_inside_or_once_for_good() {
    let mut scene = wired("");
    assert_eq!(scene.fly("1").state().links, ["here"]);
    assert_eq!(scene.fly("65 thrust").state().links, ["above"]);
    let mut scene = Scene::second(
        "trigger = { at = [0, 38], size = [5, 2], link = 'a', once = true }",
        &hall(),
    );
    assert_eq!(scene.fly("65 thrust").state().links, ["a"]);
}

#[test]
fn all_any_and_none_each_ask_their_own_question() {
    let mut scene = wired(
        "logic = [{ link = 'all', all = ['here', 'above'] }, { link = 'any', any = ['here', 'above'] },
            { link = 'none', none = ['here'] }, { link = 'only', all = 'here', none = 'above' }]",
    );
    assert_eq!(scene.fly("3").state().links, ["any", "here", "only"]);
    assert_eq!(scene.fly("65 thrust").state().links, ["above", "any", "none"]);
}

#[test]
fn each_element_takes_one_tick_whatever_its_place_in_the_file() {
    let [a, b] = ["{ link = 'a', all = ['here'] }", "{ link = 'b', all = ['a'] }"];
    for list in [format!("logic = [{a}, {b}]"), format!("logic = [{b}, {a}]")] {
        assert_eq!(trace(&mut wired(&list), "b", 5), "..###");
    }
}

#[test]
fn loop_oscillates_or_holds() {
    assert_eq!(trace(&mut wired("logic = { link = 'a', none = ['a'] }"), "a", 6), "#.#.#.");
    let mut latch = wired("logic = { link = 'a', any = ['a', 'here'] }");
    assert_eq!(latch.fly("65 thrust").state().links, ["a", "above"]);
}

#[test]
fn delay_passes_on_a_pulse_that_is_shorter_than_itself() {
    let mut scene = wired(
        "timer = { link = 'a', off = 0.25, on = 0.25 }\nlogic = { link = 'b', all = ['a'], delay = 1 }",
    );
    assert_eq!(trace(&mut scene, "b", 92), format!("{}{}.", ".".repeat(76), "#".repeat(15)));
}

#[test]
fn started_timer_holds_its_link_on_after_its_start_has_gone_off() {
    let mut scene = wired("timer = { link = 'a', start = 'here', on = 1 }");
    while is_on(scene.fly("1 thrust"), "here") {}
    assert_eq!(trace(&mut scene, "a", 61), format!("{}.", "#".repeat(60)));
}

#[test]
fn counter_comes_on_at_its_count_and_its_reset_empties_it() {
    let mut scene = wired(
        "timer = { link = 'a', off = 0.25, on = 0.25 }
        counter = { link = 'b', inputs = ['a'], count = 3, reset = 'above' }",
    );
    assert!(!is_on(scene.fly("70"), "b") && is_on(scene.fly("10"), "b"));
    assert!(!is_on(scene.fly("65 thrust"), "b"));
}

#[test]
fn logic_opens_both_kinds_of_gate() {
    let mut scene = wired(
        "gate = [{ at = [8, 36], size = [1, 4], opens = 'key', link = 'here' },
            { at = [10, 36], size = [1, 4], opens = 'switch', link = 'here' }]",
    );
    assert!(scene.state().gates.iter().all(|gate| gate.shut == 1.0));
    assert!(scene.fly("60").state().gates.iter().all(|gate| gate.shut == 0.0));
}

#[test]
fn gravity_changes_while_its_link_is_on() {
    let mut scene = wired("gravity-change = { link = 'here', gravity = [0, -9] }");
    assert!(scene.fly("20").ship().vy < -2.0);
    assert_eq!(scene.fly("40").count(is!(GravityChanged)), 2);
}

#[test]
fn drone_waits_for_its_link_and_then_starts_from_where_it_stood() {
    let mut scene =
        wired("drone = { kind = 'patrol', at = [10, 5], path = [[20, 5]], link = 'above' }");
    assert_near(scene.fly("120").state().drones[0].x, 10.5, 1e-9);
    while !is_on(scene.fly("1 thrust"), "above") {}
    assert!((10.6..11.5).contains(&scene.fly("15").state().drones[0].x));
}

#[test]
fn radio_line_is_sent_once_after_its_delay() {
    let mut scene =
        wired("radio = [{ text = 'Hello', delay = 1 }, { text = 'Up', link = 'above' }]");
    assert_eq!(scene.fly("60").count(is!(Radioed)), 0);
    assert_eq!(scene.fly("1").count(is!(Radioed { line: 0 })), 1);
    assert_eq!(scene.fly("65 thrust;200").count(is!(Radioed)), 2);
}
