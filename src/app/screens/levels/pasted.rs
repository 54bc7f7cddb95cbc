//! What a player is sent: share codes that are pasted or are in a link, and packs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::screen::Go;
use crate::app::screens::dialog;
use crate::app::screens::dialog::Dialog;
use crate::app::{Mission, Open};
use crate::designer::{Document, Origin};
use crate::i18n::Message;
use crate::i18n::report::Problem;
use crate::level::pack::{self, Pack};
use crate::level::{Level, Report, share};
use crate::platform::{file_names, storage};
use crate::profile::{ReplayFolder, ReplayKind};
use crate::replay::Replay;

/// A dialog to fly, edit or save to `folder` the level in `message`, or to say why there is none. Several
/// levels are all saved.
pub fn offer(message: &str, folder: PathBuf, replays: &ReplayFolder) -> Dialog {
    let all = share::decode_all(message);
    if all.iter().any(|(text, _)| *text != all[0].0) {
        return keep_all(all, &folder, replays);
    }
    let kept = replays.keep_proof_in(message);
    let text = share::decode(message).unwrap_or(Err("no-code".into()));
    let level = text
        .map_err(|cause| Report::from(Problem::error(cause)))
        .and_then(|text| Ok((Level::parse(&text)?, text)));
    let (level, text) = match level {
        Ok(level) => level,
        Err(report) => return Dialog::notice("not-opened", report.summary()),
    };
    let name = match level.draft().author.trim() {
        "" => level.name().to_owned().into(),
        author => Message::new("name-and-author").with("name", level.name()).with("author", author),
    };
    let document = Document::new(level.draft().clone());
    let note = kept.err().or_else(|| replays.proof(&level).map(|_| "proving-proven".into()));
    let noted = |note| Message::new("name-and-note").with("name", name.clone()).with("note", note);
    Dialog::new("shared-level")
        .with_body(note.map_or_else(|| name.clone(), noted))
        .choice("fly", true, move |_| Go::swap(Mission::own(level.clone())))
        .choice("keep-level", false, move |page| {
            page.tell(dialog::saved(document.clone().save(&folder)));
            Go::Back
        })
        .choice("edit-level", false, move |_| {
            Go::Swap(Open::Designer(Origin::Text(text.as_str().into())))
        })
}

/// Saves each level that `folder` lacks, with its proof, and says how many it now has of them.
fn keep_all(all: Vec<(String, Option<String>)>, folder: &Path, replays: &ReplayFolder) -> Dialog {
    let keep = |(text, inputs): &(String, Option<String>)| -> Result<PathBuf, Message> {
        let level = Level::parse(text).map_err(|report| report.summary())?;
        let proof = inputs
            .as_ref()
            .and_then(|it| Replay::from_input_file(&level, it))
            .filter(Replay::is_proof);
        proof.map_or(Ok(()), |win| replays.offer(ReplayKind::Proof, &win))?;
        let stem = file_names::stem(level.name());
        let mut alike =
            storage::list(folder).into_iter().filter(|it| it.to_string_lossy().contains(&stem));
        if let Some(kept) = alike.find(|it| storage::read(it).is_ok_and(|it| it == text.as_bytes()))
        {
            return Ok(kept);
        }
        let path = file_names::unused(folder, level.name(), "toml");
        storage::write(&path, text).map(|()| path).map_err(|error| error.to_string().into())
    };
    let results: Vec<_> = all.iter().map(keep).collect();
    let kept = results.iter().flatten().collect::<std::collections::BTreeSet<_>>().len();
    let kept = Message::new("levels-kept").with("count", kept);
    let fault = results.into_iter().find_map(Result::err);
    let partly = |cause: Message| {
        Message::new("levels-kept-partly").with("kept", kept.clone()).with("cause", cause)
    };
    Dialog::notice("shared-levels", fault.map_or(kept.clone(), partly))
}

/// A dialog to play the pack at `path` or to copy it to `folder`, or to say what is wrong with it.
pub fn offer_pack(path: PathBuf, folder: PathBuf) -> Dialog {
    let pack = match Pack::read(&path) {
        Ok(pack) => Arc::new(pack),
        Err(fault) => return Dialog::notice("not-opened", fault.summary()),
    };
    let (title, author) = (pack.manifest.title.clone(), pack.manifest.author.trim());
    let by = Message::new("name-and-author").with("name", &*title).with("author", author);
    let dialog = Dialog::new("pack").with_body(if author.is_empty() { title.into() } else { by });
    let played = Arc::clone(&pack);
    let dialog = dialog.choice("keep-level", true, move |page| {
        page.tell(match install(&path, &folder) {
            Ok(file) => Message::new("saved").with("file", file),
            Err(cause) => Message::new("not-changed").with("cause", cause),
        });
        Go::Swap(Open::Pack(Arc::clone(&pack)))
    });
    dialog.choice("play", false, move |_| Go::Swap(Open::Pack(Arc::clone(&played))))
}

/// Copies a pack to `folder`, and returns its file's name. It is an update of one there that has its
/// title and its author, which moves to the deleted levels.
fn install(path: &Path, folder: &Path) -> Result<String, Message> {
    let files = pack::Files::read(path).map_err(|fault| fault.summary())?;
    let is_older = |other: &PathBuf| {
        let is_same = |it: pack::Files| {
            (it.manifest.title, it.manifest.author)
                == (files.manifest.title.clone(), files.manifest.author.clone())
        };
        pack::is_archive(other) && pack::Files::read(other).is_ok_and(is_same)
    };
    let older = storage::list(folder).into_iter().find(is_older);
    let write = || {
        let bytes = files.to_archive()?;
        older.as_deref().map_or(Ok(()), file_names::delete)?;
        let path = older
            .clone()
            .unwrap_or_else(|| file_names::unused(folder, &files.manifest.title, pack::EXTENSION));
        storage::write(&path, bytes).map(|()| path)
    };
    let path = write().map_err(|error: std::io::Error| error.to_string())?;
    Ok(file_names::of(&path))
}
