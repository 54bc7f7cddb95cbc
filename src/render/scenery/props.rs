//! Draws props and their lights, and shafts.

use std::f64::consts::{PI, TAU};

use super::dressing::{Dressing, PlacedProp};
use crate::geometry::{Vec2, heading};
use crate::render::art::place::Surface;
use crate::render::{DrawList, Light};

/// Tiles around a flame in which things bend, and radians for each degree that they sway by themselves.
const GUST_REACH: f64 = 4.5;
const GUST_BEND: f64 = 0.16;
const MAX_BEND: f64 = 1.0;
/// Tiles from a shaft's apex, in the rock, to the roof, and to where it has faded out.
const SHAFT_NEAR: f32 = 9.0;
const SHAFT_LENGTH: f32 = 32.0;

/// Each of `gusts` is where a flame blows, and how hard.
pub fn draw<'a>(
    list: &DrawList,
    dressings: impl Iterator<Item = &'a Dressing>,
    gusts: &[(Vec2, f64)],
) {
    let mut props = Vec::new();
    let seen = list.view.area();
    let is_seen = |prop: &&PlacedProp| {
        let reach = prop.sprite.rect.size().max_elem() * prop.size.abs();
        seen.grown((reach + prop.rule.light.as_ref().map_or(0.0, |it| it.radius)).into())
            .contains(prop.at)
    };
    for dressing in dressings {
        props.extend(dressing.props.iter().filter(is_seen));
        dressing.shafts.iter().for_each(|&at| draw_shaft(list, at));
    }
    // By table, so that a prop does not go behind its neighbours at the border of a patch.
    props.sort_by_key(|prop| std::ptr::from_ref(prop.rule));
    props.into_iter().for_each(|prop| draw_prop(list, prop, gusts));
}

fn draw_prop(list: &DrawList, prop: &PlacedProp, gusts: &[(Vec2, f64)]) {
    let PlacedProp { rule, at, size, phase, .. } = *prop;
    let wave = |rate: f64| libm::sin(list.seconds * rate + phase * TAU);
    let mut angle = prop.angle;
    if rule.sway > 0.0 {
        let push = |&(from, strength): &(Vec2, f64)| {
            (at.x - from.x).clamp(-1.0, 1.0)
                * strength
                * (1.0 - (at - from).norm() / GUST_REACH).max(0.0)
        };
        let gust =
            gusts.iter().map(push).sum::<f64>() * if rule.on == Surface::Roof { -1.0 } else { 1.0 };
        let flutter = if gust == 0.0 { 0.0 } else { 1.0 + 0.2 * wave(19.0) };
        angle += rule.sway.to_radians() * wave(1.1 + phase * 0.6)
            + (gust * flutter * rule.sway * GUST_BEND).clamp(-MAX_BEND, MAX_BEND);
    }
    let layer = if rule.front { &list.front } else { &list.back };
    let pen = list.view.pen(layer, at, angle).stretched(size, size.abs());
    pen.glowing(rule.glow).draw(prop.sprite);
    if let Some(lamp) = &rule.light {
        let flicker = 1.0 + lamp.flicker * (wave(7.3) * wave(3.1)) as f32;
        pen.moved(lamp.at).light(Light::new(lamp.colour.0, lamp.strength * flicker, lamp.radius));
    }
}

fn draw_shaft(list: &DrawList, roof: Vec2) {
    let (shaft, strength) = (&list.look.place().rules.shaft, list.look.daylight().sqrt());
    let angle = PI + shaft.lean.to_radians();
    let light = Light::new(shaft.colour.0, shaft.strength * strength * 1.6, SHAFT_LENGTH);
    let pen = list.view.pen(&list.back, roof - heading(angle) * f64::from(SHAFT_NEAR), angle);
    pen.light(Light { half_angle: 0.25, near: SHAFT_NEAR, streaks: 1.0, scatter: 0.22, ..light });
}
