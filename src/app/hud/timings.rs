//! An optional overlay of frame and tick times.

use std::time::Duration;

use egui::{Rect, vec2};

use crate::app::ui::Page;
use crate::i18n::Message;
use crate::render::{style, text};

/// The weight of the newest sample in the moving average.
const SAMPLE_WEIGHT: f64 = 0.05;

/// Moving averages, in seconds.
#[derive(Default)]
pub struct Timings {
    frame: Option<f64>,
    tick: Option<f64>,
}

impl Timings {
    pub fn update(&mut self, page: &Page, tick: Duration) {
        add_sample(&mut self.frame, page.ui.input(|input| input.unstable_dt).into());
        add_sample(&mut self.tick, tick.as_secs_f64());
    }

    pub fn draw(&self, page: &Page, room: Rect) {
        let words = Message::new("timings")
            .with("frame", self.frame.unwrap_or(0.0) * 1e3)
            .with("tick", self.tick.unwrap_or(0.0) * 1e6);
        let panel = Rect::from_min_size(room.left_bottom() - vec2(0.0, 28.0), vec2(230.0, 28.0));
        style::panel(page.painter(), panel);
        page.write(text::plain(13.0), panel.shrink2(vec2(10.0, 0.0)), words);
    }
}

fn add_sample(mean: &mut Option<f64>, seconds: f64) {
    *mean = Some(mean.map_or(seconds, |mean| mean + (seconds - mean) * SAMPLE_WEIGHT));
}
