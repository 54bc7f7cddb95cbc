//! The options, on four tabs. Each change takes effect, and is saved, at once.

mod controls;
mod rebind;
mod thumb_layout;
pub mod video;

use std::rc::Rc;

use controls::ControlsTab;
use video::VideoOptions;

use super::dialog::Dialog;
use crate::app::display::Display;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::i18n::{Library, Message};
use crate::platform::IS_BROWSER;
use crate::profile::{Assists, Profile, Quality, Settings, Store, Video, Volume, backup};
use crate::render::style::GAP;
use crate::render::text;

const TABS: [&str; 4] = ["tab-general", "tab-controls", "tab-sound", "tab-assists"];
/// Points.
pub const ROW: f32 = 42.0;
/// Frames per second. The last value means no cap.
const FRAME_CAPS: [u32; 8] = [30, 60, 90, 120, 144, 165, 240, u32::MAX];

pub struct Options {
    profile: Profile,
    settings: Store<Settings>,
    library: Rc<Library>,
    video: VideoOptions,
    tab: usize,
    controls: ControlsTab,
}

impl Screen for Options {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut prompts =
            vec![(Nav::Accept, "select"), (Nav::Back, "back"), (Nav::Next, "next-tab")];
        if self.controls.can_clear && self.tab == 1 {
            prompts[2] = (Nav::Clear, "clear");
        }
        let mut rows = Rows(page.sheet("options", 780.0, &prompts));
        page.tabs(rows.take(40.0), TABS, &mut self.tab);
        rows.take(2.0);
        let height = |count: usize| count as f32 * (ROW + GAP) - GAP;
        match self.tab {
            0 => page.scroll(
                "general",
                rows.0,
                height(if IS_BROWSER { 10 } else { 12 }),
                |page, rows| self.general(page, rows),
            ),
            1 => page.scroll("controls", rows.0, ControlsTab::HEIGHT, |page, rows| {
                self.controls.show(page, rows, &self.settings)
            }),
            2 => page.scroll("sound", rows.0, height(3), |page, rows| self.sound(page, rows)),
            _ => page.scroll("assists", rows.0, height(7), |page, rows| self.assists(page, rows)),
        }
    }
}

impl Options {
    pub fn new(profile: Profile, library: Rc<Library>, display: Rc<Display>) -> Self {
        let settings = profile.settings.clone();
        let video = VideoOptions { settings: settings.clone(), display };
        Self { profile, settings, library, video, tab: 0, controls: ControlsTab::default() }
    }

    fn general(&self, page: &mut Page, mut rows: Rows) -> Go {
        let mut go = Go::Stay;
        if page.picker(rows.take(ROW), "language", &page.say("language-name")) {
            go = Go::to(self.languages());
        }
        go = self.window(page, &mut rows).unwrap_or(go);
        let quality = quality_name(self.settings.get().video.quality);
        if page.picker(rows.take(ROW), "quality", &page.say(quality)) {
            go = Go::to(self.qualities());
        }

        let mut video = self.settings.get().video;
        if !IS_BROWSER {
            page.switch(rows.take(ROW), "vsync", &mut video.vsync);
        }
        let mut cap = if video.frame_cap == 0 { u32::MAX } else { video.frame_cap };
        page.stepper(rows.take(ROW), "frame-cap", (&mut cap, &FRAME_CAPS), |cap| match cap {
            u32::MAX => "frame-cap-none".into(),
            cap => Message::new("frames-a-second").with("number", cap),
        });
        video.frame_cap = if cap == u32::MAX { 0 } else { cap };
        page.per_cent(rows.take(ROW), "interface-scale", &mut video.interface_scale, Video::SCALES);
        page.switch(rows.take(ROW), "moving-background", &mut video.moving_background);
        page.switch(rows.take(ROW), "shake", &mut video.shake);
        page.switch(rows.take(ROW), "high-contrast", &mut video.high_contrast);
        page.switch(rows.take(ROW), "minimap", &mut video.minimap);
        self.settings.change(|settings| settings.video = video);
        let [export, open] = Rows::columns(rows.take(ROW));
        if page.button(export, "backup-export") {
            page.export(backup::FILE_NAME, self.profile.backup());
        }
        if page.button(open, "open-file") { Go::pick_file() } else { go }
    }

