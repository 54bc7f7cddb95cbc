//! The liquid in a view as one smooth field, which `liquid.wgsl` draws, and the light of its lava.

use std::collections::BTreeMap;

use egui::{Color32, Vec2 as Vec2f};

use super::viewport::flat;
use super::{DrawList, Light, scatter};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::physics::{Liquid, Particle};
use crate::terrain::{Cell, TileMap, cell_at};

/// Samples along a tile.
const FINENESS: f32 = 5.0;
/// Tiles past the view that it covers, so that depth and light do not change at the view's edge.
const MARGIN: f64 = 6.0;
/// Tiles. Its edges are at multiples of this, so that its texture seldom changes size.
const BLOCK: f64 = 4.0;
/// Tiles that a particle spreads when it is in the liquid, and when it is a lone drop.
const SPREADS: [f32; 2] = [0.7, 0.3];
/// Seconds of its motion that a drop is smeared over, which joins a stream into a ribbon.
const SMEAR: f32 = 0.15;
/// Tiles a second at which liquid is all foam, and tiles of depth that the field can hold.
const CHURNING: f32 = 6.0;
const MAX_DEPTH: f32 = 6.0;
/// Tiles between the lights on lava.
const LIGHT_PITCH: f64 = 6.0;
const GLOW: Color32 = Color32::from_rgb(0xFF, 0x6A, 0x1E);

pub struct Field {
    pub area: Aabb,
    pub size: [usize; 2],
    /// Row by row: the fill of water and of lava, which is 1 at 192; the churning; and the depth.
    pub texels: Vec<[u8; 4]>,
    pub has_lava: bool,
}

/// The fills, and their sum weighted by speed.
type Sums = [f32; 3];

impl DrawList {
    /// The part of the map whose liquid shows. Its field fits the 2,048 pixels that WebGL2 promises.
    pub fn liquid_area(&self) -> Aabb {
        let half = (self.view.area().grown(MARGIN).size() / 2.0).inf(&Vec2::repeat(198.0));
        Aabb::spanning(self.view.centre - half, self.view.centre + half)
    }

    /// `lag` is how many seconds the picture is behind the particles.
    pub fn add_liquid(
        &mut self,
        particles: impl Iterator<Item = Particle>,
        ground: &TileMap,
        lag: f64,
    ) {
        let particles: Vec<_> = particles
            .map(|it| Particle { position: it.position - it.velocity * lag, ..it })
            .collect();
        let Some(bounds) =
            particles.iter().map(|it| Aabb::around(it.position, 1.5)).reduce(Aabb::joined)
        else {
            return;
        };
        let area = Aabb {
            min: (bounds.min / BLOCK).map(f64::floor) * BLOCK,
            max: (bounds.max / BLOCK).map(f64::ceil) * BLOCK,
        };
        let size = [0, 1].map(|axis| (area.size()[axis] as f32 * FINENESS) as usize);
        let mut sums = vec![Sums::default(); size[0] * size[1]];
        particles.iter().for_each(|particle| splat(&mut sums, size, area.min, particle));
        let place = |index: usize| {
            area.min
                + vec2((index % size[0]) as f64, (index / size[0]) as f64).add_scalar(0.5)
                    / f64::from(FINENESS)
        };
        let depths = depths(&sums, size[0], |index| ground.is_solid(place(index)));
        let texel = |(&[water, lava, speed], &depth): (&Sums, &f32)| {
            let churning = speed / (water + lava).max(0.05) / CHURNING;
            [water * 192.0, lava * 192.0, churning * 255.0, depth / MAX_DEPTH * 255.0]
                .map(|it| it as u8)
        };
        let has_lava = particles.iter().any(|it| it.kind == Liquid::Lava);
        let is_glowing = |&index: &usize| sums[index][1] > 0.4 && depths[index] < 0.5;
        self.light_lava((0..if has_lava { sums.len() } else { 0 }).filter(is_glowing).map(place));
        self.liquid = Some(Field {
            area,
            size,
            texels: sums.iter().zip(&depths).map(texel).collect(),
            has_lava,
        });
    }

