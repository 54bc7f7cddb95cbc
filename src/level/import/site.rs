//! Finds standing room for pads and crates on a map.

use std::collections::HashSet;

use crate::level::{CrateKind, Draft, Object, ObjectKind, Pad, PadKind, limits};
use crate::terrain::{Cell, Side, Tile, cells_around};

/// Tiles. The narrowest pad that the ship's feet fit on.
const MIN_PAD_WIDTH: i32 = 2;
/// Tiles of air to leave around a new platform, so that it blocks no passage.
const CLEARANCE: i32 = 2;

#[derive(Clone)]
pub struct Site {
    pub draft: Draft,
    taken: HashSet<Cell>,
    crates: HashSet<Cell>,
    wet: HashSet<Cell>,
    /// The offsets by which an object may be moved, shortest first.
    steps: Vec<Cell>,
}

impl Site {
    pub fn new(draft: Draft, machines: &[Object], leeway: i32) -> Self {
        let pools = machines.iter().filter(|it| matches!(it.kind, ObjectKind::Pool(_)));
        let wet = pools.flat_map(Object::cells).take(4 * limits::LIQUID as usize).collect();
        let mut steps: Vec<_> = cells_around([0, 0], leeway).collect();
        steps.sort_by_key(|&[x, y]| x * x + y * y);
        Self { draft, taken: HashSet::new(), crates: HashSet::new(), wet, steps }
    }

    /// `wanted` on the nearest free floor that `suits`. A pad is made as wide as fits.
    pub fn near(&self, wanted: &Object, suits: impl Fn(&Object) -> bool) -> Option<Object> {
        let stands = |object: &Object| self.is_free(object) && self.is_floored(object);
        self.candidates(wanted).find(|object| stands(object) && suits(object))
    }

    /// `wanted` in the nearest free air that `suits`, where a platform can go under it.
    pub fn in_mid_air(&self, wanted: &Object, suits: impl Fn(&Object) -> bool) -> Option<Object> {
        let can_floor = |object: &Object| {
            self.under(object).all(|tile| tile == Tile::Air || tile.fills(Side::Top))
        };
        self.candidates(wanted)
            .find(|object| self.is_free(object) && can_floor(object) && suits(object))
    }

    fn candidates(&self, wanted: &Object) -> impl Iterator<Item = Object> {
        let widths = match wanted.kind {
            ObjectKind::Pad(Pad { kind: PadKind::Start, width, .. }) => {
                MIN_PAD_WIDTH..=width.max(MIN_PAD_WIDTH)
            }
            ObjectKind::Pad(Pad { width, .. }) => width.min(MIN_PAD_WIDTH)..=width,
            _ => 1..=1,
        };
        self.steps.iter().flat_map(move |[right, down]| {
            let at = [wanted.at[0] + right, wanted.at[1] + down];
            let free = (0..*widths.end()).take_while(|x| self.is_air([at[0] + x, at[1]])).count();
            (*widths.start()..=free as i32).rev().map(move |width| match wanted.kind {
                ObjectKind::Pad(ref pad) => {
                    Object::new(at, ObjectKind::Pad(Pad { width, ..pad.clone() }))
                }
                _ => Object::new(at, wanted.kind.clone()),
            })
        })
    }

    /// Where `wanted` lands if it is dropped from the nearest air.
    pub fn fallen(&self, wanted: &Object) -> Object {
        let mut around = self.steps.iter().map(|[x, y]| [wanted.at[0] + x, wanted.at[1] + y]);
        let [x, y] = around.find(|&cell| self.is_air(cell)).unwrap_or(wanted.at);
        let drop = (1..).take_while(|down| self.is_air([x, y + down])).count();
        Object { at: [x, y + drop as i32], ..wanted.clone() }
    }

    pub fn is_free(&self, object: &Object) -> bool {
        room_for(object).all(|cell| self.is_air(cell) && !self.taken.contains(&cell))
    }

    pub fn is_dry(&self, object: &Object) -> bool {
        !object.row().any(|cell| self.wet.contains(&cell))
    }

    pub fn is_floored(&self, object: &Object) -> bool {
        let is_crate = matches!(object.kind, ObjectKind::Crate(_));
        self.under(object).all(|tile| tile.fills(Side::Top))
            || is_crate && self.crates.contains(&Side::Bottom.of(object.at))
    }

    /// Whether a platform under `object` would have free air all around it.
    pub fn is_in_the_open(&self, object: &Object) -> bool {
        let ([x, y], [width, _]) = (object.at, object.size());
        let row = |y| (x - CLEARANCE..x + width + CLEARANCE).map(move |x| [x, y]);
        let mut around = (y + 1 - CLEARANCE..=y + 1 + CLEARANCE).flat_map(row);
        around.all(|cell| self.is_air(cell) && !self.taken.contains(&cell))
    }

    /// Adds `object`, and a platform wherever it has no floor. Returns whether it needed one.
    pub fn put(&mut self, object: Object) -> bool {
        let needs_floor = !self.is_floored(&object);
        for cell in object.row().map(|cell| Side::Bottom.of(cell)) {
            if needs_floor && self.is_air(cell) {
                self.draft.map.set(cell, Tile::Metal);
            }
        }
        self.taken.extend(room_for(&object));
        if let ObjectKind::Crate(_) = object.kind {
            self.crates.insert(object.at);
        }
        self.draft.objects.push(object);
        needs_floor
    }

    fn is_air(&self, cell: Cell) -> bool {
        self.draft.map.get(cell) == Tile::Air
    }

    fn under(&self, object: &Object) -> impl Iterator<Item = Tile> {
        object.row().map(|cell| self.draft.map.get(Side::Bottom.of(cell)))
    }
}

/// The cells that an object reserves. A pad also needs the row above, for the ship.
fn room_for(object: &Object) -> impl Iterator<Item = Cell> + use<> {
    let is_pad = matches!(object.kind, ObjectKind::Pad(_));
    object.row().chain(object.row().filter(move |_| is_pad).map(|cell| Side::Top.of(cell)))
}

pub fn pad(at: Cell, kind: PadKind, width: i32) -> Object {
    Object::new(at, ObjectKind::Pad(Pad::new(kind, width)))
}

pub fn cargo(at: Cell) -> Object {
    Object::new(at, ObjectKind::Crate(CrateKind::Standard))
}
