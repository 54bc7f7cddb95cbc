//! The largest input that the game accepts. A limit may only grow.

use super::tuning::ticks;
pub use crate::i18n::text_file::FILE_MEBIBYTES;

pub const MAP_SIDE: u16 = 2048;
pub const OBJECTS: usize = 10_000;
/// TOML tokens in a level file. The map is one token, and each other token takes up to 150 bytes of
/// memory to parse.
pub const TOKENS: usize = 2_000_000;
/// Tiles in all the layers of an imported map: four layers of the largest size.
pub const LAYER_TILES: u64 = 4 * (MAP_SIDE as u64).pow(2);
pub const LAYERS: usize = 1024;
/// Different tiles in an imported map, counting each way that one is flipped.
pub const TILE_KINDS: usize = 200_000;
/// JSON objects or XML elements in one imported file. Each takes up to 500 bytes of memory.
pub const MAP_ELEMENTS: usize = 400_000;
pub const XML_DEPTH: usize = 64;
/// Of the tilesets and templates of one map together.
pub const LINKED_MEBIBYTES: u64 = 64;
pub const PICTURE_PIXELS: u64 = 32_000_000;
/// Notes on one import. The rest are counted.
pub const NOTES: usize = 500;
/// Tiles/s².
pub const GRAVITY: f64 = 200.0;
pub const LIVES: u32 = 99;
pub const PILOTS: usize = 2;
/// Tiles along a gate, a rod, a switch or the wind of a fan.
pub const MACHINE_SIDE: i32 = 128;
pub const PATH_STOPS: usize = 100;
/// Tiles across a body, and along a contraption.
pub const BODY_SIDE: f64 = 128.0;
pub const BODY_POINTS: usize = 64;
/// Lines in a body's `paint`.
pub const PAINT_MARKS: usize = 100;
pub const HOOKS: usize = 16;
/// Bodies, cargo and the parts of contraptions, together.
pub const PARTS: usize = 4000;
/// Pairs of convex pieces, of different parts, that lie in each other's bounds at the start.
pub const OVERLAPS: usize = 30_000;
/// A draft with errors is still drawn, but not its rock or parts past this many times their limits.
pub const SHOWN_EXCESS: usize = 2;
pub const ROCK_POINTS: usize = 512;
/// In all the rock polygons of a level: their points, and the tiles round their outlines.
pub const ALL_ROCK_POINTS: usize = 8192;
pub const ROCK_OUTLINE: u32 = 50_000;
/// Places where the sides of two rock polygons meet.
pub const ROCK_CROSSINGS: usize = 30_000;
/// Square tiles of liquid at once. One pool of more than `AWAKE_POOL` gets a warning.
pub const LIQUID: u32 = 6000;
pub const AWAKE_POOL: u32 = 2000;
/// Words in one list of links or of cargo.
pub const LIST: usize = 32;
/// What a counter or a rule counts up to.
pub const COUNT: u32 = 9999;
pub const DIFFICULTY: u32 = 10;
/// Of a level's own music: its text, its parts, and its steps and notes in all.
pub const SCORE_KIBIBYTES: usize = 32;
pub const SCORE_PARTS: usize = 16;
pub const SCORE_STEPS: usize = 20_000;
pub const PACK_LEVELS: usize = 200;
/// Of a pack's files together, unpacked.
pub const PACK_MEBIBYTES: u64 = 16;
/// In all the maps of a pack, since short rows are padded: four maps of the largest size.
pub const PACK_TILES: u64 = LAYER_TILES;
pub const ARMOUR: u32 = 99;
pub const PATTERN_PAIRS: usize = 1000;
pub const LOOP_COUNT: u32 = 1_000_000_000;
/// A day.
pub const WAIT_MILLIS: u32 = 86_400_000;
pub const SHOTS_A_SECOND: usize = 200;
/// Tiles a second.
pub const BULLET_SPEED: std::ops::RangeInclusive<f64> = 0.1..=1000.0;
/// Blasters hold their fire while this many are in flight.
pub const BULLETS: usize = 100_000;
/// An hour.
pub const REPLAY_TICKS: u32 = ticks(3600.0);
pub const REPLAY_MEBIBYTES: u64 = 32;
/// A day.
pub const FLIGHT_TICKS: u32 = ticks(86_400.0);
