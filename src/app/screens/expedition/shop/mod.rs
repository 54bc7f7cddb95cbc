//! The shop between two caverns, as far as both editions share it. Each purchase is saved as it is made.

mod edition_1;
mod edition_2;

use egui::{Rect, vec2};

use super::flight::ExpeditionFlight;
use super::ways::Ways;
use super::{RunContext, is_settled, shop_items};
use crate::app::hud::gauges;
use crate::app::input::Nav;
use crate::app::screen::{Go, Open};
use crate::app::ui::{Page, Rows};
use crate::audio::{Cue, Sound};
use crate::expedition::content::Upgrade;
use crate::expedition::{DEFENCE_REPAIR, Edition, Refusal, Run, Service, ShopItem, WHOLE};
use crate::i18n::Message;
use crate::render::style::{CYAN, GAP, GREEN, RED, TEXT};
use crate::render::{style, text};

/// Points.
const STATUS: f32 = 40.0;
const SERVICE: f32 = 58.0;
const BUTTON: f32 = 40.0;
const MAX_CARD_HEIGHT: f32 = 270.0;
const PROMPTS: [(Nav, &str); 2] = [(Nav::Accept, "select"), (Nav::Back, "back")];
const SERVICES: [(Service, &str); 4] = [
    (Service::Hull, "service-hull"),
    (Service::Defence, "service-defence"),
    (Service::Ship, "service-ship"),
    (Service::Restock, "service-restock"),
];

pub fn open(run: Run, runs: RunContext) -> Open {
    let shop = Shop { ways: Ways::new(&run), run, runs, tapped: None };
    match shop.run.edition {
        Edition::One => edition_1::UpgradeShop(shop).into(),
        Edition::Two => edition_2::GadgetShop::new(shop).into(),
    }
}

struct Shop {
    run: Run,
    ways: Ways,
    runs: RunContext,
    /// What a finger last pressed. It cannot hover, so its first tap on an item only shows what that does.
    tapped: Option<ShopItem>,
}

/// An upgrade's card, whose plate and price are drawn.
struct Card {
    item: &'static Upgrade,
    whole: Rect,
    /// What is left above the price.
    room: Rect,
    is_focused: bool,
}

impl Shop {
    /// Shows the status, the cards and the services, and keeps `foot` points free below them. Returns the cards,
    /// for their pictures and words, and the rows below.
    fn show_wares(&mut self, page: &mut Page, foot: f32) -> (Vec<Card>, Rows) {
        let title = if self.run.sale { "shop-sale" } else { "shop" };
        let mut rows = Rows(page.sheet(title, 920.0, &PROMPTS));
        let status = rows.take(STATUS);
        let spare = rows.0.height() - SERVICE - 3.0 * GAP - foot;
        let places = Rows::columns::<4>(rows.take(spare.min(MAX_CARD_HEIGHT)));
        let stock: Vec<_> = self.run.stock().collect();
        let card = |(whole, item)| {
            let (room, is_focused) = self.offer(page, whole, ShopItem::Upgrade(item));
            Card { item, whole, room, is_focused }
        };
        let cards = places.into_iter().zip(stock).map(card).collect();
        for (rect, (service, name)) in
            Rows::columns::<4>(rows.take(SERVICE)).into_iter().zip(SERVICES)
        {
            let (room, _) = self.offer(page, rect, ShopItem::Service(service));
            let name = page.say(Message::new(name).with("number", DEFENCE_REPAIR));
            text::plain(15.0).draw(page.painter(), room, &name);
        }
        self.draw_status(page, status);
        (cards, rows)
    }

    fn draw_status(&self, page: &Page, row: Rect) {
        let (run, share) = (&self.run, |value| f64::from(value) / f64::from(WHOLE));
        style::panel(page.painter(), row);
        let [hull, defence, ships, ore] = Rows::columns(row).map(|it| it.shrink2(vec2(12.0, 0.0)));
        gauges::gauge(
            page,
            hull,
            "hud-hull",
            share(run.hulls.iter().copied().fold(WHOLE, u32::min)),
            GREEN,
        );
        gauges::gauge(page, defence, "hud-defence", share(run.defence), CYAN);
        gauges::lives(page, ships.translate(vec2(-12.0, 0.0)), run.lives);
        shop_items::draw_ore(page, ore, run.ore, text::bold(22.0));
    }

    /// Draws an item's plate and price, and sells it if pressed. Returns the remaining area, and whether it has
    /// the focus.
    fn offer(&mut self, page: &mut Page, rect: Rect, item: ShopItem) -> (Rect, bool) {
        let hit = page.target(rect);
        if hit.is_pressed && is_settled(page) {
            let is_reading = page.devices.is_touch && self.tapped.replace(item) != Some(item);
            if is_reading && matches!(item, ShopItem::Upgrade(_)) {
                page.tell("shop-tap-again");
            } else {
                self.sell(page, item);
            }
        }
        page.card_plate(rect, hit.is_focused);
        let (room, foot) =
            rect.shrink2(vec2(10.0, 6.0)).split_top_bottom_at_y(rect.bottom() - 30.0);
        let note = text::bold(14.0).quiet().right();
        match self.run.refusal(item) {
            Some(Refusal::Sold) => page.write(note, foot, "shop-sold"),
            Some(Refusal::Needless) => page.write(note, foot, "shop-needless"),
            refusal => {
                let face = text::bold(18.0).colour(if refusal.is_some() { RED } else { TEXT });
                shop_items::draw_ore(page, foot, self.run.price(item), face);
            }
        }
        (room, hit.is_focused)
    }

    fn sell(&mut self, page: &mut Page, item: ShopItem) {
        match self.run.buy(item) {
            Ok(()) => {
                Cue::from(Sound::Pickup).join(&mut page.cues.once);
                self.runs.save(&self.run);
            }
            Err(refusal) => {
                page.cues.menu = Some(Sound::MenuBack);
                match refusal {
                    Refusal::TooDear => page.tell("shop-too-dear"),
                    Refusal::Full => page.tell("shop-full"),
                    Refusal::Sold | Refusal::Needless => {}
                }
            }
        }
    }

    fn descend(&mut self, way: usize) -> Go {
        Go::swap(ExpeditionFlight::new(self.run.clone(), &self.ways.take(way), self.runs.clone()))
    }
}
