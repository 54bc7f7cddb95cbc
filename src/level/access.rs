//! Where a crew can get to once it has opened all that it can: gates by their keys and switches, and
//! crumbling rock by gun or blast.
//!
//! It errs toward open. Fuel, timing and weight are not weighed, and a switch that can be pressed at
//! all counts as held down. So what it finds shut off really is.

use std::collections::BTreeSet;

use super::reach::Reach;
use super::tuning::grapple;
use super::{
    CrateKind, Draft, Gate, Key, Object, ObjectKind, Opens, Pad, PadKind, Switch, WarningKind,
};
use crate::geometry::Vec2;
use crate::terrain::{
    Cell, Side, Tile, TileMap, cell_at, cells_around, cells_between, centre_of, corner_of,
};

/// Tiles. A ship gets nearer than the corners of tiles, and a hook holds on a little past its reach.
const HOOK_RANGE: f64 = grapple::REACH + 1.5;
/// After this many rounds of opening one gate to get at another, the rest count as open.
const MOST_ROUNDS: usize = 64;
/// Tiles. A one-way gate that senses a ship from farther than this counts as open.
const MOST_RANGE: f64 = 8.0;

/// How things stand in a level, at its start or in a flight.
pub struct Situation {
    pub map: TileMap,
    /// Where a ship is, or can be had.
    pub ships: Vec<Vec2>,
    /// Where a crate is, or may come back.
    pub crates: Vec<(CrateKind, Vec2)>,
    /// The top left tile of each gate that is not fully shut.
    pub open_gates: BTreeSet<Cell>,
}

#[derive(Clone)]
pub struct Access<'a> {
    draft: &'a Draft,
    pub(super) reach: Reach,
    /// The gates that stay shut.
    shut: Vec<(&'a Object, &'a Gate)>,
}

impl Situation {
    pub(super) fn at_start(draft: &Draft) -> Self {
        Self {
            map: draft.map.clone(),
            ships: draft.spawn_points(draft.pilots),
            crates: draft.crates().map(|(kind, cell)| (kind, centre_of(cell))).collect(),
            open_gates: BTreeSet::new(),
        }
    }
}

