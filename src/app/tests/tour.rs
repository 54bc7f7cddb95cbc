//! Every screen: by each hand alone, and in each language.

use super::expedition::{LOGBOOK, at_depth};
use super::harness::{Hand, Harness, ROOM, home_with};
use crate::app::screens::options::video::size_name;
use crate::i18n::Library;
use crate::level::BuiltIn;

/// Opens each screen in turn, and lets `look` see it.
fn tour(hand: Hand, settings: &str, size: [u32; 2], look: &mut dyn FnMut(&Harness)) {
    let won_at_once = ROOM.replace("[7, 7]", "[16, 7]").replace("Room", "Boon");
    let files = [
        ("settings.toml", settings),
        ("expedition.toml", LOGBOOK),
        ("levels/a.toml", &won_at_once),
        ("levels/b.toml", ROOM),
        ("levels/c.toml", "format = 1\nnmae = 'Typo'"),
    ];
    let mut app = Harness::start(home_with(&files), None);
    (app.hand, app.size) = (hand, size);
    app.frames(2);
    let mut tour = Tour { app, look };
    tour.at("tagline");
    tour.visit("credits", "credits-libraries");
    tour.options();
    tour.flight();
    tour.campaign();
    tour.levels();
    tour.replays();
    tour.expedition();
    tour.app.choose("quit");
    assert!(tour.app.game.has_ended() || hand == Hand::Mouse && tour.app.shows("quit-question"));
}

struct Tour<'a> {
    app: Harness,
    look: &'a mut dyn FnMut(&Harness),
}

impl Tour<'_> {
    #[track_caller]
    fn at(&mut self, sign: &'static str) {
        assert!(self.app.shows(sign), "{:?}: no `{sign}` in {:?}", self.app.hand, self.app.texts());
        (self.look)(&self.app);
    }

    /// Opens `entry`, which shows `sign`, and comes back.
    #[track_caller]
    fn visit(&mut self, entry: &'static str, sign: &'static str) {
        self.app.choose(entry);
        self.at(sign);
        self.app.back();
    }

    fn tab(&mut self, name: &'static str) {
        match self.app.hand {
            Hand::Keys => self.app.tap("KeyE"),
            Hand::Pad => self.app.tap("RightBumper"),
            Hand::Mouse | Hand::Finger => self.app.choose(name),
        }
    }

    fn options(&mut self) {
        self.app.choose("options");
        self.at("tab-general");
        self.visit("language", "language-of-system");
        self.visit("video-mode", "mode-borderless");
        self.app.choose("video-size");
        self.app.choose(size_name([1024, 768]));
        self.at("trial-question");
        self.app.choose("trial-revert");
        self.visit("quality", "quality-low");
        self.app.choose("moving-background");
        self.at("moving-background");
        assert!(!self.app.game.router.profile.settings.get().video.moving_background);

        self.tab("tab-controls");
        self.at("slot-pad");
        self.app.choose("control-RightTrigger");
        self.at("press-a-button");
        self.app.back();
        self.app.choose_text("W");
        self.at("press-a-key");
        self.app.back();
        self.visit("presets", "preset-mouse");
        self.visit("reset-controls", "reset-question");
        self.at("turn-rate");

        self.tab("tab-sound");
        self.at("volume-effects");

        self.tab("tab-assists");
        self.at("assists-note");
        self.app.choose("assist-flight-path");
        self.at("assist-flight-path");
        self.app.back();
    }

    fn pause(&mut self) {
        if self.app.hand == Hand::Mouse {
            self.app.click(self.app.screen().right_top() + egui::vec2(-36.0, 36.0));
        } else {
            self.app.back();
        }
    }

    fn flight(&mut self) {
        self.app.choose("play");
        self.at("hud-hull");
        self.pause();
        self.at("paused");
        self.visit("map", "zoom-in");
        self.visit("ghost", "ghost-none");
        self.visit("options", "tab-general");
        self.app.choose("leave-level");
    }

    fn campaign(&mut self) {
        self.app.choose("campaign");
        self.at("take-job");
        for (annex, keys, sign) in [
            ("hangar", ["KeyH", "North"], "hangar-ships"),
            ("logbook", ["KeyL", "West"], "logbook-empty"),
        ] {
            match self.app.hand {
                Hand::Mouse => self.app.choose(annex),
                hand => self.app.tap(keys[usize::from(hand == Hand::Pad)]),
            }
            assert!(self.app.shows(sign), "{:?}", self.app.texts());
            self.app.back();
        }
        self.app.back();
    }

    fn expedition(&mut self) {
        self.app.choose("expedition");
        self.at("runs-best");
        self.app.choose("seed-type");
        assert!(self.app.shows("seed-question"));
        if self.app.hand == Hand::Keys {
            // The field has the keyboard, and takes its keys from egui.
            let (key, modifiers) = (egui::Key::Escape, egui::Modifiers::NONE);
            self.app.events.push(egui::Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            });
            self.app.frames(3);
        } else {
            self.app.choose("cancel");
        }
        self.visit("run-new", "run-give-up-question");
        self.app.choose(at_depth("run-resume", 5));
        self.app.choose("item-gyroscope");
        self.at("shop-sold");
        self.app.choose(at_depth("descend-to-guardian", 5));
        self.at("phase-haul");
        self.pause();
        self.at("seed-copy");
        self.app.choose("run-give-up");
        self.app.choose("run-give-up");
        self.at("run-given-up");
        self.app.back();
        self.at("runs-best");
        self.app.back();
    }

    fn levels(&mut self) {
        self.app.choose("levels");
        self.app.wait_until(|app| app.is_idle);
        self.at("level-unflown");
        self.open("c.toml", "c.toml");
        self.at("back");
        self.app.back();

        self.open("a.toml", "Boon");
        self.app.begin();
        self.app.frames(150);
        self.at("won");
        self.app.choose("leave-level");

        self.open("b.toml", "Room");
        self.app.scuttle();
        self.app.frames(120);
        self.at("lost");
        self.app.choose("leave-level");
        self.at("levels");
        self.app.back();
    }

    fn replays(&mut self) {
        self.app.choose("replays");
        self.at("ghost-best");
        self.app.choose_text("Boon");
        self.at("replay-race");
        self.app.choose("watch");
        self.app.choose("watch-step-on");
        self.at("watch-play");
        self.app.back();
        self.app.back();
    }

    /// A card has its file's name until the level is read.
    fn open(&mut self, file: &str, name: &str) {
        // The player's own levels come first. A leap back from the last of them goes to the first.
        let is_first = file == "a.toml";
        match self.app.hand {
            Hand::Keys if is_first => self.app.tap("PageUp"),
            Hand::Pad if is_first => self.app.tap("LeftBumper"),
            Hand::Mouse => {
                while !self.app.mentions(file) && !self.app.mentions(name) {
                    self.app.scroll(if is_first { 90.0 } else { -90.0 })
                }
            }
            _ => {}
        }
        self.app.frames(30);
        self.app.wait_until(|app| app.is_idle);
        self.app.choose_text(name);
    }
}

