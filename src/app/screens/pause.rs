//! The menu over a flight that stands still.

use super::map::Map;
use super::options::Options;
use super::{Cover, Dialog, Flight, Go, Mission, Screen, dialog, replays, seek};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::replay::Replay;
use crate::sim::Sim;

pub struct Pause {
    pub mission: Mission,
    pub sim: Sim,
    pub replay: Replay,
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
            ("show-me", |pause, shared| seek::win(&pause.mission, shared, Flight::guided)),
            ("ghost", |pause, shared| Go::to(ghosts(&pause.mission, shared))),
            ("replay-save", |pause, shared| {
                replays::save(&pause.replay, shared);
                Go::Stay
            }),
            ("options", |_, _| Go::to(Options::default())),
        ];
        if self.mission.next(page.shared).is_some() {
            choices.push(("skip-level", |pause, shared| pause.mission.skip(shared)));
        }
        choices.push(("leave-level", |_, _| Go::Leave(None)));

        let labels: Vec<_> = choices.iter().map(|&(label, _)| page.say(label)).collect();
        let title = self.mission.title(&page.shared.words);
        let chosen = dialog::menu(page, &page.say("paused"), &title, &labels, None);
        chosen.map_or(Go::Stay, |index| choices[index].1(self, page.shared))
    }
}

fn ghosts(mission: &Mission, Shared { words, .. }: &Shared) -> Dialog {
    let mut dialog = Dialog::new(words.say("ghost")).saying(words.say("ghost-note"));
    for (label, is_shown) in [("ghost-best", true), ("ghost-none", false)] {
        let mission = mission.clone().against(None);
        dialog = dialog.choice(words.say(label), false, move |shared| {
            shared.profile.settings.change(|settings| settings.video.ghost = is_shown);
            Flight::instead(mission.clone())
        });
    }
    let mission = mission.clone();
    dialog.choice(words.say("autopilot"), false, move |shared| {
        seek::win(&mission, shared, |mission, win| Flight::instead(mission.against(Some(win))))
    })
}
