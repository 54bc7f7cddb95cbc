//! Rows of labelled fields.

use egui::{Id, Rect, vec2};

use super::{Interaction, Page, Rows, Typing, cycle, icon};
use crate::app::input::Nav;
use crate::designer::terms;
use crate::i18n::Message;
use crate::level::schema::Choice;
use crate::render::style::{AMBER, CONTROL, GAP, QUIET, TIGHT_ROUNDING, WELL};
use crate::render::text;

/// Points.
const LABEL: f32 = 17.0;
const ARROW: f32 = 18.0;

pub struct Form<'a, 'p> {
    pub page: &'a mut Page<'p>,
    pub typing: &'a mut Typing,
    pub rows: Rows,
}

/// The values that a number may take, and how far an arrow moves it.
#[derive(Clone, Copy)]
pub struct NumberRange {
    min: f64,
    max: f64,
    step: f64,
    is_whole: bool,
}

impl NumberRange {
    pub fn whole(min: impl Into<f64>, max: impl Into<f64>) -> Self {
        Self { is_whole: true, ..Self::real(min.into(), max.into(), 1.0) }
    }

    pub fn real(min: f64, max: f64, step: f64) -> Self {
        Self { min, max, step, is_whole: false }
    }

    fn nearest(self, value: f64) -> f64 {
        // Adding 0 turns -0 into 0.
        if self.is_whole { value.round() } else { value }.clamp(self.min, self.max) + 0.0
    }
}

impl Form<'_, '_> {
    pub fn title(&mut self, title: &str) {
        text::bold(17.0).draw(self.page.painter(), self.rows.take(24.0), title);
    }

    pub fn note(&mut self, note: &str, face: text::Type) {
        let galley = face.wrap(self.page.painter(), note, self.rows.0.width(), 12);
        face.place(self.page.painter(), self.rows.take(galley.size().y.ceil()), galley);
    }

    /// Draws `N` labels side by side, and returns the rectangle for the field under each.
    pub fn labelled<const N: usize>(&mut self, labels: [String; N], height: f32) -> [Rect; N] {
        for (rect, label) in Rows::columns::<N>(self.rows.take(LABEL)).into_iter().zip(labels) {
            text::plain(12.0).quiet().draw(self.page.painter(), rect, &label);
        }
        self.rows.0.min.y -= GAP - 1.0;
        let mut fields = Rows::columns(self.rows.take(height));
        // Left and right change a value, so offset each field to make it a separate focus row.
        for (column, field) in (0_u8..).zip(&mut fields) {
            field.min.y += f32::from(column) / 64.0;
        }
        fields
    }

    pub fn line(&mut self, label: String, value: &mut String) {
        let id = Id::new(&label);
        let [rect] = self.labelled([label], CONTROL);
        if let (_, Some(typed)) = self.typing.field(self.page, rect, id, value) {
            *value = typed;
        }
    }

    /// A list of words, typed with commas between them. Returns what was typed, if it changed.
    pub fn list(&mut self, label: String, words: &[String]) -> Option<String> {
        let (shown, mut typed) = (words.join(", "), words.join(", "));
        self.line(label, &mut typed);
        (typed != shown).then_some(typed)
    }

    pub fn prose(&mut self, label: String, value: &mut String) {
        let id = Id::new(&label);
        let [rect] = self.labelled([label], Typing::height(self.page, self.rows.0.width(), value));
        if let Some(typed) = self.typing.wrapping_field(self.page, rect, id, value) {
            *value = typed;
        }
    }

    /// Numbers side by side. Each result is as for [`Self::number`].
    pub fn numbers<const N: usize>(
        &mut self,
        fields: [(String, f64, NumberRange); N],
    ) -> [Option<Option<f64>>; N] {
        let rects = self.labelled(fields.each_ref().map(|(label, ..)| label.clone()), CONTROL);
        std::array::from_fn(|i| {
            self.number(rects[i], Id::new(&fields[i].0), fields[i].1, fields[i].2)
        })
    }

    pub fn pair(&mut self, labels: [Message; 2], pair: &mut [i32; 2], range: NumberRange) {
        let fields = [0, 1].map(|i| (self.page.say(labels[i].clone()), f64::from(pair[i]), range));
        for (value, typed) in pair.iter_mut().zip(self.numbers(fields)) {
            *value = typed.flatten().map_or(*value, |typed| typed as i32);
        }
    }

