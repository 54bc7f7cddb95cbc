//! The kinds of object that a level can hold, each declared in its own file.

mod blaster;
mod cargo;
mod drone;
mod errand;
mod fan;
mod gate;
pub mod hint;
mod key;
mod magnet;
mod pad;
mod pickup;
mod prop;
mod rod;
mod switch;

pub use blaster::Blaster;
pub use cargo::CrateKind;
pub use drone::{Drone, DroneKind};
pub use errand::{Errand, Task};
pub use fan::Fan;
pub use gate::{Gate, Opens};
pub use hint::Hint;
pub use key::Key;
pub use magnet::Magnet;
pub use pad::{Pad, PadKind};
pub use pickup::PickupKind;
pub use prop::PropKind;
pub use rod::Rod;
pub use switch::Switch;

use super::schema::{Choice, Field, Slot};
use super::{Transform, WarningKind};
use crate::geometry::Aabb;
use crate::terrain::{Cell, corner_of};

/// What a kind of object declares. Its type also has a `DEFAULT`: the object as it is first placed,
/// with the value of each key that a file may leave out. A released default never changes.
trait Declaration {
    /// The name of its tables in a file.
    const TABLE: &str;
    const PLACEMENT: Placement;

    /// Its keys, apart from `at` and `meant`, which all objects have.
    fn fields(&mut self) -> Vec<Field<'_>>;

    fn size(&self) -> [i32; 2] {
        [1, 1]
    }

    /// The name of the link that it drives or is driven by.
    fn link(&self) -> Option<&str> {
        None
    }

    /// Flips or rotates its size and its directions.
    fn transform(&mut self, _transform: Transform) {}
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

            pub fn fields(&mut self) -> Vec<Field<'_>> {
                match self { $(Self::$name(it) => it.fields()),* }
            }

            pub fn size(&self) -> [i32; 2] {
                match self { $(Self::$name(it) => it.size()),* }
            }

            pub fn link(&self) -> Option<&str> {
                match self { $(Self::$name(it) => it.link()),* }
            }

            pub fn transform(&mut self, transform: Transform) {
                match self { $(Self::$name(it) => it.transform(transform)),* }
            }
        }
    };
}

// A new kind goes last: each format has a prefix of this list.
kinds! {
    Pad(Pad), Crate(CrateKind), Hint(Hint), Blaster(Blaster), Gate(Gate), Key(Key), Switch(Switch),
    Rod(Rod), Fan(Fan), Magnet(Magnet), Drone(Drone), Pickup(PickupKind), Errand(Errand),
    Prop(PropKind),
}

impl ObjectKind {
    /// Every kind, once for each word of its `kind` if it has one.
    pub fn varieties() -> Vec<Self> {
        let varieties = |mut kind: Self| {
            let Some(words) = kind.kind_key().map(|key| key.words()) else { return vec![kind] };
            let variety = |word| kind.kind_key()?.choose(word).then(|| kind.clone());
            words.into_iter().filter_map(variety).collect()
        };
        Self::ALL.iter().cloned().flat_map(varieties).collect()
    }

    /// The word for its variety, such as `depot`, `heavy` or `hint`.
    pub fn variety(&self) -> &'static str {
        self.clone().kind_key().map_or(self.table(), |key| key.word())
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
