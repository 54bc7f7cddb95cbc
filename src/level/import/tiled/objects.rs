//! Tiled's objects, with what they take from their templates and their tiles.

use super::class_among;
use super::format::{Object, Point};
use super::tilesets::{Prototype, Tilesets, is_empty};
use crate::geometry::{Vec2, heading, rotated, vec2};
use crate::level::import::map::Marker;
use crate::level::import::shape::{Frame, Shape, bounded};

/// Sides of each round end of a capsule.
const CAP_SIDES: u32 = 8;

fn rotation(object: &Object) -> f64 {
    object.rotation.filter(|it| it.is_finite()).unwrap_or(0.0) % 360.0
}

fn size(object: &Object) -> Vec2 {
    bounded(vec2(object.width.unwrap_or(0.0), object.height.unwrap_or(0.0)))
}

/// Its shape in pixels. It turns about its origin, which is `alignment` of the way across and down it.
pub fn shape(object: &Object, alignment: Vec2, offset: Vec2) -> Shape {
    let (origin, angle) = (bounded(vec2(object.x, object.y)), rotation(object).to_radians());
    let size = if object.point { Vec2::zeros() } else { size(object) };
    let centre =
        origin + rotated(offset + (Vec2::repeat(0.5) - alignment).component_mul(&size), angle);
    let frame = Frame { centre, size: size.abs(), angle };
    let place = |points: &[Point]| {
        points.iter().map(|it| origin + rotated(bounded(vec2(it.x, it.y)), angle)).collect()
    };
    match (object.polygon.as_deref(), object.polyline.as_deref()) {
        (Some(points @ [_, _, _, ..]), _) => Shape::Polygon(place(points)),
        (Some(points @ [_, ..]), _) | (_, Some(points @ [_, ..])) => Shape::Line(place(points)),
        _ if object.ellipse => Shape::Ellipse(frame),
        _ if object.capsule => Shape::Polygon(capsule(frame)),
        _ => Shape::Rectangle(frame),
    }
}

fn capsule(Frame { centre, size, angle }: Frame) -> Vec<Vec2> {
    use std::f64::consts::{FRAC_PI_2, PI};
    let (radius, along) = (size.min() / 2.0, angle + if size.x > size.y { FRAC_PI_2 } else { 0.0 });
    let cap = |way: f64| {
        let middle = centre + heading(way) * (size.max() / 2.0 - radius);
        let turn = move |side| way - FRAC_PI_2 + PI * f64::from(side) / f64::from(CAP_SIDES);
        (0..=CAP_SIDES).map(move |side| middle + heading(turn(side)) * radius)
    };
    cap(along).chain(cap(along + PI)).collect()
}

/// `object` with whatever it leaves out taken from `template`.
fn completed(mut object: Object, template: &Object) -> Object {
    if object.class.is_empty() && object.kind.is_empty() {
        (object.class, object.kind) = (template.class.clone(), template.kind.clone());
    }
    let has_outline = object.polygon.is_some() || object.polyline.is_some();
    if !(has_outline || object.ellipse || object.point || object.capsule) {
        (object.polygon, object.polyline) = (template.polygon.clone(), template.polyline.clone());
        (object.ellipse, object.point, object.capsule) =
            (template.ellipse, template.point, template.capsule);
    }
    object.properties.0.splice(..0, template.properties.0.iter().cloned());
    Object {
        name: object.name.or(template.name.clone()),
        width: object.width.or(template.width),
        height: object.height.or(template.height),
        rotation: object.rotation.or(template.rotation),
        visible: object.visible.or(template.visible),
        text: object.text.or(template.text.clone()),
        ..object
    }
}

/// `cell` is the size of one in pixels, and `offset` that of the object's layer.
pub fn marker(
    mut object: Object,
    (tilesets, template): (&Tilesets, Option<&Prototype>),
    cell: Vec2,
    offset: Vec2,
) -> Marker {
    let mut gid = object.gid.map(|gid| (gid, tilesets));
    if let Some((template, tilesets)) = template.map(|it| &**it) {
        gid = gid.or(template.gid.map(|gid| (gid, tilesets)));
        object = completed(object, template);
    }
    let tile = gid.filter(|it| !is_empty(it.0)).map(|(gid, tilesets)| tilesets.find(gid));
    let (tile_class, mut properties) =
        tile.as_ref().map(|it| it.class_and_properties()).unwrap_or_default();
    let (mut alignment, mut shift) = (Vec2::zeros(), Vec2::zeros());
    if let Some(tile) = &tile {
        let natural = tile.size(cell);
        if size(&object).min() <= 0.0 {
            (object.width, object.height) = (Some(natural.x), Some(natural.y));
        }
        shift = tile.offset().component_mul(&size(&object)).component_div(&natural);
        alignment = tile.alignment();
    }
    let drawn = shape(&object, alignment, shift);
    let to_cells = |point: Vec2| (point + offset).component_div(&cell);
    let solid = match (&tile, &drawn) {
        (Some(tile), Shape::Rectangle(frame)) => {
            let place =
                |share: &Vec2| bounded(to_cells(frame.place(share * 2.0 - Vec2::repeat(1.0))));
            tile.shapes(cell).iter().map(|ring| ring.iter().map(place).collect()).collect()
        }
        _ => Vec::new(),
    };
    let rotation = rotation(&object);
    let class = class_among([&object.class, &object.kind], &mut object.properties);
    properties.0.append(&mut object.properties.0);
    Marker {
        tile_class,
        name: object.name.unwrap_or_default(),
        rotation,
        flips: tile.map(|it| it.flips()).unwrap_or_default(),
        text: object.text.unwrap_or_default().text,
        is_hidden: object.visible == Some(false),
        collision: solid,
        ..Marker::new(class, drawn.mapped(to_cells), properties)
    }
}
