//! The shop between two caverns. Each purchase is saved as it is made.

use egui::{Rect, vec2};

use super::flight::ExpeditionFlight;
use super::ways::{self, NOTE, Ways};
use super::{RunContext, is_settled, shop_items};
use crate::app::hud::gauges;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::audio::{Cue, Sound};
use crate::expedition::content::{GUARDIANS, Upgrade};
use crate::expedition::{DEFENCE_REPAIR, Edition, Refusal, Run, Service, ShopItem, WHOLE};
use crate::i18n::Message;
use crate::render::style::{AMBER, CYAN, GAP, GREEN, QUIET, RED, ROW, TEXT};
use crate::render::{Pen, gadgets, style, text};

/// Points.
const STATUS: f32 = 40.0;
const SERVICE: f32 = 58.0;
const BUTTON: f32 = 40.0;
const MAX_CARD_HEIGHT: f32 = 270.0;
const CHART: f32 = 110.0;
/// A gadget's card of this height has room to say what it does.
const ROOMY_CARD: f32 = 230.0;
const SERVICES: [(Service, &str); 4] = [
    (Service::Hull, "service-hull"),
    (Service::Defence, "service-defence"),
    (Service::Ship, "service-ship"),
    (Service::Restock, "service-restock"),
];

pub struct Shop {
    run: Run,
    ways: Ways,
    /// Whether it shows the ways down in place of its wares.
    is_leaving: bool,
    /// The gadget that the next press trades in.
    trade: Option<&'static Upgrade>,
    /// The line about whatever has the focus, in this frame.
    note: String,
    runs: RunContext,
}

impl Shop {
    pub fn new(run: Run, runs: RunContext) -> Self {
        Self {
            ways: Ways::new(&run),
            run,
            is_leaving: false,
            trade: None,
            note: String::new(),
            runs,
        }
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
        if let ShopItem::Upgrade(item) = item
            && hit.is_focused
            && rect.height() < ROOMY_CARD
        {
            self.note = shop_items::note(page, item);
        }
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
                match refusal {
                    Refusal::TooDear => page.tell("shop-too-dear"),
                    Refusal::Full => page.tell("shop-full"),
                    Refusal::Sold | Refusal::Needless => {}
                }
            }
        }
    }

    fn show_card(&mut self, page: &mut Page, card: Rect, item: &'static Upgrade) {
        let room = self.offer(page, card, ShopItem::Upgrade(item));
        let (mut rows, painter) = (Rows(room), page.painter());
        if item.gadget.is_some() {
            let note = if card.height() < ROOMY_CARD { 0.0 } else { 76.0 };
            shop_items::draw_gadget(
                painter,
                rows.take(room.height() - note - 38.0),
                &self.run,
                item,
            );
            text::bold(17.0).centred().draw(
                painter,
                rows.take(32.0),
                &shop_items::name(page, "item", &item.id),
            );
            if note > 0.0 {
                text::plain(14.0).centred().draw(painter, rows.0, &shop_items::note(page, item));
            }
            return;
        }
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

    /// The ship's slots. Two presses on one trade in its gadget.
    fn show_slots(&mut self, page: &mut Page, row: Rect, count: usize) {
        let fitted: Vec<_> = self.run.fitted().map(|(item, _)| item).collect();
        let (pitch, armed) = (row.width() / count as f32, self.trade.take());
        for index in 0..count {
            let slot = Rect::from_min_size(
                row.min + vec2(pitch * index as f32, 0.0),
                vec2(pitch - GAP, row.height()),
            );
            let Some(&item) = fitted.get(index) else {
                page.painter().rect_stroke(
                    slot,
                    style::ROUNDING,
                    (1.0, style::RAISED),
                    egui::StrokeKind::Inside,
                );
                continue;
            };
            let hit = page.target(slot);
            page.card_plate(slot, hit.is_focused);
            gadgets::draw_icon(
                &Pen::upright(page.painter(), slot.center(), slot.size().min_elem() - 6.0),
                item,
            );
            let is_armed = armed == Some(item);
            if hit.is_pressed && is_armed {
                self.run.trade_in(item);
                self.runs.save(&self.run);
            } else if hit.is_focused {
                self.trade = (is_armed || hit.is_pressed).then_some(item);
                let name = shop_items::name(page, "item", &item.id);
                self.note = page.say(match self.trade {
                    Some(_) => Message::new("shop-trade-in")
                        .with("item", name)
                        .with("count", Run::trade_in_price(item)),
                    None => shop_items::describe(page, item),
                });
            }
        }
    }

    fn show_ways(&mut self, page: &mut Page) -> Go {
        let mut rows =
            Rows(page.sheet("way-choose", 1040.0, &[(Nav::Accept, "select"), (Nav::Back, "back")]));
        if rows.0.height() > 300.0 + CHART {
            ways::draw_chart(
                page.painter(),
                rows.take(CHART),
                &self.run,
                (self.run.depth - 1, false),
            );
        }
        self.ways.show(page, rows.0, &self.run).map_or(Go::Stay, |way| self.descend(way))
    }

    fn descend(&mut self, way: usize) -> Go {
        if self.run.edition != Edition::One {
            self.run.take(way);
            self.runs.save(&self.run);
        }
        Go::swap(ExpeditionFlight::new(self.run.clone(), &self.ways.take(way), self.runs.clone()))
    }
}

impl Screen for Shop {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if self.is_leaving {
            return self.show_ways(page);
        }
        let (prompts, slots) =
            ([(Nav::Accept, "select"), (Nav::Back, "back")], self.run.items().slots);
        let mut rows =
            Rows(page.sheet(if self.run.sale { "shop-sale" } else { "shop" }, 920.0, &prompts));
        self.note.clear();
        let status = rows.take(STATUS);
        let spare = rows.0.height() - SERVICE - BUTTON - 3.0 * GAP - slots.map_or(0.0, |_| NOTE);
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

        if let Some(count) = slots {
            let (left, right) = rows.take(BUTTON).split_left_right_at_fraction(0.52);
            self.show_slots(page, left, count);
            self.is_leaving = page.button(right, "way-choose") && is_settled(page);
            if self.is_leaving {
                *page.focus = Default::default();
            }
            let face = text::plain(14.0).colour(if self.trade.is_some() { AMBER } else { TEXT });
            face.draw(page.painter(), rows.take(NOTE), &self.note);
            if rows.0.height() > 70.0 {
                let chart = rows.take(rows.0.height().min(CHART));
                ways::draw_chart(page.painter(), chart, &self.run, (self.run.depth - 1, false));
            }
            return Go::Stay;
        }
        let is_guarded = GUARDIANS.at(self.run.depth).is_some();
        let label = Message::new(if is_guarded { "descend-to-guardian" } else { "descend" });
        let label = page.say(label.with("depth", self.run.depth));
        let is_pressed = page.button(rows.take(BUTTON), label) && is_settled(page);
        if rows.0.height() > 60.0 {
            rows.0.min.y += 2.0 * GAP;
            shop_items::draw_outfit(page, rows.0, &self.run);
        }
        if is_pressed { self.descend(0) } else { Go::Stay }
    }

    fn back(&mut self) -> Go {
        if std::mem::take(&mut self.is_leaving) { Go::Stay } else { Go::Back }
    }
}
