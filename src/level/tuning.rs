//! The sizes, speeds and forces of the rules. Lengths are tiles, times are seconds, and the ship's
//! mass is 1.
//!
//! Stored flights depend on every number, so none may change. One that has to differ in a later
//! format moves to the table in `format_defaults.rs`.

use crate::physics::TICKS_PER_SECOND;

/// Seconds as whole ticks, rounded down.
pub const fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64) as u32
}

pub mod ship {
    use super::ticks;
    use crate::geometry::{Vec2, vec2};

    pub const MASS: f64 = 1.0;
    /// From the centre of mass down to the feet. The nose is 0.85 above it.
    pub const FEET: f64 = 0.65;
    pub const HEIGHT: f64 = 1.5;
    pub const WIDTH: f64 = 1.4;
    pub const HULL: [Vec2; 6] = [
        vec2(-0.16, FEET - HEIGHT),
        vec2(0.16, FEET - HEIGHT),
        vec2(0.42, -0.35),
        vec2(0.5, 0.25),
        vec2(-0.5, 0.25),
        vec2(-0.42, -0.35),
    ];
    /// One part for both legs, so that no corner of rock can lodge between them.
    pub const LEGS: [Vec2; 4] =
        [vec2(-0.5, 0.2), vec2(0.5, 0.2), vec2(WIDTH / 2.0, FEET), vec2(-WIDTH / 2.0, FEET)];
    /// Between the centres of ships on the start pad: two fit on three tiles.
    pub const SPACING: f64 = 1.5;
    pub const FRICTION: f64 = 0.6;
    /// The fraction of speed lost each second: a fall tops out at 15 tiles/s.
    pub const DRAG: f64 = 0.3;
    /// Four times the ship's weight under the default gravity.
    pub const THRUST: f64 = 18.0;
    /// Seconds of full thrust in a tank.
    pub const TANK: f64 = 60.0;

    /// Radians a second.
    pub const TURN_RATE: f64 = 240_f64.to_radians();
    /// Radians/s²: full rate in a tenth of a second, so that a tap is a small correction.
    pub const TURN_UP: f64 = TURN_RATE / 0.1;
    /// Radians/s²: a turn stops in two ticks, where the pilot let go.
    pub const TURN_DOWN: f64 = TURN_UP * 3.0;
    /// Radians. A standing ship leans this far to aim its take-off, and never tips itself over.
    pub const MAX_LEAN: f64 = 12_f64.to_radians();
    /// Radians a second of levelling for each radian of tilt.
    pub const LEVELLING: f64 = 5.0;

    /// Tiles a second. Anything slower is at rest.
    pub const REST_SPEED: f64 = 0.4;
    /// Radians. Past a 45° slope, so that a ship may stand on one.
    pub const TOPPLED: f64 = 50_f64.to_radians();
    /// How long a toppled ship lies before it rights itself.
    pub const TOPPLED_TICKS: u32 = ticks(0.8);
    /// Tiles. The hop that gives a toppled ship room to turn.
    pub const HOP: f64 = 0.8;
    pub const RIGHTING_TICKS: u32 = ticks(1.5);

    /// How long a wreck burns: long enough to read the cause of the crash.
    pub const WRECK_TICKS: u32 = ticks(1.5);
    pub const SHIELD_TICKS: u32 = ticks(2.0);
}

pub mod gun {
    use super::ticks;

    pub const COOLDOWN_TICKS: u32 = ticks(0.25);
    /// Tiles a second, on top of the ship's own.
    pub const SPEED: f64 = 24.0;
    /// A shot dies at about the edge of the screen, so that nothing is set off unseen.
    pub const SHOT_TICKS: u32 = ticks(0.9);
    /// Radians between the barrels of a ship that has several.
    pub const SPREAD: f64 = 9_f64.to_radians();
}

pub mod roll {
    use super::ticks;

    pub const TICKS: u32 = ticks(0.5);
    /// From the start of one roll to the next.
    pub const COOLDOWN_TICKS: u32 = ticks(2.0);
    /// Tiles a second sideways: too slow to do damage against a wall, or to fly on.
    pub const KICK: f64 = 2.4;
}

