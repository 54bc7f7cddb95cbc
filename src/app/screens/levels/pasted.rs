//! A share code that is pasted into the list.

use crate::app::screens::designer::Subject;
use crate::app::screens::{Designer, Dialog, Flight, Go, Mission};
use crate::app::shared::Shared;
use crate::designer::Document;
use crate::i18n::Message;
use crate::level::Level;
use crate::report::Problem;
use crate::share;

/// What can be done with the level in `message`, or why there is none.
pub fn offer(message: &str, shared: &mut Shared) -> Dialog {
    shared.keep_proof_in(message);
    let words = &shared.words;
    let text = share::decode(message).unwrap_or(Err("no-code".into()));
    let level = text
        .map_err(|cause| Problem::error(cause).into())
        .and_then(|text| Ok((Level::parse(&text)?, text)));
    let (level, text) = match level {
        Ok(level) => level,
        Err(report) => {
            let dialog = Dialog::new(words.say("not-opened")).saying(super::cause(&report, words));
            return dialog.choice(words.say("back"), true, |_| Go::Back);
        }
    };
    let (kept, name) = (Document::new(level.draft().clone()), level.name().to_owned());
    let kept = std::cell::RefCell::new(kept);
    let proven =
        shared.replays.proof(&level).map(|_| format!("{name}\n{}", words.say("proving-proven")));
    Dialog::new(words.say("shared-level"))
        .saying(proven.unwrap_or(name))
        .choice(words.say("fly"), true, move |_| {
            Go::Swap(Box::new(Flight::new(Mission::own(level.clone()))))
        })
        .choice(words.say("keep-level"), false, move |shared| {
            let notice = match kept.borrow_mut().save(&shared.profile.folders.levels()) {
                Ok(file) => Message::new("saved")
                    .with("file", &*file.file_name().unwrap_or_default().to_string_lossy()),
                Err(error) => Message::new("not-changed").with("cause", error.to_string()),
            };
            shared.notices.answer(shared.words.say(notice));
            Go::Back
        })
        .choice(words.say("edit-level"), false, move |shared| {
            Go::Swap(Designer::open(&Subject::Text(text.as_str().into()), shared))
        })
}
