//! What a knock costs.

use super::{Action, Blow, Event, Input, Outcome, Sim, Surface};
use crate::geometry::Vec2;
use crate::physics::{BodyId, Knock, World};
use crate::tuning::{damage as tuning, ship};

/// The upward part of the normal of a surface that counts as a floor: flatter than a slope.
pub(super) const FLOOR: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Hull {
    /// From 0 to 1.
    pub strength: f64,
    /// Ticks for which nothing harms it.
    pub shield: u32,
    pub(super) last_blow: Option<Blow>,
    /// The tick at which the present knock began, and what it has cost so far.
    pub(super) knock: Option<(u32, f64)>,
}

impl Default for Hull {
    fn default() -> Self {
        Self { strength: 1.0, shield: 0, last_blow: None, knock: None }
    }
}

/// How many times the usual speeds and tilt are safe for a pilot who holds `input`.
pub(super) fn leniency(input: Input) -> f64 {
    if input.holds(Action::AssistLanding) { tuning::GENTLE } else { 1.0 }
}

pub(super) fn take_knocks(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    let Some(body) = ship.presence.body() else { return };
    let hull = &mut ship.hull;
    hull.shield = hull.shield.saturating_sub(1);
    hull.knock = hull.knock.filter(|&(began, _)| sim.tick - began < tuning::ONE_KNOCK_TICKS);

    let blows =
        sim.world.knocks().iter().filter_map(|knock| blow(&sim.world, body, knock, ship.input));
    let Some(blow) = blows.max_by(|a, b| (a.speed - a.safe).total_cmp(&(b.speed - b.safe))) else {
        return;
    };
    let immune = hull.shield > 0
        || ship.gear.righting > 0
        || ship.input.holds(Action::AssistHull)
        || sim.outcome != Outcome::Flying;
    let cost = if immune { 0.0 } else { (blow.speed - blow.safe).max(0.0) / tuning::FATAL_EXCESS };
    let (began, paid) = hull.knock.unwrap_or((sim.tick, 0.0));
    let damage = (cost - paid).clamp(0.0, hull.strength);
    if hull.knock.is_none() || damage > 0.0 {
        hull.knock = Some((began, paid.max(cost)));
        hull.strength -= damage;
        hull.last_blow = Some(blow);
        sim.tally.damaged |= damage > 0.0;
        sim.events.push(Event::Knocked { pilot, blow, damage });
    }
}

/// What `knock` was to the ship, if the ship was in it.
fn blow(world: &World, ship: BodyId, knock: &Knock, input: Input) -> Option<Blow> {
    let (normal, other) = match knock.other {
        other if knock.body == ship => (knock.normal, other),
        Some(other) if other == ship => (-knock.normal, Some(knock.body)),
        _ => return None,
    };
    let leniency = leniency(input);
    let legs_first = -normal.y > FLOOR && world[ship].angle().abs() <= tuning::SAFE_TILT * leniency;
    // A loose body gives way, and takes its share of the change in speed.
    let share = other.map_or(1.0, |other| 1.0 / (1.0 + ship::MASS / world[other].mass()));
    Some(Blow {
        surface: if other.is_some() { Surface::Body } else { ground_surface(normal, legs_first) },
        at: knock.point,
        normal,
        speed: knock.speed * share,
        safe: if legs_first { tuning::SAFE_LANDING } else { tuning::SAFE_KNOCK } * leniency,
    })
}

fn ground_surface(normal: Vec2, legs_first: bool) -> Surface {
    match normal.y {
        _ if legs_first => Surface::Floor,
        y if y < -FLOOR => Surface::FloorTilted,
        y if y > FLOOR => Surface::Roof,
        _ => Surface::Wall,
    }
}
