//! How long frames and ticks take, for those who ask.

use std::time::Duration;

use egui::{Rect, vec2};

use crate::app::ui::{Page, style, text};
use crate::i18n::Message;

/// The weight of the newest measure in a running mean.
const NEWEST: f64 = 0.05;

/// Seconds.
#[derive(Default)]
pub struct Timings {
    frame: Option<f64>,
    tick: Option<f64>,
}

impl Timings {
    pub fn note_tick(&mut self, time: Duration) {
        note(&mut self.tick, time.as_secs_f64());
    }

    pub fn draw(&mut self, page: &Page, room: Rect) {
        let frame = note(&mut self.frame, page.ui.input(|input| input.unstable_dt).into());
        let words = Message::new("timings")
            .with("frame", frame * 1e3)
            .with("tick", self.tick.unwrap_or(0.0) * 1e6);
        let panel = Rect::from_min_size(room.left_bottom() - vec2(0.0, 28.0), vec2(230.0, 28.0));
        style::panel(page.painter(), panel);
        text::plain(13.0).draw(page.painter(), panel.shrink2(vec2(10.0, 0.0)), &page.say(words));
    }
}

fn note(mean: &mut Option<f64>, seconds: f64) -> f64 {
    *mean.insert(mean.map_or(seconds, |mean| mean + (seconds - mean) * NEWEST))
}
