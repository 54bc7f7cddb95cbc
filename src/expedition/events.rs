//! What an encounter adds to the sim's events and pickups.

use crate::geometry::Vec2;
use crate::sim::{Gadget, Goods, HostEvent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EncounterEvent {
    /// A raider, the hauler or a guardian of this `radius` appeared.
    Spawned {
        at: Vec2,
        radius: f64,
    },
    /// A crate or a blast took this many `shots` off a guardian's armour.
    Battered {
        at: Vec2,
        shots: u32,
    },
    /// A guardian began a new stage.
    StageBegan {
        at: Vec2,
    },
    /// A raider reached the depot.
    Breached {
        at: Vec2,
    },
    /// A raider on the depot took a point off the defence.
    Gnawed {
        at: Vec2,
    },
    /// A thief took hold of a store, or got it to a rift.
    Seized {
        at: Vec2,
    },
    Stolen {
        at: Vec2,
    },
    Used {
        gadget: Gadget,
        at: Vec2,
    },
    /// The hauler is safe.
    Escorted {
        at: Vec2,
    },
    Took {
        loot: Loot,
        at: Vec2,
    },
}

/// An expedition-only pickup. The sim sees it as an opaque token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    Ore,
    /// Worth several ore.
    Nugget,
    /// Restores some of the depot's defence.
    DefenceWrench,
    /// Ore that lies on the bed of a pool from the start.
    Hoard,
}

impl Loot {
    pub fn of_token(token: u32) -> Self {
        [Self::Ore, Self::Nugget, Self::DefenceWrench, Self::Hoard][token as usize]
    }

    /// Whether `goods` are loot that a fight has left.
    pub fn is_dropped(goods: Goods) -> bool {
        matches!(goods, Goods::Token(_)) && goods != Self::Hoard.goods()
    }

    pub fn goods(self) -> Goods {
        Goods::Token(self as u32)
    }
}

impl From<HostEvent> for EncounterEvent {
    fn from(event: HostEvent) -> Self {
        match event {
            HostEvent::Battered { at, shots } => Self::Battered { at, shots },
            HostEvent::Used { gadget, at } => Self::Used { gadget, at },
            HostEvent::Took { token, at } => Self::Took { loot: Loot::of_token(token), at },
        }
    }
}