/// Speeds are tiles a second, and damage is a fraction of the hull.
pub mod damage {
    use super::ticks;

    /// Tiles a second, legs first.
    pub const SAFE_LANDING: f64 = 4.5;
    pub const SAFE_TILT: f64 = 25_f64.to_radians();
    /// Tiles a second, any other way: brushing a wall is free.
    pub const SAFE_KNOCK: f64 = 2.5;
    /// Tiles a second over the safe speed that cost a whole hull.
    pub const FATAL_EXCESS: f64 = 7.0;
    /// Collisions this close together count as one, so a second leg touching down is free.
    pub const ONE_KNOCK_TICKS: u32 = ticks(0.25);
    /// How much the landing assist widens the safe speeds and the safe tilt.
    pub const GENTLE: f64 = 1.6;
    /// Damage from being caught by a gate or a rod. `DRONE` is from hitting a drone.
    pub const SQUEEZE: f64 = 0.3;
    pub const DRONE: f64 = 0.25;
}

pub mod grapple {
    use crate::physics::Spring;

    pub const DEFAULT_LENGTH: f64 = 4.0;
    pub const SHORTEST: f64 = 2.0;
    pub const LONGEST: f64 = 8.0;
    pub const REACH: f64 = LONGEST;
    /// Tiles that a target may slip out of reach while the hook flies.
    pub const GRACE: f64 = 1.0;
    /// Tiles a second: slow enough to be seen, and over in a quarter of a second.
    pub const HOOK_SPEED: f64 = 32.0;
    /// Tiles a second.
    pub const WINCH_SPEED: f64 = 3.0;
    /// Soft enough to take the jerk out of a catch; full thrust stretches it by under 1%.
    pub const SPRING: Spring = Spring::new(4.0, 0.5, 0.04);
    /// Radians a second at which a hanging crate turns a side to the cable, so that it lands flat
    /// and enters a shaft square.
    pub const ALIGN_RATE: f64 = 7.0;
}

pub mod cargo {
    use super::ticks;

    /// Small enough to drop down a shaft one tile wide.
    pub const SIZE: f64 = 0.96;
    /// Thrust is 2.2 times the weight of ship and load.
    pub const STANDARD_MASS: f64 = 0.82;
    /// Thrust is 1.5 times the weight of ship and load.
    pub const HEAVY_MASS: f64 = 1.67;
    pub const FRAGILE_MASS: f64 = 0.6;
    pub const EXPLOSIVE_MASS: f64 = 1.0;
    /// Thrust is 0.9 times the weight of one ship and load, and 1.45 times that of two.
    pub const MASSIVE_MASS: f64 = 3.5;
    pub const STANDARD_FRICTION: f64 = 0.6;
    pub const HEAVY_FRICTION: f64 = 0.8;
    pub const FRAGILE_FRICTION: f64 = 0.4;
    pub const EXPLOSIVE_FRICTION: f64 = 0.5;
    /// Tiles a second. Anything slower is at rest.
    pub const REST_SPEED: f64 = 0.3;
    /// How long a crate must rest on a depot, so that one dragged across does not count.
    pub const SETTLE_TICKS: u32 = ticks(0.3);

    /// Tiles a second. A fragile crate survives a drop of one tile undamaged, and no more.
    pub const FRAGILE_SAFE: f64 = 3.2;
    /// Tiles a second over `FRAGILE_SAFE` that destroy an intact crate.
    pub const FRAGILE_EXCESS: f64 = 4.5;
    /// A fragile crate's damage from a bullet or a blast, as a multiple of a hull's.
    pub const FRAGILITY: f64 = 2.0;
    /// Tiles a second. An explosive crate survives a drop of three tiles.
    pub const EXPLOSIVE_SAFE: f64 = 5.5;
    /// Long enough to let go and get clear.
    pub const FUSE_TICKS: u32 = ticks(1.5);
    /// The fuse left after a nearby blast, so that chained explosions ripple.
    pub const CHAIN_TICKS: u32 = ticks(0.2);
    /// The delay before a lost crate that is still needed respawns.
    pub const RETURN_TICKS: u32 = ticks(2.0);
}

