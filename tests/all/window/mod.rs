//! The real window, under Xvfb.

mod designer;
mod driver;

use std::fs;
use std::process::Output;

use driver::{Display, Window, wait_for};
use tempfile::TempDir;

/// Its roof is too high to reach in the time that a slow machine takes to answer.
fn home_with_shaft() -> TempDir {
    let home = TempDir::new().unwrap();
    let level = format!(
        "format = 1\nname = 'Shaft'\nmap = '''\n{}'''\ncrate = [{{ at = [6, 199] }}]\n\
        pad = [{{ kind = 'start', at = [1, 199], width = 3 }}, {{ kind = 'depot', at = [9, 199], width = 3 }}]",
        "............\n".repeat(200)
    );
    fs::write(home.path().join("shaft.toml"), level).unwrap();
    home
}

fn lift_off(window: &Window, key: &str) {
    let resting = window.state("a tick", |_| true)["ships"][0]["y"].as_f64().unwrap();
    window.send(&format!("keydown {key}"));
    window.state("the ship lift", |state| state["ships"][0]["y"].as_f64().unwrap() < resting - 1.0);
    window.send(&format!("keyup {key}"));
}

#[test]
fn real_keys_lift_the_ship_and_hook_a_crate() {
    let (display, home) = (Display::open(), home_with_shaft());
    let window = display.start(home.path(), &["play", "shaft.toml", "--trace"]);
    window.send("key space");
    let hooked = window.state("the hook catch", |state| state["crates"][0]["state"] == "hooked");
    assert!(hooked["frame"].as_u64().unwrap() > 0);
    lift_off(&window, "w");
}

#[test]
fn language_and_binding_chosen_by_keyboard_hold_after_a_restart() {
    let (display, home) = (Display::open(), home_with_shaft());
    let settings = || fs::read_to_string(home.path().join("settings.toml")).unwrap_or_default();
    let window = display.start(home.path(), &[]);
    // Options, from the foot of the menu; Language; the first after the system's.
    window.send("key Up Up Up Return Down Return Down Return");
    wait_for("German", || settings().contains("language = \"de\""));
    window.send("key e Down Down Return i");
    wait_for("the new key", || settings().contains("thrust = [\"KeyI\"]"));
    drop(window);

    lift_off(&display.start(home.path(), &["play", "shaft.toml", "--trace"]), "i");
}

fn assert_one_line(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.contains(cause), "{said}");
}

#[test]
fn no_display_or_no_gpu_gets_one_clear_line() {
    let (display, home) = (Display::open(), TempDir::new().unwrap());
    let output = display.game(home.path()).env_remove("DISPLAY").output().unwrap();
    assert_one_line(&output, "there is no display");

    let no_driver = home.path().join("no-driver.json");
    // With no command, the game would also open a message box and wait for a click.
    let mut game = display.game(home.path());
    let output =
        game.args(["play", "first-haul"]).env("VK_ICD_FILENAMES", no_driver).output().unwrap();
    assert_one_line(&output, "no working Vulkan");
}
