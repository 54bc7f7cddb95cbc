use proptest::prelude::*;

use super::*;
use crate::geometry::vec2;
use crate::level::{BuiltIn, CrateKind};
use crate::terrain::Tile;

const BY_HAND: &str = r#"# The first cave that I made.
format = 1
name = 'Grotto'   # a working title
gravity = [0, 4]  # a little light
# Two are enough.
deliver = 2
map = '''
    ########
    #f.....#
    #......#
    ########
'''

# ---- Cargo ----

# The easy one.
[[crate]]
at = [2, 2] # by the wall

[[pad]]
kind = "Start"
at = [3, 2]
width = 2

# The hard one.
[[crate]]
at = [5, 2]
kind = "heavy" # on purpose
"#;

fn draft(text: &str) -> Draft {
    let mut problems = Vec::new();
    read(text, &mut problems).unwrap_or_else(|| panic!("{problems:?} in\n{text}")).0
}

/// The text after `edit`, which must read back as the edited level.
fn saved(original: &str, edit: impl FnOnce(&mut Draft)) -> String {
    let mut edited = draft(original);
    edit(&mut edited);
    let text = edited.to_text_over(original);
    assert_eq!(draft(&text), draft(&edited.to_text()), "{text}");
    text
}

fn a_crate(at: [i32; 2]) -> Object {
    Object::new(at, Thing::Crate(CrateKind::Standard))
}

#[test]
fn a_clean_file_leaves_out_what_is_usual() {
    let mut level = Draft::blank(TileMap::filled(3, 1, Tile::Air));
    level.objects = vec![a_crate([0, 0]), Object::new([0, 0], Thing::KINDS[0].clone())];
    let expected = "format = 1\nname = \"\"\nmap = '''\n...\n'''\n\n\
        [[pad]]\nkind = \"start\"\nat = [0, 0]\nwidth = 3\n\n[[crate]]\nat = [0, 0]\n";
    assert_eq!(level.to_text(), expected);
}

#[test]
fn built_in_levels_survive_both_ways_of_writing() {
    for BuiltIn { text, level, .. } in BuiltIn::all() {
        assert_eq!(&draft(&level.draft().to_text()), level.draft());
        assert_eq!(&level.draft().to_text_over(text), text);
    }
}

#[test]
fn an_unchanged_file_is_written_as_it_was() {
    for text in [BY_HAND.to_owned(), BY_HAND.replace('\n', "\r\n")] {
        assert_eq!(saved(&text, |_| {}), text);
    }
}

#[test]
fn a_changed_value_keeps_its_comments_and_its_neighbours() {
    let text = saved(BY_HAND, |level| {
        level.name = "Grotto II".into();
        level.objects[1].at = [1, 2];
        level.objects[2].thing = Thing::Crate(CrateKind::Standard);
    });
    let expected = BY_HAND.replace("'Grotto'", "\"Grotto II\"").replace("[2, 2]", "[1, 2]");
    assert_eq!(text, expected.replace("heavy", "standard"));
}

#[test]
fn a_deleted_object_takes_only_its_own_comments() {
    let text = saved(BY_HAND, |level| drop(level.objects.remove(1)));
    assert!(!text.contains("easy") && !text.contains("by the wall"), "{text}");
    assert!(text.contains("# The hard one.\n[[crate]]\nat = [5, 2]"), "{text}");
    assert!(text.contains("# ---- Cargo ----"), "{text}");
}

#[test]
fn the_comment_of_a_key_that_goes_is_kept() {
    assert!(saved(BY_HAND, |level| level.deliver = None).ends_with("\n# Two are enough.\n"));
}

#[test]
fn crates_are_written_in_their_order() {
    let text = saved(BY_HAND, |level| {
        level.objects.swap(1, 2);
        level.objects.insert(0, a_crate([6, 1]));
    });
    let cells: Vec<_> = draft(&text).crates().map(|(_, cell)| cell).collect();
    assert_eq!(cells, [[6, 1], [5, 2], [2, 2]]);
}

#[test]
fn lists_in_brackets_and_lone_tables_take_more_objects() {
    let head = "format = 1\nname = ''\nmap = '....'\nmedals.time = 9 # tight\n";
    let lists = [
        "crate = [\n  # mine\n  { at = [0, 0] },\n]\n",
        "# mine\n[crate]\nat = [0, 0]\n",
        "# mine\ncrate = { at = [0, 0] }\n",
    ];
    for list in lists {
        let text = saved(&format!("{head}{list}"), |level| {
            level.objects.push(a_crate([1, 0]));
            level.fuel_mark = Some(3.0);
        });
        assert!(text.contains("# mine") && text.contains("# tight"), "{text}");
    }
}

proptest! {
    #[test]
    fn any_text_and_numbers_come_back(
        text in r#"(\PC|['"\\\n\r\t\x00\x7f#{}]|'''|""")*"#,
        pull in -100.0..100.0f64,
        fuel in 0.0..=1.0f64,
    ) {
        let mut level = draft(BY_HAND);
        (level.name, level.author) = (text.clone(), text.clone());
        (level.gravity, level.fuel, level.time_mark) = (vec2(pull, 0.1), fuel, Some(pull.abs()));
        level.objects[0].meant = vec![Doubt::InAir, Doubt::OutOfReach];
        level.objects.push(Object::new([-3, 1], Thing::Hint { size: [2, 3], text }));
        prop_assert_eq!(&draft(&level.to_text()), &level);
        prop_assert_eq!(&draft(&level.to_text_over(BY_HAND)), &level);
    }
}
