//! The whole game, less the window: signals and a size go in, and shapes come out.

use std::collections::VecDeque;

use egui::{Context, FullOutput, Pos2, RawInput, Rect, ViewportId};

use super::audio::Cues;
use super::input::{Nav, Repeater, Signal, us_label};
use super::screens::{Go, Screen, Stack};
use super::shared::Shared;
use super::ui::{SystemFonts, style};
use crate::profile::Control;
use crate::report::log;

/// Points. At 100%, the interface fits this size to the window.
const DESIGN_SIZE: [f32; 2] = [960.0, 720.0];
/// Points. A window that is forced smaller shows a corner of this, so that no layout turns inside out.
const LEAST_SIZE: egui::Vec2 = egui::vec2(480.0, 360.0);

pub struct Game {
    pub shared: Shared,
    pub egui: Context,
    pub stack: Stack,
    /// A frame takes these up to the first that works a menu, so that each finds the menu as the
    /// one before left it.
    signals: VecDeque<Signal>,
    repeater: Repeater,
    fonts: SystemFonts,
}

impl Game {
    /// A game that shows `screens`, the last on top.
    pub fn new(shared: Shared, screens: Vec<Box<dyn Screen>>) -> Self {
        let egui = style::context(&shared.library.fonts);
        let stack = Stack::new(screens);
        Self {
            shared,
            egui,
            stack,
            signals: VecDeque::new(),
            repeater: Repeater::default(),
            fonts: SystemFonts::default(),
        }
    }

    /// Gives up the screens and all that egui holds, which a panic may have left half changed.
    pub fn start_over(&mut self, screens: Vec<Box<dyn Screen>>) {
        self.stack.rescue();
        self.signals.clear();
        self.fonts = SystemFonts::default();
        (self.stack, self.egui) = (Stack::new(screens), style::context(&self.shared.library.fonts));
    }

    pub fn signal(&mut self, signal: Signal) {
        self.signals.push_back(signal);
    }

    /// Ends the game, unless a screen has a question to ask first.
    pub fn quit(&mut self) {
        self.stack.go(Go::Quit);
    }

    pub fn has_ended(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn pixels_per_point(&self, [width, height]: [u32; 2]) -> f32 {
        let fit = (width as f32 / DESIGN_SIZE[0]).min(height as f32 / DESIGN_SIZE[1]);
        // In steps, so that dragging the window's edge does not set all type anew in every frame.
        let fit = ((fit * 24.0).floor() / 24.0).max(0.25);
        fit * self.shared.profile.settings.video.interface_scale as f32 / 100.0
    }

    /// Runs one frame in a window of `size` pixels. `input` has the time, and the pointer in points.
    pub fn frame(&mut self, mut input: RawInput, size: [u32; 2]) -> FullOutput {
        let scale = self.pixels_per_point(size);
        let points = (egui::vec2(size[0] as f32, size[1] as f32) / scale).max(LEAST_SIZE);
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);

        self.shared.cues = Cues::default();
        let now = input.time.unwrap_or_default();
        let mut nav =
            self.take_signals(now).or_else(|| self.repeater.due(&self.shared.devices, now));
        let output = self.egui.clone().run_ui(input, |ui| {
            self.stack.show(ui, &mut self.shared, nav.take());
            for notice in self.shared.profile.take_notices() {
                log(format_args!("warning: {notice}"));
                self.shared.notices.queue(self.shared.words.say(notice));
            }
            self.shared.notices.show(ui);
            if !self.signals.is_empty() || self.repeater.is_running() {
                ui.request_repaint();
            }
        });
        self.fonts.tend(&self.egui, &output.shapes);
        output
    }

    fn take_signals(&mut self, now: f64) -> Option<Nav> {
        while let Some(signal) = self.signals.pop_front() {
            match signal {
                Signal::Printed(control, label) => self.learn(control, label),
                Signal::Lost(device) => {
                    self.shared.devices.lose(device);
                    self.stack.interrupt(device);
                }
                Signal::Moved(device, control, value) => {
                    let Some(press) = self.shared.devices.feed(device, control, value) else {
                        continue;
                    };
                    if self.stack.heed(press, &mut self.shared) {
                        continue;
                    }
                    let Some(nav) = Nav::of(control) else { continue };
                    if nav.repeats() {
                        self.repeater.start(press, now);
                    } else {
                        self.shared.devices.spend(press);
                    }
                    return Some(nav);
                }
            }
        }
        None
    }

    fn learn(&mut self, control: Control, label: String) {
        let Some(usual) = us_label(control) else { return };
        self.shared.profile.settings.change(|settings| {
            if label == usual {
                settings.key_labels.remove(control.name())
            } else {
                settings.key_labels.insert(control.name().to_owned(), label)
            }
        });
    }
}
