//! Watertight bodies, which particles collide with.
//!
//! The world has stepped already, under the load that the liquid last put on each body. Particles
//! meet the body along the path that it took. What they push with, less that load, changes its
//! velocity at once, so a light bucket is stable under a heavy fill, and one at rest stays so.

use nalgebra::UnitComplex;

use super::cloud::{Cloud, LANES, start_of};
use super::walls::Near;
use super::{Liquids, MAX_SPEED, RADIUS, SUBSTEP, SUBSTEPS, Soak, VOLUME, narrow, widen};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Convex, Vec2, cast_at_disc};
use crate::physics::{Body, BodyId, Shape, TICK, World};

/// Tiles that a particle keeps from a body. A body adds nothing to the density, so particles crowd
/// against it, and this gap makes what it displaces equal to its area again.
const MARGIN: f64 = 0.23;
/// The same for a thin wall. Particles feel each other through it, and so crowd less.
const THIN_MARGIN: f64 = 0.13;
const ROUNDS: u32 = 3;
/// The fraction of the way that the load goes in a tick, toward what the particles pushed with.
/// Much more, and a light bucket on a cable trembles.
const SMOOTHING: f64 = 0.05;
/// A second. A particle leaves the margin at this rate times its depth.
const PUSH_OUT: f64 = 4.0;
/// Tiles that a body may move in a sleeping pool without waking it.
const PLAY: f64 = 0.03;
/// Tiles from a body within which a particle may meet it in a tick.
const REACH: f64 = 0.8;
/// Tiles a second. A faster particle at a free body wakes the pools on its other sides.
const STIRRING_SPEED: f32 = 0.5;
/// A sleeping pool holds a body where it was, with a critically damped spring of this many radians a second.
const HOLD: f64 = 4.0;

/// In order of id.
#[derive(Clone, Debug, Default)]
pub(super) struct Solids(Vec<Solid>);

#[derive(Clone, Debug)]
struct Solid {
    id: BodyId,
    /// The pose at which the particles last met it, and the box that it then filled.
    pose: Pose,
    bounds: Aabb,
    /// The pose at which it last woke the pools beside it.
    anchor: Pose,
    /// Whether a sleeping pool lies against it, whose part of the load must then be kept.
    is_held: bool,
    /// The force and torque of the particles, smoothed.
    load: (Vec2, f64),
    /// Only during a tick in which particles are near.
    motion: Option<Motion>,
}

type Pose = (Vec2, UnitComplex<f64>);

digest!(struct Solids { 0 });
digest!(struct Solid { id, pose, anchor, is_held, load } except { bounds, motion });

#[derive(Clone, Debug)]
struct Motion {
    shape: Shape,
    margin: f64,
    end: Pose,
    /// The inverses of its mass and of its inertia.
    lightness: (f64, f64),
    /// The impulse and the angular impulse of the particles so far.
    given: (Vec2, f64),
    /// The particles of each kind that have touched it, summed over the substeps.
    touched: [u32; 2],
}

/// A particle that may meet one piece of a body in this substep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    solid: usize,
    index: usize,
    normal: Vec2,
    /// The torque of a unit force along the normal.
    lever: f64,
    /// The least speed of the particle along the normal, were the body to keep to its path.
    least: f64,
    impulse: f64,
}

impl Liquids {
    /// Notes the watertight bodies that have come, gone or moved, and wakes the pools beside them.
    pub(super) fn follow_solids(&mut self, world: &mut World) {
        let mut solids = std::mem::take(&mut self.solids.0);
        solids.retain_mut(|solid| {
            let Some(body) = world.bodies.get_mut(solid.id.0, solid.id.1) else {
                self.wake_in(solid.bounds.grown(RADIUS.into()));
                return false;
            };
            self.follow_solid(solid, body);
            true
        });
        for (place, (id, body)) in world.bodies().filter(|(_, body)| body.is_watertight).enumerate()
        {
            if solids.get(place).is_none_or(|solid| solid.id != id) {
                // One that is free must feel the pool beside it.
                self.wake_in(body.bounds().grown(if body.is_driven() {
                    0.0
                } else {
                    2.0 * MARGIN
                }));
                solids.insert(place, Solid::new(id, body));
            }
        }
        self.solids.0 = solids;
    }

