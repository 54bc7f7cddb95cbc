//! The end of a pack: the last load climbs into the stars.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Rect, vec2};

use super::credits::Credits;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::audio::{Music, Tune};
use crate::geometry;
use crate::geometry::heading;
use crate::i18n::Message;
use crate::level::ShipKind;
use crate::level::pack::Pack;
use crate::level::{Draft, Theme};
use crate::profile::{Medal, Progress};
use crate::render::objects::Haul;
use crate::render::style::{AMBER, MARGIN, TEXT};
use crate::render::{Light, Look, Pen, Scenery, Viewport, cable, ship, text};
use crate::terrain::{Tile, TileMap};

/// The sky's size in tiles, and the seconds that the ship takes to climb most of it.
const SKY: [u16; 2] = [160, 900];
const CLIMB: f64 = 40.0;
/// Seconds into the climb.
const HATCHING: Range<f64> = 2.5..6.0;
/// Tiles. A larger load is drawn smaller.
const MAX_LOAD: f32 = 2.4;

pub struct Ending {
    sky: Draft,
    scenery: Scenery,
    /// The last level's.
    haul: Haul,
    pack: Arc<Pack>,
    progress: Rc<Progress>,
}

impl Ending {
    pub fn new(pack: Arc<Pack>, progress: Rc<Progress>) -> Self {
        let last = pack.manifest.main_line().next_back().unwrap_or(0);
        Self {
            sky: Draft {
                theme: Theme::Sky,
                ..Draft::blank(TileMap::filled(SKY[0], SKY[1], Tile::Air))
            },
            scenery: Scenery::default(),
            haul: Haul::of(pack.levels[last].level.draft()),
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
        let is_moving = page.settings.video.moving_background;
        let time = if is_moving { (page.now() - page.since).min(CLIMB) } else { CLIMB };
        if time < CLIMB && page.is_on_top() {
            page.ui.request_repaint();
        }
        let (rect, [width, height]) = (page.screen(), SKY.map(f64::from));
        let climbed =
            (height - 40.0) * (1.0 - libm::cos(time / CLIMB * std::f64::consts::PI)) / 2.0;
        let centre = geometry::vec2(width / 2.0, height - 6.0 - climbed);
        let (view, painter) =
            (&Viewport { rect, centre, scale: rect.height() / 16.0 }, page.painter());
        let swing = 0.25 * libm::sin(time * 1.1);
        let at = view.point_at(rect.lerp_inside([0.82, 0.32]));
        let load = at - heading(swing) * 4.0;
        // Dusk turns to night on the way up, unless the load is the campaign's egg, which hatches into a star.
        let age = if self.pack.is_campaign() {
            (time - HATCHING.start) / (HATCHING.end - HATCHING.start)
        } else {
            0.0
        };
        let hatched = age.clamp(0.0, 1.0) as f32;
        let darkness = if self.pack.is_campaign() {
            0.9 - 0.65 * hatched
        } else {
            (0.35 + 0.55 * time / CLIMB) as f32
        };
        let look = Look { darkness, ..page.look(&self.sky) };
        let list = self.scenery.draw(view, look, &self.sky, &self.sky.map);
        list.add_stars(look.darkness);
        cable::draw(&list.parts, view, &[at, load], geometry::Vec2::zeros(), 0.5);
        let load = view.pen(&list.parts, load, swing);
        self.haul.draw(&load.scaled((MAX_LOAD / self.haul.size()).min(1.0) * (1.0 - hatched)));
        draw_star(&load, hatched, time);
        let pen = &view.pen(&list.parts, at, -swing / 3.0);
        ship::draw_flame(pen, 1.0, (time * 17.0).fract() as f32, f32::INFINITY);
        ship::draw(pen, ShipKind::Tug, 0);
        ship::draw_livery(pen, ShipKind::Tug, look.livery);
        painter.add(list.finish());
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if !page.is_on_top() {
            return Go::Stay;
        }
        let (screen, progress) = (page.screen(), &self.progress);
        let column = vec2((screen.width() * 0.66).min(560.0), 400.0);
        let corner = screen.left_center() + vec2(MARGIN + screen.width() * 0.03, -column.y / 2.0);
        let mut rows = Rows(Rect::from_min_size(corner, column));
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

/// A star that has grown to this `share` of its size.
fn draw_star(pen: &Pen, share: f32, time: f64) {
    const RAYS: u8 = 12;
    let pen = pen.scaled(share);
    pen.halo(7.0, AMBER, 0.9);
    pen.light(Light::new(TEXT, 2.0 * share, 24.0));
    for ray in 0..RAYS {
        let turn = std::f64::consts::TAU * f64::from(ray) / f64::from(RAYS) + 0.2 * time;
        pen.turned(turn).line(&[(0.0, -1.5), (0.0, -2.1 - 0.6 * f32::from(ray % 2))], 0.12, AMBER);
    }
    pen.glowing(2.0).disc((0.0, 0.0), 1.2, TEXT);
}
