//! The shop between two caverns. Each purchase is saved as it is made.

use egui::{Rect, vec2};

use super::flight::ExpeditionFlight;
use super::{RunContext, is_settled, shop_items};
use crate::app::hud::gauges;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::audio::{Cue, Sound};
use crate::expedition::content::{GUARDIANS, Upgrade};
use crate::expedition::{DEFENCE_REPAIR, Refusal, Run, Service, ShopItem, WHOLE};
use crate::i18n::Message;
use crate::level::Level;
use crate::platform::Job;
use crate::render::style::{CYAN, GAP, GREEN, QUIET, RED, ROW, TEXT};
use crate::render::{style, text};

/// Points.
const STATUS: f32 = 40.0;
const SERVICE: f32 = 58.0;
const BUTTON: f32 = 40.0;
const MAX_CARD_HEIGHT: f32 = 270.0;
const SERVICES: [(Service, &str); 4] = [
    (Service::Hull, "service-hull"),
    (Service::Defence, "service-defence"),
    (Service::Ship, "service-ship"),
    (Service::Restock, "service-restock"),
];

pub struct Shop {
    run: Run,
    /// The next cavern, generated in the background.
    cavern: Job<Level>,
    runs: RunContext,
}

impl Shop {
    pub fn new(run: Run, cavern: Job<Level>, runs: RunContext) -> Self {
        Self { run, cavern, runs }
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

    /// Draws an item's plate and price, and sells it if pressed. Returns the remaining area.
    fn offer(&mut self, page: &mut Page, rect: Rect, item: ShopItem) -> Rect {
        let hit = page.target(rect);
        if hit.is_pressed && is_settled(page) {
            self.sell(page, item);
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
        room
    }

    fn sell(&mut self, page: &mut Page, item: ShopItem) {
        match self.run.buy(item) {
            Ok(()) => {
                Cue::from(Sound::Pickup).join(&mut page.cues.once);
                self.runs.save(&self.run);
            }
            Err(refusal) => {
                page.cues.menu = Some(Sound::MenuBack);
                if refusal == Refusal::TooDear {
                    page.tell("shop-too-dear");
                }
            }
        }
    }

    fn show_card(&mut self, page: &mut Page, card: Rect, item: &'static Upgrade) {
        let room = self.offer(page, card, ShopItem::Upgrade(item));
        let (mut rows, painter) = (Rows(room), page.painter());
        shop_items::draw_picture(
            painter,
            rows.take((room.height() - 112.0).clamp(24.0, 104.0)),
            item.part,
        );
        text::bold(17.0).centred().draw(
            painter,
            rows.take(36.0),
            &shop_items::name(page, "item", &item.id),
        );
        for (&stat, &change) in &item.changes {
            shop_items::draw_change(page, rows.take(29.0), stat, change);
        }
        // One pip for each copy that can be fitted.
        for pip in 0..item.most {
            let at = card.left_top() + vec2(14.0, 15.0 + 11.0 * pip as f32);
            let fill = if pip < self.run.copies(item) { CYAN } else { ROW };
            painter.circle(at, 3.5, fill, (1.0, QUIET));
        }
    }
}

impl Screen for Shop {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let prompts = [(Nav::Accept, "select"), (Nav::Back, "back")];
        let mut rows = Rows(page.sheet("shop", 920.0, &prompts));
        let status = rows.take(STATUS);
        let spare = rows.0.height() - SERVICE - BUTTON - 3.0 * GAP;
        let cards = Rows::columns::<4>(rows.take(spare.min(MAX_CARD_HEIGHT)));
        for (card, item) in cards.into_iter().zip(self.run.stock().collect::<Vec<_>>()) {
            self.show_card(page, card, item);
        }
        for (rect, (service, name)) in
            Rows::columns::<4>(rows.take(SERVICE)).into_iter().zip(SERVICES)
        {
            let room = self.offer(page, rect, ShopItem::Service(service));
            let name = page.say(Message::new(name).with("number", DEFENCE_REPAIR));
            text::plain(15.0).draw(page.painter(), room, &name);
        }
        self.draw_status(page, status);

        let is_guarded = GUARDIANS.at(self.run.depth).is_some();
        let label = Message::new(if is_guarded { "descend-to-guardian" } else { "descend" });
        let label = page.say(label.with("depth", self.run.depth));
        let is_pressed = page.button(rows.take(BUTTON), label) && is_settled(page);
        if rows.0.height() > 60.0 {
            rows.0.min.y += 2.0 * GAP;
            shop_items::draw_outfit(page, rows.0, &self.run);
        }
        if !is_pressed {
            return Go::Stay;
        }
        Go::swap(ExpeditionFlight::new(self.run.clone(), &self.cavern.finish(), self.runs.clone()))
    }
}
