//! A fan's wind: a uniform force over its area, so a heavy crate accelerates less.

use super::{FieldSource, ForceField, Wiring};
use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::ship;
use crate::level::{Direction, Fan};

#[derive(Clone, Copy, Debug)]
pub struct Wind {
    pub toward: Direction,
    /// Tiles/s² on an empty ship.
    pub strength: f64,
}

pub(super) fn field(area: Aabb, fan: &Fan, wiring: Wiring) -> ForceField {
    let source = FieldSource::Fan(Wind { toward: fan.toward, strength: fan.strength });
    ForceField { area, is_round: false, source, table: "fan", cycle: fan.cycle, wiring }
}

impl Wind {
    pub(super) fn force(self) -> Vec2 {
        self.toward.vector() * (self.strength * ship::MASS)
    }
}
