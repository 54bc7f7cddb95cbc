//! How the learner chooses to wait, hurry or swerve, from what is on its screen.

use super::skill::Skill;
use crate::autopilot::manoeuvre::BEAT;
use crate::autopilot::snapshot::{Standard, step};
use crate::autopilot::stage::{Cursors, Stage};
use crate::autopilot::variation::Variation;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::tuning::ticks;
use crate::sim::objects::barrier::Trigger;
use crate::sim::{Ammo, Sim};

/// Tiles from the ship to the edges of the smallest view that a window has.
const VIEW: Vec2 = vec2(16.0, 11.0);
/// How far ahead it imagines.
const HORIZON: u32 = ticks(2.2);
/// To go on is safe only if it would be at this share of the pace too.
const DAWDLING: f64 = 0.75;
/// Tiles a second. A faster part is watched.
const MOVING: f64 = 1.0;
/// What it may do in place of going on: a share of its pace, and tiles to swerve by.
const EVASIONS: [(f64, [f64; 2]); 9] = [
    (0.5, [0.0, 0.0]),
    (0.0, [0.0, 0.0]),
    (1.5, [0.0, 0.0]),
    (1.0, [0.0, -2.0]),
    (1.0, [0.0, 2.0]),
    (0.0, [-2.5, 0.0]),
    (0.0, [2.5, 0.0]),
    (0.0, [0.0, -2.5]),
    (0.0, [0.0, 2.5]),
];

/// The way to fly once it has reacted, given that it flies as `now` until then.
pub fn choose(
    sim: &Sim,
    stage: &Stage,
    cursors: Cursors,
    now: Variation,
    skill: &Skill,
) -> Variation {
    let onward = Variation::PLAIN.paced(skill.pace);
    let views = sim
        .ships()
        .map(|ship| Aabb::spanning(ship.pose.position - VIEW, ship.pose.position + VIEW));
    let Some(view) = views.reduce(Aabb::joined).filter(|&view| has_hazard(sim, view)) else {
        return onward;
    };
    let (mut seen, mut cursors) = (sim.seen_in(view), cursors);
    if survives(&mut seen, stage, &mut cursors, now, skill.reaction) < skill.reaction {
        return now;
    }
    let lasts =
        |variation| survives(&mut seen.clone(), stage, &mut cursors.clone(), variation, HORIZON);
    let mut best = (lasts(onward), onward);
    if best.0 == HORIZON {
        best.0 = lasts(onward.paced(DAWDLING));
    }
    let evasions =
        EVASIONS.map(|(pace, shift)| Variation { shift: shift.into(), ..onward.paced(pace) });
    let can_fight = seen.level().draft().gun && !seen.machinery().drones.is_empty();
    let fight = can_fight.then_some(Variation { fights: true, ..onward });
    for variation in fight.into_iter().chain(evasions) {
        if best.0 < HORIZON
            && let ticks = lasts(variation)
            && ticks > best.0
        {
            best = (ticks, variation);
        }
    }
    best.1
}

fn has_hazard(sim: &Sim, view: Aabb) -> bool {
    let machinery = sim.machinery();
    let bullets = sim.bullets().iter().filter(|it| it.ammo != Ammo::Gun).map(|it| it.position);
    let parts =
        sim.bodies().filter(|it| it.part.is_some() && !it.is_cargo && !sim.is_hooked(it.index));
    let mut barriers =
        machinery.barriers.iter().filter(|it| !matches!(it.trigger, Trigger::Key(_)));
    bullets
        .chain(machinery.blasters.iter().map(|it| it.position))
        .chain(machinery.drones.iter().map(|it| it.position))
        .chain(parts.filter(|it| it.pose.velocity.norm() > MOVING).map(|it| it.pose.position))
        .any(|at| view.contains(at))
        || barriers.any(|it| it.area.overlaps(&view))
}

/// The ticks, up to `most`, for which an ideal pilot comes to no harm.
fn survives(
    sim: &mut Sim,
    stage: &Stage,
    cursors: &mut Cursors,
    variation: Variation,
    most: u32,
) -> u32 {
    for ticks in (0..most).step_by(BEAT as usize) {
        let held = stage.commands(cursors, sim, variation).map(|command| command.input);
        if (0..BEAT).any(|_| step(sim, &held, stage, Standard::Unharmed).is_err()) {
            return ticks;
        }
        stage.advance(cursors, sim);
    }
    most
}
