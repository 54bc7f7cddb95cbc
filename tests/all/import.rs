//! `downhaul import`, on small maps in each format.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use base64::prelude::{BASE64_STANDARD, Engine};
use downhaul::level::Level;

struct Imported {
    rows: Vec<String>,
    file: toml::Table,
    notes: String,
}

impl Imported {
    /// The `at` of each object in a table that is of `kind`, or of no stated kind for "".
    fn cells(&self, table: &str, kind: &str) -> Vec<[i64; 2]> {
        let objects = self.file[table].as_array().unwrap().iter();
        let of_kind = objects.filter(|o| o.get("kind").map_or("", |k| k.as_str().unwrap()) == kind);
        of_kind.map(|object| [0, 1].map(|i| object["at"][i].as_integer().unwrap())).collect()
    }
}

/// The level, which must have no problem at all, or the refusal.
fn import(name: &str, map: impl AsRef<[u8]>, options: &[&str]) -> Result<Imported, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), map).unwrap();
    let mut command = cargo_bin_cmd!("downhaul");
    command.current_dir(&folder).args(["import", name, "-o", "level.toml"]).args(options);
    let output = command.output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    let Ok(text) = fs::read_to_string(folder.path().join("level.toml")) else {
        assert!(output.status.code() == Some(1) && !notes.contains("panicked"), "{notes}");
        return Err(notes);
    };
    assert_eq!(Level::check(&text).problems(), [], "{text}");
    let rows = Level::parse(&text).unwrap().map().to_string().lines().map(Into::into).collect();
    Ok(Imported { rows, file: text.parse().unwrap(), notes })
}

fn xpilot(options: &str, rows: &[&str]) -> String {
    let size = format!("mapWidth: {}\nmapHeight: {}", rows[0].len(), rows.len());
    format!("{size}\n{options}\nmapData: \\multiline: End\n{}\nEnd\n", rows.join("\n"))
}

