//! Overlays on the level: the grid, the selection, problem markers and the cursor.

use std::collections::BTreeSet;

use egui::{Color32, Painter, Rect, StrokeKind, vec2};

use super::resize::Margins;
use super::{Canvas, Problems, wires};
use crate::app::ui::Page;
use crate::app::ui::icon::Sign;
use crate::designer::{Area, Editor, Handle, Tool};
use crate::render::objects::placed;
use crate::render::style::{AMBER, CYAN, GREEN, INK, QUIET, RED, TEXT};
use crate::render::{Scenery, Viewport};
use crate::terrain::{Cell, Side, cell_at, centre_of, corner_of};

/// The shade over the area outside the map.
const OUTSIDE: Color32 = Color32::from_rgba_premultiplied(2, 3, 6, 200);
/// Points per tile. Below this scale a grid would hide the map.
const GRID_SCALE: f32 = 9.0;

impl Canvas {
    pub fn draw(
        &mut self,
        page: &Page,
        editor: &Editor,
        problems: &Problems,
        resizing: Option<Margins>,
    ) {
        let (view, draft) = (&self.view.clone(), editor.draft());
        let (painter, whole) =
            (&page.painter().with_clip_rect(view.rect), Area::of_map(&draft.map));
        if self.rehearsal.is_none() || view.scale < Scenery::MIN_SCALE {
            self.picture.draw(page, painter, view, editor);
        }
        self.rehearsal.iter().for_each(|it| it.draw(page, painter, view));
        let frame = view.frame(whole.bounds());
        let reach = view.rect.size().max_elem();
        let seen = frame.intersect(view.rect.expand(2.0));
        painter.rect_stroke(seen, 0, (reach, OUTSIDE), StrokeKind::Outside);
        painter.rect_stroke(seen, 0, (1.0, QUIET.gamma_multiply(0.5)), StrokeKind::Outside);
        if self.rehearsal.is_some() {
            painter.rect_stroke(view.rect, 0, (3.0, GREEN), StrokeKind::Inside);
            return;
        }
        if self.shows_grid && view.scale >= GRID_SCALE {
            draw_grid(painter, view, whole);
        }
        if self.shows_colliders && view.scale >= Scenery::MIN_SCALE / 2.0 {
            self.picture.draw_colliders(painter, view, draft);
        }
        problems.rater.draw(painter, view);
        problems.prover.draw(painter, view);
        if let Some(playtest) = &problems.playtest {
            playtest.draw(painter, view, &draft.map);
        }

        if let Some(area) = resizing.and_then(|margins| margins.area(&draft.map)) {
            outline(painter, view, area, CYAN);
            editor.cut_by(area).for_each(|it| outline(painter, view, Area::of_object(it), RED));
        } else if self.shows_cursor {
            self.draw_cursor(page, painter, editor);
        }
        if let Some(area) = editor.selected() {
            outline(painter, view, area, AMBER);
        }
        wires::draw(painter, view, editor);
        wires::number_rings(painter, view, draft);
        self.draw_trace(painter, editor);
        self.draw_handles(painter, editor);
        for problem in problems.checks.problems().iter().rev() {
            let place = problem.at().map(|cell| view.place(centre_of(cell)));
            if let Some(place) = place.filter(|&place| view.rect.contains(place)) {
                Sign::of(problem).draw(painter, place - vec2(0.0, view.scale / 2.0 + 12.0));
            }
        }
    }

    /// The outline or the wire that is being drawn.
    fn draw_trace(&self, painter: &Painter, editor: &Editor) {
        let (corners, trace) = (editor.corners(), editor.trace());
        let mut points: Vec<_> =
            corners.iter().chain(trace).map(|&it| self.view.place(it)).collect();
        points.iter().take(corners.len()).for_each(|&at| _ = painter.circle_filled(at, 4.0, AMBER));
        if editor.tool() == Tool::Wire {
            points.truncate(1);
        }
        points.extend((!points.is_empty()).then_some(self.pointer));
        painter.line(points, (2.0, AMBER));
    }

