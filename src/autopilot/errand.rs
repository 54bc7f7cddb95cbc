//! Errands: the steps of the autopilot's plan.

use std::ops::Range;

use super::leg::LegStart;
use super::load::Load;
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Message;
use crate::sim::Sim;
use crate::terrain::cell_at;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    /// Pass through a point.
    Fly(Vec2),
    /// Land on the floor of an area, and stay while a pad there serves the ship.
    Land(Aabb),
    /// Hook a load, from this many tiles to one side of straight above it.
    Hook { load: Load, aside: f64 },
    /// Leave the load at rest on the floor of an area.
    Put(Aabb),
    /// Let go of the load at a point.
    Drop(Vec2),
    /// Fling the load onto the floor of an area, from about where the ship is.
    Throw(Aabb),
    /// Fling the load at what is at a point.
    Strike(Vec2),
    /// Strain toward a point with whatever is hooked, and then let go.
    Pull(Vec2),
    /// Hold a point for some ticks, with the flame or the load doing some work.
    Hover(Vec2, u32),
    /// Land on a floor or a deck, and stay until a miner is aboard.
    Collect { miner: usize, site: Aabb },
    /// Swing from the roof to an area.
    Swing(Aabb),
    /// Clear the crumbling rock around a point, or set off the explosive crate there.
    Shoot(Vec2),
    /// Stay put for some ticks.
    Wait(u32),
    /// Scuttle the ship, unless it is already a wreck, and wait for the respawn.
    Revive,
}

/// The ship or ships that run an errand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crew {
    One(usize),
    /// Both ships, side by side over one load.
    Tandem,
}

impl Crew {
    pub fn pilots(self) -> Range<usize> {
        match self {
            Self::One(pilot) => pilot..pilot + 1,
            Self::Tandem => 0..2,
        }
    }

    pub fn lead(self) -> usize {
        self.pilots().start
    }

    /// The point midway between its ships.
    pub fn centre(self, sim: &Sim) -> Vec2 {
        let sum: Vec2 = self.pilots().map(|pilot| sim.ship(pilot).pose.position).sum();
        sum / self.pilots().len() as f64
    }

    pub fn fuel(self, sim: &Sim) -> f64 {
        self.pilots().map(|pilot| sim.ship(pilot).fuel).fold(1.0, f64::min)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub errand: Errand,
    pub crew: Crew,
    /// The cable length to fly with, or `None` for the default.
    pub cable: Option<f64>,
}

/// Orders for different ships, which they carry out at the same time.
pub type Orders = Vec<Order>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureCause {
    /// The clearance map has no route there.
    NoRoute,
    /// A gate, a rod or crumbling rock is in the way.
    Barred,
    /// The errand needs a crate on the cable.
    NoLoad,
    Harm,
    Dry,
    Stalled,
    /// Gravity pulls a load off the floor that it is to rest on.
    Gravity,
    /// Another body lies in the way of the hook.
    Covered,
    /// The ships cannot lift the load.
    Weight,
}

/// An order that went wrong in flight.
#[derive(Clone, Copy)]
pub struct Trouble {
    pub order: Order,
    pub start: LegStart,
    /// Where it was to be carried out, and where it failed.
    pub place: Vec2,
    pub at: Vec2,
    pub cause: FailureCause,
}

impl Errand {
    pub fn by(self, crew: Crew) -> Order {
        Order { errand: self, crew, cable: None }
    }

    /// Whether it follows no route, and is found by trial.
    pub fn is_stunt(self) -> bool {
        matches!(self, Self::Swing(_) | Self::Throw(_) | Self::Strike(_))
    }

    pub fn lets_go(self) -> bool {
        matches!(
            self,
            Self::Put(_) | Self::Drop(_) | Self::Throw(_) | Self::Strike(_) | Self::Pull(_)
        )
    }
}

impl Order {
    /// Where the order is to be carried out.
    pub fn place(&self, sim: &Sim) -> Vec2 {
        match self.errand {
            Errand::Fly(point)
            | Errand::Drop(point)
            | Errand::Shoot(point)
            | Errand::Strike(point)
            | Errand::Pull(point)
            | Errand::Hover(point, _) => point,
            Errand::Land(area) | Errand::Put(area) | Errand::Throw(area) | Errand::Swing(area) => {
                area.centre()
            }
            Errand::Hook { load, .. } => load.position(sim),
            Errand::Collect { miner, .. } => sim.body(miner).pose.position,
            Errand::Wait(_) | Errand::Revive => self.crew.centre(sim),
        }
    }

    /// The message that this order, given in `sim`, got no further than `reached`.
    pub fn failure(&self, sim: &Sim, cause: FailureCause, reached: Vec2) -> Message {
        let errand = match self.errand {
            Errand::Fly(_) | Errand::Hover(..) => "fly",
            Errand::Pull(_) => "pull",
            Errand::Collect { .. } => "collect",
            Errand::Land(_) => "land",
            Errand::Hook { .. } => "hook",
            Errand::Put(_) => "put",
            Errand::Drop(_) => "drop",
            Errand::Throw(_) | Errand::Strike(_) => "throw",
            Errand::Swing(_) => "swing",
            Errand::Shoot(_) => "shoot",
            Errand::Wait(_) | Errand::Revive => "wait",
        };
        let cause = match cause {
            FailureCause::NoRoute => "no-route",
            FailureCause::Barred => "barred",
            FailureCause::NoLoad => "no-load",
            FailureCause::Harm => "harm",
            FailureCause::Dry => "dry",
            FailureCause::Stalled => "stalled",
            FailureCause::Gravity => "gravity",
            FailureCause::Covered => "covered",
            FailureCause::Weight => "weight",
        };
        let tile = |point| format!("{:?}", cell_at(point));
        Message::new("autopilot-stuck")
            .with("errand", errand)
            .with("place", tile(self.place(sim)))
            .with("cause", cause)
            .with("reached", tile(reached))
    }
}
