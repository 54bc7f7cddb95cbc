//! The items, enemies, waves and guardians, loaded from `resources/expedition`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::guns::EnemyGun;
use crate::sim::Stat;

pub static ITEMS: LazyLock<Items> =
    LazyLock::new(|| read(include_str!("../../resources/expedition/items.toml")));
pub static ENEMIES: LazyLock<BTreeMap<String, Enemy>> = LazyLock::new(|| {
    let mut all: BTreeMap<String, Enemy> =
        read(include_str!("../../resources/expedition/enemies.toml"));
    all.iter_mut().for_each(|(id, enemy)| enemy.id.clone_from(id));
    all
});
pub static WAVES: LazyLock<Waves> =
    LazyLock::new(|| read(include_str!("../../resources/expedition/waves.toml")));
pub static GUARDIANS: LazyLock<Guardians> =
    LazyLock::new(|| read(include_str!("../../resources/expedition/guardians.toml")));

fn read<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the tests read every pool")
}

/// `base`, increased by `rate` times itself for each of `steps`.
pub(super) fn grown(base: u32, rate: f64, steps: u32) -> u32 {
    (f64::from(base) * (1.0 + rate * f64::from(steps))).round() as u32
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Items {
    /// How many upgrades a shop offers at a time.
    pub stock: usize,
    pub dearer_by_depth: f64,
    pub dearer_by_copy: f64,
    pub services: Services,
    #[serde(rename = "item")]
    pub all: Vec<Upgrade>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Services {
    pub hull: u32,
    pub defence: u32,
    pub ship: u32,
    pub restock: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    pub part: ShipPart,
    pub price: u32,
    /// The maximum number of copies.
    pub most: u32,
    pub changes: BTreeMap<Stat, f64>,
}

/// The part of the ship that an upgrade's icon shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShipPart {
    Engine,
    Cable,
    Gun,
    Hull,
    Ore,
}

impl Items {
    pub fn named(&self, id: &str) -> Option<&Upgrade> {
        self.all.iter().find(|item| item.id == id)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    /// The name of its table.
    #[serde(skip)]
    pub id: String,
    pub armour: u32,
    /// Tiles a second.
    pub speed: f64,
    /// Sideways sway, as a fraction of `speed`.
    #[serde(default)]
    pub weave: f64,
    pub radius: f64,
    /// The fraction of a hull that a ship loses by ramming this enemy.
    pub sting: f64,
    /// The defence lost if this enemy reaches the depot.
    pub toll: u32,
    pub ore: u32,
    pub chases: Option<Prey>,
    #[serde(default)]
    pub guns: Vec<EnemyGun>,
    /// The enemies that spawn when this one is destroyed.
    #[serde(default)]
    pub brood: Vec<String>,
    pub colour: [u8; 3],
}

/// The target that an enemy leaves its route to chase on sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prey {
    Pilot,
    Hauler,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Waves {
    pub rounds: Vec<u32>,
    /// Seconds before the first wave, after a beaten wave, and at most after any wave.
    pub warning: f64,
    pub lull: f64,
    pub patience: f64,
    pub more_by_depth: f64,
    pub tougher_by_depth: f64,
    pub faster_by_depth: f64,
    pub hauler: Hauler,
    pub loot: LootOdds,
    #[serde(rename = "wave")]
    pub all: Vec<Wave>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hauler {
    pub armour: u32,
    pub speed: f64,
    pub radius: f64,
    pub restores: u32,
    pub points: u32,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct LootOdds {
    pub ore_a_crate: u32,
    /// The probability that an enemy drops each pickup.
    pub wrench: f64,
    pub defence_wrench: f64,
    pub fuel_can: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// The first and last depths at which the wave can be picked.
    pub from: u32,
    pub until: Option<u32>,
    /// Seconds between spawns.
    pub gap: f64,
    pub enemies: BTreeMap<String, u32>,
}

impl Wave {
    pub fn comes_at(&self, depth: u32) -> bool {
        (self.from..=self.until.unwrap_or(u32::MAX)).contains(&depth)
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Guardians {
    /// The number of depths between guardians.
    pub every: u32,
    pub tougher_by_round: f64,
    #[serde(rename = "guardian")]
    pub all: Vec<GuardianKind>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianKind {
    pub id: String,
    pub radius: f64,
    pub sting: f64,
    pub ore: u32,
    pub points: u32,
    pub colour: [u8; 3],
    #[serde(rename = "stage")]
    pub stages: Vec<GuardianStage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianStage {
    pub armour: u32,
    pub speed: f64,
    pub guns: Vec<EnemyGun>,
    /// The enemies that spawn when the stage begins.
    #[serde(default)]
    pub brood: Vec<String>,
}

impl Guardians {
    /// The guardian at `depth`, if any, and how many times it has been met before.
    pub fn at(&self, depth: u32) -> Option<(&GuardianKind, u32)> {
        let met =
            (depth / self.every).checked_sub(1).filter(|_| depth.is_multiple_of(self.every))?;
        Some((&self.all[met as usize % self.all.len()], met / self.all.len() as u32))
    }
}
