//! The hangar: the ships and liveries, what earns each, and the choice of them.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Rect, vec2};

use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows, icon};
use crate::i18n::Message;
use crate::level::{Rank, ShipKind};
use crate::profile::{Feat, Livery, Progress, Reward, Settings, Store};
use crate::render::style::{AMBER, GAP, GREEN, QUIET};
use crate::render::{Pen, ship, text};

/// Points.
const HEADING: f32 = 30.0;
const CARD: f32 = 150.0;
const CAPTION: f32 = 68.0;
const BUTTON: f32 = 38.0;

pub struct Hangar {
    settings: Store<Settings>,
    crew: Rc<Cell<usize>>,
    /// For each of [`Reward::ALL`], how many of its feat have been done.
    counts: [usize; Reward::ALL.len()],
}

pub fn name(reward: Reward) -> Message {
    Message::new(match reward {
        Reward::Ship(ShipKind::Tug) => "word-tug",
        Reward::Ship(ShipKind::Lifter) => "word-lifter",
        Reward::Ship(ShipKind::Racer) => "word-racer",
        Reward::Livery(Livery::Company) => "livery-company",
        Reward::Livery(Livery::Cadet) => "livery-cadet",
        Reward::Livery(Livery::Wasp) => "livery-wasp",
        Reward::Livery(Livery::Chequer) => "livery-chequer",
        Reward::Livery(Livery::Ember) => "livery-ember",
        Reward::Livery(Livery::Midnight) => "livery-midnight",
        Reward::Livery(Livery::Daybreak) => "livery-daybreak",
        Reward::Livery(Livery::Ace) => "word-ace",
    })
}

fn demand(feat: Feat, done: usize, all: usize) -> Message {
    let id = match feat {
        Feat::Jobs => "jobs-done",
        Feat::SideJobs => "feat-side-jobs",
        Feat::Relics => "feat-relics",
        Feat::Rank(Rank::Ace) => "feat-aces",
        Feat::Rank(_) => "feat-golds",
        Feat::Ending => return "feat-ending".into(),
    };
    Message::new(id).with("count", done).with("all", all)
}

impl Hangar {
    pub fn new(settings: Store<Settings>, progress: &Progress, crew: Rc<Cell<usize>>) -> Self {
        Self { settings, crew, counts: Reward::ALL.map(|(_, feat, _)| progress.count(feat)) }
    }

    fn show_card(&self, page: &mut Page, rect: Rect, index: usize) {
        let ((reward, feat, needed), done) = (Reward::ALL[index], self.counts[index]);
        let (hit, mut with) = (page.target(rect), page.settings.hangar);
        let note = match reward {
            Reward::Ship(kind) => {
                with.ship = kind;
                Some(["ship-tug-note", "ship-lifter-note", "ship-racer-note"][kind as usize].into())
            }
            Reward::Livery(livery) => {
                with.livery = livery;
                None
            }
        };
        let (window, caption) = page.card(rect, CAPTION, hit.is_focused);
        let (painter, is_earned) = (page.painter(), done >= needed);
        let pen = Pen::upright(painter, window.center() + vec2(0.0, 4.0), 0.52 * window.height());
        let pen = if is_earned { pen } else { pen.faded(0.4) };
        ship::draw(&pen, with.ship, 0);
        ship::draw_livery(&pen, with.ship, with.livery);
        let corner = window.right_top() + vec2(-14.0, 14.0);
        if !is_earned {
            icon::padlock(painter, corner, 0.55, QUIET);
        } else if with == page.settings.hangar {
            icon::tick(painter, corner, GREEN);
        }
        let note = (!is_earned).then(|| demand(feat, done, needed)).or(note);
        let (top, bottom) = caption
            .shrink2(vec2(8.0, 4.0))
            .split_top_bottom_at_fraction(if note.is_some() { 0.38 } else { 1.0 });
        page.write(text::caps(17.0).centred(), top, name(reward));
        note.into_iter()
            .for_each(|note| page.write(text::plain(13.0).centred().quiet(), bottom, note));
        if hit.is_pressed && is_earned {
            self.settings.change(|settings| settings.hangar = with);
        }
    }
}

impl Screen for Hangar {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let body = page.sheet("hangar", 860.0, &[(Nav::Accept, "select"), (Nav::Back, "back")]);
        let height = 2.0 * HEADING + 3.0 * CARD + BUTTON + 5.0 * GAP;
        page.scroll("hangar", body, height, |page, mut rows| {
            page.write(text::caps(19.0).colour(AMBER), rows.take(HEADING), "hangar-ships");
            let mut cards = Rows::columns::<3>(rows.take(CARD)).to_vec();
            page.write(text::caps(19.0).colour(AMBER), rows.take(HEADING), "liveries");
            cards.extend([(); 2].into_iter().flat_map(|()| Rows::columns::<4>(rows.take(CARD))));
            cards
                .into_iter()
                .enumerate()
                .for_each(|(index, rect)| self.show_card(page, rect, index));
            let [_, middle, _] = Rows::columns(rows.take(BUTTON));
            page.crew_button(middle, &self.crew);
        });
        Go::Stay
    }
}
