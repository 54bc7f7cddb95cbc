//! The chart of a run: its depths from left to right, with every way to each, and the route that it took.

use egui::{Painter, Rect, vec2};

use super::ways::{draw_contract, tint};
use crate::app::ui::icon;
use crate::expedition::{LAST_DEPTH, Run, Way};
use crate::render::style::{AMBER, RAISED, RED, WELL};
use crate::render::{Pen, style};

/// Points.
pub const MAX_HEIGHT: f32 = 110.0;
/// The most depths that a chart shows.
const CHARTED: u32 = 16;

pub struct Chart {
    stops: Vec<Stop>,
    has_ended: bool,
}

struct Stop {
    /// As fractions of the chart's width and height.
    at: [f32; 2],
    way: Way,
    is_taken: bool,
}

impl Chart {
    /// With `has_ended`, the route goes on to the cavern in which the run ended, which is crossed out.
    pub fn new(run: &Run, has_ended: bool) -> Self {
        let (reached, last) = (run.depth - u32::from(!has_ended), run.depth.max(LAST_DEPTH));
        let (first, mut stops) = (last.saturating_sub(CHARTED) + 1, Vec::new());
        for depth in first..=last {
            let (ways, x) = (run.ways(depth), (depth - first) as f32 / (last - first) as f32);
            let end = ways.len().saturating_sub(1);
            stops.extend(ways.into_iter().enumerate().map(|(index, way)| Stop {
                at: [x, 0.5 + (index as f32 - end as f32 / 2.0) / 3.0],
                way,
                is_taken: depth <= reached && index == run.taken(depth).min(end),
            }));
        }
        Self { stops, has_ended }
    }

    pub fn draw(&self, painter: &Painter, rect: Rect) {
        style::panel(painter, rect);
        let inner = rect.shrink2(vec2(22.0, 4.0));
        let radius = (inner.height() / 6.5).min(15.0);
        let route = self.stops.iter().filter(|it| it.is_taken).map(|it| inner.lerp_inside(it.at));
        painter.line(route.clone().collect(), (3.0, AMBER));
        for &Stop { at, way, is_taken } in &self.stops {
            let (size, rim, opacity) = match is_taken {
                true => (radius * 1.2, (2.5, tint(way.place)), 1.0),
                false => (radius * 0.8, (1.0, RAISED), 0.35),
            };
            let at = inner.lerp_inside(at);
            painter.circle(at, size, WELL, rim);
            draw_contract(&Pen::upright(painter, at, 1.4 * size).faded(opacity), way.contract);
        }
        if let Some(at) = route.rev().find(|_| self.has_ended) {
            icon::cross(painter, at + vec2(radius, -radius), RED);
        }
    }
}
