//! The end of the campaign: the last load climbs into the stars.

use egui::{Rect, vec2};

use super::credits::Credits;
use super::{Cover, Go, Screen};
use crate::app::audio::{Music, Piece};
use crate::app::render::{Cavern, Scenery, View, cargo, ship};
use crate::app::ui::style::{AMBER, MARGIN};
use crate::app::ui::{Page, Rows, text};
use crate::geometry::{self, heading};
use crate::i18n::Message;
use crate::level::{CrateKind, Theme};
use crate::profile::{Medal, campaign};
use crate::terrain::{Tile, TileMap};

/// Tiles of sky, and seconds in which the ship climbs most of them.
const SKY: [u16; 2] = [160, 900];
const CLIMB: f64 = 40.0;

pub struct Ending {
    sky: TileMap,
    cavern: Cavern,
}

impl Default for Ending {
    fn default() -> Self {
        Self { sky: TileMap::filled(SKY[0], SKY[1], Tile::Air), cavern: Cavern::default() }
    }
}

impl Screen for Ending {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        Some(Music { piece: Piece::Title, is_dipped: false })
    }

    fn scene(&mut self, page: &mut Page) {
        let is_moving = page.shared.profile.settings.video.moving_background;
        let time = if is_moving { (page.now() - page.since).min(CLIMB) } else { CLIMB };
        if time < CLIMB && page.is_on_top() {
            page.ui.request_repaint();
        }
        let (rect, [width, height]) = (page.screen(), SKY.map(f64::from));
        let climbed =
            (height - 40.0) * (1.0 - libm::cos(time / CLIMB * std::f64::consts::PI)) / 2.0;
        let centre = geometry::vec2(width / 2.0, height - 6.0 - climbed);
        let (view, painter) = (&View { rect, centre, scale: rect.height() / 16.0 }, page.painter());
        let swing = 0.25 * libm::sin(time * 1.1);
        let at = view.point_at(rect.lerp_inside([0.82, 0.32]));
        let load = at - heading(swing) * 4.0;
        let flame = [ship::flame_light(at, 0.0, 1.0)];
        self.cavern.draw(painter, view, &self.sky, &flame, Scenery::new(Theme::Sky, page.shared));
        ship::draw_cable(painter, view, &[at, load], geometry::Vec2::zeros());
        cargo::draw(&view.pen(painter, load, swing), CrateKind::Standard);
        let pen = &view.pen(painter, at, -swing / 3.0);
        ship::draw_flame(pen, 1.0, (time * 17.0).fract() as f32, 2.0);
        ship::draw(pen, 0);
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if !page.is_on_top() {
            return Go::Stay;
        }
        let (screen, progress) = (page.screen(), &page.shared.profile.progress);
        let column = vec2((screen.width() * 0.66).min(560.0), 400.0);
        let corner = screen.left_center() + vec2(MARGIN + screen.width() * 0.03, -column.y / 2.0);
        let mut rows = Rows(Rect::from_min_size(corner, column));
        let records = campaign().filter_map(|level| progress.standing(level.id).best);
        let medals: usize = records
            .map(|best| Medal::ALL.into_iter().filter(|&medal| best.has(medal)).count())
            .sum();
        let levels = Message::new("ending-levels")
            .with("count", progress.wins())
            .with("all", campaign().count());
        let medals = Message::new("ending-medals")
            .with("count", medals)
            .with("all", campaign().count() * Medal::ALL.len());

        text::bold(40.0).colour(AMBER).draw(
            page.painter(),
            rows.take(64.0),
            &page.say("ending-title"),
        );
        text::plain(19.0).draw(page.painter(), rows.take(170.0), &page.say("ending-text"));
        for line in [levels, medals] {
            text::bold(18.0).draw(page.painter(), rows.take(28.0), &page.say(line));
        }
        rows.take(16.0);
        let [credits, back] = Rows::columns(rows.take(42.0));
        let go =
            if page.button(credits, &page.say("credits")) { Go::to(Credits) } else { Go::Stay };
        if page.button(back, &page.say("leave-level")) { Go::Back } else { go }
    }
}
