//! The commands that open no window.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rules::scene::{level, under_sky};

/// A folder with some files in it, to run the program in.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("cave.toml", level("", &under_sky(5, ".SSS..c..DDD\n############")));
        folder.write("gift.toml", level("", &under_sky(5, "..........c.\n.SSS.....DDD")));
        folder.write("no-depot.toml", level("", &under_sky(5, ".SSS..c.....")));
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> Run {
        self.pipe(b"", arguments, status)
    }

    /// Runs a command with `input` on its standard input.
    #[track_caller]
    fn pipe(&self, input: &[u8], arguments: &str, status: i32) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_downhaul"))
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env("DOWNHAUL_HOME", self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        let run = Run { status: output.status.code().unwrap(), out, err };
        assert_eq!(run.status, status, "{arguments}: {run:#?}");
        run
    }

    /// The lines of JSON that a command prints.
    #[track_caller]
    fn json(&self, arguments: &str, status: i32) -> Vec<Value> {
        let run = self.run(arguments, status);
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn levels_lists_ids_that_the_other_commands_take() {
    let folder = Folder::new();
    let levels = folder.json("levels --json", 0).remove(0);
    assert_eq!(
        levels[0],
        json!({"id": "first-haul", "name": "First Haul", "pilots": 1, "pack": "classic"})
    );
    assert_eq!([&levels[40]["pack"], &levels[100]["pack"]], ["campaign", "examples"]);
    let listing = folder.run("levels", 0).out;
    for id in levels.as_array().unwrap().iter().map(|level| level["id"].as_str().unwrap()) {
        assert!(listing.contains(id));
        assert_eq!(folder.run(&format!("check {id}"), 0).out, format!("{id}: ok\n"));
    }
}

#[test]
fn sim_prints_the_state_format() {
    let mut state = Folder::new().json("sim cave.toml", 0).remove(0);
    assert_eq!(state["checksum"].take().as_str().unwrap().len(), 16);
    let expected = json!({
        "tick": 0, "outcome": "flying", "score": 0, "delivered": 0, "required": 1, "checksum": null,
        "ships": [{"x": 2.5, "y": 5.35, "angle": 0.0, "vx": 0.0, "vy": 0.0,
                   "fuel": 1.0, "hull": 1.0, "lives": 3, "roll": 1.0, "cable": null, "heat": 0.0}],
        "crates": [{"x": 6.5, "y": 5.52, "angle": 0.0, "vx": 0.0, "vy": 0.0, "state": "loose",
                    "condition": 1.0}],
        "bullets": [], "gates": [], "rods": [], "drones": [], "pickups": [],
        "bodies": [], "cargo": [], "joints": [], "links": [], "liquids": {"water": 0.0, "lava": 0.0}, "rings": 0,
    });
    assert_eq!(state, expected);
}

#[test]
fn sim_traces_each_tick_and_holds_nothing_after_the_inputs() {
    let folder = Folder::new();
    folder.write("in.txt", "1 grapple\n9 thrust");
    let trace = folder.json("sim cave.toml --inputs in.txt --ticks 20 --trace", 0);
    assert!(trace.iter().map(|state| state["tick"].as_u64().unwrap()).eq(1..=20));
    assert_eq!(folder.json("sim cave.toml --inputs in.txt", 0), trace[9..10]);
    let ship = &trace[19]["ships"][0];
    assert_eq!(ship["fuel"], trace[9]["ships"][0]["fuel"]);
    assert_eq!((&ship["cable"]["crate"], &ship["cable"]["bends"]), (&json!(0), &json!(0)));
    assert_eq!(trace[19]["crates"][0]["state"], "hooked");
}

#[test]
fn sim_stops_at_the_outcome_unless_told_how_many_ticks() {
    let folder = Folder::new();
    folder.write("wait.txt", "500");
    let won = &folder.json("sim gift.toml --inputs wait.txt", 0)[0];
    assert!(won["outcome"] == "won" && won["tick"].as_u64() < Some(100));
    let later = &folder.json("sim gift.toml --ticks 300", 0)[0];
    assert!(later["outcome"] == "won" && later["tick"] == 300);
}

#[test]
fn sim_needs_the_pilots_to_fit_the_level_and_the_inputs() {
    let folder = Folder::new();
    folder.write("two.txt", "5 | thrust");
    folder.write("pair.toml", level("pilots = 2", &under_sky(2, "SSS.c.DDD")));
    folder.write("snug.toml", level("", &under_sky(2, "#SS#c.DDD")));
    let state = &folder.json("sim cave.toml --pilots 2 --inputs two.txt", 0)[0];
    assert!(state["ships"][1]["vy"].as_f64() < Some(0.0));
    assert!(folder.run("sim cave.toml --inputs two.txt", 1).err.contains("--pilots 2"));
    assert!(folder.run("sim pair.toml --pilots 1", 1).err.contains("needs 2 pilots"));
    assert!(folder.run("sim snug.toml --pilots 2", 1).err.contains("no room for 2"));
}

#[test]
fn error_shows_the_file_and_line_and_points_at_the_cause() {
    let folder = Folder::new();
    folder.write("in.txt", "30 thrust\n12 thrust rihgt\n");
    let run = folder.run("sim cave.toml --inputs in.txt", 1);
    let expected = "\
error: `rihgt` is not known here; did you mean `right`?
 --> in.txt:2:11
  |
2 | 12 thrust rihgt
  |           ^^^^^
";
    assert_eq!((&*run.out, &*run.err), ("", expected));
}

#[test]
fn file_that_cannot_be_read_is_status_1_with_its_name_and_the_cause() {
    let folder = Folder::new();
    folder.write("latin.toml", b"format = 1\nname = 'H\xF6hle'");
    folder.write("huge.toml", vec![b'#'; (16 << 20) + 1]);
    let refusals = [
        ("sim nowhere", "nowhere", "no such file"),
        ("sim cave.toml --inputs gone.txt", "gone.txt", "cannot be read"),
        ("sim .", ".", "cannot be read"),
        ("check .", ".", "a pack may hold"),
        ("check latin.toml", "latin.toml:2:10", "not UTF-8"),
        ("preview huge.toml -o out.png", "huge.toml", "16 MiB"),
    ];
    for (arguments, place, cause) in refusals {
        let err = folder.run(arguments, 1).err;
        assert!(err.contains(&format!("--> {place}")) && err.contains(cause), "{err}");
    }
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = Folder::new();
    for arguments in ["fly", "sim", "check", "sim cave.toml --ticks x", "preview cave.toml"] {
        assert_eq!(folder.run(arguments, 2).out, "");
    }
}

#[test]
fn check_gives_a_line_for_each_level_and_fails_only_on_errors() {
    let folder = Folder::new();
    let verdicts = folder.json("check --json cave.toml no-depot.toml gift.toml", 1);
    let in_air = "this crate hangs in the air, and will fall";
    let warning = json!({"message": in_air, "line": 15, "column": 6, "at": [10, 5]});
    let expected = [
        json!({"errors": [], "warnings": []}),
        json!({"errors": [{"message": "the level has no depot"}], "warnings": []}),
        json!({"errors": [], "warnings": [warning]}),
    ];
    assert_eq!(verdicts, expected);
    let run = folder.run("check gift.toml", 0);
    assert!(run.out == "gift.toml: 1 warning\n" && run.err.contains("gift.toml:15:6"));
}

#[test]
fn check_shows_a_floor_as_one_outline_and_one_piece() {
    let verdict = Folder::new().json("check cave.toml --json --colliders", 0).remove(0);
    for key in ["outlines", "pieces"] {
        let mut rings: Vec<Vec<[i32; 2]>> = serde_json::from_value(verdict[key].clone()).unwrap();
        rings[0].sort_unstable();
        assert_eq!(rings, [[[0, 6], [0, 7], [12, 6], [12, 7]]]);
    }
}

#[test]
fn preview_draws_the_level_and_replaces_a_file_only_by_force() {
    let folder = Folder::new();
    folder.write("out.png", "precious");
    assert!(folder.run("preview cave.toml -o out.png", 1).err.contains("--force"));
    assert_eq!(folder.read("out.png"), b"precious");

    folder.run("preview cave.toml -o out.png --force", 0);
    let picture = tiny_skia::Pixmap::decode_png(&folder.read("out.png")).unwrap();
    assert_eq!((picture.width(), picture.height()), (14 * 32, 9 * 32));
    let [air, rock, cargo] =
        [[6, 1], [6, 6], [6, 5]].map(|[x, y]| picture.pixel(x * 32 + 48, y * 32 + 48));
    assert!(air != rock && air != cargo && rock != cargo);
}

#[test]
fn preview_draws_a_level_that_cannot_be_flown_and_says_why() {
    let folder = Folder::new();
    assert!(folder.run("preview no-depot.toml -o out.png", 1).err.contains("no depot"));
    assert!(folder.read("out.png").starts_with(b"\x89PNG"));
}

#[test]
fn solved_level_verifies_and_its_code_carries_the_proof() {
    let folder = tempfile::TempDir::new().unwrap();
    let run = |words: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_downhaul"));
        command.current_dir(folder.path()).args(words.split(' ')).output().unwrap()
    };
    let (solved, verified) = (run("solve first-haul -o win.replay"), run("verify win.replay"));
    assert_eq!((verified.status.code(), &verified.stdout), (Some(0), &solved.stdout));
    assert!(
        run("share first-haul --proof win.replay").stdout.len()
            > run("share first-haul").stdout.len()
    );
    assert_eq!(run("share the-well --proof win.replay").status.code(), Some(1));

    let bytes = std::fs::read(folder.path().join("win.replay")).unwrap();
    std::fs::write(folder.path().join("cut.replay"), &bytes[..bytes.len() / 2]).unwrap();
    let cut = run("verify cut.replay");
    assert_eq!(cut.status.code(), Some(1));
    assert_eq!(cut.stderr, b"error: cut.replay: the replay is cut off before its end\n");
}

