//! The joints of a level's assembly in flight: their motors, the links that they work, and their breaking.

use std::sync::Arc;

use crate::determinism::digest::digest;
use crate::geometry::{Vec2, clockwise};
use crate::level::assembly::{Control, Fastening};
use crate::level::tuning::mechanism as tuning;
use crate::physics::{BodyId, JointId};
use crate::sim::{Event, Sim};

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    /// `None` once it has parted.
    pub id: Option<JointId>,
    /// Whether it turns its link on.
    pub is_on: bool,
}

digest!(struct Joint { id, is_on });

/// Puts the assembly's joints in the world.
pub(in crate::sim) fn build(sim: &mut Sim) {
    for fastening in &Arc::clone(&sim.assembly).joints {
        let [body, other] = bodies(sim, fastening);
        let id = body.map(|body| sim.world.join(fastening.joint(body, other)));
        sim.joints.push(Joint { id, is_on: false });
    }
}

/// Reads each lever, vane and plug, and turns on its link.
pub(super) fn signal(sim: &mut Sim) {
    for index in 0..sim.joints.len() {
        let (fastening, Joint { id, is_on: was_on }) =
            (&sim.assembly.joints[index], sim.joints[index]);
        let travel = id.map(|id| sim.world[id].travel());
        let (link, is_on) = match fastening.control {
            Control::Lever(link) => (link, travel.is_some_and(|it| it.abs() > tuning::THROWN)),
            Control::Vane(link, spins) => {
                let spin = bodies(sim, fastening)[0].map_or(0.0, |body| sim.world[body].spin());
                (link, spin.abs() > spins[usize::from(was_on)])
            }
            Control::Plug(link) => (link, id.is_none()),
            _ => continue,
        };
        sim.joints[index].is_on = is_on;
        if let Some(link) = link {
            sim.machinery.signals.0[link.0].switch |= is_on;
            sim.events.extend(
                (is_on != was_on).then_some(Event::Switched { at: fastening.ends[0], on: is_on }),
            );
        }
    }
}

/// Sets each motor for the coming tick.
pub(super) fn drive(sim: &mut Sim) {
    let Sim { assembly, joints, world, machinery, .. } = sim;
    for (fastening, id) in
        assembly.joints.iter().zip(&*joints).filter_map(|(it, joint)| Some((it, joint.id?)))
    {
        let (joint, powers) = (&mut world[id], |wiring| machinery.signals.powers(wiring));
        let toward = |goal: f64| match goal - joint.travel() {
            left if left.abs() < tuning::DOOR_PLAY => 0.0,
            left => (left * tuning::DOOR_GAIN).clamp(-tuning::DOOR_SPEED, tuning::DOOR_SPEED),
        };
        let (speed, force) = match fastening.control {
            Control::Motor { speed, force, wiring } => {
                (if powers(wiring) { speed } else { 0.0 }, force)
            }
            Control::Sprung { force, wiring } => {
                let is_locked = !powers(wiring) && toward(0.0) == 0.0;
                (toward(0.0), if is_locked { tuning::LOCK } else { force })
            }
            Control::Servo { travel, force, wiring } => {
                (toward(if powers(wiring) { travel } else { 0.0 }), force)
            }
            _ => continue,
        };
        joint.set_motor(speed, force);
    }
}

/// Removes the joints that broke in the last step, and frees the plugs that have been drawn.
pub(in crate::sim) fn part(sim: &mut Sim) {
    for index in 0..sim.joints.len() {
        let Some(joint) = sim.joints[index].id.map(|id| &sim.world[id]) else { continue };
        let fastening = &sim.assembly.joints[index];
        let is_drawn =
            matches!(fastening.control, Control::Plug(_)) && joint.travel() > tuning::DRAWN;
        if !joint.is_broken() && !is_drawn {
            continue;
        }
        let is_whole = bodies(sim, fastening)
            .iter()
            .zip(fastening.parts)
            .all(|(body, part)| body.is_some() == part.is_some());
        sim.events.extend(is_whole.then(|| Event::Parted { at: place(sim, fastening) }));
        let Control::Splinters(group) = fastening.control.clone() else {
            remove(sim, index);
            continue;
        };
        buckle(sim, group.start);
        group.for_each(|member| remove(sim, member));
    }
}

/// Parts each joint whose first part is `part`.
pub(in crate::sim) fn detach(sim: &mut Sim, part: usize) {
    for index in 0..sim.joints.len() {
        let fastening = &sim.assembly.joints[index];
        if fastening.parts[0] == Some(part) && sim.joints[index].id.is_some() {
            sim.events.push(Event::Parted { at: place(sim, fastening) });
            remove(sim, index);
        }
    }
}

/// Folds the two halves that the joints from `first` on hold, the way that the upper one is going.
fn buckle(sim: &mut Sim, first: usize) {
    let [lower, upper] = [first, first + 1].map(|joint| &sim.assembly.joints[joint]);
    let ([Some(bottom), _], [Some(top), _]) = (bodies(sim, lower), bodies(sim, upper)) else {
        return;
    };
    let angle = tuning::BUCKLE.copysign(sim.world[top].velocity().x);
    let shift = clockwise(upper.ends[0] - lower.ends[0]) * (angle / 2.0);
    for (half, turn) in [(bottom, angle), (top, -angle)] {
        let body = &sim.world[half];
        sim.world.set_pose(half, body.position() + shift, body.angle() + turn);
    }
}

fn remove(sim: &mut Sim, index: usize) {
    sim.joints[index].id.take().into_iter().for_each(|id| sim.world.unjoin(id));
}

fn bodies(sim: &Sim, fastening: &Fastening) -> [Option<BodyId>; 2] {
    fastening.parts.map(|part| sim.bodies[sim.body_index(part?)].presence.body())
}

/// Where a joint's point on its first part is now.
fn place(sim: &Sim, fastening: &Fastening) -> Vec2 {
    let start = fastening.ends[0];
    fastening.parts[0].map_or(start, |part| {
        sim.body(sim.body_index(part)).pose.point(sim.assembly.parts[part].local(start))
    })
}
