//! Programs that were written against an earlier release still work. They are in `tests/stored`.

use std::cell::RefCell;
use std::fs;

use assert_cmd::Command;
use serde_json::Value;

const FOLDER: &str = "tests/stored/1";

thread_local!(static PRINTED: RefCell<String> = const { RefCell::new(String::new()) });

#[allow(warnings, clippy::all, reason = "it is never edited")]
mod program {
    macro_rules! println {
        ($($words:tt)*) => {{
            let line = format!($($words)*);
            super::PRINTED.with_borrow_mut(|printed| printed.extend([&line, "\n"]))
        }};
    }

    include!("../stored/1/program.rs");

    pub fn run() {
        main();
    }
}

#[test]
fn program_on_the_library_prints_what_it_printed() {
    program::run();
    assert_eq!(PRINTED.take(), fs::read_to_string(format!("{FOLDER}/program.txt")).unwrap());
}

/// Whether `new` has all that `old` has. Objects may gain fields, and the list of levels entries.
fn has_all(new: &Value, old: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| has_all(new, old)))
        }
        (Value::Array(old), Value::Array(new)) if old.iter().any(|it| it["id"].is_string()) => {
            old.iter().all(|old| new.iter().any(|new| has_all(new, old)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && new.iter().zip(old).all(|(new, old)| has_all(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn commands_print_what_they_printed() {
    let parse = |text: &str| -> Vec<Value> {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let transcript = fs::read_to_string(format!("{FOLDER}/commands.txt")).unwrap();
    let commands: Vec<_> = transcript.split("$ ").filter_map(|it| it.split_once('\n')).collect();
    assert_eq!(commands.len(), 5);
    for (words, old) in commands {
        let mut command = Command::new(env!("CARGO_BIN_EXE_downhaul"));
        let run = command.current_dir(FOLDER).args(words.split(' ')).assert().success();
        let new = parse(str::from_utf8(&run.get_output().stdout).unwrap());
        assert!(has_all(&new.into(), &parse(old).into()), "{words}");
    }
}
