//! The sounds and music that a frame requests.

use serde::{Deserialize, Serialize};

use crate::geometry::Vec2;
use crate::level::{Draft, ObjectKind, Theme, music};

macro_rules! sounds {
    ($($name:ident)*) => {
        /// Each has a recipe in `resources/sounds.toml`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Sound {
            $($name,)*
            /// The hum of the force field at this index of [`ObjectKind::ALL`].
            Hum(usize),
        }
        #[cfg(test)]
        impl Sound {
            pub const NAMED: &[Self] = &[$(Self::$name),*];
        }
    };
}

sounds! {
    MenuMove MenuStep MenuAccept MenuBack
    Engine Righting LowFuel Dry Refuel Repair Full Wreck Revival
    HookShot HookCrate HookRock HookMiss HookRelease HookAim Winch CableTaut CableHum CableStrain CableCut
    Landing KnockRock KnockMetal KnockIce KnockRubble KnockCrate KnockRubber Dent Scrape Rumble
    Delivery Won Lost Medal Stamp Flutter
    Gun Roll Blaster BulletHit Drain Ignition Fuse Blast Crumble CrateCrack CrateBreak
    Bell Tick Board Grumble Snap Creak Sizzle
    Ring Escape Radio Relic
    Splash Steam Flow Lava Bubbles Overheat
    GateMotor GateSlide GateShut Jam Plate Key Pickup SpareLife Drone Alarm DroneDown
}

impl Sound {
    /// The hum of the kind of object with this `table` in a level file.
    pub fn hum(table: &str) -> Self {
        Self::Hum(ObjectKind::ALL.iter().take_while(|kind| kind.table() != table).count())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 to 1.
    pub gain: f32,
    /// From −1 on the left to 1 on the right.
    pub pan: f32,
    /// A multiple of the sound's own pitch.
    pub pitch: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, gain: 1.0, pan: 0.0, pitch: 1.0 }
    }
}

impl Cue {
    /// Merges this cue into `cues`, which hold each sound once: a hundred simultaneous shots become
    /// one loud shot, with pan and pitch averaged by power.
    pub fn join(self, cues: &mut Vec<Self>) {
        if self.gain <= 0.0 {
            return;
        }
        let Some(cue) = cues.iter_mut().find(|cue| cue.sound == self.sound) else {
            return cues.push(self);
        };
        let power = cue.gain * cue.gain + self.gain * self.gain;
        let share = self.gain * self.gain / power;
        cue.gain = power.sqrt().min(1.0);
        cue.pan += (self.pan - cue.pan) * share;
        cue.pitch += (self.pitch - cue.pitch) * share;
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tune {
    Title,
    Silence,
    Of(Theme),
    /// A level's own score.
    Own(String),
}

impl Tune {
    /// For a pilot who is at `point`.
    pub fn of_level(draft: &Draft, point: Vec2) -> Self {
        match music::Choice::of(&draft.music) {
            music::Choice::Default => Self::Of(draft.theme_at(point)),
            music::Choice::Silence => Self::Silence,
            music::Choice::Of(theme) => Self::Of(theme),
            music::Choice::Own(text) => Self::Own(text.to_owned()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Music {
    pub piece: Tune,
    /// Whether the music is ducked, for a pause or a result.
    pub is_ducked: bool,
}

/// Where a running flight is, which decides the reverb and the ambient bed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub theme: Theme,
    /// From 0 in a tight tunnel to 1 in a great hall.
    pub size: f64,
    /// How far under water the ships are, from 0 to 1, which muffles every effect.
    pub immersion: f64,
}

/// The audio of one frame. The default is silence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cues {
    pub music: Option<Music>,
    /// With no place, the bed fades out and new one-shot effects are dry.
    pub place: Option<Place>,
    /// The menu's sound for a press. The last one set in a frame wins.
    pub menu: Option<Sound>,
    /// Each is played once.
    pub once: Vec<Cue>,
    /// Each loops until a frame leaves it out.
    pub held: Vec<Cue>,
}
