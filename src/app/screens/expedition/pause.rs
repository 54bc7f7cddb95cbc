//! An expedition's pause menu.

use super::RunContext;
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
    pub runs: RunContext,
}

type MenuItem = (&'static str, fn(&Pause, &mut Page) -> Go);

const ITEMS: [MenuItem; 6] = [
    ("resume", |_, _| Go::Back),
    ("map", |pause, _| Go::to(Map::new(pause.sim.clone()))),
    ("seed-copy", |pause, page| super::summary::copy_seed(&pause.run, page)),
    ("options", |_, _| Go::To(Open::Options)),
    ("run-give-up", Pause::give_up),
    ("leave-level", |_, _| Go::Leave(None)),
];

impl Pause {
    fn give_up(&self, _: &mut Page) -> Go {
        let (run, runs) = (self.run.clone(), self.runs.clone());
        Go::to(super::ask_to_give_up(run.depth, move |_| {
            Go::instead(Summary::record(run.clone(), RunEnd::GivenUp, &runs))
        }))
    }
}

impl Screen for Pause {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let labels = ITEMS.map(|(label, _)| label);
        let note = Message::new("run-paused").with("seed", self.run.seed.to_string());
        let chosen = dialog::menu(page, "paused", note, &labels, None);
        chosen.map_or(Go::Stay, |index| ITEMS[index].1(self, page))
    }
}
