//! Every screen: by each hand alone, and in each language.

use super::expedition::{LOGBOOK, at_depth};
use super::rig::{Hand, ROOM, Rig, home_with};
use crate::app::Mission;
use crate::app::screens::video::size_name;
use crate::i18n::Library;
use crate::level::BuiltIn;

/// Opens each screen in turn, and lets `look` see it.
fn tour(hand: Hand, settings: &str, size: [u32; 2], look: &mut dyn FnMut(&Rig)) {
    let won_at_once = ROOM.replace("[7, 7]", "[16, 7]").replace("Room", "Gift");
    let files = [
        ("settings.toml", settings),
        ("expedition.toml", LOGBOOK),
        ("levels/a.toml", &won_at_once),
        ("levels/b.toml", ROOM),
        ("levels/c.toml", "format = 1\nnmae = 'Typo'"),
    ];
    let mut rig = Rig::start(home_with(&files), None);
    (rig.hand, rig.size) = (hand, size);
    rig.frames(2);
    let mut tour = Tour { rig, look };
    tour.at("tagline");
    tour.visit("credits", "credits-libraries");
    tour.options();
    tour.flight();
    tour.levels();
    tour.replays();
    tour.expedition();
    tour.rig.choose("quit");
    assert!(tour.rig.game.has_ended() || hand == Hand::Mouse && tour.rig.shows("quit-question"));
}

struct Tour<'a> {
    rig: Rig,
    look: &'a mut dyn FnMut(&Rig),
}

impl Tour<'_> {
    #[track_caller]
    fn at(&mut self, sign: &'static str) {
        assert!(self.rig.shows(sign), "{:?}: no `{sign}` in {:?}", self.rig.hand, self.rig.texts());
        (self.look)(&self.rig);
    }

    /// Opens `entry`, which shows `sign`, and comes back.
    #[track_caller]
    fn visit(&mut self, entry: &'static str, sign: &'static str) {
        self.rig.choose(entry);
        self.at(sign);
        self.rig.back();
    }

    fn tab(&mut self, name: &'static str) {
        match self.rig.hand {
            Hand::Keys => self.rig.tap("KeyE"),
            Hand::Pad => self.rig.tap("RightBumper"),
            Hand::Mouse => self.rig.choose(name),
        }
    }

    fn options(&mut self) {
        self.rig.choose("options");
        self.at("tab-general");
        self.visit("language", "language-of-system");
        self.visit("video-mode", "mode-borderless");
        self.rig.choose("video-size");
        self.rig.choose(size_name([1024, 768]));
        self.at("trial-question");
        self.rig.choose("trial-revert");
        self.visit("quality", "quality-low");
        self.rig.choose("moving-background");
        self.at("moving-background");
        assert!(!self.rig.game.shared.profile.settings.video.moving_background);

        self.tab("tab-controls");
        self.at("slot-pad");
        self.rig.choose("control-RightTrigger");
        self.at("press-a-button");
        self.rig.back();
        self.rig.choose_text("W");
        self.at("press-a-key");
        self.rig.back();
        self.visit("presets", "preset-mouse");
        self.visit("reset-controls", "reset-question");
        self.at("turn-rate");

        self.tab("tab-sound");
        self.at("volume-effects");

        self.tab("tab-assists");
        self.at("assists-note");
        self.rig.choose("assist-flight-path");
        self.at("assist-flight-path");
        self.rig.back();
    }

    fn pause(&mut self) {
        if self.rig.hand == Hand::Mouse {
            self.rig.click(self.rig.screen().right_top() + egui::vec2(-36.0, 106.0));
        } else {
            self.rig.back();
        }
    }

    fn flight(&mut self) {
        self.rig.choose("play");
        self.at("hud-hull");
        self.pause();
        self.at("paused");
        self.visit("map", "zoom-in");
        self.visit("ghost", "ghost-none");
        self.visit("options", "tab-general");
        self.rig.choose("leave-level");
    }

    fn expedition(&mut self) {
        self.rig.choose("expedition");
        self.at("runs-best");
        self.rig.choose("seed-type");
        assert!(self.rig.shows("seed-question"));
        if self.rig.hand == Hand::Keys {
            // The field has the keyboard, and takes its keys from egui.
            let (key, modifiers) = (egui::Key::Escape, egui::Modifiers::NONE);
            self.rig.events.push(egui::Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            });
            self.rig.frames(3);
        } else {
            self.rig.choose("cancel");
        }
        self.visit("run-new", "run-give-up-question");
        self.rig.choose(at_depth("run-resume", 5));
        self.rig.choose("item-gyroscope");
        self.at("shop-sold");
        self.rig.choose(at_depth("descend-to-guardian", 5));
        self.at("phase-haul");
        self.pause();
        self.at("seed-copy");
        self.rig.choose("run-give-up");
        self.rig.choose("run-give-up");
        self.at("run-given-up");
        self.rig.back();
        self.at("runs-best");
        self.rig.back();
    }

    fn levels(&mut self) {
        self.rig.choose("levels");
        self.rig.wait_until(|rig| rig.is_idle);
        self.at("level-unflown");
        self.open("c.toml", "c.toml");
        self.at("back");
        self.rig.back();

        self.open("a.toml", "Gift");
        self.rig.begin();
        self.rig.frames(120);
        self.at("won");
        self.rig.choose("leave-level");

        self.open("b.toml", "Room");
        self.rig.scuttle();
        self.rig.frames(90);
        self.at("lost");
        self.rig.choose("leave-level");
        self.at("levels");
        self.rig.back();
    }

    fn replays(&mut self) {
        self.rig.choose("replays");
        self.at("ghost-best");
        self.rig.choose_text("Gift");
        self.at("replay-race");
        self.rig.choose("watch");
        self.rig.choose("watch-step-on");
        self.at("watch-play");
        self.rig.back();
        self.rig.back();
    }

    /// A card has its file's name until the level is read.
    fn open(&mut self, file: &str, name: &str) {
        while !self.rig.mentions(file) && !self.rig.mentions(name) {
            match self.rig.hand {
                Hand::Keys => self.rig.tap("ArrowDown"),
                Hand::Pad => self.rig.tap("DPadDown"),
                Hand::Mouse => {
                    self.rig.scroll(if self.rig.mentions("c.toml") { 90.0 } else { -90.0 })
                }
            }
        }
        self.rig.frames(30);
        self.rig.wait_until(|rig| rig.is_idle);
        self.rig.choose_text(name);
    }
}

