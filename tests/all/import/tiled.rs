//! Tiled's maps.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::{Imported, import, import_among};

pub fn tiled(attributes: &str, body: &str) -> String {
    format!(
        r#"<map version="1.10" {attributes} width="12" height="5" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="4">
        <image source="t.png" width="64" height="16"/>
        <tile id="1" type="bottom-left"/><tile id="2" class="Ice"/></tileset>{body}</map>"#
    )
}

pub const ORTHOGONAL: &str = r#"orientation="orthogonal""#;

/// A layer whose first cells are `first`.
pub fn layer(attributes: &str, first: &[u32]) -> String {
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
    level.assert_notes(&["`dragon` at 0, 0: left out"]);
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
    level.assert_notes(&[
        "`speed = fast`; expected a number from 0.1 to 60",
        "`blaster` at 0, 0: left out",
    ]);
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

/// A map of 24 × 12 cells of 16 pixels, imported at scale 1. It has a start, a depot and a crate on its floor.
fn hall(tilesets: &str, layers: &str, objects: &str, options: &[&str]) -> Imported {
    let map = format!(
        r#"<map version="1.0" orientation="orthogonal" width="24" height="12" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>
        {tilesets}{layers}<layer name="empty"/><objectgroup name="things">{objects}
        <object type="start" x="0" y="176" width="48" height="16"/>
        <object type="crate" x="64" y="176" width="16" height="16"/>
        <object type="depot" x="96" y="176" width="48" height="16"/></objectgroup></map>"#
    );
    import("a.tmx", map, &[options, &["--scale", "1"]].concat()).unwrap()
}

/// A layer of [`hall`] whose top row begins with `first`, with one element for each as Tiled 0.9 wrote them.
fn row(attributes: &str, first: &[u32]) -> String {
    let tiles: String = first.iter().map(|gid| format!("<tile gid='{gid}'/>")).collect();
    format!("<layer {attributes} width='24' height='12'><data>{tiles}</data></layer>")
}

fn tileset(attributes: &str, tiles: &str) -> String {
    format!("<tileset firstgid='10' tilewidth='16' tileheight='16' {attributes}>{tiles}</tileset>")
}

/// `names` are the attributes of layers, of which the nth has one tile, in column n.
fn rock_among(names: &[&str], options: &[&str]) -> (String, Imported) {
    let one = |(column, name): (usize, &&str)| row(name, &[vec![0; column], vec![1]].concat());
    let level = hall("", &names.iter().enumerate().map(one).collect::<String>(), "", options);
    (level.rows[0][..names.len()].into(), level)
}

#[test]
fn a_collision_layer_wins_and_backdrops_are_air() {
    let (rock, level) = rock_among(&["name='walls'", "name='Collisions' visible='0'"], &[]);
    assert_eq!(rock, ".#");
    level.assert_notes(&["became rock: `Collisions`", "left as air: `walls`"]);
    let names = [
        "name='Background'",
        "name='hills' parallaxx='0.5'",
        "name='walls'",
        "name='boulders'",
        "name='wallDeco'",
        "name='Foreground'",
        "name='mist' opacity='0.3'",
        "name='old' visible='0'",
    ];
    assert_eq!(rock_among(&names, &[]).0, "..##....");
    assert_eq!(rock_among(&["name='bg'", "name='Foreground'"], &[]).0, ".#");
    assert_eq!(
        rock_among(&["name='Solid background'", "name='Enemy hitboxes'", "name='Ground'"], &[]).0,
        "..#"
    );
    let main = row("name='Foreground'", &[1, 1]) + &row("name='Trees'", &[0, 0, 1]);
    assert_eq!(&hall("", &main, "", &[]).rows[0][..3], "###");
    let group = format!("<group class='air'>{}</group>", row("name='walls'", &[1]));
    assert_eq!(&hall("", &group, "", &[]).rows[0][..1], ".");
}

#[test]
fn rock_can_be_named() {
    let names = ["name='Sky' parallaxx='0.5'", "name='collision'", "name='old' visible='0'"];
    assert_eq!(rock_among(&names, &["--rock", "sky", "--rock", "old"]).0, "#.#");
    let map = tiled(ORTHOGONAL, &layer("name='walls'", &[1]));
    let refusal = import("a.tmx", map, &["--rock", "roof"]).err().unwrap();
    assert!(refusal.contains("no layer named `roof`; the layers are `walls`"), "{refusal}");
}

#[test]
fn a_map_seen_from_above_loses_its_floor() {
    let floor = row("name='Tile Layer 1'", &[1; 288]);
    assert_eq!(
        &hall("", &(floor + &row("name='Tile Layer 2'", &[0, 2])), "", &[]).rows[0][..3],
        ".#."
    );
    let level = hall("", &row("", &[&[2, 3], &[1; 286][..]].concat()), "", &[]);
    assert_eq!(&level.rows[0][..3], "##.");
    level.assert_notes(&["commonest"]);
}

#[test]
fn tiles_that_say_they_collide_are_the_only_rock() {
    let marked = tileset(
        "",
        "<tile id='0'><properties><property name='collides' value='true'/></properties></tile>",
    );
    assert_eq!(&hall(&marked, &row("", &[10, 11, 10]), "", &[]).rows[0][..3], "#.#");
}

#[test]
fn collision_shapes_give_slopes_or_else_polygons() {
    let shaped = |id, points| {
        format!(
            "<tile id='{id}'><objectgroup><object><polygon points='{points}'/></object></objectgroup></tile>"
        )
    };
    let tiles = tileset("", &(shaped(0, "0,0 16,16 0,16") + &shaped(1, "0,8 16,8 16,16 0,16")));
    let level =
        hall(&tiles, &row("", &[10, 10 | 1 << 31, 10 | 1 << 30, 1, 11, 11, 1, 1, 1, 1]), "", &[]);
    assert_eq!(&level.rows[0][..6], "LJF#..");
    assert_eq!((level.values("rock", "points").len(), level.polygon_area()), (1, 1.0));
    let mostly_shaped = hall(&tiles, &row("", &[10, 1, 10]), "", &[]);
    assert_eq!(&mostly_shaped.rows[0][..3], "L.L");
}

#[test]
fn a_large_tile_covers_the_cells_up_and_right_of_its_own() {
    let tiles = tileset("", "<tile id='0'><image width='48' height='32' source='a.png'/></tile>");
    let level = hall(&tiles, &row("", &[&[0; 49][..], &[10]].concat()), "", &[]);
    assert_eq!([0, 1, 2, 3].map(|y| &level.rows[y][..5]), [".....", ".###.", ".###.", "....."]);
}

#[test]
fn objects_are_where_tiled_draws_them() {
    let tiles = tileset(
        "objectalignment='topleft'",
        "<tile id='0' type='blaster'><properties><property name='facing' value='180'/>
        <property name='spawn' value='400, h'/></properties></tile>",
    );
    let objects = "<object gid='10' x='192' y='16'/><object gid='10' x='48' y='32' rotation='90'/>
        <object type='gate' x='256' y='0' width='64' height='16' rotation='90'/>
        <object type='magnet' x='152' y='40' width='80' height='80'><ellipse/></object>
        <object type='patrol' x='104' y='24' rotation='90'><polyline points='0,0 48,0'/></object>";
    let level = hall(&tiles, "", objects, &[]);
    assert_eq!(level.cells("blaster", ""), [[12, 1], [2, 2]]);
    assert_eq!(level.values("blaster", "facing"), ["180.0", "270.0"]);
    assert_eq!(level.values("blaster", "spawn"), ["\"400, h\""; 2]);
    assert_eq!(
        [level.values("gate", "at"), level.values("gate", "size")],
        [["[15, 0]"], ["[1, 4]"]]
    );
    assert_eq!(level.cells("magnet", ""), [[12, 5]]);
    assert_eq!(level.values("drone", "path"), ["[[6, 4]]"]);
}

#[test]
fn shapes_become_rock_bodies_liquids_triggers_and_rings() {
    let objects = "<object type='ice' x='0' y='0'><polygon points='0,0 64,0 0,32'/></object>
        <object type='rock' x='128' y='16'><polyline points='0,0 56,0'/></object>
        <object type='body' name='plank' x='160' y='176' width='48' height='16'>
          <properties><property name='material' value='steel'/></properties></object>
        <object type='body' x='224' y='160' width='32' height='32'><ellipse/></object>
        <object type='water' x='288' y='192'><polygon points='0,0 64,0 64,-32 32,-32 32,-16 0,-16'/></object>
        <object type='trigger' x='64' y='64' width='64' height='64'><ellipse/></object>
        <object type='gate' x='256' y='0' width='16' height='32'>
          <properties><property name='opens' value='Switch'/></properties></object>
        <object type='ring' x='160' y='48' width='48' height='48'><ellipse/></object>
        <object type='ring' x='240' y='80'><polyline points='0,0 64,0'/></object>";
    let level = hall("", "", objects, &[]);
    assert_eq!(
        (level.values("rock", "material"), level.polygon_area()),
        (vec!["\"ice\"".into(), "-".into()], 6.0)
    );
    assert_eq!(
        [level.values("body", "name"), level.values("body", "material")],
        [["\"plank\"", "-"], ["\"steel\"", "-"]]
    );
    assert_eq!(level.values("body", "radius"), ["-", "1.0"]);
    assert_eq!(level.values("liquid", "size"), ["[2, 2]", "[2, 1]"]);
    assert_eq!(level.values("trigger", "size"), ["[2, 4]", "[1, 2]", "[1, 2]"]);
    assert_eq!(level.values("ring", "radius"), ["1.5", "-", "-"]);
}

#[test]
fn a_race_gets_no_crate_and_grows_with_the_scale() {
    let body = "<layer/><objectgroup><object type='ring' x='96' y='16' width='32' height='32'/></objectgroup>";
    let level = import("a.tmx", tiled(ORTHOGONAL, body), &["--scale", "2"]).unwrap();
    assert_eq!((level.values("pad", "kind").len(), level.file.get("crate")), (1, None));
    assert_eq!(level.file["ring"][0]["at"].clone().try_into(), Ok([14.0, 4.0]));
}

#[test]
fn pads_stand_on_polygons_and_a_slope_is_levelled_under_them() {
    let floor = |points| {
        let body = format!(
            "<objectgroup name='Collision'><object y='64'><polygon points='{points}'/></object></objectgroup>"
        );
        import("a.tmx", tiled(ORTHOGONAL, &body), &["--scale", "2"]).unwrap()
    };
    let flat = floor("0,0 192,0 192,16 0,16");
    assert!(!flat.rows.concat().contains('=') && flat.cells("pad", "start")[0][1] == 7);
    assert!(floor("0,2 192,6 192,16 0,16").rows[8].contains("==="));
}

#[test]
fn each_slip_gets_a_note_with_its_place_and_the_word_that_was_meant() {
    let objects = "<object type='crat' x='32' y='48'/><object type='coin' x='16' y='16'/>
        <object type='fan' x='192' y='16' width='32' height='32'><properties>
        <property name='strenght' value='3'/><property name='toward' value='rihgt'/>
        <property name='sound' value='whirr'/></properties></object>
        <object type='key' visible='0' x='80' y='16'/><object type='key' x='9000' y='16'/>";
    let level = hall("", &row("name='Ground' class='crumbly'", &[1]), objects, &[]);
    level.assert_notes(&[
        "`crat` at 2, 3: left out; `crat` is not known here; did you mean `crate`?",
        "`coin` at 1, 1: left out; no object",
        "`fan` at 12, 1: left out `strenght = 3`; `strenght` is not known here; did you mean `strength`?",
        "did you mean `right`?",
        "mean nothing here: `sound`",
        "`key` at 5, 1: left out; it is hidden",
        "`key` at 562, 1: left out; this is off the map",
        "Layer `Ground`: left out `class = crumbly`; `crumbly` is not known here; did you mean `crumbling`?",
    ]);
}

#[test]
fn map_properties_are_the_levels_settings() {
    let typed = [
        ("Theme", "magma"),
        ("lives", "7"),
        ("fuel", ".5"),
        ("gun", "false"),
        ("deliver", "1"),
        ("gold", "soon"),
        ("author", "a\"\nb = 1"),
    ];
    let property = |(key, value)| format!("<property name='{key}'>{value}</property>");
    let level =
        hall(&format!("<properties>{}</properties>", typed.map(property).concat()), "", "", &[]);
    let values = ["format", "theme", "lives", "fuel", "gun", "deliver"]
        .map(|key| level.file[key].to_string());
    assert_eq!(values, ["1", "\"magma\"", "7", "0.5", "false", "1"]);
    assert_eq!(level.file["author"].as_str(), Some(typed[6].1));
    level.assert_notes(&["left out `gold = soon`"]);
    let level = hall("<properties><property name='deliver' value='5'/></properties>", "", "", &[]);
    level.assert_notes(&["left out `deliver`"]);
}

#[test]
fn json_and_xml_mix_and_a_missing_file_costs_only_its_classes() {
    let files = [
        ("sets/ice.tsj", r#"{"tiles": [{"id": 0, "type": "ice"}, {"id": 1, "class": "wrench"}]}"#),
        (
            "old.json",
            r#"{"tiles": {"0": {"type": "metal"}}, "tileproperties": {"1": {"solid": false}}}"#,
        ),
        (
            "slopes.tsx",
            "<tileset><wangsets><wangset/></wangsets><tile id='0' type='top-left'/></tileset>",
        ),
        (
            "sets/tool.tx",
            "<template><tileset firstgid='5' source='ice.tsj'/><object gid='6'/></template>",
        ),
        (
            "hint.tj",
            r#"{"object": {"type": "hint", "width": 32, "height": 16, "text": {"text": "Hello"}}}"#,
        ),
    ];
    let sources = ["sets\\ice.tsj", "../elsewhere/old.json", "slopes.tsx", "gone.tsx"];
    let tilesets: Vec<_> =
        (0..).zip(sources).map(|(n, it)| json!({"firstgid": 1 + 10 * n, "source": it})).collect();
    let data = [&[1, 11, 12, 21, 31][..], &[0; 55]].concat();
    let objects = json!([{"template": "sets/tool.tx", "x": 96, "y": 32}, {"template": "hint.tj", "x": 0, "y": 32}]);
    let map = json!({
        "orientation": "orthogonal", "width": 12, "height": 5, "tilewidth": 16, "tileheight": 16,
        "tilesets": tilesets, "properties": {"lives": 9},
        "layers": [{"type": "tilelayer", "data": data}, {"type": "objectgroup", "objects": objects}],
    });
    let level = import_among(&files, "a.json", map.to_string(), &["--scale", "1"]).unwrap();
    assert_eq!((&level.rows[0][..6], level.file["lives"].as_integer()), ("~=.F#.", Some(9)));
    assert_eq!(
        (level.cells("pickup", "wrench"), level.values("hint", "text")),
        (vec![[6, 1]], vec!["\"Hello\"".into()])
    );
    level.assert_notes(&["Did without `gone.tsx`"]);
}

#[test]
fn on_a_collision_layer_only_what_may_be_solid_is_rock() {
    let shape = |(x, rest): (i32, &str)| {
        format!("<object x='{}' y='0' width='16' height='16' {rest}</object>", x * 16)
    };
    let soft = "><properties><property name='collides' value='false'/></properties>";
    let shapes: String = (0..)
        .zip([">", "name='ladder'>", "type='enemy'>", soft, "type='slope'>"])
        .map(shape)
        .collect();
    let level = hall(
        "",
        &format!("<objectgroup name='collision' visible='0'>{shapes}</objectgroup>"),
        "",
        &[],
    );
    assert_eq!(&level.rows[0][..5], "#...#");
}

#[test]
fn json_from_other_exporters_is_read_as_tiled_reads_it() {
    let data = [&[1.0][..], &[0.0; 59]].concat();
    let layer =
        json!({"type": "tilelayer", "name": null, "visible": 1, "data": data, "objects": null});
    let map = json!({
        "orientation": "orthogonal", "infinite": 0, "width": 12.0, "height": "5", "tilewidth": "16",
        "tileheight": 16, "tilesets": [{"firstgid": 1, "tiles": null, "tileproperties": []}], "layers": [layer],
    });
    assert_eq!(
        import("a.json", map.to_string(), &["--scale", "1"]).unwrap().rows[0],
        "#..........."
    );
}