pub mod blast {
    /// Tiles at which a blast has faded to nothing.
    pub const CRATE_RADIUS: f64 = 4.0;
    pub const BOMB_RADIUS: f64 = 2.5;
    /// Per tile inside the radius: hull lost, and (`SHOVE`) tiles a second given to a unit mass.
    pub const DAMAGE: f64 = 0.22;
    pub const SHOVE: f64 = 2.5;
}

pub mod blaster {
    use super::ticks;

    /// Tiles a second, where a speed pattern names none.
    pub const SPEED: f64 = 6.0;
    pub const BULLET_TICKS: u32 = ticks(20.0);
    /// A fraction of the hull.
    pub const PLAIN_DAMAGE: f64 = 0.15;
    pub const HEAVY_DAMAGE: f64 = 0.3;
    /// Tiles a second, given to a unit mass.
    pub const HEAVY_SHOVE: f64 = 4.0;
    /// A fraction of the tank.
    pub const LEECH_DRAIN: f64 = 0.08;
}

pub mod barrier {
    /// So slick that a crate stays behind when a gate opens under it.
    pub const GATE_FRICTION: f64 = 0.02;
    pub const ROD_FRICTION: f64 = 0.5;
    /// Tiles of clearance on each side of a gate's leaf or a rod, so that it does not drag on
    /// anything beside it.
    pub const PLAY: f64 = 0.05;
}

pub mod drone {
    use super::ticks;

    /// Tiles.
    pub const TARGET_RADIUS: f64 = 0.7;
    pub const RADIUS: f64 = 0.55;
    /// Tiles a second. A crate this fast destroys a drone that it hits.
    pub const SWAT_SPEED: f64 = 2.5;
    /// Tiles a second, given to a ship that hits a drone.
    pub const SHOVE: f64 = 2.0;
    /// Tiles/s², on a unit mass that is in a patrol's way.
    pub const NUDGE: f64 = 12.0;
    /// The delay between a hunter seeing a ship and chasing it.
    pub const ALERT_TICKS: u32 = ticks(0.7);
    /// How often a hunter looks for ships.
    pub const GLANCE_TICKS: u32 = ticks(0.1);
    /// How long a hunter searches for a lost ship before it returns home.
    pub const SEARCH_TICKS: u32 = ticks(3.0);
    /// The fraction of its velocity error that a drone corrects each second, so it can be dodged.
    pub const AGILITY: f64 = 1.8;

    /// Damage to a massive drone, in shots: per unit of a crate's momentum, and (`BLAST_DAMAGE`) per
    /// tile inside a blast. A good swing is worth 40 shots, and an explosive crate 75 more.
    pub const IMPACT_DAMAGE: f64 = 8.0;
    pub const BLAST_DAMAGE: f64 = 22.0;
    /// Tiles a second at which a ship or a crate bounces off a massive drone.
    pub const REBOUND: f64 = 4.0;
    /// Collisions with a massive drone this close together count as one.
    pub const HIT_COOLDOWN_TICKS: u32 = ticks(0.5);
}

pub mod pickup {
    /// Tiles from a ship's centre within which a pickup is collected, and (`LURE`) attracted.
    pub const REACH: f64 = 1.1;
    pub const LURE: f64 = 4.0;
    /// Tiles a second, per tile inside `LURE`.
    pub const DRIFT: f64 = 2.5;
    /// Fractions of the tank and of the hull.
    pub const FUEL: f64 = 0.35;
    pub const REPAIR: f64 = 0.5;
}

pub mod pad {
    /// Tanks a second.
    pub const FUEL_RATE: f64 = 0.3;
    /// Hulls a second.
    pub const REPAIR_RATE: f64 = 0.3;
    /// Tiles above the floor within which a centre is on the pad. Any unstacked body's is lower.
    pub const HEADROOM: f64 = 0.8;
}

pub mod score {
    pub const STANDARD_CRATE: u32 = 500;
    /// Heavy, fragile or explosive.
    pub const AWKWARD_CRATE: u32 = 800;
    pub const MASSIVE_CRATE: u32 = 1500;
    /// The fraction of its points that a fragile crate keeps, however damaged.
    pub const SALVAGE: f64 = 0.25;
    /// Lost for each crate that has to respawn.
    pub const RETURNED_CRATE: u32 = 300;
    pub const RING: u32 = 100;
    pub const DRONE: u32 = 50;
    /// For finishing in zero time. The time medal's mark earns half.
    pub const TIME: f64 = 2000.0;
    /// For a full tank.
    pub const FUEL: f64 = 1000.0;
    pub const LIFE: u32 = 250;
    /// A cap, so that a level with many lives does not outscore the rest.
    pub const LIVES_COUNTED: u32 = 5;
}

