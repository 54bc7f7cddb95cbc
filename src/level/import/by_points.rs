//! Makes bodies, rings, joints and contraptions of the shapes that a map draws them as.

use super::outlines;
use super::shape::{OVERHANG, Shape, tidy};
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Message;
use crate::level::objects::{Body, Ring};
use crate::level::schema::Slot;
use crate::level::{Object, ObjectKind, limits};

/// Objects at the origin, of a `kind` that is placed by points.
pub fn objects(mut kind: ObjectKind, shape: &Shape, map: Aabb) -> Result<Vec<Object>, Message> {
    let (centre, size) = (tidy(shape.centre()), tidy(shape.bounds().size()));
    let points: Vec<_> =
        shape.points().iter().map(|&it| tidy(map.grown(OVERHANG).nearest(it))).collect();
    let kinds = match &mut kind {
        ObjectKind::Body(_) => vec![ObjectKind::Body(body(shape)?)],
        ObjectKind::Ring(ring) if matches!(shape, Shape::Line(_)) => {
            points.iter().map(|&at| ObjectKind::Ring(Ring { at, ..ring.clone() })).collect()
        }
        ObjectKind::Ring(ring) => {
            let drawn = (size.x + size.y) / 4.0;
            let radius = if shape.is_point() {
                ring.radius
            } else {
                drawn.clamp(0.25, limits::BODY_SIDE / 2.0)
            };
            vec![ObjectKind::Ring(Ring { at: centre, radius, ..ring.clone() })]
        }
        _ => {
            for field in kind.fields() {
                match (field.key, field.slot) {
                    (_, Slot::Point(at)) => *at = points.first().copied().unwrap_or(centre),
                    (_, Slot::End(to, _)) => *to = points.get(1).copied(),
                    (_, Slot::Points(path, list)) => {
                        *path = points.iter().skip(2).take(list.most).copied().collect()
                    }
                    ("width", Slot::Amount(width, scale, _))
                        if matches!(shape, Shape::Ellipse(_)) && field.applies =>
                    {
                        *width = Some(size.x).filter(|width| scale.range.contains(width));
                    }
                    _ => {}
                }
            }
            vec![kind]
        }
    };
    Ok(kinds.into_iter().map(|kind| Object::new([0, 0], kind)).collect())
}

fn body(shape: &Shape) -> Result<Body, Message> {
    let (at, bounds) = (tidy(shape.centre()), shape.bounds());
    let blank = Body { at, ..Body::DEFAULT };
    let too_large = Message::new("machine-too-large").with("limit", limits::BODY_SIDE as u32);
    match shape {
        _ if bounds.size().norm() > limits::BODY_SIDE => Err(too_large),
        _ if shape.is_point() => Ok(Body { size: Some(Vec2::repeat(1.0)), ..blank }),
        Shape::Rectangle(it) | Shape::Ellipse(it) if it.size.min() < 0.05 => {
            Err("import-wrong-shape".into())
        }
        Shape::Rectangle(it) => {
            let angle = (it.angle.to_degrees() * 100.0).round() / 100.0 + 0.0;
            Ok(Body { size: Some(tidy(it.size)), angle, ..blank })
        }
        Shape::Ellipse(it) if it.size.min() > 0.98 * it.size.max() => {
            Ok(Body { radius: Some(tidy(it.size / 2.0).x), ..blank })
        }
        _ if shape.points().len() > limits::BODY_POINTS => {
            Err(Message::new("too-many-points").with("limit", limits::BODY_POINTS))
        }
        _ => {
            let rings = match shape {
                Shape::Line(_) => outlines::union(&shape.outlines(), bounds.grown(1.0)),
                _ => shape.outlines(),
            };
            match &rings[..] {
                [ring] if ring.len() <= limits::BODY_POINTS => {
                    Ok(Body { points: ring.iter().map(|it| tidy(it - at)).collect(), ..blank })
                }
                _ => Err("import-wrong-shape".into()),
            }
        }
    }
}
