//! Hull damage from collisions and other sources.

use super::{Action, Blow, Cause, Event, Gadget, Harm, Input, Outcome, Sim, Stat, Surface};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;
use crate::level::tuning::damage as tuning;
use crate::physics::{BodyId, Knock, World};

/// A surface is a floor if the upward component of its normal exceeds this. Slopes do not.
pub(super) const FLOOR: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Hull {
    /// From 0 to 1.
    pub strength: f64,
    /// Ticks of invulnerability left.
    pub shield: u32,
    pub(super) last_harm: Option<Cause>,
    /// The tick at which the current collision began, and its damage so far.
    pub(super) knock: Option<(u32, f64)>,
}

digest!(struct Hull { strength, shield, last_harm, knock });

impl Default for Hull {
    fn default() -> Self {
        Self { strength: 1.0, shield: 0, last_harm: None, knock: None }
    }
}

impl Hull {
    /// Repairs the hull, unless it is already destroyed.
    pub(super) fn mend(&mut self, by: f64) {
        if self.strength > 0.0 {
            self.strength = (self.strength + by).min(1.0);
        }
    }
}

/// The multiplier on safe speeds and tilt for a pilot who holds `input`.
pub(super) fn leniency(input: Input) -> f64 {
    if input.holds(Action::AssistLanding) { tuning::GENTLE } else { 1.0 }
}

fn is_immune(sim: &Sim, pilot: usize) -> bool {
    let ship = &sim.ships[pilot];
    ship.hull.shield > 0 || ship.input.holds(Action::AssistHull) || sim.outcome != Outcome::Flying
}

pub(super) fn hurt(sim: &mut Sim, pilot: usize, harm: Harm, cost: f64) {
    let cost = cost / sim.upgrades[Stat::Armour];
    let damage = if is_immune(sim, pilot) { 0.0 } else { cost.min(sim.ships[pilot].hull.strength) };
    if damage > 0.0 {
        let hull = &mut sim.ships[pilot].hull;
        (hull.strength, hull.last_harm) = (hull.strength - damage, Some(Cause::Harm(harm)));
        sim.tally.damaged = true;
        sim.events.push(Event::Hurt { pilot, harm, damage });
    }
}

/// A squeeze and its collisions count as one hit, which does the damage of the worst of them.
pub(super) fn squeeze(sim: &mut Sim, pilot: usize) {
    let (armour, hull) = (sim.upgrades[Stat::Armour], &mut sim.ships[pilot].hull);
    let (began, dealt) = hull.knock.unwrap_or((sim.tick, 0.0));
    hull.knock = Some((began, dealt.max(tuning::SQUEEZE / armour)));
    hurt(sim, pilot, Harm::Squeeze, tuning::SQUEEZE - dealt * armour);
}

pub(super) fn take_knocks(sim: &mut Sim, pilot: usize) {
    let shield = &mut sim.ships[pilot].hull.shield;
    *shield = shield.saturating_sub(1);
    let is_cushioned = sim.has(Gadget::Bumper) || sim.is_dashing(pilot);
    let immune = is_immune(sim, pilot) || sim.ships[pilot].gear.righting > 0 || is_cushioned;
    let ship = &mut sim.ships[pilot];
    let Some(body) = ship.presence.body().filter(|_| ship.hull.strength > 0.0) else { return };
    let hull = &mut ship.hull;
    hull.knock = hull.knock.filter(|&(began, _)| sim.tick - began < tuning::ONE_KNOCK_TICKS);

    let springs = sim.upgrades[Stat::Springs];
    let blows = sim
        .world
        .knocks()
        .iter()
        .filter_map(|knock| blow(&sim.world, body, knock, ship.input, springs));
    let Some(blow) = blows.max_by(|a, b| (a.speed - a.safe).total_cmp(&(b.speed - b.safe))) else {
        return;
    };
    let fatal = tuning::FATAL_EXCESS * sim.upgrades[Stat::Armour];
    let cost = if immune { 0.0 } else { (blow.speed - blow.safe).max(0.0) / fatal };
    let (began, dealt) = hull.knock.unwrap_or((sim.tick, 0.0));
    let damage = (cost - dealt).clamp(0.0, hull.strength);
    if hull.knock.is_none() || damage > 0.0 {
        hull.knock = Some((began, dealt.max(cost)));
        hull.strength -= damage;
        hull.last_harm = Some(Cause::Blow(blow));
        sim.tally.damaged |= damage > 0.0;
        sim.events.push(Event::Knocked { pilot, blow, damage });
    }
}

/// The collision `knock` from the ship's side, or `None` if the ship was not involved.
fn blow(world: &World, ship: BodyId, knock: &Knock, input: Input, springs: f64) -> Option<Blow> {
    let (normal, other) = match knock.other {
        other if knock.body == ship => (knock.normal, other),
        Some(other) if other == ship => (-knock.normal, Some(knock.body)),
        _ => return None,
    };
    let leniency = leniency(input);
    let legs_first = -normal.y > FLOOR && world[ship].angle().abs() <= tuning::SAFE_TILT * leniency;
    Some(Blow {
        surface: if other.is_some() { Surface::Body } else { ground_surface(normal, legs_first) },
        at: knock.point,
        normal,
        speed: knock.speed * share(world, ship, other),
        safe: if legs_first { tuning::SAFE_LANDING } else { tuning::SAFE_KNOCK }
            * leniency
            * springs,
    })
}

/// The fraction of a collision's speed that `body` absorbs. A free `other` body takes the rest.
pub(super) fn share(world: &World, body: BodyId, other: Option<BodyId>) -> f64 {
    other.map_or(1.0, |other| 1.0 / (1.0 + world[body].mass() / world[other].mass()))
}

fn ground_surface(normal: Vec2, legs_first: bool) -> Surface {
    match normal.y {
        _ if legs_first => Surface::Floor,
        y if y < -FLOOR => Surface::FloorTilted,
        y if y > FLOOR => Surface::Roof,
        _ => Surface::Wall,
    }
}
