//! Handles for the objects that are placed by points. They move in quarters of a tile.

use super::Handle;
use crate::geometry::{Vec2, polygon, rotated};
use crate::level::schema::{Field, Slot, rounded};
use crate::level::{Object, ObjectKind};
use crate::terrain::corner_of;

const STEPS_PER_TILE: f64 = 4.0;

/// The origin and the angle, on the map, that a field's points are measured from.
#[derive(Clone, Copy)]
struct Frame(Vec2, f64);

impl Frame {
    /// That of the object's tile, and that of its body if it has one.
    fn both_of(object: &Object) -> [Self; 2] {
        let tile = Self(corner_of(object.at), 0.0);
        match &object.kind {
            ObjectKind::Body(body) => [tile, Self(tile.0 + body.at, body.angle.to_radians())],
            ObjectKind::Ring(ring) => [tile, Self(tile.0 + ring.at, 0.0)],
            _ => [tile; 2],
        }
    }

    fn place(self, point: Vec2) -> Vec2 {
        self.0 + rotated(point, self.1)
    }

    fn local(self, point: Vec2) -> Vec2 {
        let steps = rotated(point - self.0, -self.1) * STEPS_PER_TILE;
        rounded(steps.map(f64::round) / STEPS_PER_TILE)
    }
}

pub fn handles(object: &Object) -> Vec<(Handle, Vec2)> {
    let ([tile, body], mut kind, mut all) =
        (Frame::both_of(object), object.kind.clone(), Vec::new());
    for Field { key, slot, .. } in kind.fields().into_iter().filter(|field| field.applies) {
        let only = Handle::Point(key, 0);
        match (key, slot) {
            (_, Slot::Point(point)) => all.push((only, tile.place(*point))),
            (_, Slot::End(point, default)) => {
                all.push((only, tile.place(point.unwrap_or(default))))
            }
            ("size", Slot::Pair(Some(size), ..)) => all.push((only, body.place(*size / 2.0))),
            ("radius", Slot::Amount(Some(radius), ..) | Slot::Number(radius, _)) => {
                all.push((only, body.place(Vec2::x() * *radius)))
            }
            (_, Slot::Points(points, list)) => {
                let frame = if list.is_on_map { tile } else { body };
                all.extend(
                    (0..)
                        .zip(&*points)
                        .map(|(index, &at)| (Handle::Point(key, index), frame.place(at))),
                );
                if list.is_ring && points.len() < list.most {
                    let middles =
                        polygon::sides(points).map(|[from, to]| frame.place((from + to) / 2.0));
                    all.extend(
                        (1..).zip(middles).map(|(index, at)| (Handle::NewPoint(key, index), at)),
                    );
                }
            }
            _ => {}
        }
    }
    // Of handles in one place the first is taken, and a hook in the middle must be able to leave it.
    all.reverse();
    all
}

/// `object`, with `handle` dragged to the point `to` of the map.
pub fn dragged(object: &Object, handle: Handle, to: Vec2) -> Object {
    let (Handle::Point(dragged, index) | Handle::NewPoint(dragged, index)) = handle else {
        return object.clone();
    };
    let (mut moved, [on_map, on_body]) =
        (object.clone(), Frame::both_of(object).map(|frame| frame.local(to)));
    for field in moved.kind.fields().into_iter().filter(|field| field.key == dragged) {
        match field.slot {
            Slot::Point(point) => *point = on_map,
            Slot::End(point, _) => *point = Some(on_map),
            Slot::Pair(size, scale, _) => {
                *size = Some(
                    on_body.map(|half| (2.0 * half.abs()).clamp(scale.step, *scale.range.end())),
                )
            }
            Slot::Amount(radius, scale, _) => {
                *radius = Some(on_body.abs().max().clamp(scale.step, *scale.range.end()))
            }
            Slot::Number(radius, scale) => {
                *radius = on_body.abs().max().clamp(scale.step, *scale.range.end())
            }
            Slot::Points(points, list) => {
                let point = if list.is_on_map { on_map } else { on_body };
                if matches!(handle, Handle::NewPoint(..)) {
                    points.insert(index, point)
                } else {
                    points[index] = point
                }
            }
            _ => {}
        }
    }
    moved.fitted()
}

/// `object` with one point less in the list `key`, unless that would leave a polygon with two.
pub fn without(object: &Object, key: &str, index: usize) -> Object {
    let mut changed = object.clone();
    for field in changed.kind.fields().into_iter().filter(|field| field.key == key) {
        if let Slot::Points(points, list) = field.slot
            && (points.len() > 3 || !list.is_ring)
        {
            points.remove(index);
        }
    }
    changed.fitted()
}

/// Whether a press at `point` of the map is on the object itself, and not only in the box round it.
pub fn is_under(object: &Object, point: Vec2) -> bool {
    let point = point - corner_of(object.at);
    match &object.kind {
        ObjectKind::Body(body) => body.covers(point, 0.71),
        ObjectKind::Rock(rock) => {
            polygon::contains(&rock.points, point)
                || rock.points.iter().any(|corner| (corner - point).norm() < 1.0)
        }
        _ => true,
    }
}