    fn draw_handles(&self, painter: &Painter, editor: &Editor) {
        let (Some(object), view) = (editor.object(), &self.view) else { return };
        let (centre, stroke) =
            (view.place(object.area().centre()), (1.0, AMBER.gamma_multiply(0.4)));
        let lit = self.handle_at(editor, self.pointer);
        for (handle, at) in editor.handles() {
            let (at, fill) = (view.place(at), if lit == Some(handle) { TEXT } else { AMBER });
            match handle {
                Handle::Facing => _ = painter.line_segment([centre, at], stroke),
                Handle::Range => _ = painter.circle_stroke(centre, centre.distance(at), stroke),
                _ => {}
            }
            let rounding = if handle == Handle::Corner { 2 } else { 8 };
            let is_new = matches!(handle, Handle::NewStop(_) | Handle::NewPoint(..));
            let size = if is_new { 13.0 } else { 9.0 };
            painter.rect(
                Rect::from_center_size(at, vec2(size, size)),
                rounding,
                fill,
                (1.0, INK),
                StrokeKind::Outside,
            );
            if is_new {
                for arm in [vec2(4.0, 0.0), vec2(0.0, 4.0)] {
                    painter.line_segment([at - arm, at + arm], (2.0, INK));
                }
            }
        }
    }

    /// Previews the effect of a press.
    fn draw_cursor(&self, page: &Page, painter: &Painter, editor: &Editor) {
        let (view, cell) = (&self.view, self.target());
        let faint = TEXT.gamma_multiply(0.6);
        match (editor.tool(), editor.grabbed_at(cell)) {
            (Tool::Place | Tool::Select, _)
                if editor.is_dragging() || self.handle_at(editor, self.pointer).is_some() => {}
            (Tool::Outline, _) => {}
            (Tool::Place | Tool::Select | Tool::Wire, Some(object)) => {
                outline(painter, view, Area::of_object(object), faint)
            }
            _ if let Some(ghost) = editor.ghost(cell) => {
                let mut painter = painter.clone();
                painter.set_opacity(0.45);
                if view.scale >= Scenery::MIN_SCALE {
                    placed::draw_alone(&painter, view, &ghost, &editor.draft().map, page.words);
                }
                outline(&painter, view, Area::of_object(&ghost), faint);
            }
            _ => draw_border(painter, view, &editor.footprint(cell).into_iter().collect(), faint),
        }
    }
}

fn outline(painter: &Painter, view: &Viewport, area: Area, colour: Color32) {
    painter.rect_stroke(view.frame(area.bounds()), 2, (1.5, colour), StrokeKind::Outside);
}

/// Outlines a set of cells.
fn draw_border(painter: &Painter, view: &Viewport, cells: &BTreeSet<Cell>, colour: Color32) {
    for &[x, y] in cells {
        let corners =
            [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|at| view.place(corner_of(at)));
        for (n, side) in Side::ALL.into_iter().enumerate() {
            if !cells.contains(&side.of([x, y])) {
                painter.line_segment([corners[n], corners[(n + 1) % 4]], (1.5, colour));
            }
        }
    }
}

fn draw_grid(painter: &Painter, view: &Viewport, map: Area) {
    let Some(seen) = Area::between(cell_at(view.area().min), cell_at(view.area().max)).within(map)
    else {
        return;
    };
    let frame = view.frame(seen.bounds());
    let stroke = |line: i32| (1.0, TEXT.gamma_multiply(if line % 10 == 0 { 0.03 } else { 0.01 }));
    for x in seen.at[0]..=seen.last()[0] {
        painter.vline(view.place(corner_of([x, 0])).x, frame.y_range(), stroke(x));
    }
    for y in seen.at[1]..=seen.last()[1] {
        painter.hline(frame.x_range(), view.place(corner_of([0, y])).y, stroke(y));
    }
}
