//! Each kind of object, declared once. The reader, the writer, the Tiled importer, and the
//! designer's palette and inspector all work from this.

use std::ops::RangeInclusive;

use super::machine::{Text, USUAL_LINK};
use super::pattern::Role;
use super::words::Word;
use super::{
    Blaster, Chore, CrateKind, Cycle, Drone, DroneKind, Fan, Gate, Magnet, Opens, PadKind,
    PickupKind, Power, Rod, Task, Thing,
};
use crate::terrain::Cell;
use crate::tuning::{grapple, limit};

/// A key of an object's table, and where its value is kept.
pub struct Field<'a> {
    pub key: &'static str,
    /// If not, a file may leave it out, and it is then as its format says.
    pub required: bool,
    /// Whether it has any effect, as the other keys stand.
    pub applies: bool,
    pub slot: Slot<'a>,
}

pub enum Slot<'a> {
    Word(&'a mut dyn Choice),
    /// Tiles across.
    Width(&'a mut i32),
    /// Tiles across and down.
    Size(&'a mut [i32; 2]),
    Text(&'a mut String),
    Number(&'a mut f64, Scale),
    Count(&'a mut u32, RangeInclusive<u32>),
    /// A name in small letters. The empty one is none.
    Link {
        name: &'a mut String,
        may_be_none: bool,
    },
    /// Any text, so that a draft can hold a pattern with a fault. The checks find it.
    Pattern(&'a mut String, Role),
    /// Steps from the object's own tile. A file has the tiles that they lead to.
    Path(&'a mut Vec<Cell>),
}

/// A value that is one of a closed set of words.
pub trait Choice {
    fn words(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    /// Becomes what `word` means, in any case. Returns whether it is one of the words.
    fn choose(&mut self, word: &str) -> bool;
}

impl<T: Word + PartialEq> Choice for T {
    fn words(&self) -> Vec<&'static str> {
        T::WORDS.iter().map(|&(word, _)| word).collect()
    }

    fn word(&self) -> &'static str {
        let entry = T::WORDS.iter().find(|(_, meaning)| meaning == self);
        entry.expect("`words!` gives every variant a word").0
    }

    fn choose(&mut self, word: &str) -> bool {
        T::named(word).map(|meaning| *self = meaning).is_some()
    }
}

/// The numbers that a key takes, and a handy step between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    pub range: RangeInclusive<f64>,
    pub step: f64,
}

const DEGREES: Scale = Scale { range: -360.0..=360.0, step: 15.0 };
const SECONDS: Scale = Scale { range: 0.0..=3600.0, step: 0.25 };
const SOME_SECONDS: Scale = Scale { range: 0.25..=3600.0, step: 0.25 };
/// Tiles a second.
const SPEED: Scale = Scale { range: 0.1..=60.0, step: 0.5 };
/// Tiles.
const RANGE: Scale = Scale { range: 1.0..=limit::MACHINE_SIDE as f64 / 2.0, step: 0.5 };
const CABLE: Scale = Scale { range: grapple::SHORTEST..=grapple::LONGEST, step: 0.5 };
/// Tiles/s².
const PUSH: Scale = Scale { range: 0.0..=limit::GRAVITY, step: 0.5 };
const PUSH_OR_PULL: Scale = Scale { range: -limit::GRAVITY..=limit::GRAVITY, step: 0.5 };

impl<'a> Field<'a> {
    fn required(key: &'static str, slot: Slot<'a>) -> Self {
        Self { key, required: true, applies: true, slot }
    }

    fn optional(key: &'static str, slot: Slot<'a>) -> Self {
        Self { required: false, ..Self::required(key, slot) }
    }

    fn number(key: &'static str, number: &'a mut f64, scale: Scale) -> Self {
        Self::optional(key, Slot::Number(number, scale))
    }

    fn when(self, applies: bool) -> Self {
        Self { applies, ..self }
    }
}

impl Cycle {
    fn fields(&mut self) -> [Field<'_>; 3] {
        let ever_stops = self.off > 0.0;
        [
            Field::number("off", &mut self.off, SECONDS),
            Field::number("on", &mut self.on, SOME_SECONDS).when(ever_stops),
            Field::number("phase", &mut self.phase, SECONDS).when(ever_stops),
        ]
    }
}

impl Power {
    fn fields(&mut self) -> [Field<'_>; 2] {
        let is_linked = self.link().is_some();
        [
            Field::optional("link", Slot::Link { name: self.link.to_mut(), may_be_none: true }),
            Field::optional("runs", Slot::Word(&mut self.runs)).when(is_linked),
        ]
    }
}

impl Thing {
    /// One of each kind as it is first placed, in the order that a file lists them.
    pub const KINDS: [Self; 13] = [
        Self::Pad { kind: PadKind::Start, width: 3 },
        Self::Crate(CrateKind::Standard),
        Self::Hint { size: [6, 4], text: String::new() },
        Self::Blaster(Blaster::USUAL),
        Self::Gate(Gate::USUAL),
        Self::Key { link: USUAL_LINK },
        Self::Switch { link: USUAL_LINK, width: 1 },
        Self::Rod(Rod::USUAL),
        Self::Fan(Fan::USUAL),
        Self::Magnet(Magnet::USUAL),
        Self::Drone(Drone::USUAL),
        Self::Pickup(PickupKind::FuelCan),
        Self::Errand(Chore::USUAL),
    ];

    /// The name of its tables in a file.
    pub fn table(&self) -> &'static str {
        match self {
            Self::Pad { .. } => "pad",
            Self::Crate(_) => "crate",
            Self::Hint { .. } => "hint",
            Self::Blaster(_) => "blaster",
            Self::Gate(_) => "gate",
            Self::Key { .. } => "key",
            Self::Switch { .. } => "switch",
            Self::Rod(_) => "rod",
            Self::Fan(_) => "fan",
            Self::Magnet(_) => "magnet",
            Self::Drone(_) => "drone",
            Self::Pickup(_) => "pickup",
            Self::Errand(_) => "errand",
        }
    }

    /// Its keys, apart from `at` and `meant`, which all objects have.
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        let (required, optional, number) = (Field::required, Field::optional, Field::number);
        let link = |name| Slot::Link { name: Text::to_mut(name), may_be_none: false };
        let pattern =
            |role: Role, text| optional(role.word(), Slot::Pattern(Text::to_mut(text), role));
        match self {
            Self::Pad { kind, width } => {
                vec![required("kind", Slot::Word(kind)), required("width", Slot::Width(width))]
            }
            Self::Crate(kind) => vec![optional("kind", Slot::Word(kind))],
            Self::Hint { size, text } => {
                vec![required("size", Slot::Size(size)), required("text", Slot::Text(text))]
            }
            Self::Blaster(Blaster { facing, spawn, rotation, speed, power }) => {
                let own = [
                    number("facing", facing, DEGREES),
                    pattern(Role::Spawn, spawn),
                    pattern(Role::Rotation, rotation),
                    pattern(Role::Speed, speed),
                ];
                own.into_iter().chain(power.fields()).collect()
            }
            Self::Gate(Gate { size, opens, link: name, toward, range, speed, cycle }) => {
                let how = *opens;
                let own = [
                    required("size", Slot::Size(size)),
                    required("opens", Slot::Word(opens)),
                    optional("link", link(name)).when(matches!(how, Opens::Key | Opens::Switch)),
                    optional("toward", Slot::Word(toward)).when(how == Opens::OneWay),
                    number("range", range, RANGE).when(matches!(how, Opens::Near | Opens::OneWay)),
                    number("speed", speed, SPEED),
                ];
                own.into_iter()
                    .chain(cycle.fields().map(|it| it.when(how == Opens::Timer)))
                    .collect()
            }
            Self::Key { link: name } => vec![required("link", link(name))],
            Self::Switch { link: name, width } => {
                vec![required("link", link(name)), optional("width", Slot::Width(width))]
            }
            Self::Rod(Rod { size, toward, speed, cycle, power }) => {
                let own = [
                    required("size", Slot::Size(size)),
                    required("toward", Slot::Word(toward)),
                    number("speed", speed, SPEED),
                ];
                own.into_iter().chain(cycle.fields()).chain(power.fields()).collect()
            }
            Self::Fan(Fan { size, toward, strength, cycle, power }) => {
                let own = [
                    required("size", Slot::Size(size)),
                    required("toward", Slot::Word(toward)),
                    number("strength", strength, PUSH),
                ];
                own.into_iter().chain(cycle.fields()).chain(power.fields()).collect()
            }
            Self::Magnet(Magnet { range, strength, swirl, cycle, power }) => {
                let own = [
                    number("range", range, RANGE),
                    number("strength", strength, PUSH_OR_PULL),
                    number("swirl", swirl, PUSH_OR_PULL),
                ];
                own.into_iter().chain(cycle.fields()).chain(power.fields()).collect()
            }
            Self::Drone(Drone { kind, path, lap, phase, speed, range, armour }) => {
                let patrols = *kind == DroneKind::Patrol;
                vec![
                    required("kind", Slot::Word(kind)),
                    optional("path", Slot::Path(path)).when(patrols),
                    number("lap", lap, SOME_SECONDS).when(patrols),
                    number("phase", phase, SECONDS).when(patrols),
                    number("speed", speed, SPEED).when(!patrols),
                    number("range", range, RANGE).when(!patrols),
                    optional("armour", Slot::Count(armour, 1..=limit::ARMOUR)),
                ]
            }
            Self::Pickup(kind) => vec![required("kind", Slot::Word(kind))],
            Self::Errand(Chore { task, width, pilot, cable, wait }) => {
                let on_floor = matches!(task, Task::Land | Task::Put | Task::Throw | Task::Swing);
                vec![
                    required("task", Slot::Word(task)),
                    optional("width", Slot::Width(width)).when(on_floor),
                    optional("pilot", Slot::Count(pilot, 1..=limit::PILOTS as u32)),
                    number("cable", cable, CABLE),
                    number("wait", wait, SECONDS),
                ]
            }
        }
    }

    /// Every kind, once for each word of its `kind` if it has one.
    pub fn varieties() -> Vec<Self> {
        let varieties = |mut thing: Self| {
            let Some(words) = thing.kind().map(|kind| kind.words()) else { return vec![thing] };
            let variety = |word| thing.kind()?.choose(word).then(|| thing.clone());
            words.into_iter().filter_map(variety).collect()
        };
        Self::KINDS.into_iter().flat_map(varieties).collect()
    }

    /// The word for its variety, such as `depot`, `heavy` or `hint`.
    pub fn variety(&self) -> &'static str {
        self.clone().kind().map_or(self.table(), |kind| kind.word())
    }

    fn kind(&mut self) -> Option<&mut dyn Choice> {
        self.fields().into_iter().find_map(|field| match field {
            Field { key: "kind", slot: Slot::Word(kind), .. } => Some(kind),
            _ => None,
        })
    }
}
