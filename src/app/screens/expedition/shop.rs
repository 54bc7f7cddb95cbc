//! The shop between two caverns. Each purchase is saved as it is made.

use egui::{Rect, StrokeKind, vec2};

use super::descent::Descent;
use super::{is_settled, save, wares};
use crate::app::audio::{Cue, Sound};
use crate::app::input::Nav;
use crate::app::screens::flight::hud;
use crate::app::screens::{Cover, Go, Screen};
use crate::app::ui::style::{
    self, AMBER, CYAN, GAP, GREEN, QUIET, RAISED, RED, ROUNDING, ROW, TEXT,
};
use crate::app::ui::{Page, Rows, text};
use crate::expedition::pools::{GUARDIANS, Upgrade};
use crate::expedition::{Ahead, Refusal, Run, SHORING, Service, WHOLE, Ware};
use crate::i18n::Message;

/// Points.
const STATUS: f32 = 40.0;
const SERVICE: f32 = 58.0;
const BUTTON: f32 = 40.0;
const TALLEST_CARD: f32 = 270.0;
const SERVICES: [(Service, &str); 4] = [
    (Service::Hull, "service-hull"),
    (Service::Defence, "service-defence"),
    (Service::Ship, "service-ship"),
    (Service::Restock, "service-restock"),
];

pub struct Shop {
    run: Run,
    ahead: Option<Ahead>,
}

impl Shop {
    pub fn new(run: Run, ahead: Ahead) -> Self {
        Self { run, ahead: Some(ahead) }
    }

    fn draw_status(&self, page: &Page, row: Rect) {
        let (run, share) = (&self.run, |value| f64::from(value) / f64::from(WHOLE));
        style::panel(page.painter(), row);
        let [hull, defence, ships, ore] = Rows::columns(row).map(|it| it.shrink2(vec2(12.0, 0.0)));
        hud::gauge(
            page,
            hull,
            "hud-hull",
            share(run.hulls.iter().copied().fold(WHOLE, u32::min)),
            GREEN,
        );
        hud::gauge(page, defence, "hud-defence", share(run.defence), CYAN);
        hud::lives(page, ships.translate(vec2(-12.0, 0.0)), run.lives);
        wares::draw_ore(page, ore, run.ore, text::bold(22.0));
    }

    /// Draws a ware's plate and price, and sells it if it is pressed. Returns the room that is left.
    fn offer(&mut self, page: &mut Page, rect: Rect, ware: Ware) -> Rect {
        let hit = page.target(rect);
        if hit.is_pressed && is_settled(page) {
            self.sell(page, ware);
        }
        let edge = if hit.is_focused { (3.0, AMBER) } else { (1.0, RAISED) };
        page.painter().rect(rect, ROUNDING, ROW, edge, StrokeKind::Inside);
        let (room, foot) =
            rect.shrink2(vec2(10.0, 6.0)).split_top_bottom_at_y(rect.bottom() - 30.0);
        let note = text::bold(14.0).quiet().right();
        match self.run.refusal(ware) {
            Some(Refusal::Sold) => note.draw(page.painter(), foot, &page.say("shop-sold")),
            Some(Refusal::Needless) => note.draw(page.painter(), foot, &page.say("shop-needless")),
            refusal => {
                let face = text::bold(18.0).colour(if refusal.is_some() { RED } else { TEXT });
                wares::draw_ore(page, foot, self.run.price(ware), face);
            }
        }
        room
    }

    fn sell(&mut self, page: &mut Page, ware: Ware) {
        match self.run.buy(ware) {
            Ok(()) => {
                Cue::from(Sound::Delivery).join(&mut page.shared.cues.once);
                save(&self.run, page.shared);
            }
            Err(refusal) => {
                page.shared.cues.menu = Some(Sound::MenuBack);
                if refusal == Refusal::TooDear {
                    page.shared.notices.answer(page.shared.words.say("shop-too-dear"));
                }
            }
        }
    }

    fn show_card(&mut self, page: &mut Page, card: Rect, item: &'static Upgrade) {
        let room = self.offer(page, card, Ware::Upgrade(item));
        let (mut rows, painter) = (Rows(room), page.painter());
        wares::draw_picture(
            painter,
            rows.take((room.height() - 112.0).clamp(24.0, 104.0)),
            item.part,
        );
        text::bold(17.0).centred().draw(
            painter,
            rows.take(36.0),
            &wares::name(page, "item", &item.id),
        );
        for (&stat, &change) in &item.changes {
            wares::draw_change(page, rows.take(29.0), stat, change);
        }
        // A pip for each time that it can be fitted.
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
        let mut rows = Rows(page.sheet(&page.say("shop"), 920.0, &prompts));
        let status = rows.take(STATUS);
        let spare = rows.0.height() - SERVICE - BUTTON - 3.0 * GAP;
        let cards = Rows::columns::<4>(rows.take(spare.min(TALLEST_CARD)));
        for (card, item) in cards.into_iter().zip(self.run.stock().collect::<Vec<_>>()) {
            self.show_card(page, card, item);
        }
        for (rect, (service, name)) in
            Rows::columns::<4>(rows.take(SERVICE)).into_iter().zip(SERVICES)
        {
            let room = self.offer(page, rect, Ware::Service(service));
            let name = page.say(Message::new(name).with("number", SHORING));
            text::plain(15.0).draw(page.painter(), room, &name);
        }
        self.draw_status(page, status);

        let is_guarded = GUARDIANS.at(self.run.depth).is_some();
        let label = Message::new(if is_guarded { "descend-to-guardian" } else { "descend" });
        let label = page.say(label.with("depth", self.run.depth));
        let is_pressed = page.button(rows.take(BUTTON), &label) && is_settled(page);
        if rows.0.height() > 60.0 {
            rows.0.min.y += 2.0 * GAP;
            wares::draw_outfit(page, rows.0, &self.run);
        }
        let descend =
            |ahead: Ahead| Go::Swap(Box::new(Descent::new(self.run.clone(), &ahead.take())));
        self.ahead.take_if(|_| is_pressed).map_or(Go::Stay, descend)
    }
}
