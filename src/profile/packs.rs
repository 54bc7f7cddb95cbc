//! How far the player is through a pack, and which of its levels are open.

use super::Progress;
use crate::level::pack::{Pack, Packed};

impl Progress {
    /// Whether each level has been won: in any ship, by any crew, with or without assists.
    pub fn won_in(&self, pack: &Pack) -> Vec<bool> {
        let is_won = |it: &Packed| {
            it.keys.iter().any(|key| self.has_won(key) || self.has_won(&format!("{key}+2")))
        };
        pack.levels.iter().map(is_won).collect()
    }

    /// How many levels of the main line have been won.
    pub fn wins(&self, pack: &Pack) -> usize {
        let won = self.won_in(pack);
        pack.manifest.main_line().filter(|&index| won[index]).count()
    }

    /// The first open level of the main line that is not yet won. Skipped levels come last.
    pub fn next_level(&self, pack: &Pack) -> Option<usize> {
        let won = self.won_in(pack);
        let open = pack
            .manifest
            .main_line()
            .filter(|&it| !won[it] && pack.manifest.lock(it, &won).is_none());
        open.min_by_key(|&index| {
            pack.levels[index].keys.iter().any(|key| self.standing(key).skipped)
        })
    }

    /// The level that follows the one at `index`, if it is open. A bonus leads only to a bonus beside it.
    pub fn after(&self, pack: &Pack, index: usize) -> Option<usize> {
        let manifest = &pack.manifest;
        let next = match manifest.entries[index].bonus {
            true => manifest.entries.get(index + 1).filter(|it| it.bonus).map(|_| index + 1),
            false => manifest.main_line().find(|&it| it > index),
        };
        next.filter(|&next| manifest.lock(next, &self.won_in(pack)).is_none())
    }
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
    fn campaign_has_six_chapters_of_six_with_a_theme_each_and_then_levels_for_two() {
        let Pack { manifest, levels, .. } = &**Pack::campaign();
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
        for level in BuiltIn::all() {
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
