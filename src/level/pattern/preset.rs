//! Preset patterns for the designer.

use crate::level::Blaster;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// The id of the message that names it.
    pub name: &'static str,
    spawn: &'static str,
    rotation: &'static str,
}

impl Preset {
    /// The presets that sweep do so evenly to both sides of the blaster's facing.
    pub const ALL: [Self; 5] = [
        Self { name: "pattern-single", spawn: "1500, x", rotation: "" },
        Self { name: "pattern-burst", spawn: "1400, delay; 120, x; loop 1, 4", rotation: "" },
        Self {
            name: "pattern-gatling",
            spawn: "900, delay; 100, x; loop 1, 15; 600, delay",
            rotation: "10, -0.5; loop 1, 70; 250, delay; 20, 1; loop 1, 70; 300, delay; \
                       10, -1; loop 1, 35",
        },
        Self { name: "pattern-spiral", spawn: "160, x", rotation: "20, 2" },
        Self {
            name: "pattern-fan",
            spawn: "1795, x; 1, x; loop 1, 4; 1, delay",
            rotation: "1795, -30; 1, 15; loop 1, 4; 1, -30",
        },
    ];

    pub fn apply(self, blaster: &mut Blaster) {
        (blaster.spawn, blaster.rotation) = (self.spawn.into(), self.rotation.into());
    }

    pub fn is_applied_to(self, blaster: &Blaster) -> bool {
        blaster.spawn == self.spawn && blaster.rotation == self.rotation
    }
}