pub mod flame {
    /// Tiles from a ship's centre down to its nozzles.
    pub const NOZZLE: f64 = 0.43;
    /// Tiles from a nozzle at which its push has faded to nothing, and (`HEAT_REACH`) its heat.
    pub const REACH: f64 = 3.5;
    pub const HEAT_REACH: f64 = 2.5;
    /// Radians between its rays. There are two on each side of the middle one.
    pub const SPREAD: f64 = 6_f64.to_radians();
    /// The fraction of the thrust that it pushes with at the nozzle. On 2 tiles of cable, a standard
    /// crate then takes back over half of the climb.
    pub const PUSH: f64 = 0.45;
    /// How many times harder it pushes liquid, which has nowhere to let the gas by, and how many
    /// tiles under the surface.
    pub const DENT: f64 = 3.0;
    pub const DENT_DEPTH: f64 = 0.25;
    /// The heat that harms: seconds of full flame at the nozzle. It is lost at `COOLING` a second.
    pub const SCORCH: f64 = 0.35;
    pub const COOLING: f64 = 0.05;
    /// The condition that each scorch costs a fragile crate.
    pub const SCORCH_DAMAGE: f64 = 0.25;
}

/// Ready-made cargo, and other bodies that are not crates.
pub mod load {
    use super::ticks;

    /// Tiles above a depot's floor within which a body's lowest point, a car of a train and a
    /// balloon each count as on it.
    pub const ON_DEPOT: f64 = 0.9;
    pub const TRAIN_ON_DEPOT: f64 = 2.5;
    pub const BALLOON_ON_DEPOT: f64 = 4.0;
    /// Radians from upright at which a depot still takes a statue.
    pub const UPRIGHT: f64 = 15_f64.to_radians();
    /// The speed, in tiles a second, and the momentum at which a body breaks crumbling rock.
    pub const SMASH_SPEED: f64 = 3.0;
    pub const SMASH_MOMENTUM: f64 = 5.0;
    /// Tiles around the blow that it breaks, and the fraction of its speed that it keeps.
    pub const SMASH_RADIUS: f64 = 1.9;
    pub const SMASH_FOLLOW_THROUGH: f64 = 0.6;
    /// The impulse of a plain bullet.
    pub const BULLET_IMPULSE: f64 = 0.7;

    /// Tiles a second. A bell rings when its velocity changes by this much in one tick.
    pub const JOLT: f64 = 0.6;
    /// How long it keeps its link on, and how soon it can ring again.
    pub const ALARM_TICKS: u32 = ticks(8.0);
    pub const PEAL_TICKS: u32 = ticks(0.6);
    /// Tiles within which it wakes hunters, and how far they then see at least.
    pub const EARSHOT: f64 = 30.0;
    pub const WOKEN_RANGE: f64 = 12.0;

    /// Tiles that a core may be moved before its countdown starts, and the radius of its blast.
    pub const CORE_PLAY: f64 = 0.4;
    pub const CORE_RADIUS: f64 = 8.0;
}

pub mod miner {
    use super::ticks;

    /// Tiles across, and up or down, within which he walks to a landed ship that he can see.
    pub const SIGHT: [f64; 2] = [14.0, 4.0];
    /// Tiles a second.
    pub const PACE: f64 = 2.2;
    /// Tiles. He stops at a deeper drop.
    pub const MAX_DROP: f64 = 1.7;
    /// Tiles from a ship's side at which he climbs in.
    pub const BOARDING: f64 = 0.45;
    /// What he minds: a knock and a speed, in tiles a second, and a tilt.
    pub const BUMP: f64 = 2.2;
    pub const SPEED: f64 = 11.0;
    pub const TILT: f64 = 100_f64.to_radians();
    /// How long he then keeps quiet, and the condition that each complaint costs.
    pub const SULK_TICKS: u32 = ticks(4.0);
    pub const COMPLAINT: f64 = 0.15;
}

