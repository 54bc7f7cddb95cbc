//! All of a player's files as one zip, laid out as `$DOWNHAUL_HOME` is. It takes them between browsers
//! and desktops.

use std::io;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::store::Stored;
use super::{Profile, Progress, ReplayKind, Settings};
use crate::expedition::RunHistory;
use crate::i18n::Message;
use crate::level::pack;
use crate::platform::{file_names, storage};
use crate::replay::Replay;

pub const FILE_NAME: &str = "downhaul-backup.zip";
const FOLDERS: [&str; 5] = ["levels", "stamps", "replays", "autosave", "locales"];
const FILES: [&str; 3] = [Settings::FILE, Progress::FILE, RunHistory::FILE];
/// The most that a backup holds, unpacked.
const MAX_MEBIBYTES: u64 = 256;
const MAX_FILES: usize = 20_000;
/// Folders within folders. A link to a parent would otherwise go on for ever.
const MAX_DEPTH: usize = 8;

/// Each with its path in the zip.
type Contents = Vec<(PathBuf, Vec<u8>)>;

pub fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

impl Profile {
    /// It refuses what [`Self::restore`] would.
    pub fn backup(&self) -> Result<Vec<u8>, Message> {
        let bytes = self
            .pack()
            .map_err(|error| Message::new("not-exported").with("cause", error.to_string()))?;
        open(&bytes)?;
        Ok(bytes)
    }

    fn pack(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::default());
        let home =
            |name| if name == Settings::FILE { &self.folders.settings } else { &self.folders.data };
        for name in FILES.into_iter().chain(FOLDERS) {
            add(&mut zip, &home(name).join(name), name)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Adds a backup to what is here, and returns the count of its files. Records keep the better of the
    /// two, and a file whose name is taken gets another. A backup that cannot be read changes nothing.
    pub fn restore(&self, path: &Path) -> Result<usize, Message> {
        let files = unpack(path)?;
        let text = |name: &str| {
            files.iter().find(|(path, _)| path == Path::new(name)).map(|(_, bytes)| &bytes[..])
        };
        let mut notices = Vec::new();
        let settings =
            text(Settings::FILE).map(|it| Settings::from_bytes(it, &mut notices)).transpose()?;
        let progress =
            text(Progress::FILE).map(|it| Progress::from_bytes(it, &mut notices)).transpose()?;
        let history = text(RunHistory::FILE)
            .map(|it| RunHistory::from_bytes(it, &mut notices))
            .transpose()?;

        for (name, bytes) in files.iter().filter(|(name, _)| name.iter().count() > 1) {
            self.restore_file(name, bytes)?;
        }
        if let Some(theirs) = progress {
            self.progress.change(|ours| ours.absorb(&theirs));
        }
        if let Some(theirs) = history {
            self.expedition.change(|ours| {
                ours.absorb(&theirs);
                ours.run = ours.run.take().or(theirs.run);
            });
        }
        if let Some(theirs) = settings {
            self.settings.copy_aside().map_err(not_restored)?;
            // The video settings suit this machine, and may be there for its player's eyes.
            self.settings.change(|ours| *ours = Settings { video: ours.video, ..theirs });
        }
        self.settings.add_notices(notices);
        Ok(files.len())
    }

    fn restore_file(&self, name: &Path, bytes: &[u8]) -> Result<(), Message> {
        let path = self.folders.data.join(name);
        let folder = path.parent().unwrap_or(&self.folders.data);
        let kind = [ReplayKind::Best, ReplayKind::Proof]
            .into_iter()
            .find(|&kind| folder == self.replays.folder_of(kind));
        if let Some((kind, win)) =
            kind.and_then(|kind| Some((kind, Replay::from_bytes(bytes).ok()?)))
        {
            return self.replays.offer(kind, &win);
        }
        let [stem, extension] =
            [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
        // Another version of a pack's file would be read as one more of its levels.
        let beside =
            if pack::is_in_pack(&path) { &folder.join(file_names::DELETED) } else { folder };
        // The designer looks for unsaved work only in numbered slots.
        let numbered = |number| match folder == self.folders.autosave() {
            true => folder.join(format!("{number}.{extension}")),
            false => beside.join(format!("{stem}-{number}.{extension}")),
        };
        // A copy from an earlier restore is found on the way, so restoring twice adds nothing.
        let mut names = [path.clone()].into_iter().chain((2_u32..).map(numbered));
        let is_usable = |path: &PathBuf| {
            !storage::is_taken(path) || storage::read(path).is_ok_and(|old| old == bytes)
        };
        let path =
            names.find(is_usable).unwrap_or_else(|| file_names::unused(folder, &stem, &extension));
        storage::write(&path, bytes).map_err(not_restored)
    }
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, path: &Path, name: &str) -> io::Result<()> {
    if storage::is_file(path) && path.extension().is_none_or(|it| it != "lock") {
        zip.start_file(name, SimpleFileOptions::default())?;
        return zip.write_all(&storage::read(path)?);
    }
    for child in storage::list(path).iter().filter(|_| name.matches('/').count() < MAX_DEPTH) {
        add(zip, child, &format!("{name}/{}", file_names::of(child)))?;
    }
    Ok(())
}

fn open(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, Message> {
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(too_large());
    }
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| "backup-damaged")?;
    let size = zip.decompressed_size().unwrap_or(0);
    if zip.len() > MAX_FILES || size > (MAX_MEBIBYTES << 20).into() {
        Err(too_large())
    } else {
        Ok(zip)
    }
}

fn too_large() -> Message {
    Message::new("backup-too-large").with("limit", MAX_MEBIBYTES).with("count", MAX_FILES)
}

/// The files of a backup that belong in a player's folder. Any others are left out.
fn unpack(path: &Path) -> Result<Contents, Message> {
    let (mut room, mut files) = (MAX_MEBIBYTES << 20, Contents::new());
    let bytes = storage::read_up_to(path, room).map_err(not_restored)?;
    let mut zip = open(&bytes)?;
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(|_| "backup-damaged")?;
        // The type is named to tell this from a path's method, which only `platform` may call.
        let Some(name) = file
            .enclosed_name()
            .filter(|_| zip::read::ZipFile::is_file(&file))
            .and_then(|it| within_home(&it))
        else {
            continue;
        };
        let mut bytes = Vec::new();
        // The sizes that a zip states may be false.
        file.take(room + 1).read_to_end(&mut bytes).map_err(|_| "backup-damaged")?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        files.push((name, bytes));
    }
    if files.is_empty() { Err("backup-empty".into()) } else { Ok(files) }
}