#[test]
fn generated_cavern_passes_its_check_and_the_solved_inputs_win_it() {
    let folder = Folder::new();
    folder.run("generate --seed 5 --depth 2 -o new.toml", 0);
    assert_eq!(folder.run("check new.toml --json", 0).out, "{\"errors\":[],\"warnings\":[]}\n");
    let solved = folder.run("solve new.toml --inputs win.txt --picture win.png", 0);
    assert_eq!(folder.run("sim new.toml --inputs win.txt", 0).out, solved.out);
    assert!(solved.out.contains(r#""outcome":"won""#));
    assert!(folder.read("win.png").starts_with(b"\x89PNG"));
    assert!(folder.run("solve new.toml --inputs win.txt", 1).err.contains("--force"));
}

#[test]
fn each_way_of_edition_2_is_a_cavern_of_its_own_and_a_missing_way_is_refused() {
    let folder = Folder::new();
    let generate =
        |options: &str, status| folder.run(&format!("generate --seed 5 {options} -o -"), status);
    let ways = [1, 2].map(|way| generate(&format!("--edition 2 --depth 4 --way {way}"), 0).out);
    assert_ne!(ways[0], ways[1]);
    assert_eq!(folder.pipe(ways[1].as_bytes(), "check -", 0).out, "<standard input>: ok\n");
    assert!(generate("--edition 2 --depth 4 --way 3", 1).err.contains("it has 2"));
    assert!(generate("--depth 4 --way 2", 1).err.contains("it has 1"));
}

#[test]
fn solve_says_where_it_got_stuck_or_that_time_ran_out() {
    let folder = Folder::new();
    folder
        .write("walled.toml", level("", &format!("{}.SSS.DDD.#.c.", ".........#...\n".repeat(5))));
    assert!(
        folder
            .run("solve walled.toml", 1)
            .err
            .contains("Found no way to hook the crate at [11, 5]")
    );
    folder.write("dry.toml", level("fuel = 0", &under_sky(5, ".SSS..........c..DDD")));
    assert!(folder.run("solve dry.toml --seconds 0", 1).err.contains("ran out of time"));
    folder.run("solve cave.toml --seconds soon", 2);
}

#[test]
fn closed_pipe_never_panics_and_never_turns_a_failure_into_success() {
    let folder = Folder::new();
    let cases = [
        ("check cave.toml no-depot.toml", 1),
        ("check --json cave.toml no-depot.toml", 1),
        ("sim nowhere", 1),
        ("solve cave.toml --seconds 0", 1),
        ("check cave.toml", 0),
        ("sim cave.toml --trace --ticks 5000000", 0),
    ];
    for (arguments, status) in cases {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_downhaul"));
        command.current_dir(&folder.0).args(arguments.split(' '));
        let ended = command.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{arguments}");
    }
}

#[test]
fn output_never_replaces_the_input_or_another_output() {
    let folder = Folder::new();
    let cave = folder.read("cave.toml");
    for command in ["preview", "solve", "import"] {
        let run = folder.run(&format!("{command} cave.toml -o ./cave.toml --force"), 1);
        assert!(run.err.contains("is the input"), "{command}: {}", run.err);
    }
    assert_eq!(folder.read("cave.toml"), cave);
    assert!(folder.run("solve cave.toml -o win --inputs win", 1).err.contains("two results"));
}

#[cfg(unix)]
#[test]
fn output_that_fails_half_way_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("out.toml", "precious");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" generate --seed 1 -o out.toml --force";
    let mut command = Command::new("sh");
    command
        .current_dir(&folder.0)
        .args(["-c", script, env!("CARGO_BIN_EXE_downhaul")])
        .assert()
        .code(1);
    assert_eq!(folder.read("out.toml"), b"precious");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn dash_is_standard_input_or_output() {
    let folder = Folder::new();
    let made = folder.run("generate --seed 3 -o -", 0);
    assert!(made.out.starts_with("format = 1") && made.err.contains("tiles"));
    assert_eq!(folder.pipe(made.out.as_bytes(), "check -", 0).out, "<standard input>: ok\n");

    let win = folder.run("solve cave.toml --inputs -", 0).out;
    assert!(folder.pipe(win.as_bytes(), "sim cave.toml --inputs -", 0).out.contains("won"));
    folder.run("solve cave.toml -o win.replay", 0);
    folder.pipe(&folder.read("win.replay"), "verify -", 0);
    assert!(folder.run("preview cave.toml -o -", 0).out.contains("PNG"));
    assert!(folder.run("sim - --inputs -", 1).err.contains("only one file"));
    assert!(!folder.0.path().join("-").exists());
}

#[test]
fn slip_of_habit_or_file_of_another_kind_gets_its_cause_in_plain_words() {
    let folder = Folder::new();
    let cases = [
        ("sim cave.toml --inputs -", "1.000 thrust", "no mark between the thousands"),
        ("sim cave.toml --inputs -", "12,000", "no mark between the thousands"),
        ("sim cave.toml --inputs -", "1 000 left", "no mark between the thousands"),
        ("check -", "format = 1\nfuel = 0,5", "with a point"),
        ("check -", "format = 1\nrod = { at = [1, 2], speed = 2,5 }", "with a point"),
        ("check -", "<?xml version='1.0'?>\n<map width='4'/>", "`downhaul import`"),
        ("check -", "mapWidth: 4\nmapData: \\multiline: End", "`downhaul import`"),
        ("check -", "downhaul replay 1\n", "`downhaul verify`"),
    ];
    for (arguments, input, cause) in cases {
        let err = folder.pipe(input.as_bytes(), arguments, 1).err;
        assert!(err.contains(cause), "{input}: {err}");
    }
    assert!(
        folder.pipe(b"30.0 thrust", "sim cave.toml --inputs -", 0).out.contains(r#""tick":30,"#)
    );
}

#[test]
fn ship_flag_chooses_among_the_ships_that_a_level_allows() {
    let folder = Folder::new();
    folder.write("up.txt", "30 thrust");
    let height = |flag| {
        folder.json(&format!("sim three-ships --inputs up.txt {flag}"), 0)[0]["ships"][0]["y"]
            .as_f64()
    };
    assert!(
        height("--ship racer") < height("--ship tug")
            && height("--ship lifter") == height("--pilots 1")
    );
    folder.run("sim first-haul --ticks 1 --ship racer", 1);
}

#[test]
fn folder_becomes_a_pack_that_lists_and_checks_as_it_did() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("trip")).unwrap();
    for (name, from) in [("b", "cave"), ("a", "gift")] {
        folder.write(&format!("trip/{name}.toml"), folder.read(&format!("{from}.toml")));
    }
    let ids = |pack: &str| {
        let listed: Vec<Value> =
            serde_json::from_str(&folder.run(&format!("levels {pack} --json"), 0).out).unwrap();
        listed.iter().map(|it| it["id"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    folder.run("pack trip -o trip.downhaul", 0);
    assert_eq!(ids("trip.downhaul"), ["a", "b"]);
    folder.write("trip/pack.toml", "level = ['b.toml', 'a.toml']");
    assert!(folder.run("pack trip -o trip.downhaul", 1).err.contains("--force"));
    folder.run("pack trip -o trip.downhaul --force", 0);
    assert_eq!([ids("trip"), ids("trip.downhaul")], [["b", "a"]; 2]);
    folder.run("check trip trip.downhaul trip/pack.toml", 0);
    folder.write("pack.toml", folder.read("cave.toml"));
    folder.run("check pack.toml", 0);
    for name in ["new", "a"] {
        assert!(
            folder
                .run(&format!("pack trip -o trip/{name}.toml --force"), 1)
                .err
                .contains(".downhaul")
        );
    }
    assert!(folder.run("sim trip.downhaul", 1).err.contains("this is a pack"));

    folder.write("trip/a.toml", folder.read("no-depot.toml"));
    let verdict: Value = serde_json::from_str(&folder.run("check trip --json", 1).out).unwrap();
    assert_eq!(verdict["errors"][0]["file"], "a.toml");
    assert!(folder.run("pack trip -o other.downhaul", 1).err.contains("no depot"));
    assert!(!folder.0.path().join("other.downhaul").exists());
}

#[test]
fn rate_gives_wins_times_and_marks_that_a_level_can_take() {
    let folder = Folder::new();
    let rated: serde_json::Value =
        serde_json::from_str(&folder.run("rate first-haul --attempts 2 --json", 0).out).unwrap();
    assert_eq!((&rated["attempts"], &rated["wins"]), (&6.into(), &1.0.into()));
    assert!(rated["skills"]["skilled"]["seconds"].as_f64() > rated["medals"]["ace"].as_f64());

    let said = folder.run("rate first-haul --attempts 2", 0).out;
    let medals = &said[said.find("[medals]").unwrap()..];
    folder.write("rated.toml", format!("{}\n{medals}", level("", &under_sky(5, ".SSS..c..DDD"))));
    folder.run("check rated.toml", 0);

    folder
        .write("walled.toml", level("", &format!("{}.SSS.DDD.#.c.", ".........#...\n".repeat(5))));
    assert!(folder.run("rate walled.toml", 1).err.contains("Found no way to hook the crate"));
    folder.run("rate first-haul --attempts 0", 2);
}

#[test]
fn solve_says_when_there_is_no_relic_to_take() {
    assert!(Folder::new().run("solve first-haul --relic", 1).err.contains("has no relic"));
}

#[test]
fn preview_of_a_level_far_past_its_limit_of_parts_is_drawn_in_part_and_refused() {
    let (folder, chain) = (Folder::new(), "{ kind = 'chain', at = [1, 1], to = [1, 120] }, ");
    let keys = format!("contraption = [{}]", chain.repeat(9000));
    let text = level(&keys, &under_sky(5, ".SSS..c..DDD")).replace("format = 1", "format = 2");
    folder.write("chains.toml", text);
    assert!(folder.run("preview chains.toml -o chains.png", 1).err.contains("more parts"));
}
