//! Gets a winning flight: the one that a level came with, or one that the autopilot finds while the
//! player waits.

use std::sync::Arc;

use egui::vec2;

use super::dialog::{self, BUTTON};
use super::{Cover, Dialog, Go, Mission, Screen};
use crate::app::shared::Shared;
use crate::app::ui::{Page, text};
use crate::autopilot::Search;
use crate::replay::{Help, Replay, Shelf};
use crate::sim::{Inputs, Sim};

type Then = fn(Mission, Arc<Replay>) -> Go;

struct Seek {
    mission: Mission,
    search: Option<Search>,
    then: Then,
}

/// Goes on to `then` with a win of `mission`, as soon as there is one.
pub fn win(mission: &Mission, shared: &Shared, then: Then) -> Go {
    let (level, pilots) = (&mission.level, mission.pilots);
    let shipped = mission.built_in.filter(|_| pilots == level.pilots()).and_then(|it| it.flight());
    let shipped = shipped.and_then(|text| Inputs::parse(text).ok());
    let shipped = shipped.map(|inputs| Replay::fly(level, pilots, &inputs, Help::AUTOPILOT));
    match shipped.or_else(|| shared.replays.proof_on(Shelf::Proof, level, pilots)) {
        Some(win) => then(mission.clone(), Arc::new(win)),
        None => {
            let search = Some(Search::start(Sim::with_pilots(level, pilots)));
            Go::to(Seek { mission: mission.clone(), search, then })
        }
    }
}

/// Keeps what the autopilot found as the proof of its level.
pub fn keep(start: &Sim, inputs: &Inputs, shared: &mut Shared) -> Replay {
    let win = Replay::fly(&start.level, start.ships.len(), inputs, Help::AUTOPILOT);
    shared.keep(Shelf::Proof, &win);
    win
}

impl Screen for Seek {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, &page.say("autopilot"), vec2(440.0, 126.0));
        text::plain(16.0).centred().draw(
            page.painter(),
            rows.take(44.0),
            &page.say("autopilot-searching"),
        );
        page.progress_bar(rows.take(24.0), self.search.as_ref().map_or(1.0, Search::progress));
        page.ui.request_repaint_after_secs(0.1);
        if page.button(rows.take(BUTTON), &page.say("cancel")) {
            return Go::Back;
        }
        match self.search.take_if(|search| search.is_finished()).map(Search::finish) {
            None => Go::Stay,
            Some(Ok(flight)) => {
                let win = keep(&flight.end, &flight.inputs, page.shared);
                (self.then)(self.mission.clone(), Arc::new(win))
            }
            Some(Err(stuck)) => {
                let dialog = Dialog::new(page.say("autopilot")).saying(page.say(stuck.message));
                Go::Swap(Box::new(dialog.choice(page.say("back"), true, |_| Go::Back)))
            }
        }
    }
}
