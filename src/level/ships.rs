//! The kinds of ship, and which of them a level may be flown in.

use std::sync::Arc;

use super::keyword::words;
use super::tuning::ship;
use super::{Draft, Level};
use crate::geometry::{Convex, Vec2, vec2};

words!(
    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "kebab-case")]
    ShipKind { Tug = "tug", Lifter = "lifter", Racer = "racer" });

/// How a kind of ship is built. All are as tall as the tug, with their feet as far down. The fields
/// are as in [`tuning::ship`](ship), and stored flights depend on them too.
pub struct ShipSpec {
    pub mass: f64,
    pub thrust: f64,
    pub drag: f64,
    pub tank: f64,
    pub turn_rate: f64,
    pub width: f64,
    pub spacing: f64,
    pub hull: [Vec2; 6],
    pub legs: [Vec2; 4],
    /// How far each nozzle is to the right of the centre.
    pub nozzles: &'static [f64],
}

const TUG: ShipSpec = ShipSpec {
    mass: ship::MASS,
    thrust: ship::THRUST,
    drag: ship::DRAG,
    tank: ship::TANK,
    turn_rate: ship::TURN_RATE,
    width: ship::WIDTH,
    spacing: ship::SPACING,
    hull: ship::HULL,
    legs: ship::LEGS,
    nozzles: &[0.0],
};

/// It lifts 5.1 to the tug's 3, a load hardly swings it, and its flames pass either side of a crate.
const LIFTER: ShipSpec = ShipSpec {
    mass: 2.4,
    thrust: 34.0,
    drag: 0.4,
    tank: 75.0,
    turn_rate: 150_f64.to_radians(),
    width: 2.4,
    spacing: 2.5,
    hull: [
        vec2(-0.5, -0.85),
        vec2(0.5, -0.85),
        vec2(1.0, -0.45),
        vec2(1.05, 0.25),
        vec2(-1.05, 0.25),
        vec2(-1.0, -0.45),
    ],
    legs: [vec2(-1.05, 0.2), vec2(1.05, 0.2), vec2(1.2, ship::FEET), vec2(-1.2, ship::FEET)],
    nozzles: &[-0.72, 0.72],
};

/// It is the quickest when empty, but a standard crate outweighs it.
const RACER: ShipSpec = ShipSpec {
    mass: 0.6,
    thrust: 13.5,
    drag: 0.18,
    tank: 45.0,
    turn_rate: 320_f64.to_radians(),
    width: 1.0,
    spacing: 1.5,
    hull: [
        vec2(-0.06, -0.85),
        vec2(0.06, -0.85),
        vec2(0.28, -0.35),
        vec2(0.3, 0.25),
        vec2(-0.3, 0.25),
        vec2(-0.28, -0.35),
    ],
    legs: [vec2(-0.3, 0.2), vec2(0.3, 0.2), vec2(0.5, ship::FEET), vec2(-0.5, ship::FEET)],
    nozzles: &[0.0],
};

impl Default for ShipKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl ShipKind {
    pub const ALL: [Self; 3] = [Self::Tug, Self::Lifter, Self::Racer];

    pub fn spec(self) -> &'static ShipSpec {
        match self {
            Self::Tug => &TUG,
            Self::Lifter => &LIFTER,
            Self::Racer => &RACER,
        }
    }
}

impl ShipSpec {
    pub fn parts(&self) -> [Convex; 2] {
        [&self.hull[..], &self.legs].map(Convex::from_clockwise)
    }
}

impl Draft {
    /// The ships that the level allows. The first is the one that is flown.
    pub fn allowed_ships(&self) -> &[ShipKind] {
        if self.ships.is_empty() { self.format.defaults().ships } else { &self.ships }
    }

    pub fn ship(&self) -> ShipKind {
        self.allowed_ships()[0]
    }
}

impl Level {
    /// This level with `kind` as its first ship, if it allows that ship and `pilots` of them fit on
    /// its start. So a replay holds its ship, and each ship has its own fingerprint.
    pub(crate) fn in_ship(&self, kind: ShipKind, pilots: usize) -> Option<Self> {
        if kind == self.0.ship() {
            return self.0.has_room_for(pilots).then(|| self.clone());
        }
        let mut ships = self.0.allowed_ships().to_vec();
        let place = ships.iter().position(|&it| it == kind)?;
        ships[..=place].rotate_right(1);
        let draft = Draft { ships, ..Draft::clone(&self.0) };
        draft.has_room_for(pilots).then(|| Self(Arc::new(draft), Arc::clone(&self.1)))
    }
}
