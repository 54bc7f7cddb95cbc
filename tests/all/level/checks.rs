//! What stops a level from being flown, and what is only doubtful.

use downhaul::level::Level;

use crate::rules::scene::{level, under_sky};

/// Asserts that a level has just the problems that begin with these words.
#[track_caller]
pub fn assert_problems(text: &str, expected: &[&str]) {
    let report = Level::check(text);
    let found: Vec<_> = (report.problems().iter())
        .map(|it| format!("{}: {it}", if it.is_error() { "error" } else { "warning" }))
        .collect();
    let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "{found:#?}");
}

fn on_floor(keys: &str, floor: &str) -> String {
    level(keys, &under_sky(2, floor))
}

const OUT_OF_REACH: &str = "warning: this crate is out of reach";

#[test]
fn level_needs_one_start_a_depot_and_cargo() {
    assert_problems(&on_floor("", "....c.DDD"), &["error: the level has no start"]);
    assert_problems(&on_floor("", "SSS.c...."), &["error: the level has no depot"]);
    assert_problems(&on_floor("", "SSS.b.DDD"), &["error: the level has no cargo"]);
    assert_problems(&on_floor("", "SSS.c.DDD.SSS"), &["error: the level already has a start"]);
}

#[test]
fn objects_need_a_place_of_their_own() {
    let with = |object: &str| on_floor("", "SSS.c.DDD.J#..") + object;
    assert_problems(&with("[[crate]]\nat = [10, 2]"), &["error: this crate is in rock"]);
    assert_problems(&with("[[crate]]\nat = [4, 2]"), &["error: another crate"]);
    let pad = |x| format!("[[pad]]\nkind = 'fuel'\nat = [{x}, 2]\nwidth = 3");
    assert_problems(&with(&pad(9)), &["error: this pad is in rock"]);
    assert_problems(&with(&pad(12)), &["error: this is off the map"]);
}

#[test]
fn start_needs_room_for_every_ship() {
    let cramped = ["error: there is no room for the ship"];
    assert_problems(&level("", "SSS.c.DDD"), &cramped);
    assert_problems(&on_floor("", "#S#.c.DDD"), &cramped);
    assert_problems(&on_floor("", "#SS#c.DDD"), &[]);
    assert_problems(&on_floor("pilots = 2", "#SS#c.DDD"), &cramped);
}

#[test]
fn crate_in_the_air_is_doubtful_but_a_stack_is_not() {
    let floating = "....c....\nSSS...DDD";
    assert_problems(&on_floor("", floating), &["warning: this crate hangs in the air"]);
    assert_problems(&on_floor("gravity = [0, 0]", floating), &[]);
    assert_problems(&on_floor("", "....c....\nSSS.b.DDD"), &[]);
    assert_problems(&level("gravity = [0, -4]", "....c....\nSSS...DDD"), &[]);
}

#[test]
fn pad_needs_a_floor_under_all_of_it() {
    let text = on_floor("", "SSS.c.DDD\n########.");
    assert_problems(&text, &["warning: this pad hangs in the air"]);
}

#[test]
fn warning_can_be_meant_for_one_object_or_for_the_level() {
    let floating = "...c.c...\nSSS...DDD";
    assert_problems(&on_floor("meant = ['in-air']", floating), &[]);
    let one = on_floor("", floating).replace("at = [3, 2]", "at = [3, 2]\nmeant = ['in-air']");
    assert_problems(&one, &["warning: this crate hangs"]);
    assert_eq!(Level::check(&one).problems()[0].at(), Some([5, 2]));
}

#[test]
fn walled_in_crate_is_out_of_reach_unless_the_wall_crumbles() {
    let picture = "
        ........#...
        ........#...
        SSS.DDD.#.c.";
    assert_problems(&level("", picture), &[OUT_OF_REACH]);
    assert_problems(&level("", &picture.replace('#', "%")), &[]);
}

#[test]
fn crate_down_a_shaft_is_in_reach_as_far_as_the_cable_goes() {
    let shaft =
        |depth| on_floor("", &format!("SSS...DDD\n{}####c####", "####.####\n".repeat(depth)));
    assert_problems(&shaft(6), &[]);
    assert_problems(&shaft(9), &[OUT_OF_REACH]);
}

#[test]
fn crate_round_a_bend_that_the_ship_cannot_pass_is_out_of_reach() {
    let picture = "
        SSS...DDD
        ####.####
        ####.####
        ####...c#";
    assert_problems(&on_floor("", picture), &[OUT_OF_REACH]);
}

