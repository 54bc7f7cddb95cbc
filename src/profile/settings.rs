//! `settings.toml`. A missing key takes its default, and a number out of range is clamped.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::bindings::Table;
use super::lenient::BadValue;
use super::store::Stored;
use super::{Bindings, Command, Control, Hardware};
use crate::i18n::Message;
use crate::i18n::spelling::unknown_word;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// `None` uses the system's language.
    pub language: Option<String>,
    pub video: Video,
    pub volume: Volume,
    pub assists: Assists,
    pub controls: Controls,
    pub touch: super::Thumbs,
    pub hangar: super::Hangar,
    /// Labels of the keys that differ from a US keyboard, learned from key presses.
    pub key_labels: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Video {
    pub mode: Mode,
    /// In logical pixels for a window, and in physical ones for a monitor's mode.
    pub size: [u32; 2],
    pub vsync: bool,
    /// Frames a second, or 0 for no cap.
    pub frame_cap: u32,
    /// Per cent.
    pub interface_scale: u32,
    pub quality: Quality,
    pub moving_background: bool,
    pub shake: bool,
    pub high_contrast: bool,
    pub minimap: bool,
    /// Whether the player's best flight is shown beside them.
    pub ghost: bool,
    /// Whether, in the campaign, the next time mark's ghost takes its place.
    pub medal_ghost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// Low with a software renderer or after slow frames, and otherwise high.
    Auto,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Window,
    Borderless,
    Fullscreen,
}

/// Each in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volume {
    pub master: u32,
    pub music: u32,
    pub effects: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Assists {
    /// Per cent of the normal tick rate.
    pub speed: u32,
    pub self_levelling: bool,
    pub gentle_landings: bool,
    pub endless_fuel: bool,
    pub no_damage: bool,
    pub flight_path: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "ControlsFile", into = "ControlsFile")]
pub struct Controls {
    /// Per cent of a stick's or a trigger's travel.
    pub dead_zone: u32,
    /// Per cent of the ship's fastest turn.
    pub turn_rate: u32,
    pub bindings: Bindings,
}

impl Video {
    pub const SMALLEST: [u32; 2] = [800, 600];
    /// The graphics library's size limit, in pixels.
    pub const LARGEST_SIDE: u32 = 8192;
    pub const SCALES: RangeInclusive<u32> = 80..=150;
    const FRAME_CAPS: RangeInclusive<u32> = 5..=1000;
}

impl Volume {
    pub const RANGE: RangeInclusive<u32> = 0..=100;
}

impl Assists {
    pub const SPEEDS: RangeInclusive<u32> = 50..=100;
}

impl Controls {
    pub const DEAD_ZONES: RangeInclusive<u32> = 0..=50;
    pub const TURN_RATES: RangeInclusive<u32> = 40..=100;
}

impl Default for Video {
    fn default() -> Self {
        Self {
            mode: Mode::Window,
            size: [1280, 720],
            vsync: true,
            frame_cap: 0,
            interface_scale: 100,
            quality: Quality::Auto,
            moving_background: true,
            shake: true,
            high_contrast: false,
            minimap: true,
            ghost: true,
            medal_ghost: true,
        }
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self { master: 100, music: 80, effects: 100 }
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            speed: 100,
            self_levelling: false,
            gentle_landings: false,
            endless_fuel: false,
            no_damage: false,
            flight_path: false,
        }
    }
}

impl Default for Controls {
    fn default() -> Self {
        Self { dead_zone: 20, turn_rate: 100, bindings: Bindings::default() }
    }
}

impl Stored for Settings {
    const FILE: &str = "settings.toml";

    fn faults(file: &toml::Table) -> Vec<BadValue> {
        let tables = TABLES.map(|(name, ..)| file.get("controls")?.get(name)?.as_table().cloned());
        read_bindings(tables.map(Option::unwrap_or_default)).1
    }

