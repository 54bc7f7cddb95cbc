//! The hook, and the winch on its cable.

use std::f64::consts::FRAC_PI_2;

use super::gadgets::cable as gadgets;
use super::landing::touches;
use super::{Action, BodyKind, Event, Gadget, Ship, Sim, Stat, Target, aim};
use crate::determinism::digest::digest;
use crate::geometry::{Vec2, bearing};
use crate::level::tuning::grapple as tuning;
use crate::physics::{BodyId, Cable, CableId, End, TICK};

/// Radians a second. Smaller nudges are skipped, so that a hanging crate can fall asleep.
const MIN_NUDGE: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    Stowed,
    /// The hook is `out` tiles along the line from the ship to its target.
    Flying {
        target: Target,
        out: f64,
    },
    /// The hook is retracting, and is at this offset from the ship.
    Returning(Vec2),
    Holding {
        cable: CableId,
        cargo: Option<usize>,
    },
}

digest!(enum Hook {
    0: Stowed, 1: Flying { target, out }, 2: Returning(offset), 3: Holding { cable, cargo }
});

impl Ship {
    /// Each of its cables, with the index of its load unless it holds rock.
    pub(in crate::sim) fn cables(&self) -> impl Iterator<Item = (CableId, Option<usize>)> + use<> {
        let first = match self.hook {
            Hook::Holding { cable, cargo } => Some((cable, cargo)),
            _ => None,
        };
        first.into_iter().chain(self.gadgets.second_cable.map(|(cable, load)| (cable, Some(load))))
    }
}

impl Sim {
    pub(crate) fn cables(
        &self,
        pilot: usize,
    ) -> impl Iterator<Item = (CableId, Option<usize>)> + use<> {
        self.ships[pilot].cables()
    }

    /// The offset of a flying or returning hook from its ship.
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
    let (pressed, travel) = (ship.pressed(Action::Grapple), tuning::HOOK_SPEED * TICK);
    match ship.hook {
        Hook::Stowed | Hook::Returning(_) if pressed => {
            let target = sim.aim(pilot);
            if gadgets::lower_flail(sim, pilot, body, target) {
                return;
            }
            sim.ships[pilot].choice = None;
            sim.ships[pilot].hook = Hook::Flying { target, out: travel };
            sim.events.push(Event::Shot { pilot });
        }
        Hook::Stowed => aim::choose(sim, pilot),
        Hook::Returning(offset) => {
            let left = offset.norm() - travel;
            sim.ships[pilot].hook =
                if left > 0.0 { Hook::Returning(offset.cap_magnitude(left)) } else { Hook::Stowed };
            aim::choose(sim, pilot);
        }
        Hook::Flying { target, out } => {
            sim.ships[pilot].hook = fly(sim, pilot, body, target, out + travel)
        }
        Hook::Holding { cable, .. } if sim.world[cable].is_severed() => release(sim, pilot),
        Hook::Holding { .. } if pressed => {
            if !gadgets::take_second(sim, pilot, body) {
                gadgets::sling(sim, pilot);
                release_all(sim, pilot);
            }
        }
        Hook::Holding { cable, cargo } => {
            wind(sim, pilot, cable);
            if let Some(cargo) = cargo.map(|index| sim.bodies[index])
                && let Some(load) = cargo.presence.body()
            {
                if let BodyKind::Crate(_) = cargo.kind {
                    align_load(sim, cable, load);
                }
                stabilise_load(sim, cable, body, load);
            }
        }
    }
}

pub(super) fn release(sim: &mut Sim, pilot: usize) {
    if let Hook::Holding { cable, .. } = sim.ships[pilot].hook {
        let [from, to] = [0, 1].map(|i| sim.world[cable].points().nth(i).unwrap_or_default());
        sim.world.untie(cable);
        sim.ships[pilot].hook = Hook::Returning(to - from);
        sim.events.push(Event::Released { pilot });
        gadgets::promote_second(sim, pilot);
    }
}

pub(super) fn release_all(sim: &mut Sim, pilot: usize) {
    sim.cables(pilot).for_each(|_| release(sim, pilot));
}