/// What is cut short, off the screen, or over other words.
pub fn misfits(app: &Harness) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, label) in app.labels.iter().enumerate() {
        let seen = label.rect.intersect(label.clip).shrink(0.5);
        let is_scrolled = label.clip.height() < app.screen().height();
        let room = if is_scrolled { label.clip.expand2(egui::vec2(0.0, 1e4)) } else { label.clip };
        if label.is_elided || !room.expand(0.5).contains_rect(label.rect) {
            faults.push(format!("`{}` is cut", label.text));
        }
        let under =
            app.labels[..index].iter().filter(|o| o.rect.intersect(o.clip).intersects(seen));
        faults.extend(under.map(|other| format!("`{}` is over `{}`", label.text, other.text)));
    }
    faults
}

/// The same, less what is written in the cavern, which passes under the HUD and off the screen.
pub fn misfits_over_cavern(app: &Harness) -> Vec<String> {
    let pads = ["pad-start", "pad-depot", "pad-fuel", "pad-repair"].map(|pad| app.say(pad));
    let is_in_cavern = |fault: &String| pads.iter().any(|pad| fault.contains(pad));
    misfits(app).into_iter().filter(|fault| !is_in_cavern(fault)).collect()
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
        tour(hand, "", [1280, 720], &mut |app| {
            let has_no_menu = app.shows("hud-hull") || app.shows("zoom-in");
            let is_in_sight = app.focus.is_some_and(|focus| app.screen().intersects(focus));
            assert!(is_in_sight || has_no_menu || hand == Hand::Mouse, "{:?}", app.texts());
        });
    }
}

#[test]
fn pointer_hits_what_it_is_over_at_any_size_and_scale() {
    for (scale, size) in [(150, [800, 600]), (80, [3840, 2160]), (100, [3440, 1440])] {
        let settings = format!("video.interface-scale = {scale}");
        tour(Hand::Mouse, &settings, size, &mut |app| assert_eq!(app.size, size));
    }
}

#[test]
fn every_screen_fits_in_every_language_in_the_smallest_window_with_the_largest_text() {
    let mut faults = Vec::new();
    for (tag, settings) in languages() {
        tour(Hand::Pad, &settings, [800, 600], &mut |app| {
            let found = misfits_over_cavern(app).into_iter();
            faults.extend(found.map(|fault| format!("{tag}: {fault}")));
        });
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_hint_and_radio_line_fits_in_every_language() {
    for (tag, settings) in languages() {
        let mut app = Harness::start(home_with(&[("settings.toml", &settings)]), None);
        app.size = [800, 600];
        app.frames(1);
        let painter = app.game.egui.debug_painter();
        for level in BuiltIn::all() {
            for (_, text) in level.messages() {
                let hint = level.level.draft().say(text, &app.game.words);
                let key = |_: &str| Some(app.say("control-LeftStickRight"));
                let set = crate::render::text::with_keys(&painter, &hint, 480.0, key);
                assert!(set.rows.len() <= 4, "{tag}: {hint}");
            }
        }
    }
}
