//! The world as the screens draw it.

use egui::{FullOutput, RawInput, Shape};
use tiny_skia::Pixmap;

use super::harness::{Harness, ROOM, home_with};
use crate::app::Mission;
use crate::app::screen::Go;
use crate::level::Level;
use crate::render::gpu::Offscreen;

/// The room, stretched until its crate is two screens from the start.
fn long_room() -> Mission {
    let level = ROOM.replace("....................", &".".repeat(100)).replace("[7, 7]", "[90, 7]");
    Mission::own(Level::parse(&level).unwrap())
}

fn opened(settings: &str) -> Harness {
    Harness::showing(home_with(&[("settings.toml", settings)]), vec![long_room().into()])
}

fn shows_start(app: &Harness) -> bool {
    app.texts().contains(&"START")
}

#[test]
fn level_opens_on_its_cargo_and_the_camera_goes_to_the_ship() {
    let mut app = opened("");
    app.frames(30);
    assert!(!shows_start(&app));
    app.frames(160);
    assert!(shows_start(&app));
    assert_eq!(app.take_ticks().pop().unwrap().tick(), 0);
}

#[test]
fn any_key_skips_the_flyover_and_a_retry_or_reduced_motion_has_none() {
    let mut app = opened("");
    app.tap("KeyJ");
    assert!(shows_start(&app));
    app.tap("KeyR");
    assert!(shows_start(&app));
    app.tap("Escape");
    app.choose("restart");
    app.frames(2);
    assert!(shows_start(&app));
    assert!(shows_start(&opened("video.moving-background = false")));
}

#[test]
fn frame_with_two_panes_every_material_and_the_hud_takes_under_60_draw_calls() {
    let row = "....................\n";
    let shaft = format!("'''\n{}", "...............=~%..\n".repeat(92) + row);
    let level = ROOM
        .replacen("'''\n", &shaft, 1)
        .replace(", 7]", ", 100]")
        .replace("lives = 1", "pilots = 2");
    let mut app = Harness::at_title();
    // A new context sends its fonts again.
    app.game.start_over();
    app.game.go(Go::to(Mission::own(Level::parse(&level.replace("        .", ".")).unwrap())));
    app.push("KeyW", 1.0);
    let mut output = FullOutput::default();
    for frame in 0..200 {
        let input = RawInput { time: Some(f64::from(frame) / 60.0), ..RawInput::default() };
        output.append(app.game.frame(input, app.size));
    }
    let panes = output.shapes.iter().filter(|it| matches!(it.shape, Shape::Callback(_))).count();
    let (primitives, pixels) =
        (app.game.egui.tessellate(output.shapes, 1.0), &mut Pixmap::new(1280, 720).unwrap());
    let mut gpu = Offscreen::open().unwrap();
    gpu.draw(pixels, &primitives, output.textures_delta, 1.0);
    let calls = gpu.draw(pixels, &primitives, Default::default(), 1.0).draw_calls;
    assert!(panes == 2 && calls < 60, "{panes} panes, {calls} calls");
}
