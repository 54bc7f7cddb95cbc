//! The ways down from each depth of an edition 2 run. The seed alone decides them.

use super::content::Upgrade;
use super::{BossKind, Edition, Seed};
use crate::level::{Keyword, Theme};

/// The depth of the last guardian, and the depths from one guardian to the next.
pub const LAST_DEPTH: u32 = 12;
const GUARDIAN_EVERY: u32 = 4;
pub const MAX_DANGER: u32 = 3;
/// The ore of a reward, and what each step of danger adds to it.
const REWARD_ORE: [u32; 2] = [4, 6];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub place: Theme,
    pub contract: Contract,
    /// From 1 to [`MAX_DANGER`].
    pub danger: u32,
    pub reward: Reward,
}

/// What a cavern asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contract {
    /// A haul, and then a raid.
    Raid,
    Race,
    Rescue,
    Escape,
    /// A haul in peace, to a cheaper shop.
    Shop,
    Guardian(BossKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    Ore(u32),
    Upgrade(&'static Upgrade),
    Ship,
    /// Of the hulls and the defence.
    Repairs,
    Discount,
}

impl Way {
    /// The ways to `depth`: one to the first, and two or three to each other. The first of them has a fight.
    pub fn all(seed: Seed, depth: u32) -> Vec<Self> {
        let (mut themes, shuffle) =
            (Vec::from_iter(Theme::WORDS.iter().map(|it| it.1)), &mut seed.random(0, "places"));
        let places = Vec::from_iter(std::iter::from_fn(|| shuffle.draw(&mut themes)));
        let random = &mut seed.random(depth, "ways");
        let contracts = match guardian(seed, depth) {
            _ if depth <= 1 => vec![Contract::Raid],
            Some(kind) => vec![Contract::Guardian(kind); 2],
            None => {
                let mut others = vec![
                    Contract::Race,
                    Contract::Rescue,
                    Contract::Escape,
                    Contract::Shop,
                    Contract::Raid,
                ];
                let count = 1 + usize::from(random.chance(0.65));
                [Contract::Raid]
                    .into_iter()
                    .chain((0..count).filter_map(|_| random.draw(&mut others)))
                    .collect()
            }
        };
        let least = if depth > LAST_DEPTH { 2 } else { 1 };
        let most = (1 + depth.saturating_add(1) / 3).min(MAX_DANGER);
        let turn = random.below(6) as u32;
        let way = |(index, contract): (usize, Contract)| {
            let danger = match contract {
                Contract::Shop => 1,
                Contract::Guardian(_) => least + index as u32,
                // The ways to one depth differ in danger, as far as they can.
                _ => least + (turn + index as u32) % (most + 1 - least),
            };
            let items = &Edition::Two.pools().items.all;
            let (upgrade, ore) =
                (&items[random.below(items.len())], REWARD_ORE[0] + REWARD_ORE[1] * danger);
            let reward = match contract {
                Contract::Shop => Reward::Discount,
                Contract::Rescue if danger > 1 => Reward::Ship,
                _ if depth <= 1 || random.chance(0.25 * f64::from(danger)) => {
                    Reward::Upgrade(upgrade)
                }
                _ if random.chance(0.3) => Reward::Repairs,
                _ => Reward::Ore(ore),
            };
            // Three is prime to eight, so the first ways alone visit every place.
            Self {
                place: places[(3 * (depth % 8) as usize + index) % places.len()],
                contract,
                danger,
                reward,
            }
        };
        contracts.into_iter().enumerate().map(way).collect()
    }
}

/// The wyrm ends each round of three, and the other two come in either order.
fn guardian(seed: Seed, depth: u32) -> Option<BossKind> {
    let met =
        (depth / GUARDIAN_EVERY).checked_sub(1).filter(|_| depth.is_multiple_of(GUARDIAN_EVERY))?;
    let is_swapped = seed.random(met / 3, "guardians").chance(0.5);
    Some(match met % 3 {
        2 => BossKind::Wyrm,
        turn if (turn == 0) != is_swapped => BossKind::Spinner,
        _ => BossKind::Salamander,
    })
}
