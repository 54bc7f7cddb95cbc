//! A drone: it patrols a path, or hunts the ships that it sees.

use super::Declaration;
use crate::level::keyword::words;
use crate::level::schema::{Field, RANGE, SECONDS, SOME_SECONDS, SPEED, Slot};
use crate::level::{Placement, Power, Transform, limits};
use crate::terrain::Cell;

words!(DroneKind { Patrol = "patrol", Hunter = "hunter" });

#[derive(Clone, Debug, PartialEq)]
pub struct Drone {
    pub kind: DroneKind,
    /// The tiles that a patrol visits, as offsets from its own.
    pub path: Vec<Cell>,
    /// Seconds for one lap of the path.
    pub lap: f64,
    /// Seconds into the lap at the start.
    pub phase: f64,
    /// A hunter's speed, in tiles a second.
    pub speed: f64,
    /// How far a hunter sees, in tiles.
    pub range: f64,
    /// How many shots destroy it.
    pub armour: u32,
    pub power: Power,
}

impl Drone {
    pub const DEFAULT: Self = Self {
        kind: DroneKind::Patrol,
        path: Vec::new(),
        lap: 8.0,
        phase: 0.0,
        speed: 4.0,
        range: 12.0,
        armour: 2,
        power: Power::DEFAULT,
    };
}

impl Declaration for Drone {
    const TABLE: &str = "drone";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let patrols = self.kind == DroneKind::Patrol;
        let own = [
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::optional("path", Slot::Path(&mut self.path)).when(patrols),
            Field::number("lap", &mut self.lap, SOME_SECONDS).when(patrols),
            Field::number("phase", &mut self.phase, SECONDS).when(patrols),
            Field::number("speed", &mut self.speed, SPEED).when(!patrols),
            Field::number("range", &mut self.range, RANGE).when(!patrols),
            Field::optional("armour", Slot::Count(&mut self.armour, 1..=limits::ARMOUR)),
        ];
        own.into_iter().chain(self.power.fields()).collect()
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }

    fn later_key(&self) -> Option<&'static str> {
        let is_inverted = self.power.runs != Power::DEFAULT.runs;
        self.link().map(|_| "link").or(is_inverted.then_some("runs"))
    }

    fn transform(&mut self, transform: Transform) {
        self.path.iter_mut().for_each(|step| *step = transform.offset(*step));
    }
}
