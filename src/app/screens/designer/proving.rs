//! The autopilot in the designer, and whether the level is proven.

use std::thread::JoinHandle;

use egui::Painter;

use super::findings::Sign;
use crate::app::render::View;
use crate::app::screens::seek;
use crate::app::ui::Page;
use crate::app::ui::style::{GREEN, RED};
use crate::autopilot::{Flight, Search};
use crate::designer::Editor;
use crate::i18n::{Message, Translator};
use crate::level::{Level, Marks};
use crate::sim::Sim;

#[derive(Default)]
pub struct Proving {
    search: Option<Search>,
    /// The last flight that a search gave, and why it fell short if it did.
    found: Option<(Flight, Option<Message>)>,
    is_proven: bool,
    /// The revision that a proof was last looked for, and the thread that looks.
    asked: Option<u64>,
    looker: Option<JoinHandle<bool>>,
}

impl Proving {
    /// Starts a search, or cancels the one that is running.
    pub fn toggle(&mut self, level: &Level) {
        self.search = self.search.is_none().then(|| Search::start(Sim::new(level)));
        self.found = None;
    }

    /// Looks again for a proof, since a flight may have made one.
    pub fn doubt(&mut self) {
        self.asked = None;
    }

    pub fn tend(&mut self, editor: &Editor, page: &mut Page) {
        let document = editor.document();
        match self.search.take_if(|search| search.is_finished()).map(Search::finish) {
            Some(Ok(flight)) => {
                seek::keep(&flight.end, &flight.inputs, page.shared);
                (self.found, self.asked) = (Some((flight, None)), None);
            }
            Some(Err(stuck)) => self.found = Some((stuck.flight, Some(stuck.message))),
            None => {}
        }
        if let Some(looker) = self.looker.take_if(|looker| looker.is_finished()) {
            self.is_proven = looker.join().unwrap_or_default();
            page.ui.request_repaint();
        }
        if self.looker.is_none() && !editor.is_dragging() && self.asked != Some(document.revision())
        {
            self.asked = Some(document.revision());
            let (draft, store) = (document.draft().clone(), page.shared.replays.clone());
            let look = move || draft.to_level().is_ok_and(|level| store.proof(&level).is_some());
            self.looker = Some(std::thread::spawn(look));
        }
        if self.search.is_some() || self.looker.is_some() {
            page.ui.request_repaint_after_secs(0.1);
        }
    }

    pub fn cards(&self, words: &Translator) -> Vec<(Sign, Message)> {
        let running = self.search.as_ref().map(|search| {
            (
                Sign::Note,
                Message::new("proving-progress").with("number", (search.progress() * 100.0) as u32),
            )
        });
        let found = self.found.as_ref().map(|(flight, fault)| match fault {
            Some(fault) => (Sign::Warning, fault.clone()),
            None => {
                let won =
                    Message::new("proving-won").with("time", words.clock(flight.end.tally.ticks));
                (Sign::Good, won.with("seconds", flight.end.tally.burn))
            }
        });
        let proven = self.is_proven.then(|| (Sign::Good, "proving-proven".into()));
        [running, found, proven].into_iter().flatten().collect()
    }

    /// The medal marks that its win suggests.
    pub fn marks(&self) -> Option<Marks> {
        self.found.as_ref().filter(|(_, fault)| fault.is_none()).map(|(flight, _)| flight.marks())
    }

    pub fn draw(&self, painter: &Painter, view: &View) {
        let Some((flight, fault)) = &self.found else { return };
        let tint = if fault.is_none() { GREEN } else { RED };
        for track in &flight.tracks {
            painter.line(
                track.iter().map(|&at| view.place(at)).collect(),
                (1.5, tint.gamma_multiply(0.7)),
            );
        }
    }
}
