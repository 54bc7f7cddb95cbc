//! Places a cavern's machines: deeper caverns have more, and more kinds. No machine threatens a pad
//! or cargo at rest, so there is always a safe place to wait.

use super::floors::Steps;
use super::layout::Layout;
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::level::{
    Blaster, Cycle, Direction, Drone, DroneKind, Fan, Gate, Key, Magnet, Object, ObjectKind, Opens,
    Rod,
};
use crate::physics::Ground;
use crate::terrain::{Cell, Terrain, Tile, TileMap, cell_at, cells_between, centre_of};

/// The minimum distance from a machine to any other object, in tiles.
const MACHINE_SPACING: f64 = 9.0;
/// The widest tunnel that a barrier may span, in tiles.
const NARROW_WIDTH: i32 = 9;
/// How many places are tried for each machine.
const TRIES: usize = 40;

/// Blaster spawn and rotation patterns: a single shot, a burst, a gatling, a spiral and a fan.
const PATTERNS: [[&str; 2]; 5] = [
    ["1500, x", ""],
    ["1400, delay; 120, x; loop 1, 4", ""],
    [
        "900, delay; 100, x; loop 1, 15; 600, delay",
        "10, -0.5; loop 1, 70; 250, delay; 20, 1; loop 1, 70; 300, delay; 10, -1; loop 1, 35",
    ],
    ["160, x", "20, 2"],
    ["1795, x; 1, x; loop 1, 4; 1, delay", "1795, -30; 1, 15; loop 1, 4; 1, -30"],
];

type PlaceFn = fn(&mut Placer) -> Option<()>;

/// Each kind, with the depth at which it first appears.
const KINDS: [(u32, PlaceFn); 9] = [
    (2, |it| it.blaster()),
    (2, |it| it.timed_gate()),
    (2, |it| it.fan()),
    (3, |it| it.patrol()),
    (3, |it| it.rockfall()),
    (4, |it| it.blaster()),
    (4, |it| it.hunter()),
    (5, |it| it.rod()),
    (5, |it| it.magnet()),
];
/// The first depth at which a cavern may have a locked gate.
const FIRST_LOCK_DEPTH: u32 = 3;

/// Adds machines to `objects`, whose first must be the start pad.
pub fn fit(
    map: &mut TileMap,
    layout: &Layout,
    objects: &mut Vec<Object>,
    depth: u32,
    random: &mut Random,
) {
    let safe_spots = objects.iter().map(|object| object.area().centre() - Vec2::y()).collect();
    let terrain = Terrain::new(map.clone());
    let mut placer =
        Placer { map, terrain, layout, objects, safe_spots, taken: Vec::new(), depth, random };
    let kinds: Vec<_> = KINDS.into_iter().filter(|&(first, _)| depth >= first).collect();
    if depth >= FIRST_LOCK_DEPTH && placer.random.chance(0.6) {
        (0..TRIES).find_map(|_| placer.locked_gate());
    }
    for _ in 0..depth.saturating_sub(1) * 2 {
        let (_, place) = kinds[placer.random.below(kinds.len())];
        (0..TRIES).find_map(|_| place(&mut placer));
    }
}

struct Placer<'a> {
    map: &'a mut TileMap,
    terrain: Terrain,
    layout: &'a Layout,
    objects: &'a mut Vec<Object>,
    /// The points just above each pad and crate.
    safe_spots: Vec<Vec2>,
    /// The positions of the machines placed so far.
    taken: Vec<Vec2>,
    depth: u32,
    random: &'a mut Random,
}

/// A straight run of air from rock to rock.
#[derive(Clone, Copy)]
struct Span {
    first: Cell,
    size: [i32; 2],
}

impl Span {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let ([x, y], [width, height]) = (self.first, self.size);
        cells_between([x, y], [x + width - 1, y + height - 1])
    }

    fn last(self) -> Cell {
        [0, 1].map(|axis| self.first[axis] + self.size[axis] - 1)
    }

    fn middle(self) -> Vec2 {
        (centre_of(self.first) + centre_of(self.last())) / 2.0
    }

    fn is_vertical(self) -> bool {
        self.size[1] > self.size[0]
    }
}

