//! Pads: a deck in the floor, its lamps and fittings, and its name.

use egui::{Painter, Rect};

use crate::geometry::{Aabb, vec2};
use crate::i18n::Translator;
use crate::level::PadKind;
use crate::preview::palette;
use crate::render::style::{INK, colour};
use crate::render::{Canvas, Light, Pen, Viewport, text};

/// Tiles: the name plate's usual width, its top and its bottom, and the narrowest pad that has one.
const PLATE_WIDTH: f32 = 1.75;
const PLATE_ROWS: [f64; 2] = [0.16, 0.6];
const MIN_NAMED: f32 = 2.0;
/// Tiles that the deck stands above the floor, to cover the rough edge of the rock.
const PROUD: f64 = 0.07;
/// Tiles between the lights over a wide pad.
const LIGHT_PITCH: f32 = 7.0;

/// The id of the message that names a pad.
pub fn name(kind: PadKind) -> &'static str {
    match kind {
        PadKind::Start => "pad-start",
        PadKind::Depot => "pad-depot",
        PadKind::Fuel => "pad-fuel",
        PadKind::Repair => "pad-repair",
    }
}

/// `area` is the air that the pad serves.
pub fn draw(canvas: &dyn Canvas, view: &Viewport, kind: PadKind, area: Aabb, seconds: f64) {
    let pen = view.pen(canvas, vec2(area.centre().x, area.max.y), 0.0);
    let (width, tint) = (area.size().x as f32, colour(palette::pad(kind)));
    let [left, right] =
        pen.both_sides().map(|side| side.moved((0.1 - width / 2.0, 0.0)).glowing(0.35));
    match kind {
        PadKind::Start => left.sprite("fitting-start"),
        PadKind::Depot => [left, right].iter().for_each(|end| end.sprite("fitting-depot")),
        PadKind::Fuel => left.sprite("fitting-fuel"),
        PadKind::Repair => left.sprite("fitting-repair"),
    }
    let pen = pen.moved((0.0, -PROUD as f32));
    draw_deck(&pen, kind, width);
    for piece in pen.row(0.5, width) {
        // A slow wave runs in from both ends.
        let from_middle = f64::from(piece.origin().distance(pen.origin()) / view.scale);
        let pulse = 0.5 + 0.5 * libm::sin(seconds * 4.0 + from_middle * 1.8) as f32;
        piece.moved((0.0, 0.04)).tinted(tint).glowing(1.0 + pulse).sprite("pad-lamp");
    }
    for piece in pen.row(LIGHT_PITCH, width) {
        piece.moved((0.0, -0.9)).light(Light::new(tint, 0.85, 4.5 + (width / 2.0).min(3.5)));
    }
}

pub fn draw_deck(pen: &Pen, kind: PadKind, width: f32) {
    let tint = colour(palette::pad(kind));
    pen.stretched(width, 1.1).shining(tint, 0.14).sprite("beam");
    pen.row(1.0, width).for_each(|piece| piece.sprite("pad-deck"));
    pen.row(0.5, width).for_each(|piece| piece.tinted(tint).glowing(0.5).sprite("pad-stripes"));
    pen.both_sides().iter().for_each(|side| side.moved((-width / 2.0, 0.0)).sprite("pad-end"));
    if width >= MIN_NAMED {
        pen.stretched(plate_width(width) / PLATE_WIDTH, 1.0).mark(tint).sprite("pad-plate");
    }
}

pub fn write_name(
    painter: &Painter,
    view: &Viewport,
    kind: PadKind,
    area: Aabb,
    words: &Translator,
) {
    let width = area.size().x as f32;
    if width >= MIN_NAMED {
        let [top, bottom] =
            PLATE_ROWS.map(|below| view.place(vec2(area.centre().x, area.max.y + below - PROUD)));
        let plate = Rect::from_two_pos(top, bottom)
            .expand2(egui::Vec2::X * (plate_width(width) / 2.0 - 0.08) * view.scale);
        // In whole points: each size of type takes room in the font atlas, and the camera zooms.
        let face = text::bold((0.36 * view.scale).round()).centred().colour(INK);
        face.draw(painter, plate, &words.say(name(kind)).to_uppercase());
    }
}

fn plate_width(pad: f32) -> f32 {
    (pad - 0.3).min(2.3)
}
