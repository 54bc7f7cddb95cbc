//! Small icons, drawn as shapes: the font has no arrows or ticks.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::level::Problem;
use crate::render::style::{AMBER, CYAN, GREEN, INK, RED};

#[derive(Clone, Copy)]
pub enum Sign {
    Error,
    Warning,
    Good,
    Note,
}

impl Sign {
    pub fn of(problem: &Problem) -> Self {
        if problem.is_error() { Self::Error } else { Self::Warning }
    }

    /// Each sign has a distinct shape as well as a colour.
    pub fn draw(self, painter: &Painter, at: Pos2) {
        let mark = |ink: Color32, [from, to, dot]: [f32; 3]| {
            painter.vline(at.x, at.y + from..=at.y + to, (2.0, ink));
            painter.circle_filled(at + vec2(0.0, dot), 1.2, ink);
        };
        match self {
            Self::Error => {
                painter.circle_filled(at, 8.0, RED);
                for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
                    painter.line_segment([at - arm, at + arm], (2.0, INK));
                }
            }
            Self::Warning => {
                let corners =
                    [vec2(0.0, -9.0), vec2(9.0, 7.0), vec2(-9.0, 7.0)].map(|corner| at + corner);
                painter.add(Shape::convex_polygon(corners.to_vec(), AMBER, Stroke::new(1.0, INK)));
                mark(INK, [-3.5, 2.0, 4.5]);
            }
            Self::Good => tick(painter, at, GREEN),
            Self::Note => mark(CYAN, [-1.5, 6.0, -5.0]),
        }
    }
}

pub fn chevron(painter: &Painter, at: Pos2, toward: Vec2, colour: Color32) {
    let points = [-1.0, 0.0, 1.0]
        .map(|side: f32| at + toward * (3.0 - 6.0 * side.abs()) + toward.rot90() * side * 6.0);
    painter.line(points.to_vec(), (2.0, colour));
}

pub fn tick(painter: &Painter, at: Pos2, colour: Color32) {
    painter.line(
        [vec2(-6.0, 0.0), vec2(-2.0, 4.0), vec2(6.0, -5.0)].map(|v| at + v).to_vec(),
        (2.5, colour),
    );
}

pub fn cross(painter: &Painter, at: Pos2, colour: Color32) {
    for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
        painter.line_segment([at - arm, at + arm], (2.5, colour));
    }
}

pub fn padlock(painter: &Painter, at: Pos2, scale: f32, colour: Color32) {
    let case = egui::Rect::from_center_size(at + vec2(0.0, 5.0) * scale, vec2(28.0, 22.0) * scale);
    painter.circle_stroke(at - vec2(0.0, 7.0) * scale, 7.0 * scale, (3.5 * scale, colour));
    painter.rect_filled(case, 3.0 * scale, colour);
    painter.vline(at.x, at.y + scale..=at.y + 10.0 * scale, (3.5 * scale, INK));
}

pub fn folder(painter: &Painter, at: Pos2) {
    let folder = egui::Rect::from_center_size(at, vec2(64.0, 44.0));
    let tab = egui::Rect::from_min_size(folder.min - vec2(0.0, 8.0), vec2(28.0, 16.0));
    [tab, folder]
        .into_iter()
        .for_each(|part| _ = painter.rect_filled(part, 4, crate::render::style::QUIET));
}
