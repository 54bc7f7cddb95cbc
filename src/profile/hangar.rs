//! The ships and liveries that the campaign gives, and which of them the player has chosen.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::level::pack::Pack;
use crate::level::{Rank, ShipKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hangar {
    /// Flown in each level of the campaign that allows it.
    pub ship: ShipKind,
    pub livery: Livery,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Livery {
    #[default]
    Company,
    Cadet,
    Wasp,
    Chequer,
    Ember,
    Midnight,
    Daybreak,
    Ace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Ship(ShipKind),
    Livery(Livery),
}

/// Something that is counted over the campaign's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// Wins on the main line.
    Jobs,
    /// Wins off it.
    SideJobs,
    Relics,
    /// Times of this rank or better.
    Rank(Rank),
    Ending,
}

impl Default for Hangar {
    fn default() -> Self {
        Self { ship: ShipKind::Tug, livery: Livery::default() }
    }
}

impl Reward {
    /// Each, and how many of which feat earn it.
    pub const ALL: [(Self, Feat, usize); 11] = [
        (Self::Ship(ShipKind::Tug), Feat::Jobs, 0),
        (Self::Ship(ShipKind::Lifter), Feat::Jobs, 10),
        (Self::Ship(ShipKind::Racer), Feat::SideJobs, 3),
        (Self::Livery(Livery::Company), Feat::Jobs, 0),
        (Self::Livery(Livery::Cadet), Feat::Jobs, 3),
        (Self::Livery(Livery::Wasp), Feat::Relics, 5),
        (Self::Livery(Livery::Chequer), Feat::SideJobs, 10),
        (Self::Livery(Livery::Ember), Feat::Rank(Rank::Gold), 10),
        (Self::Livery(Livery::Midnight), Feat::Relics, 25),
        (Self::Livery(Livery::Daybreak), Feat::Ending, 1),
        (Self::Livery(Livery::Ace), Feat::Rank(Rank::Ace), 12),
    ];
}

impl Progress {
    pub fn count(&self, feat: Feat) -> usize {
        let Pack { manifest, levels, .. } = &**Pack::campaign();
        let counts = |&index: &usize| {
            self.best_of(&levels[index]).is_some_and(|best| match feat {
                Feat::Jobs => !manifest.entries[index].bonus,
                Feat::SideJobs => manifest.entries[index].bonus,
                Feat::Relics => best.has_relic,
                Feat::Rank(rank) => best.rank >= Some(rank),
                Feat::Ending => manifest.main_line().next_back() == Some(index),
            })
        };
        (0..levels.len()).filter(counts).count()
    }

    pub fn rewards(&self) -> Vec<Reward> {
        Reward::ALL
            .into_iter()
            .filter(|&(_, feat, count)| self.count(feat) >= count)
            .map(|it| it.0)
            .collect()
    }
}
