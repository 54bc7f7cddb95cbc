//! The campaign's map, its hangar and its logbook, and the ghosts of its marks.

use super::classic::{classic, having_won};
use super::harness::{Harness, ROOM, home_with};
use super::tour::{languages, misfits};
use crate::app::{Mission, Open};
use crate::i18n::Message;
use crate::level::pack::Pack;
use crate::level::{BuiltIn, Rank, ShipKind};
use crate::profile::{Feat, Livery, Progress};
use crate::sim::Inputs;

fn level(index: usize) -> &'static BuiltIn {
    BuiltIn::at(Pack::campaign(), index)
}

fn jobs() -> impl Iterator<Item = &'static BuiltIn> {
    Pack::campaign().manifest.main_line().map(level)
}

fn on_map(files: &[(&str, &str)]) -> Harness {
    Harness::showing(home_with(files), vec![Open::Campaign])
}

/// The index of the level whose ticket is shown.
fn chosen(app: &Harness) -> usize {
    let number = |index| Mission::built_in(level(index)).ticket_number(&app.game.words);
    (0..Pack::campaign().levels.len()).find(|&index| app.shows(number(index))).unwrap()
}

#[test]
fn arrows_and_tab_choose_a_stop_and_the_map_opens_at_the_next_job() {
    let mut app = on_map(&[("progress.toml", &having_won(jobs().take(1)))]);
    for (keys, stop) in
        [("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowDown", 5), ("Tab", 6), ("KeyE", 7)]
    {
        app.tap(keys);
        assert_eq!(chosen(&app), stop, "{keys}");
    }
}

#[test]
fn shut_job_says_what_opens_it_and_an_open_one_is_flown() {
    let mut app = on_map(&[]);
    app.tap("KeyE Enter");
    assert!(app.shows(Message::new("chapter-shut").with("count", 4)) && !app.shows("hud-hull"));
    app.tap("KeyQ Enter");
    assert!(app.shows("hud-hull") && app.mentions(level(0).level.name()));
}

#[test]
fn classic_wins_open_places_as_they_opened_chapters_but_not_the_ending() {
    for (wins, places) in [(3, 1), (4, 2), (8, 3), (12, 5), (16, 7), (20, 8), (36, 8)] {
        let progress: Progress = toml::from_str(&having_won(classic().take(wins))).unwrap();
        let (manifest, locks) = (&Pack::campaign().manifest, progress.locks(Pack::campaign()));
        assert_eq!(
            manifest.chapters().take(8).filter(|it| locks[it.start].is_none()).count(),
            places,
            "{wins}"
        );
        assert!(locks[jobs().last().unwrap().index].is_some());
        assert_eq!(progress.next_level(Pack::campaign()), Some(0));
    }
}

#[test]
fn hangar_gives_only_what_is_earned_and_the_choice_is_flown() {
    for (wins, ship, livery) in
        [(2, ShipKind::Tug, Livery::Company), (10, ShipKind::Lifter, Livery::Cadet)]
    {
        let mut app = on_map(&[("progress.toml", &having_won(jobs().take(wins)))]);
        app.tap("KeyH");
        app.choose("word-lifter");
        app.choose("livery-cadet");
        let mut app = app.restarted();
        let hangar = app.game.settings().hangar;
        assert_eq!((hangar.ship, hangar.livery), (ship, livery));
        app.choose("campaign");
        app.tap("KeyQ KeyQ KeyE KeyQ");
        app.choose("take-job");
        app.frames(3);
        assert_eq!(app.take_ticks().pop().unwrap().ship(0).kind, ship);
    }
}

#[test]
fn briefing_does_not_hide_the_first_hint() {
    let mut app = Harness::start(home_with(&[]), Some(Mission::built_in(level(0))));
    app.frames(30);
    assert!(app.mentions("Welcome to Hob") && app.mentions("to lift off"), "{:?}", app.texts());
}

