//! The endless descent. A [`Run`] is the state carried between caverns. An [`Encounter`] plays one
//! cavern: it hosts an ordinary sim and adds the phases around the haul.

pub mod cavern;
pub mod content;
mod edition;
mod encounter;
mod events;
mod flow_field;
mod guardian;
mod guns;
mod history;
mod raid;
mod run;
mod seed;
mod shop;
mod swarm;
#[cfg(test)]
pub mod tests;

pub use edition::{Edition, Generate};
pub use encounter::{Encounter, Phase, RunEnd};
pub use events::{EncounterEvent, Loot};
pub use guardian::Guardian;
pub use history::{RunHistory, RunRecord};
pub use run::{Run, WHOLE};
pub use seed::Seed;
pub use shop::{DEFENCE_REPAIR, Refusal, Service, ShopItem};
