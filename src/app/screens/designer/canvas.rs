//! The view of the map, and what the pointer and the arrows do on it.

use egui::{Event, Key, MouseWheelUnit, PointerButton, Pos2, Rect};

use super::picture::Picture;
use super::resize::Margins;
use crate::app::input::Nav;
use crate::app::ui::{Page, Typing};
use crate::designer::{Area, Button, Editor, Handle, plus};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::render::Viewport;
use crate::terrain::{Cell, cell_at, centre_of};

/// Points a tile: at 100%, at most, and at least when a problem is brought into view.
const FULL_SCALE: f32 = 32.0;
const LARGEST_SCALE: f32 = 96.0;
const CLOSE_SCALE: f32 = 16.0;
const ZOOM_STEP: f32 = 1.25;
/// Points that a trackpad scrolls for one step of zoom, and that a notch of the wheel pans.
const NOTCH: f32 = 50.0;
/// Points from a handle within which it is caught.
const HANDLE_REACH: f32 = 9.0;
/// How briskly the view follows a drag past its edge, each second.
const EDGE_PULL: f32 = 6.0;

pub struct Canvas {
    pub view: Viewport,
    /// It shows the whole map, and goes on doing so as the window and the map change.
    is_fitted: bool,
    /// The scale at which the whole map shows.
    whole: f32,
    pub pointer: Pos2,
    /// The cell that the pointer or the arrows were last on.
    cursor: Option<Cell>,
    pub shows_cursor: bool,
    is_panning: bool,
    pub shows_grid: bool,
    pub shows_colliders: bool,
    pub picture: Picture,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            view: Viewport { rect: Rect::ZERO, centre: Vec2::zeros(), scale: FULL_SCALE },
            is_fitted: true,
            whole: FULL_SCALE,
            pointer: Pos2::ZERO,
            cursor: None,
            shows_cursor: false,
            is_panning: false,
            shows_grid: true,
            shows_colliders: false,
            picture: Picture::default(),
        }
    }
}

impl Canvas {
    /// Where a paste or a playtest goes: the cursor if that is in view, or else the middle.
    pub fn target(&self) -> Cell {
        let is_seen = |&cell: &Cell| self.view.area().contains(centre_of(cell));
        self.cursor.filter(is_seen).unwrap_or(cell_at(self.view.centre))
    }

    pub fn per_cent(&self) -> u32 {
        ((self.view.scale / FULL_SCALE * 100.0).round() as u32).max(1)
    }

    pub fn fit(&mut self) {
        self.is_fitted = true;
    }

    /// Zooms in by `steps`, keeping still what is at `about`, or in the middle.
    pub fn zoom(&mut self, steps: f32, about: Option<Pos2>) {
        let (before, about) = (self.view, about.unwrap_or(self.view.rect.center()));
        let scale = before.scale * libm::powf(ZOOM_STEP, steps);
        self.view.scale = scale.clamp(self.whole / 2.0, LARGEST_SCALE);
        self.view.centre += before.point_at(about) - self.view.point_at(about);
        self.is_fitted = false;
    }

    pub fn reveal(&mut self, cell: Cell) {
        if self.view.scale < CLOSE_SCALE || !self.view.area().grown(-2.0).contains(centre_of(cell))
        {
            self.view.scale = self.view.scale.max(CLOSE_SCALE);
            (self.view.centre, self.is_fitted) = (centre_of(cell), false);
        }
        self.cursor = Some(cell);
    }

    /// Drags the map by this many points.
    fn pan(&mut self, by: egui::Vec2) {
        if by != egui::Vec2::ZERO {
            self.view.centre = self.view.point_at(self.view.rect.center() - by);
            self.is_fitted = false;
        }
    }

    /// Fills `rect`, and keeps some of `extent` in view.
    fn frame(&mut self, rect: Rect, extent: Aabb) {
        let room = (rect.size() - egui::Vec2::splat(16.0)).max(egui::Vec2::splat(1.0));
        let whole = vec2(room.x.into(), room.y.into()).component_div(&extent.size()).min();
        (self.view.rect, self.whole) = (rect, (whole as f32).min(FULL_SCALE));
        if self.is_fitted {
            (self.view.centre, self.view.scale) = (extent.centre(), self.whole);
        }
        self.view.centre = self.view.centre.inf(&extent.max).sup(&extent.min);
    }

    fn cell(&self) -> Cell {
        cell_at(self.view.point_at(self.pointer))
    }

