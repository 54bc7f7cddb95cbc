//! The data in `resources/expedition`.

use std::collections::BTreeSet;

use crate::expedition::Edition;
use crate::expedition::content::GUARDIANS;

#[test]
fn every_enemy_that_is_named_exists_and_every_one_is_met() {
    let stages = GUARDIANS.all.iter().flat_map(|guardian| &guardian.stages);
    let broods = Edition::One
        .pools()
        .enemies
        .values()
        .map(|it| &it.brood)
        .chain(stages.map(|it| &it.brood))
        .flatten();
    let named: BTreeSet<_> = Edition::One
        .pools()
        .waves
        .all
        .iter()
        .flat_map(|wave| wave.enemies.keys())
        .chain(broods)
        .collect();
    assert_eq!(named, Edition::One.pools().enemies.keys().collect());
}

#[test]
fn every_enemy_fits_a_lane() {
    assert!(Edition::One.pools().enemies.values().all(|enemy| enemy.radius < 1.0));
}

#[test]
fn every_depth_has_more_waves_to_draw_from_than_it_needs() {
    for depth in 1..40 {
        let pool =
            Edition::One.pools().waves.all.iter().filter(|wave| wave.comes_at(depth)).count();
        assert!(
            pool > Edition::One.pools().waves.rounds.iter().filter(|&&from| from <= depth).count(),
            "at {depth}"
        );
    }
}

#[test]
fn guardians_take_turns_at_every_fifth_depth() {
    let met =
        (1..=20).filter_map(|depth| GUARDIANS.at(depth).map(|(it, round)| (depth, &*it.id, round)));
    let wanted = [(5, "warden", 0), (10, "weaver", 0), (15, "furnace", 0), (20, "warden", 1)];
    assert_eq!(met.collect::<Vec<_>>(), wanted);
}

#[test]
fn every_upgrade_has_an_id_of_its_own_and_fits_a_card() {
    assert_eq!(
        Edition::One.pools().items.all.iter().map(|item| &item.id).collect::<BTreeSet<_>>().len(),
        Edition::One.pools().items.all.len()
    );
    assert!(
        Edition::One.pools().items.all.iter().all(|item| (1..=2).contains(&item.changes.len()))
    );
}
