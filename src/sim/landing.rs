//! Landing, refuelling and repair on pads, and self-righting after toppling.

use super::hull_damage::leniency;
use super::{Event, Gadget, Sim, Stat};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::PadKind;
use crate::level::tuning::{damage, pad, ship as tuning};
use crate::physics::{BodyId, TICK, World};

/// A contact bears weight if the component of its normal against gravity exceeds this.
const MIN_SUPPORT: f64 = 0.3;

/// The landing gear.
#[derive(Clone, Copy, Debug)]
pub struct Gear {
    /// Whether something bears the ship's weight.
    pub(super) supported: bool,
    /// Whether the ship rests on its legs.
    pub landed: bool,
    pub pad: Option<PadKind>,
    /// Where the ship last stood on a pad, and so where it respawns.
    pub(super) home: Vec2,
    /// Ticks that the ship has lain toppled.
    pub(super) toppled: u32,
    /// Ticks of self-righting left.
    pub(super) righting: u32,
}

digest!(as number: PadKind);
digest!(struct Gear { supported, landed, pad, home, toppled, righting });

impl Gear {
    pub(super) fn in_mid_air(home: Vec2) -> Self {
        Self { supported: false, landed: false, pad: None, home, toppled: 0, righting: 0 }
    }

    pub(super) fn standing_at(home: Vec2) -> Self {
        Self { supported: true, landed: true, ..Self::in_mid_air(home) }
    }
}

/// How a landing would go if the ship met a floor now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Safe,
    TooFast,
    Tilted,
}

impl Sim {
    pub(crate) fn approach(&self, pilot: usize) -> Approach {
        let ship = &self.ships[pilot];
        let (pose, leniency) = (ship.presence.pose(&self.world), leniency(ship.input));
        if self.has(Gadget::Bumper) {
            Approach::Safe
        } else if pose.velocity.y > damage::SAFE_LANDING * leniency * self.upgrades[Stat::Springs] {
            Approach::TooFast
        } else if pose.angle.abs() > damage::SAFE_TILT * leniency {
            Approach::Tilted
        } else {
            Approach::Safe
        }
    }
}

/// Whether a body with its centre at `position` lies on the pad that serves `area`.
pub(super) fn is_on(area: Aabb, position: Vec2) -> bool {
    Aabb { min: vec2(area.min.x, area.max.y - pad::HEADROOM), ..area }.contains(position)
}

/// The normal of each contact with `body`, pointing toward it.
pub(super) fn touches(world: &World, body: BodyId) -> impl Iterator<Item = Vec2> {
    world.contacts().filter_map(move |contact| {
        let side = if contact.body() == body {
            1.0
        } else {
            contact.other().filter(|&o| o == body).map(|_| -1.0)?
        };
        contact.is_touching().then(|| contact.normal() * side)
    })
}

pub(super) fn settle(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    let Some(body) = ship.presence.body() else { return };
    let (pose, gear) = (ship.presence.pose(&sim.world), &mut ship.gear);
    let down = sim.world.gravity().try_normalize(0.0).unwrap_or(Vec2::y());
    gear.supported = touches(&sim.world, body).any(|normal| -normal.dot(&down) > MIN_SUPPORT);
    let resting = gear.supported && pose.velocity.norm() < tuning::REST_SPEED;

    let landed = resting && pose.angle.abs() <= damage::SAFE_TILT;
    if landed && !gear.landed {
        sim.events.push(Event::Landed { pilot });
    }
    gear.landed = landed;

    gear.pad = None;
    for &(kind, area) in sim.pads.iter().filter(|&&(_, area)| landed && is_on(area, pose.position))
    {
        gear.pad = Some(kind);
        gear.home = vec2(pose.position.x, area.max.y - tuning::FEET);
        match kind {
            PadKind::Fuel => ship.fuel = (ship.fuel + pad::FUEL_RATE * TICK).min(1.0),
            PadKind::Repair => ship.hull.mend(pad::REPAIR_RATE * TICK),
            PadKind::Start | PadKind::Depot => {}
        }
    }

    // Upright is the top of the map, so a ship can stand only where gravity is mostly down.
    let toppled = resting && pose.angle.abs() > tuning::TOPPLED && down.y > down.x.abs();
    gear.toppled = if toppled { gear.toppled + 1 } else { 0 };
    gear.righting = if landed { 0 } else { gear.righting.saturating_sub(1) };
    if gear.toppled > tuning::TOPPLED_TICKS {
        (gear.toppled, gear.righting) = (0, tuning::RIGHTING_TICKS);
        let hop = (2.0 * sim.world.gravity().norm() * tuning::HOP).sqrt();
        sim.world[body].set_velocity(-down * hop);
        sim.events.push(Event::Righted { pilot });
    }
}
