//! Buoyancy and drag on the bodies that liquid passes through, from samples of it a particle apart.
//! Collisions alone would leave a heavy box hanging among the particles as if in sand.

use super::{Liquid, Liquids, PER_SIDE, RADIUS};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Convex, Vec2, vec2};
use crate::physics::{Body, Shape, TICK, World};

/// The most samples along a side of one piece.
const MAX_SAMPLES: f64 = 24.0;
/// The drag on a square tile that each tile a second of speed adds.
const TURBULENCE: f64 = 0.5;
/// Tiles a second. A slower body does not wake the pool that it is in.
const STIRRING_SPEED: f64 = 0.35;

/// What liquid does to a body in each tick, until that is worked out again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::physics) struct Soak {
    pub force: Vec2,
    pub torque: f64,
    /// The fraction of the body that is in each kind.
    pub immersion: [f64; 2],
}

digest!(struct Soak { force, torque, immersion });

/// Sums over the samples of one body. Each torque is about its centre.
#[derive(Default)]
struct Sums {
    area: f64,
    wet: [f64; 2],
    lift: (Vec2, f64),
    /// The drag as the body moves now, and how it grows with its velocity and its spin.
    drag: (Vec2, f64),
    resistance: (f64, f64),
    fastest: f64,
}

impl Liquids {
    pub(super) fn float_bodies(&mut self, world: &mut World) {
        let gravity = world.gravity();
        let everywhere = self.clouds().filter_map(|cloud| cloud.bounds).reduce(Aabb::joined);
        self.has_soaked = false;
        for body in world.bodies.values_mut() {
            let area = body.rough_bounds().grown(f64::from(RADIUS) / 2.0);
            let is_steady = body.is_asleep() && !self.awake.reaches(area) && !self.is_empty();
            if body.is_watertight && self.is_empty() {
                body.soak_in(None);
            } else if !(body.is_watertight || body.is_driven() || is_steady) {
                let is_near = everywhere.is_some_and(|it| it.overlaps(&area))
                    && self.clouds().any(|cloud| cloud.has_any_in(area));
                let soak = if is_near { self.soak(body, gravity) } else { None };
                body.soak_in(soak);
            }
            self.has_soaked |= body.soak.is_some();
        }
    }

    fn soak(&mut self, body: &Body, gravity: Vec2) -> Option<Soak> {
        let mut sums = Sums::default();
        for_each_sample(&body.shape, |local, area| {
            self.add_sample(&mut sums, body, body.point(local), area, gravity)
        });
        let Sums { area, wet, lift, drag, resistance, fastest } = sums;
        if fastest > STIRRING_SPEED {
            self.wake_in(body.bounds().grown(0.3));
        }
        // The drag is implicit: it is that at the velocity which the tick will end with.
        let weight = gravity * (body.gravity_scale * body.mass());
        let (linear, angular) =
            (resistance.0 * TICK * body.inverse_mass, resistance.1 * TICK * body.inverse_inertia);
        (wet != [0.0; 2]).then(|| Soak {
            force: (lift.0 + drag.0 - weight * linear) / (1.0 + linear),
            torque: (lift.1 + drag.1) / (1.0 + angular),
            immersion: wet.map(|wet| wet / area),
        })
    }

    /// Also drags the liquid at `point` along with the body.
    fn add_sample(&mut self, sums: &mut Sums, body: &Body, point: Vec2, area: f64, gravity: Vec2) {
        let (sample, arm) = (self.sample(point), point - body.position);
        let slip = sample.velocity - body.velocity_at(point);
        let (mut mass, mut resistance) = (0.0, 0.0);
        sums.area += area;
        for kind in Liquid::ALL {
            let wet = area * sample.fill[kind as usize];
            sums.wet[kind as usize] += wet;
            mass += wet * kind.density() * body.displacement;
            resistance += wet * (kind.drag() + TURBULENCE * slip.norm());
        }
        if mass > 0.0 {
            let add = |sum: &mut (Vec2, f64), force: Vec2| {
                *sum = (sum.0 + force, sum.1 + arm.perp(&force))
            };
            add(&mut sums.lift, -gravity * mass);
            add(&mut sums.drag, slip * resistance);
            sums.resistance.0 += resistance;
            sums.resistance.1 += resistance * arm.norm_squared();
            sums.fastest = sums.fastest.max(slip.norm());
            let share =
                1.0 / (1.0 + resistance * TICK * (body.inverse_mass * sums.area / area + 1.0));
            self.push_awake(point, -slip * (resistance * share * TICK));
        }
    }
}

/// Visits points that cover `shape`, each with the area that it stands for.
fn for_each_sample(shape: &Shape, mut visit: impl FnMut(Vec2, f64)) {
    let mut cover = |bounds: Aabb, area: f64, middle: Vec2, holds: &dyn Fn(Vec2) -> bool| {
        let counts =
            bounds.size().map(|side| (side * f64::from(PER_SIDE)).round().clamp(1.0, MAX_SAMPLES));
        let (columns, step) = (counts.x as u32, bounds.size().component_div(&counts));
        let place = |i: u32| {
            bounds.min
                + vec2(f64::from(i % columns) + 0.5, f64::from(i / columns) + 0.5)
                    .component_mul(&step)
        };
        let points = (0..counts.product() as u32).map(place).filter(|&point| holds(point));
        match points.clone().count() {
            0 => visit(middle, area),
            count => points.for_each(|point| visit(point, area / count as f64)),
        }
    };
    if let Some(radius) = shape.disc_radius() {
        let (centre, area) = (Vec2::zeros(), std::f64::consts::PI * radius * radius);
        cover(Aabb::around(centre, radius), area, centre, &|point| point.norm() < radius);
    }
    for piece in shape.parts() {
        cover(piece.bounds(), piece.area(), piece.middle(), &|point| {
            Convex::nearest(piece, point) == point
        });
    }
}
