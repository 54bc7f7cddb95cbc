//! Packs, searching, and goals as a player sees them.

use egui::Event;

use super::harness::{Hand, Harness, ROOM, gift, home_with};
use super::tour::{languages, misfits, misfits_over_cavern};
use crate::app::{Mission, Open};
use crate::i18n::Message;
use crate::level::{BuiltIn, Level, share};

const MANIFEST: &str = "title = 'Trip'\nauthor = 'Ines'\nending = 'Home at last.'
level = [{ file = 'a', story = 'Off we go.' }, { file = 'b', needs = 'a', story = 'One more.' }]
translations.de.'Off we go.' = 'Los geht es.'";

fn in_library(files: &[(&str, &str)], size: [u32; 2]) -> Harness {
    let mut app = Harness::start(home_with(files), None);
    app.size = size;
    app.frames(2);
    app.choose("levels");
    app.wait_until(|app| app.is_idle);
    app
}

fn with_trip(settings: &str, size: [u32; 2]) -> Harness {
    let second = gift().replace("Room", "Second").replace("[16, 1]", "[17, 1]");
    let files = [
        ("levels/trip/pack.toml", MANIFEST),
        ("levels/trip/a.toml", &gift()),
        ("levels/trip/b.toml", &second),
    ];
    in_library(&[&files[..], &[("settings.toml", settings)]].concat(), size)
}

fn win(app: &mut Harness) {
    app.begin();
    (0..40).for_each(|_| app.frame_after(0.2));
}

#[test]
fn pack_is_listed_first_and_plays_through_its_story_with_next() {
    let mut app = with_trip("", [1280, 720]);
    assert!(app.mentions("Trip") && app.mentions("by Ines"), "{:?}", app.texts());
    app.tap("Enter");
    app.wait_until(|app| app.is_idle);
    app.tap("ArrowRight Enter");
    assert!(app.shows(Message::new("level-shut").with("name", "Room")), "{:?}", app.texts());
    app.tap("ArrowLeft Enter");
    for (story, onward) in [("Off we go.", "next-level"), ("One more.", "ending-onward")] {
        assert!(app.mentions(story), "{:?}", app.texts());
        app.choose("fly");
        win(&mut app);
        app.choose(onward);
    }
    assert!(
        app.mentions("Home at last.")
            && app.shows(Message::new("ending-levels").with("count", 2).with("all", 2))
    );
}

#[test]
fn pack_its_story_and_objectives_fit_in_every_language() {
    for (tag, settings) in languages() {
        let mut app = with_trip(&settings, [800, 600]);
        for _ in 0..2 {
            app.wait_until(|app| app.is_idle);
            assert_eq!(misfits(&app), [""; 0], "{tag}");
            app.tap("Enter");
        }
        assert_eq!((misfits(&app), app.mentions("Los geht es.")), (vec![], tag == "de"), "{tag}");

        let goals = "ring = { at = [9, 3] }\ntarget = { at = [12, 2] }\ngoal = { kind = 'survive' }
            rule = [{ kind = 'fuel' }, { kind = 'link' }, { kind = 'shots', count = 3 }]";
        let level =
            Level::parse(&format!("{}{goals}", ROOM.replace("format = 1", "format = 2"))).unwrap();
        let mut app =
            Harness::start(home_with(&[("settings.toml", &settings)]), Some(Mission::own(level)));
        app.size = [800, 600];
        app.frames(2);
        assert_eq!(misfits_over_cavern(&app), [""; 0], "{tag}");
    }
}