const ARENA: [&str; 5] = [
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
    let values = |table: &str, key| {
        let objects = level.file[table].as_array().unwrap().iter();
        objects.map(|it| it.get(key).map_or("-".into(), ToString::to_string)).collect::<Vec<_>>()
    };
    assert_eq!(level.cells("blaster", ""), [[2, 1], [19, 0], [63, 7], [45, 17]]);
    assert_eq!(values("blaster", "facing"), ["90.0", "180.0", "270.0", "-"]);
    assert_eq!(values("fan", "size"), ["[6, 4]", "[4, 2]", "[2, 2]"]);
    assert_eq!(values("fan", "toward"), ["\"up\"", "\"right\"", "\"down\""]);
    assert_eq!(values("magnet", "strength"), ["0.0", "-6.0", "-6.0"]);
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

fn tiled(attributes: &str, body: &str) -> String {
    format!(
        r#"<map version="1.10" {attributes} width="12" height="5" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="4">
        <image source="t.png" width="64" height="16"/>
        <tile id="1" type="bottom-left"/><tile id="2" class="Ice"/></tileset>{body}</map>"#
    )
}

const ORTHOGONAL: &str = r#"orientation="orthogonal""#;

/// A layer whose first cells are `first`.
fn layer(attributes: &str, first: &[u32]) -> String {
    let cells: Vec<_> = (0..60).map(|i| first.get(i).unwrap_or(&0).to_string()).collect();
    let data = format!(r#"<data encoding="csv">{}</data>"#, cells.join(","));
    format!(r#"<layer {attributes} width="12" height="5">{data}</layer>"#)
}

#[test]
fn tiled_classes_and_flips_choose_the_tile() {
    let [h, v, d] = [31, 30, 29].map(|bit| 1 << bit);
    let body = [
        layer(r#"class="air""#, &[1; 60]),
        format!("<group>{}</group>", layer("", &[1, 3, 2, 2 | h, 2 | v, 2 | d, 2 | d | h])),
        layer(r#"class="metal" offsetx="128""#, &[1]),
        layer(r#"visible="0""#, &[1; 60]),
    ];
    let level = import("a.TMX", tiled(ORTHOGONAL, &body.concat()), &["--scale", "1"]).unwrap();
    assert_eq!(level.rows[..2], ["#~LJF7F.=...", "............"]);
}

#[test]
fn tiled_objects_and_properties_carry_over() {
    let rest = r#"<properties><property name="name" value="Vault"/></properties><objectgroup>
        <object type="start" x="0" y="64" width="48" height="16"/>
        <object name="Depot" x="128" y="48" width="64" height="32"/>
        <object type="heavy" x="88" y="72"><point/></object>
        <object type="crate" gid="4" x="80" y="64" width="16" height="16"/>
        <object type="hint" x="16" y="0" width="64" height="32"><text>Up &amp; away</text></object>
        <object type="dragon" x="0" y="0"/></objectgroup>"#;
    let level = import("a.tmx", tiled(ORTHOGONAL, &(layer("", &[]) + rest)), &[]).unwrap();
    assert_eq!([level.cells("pad", "start"), level.cells("pad", "depot")], [[[0, 4]], [[8, 4]]]);
    assert_eq!([level.cells("crate", "heavy"), level.cells("crate", "")], [[[5, 4]], [[5, 3]]]);
    assert_eq!(level.file["hint"][0]["text"].as_str(), Some("Up & away"));
    assert_eq!(level.file["name"].as_str(), Some("Vault"));
    assert_eq!(level.notes, "Other objects left out: 1\n");
}

#[test]
fn tiled_machines_take_their_keys_from_properties_and_a_path_from_a_line() {
    let rest = r#"<objectgroup>
        <object type="gate" x="96" y="0" width="16" height="32"><properties>
          <property name="opens" value="near"/><property name="speed" value="fast"/></properties></object>
        <object type="patrol" x="24" y="8"><polyline points="0,0 48,0 48,16"/></object>
        <object type="blaster" x="8" y="8"><point/><properties>
          <property name="spawn" value="0, x"/></properties></object></objectgroup>"#;
    let level = import("a.tmx", tiled(ORTHOGONAL, &(layer("", &[]) + rest)), &[]).unwrap();
    assert_eq!(level.file["gate"][0]["opens"].as_str(), Some("near"));
    assert_eq!(level.file["drone"][0]["path"].to_string(), "[[4, 0], [4, 1]]");
    assert!(level.notes.contains("`fast` is not a number from 0.1 to 60"), "{}", level.notes);
    assert!(level.notes.contains("with an error: 1"), "{}", level.notes);
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks() {
    let cells = format!("1{}", ",0".repeat(255));
    let chunk = |x| format!(r#"<chunk x="{x}" y="-16" width="16" height="16">{cells}</chunk>"#);
    let chunks = chunk(-16) + &chunk(0);
    let body =
        format!(r#"<layer width="12" height="5"><data encoding="csv">{chunks}</data></layer>"#);
    let map = tiled(&format!(r#"{ORTHOGONAL} infinite="1""#), &body);
    let level = import("a.tmx", map, &[]).unwrap();
    assert_eq!((level.rows[0].as_str(), level.rows.len()), (&*"#...............".repeat(2), 16));
}

#[test]
fn what_cannot_be_imported_says_why() {
    let short = layer("", &[]).replace("0,0<", "0<");
    let cases = [
        ("a.xp", "hello".to_owned(), "not an XPilot block map"),
        ("a.xp", xpilot("mapWidth: 901", &ARENA), "a.xp:3:1"),
        ("a.xp", xpilot("", &["xxx"]), "too little open air"),
        ("a.tmx", "<map".to_owned(), "cannot be read"),
        ("a.tmx", tiled(r#"orientation="isometric""#, &layer("", &[])), "`isometric`"),
        ("a.tmx", tiled(ORTHOGONAL, ""), "no tile layer"),
        ("a.tmx", tiled(ORTHOGONAL, &short), "fewer tiles"),
    ];
    for (name, map, cause) in cases {
        let refusal = import(name, map, &[]).err().unwrap();
        assert!(refusal.contains(cause), "no {cause} in {refusal}");
    }
    let refusal = import("a.xp", xpilot("", &ARENA), &["--scale", "200"]).err().unwrap();
    assert!(refusal.contains("4000 × 1000") && refusal.contains("2048"), "{refusal}");
}

#[test]
fn tiled_map_that_would_unpack_or_nest_past_a_limit_is_refused() {
    let packed = zstd(&vec![0; 4 << 22]);
    let full = format!(
        "<layer width='2048' height='2048'><data encoding='base64' compression='zstd'>{}</data></layer>",
        BASE64_STANDARD.encode(packed)
    );
    let faults = [
        (full.repeat(5), "more tiles than the limit of 16777216"),
        ("<group>".repeat(20_000) + &"</group>".repeat(20_000), "deeper than the limit of 64"),
    ];
    for (body, cause) in faults {
        let map = format!("<map width='2048' height='2048'>{body}</map>");
        let refusal = import("map.tmx", map, &[]).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.xp"), xpilot("", &ARENA)).unwrap();
    fs::write(folder.path().join("mine.toml"), "mine").unwrap();
    for (options, status) in [(&[][..], 1), (&["--force"], 0)] {
        let mut command = cargo_bin_cmd!("downhaul");
        command.current_dir(&folder).args(["import", "a.xp", "-o", "mine.toml"]).args(options);
        command.assert().code(status);
        let kept = fs::read_to_string(folder.path().join("mine.toml")).unwrap() == "mine";
        assert_eq!(kept, status == 1);
    }
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest)
}

#[test]
fn zstandard_layer_gives_the_rock_of_a_plain_one_and_a_short_one_is_refused() {
    let cells = [1, 2, 3].into_iter().chain([0; 57]);
    let bytes: Vec<_> = cells.flat_map(u32::to_le_bytes).collect();
    let packed = |bytes: &[u8]| {
        let text = BASE64_STANDARD.encode(zstd(bytes));
        let data = format!("<data encoding='base64' compression='zstd'>\n{text}\n</data>");
        import(
            "a.tmx",
            tiled(ORTHOGONAL, &format!("<layer width='12' height='5'>{data}</layer>")),
            &[],
        )
    };
    let plain = import("a.tmx", tiled(ORTHOGONAL, &layer("", &[1, 2, 3])), &[]).unwrap();
    assert_eq!(packed(&bytes).unwrap().rows, plain.rows);
    assert!(packed(&bytes[4..]).is_err());
}
