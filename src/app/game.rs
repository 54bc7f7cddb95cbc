//! The game without its window: takes device events and a size, and returns shapes and sound cues.

use std::collections::VecDeque;
use std::rc::Rc;

use egui::{Context, FullOutput, Pos2, RawInput, Rect, Ui, ViewportId};

use super::input::{DeviceEvent, Devices, Nav, Repeater, us_label};
use super::quality::AutoQuality;
use super::router::Router;
use super::screen::Go;
use super::stack::Stack;
use super::touch::Touch;
use super::ui::{Focus, Notices, Page, SystemFonts};
use super::{Open, Tracer};
use crate::audio::{Cues, Sound};
use crate::i18n::{Library, Translator};
use crate::platform::{IS_BROWSER, log};
use crate::profile::{Control, Profile, Settings};
use crate::render::style;

/// Points. At 100% scale, an area of this size fits the window.
const DESIGN_SIZE: [f32; 2] = [960.0, 720.0];
/// Points. A smaller window shows a corner of this area, so that no layout gets a negative size.
const MIN_SIZE: egui::Vec2 = egui::vec2(480.0, 360.0);

pub struct Game {
    pub router: Router,
    pub egui: Context,
    pub words: Translator,
    /// The setting that `words` was made for.
    language: Option<String>,
    pub notices: Notices,
    /// The sounds that the last frame requested.
    pub cues: Cues,
    pub quality: AutoQuality,
    stack: Stack,
    pub devices: Devices,
    touch: Touch,
    /// Pending events. A frame handles them up to the first menu input, so that each input sees the
    /// effect of the one before.
    events: VecDeque<DeviceEvent>,
    repeater: Repeater,
    fonts: SystemFonts,
}

impl Game {
    /// A game that shows `screens` over the title, the last on top.
    pub fn new(
        profile: Profile,
        system_languages: Vec<String>,
        tracer: Option<Tracer>,
        screens: Vec<Open>,
    ) -> Self {
        let mut library = Library::with_folder(&profile.folders.locales());
        library.system_languages = system_languages;
        let language = profile.settings.get().language.clone();
        let mut game = Self {
            egui: style::context(&library.fonts),
            words: library.translator(&library.choose(language.as_ref())),
            language,
            router: Router {
                profile,
                library: library.into(),
                display: Rc::default(),
                crew: Rc::new(1.into()),
                tracer,
            },
            notices: Notices::default(),
            cues: Cues::default(),
            quality: AutoQuality::default(),
            stack: Stack::default(),
            devices: Devices::default(),
            touch: Touch::default(),
            events: VecDeque::new(),
            repeater: Repeater::default(),
            fonts: SystemFonts::default(),
        };
        [Open::Title].into_iter().chain(screens).for_each(|screen| game.go(Go::To(screen)));
        game
    }

    pub fn settings(&self) -> Rc<Settings> {
        self.router.profile.settings.get()
    }

    pub fn go(&mut self, go: Go) {
        self.stack.go(go, &self.router);
        // A page has nothing to quit to.
        if IS_BROWSER && self.stack.is_empty() {
            self.stack.go(Go::To(Open::Title), &self.router);
        }
    }

    /// Saves unsaved work when the game cannot continue.
    pub fn rescue(&mut self) {
        self.stack.rescue();
    }

    /// Returns to the title with a new screen stack and egui context: a panic may have corrupted both.
    pub fn start_over(&mut self) {
        self.rescue();
        self.events.clear();
        self.fonts = Default::default();
        self.egui = style::context(&self.router.library.fonts);
        self.return_to_title();
    }

    pub(super) fn return_to_title(&mut self) {
        self.stack = Default::default();
        self.go(Go::To(Open::Title));
    }

    pub fn on_device(&mut self, event: DeviceEvent) {
        self.events.push_back(event);
    }

    /// Ends the game, unless a screen needs confirmation first.
    pub fn quit(&mut self) {
        self.go(Go::Quit);
    }

