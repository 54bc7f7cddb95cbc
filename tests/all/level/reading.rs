//! Files as people type them, their faults, and the limits.

use downhaul::level::{Level, Problem};
use downhaul::terrain::Tile;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MAP: &str = "\
##########
#F......7#
#........#
#L.......J
##=~%#####
";

fn with_map(map: &str) -> String {
    format!(
        "format = 1
name = \"Höhle\"
gravity = [0.0, 4.0]
map = '''
{map}'''

[[pad]]
kind = \"start\"
at = [2, 3]
width = 3

[[pad]]
kind = \"depot\"
at = [7, 3]
width = 2

[[crate]]
at = [6, 3]

[[hint]]
at = [1, 1]
size = [4, 3]
text = \"Press {{grapple}}\"
"
    )
}

fn clean() -> String {
    with_map(MAP)
}

#[track_caller]
fn only_problem(text: &str) -> Problem {
    let report = Level::check(text);
    assert_eq!(report.problems().len(), 1, "{report}");
    report.problems()[0].clone()
}

#[test]
fn clean_file_gives_its_name_and_tiles() {
    let level = Level::parse(&clean()).unwrap();
    assert_eq!((level.name(), level.pilots()), ("Höhle", 1));
    assert_eq!(level.map().to_string(), MAP);
    assert_eq!(level.map().get([3, 4]), Tile::Ice);
}

#[test]
fn file_as_people_type_it_gives_the_same_level_and_no_warning() {
    let rows = |edit: fn(&str) -> String| with_map(&MAP.lines().map(edit).collect::<String>());
    let typed = [
        format!("\u{FEFF}{}", clean()),
        clean().replace('\n', "\r\n"),
        with_map(&MAP.to_lowercase()),
        with_map(&MAP.replace('.', " ")),
        with_map(&format!("\n  \n{MAP}\n\n  ")),
        with_map(MAP.trim_end()),
        rows(|row| format!("    {row}\n")),
        rows(|row| format!("\t{row}\r\n")),
        rows(|row| format!("{row}{}\n", " ".repeat(row.matches('#').count()))),
        clean().replace("'''", "\"\"\""),
        clean().replace("[0.0, 4.0]", "[0, 4]"),
        clean().replace("[6, 3]", "[6.0, 3.0]").replace("format = 1", "format = 1.0"),
        clean().replace("start", "Start").replace("depot", "DEPOT"),
    ];
    for text in typed {
        assert_eq!(Level::parse(&text), Level::parse(&clean()), "{text}");
        assert_eq!(Level::check(&text).problems(), [], "{text}");
    }
}

#[test]
fn short_rows_are_filled_with_air_with_a_warning_unless_that_is_meant() {
    let text = clean().replace("#........#", "#..");
    assert_eq!(Level::parse(&text).unwrap().map().get([9, 2]), Tile::Air);
    let warning = only_problem(&text);
    assert_eq!((warning.is_error(), warning.place()), (false, Some([7, 4])));
    assert_eq!(Level::check(&format!("meant = ['short-rows']\n{text}")).problems(), []);
}

#[test]
fn fault_has_its_line_column_and_cause() {
    let faults = [
        ("format = 1", "format = 3", [1, 10], "format 3 is from a newer version"),
        ("format = 1", "format = '1'", [1, 10], "expected `format = 1`"),
        ("format", "fromat", [1, 1], "did you mean `format`?"),
        ("\"Höhle\"", "Höhle", [2, 8], "not valid TOML"),
        ("\"Höhle\"", "„Höhle“", [2, 8], "quotes are curly"),
        ("name = ", "name =\u{A0}", [2, 7], "no-break space"),
        ("name = ", "name\u{A0}= ", [2, 5], "no-break space"),
        ("\"Höhle\"", "7", [2, 8], "expected text"),
        ("gravity", "Gravty", [3, 1], "did you mean `gravity`?"),
        ("gravity", "wind", [3, 1], "the choices are: format, name"),
        ("[0.0, 4.0]", "4", [3, 11], "two numbers in brackets"),
        ("[0.0, 4.0]", "[0.0, nan]", [3, 17], "from -200 to 200"),
        ("[0.0, 4.0]", "[150, 150]", [3, 11], "limit of 200"),
        ("gravity = [0.0, 4.0]", "lives = 0", [3, 9], "from 1 to 99"),
        ("gravity = [0.0, 4.0]", "pilots = 3", [3, 10], "from 1 to 2"),
        ("gravity = [0.0, 4.0]", "deliver = 2", [3, 11], "only 1 crate of cargo"),
        (MAP, "\n", [4, 7], "no tiles"),
        ("#........#", "#...é....#", [7, 5], "`é` is not a tile"),
        ("#........#", "#..\t.....#", [7, 4], "`\\t` is not a tile"),
        ("width = 3", "widht = 3", [15, 1], "did you mean `width`?"),
        ("width = 3", "", [12, 1], "`width` is missing"),
        ("\"depot\"", "\"dpot\"", [18, 8], "did you mean `depot`?"),
        ("[[crate]]", "[[crates]]", [22, 3], "did you mean `crate`?"),
        ("[6, 3]", "[6.5, 3]", [23, 7], "a column or a row"),
        ("[6, 3]", "[6, 4]", [23, 6], "crate is in rock"),
        ("[6, 3]", "[-1, 3]", [23, 6], "off the map, which is 10 × 5"),
        ("[4, 3]", "[0, 3]", [27, 9], "from 1 to 2048"),
    ];
    for (sound, faulty, place, cause) in faults {
        let text = clean().replacen(sound, faulty, 1);
        for text in [text.replace('\n', "\r\n"), text] {
            let problem = only_problem(&text);
            assert!(problem.is_error() && problem.to_string().contains(cause), "{problem}");
            assert_eq!(problem.place(), Some(place), "{problem}");
        }
    }
}

