//! What is drawn over the level: the grid, the selection, the flags of problems and the cursor.

use std::collections::BTreeSet;

use egui::{Color32, Painter, Rect, StrokeKind, vec2};

use super::findings::Sign;
use super::{Designer, things};
use crate::app::render::{Cavern, View};
use crate::app::ui::Page;
use crate::app::ui::style::{AMBER, CYAN, INK, QUIET, RED, TEXT};
use crate::designer::{Area, Tool};
use crate::terrain::{Cell, Side, cell_at, centre_of, corner_of};

/// Over what lies outside the map.
const OUTSIDE: Color32 = Color32::from_rgba_premultiplied(2, 3, 6, 200);
/// Points a tile, under which a grid would hide the map.
const GRID_SCALE: f32 = 9.0;

impl Designer {
    pub(super) fn draw_canvas(&mut self, page: &Page) {
        let (canvas, draft) = (&mut self.canvas, self.editor.draft());
        let view = &canvas.view.clone();
        let (painter, whole) =
            (&page.painter().with_clip_rect(view.rect), Area::of_map(&draft.map));
        canvas.picture.draw(painter, view, draft, page.shared);
        let frame = view.frame(whole.bounds());
        let reach = view.rect.size().max_elem();
        let seen = frame.intersect(view.rect.expand(2.0));
        painter.rect_stroke(seen, 0, (reach, OUTSIDE), StrokeKind::Outside);
        painter.rect_stroke(seen, 0, (1.0, QUIET.gamma_multiply(0.5)), StrokeKind::Outside);
        if canvas.shows_grid && view.scale >= GRID_SCALE {
            draw_grid(painter, view, whole);
        }
        if canvas.shows_colliders && view.scale >= Cavern::LEAST_SCALE / 2.0 {
            canvas.picture.draw_colliders(painter, view, &draft.map);
        }
        self.proving.draw(painter, view);
        if let Some(playtest) = &self.playtest {
            playtest.draw(painter, view, &draft.map);
        }

        if let Some(area) = self.resizing.and_then(|margins| margins.area(&draft.map)) {
            outline(painter, view, area, CYAN);
            self.editor
                .cut_by(area)
                .for_each(|it| outline(painter, view, Area::of_object(it), RED));
        } else if self.canvas.shows_cursor {
            self.draw_cursor(page, painter);
        }
        if let Some(area) = self.editor.selected() {
            outline(painter, view, area, AMBER);
        }
        if let Some(at) = self.handle() {
            let handle = Rect::from_center_size(at, vec2(9.0, 9.0));
            painter.rect(handle, 2, AMBER, (1.0, INK), StrokeKind::Outside);
        }
        for problem in self.checks.problems().iter().rev() {
            let place = problem.at().map(|cell| view.place(centre_of(cell)));
            if let Some(place) = place.filter(|&place| view.rect.contains(place)) {
                Sign::of(problem).draw(painter, place - vec2(0.0, view.scale / 2.0 + 12.0));
            }
        }
    }

    /// What a press would do.
    fn draw_cursor(&self, page: &Page, painter: &Painter) {
        let (editor, view, cell) = (&self.editor, &self.canvas.view, self.canvas.target());
        let faint = TEXT.gamma_multiply(0.6);
        match (editor.tool(), editor.grabbed_at(cell)) {
            (Tool::Place | Tool::Select, _) if editor.is_dragging() => {}
            (Tool::Place | Tool::Select, Some(object)) => {
                outline(painter, view, Area::of_object(object), faint)
            }
            _ if let Some(ghost) = editor.ghost(cell) => {
                let mut painter = painter.clone();
                painter.set_opacity(0.45);
                if view.scale >= Cavern::LEAST_SCALE {
                    things::draw_alone(
                        &painter,
                        view,
                        &ghost,
                        &editor.draft().map,
                        &page.shared.words,
                    );
                }
                outline(&painter, view, Area::of_object(&ghost), faint);
            }
            _ => draw_border(painter, view, &editor.footprint(cell).into_iter().collect(), faint),
        }
    }
}

fn outline(painter: &Painter, view: &View, area: Area, colour: Color32) {
    painter.rect_stroke(view.frame(area.bounds()), 2, (1.5, colour), StrokeKind::Outside);
}

/// The line around a set of cells.
fn draw_border(painter: &Painter, view: &View, cells: &BTreeSet<Cell>, colour: Color32) {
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

fn draw_grid(painter: &Painter, view: &View, map: Area) {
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