impl Placer<'_> {
    fn blaster(&mut self) -> Option<()> {
        let cell = self.tunnel_cell()?;
        let span = self.span(cell, 1);
        self.is_hidden(centre_of(span.first)).then_some(())?;
        // A pattern that fills the air needs room to fly round it.
        let choice = if span.size[1] > NARROW_WIDTH { self.depth as usize } else { 2 };
        let [spawn, rotation] =
            PATTERNS[self.random.below(choice.min(PATTERNS.len()))].map(Into::into);
        let blaster =
            Blaster { facing: Direction::Down.degrees(), spawn, rotation, ..Blaster::DEFAULT };
        self.add(span.first, ObjectKind::Blaster(blaster))
    }

    fn timed_gate(&mut self) -> Option<()> {
        let span = self.narrow_span()?;
        let cycle = Cycle { off: 2.5, on: 3.5, phase: self.random.below(6) as f64 };
        self.add(
            span.first,
            ObjectKind::Gate(Gate { size: span.size, speed: 4.0, cycle, ..Gate::DEFAULT }),
        )
    }

    /// Adds a gate that cuts off a pad or cargo, with its key in the furthest chamber on the
    /// start's side.
    fn locked_gate(&mut self) -> Option<()> {
        let (span, mut shut) = (self.narrow_span()?, self.map.clone());
        span.cells().for_each(|cell| _ = shut.set(cell, Tile::Rock));
        let steps = Steps::from(&shut, self.objects[0].at);
        self.objects.iter().any(|object| steps.to(object.at).is_none()).then_some(())?;
        let centres = self.layout.chambers.iter().map(|chamber| cell_at(chamber.centre));
        let (_, key) = centres
            .filter_map(|cell| Some((steps.to(cell)?, cell)))
            .max()
            .filter(|&(distance, _)| distance > 15)?;
        let gate = Gate { size: span.size, opens: Opens::Key, ..Gate::DEFAULT };
        let link = gate.link.clone();
        self.add(span.first, ObjectKind::Gate(gate))?;
        self.objects.push(Object::new(key, ObjectKind::Key(Key { link })));
        Some(())
    }

    fn rod(&mut self) -> Option<()> {
        let span = self.narrow_span()?;
        let toward = if span.is_vertical() { Direction::Down } else { Direction::Right };
        let cycle = Cycle { off: 4.0, on: 2.0, phase: self.random.below(6) as f64 };
        self.add(
            span.first,
            ObjectKind::Rod(Rod { size: span.size, toward, speed: 6.0, cycle, ..Rod::DEFAULT }),
        )
    }

    fn rockfall(&mut self) -> Option<()> {
        let span = self.narrow_span().filter(|span| span.is_vertical())?;
        self.claim(span.middle())?;
        span.cells().for_each(|cell| _ = self.map.set(cell, Tile::Crumbling));
        Some(())
    }

    fn fan(&mut self) -> Option<()> {
        let cell = self.tunnel_cell()?;
        let span = Some(self.span(cell, 1)).filter(|span| span.size[1] > NARROW_WIDTH)?;
        let ([x, floor], height) = (span.last(), span.size[1].min(12));
        let stands =
            |x| self.map.get([x, floor]) == Tile::Air && self.map.get([x, floor + 1]) == Tile::Rock;
        (x - 1..=x + 1).all(stands).then_some(())?;
        self.claim(centre_of(span.last()))?;
        let fan = Fan { size: [3, height], toward: Direction::Up, ..Fan::DEFAULT };
        self.objects.push(Object::new([x - 1, floor + 1 - height], ObjectKind::Fan(fan)));
        Some(())
    }

    fn magnet(&mut self) -> Option<()> {
        let (cell, axis) = (self.tunnel_cell()?, self.random.below(2));
        self.add(
            self.span(cell, axis).first,
            ObjectKind::Magnet(Magnet { strength: 9.0, ..Magnet::DEFAULT }),
        )
    }

    fn patrol(&mut self) -> Option<()> {
        let (cell, axis) = (self.tunnel_cell()?, self.random.below(2));
        let Span { mut first, size } = Some(self.span(cell, axis))
            .filter(|span| (NARROW_WIDTH..24).contains(&span.size[axis]))?;
        let mut stop = [0, 0];
        (first[axis], stop[axis]) = (first[axis] + 1, size[axis] - 3);
        let end = centre_of([first[0] + stop[0], first[1] + stop[1]]);
        self.is_clear(end).then_some(())?;
        let drone =
            Drone { path: vec![stop], lap: f64::from(size[axis] * 2 / 3), ..Drone::DEFAULT };
        self.add(first, ObjectKind::Drone(drone))
    }

    fn hunter(&mut self) -> Option<()> {
        let cell = self.tunnel_cell().filter(|&cell| self.is_hidden(centre_of(cell)))?;
        self.add(
            cell,
            ObjectKind::Drone(Drone { kind: DroneKind::Hunter, speed: 3.5, ..Drone::DEFAULT }),
        )
    }

    /// A random air tile on a tunnel's centre line, and the tunnel's direction there.
    fn tunnel_point(&mut self) -> Option<(Cell, Vec2)> {
        let tunnel = &self.layout.tunnels[self.random.below(self.layout.tunnels.len())];
        let index = self.random.below(tunnel.len() - 1);
        let cell = cell_at(tunnel[index]);
        (self.map.get(cell) == Tile::Air).then_some((cell, tunnel[index + 1] - tunnel[index]))
    }

    fn tunnel_cell(&mut self) -> Option<Cell> {
        self.tunnel_point().map(|(cell, _)| cell)
    }

    /// A span across a nearly horizontal or nearly vertical tunnel.
    fn narrow_span(&mut self) -> Option<Span> {
        let (cell, direction) = self
            .tunnel_point()
            .filter(|(_, direction)| direction.abs().max() > 2.0 * direction.abs().min())?;
        Some(self.span(cell, direction.iamin()))
            .filter(|span| span.size[direction.iamin()] <= NARROW_WIDTH)
    }

    fn span(&self, cell: Cell, axis: usize) -> Span {
        let moved =
            |by: i32| if axis == 0 { [cell[0] + by, cell[1]] } else { [cell[0], cell[1] + by] };
        let [back, on] = [-1, 1].map(|sign| {
            (1..).take_while(|distance| self.map.get(moved(sign * distance)) == Tile::Air).count()
                as i32
        });
        let mut size = [1, 1];
        size[axis] += back + on;
        Span { first: moved(-back), size }
    }

    fn is_hidden(&self, point: Vec2) -> bool {
        let mut sides = self
            .safe_spots
            .iter()
            .flat_map(|spot| [-2.0, 0.0, 2.0].map(|aside| spot + Vec2::x() * aside));
        sides.all(|side| self.terrain.cast(point, side).is_some())
    }

    fn is_clear(&self, point: Vec2) -> bool {
        self.safe_spots
            .iter()
            .chain(&self.taken)
            .all(|other| (other - point).norm() >= MACHINE_SPACING)
    }

    fn claim(&mut self, point: Vec2) -> Option<()> {
        self.is_clear(point).then(|| self.taken.push(point))
    }

    fn add(&mut self, at: Cell, kind: ObjectKind) -> Option<()> {
        let object = Object::new(at, kind);
        self.claim(object.area().centre()).map(|()| self.objects.push(object))
    }
}
