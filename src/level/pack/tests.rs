use std::fs;
use std::io::{Cursor, Write};

use tempfile::TempDir;

use super::*;
use crate::level::{BuiltIn, Draft};
use crate::profile::{Progress, Record};
use crate::sim::Tally;

const STORY: &str = "# Mine.
title = 'Trip'

[[level]]
file = 'a.toml' # The first.
chapter = 'Out'

[[level]]
file = 'b'
needs = 'a'

[[level]]
file = 'c'
chapter = 'Back'
wins = 2
";

fn cave(index: usize) -> &'static str {
    BuiltIn::all()[index].text
}

/// Reads a `.downhaul` file of these files.
fn zipped(files: &[(&str, &str)]) -> Result<Pack, String> {
    let (mut zip, folder) = (zip::ZipWriter::new(Cursor::new(Vec::new())), TempDir::new().unwrap());
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let path = folder.path().join("sent.downhaul");
    fs::write(&path, zip.finish().unwrap().into_inner()).unwrap();
    let pack = Pack::read(&path).map_err(|fault| fault.summary().to_string());
    assert_eq!(storage::list(folder.path()), [path]);
    pack
}

fn trip(manifest: &str, levels: [usize; 3]) -> Result<Pack, String> {
    zipped(&[
        ("pack.toml", manifest),
        ("a.toml", cave(levels[0])),
        ("b.toml", cave(levels[1])),
        ("c.toml", cave(levels[2])),
    ])
}

fn win(progress: &mut Progress, pack: &Pack, index: usize) {
    let Packed { level, keys, .. } = &pack.levels[index];
    progress.record_win(&keys[0], &Record::of(&Tally::default(), level.draft().marks()), false);
}

#[test]
fn wins_open_levels_and_an_update_keeps_the_records_of_what_did_not_change() {
    let (pack, mut progress) = (trip(STORY, [0, 1, 2]).unwrap(), Progress::default());
    let locks = |progress: &Progress, pack: &Pack| progress.locks(pack);
    assert_eq!(locks(&progress, &pack), [None, Some(Lock::Level(0)), Some(Lock::Wins(2))]);
    assert_eq!([0, 1, 2].map(|it| pack.number(it)), ["1-1", "1-2", "2-1"]);
    win(&mut progress, &pack, 0);
    assert_eq!((progress.after(&pack, 0), progress.after(&pack, 1)), (Some(1), None));
    win(&mut progress, &pack, 1);
    assert_eq!(progress.next_level(&pack), Some(2));

    let update = trip(STORY, [3, 1, 2]).unwrap();
    assert_eq!(progress.won_in(&update), [false, true, false]);
    assert_eq!(locks(&progress, &update)[1], None);
}

