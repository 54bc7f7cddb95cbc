//! Moves and mirrors the controls of a touch screen.

use egui::{Id, Rect, Sense, vec2};

use super::ROW;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::thumb_controls::Thumb;
use crate::app::ui::{Page, Rows};
use crate::profile::{Settings, Store, Thumbs};
use crate::render::style::MARGIN;
use crate::render::text;

pub struct ThumbLayout {
    settings: Store<Settings>,
    /// As it is during a drag. It is saved when the finger lifts.
    layout: Thumbs,
}

impl ThumbLayout {
    pub fn new(settings: Store<Settings>) -> Self {
        Self { layout: settings.get().touch.clone(), settings }
    }
}

impl Screen for ThumbLayout {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let screen = page.screen();
        let size = vec2((screen.width() * 0.5).min(420.0), 0.0);
        let mut rows = Rows(Rect::from_center_size(screen.center_top() + vec2(0.0, MARGIN), size));
        page.write(text::plain(15.0).centred(), rows.take(ROW), "thumbs-note");
        page.switch(rows.take(ROW), "thumbs-mirrored", &mut self.layout.mirrored);
        let [reset, back] = Rows::columns(rows.take(ROW));
        if page.button(reset, "thumbs-reset") {
            self.layout = Thumbs::default();
        }
        let go = if page.button(back, "back") { Go::Back } else { Go::Stay };
        for thumb in Thumb::ALL {
            let drag = page.ui.interact(
                thumb.rect(screen, &self.layout),
                Id::new(thumb.name()),
                Sense::DRAG,
            );
            let finger = drag.interact_pointer_pos().filter(|_| drag.dragged());
            if let Some(at) = finger.filter(|_| drag.drag_delta() != egui::Vec2::ZERO) {
                thumb.move_to(at, screen, &mut self.layout);
            }
            thumb.draw(page, thumb.rect(screen, &self.layout), finger);
        }
        if page.ui.ctx().dragged_id().is_none() {
            self.settings.change(|settings| settings.touch.clone_from(&self.layout));
        }
        go
    }
}
