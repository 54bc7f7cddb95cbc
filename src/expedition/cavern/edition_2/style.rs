//! What makes the caves of one place unlike those of another.

use crate::level::Theme;
use crate::physics::Liquid;

pub struct Style {
    pub shape: Shape,
    /// The least and the most of a chamber's half-width, and of its half-height, in tiles.
    pub radii: [[f64; 2]; 2],
    /// Radians by which a chamber may lean.
    pub tilt: f64,
    /// Multiplies the two axes of the direction in which the cave grows.
    pub grain: [f64; 2],
    pub is_square_cut: bool,
    /// Tiles by which noise moves a wall, and its waves in a tile on each axis.
    pub roughness: f64,
    pub frequency: [f64; 2],
    /// Multiplies the chambers after they are laid out, so that they may run together.
    pub swell: f64,
    /// The noise above which the inside of a chamber is an island.
    pub islands: f64,
    /// Each chamber has one of these, and may have one of the hazards.
    pub features: &'static [Feature],
    pub hazards: &'static [Feature],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Oval,
    Gallery,
    Dome,
    Gem,
    Cog,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    Pool(Liquid),
    Chain,
    Pendulum,
    Gear,
    Fan,
    Magnet,
    Blaster,
    Patrol,
    Hunter,
}

const WATER: Feature = Feature::Pool(Liquid::Water);
const LAVA: Feature = Feature::Pool(Liquid::Lava);

const PLAIN: Style = Style {
    shape: Shape::Oval,
    radii: [[13.0, 19.0], [10.5, 14.0]],
    tilt: 0.0,
    grain: [1.0, 1.0],
    is_square_cut: false,
    roughness: 0.0,
    frequency: [0.08, 0.08],
    swell: 1.0,
    islands: 1.0,
    features: &[],
    hazards: &[],
};

impl Style {
    pub fn of(place: Theme) -> &'static Self {
        use Feature::{Blaster, Chain, Fan, Gear, Hunter, Magnet, Patrol, Pendulum};
        match place {
            Theme::Moss => &Self {
                tilt: 0.3,
                grain: [1.0, 0.6],
                roughness: 2.6,
                islands: 0.25,
                features: &[WATER, WATER, Chain],
                hazards: &[Patrol, Pendulum, Hunter],
                ..PLAIN
            },
            Theme::Sand => &Self {
                shape: Shape::Gallery,
                radii: [[10.0, 17.0], [7.5, 9.0]],
                is_square_cut: true,
                roughness: 0.9,
                frequency: [0.04, 0.3],
                features: &[Chain, Chain, WATER],
                hazards: &[Patrol, Blaster, Fan],
                ..PLAIN
            },
            Theme::Temple => &Self {
                shape: Shape::Dome,
                radii: [[11.0, 16.0], [10.0, 14.0]],
                grain: [1.0, 0.4],
                is_square_cut: true,
                roughness: 0.4,
                features: &[WATER],
                hazards: &[Pendulum, Blaster],
                ..PLAIN
            },
            Theme::Crystal => &Self {
                shape: Shape::Gem,
                radii: [[14.0, 19.0], [13.0, 18.0]],
                islands: 0.4,
                tilt: 0.7,
                roughness: 1.2,
                frequency: [0.2, 0.2],
                features: &[Magnet, Chain, WATER],
                hazards: &[Blaster, Hunter],
                ..PLAIN
            },
            Theme::Clockwork => &Self {
                shape: Shape::Cog,
                radii: [[12.0, 16.0], [12.0, 16.0]],
                features: &[Gear, Gear, Pendulum],
                hazards: &[Patrol, Magnet, Blaster],
                ..PLAIN
            },
            Theme::Magma => &Self {
                radii: [[11.0, 14.0], [13.0, 18.0]],
                islands: 0.35,
                grain: [0.6, 1.0],
                roughness: 2.8,
                frequency: [0.2, 0.04],
                features: &[LAVA, LAVA, Chain],
                hazards: &[Fan, Hunter, Patrol],
                ..PLAIN
            },
            Theme::Frost => &Self {
                radii: [[16.0, 21.0], [9.0, 12.0]],
                tilt: 0.8,
                roughness: 2.0,
                frequency: [0.3, 0.05],
                features: &[Fan, WATER, Chain],
                hazards: &[Patrol, Hunter, Pendulum],
                ..PLAIN
            },
            Theme::Sky => &Self {
                radii: [[12.0, 16.0], [10.0, 13.0]],
                roughness: 3.0,
                frequency: [0.05, 0.09],
                swell: 2.0,
                islands: 0.3,
                features: &[Fan, Magnet],
                hazards: &[Patrol, Hunter],
                ..PLAIN
            },
        }
    }
}
