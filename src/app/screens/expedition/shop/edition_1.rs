//! Edition 1's shop: upgrades that change the ship's figures, and one way down.

use egui::vec2;

use super::{BUTTON, Card, Shop, is_settled, shop_items};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::expedition::content::GUARDIANS;
use crate::i18n::Message;
use crate::render::style::{CYAN, GAP, QUIET, ROW};
use crate::render::text;

pub(super) struct UpgradeShop(pub(super) Shop);

impl UpgradeShop {
    fn draw_card(&self, page: &Page, &Card { item, whole: card, room, .. }: &Card) {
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
            let fill = if pip < self.0.run.copies(item) { CYAN } else { ROW };
            painter.circle(at, 3.5, fill, (1.0, QUIET));
        }
    }
}

impl Screen for UpgradeShop {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let (cards, mut rows) = self.0.show_wares(page, BUTTON);
        cards.iter().for_each(|card| self.draw_card(page, card));
        let is_guarded = GUARDIANS.at(self.0.run.depth).is_some();
        let label = Message::new(if is_guarded { "descend-to-guardian" } else { "descend" });
        let label = page.say(label.with("depth", self.0.run.depth));
        let is_pressed = page.button(rows.take(BUTTON), label) && is_settled(page);
        if rows.0.height() > 60.0 {
            rows.0.min.y += 2.0 * GAP;
            shop_items::draw_outfit(page, rows.0, &self.0.run);
        }
        if is_pressed { self.0.descend(0) } else { Go::Stay }
    }
}
