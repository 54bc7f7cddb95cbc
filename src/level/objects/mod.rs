//! The kinds of object that a level can hold, each declared in its own file.

mod blaster;
mod body;
mod cargo;
mod contraption;
mod crates;
mod drain;
mod drone;
mod errand;
mod exit;
mod fan;
mod float;
mod gate;
mod goal;
mod gravity_change;
pub mod hint;
mod joint;
mod key;
mod light;
mod logic;
mod magnet;
mod pad;
mod pickup;
mod pool;
mod prop;
mod pump;
mod radio;
mod region;
mod ring;
mod rock;
mod rod;
mod sign;
mod sluice;
mod spring;
mod switch;
mod target;
mod trigger;

pub use blaster::Blaster;
pub use body::Body;
pub use cargo::{Cargo, CargoKind};
pub use contraption::{Contraption, ContraptionKind, Keys};
pub use crates::CrateKind;
pub use drain::Drain;
pub use drone::{Drone, DroneKind};
pub use errand::{Errand, Task};
pub use exit::Exit;
pub use fan::Fan;
pub use float::Float;
pub use gate::{Gate, Opens};
pub use goal::{Goal, GoalKind, Rule, RuleKind};
pub use gravity_change::GravityChange;
pub use hint::Hint;
pub use joint::{Joint, JointKind};
pub use key::Key;
pub use light::{Hue, Light};
pub use logic::{Counter, Logic, Timer};
pub use magnet::Magnet;
pub use pad::{Pad, PadKind};
pub use pickup::PickupKind;
pub use pool::Pool;
pub use prop::PropKind;
pub use pump::Pump;
pub use radio::Radio;
pub use region::Region;
pub use ring::Ring;
pub use rock::{Rock, RockMaterial};
pub use rod::Rod;
pub use sign::Sign;
pub use sluice::Sluice;
pub use spring::Spring;
pub use switch::Switch;
pub use target::Target;
pub use trigger::Trigger;

use super::schema::{Choice, Field, Slot, rounded};
use super::{Transform, WarningKind};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::terrain::{Cell, cell_at, corner_of};

/// What a kind of object declares. Its type also has a `DEFAULT`: the object as it is first placed,
/// with the value of each key that a file may leave out. A released default never changes.
trait Declaration {
    /// The name of its tables in a file.
    const TABLE: &str;
    const PLACEMENT: Placement;
    const SIGNALLING: Signalling = Signalling::None;
    /// Whether its place matters only to the designer, so that a file may leave `at` out.
    const IS_ABSTRACT: bool = false;

    /// Its keys, apart from `meant`, and from an `at` that is a tile.
    fn fields(&mut self) -> Vec<Field<'_>>;

    /// The box around one that is placed by points, from the corner of its tile.
    fn extent(&self) -> Option<Aabb> {
        None
    }

    fn size(&self) -> [i32; 2] {
        self.extent().map_or([1, 1], |extent| cell_at(-rounded(extent.max)).map(|it| (-it).max(1)))
    }

    /// The name of the link that it drives or is driven by.
    fn link(&self) -> Option<&str> {
        None
    }

    /// The links that it reads to drive its own.
    fn inputs(&self) -> Vec<&str> {
        Vec::new()
    }

    /// A key whose value format 1 lacks, though it has the kind.
    fn later_key(&self) -> Option<&'static str> {
        None
    }

    /// Flips or rotates its size and its directions. Its points on the map are moved for it.
    fn transform(&mut self, _transform: Transform) {}
}

/// How a kind that is not a key or a switch drives its link. Both kinds of gate answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signalling {
    None,
    /// From what happens in the cavern.
    Senses,
    /// From other links, or from time.
    Computes,
}

