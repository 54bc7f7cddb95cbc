//! Five steps for a first-time author, from a blank cave to a shared link.

use egui::{Rect, vec2};

use super::shortcuts;
use crate::app::ui::{Page, icon};
use crate::designer::{Editor, EditorAction};
use crate::i18n::Message;
use crate::level::Draft;
use crate::render::style::{AMBER, GREEN, QUIET};
use crate::render::{style, text};

const STEPS: [&str; 6] =
    ["guide-carve", "guide-place", "guide-fly", "guide-save", "guide-share", "guide-done"];
/// Points.
const MAX_WIDTH: f32 = 620.0;
const PADDING: f32 = 10.0;
const PITCH: f32 = 17.0;

pub struct Guide {
    /// The level that it began with.
    start: Draft,
    /// How many steps are done. It never goes back.
    done: usize,
    pub has_shared: bool,
}

impl Guide {
    pub fn new(editor: &Editor) -> Self {
        Self { start: editor.draft().clone(), done: 0, has_shared: false }
    }

    /// `has_won` is whether a playtest or the autopilot has won the level.
    pub fn follow(&mut self, editor: &Editor, has_won: bool) {
        let (draft, document) = (editor.draft(), editor.document());
        let is_done = match self.done {
            _ if editor.is_dragging() => false,
            0 => draft.map != self.start.map,
            1 => draft.objects != self.start.objects,
            2 => has_won,
            3 => document.file().is_some() && !document.is_modified(),
            4 => self.has_shared,
            _ => false,
        };
        self.done += usize::from(is_done);
    }

    /// Draws the step at the top of the `canvas`. It takes no clicks.
    pub fn draw(&self, page: &Page, canvas: Rect) {
        let keys = [
            ("example", EditorAction::Example),
            ("playtest", EditorAction::Playtest),
            ("save", EditorAction::Save),
            ("share", EditorAction::ShareProven),
            ("guide", EditorAction::Guide),
        ];
        let message =
            keys.into_iter().fold(Message::new(STEPS[self.done]), |message, (name, action)| {
                message.with(name, shortcuts::name(action, page.words))
            });
        let (painter, face) = (&page.painter().with_clip_rect(canvas), text::plain(14.0));
        let width = MAX_WIDTH.min(canvas.width() - 2.0 * PADDING);
        let galley = face.wrap(painter, &page.say(message), width - 2.0 * PADDING, 12);
        let size = vec2(width, galley.size().y + PITCH + 1.6 * PADDING);
        let plate = Rect::from_min_size(canvas.center_top() + vec2(-width / 2.0, PADDING), size);
        style::panel(painter, plate);
        let (lamps, words) = plate
            .shrink2(vec2(PADDING, 0.7 * PADDING))
            .split_top_bottom_at_y(plate.top() + PITCH + 0.7 * PADDING);
        for step in 0..STEPS.len() - 1 {
            let at = lamps.left_center() + vec2(6.0 + PITCH * step as f32, 0.0);
            match step.cmp(&self.done) {
                std::cmp::Ordering::Less => icon::tick(painter, at, GREEN),
                std::cmp::Ordering::Equal => _ = painter.circle_filled(at, 5.0, AMBER),
                std::cmp::Ordering::Greater => _ = painter.circle_stroke(at, 4.0, (1.0, QUIET)),
            }
        }
        let hide = Message::new("guide-hide")
            .with("guide", shortcuts::name(EditorAction::Guide, page.words));
        text::plain(12.0).quiet().right().draw(
            painter,
            lamps.with_min_x(lamps.left() + 5.0 * PITCH),
            &page.say(hide),
        );
        face.place(painter, words, galley);
    }
}
