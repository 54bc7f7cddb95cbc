//! The map view, and its pointer and arrow-key input.

use egui::{Event, Key, MouseWheelUnit, PointerButton, Pos2, Rect};

use super::picture::Picture;
use super::rehearsal::Rehearsal;
use super::resize::Margins;
use crate::app::input::Nav;
use crate::app::ui::{Page, Typing};
use crate::designer::{Area, Button, Editor, Handle, plus};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::render::Viewport;
use crate::terrain::{Cell, cell_at, centre_of, corner_of};

/// Points per tile: at 100%, the maximum, and the minimum when a problem is revealed.
const FULL_SCALE: f32 = 32.0;
const MAX_SCALE: f32 = 96.0;
const REVEAL_SCALE: f32 = 16.0;
const ZOOM_STEP: f32 = 1.25;
/// Points that a trackpad scrolls for one step of zoom, and that a notch of the wheel pans.
const NOTCH: f32 = 50.0;
/// Grab radius of a handle, in points.
const HANDLE_REACH: f32 = 9.0;
/// Pan speed during a drag past the edge, as a multiple of the overshoot per second.
const EDGE_PAN_RATE: f32 = 6.0;

pub struct Canvas {
    pub view: Viewport,
    /// The view shows the whole map, and refits when the window or the map changes.
    is_fitted: bool,
    /// The scale at which the whole map shows.
    fit_scale: f32,
    pub pointer: Pos2,
    /// The cell that the pointer or the arrows were last on.
    cursor: Option<Cell>,
    pub shows_cursor: bool,
    is_panning: bool,
    pub shows_grid: bool,
    pub shows_colliders: bool,
    pub picture: Picture,
    pub rehearsal: Option<Rehearsal>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            view: Viewport { rect: Rect::ZERO, centre: Vec2::zeros(), scale: FULL_SCALE },
            is_fitted: true,
            fit_scale: FULL_SCALE,
            pointer: Pos2::ZERO,
            cursor: None,
            shows_cursor: false,
            is_panning: false,
            shows_grid: true,
            shows_colliders: false,
            picture: Picture::default(),
            rehearsal: None,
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

    /// Zooms in by `steps` around `about`, or around the centre.
    pub fn zoom(&mut self, steps: f32, about: Option<Pos2>) {
        let (before, about) = (self.view, about.unwrap_or(self.view.rect.center()));
        let scale = before.scale * libm::powf(ZOOM_STEP, steps);
        self.view.scale = scale.clamp(self.fit_scale / 2.0, MAX_SCALE);
        self.view.centre += before.point_at(about) - self.view.point_at(about);
        self.is_fitted = false;
    }

    pub fn reveal(&mut self, cell: Cell) {
        if self.view.scale < REVEAL_SCALE || !self.view.area().grown(-2.0).contains(centre_of(cell))
        {
            self.view.scale = self.view.scale.max(REVEAL_SCALE);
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

    /// Fits the view to `rect`, and keeps part of `extent` visible.
    fn frame(&mut self, rect: Rect, extent: Aabb) {
        let room = (rect.size() - egui::Vec2::splat(16.0)).max(egui::Vec2::splat(1.0));
        let fit_scale = vec2(room.x.into(), room.y.into()).component_div(&extent.size()).min();
        (self.view.rect, self.fit_scale) = (rect, (fit_scale as f32).min(FULL_SCALE));
        if self.is_fitted {
            (self.view.centre, self.view.scale) = (extent.centre(), self.fit_scale);
        }
        self.view.centre = self.view.centre.inf(&extent.max).sup(&extent.min);
    }

    fn cell(&self) -> Cell {
        cell_at(self.view.point_at(self.pointer))
    }

    /// Handles the canvas's input, and returns whether the canvas has the focus.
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
        // Handle every event, so that a quick stroke keeps its shape at any frame rate.
        let (events, has_space) =
            page.ui.input(|input| (input.events.clone(), input.key_down(Key::Space)));
        let is_clicked = events.iter().any(|event| matches!(event, Event::PointerButton { .. }));
        for event in events {
            let pans = has_space && !typing.is_on() || resizing.is_some();
            self.on_pointer(event, pans, editor, typing);
            self.follow_growth(editor);
        }
        let pointer = self.pointer;
        if editor.is_dragging() && !self.is_fitted && !rect.contains(pointer) {
            let seconds = page.ui.input(|input| input.stable_dt.min(0.05));
            self.pan((rect.clamp(pointer) - pointer) * EDGE_PAN_RATE * seconds);
            editor.drag_to(self.view.point_at(self.pointer));
            self.follow_growth(editor);
            page.ui.request_repaint();
        }
        if hit.is_focused {
            self.on_keys(page, editor, hit.is_pressed && !is_clicked);
        }
        self.frame(rect, extent.joined(Area::of_map(&editor.draft().map).bounds()));
        hit.is_focused
    }

    /// Keeps the picture still while the map grows under it.
    fn follow_growth(&mut self, editor: &mut Editor) {
        if let Some(shift) = editor.take_growth() {
            (self.view.centre, self.is_fitted) = (self.view.centre + corner_of(shift), false);
        }
    }

    /// The handle that a press at `pointer` would grab.
    pub fn handle_at(&self, editor: &Editor, pointer: Pos2) -> Option<Handle> {
        let distances = editor.handles().into_iter();
        let distances =
            distances.map(|(handle, at)| (handle, self.view.place(at).distance(pointer)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance < HANDLE_REACH).map(|(handle, _)| handle)
    }

    fn on_pointer(&mut self, event: Event, pans: bool, editor: &mut Editor, typing: &mut Typing) {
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
            Event::PointerMoved(_) => editor.drag_to(self.view.point_at(self.pointer)),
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
                            None => editor.press_at(self.view.point_at(pointer), button),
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

    /// The arrow keys move the selection or else the cursor, and the view follows.
    fn on_keys(&mut self, page: &mut Page, editor: &mut Editor, is_accepted: bool) {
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
