//! `downhaul import`, on small maps in each format.

mod ldtk;
mod pictures;
mod tiled;
mod xpilot;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use downhaul::level::Level;
use tiled::{ORTHOGONAL, layer, tiled};
use xpilot::{ARENA, xpilot};

struct Imported {
    rows: Vec<String>,
    file: toml::Table,
    notes: String,
}

impl Imported {
    /// The value of `key` in each object of a table, or `-`.
    fn values(&self, table: &str, key: &str) -> Vec<String> {
        let objects = self.file.get(table).into_iter().flat_map(|it| it.as_array().unwrap());
        objects.map(|it| it.get(key).map_or("-".into(), ToString::to_string)).collect()
    }

    /// The square tiles in its rock polygons.
    fn polygon_area(&self) -> f64 {
        let area = |rock: &toml::Value| {
            let points: Vec<[f64; 2]> = rock["points"].clone().try_into().unwrap();
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            sides.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
        };
        self.file["rock"].as_array().unwrap().iter().map(area).sum()
    }

    #[track_caller]
    fn assert_notes(&self, parts: &[&str]) {
        parts.iter().for_each(|it| assert!(self.notes.contains(it), "no {it} in {}", self.notes));
    }

    /// The `at` of each object in a table that is of `kind`, or of no stated kind for "".
    fn cells(&self, table: &str, kind: &str) -> Vec<[i64; 2]> {
        let objects = self.file[table].as_array().unwrap().iter();
        let of_kind = objects.filter(|o| o.get("kind").map_or("", |k| k.as_str().unwrap()) == kind);
        of_kind.map(|object| [0, 1].map(|i| object["at"][i].as_integer().unwrap())).collect()
    }
}

/// The level, which must have no problem at all, or the refusal.
fn import(name: &str, map: impl AsRef<[u8]>, options: &[&str]) -> Result<Imported, String> {
    import_among(&[], name, map, options)
}

/// The same for a map with other files in its folder, or under it.
fn import_among(
    others: &[(&str, &str)],
    name: &str,
    map: impl AsRef<[u8]>,
    options: &[&str],
) -> Result<Imported, String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in others.iter().map(|(name, text)| (folder.path().join(name), text)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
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
        ("a.tmx", tiled(ORTHOGONAL, &layer("", &[]).replace("0<", "0,0<")), "more tiles"),
        ("a.tmx", tiled(ORTHOGONAL, &layer("", &[])).replace("</map>", ""), "cut short"),
        ("a.tsx", "<tileset/>".to_owned(), "import a map that uses it"),
        ("a.json", r#"{"type": "tileset"}"#.to_owned(), "import a map that uses it"),
        ("a.json", r#"{"name": "a package"}"#.to_owned(), "not an XPilot block map, a Tiled map"),
        ("a.tmj", r#"{"layers": ["#.repeat(10_000) + &"]}".repeat(10_000), "deeper than the limit"),
        ("a.ldtkl", r#"{"layerInstances": []}"#.to_owned(), "the project’s `.ldtk` file"),
        ("a.tmj", format!(r#"{{"layers": [{}{{}}]}}"#, "{},".repeat(400_000)), "limit of 400000"),
        ("a.png", "hello".to_owned(), "cannot be read"),
    ];
    for (name, map, cause) in cases {
        let refusal = import(name, map, &[]).err().unwrap();
        assert!(refusal.contains(cause), "no {cause} in {refusal}");
    }
    let refusal = import("a.xp", xpilot("", &ARENA), &["--scale", "200"]).err().unwrap();
    assert!(refusal.contains("4000 × 1000") && refusal.contains("2048"), "{refusal}");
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

#[test]
fn the_starter_caves_for_tiled_and_ldtk_are_one_level_and_lose_nothing() {
    let [tiled, ldtk] = ["tmx", "ldtk"].map(|extension| {
        let map = format!("{}/docs/starter/cave.{extension}", env!("CARGO_MANIFEST_DIR"));
        let done = cargo_bin_cmd!("downhaul").args(["import", &map, "-o", "-"]).output().unwrap();
        let notes = String::from_utf8(done.stderr).unwrap();
        assert_eq!(notes.lines().count(), 2, "only the rock and the size are told: {notes}");
        String::from_utf8(done.stdout).unwrap()
    });
    assert_eq!(tiled, ldtk);
    assert!(Level::check(&tiled).problems().is_empty() && tiled.contains("[[liquid]]"));
}

#[test]
fn each_starter_template_makes_an_object() {
    let folder = format!("{}/docs/starter/templates", env!("CARGO_MANIFEST_DIR"));
    for template in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let map = format!(
            r#"<map width="30" height="12" tilewidth="32" tileheight="32"><layer/><objectgroup>
            <object template="{}" x="320" y="96"/></objectgroup></map>"#,
            template.display()
        );
        let done = cargo_bin_cmd!("downhaul")
            .args(["import", "-", "-o", "-"])
            .write_stdin(map)
            .output()
            .unwrap();
        let notes = String::from_utf8(done.stderr).unwrap();
        assert!(
            done.status.success() && !notes.contains("left out") && !notes.contains("without"),
            "{template:?}: {notes}"
        );
    }
}
