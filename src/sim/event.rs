//! The events that a tick reports. Effects and tests both read them.

use serde::Serialize;

use crate::determinism::digest::digest;
use crate::geometry::Vec2;
use crate::physics::Liquid;

/// Something that happened in a tick. `pilot` and `cargo` count from 0. `cargo` counts the crates in
/// file order, then each `[[body]]`, then the parts of each `[[cargo]]` and each `[[contraption]]`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are told of above")]
pub enum Event {
    /// The hook left the ship.
    #[non_exhaustive]
    Shot { pilot: usize },
    /// The hook caught a body or, if `cargo` is `None`, rock.
    #[non_exhaustive]
    Hooked { pilot: usize, cargo: Option<usize>, at: Vec2 },
    /// The hook found nothing.
    #[non_exhaustive]
    Missed { pilot: usize },
    /// The cable was released.
    #[non_exhaustive]
    Released { pilot: usize },
    /// A ship came to rest on its legs.
    #[non_exhaustive]
    Landed { pilot: usize },
    /// A ship struck something, and lost `damage`, a fraction of a full hull.
    #[non_exhaustive]
    Knocked { pilot: usize, blow: Blow, damage: f64 },
    /// A toppled ship began to right itself.
    #[non_exhaustive]
    Righted { pilot: usize },
    /// The tank ran dry.
    #[non_exhaustive]
    RanDry { pilot: usize },
    /// A ship was destroyed.
    #[non_exhaustive]
    Wrecked { pilot: usize, at: Vec2, cause: Cause },
    /// A ship respawned at the last pad that it landed on.
    #[non_exhaustive]
    Revived { pilot: usize },
    /// A crate was delivered and removed.
    #[non_exhaustive]
    Delivered { cargo: usize, at: Vec2, points: u32 },
    /// A ship fired its gun.
    #[non_exhaustive]
    Fired { pilot: usize },
    /// A ship began a barrel roll.
    #[non_exhaustive]
    Rolled { pilot: usize },
    /// A ship lost `damage`, a fraction of a full hull, to something other than a collision.
    #[non_exhaustive]
    Hurt { pilot: usize, harm: Harm, damage: f64 },
    /// A bullet took some of a ship's fuel.
    #[non_exhaustive]
    Drained { pilot: usize },
    /// A bullet, a gate or lava cut a cable. `Released` follows.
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
    /// A broken crate respawned.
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
    /// A tile of crumbling rock was destroyed.
    #[non_exhaustive]
    Crumbled { at: Vec2 },
    /// A switch went on or off.
    #[non_exhaustive]
    Switched { at: Vec2, on: bool },
    /// A gate or a rod began to close or to retract.
    #[non_exhaustive]
    Slid { at: Vec2, closing: bool },
    /// A gate or a rod jammed on something that it would have crushed.
    #[non_exhaustive]
    Jammed { at: Vec2 },
    /// A hunter saw a pilot. `at` is the hunter's position.
    #[non_exhaustive]
    Spotted { pilot: usize, at: Vec2 },
    /// A drone or a target was destroyed.
    #[non_exhaustive]
    Downed { at: Vec2, points: u32 },
    /// All that the level asks for was done.
    Won,
    /// The last life was lost, or `Failed` came before.
    Lost,
    /// A pilot chose another target for the hook.
    #[non_exhaustive]
    Aimed { pilot: usize },
    /// A joint broke, or a plug came free.
    #[non_exhaustive]
    Parted { at: Vec2 },
    /// The flame or lava melted a tile of ice.
    #[non_exhaustive]
    Melted { at: Vec2 },
    /// A bell was jolted.
    #[non_exhaustive]
    Rang { cargo: usize, at: Vec2 },
    /// A core began its countdown.
    #[non_exhaustive]
    Armed { cargo: usize },
    /// A miner climbed into a ship.
    #[non_exhaustive]
    Boarded { pilot: usize, cargo: usize },
    /// A miner complained of a pilot's flying.
    #[non_exhaustive]
    Complained { pilot: usize, about: Complaint },
    /// A ship or a body entered liquid at `speed`, in tiles a second.
    #[non_exhaustive]
    Splashed { at: Vec2, speed: f64, liquid: Liquid },
    /// Water put out a fuse.
    #[non_exhaustive]
    Doused { cargo: usize },
    /// A drop of water met one of lava, and boiled away.
    #[non_exhaustive]
    Quenched { at: Vec2 },
    /// A tile of lava turned to crumbling rock.
    #[non_exhaustive]
    Hardened { at: Vec2 },
    /// Lava has made a ship so hot that it will soon burn.
    #[non_exhaustive]
    Overheating { pilot: usize },
    /// A depot got all the water that it asked for.
    #[non_exhaustive]
    Filled { at: Vec2, points: u32 },
    /// A ship flew through the next ring.
    #[non_exhaustive]
    Passed { ring: usize, at: Vec2, points: u32 },
    /// The `[[goal]]` with this index was reached.
    #[non_exhaustive]
    Reached { goal: usize },
    /// The exits opened.
    EscapeBegan,
    /// The `[[rule]]` with this index was broken or, with `None`, the last exit shut. `Lost` follows.
    #[non_exhaustive]
    Failed { rule: Option<usize> },
    /// The `[[radio]]` line with this index was sent.
    #[non_exhaustive]
    Radioed { line: usize },
    /// A link changed the gravity.
    GravityChanged,
}

/// What a miner minds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Complaint {
    /// A knock, or a hard landing.
    Bump,
    /// Being turned over.
    UpsideDown,
    /// Going fast.
    Speed,
}

/// What wrecked a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// A collision.
    Blow(Blow),
    /// Damage other than a collision.
    Harm(Harm),
    /// The pilot scuttled the ship.
    Scuttled,
}

/// A source of hull damage, other than a collision.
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
    /// A gate or a rod that closed on the ship.
    Squeeze,
    /// The heat of lava.
    Heat,
}

/// An item that a ship collects by touching it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Item {
    /// Activates its link permanently.
    Key,
    /// Restores fuel.
    FuelCan,
    /// Repairs the hull.
    Wrench,
    /// Adds a life.
    SpareLife,
    /// Earns a mark of its own, if the flight is won.
    Relic,
}

/// A collision between a ship and something else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Impact")]
pub struct Blow {
    /// What the ship struck.
    pub surface: Surface,
    /// The contact point.
    pub at: Vec2,
    /// A unit vector from the surface toward the ship.
    pub normal: Vec2,
    /// The equivalent impact speed against rock, in tiles a second.
    pub speed: f64,
    /// The highest speed that would have done no damage.
    pub safe: f64,
}

/// What a ship can strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// A floor, legs first.
    Floor,
    /// A floor, with the ship tilted too far to land.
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
