//! What `check` says of goals, logic and a level's own look.

use super::checks::assert_problems;
use crate::rules::scene::{level, under_sky};

fn second(keys: &str) -> String {
    level(keys, &under_sky(5, ".SSS..c..DDD")).replacen("format = 1", "format = 2", 1)
}

#[test]
fn link_that_can_never_come_on_is_explained() {
    let never = "warning: `door` never comes on here: it";
    let cases: [(&str, &[&str]); 5] = [
        ("{ link = 'door', all = ['a'] }", &[]),
        (
            "{ link = 'door', all = ['a', 'b'] }",
            &[&format!("{never} waits for `b`, which nothing turns on")],
        ),
        (
            "{ link = 'door', all = ['a'], none = ['a'] }",
            &[&format!("{never} needs `a` to be both on and off")],
        ),
        (
            "{ link = 'door', all = ['a', 'b'] }, { link = 'b', any = ['door'] }",
            &[
                &format!("{never} waits for `b`, which waits for `door`"),
                "warning: `b` never comes on",
            ],
        ),
        (
            "{ link = 'door', all = ['a', 'b'] }, { link = 'b', any = ['c'] }",
            &[
                &format!("{never} waits for `b`, which never comes on either"),
                "warning: `b` never comes on",
            ],
        ),
    ];
    for (logic, expected) in cases {
        let keys = "key = { at = [5, 2], link = 'a' }\ngoal = { kind = 'link', link = 'door' }";
        assert_problems(&second(&format!("{keys}\nlogic = [{logic}]")), expected);
    }
}

#[test]
fn slip_in_a_new_key_is_named() {
    for (keys, expected) in [
        (
            "trigger = { at = [1, 1], size = [2, 2], link = 'a' }",
            "warning: nothing answers to the link `a`",
        ),
        ("goal = { kind = 'link', link = 'a' }", "warning: nothing turns on the link `a`"),
        ("ring = { at = [90, 1] }", "error: "),
        ("colours.air = 'mauve'", "error: expected a colour"),
        ("translations.german.Hello = 'Hallo'", "error: expected a language"),
        ("music = 'mos'", "error: `mos` is not known here; did you mean `moss`?"),
        ("music = 'tempo = 100'", "error: line 1 of the music: missing field"),
        ("medals = { time = 10, ace = 12 }", "error: the marks must get quicker"),
        ("medals = { time = 10, gold = 12 }", "error: `time` is the gold mark too"),
    ] {
        assert_problems(&second(keys), &[expected]);
    }
    let listed =
        |takes| second("").replace("kind = 'depot'", &format!("kind = 'depot'\ntakes = {takes}"));
    assert_problems(&listed("'standard'"), &[]);
    assert_problems(
        &listed("['standard', 'gem']"),
        &["error: no cargo has the name or the kind `gem`"],
    );
    assert_problems(
        &listed("'standart'"),
        &["error: no depot takes", "error: `standart` is not known here"],
    );
}

#[test]
fn format_1_refuses_each_new_thing_by_saying_what_it_needs() {
    for keys in [
        "ring = { at = [5, 2] }",
        "pickup = { kind = 'relic', at = [5, 2] }",
        "drone = { kind = 'hunter', at = [5, 2], link = 'a' }",
        "medals.ace = 3",
        "difficulty = 3",
        "music = 'sand'",
        "colours.air = '#123'",
        "translations.de.Scene = 'Szene'",
    ] {
        assert_problems(
            &level(keys, &under_sky(5, ".SSS..c..DDD")),
            &["error: this needs `format = 2`"],
        );
    }
}

#[test]
fn counter_of_links_that_come_on_once_needs_enough_of_them() {
    let counting = |driver| {
        second(&format!(
            "{driver}\ngoal = {{ kind = 'link', link = 'door' }}\ncounter = {{ link = 'door', inputs = ['t'], count = 2 }}"
        ))
    };
    let targets = "target = [{ at = [4, 2], link = 't' }, { at = [7, 2], link = 't' }]";
    assert_problems(&counting(targets), &["warning: this counter never comes on: each link"]);
    assert_problems(&counting("timer = { link = 't' }"), &[]);
}

#[test]
fn heap_of_bodies_or_of_crossing_rocks_is_refused() {
    let bodies = "{ at = [8, 2], size = [1, 1] }, ".repeat(300);
    assert_problems(
        &second(&format!("body = [{bodies}]")),
        &["error: bodies lie inside each other"],
    );
    let rocks = |count| {
        let rock = |n| format!("{{ points = [[4, 1.{n:03}], [9, 2.{:03}], [9, 3]] }}, ", 999 - n);
        second(&format!("rock = [{}]", (0..count).map(rock).collect::<String>()))
    };
    assert_problems(&rocks(30), &[]);
    assert_problems(&rocks(300), &["error: the sides of rock polygons meet at more places"]);
}

#[test]
fn key_of_another_kind_of_joint_contraption_or_cargo_is_warned_of() {
    let body = "body = { name = 'a', at = [8, 2], radius = 0.4 }";
    for (table, key) in [
        ("contraption = { kind = 'pulley', at = [8, 2], mass = 50 }".to_owned(), "mass"),
        ("cargo = { kind = 'bell', at = [7, 5], seconds = 5 }".to_owned(), "seconds"),
        (
            format!("{body}\njoint = {{ kind = 'weld', bodies = ['a'], at = [8, 2], speed = 4 }}"),
            "speed",
        ),
    ] {
        assert_problems(&second(&table), &[&format!("warning: the key `{key}` does not go with")]);
    }
}

#[test]
fn key_of_another_kind_of_rule_is_refused() {
    assert_problems(
        &second("rule = { kind = 'damage', count = 3 }"),
        &["error: the key `count` does not go with the kind `damage`"],
    );
}
