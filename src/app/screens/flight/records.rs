//! What a flight reads from and writes to the player's files.

use std::sync::Arc;

use crate::app::screen::Go;
use crate::app::ui::Page;
use crate::app::{Mission, Open};
use crate::profile::{Progress, ReplayFolder, ReplayKind, Settings, Store};
use crate::replay::Replay;

#[derive(Clone)]
pub struct Records {
    pub settings: Store<Settings>,
    pub progress: Store<Progress>,
    pub replays: ReplayFolder,
}

impl Records {
    /// The flight whose ghost is shown.
    pub(super) fn rival(&self, mission: &Mission) -> Option<Arc<Replay>> {
        let wants_best = self.settings.get().video.ghost && mission.playtest.is_none();
        let best = || {
            wants_best
                .then(|| self.replays.find(ReplayKind::Best, &mission.level, mission.pilots))?
        };
        mission.ghost.clone().or_else(|| best().map(Arc::new))
    }

    pub(super) fn next(&self, mission: &Mission) -> Option<Mission> {
        mission.next(&self.progress.get())
    }

    /// Records the level as skipped, and starts the next.
    pub(super) fn skip(&self, mission: &Mission) -> Go {
        if let Some(key) =
            mission.place.as_ref().and_then(|(pack, index)| pack.levels[*index].keys.first())
        {
            self.progress.change(|progress| progress.record_skip(key));
        }
        Go::Leave(self.next(mission).map(Open::Flight))
    }

    pub(super) fn save(&self, replay: &Replay, page: &mut Page) -> Go {
        page.tell(self.replays.save_and_describe(replay));
        Go::Stay
    }
}
