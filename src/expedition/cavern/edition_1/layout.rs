//! Where a cavern's chambers are, and how its tunnels wind between them.

use std::f64::consts::{PI, TAU};

use super::Parameters;
use crate::determinism::random::Random;
use crate::geometry::{Vec2, clockwise, vec2};

/// Tiles of rock that are left around the map.
pub const RIM: f64 = 2.0;

pub struct Chamber {
    pub centre: Vec2,
    /// Half the width and half the height, before tilting.
    pub radii: Vec2,
    /// Radians.
    pub tilt: f64,
}

pub struct Layout {
    pub chambers: Vec<Chamber>,
    /// Each tunnel's centre line, in steps of under a tile.
    pub tunnels: Vec<Vec<Vec2>>,
}

/// Random traits that vary a cavern's shape, from a maze of shafts to a string of halls.
struct Style {
    /// Tiles of map for each chamber.
    sparseness: f64,
    halls: usize,
    /// The typical ratio of width to height.
    aspect: f64,
    /// How far the strata are tilted, in radians.
    dip: f64,
    /// Whether the chambers form a chain instead of a tree.
    chain: bool,
    loops: usize,
    /// How far a tunnel bends to either side, in tiles.
    meander: f64,
}

impl Layout {
    pub fn new(parameters: &Parameters, random: &mut Random) -> Self {
        let style = Style {
            sparseness: random.within(480.0..900.0),
            halls: random.below(parameters.halls + 1),
            aspect: libm::exp(random.within(-0.6..0.8)),
            dip: random.within(-0.6..0.6),
            chain: random.chance(0.35),
            loops: random.below(3),
            meander: random.within(2.5..6.5),
        };
        let size = Vec2::from(parameters.size.map(f64::from));
        let chambers = chambers(size, &style, random);
        let inset = Vec2::repeat(RIM + parameters.bore / 2.0 + 0.5);
        let tunnel = |[a, b]: [usize; 2]| {
            let line = tunnel_path([chambers[a].centre, chambers[b].centre], style.meander, random);
            line.into_iter().map(|point| point.sup(&inset).inf(&(size - inset))).collect()
        };
        let tunnels = links(&chambers, &style).into_iter().map(tunnel).collect();
        Self { chambers, tunnels }
    }
}

/// Places each chamber at the most isolated of a few random points (Mitchell's best candidate).
fn chambers(size: Vec2, style: &Style, random: &mut Random) -> Vec<Chamber> {
    let mut chambers = Vec::<Chamber>::new();
    for index in 0..(size.x * size.y / style.sparseness) as usize {
        let radius = random.within(if index < style.halls { 10.0..15.0 } else { 4.2..7.0 });
        let stretch = (style.aspect * random.within(0.8..1.7)).sqrt();
        let radii = vec2(radius * stretch, radius / stretch).inf(&(size * 0.3));
        let inset = radii.add_scalar(RIM + 1.0);
        let isolation = |place: &Vec2| {
            let gaps =
                chambers.iter().map(|other| (other.centre - place).norm() - other.radii.mean());
            gaps.fold(f64::INFINITY, f64::min)
        };
        let places =
            (0..12).map(|_| inset + (size - inset * 2.0).map(|room| room * random.share()));
        let centre = places.max_by(|a, b| isolation(a).total_cmp(&isolation(b))).unwrap_or(inset);
        chambers.push(Chamber { centre, radii, tilt: style.dip + random.within(-0.25..0.25) });
    }
    chambers
}

/// The pairs of chambers that tunnels join: a spanning tree or chain (Kruskal), and a few loops.
fn links(chambers: &[Chamber], style: &Style) -> Vec<[usize; 2]> {
    let length = |[a, b]: [usize; 2]| {
        let apart = chambers[a].centre - chambers[b].centre;
        vec2(apart.x, apart.y * style.aspect).norm()
    };
    let mut pairs: Vec<_> = (0..chambers.len()).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    pairs.sort_by(|&a, &b| length(a).total_cmp(&length(b)));
    let mut groups: Vec<_> = (0..chambers.len()).collect();
    let (mut links, mut spare) = (Vec::<[usize; 2]>::new(), Vec::new());
    for pair in pairs {
        let is_full = |end| links.iter().filter(|link| link.contains(end)).count() >= 2;
        let [kept, merged] = pair.map(|end| groups[end]);
        if kept == merged || (style.chain && pair.iter().any(is_full)) {
            spare.push(pair);
        } else {
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            links.push(pair);
        }
    }
    // A loop round three chambers would leave only a sliver of rock.
    let joined = |a, b| links.contains(&[a, b]) || links.contains(&[b, a]);
    spare.retain(|&[a, b]| !(0..chambers.len()).any(|via| joined(a, via) && joined(via, b)));
    links.extend(spare.into_iter().take(if style.chain { 0 } else { style.loops }));
    links
}

fn tunnel_path([from, to]: [Vec2; 2], meander: f64, random: &mut Random) -> Vec<Vec2> {
    let length = (to - from).norm().max(1.0);
    let across = clockwise(to - from) / length * meander.min(length / 5.0);
    let (waves, phase) = (length / random.within(20.0..36.0), random.within(0.0..TAU));
    let steps = (length * 3.0) as u32;
    let point = |step| {
        let share = f64::from(step) / f64::from(steps);
        let envelope = (libm::sin(share * PI) * 1.5).min(1.0);
        from.lerp(&to, share) + across * envelope * libm::sin(phase + share * waves * TAU)
    };
    (0..=steps).map(point).collect()
}
