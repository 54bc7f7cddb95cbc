//! A body that cables wrap round. Its corners move with it, and a cable bears on it at each bend.

use std::f64::consts::TAU;

use nalgebra::UnitComplex;

use super::body::Motion;
use super::slots::Slots;
use super::solver::SolverBody;
use super::wrap::{Corner, Mount, Path};
use super::{Body, BodyId, Cable, SUBSTEPS};
use crate::geometry::{Aabb, Vec2, heading};

/// A cable sees a disc as a polygon with this many corners, which does not turn with it.
const DISC_CORNERS: u32 = 16;

/// A pulley near one cable, during a run.
#[derive(Debug)]
pub(super) struct Pulley {
    id: BodyId,
    place: usize,
    inverse_mass: f64,
    /// Zero for a disc, since a cable has no friction to turn it by.
    inverse_inertia: f64,
    /// Its pose at the start of the run. A disc has no rotation.
    position: Vec2,
    rotation: Option<UnitComplex<f64>>,
    moved: Motion,
    /// The force and the torque of the cable at a unit tension.
    force: Vec2,
    torque: f64,
}

impl Pulley {
    /// The pulleys that may reach `area` in a tick. A cable never wraps a body that it is tied to.
    pub fn near<'a>(
        bodies: &'a Slots<Body>,
        cable: &Cable,
        area: Aabb,
    ) -> impl Iterator<Item = (BodyId, &'a Body)> + use<'a> {
        let ends = cable.ends.map(|end| end.body());
        let pulleys = bodies.iter().filter(|(_, body)| body.is_pulley);
        pulleys.map(|(index, body)| (BodyId(index, bodies.generation(index)), body)).filter(
            move |&(id, body)| {
                let reach = body.rough_bounds().swept(body.step.shift * f64::from(SUBSTEPS));
                reach.overlaps(&area) && !ends.contains(&Some(id))
            },
        )
    }

    /// Adds the corners of a pulley to `corners`.
    pub fn corners(id: BodyId, body: &Body, corners: &mut Vec<Corner>) {
        let rotation = rotation_of(body).unwrap_or_else(UnitComplex::identity);
        let mut add = |at: Vec2, outward: Vec2| {
            let mount = Some(Mount { body: id, at, outward });
            corners.push(Corner {
                at: body.position + rotation * at,
                outward: rotation * outward,
                mount,
            });
        };
        if let Some(radius) = body.shape.disc_radius() {
            let spokes =
                (0..DISC_CORNERS).map(|i| heading(TAU * f64::from(i) / f64::from(DISC_CORNERS)));
            spokes.for_each(|spoke| add(spoke * radius, spoke));
        }
        for part in body.shape.parts() {
            let (normals, count) = (part.normals(), part.corners().len());
            for (index, &at) in part.corners().iter().enumerate() {
                add(at, normals[index] + normals[(index + count - 1) % count]);
            }
        }
    }

    pub fn new(id: BodyId, body: &Body, place: usize, movers: &[SolverBody]) -> Self {
        let (mover, rotation) = (&movers[place], rotation_of(body));
        Self {
            id,
            place,
            inverse_mass: mover.inverse_mass,
            inverse_inertia: rotation.map_or(0.0, |_| mover.inverse_inertia),
            position: body.position,
            rotation,
            moved: Motion::default(),
            force: Vec2::zeros(),
            torque: 0.0,
        }
    }

    pub fn follow(&mut self, moved: &[Motion]) {
        self.moved = moved[self.place];
    }

    /// `corner` where its pulley now has it.
    pub fn carry(pulleys: &[Self], corner: &Corner) -> Corner {
        let carried = corner.mount.and_then(|mount| {
            let pulley = pulleys.iter().find(|pulley| pulley.id == mount.body)?;
            let turned =
                |v: Vec2| pulley.rotation.map_or(v, |first| pulley.moved.rotate(first * v));
            let at = pulley.position + pulley.moved.shift + turned(mount.at);
            Some(Corner { at, outward: turned(mount.outward), ..*corner })
        });
        carried.unwrap_or(*corner)
    }

    /// Finds how `path` bears on the pulley, and returns the slack that a unit impulse gains by it.
    pub fn bear(&mut self, path: &Path) -> f64 {
        (self.force, self.torque) = (Vec2::zeros(), 0.0);
        for (at, force) in path.bearings(self.id) {
            self.force += force;
            self.torque +=
                self.rotation.map_or(0.0, |_| (at - self.position - self.moved.shift).perp(&force));
        }
        self.force.norm_squared() * self.inverse_mass
            + self.torque * self.torque * self.inverse_inertia
    }

    /// How much the pulley's coming move shortens the path.
    pub fn slack(&self, steps: &[Motion]) -> f64 {
        self.force.dot(&steps[self.place].shift) + self.torque * steps[self.place].turn
    }

    pub fn apply(&self, impulse: f64, steps: &mut [Motion]) {
        steps[self.place].shift += self.force * (impulse * self.inverse_mass);
        steps[self.place].turn += self.torque * impulse * self.inverse_inertia;
    }
}

fn rotation_of(body: &Body) -> Option<UnitComplex<f64>> {
    body.shape.disc_radius().is_none().then_some(body.rotation)
}
