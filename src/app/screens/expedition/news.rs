//! What the dispatcher tells a crew as a cavern goes on.

use std::mem::{Discriminant, discriminant};

use super::shop_items;
use crate::app::ui::Page;
use crate::expedition::{BossKind, Contract, Encounter, EncounterEvent, Phase, Reward};
use crate::i18n::Message;
use crate::sim::{Event, Item, Sim};

/// An encounter before a tick, as far as news depends on it.
pub struct Moment {
    phase: Discriminant<Phase>,
    is_escorting: bool,
}

pub fn briefing(encounter: &Encounter) -> Message {
    let id = match encounter.way.map(|way| way.contract) {
        None => "news-haul",
        Some(Contract::Race) => "news-race",
        Some(Contract::Rescue) => "news-rescue",
        Some(Contract::Escape) => "news-core",
        Some(Contract::Raid) => "news-haul-and-raid",
        Some(Contract::Shop | Contract::Guardian(_)) => "news-haul-or-prize",
    };
    Message::new(id).with("depth", encounter.run.depth)
}

impl Moment {
    pub fn of(encounter: &Encounter) -> Self {
        Self { phase: discriminant(&encounter.phase), is_escorting: encounter.is_escorting() }
    }

    pub fn is_gathering(&self) -> bool {
        self.phase == discriminant(&Phase::Gather(0))
    }

    /// The news of the tick that has led from this to `now`.
    pub fn news(&self, page: &Page, now: &Encounter, sim: &Sim) -> Option<Message> {
        if discriminant(&now.phase) != self.phase {
            return new_gadget(page, now).or_else(|| announcement(now));
        }
        let of_encounter = now.events().iter().find_map(|event| match event {
            EncounterEvent::Escorted { .. } => Some("news-hauler-safe"),
            EncounterEvent::Seized { .. } => Some("news-thief"),
            EncounterEvent::Stolen { .. } => Some("news-stolen"),
            _ => None,
        });
        let of_sim = sim.events().iter().find_map(|event| match event {
            Event::EscapeBegan => Some("news-escape".into()),
            Event::Took { item: Item::Relic, .. } => Some(
                Message::new("news-prize").with("count", now.run.edition.pools().waves.loot.prize),
            ),
            _ => None,
        });
        let of_hauler = (now.is_escorting() != self.is_escorting).then_some(if self.is_escorting {
            "news-hauler-lost"
        } else {
            "news-hauler"
        });
        of_encounter.or(of_hauler).map(Message::new).or(of_sim)
    }
}

/// Says what a gadget that has just been won does.
fn new_gadget(
    page: &Page,
    Encounter { run, way, phase, is_forfeit, .. }: &Encounter,
) -> Option<Message> {
    let way = way.filter(|_| matches!(phase, Phase::Gather(_)) && !is_forfeit)?;
    let Reward::Upgrade(item) = run.payable(way.reward) else { return None };
    Some(Message::new("news-gadget").with("item", page.say(shop_items::describe(page, item))))
}

fn announcement(encounter: &Encounter) -> Option<Message> {
    let is_lair = encounter.way.is_some_and(|way| matches!(way.contract, Contract::Guardian(_)));
    Some(Message::new(match &encounter.phase {
        Phase::Defend(_) if encounter.way.is_some() => "news-raid",
        Phase::Defend(_) => return Some(Message::new("news-defend").with("fire", "{fire}")),
        Phase::Guardian(_) => "news-guardian",
        Phase::Boss(boss) => match boss.kind {
            BossKind::Spinner => "news-spinner",
            BossKind::Salamander => "news-salamander",
            BossKind::Wyrm => "news-wyrm",
        },
        Phase::Gather(_) if encounter.is_forfeit && !is_lair => "news-forfeit",
        Phase::Gather(_) if encounter.swarm.is_none() || encounter.time_left.is_some() => {
            "news-done"
        }
        Phase::Gather(_) => "news-gather",
        Phase::Haul | Phase::Lost(..) => return None,
    }))
}
