//! What a tick reports. The picture and the tests both read these.

use crate::geometry::Vec2;

/// Something that happened in a tick. `pilot` and `cargo` count from 0, crates in file order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are told of above")]
pub enum Event {
    /// The hook left the ship.
    #[non_exhaustive]
    Shot { pilot: usize },
    /// The hook caught a crate, or with no `cargo`, rock.
    #[non_exhaustive]
    Hooked { pilot: usize, cargo: Option<usize>, at: Vec2 },
    /// The hook found nothing.
    #[non_exhaustive]
    Missed { pilot: usize },
    /// The cable let go.
    #[non_exhaustive]
    Released { pilot: usize },
    /// A ship came to rest on its legs.
    #[non_exhaustive]
    Landed { pilot: usize },
    /// A ship struck something, and lost this much of a whole hull.
    #[non_exhaustive]
    Knocked { pilot: usize, blow: Blow, damage: f64 },
    /// A toppled ship began to right itself.
    #[non_exhaustive]
    Righted { pilot: usize },
    /// The tank ran dry.
    #[non_exhaustive]
    RanDry { pilot: usize },
    /// A ship burst from this blow, or with none, was scuttled.
    #[non_exhaustive]
    Wrecked { pilot: usize, at: Vec2, blow: Option<Blow> },
    /// A new ship stands on the last pad.
    #[non_exhaustive]
    Revived { pilot: usize },
    /// A crate was counted and beamed away.
    #[non_exhaustive]
    Delivered { cargo: usize, at: Vec2, points: u32 },
    /// The last crate that was needed is in.
    Won,
    /// The last ship is gone.
    Lost,
}

/// How a ship struck something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blow {
    /// What it struck.
    pub surface: Surface,
    /// Where.
    pub at: Vec2,
    /// A unit vector from the surface toward the ship.
    pub normal: Vec2,
    /// How hard, as the speed against rock that would do the same, in tiles a second.
    pub speed: f64,
    /// The speed that would have done no harm.
    pub safe: f64,
}

/// What a ship can strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// A floor, legs first.
    Floor,
    /// A floor, tilted too far to land on it.
    FloorTilted,
    /// A wall or a slope.
    Wall,
    /// A roof.
    Roof,
    /// A crate or another ship.
    Body,
}