    fn mend(&mut self) {
        let clamp =
            |n: &mut u32, range: RangeInclusive<u32>| *n = (*n).clamp(*range.start(), *range.end());
        let video = &mut self.video;
        for (side, least) in video.size.iter_mut().zip(Video::SMALLEST) {
            clamp(side, least..=Video::LARGEST_SIDE);
        }
        if video.frame_cap != 0 {
            clamp(&mut video.frame_cap, Video::FRAME_CAPS);
        }
        clamp(&mut video.interface_scale, Video::SCALES);
        let Volume { master, music, effects } = &mut self.volume;
        for volume in [master, music, effects] {
            clamp(volume, Volume::RANGE);
        }
        clamp(&mut self.assists.speed, Assists::SPEEDS);
        clamp(&mut self.controls.dead_zone, Controls::DEAD_ZONES);
        clamp(&mut self.controls.turn_rate, Controls::TURN_RATES);
    }
}

/// A list of controls for each command name. Values are parsed later, so that commands from a later
/// version can hold anything.
type RawBindings = toml::Table;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct ControlsFile {
    dead_zone: Option<u32>,
    turn_rate: Option<u32>,
    pilot1: RawBindings,
    pilot2: RawBindings,
    pad1: RawBindings,
    pad2: RawBindings,
}

/// Each table's name, pilot and hardware, in the order of the fields of [`ControlsFile`].
const TABLES: [(&str, usize, Hardware); 4] = [
    ("pilot1", 0, Hardware::Keyboard),
    ("pilot2", 1, Hardware::Keyboard),
    ("pad1", 0, Hardware::Pad),
    ("pad2", 1, Hardware::Pad),
];

impl From<Controls> for ControlsFile {
    fn from(Controls { dead_zone, turn_rate, bindings }: Controls) -> Self {
        let [pilot1, pilot2, pad1, pad2] = TABLES.map(|(_, pilot, hardware)| {
            let names = |command| bindings.of((pilot, command), hardware).iter().map(|c| c.name());
            let entry = |c: Command| (c.word().to_owned(), names(c).collect::<Vec<_>>().into());
            Command::ALL.into_iter().map(entry).collect()
        });
        Self { dead_zone: Some(dead_zone), turn_rate: Some(turn_rate), pilot1, pilot2, pad1, pad2 }
    }
}

impl From<ControlsFile> for Controls {
    fn from(file: ControlsFile) -> Self {
        let Self { dead_zone, turn_rate, .. } = Self::default();
        Self {
            dead_zone: file.dead_zone.unwrap_or(dead_zone),
            turn_rate: file.turn_rate.unwrap_or(turn_rate),
            bindings: read_bindings([file.pilot1, file.pilot2, file.pad1, file.pad2]).0,
        }
    }
}

/// Reads the bindings in `tables`, dropping and reporting each control that cannot be bound.
fn read_bindings(tables: [RawBindings; 4]) -> (Bindings, Vec<BadValue>) {
    let (mut bindings, mut seen, mut bad_values) = (Bindings::default(), Vec::new(), Vec::new());
    for ((name, pilot, hardware), mut entries) in TABLES.into_iter().zip(tables) {
        seen.retain(|control: &Control| control.hardware() == Hardware::Keyboard);
        let mut table = Table::new();
        for command in Command::ALL {
            let Some(value) = entries.remove(command.word()) else { continue };
            for value in value.as_array().map_or(std::slice::from_ref(&value), |list| list) {
                let slot = table.get(&command).map_or(0, Vec::len);
                match read_control(value, hardware, slot, &seen) {
                    Ok(control) => {
                        seen.push(control);
                        table.entry(command).or_default().push(control);
                    }
                    Err(cause) => {
                        bad_values.push((format!("controls.{name}.{}", command.word()), cause))
                    }
                }
            }
        }
        bindings.assign(pilot, hardware, table);
    }
    (bindings, bad_values)
}

fn read_control(
    value: &toml::Value,
    hardware: Hardware,
    slot: usize,
    seen: &[Control],
) -> Result<Control, Message> {
    let name = value.as_str().ok_or("value-not-text")?;
    let known = || Control::all().map(Control::name).collect::<Vec<_>>();
    let control = Control::named(name).ok_or_else(|| unknown_word(name, &known()))?;
    let message_id = match () {
        () if control.hardware() != hardware || control.is_fixed() => "control-unbindable",
        () if seen.contains(&control) => "control-bound-twice",
        () if slot >= hardware.slots() => "control-one-too-many",
        () => return Ok(control),
    };
    Err(Message::new(message_id).with("control", control.name()))
}
