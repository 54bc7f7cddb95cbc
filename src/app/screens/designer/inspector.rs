//! The panel for what is selected. An object's fields come from its declaration.

use super::form::{Form, Scale};
use super::widgets::CONTROL;
use super::{Designer, settings, things};
use crate::app::ui::{Page, Rows, text};
use crate::designer::{Action, Selection, terms};
use crate::i18n::Message;
use crate::level::form::{Field, Slot};
use crate::level::pattern::Preset;
use crate::level::{Doubt, Object, Thing, Turn, Word};
use crate::tuning::limit;

impl Designer {
    /// Returns how tall it is.
    pub(super) fn show_inspector(&mut self, page: &mut Page, rows: Rows) -> f32 {
        if self.resizing.is_some() && self.editor.selected().is_some() {
            self.resizing = None;
        }
        let (top, was_typing) = (rows.0.top(), self.typing.is_on());
        let revision = self.editor.document().revision();
        let mut typing = std::mem::take(&mut self.typing);
        let form = &mut Form { page, typing: &mut typing, rows };
        match (self.editor.object().cloned(), self.editor.selection()) {
            _ if self.resizing.is_some() => self.show_resizing(form),
            (Some(before), _) => {
                let is_flagged = self.checks.problems().iter().any(|it| it.at() == Some(before.at));
                let mut object = before.clone();
                show_object(form, &mut object, is_flagged);
                if object != before {
                    self.editor.replace_object(object);
                }
                self.show_actions(form, &[&[Action::Duplicate, Action::Delete]]);
            }
            (_, Selection::Area(area)) => {
                let size = Message::new("size-in-tiles")
                    .with("width", area.size[0])
                    .with("height", area.size[1]);
                form.title(&form.page.say(size));
                let turns = [Turn::LeftToRight, Turn::TopToBottom, Turn::Clockwise]
                    .map(|turn| [Action::Turn(turn)]);
                self.show_actions(form, &turns.each_ref().map(|row| &row[..]));
                self.show_actions(
                    form,
                    &[&[Action::Cut, Action::Copy], &[Action::Duplicate, Action::Delete]],
                );
            }
            _ => {
                let flown = self.playtest.as_ref().and_then(|playtest| playtest.full_win());
                settings::show(form, &mut self.editor, flown, self.proving.marks());
                self.show_actions(form, &[&[Action::Resize]]);
            }
        }
        let height = form.rows.0.top() - top;
        typing.end_form();
        self.typing = typing;
        // All that is typed into a field is one step to undo.
        if !self.typing.is_on() && (was_typing || revision != self.editor.document().revision()) {
            self.editor.finish();
        }
        height
    }

    fn show_actions(&self, form: &mut Form, rows: &[&[Action]]) {
        for &actions in rows {
            let row = form.rows.take(CONTROL);
            let rects =
                if actions.len() == 1 { vec![row] } else { Rows::columns::<2>(row).to_vec() };
            for (rect, &action) in rects.into_iter().zip(actions) {
                self.action_button(form.page, rect, action, false);
            }
        }
    }
}

fn show_object(form: &mut Form, object: &mut Object, is_flagged: bool) {
    let name = things::name(&object.thing, &form.page.shared.words);
    form.title(&name);
    let last = i32::from(limit::MAP_SIDE) - 1;
    show_pair(form, ["place-column", "place-row"], &mut object.at, Scale::whole(0, last));
    if let Thing::Blaster(blaster) = &mut object.thing {
        for preset in Preset::ALL {
            if form.button(&form.page.say(preset.name), preset.is_applied_to(blaster)) {
                preset.apply(blaster);
            }
        }
    }
    for field in object.thing.fields().into_iter().filter(|field| field.applies) {
        show_field(form, field, &name);
    }
    if matches!(object.thing, Thing::Hint { .. }) {
        form.note(&form.page.say("hint-note"), text::plain(12.0).quiet());
    }
    if is_flagged || !object.meant.is_empty() {
        form.note(&form.page.say("meant-note"), text::plain(12.0).quiet());
        for &(word, doubt) in Doubt::WORDS.iter().filter(|(_, doubt)| *doubt != Doubt::ShortRows) {
            let is_meant = object.meant.contains(&doubt);
            if form.button(&things::term(terms::word(word), &form.page.shared.words), is_meant) {
                object.meant.retain(|other| *other != doubt);
                object.meant.extend((!is_meant).then_some(doubt));
            }
        }
    }
}

/// `name` is that of the object's variety.
fn show_field(form: &mut Form, Field { key, slot, .. }: Field, name: &str) {
    let words = &form.page.shared.words;
    let (label, side) = (things::term(terms::field(key), words), Scale::whole(1, limit::MAP_SIDE));
    match slot {
        Slot::Word(choice) if key == "kind" => form.choice(label, name, choice),
        Slot::Word(choice) => form.word(label, choice),
        Slot::Width(width) => {
            if let [Some(Some(typed))] = form.numbers([(label, f64::from(*width), side)]) {
                *width = typed as i32;
            }
        }
        Slot::Size(size) => show_pair(form, ["field-width", "field-height"], size, side),
        Slot::Text(text) | Slot::Pattern(text, _) => form.prose(label, text),
        Slot::Number(number, scale) => {
            let scale = Scale::real(*scale.range.start(), *scale.range.end(), scale.step);
            if let [Some(Some(typed))] = form.numbers([(label, *number, scale)]) {
                *number = typed;
            }
        }
        Slot::Count(count, range) => {
            let scale = Scale::whole(*range.start(), *range.end());
            if let [Some(Some(typed))] = form.numbers([(label, f64::from(*count), scale)]) {
                *count = typed as u32;
            }
        }
        Slot::Link { name, may_be_none } => {
            let mut typed = name.clone();
            form.line(label, &mut typed);
            if may_be_none || !typed.trim().is_empty() {
                *name = typed.trim().to_lowercase();
            }
        }
        Slot::Path(_) => {}
    }
}

pub(super) fn show_pair(
    form: &mut Form,
    labels: [&'static str; 2],
    pair: &mut [i32; 2],
    scale: Scale,
) {
    let fields = [0, 1].map(|i| (form.page.say(labels[i]), f64::from(pair[i]), scale));
    for (value, typed) in pair.iter_mut().zip(form.numbers(fields)) {
        *value = typed.flatten().map_or(*value, |typed| typed as i32);
    }
}