#[test]
fn bad_tile_in_an_indented_map_has_its_place_in_the_file_and_in_the_map() {
    let problem = only_problem(&with_map("\n   ###\n   #?#\n"));
    assert_eq!((problem.place(), problem.at()), (Some([7, 5]), Some([1, 1])));
}

#[test]
fn all_faults_are_told_at_once_in_the_order_of_the_file() {
    let report = Level::check(&clean().replace("size", "sise").replace("name", "nmae"));
    let lines: Vec<_> = report.problems().iter().map(|it| it.place().unwrap()[0]).collect();
    assert_eq!(lines, [2, 27]);
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_by_name() {
    let wide = |width: usize| with_map(&format!("{}\n", ".".repeat(width)).repeat(4));
    let tall = |height: usize| with_map(&"..........\n".repeat(height));
    let hints = |objects: usize| {
        clean() + &"[[hint]]\nat = [1, 1]\nsize = [1, 1]\ntext = ''\n".repeat(objects - 4)
    };
    let long = |bytes: usize| clean() + &"#".repeat(bytes - clean().len());
    let limits: [(&dyn Fn(usize) -> String, _, _); 4] = [
        (&wide, 2048, "limit is 2048 × 2048"),
        (&tall, 2048, "limit is 2048 × 2048"),
        (&hints, 10_000, "limit of 10000"),
        (&long, 16 << 20, "limit of 16 MiB"),
    ];
    for (level, limit, name) in limits {
        assert!(Level::parse(&level(limit)).is_ok(), "{name}");
        assert!(only_problem(&level(limit + 1)).to_string().contains(name), "{name}");
    }
}

#[test]
fn file_of_millions_of_values_is_refused_before_they_are_stored() {
    let text = clean() + &"[[crate]]\nat=[1,1]\n".repeat(800_000);
    let memory = allocation_counter::measure(|| {
        assert!(only_problem(&text).to_string().contains("limit of 2000000"));
    });
    assert!(memory.bytes_max < 2 * text.len() as u64, "{memory:?}");
}

#[test]
fn report_stays_short_however_much_is_wrong() {
    let keys: String = (0..5000).map(|key| format!("key{key} = 1\n")).collect();
    assert_eq!(Level::check(&(keys + &clean())).problems().len(), 50);

    let crates = "{ at = [1, 1], 'é' = 1 }, ".repeat(1000);
    let one_line = format!("format = 1\nname = ''\nmap = '.'\ncrate = [{crates}]");
    let shown = Level::check(&one_line).to_string();
    assert!(shown.len() < 50_000 && shown.ends_with("… and 950 more"), "{shown}");
}

#[test]
fn fault_far_along_a_line_is_told_by_its_column() {
    let text = clean().replace("4.0]", &format!("{}true]", " ".repeat(5000)));
    assert!(Level::check(&text).to_string().contains(":3:5017"));
}

/// What means something to TOML or to a map, and some that means nothing.
const SLIP: &str = "[\\[\\]'\"#=.0-9 \t\r\né\u{FEFF}\\\\-]{0,3}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn mistyped_file_is_a_level_or_gets_an_error(
        edits in prop::collection::vec((0..300_usize, 0..4_usize, SLIP), 1..4)
    ) {
        let mut text = clean();
        for (at, length, typed) in edits {
            let [from, to] = [at, at + length].map(|byte| text.floor_char_boundary(byte));
            text.replace_range(from..to, &typed);
        }
        let shown = Level::check(&text).to_string();
        prop_assert_eq!(Level::parse(&text).is_err(), shown.starts_with("error"));
    }
}
