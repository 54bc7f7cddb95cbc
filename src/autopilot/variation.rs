//! The random deviations that make one rollout differ from another.

use std::f64::consts::TAU;

use crate::determinism::random::Random;
use crate::geometry::{Vec2, heading};
use crate::level::tuning::grapple;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Action, Sim};

/// The number of rollouts over which deviations grow by their full size. Small ones come first, so
/// that a flight deviates no more than it has to.
const BOLD_AFTER: f64 = 80.0;

#[derive(Clone, Copy, Debug)]
pub struct Variation {
    /// The multiplier on the route's speed.
    pub pace: f64,
    /// How far off the route to fly.
    pub shift: Vec2,
    pub cable: Option<f64>,
    /// Whether to turn and fire at drones.
    pub fights: bool,
    /// The direction to roll if a bullet is about to hit. It persists after the deviation ends.
    pub dodge: Option<Action>,
    /// Parameters of a throw or a swing, from 0 to 1. They persist after the deviation ends.
    pub stunt_params: [f64; 3],
    /// Ticks until the flight goes back to the route.
    pub ticks: u32,
    /// The only pilot who deviates, or `None` if all do.
    pub only: Option<usize>,
}

impl Variation {
    pub const PLAIN: Self = Self {
        pace: 1.0,
        shift: Vec2::new(0.0, 0.0),
        cable: None,
        fights: false,
        dodge: None,
        stunt_params: [0.5; 3],
        ticks: 0,
        only: None,
    };

    /// A random variation, which is larger the more `tries` have made no progress.
    pub fn draw(random: &mut Random, tries: u32, sim: &Sim) -> Self {
        let pilots = sim.pilots();
        let boldness = (0.25 + f64::from(tries) / BOLD_AFTER).min(1.0);
        let mut variation = Self { stunt_params: [(); 3].map(|()| random.share()), ..Self::PLAIN };
        // Roll only at full boldness, since flying through a gap is better.
        if boldness == 1.0 && random.chance(0.4) {
            variation.dodge = Some([Action::RollLeft, Action::RollRight][random.below(2)]);
        }
        let can_shoot_drones = !sim.machinery().drones.is_empty() && sim.level().draft().gun;
        let longest = match random.below(if can_shoot_drones { 13 } else { 10 }) {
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

    /// The variation `ticks` later.
    pub fn after(self, ticks: u32) -> Self {
        if ticks < self.ticks { Self { ticks: self.ticks - ticks, ..self } } else { self.expired() }
    }

    pub fn paced(self, by: f64) -> Self {
        Self { pace: self.pace * by, ..self }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { shift: self.shift + by, only: None, ..self }
    }

    pub fn of(self, pilot: usize) -> Self {
        if self.only.is_none_or(|only| only == pilot) { self } else { self.expired() }
    }

    fn expired(self) -> Self {
        Self { stunt_params: self.stunt_params, dodge: self.dodge, ..Self::PLAIN }
    }
}
