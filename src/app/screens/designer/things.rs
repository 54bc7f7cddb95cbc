//! What objects are called, and how they look before they are flown.

use egui::{Painter, Rect, StrokeKind};

use crate::app::render::{Pen, View, cargo, pad};
use crate::app::ui::style::{QUIET, TEXT, colour};
use crate::app::ui::{Page, text};
use crate::designer::terms;
use crate::i18n::Translator;
use crate::level::{Object, Thing};
use crate::palette;

pub fn name(thing: &Thing, words: &Translator) -> String {
    term(terms::thing(thing), words)
}

/// The wording of one of the [`terms`].
pub fn term(id: String, words: &Translator) -> String {
    words.lookup(&id, Vec::new()).unwrap_or(id)
}

pub fn draw(painter: &Painter, view: &View, object: &Object, words: &Translator) {
    let area = object.area();
    match &object.thing {
        Thing::Pad { kind, .. } => pad::draw(painter, view, *kind, area, words),
        Thing::Crate(kind) => cargo::draw(&view.pen(painter, area.centre(), 0.0), *kind),
        Thing::Hint { text, .. } => {
            let frame = view.frame(area);
            let edge = (1.0, QUIET.gamma_multiply(0.7));
            painter.rect(frame, 3, QUIET.gamma_multiply(0.02), edge, StrokeKind::Inside);
            let (inner, face) = (frame.shrink(4.0), text::plain(11.0).quiet());
            let galley = face.wrap(painter, text, inner.width(), usize::MAX);
            if inner.width() > 40.0 && galley.size().y <= inner.height() {
                painter.galley(inner.min, galley, QUIET);
            }
        }
        _ => _ = painter.rect_stroke(view.frame(area), 3, (1.5, TEXT), StrokeKind::Inside),
    }
}

pub fn draw_icon(page: &Page, rect: Rect, thing: &Thing) {
    let pen = Pen::upright(page.painter(), rect.center(), rect.width() * 0.75);
    match thing {
        Thing::Pad { kind, .. } => {
            let tint = colour(palette::pad(*kind));
            pen.polygon(
                &[(-0.5, -0.3), (0.5, -0.3), (0.5, 0.25), (-0.5, 0.25)],
                tint.gamma_multiply(0.08),
            );
            pen.line(&[(-0.5, 0.3), (0.5, 0.3)], 0.18, tint);
        }
        Thing::Hint { .. } => {
            pen.line(&[(-0.4, -0.25), (0.4, -0.25)], 0.08, TEXT);
            pen.line(&[(-0.4, 0.0), (0.4, 0.0)], 0.08, TEXT);
            pen.line(&[(-0.4, 0.25), (0.1, 0.25)], 0.08, TEXT);
        }
        _ => {
            let object = Object::new([0, 0], thing.clone());
            let area = object.area();
            let view = View {
                rect,
                centre: area.centre(),
                scale: rect.width() * 0.75 / area.size().max() as f32,
            };
            draw(&page.painter().with_clip_rect(rect), &view, &object, &page.shared.words);
        }
    }
}
