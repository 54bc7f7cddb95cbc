//! Density, pressure and viscosity. Each pair of clusters is visited once, as one particle against
//! four at a time, and adds to the sums of both.

use wide::f32x4;

use super::cloud::{Cloud, Cluster, LANES};
use super::walls::Walls;
use super::{Liquid, MAX_SPEED, SUBSTEP, SUBSTEPS, Vec2f, Work, kernel};

/// The pressure for each unit of density past 1: the square of the speed of sound. It is unstable
/// from about 6,000.
const STIFFNESS: f32 = 4000.0;
/// Slow liquid loses this fraction of its speed each second, so that a pool comes to rest. The loss
/// is halved at `CALM_SPEED`, in tiles a second, and fast liquid is left alone.
const CALMING: f32 = 1.0;
const CALM_SPEED: f32 = 0.35;

/// Added and taken away again, it keeps a dying velocity out of subnormal numbers, which are very slow.
const TINY: f32 = 1e-9;

/// One entry for each cluster.
#[derive(Debug, Default)]
pub(super) struct Sums {
    /// The unscaled density, and then the pressure times the kernel's slope.
    pressures: Vec<f32x4>,
    accelerations: Vec<[f32x4; 2]>,
}

/// One substep.
pub(super) struct Pass {
    /// Plain water needs no weights, and is thin enough to take a tick's viscosity in the first substep.
    pub is_plain: bool,
    pub is_first: bool,
    pub gravity: Vec2f,
    /// The fraction of its speed that each particle loses each second.
    pub drag: f32,
}

/// Changes each particle's velocity for one substep.
pub(super) fn accelerate(cloud: &mut Cloud, work: &mut Work, walls: &Walls, pass: Pass) {
    let Pass { is_plain, is_first, gravity, drag } = pass;
    let Work { sums: Sums { pressures, accelerations }, shore, .. } = work;
    (if is_plain { sum_densities::<true> } else { sum_densities::<false> })(cloud, pressures);
    for near in shore.iter_mut() {
        walls.feel(near, cloud.position(near.index));
        pressures[near.index / LANES].as_mut_array()[near.index % LANES] +=
            near.density / kernel::SCALE;
    }
    for (cluster, sum) in cloud.clusters.iter_mut().zip(pressures.iter_mut()) {
        let density = *sum * kernel::SCALE;
        cluster.density = density.to_array();
        // Liquid that is stretched pulls on nothing, or it would clump. Dividing by the density keeps
        // it stable however it is crushed.
        *sum =
            (f32x4::ONE - f32x4::ONE / density.fast_max(f32x4::ONE)) * (STIFFNESS * kernel::SLOPE);
    }
    let sum_forces = match (is_plain, is_first) {
        (true, true) => sum_forces::<true, true>,
        (true, false) => sum_forces::<true, false>,
        (false, _) => sum_forces::<false, true>,
    };
    sum_forces(cloud, pressures, accelerations);
    for near in shore.iter() {
        let (cluster, lane) = (near.index / LANES, near.index % LANES);
        let cling = cloud.kind(near.index).map_or(0.0, |kind| kind.cling()) * near.density;
        let push = near.gradient * (pressures[cluster].as_array()[lane] / kernel::SLOPE)
            + cloud.velocity(near.index) * cling;
        for (sum, push) in accelerations[cluster].iter_mut().zip(push.iter()) {
            sum.as_mut_array()[lane] -= push;
        }
    }
    for (cluster, &[ax, ay]) in cloud.clusters.iter_mut().zip(accelerations.iter()) {
        let vx = f32x4::from_array(cluster.vx) + (ax + gravity.x) * SUBSTEP;
        let vy = f32x4::from_array(cluster.vy) + (ay + gravity.y) * SUBSTEP;
        let squared = vx * vx + vy * vy;
        let loss =
            f32x4::splat(CALMING) / (squared * (1.0 / (CALM_SPEED * CALM_SPEED)) + 1.0) + drag;
        let divisor = (loss * SUBSTEP + 1.0).fast_max(squared.sqrt() * (1.0 / MAX_SPEED));
        let kept = (f32x4::ONE / divisor) & cluster.live();
        (cluster.vx, cluster.vy) =
            ((vx * kept + TINY - TINY).to_array(), (vy * kept + TINY - TINY).to_array());
    }
}

