//! The menu over a descent that stands still.

use super::summary::Summary;
use crate::app::screens::map::Map;
use crate::app::screens::options::Options;
use crate::app::screens::{Cover, Go, Screen, dialog};
use crate::app::ui::Page;
use crate::expedition::{End, Run};
use crate::i18n::Message;
use crate::sim::Sim;

pub struct Pause {
    pub run: Run,
    pub sim: Sim,
}

type Choice = (&'static str, fn(&Pause, &mut Page) -> Go);

const CHOICES: [Choice; 6] = [
    ("resume", |_, _| Go::Back),
    ("map", |pause, _| Go::to(Map::new(pause.sim.clone()))),
    ("seed-copy", |pause, page| super::summary::copy_seed(&pause.run, page)),
    ("options", |_, _| Go::to(Options::default())),
    ("run-give-up", Pause::give_up),
    ("leave-level", |_, _| Go::Leave(None)),
];

impl Pause {
    fn give_up(&self, page: &mut Page) -> Go {
        let run = self.run.clone();
        super::ask_to_give_up(run.depth, page.shared, move |shared| {
            Go::Leave(Some(Box::new(Summary::record(run.clone(), End::GivenUp, shared))))
        })
    }
}

impl Screen for Pause {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let labels = CHOICES.map(|(label, _)| page.say(label));
        let note = page.say(Message::new("run-paused").with("seed", self.run.seed.to_string()));
        let chosen = dialog::menu(page, &page.say("paused"), &note, &labels, None);
        chosen.map_or(Go::Stay, |index| CHOICES[index].1(self, page))
    }
}
