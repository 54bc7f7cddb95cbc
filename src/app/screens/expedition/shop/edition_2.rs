//! Edition 2's shop: gadgets for the ship's slots, and then the choice of a way down.

use egui::{Rect, vec2};

use super::{BUTTON, Card, PROMPTS, Shop, is_settled, shop_items};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::expedition::chart::{self, Chart};
use crate::app::screens::expedition::ways::NOTE;
use crate::app::ui::{Page, Rows};
use crate::expedition::Run;
use crate::expedition::content::Upgrade;
use crate::i18n::Message;
use crate::render::style::{AMBER, GAP, TEXT};
use crate::render::{Pen, gadgets, style, text};

/// Points. A card of this height has room to say what its gadget does.
const ROOMY_CARD: f32 = 230.0;

pub(super) struct GadgetShop {
    shop: Shop,
    chart: Chart,
    /// Whether it shows the ways down in place of its wares.
    is_leaving: bool,
    /// The gadget that the next press trades in.
    trade: Option<&'static Upgrade>,
    /// The line about whatever has the focus, in this frame.
    note: String,
}

impl GadgetShop {
    pub(super) fn new(shop: Shop) -> Self {
        let chart = Chart::new(&shop.run, false);
        Self { shop, chart, is_leaving: false, trade: None, note: String::new() }
    }

    fn show_card(&mut self, page: &Page, Card { item, whole, room, is_focused }: Card) {
        let (mut rows, painter) = (Rows(room), page.painter());
        let is_roomy = whole.height() >= ROOMY_CARD;
        let picture = rows.take(room.height() - if is_roomy { 114.0 } else { 38.0 });
        shop_items::draw_gadget(painter, picture, &self.shop.run, item);
        let name = shop_items::name(page, "item", &item.id);
        text::bold(17.0).centred().draw(painter, rows.take(32.0), &name);
        if is_roomy {
            text::plain(14.0).centred().draw(painter, rows.0, &shop_items::note(page, item));
        } else if is_focused {
            self.note = shop_items::note(page, item);
        }
    }

    /// The ship's slots. Two presses on one trade in its gadget.
    fn show_slots(&mut self, page: &mut Page, row: Rect) {
        let count = self.shop.run.items().slots.unwrap_or_default();
        let fitted: Vec<_> = self.shop.run.fitted().map(|(item, _)| item).collect();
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
                self.shop.run.trade_in(item);
                self.shop.runs.save(&self.shop.run);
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
        let mut rows = Rows(page.sheet("way-choose", 1040.0, &PROMPTS));
        if rows.0.height() > 300.0 + chart::MAX_HEIGHT {
            self.chart.draw(page.painter(), rows.take(chart::MAX_HEIGHT));
        }
        let shop = &mut self.shop;
        let Some(way) = shop.ways.show(page, rows.0, &shop.run) else { return Go::Stay };
        shop.run.take(way);
        shop.runs.save(&shop.run);
        shop.descend(way)
    }
}

impl Screen for GadgetShop {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if self.is_leaving {
            return self.show_ways(page);
        }
        self.note.clear();
        let (cards, mut rows) = self.shop.show_wares(page, BUTTON + NOTE);
        cards.into_iter().for_each(|card| self.show_card(page, card));
        let (left, right) = rows.take(BUTTON).split_left_right_at_fraction(0.52);
        self.show_slots(page, left);
        self.is_leaving = page.button(right, "way-choose") && is_settled(page);
        if self.is_leaving {
            *page.focus = Default::default();
        }
        let face = text::plain(14.0).colour(if self.trade.is_some() { AMBER } else { TEXT });
        face.draw(page.painter(), rows.take(NOTE), &self.note);
        if rows.0.height() > 70.0 {
            self.chart.draw(page.painter(), rows.take(rows.0.height().min(chart::MAX_HEIGHT)));
        }
        Go::Stay
    }

    fn back(&mut self) -> Go {
        if std::mem::take(&mut self.is_leaving) { Go::Stay } else { Go::Back }
    }
}
