//! Grows a cavern from its hall: a branch of chambers and pieces from each door.

use super::pieces::{Door, Piece, PieceKind, Placed};
use super::style::{Feature, Shape, Style};
use crate::determinism::random::Random;
use crate::expedition::{Contract, Way};
use crate::geometry::{Aabb, Vec2, distance_to, rotated, vec2};
use crate::terrain::{Cell, cell_at, corner_of};

/// A tunnel's half-width, and the least rock between two things that are not joined, in tiles.
pub const BORE: f64 = 4.6;
const WALL: f64 = 4.0;
/// Tiles outside a door at which its tunnel may turn.
const MOUTH: f64 = 5.5;
/// Half the width of a ledge, in tiles.
pub const LEDGE: i32 = 4;
/// Tiles of rock around it all.
const RIM: f64 = 7.0;
const MAX_SHORTCUT: f64 = 64.0;
const TRIES: u32 = 24;

/// What a chamber has a ledge for, or is the end of.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Nothing,
    Fuel,
    Load,
    Miner,
    Exit,
}

#[derive(Clone, Copy)]
enum Step {
    Chamber(Use),
    Piece(PieceKind),
}

pub struct Chamber {
    pub centre: Vec2,
    pub radii: Vec2,
    pub tilt: f64,
    pub purpose: Use,
    pub feature: Feature,
    /// Which branch it is on. The first is the longest.
    pub branch: usize,
    /// The tile over the middle of its ledge.
    pub ledge: Option<Cell>,
}

#[derive(Default)]
pub struct Layout {
    pub size: [i32; 2],
    /// The hall is first.
    pub pieces: Vec<Placed>,
    pub chambers: Vec<Chamber>,
    pub tunnels: Vec<[Vec2; 2]>,
    /// A tunnel between two branches, which crumbling rock stops.
    pub shortcut: Option<[Vec2; 2]>,
}

/// Where a branch has got to, and the direction that it is heading in.
#[derive(Clone, Copy)]
struct Tip {
    at: Vec2,
    way: Vec2,
    /// The index of the chamber that it is in, if it is not at a door.
    chamber: Option<usize>,
}

impl Door {
    pub fn mouth(&self) -> Vec2 {
        self.at + self.outward * MOUTH
    }
}

fn branches(way: &Way) -> Vec<Vec<Step>> {
    use {PieceKind::*, Step::*, Use::*};
    let prize = vec![Chamber(Nothing), Piece(Prize)];
    let gauntlet =
        |end| vec![Chamber(Nothing), Piece(Passage), Chamber(Fuel), Piece(Passage), Chamber(end)];
    match way.contract {
        Contract::Raid if way.danger > 2 => vec![
            [&gauntlet(Nothing)[..4], &[Chamber(Nothing), Piece(Hold)]].concat(),
            vec![Chamber(Load)],
            prize,
        ],
        Contract::Raid => vec![
            vec![Chamber(Nothing), Piece(Passage), Chamber(Fuel), Piece(Hold)],
            vec![Chamber(Load)],
            prize,
        ],
        Contract::Shop => {
            vec![vec![Chamber(Nothing), Chamber(Fuel), Piece(Hold)], vec![Chamber(Nothing)], prize]
        }
        Contract::Race => vec![gauntlet(Nothing), vec![Chamber(Nothing), Chamber(Nothing)], prize],
        Contract::Rescue => vec![
            vec![Chamber(Fuel), Piece(Passage), Chamber(Miner), Chamber(Miner)],
            vec![Chamber(Nothing), Chamber(Miner)],
            prize,
        ],
        Contract::Escape => vec![gauntlet(Exit), vec![Chamber(Nothing), Chamber(Load)], prize],
        Contract::Guardian(_) => vec![vec![Chamber(Nothing), Piece(Hold)], prize],
    }
}

impl Layout {
    /// Tiles from `point` to the middle of the nearest tunnel.
    pub fn distance_to_tunnel(&self, point: Vec2) -> f64 {
        self.tunnels.iter().map(|&it| distance_to(it, point)).fold(f64::MAX, f64::min)
    }

