//! Drawing rock: a curve by dragging round it, or a polygon by clicking its corners.

use super::{Editor, Selection};
use crate::geometry::{Vec2, polygon};
use crate::level::objects::Rock;
use crate::level::{Object, ObjectKind, limits};

/// Tiles: how near a click closes a polygon, how long a drag makes a curve, and how far that curve's
/// points may leave the drag.
const CLOSING: f64 = 0.6;
const MIN_STROKE: f64 = 3.0;
const TOLERANCE: f64 = 0.35;
const STEPS_PER_TILE: f64 = 4.0;

impl Editor {
    /// The corners that have been clicked so far.
    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    /// Ends a press of the outline tool, which passed through `stroke`.
    pub(super) fn end_stroke(&mut self, stroke: &[Vec2]) {
        let snapped = |point: &Vec2| (point * STEPS_PER_TILE).map(f64::round) / STEPS_PER_TILE;
        let Some(last) = stroke.last().map(snapped) else { return };
        let is_near = |corner: &Vec2| (corner - last).norm() < CLOSING;
        if self.corners.is_empty() && polygon::perimeter(stroke) > 2.0 * MIN_STROKE {
            // A hand that comes round to where it began goes a little past it.
            let gap = |index: &usize| (stroke[*index] - stroke[0]).norm();
            let end = (stroke.len() * 2 / 3..stroke.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
            let end = end.filter(|end| gap(end) < 2.0 * CLOSING);
            let mut points: Vec<_> =
                polygon::simplified(&stroke[..=end.unwrap_or(stroke.len() - 1)], TOLERANCE)
                    .iter()
                    .map(snapped)
                    .collect();
            points.truncate(points.len() - usize::from(end.is_some()));
            self.add_rock(points, true);
        } else if self.corners.first().into_iter().chain(self.corners.last()).any(is_near) {
            self.close_outline();
        } else {
            self.corners.push(last);
        }
    }

    /// Makes rock of the corners, if there are enough.
    pub(super) fn close_outline(&mut self) {
        let corners = std::mem::take(&mut self.corners);
        self.add_rock(corners, false);
    }

    fn add_rock(&mut self, mut points: Vec<Vec2>, smooth: bool) {
        points.truncate(limits::ROCK_POINTS);
        let count = self.draft().objects.len();
        if points.len() >= 3 && count < limits::OBJECTS {
            let rock = ObjectKind::Rock(Rock { points, smooth, ..Rock::DEFAULT });
            self.document.edit().objects.push(Object::new([0, 0], rock).fitted());
            self.selection = Selection::Object(count);
        }
    }
}