    #[cfg(not(target_family = "wasm"))]
    fn window(&self, page: &mut Page, rows: &mut Rows) -> Option<Go> {
        let mut go = None;
        let (mode, _) = self.video.mode();
        if page.picker(rows.take(ROW), "video-mode", &page.say(video::mode_name(mode))) {
            go = Some(Go::to(self.video.modes()));
        }
        if page.picker(rows.take(ROW), "video-size", &page.say(video::size_name(self.video.size())))
        {
            go = Some(Go::to(self.video.sizes()));
        }

        go
    }

    /// A page is as large as the browser makes it, and the browser may leave fullscreen by itself.
    #[cfg(target_family = "wasm")]
    fn window(&self, page: &mut Page, rows: &mut Rows) -> Option<Go> {
        use crate::platform::browser;
        let mut is_full = browser::is_fullscreen();
        page.switch(rows.take(ROW), "mode-fullscreen", &mut is_full);
        if is_full != browser::is_fullscreen() {
            browser::toggle_fullscreen();
        }
        None
    }

    fn sound(&self, page: &mut Page, mut rows: Rows) -> Go {
        let mut volume = self.settings.get().volume;
        page.per_cent(rows.take(ROW), "volume-master", &mut volume.master, Volume::RANGE);
        page.per_cent(rows.take(ROW), "volume-music", &mut volume.music, Volume::RANGE);
        page.per_cent(rows.take(ROW), "volume-effects", &mut volume.effects, Volume::RANGE);
        self.settings.change(|settings| settings.volume = volume);
        Go::Stay
    }

    fn assists(&self, page: &mut Page, mut rows: Rows) -> Go {
        page.write(text::plain(15.0).quiet(), rows.take(ROW), "assists-note");
        let mut assists = self.settings.get().assists;
        page.per_cent(rows.take(ROW), "assist-speed", &mut assists.speed, Assists::SPEEDS);
        page.switch(rows.take(ROW), "assist-levelling", &mut assists.self_levelling);
        page.switch(rows.take(ROW), "assist-landings", &mut assists.gentle_landings);
        page.switch(rows.take(ROW), "assist-endless-fuel", &mut assists.endless_fuel);
        page.switch(rows.take(ROW), "assist-no-damage", &mut assists.no_damage);
        page.switch(rows.take(ROW), "assist-flight-path", &mut assists.flight_path);
        self.settings.change(|settings| settings.assists = assists);
        Go::Stay
    }

    fn qualities(&self) -> Dialog {
        let choices =
            [Quality::Auto, Quality::Low, Quality::High].map(|it| (quality_name(it).into(), it));
        let current = self.settings.get().video.quality;
        self.list("quality", choices, &current, |settings, quality| {
            settings.video.quality = quality
        })
    }

    fn languages(&self) -> Dialog {
        let current =
            self.settings.get().language.as_ref().map(|tag| self.library.choose(Some(tag)));
        let offered = self.library.languages().into_iter().map(|it| (it.name.into(), Some(it.tag)));
        let choices = [("language-of-system".into(), None)].into_iter().chain(offered);
        self.list("language", choices, &current, |settings, tag| settings.language = tag)
    }

    /// A dialog that sets one of `choices`.
    fn list<T: Clone + PartialEq + 'static>(
        &self,
        title: &'static str,
        choices: impl IntoIterator<Item = (Message, T)>,
        current: &T,
        set: fn(&mut Settings, T),
    ) -> Dialog {
        choices.into_iter().fold(Dialog::new(title), |dialog, (name, value)| {
            let settings = self.settings.clone();
            dialog.choice(name, value == *current, move |_| {
                settings.change(|settings| set(settings, value.clone()));
                Go::Back
            })
        })
    }
}

fn quality_name(quality: Quality) -> &'static str {
    match quality {
        Quality::Auto => "quality-auto",
        Quality::Low => "quality-low",
        Quality::High => "quality-high",
    }
}
