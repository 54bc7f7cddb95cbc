//! Bodies and joints in a preview, as they stand at the start.

use super::palette::{QUIET, STEEL, TEXT};
use super::symbol::radial;
use super::{Brush, machines, palette};
use crate::geometry::{Aabb, Vec2, clockwise, rotated};
use crate::level::assembly::{Assembly, Mount};

/// Tiles to each side of a rope, a rod or a path.
const LINE: f64 = 0.05;

pub fn draw(brush: &mut Brush, assembly: &Assembly) {
    let mut line = |points: &[Vec2], colour| {
        for &[from, to] in points.array_windows() {
            let aside = clockwise(to - from).try_normalize(0.0).unwrap_or_default() * LINE;
            brush.polygon(&[from - aside, to - aside, to + aside, from + aside], colour, u8::MAX);
        }
    };
    assembly.platforms.iter().for_each(|platform| line(&platform.stops, STEEL));
    for joint in &assembly.joints {
        let [near, far] = joint.ends;
        match (joint.over, joint.parts[0]) {
            (Some([first, second]), _) => line(&[near, first, second, far], QUIET),
            (_, Some(bob)) if joint.mount == Mount::Rod => {
                line(&[far, assembly.parts[bob].position], QUIET)
            }
            _ if near != far => line(&joint.ends, QUIET),
            _ => {}
        }
    }
    brush.new_layer();
    for part in &assembly.parts {
        let mut fill = |corners: &[Vec2]| {
            let placed: Vec<_> =
                corners.iter().map(|&it| part.position + rotated(it, part.angle)).collect();
            brush.polygon(&placed, palette::part(part), u8::MAX);
        };
        match (part.shape.disc_radius(), part.shape.parts()) {
            (Some(radius), _) => fill(&radial(32, 0.0, &[radius])),
            (_, pieces) => pieces.iter().for_each(|piece| fill(piece.corners())),
        }
    }
    brush.new_layer();
    for joint in &assembly.joints {
        if joint.mount != Mount::Hidden {
            brush.rectangle(Aabb::around(joint.ends[1], 0.12), TEXT, u8::MAX);
        }
        machines::badge(brush, joint.ends[0], joint.link());
    }
}