/// What is cut short, off the screen, or over other words.
pub fn misfits(rig: &Rig) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, label) in rig.labels.iter().enumerate() {
        let seen = label.rect.intersect(label.clip).shrink(0.5);
        let is_scrolled = label.clip.height() < rig.screen().height();
        let room = if is_scrolled { label.clip.expand2(egui::vec2(0.0, 1e4)) } else { label.clip };
        if label.is_elided || !room.expand(0.5).contains_rect(label.rect) {
            faults.push(format!("`{}` is cut", label.text));
        }
        let under =
            rig.labels[..index].iter().filter(|o| o.rect.intersect(o.clip).intersects(seen));
        faults.extend(under.map(|other| format!("`{}` is over `{}`", label.text, other.text)));
    }
    faults
}

/// The same, less what is written in the cavern, which passes under the gauges and off the screen.
pub fn misfits_over_cavern(rig: &Rig) -> Vec<String> {
    let pads = ["pad-start", "pad-depot", "pad-fuel", "pad-repair"].map(|pad| rig.say(pad));
    let is_in_cavern = |fault: &String| pads.iter().any(|pad| fault.contains(pad));
    misfits(rig).into_iter().filter(|fault| !is_in_cavern(fault)).collect()
}

/// Each language's tag, and settings that choose it with the largest text.
pub fn languages() -> impl Iterator<Item = (String, String)> {
    Library::built_in().languages().into_iter().map(|language| {
        let settings = format!("language = '{}'\nvideo.interface-scale = 150", language.tag);
        (language.tag, settings)
    })
}

#[test]
fn every_screen_works_by_each_hand_alone() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Mouse] {
        tour(hand, "", [1280, 720], &mut |rig| {
            let has_no_menu = rig.shows("hud-hull") || rig.shows("zoom-in");
            let is_in_sight = rig.focus.is_some_and(|focus| rig.screen().intersects(focus));
            assert!(is_in_sight || has_no_menu || hand == Hand::Mouse, "{:?}", rig.texts());
        });
    }
}

#[test]
fn pointer_hits_what_it_is_over_at_any_size_and_scale() {
    for (scale, size) in [(150, [800, 600]), (80, [3840, 2160]), (100, [3440, 1440])] {
        let settings = format!("video.interface-scale = {scale}");
        tour(Hand::Mouse, &settings, size, &mut |rig| assert_eq!(rig.size, size));
    }
}

#[test]
fn every_screen_fits_in_every_language_in_the_smallest_window_with_the_largest_text() {
    let mut faults = Vec::new();
    for (tag, settings) in languages() {
        tour(Hand::Pad, &settings, [800, 600], &mut |rig| {
            let found = misfits_over_cavern(rig).into_iter();
            faults.extend(found.map(|fault| format!("{tag}: {fault}")));
        });
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_hint_fits_in_every_language() {
    for (tag, settings) in languages() {
        let mut rig = Rig::start(home_with(&[("settings.toml", &settings)]), None);
        rig.size = [800, 600];
        rig.frames(1);
        let painter = rig.game.egui.debug_painter();
        for level in BuiltIn::all() {
            for (index, (text, _)) in level.level.draft().hints().enumerate() {
                let hint = Mission::built_in(level).hint(index, text, &rig.game.shared.words);
                let key = |_: &str| Some(rig.say("control-LeftStickRight"));
                let set = crate::app::ui::text::with_keys(&painter, &hint, 570.0, key);
                assert!(set.rows.len() <= 4, "{tag}: {hint}");
            }
        }
    }
}
