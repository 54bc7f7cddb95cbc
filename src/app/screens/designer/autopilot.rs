//! The autopilot in the designer, and whether the level is proven.

use egui::Painter;

use crate::app::ui::Page;
use crate::app::ui::icon::Sign;
use crate::autopilot::{Search, Solve, Trajectory};
use crate::designer::Editor;
use crate::i18n::{Message, Translator};
use crate::level::Level;
use crate::platform::Job;
use crate::profile::{ReplayFolder, ReplayKind};
use crate::render::Viewport;
use crate::render::style::{GREEN, RED};
use crate::replay::Replay;

pub struct Prover {
    pub replays: ReplayFolder,
    search: Search,
    /// The last search's flight, and the reason if it failed.
    found: Option<(Trajectory, Option<Message>)>,
    is_proven: bool,
    /// Whether the player is waiting to watch what the search finds.
    pub is_awaited: bool,
    /// The last revision checked for a stored proof, and the job that checks.
    checked_revision: Option<u64>,
    lookup: Job<bool>,
}

impl Prover {
    pub fn new(replays: ReplayFolder) -> Self {
        Self {
            replays,
            search: Search::default(),
            found: None,
            is_proven: false,
            is_awaited: false,
            checked_revision: None,
            lookup: Job::default(),
        }
    }

    /// Starts a search, or cancels the one that is running.
    pub fn toggle(&mut self, level: &Level) {
        self.search = if self.search.is_running() {
            Search::default()
        } else {
            Search::start(Solve::new(level.clone(), level.pilots()))
        };
        (self.found, self.is_awaited) = (None, false);
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// The autopilot's last flight of `level`, even one that got stuck, or else the level's proof.
    pub fn flight_of(&self, level: &Level) -> Option<Replay> {
        let last = self
            .found
            .as_ref()
            .map(|(flight, _)| flight)
            .filter(|it| it.end.level() == level && it.end.tick() > 0);
        last.map(Trajectory::replay).or_else(|| self.replays.proof(level))
    }

    /// Whether a flight that the player is waiting for has just been found.
    pub fn take_due_viewing(&mut self) -> bool {
        self.found.as_ref().is_some_and(|(flight, _)| flight.end.tick() > 0)
            && std::mem::take(&mut self.is_awaited)
    }

    /// Checks again for a proof, since a playtest may have stored one.
    pub fn recheck(&mut self) {
        self.checked_revision = None;
    }

    pub fn poll(&mut self, editor: &Editor, page: &mut Page) {
        let document = editor.document();
        match self.search.poll() {
            Some(Ok(flight)) => {
                page.report(self.replays.offer(ReplayKind::Proof, &flight.replay()));
                (self.found, self.checked_revision) = (Some((flight, None)), None);
            }
            Some(Err(stuck)) => self.found = Some((stuck.flight, Some(stuck.message))),
            None => {}
        }
        if let Some(is_proven) = self.lookup.poll() {
            self.is_proven = is_proven;
            page.ui.request_repaint();
        }
        if !self.lookup.is_running()
            && !editor.is_dragging()
            && self.checked_revision != Some(document.revision())
        {
            self.checked_revision = Some(document.revision());
            let (draft, store) = (document.draft().clone(), self.replays.clone());
            let look =
                move |_: &_| draft.to_level().is_ok_and(|level| store.proof(&level).is_some());
            self.lookup = Job::spawn(look);
        }
        if self.lookup.is_running() {
            page.ui.request_repaint_after_secs(0.1);
        }
    }

    pub fn cards(&self, words: &Translator) -> Vec<(Sign, Message)> {
        let running = self.search.is_running().then(|| {
            (
                Sign::Note,
                Message::new("proving-progress")
                    .with("number", (self.search.progress() * 100.0) as u32),
            )
        });
        let found = self.found.as_ref().map(|(flight, error)| match error {
            Some(error) => (Sign::Warning, error.clone()),
            None => {
                let won =
                    Message::new("proving-won").with("time", words.clock(flight.end.tally().ticks));
                (Sign::Good, won.with("seconds", flight.end.tally().burn))
            }
        });
        let proven = self.is_proven.then(|| (Sign::Good, "proving-proven".into()));
        [running, found, proven].into_iter().flatten().collect()
    }

    pub fn draw(&self, painter: &Painter, view: &Viewport) {
        let Some((flight, error)) = &self.found else { return };
        let tint = if error.is_none() { GREEN } else { RED };
        for track in &flight.tracks {
            painter.line(
                track.iter().map(|&at| view.place(at)).collect(),
                (1.5, tint.gamma_multiply(0.7)),
            );
        }
    }
}
