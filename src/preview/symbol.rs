//! Outlines that tell links and bullets apart without colour. Each is clockwise, has a radius of
//! about 1 and is star-shaped about its centre, so a triangle fan fills it.

use std::f64::consts::TAU;

use crate::geometry::{Vec2, heading, vec2};
use crate::level::Link;
use crate::level::pattern::Shot;

/// There are as many symbols for links as there are colours.
pub const LINKS: usize = 8;

/// The number of a link's symbol. Past [`LINKS`], symbols pair with the colours anew.
pub fn of_link(Link(number): Link) -> usize {
    (number + number / LINKS) % LINKS
}

pub fn link(link: Link) -> Vec<Vec2> {
    match of_link(link) {
        0 => radial(3, 0.0, &[1.15]),
        1 => radial(4, 0.5, &[1.1]),
        2 => radial(16, 0.0, &[0.9]),
        3 => radial(5, 0.0, &[1.15, 0.5]),
        4 => radial(2, 0.0, &[1.2, 0.75]),
        5 => cross(0.0),
        6 => radial(3, 0.5, &[1.15]),
        _ => cross(0.5),
    }
}

/// Drawn flying upward.
pub fn shot(shot: Shot) -> Vec<Vec2> {
    match shot {
        Shot::Plain => radial(10, 0.0, &[0.6]),
        Shot::Heavy => [(0.0, -1.3), (0.7, -0.5), (0.7, 1.0), (-0.7, 1.0), (-0.7, -0.5)]
            .map(|(x, y)| vec2(x, y))
            .to_vec(),
        Shot::Leech => radial(3, 0.5, &[1.15]),
        Shot::Cutter => radial(4, 0.5, &[1.35, 0.3]),
        Shot::Bomb => radial(8, 0.0, &[1.35, 0.9]),
    }
}

/// An outline of `count` identical sectors, each with corners at `radii`, rotated by `offset`
/// sectors.
pub fn radial(count: u32, offset: f64, radii: &[f64]) -> Vec<Vec2> {
    let corners = (0..count).flat_map(|_| radii).zip(0_u32..);
    let angle = |index| (f64::from(index) / radii.len() as f64 + offset) / f64::from(count) * TAU;
    corners.map(|(radius, index)| heading(angle(index)) * *radius).collect()
}

fn cross(offset: f64) -> Vec<Vec2> {
    let arm = |quarter: u32| {
        let along = heading((f64::from(quarter) + offset) * TAU / 4.0);
        let aside = vec2(-along.y, along.x) * 0.33;
        [along - aside, along + aside, along * 0.33 + aside]
    };
    (0..4).flat_map(arm).collect()
}
