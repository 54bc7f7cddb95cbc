//! The cards that offer the ways down.

use egui::{Color32, Rect, TextureHandle, TextureOptions, vec2};

use super::{is_settled, shop_items};
use crate::app::ui::{Page, Rows};
use crate::expedition::{Contract, MAX_DANGER, Reward, Run, Way};
use crate::i18n::Message;
use crate::level::pack::Pack;
use crate::level::{Level, Theme};
use crate::platform::Job;
use crate::preview::palette::ThemeColours;
use crate::render::style::{CYAN, GAP, GREEN, QUIET, RED, WELL, colour};
use crate::render::{Pen, picture, raiders, text};

/// Pixels.
const PICTURE: [u32; 2] = [360, 240];
/// Points.
pub const NOTE: f32 = 34.0;
const MAX_CARD: egui::Vec2 = vec2(340.0, 400.0);

/// The caverns below a shop, which are generated while the player shops.
pub struct Ways(Vec<Offer>);

struct Offer {
    job: Job<Level>,
    ready: Option<(Level, TextureHandle)>,
}

impl Ways {
    pub fn new(run: &Run) -> Self {
        let offer = |way| Offer { job: run.generate(run.depth, way), ready: None };
        Self((0..run.edition.way_count(run.seed, run.depth)).map(offer).collect())
    }

    /// Waits for a cavern, if it is not ready.
    pub fn take(&mut self, way: usize) -> Level {
        let Offer { job, ready } = &mut self.0[way];
        ready.take().map_or_else(|| job.finish(), |(level, _)| level)
    }

    /// Shows a card for each, and returns the index of the one that is chosen.
    pub fn show(&mut self, page: &mut Page, room: Rect, run: &Run) -> Option<usize> {
        let (count, mut chosen) = (self.0.len() as f32, None);
        let size = vec2((room.width() + GAP) / count - GAP, room.height() - NOTE).min(MAX_CARD);
        let first = room.center_top() - vec2((count * (size.x + GAP) - GAP) / 2.0, 0.0);
        for (index, (offer, way)) in self.0.iter_mut().zip(run.ways(run.depth)).enumerate() {
            if let Some(level) = offer.job.poll() {
                let texture = page.ui.ctx().load_texture(
                    "way",
                    picture(level.draft(), PICTURE),
                    TextureOptions::LINEAR,
                );
                offer.ready = Some((level, texture));
            } else if offer.ready.is_none() {
                page.ui.request_repaint_after_secs(0.03);
            }
            let card = Rect::from_min_size(first + vec2(index as f32 * (size.x + GAP), 0.0), size);
            let (hit, reward) = (page.target(card), run.payable(way.reward));
            let (window, caption) = page.card(card, 178.0, hit.is_focused);
            offer.ready.iter().for_each(|(_, texture)| page.picture(window, texture));
            draw_caption(page, caption.shrink2(vec2(4.0, 0.0)), &Way { reward, ..way });
            if let Reward::Upgrade(item) = reward
                && hit.is_focused
            {
                let row = room.with_min_y(card.bottom()).with_max_y(card.bottom() + NOTE);
                page.write(text::plain(14.0).centred(), row, shop_items::describe(page, item));
            }
            chosen = chosen.or((hit.is_pressed && is_settled(page)).then_some(index));
        }
        chosen
    }
}

fn draw_caption(page: &Page, room: Rect, way: &Way) {
    let (mut rows, painter) = (Rows(room.with_min_y(room.top() + 3.0)), page.painter());
    text::plain(14.0).colour(tint(way.place)).draw(
        painter,
        rows.take(18.0),
        &place_name(page, way.place),
    );
    let row = rows.take(22.0);
    draw_contract(&Pen::upright(painter, row.left_center() + vec2(11.0, 0.0), 20.0), way.contract);
    let (name, note) = describe(page, way.contract);
    text::caps(19.0).draw(painter, row.with_min_x(row.left() + 28.0), &name);
    page.write(text::plain(13.0).quiet(), rows.take(48.0), note);
    let row = rows.take(16.0);
    page.write(text::bold(13.0), row.with_max_x(row.right() - 50.0), "way-danger");
    for pip in 0..MAX_DANGER {
        let at = row.right_center() - vec2(6.0 + 15.0 * (MAX_DANGER - 1 - pip) as f32, 0.0);
        painter.circle(at, 5.0, if pip < way.danger { RED } else { WELL }, (1.0, QUIET));
    }
    let row = rows.take(32.0);
    let pen = Pen::upright(painter, row.left_center() + vec2(11.0, 0.0), 24.0);
    let reward = match way.reward {
        Reward::Upgrade(item) => {
            crate::render::gadgets::draw_icon(&pen, item);
            shop_items::name(page, "item", &item.id).into()
        }
        Reward::Ore(ore) => {
            raiders::draw_ore(&pen.scaled(0.8));
            Message::new("way-ore").with("count", ore)
        }
        Reward::Ship => {
            pen.sprite("spare-life");
            "service-ship".into()
        }
        Reward::Repairs => {
            pen.sprite("wrench");
            "way-repairs".into()
        }
        Reward::Discount => {
            pen.sprite("nugget");
            "way-discount".into()
        }
    };
    page.write(text::bold(14.0).colour(GREEN), row.with_min_x(row.left() + 28.0), reward);
}

/// A place has the name of its chapter of the campaign.
fn place_name(page: &Page, place: Theme) -> String {
    let pack = Pack::campaign();
    let first = pack
        .manifest
        .chapters()
        .map(|it| it.start)
        .find(|&it| pack.levels[it].level.draft().theme == place);
    first.map(|index| pack.chapter(index, page.words)).unwrap_or_default()
}

pub fn tint(place: Theme) -> Color32 {
    colour(ThemeColours::of(place).rim).lerp_to_gamma(Color32::WHITE, 0.2)
}

/// A contract's name, and the message that says what it asks for.
fn describe(page: &Page, contract: Contract) -> (String, &'static str) {
    let (name, note) = match contract {
        Contract::Raid => ("way-raid", "way-raid-note"),
        Contract::Race => ("way-race", "way-race-note"),
        Contract::Rescue => ("way-rescue", "way-rescue-note"),
        Contract::Escape => ("way-escape", "way-escape-note"),
        Contract::Shop => ("way-quiet", "way-quiet-note"),
        Contract::Guardian(kind) => {
            return (shop_items::name(page, "guardian", kind.id()), "way-guardian-note");
        }
    };
    (page.say(name), note)
}

/// About a tile across.
pub fn draw_contract(pen: &Pen, contract: Contract) {
    match contract {
        Contract::Raid => pen.scaled(0.9).sprite("raider-mite"),
        Contract::Race => pen.ring(0.38, 0.14, CYAN),
        Contract::Rescue => pen.sprite("miner-stand"),
        Contract::Escape => pen.scaled(0.8).sprite("core"),
        Contract::Shop => raiders::draw_ore(pen),
        Contract::Guardian(_) => pen.scaled(0.33).sprite("guardian-warden"),
    }
}