/// A file's path from the player's folder. A backup that was unpacked and zipped again has one more
/// folder around it, and perhaps a Mac's hidden files.
fn within_home(name: &Path) -> Option<PathBuf> {
    let parts: Vec<_> = name
        .iter()
        .map(|part| part.to_str().filter(|it| !it.starts_with('.')))
        .collect::<Option<_>>()?;
    let is_ours = |parts: &&[&str]| match parts {
        [file] => FILES.contains(file),
        [folder, ..] => FOLDERS.contains(folder),
        [] => false,
    };
    Some([&parts[..], parts.get(1..)?].into_iter().find(is_ours)?.iter().collect())
}

fn not_restored(error: io::Error) -> Message {
    Message::new("backup-not-restored").with("cause", error.to_string())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::profile::Folders;

    fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::default());
        for (name, bytes) in files {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn restore(home: &TempDir, zip: &[u8]) -> Result<usize, String> {
        let path = home.path().join("backup.zip");
        fs::write(&path, zip).unwrap();
        Profile::open(Folders::under(home.path().join("home")))
            .restore(&path)
            .map_err(|it| it.to_string())
    }

    fn names(folder: PathBuf) -> Vec<String> {
        storage::list(&folder)
            .iter()
            .map(|it| it.file_name().unwrap().to_string_lossy().into())
            .collect()
    }

    #[test]
    fn first_release_s_whole_folder_comes_through_a_backup() {
        let (old, new) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let mut zip = ZipWriter::new(Cursor::default());
        add(&mut zip, &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1/home"), "home")
            .unwrap();
        ZipArchive::new(zip.finish().unwrap()).unwrap().extract(old.path()).unwrap();
        let before = Profile::open(Folders::under(old.path().join("home")));

        restore(&new, &before.backup().unwrap()).unwrap();
        let after = Profile::open(Folders::under(new.path().join("home")));
        assert!(
            before.progress.get().wins(crate::level::pack::Pack::classic()) > 0
                && before.expedition.get().run.is_some()
        );
        assert_eq!(
            (after.progress.get(), after.expedition.get()),
            (before.progress.get(), before.expedition.get())
        );
        assert_eq!(after.settings.get().controls, before.settings.get().controls);
        for folder in ["levels", "replays", "replays/best"] {
            assert_eq!(
                names(after.folders.data.join(folder)),
                names(before.folders.data.join(folder))
            );
        }
    }

    #[test]
    fn file_whose_name_is_taken_gets_another_and_restoring_twice_adds_nothing() {
        let home = TempDir::new().unwrap();
        for text in ["ours", "theirs", "theirs"] {
            restore(
                &home,
                &zip_of(&[
                    ("levels/a.toml", text.as_bytes()),
                    ("autosave/1.toml", text.as_bytes()),
                ]),
            )
            .unwrap();
        }
        assert_eq!(names(home.path().join("home/levels")), ["a-2.toml", "a.toml"]);
        assert_eq!(names(home.path().join("home/autosave")), ["1.toml", "2.toml"]);
        assert_eq!(fs::read(home.path().join("home/levels/a.toml")).unwrap(), b"ours");
    }

    #[test]
    fn other_version_of_a_pack_stays_out_of_its_folder() {
        let home = TempDir::new().unwrap();
        for text in ["title = 'Ours'", "title = 'Theirs'"] {
            restore(&home, &zip_of(&[("levels/trip/pack.toml", text.as_bytes())])).unwrap();
        }
        assert_eq!(names(home.path().join("home/levels/trip")), ["deleted", "pack.toml"]);
        assert_eq!(names(home.path().join("home/levels/trip/deleted")), ["pack-2.toml"]);
    }

    #[test]
    fn backup_that_was_zipped_again_opens_and_nothing_lands_outside_the_folder() {
        let home = TempDir::new().unwrap();
        let names_in_zip = [
            "My backup/levels/a.toml",
            "__MACOSX/levels/._a.toml",
            "../levels/b.toml",
            "levels/../../c.toml",
            "notes.txt",
        ];
        assert_eq!(restore(&home, &zip_of(&names_in_zip.map(|name| (name, &b"x"[..])))), Ok(1));
        assert_eq!(names(home.path().into()), ["backup.zip", "home"]);
        assert_eq!(names(home.path().join("home/levels")), ["a.toml"]);
    }

    #[test]
    fn bad_value_in_a_backup_is_named() {
        let home = TempDir::new().unwrap();
        let zip = home.path().join("backup.zip");
        fs::write(&zip, zip_of(&[("expedition.toml", b"run = { seed = 7, ore = '25' }")])).unwrap();
        let profile = Profile::open(Folders::under(home.path()));
        profile.restore(&zip).unwrap();
        assert!(profile.take_notices()[0].to_string().contains("`run.ore`"));
    }

    #[test]
    fn bad_backup_is_refused_with_its_cause_and_changes_nothing() {
        let with_level =
            |name, text: &str| zip_of(&[("levels/a.toml", b"x"), (name, text.as_bytes())]);
        let whole = with_level("progress.toml", "");
        let cases = [
            (whole[..whole.len() - 30].to_vec(), "damaged"),
            (zip_of(&[("photo.png", b"x")]), "none of Downhaul"),
            (with_level("progress.toml", "format = 99"), "progress.toml is from a newer version"),
            (with_level("settings.toml", "[video"), "settings.toml cannot be read. Line 1"),
        ];
        for (zip, cause) in cases {
            let home = TempDir::new().unwrap();
            assert!(restore(&home, &zip).is_err_and(|it| it.contains(cause)), "{cause}");
            assert_eq!(names(home.path().join("home")), [""; 0]);
        }
    }
}
