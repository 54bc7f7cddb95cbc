//! The first screen.

mod demo;

use std::cell::Cell;
use std::rc::Rc;

use demo::Demo;
use egui::{Rect, pos2};

use super::credits::Credits;
use super::dialog::Dialog;
use crate::app::input::{Nav, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::app::{Mission, Open};
use crate::audio::{Music, Tune};
use crate::designer::Origin;
use crate::level::pack::Pack;
use crate::platform::IS_BROWSER;
use crate::profile::{Progress, Store};
use crate::render::style::{GAP, MARGIN};
use crate::render::{logo, text};

/// Points.
const MENU_WIDTH: f32 = 400.0;
const ENTRY: f32 = 44.0;
const HEADER: f32 = 138.0;
const FOOTER: f32 = 52.0;
const ENTRIES: f32 = 9.0;

pub struct Title {
    progress: Store<Progress>,
    crew: Rc<Cell<usize>>,
    demo: Demo,
    /// Whether the check for unsaved designer work has run.
    has_checked_recovery: bool,
}

impl Title {
    pub fn new(progress: Store<Progress>, crew: Rc<Cell<usize>>) -> Self {
        Self { progress, crew, demo: Demo::default(), has_checked_recovery: false }
    }

    fn wake_demo(&mut self) {
        (self.demo.is_wanted, self.demo.is_resting) = (true, false);
    }
}

impl Screen for Title {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        Some(Music { piece: Tune::Title, is_ducked: false })
    }

    fn update(&mut self, page: &mut Page) {
        if page.ui.input(|input| input.pointer.is_moving()) {
            self.wake_demo();
        }
        self.demo.update(page);
    }

    fn draw(&self, page: &Page) {
        self.demo.draw(page);
    }

    fn on_press(&mut self, _: Press, _: &mut Page) -> Option<Go> {
        self.wake_demo();
        None
    }

    fn interrupt(&mut self) -> Go {
        self.demo.is_resting = true;
        Go::Stay
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut go = Go::Stay;
        if page.is_on_top() && !std::mem::replace(&mut self.has_checked_recovery, true) {
            go = Go::To(Open::Recovery { replaces: false });
        }
        let screen = page.screen();
        let left = (screen.width() * 0.055).min(72.0);
        let entry = ENTRY.min((screen.height() - HEADER - FOOTER) / ENTRIES - GAP).floor();
        let height = HEADER + ENTRIES * (entry + GAP);
        let top = ((screen.height() - height - FOOTER) * 0.5).max(MARGIN / 2.0);
        let mut rows = Rows(Rect::from_min_size(pos2(left, top), egui::vec2(MENU_WIDTH, height)));

        logo::draw(
            page.painter(),
            rows.take(90.0),
            &page.say("window-title"),
            &page.say("company"),
        );
        page.write(text::plain(18.0), rows.take(26.0), "tagline");
        rows.take(4.0);
        page.prompt_bar(
            &[(Nav::Accept, "select"), (Nav::Back, "quit")][..if IS_BROWSER { 1 } else { 2 }],
        );

        if let Some(next) = self.progress.get().next_level(Pack::campaign())
            && let Some(mission) =
                Mission::in_pack(Pack::campaign(), next).for_crew(self.crew.get())
        {
            let label = page.say(if next == 0 { "play" } else { "continue" });
            if page.entry(rows.take(entry), &label, &mission.title(page.words)) {
                go = Go::to(mission.equipped(page.settings.hangar));
            }
        }
        let entries = [
            ("campaign", Go::To(Open::Campaign)),
            ("levels", Go::To(Open::Levels)),
            ("expedition", Go::To(Open::Expedition)),
            ("designer", Go::To(Open::Designer(Origin::New))),
            ("replays", Go::To(Open::Replays)),
            ("options", Go::To(Open::Options)),
            ("credits", Go::to(Credits)),
            ("quit", Go::Quit),
        ];
        // A page cannot close itself.
        for (label, next) in
            entries.into_iter().filter(|(label, _)| !IS_BROWSER || *label != "quit")
        {
            if page.entry(rows.take(entry), &page.say(label), "") {
                go = next;
            }
        }
        go
    }

    fn back(&mut self) -> Go {
        if IS_BROWSER {
            return Go::Stay;
        }
        Go::to(Dialog::new("quit-question").choice("quit", false, |_| Go::Quit).or_cancel())
    }
}
