//! The order of the built-in levels, and which of them are open.

use super::Progress;
use crate::level::BuiltIn;

/// The additional wins needed to open each chapter. A chapter has six levels, so a single hard
/// level never blocks progress.
const WINS_PER_CHAPTER: usize = 4;
const LAST_CHAPTER: u32 = 6;

impl BuiltIn {
    /// Whether winning this level ends the campaign.
    pub fn is_last(&self) -> bool {
        Self::all()
            .iter()
            .rfind(|level| level.chapter == LAST_CHAPTER)
            .is_some_and(|last| last.id == self.id)
    }

    /// The two-pilot levels and the examples follow the campaign and are not part of it.
    pub fn is_in_campaign(&self) -> bool {
        self.chapter <= LAST_CHAPTER
    }
}

impl Progress {
    /// How many campaign levels have been won, with or without assists.
    pub fn wins(&self) -> usize {
        campaign().filter(|level| self.has_won(level)).count()
    }

    /// How many more wins open `chapter`.
    pub fn wins_lacking(&self, chapter: u32) -> usize {
        let before = if chapter <= LAST_CHAPTER { chapter.saturating_sub(1) } else { 0 };
        (before as usize * WINS_PER_CHAPTER).saturating_sub(self.wins())
    }

    /// The first open level that is not yet won. Skipped levels come last.
    pub fn next_level(&self) -> Option<&'static BuiltIn> {
        let unwon = campaign()
            .filter(|level| !self.has_won(level) && self.wins_lacking(level.chapter) == 0);
        unwon.min_by_key(|level| self.standing(level.id).skipped)
    }

    /// The level that follows `level`, if it is open.
    pub fn after(&self, level: &BuiltIn) -> Option<&'static BuiltIn> {
        let next = BuiltIn::all().iter().skip_while(|it| it.id != level.id).nth(1)?;
        let is_new_pack = !level.is_in_campaign() && next.chapter != level.chapter;
        (!level.is_last() && !is_new_pack && self.wins_lacking(next.chapter) == 0).then_some(next)
    }

    fn has_won(&self, level: &BuiltIn) -> bool {
        let standings =
            [level.id.to_owned(), format!("{}+2", level.id)].map(|key| self.standing(&key));
        standings.iter().any(|standing| standing.best.is_some() || standing.assisted.is_some())
    }
}

pub fn campaign() -> impl Iterator<Item = &'static BuiltIn> {
    BuiltIn::all().iter().filter(|level| level.is_in_campaign())
}

#[cfg(test)]
mod tests {
    use crate::level::BuiltIn;
    use crate::sim::{Inputs, Outcome, Sim};

    const FUEL_IS_THE_PUZZLE: [&str; 2] = ["running-on-fumes", "monkey-bars"];

    /// The end of a level's own flight, and the least fuel that a ship had on the way.
    fn fly(level: &BuiltIn) -> (Sim, f64) {
        let (mut sim, mut least) = (Sim::new(&level.level), 1.0);
        for held in Inputs::parse(level.flight().unwrap()).unwrap().ticks() {
            sim.step(held);
            least = sim.ships().map(|ship| ship.fuel).fold(least, f64::min);
        }
        assert_eq!(sim.outcome(), Outcome::Won, "{}", level.id);
        (sim, least)
    }

    #[test]
    fn six_chapters_have_six_levels_and_a_theme_each_and_two_packs_follow() {
        let chapters: Vec<_> = BuiltIn::all().chunk_by(|a, b| a.chapter == b.chapter).collect();
        assert_eq!(
            chapters.iter().map(|it| it.len()).collect::<Vec<_>>(),
            [6, 6, 6, 6, 6, 6, 4, 36]
        );
        assert!(BuiltIn::all().iter().all(|it| (it.chapter == 7) == (it.level.pilots() == 2)));
        let mut themes: Vec<_> = super::campaign().map(|it| it.level.draft().theme).collect();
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