macro_rules! kinds {
    ($($name:ident($type:ty)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum ObjectKind {
            $($name($type)),*
        }

        /// Each method forwards to the kind's [`Declaration`].
        impl ObjectKind {
            /// The default of each kind, in the order that a file lists them.
            pub const ALL: &[Self] = &[$(Self::$name(<$type>::DEFAULT)),*];

            pub fn table(&self) -> &'static str {
                match self { $(Self::$name(_) => <$type>::TABLE),* }
            }

            pub fn placement(&self) -> Placement {
                match self { $(Self::$name(_) => <$type>::PLACEMENT),* }
            }

            pub fn signalling(&self) -> Signalling {
                match self { $(Self::$name(_) => <$type>::SIGNALLING),* }
            }

            pub fn is_abstract(&self) -> bool {
                match self { $(Self::$name(_) => <$type>::IS_ABSTRACT),* }
            }

            pub fn inputs(&self) -> Vec<&str> {
                match self { $(Self::$name(it) => it.inputs()),* }
            }

            pub fn later_key(&self) -> Option<&'static str> {
                match self { $(Self::$name(it) => it.later_key()),* }
            }

            pub fn fields(&mut self) -> Vec<Field<'_>> {
                match self { $(Self::$name(it) => it.fields()),* }
            }

            pub fn size(&self) -> [i32; 2] {
                match self { $(Self::$name(it) => it.size()),* }
            }

            fn extent(&self) -> Option<Aabb> {
                match self { $(Self::$name(it) => it.extent()),* }
            }

            pub fn link(&self) -> Option<&str> {
                match self { $(Self::$name(it) => it.link()),* }
            }

            pub fn transform(&mut self, transform: Transform) {
                // The points turn about the origin, which may take their tiles to its other side.
                let shift = transform.vector(corner_of(self.size())).inf(&Vec2::zeros());
                self.move_points(|point| transform.vector(point) - shift);
                match self { $(Self::$name(it) => it.transform(transform)),* }
            }
        }
    };
}

// A new kind goes last: each format has a prefix of this list.
kinds! {
    Pad(Pad), Crate(CrateKind), Hint(Hint), Blaster(Blaster), Gate(Gate), Key(Key), Switch(Switch),
    Rod(Rod), Fan(Fan), Magnet(Magnet), Drone(Drone), Pickup(PickupKind), Errand(Errand),
    Prop(PropKind), Rock(Rock), Body(Body), Cargo(Cargo), Contraption(Contraption), Joint(Joint),
    Pool(Pool), Spring(Spring), Drain(Drain), Pump(Pump), Sluice(Sluice), Float(Float),
    Ring(Ring), Target(Target), Exit(Exit), Goal(Goal), Rule(Rule), Trigger(Trigger), Logic(Logic),
    Timer(Timer), Counter(Counter), GravityChange(GravityChange), Light(Light), Radio(Radio), Sign(Sign),
    Region(Region),
}

impl ObjectKind {
    /// Every kind, once for each word of its `kind` if it has one.
    pub fn varieties() -> Vec<Self> {
        let varieties = |mut kind: Self| {
            match &mut kind {
                Self::Rock(rock) => *rock = Rock::sample(),
                Self::Body(_) => return Body::samples().map(Self::Body).into(),
                kind => kind.move_points(|_| vec2(0.5, 0.5)),
            }
            let Some(words) = kind.kind_key().map(|key| key.words()) else { return vec![kind] };
            let variety = |word| kind.kind_key()?.choose(word).then(|| kind.clone());
            words.into_iter().filter_map(variety).collect()
        };
        let all = Self::ALL.iter().cloned().flat_map(varieties);
        all.map(|kind| Object::new([0, 0], kind).fitted().kind).collect()
    }

