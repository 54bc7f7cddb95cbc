//! The panel for what is selected.

use super::resize::Margins;
use super::{Problems, Requests, fields, resize, settings};
use crate::app::ui::Rows;
use crate::app::ui::form::Form;
use crate::designer::{Area, Editor, EditorAction, Selection};
use crate::i18n::Message;
use crate::level::Transform;
use crate::render::style::CONTROL;

#[derive(Default)]
pub struct Inspector {
    /// The pending resize, while its form is open.
    pub resizing: Option<Margins>,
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
        use EditorAction::{Copy, Cut, Delete, Duplicate, Resize, Turn};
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
                buttons(form, editor, &[&[Cut, Copy], &[Duplicate, Delete]]);
                show_settings_button(form, editor);
            }
            _ => {
                let flown = problems.playtest.as_ref().and_then(|playtest| playtest.full_win());
                settings::show(form, editor, flown, problems.prover.marks());
                buttons(form, editor, &[&[Resize]]);
                settings::show_flight(form, editor);
                settings::show_capacity(form, editor);
            }
        }
        self.height = (form.rows.0.top() - top).round();
        form.typing.end_form();
        // Everything typed into one field is a single undo step.
        if !form.typing.is_on() && (was_typing || revision != editor.document().revision()) {
            editor.finish();
        }
    }
}

fn show_settings_button(form: &mut Form, editor: &mut Editor) {
    if form.button("show-level-settings") {
        form.typing.stop();
        editor.deselect();
    }
}