impl<'a> Access<'a> {
    /// Of the gates that need opening, only those that `counts` are in the way.
    pub fn new(draft: &'a Draft, now: &Situation, counts: impl Fn(&Object) -> bool) -> Self {
        let is_shut = |object: &'a Object| match &object.kind {
            ObjectKind::Gate(
                gate @ Gate { opens: Opens::Key | Opens::Switch | Opens::OneWay, .. },
            ) => (counts(object) && !now.open_gates.contains(&object.at)).then_some((object, gate)),
            _ => None,
        };
        let (shut, mut map): (Vec<_>, _) =
            (draft.objects.iter().filter_map(is_shut).collect(), now.map.clone());
        for cell in shut.iter().flat_map(|(gate, _)| gate.cells()) {
            map.set(cell, Tile::Rock);
        }
        let mut access = Self { draft, reach: Reach::new(map, &now.ships), shut };
        let crates: BTreeSet<_> = now.crates.iter().map(|&(_, at)| cell_at(at)).collect();
        let mut has_cleared = false;
        for round in 1.. {
            let clears = !has_cleared && access.can_clear_rock(now);
            if clears {
                access.clear_rock(&now.map);
                has_cleared = true;
            }
            let givers = access.givers(&now.map, &crates);
            let can_open = |object: &Object, gate: &Gate, reach: &Reach| match gate.opens {
                _ if round >= MOST_ROUNDS => true,
                Opens::OneWay => is_behind(reach, object, gate),
                opens => givers.contains(&(opens == Opens::Key, &*gate.link)),
            };
            if !access.open(&now.map, can_open) && !clears {
                break;
            }
        }
        access
    }

    /// Opens the gates that are `wanted`, and returns whether there were any.
    pub(super) fn open(
        &mut self,
        map: &TileMap,
        wanted: impl Fn(&Object, &Gate, &Reach) -> bool,
    ) -> bool {
        let reach = &self.reach;
        let opened: Vec<_> =
            self.shut.extract_if(.., |(object, gate)| wanted(object, gate, reach)).collect();
        let cells = opened.iter().flat_map(|(gate, _)| gate.cells());
        self.reach.open(cells.map(|cell| (cell, map.get(cell))));
        !opened.is_empty()
    }

    pub(super) fn clear_rock(&mut self, map: &TileMap) {
        let crumbling = map.cells().filter(|&cell| map.get(cell) == Tile::Crumbling);
        self.reach.open(crumbling.map(|cell| (cell, Tile::Air)));
    }

    /// Whether a ship `at` a place has the room that this search gives one. It may have squeezed into less.
    pub fn has_room_at(&self, at: Vec2) -> bool {
        self.reach.can_touch(cell_at(at))
    }

    /// Whether a crate can be brought to any depot.
    pub fn has_depot(&self) -> bool {
        self.draft.depots().any(|cell| self.reach.admits_crate(cell))
    }

    /// Whether a crate that lies `at` a place can be hooked and brought away.
    pub fn can_fetch(&self, at: Vec2) -> bool {
        cells_around(cell_at(at), 1).any(|cell| self.reach.admits_crate(cell))
            && self.reach.can_see(at, HOOK_RANGE)
    }

    fn can_clear_rock(&self, now: &Situation) -> bool {
        let is_charge = |&(kind, at): &(_, _)| kind == CrateKind::Explosive && self.can_fetch(at);
        self.draft.gun
            || self.draft.objects.iter().any(|it| matches!(it.kind, ObjectKind::Blaster(_)))
            || now.crates.iter().any(is_charge)
    }

    /// The link of each key that can be taken, with `true`, and of each switch that can be pressed.
    fn givers(&self, map: &TileMap, crates: &BTreeSet<Cell>) -> BTreeSet<(bool, &'a str)> {
        let is_under_crate = |[x, y]: Cell| {
            let mut above =
                (0..=y).rev().map(|y| [x, y]).take_while(|&it| map.get(it) == Tile::Air);
            above.any(|cell| crates.contains(&cell))
        };
        let giver = |object: &'a Object| match &object.kind {
            ObjectKind::Key(Key { link }) => {
                let mut near =
                    Side::ALL.map(|side| side.of(object.at)).into_iter().chain([object.at]);
                near.any(|cell| self.reach.can_touch(cell)).then_some((true, &**link))
            }
            ObjectKind::Switch(Switch { link, width }) => {
                let [x, y] = object.at;
                let is_pressed = object.row().any(|cell| self.reach.admits_crate(cell))
                    || cells_between([x - 1, y], [x + width, y]).any(is_under_crate);
                is_pressed.then_some((false, &**link))
            }
            _ => None,
        };
        self.draft.objects.iter().filter_map(giver).collect()
    }
}

/// Whether a ship can get to the side of a one-way gate from which it opens.
fn is_behind(reach: &Reach, object: &Object, gate: &Gate) -> bool {
    let (area, near) = (object.area(), object.area().grown(gate.range + 1.0));
    let is_sensed = |at: Vec2| {
        (at - area.centre()).dot(&gate.toward.vector()) < 0.0
            && (at - area.nearest(at)).norm() <= gate.range + 1.0
    };
    gate.range > MOST_RANGE
        || cells_between(cell_at(near.min), cell_at(near.max))
            .any(|corner| reach.admits_ship(corner) && is_sensed(corner_of(corner)))
}

impl Draft {
    /// The tiles of every depot.
    pub(super) fn depots(&self) -> impl Iterator<Item = Cell> {
        let is_depot =
            |it: &&Object| matches!(it.kind, ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }));
        self.objects.iter().filter(is_depot).flat_map(Object::row)
    }

    /// Whether its author has said that things get where there seems to be no way.
    pub fn defies_reach(&self) -> bool {
        let meant = self.objects.iter().flat_map(|object| &object.meant);
        meant.chain(&self.meant).any(|&warning_kind| warning_kind == WarningKind::OutOfReach)
    }
}
