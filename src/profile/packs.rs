//! How far the player is through a pack, and which of its levels are open.

use super::{Progress, Record};
use crate::level::Rank;
use crate::level::pack::{Lock, Pack, Packed};

/// The best of a level's records, in any ship and with any crew.
pub struct Best {
    pub record: Record,
    /// Whether every win had assists.
    pub is_assisted: bool,
    /// A win with assists has none, since the autopilot would earn each ace.
    pub rank: Option<Rank>,
    pub has_relic: bool,
}

impl Progress {
    /// Whether each level has been won: in any ship, by any crew, with or without assists.
    pub fn won_in(&self, pack: &Pack) -> Vec<bool> {
        pack.levels.iter().map(|it| record_keys(it).any(|key| self.has_won(&key))).collect()
    }

    /// How many levels of the main line have been won.
    pub fn wins(&self, pack: &Pack) -> usize {
        let won = self.won_in(pack);
        pack.manifest.main_line().filter(|&index| won[index]).count()
    }

    /// A win in the classic pack counts toward opening the campaign too.
    fn credit(&self, pack: &Pack) -> usize {
        if pack.is_campaign() { self.wins(Pack::classic()) } else { 0 }
    }

    /// What keeps the level at `index` shut.
    pub fn lock(&self, pack: &Pack, index: usize) -> Option<Lock> {
        pack.manifest.lock(index, &self.won_in(pack), self.credit(pack))
    }

    /// The same for each level.
    pub fn locks(&self, pack: &Pack) -> Vec<Option<Lock>> {
        let (won, credit) = (self.won_in(pack), self.credit(pack));
        (0..won.len()).map(|index| pack.manifest.lock(index, &won, credit)).collect()
    }

    pub fn best_of(&self, level: &Packed) -> Option<Best> {
        let [own, assisted] = [false, true].map(|is_assisted| {
            let mut best = None;
            for standing in record_keys(level).map(|key| self.standing(&key)) {
                standing
                    .record(is_assisted)
                    .into_iter()
                    .for_each(|it| Record::improve(&mut best, it));
            }
            best
        });
        Some(Best {
            rank: own.as_ref().and_then(|it| it.rank(level.level.draft().rank_marks())),
            has_relic: own.iter().chain(&assisted).any(Record::has_relic),
            is_assisted: own.is_none(),
            record: own.or(assisted)?,
        })
    }

    /// The first open level of the main line that is not yet won. Skipped levels come last.
    pub fn next_level(&self, pack: &Pack) -> Option<usize> {
        let (won, credit) = (self.won_in(pack), self.credit(pack));
        let open = pack
            .manifest
            .main_line()
            .filter(|&it| !won[it] && pack.manifest.lock(it, &won, credit).is_none());
        open.min_by_key(|&index| {
            pack.levels[index].keys.iter().any(|key| self.standing(key).skipped)
        })
    }

    /// The level that follows the one at `index`, if it is open. A bonus leads only to the next in its chapter.
    pub fn after(&self, pack: &Pack, index: usize) -> Option<usize> {
        let manifest = &pack.manifest;
        let next = match manifest.entries[index].bonus {
            true => manifest
                .entries
                .get(index + 1)
                .filter(|it| it.bonus && it.chapter.is_empty())
                .map(|_| index + 1),
            false => manifest.main_line().find(|&it| it > index),
        };
        next.filter(|&next| self.lock(pack, next).is_none())
    }
}

fn record_keys(level: &Packed) -> impl Iterator<Item = String> {
    level.keys.iter().flat_map(|key| [key.clone(), format!("{key}+2")])
}

#[cfg(test)]
mod tests {
    use crate::level::BuiltIn;
    use crate::level::pack::Pack;
    use crate::sim::{Inputs, Outcome, Sim};

    const FUEL_IS_THE_PUZZLE: [&str; 2] = ["running-on-fumes", "monkey-bars"];

    /// The end of the flight that a level's marks were set from, and the least fuel that a ship had on the way.
    fn fly(level: &BuiltIn) -> (Sim, f64) {
        let (mut sim, mut least) = (Sim::new(&level.level), 1.0);
        let frugal = std::fs::read_to_string(format!("tests/flights/{}.txt", level.id)).ok();
        for held in Inputs::parse(frugal.as_deref().or(level.flight()).unwrap()).unwrap().ticks() {
            sim.step(held);
            least = sim.ships().map(|ship| ship.fuel).fold(least, f64::min);
        }
        assert_eq!(sim.outcome(), Outcome::Won, "{}", level.id);
        (sim, least)
    }

    #[test]
    fn classic_has_six_chapters_of_six_with_a_theme_each_and_then_levels_for_two() {
        let Pack { manifest, levels, .. } = &**Pack::classic();
        assert_eq!(
            manifest.chapters().map(|it| it.len()).collect::<Vec<_>>(),
            [6, 6, 6, 6, 6, 6, 4]
        );
        assert!(
            manifest
                .entries
                .iter()
                .zip(levels)
                .all(|(entry, it)| entry.bonus == (it.level.pilots() == 2))
        );
        let mut themes: Vec<_> =
            manifest.main_line().map(|it| levels[it].level.draft().theme).collect();
        themes.dedup();
        assert_eq!(themes.len(), 6);
    }

    #[test]
    fn every_medal_can_be_won_with_a_quarter_of_a_tank_to_spare() {
        for level in BuiltIn::all().iter().filter(|it| !it.pack.is_campaign()) {
            let (sim, least) = fly(level);
            let medals = sim.tally().medals(level.level.draft().marks());
            assert!(medals.time && medals.fuel && medals.hull, "{}: {medals:?}", level.id);
            assert!(
                least >= 0.25 || FUEL_IS_THE_PUZZLE.contains(&level.id),
                "{}: {least}",
                level.id
            );
        }
    }
}
