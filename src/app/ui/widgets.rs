//! Buttons and switches. The one with the focus is amber, with striped ends.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{Color32, Id, LayerId, Rect, StrokeKind, pos2, vec2};

use super::page::Interaction;
use super::{Page, Rows, cycle, icon};
use crate::app::input::Nav;
use crate::audio::Sound;
use crate::i18n::Message;
use crate::render::style::{
    AMBER, GAP, GREEN, INK, Metal, PLATE, QUIET, RAISED, ROUNDING, TEXT, TIGHT_ROUNDING, WELL,
};
use crate::render::{style, text};

const SIDEWAYS: [Nav; 2] = [Nav::Left, Nav::Right];
/// Points between a widget's edge and its text.
const PADDING: egui::Vec2 = vec2(16.0, 0.0);
/// The width of the stripes at each end of a focused row.
const ROW_STRIPES: f32 = 9.0;
/// Seconds that the pointer must rest before a tooltip appears.
const TIP_DELAY: f32 = 0.3;

impl Page<'_> {
    /// Draws a row's background. Returns its input state and the colour for its content.
    pub fn plate(&mut self, rect: Rect) -> (Interaction, Color32) {
        let hit = self.target(rect);
        let stripes = if rect.width() < 200.0 { 0.0 } else { ROW_STRIPES };
        (hit, self.draw_plate(rect, Metal::DARK_IRON, hit, stripes))
    }

    pub fn button(&mut self, rect: Rect, label: impl Into<Message>) -> bool {
        let (hit, stripes) = (self.target(rect), stripes_for(rect));
        let ink = self.draw_plate(rect, Metal::IRON, hit, stripes);
        let room = rect.shrink2(vec2(stripes + 5.0, 0.0));
        self.write(lettering(17.0, hit).centred().colour(ink), room, label);
        hit.is_pressed
    }

    /// A button that switches between one pilot and two.
    pub fn crew_button(&mut self, rect: Rect, pilots: &Cell<usize>) {
        let is_solo = pilots.get() == 1;
        if self.button(rect, if is_solo { "crew-one" } else { "crew-two" }) {
            pilots.set(if is_solo { 2 } else { 1 });
        }
    }

    /// Draws a plate of `metal`, or an amber one with ends of `stripes` points if it has the
    /// focus. Returns the colour for its content.
    fn draw_plate(&self, rect: Rect, metal: Metal, hit: Interaction, stripes: f32) -> Color32 {
        let painter = self.painter();
        if !hit.is_focused || !self.is_on_top() {
            style::plate(painter, rect, metal);
            return TEXT;
        }
        painter.rect_stroke(rect, ROUNDING, (2.0, AMBER), StrokeKind::Inside);
        style::plate(painter, rect, Metal::PAINTED);
        let face = rect.shrink(1.0);
        style::hazard(painter, face.with_max_x(face.left() + stripes), AMBER);
        style::hazard(painter, face.with_min_x(face.right() - stripes), AMBER);
        INK
    }

    /// Draws a toggle's background: filled with amber when chosen, outlined when focused. Returns
    /// whether it was pressed, and the colour for its content.
    pub fn toggle_plate(&mut self, rect: Rect, is_chosen: bool) -> (bool, Color32) {
        let hit = self.target(rect);
        self.painter().rect_filled(rect, TIGHT_ROUNDING, if is_chosen { AMBER } else { PLATE });
        self.ring(rect, hit);
        if is_chosen && hit.is_focused {
            self.painter().rect_stroke(
                rect.shrink(2.0),
                TIGHT_ROUNDING - 2,
                (1.5, INK),
                StrokeKind::Inside,
            );
        }
        (hit.is_pressed, if is_chosen { INK } else { TEXT })
    }

    /// A small button that can stay chosen.
    pub fn toggle(
        &mut self,
        rect: Rect,
        label: impl Into<Message>,
        is_chosen: bool,
        is_enabled: bool,
    ) -> bool {
        let (is_pressed, ink) = self.toggle_plate(rect, is_chosen);
        let ink = if is_enabled { ink } else { QUIET.gamma_multiply(0.45) };
        let face = if is_chosen { text::bold(14.0) } else { text::plain(14.0) };
        self.write(face.centred().colour(ink), rect.shrink2(vec2(4.0, 0.0)), label);
        is_pressed
    }

    pub(super) fn ring(&self, rect: Rect, hit: Interaction) {
        if hit.is_focused && self.is_on_top() {
            self.painter().rect_stroke(rect, TIGHT_ROUNDING, (2.0, AMBER), StrokeKind::Inside);
        }
    }

    /// Shows `words` under `rect` while the pointer rests on it.
    pub fn tooltip(&self, rect: Rect, words: impl FnOnce() -> String) {
        let (is_down, rest) =
            self.ui.input(|it| (it.pointer.any_down(), it.pointer.time_since_last_movement()));
        if is_down || !self.is_on_top() || !self.ui.rect_contains_pointer(rect) {
            return;
        }
        if rest < TIP_DELAY {
            return self.ui.request_repaint_after_secs(TIP_DELAY - rest);
        }
        let painter =
            self.ui.ctx().layer_painter(LayerId::new(egui::Order::Tooltip, Id::new("tip")));
        let galley = text::plain(13.0).wrap(&painter, &words(), 280.0, 5);
        let (size, room) = (galley.size() + vec2(16.0, 10.0), self.screen().shrink(GAP));
        let corner = (rect.left_bottom() + vec2(0.0, GAP)).min(room.max - size);
        painter.rect(
            Rect::from_min_size(corner, size),
            TIGHT_ROUNDING,
            WELL,
            (1.0, RAISED),
            StrokeKind::Inside,
        );
        painter.galley(corner + vec2(8.0, 5.0), galley, TEXT);
    }

    /// A small button on the focused card, which `nav` also triggers.
    pub fn chip(&mut self, rect: Rect, label: &'static str, nav: Nav) -> bool {
        let is_lit = self.is_on_top() && self.ui.rect_contains_pointer(rect);
        let (metal, ink) = if is_lit { (Metal::PAINTED, INK) } else { (Metal::IRON, TEXT) };
        style::plate(self.painter(), rect, metal);
        let face = text::bold(13.0).centred().colour(ink);
        self.write(face, rect.shrink2(vec2(4.0, 0.0)), label);
        self.is_clicked(rect) | self.focus.take(nav)
    }

    /// A line of the title menu, with a note at its end.
    pub fn entry(&mut self, rect: Rect, label: &str, note: &str) -> bool {
        let (hit, stripes) = (self.target(rect), stripes_for(rect));
        let ink = self.draw_plate(rect, Metal::DARK_IRON, hit, stripes);
        if !hit.is_focused || !self.is_on_top() {
            for end in [rect.left_center() + vec2(14.0, 0.0), rect.right_center() - vec2(14.0, 0.0)]
            {
                style::rivet(self.painter(), end, 2.4, Metal::STEEL);
            }
        }
        let (face, inner) = (lettering(21.0, hit), rect.shrink2(vec2(stripes + 10.0, 0.0)));
        face.colour(ink).draw(self.painter(), inner, label);
        let rest = inner.with_min_x(inner.left() + face.width(self.painter(), label) + PADDING.x);
        text::plain(14.0).right().colour(if hit.is_focused { ink } else { QUIET }).draw(
            self.painter(),
            rest,
            note,
        );
        hit.is_pressed
    }

    pub fn switch(&mut self, rect: Rect, label: &'static str, is_on: &mut bool) {
        let (hit, ink, value) = self.setting(rect, label);
        let is_flipped = hit.is_pressed || (hit.is_focused && self.focus.take_step(SIDEWAYS) != 0);
        self.sound_if(is_flipped, Sound::MenuStep);
        *is_on ^= is_flipped;
        let track =
            Rect::from_center_size(value.right_center() - vec2(22.0, 0.0), vec2(44.0, 22.0));
        let (lamp, side) = if *is_on { (GREEN, 11.0) } else { (RAISED, -11.0) };
        let half =
            |side: f32| Rect::from_center_size(track.center() + vec2(side, 0.0), vec2(22.0, 22.0));
        self.painter().rect_filled(track, ROUNDING, WELL);
        self.painter().circle_filled(half(-side).center(), 5.0, lamp);
        style::plate(self.painter(), half(side), Metal::STEEL);
        for groove in [-3.0, 0.0, 3.0] {
            let grip = half(side).shrink(6.0);
            self.painter().vline(grip.center().x + groove, grip.y_range(), (1.0, WELL));
        }
        let word = self.say(if *is_on { "on" } else { "off" });
        text::plain(16.0).right().colour(ink).draw(
            self.painter(),
            value.with_max_x(track.left() - 10.0),
            &word,
        );
    }

    /// A setting whose value is picked from a list. Returns whether to open the list.
    pub fn picker(&mut self, rect: Rect, label: &'static str, shown: &str) -> bool {
        let (hit, ink, value) = self.setting(rect, label);
        icon::chevron(self.painter(), value.right_center() - vec2(8.0, 0.0), vec2(0.0, 1.0), ink);
        text::bold(16.0).right().colour(ink).draw(
            self.painter(),
            value.with_max_x(value.right() - 26.0),
            shown,
        );
        hit.is_pressed
    }

    /// A setting that steps through `choices`, which are in rising order.
    pub fn stepper(
        &mut self,
        rect: Rect,
        label: &'static str,
        (value, choices): (&mut u32, &[u32]),
        describe: impl Fn(u32) -> Message,
    ) {
        let (hit, ink, room) = self.setting(rect, label);
        let mut step = if hit.is_focused { self.focus.take_step(SIDEWAYS) } else { 0 };
        let less = choices.iter().rev().find(|&choice| choice < value);
        let more = choices.iter().find(|&choice| choice > value);
        let room = room.with_min_x(room.right() - 160.0);
        for (side, next, at) in [(-1, less, room.left_center()), (1, more, room.right_center())] {
            let at = at - vec2(side as f32 * 8.0, 0.0);
            let colour = ink.gamma_multiply(if next.is_some() { 1.0 } else { 0.15 });
            icon::chevron(self.painter(), at, vec2(side as f32, 0.0), colour);
            step += side
                * i32::from(self.is_clicked(Rect::from_center_size(at, vec2(44.0, rect.height()))));
        }
        let shown = self.say(describe(*value));
        text::bold(16.0).centred().colour(ink).draw(
            self.painter(),
            room.shrink2(vec2(20.0, 0.0)),
            &shown,
        );
        let next = match step {
            ..0 => less,
            0 => more.or(choices.first()).filter(|_| hit.is_pressed),
            1.. => more,
        };
        self.sound_if(next.is_some(), Sound::MenuStep);
        *value = next.copied().unwrap_or(*value);
    }

    pub fn per_cent(
        &mut self,
        rect: Rect,
        label: &'static str,
        value: &mut u32,
        range: RangeInclusive<u32>,
    ) {
        let step = if range.end() - range.start() > 50 { 10 } else { 5 };
        let choices: Vec<_> = range.step_by(step).collect();
        self.stepper(rect, label, (value, &choices), |n| {
            Message::new("per-cent").with("number", n)
        });
    }

    /// A bar across `row` that is filled to a `share`.
    pub fn progress_bar(&self, row: Rect, share: f64) {
        let bar = Rect::from_center_size(row.center(), vec2(row.width(), 10.0));
        style::recess(self.painter(), bar.expand(2.0));
        style::hazard(
            self.painter(),
            bar.with_max_x(bar.left() + bar.width() * share as f32),
            AMBER,
        );
    }

    /// A row of tabs, as one widget.
    pub fn tabs<const N: usize>(
        &mut self,
        rect: Rect,
        labels: [&'static str; N],
        open: &mut usize,
    ) {
        let mut step = self.focus.take_step([Nav::Previous, Nav::Next]);
        if step != 0 {
            self.focus.claim();
        }
        let hit = self.target(rect);
        if hit.is_focused {
            step += self.focus.take_step(SIDEWAYS) + i32::from(hit.is_pressed);
        }
        self.sound_if(step != 0, Sound::MenuStep);
        *open = cycle(*open, step, N);
        for (index, (tab, label)) in Rows::columns::<N>(rect).into_iter().zip(labels).enumerate() {
            if self.is_clicked(tab) {
                self.sound_if(*open != index, Sound::MenuStep);
                *open = index;
            }
            let ink = if index == *open {
                self.draw_plate(tab, Metal::STEEL, hit, stripes_for(tab))
            } else {
                style::panel(self.painter(), tab);
                QUIET
            };
            let room = tab.shrink2(vec2(stripes_for(tab) + 5.0, 0.0));
            self.write(text::caps(17.0).centred().colour(ink), room, label);
        }
    }

    /// Draws a row with `label` on its left. Also returns the area on its right, for the value.
    fn setting(&mut self, rect: Rect, label: &'static str) -> (Interaction, Color32, Rect) {
        let (hit, ink) = self.plate(rect);
        let inner = rect.shrink2(PADDING);
        let (name, value) = inner.split_left_right_at_x(inner.right() - 230.0);
        self.write(text::plain(17.0).colour(ink), name, label);
        (hit, ink, Rect::from_min_max(pos2(value.left() + 8.0, value.top()), value.max))
    }
}

/// Dark type on amber looks thin, so a focused button has the heavier stencil.
fn lettering(size: f32, hit: Interaction) -> text::Type {
    if hit.is_focused { text::stencil(size) } else { text::caps(size) }
}

/// The width of the stripes at each end of a focused button. A narrow one needs it for its label.
fn stripes_for(button: Rect) -> f32 {
    ((button.width() - 80.0) * 0.14).clamp(4.0, 22.0).round()
}
