//! The panel for what is selected.

use super::form::Form;
use super::widgets::CONTROL;
use super::{Designer, fields, settings};
use crate::app::ui::{Page, Rows};
use crate::designer::{Action, Selection};
use crate::i18n::Message;
use crate::level::Turn;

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
                let problems =
                    self.checks.problems().iter().filter(|it| it.at() == Some(before.at));
                let raised: Vec<_> = problems.filter_map(|problem| problem.doubt).collect();
                let mut object = before.clone();
                fields::show(form, &mut object, self.editor.draft());
                self.show_actions(form, &[&[Action::Duplicate, Action::Delete]]);
                self.show_way_back(form);
                // Last, since it comes and goes with the checks, and must move no button.
                fields::show_meant(form, &mut object.meant, &raised);
                if object != before {
                    self.editor.replace_object(object);
                }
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
                self.show_way_back(form);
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

    fn show_way_back(&mut self, form: &mut Form) {
        if form.button(&form.page.say("show-level-settings"), false) {
            form.typing.stop();
            self.editor.deselect();
        }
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