    pub fn has_ended(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn pixels_per_point(&self, [width, height]: [u32; 2]) -> f32 {
        let fit = (width as f32 / DESIGN_SIZE[0]).min(height as f32 / DESIGN_SIZE[1]);
        // Quantised, so that resizing the window does not lay out all text again in every frame.
        let fit = ((fit * 24.0).floor() / 24.0).max(0.25);
        fit * self.settings().video.interface_scale as f32 / 100.0
    }

    /// Runs one frame in a window of `size` pixels. `input` has the time, and the pointer in points.
    pub fn frame(&mut self, mut input: RawInput, size: [u32; 2]) -> FullOutput {
        let scale = self.pixels_per_point(size);
        let points = (egui::vec2(size[0] as f32, size[1] as f32) / scale).max(MIN_SIZE);
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);

        let is_designing = self.stack.top().is_some_and(|top| top.takes_files());
        self.take_dropped(&mut input, is_designing);
        self.devices.is_touch |=
            input.events.iter().any(|it| matches!(it, egui::Event::Touch { .. }));
        let screen = Rect::from_min_size(Pos2::ZERO, points);
        let moves = self.touch.read(&mut input, screen, &self.settings().touch);
        self.events.extend(moves);

        self.cues = Cues::default();
        let output = self.egui.clone().run_ui(input, |ui| {
            let now = ui.input(|input| input.time);
            let nav = self.take_events(ui, now).or_else(|| self.repeater.due(&self.devices, now));
            let mut touch = std::mem::take(&mut self.touch);
            let go = self.with_page(ui, |stack, page| {
                let go = stack.show(page, nav);
                touch.shown = stack
                    .top()
                    .filter(|_| page.devices.is_touch)
                    .map(|top| top.thumbs())
                    .unwrap_or_default();
                touch.draw(page);
                go
            });
            self.touch = touch;
            self.go(go);
            self.cues.music = self.stack.music();
            for notice in self.router.profile.take_notices() {
                log(format_args!("warning: {notice}"));
                self.notices.queue(notice);
            }
            self.notices.show(ui, &self.words);
            if !self.events.is_empty() || self.repeater.is_running() {
                ui.request_repaint();
            }
        });
        self.fonts.poll(&self.egui, &output.shapes);
        output
    }

    fn with_page<R>(&mut self, ui: &mut Ui, act: impl FnOnce(&mut Stack, &mut Page) -> R) -> R {
        let (settings, library) = (&self.settings(), &self.router.library);
        if self.language != settings.language {
            self.language.clone_from(&settings.language);
            self.words = library.translator(&library.choose(self.language.as_ref()));
        }
        let is_high_quality = self.quality.is_high(&settings.video);
        let Self { stack, words, devices, notices, cues, .. } = self;
        let focus = &mut Focus::default();
        act(
            stack,
            &mut Page {
                ui,
                focus,
                since: 0.0,
                words,
                settings,
                is_high_quality,
                devices,
                notices,
                cues,
            },
        )
    }

    fn take_events(&mut self, ui: &mut Ui, now: f64) -> Option<Nav> {
        while let Some(event) = self.events.pop_front() {
            match event {
                DeviceEvent::KeyLabel(control, label) => self.learn_label(control, label),
                DeviceEvent::Lost(device) => {
                    self.devices.lose(device);
                    // A browser's hidden tab may never get another frame.
                    self.stack.rescue();
                    let go = self.stack.top().map_or(Go::Stay, |top| top.interrupt());
                    self.go(go);
                }
                DeviceEvent::Moved(device, control, value) => {
                    let Some(press) = self.devices.feed(device, control, value) else { continue };
                    match self.with_page(ui, |stack, page| stack.top()?.on_press(press, page)) {
                        Some(Go::Stay) => {}
                        Some(go) => {
                            self.cues.menu = Some(Sound::MenuAccept);
                            self.go(go);
                        }
                        None => {
                            let Some(nav) = Nav::of(control) else { continue };
                            if nav.repeats() {
                                self.repeater.start(press, now)
                            } else {
                                self.devices.spend(press)
                            }
                            return Some(nav);
                        }
                    }
                }
            }
        }
        None
    }

    fn learn_label(&mut self, control: Control, label: String) {
        let Some(us_default) = us_label(control) else { return };
        self.router.profile.settings.change(|settings| {
            if label == us_default {
                settings.key_labels.remove(control.name())
            } else {
                settings.key_labels.insert(control.name().to_owned(), label)
            }
        });
    }
}
