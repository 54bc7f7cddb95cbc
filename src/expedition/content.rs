//! The items, enemies, waves and guardians, loaded from `resources/expedition`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::guns::EnemyGun;
use super::{BossKind, Edition};
use crate::sim::{Gadget, Stat};

static FILES: [Dir; 2] = [
    include_dir!("$CARGO_MANIFEST_DIR/resources/expedition/edition-1"),
    include_dir!("$CARGO_MANIFEST_DIR/resources/expedition/edition-2"),
];

pub static GUARDIANS: LazyLock<Guardians> = LazyLock::new(|| read(Edition::One, "guardians.toml"));
pub static BOSSES: LazyLock<Bosses> = LazyLock::new(|| read(Edition::Two, "guardians.toml"));

/// The tables that every edition has.
#[derive(Debug)]
pub struct Pools {
    pub items: Items,
    pub enemies: BTreeMap<String, Enemy>,
    pub waves: Waves,
}

impl Edition {
    pub fn pools(self) -> &'static Pools {
        static ALL: LazyLock<[Pools; 2]> = LazyLock::new(|| {
            Edition::ALL.map(|edition| {
                let mut enemies: BTreeMap<String, Enemy> = read(edition, "enemies.toml");
                enemies.iter_mut().for_each(|(id, enemy)| enemy.id.clone_from(id));
                Pools {
                    items: read(edition, "items.toml"),
                    enemies,
                    waves: read(edition, "waves.toml"),
                }
            })
        });
        &ALL[self as usize - 1]
    }
}

fn read<T: DeserializeOwned>(edition: Edition, name: &str) -> T {
    let text = FILES[edition as usize - 1].get_file(name).and_then(File::contents_utf8);
    toml::from_str(text.unwrap_or_default()).expect("the tests read every pool")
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
    /// How many upgrades a ship has room for, if there is a limit.
    pub slots: Option<usize>,
    pub dearer_by_depth: f64,
    pub dearer_by_copy: f64,
    /// For each ship that the crew has over two.
    #[serde(default)]
    pub dearer_by_ship: f64,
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
    #[serde(default)]
    pub changes: BTreeMap<Stat, f64>,
    pub gadget: Option<Gadget>,
    /// Where its gadget's sprite goes on the tug.
    pub mount: Option<Mount>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mount {
    /// Tiles from the ship's centre.
    pub at: (f32, f32),
    pub scale: f32,
    /// Whether there is one on each side.
    #[serde(default)]
    pub paired: bool,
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
    /// The defence lost when this enemy reaches the depot or, if raiders gnaw, in each [`Waves::gnaw`] seconds there.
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
    /// It cuts a cable.
    Cable,
    /// It carries a store off to its rift.
    Cargo,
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
    /// How many rifts a wave comes from, and their ideal path cost from the depot, in tiles.
    pub sides: usize,
    pub rift_distance: f64,
    /// Seconds. With this, raiders stay on the depot until they are destroyed.
    pub gnaw: Option<f64>,
    /// How many crates stand by the depot for thieves to take.
    #[serde(default)]
    pub stores: usize,
    pub hauler: Option<Hauler>,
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
    /// For a delivery, and for a store that is not stolen.
    pub ore_a_crate: u32,
    #[serde(default)]
    pub prize: u32,
    #[serde(default)]
    pub hoard: u32,
    /// For the time that is left on a contract's clock.
    #[serde(default)]
    pub ore_a_second: f64,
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

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Bosses {
    pub tougher_by_depth: f64,
    /// Seconds between the broods that a guardian calls.
    pub call_every: f64,
    #[serde(rename = "guardian")]
    pub all: BTreeMap<BossKind, BossSpec>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossSpec {
    pub ore: u32,
    pub points: u32,
    pub colour: [u8; 3],
    /// Tiles from the middle of its head at which its shots begin.
    pub muzzle: f64,
    #[serde(rename = "stage")]
    pub stages: Vec<BossStage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossStage {
    pub speed: f64,
    pub guns: Vec<EnemyGun>,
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
