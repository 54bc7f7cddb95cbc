//! The ways in which one try at an errand differs from another.

use std::f64::consts::TAU;

use crate::determinism::random::Random;
use crate::geometry::{Vec2, heading};
use crate::level::tuning::grapple;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Action, Sim};

/// Tries after which departures are drawn at full size. Small ones come first, so that a flight
/// strays no more than it has to.
const BOLD_AFTER: f64 = 80.0;

#[derive(Clone, Copy, Debug)]
pub struct Variation {
    /// Times the route's speed.
    pub pace: f64,
    /// How far off the route to fly.
    pub shift: Vec2,
    pub cable: Option<f64>,
    /// Whether to turn and fire at drones.
    pub fights: bool,
    /// The way to roll if a bullet is about to hit. It outlasts the departure.
    pub dodge: Option<Action>,
    /// Numbers from 0 to 1 that set how a throw or a swing goes. They outlast the rest.
    pub knack: [f64; 3],
    /// Ticks until the flight goes back to the route.
    pub ticks: u32,
    /// The one pilot who departs from the route, if not all do.
    only: Option<usize>,
}

impl Variation {
    pub const PLAIN: Self = Self {
        pace: 1.0,
        shift: Vec2::new(0.0, 0.0),
        cable: None,
        fights: false,
        dodge: None,
        knack: [0.5; 3],
        ticks: 0,
        only: None,
    };

    /// A departure, after so many `tries` that got no further.
    pub fn draw(random: &mut Random, tries: u32, sim: &Sim) -> Self {
        let pilots = sim.pilots();
        let boldness = (0.25 + f64::from(tries) / BOLD_AFTER).min(1.0);
        let mut variation = Self { knack: [(); 3].map(|()| random.share()), ..Self::PLAIN };
        // A gap that can be flown through is better than a roll.
        if boldness == 1.0 && random.chance(0.4) {
            variation.dodge = Some([Action::RollLeft, Action::RollRight][random.below(2)]);
        }
        let has_foes = !sim.machinery().drones.is_empty() && sim.level().draft().gun;
        let longest = match random.below(if has_foes { 13 } else { 10 }) {
            10.. => {
                variation.fights = true;
                1.6 / boldness
            }
            0 | 1 => {
                variation.pace = 0.0;
                6.0
            }
            2 | 3 => {
                variation.pace = random.within(0.25..0.8);
                5.0
            }
            4 => {
                variation.pace = random.within(1.15..1.8);
                3.0
            }
            kind => {
                variation.pace = random.within(0.0..1.4);
                variation.shift =
                    heading(random.within(0.0..TAU)) * random.within(0.2..4.0 * boldness);
                variation.cable =
                    (kind == 9).then(|| random.within(grapple::SHORTEST..grapple::LONGEST));
                3.0
            }
        };
        variation.ticks =
            (random.within(0.2..longest * boldness) * f64::from(TICKS_PER_SECOND)) as u32;
        variation.only = (pilots > 1 && random.chance(0.5)).then(|| random.below(pilots));
        variation
    }

    /// What is left of it after some ticks.
    pub fn after(self, ticks: u32) -> Self {
        if ticks < self.ticks { Self { ticks: self.ticks - ticks, ..self } } else { self.spent() }
    }

    pub fn of(self, pilot: usize) -> Self {
        if self.only.is_none_or(|only| only == pilot) { self } else { self.spent() }
    }

    fn spent(self) -> Self {
        Self { knack: self.knack, dodge: self.dodge, ..Self::PLAIN }
    }
}