    /// `None` if a branch grows into a corner.
    pub fn new(way: &Way, style: &Style, random: &mut Random) -> Option<Self> {
        let piece = match way.contract {
            Contract::Guardian(kind) => Piece::lair_of(kind),
            _ => PieceKind::Hall.choose(way.place, &[], random).expect("no hall is used yet"),
        };
        let hall = Placed { piece, at: [0, 0], is_mirrored: random.chance(0.5) };
        let (mut layout, mut doors) =
            (Self { pieces: vec![hall], ..Self::default() }, hall.doors());
        for (branch, steps) in branches(way).into_iter().enumerate() {
            let door = random.draw(&mut doors)?;
            let mut tip = Tip { at: door.mouth(), way: door.outward, chamber: None };
            for step in steps {
                tip = (0..TRIES).find_map(|_| match step {
                    Step::Chamber(purpose) => {
                        layout.add_chamber(tip, (purpose, branch), style, random)
                    }
                    Step::Piece(kind) => {
                        let piece = kind.choose(way.place, &layout.pieces, random)?;
                        layout.add_piece(
                            tip,
                            Placed { piece, at: [0, 0], is_mirrored: random.chance(0.5) },
                            style,
                            random,
                        )
                    }
                })?;
            }
        }
        layout.add_shortcut();
        for index in 0..layout.chambers.len() {
            if matches!(layout.chambers[index].purpose, Use::Fuel | Use::Load | Use::Miner) {
                layout.chambers[index].ledge =
                    Some(layout.find_ledge(&layout.chambers[index], random)?);
            }
        }
        layout.crop(style);
        Some(layout)
    }

    fn add_chamber(
        &mut self,
        tip: Tip,
        (purpose, branch): (Use, usize),
        style: &Style,
        random: &mut Random,
    ) -> Option<Tip> {
        let radii = Vec2::from(style.radii.map(|[least, most]| random.within(least..most)));
        let radii = if style.shape == Shape::Cog { Vec2::repeat(radii.x) } else { radii };
        let way = rotated(tip.way, random.within(-1.2..1.2))
            .component_mul(&Vec2::from(style.grain))
            .normalize();
        let behind = tip.chamber.map_or(0.0, |it| self.chambers[it].radii.max() + WALL);
        let centre = tip.at + way * (behind + radii.max() + random.within(0.0..4.0));
        let path = bent([tip.at, centre], style, tip.way.x.abs() > 0.5);
        if self.room(centre, None) < radii.max() + WALL
            || !self.is_clear(&path, [tip.chamber, None])
        {
            return None;
        }
        let (tilt, feature) = (
            random.within(-1.0..1.0) * style.tilt,
            style.features[random.below(style.features.len())],
        );
        self.chambers.push(Chamber { centre, radii, tilt, purpose, feature, branch, ledge: None });
        self.tunnels.extend(path);
        Some(Tip { at: centre, way, chamber: Some(self.chambers.len() - 1) })
    }

    fn add_piece(
        &mut self,
        tip: Tip,
        mut placed: Placed,
        style: &Style,
        random: &mut Random,
    ) -> Option<Tip> {
        let entry = random.below(placed.doors().len());
        let door = placed.doors()[entry];
        let way = rotated(-door.outward, random.within(-0.9..0.9));
        let behind = tip.chamber.map_or(0.0, |it| self.chambers[it].radii.max());
        placed.at = cell_at(tip.at + way * (behind + random.within(0.0..5.0)) - door.mouth());
        let mut doors = placed.doors();
        let path = bent([tip.at, doors.remove(entry).mouth()], style, door.outward.x == 0.0);
        let gap = |point: Vec2| (placed.area().nearest(point) - point).norm();
        let is_apart = self.pieces.iter().all(|it| !it.area().grown(WALL).overlaps(&placed.area()))
            && self.chambers.iter().all(|it| gap(it.centre) > it.radii.max() + 2.0)
            && self.tunnels.iter().flat_map(|&it| along(it)).all(|point| gap(point) > BORE + 2.0)
            && self.mouths().all(|mouth| gap(mouth) > BORE + WALL);
        if !is_apart || way.dot(&tip.way) < -0.2 || !self.is_clear(&path, [tip.chamber, None]) {
            return None;
        }
        self.pieces.push(placed);
        self.tunnels.extend(path);
        Some(doors.first().map_or(tip, |exit| Tip {
            at: exit.mouth(),
            way: exit.outward,
            chamber: None,
        }))
    }

