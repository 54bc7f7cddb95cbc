//! The list of errors and warnings, with what the last playtest and the importer had to say.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::{Designer, widgets};
use crate::app::ui::style::{AMBER, CYAN, GREEN, INK, RED};
use crate::app::ui::{Page, Rows, icon, text};
use crate::designer::Selection;
use crate::i18n::Message;
use crate::level::Problem;
use crate::terrain::Cell;

/// More would bury the first, which is the one to mend.
const MOST_LISTED: usize = 30;

#[derive(Clone, Copy)]
pub enum Sign {
    Error,
    Warning,
    Good,
    Note,
}

impl Sign {
    pub fn of(problem: &Problem) -> Self {
        if problem.is_error() { Self::Error } else { Self::Warning }
    }

    /// Each has its own shape as well as its own colour.
    pub fn draw(self, painter: &Painter, at: Pos2) {
        let mark = |ink: Color32, [from, to, dot]: [f32; 3]| {
            painter.vline(at.x, at.y + from..=at.y + to, (2.0, ink));
            painter.circle_filled(at + vec2(0.0, dot), 1.2, ink);
        };
        match self {
            Self::Error => {
                painter.circle_filled(at, 8.0, RED);
                for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
                    painter.line_segment([at - arm, at + arm], (2.0, INK));
                }
            }
            Self::Warning => {
                let corners =
                    [vec2(0.0, -9.0), vec2(9.0, 7.0), vec2(-9.0, 7.0)].map(|corner| at + corner);
                painter.add(Shape::convex_polygon(corners.to_vec(), AMBER, Stroke::NONE));
                mark(INK, [-3.5, 2.0, 4.5]);
            }
            Self::Good => icon::tick(painter, at, GREEN),
            Self::Note => mark(CYAN, [-1.5, 6.0, -5.0]),
        }
    }
}

impl Designer {
    /// Returns how tall it is.
    pub(super) fn show_findings(&mut self, page: &mut Page, mut rows: Rows) -> f32 {
        let (top, problems) = (rows.0.top(), self.checks.problems());
        widgets::heading(page, &mut rows, "checks");
        let listed = problems.iter().take(MOST_LISTED);
        let mut cards: Vec<_> =
            listed.map(|it| (Sign::of(it), it.message.clone(), it.at())).collect();
        match problems.len() {
            0 => cards.push((Sign::Good, "checks-passed".into(), None)),
            1..=MOST_LISTED => {}
            all => cards.push((
                Sign::Note,
                Message::new("checks-more").with("count", all - MOST_LISTED),
                None,
            )),
        }
        let flown =
            self.playtest.as_ref().and_then(|playtest| playtest.summary(&page.shared.words));
        cards.extend(flown.map(|(sign, message)| (sign, message, None)));
        let proving = self.proving.cards(&page.shared.words).into_iter();
        cards.extend(proving.map(|(sign, message)| (sign, message, None)));
        cards.extend(self.notes.iter().map(|note| (Sign::Note, note.clone(), None)));

        for (sign, message, at) in cards {
            let face = text::plain(13.0);
            let galley =
                face.wrap(page.painter(), &sentence(&page.say(message)), rows.0.width() - 38.0, 12);
            let rect = rows.take(galley.size().y.ceil() + 12.0);
            if widgets::plate(page, rect, false).0 {
                self.reveal(at);
            }
            sign.draw(page.painter(), rect.left_top() + vec2(16.0, 15.0));
            face.place(page.painter(), rect.with_min_x(rect.left() + 32.0), galley);
        }
        rows.0.top() - top
    }

    /// Brings the cell of a problem into view, and selects the object that it is about.
    pub(super) fn reveal(&mut self, at: Option<Cell>) {
        let Some(at) = at else { return };
        self.canvas.reveal(at);
        let objects = &self.editor.draft().objects;
        let found = objects.iter().enumerate().rev().filter(|(_, object)| object.at == at);
        if let Some((index, _)) = found.min_by_key(|(_, object)| object.size()[1]) {
            self.editor.select(Selection::Object(index));
        }
    }
}

/// The checks word their findings to follow `error:` on a command line.
fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
