//! The medals: a nut with a clock, in the metal of its rank, a bronze triangle with a drop, and a silver diamond with a
//! shield.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::level::Rank;
use crate::preview::symbol::radial;
use crate::profile::Medal;
use crate::render::style::{INK, Metal};

/// The flat of a medal, as a share of its outline.
const FACE: f32 = 0.78;
const DROP: [(f32, f32); 8] = [
    (0.0, -0.54),
    (0.29, -0.05),
    (0.32, 0.12),
    (0.23, 0.31),
    (0.0, 0.41),
    (-0.23, 0.31),
    (-0.32, 0.12),
    (-0.29, -0.05),
];
const SHIELD: [(f32, f32); 6] =
    [(0.0, -0.46), (0.36, -0.32), (0.33, 0.16), (0.0, 0.5), (-0.33, 0.16), (-0.36, -0.32)];

pub fn draw(painter: &Painter, at: Pos2, radius: f32, medal: Medal) {
    draw_in(
        painter,
        at,
        radius,
        medal,
        [Metal::GOLD, Metal::COPPER, Metal::SILVER][medal as usize],
    );
}

/// The medal for time. So that colour is not all, a silver has one stud, a gold two and an ace three.
pub fn draw_rank(painter: &Painter, at: Pos2, radius: f32, rank: Rank) {
    let metal = [Metal::COPPER, Metal::SILVER, Metal::GOLD, Metal::DIAMOND][rank as usize];
    draw_in(painter, at, radius, Medal::Time, metal);
    for stud in 0..rank as u8 {
        let aside = f32::from(stud) - (f32::from(rank as u8) - 1.0) / 2.0;
        painter.circle_filled(at + vec2(0.24 * aside, 0.68) * radius, 0.09 * radius, INK);
    }
}

fn draw_in(painter: &Painter, at: Pos2, radius: f32, medal: Medal, metal: Metal) {
    let (at, rim) = outline(at, radius, medal);
    painter.add(Shape::convex_polygon(rim.clone(), metal.body, Stroke::NONE));
    for (&from, &to) in rim.iter().zip(rim.iter().cycle().skip(1)) {
        let facing = (to - from).normalized().rot90().dot(vec2(-0.6, -0.8));
        let facet = vec![from, to, at.lerp(to, FACE), at.lerp(from, FACE)];
        painter.add(Shape::convex_polygon(facet, metal.tone(0.9 * facing), Stroke::NONE));
    }
    painter.add(Shape::closed_line(rim, ((radius * 0.07).max(1.0), INK)));
    symbol(painter, at, radius, medal, metal.shadow.lerp_to_gamma(INK, 0.6));
}

/// The place for a medal that is not won.
pub fn draw_empty(painter: &Painter, at: Pos2, radius: f32, medal: Medal, ink: Color32) {
    let (at, mut rim) = outline(at, radius, medal);
    rim.push(rim[0]);
    painter.extend(Shape::dashed_line(&rim, (1.0, ink), 3.0, 2.5));
    symbol(painter, at, radius, medal, ink);
}

/// The centre of the face, and the corners clockwise.
fn outline(at: Pos2, radius: f32, medal: Medal) -> (Pos2, Vec<Pos2>) {
    let (corners, lift) = match medal {
        Medal::Time => (radial(6, 0.5, &[1.06]), 0.0),
        Medal::Fuel => (radial(3, 0.0, &[1.3]), -0.28),
        Medal::Hull => (radial(4, 0.0, &[1.12]), 0.0),
    };
    let at = at - vec2(0.0, lift * radius);
    (at, corners.iter().map(|it| at + vec2(it.x as f32, it.y as f32) * radius).collect())
}

fn symbol(painter: &Painter, at: Pos2, radius: f32, medal: Medal, ink: Color32) {
    let points =
        |points: &[(f32, f32)]| points.iter().map(|&(x, y)| at + vec2(x, y) * radius).collect();
    let stroke = Stroke::new(radius * 0.12, ink);
    match medal {
        Medal::Time => {
            painter.circle_stroke(at, radius * 0.44, stroke);
            painter.line(points(&[(0.0, -0.32), (0.0, 0.03), (0.24, 0.14)]), stroke)
        }
        Medal::Fuel => painter.add(Shape::convex_polygon(points(&DROP), ink, Stroke::NONE)),
        Medal::Hull => painter.add(Shape::convex_polygon(points(&SHIELD), ink, Stroke::NONE)),
    };
}
