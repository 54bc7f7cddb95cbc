//! An expedition's pause menu.

use std::cell::Cell;
use std::rc::Rc;

use super::RunContext;
use super::reel::Reel;
use super::summary::Summary;
use crate::app::Open;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::screens::map::Map;
use crate::app::ui::Page;
use crate::expedition::{Run, RunEnd};
use crate::i18n::Message;
use crate::sim::Sim;

pub struct Pause {
    pub run: Run,
    pub sim: Sim,
    pub reel: Reel,
    pub runs: RunContext,
    /// Tells the flight to abandon its job. `None` if it may not.
    pub abandons: Option<Rc<Cell<bool>>>,
}

type MenuItem = (&'static str, fn(&Pause, &mut Page) -> Go);

const ABANDON: &str = "run-abandon";
const ITEMS: [MenuItem; 7] = [
    ("resume", |_, _| Go::Back),
    ("map", |pause, _| Go::to(Map::with_prize(pause.sim.clone()))),
    ("seed-copy", Pause::copy_seed),
    ("options", |_, _| Go::To(Open::Options)),
    (ABANDON, Pause::abandon),
    ("run-give-up", Pause::give_up),
    ("leave-level", |_, _| Go::Leave(None)),
];

impl Pause {
    fn copy_seed(&self, page: &mut Page) -> Go {
        page.ui.copy_text(self.run.seed.code(self.run.edition));
        page.tell("seed-copied");
        Go::Stay
    }

    fn abandon(&self, _: &mut Page) -> Go {
        let Some(abandons) = self.abandons.clone() else { return Go::Stay };
        let question = dialog::Dialog::new(ABANDON).with_body("run-abandon-text");
        let confirm = move |_: &mut Page| {
            abandons.set(true);
            Go::Back
        };
        Go::to(question.choice(ABANDON, false, confirm).or_cancel())
    }

    fn give_up(&self, _: &mut Page) -> Go {
        let (run, runs, reel) = (self.run.clone(), self.runs.clone(), self.reel.clone());
        Go::to(super::ask_to_give_up(run.depth, move |_| {
            Go::instead(
                Summary::record(run.clone(), RunEnd::GivenUp, &runs).with_reel(reel.clone()),
            )
        }))
    }
}

impl Screen for Pause {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if self.abandons.as_deref().is_some_and(Cell::get) {
            return Go::Back;
        }
        let items: Vec<_> =
            ITEMS.iter().filter(|it| it.0 != ABANDON || self.abandons.is_some()).collect();
        let labels: Vec<_> = items.iter().map(|it| it.0).collect();
        let note = Message::new("run-paused").with("seed", self.run.seed.code(self.run.edition));
        let chosen = dialog::menu(page, "paused", note, &labels, None);
        chosen.map_or(Go::Stay, |index| items[index].1(self, page))
    }
}
