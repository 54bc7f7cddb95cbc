//! Machines in a level file: their keys, errors and warnings.

use downhaul::level::Level;

use super::checks::assert_problems;
use crate::rules::scene::{level, under_sky};

const CAVE: &str = "
    ..........#.....#...
    ..........#.....#...
    ................#...
    ................#...
    .SSS.c.DDD......#...";

fn with(keys: &str) -> String {
    level(keys, CAVE)
}

#[test]
fn every_machine_needs_only_its_required_keys() {
    let keys = "
        blaster = { at = [3, 0] }
        gate = { at = [10, 2], size = [1, 3], opens = 'Key' }
        key = { at = [5, 1], link = 'RED' }
        switch = { at = [12, 4], link = 'blue' }
        rod = { at = [13, 0], size = [1, 5], toward = 'down' }
        fan = { at = [9, 0], size = [30, 2], toward = 'left' }
        magnet = [{ at = [14, 0] }, { at = [15, 0], link = 'blue' }]
        drone = [{ kind = 'patrol', at = [2, 1] }, { kind = 'hunter', at = [14, 2] }]
        pickup = { kind = 'wrench', at = [7, 1] }";
    assert_problems(&with(keys), &[]);
}

#[test]
fn speed_may_be_a_number_or_text() {
    let levels =
        ["6", "6.0", "'6'"].map(|it| with(&format!("blaster = {{ at = [3, 0], speed = {it} }}")));
    assert!(
        levels.iter().all(|text| Level::parse(text).unwrap() == Level::parse(&levels[0]).unwrap())
    );
}

#[test]
fn pattern_error_points_at_its_pair_in_the_file() {
    let patterns = [
        ("spawn = '100, x; 50, q'", [12, 18]),
        ("spawn = \"100, x; loop 1, 2; loop 1, 2\"", [12, 29]),
        ("rotation = '''\n  30, 1\n  loop 2, 5\n'''", [14, 3]),
        ("speed = 0", [12, 9]),
        ("spawn = \"9, x\\n9,\\u0020q\"", [12, 9]),
    ];
    for (pattern, place) in patterns {
        let text = with(&format!("[[blaster]]\nat = [3, 0]\n{pattern}"));
        for text in [text.replace('\n', "\r\n"), text] {
            let report = Level::parse(&text).unwrap_err();
            assert_eq!(report.problems()[0].place(), Some(place), "{report}");
        }
    }
}

#[test]
fn machine_that_cannot_be_is_an_error() {
    let long =
        format!("drone = {{ kind = 'patrol', at = [1, 1], path = [{}] }}", "[2, 2],".repeat(101));
    let faults = [
        ("blaster = { at = [10, 0] }", "this is in rock"),
        ("key = { at = [10, 1], link = 'red' }", "this is in rock"),
        ("gate = { at = [10, 1], size = [1, 4], opens = 'near' }", "this is in rock"),
        ("gate = { at = [12, 2], size = [1, 4], opens = 'near' }", "this is off the map"),
        (
            "gate = { at = [10, 2], size = [1, 3], opens = 'one-way', toward = 'up' }",
            "`toward` must",
        ),
        ("gate = { at = [10, 2], size = [1, 3] }", "the key `opens` is missing"),
        ("gate = { at = [10, 2], size = [1, 3], opens = 'near', speed = 0 }", "expected a number"),
        (
            "fan = { at = [1, 1], size = [129, 1], toward = 'up' }",
            "this is longer than the limit of 128",
        ),
        ("switch = { at = [12, 4], link = ' ' }", "expected the name of a link"),
        ("drone = { kind = 'patrol', at = [1, 1], path = [4, 1] }", "expected a list of tiles"),
        ("drone = { kind = 'patrol', at = [1, 1], path = [[40, 1]] }", "this is off the map"),
        (&long, "this path has more stops than the limit of 100"),
        ("gun = 'no'", "expected `true` or `false`"),
    ];
    for (keys, cause) in faults {
        assert_problems(&with(keys), &[&format!("error: {cause}")]);
    }
}

#[test]
fn doubtful_machine_is_a_warning_unless_it_is_meant() {
    let gate = "gate = { at = [10, 2], size = [1, 3], link = 'red', opens";
    let fan = "fan = { at = [0, 0], size = [1, 1], toward = 'up', link = 'red' }";
    let doubts = [
        (
            &*format!("{gate} = 'key' }}\nswitch = {{ at = [12, 4], link = 'red' }}\n{fan}"),
            "unlinked",
            "nothing opens this gate: no key has the link `red`",
        ),
        (&format!("{gate} = 'switch' }}"), "unlinked", "nothing opens this gate: no switch"),
        ("magnet = { at = [3, 0], link = 'rde' }", "unlinked", "nothing turns on the link `rde`"),
        (
            &format!("key = {{ at = [18, 2], link = 'red' }}\n{fan}"),
            "out-of-reach",
            "this key is out of reach",
        ),
        (
            &format!("switch = {{ at = [18, 4], link = 'red' }}\n{fan}"),
            "out-of-reach",
            "this switch is out of reach",
        ),
        (
            &format!("switch = {{ at = [12, 2], link = 'red' }}\n{fan}"),
            "in-air",
            "this switch hangs",
        ),
        (
            "drone = { kind = 'patrol', at = [8, 1], path = [[13, 1]] }",
            "through-rock",
            "this patrol flies",
        ),
    ];
    for (keys, name, cause) in doubts {
        assert_problems(&with(keys), &[&format!("warning: {cause}")]);
        assert_problems(&with(&format!("meant = ['{name}']\n{keys}")), &[]);
    }
}

#[test]
fn massive_crate_is_doubtful_where_one_ship_cannot_lift_it() {
    let floor = under_sky(2, "SSS.m.DDD");
    assert_problems(&level("", &floor), &["warning: one ship cannot lift"]);
    assert_problems(&level("pilots = 2", &floor), &[]);
    assert_problems(&level("gravity = [0, 2]", &floor), &[]);
}
