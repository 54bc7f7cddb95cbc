//! A theme's colours, rock, sprites, and the rules that place them. `docs/contributors/art.md` has each key.

use std::sync::OnceLock;

use egui::Color32;
use serde::Deserialize;

use super::Atlas;
use crate::level::{Keyword, Theme};

pub struct Place {
    pub rules: Rules,
    pub atlas: Atlas,
    /// The WGSL of its `surface`.
    pub rock: &'static str,
}

impl Place {
    pub fn of(theme: Theme) -> &'static Self {
        static ALL: [OnceLock<Place>; Theme::WORDS.len()] = [const { OnceLock::new() }; _];
        macro_rules! files {
            ($name:literal) => {
                [
                    resource!("places/", $name, ".toml"),
                    resource!("places/", $name, ".svg"),
                    resource!("places/", $name, ".wgsl"),
                ]
            };
        }
        ALL[theme as usize].get_or_init(|| {
            let [rules, sheet, rock] = match theme {
                Theme::Moss => files!("moss"),
                Theme::Sand => files!("sand"),
                Theme::Crystal => files!("crystal"),
                Theme::Magma => files!("magma"),
                Theme::Frost => files!("frost"),
                Theme::Sky => files!("sky"),
                Theme::Temple => files!("temple"),
                Theme::Clockwork => files!("clockwork"),
            };
            let rules = toml::from_str(rules).unwrap_or_else(|error| panic!("{theme:?}: {error}"));
            Self { rules, atlas: Atlas::new(&[sheet], [2048, 1280], 1.0), rock }
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub Color32);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(hex: String) -> Result<Self, String> {
        Color32::from_hex(&hex).map(Self).map_err(|_| format!("`{hex}` is not a colour"))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub air: Air,
    pub light: Ambience,
    pub grade: Grade,
    pub shaft: Shaft,
    #[serde(rename = "landmark")]
    pub landmarks: Vec<Landmark>,
    #[serde(rename = "prop")]
    pub props: Vec<Prop>,
    pub weather: Vec<Weather>,
    #[serde(rename = "animal")]
    pub animals: Vec<Animal>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Air {
    pub haze: [Colour; 3],
    #[serde(default)]
    pub slope: f32,
    #[serde(default)]
    pub wall: f32,
    #[serde(default)]
    pub shimmer: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ambience {
    pub ambient: Colour,
    pub rim: Colour,
    #[serde(default = "whole::<3, _>")]
    pub depth: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grade {
    pub shadows: Colour,
    pub highlights: Colour,
    pub saturation: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shaft {
    pub colour: Colour,
    pub strength: f32,
    pub lean: f64,
    pub spacing: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub sprites: Vec<String>,
    pub parallax: f64,
    pub scale: f32,
    pub spacing: [f64; 2],
    #[serde(default)]
    pub offset: [f64; 2],
    #[serde(default)]
    pub jitter: [f64; 2],
    pub fog: f32,
    #[serde(default)]
    pub spin: f64,
    #[serde(default)]
    pub swing: f64,
    #[serde(default)]
    pub drift: f64,
    #[serde(default)]
    pub glow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    Floor,
    Roof,
    Wall,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub sprites: Vec<String>,
    pub on: Surface,
    pub chance: f32,
    pub role: Option<String>,
    #[serde(default)]
    pub front: bool,
    #[serde(default = "whole::<1, _>")]
    pub room: f64,
    #[serde(default)]
    pub flat: f64,
    #[serde(default)]
    pub apart: f64,
    #[serde(default = "whole::<1, _>")]
    pub count: i32,
    #[serde(default)]
    pub patchy: f32,
    #[serde(default)]
    pub size: Size,
    #[serde(default)]
    pub tilt: f64,
    #[serde(default)]
    pub sway: f64,
    #[serde(default)]
    pub glow: f32,
    pub light: Option<Lamp>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    pub colour: Colour,
    pub radius: f32,
    pub strength: f32,
    #[serde(default)]
    pub at: (f32, f32),
    #[serde(default)]
    pub flicker: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub sprite: String,
    pub colour: Colour,
    pub opacity: f32,
    pub density: f64,
    pub size: Size,
    pub velocity: [f64; 2],
    #[serde(default)]
    pub wander: f64,
    #[serde(default)]
    pub spin: f64,
    #[serde(default)]
    pub glow: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Animal {
    pub rest: String,
    pub frames: Vec<String>,
    pub on: Surface,
    pub flies: bool,
    pub chance: f32,
    pub count: i32,
    pub speed: f64,
    #[serde(default)]
    pub size: Size,
    #[serde(default)]
    pub glow: f32,
}

/// The least and the greatest scale.
#[derive(Clone, Copy, Deserialize)]
pub struct Size(f32, f32);

impl Size {
    pub fn pick(self, chance: f32) -> f32 {
        egui::lerp(self.0..=self.1, chance)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(1.0, 1.0)
    }
}

fn whole<const N: u8, T: From<u8>>() -> T {
    N.into()
}
