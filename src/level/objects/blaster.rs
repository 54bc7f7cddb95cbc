//! A blaster: a fixed gun that three patterns drive.

use super::Declaration;
use crate::level::pattern::{PatternError, Program, Role, mirrored};
use crate::level::schema::{Choice, DEGREES, Field, Slot, Text};
use crate::level::{Placement, Power, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Blaster {
    /// Degrees.
    pub facing: f64,
    /// The patterns as typed, which may be invalid.
    pub spawn: Text,
    pub rotation: Text,
    pub speed: Text,
    pub power: Power,
}

impl Blaster {
    pub const DEFAULT: Self = Self {
        facing: 0.0,
        spawn: Text::Borrowed("1500, x"),
        rotation: Text::Borrowed(""),
        speed: Text::Borrowed("6"),
        power: Power::DEFAULT,
    };

    pub fn program(&self) -> Result<Program, (Role, PatternError)> {
        Program::parse(&self.spawn, &self.rotation, &self.speed)
    }
}

impl Declaration for Blaster {
    const TABLE: &str = "blaster";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let pattern = |role: Role, text| {
            Field::optional(role.word(), Slot::Pattern(Text::to_mut(text), role))
        };
        let own = [
            Field::number("facing", &mut self.facing, DEGREES),
            pattern(Role::Spawn, &mut self.spawn),
            pattern(Role::Rotation, &mut self.rotation),
            pattern(Role::Speed, &mut self.speed),
        ];
        own.into_iter().chain(self.power.fields()).collect()
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }

    fn transform(&mut self, transform: Transform) {
        self.facing = transform.degrees(self.facing);
        if transform.is_flip() {
            self.rotation = mirrored(&self.rotation).into();
        }
    }
}
