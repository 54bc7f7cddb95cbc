//! What comes to the game from outside: a link, or files that are dropped or picked.

use std::path::{Path, PathBuf};

use egui::RawInput;
use percent_encoding::percent_decode_str;

use super::game::Game;
use super::screen::Go;
use super::screens::dialog::Dialog;
use super::{Mission, Open};
use crate::expedition::Seed;
use crate::i18n::Message;
use crate::i18n::spelling::quoted;
use crate::level::BuiltIn;
use crate::level::import::Source;
use crate::level::pack::is_pack;
use crate::profile::backup::is_backup;
use crate::replay::Replay;

/// What may come with a map: its tilesets, templates, levels and pictures. Of several files, any other
/// is opened first, and then the one that is earliest here.
const COMPANIONS: [&str; 7] = ["json", "png", "tsx", "tsj", "tx", "tj", "ldtkl"];

impl Game {
    /// Opens what follows the `#` of the game's address: `level=ID`, `seed=SEED`, or a share code.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a page has an address")
    )]
    pub fn follow_link(&mut self, fragment: &str) {
        self.rescue();
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        match fragment.strip_prefix("seed=").map(Seed::read) {
            Some(Ok((seed, edition))) => {
                // A run that stayed open beneath the new one would save over it.
                self.return_to_title();
                self.go(Go::To(Open::Expedition));
                return self.go(Go::To(Open::Seed(seed, edition.unwrap_or_default())));
            }
            Some(Err(cause)) => return self.go(Go::To(Dialog::notice("not-opened", cause).into())),
            None => {}
        }
        self.go(Go::To(match fragment.strip_prefix("level=").map(|id| (id, BuiltIn::find(id))) {
            Some((_, Some(level))) => Mission::built_in(level).into(),
            Some((id, None)) => {
                Dialog::notice("not-opened", Message::new("link-no-level").with("name", quoted(id)))
                    .into()
            }
            None => Open::Code(fragment.into()),
        }));
    }

    /// Opens a dropped file, or leaves it in `input` for a designer that is open.
    pub(super) fn take_dropped(&mut self, input: &mut RawInput, is_designing: bool) {
        let paths: Vec<PathBuf> =
            input.dropped_files.iter().filter_map(|file| file.path.clone()).collect();
        let rank = |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            let place = COMPANIONS.iter().position(|known| extension.eq_ignore_ascii_case(known));
            // A JSON map has the same extension as its tilesets.
            (place, place == Some(0) && Source::read(path).is_err())
        };
        let Some(path) = paths.into_iter().min_by_key(|path| rank(path)) else { return };
        let is_for_designer =
            is_designing && !is_backup(&path) && !Replay::is_file(&path) && !is_pack(&path);
        input.dropped_files.retain(|file| is_for_designer && file.path.as_ref() == Some(&path));
        if !is_for_designer {
            self.rescue();
            self.go(Go::To(Open::File(path)));
        }
    }
}
