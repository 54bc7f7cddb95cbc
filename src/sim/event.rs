//! What a tick reports. The picture and the tests both read these.

use serde::Serialize;

use crate::determinism::digest::digest;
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
    /// A ship burst.
    #[non_exhaustive]
    Wrecked { pilot: usize, at: Vec2, cause: Cause },
    /// A new ship stands on the last pad.
    #[non_exhaustive]
    Revived { pilot: usize },
    /// A crate was counted and beamed away.
    #[non_exhaustive]
    Delivered { cargo: usize, at: Vec2, points: u32 },
    /// A ship fired its gun.
    #[non_exhaustive]
    Fired { pilot: usize },
    /// A ship began a barrel roll.
    #[non_exhaustive]
    Rolled { pilot: usize },
    /// Something other than a knock cost a ship this much of a whole hull.
    #[non_exhaustive]
    Hurt { pilot: usize, harm: Harm, damage: f64 },
    /// A bullet took some of a ship's fuel.
    #[non_exhaustive]
    Drained { pilot: usize },
    /// A bullet or a gate cut a cable. `Released` follows.
    #[non_exhaustive]
    Cut { pilot: usize },
    /// A ship took a key or a pickup.
    #[non_exhaustive]
    Took { pilot: usize, item: Item, at: Vec2 },
    /// A fragile crate was damaged.
    #[non_exhaustive]
    Cracked { cargo: usize, at: Vec2 },
    /// The fuse of an explosive crate was lit.
    #[non_exhaustive]
    Lit { cargo: usize },
    /// A crate broke or blew up, which cost `forfeit` points.
    #[non_exhaustive]
    Broke { cargo: usize, at: Vec2, forfeit: u32 },
    /// A broken crate came back.
    #[non_exhaustive]
    Returned { cargo: usize, at: Vec2 },
    /// A blaster fired.
    #[non_exhaustive]
    Discharged { at: Vec2 },
    /// A bullet hit something that faces `normal`.
    #[non_exhaustive]
    Struck { at: Vec2, normal: Vec2 },
    /// A crate or a bomb went off.
    #[non_exhaustive]
    Exploded { at: Vec2, radius: f64 },
    /// A tile of crumbling rock went.
    #[non_exhaustive]
    Crumbled { at: Vec2 },
    /// A switch went on or off.
    #[non_exhaustive]
    Switched { at: Vec2, on: bool },
    /// A gate or a rod began to close, or to draw back.
    #[non_exhaustive]
    Slid { at: Vec2, closing: bool },
    /// A gate or a rod met something that it would have crushed.
    #[non_exhaustive]
    Jammed { at: Vec2 },
    /// The hunter `at` this place saw a pilot.
    #[non_exhaustive]
    Spotted { pilot: usize, at: Vec2 },
    /// A drone was destroyed.
    #[non_exhaustive]
    Downed { at: Vec2, points: u32 },
    /// The last crate that was needed is in.
    Won,
    /// The last ship is gone.
    Lost,
}

/// What wrecked a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// It struck something.
    Blow(Blow),
    /// Something else harmed it.
    Harm(Harm),
    /// Its pilot gave it up.
    Scuttled,
}

/// What can cost hull, apart from a knock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "DamageSource")]
pub enum Harm {
    /// A blaster's bullet.
    Bullet,
    /// An explosive crate, or a bomb.
    Blast,
    /// A drone.
    Drone,
    /// A gate or a rod that closed on it.
    Squeeze,
}

/// What a ship can take by touching it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Item {
    /// It makes its link live for good.
    Key,
    /// Fuel.
    FuelCan,
    /// Hull.
    Wrench,
    /// A life.
    SpareLife,
}

/// How a ship struck something.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Impact")]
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

digest!(as number: Harm, Item, Surface);
digest!(enum Cause { 0: Blow(blow), 1: Harm(harm), 2: Scuttled });
digest!(struct Blow { surface, at, normal, speed, safe });
