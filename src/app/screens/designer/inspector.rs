//! The panel for what is selected.

use std::collections::BTreeSet;

use super::resize::Margins;
use super::{Problems, Requests, fields, presentation, resize, settings, translations};
use crate::app::ui::form::{Form, NumberRange};
use crate::app::ui::{Rows, cycle};
use crate::designer::{Area, Editor, EditorAction, Selection, terms};
use crate::i18n::Message;
use crate::level::{Transform, limits};
use crate::render::style::CONTROL;

#[derive(Default)]
pub struct Inspector {
    /// The pending resize, while its form is open.
    pub resizing: Option<Margins>,
    /// The kind of object in a selected area that is edited, or `None` for all.
    table: Option<&'static str>,
    /// The tag that the level's texts are being put into.
    language: String,
    /// Content height in the last frame, in points.
    pub height: f32,
}

impl Inspector {
    pub fn show(
        &mut self,
        form: &mut Form,
        editor: &mut Editor,
        problems: &Problems,
        requests: &Requests,
    ) {
        use EditorAction::{Copy, Cut, Delete, Duplicate, Resize, Stamps, Turn};
        let (top, was_typing, revision) =
            (form.rows.0.top(), form.typing.is_on(), editor.document().revision());
        let buttons = |form: &mut Form, editor: &Editor, rows: &[&[EditorAction]]| {
            for &actions in rows {
                let row = form.rows.take(CONTROL);
                let rects =
                    if actions.len() == 1 { vec![row] } else { Rows::columns::<2>(row).to_vec() };
                for (rect, &action) in rects.into_iter().zip(actions) {
                    requests.button(form.page, rect, action, editor);
                }
            }
        };
        self.resizing.take_if(|_| editor.selected().is_some());
        match (&mut self.resizing, editor.object().cloned(), editor.selection()) {
            (Some(margins), ..) => {
                let is_done = resize::show(form, margins, editor, requests);
                self.resizing.take_if(|_| is_done);
            }
            (_, Some(before), _) => {
                let own = problems.checks.problems().iter().filter(|it| it.at() == Some(before.at));
                let raised: Vec<_> = own.filter_map(|problem| problem.warning_kind).collect();
                let mut object = before.clone();
                fields::show(form, &mut object, editor.draft());
                show_ring_order(form, editor);
                buttons(form, editor, &[&[Duplicate, Delete]]);
                show_settings_button(form, editor);
                // Drawn last, so that no button moves when a warning appears or disappears.
                fields::show_meant(form, &mut object.meant, &raised);
                if object != before {
                    editor.replace_object(object);
                }
            }
            (_, _, Selection::Area(Area { size: [width, height], .. })) => {
                form.title(&form.page.say(
                    Message::new("size-in-tiles").with("width", width).with("height", height),
                ));
                for transform in
                    [Transform::LeftToRight, Transform::TopToBottom, Transform::Clockwise]
                {
                    buttons(form, editor, &[&[Turn(transform)]]);
                }
                buttons(form, editor, &[&[Cut, Copy], &[Duplicate, Delete], &[Stamps]]);
                show_settings_button(form, editor);
                self.show_group(form, editor);
            }
            _ => {
                let flown = problems.playtest.as_ref().and_then(|playtest| playtest.full_win());
                settings::show(form, editor, flown, problems.rater.rating());
                buttons(form, editor, &[&[Resize]]);
                settings::show_flight(form, editor);
                settings::show_capacity(form, editor);
                settings::show_ranks(form, editor);
                presentation::show(form, editor);
                settings::show_given_links(form, editor);
                let draft = editor.draft();
                if let Some(changed) = translations::show(
                    form,
                    &mut self.language,
                    &draft.texts(),
                    &draft.translations,
                ) {
                    editor.document_mut().edit().translations = changed;
                }
            }
        }
        self.height = (form.rows.0.top() - top).round();
        form.typing.end_form();
        // Everything typed into one field is a single undo step.
        if !form.typing.is_on() && (was_typing || revision != editor.document().revision()) {
            editor.finish();
        }
    }

    /// The keys that the things in the selected area share, with the values of the first of them.
    fn show_group(&mut self, form: &mut Form, editor: &mut Editor) {
        let objects = &editor.draft().objects;
        let tables: BTreeSet<_> =
            editor.group(None).into_iter().map(|index| Some(objects[index].kind.table())).collect();
        let choices: Vec<_> = [None].into_iter().chain(tables).collect();
        let at = choices.iter().position(|&it| it == self.table).unwrap_or(0);
        let group = editor.group(choices[at]);
        let Some(mut first) = group.first().map(|&index| objects[index].clone()) else { return };
        let name = choices[at]
            .map_or(form.page.say("group-all"), |_| form.page.words.term(terms::kind(&first.kind)));
        let label = form.page.say(Message::new("group-count").with("count", group.len()));
        let step = form.step(label, &name);
        self.table = choices[cycle(at, step, choices.len())];
        let keys = editor.common_keys(&group);
        fields::show_keys(form, &mut first, editor.draft(), |key| keys.contains(key));
        editor.edit_group(&group, first);
    }
}

fn show_ring_order(form: &mut Form, editor: &mut Editor) {
    if let Some(place) = editor.ring_place() {
        let field = (
            form.page.say("ring-order"),
            (place + 1) as f64,
            NumberRange::whole(1, limits::OBJECTS as u32),
        );
        if let [Some(Some(number))] = form.numbers([field]) {
            editor.move_ring(number as usize - 1);
        }
    }
}

fn show_settings_button(form: &mut Form, editor: &mut Editor) {
    if form.button("show-level-settings") {
        form.typing.stop();
        editor.deselect();
    }
}
