//! The ending of a run: the last guardian's head is hauled out to the stars.

use super::is_settled;
use super::summary::Summary;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::ascent::Ascent;
use crate::app::ui::Page;
use crate::audio::{Music, Tune};
use crate::designer::terms;
use crate::expedition::cavern::edition_2::Piece;
use crate::expedition::{BossKind, MAX_DIFFICULTY, Run};
use crate::i18n::Message;
use crate::level::ShipKind;
use crate::level::assembly::Assembly;
use crate::level::schema::Choice;
use crate::render::objects::Haul;
use crate::render::style::{AMBER, GREEN};
use crate::render::text;

pub struct Victory {
    ascent: Ascent,
    difficulty: u32,
    summary: Option<Summary>,
}

impl Victory {
    pub fn new(run: &Run, summary: Summary) -> Self {
        let mut wyrm = Assembly::new(&Piece::lair_of(BossKind::Wyrm).draft);
        let head = wyrm.named("head").expect("the tests show the ending");
        let haul = Haul::of_part(wyrm.parts.swap_remove(head));
        Self {
            ascent: Ascent::new(haul, false),
            difficulty: run.difficulty,
            summary: Some(summary),
        }
    }
}

impl Screen for Victory {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        Some(Music { piece: Tune::Title, is_ducked: false })
    }

    fn draw(&self, page: &Page) {
        self.ascent.draw(page);
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = Ascent::column(page);
        page.write(text::stencil(44.0).colour(AMBER), rows.take(64.0), "run-finished");
        page.write(text::plain(19.0), rows.take(170.0), "run-ending");
        let ship = ShipKind::ALL
            .get(self.difficulty as usize + 1)
            .map(|it| page.words.term(terms::word(it.word())));
        let harder = (self.difficulty < MAX_DIFFICULTY)
            .then(|| page.say(super::menu::difficulty_name(self.difficulty + 1)));
        for name in [ship, harder] {
            let row = rows.take(28.0);
            name.into_iter().for_each(|name| {
                page.write(
                    text::bold(18.0).colour(GREEN),
                    row,
                    Message::new("run-opened").with("name", name),
                )
            });
        }
        rows.take(16.0);
        if page.button(rows.take(42.0), "run-summary") && is_settled(page) {
            self.back()
        } else {
            Go::Stay
        }
    }

    fn back(&mut self) -> Go {
        self.summary.take().map_or(Go::Back, Go::swap)
    }
}