#[test]
fn manifest_that_cannot_be_played_through_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("wins = 2", "wins = 3", "`c.toml` can never open"),
        ("chapter = 'Out'", "needs = 'b'", "`a.toml` can never open"),
        ("needs = 'a'", "needs = 'z'", "a level needs `z.toml`"),
        ("file = 'c'", "file = 'b'", "has `b.toml` twice"),
        ("file = 'c'", "file = '../c'", "has no file `../c.toml`"),
        ("wins =", "wnis =", "did you mean `wins`?"),
        ("title = 'Trip'", "format = 3", "newer"),
    ] {
        let error = trip(&STORY.replace(from, to), [0, 1, 2]).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn folder_that_was_zipped_by_hand_opens_and_no_name_in_it_reaches_the_disk() {
    let files = [
        ("Trip/B.TOML", cave(1)),
        ("__MACOSX/Trip/._B.toml", "\0"),
        ("../a.toml", cave(0)),
        ("Trip/notes.txt", ""),
        ("Trip/deleted/old.toml", cave(2)),
    ];
    let pack = zipped(&files).unwrap();
    assert_eq!(
        (&*pack.manifest.title, pack.manifest.entries),
        ("sent", vec![Entry::new("a"), Entry::new("B")])
    );
}

#[test]
fn hidden_folders_are_left_out_and_accents_match_as_a_mac_stores_them() {
    let manifest = ("trip/pack.toml", "level = ['h\u{f6}hle.toml']");
    let files = [manifest, ("trip/ho\u{308}hle.toml", cave(0)), ("trip/.history/pack.toml", "")];
    assert_eq!(zipped(&files).unwrap().levels.len(), 1);
}

#[test]
fn manifest_that_notepad_named_is_pointed_out() {
    let files = [("pack.toml.txt", STORY), ("a.toml", cave(0))];
    assert!(zipped(&files).is_err_and(|it| it.contains("with no `.txt`")));
}

#[test]
fn pack_of_short_rows_that_pad_to_huge_maps_is_refused() {
    let map = format!("{}{}", ".".repeat(2048), "\n....".repeat(5) + &"\n#".repeat(2042));
    let level = format!(
        "format = 2\nname = ''\nmap = '''\n{map}'''\nring = {{ at = [9, 0.5] }}\n\
         pad = {{ kind = 'start', at = [1, 5], width = 2 }}"
    );
    let files = ["a.toml", "b.toml", "c.toml", "d.toml", "e.toml"].map(|name| (name, &*level));
    let refusal = zipped(&files).err().unwrap();
    assert!(refusal.contains("tiles in all"), "{refusal}");
}

#[test]
fn pack_with_no_list_has_its_levels_in_the_order_of_their_numbers() {
    let pack = zipped(&["10.toml", "2.toml", "01.toml"].map(|name| (name, cave(0)))).unwrap();
    assert_eq!(pack.manifest.entries, ["01", "2", "10"].map(Entry::new));
}

#[test]
fn pack_past_either_limit_is_refused() {
    let names: Vec<_> = (0..=limits::PACK_LEVELS).map(|number| format!("{number}.toml")).collect();
    let many: Vec<_> = names.iter().map(|name| (&**name, "")).collect();
    let huge = " ".repeat((limits::PACK_MEBIBYTES << 20) as usize + 1);
    for files in [&many[..], &[("a.toml", &huge)]] {
        assert_eq!(zipped(files).unwrap_err(), too_large().to_string());
    }
}

#[test]
fn manifest_is_written_over_its_own_text_and_keeps_its_comments() {
    let mut manifest = Manifest::parse(STORY).unwrap();
    manifest.entries.swap(0, 2);
    (manifest.entries[1].story, manifest.ending) = ("\"Go\",\nshe said.".into(), "Home.".into());
    manifest.translations.set("de", "Home.", "Daheim.".into());
    let text = manifest.to_text_over(STORY);
    assert!(text.contains("# Mine.") && text.contains("# The first."), "{text}");
    for text in [text, manifest.to_text_over(""), manifest.to_text_over("level = ['a', 'q']")] {
        assert_eq!(Manifest::parse(&text).unwrap(), manifest, "{text}");
    }
}

#[test]
fn level_keeps_its_records_through_changes_that_do_not_affect_play() {
    let text = BuiltIn::find("three-locks").unwrap().text;
    let mut draft = Draft::parse(text).unwrap();
    let before = draft.to_level().unwrap().fingerprint();
    draft.objects.iter_mut().filter(|it| it.kind.is_abstract()).for_each(|it| it.at[0] += 1);
    (draft.colours.air, draft.music, draft.difficulty) = (Some([1, 2, 3]), "none".into(), Some(9));
    (draft.time_marks[0], draft.author) = (Some(999.0), "Someone".into());
    draft.translations.set("nl", "Three Locks", "Drie sloten".into());
    assert_eq!(draft.to_level().unwrap().fingerprint(), before);
    assert_eq!(Draft::parse(&draft.to_text_over(text)).unwrap(), draft);
}