    /// Takes the input that is meant for it, and returns whether it has the focus.
    pub fn show(
        &mut self,
        page: &mut Page,
        rect: Rect,
        (editor, typing): (&mut Editor, &mut Typing),
        resizing: Option<Margins>,
    ) -> bool {
        let map = &editor.draft().map;
        let mut extent = Area::of_map(map).bounds();
        if let Some(resized) = resizing.and_then(|margins| margins.area(map)).map(Area::bounds) {
            extent = extent.including(resized.min).including(resized.max);
        }
        self.frame(rect, extent);
        let hit = page.target(rect);
        self.shows_cursor = hit.is_focused && page.is_on_top() && self.cursor.is_some();
        if !page.is_on_top() {
            self.is_panning = false;
            return false;
        }
        // Each event in turn, so that a quick stroke keeps its shape at any frame rate.
        let (events, has_space) =
            page.ui.input(|input| (input.events.clone(), input.key_down(Key::Space)));
        let is_clicked = events.iter().any(|event| matches!(event, Event::PointerButton { .. }));
        for event in events {
            let pans = has_space && !typing.is_on() || resizing.is_some();
            self.follow_pointer(event, pans, editor, typing);
        }
        let pointer = self.pointer;
        if editor.is_dragging() && !self.is_fitted && !rect.contains(pointer) {
            let seconds = page.ui.input(|input| input.stable_dt.min(0.05));
            self.pan((rect.clamp(pointer) - pointer) * EDGE_PULL * seconds);
            editor.drag(self.cell());
            page.ui.request_repaint();
        }
        if hit.is_focused {
            self.follow_keys(page, editor, hit.is_pressed && !is_clicked);
        }
        self.frame(rect, extent);
        hit.is_focused
    }

    /// The handle that a press at `pointer` would catch.
    pub fn handle_at(&self, editor: &Editor, pointer: Pos2) -> Option<Handle> {
        let distances = editor.handles().into_iter();
        let distances =
            distances.map(|(handle, at)| (handle, self.view.place(at).distance(pointer)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance < HANDLE_REACH).map(|(handle, _)| handle)
    }

    fn follow_pointer(
        &mut self,
        event: Event,
        pans: bool,
        editor: &mut Editor,
        typing: &mut Typing,
    ) {
        let handle = if let Event::PointerButton { pos, .. } = event {
            self.handle_at(editor, pos)
        } else {
            None
        };

        let before = self.pointer;
        if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
            self.pointer = pos;
        }
        let (pointer, is_over) = (self.pointer, self.view.rect.contains(self.pointer));
        match event {
            Event::PointerMoved(_) if self.is_panning => self.pan(pointer - before),
            Event::PointerMoved(_) => editor.drag(self.cell()),
            Event::PointerButton { pressed: false, .. } => {
                self.is_panning = false;
                if !typing.is_on() {
                    editor.finish();
                }
            }
            Event::PointerButton { button, modifiers, .. } if is_over => {
                typing.stop();
                editor.finish();
                match button {
                    PointerButton::Middle => self.is_panning = true,
                    _ if pans => self.is_panning = true,
                    PointerButton::Primary if modifiers.alt => editor.pick(self.cell()),
                    PointerButton::Extra1 | PointerButton::Extra2 => {}
                    PointerButton::Primary | PointerButton::Secondary => {
                        let is_primary = button == PointerButton::Primary;
                        let button = if is_primary { Button::Primary } else { Button::Secondary };
                        match handle {
                            Some(handle) => editor.press_handle(handle, self.cell(), button),
                            None => editor.press(self.cell(), button),
                        }
                    }
                }
            }
            Event::MouseWheel { unit, delta, modifiers, .. } if is_over => match unit {
                MouseWheelUnit::Point if modifiers.command => {
                    self.zoom(delta.y / NOTCH, Some(pointer))
                }
                MouseWheelUnit::Point => self.pan(delta),
                _ if modifiers.shift => self.pan(egui::vec2(delta.x + delta.y, 0.0) * NOTCH),
                _ => {
                    self.pan(egui::vec2(delta.x * NOTCH, 0.0));
                    self.zoom(delta.y, Some(pointer));
                }
            },
            _ => return,
        }
        if is_over {
            self.cursor = Some(self.cell());
        }
    }

    /// The arrows move what is selected or else the cursor, and the view follows.
    fn follow_keys(&mut self, page: &mut Page, editor: &mut Editor, is_accepted: bool) {
        let step =
            [[Nav::Left, Nav::Right], [Nav::Up, Nav::Down]].map(|way| page.focus.take_step(way));

        if step != [0, 0] {
            editor.nudge(step);
            let cursor = editor.selected().map_or(plus(self.target(), step), |area| area.at);
            let cursor = *self.cursor.insert(Area::of_map(&editor.draft().map).nearest(cursor));
            let place = self.view.place(centre_of(cursor));
            if !self.is_fitted {
                self.pan(self.view.rect.shrink(NOTCH).clamp(place) - place);
            }
        }
        if is_accepted {
            editor.press(*self.cursor.insert(self.target()), Button::Primary);
            editor.finish();
        }
    }
}
