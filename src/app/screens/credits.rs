//! The credits screen.

use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::i18n::Message;
use crate::render::style::{AMBER, GAP};
use crate::render::text;

const PARTS: [(&str, &str); 4] = [
    ("credits-game", "credits-game-text"),
    ("credits-ancestors", "credits-ancestors-text"),
    ("credits-libraries", "credits-libraries-text"),
    ("credits-translations", "credits-translations-text"),
];

pub struct Credits;

impl Screen for Credits {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = Rows(page.sheet("credits", 720.0, &[]));
        let height = ((rows.0.height() - 44.0) / PARTS.len() as f32).min(100.0) - 2.0 * GAP;
        for (heading, body) in PARTS {
            page.write(text::label(14.0).colour(AMBER), rows.take(22.0), heading);
            let body = page.say(Message::new(body).with("version", env!("CARGO_PKG_VERSION")));
            let face = text::plain(if height < 80.0 { 14.0 } else { 18.0 });
            let rect = rows.take(height - 22.0);
            page.painter().galley(
                rect.min,
                face.wrap(page.painter(), &body, rect.width(), 2),
                AMBER,
            );
        }
        let button = rows.take(40.0);
        let is_pressed = page.button(button.with_max_x(button.left() + 200.0), "back");
        if is_pressed { Go::Back } else { Go::Stay }
    }
}