#[test]
fn crate_needs_a_way_to_a_depot() {
    let sealed = "
        SSS...c..
        #########
        ###DDD###";
    assert_problems(&on_floor("", sealed), &[OUT_OF_REACH, "warning: this depot is out of reach"]);
    let chute = "
        SSS...c..
        ####.####
        ###DDD###";
    assert_problems(&on_floor("", chute), &[]);
}

#[test]
fn ship_needs_a_gap_of_two_tiles_to_reach_a_pad() {
    let gap = |rows| on_floor("", &format!("SSS.c.DDD....\n{rows}\n.............\nUUU.........."));
    assert_problems(&gap("##########..#"), &[]);
    assert_problems(&gap("##########.##"), &["warning: this pad is out of reach"]);
}

/// The warnings of a room that is parted at column 9, with its crate beyond that.
fn warnings_of_parted_room(keys: &str, wall: char) -> Vec<String> {
    let picture = format!("{}.SSS.DDD.{wall}...c.", format!(".........{wall}.....\n").repeat(4));
    Level::check(&level(keys, &picture)).problems().iter().map(ToString::to_string).collect()
}

#[test]
fn what_cannot_be_opened_lifted_or_understood_gets_one_warning_that_says_why() {
    let gate = |how: &str| format!("gate = {{ at = [9, 0], size = [1, 5], opens = {how} }}\n");
    let (locked, held) = (gate("'key'"), gate("'switch'"));
    let hint = |text| format!("hint = {{ at = [0, 0], size = [3, 3], text = '{text}' }}");
    let cases = [
        (
            format!("{locked}key = {{ at = [12, 1], link = 'red' }}"),
            '.',
            "key is behind its own gate",
        ),
        (format!("{locked}key = {{ at = [5, 1], link = 'red' }}"), '.', ""),
        (
            format!("{held}switch = {{ at = [11, 4], link = 'red' }}"),
            '.',
            "switch is behind its own",
        ),
        (format!("{held}switch = {{ at = [13, 4], link = 'red' }}"), '.', ""),
        (gate("'one-way', toward = 'left'"), '.', "cannot be opened from this side"),
        (gate("'one-way', toward = 'right'"), '.', ""),
        ("gun = false".into(), '%', "nothing can clear that wall"),
        ("gun = false\nblaster = { at = [7, 1], facing = 90 }".into(), '%', ""),
        (String::new(), '%', ""),
        ("gravity = [0, 25]".into(), '.', "the engine cannot lift the ship"),
        ("gravity = [0, 11]".into(), '.', "one ship cannot lift this crate"),
        ("gravity = [0, 15]".into(), '.', "even two ships cannot lift"),
        ("key = { at = [5, 1], link = 'red' }".into(), '.', "this key works nothing"),
        ("switch = { at = [8, 4], link = 'red' }".into(), '.', "this switch works nothing"),
        (hint("Hold {thrusst}"), '.', "did you mean `thrust`?"),
        (hint("Hold { Thrust }, {not this}"), '.', ""),
    ];
    for (keys, wall, wanted) in cases {
        let warnings = warnings_of_parted_room(&keys, wall);
        assert_eq!(warnings.len(), usize::from(!wanted.is_empty()), "{keys}: {warnings:?}");
        assert!(warnings.iter().all(|it| it.contains(wanted)), "{keys}: {warnings:?}");
    }
}

#[test]
fn paint_is_read_however_it_is_spaced_and_a_wrong_mark_is_named_by_its_line() {
    let painted = |marks: &str| {
        let body = format!("[[body]]\nat = [5.5, 2.5]\nradius = 0.5\npaint = '''\n{marks}'''");
        on_floor("", "SSS.c..DDD").replace("format = 1", "format = 2") + &body
    };
    assert_problems(&painted("#F00 0,0 0.4\r\n\n  ff000080\t0, 0  0.3 ,0 0,0.3 \n"), &[]);
    for wrong in [
        "red 0,0 1",
        "#F00",
        "#F00 0.4",
        "#F00 0,0 1,1",
        "#F00 0,0 1,1 1,0 0,1",
        "#F00 0,NaN 1",
        "#F00 0,0 -1",
        "#ééé€ 0,0 1",
    ] {
        assert_problems(&painted(&format!("#F00 0,0 1\n{wrong}")), &["error: line 2 of `paint`"]);
    }
    assert_problems(
        &painted(&"#F00 0,0 1\n".repeat(101)),
        &["error: `paint` may have at most 100"],
    );
}
