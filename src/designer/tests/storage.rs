use std::fs;

use tempfile::TempDir;

use super::*;
use crate::level::BuiltIn;

fn dab(editor: &mut Editor, x: i32) {
    draw(editor, Tool::Erase, &[[x, 1]]);
}

#[test]
fn modified_means_different_from_what_was_last_saved() {
    let (folder, mut editor) = (TempDir::new().unwrap(), Editor::new(new_level()));
    dab(&mut editor, 1);
    editor.document_mut().save(folder.path()).unwrap();
    editor.undo();
    assert!(editor.document().is_modified());
    editor.redo();
    assert!(!editor.document().is_modified());
    (2..5).for_each(|x| dab(&mut editor, x));
    editor.undo();
    assert!(editor.document().is_modified());
    draw(&mut editor, Tool::Brush, &[[2, 1], [3, 1]]);
    assert!(!editor.document().is_modified());
}

#[test]
fn any_title_is_kept_as_typed_in_a_file_with_a_safe_unused_name() {
    let (folder, long) = (TempDir::new().unwrap(), "洞".repeat(300));
    let cases = [
        ("Cave:2", "cave-2"),
        ("cave 2", "cave-2-2"),
        ("a/b", "a-b"),
        ("../x", "x"),
        ("CON", "con-level"),
        ("lpt1", "lpt1-level"),
        ("\"{x}\"", "x-2"),
        ("", "level"),
        ("'''\n\\", "level-2"),
        ("洞窟の底", "洞窟の底"),
        (&long, &long[..78]),
    ];
    for (title, stem) in cases {
        let file = new_level().save_as(folder.path(), title.to_owned()).unwrap();
        assert_eq!(file, folder.path().join(format!("{stem}.toml")));
        assert_eq!(Document::open(&file).unwrap().0.draft().name, title);
    }
}

#[test]
fn file_that_was_written_by_hand_keeps_its_comments_through_saves() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("mine.toml");
    fs::write(&file, format!("\u{feff}# Mine.\n{}# The end.\n", BuiltIn::all()[0].text)).unwrap();
    let mut editor = Editor::new(Document::open(&file).unwrap().0);
    for x in [1, 2] {
        dab(&mut editor, x);
        assert!(!editor.document().is_changed_on_disk());
        assert_eq!(editor.document_mut().save(folder.path()).unwrap(), file);
    }
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("# Mine.\n") && text.ends_with("# The end.\n"), "{text}");
    assert_eq!(&Draft::parse(&text).unwrap(), editor.draft());
}

#[test]
fn draft_with_errors_saves_and_reopens() {
    let (folder, mut editor) =
        (TempDir::new().unwrap(), editing("##", "crate = [{ at = [0, 0] }]"));
    let file = editor.document_mut().save(folder.path()).unwrap();
    assert_eq!(Document::open(&file).unwrap().0.draft(), editor.draft());
    assert!(editor.draft().to_level().is_err());
}

#[test]
fn imported_map_and_saved_code_are_never_saved_over() {
    let folder = TempDir::new().unwrap();
    let room = "x          x\n".repeat(8);
    let map =
        format!("mapwidth: 12\nmapheight: 9\nmapdata: \\multiline: END\n{room}xxxxxxxxxxxx\nEND\n");
    for (name, text) in
        [("a.xp", map), ("b.toml", crate::level::share::encode(&BuiltIn::all()[0].level))]
    {
        fs::write(folder.path().join(name), text).unwrap();
        assert_eq!(Document::open(&folder.path().join(name)).unwrap().0.file(), None);
    }
}

/// Lets the autosave's time pass, and waits for its write.
fn settle(autosave: &mut Autosave, editor: &Editor) -> Option<std::io::Error> {
    let mut failure = autosave.poll(editor.document(), 0.0);
    while autosave.is_pending() {
        failure = failure.or(autosave.poll(editor.document(), 60.0));
    }
    failure
}

#[test]
fn autosave_is_offered_only_once_its_game_has_ended_and_not_after_a_save() {
    let (home, mut editor) = (TempDir::new().unwrap(), Editor::new(new_level()));
    let (folder, file) =
        (home.path().join("autosave"), editor.document_mut().save(home.path()).unwrap());
    let (on_disk, mut autosave) = (fs::read(&file).unwrap(), Autosave::new(folder.clone()));
    dab(&mut editor, 1);
    assert!(settle(&mut autosave, &editor).is_none());
    assert!(Autosave::recover(&folder).is_none());
    drop(autosave);

    let (document, mut autosave) = Autosave::recover(&folder).unwrap();
    assert_eq!((document.draft(), document.file()), (editor.draft(), Some(&*file)));
    assert!(document.is_modified() && fs::read(&file).unwrap() == on_disk);
    editor.open(document);
    editor.document_mut().save(home.path()).unwrap();
    settle(&mut autosave, &editor);
    drop(autosave);
    assert!(Autosave::recover(&folder).is_none());
}

#[test]
fn two_games_keep_their_autosaves_apart() {
    let folder = TempDir::new().unwrap();
    let games = [1, 2].map(|x| {
        let (mut editor, mut autosave) =
            (Editor::new(new_level()), Autosave::new(folder.path().into()));
        dab(&mut editor, x);
        settle(&mut autosave, &editor);
        (editor, autosave)
    });
    let drafts = games.map(|(editor, _)| editor.draft().clone());
    let recovered = [(); 2].map(|()| Autosave::recover(folder.path()).unwrap());
    assert_eq!(recovered.map(|(document, _)| document.draft().clone()), drafts);
}

#[test]
fn autosave_that_fails_says_so_once() {
    let (blocker, mut editor) = (tempfile::NamedTempFile::new().unwrap(), Editor::new(new_level()));
    let mut autosave = Autosave::new(blocker.path().join("autosave"));
    let failures = [1, 2].map(|x| {
        dab(&mut editor, x);
        settle(&mut autosave, &editor).is_some()
    });
    assert_eq!(failures, [true, false]);
}

#[test]
fn pack_with_no_list_is_edited_in_the_order_that_it_is_played() {
    let folder = TempDir::new().unwrap();
    for name in ["pack.toml", "10.toml", "2.toml"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let entries =
        crate::designer::PackFolder::open(folder.path().to_owned()).unwrap().manifest.entries;
    assert_eq!(entries.iter().map(|it| &it.id).collect::<Vec<_>>(), ["2", "10"]);
}