#[test]
fn win_with_assists_counts_with_its_relic_but_has_no_rank() {
    let record = "{ ticks = 60, score = 9, medals = ['time', 'relic'] }";
    for (kind, aces) in [("assisted", 0), ("best", 1)] {
        let progress: Progress =
            toml::from_str(&format!("levels.{}.{kind} = {record}", level(0).id)).unwrap();
        assert_eq!(
            [Feat::Jobs, Feat::Relics, Feat::Rank(Rank::Ace)].map(|it| progress.count(it)),
            [1, 1, aces]
        );
    }
}

#[test]
fn win_that_earns_a_livery_says_so() {
    let mut third = Mission::built_in(level(2));
    third.level = crate::level::Level::parse(&super::harness::gift()).unwrap();
    let mut app =
        Harness::start(home_with(&[("progress.toml", &having_won(jobs().take(2)))]), Some(third));
    let notice = app.say(Message::new("reward-earned").with("name", Message::new("livery-cadet")));
    app.wait_until(|app| app.mentions(&notice));
}

#[test]
fn logbook_has_what_was_hauled_and_names_a_relic_once_it_is_found() {
    let progress = format!(
        "{}levels.{}.best = {{ ticks = 900, score = 9, medals = ['relic'] }}",
        having_won(jobs().take(1)),
        level(1).id
    );
    let mut app = on_map(&[("progress.toml", &progress)]);
    app.tap("KeyL");
    let shown = |key| [0, 1, 2].map(|index| app.shows(level(index).note(key, &app.game.words)));
    assert_eq!([shown("log"), shown("relic")], [[true, true, false], [false, true, false]]);
}

#[test]
fn flight_at_the_ace_pace_is_ahead_of_the_next_marks_ghost_at_a_split() {
    let first = level(0);
    let slow = format!("levels.{}.best = {{ ticks = 90000, score = 9 }}", first.id);
    for (progress, has_split) in [("", false), (&*slow, true)] {
        let inputs = Inputs::parse(first.flight().unwrap()).unwrap();
        let replay = crate::replay::Replay::fly(&first.level, 1, &inputs, Default::default());
        let screen = Open::TakeOver(
            Mission::built_in(first),
            replay.clone().into(),
            replay.ticks() * 3 / 4 + 20,
        );
        let mut app = Harness::showing(home_with(&[("progress.toml", progress)]), vec![screen]);
        app.frames(3);
        assert_eq!(app.mentions(" ahead"), has_split, "{:?}", app.texts());
    }
}

#[test]
fn flight_that_outlasts_its_slowest_mark_is_offered_a_way_out_unless_its_hopes_can_be_judged() {
    let plank = "body = [{ at = [11, 7.5], size = [2, 1] }]\n";
    for (more, is_offered) in [("", false), (plank, true)] {
        let text = format!("{}{more}medals.gold = 1", ROOM.replace("format = 1", "format = 2"));
        let mut app = Harness::flying(&text);
        (0..50).for_each(|_| app.frame_after(0.2));
        assert_eq!(app.mentions("Stuck?"), is_offered);
    }
}

#[test]
fn every_ticket_and_entry_fits_in_every_language() {
    let all = || (0..Pack::campaign().levels.len()).map(level);
    let progress =
        having_won(all()).replace("score = 900", "score = 900, medals = ['relic', 'fuel', 'hull']");
    let mut faults = std::collections::BTreeSet::new();
    for (tag, largest) in languages() {
        for (settings, size) in
            [(largest, [800, 600]), (format!("language = '{tag}'"), [1280, 720])]
        {
            let mut app = on_map(&[("settings.toml", &settings), ("progress.toml", &progress)]);
            app.size = size;
            let mut look = |app: &mut Harness, keys| {
                app.tap(keys);
                faults.extend(misfits(app).into_iter().map(|it| format!("{tag}: {it}")));
            };
            look(&mut app, "KeyH");
            look(&mut app, "Escape KeyL");
            all().for_each(|_| look(&mut app, "ArrowDown"));
            app.tap("Escape");
            all().for_each(|_| look(&mut app, "Tab"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
