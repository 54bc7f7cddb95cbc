//! The colours that have a meaning, as sRGB. Each is always shown with a shape or a word.

use crate::level::{CrateKind, PadKind};
use crate::terrain::Tile;

pub type Rgb = [u8; 3];

const fn hex(code: u32) -> Rgb {
    [(code >> 16) as u8, (code >> 8) as u8, code as u8]
}

/// The start, and the ship.
pub const CYAN: Rgb = hex(0x4F_E3FF);
/// Cargo, fuel, and the focus.
pub const AMBER: Rgb = hex(0xFF_B03A);
/// The depot, and safety.
pub const GREEN: Rgb = hex(0x6B_F59A);
/// Danger.
pub const RED: Rgb = hex(0xFF_4F6D);
/// Repair.
pub const VIOLET: Rgb = hex(0xC7_9BFF);
pub const PANEL: Rgb = hex(0x0F_1728);
pub const TEXT: Rgb = hex(0xEA_F2FF);
pub const QUIET: Rgb = hex(0x86_97B8);

pub const AIR: Rgb = hex(0x10_1A33);
/// Rock at its lit edge, and deep inside.
pub const ROCK: Rgb = hex(0x4A_4F7A);
pub const DEEP_ROCK: Rgb = hex(0x0A_0B14);
pub const RIM: Rgb = hex(0x8C_93C8);
pub const MOSS: Rgb = hex(0x52_D6B0);

pub fn pad(kind: PadKind) -> Rgb {
    match kind {
        PadKind::Start => CYAN,
        PadKind::Depot => GREEN,
        PadKind::Fuel => AMBER,
        PadKind::Repair => VIOLET,
    }
}

pub fn cargo(kind: CrateKind) -> Rgb {
    match kind {
        CrateKind::Standard => AMBER,
        CrateKind::Heavy => hex(0xE0_8A4A),
        CrateKind::Fragile => hex(0x8F_DFF5),
        CrateKind::Explosive => RED,
        CrateKind::Ballast => QUIET,
    }
}

pub fn tile(tile: Tile) -> Rgb {
    match tile {
        Tile::Air => AIR,
        Tile::Metal => hex(0x7C_8CA8),
        Tile::Ice => hex(0x8C_CBE8),
        Tile::Crumbling => hex(0xA8_7850),
        Tile::Rock | Tile::BottomLeft | Tile::BottomRight | Tile::TopRight | Tile::TopLeft => ROCK,
    }
}
