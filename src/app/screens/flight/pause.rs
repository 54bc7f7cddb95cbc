//! A flight's pause menu.

use super::{Records, find_win};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::screens::dialog::Dialog;
use crate::app::screens::map::Map;
use crate::app::ui::Page;
use crate::app::{Mission, Open};
use crate::designer::terms;
use crate::level::ShipKind;
use crate::level::schema::Choice;
use crate::profile::{Reward, Settings};
use crate::replay::Replay;
use crate::sim::Sim;

pub struct Pause {
    pub mission: Mission,
    pub sim: Sim,
    pub replay: Replay,
    pub records: Records,
}

type MenuItem = (&'static str, fn(&Pause, &mut Page) -> Go);

impl Screen for Pause {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut items: Vec<MenuItem> = vec![
            ("resume", |_, _| Go::Back),
            ("restart", |pause, _| Go::instead(pause.mission.clone())),
            ("map", |pause, _| Go::to(Map::new(pause.sim.clone()))),
            ("show-me", |pause, _| {
                find_win::then(&pause.mission, &pause.records.replays, Open::Guided)
            }),
            ("ghost", |pause, _| Go::to(pause.ghosts())),
            ("replay-save", |pause, page| pause.records.save(&pause.replay, page)),
            ("options", |_, _| Go::To(Open::Options)),
        ];
        if self.open_ships().count() > 1 {
            items.insert(2, ("change-ship", |pause, page| Go::to(pause.ships(page))));
        }
        if self.records.next(&self.mission).is_some() {
            items.push(("skip-level", |pause, _| pause.records.skip(&pause.mission)));
        }
        items.push(("leave-level", |_, _| Go::Leave(None)));
        let labels: Vec<_> = items.iter().map(|&(label, _)| label).collect();
        let chosen = dialog::menu(page, "paused", self.mission.title(page.words), &labels, None);
        chosen.map_or(Go::Stay, |index| items[index].1(self, page))
    }
}

impl Pause {
    /// The ships that the level allows and that have been earned.
    fn open_ships(&self) -> impl Iterator<Item = ShipKind> {
        let rewards = self.mission.is_in_campaign().then(|| self.records.progress.get().rewards());
        ShipKind::ALL.into_iter().filter(move |&ship| {
            self.mission.level.draft().allowed_ships().contains(&ship)
                && rewards.as_ref().is_none_or(|it| it.contains(&Reward::Ship(ship)))
        })
    }

    /// Offers each of those, with the player's best time in it.
    fn ships(&self, page: &Page) -> Dialog {
        let (progress, flown) = (self.records.progress.get(), self.mission.level.draft().ship());
        let missions =
            self.open_ships().filter_map(|ship| Some((ship, self.mission.clone().in_ship(ship)?)));
        missions.fold(
            Dialog::new("change-ship").with_body("ships-note"),
            |dialog, (ship, mission)| {
                let name = page.words.term(terms::word(ship.word()));
                let best =
                    progress.standing(&mission.key()).best.map(|it| page.words.clock(it.ticks));
                let label = best.map(|time| format!("{name}  {time}")).unwrap_or(name);
                dialog.choice(label, ship == flown, move |_| Go::instead(mission.clone()))
            },
        )
    }

    fn ghosts(&self) -> Dialog {
        let mut dialog = Dialog::new("ghost").with_body("ghost-note");
        let kinds = [
            ("ghost-mark", true, Some(true)),
            ("ghost-best", true, Some(false)),
            ("ghost-none", false, None),
        ];
        for (label, is_shown, is_mark) in
            kinds.into_iter().skip(usize::from(!self.mission.is_in_campaign()))
        {
            let is_mark = is_mark.filter(|_| self.mission.is_in_campaign());
            let (mission, settings) =
                (self.mission.clone().against(None), self.records.settings.clone());
            dialog = dialog.choice(label, false, move |_| {
                settings.change(|Settings { video, .. }| {
                    (video.ghost, video.medal_ghost) =
                        (is_shown, is_mark.unwrap_or(video.medal_ghost))
                });
                Go::instead(mission.clone())
            });
        }
        let (mission, replays) = (self.mission.clone(), self.records.replays.clone());
        dialog.choice("autopilot", false, move |_| {
            find_win::then(&mission, &replays, |mission, win| mission.against(Some(win)).into())
        })
    }
}
