//! Tracks a screen's focused widget. There is always one.
//!
//! Widgets are numbered in drawing order, and those with the same top edge form a row, so
//! navigation works the same on widgets that are scrolled out of view.

use egui::{Pos2, Rect};

use super::cycle;
use crate::app::input::Nav;

#[derive(Debug, Default)]
pub struct Focus {
    at: usize,
    /// The top middle of each widget of this frame.
    widgets: Vec<Pos2>,
    /// This frame's menu input, until a widget consumes it.
    nav: Option<Nav>,
    /// Whether the focused widget has been scrolled into sight since the keys last moved to it.
    is_revealed: bool,
    /// Whether this frame was drawn before all of its input was known.
    is_stale: bool,
}

impl Focus {
    pub fn begin(&mut self, nav: Option<Nav>) {
        self.widgets.clear();
        (self.nav, self.is_stale) = (nav, nav.is_some());
    }

    /// Adds a widget, and returns its number.
    pub(super) fn add(&mut self, rect: Rect) -> usize {
        self.widgets.push(rect.center_top());
        self.widgets.len() - 1
    }

    pub fn widget(&self) -> usize {
        self.at
    }

    pub(super) fn is_at(&self, widget: usize) -> bool {
        self.at == widget
    }

    /// Gives the focus to a widget that the pointer is over.
    pub(super) fn point(&mut self, widget: usize) {
        self.is_stale |= self.at != widget;
        self.at = widget;
    }

    /// Gives the focus to the widget that is drawn next.
    pub fn claim(&mut self) {
        self.point(self.widgets.len());
        self.is_revealed = false;
    }

    pub(super) fn needs_reveal(&mut self) -> bool {
        !std::mem::replace(&mut self.is_revealed, true)
    }

    /// Acts as if `nav` had been pressed, for a click on its prompt.
    pub(super) fn press(&mut self, nav: Nav) {
        (self.nav, self.is_stale) = (Some(nav), true);
    }

    /// Consumes `nav` if it was pressed, and returns whether it was.
    pub fn take(&mut self, nav: Nav) -> bool {
        self.nav.take_if(|pressed| *pressed == nav).is_some()
    }

    /// Takes one of two opposite presses, as −1 or 1.
    pub fn take_step(&mut self, [less, more]: [Nav; 2]) -> i32 {
        i32::from(self.take(more)) - i32::from(self.take(less))
    }

    /// Moves the focus by any unconsumed direction. Returns whether the screen needs a redraw.
    pub fn end(&mut self) -> bool {
        let Some(last) = self.widgets.len().checked_sub(1) else { return self.is_stale };
        self.point(self.at.min(last));
        let (across, down) =
            (self.take_step([Nav::Left, Nav::Right]), self.take_step([Nav::Up, Nav::Down]));
        if (across, down) == (0, 0) {
            return self.is_stale;
        }
        let numbered: Vec<_> = self.widgets.iter().copied().enumerate().collect();
        let rows: Vec<_> = numbered.chunk_by(|a, b| a.1.y == b.1.y).collect();
        let row = rows.iter().take_while(|row| row[0].0 <= self.at).count() - 1;
        let row = rows[cycle(row, down, rows.len())];
        let dx = |&&(_, top): &&(usize, Pos2)| (top.x - self.widgets[self.at].x).abs();
        let nearest = row.iter().min_by(|a, b| dx(a).total_cmp(&dx(b))).map_or(self.at, |w| w.0);
        self.at =
            nearest.saturating_add_signed(across as isize).clamp(row[0].0, row[row.len() - 1].0);
        self.is_revealed = false;
        true
    }
}
