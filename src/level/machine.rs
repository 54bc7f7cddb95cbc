//! What a level says of its machines. Each `USUAL` is a table of format 1 that leaves out all that
//! it may, and so never changes.

use std::borrow::Cow;

use super::pattern::{Fault, Program, Role};
use super::words::words;
use crate::geometry::{Vec2, vec2};
use crate::physics::TICKS_PER_SECOND;
use crate::terrain::Cell;

/// Text that has a default.
pub type Text = Cow<'static, str>;

pub const USUAL_LINK: Text = Cow::Borrowed("red");

words!(
    /// Clockwise, as [`Side`](crate::terrain::Side) is.
    Way { Up = "up", Right = "right", Down = "down", Left = "left" }
);
words!(Opens { Timer = "timer", Near = "near", Key = "key", Switch = "switch", OneWay = "one-way" });
words!(Runs { With = "with", Without = "without" });
words!(DroneKind { Patrol = "patrol", Hunter = "hunter" });
words!(PickupKind { FuelCan = "fuel-can", Wrench = "wrench", SpareLife = "spare-life" });

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn vector(self) -> Vec2 {
        [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)][self as usize]
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn degrees(self) -> f64 {
        f64::from(self as u8) * 90.0
    }
}

/// A timer that is off and then on, over and over. All three are seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle {
    pub off: f64,
    pub on: f64,
    /// How far it has already run when the level begins.
    pub phase: f64,
}

impl Cycle {
    const ALWAYS: Self = Self { off: 0.0, on: 3.0, phase: 0.0 };

    pub fn is_on(self, tick: u32) -> bool {
        let [now, off, _] = self.ticks(tick);
        now >= off
    }

    /// The ticks left of the present spell, and the whole of it, unless it never ends.
    pub fn spell(self, tick: u32) -> Option<[u32; 2]> {
        let [now, off, on] = self.ticks(tick);
        (off > 0).then(|| if now < off { [off - now, off] } else { [off + on - now, on] })
    }

    /// How far it is into a round, and the lengths of the round's two spells.
    fn ticks(self, tick: u32) -> [u32; 3] {
        let [phase, off, on] = [self.phase, self.off, self.on]
            .map(|seconds| (seconds * f64::from(TICKS_PER_SECOND) + 0.5) as u32);
        [tick.wrapping_add(phase) % (off + on).max(1), off, on]
    }
}

/// When a machine works. A link is live once its key is taken, and while its switch is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    /// With none, it always does.
    pub link: Text,
    pub runs: Runs,
}

impl Power {
    const USUAL: Self = Self { link: Cow::Borrowed(""), runs: Runs::With };

    /// The link that it answers to, if any.
    pub fn link(&self) -> Option<&str> {
        (!self.link.is_empty()).then_some(&self.link)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blaster {
    /// Degrees.
    pub facing: f64,
    /// The patterns as they were typed, right or wrong.
    pub spawn: Text,
    pub rotation: Text,
    pub speed: Text,
    pub power: Power,
}

impl Blaster {
    pub const USUAL: Self = Self {
        facing: 0.0,
        spawn: Cow::Borrowed("1500, x"),
        rotation: Cow::Borrowed(""),
        speed: Cow::Borrowed("6"),
        power: Power::USUAL,
    };

    pub fn program(&self) -> Result<Program, (Role, Fault)> {
        Program::parse(&self.spawn, &self.rotation, &self.speed)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gate {
    pub size: [i32; 2],
    pub opens: Opens,
    pub link: Text,
    /// The way through a one-way gate.
    pub toward: Way,
    /// Tiles within which a ship opens it.
    pub range: f64,
    /// Tiles a second, of each half.
    pub speed: f64,
    pub cycle: Cycle,
}

impl Gate {
    pub const USUAL: Self = Self {
        size: [1, 4],
        opens: Opens::Timer,
        link: USUAL_LINK,
        toward: Way::Right,
        range: 4.0,
        speed: 3.0,
        cycle: Cycle { off: 3.0, on: 3.0, phase: 0.0 },
    };

    /// Whether it parts up and down. It parts along its length or, if square, across `toward`.
    pub fn is_upright(&self) -> bool {
        let [width, height] = self.size;
        height > width || height == width && self.toward.is_level()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rod {
    /// The tiles that it fills when it is right out.
    pub size: [i32; 2],
    pub toward: Way,
    /// Tiles a second.
    pub speed: f64,
    pub cycle: Cycle,
    pub power: Power,
}

impl Rod {
    pub const USUAL: Self = Self {
        size: [1, 4],
        toward: Way::Down,
        speed: 4.0,
        cycle: Cycle { off: 2.5, on: 1.5, phase: 0.0 },
        power: Power::USUAL,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fan {
    /// The tiles that its wind fills.
    pub size: [i32; 2],
    pub toward: Way,
    /// Tiles/s² on an empty ship. It is a force, so a heavy crate feels it less.
    pub strength: f64,
    pub cycle: Cycle,
    pub power: Power,
}

impl Fan {
    pub const USUAL: Self = Self {
        size: [3, 8],
        toward: Way::Up,
        strength: 7.0,
        cycle: Cycle::ALWAYS,
        power: Power::USUAL,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Magnet {
    /// Tiles at which it has faded to nothing.
    pub range: f64,
    /// Tiles/s² toward it, and clockwise round it, on a body of any mass beside it.
    pub strength: f64,
    pub swirl: f64,
    pub cycle: Cycle,
    pub power: Power,
}

impl Magnet {
    pub const USUAL: Self =
        Self { range: 7.0, strength: 12.0, swirl: 0.0, cycle: Cycle::ALWAYS, power: Power::USUAL };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drone {
    pub kind: DroneKind,
    /// The tiles that a patrol passes before it comes back, from its own.
    pub path: Vec<Cell>,
    /// Seconds for a round of the path, and those already flown when the level begins.
    pub lap: f64,
    pub phase: f64,
    /// How fast a hunter flies, in tiles a second, and how many tiles it sees.
    pub speed: f64,
    pub range: f64,
    /// How many shots bring it down.
    pub armour: u32,
}

impl Drone {
    pub const USUAL: Self = Self {
        kind: DroneKind::Patrol,
        path: Vec::new(),
        lap: 8.0,
        phase: 0.0,
        speed: 4.0,
        range: 12.0,
        armour: 2,
    };
}
