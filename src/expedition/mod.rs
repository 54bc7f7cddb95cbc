//! The endless descent. A [`Run`] is what is carried from cavern to cavern, and a [`Sortie`] plays
//! one of them: it hosts an ordinary sim, and adds the phases around the haul.

mod ahead;
pub mod cavern;
mod edition;
mod guardian;
mod guns;
mod lanes;
mod logbook;
pub mod pools;
mod raid;
mod run;
mod seed;
mod shop;
mod sortie;
mod swarm;
#[cfg(test)]
pub mod tests;

pub use ahead::Ahead;
pub use edition::Edition;
pub use guardian::Guardian;
pub use logbook::{Feat, Logbook};
pub use run::{Run, WHOLE};
pub use seed::Seed;
pub use shop::{Refusal, SHORING, Service, Ware};
pub use sortie::{End, Phase, Sortie};
