//! The menu over a flight that stands still.

use super::map::Map;
use super::options::Options;
use super::{Cover, Flight, Go, Mission, Screen, dialog};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::sim::Sim;

pub struct Pause {
    pub mission: Mission,
    pub sim: Sim,
}

type Choice = (&'static str, fn(&Pause, &mut Shared) -> Go);

impl Screen for Pause {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut choices: Vec<Choice> = vec![
            ("resume", |_, _| Go::Back),
            ("restart", |pause, _| Flight::instead(pause.mission.clone())),
            ("map", |pause, _| Go::to(Map::new(pause.sim.clone()))),
            ("options", |_, _| Go::to(Options::default())),
        ];
        if self.mission.next().is_some() {
            choices.push(("skip-level", |pause, shared| pause.mission.skip(shared)));
        }
        choices.push(("leave-level", |_, _| Go::Leave(None)));

        let labels: Vec<_> = choices.iter().map(|&(label, _)| page.say(label)).collect();
        let title = self.mission.title(&page.shared.words);
        let chosen = dialog::menu(page, &page.say("paused"), &title, &labels, None);
        chosen.map_or(Go::Stay, |index| choices[index].1(self, page.shared))
    }
}
