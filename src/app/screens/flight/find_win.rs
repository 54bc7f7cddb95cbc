//! Gets a winning flight: a built-in or stored one, or one that the autopilot finds while the
//! player waits.

use std::sync::Arc;

use egui::vec2;

use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::screens::dialog::{BUTTON, Dialog};
use crate::app::ui::Page;
use crate::app::{Mission, Open};
use crate::autopilot::{Search, Solve};
use crate::profile::{ReplayFolder, ReplayKind};
use crate::render::text;
use crate::replay::{Help, Replay};
use crate::sim::Inputs;

type Next = fn(Mission, Arc<Replay>) -> Open;

struct FindWin {
    mission: Mission,
    search: Search,
    replays: ReplayFolder,
    next: Next,
}

/// Opens `next` in place of the flight, as soon as there is a win of `mission`.
pub fn then(mission: &Mission, replays: &ReplayFolder, next: Next) -> Go {
    let (level, pilots) = (&mission.level, mission.pilots);
    let shipped = mission
        .built_in
        .filter(|it| pilots == level.pilots() && it.level.draft().ship() == level.draft().ship())
        .and_then(|it| it.flight());
    let shipped = shipped.and_then(|text| Inputs::parse(text).ok());
    let shipped = shipped.map(|inputs| Replay::fly(level, pilots, &inputs, Help::AUTOPILOT));
    match shipped.or_else(|| replays.proof_on(ReplayKind::Proof, level, pilots)) {
        Some(win) => Go::instead(next(mission.clone(), Arc::new(win))),
        None => {
            let search = Search::start(Solve::new(level.clone(), pilots));
            Go::to(FindWin { mission: mission.clone(), search, replays: replays.clone(), next })
        }
    }
}

impl Screen for FindWin {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, "autopilot", vec2(440.0, 126.0));
        page.write(text::plain(16.0).centred(), rows.take(44.0), "autopilot-searching");
        page.progress_bar(rows.take(24.0), self.search.progress());
        page.ui.request_repaint_after_secs(0.1);
        if page.button(rows.take(BUTTON), "cancel") {
            return Go::Back;
        }
        match self.search.poll() {
            None if self.search.is_running() => Go::Stay,
            None => Go::swap(Dialog::notice("autopilot", "fault-title")),
            Some(Ok(flight)) => {
                let win = flight.replay();
                page.report(self.replays.offer(ReplayKind::Proof, &win));
                Go::instead((self.next)(self.mission.clone(), Arc::new(win)))
            }
            Some(Err(stuck)) => Go::swap(Dialog::notice("autopilot", stuck.message)),
        }
    }
}