    fn add_shortcut(&mut self) {
        let count = self.chambers.len();
        let mut pairs = (0..count).flat_map(|a| (0..a).map(move |b| [a, b]));
        self.shortcut = pairs.find_map(|pair| {
            let [a, b] = pair.map(|index| &self.chambers[index]);
            let (ends, length) = ([a.centre, b.centre], (a.centre - b.centre).norm());
            let way = (b.centre - a.centre) / length;
            let walls = [a.centre + way * a.radii.max(), b.centre - way * b.radii.max()];
            let is_apart = self
                .tunnels
                .iter()
                .all(|&it| distance_to(it, walls[0].lerp(&walls[1], 0.5)) > 2.0 * BORE + WALL);
            (a.branch != b.branch
                && length < MAX_SHORTCUT
                && is_apart
                && self.is_clear(&[ends], pair.map(Some)))
            .then_some(ends)
        });
        self.tunnels.extend(self.shortcut);
    }

    /// A place low in `chamber` that no tunnel passes through.
    fn find_ledge(&self, chamber: &Chamber, random: &mut Random) -> Option<Cell> {
        let mut across = vec![-0.55, -0.3, 0.0, 0.3, 0.55];
        let places = std::iter::from_fn(|| random.draw(&mut across));
        let mut cells = places.map(|x| {
            cell_at(chamber.centre + vec2(x * chamber.radii.x, (0.6 * chamber.radii.y).max(5.5)))
        });
        cells.find(|&cell| {
            let corners = [[-LEDGE, 1], [LEDGE, 1], [0, 1], [0, 4]]
                .map(|offset| corner_of(cell) + corner_of(offset));
            corners
                .iter()
                .all(|&corner| self.tunnels.iter().all(|&it| distance_to(it, corner) > BORE))
        })
    }

    fn mouths(&self) -> impl Iterator<Item = Vec2> {
        self.pieces.iter().flat_map(Placed::doors).map(|door| door.mouth())
    }

    /// Tiles from `point` to the nearest piece, tunnel or chamber, other than the chambers in `except`.
    fn room(&self, point: Vec2, except: Option<[Option<usize>; 2]>) -> f64 {
        let chambers = self
            .chambers
            .iter()
            .enumerate()
            .filter(|(index, _)| except.is_none_or(|it| !it.contains(&Some(*index))));
        let tunnels = self.tunnels.iter().filter(|_| except.is_none());
        (self.pieces.iter().map(|it| (it.area().nearest(point) - point).norm()))
            .chain(chambers.map(|(_, it)| (it.centre - point).norm() - it.radii.max()))
            .chain(tunnels.map(|&it| distance_to(it, point) - BORE))
            .fold(f64::INFINITY, f64::min)
    }

    /// Whether a tunnel along `path` breaks into nothing but the chambers at its `ends`.
    fn is_clear(&self, path: &[[Vec2; 2]], ends: [Option<usize>; 2]) -> bool {
        path.iter().flat_map(|&it| along(it)).all(|point| self.room(point, Some(ends)) > BORE + 0.5)
    }

    /// Moves it all onto a map that just holds it.
    fn crop(&mut self, style: &Style) {
        let chambers =
            self.chambers.iter().map(|it| Aabb::around(it.centre, it.radii.max() * style.swell));
        let tunnels = self.tunnels.iter().flatten().map(|&end| Aabb::around(end, BORE));
        let pieces = self.pieces.iter().map(Placed::area);
        let bounds = chambers
            .chain(tunnels)
            .chain(pieces)
            .fold(self.pieces[0].area(), Aabb::joined)
            .grown(RIM);
        let shift = cell_at(-bounds.min);
        let moved = |[x, y]: Cell| [x + shift[0], y + shift[1]];
        self.size = moved(cell_at(bounds.max));
        self.pieces.iter_mut().for_each(|it| it.at = moved(it.at));
        for chamber in &mut self.chambers {
            (chamber.centre, chamber.ledge) =
                (chamber.centre + corner_of(shift), chamber.ledge.map(moved));
        }
        self.tunnels
            .iter_mut()
            .chain(&mut self.shortcut)
            .flatten()
            .for_each(|end| *end += corner_of(shift));
    }
}

/// The legs of a tunnel: one, or in a place that is cut square, a level one and an upright one.
fn bent([from, to]: [Vec2; 2], style: &Style, is_level_first: bool) -> Vec<[Vec2; 2]> {
    let corner = if is_level_first { vec2(to.x, from.y) } else { vec2(from.x, to.y) };
    if style.is_square_cut { vec![[from, corner], [corner, to]] } else { vec![[from, to]] }
}

/// Points about two tiles apart along a leg.
fn along([from, to]: [Vec2; 2]) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).norm() / 2.0).ceil().max(1.0);
    (0..=steps as u32).map(move |step| from.lerp(&to, f64::from(step) / steps))
}