fn sum_densities<const PLAIN: bool>(Cloud { clusters, spans, .. }: &Cloud, sums: &mut Vec<f32x4>) {
    sums.clear();
    sums.resize(clusters.len(), f32x4::ZERO);
    for (index, (own, span)) in clusters.iter().zip(spans).enumerate() {
        let [x, y, weight] = [spread(own.x), spread(own.y), spread(own.weight)];
        let mut own_sums = [f32x4::ZERO; LANES];
        // Returns what the cluster adds to `other`.
        let mut meet = |other: &Cluster| {
            let mut sum = f32x4::ZERO;
            for lane in 0..LANES {
                let (dx, dy) =
                    (x[lane] - f32x4::from_array(other.x), y[lane] - f32x4::from_array(other.y));
                let kernel = kernel::unscaled(kernel::closeness(dx, dy));
                own_sums[lane] += weighted::<PLAIN>(kernel, f32x4::from_array(other.weight));
                sum += weighted::<PLAIN>(kernel, weight[lane]);
            }
            sum
        };
        meet(own);
        for range in &span.neighbours {
            let range = range.start as usize..range.end as usize;
            for (other, sum) in clusters[range.clone()].iter().zip(&mut sums[range]) {
                *sum += meet(other);
            }
        }
        sums[index] += totals(own_sums);
    }
}

fn sum_forces<const PLAIN: bool, const VISCOUS: bool>(
    Cloud { clusters, spans, .. }: &Cloud,
    pressures: &[f32x4],
    sums: &mut Vec<[f32x4; 2]>,
) {
    sums.clear();
    sums.resize(clusters.len(), [f32x4::ZERO; 2]);
    for (index, (cluster, span)) in clusters.iter().zip(spans).enumerate() {
        let mut own = Pusher::new(cluster, pressures[index]);
        own.push::<PLAIN, VISCOUS>(cluster, pressures[index], &mut [f32x4::ZERO; 2]);
        for range in &span.neighbours {
            let range = range.start as usize..range.end as usize;
            let others = clusters[range.clone()].iter().zip(&pressures[range.clone()]);
            for ((other, &pressure), sum) in others.zip(&mut sums[range]) {
                own.push::<PLAIN, VISCOUS>(other, pressure, sum);
            }
        }
        sums[index][0] += totals(own.sums[0]);
        sums[index][1] += totals(own.sums[1]);
    }
}

/// A cluster with each particle's values in every lane, and the accelerations that it has gathered.
struct Pusher {
    position: [[f32x4; LANES]; 2],
    velocity: [[f32x4; LANES]; 2],
    weight: [f32x4; LANES],
    viscosity: [f32x4; LANES],
    pressure: [f32x4; LANES],
    sums: [[f32x4; LANES]; 2],
}

impl Pusher {
    #[inline(always)]
    fn new(cluster: &Cluster, pressure: f32x4) -> Self {
        Self {
            position: [spread(cluster.x), spread(cluster.y)],
            velocity: [spread(cluster.vx), spread(cluster.vy)],
            weight: spread(cluster.weight),
            viscosity: spread(cluster.viscosity),
            pressure: spread(pressure.to_array()),
            sums: [[f32x4::ZERO; LANES]; 2],
        }
    }

    /// The force is the gradient of the energy in compression, so it conserves momentum exactly.
    #[inline(always)]
    fn push<const PLAIN: bool, const VISCOUS: bool>(
        &mut self,
        other: &Cluster,
        pressure: f32x4,
        [sum_x, sum_y]: &mut [f32x4; 2],
    ) {
        let load = f32x4::from_array;
        for lane in 0..LANES {
            let (dx, dy) =
                (self.position[0][lane] - load(other.x), self.position[1][lane] - load(other.y));
            let closeness = kernel::closeness(dx, dy);
            let squared = closeness * closeness;
            let both = weighted::<PLAIN>(self.pressure[lane], load(other.weight))
                + weighted::<PLAIN>(pressure, self.weight[lane]);
            let push = both * closeness * squared;
            let (mut ax, mut ay) = (dx * push, dy * push);
            if VISCOUS {
                let plain = f32x4::splat(Liquid::Water.viscosity() * SUBSTEPS as f32);
                let rub = squared
                    * if PLAIN { plain } else { self.viscosity[lane] + load(other.viscosity) };
                ax -= (self.velocity[0][lane] - load(other.vx)) * rub;
                ay -= (self.velocity[1][lane] - load(other.vy)) * rub;
            }
            self.sums[0][lane] += ax;
            self.sums[1][lane] += ay;
            *sum_x -= ax;
            *sum_y -= ay;
        }
    }
}

#[inline(always)]
fn weighted<const PLAIN: bool>(value: f32x4, weight: f32x4) -> f32x4 {
    if PLAIN { value } else { value * weight }
}

#[inline(always)]
fn spread([a, b, c, d]: [f32; LANES]) -> [f32x4; LANES] {
    [f32x4::splat(a), f32x4::splat(b), f32x4::splat(c), f32x4::splat(d)]
}

/// The sum of each vector's lanes.
#[inline(always)]
fn totals(vectors: [f32x4; LANES]) -> f32x4 {
    let [a, b, c, d] = f32x4::transpose(vectors);
    (a + b) + (c + d)
}
