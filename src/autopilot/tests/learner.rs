//! The learner's ratings, and the marks that follow from them.

use crate::autopilot::learner::{Rate, Rating, median_seconds, wins};
use crate::level::{BuiltIn, Level, Rank};
use crate::platform::{JobControl, Task, parallel};

/// By how much two ratings of one level may differ, with this many attempts at each skill.
const NOISE: f64 = 0.5;
const ATTEMPTS: u32 = 6;

fn rate(level: Level, attempts: u32, seed: u64) -> Rating {
    Rate { level, pilots: 1, attempts, seed }.run(&JobControl::default()).unwrap()
}

/// A crate of `kind` behind a wall, which has a `gap` in it.
fn haul(settings: &str, gap: usize, kind: &str) -> Level {
    let row = |y| {
        let wall = if (9 - gap..9).contains(&y) { "...." } else { "####" };
        format!("..............{wall}........\n")
    };
    let map: String = (0..12).map(row).collect();
    Level::parse(&format!(
        "format = 1\nname = 'Haul'\n{settings}\nmap = '''\n{map}'''
        pad = [{{ kind = 'start', at = [1, 11], width = 3 }}, {{ kind = 'depot', at = [5, 11], width = 5 }}]
        crate = {{ at = [23, 11], kind = '{kind}' }}"
    ))
    .unwrap_or_else(|report| panic!("{report}"))
}

/// Asserts that no level rates easier than the one before it, and returns how much harder the last is
/// than the first.
#[track_caller]
fn rise<const N: usize>(levels: [Level; N]) -> f64 {
    let all = levels.map(|level| rate(level, ATTEMPTS, 0).difficulty());
    assert!(all.windows(2).all(|pair| pair[1] > pair[0] - NOISE), "{all:?}");
    all[N - 1] - all[0]
}

#[test]
fn narrower_gap_is_harder() {
    assert!(rise([7, 3, 2].map(|gap| haul("", gap, "standard"))) > 1.0);
}

#[test]
fn faster_gate_is_harder() {
    let gate = |time| {
        format!(
            "gate = {{ at = [15, 2], size = [1, 7], opens = 'timer', on = {time}, off = {time} }}"
        )
    };
    assert!(rise([6, 2, 1].map(|time| haul(&gate(time), 7, "standard"))) > 0.0);
}

#[test]
fn heavier_load_or_less_fuel_is_no_easier() {
    rise(["standard", "heavy"].map(|kind| haul("", 4, kind)));
    rise([1.0, 0.2, 0.13].map(|fuel| haul(&format!("fuel = {fuel}"), 7, "standard")));
}

#[test]
fn first_haul_is_won_nine_times_in_ten_and_sooner_with_skill() {
    let rating = rate(BuiltIn::find("first-haul").unwrap().level.clone(), 10, 0);
    assert!(rating.attempts.iter().all(|it| wins(it) >= 0.9));
    let [beginner, practised, skilled] = rating.attempts.each_ref().map(|it| median_seconds(it));
    assert!(beginner > practised && practised > skilled);

    let marks = rating.marks().unwrap();
    assert!(marks.times.is_sorted_by(|slower, faster| slower > faster), "{marks:?}");
    assert!(rating.attempts[2].iter().any(|it| it.is_won && it.burn <= marks.fuel));
}

#[test]
fn marks_never_change_the_format() {
    let level = haul("", 7, "standard");
    let rating = rate(level.clone(), 2, 0);
    let times = rating.marks().unwrap().times;

    let mut first = level.draft().clone();
    rating.apply_to(&mut first);
    assert_eq!(first.time_marks, [None, None, Some(times[Rank::Gold as usize]), None]);
    assert_eq!(first.difficulty, None);

    let mut second = BuiltIn::find("thaw").unwrap().level.draft().clone();
    rating.apply_to(&mut second);
    assert_eq!((second.time_marks, second.difficulty), (times.map(Some), Some(1)));
}

#[test]
fn seed_decides_the_rating_and_threads_do_not() {
    let times = |threads, seed| {
        parallel::THREADS.set(Some(threads));
        Vec::from_iter(rate(haul("", 7, "standard"), 2, seed).all().iter().map(|it| it.seconds))
    };
    assert_eq!(times(1, 0), times(3, 0));
    assert_ne!(times(1, 0), times(1, 1));
}

#[test]
fn built_in_levels_come_with_their_difficulty() {
    let all: Vec<_> = BuiltIn::all().iter().filter_map(BuiltIn::difficulty).collect();
    assert!(all.iter().all(|it| (1..=10).contains(it)), "{all:?}");
    assert_eq!(BuiltIn::find("first-haul").unwrap().difficulty(), Some(1));
}
