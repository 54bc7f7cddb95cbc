//! The dialog that keeps a selection as a stamp, and pastes one that was kept.

use std::path::Path;

use super::{Request, Requests};
use crate::app::screen::Go;
use crate::app::screens::dialog;
use crate::app::screens::dialog::Dialog;
use crate::app::screens::prompt::Prompt;
use crate::app::ui::Page;
use crate::designer::{Clip, stamps};
use crate::i18n::Message;

pub fn dialog(folder: &Path, selection: Option<Clip>, requests: &Requests) -> Dialog {
    let note = Message::new("stamps-note").with("folder", folder.display().to_string());
    let mut dialog = Dialog::new("action-stamps").with_body(note);
    if let Some(clip) = selection {
        let folder = folder.to_owned();
        let keep = move |name: String, page: &mut Page| {
            page.tell(dialog::saved(stamps::keep(&folder, &name, &clip)));
            Go::Back
        };
        let ask = move |_: &mut Page| {
            Go::swap(Prompt::new("stamp-name-question", String::new(), "action-save", keep.clone()))
        };
        dialog = dialog.choice("stamp-keep", true, ask);
    }
    let dialog = stamps::list(folder).into_iter().fold(dialog, |dialog, (name, path)| {
        let requests = requests.clone();
        dialog.choice(name, true, move |_| {
            requests.send(Request::Stamp(stamps::read(&path).map(Box::new)))
        })
    });
    dialog.or_cancel()
}
