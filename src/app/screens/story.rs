//! A pack's story, told before the level that it leads to.

use egui::vec2;

use super::dialog::{self, BUTTON};
use crate::app::Mission;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, paper};
use crate::render::style::{GAP, PRINT};
use crate::render::text;

/// Points.
const WIDTH: f32 = 600.0;
const INSET: f32 = 18.0;
const SCROLL_STEP: f32 = 60.0;

pub struct Story(pub Mission);

impl Screen for Story {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let story = self.0.place.as_ref().map(|(pack, index)| pack.story(*index, page.words));
        let (face, width) =
            (text::plain(17.0).colour(PRINT), WIDTH.min(page.screen().width() - 16.0));
        let galley = face.wrap(
            page.painter(),
            story.unwrap_or_default().trim(),
            width - 5.0 * INSET,
            usize::MAX,
        );
        let height = galley.size().y + 2.0 * INSET;
        let rows =
            dialog::frame(page, self.0.title(page.words), vec2(width, height + 2.0 * GAP + BUTTON));
        let (sheet, button) = rows.0.split_top_bottom_at_y(rows.0.bottom() - BUTTON);
        let step = page.focus.take_step([Nav::Up, Nav::Down]);
        page.scroll(
            "story",
            sheet.with_max_y(sheet.bottom() - 2.0 * GAP + 0.5),
            height,
            |page, rows| {
                page.ui.scroll_with_delta(vec2(0.0, -SCROLL_STEP * step as f32));
                paper::ticket(page.painter(), rows.0);
                face.place(page.painter(), rows.0.shrink(INSET), galley);
            },
        );
        if page.button(button, "fly") { Go::swap(self.0.clone().told()) } else { Go::Stay }
    }
}
