//! The wires from what drives each link to what answers to it, and the order of the rings.

use std::collections::BTreeMap;

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Painter, Pos2, Rect, vec2};

use crate::app::ui::icon;
use crate::designer::{Editor, Tool};
use crate::level::{Draft, Links, Object, ObjectKind};
use crate::preview::palette;
use crate::render::style::{TEXT, colour};
use crate::render::{Viewport, text};

/// More would hide the map.
const MAX_WIRES: usize = 300;
const MAX_NUMBERS: usize = 300;

/// Draws them faintly, but in full for the selected object, and with the wire tool.
pub fn draw(painter: &Painter, view: &Viewport, editor: &Editor) {
    let objects = &editor.draft().objects;
    let (links, mut drivers) = (Links::of(objects), BTreeMap::<_, Vec<&Object>>::new());
    for object in objects.iter().filter(|it| it.kind.is_driver()) {
        object
            .kind
            .link()
            .into_iter()
            .for_each(|link| drivers.entry(link).or_default().push(object));
    }
    let inputs = objects
        .iter()
        .flat_map(|sink| sink.kind.read_links().into_iter().map(move |link| (link, sink)));
    let wires = inputs.flat_map(|(link, sink)| {
        drivers.get(link).into_iter().flatten().map(move |&source| (link, [source, sink]))
    });
    for (link, ends) in wires.take(MAX_WIRES) {
        let is_selected =
            editor.object().is_some_and(|it| ends.iter().any(|end| std::ptr::eq(*end, it)));
        let tint = links.find(link).map_or(TEXT, |link| colour(palette::link(link)));
        let strength = if is_selected || editor.tool() == Tool::Wire { 1.0 } else { 0.18 };
        draw_wire(
            painter,
            ends.map(|it| view.place(it.area().centre())),
            tint.gamma_multiply(strength),
        );
    }
}

/// It bows to one side, so that the two wires of a loop are both seen, and has an arrow half way.
fn draw_wire(painter: &Painter, [from, to]: [Pos2; 2], tint: Color32) {
    if painter.clip_rect().intersects(Rect::from_two_pos(from, to).expand(40.0)) {
        let (middle, way) = (from.lerp(to, 0.5), (to - from).normalized());
        let bow = way.rot90() * (from.distance(to) * 0.12).min(40.0);
        painter.add(QuadraticBezierShape::from_points_stroke(
            [from, middle + bow, to],
            false,
            Color32::TRANSPARENT,
            (1.5, tint),
        ));
        icon::chevron(painter, middle + bow / 2.0, way, tint);
    }
}

pub fn number_rings(painter: &Painter, view: &Viewport, draft: &Draft) {
    let rings = draft.objects.iter().filter(|it| matches!(it.kind, ObjectKind::Ring(_)));
    let seen = (1_u32..)
        .zip(rings.map(|it| view.place(it.area().centre())))
        .filter(|it| view.rect.contains(it.1));
    for (number, at) in seen.take(MAX_NUMBERS) {
        text::bold(16.0).centred().draw(
            painter,
            Rect::from_center_size(at - vec2(0.0, 14.0), vec2(48.0, 22.0)),
            &number.to_string(),
        );
    }
}
