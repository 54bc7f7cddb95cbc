//! Reads, pushes and removes the liquid at a place.

use super::cloud::{Cloud, LANES};
use super::{Liquid, Liquids, Particle, RADIUS, VOLUME, Vec2f, kernel, narrow, widen};
use crate::geometry::{Aabb, Vec2};
use crate::physics::{Ground, World};

/// Steepens the kernel's blur of a surface, so that the fill goes from 0 to 1 across one spacing.
const SHARPNESS: f32 = 1.55;
/// Tiles between particles that touch.
const TOUCH: f64 = 0.45;

/// The liquid at a point.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    /// For each kind: 1 well inside it, a half at its surface, and 0 in the air.
    pub fill: [f64; 2],
    pub velocity: Vec2,
}

impl Sample {
    /// The kind that the point is in.
    pub fn kind(&self) -> Option<Liquid> {
        Liquid::ALL.into_iter().find(|&kind| self.fill[kind as usize] > 0.5)
    }
}

/// The particles that are felt at `point`, each with what it adds to the density there.
fn felt(cloud: &Cloud, point: Vec2) -> impl Iterator<Item = (usize, f32)> {
    cloud
        .within(Aabb::around(point, RADIUS.into()))
        .map(move |index| (index, kernel::at(cloud.position(index) - narrow(point))))
}

impl Liquids {
    pub(crate) fn sample(&self, point: Vec2) -> Sample {
        let (mut sums, mut momentum) = ([0.0; 2], Vec2f::zeros());
        for cloud in self.clouds_in(Aabb::around(point, RADIUS.into())) {
            for (index, share) in felt(cloud, point) {
                sums[cloud.kind(index).map_or(0, |kind| kind as usize)] += share;
                momentum += cloud.velocity(index) * share;
            }
        }
        let (sum, rock) = (sums[0] + sums[1], self.walls.density(narrow(point)));
        if sum == 0.0 {
            return Sample::default();
        }
        let fill = ((sum / (1.0 - rock).max(0.4) - 0.5) * SHARPNESS + 0.5).clamp(0.0, 1.0);
        Sample { fill: sums.map(|own| (fill * own / sum).into()), velocity: widen(momentum / sum) }
    }

    /// The particles in `area`.
    pub(crate) fn within(&self, area: Aabb) -> impl Iterator<Item = Particle> {
        self.clouds_in(area)
            .flat_map(move |cloud| cloud.within(area).filter_map(|index| particle(cloud, index)))
    }

    /// The particles that are awake.
    pub(crate) fn moving(&self) -> impl Iterator<Item = Particle> {
        self.awake.particles()
    }

    /// Whether any particle may be in `area`. It reads none.
    pub(crate) fn reaches(&self, area: Aabb) -> bool {
        self.clouds_in(area).next().is_some()
    }

    /// Shares `impulse` among the particles around `point`.
    pub(crate) fn push(&mut self, point: Vec2, impulse: Vec2) {
        self.wake_in(Aabb::around(point, f64::from(RADIUS) / 2.0));
        self.push_awake(point, impulse);
    }

    pub(super) fn push_awake(&mut self, point: Vec2, impulse: Vec2) {
        /// Twice what can be felt at a point in liquid at rest.
        const MOST: usize = 48;

        let (mut shares, mut count, mut sum) = ([(0, 0.0); MOST], 0, 0.0);
        for (slot, found) in shares.iter_mut().zip(felt(&self.awake, point).filter(|it| it.1 > 0.0))
        {
            (*slot, count, sum) = (found, count + 1, sum + found.1);
        }
        for &(index, share) in &shares[..count] {
            let mass = VOLUME * self.awake.kind(index).map_or(1.0, Liquid::density);
            let change = narrow(impulse / mass) * (share / f32::max(sum, 0.5));
            self.awake.set_velocity(index, self.awake.velocity(index) + change);
        }
    }

    /// Removes up to `most` of the particles in `area` that `is_taken` accepts, and returns them.
    pub(crate) fn remove(
        &mut self,
        area: Aabb,
        most: usize,
        is_taken: impl Fn(&Particle) -> bool,
    ) -> Vec<Particle> {
        let taken = |cloud: &Cloud| -> Vec<_> {
            let found =
                cloud.within(area).filter_map(|index| Some((index, particle(cloud, index)?)));
            found.filter(|(_, particle)| is_taken(particle)).take(most).collect()
        };
        self.wake(|cloud| cloud.reaches(area) && !taken(cloud).is_empty());
        taken(&self.awake).into_iter().map(|(index, particle)| self.take(index, particle)).collect()
    }

    fn take(&mut self, index: usize, particle: Particle) -> Particle {
        self.awake.remove(index);
        self.counts[particle.kind as usize] -= 1;
        particle
    }

    /// Removes each particle of lava that touches one of water, with that one, and returns where
    /// the lava was.
    pub(crate) fn quench(&mut self, world: &World, ground: &impl Ground) -> Vec<Vec2> {
        let mut quenched = Vec::new();
        if self.counts.contains(&0) {
            return quenched;
        }
        for own in 0..self.awake.spans.len() {
            let others = self.awake.spans[own].neighbours.clone().into_iter().flatten();
            for other in others.map(|it| it as usize).chain([own]) {
                let has =
                    |cluster: usize, kind| self.awake.clusters[cluster].kinds.contains(&Some(kind));
                if !Liquid::ALL.into_iter().all(|kind| has(own, kind) || has(other, kind)) {
                    continue;
                }
                for pair in 0..LANES * LANES {
                    let indices = [own * LANES + pair / LANES, other * LANES + pair % LANES];
                    if let [Some(a), Some(b)] = indices.map(|index| particle(&self.awake, index))
                        && a.kind != b.kind
                        && (a.position - b.position).norm() < TOUCH
                        && !is_parted(world, ground, a.position, b.position)
                    {
                        let both = [self.take(indices[0], a), self.take(indices[1], b)];
                        quenched.extend(
                            both.iter().filter(|it| it.kind == Liquid::Lava).map(|it| it.position),
                        );
                    }
                }
            }
        }
        quenched
    }
}

fn particle(cloud: &Cloud, index: usize) -> Option<Particle> {
    Some(cloud.clusters[index / LANES].particle((index % LANES, cloud.kind(index)?)))
}

/// Whether the ground or a watertight body lies between two points.
fn is_parted(world: &World, ground: &impl Ground, from: Vec2, to: Vec2) -> bool {
    let mut near = world
        .bodies()
        .filter(|(_, body)| body.is_watertight && body.rough_bounds().grown(TOUCH).contains(from));
    ground.cast(from, to).is_some() || near.any(|(_, body)| body.cast(from, to).is_some())
}
