//! The colours that have a meaning, as sRGB. Each is always shown with a shape or a word.

use crate::expedition::Loot;
use crate::level::assembly::Part;
use crate::level::objects::Hue;
use crate::level::pattern::Shot;
use crate::level::{Colours, CrateKind, Link, Material, PadKind, Theme};
use crate::physics::Liquid;
use crate::sim::{BodyKind, BodyView, Goods, Item};
use crate::terrain::Tile;

pub type Rgb = [u8; 3];

pub const fn hex(code: u32) -> Rgb {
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
pub const ORE: Rgb = hex(0x7C_F5E4);
/// Machines, and the air that fans move.
pub const STEEL: Rgb = hex(0x66_7094);
pub const WIND: Rgb = hex(0xBC_E4FF);
pub const PANEL: Rgb = hex(0x16_1925);
pub const TEXT: Rgb = hex(0xF4_EBD6);
pub const QUIET: Rgb = hex(0x9A_A0AE);
/// A ticket, its type, and the red of its stamp.
pub const PAPER: Rgb = hex(0xEB_DDB9);
pub const PRINT: Rgb = hex(0x2A_2320);
pub const STAMP: Rgb = hex(0xB5_362C);

/// The colours of a cavern, which have no meaning and so may differ from theme to theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeColours {
    /// Rock at its lit edge, and deep inside.
    pub rock: Rgb,
    pub deep: Rgb,
    pub rim: Rgb,
    pub growth: Rgb,
    pub crystal: Rgb,
    /// The air, and the two kinds of haze in it.
    pub air: Rgb,
    pub haze: [Rgb; 2],
}

impl ThemeColours {
    pub const HIGH_CONTRAST: Self =
        Self::of_codes([0x707070, 0x484848, 0xFFFFFF, 0xFFFFFF, 0, 0, 0, 0]);

    pub fn of(theme: Theme) -> Self {
        Self::of_codes(match theme {
            Theme::Moss => {
                [0x7C8468, 0x0A0E0A, 0xC4D0A0, 0x7CC850, 0xFFE0A0, 0x10302C, 0x1C4840, 0x245850]
            }
            Theme::Sand => {
                [0xA8805A, 0x100A08, 0xD8B888, 0x7C9CFF, 0xFFB870, 0x0C1C26, 0x163440, 0x214856]
            }
            Theme::Crystal => {
                [0x84509C, 0x0E0614, 0xC490E0, 0xFF8ED8, 0x78E8FF, 0x160B28, 0x44164C, 0x201C62]
            }
            Theme::Magma => {
                [0x5E606C, 0x0A080C, 0xD88860, 0xFF7C24, 0xFFA028, 0x281420, 0x40202C, 0x50283C]
            }
            Theme::Frost => {
                [0x587488, 0x070C12, 0x9CC0D4, 0xF2F8FF, 0x8CFFD0, 0x0C1E2C, 0x245068, 0x16484C]
            }
            Theme::Temple => {
                [0xA09C8C, 0x0A0E0C, 0xE0D0A8, 0x6CA43C, 0xFFDCA0, 0x0C1E2C, 0x245058, 0x305850]
            }
            Theme::Clockwork => {
                [0x9890A0, 0x0A0A10, 0xE0C890, 0xC08C36, 0xFFE7A0, 0x101428, 0x283058, 0x383050]
            }
            Theme::Sky => {
                [0xC8B8A0, 0x141018, 0xF0E0C8, 0x8CB850, 0xFFC890, 0x1C2050, 0x303068, 0x484078]
            }
        })
    }

    /// These, with a level's `own` in their places.
    pub fn with(self, own: Colours) -> Self {
        let tinted = |rgb: Rgb| {
            own.tint.map_or(rgb, |by| {
                [0, 1, 2].map(|i| (u16::from(rgb[i]) * u16::from(by[i]) / 255) as u8)
            })
        };
        Self {
            rock: tinted(self.rock),
            deep: tinted(self.deep),
            air: own.air.map_or(self.air, |air| air.map(|part| part / 2)),
            haze: own.air.map_or(self.haze, |air| [air; 2]),
            ..self
        }
    }

    const fn of_codes([rock, deep, rim, growth, crystal, air, near, far]: [u32; 8]) -> Self {
        Self {
            rock: hex(rock),
            deep: hex(deep),
            rim: hex(rim),
            growth: hex(growth),
            crystal: hex(crystal),
            air: hex(air),
            haze: [hex(near), hex(far)],
        }
    }

    /// Metal, ice and crumbling rock look the same in every theme.
    pub fn tile(&self, tile: Tile) -> Rgb {
        match tile {
            Tile::Air => self.air,
            Tile::Metal => hex(0x7C_8CA8),
            Tile::Ice => hex(0x7C_D0F4),
            Tile::Crumbling => hex(0xD8_9C8C),
            Tile::Rock | Tile::BottomLeft | Tile::BottomRight | Tile::TopRight | Tile::TopLeft => {
                self.rock
            }
        }
    }
}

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
        CrateKind::Explosive | CrateKind::Charge => RED,
        CrateKind::Ballast => QUIET,
        CrateKind::Massive => hex(0xE8_D26B),
    }
}

pub fn material(material: Material) -> Rgb {
    hex(match material {
        Material::Wood => 0xB0_7A48,
        Material::Stone => 0xB4_AE9E,
        Material::Steel => 0x8C_98BA,
        Material::Rubber => 0xD0_5A50,
        Material::Ice => 0xB4_E8FF,
        Material::Glass => 0x8F_E0D0,
    })
}

pub fn hue(hue: Hue) -> Rgb {
    match hue {
        Hue::White => TEXT,
        Hue::Amber => AMBER,
        Hue::Red => RED,
        Hue::Green => GREEN,
        Hue::Blue => hex(0x5A_96FF),
        Hue::Violet => VIOLET,
    }
}

pub fn liquid(kind: Liquid) -> Rgb {
    match kind {
        Liquid::Water => hex(0x2A_9CC8),
        Liquid::Lava => hex(0xFF_6A1E),
    }
}

pub fn part(part: &Part) -> Rgb {
    if part.is_cargo { AMBER } else { material(part.material) }
}

pub fn body(body: &BodyView) -> Rgb {
    match body.kind {
        BodyKind::Crate(kind) => cargo(kind),
        BodyKind::Part(_) => body.part.map_or(AMBER, part),
    }
}

/// In the order of the link names that are colours.
pub fn link(Link(number): Link) -> Rgb {
    const LINKS: [u32; 8] =
        [0xFF5A5A, 0x5A96FF, 0x5AE06E, 0xFFE84A, 0xC478FF, 0xFF9632, 0x46E8E8, 0xF4F4F4];
    hex(LINKS[number % LINKS.len()])
}

pub fn shot(shot: Shot) -> Rgb {
    match shot {
        Shot::Plain => RED,
        Shot::Heavy => hex(0xFF_7A30),
        Shot::Leech => hex(0xC8_F03C),
        Shot::Cutter => hex(0xF0_78FF),
        Shot::Bomb => hex(0xFF_3030),
    }
}

/// A key has the colour of its link instead.
pub fn goods(goods: Goods) -> Rgb {
    match goods {
        Goods::Item(Item::Key | Item::FuelCan) => AMBER,
        Goods::Item(Item::Wrench) => VIOLET,
        Goods::Item(Item::SpareLife) => CYAN,
        Goods::Item(Item::Relic) => hex(0xFF_E7A0),
        Goods::Token(token) if Loot::of_token(token) == Loot::DefenceWrench => CYAN,
        Goods::Token(_) => ORE,
    }
}
