//! What objects are called, and how they look before they are flown.

use egui::{Painter, Rect, StrokeKind};

use crate::app::render::{Pen, View, Works, cargo, pad};
use crate::app::ui::style::{QUIET, TEXT, colour};
use crate::app::ui::{Page, text};
use crate::designer::terms;
use crate::geometry::Vec2;
use crate::i18n::Translator;
use crate::level::form::Choice;
use crate::level::{Links, Object, Thing};
use crate::palette;
use crate::sim::Machinery;
use crate::terrain::{Tile, TileMap};

pub fn name(thing: &Thing, words: &Translator) -> String {
    term(terms::thing(thing), words)
}

/// The wording of one of the [`terms`].
pub fn term(id: String, words: &Translator) -> String {
    words.lookup(&id, Vec::new()).unwrap_or(id)
}

/// Draws an object that is in no level yet.
pub fn draw_alone(
    painter: &Painter,
    view: &View,
    object: &Object,
    map: &TileMap,
    words: &Translator,
) {
    draw(painter, view, object, (map, &Links::of(std::slice::from_ref(object))), words);
}

pub fn draw(
    painter: &Painter,
    view: &View,
    object: &Object,
    (map, links): (&TileMap, &Links),
    words: &Translator,
) {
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
        Thing::Errand(chore) => {
            let frame = view.frame(area);
            painter.rect_stroke(frame, 8, (1.5, colour(palette::VIOLET)), StrokeKind::Inside);
            let task = term(terms::word(chore.task.word()), words);
            let galley = text::plain(11.0).quiet().wrap(painter, &task, f32::INFINITY, 1);
            painter.galley(
                frame.center_top() - galley.rect.center_bottom().to_vec2(),
                galley,
                QUIET,
            );
        }
        _ => {
            let machinery = &Machinery::of([object], links);
            let works = Works { machinery, map, tick: 0, lag: 0.0 };
            works.draw_behind(painter, view);
            works.draw_in_front(painter, view);
        }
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
        Thing::Errand(_) => {
            pen.line(&[(-0.35, 0.0), (-0.1, 0.3), (0.4, -0.3)], 0.12, colour(palette::VIOLET));
        }
        Thing::Hint { .. } => {
            pen.line(&[(-0.4, -0.25), (0.4, -0.25)], 0.08, TEXT);
            pen.line(&[(-0.4, 0.0), (0.4, 0.0)], 0.08, TEXT);
            pen.line(&[(-0.4, 0.25), (0.1, 0.25)], 0.08, TEXT);
        }
        _ => {
            let mut object = Object::new([1, 1], thing.clone());
            // Enough of it to be known by.
            match &mut object.thing {
                Thing::Gate(gate) => gate.size = [1, 2],
                Thing::Rod(rod) => (rod.size, rod.cycle.off) = ([1, 2], 0.0),
                Thing::Fan(fan) => fan.size = [2, 1],
                _ => {}
            }
            let area = object.area();
            let margin = if matches!(thing, Thing::Crate(_)) { 0.0 } else { 0.1 };
            let view = View {
                rect,
                centre: area.centre()
                    + Vec2::y() * if matches!(thing, Thing::Switch { .. }) { 0.7 } else { 0.0 },
                scale: rect.width() * (0.75 - margin) / area.size().max() as f32,
            };
            let (painter, air) =
                (page.painter().with_clip_rect(rect), TileMap::filled(4, 4, Tile::Air));
            draw_alone(&painter, &view, &object, &air, &page.shared.words);
        }
    }
}
