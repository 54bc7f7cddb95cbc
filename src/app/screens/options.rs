//! The options, on four tabs. Each change takes effect, and is saved, at once.

use super::controls::ControlsTab;
use super::{Cover, Dialog, Go, Screen, video};
use crate::app::input::Nav;
use crate::app::shared::Shared;
use crate::app::ui::style::GAP;
use crate::app::ui::{Page, Rows, text};
use crate::i18n::Message;
use crate::profile::{Assists, Quality, Video, Volume};

const TABS: [&str; 4] = ["tab-general", "tab-controls", "tab-sound", "tab-assists"];
/// Points.
pub const ROW: f32 = 42.0;
/// Frames a second. The last stands for no cap.
const FRAME_CAPS: [u32; 8] = [30, 60, 90, 120, 144, 165, 240, u32::MAX];

#[derive(Default)]
pub struct Options {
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
        let mut rows = Rows(page.sheet(&page.say("options"), 780.0, &prompts));
        page.tabs(rows.take(40.0), TABS, &mut self.tab);
        rows.take(2.0);
        let height = |count: usize| count as f32 * (ROW + GAP) - GAP;
        match self.tab {
            0 => page.scroll("general", rows.0, height(11), general),
            1 => page.scroll("controls", rows.0, ControlsTab::HEIGHT, |page, rows| {
                self.controls.show(page, rows)
            }),
            2 => page.scroll("sound", rows.0, height(3), sound),
            _ => page.scroll("assists", rows.0, height(7), assists),
        }
    }
}

fn general(page: &mut Page, mut rows: Rows) -> Go {
    let mut go = Go::Stay;
    if page.picker(rows.take(ROW), "language", &page.say("language-name")) {
        go = Go::to(languages(page.shared));
    }
    let (mode, _) = page.shared.video_mode();
    if page.picker(rows.take(ROW), "video-mode", &page.say(video::mode_name(mode))) {
        go = Go::to(video::modes(page.shared));
    }
    if page.picker(
        rows.take(ROW),
        "video-size",
        &page.say(video::size_name(video::size_in_use(page.shared))),
    ) {
        go = Go::to(video::sizes(page.shared));
    }

    let quality = quality_name(page.shared.profile.settings.video.quality);
    if page.picker(rows.take(ROW), "quality", &page.say(quality)) {
        go = Go::to(qualities(page.shared));
    }

    let mut video = page.shared.profile.settings.video;
    page.switch(rows.take(ROW), "vsync", &mut video.vsync);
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
    page.shared.profile.settings.change(|settings| settings.video = video);
    go
}

fn sound(page: &mut Page, mut rows: Rows) -> Go {
    let mut volume = page.shared.profile.settings.volume;
    page.per_cent(rows.take(ROW), "volume-master", &mut volume.master, Volume::RANGE);
    page.per_cent(rows.take(ROW), "volume-music", &mut volume.music, Volume::RANGE);
    page.per_cent(rows.take(ROW), "volume-effects", &mut volume.effects, Volume::RANGE);
    page.shared.profile.settings.change(|settings| settings.volume = volume);
    Go::Stay
}

fn assists(page: &mut Page, mut rows: Rows) -> Go {
    text::plain(15.0).quiet().draw(page.painter(), rows.take(ROW), &page.say("assists-note"));
    let mut assists = page.shared.profile.settings.assists;
    page.per_cent(rows.take(ROW), "assist-speed", &mut assists.speed, Assists::SPEEDS);
    page.switch(rows.take(ROW), "assist-levelling", &mut assists.self_levelling);
    page.switch(rows.take(ROW), "assist-landings", &mut assists.gentle_landings);
    page.switch(rows.take(ROW), "assist-endless-fuel", &mut assists.endless_fuel);
    page.switch(rows.take(ROW), "assist-no-damage", &mut assists.no_damage);
    page.switch(rows.take(ROW), "assist-flight-path", &mut assists.flight_path);
    page.shared.profile.settings.change(|settings| settings.assists = assists);
    Go::Stay
}

fn quality_name(quality: Quality) -> &'static str {
    match quality {
        Quality::Auto => "quality-auto",
        Quality::Low => "quality-low",
        Quality::High => "quality-high",
    }
}

fn qualities(Shared { words, profile, .. }: &Shared) -> Dialog {
    let all = [Quality::Auto, Quality::Low, Quality::High].into_iter();
    all.fold(Dialog::new(words.say("quality")), |dialog, quality| {
        let is_current = quality == profile.settings.video.quality;
        dialog.choice(words.say(quality_name(quality)), is_current, move |shared| {
            shared.profile.settings.change(|settings| settings.video.quality = quality);
            Go::Back
        })
    })
}

fn languages(shared: &Shared) -> Dialog {
    let chosen = shared.profile.settings.language.as_ref().map(|_| shared.language());
    let offered =
        shared.library.languages().into_iter().map(|language| (language.name, Some(language.tag)));
    let choices = [(shared.words.say("language-of-system"), None)].into_iter().chain(offered);
    choices.fold(Dialog::new(shared.words.say("language")), |dialog, (name, tag)| {
        dialog.choice(name, tag == chosen, move |shared| {
            shared.set_language(tag.clone());
            Go::Back
        })
    })
}
