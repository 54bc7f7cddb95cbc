//! `downhaul share`, and a code in place of a level.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;

/// The exit status, the standard output and the standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = cargo_bin_cmd!("downhaul").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_code_flies_as_its_level_does_wrapped_or_in_a_file() {
    let (_, code, _) = run(&["share", "first-haul"]);
    assert_eq!(code.lines().count(), 1);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("code.txt");
    fs::write(&file, &code).unwrap();

    let flight = |level| run(&["sim", level, "--ticks", "30"]);
    let wrapped = format!("{}\n  {}", &code[..60], &code[60..]);
    for level in [&code, &wrapped, file.to_str().unwrap()] {
        assert_eq!(flight(level), flight("first-haul"));
        assert_eq!(run(&["share", level]), (0, code.clone(), String::new()));
    }
}

#[test]
fn a_damaged_code_is_refused_with_its_cause() {
    let (_, code, _) = run(&["share", "first-haul"]);
    let altered = format!("{}{}", &code[..40], &code[44..]);
    for (code, cause) in [(&code[..code.len() / 2], "cut short"), (&altered, "altered")] {
        let (status, _, message) = run(&["check", code]);
        assert_eq!(status, 1);
        assert!(message.contains(cause) && message.contains("<share code>"), "{message}");
    }
}

#[test]
fn a_level_with_errors_gets_no_code() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bare.toml");
    fs::write(&file, "format = 1\nname = 'downhaul1:'\nmap = '..'").unwrap();
    let (status, code, message) = run(&["share", file.to_str().unwrap()]);
    assert_eq!((status, code.as_str()), (1, ""));
    assert!(message.contains("no start pad"), "{message}");
}
