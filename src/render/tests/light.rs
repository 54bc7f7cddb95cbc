use egui::Color32;

use super::{HIGH, LOW, Picture, bare, cave};
use crate::geometry::{Vec2, vec2};
use crate::render::{Light, Look, Pen};

/// The lamp is in the middle, with a block to its right and nothing to its left.
const HALL: &str = "
    .....................
    .....................
    .....................
    .....................
    .....................
    .............#.......
    .....................
    .....................
    .....................
    .....................
    .....................
";
const LAMP: Vec2 = vec2(10.5, 5.5);

/// `more` is given a pen at the lamp.
fn lit(look: Look, colour: Color32, more: impl FnOnce(&Pen)) -> Picture {
    let list = bare(&cave(HALL, ""), Look { darkness: 1.0, ..look }, 32.0);
    let pen = list.view.pen(&list.parts, LAMP, 0.0);
    pen.light(Light { scatter: 0.5, ..Light::new(colour, 1.0, 16.0) });
    more(&pen);
    Picture::of(list)
}

/// The brightness at this offset from the lamp, as a share of that at its mirror image.
fn share(picture: &Picture, x: f64, y: f64) -> f32 {
    picture.brightness(LAMP + vec2(x, y)) / picture.brightness(LAMP + vec2(-x, -y))
}

#[test]
fn shadow_is_behind_the_rock_and_nowhere_else() {
    for look in [HIGH, LOW] {
        let picture = lit(look, Color32::WHITE, |_| {});
        assert!(share(&picture, 7.0, 0.0) < 0.15, "{look:?}");
        for [x, y] in [[7.0, 2.5], [7.0, -2.5], [1.0, 0.0], [0.0, 3.0]] {
            assert!((0.8..1.25).contains(&share(&picture, x, y)), "{look:?} at {x}, {y}");
        }
    }
}

#[test]
fn shadow_has_a_soft_edge() {
    let picture = lit(HIGH, Color32::WHITE, |_| {});
    let across = (0..100).map(|step| share(&picture, 7.0, 0.03 * f64::from(step)));
    let penumbra = 0.03 * across.filter(|share| (0.2..0.8).contains(share)).count() as f64;
    assert!((0.3..1.2).contains(&penumbra), "{penumbra} tiles");
}

#[test]
fn body_casts_a_shadow() {
    let picture = lit(HIGH, Color32::WHITE, |lamp| lamp.moved((0.0, 1.5)).shadow(0.5, 0.5));
    assert!(share(&picture, 0.0, 3.5) < 0.3);
}

#[test]
fn light_colours_the_wall_that_it_falls_on() {
    for look in [HIGH, LOW] {
        let [red, blue] = [Color32::RED, Color32::BLUE]
            .map(|colour| lit(look, colour, |_| {}).colour(vec2(10.5, 11.3)));
        assert!(red.r() > 2 * blue.r() && blue.b() > 2 * red.b(), "{red:?} {blue:?}");
    }
}

#[test]
fn bright_thing_blooms_only_at_high_quality() {
    let gain = |look| {
        let beside = |picture: Picture| picture.brightness(LAMP + vec2(-0.9, 0.0));
        let block = |lamp: &Pen| lamp.glowing(2.0).block([-0.5; 2], [0.5; 2], Color32::WHITE);
        beside(lit(look, Color32::BLACK, block)) - beside(lit(look, Color32::BLACK, |_| {}))
    };
    assert!(gain(HIGH) > 0.02 && gain(LOW) == 0.0);
}
