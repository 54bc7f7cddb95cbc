use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::geometry::vec2;
use crate::level::{BuiltIn, CrateKind, Hint, Level, Transform};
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
    Object::new(at, ObjectKind::Crate(CrateKind::Standard))
}

#[test]
fn a_clean_file_leaves_out_what_is_usual() {
    let mut level = Draft::blank(TileMap::filled(3, 1, Tile::Air));
    level.objects = vec![a_crate([0, 0]), Object::new([0, 0], ObjectKind::ALL[0].clone())];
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
        level.objects[2].kind = ObjectKind::Crate(CrateKind::Standard);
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

const MACHINES: &str = "format = 1\nname = ''\ngun = false\nmap = '...'
    blaster = [{ at = [1, 1], speed = 7.5, link = 'A', runs = 'without' }, { at = [1, 1], speed = '9, 3' }]
    gate = { at = [2, 1], size = [1, 3], opens = 'one-way', toward = 'left', range = 2 }
    magnet = { at = [0, 0], swirl = -3, off = 1 }
    drone = { kind = 'patrol', at = [5, 5], path = [[7, 5], [2, 9]], armour = 4 }";

#[test]
fn machines_come_back_and_a_path_moves_with_its_drone() {
    let mut level = draft(MACHINES);
    level.objects.extend(ObjectKind::varieties().into_iter().map(|it| Object::new([3, 4], it)));
    let written = draft(&level.to_text());
    assert!(!written.gun && level.objects.iter().all(|object| written.objects.contains(object)));
    assert!(saved(MACHINES, |level| level.objects[4].at = [6, 5]).contains("[[8, 5], [3, 9]]"));
}

#[test]
fn rule_that_changes_its_kind_loses_the_keys_of_the_old_one() {
    let mut level =
        draft("format = 2\nname = ''\nmap = '...'\nrule = { kind = 'time', seconds = 9 }");
    let old = level.to_text();
    let ObjectKind::Rule(rule) = &mut level.objects[0].kind else { panic!() };
    rule.kind = crate::level::objects::RuleKind::Damage;
    assert!(old.contains("seconds") && !level.to_text_over(&old).contains("seconds"));
}

#[test]
fn machines_come_back_from_two_flips_or_four_quarter_turns() {
    for (turn, count) in
        [(Transform::LeftToRight, 2), (Transform::TopToBottom, 2), (Transform::Clockwise, 4)]
    {
        let mut objects = draft(MACHINES).objects;
        for done in 1..=count {
            objects.iter_mut().for_each(|object| object.kind.transform(turn));
            assert_eq!(objects == draft(MACHINES).objects, done == count, "{turn:?}");
        }
    }
}

#[test]
fn each_change_to_a_machine_is_a_new_level_to_hold_records_for() {
    let edits =
        [("", ""), ("false", "true"), ("7.5", "8"), ("'left'", "'right'"), ("[2, 9]", "[2, 8]")];
    let print = |(old, new)| {
        Level(draft(&MACHINES.replace(old, new)).into(), Default::default()).fingerprint()
    };
    assert_eq!(std::collections::BTreeSet::from(edits.map(print)).len(), edits.len());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_and_numbers_come_back(
        text in r#"(\PC|['"\\\n\r\t\x00\x7f#{}]|'''|""")*"#,
        pull in -100.0..100.0f64,
        fuel in 0.0..=1.0f64,
    ) {
        let mut level = draft(BY_HAND);
        (level.name, level.author) = (text.clone(), text.clone());
        (level.gravity, level.fuel, level.time_marks[2]) = (vec2(pull, 0.1), fuel, Some(pull.abs()));
        level.objects[0].meant = vec![WarningKind::InAir, WarningKind::OutOfReach];
        level.objects.push(Object::new([-3, 1], ObjectKind::Hint(Hint { size: [2, 3], text })));
        prop_assert_eq!(&draft(&level.to_text()), &level);
        prop_assert_eq!(&draft(&level.to_text_over(BY_HAND)), &level);
    }
}

#[test]
fn what_only_format_2_has_raises_the_format_and_keeps_the_comments() {
    let old = "format = 1 # first\nname = '' # mine\nmap = '...'\n";
    let changes: [fn(&mut Draft); 3] = [
        |level| level.darkness = 0.5,
        |level| level.theme = crate::level::Theme::Temple,
        |level| {
            level.objects.push(Object::new([1, 0], ObjectKind::Prop(crate::level::PropKind::Lamp)))
        },
    ];
    for change in changes {
        let mut level = draft(old);
        change(&mut level);
        let text = level.to_text_over(old);
        assert!(text.starts_with("format = 2 # first\nname = '' # mine"), "{text}");
        assert_eq!(draft(&text), Draft { format: crate::level::Format::Two, ..level });

        let refusal = Draft::parse(&text.replace("format = 2", "format = 1")).unwrap_err();
        assert!(refusal.to_string().contains("needs `format = 2`"), "{refusal}");
    }
}
