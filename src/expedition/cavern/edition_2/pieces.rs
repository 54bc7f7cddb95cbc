//! The designed set pieces in `resources/expedition/pieces`. `docs/contributors/generator.md` has the rules that they keep.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::determinism::random::Random;
use crate::expedition::BossKind;
use crate::geometry::{Aabb, Vec2};
use crate::level::{Draft, Object, Theme, Transform};
use crate::terrain::{Cell, Side, Tile, corner_of};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/expedition/pieces");

/// Tiles across a door.
pub const DOOR: i32 = 8;
/// The odds that a piece is one of the cavern's own place.
const NATIVE: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Hall,
    Lair,
    Passage,
    Hold,
    Prize,
}

pub struct Piece {
    pub id: &'static str,
    pub draft: Draft,
}

#[derive(Clone, Copy)]
pub struct Door {
    /// The middle of its outer edge.
    pub at: Vec2,
    pub outward: Vec2,
}

/// A piece in a cavern.
#[derive(Clone, Copy)]
pub struct Placed {
    pub piece: &'static Piece,
    pub at: Cell,
    pub is_mirrored: bool,
}

impl Piece {
    pub fn lair_of(guardian: BossKind) -> &'static Self {
        let lair = PieceKind::Lair.all().iter().find(|it| it.id == guardian.id());
        lair.expect("the tests find each")
    }
}

impl PieceKind {
    /// In the order of their ids.
    pub fn all(self) -> &'static [Piece] {
        static ALL: LazyLock<[Vec<Piece>; 5]> =
            LazyLock::new(|| ["hall", "lair", "passage", "hold", "prize"].map(read));
        &ALL[self as usize]
    }

    /// One that is not among `used`.
    pub fn choose(
        self,
        place: Theme,
        used: &[Placed],
        random: &mut Random,
    ) -> Option<&'static Piece> {
        let is_native = random.chance(NATIVE);
        let fresh =
            self.all().iter().filter(|it| used.iter().all(|used| !std::ptr::eq(used.piece, *it)));
        let (mut native, mut foreign): (Vec<_>, Vec<_>) =
            fresh.partition(|it| it.draft.theme == place);
        random.draw(if is_native && !native.is_empty() { &mut native } else { &mut foreign })
    }
}

fn read(folder: &str) -> Vec<Piece> {
    let piece = |file: &'static include_dir::File| {
        Some(Piece {
            id: file.path().file_stem()?.to_str()?,
            draft: Draft::parse(file.contents_utf8()?).ok()?,
        })
    };
    let files = FILES.get_dir(folder).into_iter().flat_map(Dir::files);
    let mut all: Vec<_> =
        files.map(|file| piece(file).expect("the tests read every piece")).collect();
    all.sort_by_key(|it| it.id);
    all
}

impl Placed {
    fn size(&self) -> [i32; 2] {
        [self.piece.draft.map.width(), self.piece.draft.map.height()]
    }

    pub fn area(&self) -> Aabb {
        Aabb { min: corner_of(self.at), max: corner_of(self.at) + corner_of(self.size()) }
    }

    fn tile(&self, [x, y]: Cell) -> Tile {
        let map = &self.piece.draft.map;
        if self.is_mirrored {
            Transform::LeftToRight.tile(map.get([map.width() - 1 - x, y]))
        } else {
            map.get([x, y])
        }
    }

    pub fn doors(&self) -> Vec<Door> {
        let [width, height] = self.size();
        let door = |side: Side| {
            let (first, along, count) = match side {
                Side::Top => ([0, 0], [1, 0], width),
                Side::Bottom => ([0, height - 1], [1, 0], width),
                Side::Left => ([0, 0], [0, 1], height),
                Side::Right => ([width - 1, 0], [0, 1], height),
            };
            let mut edge =
                (0..count).map(|step| [0, 1].map(|axis| first[axis] + along[axis] * step));
            let start = edge.find(|&cell| self.tile(cell) == Tile::Air)?;
            let outward = corner_of(side.of([0, 0]));
            let middle =
                corner_of(start).add_scalar(0.5) + corner_of(along) * f64::from(DOOR - 1) / 2.0;
            Some(Door { at: corner_of(self.at) + middle + outward / 2.0, outward })
        };
        Side::ALL.into_iter().filter_map(door).collect()
    }

    pub fn stamp(&self, draft: &mut Draft) {
        let moved = |[x, y]: Cell| [self.at[0] + x, self.at[1] + y];
        for cell in self.piece.draft.map.cells() {
            draft.map.set(moved(cell), self.tile(cell));
        }
        for mut object in self.piece.draft.objects.iter().cloned() {
            if self.is_mirrored {
                object.at[0] = self.size()[0] - object.at[0] - object.size()[0];
                object.kind.transform(Transform::LeftToRight);
            }
            draft.objects.push(Object { at: moved(object.at), ..object }.fitted());
        }
    }
}
