//! What only an author sees: triggers, regions, logic, goals, rules, radio lines and changes of gravity.

use super::signs;
use crate::geometry::bearing;
use crate::level::ObjectKind;
use crate::level::objects::GoalKind;
use crate::render::Pen;
use crate::render::style::{AMBER, GREEN, RED, TEXT};

pub fn draw_symbol(pen: &Pen, kind: &ObjectKind) {
    let line = |points: &[_], tint| pen.line(points, 0.07, tint);
    signs::roundel(pen);
    match kind {
        ObjectKind::Trigger(_) => {
            (0..4_u8)
                .map(|it| f32::from(it) / 4.0)
                .for_each(|it| pen.arc(0.24, it + 0.04..it + 0.21, 0.06, TEXT));
            pen.disc((0.0, 0.0), 0.08, TEXT);
        }
        ObjectKind::Logic(_) => {
            pen.arc(0.2, 0.0..0.5, 0.07, TEXT);
            [
                [(0.0, -0.2), (-0.18, -0.2)],
                [(-0.18, -0.23), (-0.18, 0.23)],
                [(-0.18, 0.2), (0.0, 0.2)],
            ]
            .iter()
            .for_each(|it| line(it, TEXT));
        }
        ObjectKind::Region(_) => {
            line(&[(-0.28, 0.16), (-0.1, -0.2), (0.04, 0.06), (0.13, -0.08), (0.28, 0.16)], TEXT)
        }
        ObjectKind::Timer(_) => pen.arc(0.15, 0.0..0.7, 0.26, TEXT),
        ObjectKind::Counter(_) => {
            [-0.16, 0.0, 0.16].into_iter().for_each(|x| line(&[(x, -0.2), (x, 0.2)], TEXT));
            line(&[(-0.28, 0.12), (0.28, -0.12)], AMBER);
        }
        ObjectKind::Goal(goal) => {
            line(&[(-0.15, 0.27), (-0.15, -0.25)], TEXT);
            pen.block(
                [-0.13, -0.25],
                [0.22, 0.02],
                if goal.kind == GoalKind::Link { GREEN } else { AMBER },
            );
        }
        ObjectKind::Rule(_) => {
            pen.ring(0.24, 0.07, RED);
            line(&[(-0.17, -0.17), (0.17, 0.17)], RED);
        }
        ObjectKind::Radio(_) => {
            let pen = pen.moved((0.0, 0.16));
            pen.disc((0.0, 0.0), 0.07, TEXT);
            [0.22, 0.38].into_iter().for_each(|radius| pen.arc(radius, -0.12..0.12, 0.06, TEXT));
        }
        ObjectKind::GravityChange(it) => match it.acceleration().try_normalize(0.0) {
            Some(way) => [-0.14, 0.14].into_iter().for_each(|y| {
                pen.turned(bearing(way)).moved((0.0, y)).scaled(0.5).mark(TEXT).sprite("chevron")
            }),
            None => pen.ring(0.16, 0.07, TEXT),
        },
        _ => {}
    }
}