    /// The keys that only another variety has. The machines of format 1 have always taken those in silence.
    pub fn stray_keys(&self) -> Vec<&'static str> {
        // Whether these use a link also depends on their other keys.
        let may_have_power = match self {
            Self::Contraption(it) => it.kind.may_have_power(),
            Self::Joint(it) => it.can_travel(),
            Self::Goal(_) | Self::Rule(_) | Self::Cargo(_) => false,
            _ => return Vec::new(),
        };
        let mut kind = self.clone();
        let unused = kind.fields().into_iter().filter(|it| !it.applies).map(|it| it.key);
        unused.filter(|key| !(may_have_power && ["link", "runs"].contains(key))).collect()
    }

    /// The word for its variety, such as `depot`, `heavy` or `hint`.
    pub fn variety(&self) -> &'static str {
        match self {
            Self::Body(body) => body.variety(),
            _ => self.clone().kind_key().map_or(self.table(), |key| key.word()),
        }
    }

    /// The name by which joints and chains know it, if it has one.
    pub fn name(&self) -> Option<&str> {
        let (Self::Body(Body { name, .. }) | Self::Cargo(Cargo { name, .. })) = self else {
            return None;
        };
        Some(name.trim()).filter(|name| !name.is_empty())
    }

    /// Whether it turns its link on as a switch does.
    pub fn is_switch(&self) -> bool {
        match self {
            Self::Contraption(it) => it.kind.signals(),
            _ => matches!(self, Self::Switch(_) | Self::Cargo(_) | Self::Float(_)),
        }
    }

    /// Whether it turns its link on, where other kinds answer to theirs.
    pub fn is_driver(&self) -> bool {
        matches!(self, Self::Key(_)) || self.is_switch() || self.signalling() != Signalling::None
    }

    /// The links that it answers to.
    pub fn read_links(&self) -> Vec<&str> {
        if self.is_driver() { self.inputs() } else { self.link().into_iter().collect() }
    }

    /// The words by which a depot may ask for it, if it is cargo: its name and its kind.
    pub fn cargo_words(&self) -> Option<[&str; 2]> {
        let kind = match self {
            Self::Crate(kind) if kind.is_cargo() => kind.word(),
            Self::Cargo(cargo) if cargo.deliver => cargo.kind.word(),
            Self::Body(body) if body.cargo => "",
            _ => return None,
        };
        Some([self.name().unwrap_or_default(), kind])
    }

    /// Its `text`, if it has that key.
    pub fn line(&self) -> Option<&str> {
        match self {
            Self::Hint(Hint { text, .. })
            | Self::Sign(Sign { text, .. })
            | Self::Goal(Goal { text, .. })
            | Self::Rule(Rule { text, .. })
            | Self::Radio(Radio { text, .. }) => Some(text),
            _ => None,
        }
    }

    /// The words of the author's own that a pilot reads.
    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::Radio(Radio { speaker, text, .. }) => vec![speaker, text],
            Self::Pad(pad) => pad.takes.iter().map(String::as_str).collect(),
            _ => self.line().into_iter().collect(),
        }
    }

    fn move_points(&mut self, to: impl Fn(Vec2) -> Vec2) {
        if self.placement() == Placement::Points {
            for mut field in self.fields() {
                field.slot.map_points().iter_mut().for_each(|point| *point = rounded(to(*point)));
            }
        }
    }

    fn kind_key(&mut self) -> Option<&mut dyn Choice> {
        self.fields().into_iter().find_map(|field| match field {
            Field { key: "kind", slot: Slot::Word(kind), .. } => Some(kind),
            _ => None,
        })
    }
}

/// Where a kind of object belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In the air just above a floor.
    Floor,
    /// In any air.
    Air,
    /// An area, which may include rock and overhang the edge of the map.
    Anywhere,
    /// By points, which may lie anywhere. Its tiles are those that hold it; see [`Object::fitted`].
    Points,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Its top left tile.
    pub at: Cell,
    pub kind: ObjectKind,
    /// The warnings suppressed for this object.
    pub meant: Vec<WarningKind>,
}

impl Object {
    pub fn new(at: Cell, kind: ObjectKind) -> Self {
        Self { at, kind, meant: Vec::new() }
    }

    pub fn is_start(&self) -> bool {
        matches!(self.kind, ObjectKind::Pad(Pad { kind: PadKind::Start, .. }))
    }

    /// This object in the same place, with `at` the top left tile of all that its points make. Call
    /// it after any change to an object that is placed by points.
    #[must_use]
    pub fn fitted(mut self) -> Self {
        if let Some(extent) = self.kind.extent() {
            let [x, y] = cell_at(rounded(extent.min));
            self.kind.move_points(|point| point - corner_of([x, y]));
            self.at = [self.at[0] + x, self.at[1] + y];
        }
        self
    }

    /// Where one of its points is on the map.
    pub fn place(&self, point: Vec2) -> Vec2 {
        rounded(corner_of(self.at) + point)
    }

    /// The columns and rows that it covers.
    pub fn size(&self) -> [i32; 2] {
        self.kind.size()
    }

    pub fn area(&self) -> Aabb {
        Aabb { min: corner_of(self.at), max: corner_of(self.at) + corner_of(self.size()) }
    }

    /// The cells of its top row.
    pub fn row(&self) -> impl Iterator<Item = Cell> + use<> {
        let [x, y] = self.at;
        (x..x + self.size()[0]).map(move |x| [x, y])
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size()[1]).flat_map(|down| self.row().map(move |[x, y]| [x, y + down]))
    }
}

#[cfg(test)]
mod tests;
