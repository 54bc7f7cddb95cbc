//! The end of a pack: the last load climbs into the stars.

use std::rc::Rc;
use std::sync::Arc;

use super::ascent::Ascent;
use super::credits::Credits;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::audio::{Music, Tune};
use crate::i18n::Message;
use crate::level::pack::Pack;
use crate::profile::{Medal, Progress};
use crate::render::objects::Haul;
use crate::render::style::AMBER;
use crate::render::text;

pub struct Ending {
    ascent: Ascent,
    pack: Arc<Pack>,
    progress: Rc<Progress>,
}

impl Ending {
    pub fn new(pack: Arc<Pack>, progress: Rc<Progress>) -> Self {
        let last = pack.manifest.main_line().next_back().unwrap_or(0);
        Self {
            ascent: Ascent::new(Haul::of(pack.levels[last].level.draft()), pack.is_campaign()),
            pack,
            progress,
        }
    }
}

impl Screen for Ending {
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
        if !page.is_on_top() {
            return Go::Stay;
        }
        let (mut rows, progress) = (Ascent::column(page), &self.progress);
        let (pack, all) = (&self.pack, self.pack.manifest.main_line().count());
        let records = pack
            .manifest
            .main_line()
            .filter_map(|index| progress.standing(pack.levels[index].keys.first()?).best);
        let medals: usize = records
            .map(|best| Medal::ALL.into_iter().filter(|&medal| best.has(medal)).count())
            .sum();
        let levels =
            Message::new("ending-levels").with("count", progress.wins(pack)).with("all", all);
        let medals =
            Message::new("ending-medals").with("count", medals).with("all", all * Medal::ALL.len());

        let title =
            if pack.built_in.is_some() { page.say("ending-title") } else { pack.title(page.words) };
        page.write(text::stencil(44.0).colour(AMBER), rows.take(64.0), title);
        page.write(text::plain(19.0), rows.take(170.0), pack.ending(page.words));
        for line in [levels, medals] {
            page.write(text::bold(18.0), rows.take(28.0), line);
        }
        rows.take(16.0);
        let [credits, back] = Rows::columns(rows.take(42.0));
        let go = if page.button(credits, "credits") { Go::to(Credits) } else { Go::Stay };
        if page.button(back, "leave-level") { Go::Back } else { go }
    }
}
