//! Objects as the designer shows them: at rest on the map, and as icons.

use egui::{Painter, Rect, Shape, StrokeKind};

use super::{JointScene, cargo, fixtures, logic, pad, part, signs, waterworks};
use crate::designer::terms;
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Translator;
use crate::level::assembly::Assembly;
use crate::level::schema::Choice;
use crate::level::{ContraptionKind, Hint, Links, Object, ObjectKind, Pad, PropKind};
use crate::preview::palette;
use crate::render::style::{AMBER, GREEN, QUIET, TEXT, colour};
use crate::render::{Canvas, MachineScene, Pen, Viewport, text};
use crate::sim::{Machinery, Pose};
use crate::terrain::{Tile, TileMap, corner_of};

/// Draws an object that is in no level yet, with its label.
pub fn draw_alone(
    painter: &Painter,
    view: &Viewport,
    object: &Object,
    map: &TileMap,
    words: &Translator,
) {
    draw(painter, view, object, map, &Links::of(std::slice::from_ref(object)));
    draw_label(painter, view, object, words);
}

/// Draws what a flight shows of an object.
pub fn draw(canvas: &dyn Canvas, view: &Viewport, object: &Object, map: &TileMap, links: &Links) {
    let area = object.area();
    match &object.kind {
        ObjectKind::Pad(Pad { kind, .. }) => {
            pad::draw(canvas, view, *kind, area, 0.0);
            Machinery::of([object], links)
                .tanks
                .iter()
                .for_each(|it| waterworks::draw_tank(canvas, view, it));
        }
        ObjectKind::Crate(kind) => cargo::draw(&view.pen(canvas, area.centre(), 0.0), *kind),
        ObjectKind::Sign(_) => fixtures::draw_sign(canvas, view, area),
        kind if kind.is_abstract()
            || matches!(kind, ObjectKind::Trigger(_) | ObjectKind::Region(_)) =>
        {
            let pen = view.pen(canvas, area.centre(), 0.0);
            logic::draw_symbol(&pen.scaled(1.15), kind);
            links
                .get(kind)
                .into_iter()
                .for_each(|link| signs::badge(&pen.moved((0.6, 0.45)).scaled(0.6), link, true));
        }
        ObjectKind::Hint(_)
        | ObjectKind::Errand(_)
        | ObjectKind::Prop(_)
        | ObjectKind::Rock(_)
        | ObjectKind::Pool(_) => {}
        ObjectKind::Body(_)
        | ObjectKind::Cargo(_)
        | ObjectKind::Contraption(_)
        | ObjectKind::Joint(_) => {
            draw_assembly(canvas, view, &Assembly::of([object], links, Vec2::y()), map)
        }
        _ => {
            let machinery = &Machinery::of([object], links);
            let scene = MachineScene { machinery, map, tick: 0, lag: 0.0 };
            scene.draw_behind(canvas, view);
            scene.draw_in_front(canvas, view);
        }
    }
}

fn draw_assembly(canvas: &dyn Canvas, view: &Viewport, assembly: &Assembly, map: &TileMap) {
    let at_rest = assembly
        .parts
        .iter()
        .map(|it| Some(Pose { position: it.position, angle: it.angle, ..Pose::default() }));
    let joints = JointScene { assembly, poses: &at_rest.collect::<Vec<_>>(), map };
    assembly.platforms.iter().for_each(|it| JointScene::draw_path(canvas, view, it));
    assembly.joints.iter().for_each(|it| joints.draw_behind(canvas, view, it));
    assembly.parts.iter().for_each(|it| part::draw(&view.pen(canvas, it.position, it.angle), it));
    assembly.joints.iter().for_each(|it| joints.draw_in_front(canvas, view, it, false));
}

/// Draws its words, and what only its author sees.
pub fn draw_label(painter: &Painter, view: &Viewport, object: &Object, words: &Translator) {
    let area = object.area();
    match &object.kind {
        ObjectKind::Pad(Pad { kind, .. }) => pad::write_name(painter, view, *kind, area, words),
        ObjectKind::Prop(kind) => {
            draw_prop_sign(&view.pen(painter, area.centre(), 0.0).faded(0.75).scaled(0.8), *kind)
        }
        ObjectKind::Hint(Hint { text, .. }) => {
            let frame = view.frame(area);
            let edge = (1.0, QUIET.gamma_multiply(0.7));
            painter.rect(frame, 3, QUIET.gamma_multiply(0.02), edge, StrokeKind::Inside);
            let (inner, face) = (frame.shrink(4.0), text::plain(11.0).quiet());
            let galley = face.wrap(painter, text, inner.width(), usize::MAX);
            if inner.width() > 40.0 && galley.size().y <= inner.height() {
                painter.galley(inner.min, galley, QUIET);
            }
        }
        ObjectKind::Sign(sign) => fixtures::write_sign(painter, view, area, &sign.text),
        ObjectKind::Trigger(_) | ObjectKind::Region(_) | ObjectKind::Exit(_) => {
            let tint = if object.kind.is_goal() { GREEN } else { TEXT.gamma_multiply(0.7) };
            let [a, b, c, d] = area.corners().map(|corner| view.place(corner));
            let dash = ((c - a).length() / 100.0).max(5.0);
            painter.extend(Shape::dashed_line(&[a, b, c, d, a], (1.0, tint), dash, dash));
        }
        ObjectKind::Rock(rock) => {
            let outline = rock
                .polygon(corner_of(object.at))
                .corners()
                .iter()
                .map(|&at| view.place(at))
                .collect();
            painter.add(Shape::closed_line(outline, (1.0, TEXT.gamma_multiply(0.5))));
        }
        ObjectKind::Body(_) | ObjectKind::Cargo(_) if let Some(name) = object.kind.name() => {
            let galley = text::plain(11.0).quiet().wrap(painter, name, 120.0, 1);
            painter.galley(
                view.frame(area).center_top() - galley.rect.center_bottom().to_vec2(),
                galley,
                QUIET,
            );
        }
        ObjectKind::Errand(errand) => {
            let frame = view.frame(area);
            painter.rect_stroke(frame, 8, (1.5, colour(palette::VIOLET)), StrokeKind::Inside);
            let task = words.term(terms::word(errand.task.word()));
            let galley = text::plain(11.0).quiet().wrap(painter, &task, f32::INFINITY, 1);
            painter.galley(
                frame.center_top() - galley.rect.center_bottom().to_vec2(),
                galley,
                QUIET,
            );
        }
        _ => {}
    }
}