    /// Returns `Some` if the field changed, holding the new number or `None` if it was emptied.
    /// A `value` that is not finite is shown as empty.
    pub fn number(
        &mut self,
        rect: Rect,
        id: Id,
        value: f64,
        range: NumberRange,
    ) -> Option<Option<f64>> {
        let tidy = |value: f64| (value * 1000.0).round() / 1000.0;
        let shown = if value.is_finite() { tidy(value).to_string() } else { String::new() };
        let (shown, value) = (
            shown.replace('.', &self.page.say("decimal-mark")),
            if value.is_finite() { value } else { 0.0 },
        );
        let (arrows, field) = (
            rect.with_min_x(rect.right() - 2.0 * ARROW),
            rect.with_max_x(rect.right() - 2.0 * ARROW),
        );
        self.page.painter().rect_filled(rect, TIGHT_ROUNDING, WELL);
        let (hit, typed) = self.typing.field(self.page, field, id, &shown);
        match (self.arrows(arrows, hit), typed) {
            (0, Some(typed)) if typed.trim().is_empty() => Some(None),
            (0, typed) => {
                let number =
                    typed?.trim().replace(',', ".").parse().ok().filter(|n: &f64| n.is_finite());
                number.map(|number| Some(range.nearest(number)))
            }
            (step, _) => {
                self.typing.stop();
                Some(Some(range.nearest(tidy(value + f64::from(step) * range.step))))
            }
        }
    }

    pub fn word(&mut self, label: String, choice: &mut dyn Choice) {
        let shown = self.page.words.term(terms::word(choice.word()));
        self.choice(label, &shown, choice);
    }

    /// A field that cycles through keywords. `shown` is the current one's text.
    pub fn choice(&mut self, label: String, shown: &str, choice: &mut dyn Choice) {
        let (step, words) = (self.step(label, shown), choice.words());
        let at = words.iter().position(|&word| word == choice.word()).unwrap_or(0);
        choice.choose(words[cycle(at, step, words.len())]);
    }

    /// A value that arrows step through. Returns by how many places it moves.
    pub fn step(&mut self, label: String, shown: &str) -> i32 {
        let [rect] = self.labelled([label], CONTROL);
        let (field, arrows) = rect.split_left_right_at_x(rect.right() - 2.0 * ARROW);
        let hit = self.page.target(field);
        self.page.painter().rect_filled(rect, TIGHT_ROUNDING, WELL);
        self.page.ring(field, hit);
        text::plain(14.0).draw(self.page.painter(), field.shrink2(vec2(8.0, 0.0)), shown);
        self.arrows(arrows, hit) + i32::from(hit.is_pressed)
    }

    /// A checkbox. Returns whether it was pressed.
    pub fn switch(&mut self, label: &str, is_on: bool) -> bool {
        let rect = self.rows.take(CONTROL);
        let (is_pressed, ink) = self.page.toggle_plate(rect, false);
        let (well, words) = rect.shrink(4.0).split_left_right_at_x(rect.left() + CONTROL - 4.0);
        self.page.painter().rect_filled(well, TIGHT_ROUNDING - 2, WELL);
        if is_on {
            icon::tick(self.page.painter(), well.center(), AMBER);
        }
        text::plain(14.0).colour(ink).draw(
            self.page.painter(),
            words.with_min_x(words.left() + 8.0),
            label,
        );
        is_pressed
    }

    /// A name that is typed or picked from `known` with the arrows. Returns the new name, if changed.
    pub fn name(&mut self, label: String, name: &str, known: &[String]) -> Option<String> {
        let id = Id::new(&label);
        let [rect] = self.labelled([label], CONTROL);
        let (field, arrows) = rect.split_left_right_at_x(rect.right() - 2.0 * ARROW);
        self.page.painter().rect_filled(rect, TIGHT_ROUNDING, WELL);
        let (hit, typed) = self.typing.field(self.page, field, id, name);
        let step = self.arrows(arrows, hit);
        if step == 0 {
            return typed;
        }
        self.typing.stop();
        let at =
            known.iter().position(|it| it == name).map_or(0, |at| cycle(at, step, known.len()));
        known.get(at).cloned()
    }

    pub fn button(&mut self, label: &'static str) -> bool {
        self.page.toggle(self.rows.take(CONTROL), label, false, true)
    }

    /// Returns -1 or 1 for a click on an arrow, or for left or right on the focused `field`.
    fn arrows(&mut self, rect: Rect, field: Interaction) -> i32 {
        let page = &mut *self.page;
        let mut step =
            if field.is_focused { page.focus.take_step([Nav::Left, Nav::Right]) } else { 0 };
        let (less, more) = rect.split_left_right_at_fraction(0.5);
        for (side, rect) in [(-1, less), (1, more)] {
            let is_lit = page.is_on_top() && page.ui.rect_contains_pointer(rect);
            let ink = if is_lit { AMBER } else { QUIET };
            icon::chevron(page.painter(), rect.center(), vec2(side as f32 * 0.7, 0.0), ink);
            step += side * i32::from(page.is_clicked(rect));
        }
        step
    }
}
