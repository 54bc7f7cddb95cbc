//! What a body is made of. Stored flights depend on every number.

use super::keyword::words;

words!(Material { Wood = "wood", Stone = "stone", Steel = "steel", Rubber = "rubber", Ice = "ice", Glass = "glass" });

impl Material {
    /// Ships to the square tile. Water's is 1.
    pub fn density(self) -> f64 {
        match self {
            Self::Wood => 0.6,
            Self::Stone => 2.4,
            Self::Steel => 5.0,
            Self::Rubber => 1.1,
            Self::Ice => 0.9,
            Self::Glass => 2.0,
        }
    }

    pub fn friction(self) -> f64 {
        match self {
            Self::Wood => 0.6,
            Self::Stone => 0.8,
            Self::Steel => 0.5,
            Self::Rubber => 1.0,
            Self::Ice => 0.0,
            Self::Glass => 0.3,
        }
    }

    pub fn bounce(self) -> f64 {
        match self {
            Self::Rubber => 0.8,
            Self::Glass => 0.2,
            Self::Wood | Self::Stone | Self::Steel | Self::Ice => 0.0,
        }
    }
}
