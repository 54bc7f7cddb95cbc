//! The list of errors and warnings, with the last playtest's result and the importer's notes.

use egui::vec2;

use super::autopilot::Prover;
use super::rating::Rater;
use super::{Request, Requests};
use crate::app::playtest::Playtest;
use crate::app::ui::icon::Sign;
use crate::app::ui::{Page, Rows};
use crate::designer::{Checks, Editor};
use crate::i18n::Message;
use crate::profile::ReplayFolder;
use crate::render::text;

/// A longer list would bury the first problem, which is the one to fix.
const MAX_LISTED: usize = 30;

pub struct Problems {
    pub checks: Checks,
    pub prover: Prover,
    pub rater: Rater,
    pub playtest: Option<Playtest>,
    /// What the importer added and left out, if the level was imported.
    notes: Vec<Message>,
    /// Content height in the last frame, in points.
    pub height: f32,
}

impl Problems {
    pub fn new(notes: Vec<Message>, replays: ReplayFolder) -> Self {
        Self {
            checks: Checks::default(),
            prover: Prover::new(replays),
            rater: Rater::default(),
            playtest: None,
            notes,
            height: 0.0,
        }
    }

    pub fn poll(&mut self, page: &mut Page, editor: &Editor) {
        // The list is drawn before this, so a result needs one more frame.
        let was_busy =
            self.checks.is_running() || self.prover.is_searching() || self.rater.is_running();
        self.checks.poll(editor);
        self.prover.poll(editor, page);
        self.rater.poll();
        if was_busy || self.checks.is_running() {
            page.ui.request_repaint_after_secs(0.05);
        }
    }

    pub fn show(&mut self, page: &mut Page, mut rows: Rows, requests: &Requests) {
        let (top, problems) = (rows.0.top(), self.checks.problems());
        page.write(text::bold(12.0).quiet(), rows.take(16.0), "checks");
        let listed = problems.iter().take(MAX_LISTED);
        let mut cards: Vec<_> =
            listed.map(|it| (Sign::of(it), it.message.clone(), it.at())).collect();
        match problems.len() {
            0 => cards.push((Sign::Good, "checks-passed".into(), None)),
            1..=MAX_LISTED => {}
            all => cards.push((
                Sign::Note,
                Message::new("checks-more").with("count", all - MAX_LISTED),
                None,
            )),
        }
        let flown = self.playtest.as_ref().and_then(|playtest| playtest.summary(page.words));
        cards.extend(flown.map(|(sign, message)| (sign, message, None)));
        let prover = self.prover.cards(page.words).into_iter().chain(self.rater.card());
        cards.extend(prover.map(|(sign, message)| (sign, message, None)));
        cards.extend(self.notes.iter().map(|note| (Sign::Note, note.clone(), None)));

        for (sign, message, at) in cards {
            let face = text::plain(13.0);
            let galley = face.wrap(
                page.painter(),
                &sentence(&page.say(message)),
                rows.0.width() - 38.0,
                usize::MAX,
            );
            let rect = rows.take(galley.size().y.ceil() + 12.0);
            if page.toggle_plate(rect, false).0 {
                requests.push(Request::Reveal(at));
            }
            sign.draw(page.painter(), rect.left_top() + vec2(16.0, 15.0));
            face.place(page.painter(), rect.with_min_x(rect.left() + 32.0), galley);
        }
        self.height = (rows.0.top() - top).round();
    }
}

/// Capitalises a problem's text, which is written to follow `error:` on a command line.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
