//! Finds and levels floors for the pads and the cargo. Levelling only removes rock, so it never
//! closes a tunnel.

use std::collections::{HashMap, VecDeque};

use super::Parameters;
use crate::determinism::random::Random;
use crate::level::{Object, ObjectKind, Pad, PadKind};
use crate::terrain::{Cell, Side, Tile, TileMap, corner_of};

/// A site's extent on each side of its centre, and above its floor, in tiles.
const HALF_WIDTH: i32 = 2;
const HEADROOM: i32 = 5;
/// The most tiles of rock that levelling a site may remove.
const MAX_ROCK_REMOVED: usize = 7;
/// The minimum distance between sites, in tiles.
const SITE_SPACING: f64 = 9.0;

/// The distance of each tile from a start tile, in steps through air.
pub struct Steps(HashMap<Cell, u32>);

impl Steps {
    pub fn from(map: &TileMap, start: Cell) -> Self {
        let (mut steps, mut frontier) = (HashMap::from([(start, 0)]), VecDeque::from([(start, 0)]));
        while let Some((cell, count)) = frontier.pop_front() {
            for next in Side::ALL.map(|side| side.of(cell)) {
                if map.get(next) == Tile::Air && !steps.contains_key(&next) {
                    steps.insert(next, count + 1);
                    frontier.push_back((next, count + 1));
                }
            }
        }
        Self(steps)
    }

    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.0.get(&cell).copied()
    }
}

/// Places the pads and the cargo. Returns `None` if the cavern has too few floors.
pub fn place_pads_and_cargo(
    map: &mut TileMap,
    parameters: &Parameters,
    random: &mut Random,
) -> Option<Vec<Object>> {
    let free = map.cells().filter(|&cell| is_site(map, cell)).collect();
    let mut sites = Sites { map, free, random };
    let distance = |steps: &Steps, site| f64::from(steps.to(site).unwrap_or(0));
    let pad = |kind, [x, y]: Cell| {
        Object::new([x - HALF_WIDTH, y], ObjectKind::Pad(Pad::new(kind, 2 * HALF_WIDTH + 1)))
    };

    let (start, from_start) = sites.take(|[_, y]| 1.0 / f64::from(y + 10))?;
    let (depot, from_depot) = sites.take(|site| distance(&from_start, site).min(60.0))?;
    let mut objects = vec![pad(PadKind::Start, start), pad(PadKind::Depot, depot)];
    let mut from_taken = vec![from_start, from_depot];
    let isolation = |from_taken: &[Steps], site| {
        from_taken.iter().map(|steps| distance(steps, site)).fold(f64::INFINITY, f64::min)
    };
    let mut crates = Vec::new();
    for &kind in &parameters.cargo {
        let (site, steps) = sites.take(|site| isolation(&from_taken, site).min(70.0))?;
        crates.push(Object::new(site, ObjectKind::Crate(kind)));
        from_taken.push(steps);
    }
    let services =
        [(PadKind::Fuel, parameters.fuel_pads), (PadKind::Repair, parameters.repair_pads)];
    for (index, kind) in
        services.into_iter().flat_map(|(kind, count)| vec![kind; count]).enumerate()
    {
        // Every haul ends at the depot, so the first service pad is near it.
        let score = |site| {
            if index == 0 {
                1.0 / (10.0 + distance(&from_taken[1], site))
            } else {
                isolation(&from_taken, site)
            }
        };
        let (site, steps) = sites.take(score)?;
        objects.push(pad(kind, site));
        from_taken.push(steps);
    }
    objects.append(&mut crates);
    Some(objects)
}

struct Sites<'a> {
    map: &'a mut TileMap,
    /// The air tile above the centre of each unused site's floor.
    free: Vec<Cell>,
    random: &'a mut Random,
}

impl Sites<'_> {
    /// Levels the site with the best randomly weighted `score`, and returns it with the distances
    /// from it.
    fn take(&mut self, score: impl Fn(Cell) -> f64) -> Option<(Cell, Steps)> {
        let weighted =
            self.free.iter().map(|&site| (score(site) * self.random.within(0.7..1.0), site));
        let (_, site) = weighted.max_by(|a, b| a.0.total_cmp(&b.0))?;
        self.free.retain(|&other| (corner_of(other) - corner_of(site)).norm() >= SITE_SPACING);
        for cell in room_over(site) {
            self.map.set(cell, Tile::Air);
        }
        Some((site, Steps::from(self.map, site)))
    }
}

fn is_site(map: &TileMap, site @ [x, y]: Cell) -> bool {
    let is_rock = |cell| map.get(cell) != Tile::Air;
    let inside = |[x, y]: Cell| map.contains([x - 2, y - 2]) && map.contains([x + 2, y]);
    !is_rock(site)
        && (x - HALF_WIDTH..=x + HALF_WIDTH).all(|x| is_rock([x, y + 1]) && is_rock([x, y + 2]))
        && room_over(site).all(inside)
        && room_over(site).filter(|&cell| is_rock(cell)).count() <= MAX_ROCK_REMOVED
}

/// A rounded room, with a tile to spare for a slope at either end of the floor.
fn room_over([x, y]: Cell) -> impl Iterator<Item = Cell> {
    (0..HEADROOM).flat_map(move |up| {
        let half = HALF_WIDTH + i32::from(up < HEADROOM - 1);
        (x - half..=x + half).map(move |x| [x, y - up])
    })
}
