//! What a flight reads from and writes to the player's files.

use super::ghost::Ghost;
use crate::app::screen::Go;
use crate::app::ui::Page;
use crate::app::{Mission, Open};
use crate::level::Rank;
use crate::profile::{Progress, ReplayFolder, ReplayKind, Settings, Store};
use crate::replay::Replay;

#[derive(Clone)]
pub struct Records {
    pub settings: Store<Settings>,
    pub progress: Store<Progress>,
    pub replays: ReplayFolder,
}

impl Records {
    pub(super) fn rival(&self, mission: &Mission) -> Option<Ghost> {
        let wants_best = self.settings.get().video.ghost && mission.playtest.is_none();
        let best = || {
            wants_best
                .then(|| self.replays.find(ReplayKind::Best, &mission.level, mission.pilots))?
        };
        let chosen = mission.ghost.clone().map(Ghost::new);
        chosen.or_else(|| self.next_mark(mission)).or_else(|| Some(Ghost::new(best()?.into())))
    }

    /// The ghost of the next time mark, in a level of the campaign. Before a win it would give the level away.
    fn next_mark(&self, mission: &Mission) -> Option<Ghost> {
        let video = self.settings.get().video;
        let level = mission
            .built_in
            .filter(|_| mission.is_in_campaign() && video.ghost && video.medal_ghost)?;
        let best = self.progress.get().best_of(&level.pack.levels[level.index])?;
        Ghost::of_mark(level, Rank::ALL.into_iter().find(|&it| Some(it) > best.rank)?)
    }

    pub(super) fn next(&self, mission: &Mission) -> Option<Mission> {
        Some(mission.next(&self.progress.get())?.equipped(self.settings.get().hangar))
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
