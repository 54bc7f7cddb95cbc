//! The input file.

use downhaul::sim::{Action, Input, Inputs};

const CLEAN: &str = "2 thrust\n1 thrust:0.5 right | grapple\n1\n";

#[test]
fn lines_are_runs_of_ticks() {
    let none = Input::default();
    let thrust = [none.with(Action::Thrust), none];
    let both =
        [none.with_strength(Action::Thrust, 0.5).with(Action::Right), none.with(Action::Grapple)];
    let inputs = Inputs::parse(CLEAN).unwrap();
    assert_eq!(inputs.ticks().collect::<Vec<_>>(), [thrust, thrust, both, [none, none]]);
}

#[test]
fn every_action_has_a_word() {
    let words = "thrust left right grapple reel-in reel-out fire roll-left roll-right scuttle \
                 assist-level assist-landing assist-fuel assist-hull";
    let held = |word| Inputs::parse(&format!("1 {word}")).unwrap().ticks().next().unwrap()[0];
    let distinct: std::collections::HashSet<_> = words.split(' ').map(held).collect();
    assert_eq!(distinct.len(), 14);
    assert!(!distinct.contains(&Input::default()));
}

#[test]
fn file_as_people_type_it_reads_as_the_clean_one() {
    let typed = [
        format!("\u{FEFF}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  # why | not\n\n"),
        CLEAN.replace(' ', "\t "),
        CLEAN.replace(" | ", "|"),
        CLEAN.replace("0.5", ".50"),
        CLEAN.replace('2', "2.0"),
        CLEAN.to_uppercase(),
        CLEAN.trim_end().to_owned(),
    ];
    for text in typed {
        assert_eq!(Inputs::parse(&text), Inputs::parse(CLEAN), "{text:?}");
    }
}

#[test]
fn fault_has_its_line_column_and_cause() {
    let faults = [
        ("thrust", 1, "a line begins with a whole number"),
        ("-3 thrust", 1, "a line begins with a whole number"),
        ("1.5", 1, "a line begins with a whole number"),
        ("3 left trust", 8, "did you mean `thrust`?"),
        ("3 reel_in", 3, "did you mean `reel-in`?"),
        ("3 飛ぶ", 3, "the choices are: thrust, left"),
        ("3 thrust:50", 3, "a strength from 0 to 1"),
        ("3 thrust:nan", 3, "a strength from 0 to 1"),
        ("3 grapple:0.5", 3, "only `thrust`, `left` and `right`"),
        ("3 | |left", 6, "limit of 2"),
        ("99999999999999", 1, "limit of 5184000 ticks"),
    ];
    for (line, column, cause) in faults {
        let report = Inputs::parse(&format!("# é\n10 thrust\n{line}\n")).unwrap_err();
        let problem = &report.problems()[0];
        assert!(problem.to_string().contains(cause), "{line}: {problem}");
        assert_eq!(problem.place(), Some([3, column]), "{line}");
    }
}
