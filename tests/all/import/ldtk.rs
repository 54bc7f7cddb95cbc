//! LDtk's projects.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use super::{import, import_among};

const ROWS: [&str; 6] = [
    "1000000000001",
    "1000200000001",
    "1000200000001",
    "1000200000001",
    "1000200011331",
    "1111111144111",
];

fn level(name: &str, entities: Value) -> Value {
    let values: Vec<_> = ROWS.concat().bytes().map(|digit| digit - b'0').collect();
    json!({
        "identifier": name, "pxWid": 104, "pxHei": 48,
        "fieldInstances": [{"__identifier": "Theme", "__value": "Frost"}, {"__identifier": "lives", "__value": null}],
        "layerInstances": [
            {"__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": entities},
            {"__identifier": "Plants", "__type": "Tiles", "__gridSize": 8, "gridTiles": [{"px": [48, 0], "t": 3}]},
            {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 8, "__cWid": 13, "__cHei": 6,
                "layerDefUid": 1, "intGridCsv": values},
        ],
    })
}

fn project(levels: Vec<Value>) -> String {
    let names = ["walls", "ladder", "water", "Ice"];
    let values: Vec<_> =
        (1..).zip(names).map(|(n, name)| json!({"value": n, "identifier": name})).collect();
    json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": levels}).to_string()
}

#[test]
fn int_grid_values_are_rock_air_or_liquid_by_their_names() {
    let map = project(vec![level("Cold_store", json!([]))]);
    let level = import("a.ldtk", &map, &["--scale", "1"]).unwrap();
    assert_eq!(
        [0, 4, 5].map(|y| &level.rows[y]),
        ["#...........#", "#.......##..#", "########~~###"]
    );
    assert_eq!(
        [level.values("liquid", "at"), level.values("liquid", "size")],
        [["[10, 4]"], ["[2, 1]"]]
    );
    assert_eq!(
        ["name", "theme"].map(|key| level.file[key].as_str().unwrap()),
        ["Cold store", "frost"]
    );
    level.assert_notes(&["as air: `Collisions/ladder`, `Plants`"]);
    let level =
        import("a.ldtk", map, &["--scale", "1", "--rock", "Collisions", "--rock", "Plants"])
            .unwrap();
    assert_eq!(level.rows[..2], ["#.....#.....#", "#...........#"]);
}

#[test]
fn entities_stand_on_their_pivots_and_take_their_fields() {
    let entity = |name, px: [i32; 2], size: [i32; 2], fields: &[(&str, Value)]| {
        let fields: Vec<_> = fields
            .iter()
            .map(|(key, value)| json!({"__identifier": key, "__value": value}))
            .collect();
        json!({"__identifier": name, "__pivot": [0.5, 1], "px": px, "width": size[0], "height": size[1], "fieldInstances": fields})
    };
    let entities = json!([
        entity("Player", [16, 40], [16, 12], &[("items", json!(["Boots"]))]),
        entity("Fuel_can", [52, 16], [8, 8], &[]),
        entity(
            "Gate",
            [92, 16],
            [8, 16],
            &[("Opens", json!("One_way")), ("button", json!({"cx": 1, "cy": 1}))]
        ),
        entity("Patrol", [20, 16], [8, 8], &[("route", json!([{"cx": 7, "cy": 1}]))]),
    ]);
    let level = import("a.ldtk", project(vec![level("A", entities)]), &["--scale", "1"]).unwrap();
    assert_eq!(
        [level.cells("pad", "start"), level.cells("pickup", "fuel-can")],
        [[[1, 4]], [[6, 1]]]
    );
    assert_eq!(
        [level.values("gate", "opens"), level.values("drone", "path")],
        [["\"one-way\""], ["[[7, 1]]"]]
    );
    level.assert_notes(&["`Player` at 1, 3: made into the start pad", "`items`", "`button`"]);
}

#[test]
fn one_level_is_taken_by_name_from_a_file_of_its_own() {
    let listed = |name: &str| json!({"identifier": name, "layerInstances": null, "externalRelPath": format!("a/{name}.ldtkl")});
    let (map, second) =
        (project(vec![listed("First"), listed("Second")]), level("Second", json!([])).to_string());
    let take = |options| import_among(&[("a/Second.ldtkl", &second)], "a.ldtk", &map, options);
    assert_eq!(take(&["--level", "second"]).unwrap().file["name"].as_str(), Some("Second"));
    let refusals: [(&[&str], _); 3] = [
        (&[], "`--level NAME`, or all with `-o NAME.downhaul`. They are `First`, `Second`"),
        (&["--level", "Third"], "no level named `Third`"),
        (&["--level", "First"], "`a/First.ldtkl`, cannot be used: it was not found"),
    ];
    for (options, cause) in refusals {
        assert!(take(options).err().unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn several_levels_become_a_pack_without_those_that_cannot_be_imported() {
    let levels =
        vec![level("Zenith", json!([])), json!({"identifier": "Void"}), level("Abyss", json!([]))];
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str], input: String| {
        let done = cargo_bin_cmd!("downhaul")
            .current_dir(&folder)
            .args(arguments)
            .write_stdin(input)
            .output()
            .unwrap();
        assert!(done.status.success(), "{done:?}");
        [done.stdout, done.stderr].map(|it| String::from_utf8(it).unwrap())
    };
    let [_, notes] = run(&["import", "-", "-o", "a.downhaul"], project(levels));
    assert!(notes.contains("Void: Left out of the pack"), "{notes}");
    let [listed, _] = run(&["levels", "a.downhaul"], String::new());
    assert!(
        listed.find("Zenith").unwrap() < listed.find("Abyss").unwrap() && !listed.contains("Void")
    );
}
