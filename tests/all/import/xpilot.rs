//! XPilot's block maps.

use super::import;

pub fn xpilot(options: &str, rows: &[&str]) -> String {
    let size = format!("mapWidth: {}\nmapHeight: {}", rows[0].len(), rows.len());
    format!("{size}\n{options}\nmapData: \\multiline: End\n{}\nEnd\n", rows.join("\n"))
}

pub const ARENA: [&str; 5] = [
    "xs                ax",
    "x         *        x",
    "x                  x",
    "xw  _        ^    qx",
    "xxxxxxx#xxxxxxxxxxxx",
];

#[test]
fn xpilot_rock_keeps_its_shape_and_its_objects_become_ours() {
    let level = import("arena.xp", xpilot("", &ARENA), &["--scale", "2"]).unwrap();
    assert_eq!((level.rows[0].len(), level.rows.len()), (40, 10));
    assert_eq!([&level.rows[0][..5], &level.rows[7][35..]], ["###F.", ".J###"]);
    assert_eq!(level.cells("pad", "start"), [[8, 7]]);
    assert_eq!(level.cells("pad", "fuel"), [[14, 7]]);
    assert_eq!(level.cells("pad", "depot"), [[26, 7]]);
    assert_eq!(level.cells("crate", ""), [[21, 7]]);
    assert_eq!(level.file["name"].as_str(), Some("arena"));
    assert!(!level.notes.contains("Added"), "{}", level.notes);
}

#[test]
fn xpilot_options_are_read_as_xpilot_reads_them() {
    let mut map =
        b"# a comment\r\nstray line\r\nMap Name : old\r\nmapname:Caf\xe9 # cut\r\n".to_vec();
    map.extend(b"mapwidth:12\r\nmapHeight: 5\r\nmapData: \\multiline: End\r\nx\r\n\r\n");
    map.extend(b"  X        xxxxx\r\n");
    let level = import("map", map, &["--scale", "1"]).unwrap();
    assert_eq!(level.file["name"].as_str(), Some("Café"));
    assert_eq!(level.rows[..3], ["#...........", "............", "...........#"]);
    assert_eq!(level.rows.len(), 5);
}

#[test]
fn what_a_delivery_lacks_is_added_and_reported() {
    let mut rows = ["                "; 12];
    rows[2] = "    _      @    ";
    let level = import("a.xp", xpilot("gravity: 0\nedgeWrap: yes", &rows), &[]).unwrap();
    let notes = ["gravity", "a platform", "a depot", "a crate"].map(|it| format!("Added {it}"));
    for note in notes.iter().map(String::as_str).chain(["Wormholes left out: 1", "wrapping"]) {
        assert!(level.notes.contains(note), "no {note} in {}", level.notes);
    }
    assert_eq!(level.rows.concat().replace('.', ""), "==");
}

#[test]
fn gravity_keeps_its_strength_where_a_crate_can_be_hauled() {
    for (options, down) in [("gravity: -0.07", 2.25), ("gravity: -3", 7.0), ("gravity: 0.07", 2.25)]
    {
        let level = import("a.xp", xpilot(options, &ARENA), &[]).unwrap();
        assert_eq!(level.file["gravity"], toml::Value::from(vec![0.0, down]), "{options}");
    }
    let level = import("a.xp", xpilot("gravity: no", &ARENA), &[]).unwrap();
    assert!(level.notes.contains("`no` is not a number"), "{}", level.notes);
}

#[test]
fn the_usual_scale_lets_the_ship_reach_a_ball_through_a_narrow_passage() {
    let rows = ["     xxx     ", "             ", "  _  xxx  *  "];
    let level = import("a.xp", xpilot("", &rows), &[]).unwrap();
    assert_eq!(level.rows.len(), 6);
    assert_eq!(level.cells("crate", ""), [[21, 5]]);
}

#[test]
fn a_sealed_ball_is_left_out() {
    let rows = ["          xxxxxxxxx", "          xxxx xxxx", "  _       xxxx*xxxx"];
    let level = import("a.xp", xpilot("", &rows), &[]).unwrap();
    assert!(level.notes.contains("Crates left out, with no floor in reach: 1"), "{}", level.notes);
}

#[test]
fn xpilot_cannons_currents_and_sources_become_blasters_fans_and_magnets() {
    let rows = [
        "xf       c       iii       ++   ",
        "x                iii       ++   ",
        "x                kk             ",
        "x             >                d",
        "x                               ",
        "x                               ",
        "x                               ",
        "x m                             ",
        "x _   *  ^            r         ",
    ];
    let level = import("a.xp", xpilot("", &rows), &["--scale", "2"]).unwrap();
    assert_eq!(level.cells("blaster", ""), [[2, 1], [19, 0], [63, 7], [45, 17]]);
    assert_eq!(level.values("blaster", "facing"), ["90.0", "180.0", "270.0", "-"]);
    assert_eq!(level.values("fan", "size"), ["[6, 4]", "[4, 2]", "[2, 2]"]);
    assert_eq!(level.values("fan", "toward"), ["\"up\"", "\"right\"", "\"down\""]);
    assert_eq!(level.values("magnet", "strength"), ["0.0", "-6.0", "-6.0"]);
}

#[test]
fn xpilot_winds_are_kept_off_the_haul_and_machines_within_the_limit() {
    let rows = ["    -           ", "                ", "  _   *  ^      "];
    let level = import("a.xp", xpilot("", &rows), &["--scale", "2"]).unwrap();
    assert!(level.notes.contains("the cargo: 1") && !level.file.contains_key("magnet"));

    let cannons = "r".repeat(110);
    let mut rows = vec![&*cannons; 100];
    rows.extend(["", "", "  _   *  ^"]);
    let level = import("a.xp", xpilot("", &rows), &["--scale", "1"]).unwrap();
    assert!(level.notes.contains("limit of objects: 1003"), "{}", level.notes);
}

#[test]
fn a_number_may_have_text_after_it_an_override_wins_and_a_definition_is_no_option() {
    let options = "mapWidth: 24;\nmapName: \\override: First\nmapName: Second\ngravity: -0.07 or so\n\
        define: weak \\multiline: Done\nmapAuthor: Nobody\ngravity: -3\nDone";
    let level = import("a.xp", xpilot(options, &ARENA), &["--scale", "2"]).unwrap();
    assert_eq!((level.rows[0].len(), level.file["name"].as_str()), (48, Some("First")));
    assert_eq!((level.file["gravity"][1].as_float(), level.file.get("author")), (Some(2.25), None));
}
