//! A share code that is pasted into the list, or is in a link.

use std::path::PathBuf;

use crate::app::screen::Go;
use crate::app::screens::dialog::Dialog;
use crate::app::{Mission, Open};
use crate::designer::{Document, Origin};
use crate::i18n::Message;
use crate::i18n::report::Problem;
use crate::level::{Level, Report, share};
use crate::profile::ReplayFolder;

/// A dialog to fly, edit or save to `folder` the level in `message`, or to say why there is none.
pub fn offer(message: &str, folder: PathBuf, replays: &ReplayFolder) -> Dialog {
    let kept = replays.keep_proof_in(message);
    let text = share::decode(message).unwrap_or(Err("no-code".into()));
    let level = text
        .map_err(|cause| Report::from(Problem::error(cause)))
        .and_then(|text| Ok((Level::parse(&text)?, text)));
    let (level, text) = match level {
        Ok(level) => level,
        Err(report) => return Dialog::notice("not-opened", report.summary()),
    };
    let (document, name) = (Document::new(level.draft().clone()), level.name().to_owned());
    let note = kept.err().or_else(|| replays.proof(&level).map(|_| "proving-proven".into()));
    let noted = |note| Message::new("name-and-note").with("name", &*name).with("note", note);
    Dialog::new("shared-level")
        .with_body(note.map_or_else(|| name.clone().into(), noted))
        .choice("fly", true, move |_| Go::swap(Mission::own(level.clone())))
        .choice("keep-level", false, move |page| {
            page.tell(match document.clone().save(&folder) {
                Ok(file) => Message::new("saved")
                    .with("file", &*file.file_name().unwrap_or_default().to_string_lossy()),
                Err(error) => Message::new("not-changed").with("cause", error.to_string()),
            });
            Go::Back
        })
        .choice("edit-level", false, move |_| {
            Go::Swap(Open::Designer(Origin::Text(text.as_str().into())))
        })
}
