//! The descent through generated caverns. A [`Run`] is the state carried between caverns. An [`Encounter`] plays one
//! cavern: it hosts an ordinary sim and adds the phases around the haul.

pub mod boss;
pub mod cavern;
pub mod content;
mod deadline;
mod edition;
mod encounter;
mod events;
mod flow_field;
mod guardian;
mod guns;
mod history;
mod hoards;
mod raid;
mod route;
mod run;
mod saboteurs;
mod seed;
mod shop;
mod swarm;
#[cfg(test)]
pub mod tests;

pub use boss::BossKind;
pub use edition::{Edition, Generate};
pub use encounter::{Encounter, Phase, RunEnd};
pub use events::{EncounterEvent, Loot};
pub use guardian::Guardian;
pub use history::{RunHistory, RunRecord};
pub use route::{Contract, LAST_DEPTH, MAX_DANGER, Reward, Way};
pub use run::{MAX_DIFFICULTY, Run, WHOLE};
pub use seed::Seed;
pub use shop::{DEFENCE_REPAIR, Refusal, Service, ShopItem};
