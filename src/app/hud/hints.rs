//! Chooses the hint that a pilot sees: the one whose area holds the ship, until it is followed.

use std::collections::BTreeMap;

use crate::geometry::Vec2;
use crate::level::objects::hint;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Action, Event, Sim};

/// Minimum display time for a hint that is not about the hook, since its keys may already be held.
const READING_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Hints {
    /// Keyed by the hint's index in the level.
    progress: BTreeMap<usize, HintState>,
}

#[derive(Clone, Copy, Default)]
struct HintState {
    shown_ticks: u32,
    /// Whether an action that the hint names was used while the hint was shown.
    is_tried: bool,
    /// The tick at which the hint was dismissed.
    followed: Option<u32>,
}

impl Hints {
    /// The index and text of the hint that `pilot` sees.
    pub fn shown<'a>(&self, sim: &'a Sim, pilot: usize) -> Option<(usize, &'a str)> {
        let ship = sim.ship(pilot).present()?.position;
        let is_followed = |index| self.progress.get(&index).is_some_and(|it| it.followed.is_some());
        let mut hints = sim.level().draft().hints().enumerate();
        let (index, (text, _)) =
            hints.find(|&(index, (_, area))| area.contains(ship) && !is_followed(index))?;
        Some((index, text))
    }

    pub fn tick(&mut self, sim: &Sim) {
        for (pilot, ship) in sim.ships().enumerate() {
            let Some((index, text)) = self.shown(sim, pilot) else { continue };
            let progress = self.progress.entry(index).or_default();
            let mut held =
                Action::WORDS.into_iter().filter(|&(action, _)| ship.input.holds(action));
            progress.shown_ticks += 1;
            progress.is_tried |= held.any(|(action, _)| mentions(text, action));
            if progress.is_tried
                && progress.shown_ticks >= READING_TICKS
                && !mentions(text, Action::Grapple)
            {
                progress.followed = Some(sim.tick());
            }
        }
        for event in sim.events() {
            match *event {
                Event::Hooked { pilot, cargo, at } => {
                    self.follow_hook(sim, sim.ship(pilot).pose.position);
                    // A ship outside a hint's area can still hook the crate that the hint is about.
                    cargo.into_iter().for_each(|_| self.follow_hook(sim, at));
                }
                Event::Released { pilot } => self.follow_hook(sim, sim.ship(pilot).pose.position),
                Event::Wrecked { .. } => self.progress.clear(),
                _ => {}
            }
        }
    }

    /// Restores the hints that were followed after `tick`.
    pub fn rewind_to(&mut self, tick: u32) {
        self.progress.retain(|_, it| it.followed.is_none_or(|followed| followed <= tick));
    }

    /// Dismisses the grapple hints at `at`: after a catch or a release, the key does the opposite.
    fn follow_hook(&mut self, sim: &Sim, at: Vec2) {
        let hints = sim.level().draft().hints().enumerate();
        for (index, _) in
            hints.filter(|(_, (text, area))| area.contains(at) && mentions(text, Action::Grapple))
        {
            self.progress.entry(index).or_default().followed.get_or_insert(sim.tick());
        }
    }
}

fn mentions(text: &str, action: Action) -> bool {
    hint::words(text).any(|word| word.eq_ignore_ascii_case(action.word()))
}
