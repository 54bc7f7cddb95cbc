//! Programs that were written against an earlier release still work. They are in `tests/stored`.

use std::cell::RefCell;
use std::fs;

use assert_cmd::Command;
use serde_json::Value;

thread_local!(static PRINTED: RefCell<String> = const { RefCell::new(String::new()) });

macro_rules! println {
    ($($words:tt)*) => {{
        let line = format!($($words)*);
        super::PRINTED.with_borrow_mut(|printed| printed.extend([&line, "\n"]))
    }};
}

macro_rules! program {
    ($name:ident, $file:literal) => {
        #[allow(warnings, clippy::all, reason = "it is never edited")]
        mod $name {
            include!($file);

            pub fn run() {
                main();
            }
        }
    };
}

program!(first, "../stored/1/program.rs");
program!(second, "../stored/2/program.rs");

#[test]
fn program_on_the_library_prints_what_it_printed() {
    for (format, run) in (1..).zip([first::run, second::run]) {
        run();
        let printed = fs::read_to_string(format!("tests/stored/{format}/program.txt")).unwrap();
        assert_eq!(PRINTED.take(), printed);
    }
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
    assert_transcript("tests/stored/1", 5);
    assert_transcript("tests/stored/2", 5);
}

fn assert_transcript(folder: &str, count: usize) {
    let parse = |text: &str| -> Vec<Value> {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let transcript = fs::read_to_string(format!("{folder}/commands.txt")).unwrap();
    let commands: Vec<_> = transcript.split("$ ").filter_map(|it| it.split_once('\n')).collect();
    assert_eq!(commands.len(), count);
    for (words, old) in commands {
        let mut command = Command::new(env!("CARGO_BIN_EXE_downhaul"));
        let run = command.current_dir(folder).args(words.split(' ')).assert().success();
        let new = parse(str::from_utf8(&run.get_output().stdout).unwrap());
        assert!(has_all(&new.into(), &parse(old).into()), "{words}");
    }
}
