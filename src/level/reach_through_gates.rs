//! Where the ships can get once they have opened everything they can: gates by their keys and
//! switches, and crumbling rock by gun or blast.
//!
//! The search is optimistic: it ignores fuel, timing and weight, and a switch that can be pressed
//! at all counts as held down, as does a link that logic drives. So whatever it finds unreachable really is.

use std::collections::BTreeSet;

use super::reach::Reach;
use super::tuning::grapple;
use super::{
    CrateKind, Draft, Gate, Key, Object, ObjectKind, Opens, Pad, PadKind, Signalling, Switch,
    WarningKind,
};
use crate::geometry::Vec2;
use crate::terrain::{
    Cell, Side, Tile, TileMap, cell_at, cells_around, cells_between, centre_of, corner_of,
};

/// Tiles. A ship gets nearer than the searched corners, and a hook holds a little past its reach.
const HOOK_RANGE: f64 = grapple::REACH + 1.5;
/// After this many rounds of opening one gate to get at another, the rest count as open.
const MAX_ROUNDS: usize = 64;
/// Tiles. A one-way gate that senses a ship from farther than this counts as open.
const MAX_RANGE: f64 = 8.0;

/// The state of a level, at its start or during a flight.
pub struct Situation {
    pub map: TileMap,
    /// Where a ship is or may spawn.
    pub ships: Vec<Vec2>,
    /// Where a crate is or may respawn.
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
    pub(super) fn at_start(draft: &Draft, map: TileMap) -> Self {
        Self {
            map,
            ships: draft.spawn_points(draft.pilots),
            crates: draft.crates().map(|(kind, cell)| (kind, centre_of(cell))).collect(),
            open_gates: BTreeSet::new(),
        }
    }
}

impl<'a> Access<'a> {
    /// Only the shut gates for which `inputs` is true block the way.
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
        let logic = draft.objects.iter().filter(|it| it.kind.signalling() != Signalling::None);
        let by_logic: BTreeSet<_> = logic.filter_map(|it| it.kind.link()).collect();
        let mut has_cleared = false;
        for round in 1.. {
            let clears = !has_cleared && access.can_clear_rock(now);
            if clears {
                access.clear_rock(&now.map);
                has_cleared = true;
            }
            let active_links = access.active_links(&now.map, &crates);
            let can_open = |object: &Object, gate: &Gate, reach: &Reach| match gate.opens {
                _ if round >= MAX_ROUNDS => true,
                Opens::OneWay => is_behind(reach, object, gate),
                _ if by_logic.contains(&*gate.link) => true,
                opens => active_links.contains(&(opens == Opens::Key, &*gate.link)),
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

    /// Whether the search has room for a ship at `at`. A real ship may squeeze into less.
    pub fn has_room_at(&self, at: Vec2) -> bool {
        self.reach.can_touch(cell_at(at))
    }

    /// Whether a crate can be brought to any depot.
    pub fn has_depot(&self) -> bool {
        self.draft.depots().any(|cell| self.reach.admits_crate(cell))
    }

    /// Whether a crate at `at` can be hooked and carried away.
    pub fn can_fetch(&self, at: Vec2) -> bool {
        cells_around(cell_at(at), 1).any(|cell| self.reach.admits_crate(cell))
            && self.reach.can_see(at, HOOK_RANGE)
    }

    fn can_clear_rock(&self, now: &Situation) -> bool {
        let is_charge = |&(kind, at): &(CrateKind, _)| kind.is_explosive() && self.can_fetch(at);
        self.draft.gun
            || self.draft.objects.iter().any(|it| {
                matches!(
                    it.kind,
                    ObjectKind::Blaster(_)
                        | ObjectKind::Body(_)
                        | ObjectKind::Cargo(_)
                        | ObjectKind::Contraption(_)
                )
            })
            || now.crates.iter().any(is_charge)
    }

    /// The links of the reachable keys (`true`) and of the pressable switches (`false`).
    fn active_links(&self, map: &TileMap, crates: &BTreeSet<Cell>) -> BTreeSet<(bool, &'a str)> {
        let is_under_crate = |[x, y]: Cell| {
            let mut above =
                (0..=y).rev().map(|y| [x, y]).take_while(|&it| map.get(it) == Tile::Air);
            above.any(|cell| crates.contains(&cell))
        };
        let active_link = |object: &'a Object| match &object.kind {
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
            kind => kind.link().filter(|_| kind.is_switch()).map(|link| (false, link)),
        };
        self.draft.objects.iter().filter_map(active_link).collect()
    }
}

/// Whether a ship can get to the side of a one-way gate from which it opens.
fn is_behind(reach: &Reach, object: &Object, gate: &Gate) -> bool {
    let (area, near) = (object.area(), object.area().grown(gate.range + 1.0));
    let is_sensed = |at: Vec2| {
        (at - area.centre()).dot(&gate.toward.vector()) < 0.0
            && (at - area.nearest(at)).norm() <= gate.range + 1.0
    };
    gate.range > MAX_RANGE
        || cells_between(cell_at(near.min), cell_at(near.max))
            .any(|corner| reach.admits_ship(corner) && is_sensed(corner_of(corner)))
}

impl Draft {
    /// `ground` as the searches see it: in whole tiles, and with no ice that the flame could melt.
    pub fn searched_map(&self, ground: &TileMap) -> TileMap {
        let mut map = ground.coarsened();
        for cell in
            ground.cells().filter(|&cell| self.has_exhaust() && ground.get(cell) == Tile::Ice)
        {
            map.set(cell, Tile::Air);
        }
        map
    }

    /// The tiles of every depot.
    pub(super) fn depots(&self) -> impl Iterator<Item = Cell> {
        let is_depot =
            |it: &&Object| matches!(it.kind, ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }));
        self.objects.iter().filter(is_depot).flat_map(Object::row)
    }

    /// Whether the author has marked an out-of-reach warning as meant.
    pub fn suppresses_reach_warning(&self) -> bool {
        let meant = self.objects.iter().flat_map(|object| &object.meant);
        meant.chain(&self.meant).any(|&warning_kind| warning_kind == WarningKind::OutOfReach)
    }
}