#[test]
fn search_goes_into_subfolders_and_sorting_by_difficulty_puts_the_easiest_first() {
    let level = |name: &str, keys: &str| {
        ROOM.replace("Room", name).replace("format = 1", &format!("format = 2\n{keys}"))
    };
    let files = [
        ("levels/a.toml", level("Hard", "difficulty = 9")),
        ("levels/b.toml", level("Easy", "difficulty = 2")),
        ("levels/old/c.toml", level("Hidden", "author = 'Ines'")),
    ];
    let mut app = in_library(&files.each_ref().map(|(name, text)| (*name, &**text)), [1280, 720]);
    app.hand = Hand::Mouse;
    let place =
        |app: &Harness, name: &str| app.texts().iter().position(|it| *it == name.to_uppercase());
    assert!(
        place(&app, "Hard") < place(&app, "Easy") && app.mentions("old") && !app.mentions("Hidden")
    );
    ["order-file", "order-title", "order-author"].into_iter().for_each(|order| app.choose(order));
    app.wait_until(|app| app.is_idle);
    assert!(
        place(&app, "Easy") < place(&app, "Hard") && app.mentions("Difficulty 2/10"),
        "{:?}",
        app.texts()
    );
    app.choose("search-levels");
    app.events.push(Event::Text("ines".into()));
    app.wait_until(|app| app.mentions("Hidden"));
    assert!(!app.mentions("Easy") && !app.mentions("First Haul"));
}

#[test]
fn search_finds_a_pack_by_a_level_in_it() {
    let (level, manifest) = (ROOM.replace("Room", "Über Höhle"), "title = 'Outing'");
    let files = [("levels/a/pack.toml", manifest), ("levels/a/b.toml", &level)];
    let mut app = in_library(&files, [1280, 720]);
    app.hand = Hand::Mouse;
    app.choose("search-levels");
    app.events.push(Event::Text("über".into()));
    app.frames(2);
    app.wait_until(|app| app.mentions("Outing"));
    assert!(app.texts().contains(&"über") && !app.mentions("First Haul"));
}

#[test]
fn five_pasted_codes_give_five_levels_however_often_they_are_pasted() {
    let codes: Vec<_> = BuiltIn::all()[..5].iter().map(|it| share::encode(&it.level)).collect();
    let mut app = in_library(&[], [1280, 720]);
    for _ in 0..2 {
        app.events.push(Event::Paste(format!("Try these: {}", codes.join(" and\n"))));
        app.frames(3);
        assert!(app.shows(Message::new("levels-kept").with("count", 5)), "{:?}", app.texts());
        assert_eq!(std::fs::read_dir(app.home.path().join("levels")).unwrap().count(), 5);
        app.back();
    }
}

#[test]
fn newer_copy_of_a_pack_takes_the_place_of_the_older() {
    let mut home = home_with(&[("sent/pack.toml", "title = 'Trip'"), ("sent/a.toml", ROOM)]);
    for count in [1, 2] {
        let mut app = Harness::showing(home, Vec::new());
        app.game.go(crate::app::screen::Go::To(Open::File(app.home.path().join("sent"))));
        app.frames(2);
        app.choose("keep-level");
        home = app.home;
        let pack =
            crate::level::pack::Pack::read(&home.path().join("levels/trip.downhaul")).unwrap();
        assert_eq!(
            (pack.levels.len(), home.path().join("levels/deleted/trip.downhaul").exists()),
            (count, count == 2)
        );
        std::fs::write(home.path().join("sent/b.toml"), gift()).unwrap();
    }
}

#[test]
fn broken_rule_is_named_on_the_result_and_the_map_says_what_is_next() {
    let rules = "ring = { at = [9, 3] }\nrule = { kind = 'damage', text = 'Keep quiet' }\nradio = { speaker = 'Ines', text = 'Hush.' }";
    let mut app = Harness::flying(&format!(
        "{}{rules}",
        ROOM.replace("format = 1", "format = 2").replace("lives = 1", "")
    ));
    let rings = Message::new("objective-rings").with("done", 0).with("all", 1);
    assert!(
        app.shows(rings.clone()) && app.mentions("Ines") && app.mentions("Hush."),
        "{:?}",
        app.texts()
    );
    app.tap("Escape");
    app.choose("map");
    assert!(app.shows(rings));
    app.tap("Escape Escape");
    app.push("KeyX", 1.0);
    (0..20).for_each(|_| app.frame_after(0.2));
    assert!(
        app.shows("failed") && app.mentions("You broke a rule: Keep quiet"),
        "{:?}",
        app.texts()
    );
}
