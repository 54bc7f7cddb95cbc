//! Builds each screen, and gives it only the handles that it needs.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use super::display::Display;
use super::screen::{Go, Screen};
use super::screens::campaign::Campaign;
use super::screens::designer::Designer;
use super::screens::dialog::Dialog;
use super::screens::expedition::{ExpeditionMenu, RunContext, follow_link};
use super::screens::flight::{Flight, Records};
use super::screens::levels::{Levels, Shelf};
use super::screens::options::Options;
use super::screens::replays::{ReplayViewer, Replays};
use super::screens::story::Story;
use super::screens::title::Title;
use super::screens::{designer, levels, replays};
use super::ui::Page;
use super::{Open, Tracer};
use crate::designer::Origin;
use crate::i18n::{Library, Message};
use crate::level::import::has_choices;
use crate::level::pack;
use crate::profile::Profile;
use crate::profile::backup::is_backup;
use crate::replay::Replay;

pub struct Router {
    pub profile: Profile,
    pub library: Rc<Library>,
    pub display: Rc<Display>,
    /// How many pilots fly a level that is opened from the list or the title.
    pub crew: Rc<Cell<usize>>,
    pub tracer: Option<Tracer>,
}

impl Router {
    /// Returns `None` if there is nothing to show.
    pub fn open(&self, open: Open) -> Option<Box<dyn Screen>> {
        let Profile { folders, settings, progress, expedition, replays } = self.profile.clone();
        let (crew, tracer) = (Rc::clone(&self.crew), self.tracer.clone());
        Some(match open {
            Open::Screen(screen) => screen,
            Open::Title => Box::new(Title::new(progress, crew)),
            Open::Campaign => Box::new(Campaign::new(settings, progress, crew)),
            Open::Levels => {
                Box::new(Levels::new(Shelf::Home(folders.levels()), progress, replays, crew))
            }
            Open::Pack(pack) => Box::new(Levels::new(Shelf::Pack(pack), progress, replays, crew)),
            Open::Flight(mission) if mission.has_story => Box::new(Story(mission)),
            Open::TakeOver(mission, guide, tick) => Box::new(Flight::taking_over(
                mission,
                (&guide, tick),
                Records { settings, progress, replays },
                tracer,
            )),
            Open::Proof(mission, replay) => Box::new(ReplayViewer::of_playtest(replay, mission)),
            Open::File(path) if pack::is_pack(&path) => {
                Box::new(levels::offer_pack(path, folders.levels()))
            }
            Open::File(ref path) if let Some(pack) = pack::folder_of(path) => {
                Box::new(levels::offer_pack(pack.to_owned(), folders.levels()))
            }
            Open::Expedition => {
                Box::new(ExpeditionMenu::new(RunContext { history: expedition, tracer }))
            }
            Open::Seed(seed, edition) => {
                return self.open(follow_link(
                    seed,
                    edition,
                    &RunContext { history: expedition, tracer },
                )?);
            }
            Open::Replays => Box::new(Replays::new(replays)),
            Open::Options => Box::new(Options::new(
                self.profile.clone(),
                Rc::clone(&self.library),
                Rc::clone(&self.display),
            )),
            Open::Flight(mission) => Box::new(Flight::new(
                mission,
                None,
                Records { settings, progress, replays },
                tracer,
            )),
            Open::Guided(mission, win) => Box::new(Flight::new(
                mission,
                Some(win),
                Records { settings, progress, replays },
                tracer,
            )),
            Open::Replay(replay) => Box::new(ReplayViewer::new(replay)),
            Open::Designer(Origin::File(path)) if has_choices(&path) => {
                Box::new(Designer::importing(path, &folders, replays))
            }
            Open::Designer(origin) => match origin.open() {
                Ok(opened) => Box::new(Designer::new(opened, &folders, replays)),
                Err(report) => Box::new(Dialog::notice("not-opened", report.summary())),
            },
            Open::Document(opened) => Box::new(Designer::new(*opened, &folders, replays)),
            Open::File(path) if is_backup(&path) => {
                Box::new(offer_backup(self.profile.clone(), path))
            }
            Open::File(path) if Replay::is_file(&path) => match Replay::read(&path) {
                Ok(replay) => Box::new(replays::choices(replay, replays)),
                Err(cause) => Box::new(Dialog::notice("not-opened", cause)),
            },
            Open::File(path) => return self.open(Open::Designer(Origin::File(path))),
            Open::Code(message) => Box::new(levels::offer(&message, folders.levels(), &replays)),
            Open::Recovery { replaces } => {
                Box::new(designer::recovery(folders, replays, replaces)?)
            }
        })
    }
}

fn offer_backup(profile: Profile, path: PathBuf) -> Dialog {
    let restore = move |_: &mut Page| {
        Go::swap(match profile.restore(&path) {
            Ok(count) => {
                Dialog::notice("backup", Message::new("backup-restored").with("count", count))
            }
            Err(cause) => Dialog::notice("not-opened", cause),
        })
    };
    Dialog::new("backup")
        .with_body("backup-question")
        .choice("backup-restore", false, restore)
        .or_cancel()
}
