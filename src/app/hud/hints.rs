//! Which of a level's hints a pilot sees: the one whose area the ship is in, until it has been followed.

use std::collections::BTreeMap;

use crate::geometry::Vec2;
use crate::level::objects::hint;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Action, Event, Sim};

/// A hint about anything but the hook is shown at least this long: its keys may already be held.
const READING_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Hints {
    /// By their places in the level.
    progress: BTreeMap<usize, HintState>,
}

#[derive(Clone, Copy, Default)]
struct HintState {
    shown_ticks: u32,
    /// Whether an action that it names has been used while it was shown.
    is_tried: bool,
    /// The tick at which it went.
    followed: Option<u32>,
}

impl Hints {
    /// The place in the level of the hint that `pilot` sees, and its text.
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
            progress.is_tried |= held.any(|(action, _)| names(text, action));
            if progress.is_tried
                && progress.shown_ticks >= READING_TICKS
                && !names(text, Action::Grapple)
            {
                progress.followed = Some(sim.tick());
            }
        }
        for event in sim.events() {
            match *event {
                Event::Hooked { pilot, cargo, at } => {
                    self.follow_hook(sim, sim.ship(pilot).pose.position);
                    // From outside its area, a hook can still take the crate that it is about.
                    cargo.into_iter().for_each(|_| self.follow_hook(sim, at));
                }
                Event::Released { pilot } => self.follow_hook(sim, sim.ship(pilot).pose.position),
                Event::Wrecked { .. } => self.progress.clear(),
                _ => {}
            }
        }
    }

    /// Brings back those that were followed after `tick`.
    pub fn rewind_to(&mut self, tick: u32) {
        self.progress.retain(|_, it| it.followed.is_none_or(|followed| followed <= tick));
    }

    /// The hook has caught or let go `at` a place, so the same key now does the opposite there.
    fn follow_hook(&mut self, sim: &Sim, at: Vec2) {
        let hints = sim.level().draft().hints().enumerate();
        for (index, _) in
            hints.filter(|(_, (text, area))| area.contains(at) && names(text, Action::Grapple))
        {
            self.progress.entry(index).or_default().followed.get_or_insert(sim.tick());
        }
    }
}

fn names(text: &str, action: Action) -> bool {
    hint::words(text).any(|word| word.eq_ignore_ascii_case(action.word()))
}
