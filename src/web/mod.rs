//! The browser's host: the Rust half of the page in `web`. Each frame, JSON goes in and out.

#![warn(dead_code, unused_imports)]

mod checks;
mod events;
mod graphics;
mod worker;

use std::rc::Rc;
use std::time::Duration;

use egui::{CursorIcon, OutputCommand, ViewportCommand, ViewportId};
use events::{FrameInput, PageInput};
use graphics::Graphics;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{Game, Tracer, panic_report};
use crate::platform::browser;
use crate::profile::{Folders, Profile, Settings, Video};
use crate::render::gpu::Renderer;
use crate::sim::Sim;

#[wasm_bindgen]
pub struct Page {
    game: Game,
    input: PageInput,
    renderer: Renderer,
    /// When the last frame began, in seconds, if it wanted another at once.
    animating_since: Option<f64>,
    /// With `trace`, the text of the last frame.
    words: Option<Vec<(String, [f32; 2])>>,
}

/// What a frame asks of the page.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FrameOutput {
    /// Seconds until the next frame is wanted, if ever.
    wait: Option<f64>,
    /// The CSS name of the cursor.
    cursor: &'static str,
    is_typing: bool,
    copy: Option<String>,
    wants_paste: bool,
    /// For [`worker::Synth::play`].
    sound: String,
}

#[wasm_bindgen]
impl Page {
    /// With `trace`, each tick's state goes to the console. The others set up a first visit: a phone gets
    /// a larger interface, and a system that `is_still` asks for reduced motion.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>, trace: bool, is_phone: bool, is_still: bool) -> Self {
        let profile = Profile::open(Folders::of_user().expect("a page always has its folders"));
        std::panic::set_hook(Box::new(|panic| {
            browser::warn(&panic.to_string());
            browser::crash();
        }));
        panic_report::report_to(&profile.folders.reports());
        if !profile.settings.has_file() {
            profile.settings.change(|Settings { video, .. }| {
                video.interface_scale =
                    if is_phone { *Video::SCALES.end() } else { video.interface_scale };
                (video.moving_background, video.shake) = (!is_still, !is_still);
            });
        }
        let tracer: Tracer = Rc::new(|sim: &Sim, frame| browser::log(&sim.traced(frame)));
        let mut game = Game::new(profile, languages, trace.then_some(tracer), Vec::new());
        game.devices.is_touch = is_phone;
        Self {
            game,
            input: PageInput::default(),
            renderer: Renderer::default(),
            animating_since: None,
            words: trace.then(Vec::new),
        }
    }

    /// Runs and draws a frame. `input` is a [`FrameInput`], and the result a [`FrameOutput`].
    pub fn frame(&mut self, graphics: &mut Graphics, input: &str) -> String {
        let input: FrameInput =
            serde_json::from_str(input).expect("the page and the game are built together");
        let (game, seconds, size) = (&mut self.game, input.seconds, input.size);
        game.quality.is_software = graphics.is_software();
        if let Some(before) = self.animating_since {
            game.quality.observe((seconds - before) as f32, &game.settings().video);
        }
        let input = self.input.take(input, game);
        let output = game.frame(input, size);
        let (settings, root) = (game.settings(), &output.viewport_output[&ViewportId::ROOT]);
        self.animating_since = root.repaint_delay.is_zero().then_some(seconds);
        // The browser rounds a wait up to its next frame, so the cap is a little short.
        let cap = if settings.video.frame_cap > 0 {
            0.9 / f64::from(settings.video.frame_cap)
        } else {
            0.0
        };
        let copied = |command: &OutputCommand| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        };
        let requests = FrameOutput {
            wait: (root.repaint_delay != Duration::MAX)
                .then(|| root.repaint_delay.as_secs_f64().max(cap)),
            cursor: cursor_name(output.platform_output.cursor_icon),
            is_typing: output.platform_output.ime.is_some(),
            copy: output.platform_output.commands.iter().find_map(copied),
            wants_paste: root.commands.contains(&ViewportCommand::RequestPaste),
            sound: json(&(&game.cues, settings.volume)),
        };
        self.words =
            self.words.take().map(|_| checks::words(&output.shapes, game.egui.content_rect()));
        graphics.draw(&mut self.renderer, &game.egui, output, size);
        json(&requests)
    }

    /// With `trace`, each text on the screen and its place, as JSON. A test has no other way to read a canvas.
    pub fn words(&self) -> String {
        json(&self.words)
    }

    /// For when the browser has taken the GPU's context away.
    #[wasm_bindgen(js_name = forgetGraphics)]
    pub fn forget_graphics(&mut self) {
        self.renderer.unload();
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

fn cursor_name(icon: CursorIcon) -> &'static str {
    match icon {
        CursorIcon::None => "none",
        CursorIcon::Text => "text",
        CursorIcon::Crosshair => "crosshair",
        CursorIcon::Grab => "grab",
        CursorIcon::Grabbing => "grabbing",
        CursorIcon::PointingHand => "pointer",
        _ => "default",
    }
}
