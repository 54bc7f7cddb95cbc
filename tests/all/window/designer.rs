//! A level made with a real mouse, in a window of 1280 × 720.

use std::fs;

use downhaul::level::Level;
use downhaul::terrain::Tile;
use tempfile::TempDir;

use super::driver::{Display, Window, wait_for};

/// The middle of a cell of a new level, which is fitted to the canvas.
fn point_at(window: &Window, [x, y]: [i32; 2]) {
    let [x, y] =
        [(224.0, x), (119.3, y)].map(|(edge, along)| edge + (f64::from(along) + 0.5) * 17.91);
    window.send(&format!("mousemove --window WINDOW {x:.0} {y:.0}"));
}

/// Repeats `step` until it has worked. A slow machine may take many keys in one frame, and a
/// screen reads only those that come once it is up.
fn until(what: &str, step: impl Fn(), has_worked: impl Fn() -> bool) {
    wait_for(what, || {
        has_worked() || {
            step();
            false
        }
    });
}

#[test]
fn cavern_is_drawn_with_the_mouse_then_saved_flown_and_reopened() {
    let (display, home) = (Display::open(), TempDir::new().unwrap());
    let file = home.path().join("levels/level.toml");
    let saved = || fs::read_to_string(&file).unwrap_or_default();
    let draft = || fs::read_to_string(home.path().join("autosave/1.toml")).unwrap_or_default();

    let window = display.start(home.path(), &["edit", "--trace"]);
    let carve = || {
        point_at(&window, [20, 19]);
        window.send("mousedown 1");
        [[32, 19], [32, 8], [39, 8]].into_iter().for_each(|cell| point_at(&window, cell));
        window.send("mouseup 1 sleep 1");
    };
    until("the cavern in the autosave", carve, || !draft().is_empty());
    // The tab of special things, and the first of them.
    let place = || {
        window.send("mousemove --window WINDOW 40 301 sleep 0.3 click 1 sleep 0.3");
        window.send("mousemove --window WINDOW 100 332 sleep 0.3 click 1 sleep 0.3");
        point_at(&window, [38, 10]);
        window.send("click 1 sleep 1");
    };
    until("the crate", place, || draft().contains("[38, 10]"));
    until(
        "the file",
        || window.send("key ctrl+s sleep 0.5 key Return sleep 0.5"),
        || file.exists(),
    );
    let level = Level::parse(&saved()).unwrap();
    assert!([[28, 19], [32, 14], [36, 8]].iter().all(|&cell| level.map().get(cell) == Tile::Air));
    assert_eq!(Level::check(&saved()).problems(), []);

    window.send("key F5");
    assert_eq!(window.state("the playtest", |_| true)["crates"][1]["x"], 38.5);
    super::lift_off(&window, "w");
    drop(window);

    let window = display.start(home.path(), &["edit", "levels/level.toml"]);
    let erase = || {
        window.send("key e sleep 0.3");
        point_at(&window, [2, 2]);
        window.send("click 1 sleep 0.3 key ctrl+s sleep 0.5");
    };
    let reopened = || Level::parse(&saved()).unwrap();
    until("the second save", erase, || reopened().map().get([2, 2]) == Tile::Air);
    assert!(reopened().map().get([32, 14]) == Tile::Air && saved().contains("[38, 10]"));
}
