//! The level running on the canvas, with nobody at the controls. It never changes the document.

use egui::Painter;

use crate::app::session::{Session, Step};
use crate::app::ui::Page;
use crate::audio::Music;
use crate::designer::Editor;
use crate::level::Problem;
use crate::render::{Scenery, Viewport};
use crate::sim::Sim;

pub struct Rehearsal {
    session: Session,
    /// The document's revision that it began from.
    revision: u64,
}

impl Rehearsal {
    pub fn start(editor: &Editor) -> Result<Self, Box<Problem>> {
        let level = editor.with_given_links(editor.draft().clone()).to_rehearsal()?;
        Ok(Self {
            session: Session::new(Sim::new(&level), None),
            revision: editor.document().revision(),
        })
    }

    /// Runs on. `None` once the level has been edited.
    pub fn update(mut self, page: &mut Page, editor: &Editor) -> Option<Self> {
        let speed = page.is_on_top().then_some(1.0);
        page.ui.request_repaint();
        self.session.update(page, speed, |sim, _| {
            sim.step(&[]);
            Step::Flew(Vec::new())
        });
        (self.revision == editor.document().revision()).then_some(self)
    }

    /// From too far out to draw the cavern, it marks what moves over the picture that is there.
    pub fn draw(&self, page: &Page, painter: &Painter, view: &Viewport) {
        if view.scale >= Scenery::MIN_SCALE {
            self.session.draw_pane(page, view, |_| {});
        } else {
            self.session.scene().draw_marks(painter, view, 12.0);
        }
    }

    pub fn music(&self) -> Music {
        self.session.music(true)
    }

    pub fn ticks(&self) -> u32 {
        self.session.sim().tick()
    }
}