/// Cuts one of a pilot's cables, unless it is a chain.
pub(super) fn cut(sim: &mut Sim, pilot: usize, cable: CableId) {
    if sim.has(Gadget::Chain) {
        return;
    }
    sim.events.push(Event::Cut { pilot });
    if sim.ships[pilot].gadgets.second_cable.take_if(|it| it.0 == cable).is_some() {
        sim.world.untie(cable);
    } else {
        release(sim, pilot);
    }
}

/// Releases the cable if the rock that held the hook has crumbled.
pub(super) fn lose_anchor(sim: &mut Sim, pilot: usize) {
    if let Hook::Holding { cable, cargo: None } = sim.ships[pilot].hook
        && sim.world[cable].points().last().is_some_and(|anchor| !sim.is_anchorage(anchor))
    {
        release(sim, pilot);
    }
}

/// The straight segments of a cable.
pub(super) fn legs(cable: &Cable) -> impl Iterator<Item = [Vec2; 2]> {
    cable.points().zip(cable.points().skip(1)).map(|(from, to)| [from, to])
}

fn fly(sim: &mut Sim, pilot: usize, ship: BodyId, target: Target, out: f64) -> Hook {
    let (from, at) = (sim.world[ship].position(), sim.position_of(target));
    let distance = (at - from).norm();
    let lost = distance > sim.reach() + tuning::GRACE || !sim.sees(from, at);
    if !lost && out < distance {
        return Hook::Flying { target, out };
    }
    let caught = match target {
        Target::Body(index, hook) => sim.bodies[index].presence.body().map(|body| {
            let point = sim.hooks_of(index)[hook];
            (
                if point == Vec2::zeros() { End::Body(body) } else { End::Point(body, point) },
                Some(index),
            )
        }),
        Target::Rock(point) => sim.is_anchorage(point).then_some((End::Fixed(point), None)),
        Target::Air(_) => None,
    };
    let Some((end, cargo)) = caught.filter(|_| !lost) else {
        sim.events.push(Event::Missed { pilot });
        return Hook::Returning((at - from).cap_magnitude(out));
    };
    sim.events.push(Event::Hooked { pilot, cargo, at });
    Hook::Holding { cable: gadgets::tie(sim, ship, end), cargo }
}

pub(super) fn wind(sim: &mut Sim, pilot: usize, cable: CableId) {
    let (input, cable) = (sim.ships[pilot].input, &mut sim.world[cable]);
    let goal = match (input.holds(Action::ReelIn), input.holds(Action::ReelOut)) {
        (true, false) => tuning::SHORTEST,
        (false, true) => (tuning::LONGEST * sim.upgrades[Stat::Cable]).max(cable.length()),
        _ => cable.length(),
    };
    cable.wind(goal, tuning::WINCH_SPEED * sim.upgrades[Stat::Winch]);
}

/// Rotates a hanging crate as a hook in its side would, since the cable pulls at its centre.
fn align_load(sim: &mut Sim, cable: CableId, load: BodyId) {
    let cable = &sim.world[cable];
    if cable.tension() == 0.0 || touches(&sim.world, load).next().is_some() {
        return;
    }
    let toward = cable.points().nth(cable.bends()).unwrap_or_default();
    let load = &mut sim.world[load];
    let misalignment = libm::remainder(bearing(toward - load.position()) - load.angle(), FRAC_PI_2);
    let nudge = (misalignment * tuning::ALIGN_RATE - 2.0 * load.spin()) * tuning::ALIGN_RATE * TICK;
    if nudge.abs() > MIN_NUDGE {
        load.set_spin(load.spin() + nudge);
    }
}

/// Applies the `Lift` and `Damping` upgrades to a load's weight and swing.
fn stabilise_load(sim: &mut Sim, cable: CableId, ship: BodyId, load: BodyId) {
    let (cable, body) = (&sim.world[cable], &sim.world[load]);
    let (lift, damping) = (sim.upgrades[Stat::Lift], sim.upgrades[Stat::Damping]);
    if cable.tension() == 0.0 || lift + damping == 0.0 {
        return;
    }
    let toward = cable.points().nth(cable.bends()).unwrap_or_default() - body.position();
    let along = toward.try_normalize(0.0).unwrap_or_default();
    let drift = body.velocity() - sim.world[ship].velocity();
    let swing = drift - along * drift.dot(&along);
    let force = -(sim.world.gravity() * lift + swing * damping) * body.mass();
    sim.world[load].push(force);
}
