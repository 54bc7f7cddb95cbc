//! The standards of the campaign's levels, as `docs/contributors/campaign-levels.md` lists them.

use std::collections::BTreeSet;
use std::fs;

use crate::level::pack::Pack;
use crate::level::{BuiltIn, ObjectKind, PickupKind, Rank};
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Inputs, Outcome, Sim};

fn levels() -> impl Iterator<Item = &'static BuiltIn> {
    BuiltIn::all().iter().filter(|it| it.pack.is_campaign())
}

fn is_job(level: &BuiltIn) -> bool {
    !level.pack.manifest.entries[level.index].bonus
}

fn is_stunt(level: &BuiltIn) -> bool {
    !is_job(level) && level.level.pilots() == 1
}

/// Flies `flight` to its win, and lets `look` see each tick.
fn win(level: &BuiltIn, flight: &str, mut look: impl FnMut(&Sim)) -> Sim {
    let mut sim = Sim::new(&level.level);
    for held in Inputs::parse(flight).unwrap().ticks() {
        sim.step(held);
        look(&sim);
    }
    assert_eq!(sim.outcome(), Outcome::Won, "{}", level.id);
    sim
}

#[test]
fn eight_places_have_five_jobs_and_two_stunts_each_and_four_levels_are_for_two() {
    let all: Vec<_> = levels().collect();
    let chapters: Vec<_> = Pack::campaign().manifest.chapters().map(|it| &all[it]).collect();
    let (duets, places) = chapters.split_last().unwrap();
    assert_eq!(duets.iter().map(|it| it.level.pilots()).collect::<Vec<_>>(), [2; 4]);
    let themes: BTreeSet<_> = places.iter().map(|it| it[0].level.draft().theme as u8).collect();
    assert_eq!(themes.len(), 8);
    for place in places {
        assert!(
            place.len() == 7
                && place[..5].iter().all(|it| is_job(it))
                && place[5..].iter().all(|it| is_stunt(it))
        );
        assert!(place.iter().all(|it| it.level.draft().theme == place[0].level.draft().theme));
    }
}

#[test]
fn at_most_eight_jobs_deliver_only_crates() {
    let has_only_crates = |level: &&BuiltIn| {
        let sim = Sim::new(&level.level);
        sim.bodies().any(|it| it.is_cargo)
            && sim.bodies().all(|it| !it.is_cargo || it.part.is_none())
    };
    let plain: Vec<_> =
        levels().filter(|it| is_job(it)).filter(has_only_crates).map(|it| it.id).collect();
    assert!(plain.len() <= 8, "{plain:?}");
}

#[test]
fn stored_flights_earn_the_ace_and_every_medal_on_a_long_cable_and_are_never_far_from_a_pad() {
    let (mut towing, mut long) = (0_u32, 0_u32);
    for level in levels() {
        let (id, draft, mut landed) = (level.id, level.level.draft(), 0);
        let end = win(level, level.flight().unwrap(), |sim| {
            landed = if sim.ship(0).pad.is_some() { sim.tick() } else { landed };
            assert!(sim.tick() - landed <= 45 * TICKS_PER_SECOND, "{id}");
            for ship in sim.ships() {
                assert!(ship.fuel >= 0.25 || is_stunt(level), "{id}");
                let cable = ship.cable.filter(|_| ship.load.is_some());
                towing += u32::from(cable.is_some());
                long += u32::from(cable.is_some_and(|it| it.length() > 3.5));
            }
        });
        let (seconds, medals) = (end.tally().seconds(), end.tally().medals(draft.marks()));
        assert_eq!(Rank::of(seconds, draft.rank_marks()), Some(Rank::Ace), "{id}");
        assert!(medals.fuel && medals.hull && !end.tally().has_relic, "{id}: {medals:?}");
        assert!(!is_stunt(level) || seconds <= 30.0, "{id}");
    }
    println!("{long} of {towing} ticks of towing are on a long cable");
    assert!(10 * long >= 6 * towing);
}

#[test]
fn each_level_has_one_relic_and_a_win_that_takes_it() {
    for level in levels() {
        let objects = level.level.draft().objects.iter();
        assert_eq!(
            objects.filter(|it| it.kind == ObjectKind::Pickup(PickupKind::Relic)).count(),
            1,
            "{}",
            level.id
        );
        let flight = fs::read_to_string(format!("tests/relics/{}.txt", level.id)).unwrap();
        assert!(win(level, &flight, |_| {}).tally().has_relic, "{}", level.id);
    }
}

#[test]
fn last_climb_passes_through_every_place_from_the_core_up() {
    let level = levels().filter(|it| is_job(it)).last().unwrap();
    let mut seen = Vec::new();
    win(level, level.flight().unwrap(), |sim| {
        seen.push(sim.level().draft().theme_at(sim.ship(0).pose.position))
    });
    seen.dedup();
    let firsts =
        Pack::campaign().manifest.chapters().take(8).map(|it| BuiltIn::at(level.pack, it.start));
    let mut places: Vec<_> = firsts.map(|it| it.level.draft().theme).collect();
    places.reverse();
    assert_eq!(seen, places);
}