pub mod mechanism {
    /// Radians from its start at which a lever is thrown.
    pub const THROWN: f64 = 0.6;
    /// Radians a second at which a vane turns its link on, and off again.
    pub const SPINNING: [f64; 2] = [2.0, 1.0];
    /// The same for a water wheel.
    pub const TURNING: [f64; 2] = [0.5, 0.25];
    /// Tiles that a plug slides before it is free.
    pub const DRAWN: f64 = 1.2;
    /// A door's top speed, in radians a second, and its speed for each radian that it has to go.
    pub const DOOR_SPEED: f64 = 1.2;
    pub const DOOR_GAIN: f64 = 5.0;
    /// Radians within which a door has arrived.
    pub const DOOR_PLAY: f64 = 0.004;
    /// The torque that holds a locked door.
    pub const LOCK: f64 = 1e5;
    /// Radians by which the halves of a snapped prop fold, so that they cannot stand as they were.
    pub const BUCKLE: f64 = 0.25;
    /// Tiles/s² at which a platform starts and stops: less than would slide a crate off it.
    pub const PLATFORM_ACCELERATION: f64 = 1.5;
    /// Seconds that it waits at each stop.
    pub const PLATFORM_WAIT: f64 = 0.75;
}

pub mod liquid {
    use super::ticks;

    /// The square tiles that springs and melted ice may add to a level that states no capacity.
    pub const SPARE_CAPACITY: f64 = 500.0;
    /// The fraction of its thrust that an engine loses under water.
    pub const THRUST_LOSS: f64 = 0.4;
    /// The fraction of its speed that a bullet keeps in each tick under water, and the longest that it lasts.
    pub const BULLET_KEPT: f64 = 0.86;
    pub const BULLET_TICKS: u32 = ticks(0.25);
    /// The immersion at which a body is wet, and at which its fuse goes out.
    pub const WET: f64 = 0.05;
    pub const DOUSED: f64 = 0.3;
    /// Tiles a second. A slower body makes no splash.
    pub const SPLASH_SPEED: f64 = 1.0;
    /// The density at which a spring or a pump can push no more in: that of 80 tiles down.
    pub const BACK_PRESSURE: f64 = 1.1;
    /// The fill at which a float switch turns on, and off again.
    pub const FLOAT: [f64; 2] = [0.6, 0.3];
    /// Tiles above its deck from which a depot takes water, and the square tiles a second that each tile of it takes.
    pub const DEPOT_REACH: f64 = 1.5;
    pub const DEPOT_RATE: f64 = 0.6;
}

/// Heat runs from 0 to 1, and its rates are for each second.
pub mod lava {
    use super::ticks;

    /// Tiles within which lava heats a ship, and the heat of a square tile at no distance. A ship
    /// that floats on it overheats in under a second, and one that skims it in about three.
    pub const HEAT_REACH: f64 = 2.5;
    pub const HEAT_RATE: f64 = 0.5;
    pub const AIR_COOLING: f64 = 0.2;
    pub const WATER_COOLING: f64 = 2.0;
    /// The heat at which a pilot is warned.
    pub const WARNING: f64 = 0.4;
    /// How often an overheated ship is burnt, and the fractions of its hull that it loses then: above
    /// the lava, and more when wholly in it.
    pub const BURN_TICKS: u32 = ticks(0.25);
    pub const BURN_DAMAGE: [f64; 2] = [0.05, 0.25];
    /// Seconds in lava that burn through a cable, burn wood away, and melt a square tile of ice.
    pub const CABLE_SECONDS: f64 = 1.0;
    pub const WOOD_SECONDS: f64 = 3.0;
    pub const ICE_SECONDS: f64 = 1.0;
    /// How often it melts the tiles of ice that it touches: sooner than it can fall asleep.
    pub const MELT_TICKS: u32 = ticks(0.35);
    /// The particles, of the nine in a full tile, that make it rock once one of them is quenched.
    pub const CRUST: usize = 3;
}

/// The gadgets of an expedition.
pub mod gadget {
    use super::ticks;
    use crate::physics::Spring;