fn draw_prop_sign(pen: &Pen, kind: PropKind) {
    signs::roundel(pen);
    let line = |points: &[_]| pen.line(points, 0.07, TEXT);
    match kind {
        PropKind::Lamp => pen.mark(AMBER).scaled(0.8).sprite("flare"),
        PropKind::Plant => {
            [-0.2, 0.0, 0.2].into_iter().for_each(|x| line(&[(0.0, 0.26), (x, x.abs() - 0.28)]))
        }
        PropKind::Structure => [
            [(-0.26, -0.2), (0.26, -0.2)],
            [(-0.16, -0.2), (-0.16, 0.26)],
            [(0.16, -0.2), (0.16, 0.26)],
        ]
        .iter()
        .for_each(|it| line(it)),
        PropKind::Hanging => [(-0.16, 0.0), (0.0, 0.28), (0.16, 0.12)]
            .into_iter()
            .for_each(|(x, y)| line(&[(x, -0.24), (x, y)])),
        PropKind::Animals => pen.mark(TEXT).stretched(0.65, -0.65).sprite("chevron"),
        PropKind::Shaft => pen.mark(TEXT).moved((0.0, -0.3)).stretched(0.9, -0.4).sprite("cone"),
    }
}

pub fn draw_icon(painter: &Painter, rect: Rect, kind: &ObjectKind, words: &Translator) {
    let pen = Pen::upright(painter, rect.center(), rect.width() * 0.75);
    match kind {
        ObjectKind::Pad(Pad { kind, .. }) => pad::draw_deck(&pen.scaled(0.42), *kind, 2.5),
        ObjectKind::Prop(kind) => draw_prop_sign(&pen, *kind),
        _ if kind.is_abstract()
            || matches!(kind, ObjectKind::Trigger(_) | ObjectKind::Region(_)) =>
        {
            logic::draw_symbol(&pen.scaled(1.2), kind)
        }
        ObjectKind::Errand(_) => {
            pen.line(&[(-0.35, 0.0), (-0.1, 0.3), (0.4, -0.3)], 0.12, colour(palette::VIOLET));
        }
        ObjectKind::Pool(pool) => {
            let tint = colour(palette::liquid(pool.kind));
            let wave = |step: u8| {
                (0.1 * f32::from(step) - 0.5, 0.06 * libm::sinf(f32::from(step) * 1.25) - 0.2)
            };
            pen.block([-0.5, -0.18], [0.5, 0.5], tint);
            pen.line(&(0..=10).map(wave).collect::<Vec<_>>(), 0.12, tint.lerp_to_gamma(TEXT, 0.6));
        }
        ObjectKind::Hint(_) => {
            pen.line(&[(-0.4, -0.25), (0.4, -0.25)], 0.08, TEXT);
            pen.line(&[(-0.4, 0.0), (0.4, 0.0)], 0.08, TEXT);
            pen.line(&[(-0.4, 0.25), (0.1, 0.25)], 0.08, TEXT);
        }
        _ => {
            let mut object = Object::new([16, 16], kind.clone());
            // Enough of it to be known by.
            match &mut object.kind {
                ObjectKind::Gate(gate) => gate.size = [1, 2],
                ObjectKind::Rod(rod) => (rod.size, rod.cycle.off) = ([1, 2], 0.0),
                ObjectKind::Sluice(sluice) => sluice.size = [1, 2],
                ObjectKind::Pump(pump) => pump.to = Some(pump.at + Vec2::new(1.0, -0.5)),
                ObjectKind::Fan(fan) => fan.size = [2, 1],
                ObjectKind::Cargo(cargo) => cargo.width = 2,
                ObjectKind::Sign(sign) => sign.width = 1,
                ObjectKind::Exit(exit) => exit.size = [2, 2],
                ObjectKind::Ring(ring) => (ring.at, ring.radius) = (Vec2::repeat(1.0), 1.0),
                ObjectKind::Contraption(it) => {
                    it.to = it.keys().to.map(|reach| it.at + reach.cap_magnitude(2.5))
                }
                _ => {}
            }
            let assembly = Assembly::of([&object], &Links::of(&[]), Vec2::y());
            let parts = assembly.parts.iter().map(|part| part.body().bounds()).reduce(Aabb::joined);
            let area = parts.filter(|_| !matches!(kind, ObjectKind::Contraption(it) if it.kind == ContraptionKind::Pendulum)).unwrap_or(object.area());
            let margin = if matches!(kind, ObjectKind::Crate(_)) { 0.0 } else { 0.1 };
            let view = Viewport {
                rect,
                centre: area.centre()
                    + Vec2::y() * if matches!(kind, ObjectKind::Switch(_)) { 0.7 } else { 0.0 },
                scale: rect.width() * (0.75 - margin) / area.size().max() as f32,
            };
            let (painter, air) = (painter.with_clip_rect(rect), TileMap::filled(32, 32, Tile::Air));
            draw_alone(&painter, &view, &object, &air, words);
        }
    }
}