    /// Puts a light and some embers on each stretch of the `surface` of lava.
    fn light_lava(&self, surface: impl Iterator<Item = Vec2>) {
        /// The samples in a stretch of a level lake.
        const STRETCH: f64 = 1.5 * LIGHT_PITCH * FINENESS as f64;

        let mut stretches: BTreeMap<Cell, (Vec2, f64)> = BTreeMap::new();
        for at in surface {
            let (sum, count) = stretches.entry(cell_at(at / LIGHT_PITCH)).or_default();
            (*sum, *count) = (*sum + at, *count + 1.0);
        }
        for ([x, y], (sum, count)) in stretches {
            let (pen, share) =
                (self.view.pen(&self.parts, sum / count, 0.0), (count / STRETCH).min(1.3) as f32);
            pen.light(Light { scatter: 0.1, ..Light::new(GLOW, 1.7 * share, 12.0) });
            pen.heat(4.0, 0.35 * share);
            for ember in
                (0..5).take_while(|_| self.look.is_moving && !self.look.is_stark && share > 0.5)
            {
                let time = self.seconds * 0.3 + f64::from(scatter([x, y, ember]));
                let (age, aside) = (time.fract() as f32, scatter([x, ember, time as i32]) - 0.5);
                let drift = (aside * (4.0 + 2.0 * age) + 0.3 * libm::sinf(age * 9.0), -4.0 * age);
                pen.moved(drift)
                    .scaled(0.16)
                    .shining(GLOW, 10.0 * age * (1.0 - age) * (1.0 - age))
                    .sprite("spark");
            }
        }
    }
}

/// Adds a particle to the samples around it, as an ellipse along its motion.
fn splat(sums: &mut [Sums], [columns, rows]: [usize; 2], origin: Vec2, particle: &Particle) {
    let (centre, velocity) =
        (flat(particle.position - origin) * FINENESS - Vec2f::splat(0.5), flat(particle.velocity));
    let (speed, looseness) =
        (velocity.length(), ((0.95 - particle.density as f32) / 0.55).clamp(0.0, 1.0));
    let across = egui::lerp(SPREADS[0]..=SPREADS[1], looseness);
    let along = across + (speed * SMEAR * looseness).min(1.15);
    let way = if speed > 0.0 { velocity / speed } else { Vec2f::X };
    // Nine to the square tile sum to 1, and a lone drop still shows.
    let peak = egui::lerp(
        4.0 / (9.0 * std::f32::consts::PI * SPREADS[0] * SPREADS[0])..=0.95,
        looseness * looseness,
    );
    let (axes, reach) =
        ([way / along, way.rot90() / across].map(|axis| axis / FINENESS), along * FINENESS);
    let span = |middle: f32, count: usize| {
        (middle - reach + 1.0) as usize..((middle + reach + 1.0) as usize).min(count)
    };
    let kind = particle.kind as usize;
    for y in span(centre.y, rows) {
        let xs = span(centre.x, columns);
        for (x, sum) in
            xs.clone().zip(sums[y * columns..][..columns].get_mut(xs).unwrap_or_default())
        {
            let offset = egui::vec2(x as f32, y as f32) - centre;
            let left =
                (1.0 - egui::vec2(offset.dot(axes[0]), offset.dot(axes[1])).length_sq()).max(0.0);
            let share = peak * left * left * left;
            (sum[kind], sum[2]) = (sum[kind] + share, sum[2] + share * speed);
        }
    }
}

/// Tiles from each sample to the open air, by a chamfer transform. The way through rock counts as longer.
fn depths(sums: &[Sums], columns: usize, is_solid: impl Fn(usize) -> bool) -> Vec<f32> {
    const ROCK_COST: f32 = 8.0;

    let start = |(index, [water, lava, _]): (usize, &Sums)| match water + lava {
        0.45.. => (MAX_DEPTH, 1.0),
        _ if is_solid(index) => (MAX_DEPTH, ROCK_COST),
        0.1.. => (MAX_DEPTH, 0.3),
        _ => (0.0, 1.0),
    };
    let mut cells: Vec<(f32, f32)> = sums.iter().enumerate().map(start).collect();
    for _ in 0..2 {
        for at in columns + 1..cells.len() {
            let straight = cells[at - 1].0.min(cells[at - columns].0);
            let slanting = cells[at - columns - 1].0.min(cells[at - columns + 1].0);
            let (depth, step) = (cells[at].0, cells[at].1 / FINENESS);
            cells[at].0 = depth.min(straight + step).min(slanting + 1.4 * step);
        }
        cells.reverse();
    }
    cells.into_iter().map(|(depth, _)| depth).collect()
}