    /// Tiles within which a second cable takes a load: less than the hook's reach, so that a pilot can
    /// let go near one.
    pub const SECOND_REACH: f64 = 5.0;
    /// A rod regains its length at this rate for each tile that it lacks, up to `ROD_SPEED`.
    pub const ROD_STIFFNESS: f64 = 12.0;
    pub const ROD_SPEED: f64 = 3.0;
    pub const BUNGEE: Spring = Spring::new(0.6, 0.12, 0.8);
    /// Tiles/s² for each tile that a rod with a bungee is compressed.
    pub const POGO: f64 = 14.0;
    pub const MAGNET_RANGE: f64 = 3.5;
    /// Tiles/s², on a drone and on a shot.
    pub const MAGNET_PULL: [f64; 2] = [12.0, 30.0];
    /// Tanks a second.
    pub const LIVE_CABLE_DRAIN: f64 = 0.004;
    pub const FLAIL_MASS: f64 = 0.8;
    /// Tiles below a ship at which its flail appears, and the clear tiles that it needs below that.
    pub const FLAIL_DROP: f64 = 1.5;
    pub const FLAIL_ROOM: f64 = 0.7;
    /// How long the winch must stall to drop the anchor: longer than a press that chooses a hook.
    pub const ANCHOR_TICKS: u32 = ticks(0.3);
    pub const ANCHOR_REACH: f64 = 10.0;
    /// The mass whose weight a balloon leaves to the ship, and how long a burst one takes to replace.
    pub const BALLOON_LEAVES: f64 = 0.6;
    pub const BALLOON_TICKS: u32 = ticks(6.0);
    /// A sling multiplies the speed of a load that is faster than `SLING_SPEED`.
    pub const SLING: f64 = 2.2;
    pub const SLING_SPEED: f64 = 2.0;
    pub const SHOCK_SPEED: f64 = 4.0;
    pub const SHOCK_RADIUS: f64 = 3.0;
    pub const SHOCK_TICKS: u32 = ticks(1.5);
    /// Tiles from a chain within which it stops a shot.
    pub const CHAIN_WIDTH: f64 = 0.35;
    /// Tanks for each tile that a load moves against its ship.
    pub const DYNAMO: f64 = 0.006;

    /// A water cannon's tank is 30 square tiles, or 9 seconds of spray. It takes in `REFILL_PARTICLES` a tick.
    pub const TANK_PARTICLES: u32 = 270;
    pub const REFILL_PARTICLES: u32 = 3;
    /// Tiles ahead of a ship's centre.
    pub const NOZZLE: f64 = 1.2;
    pub const JET_SPEED: f64 = 14.0;
    pub const JET_SOUND_TICKS: u32 = ticks(0.2);
    pub const RICOCHET_TICKS: u32 = ticks(2.5);
    /// Tiles a second that a cannon's shot gives its ship: more than gravity takes between shots.
    pub const RECOIL: f64 = 3.0;
    pub const SHELL_RADIUS: f64 = 2.5;
    /// In shots.
    pub const SHELL_DAMAGE: u32 = 3;
    pub const SEEKER_RANGE: f64 = 10.0;
    /// Radians a second.
    pub const SEEKER_TURN: f64 = 7.0;

    pub const TORCH_REACH: f64 = 4.5;
    pub const TORCH_WIDTH: f64 = 0.4;
    /// The thrust under water, as a multiple of that in air.
    pub const PROPELLER: f64 = 1.4;
    /// Tiles a second sideways.
    pub const DASH: f64 = 7.0;
    /// Wings resist a fall of over `WING_STALL`, by `WING_DRAG` tiles/s² for each tile a second more.
    pub const WING_STALL: f64 = 2.5;
    pub const WING_DRAG: f64 = 4.0;
    pub const BOUNCE: f64 = 0.5;
    /// A mirror turns a shot whose direction has less than this along the ship's nose.
    pub const MIRROR_EDGE: f64 = 0.2;
    pub const DRILL_RADIUS: f64 = 2.3;
    pub const AIRBAG_HULL: f64 = 0.3;
    pub const AIRBAG_TICKS: u32 = ticks(3.0);
}