    fn follow_solid(&mut self, solid: &mut Solid, body: &mut Body) {
        let has_moved = {
            let (shift, turn) = (body.position - solid.anchor.0, body.rotation / solid.anchor.1);
            shift.norm() + turn.im.abs() * body.radius() > PLAY || turn.re < 0.0
        };
        let is_at_rest = body.is_asleep() || body.is_driven();
        if !has_moved && is_at_rest && !self.awake.reaches(solid.bounds.grown(REACH)) {
            return;
        }
        let area = solid.bounds.joined(body.bounds());
        let is_fast = |index| self.awake.velocity(index).norm() > STIRRING_SPEED;
        let is_stirred =
            !body.is_driven() && self.awake.within(area.grown(2.0 * MARGIN)).any(is_fast);
        if has_moved || is_stirred {
            self.wake_in(area.grown(2.0 * MARGIN));
            solid.anchor = (body.position, body.rotation);
        }
        solid.is_held = !body.is_driven()
            && self.pools.iter().any(|pool| pool.cloud.has_any_in(area.grown(2.0 * MARGIN)));
        if !solid.is_held && !self.awake.has_any_in(area.grown(REACH)) {
            *solid = Solid { anchor: solid.anchor, ..Solid::new(solid.id, body) };
            body.soak_in(None);
        } else if let Some(soak) = body.soak.filter(|_| solid.is_held && !is_at_rest) {
            let (shift, turn) = (body.position - solid.pose.0, (body.rotation / solid.pose.1).im);
            let force = solid.load.0 - (shift * HOLD + body.velocity() * 2.0) * HOLD * body.mass();
            let torque = solid.load.1 - (turn * HOLD + body.spin() * 2.0) * HOLD * body.inertia();
            body.soak = Some(Soak { force, torque, ..soak });
        }
    }
}

impl Solid {
    fn new(id: BodyId, body: &Body) -> Self {
        Self {
            id,
            pose: (body.position, body.rotation),
            bounds: body.bounds(),
            anchor: (body.position, body.rotation),
            is_held: false,
            load: Default::default(),
            motion: None,
        }
    }
}

impl Motion {
    /// The pose after `substeps` on the way from `start`.
    fn pose(&self, start: Pose, substeps: u32) -> Pose {
        let share = f64::from(substeps) / f64::from(SUBSTEPS);
        let turn = start.1.into_inner() * (1.0 - share) + self.end.1.into_inner() * share;
        let length = turn.norm_sqr().sqrt().max(f64::MIN_POSITIVE);
        (start.0.lerp(&self.end.0, share), UnitComplex::new_unchecked(turn / length))
    }

    /// The nearest point to `point` of each piece within `reach` of it, in the body's frame.
    fn nearest(&self, point: Vec2, reach: f64) -> impl Iterator<Item = Vec2> {
        let is_near = move |piece: &&Convex| {
            piece
                .corners()
                .iter()
                .zip(piece.normals())
                .all(|(corner, normal)| normal.dot(&(point - corner)) < reach)
        };
        let on_disc = self.shape.disc_radius().map(|radius| point.cap_magnitude(radius));
        self.shape
            .parts()
            .iter()
            .filter(is_near)
            .map(move |piece| piece.nearest(point))
            .chain(on_disc)
    }

    fn cast(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let on_disc = self
            .shape
            .disc_radius()
            .and_then(|radius| cast_at_disc(Vec2::zeros(), radius, from, to));
        self.shape
            .parts()
            .iter()
            .filter_map(|piece| piece.cast(from, to))
            .chain(on_disc)
            .min_by(f64::total_cmp)
    }
}

fn margin_of(shape: &Shape) -> f64 {
    let thickness = |piece: &Convex| {
        piece.area() / piece.sides().map(|[a, b]| (b - a).norm()).fold(0.0, f64::max)
    };
    shape
        .parts()
        .iter()
        .map(thickness)
        .reduce(f64::max)
        .map_or(MARGIN, |it| it.clamp(THIN_MARGIN, MARGIN))
}

impl Solids {
    pub fn begin(&mut self, world: &World, cloud: &Cloud) {
        for solid in &mut self.0 {
            let body = &world[solid.id];
            let area = solid.bounds.joined(body.bounds());
            if !cloud.has_any_in(area.grown(REACH)) {
                continue;
            }
            let share = if body.is_asleep() || solid.is_held { 0.0 } else { 1.0 };
            solid.bounds = area;
            solid.motion = Some(Motion {
                shape: body.shape.clone(),
                margin: margin_of(&body.shape),
                end: (body.position, body.rotation),
                lightness: (share * body.inverse_mass, share * body.inverse_inertia),
                given: Default::default(),
                touched: [0; 2],
            });
        }
    }

    /// Changes the velocities of particles and bodies, so that they do not meet in this substep.
    pub fn push(
        &mut self,
        cloud: &mut Cloud,
        touches: &mut Vec<Touch>,
        shore: &[Near],
        substep: u32,
    ) {
        touches.clear();
        (0..self.0.len())
            .for_each(|solid| self.find_touches(solid, cloud, touches, shore, substep));
        let elapsed = f64::from(SUBSTEP) * f64::from(substep + 1);
        for _ in 0..ROUNDS {
            for touch in touches.iter_mut() {
                let Solid { load, motion: Some(Motion { lightness, given, .. }), .. } =
                    &mut self.0[touch.solid]
                else {
                    continue;
                };
                let Touch { index, normal, lever, .. } = *touch;
                let yielded = normal.dot(&(given.0 - load.0 * elapsed)) * lightness.0
                    + lever * (given.1 - load.1 * elapsed) * lightness.1;
                let velocity = widen(cloud.velocity(index));
                let own = 1.0 / (VOLUME * cloud.kind(index).map_or(1.0, |kind| kind.density()));
                let lack = touch.least + yielded - velocity.dot(&normal);
                let impulse =
                    (lack / (own + lightness.0 + lever * lever * lightness.1)).max(-touch.impulse);
                touch.impulse += impulse;
                *given = (given.0 - normal * impulse, given.1 - lever * impulse);
                let velocity = narrow(velocity + normal * (impulse * own));
                cloud.set_velocity(index, velocity.cap_magnitude(MAX_SPEED));
            }
        }
    }

