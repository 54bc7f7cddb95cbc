//! Arrows that point to a goal, or along the route to it.

use egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};

use crate::app::thumb_controls::Thumb;
use crate::app::ui::Page;
use crate::geometry::Vec2;
use crate::render::{Viewport, style, text};

/// Route steps on either side of a point that are used to estimate the direction there.
const STRIDE: usize = 4;
/// Points between an arrow and the edge of the free area or the minimap.
const MARGIN: f32 = 8.0;
/// Seconds that an arrow takes to move to where a new route leaves the view.
const GLIDE_SECONDS: f32 = 0.15;

/// A place to point at, the id of its name, and its colour.
pub type Goal = (Vec2, &'static str, Color32);

/// The pointers of one pane.
pub struct Pointers<'a> {
    view: &'a Viewport,
    /// The part of the pane that the HUD leaves free.
    room: Rect,
    minimap: Option<Rect>,
    /// The labels drawn so far. A label that would overlap one is skipped.
    labels: Vec<Rect>,
}

impl<'a> Pointers<'a> {
    pub fn new(view: &'a Viewport, room: Rect, minimap: Option<Rect>) -> Self {
        Self { view, room: room.intersect(view.rect).shrink(MARGIN), minimap, labels: Vec::new() }
    }

    /// Marks a goal that is in view, and points straight at one that is not.
    pub fn point_at(&mut self, page: &Page, goal: Goal) {
        if !self.mark(page, goal) {
            let toward = self.view.place(goal.0) - self.room.center();
            let reach = (self.room.size() / toward.abs()).min_elem() / 2.0;
            self.draw(page, goal, self.room.center() + toward * reach, toward.normalized());
        }
    }

    /// Points at a goal with its name, even if it is in view.
    pub fn name(&mut self, page: &Page, goal: Goal) {
        let place = self.view.place(goal.0);
        if self.room.contains(place) {
            self.draw(page, goal, place - vec2(0.0, self.view.scale), vec2(0.0, 1.0));
        } else {
            self.point_at(page, goal);
        }
    }

    /// Marks a goal that is in view, and points along a pilot's `way` where that leaves the view.
    pub fn point_along(&mut self, page: &Page, goal: Goal, (pilot, way): (usize, &[Vec2])) {
        let is_marked = self.mark(page, goal);
        let is_in_view = |&at: &Vec2| self.view.rect.contains(self.view.place(at));
        let first = way.iter().position(is_in_view).unwrap_or(way.len());
        let Some(exit) = (first..way.len()).find(|&index| !is_in_view(&way[index])) else {
            if !is_marked {
                self.point_at(page, goal);
            }
            return;
        };
        let [behind, ahead] = [exit.saturating_sub(STRIDE), (exit + STRIDE).min(way.len() - 1)];
        let toward = self.view.place(way[ahead]) - self.view.place(way[behind]);
        let tip = self.room.clamp(self.view.place(way[exit]));
        let glide = |part: usize, to: f32| {
            page.ui.ctx().animate_value_with_time(
                page.ui.id().with((pilot, goal.1, part)),
                to,
                GLIDE_SECONDS,
            )
        };
        let (tip, toward) = (
            Pos2::new(glide(0, tip.x), glide(1, tip.y)),
            vec2(glide(2, toward.x), glide(3, toward.y)),
        );
        self.draw(page, goal, tip, toward.normalized());
    }

    /// Draws an arrow over the goal if it is in view, and returns whether it is.
    pub fn mark(&self, page: &Page, (at, _, tint): Goal) -> bool {
        let place = self.view.place(at);
        let is_in_view = self.view.rect.shrink(MARGIN).contains(place);
        if is_in_view {
            let reach = if page.settings.video.moving_background { 3.0 } else { 0.0 };
            let bob = reach * libm::sin(page.now() * 4.0) as f32;
            arrow(page, place - vec2(0.0, 1.1 * self.view.scale + bob), vec2(0.0, 1.0), tint);
        }
        is_in_view
    }

    fn draw(&mut self, page: &Page, (_, name, tint): Goal, tip: Pos2, way: egui::Vec2) {
        let (painter, face, name) =
            (page.painter(), text::label(12.0).centred().colour(tint), page.say(name));
        let size = vec2(face.width(painter, &name) + 20.0, 24.0);
        let label = Rect::from_center_size(tip - way * 20.0 - way * size / 2.0, size);
        let whole = label.union(Rect::from_center_size(tip - way * 7.0, vec2(18.0, 18.0)));
        let shift = self.clearance(whole);
        let shift = shift + thumb_clearance(page, whole.translate(shift));
        let label = label.translate(shift);
        arrow(page, tip + shift, way, tint);
        if !self.labels.iter().any(|other| other.intersects(label)) {
            style::panel(painter, label);
            face.draw(painter, label, &name);
            self.labels.push(label);
        }
    }

    /// The offset that moves `rect` into the free area and off the minimap at the bottom right.
    fn clearance(&self, rect: Rect) -> egui::Vec2 {
        let zero = egui::Vec2::ZERO;
        let inward = (self.room.min - rect.min).max(zero) + (self.room.max - rect.max).min(zero);
        let rect = rect.translate(inward);
        let aside = self.minimap.map(|map| map.expand(MARGIN)).filter(|map| map.intersects(rect));
        let aside = aside.map_or(zero, |map| map.min - rect.max);
        inward + if aside.x > aside.y { vec2(aside.x, 0.0) } else { vec2(0.0, aside.y) }
    }
}

/// The offset that moves `rect` toward the middle of the screen, out from under the player's thumbs.
fn thumb_clearance(page: &Page, rect: Rect) -> egui::Vec2 {
    let screen = page.screen();
    let is_left = |area: Rect| area.center().x < screen.center().x;
    let thumbs = Thumb::LOWER.iter().filter(|_| page.devices.is_touch);
    let in_the_way = thumbs
        .map(|thumb| thumb.rect(screen, &page.settings.touch))
        .filter(|&area| is_left(area) == is_left(rect))
        .filter(|area| area.y_range().intersects(rect.y_range()))
        .reduce(Rect::union);
    match in_the_way.filter(|area| area.intersects(rect)) {
        Some(area) if is_left(rect) => vec2(area.right() + MARGIN - rect.left(), 0.0),
        Some(area) => vec2(area.left() - MARGIN - rect.right(), 0.0),
        None => egui::Vec2::ZERO,
    }
}

fn arrow(page: &Page, tip: Pos2, way: egui::Vec2, tint: Color32) {
    let corners =
        vec![tip, tip - way * 15.0 - way.rot90() * 9.0, tip - way * 15.0 + way.rot90() * 9.0];
    page.painter().add(Shape::convex_polygon(corners, tint, Stroke::NONE));
}
