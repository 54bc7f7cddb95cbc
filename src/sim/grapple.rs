//! The hook, and the winch on its cable.

use std::f64::consts::FRAC_PI_2;

use super::landing::touches;
use super::{Action, Event, Sim};
use crate::geometry::{Vec2, bearing};
use crate::physics::{BodyId, CableId, End, Ground, TICK};
use crate::tuning::grapple as tuning;

/// Tiles. A hook in rock sits this far outside it, so that the cable begins in the open.
const STAND_OFF: f64 = 0.001;
/// Radians a second. A smaller nudge is left out, so that a hanging crate can fall asleep.
const LEAST_NUDGE: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    Stowed,
    /// It is `out` tiles along the line from the ship to its target.
    Flying {
        target: Target,
        out: f64,
    },
    /// It is on its way back from this offset.
    Returning(Vec2),
    Holding {
        cable: CableId,
        cargo: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Crate(usize),
    Rock(Vec2),
    /// The end of its reach, with nothing there.
    Air(Vec2),
}

impl Sim {
    /// What a hook shot from `from` would go for.
    pub(crate) fn aim(&self, from: Vec2) -> Target {
        let distance = |body: BodyId| (self.world[body].position() - from).norm();
        let crates =
            self.crates.iter().enumerate().filter_map(|(i, c)| Some((i, c.presence.body()?)));
        let nearest = crates
            .filter(|&(_, body)| distance(body) <= tuning::REACH)
            .filter(|&(_, body)| self.terrain.cast(from, self.world[body].position()).is_none())
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        if let Some((index, _)) = nearest {
            return Target::Crate(index);
        }
        let to =
            from - self.world.gravity().try_normalize(0.0).unwrap_or(Vec2::y()) * tuning::REACH;
        let hit = self.terrain.cast(from, to);
        hit.map_or(Target::Air(to), |hit| Target::Rock(hit.point + hit.normal * STAND_OFF))
    }

    pub(crate) fn position_of(&self, target: Target) -> Vec2 {
        match target {
            Target::Crate(index) => self.crates[index].presence.pose(&self.world).position,
            Target::Rock(point) | Target::Air(point) => point,
        }
    }

    /// Where a hook in flight is, from its ship.
    pub(crate) fn hook_offset(&self, pilot: usize) -> Option<Vec2> {
        let ship = &self.ships[pilot];
        match ship.hook {
            Hook::Flying { target, out } => Some(
                (self.position_of(target) - ship.presence.pose(&self.world).position)
                    .cap_magnitude(out),
            ),
            Hook::Returning(offset) => Some(offset),
            Hook::Stowed | Hook::Holding { .. } => None,
        }
    }
}

pub(super) fn work(sim: &mut Sim, pilot: usize) {
    let ship = &sim.ships[pilot];
    let Some(body) = ship.presence.body() else { return };
    let (pressed, flight) = (ship.pressed(Action::Grapple), tuning::HOOK_SPEED * TICK);
    match ship.hook {
        Hook::Stowed | Hook::Returning(_) if pressed => {
            let target = sim.aim(sim.world[body].position());
            sim.ships[pilot].hook = Hook::Flying { target, out: flight };
            sim.events.push(Event::Shot { pilot });
        }
        Hook::Stowed => {}
        Hook::Returning(offset) => {
            let left = offset.norm() - flight;
            sim.ships[pilot].hook =
                if left > 0.0 { Hook::Returning(offset.cap_magnitude(left)) } else { Hook::Stowed };
        }
        Hook::Flying { target, out } => {
            sim.ships[pilot].hook = fly(sim, pilot, body, target, out + flight)
        }
        Hook::Holding { cable, .. } if pressed || sim.world[cable].is_severed() => {
            let_go(sim, pilot)
        }
        Hook::Holding { cable, cargo } => {
            wind(sim, pilot, cable);
            if let Some(load) = cargo.and_then(|index| sim.crates[index].presence.body()) {
                bridle(sim, cable, load);
            }
        }
    }
}

pub(super) fn let_go(sim: &mut Sim, pilot: usize) {
    if let Hook::Holding { cable, .. } = sim.ships[pilot].hook {
        let [from, to] = [0, 1].map(|i| sim.world[cable].points().nth(i).unwrap_or_default());
        sim.world.untie(cable);
        sim.ships[pilot].hook = Hook::Returning(to - from);
        sim.events.push(Event::Released { pilot });
    }
}

fn fly(sim: &mut Sim, pilot: usize, ship: BodyId, target: Target, out: f64) -> Hook {
    let (from, at) = (sim.world[ship].position(), sim.position_of(target));
    let distance = (at - from).norm();
    let lost = distance > tuning::REACH + tuning::GRACE || sim.terrain.cast(from, at).is_some();
    if !lost && out < distance {
        return Hook::Flying { target, out };
    }
    let caught = match target {
        Target::Crate(index) => {
            sim.crates[index].presence.body().map(|body| (End::Body(body), Some(index)))
        }
        Target::Rock(point) => Some((End::Fixed(point), None)),
        Target::Air(_) => None,
    };
    let Some((end, cargo)) = caught.filter(|_| !lost) else {
        sim.events.push(Event::Missed { pilot });
        return Hook::Returning((at - from).cap_magnitude(out));
    };
    sim.events.push(Event::Hooked { pilot, cargo, at });
    Hook::Holding {
        cable: sim.world.tie([End::Body(ship), end], tuning::USUAL_LENGTH, tuning::SPRING),
        cargo,
    }
}

fn wind(sim: &mut Sim, pilot: usize, cable: CableId) {
    let (input, cable) = (sim.ships[pilot].input, &mut sim.world[cable]);
    let goal = match (input.holds(Action::ReelIn), input.holds(Action::ReelOut)) {
        (true, false) => tuning::SHORTEST,
        (false, true) => tuning::LONGEST.max(cable.length()),
        _ => cable.length(),
    };
    cable.wind(goal, tuning::WINCH_SPEED);
}

/// The cable pulls at a crate's centre. This turns a hanging crate as a hook in its side would.
fn bridle(sim: &mut Sim, cable: CableId, load: BodyId) {
    let cable = &sim.world[cable];
    if cable.tension() == 0.0 || touches(&sim.world, load).next().is_some() {
        return;
    }
    let toward = cable.points().nth(cable.bends()).unwrap_or_default();
    let load = &mut sim.world[load];
    let askew = libm::remainder(bearing(toward - load.position()) - load.angle(), FRAC_PI_2);
    let nudge = (askew * tuning::BRIDLE - 2.0 * load.spin()) * tuning::BRIDLE * TICK;
    if nudge.abs() > LEAST_NUDGE {
        load.set_spin(load.spin() + nudge);
    }
}