    fn find_touches(
        &mut self,
        solid: usize,
        cloud: &Cloud,
        touches: &mut Vec<Touch>,
        shore: &[Near],
        substep: u32,
    ) {
        let Solid { pose, bounds, motion: Some(motion), .. } = &mut self.0[solid] else { return };
        let [(centre, rotation), (next_centre, next_rotation)] =
            [substep, substep + 1].map(|it| motion.pose(*pose, it));
        let (margin, seconds, mut touched) = (motion.margin, f64::from(SUBSTEP), [0; 2]);
        for index in cloud.within(bounds.grown(REACH)) {
            let (at, first) = (widen(cloud.position(index)), touches.len());
            let local = rotation.inverse() * (at - centre);
            let carried = (next_centre + next_rotation * local - at) / seconds;
            let reach = margin + 0.07 + (widen(cloud.velocity(index)) - carried).norm() * seconds;
            for nearest in motion.nearest(local, reach) {
                let distance = (local - nearest).norm();
                // A particle that has been squeezed inside passes freely until it is out again.
                if distance == 0.0 {
                    touches.truncate(first);
                    break;
                }
                let normal = rotation * (local - nearest) / distance;
                // A layer under a body would bear it for ever, so it is squeezed inside.
                let near = shore.binary_search_by_key(&index, |near| near.index);
                if near.is_ok_and(|near| shore[near].is_pinched(narrow(normal))) {
                    continue;
                }
                let closing =
                    (margin - distance) * if distance > margin { 1.0 / seconds } else { PUSH_OUT };
                let (lever, least) =
                    ((rotation * nearest).perp(&normal), closing + carried.dot(&normal));
                touches.extend((distance < reach).then_some(Touch {
                    solid,
                    index,
                    normal,
                    lever,
                    least,
                    impulse: 0.0,
                }));
            }
            if let Some(kind) = cloud.kind(index).filter(|_| touches.len() > first) {
                touched[kind as usize] += 1;
            }
        }
        motion.touched = [0, 1].map(|kind| motion.touched[kind] + touched[kind]);
    }

    /// Stops each particle whose path, as its body sees it, enters that body.
    pub fn clamp(
        &self,
        cloud: &mut Cloud,
        touches: &[Touch],
        before: &[[[f32; LANES]; 2]],
        substep: u32,
    ) {
        for same in touches.chunk_by(|a, b| (a.solid, a.index) == (b.solid, b.index)) {
            let Touch { solid, index, .. } = same[0];
            let Solid { pose, motion: Some(motion), .. } = &self.0[solid] else { continue };
            let [start, end] = [substep, substep + 1].map(|it| motion.pose(*pose, it));
            let from = start.1.inverse() * (widen(start_of(before, index)) - start.0);
            let mut to = end.1.inverse() * (widen(cloud.position(index)) - end.0);
            for nearest in motion.nearest(from, MARGIN + (to - from).norm()) {
                let distance = (from - nearest).norm().max(f64::MIN_POSITIVE);
                let normal = (from - nearest) / distance;
                to += normal * (distance.min(MARGIN / 4.0) - normal.dot(&(to - nearest))).max(0.0);
            }
            let to = if motion.cast(from, to).is_some() { from } else { to };
            cloud.set_position(index, narrow(end.0 + end.1 * to));
        }
    }

    /// Gives each body what the particles did to it. Returns whether any was near them.
    pub fn end(&mut self, world: &mut World) -> bool {
        let mut is_any_near = false;
        for solid in &mut self.0 {
            let Some(Motion { given, touched, .. }) = solid.motion.take() else { continue };
            let (body, (force, torque)) = (&mut world[solid.id], solid.load);
            let surplus = (given.0 - force * TICK, given.1 - torque * TICK);
            let load =
                (force + surplus.0 * (SMOOTHING / TICK), torque + surplus.1 * (SMOOTHING / TICK));
            (solid.pose, solid.bounds) = ((body.position, body.rotation), body.bounds());
            if solid.is_held {
                continue;
            }
            solid.load = if touched == [0; 2] { Default::default() } else { load };
            // About 12 particles fit round each tile of a body's radius.
            let immersion = touched.map(|count| {
                (f64::from(count) / (12.0 * f64::from(SUBSTEPS) * body.radius())).min(1.0)
            });
            let soak = Soak { force: solid.load.0, torque: solid.load.1, immersion };
            body.soak_in((touched != [0; 2]).then_some(soak));
            body.nudge(surplus.0, surplus.1);
            is_any_near = true;
        }
        is_any_near
    }
}
