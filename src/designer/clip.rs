//! A piece of a level, to be moved, turned or pasted.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::area::{Area, minus, plus};
use super::{names, paint};
use crate::level::{Direction, Draft, Format, Object, ObjectKind, Pad, Switch, Transform, limits};
use crate::terrain::{Cell, Tile, TileMap};

#[derive(Clone, Debug)]
pub enum Clip {
    Object(Object),
    Piece(Fragment),
}

impl Clip {
    /// The clip as level-file text, so that the clipboard can carry it between levels, running
    /// games and text editors.
    pub fn to_text(&self) -> String {
        let mut draft = empty_draft();
        match self {
            Self::Object(object) => {
                draft.objects.push(object.clone());
                let text = draft.to_text();
                text[text.find("[[").unwrap_or(0)..].to_owned()
            }
            Self::Piece(piece) => {
                draft.map = piece.map.clone();
                piece.stamp(&mut draft, [0, 0]);
                draft.to_text()
            }
        }
    }

    /// Parses a level's text as a fragment, or an object's table as that object.
    pub fn parse(text: &str) -> Option<Self> {
        let piece =
            Draft::parse(text).map(|it| Self::Piece(Fragment::copy(&it, Area::of_map(&it.map))));
        piece.ok().or_else(|| {
            let latest = Draft { format: Format::LATEST, ..empty_draft() };
            let draft = Draft::parse(&format!("{}\n{text}", latest.to_text())).ok()?;
            draft.objects.into_iter().next().map(Self::Object)
        })
    }
}

fn empty_draft() -> Draft {
    Draft::blank(TileMap::filled(1, 1, Tile::Air))
}

/// A rectangle of tiles, and the objects that lie wholly in it.
#[derive(Clone, Debug)]
pub struct Fragment {
    map: TileMap,
    /// Each object with its transformed area. A pad cannot be vertical but its area can, so four
    /// quarter turns bring the pad back to where it was.
    objects: Vec<(Object, Area)>,
    /// The original level positions of the objects that stood on something.
    standing: BTreeSet<Cell>,
    /// The direction in which the original floor now lies.
    down: Direction,
}

impl Fragment {
    pub fn copy(draft: &Draft, area: Area) -> Self {
        let inside = draft.objects.iter().filter(|object| area.holds(Area::of_object(object)));
        let local = |it: &Object| (it.clone(), Area { at: minus(it.at, area.at), size: it.size() });
        let crates: BTreeSet<_> = draft.crates().map(|(_, cell)| cell).collect();
        let supports = |cell| draft.map.get(cell) != Tile::Air || crates.contains(&cell);
        let stands = |it: &&Object| it.row().any(|cell| supports(plus(cell, [0, 1])));
        Self {
            map: cut_out(&draft.map, area),
            objects: inside.clone().map(local).collect(),
            standing: inside.filter(stands).map(|it| it.at).collect(),
            down: Direction::Down,
        }
    }

    pub fn size(&self) -> [i32; 2] {
        Area::of_map(&self.map).size
    }

    pub fn turn(&mut self, turn: Transform) {
        let frame = self.size();
        let [width, height] = Area::of_map(&self.map).turned(turn, frame).size;
        let mut map = TileMap::filled(width as u16, height as u16, Tile::Air);
        for cell in self.map.cells() {
            let to = Area::between(cell, cell).turned(turn, frame).at;
            map.set(to, turn.tile(self.map.get(cell)));
        }
        (self.map, self.down) = (map, turn.direction(self.down));
        for (object, area) in &mut self.objects {
            object.kind.transform(turn);
            *area = area.turned(turn, frame);
        }
    }

    /// Writes the fragment over `draft`, with its top left corner at `at`.
    pub fn stamp(&self, draft: &mut Draft, at: Cell) {
        for cell in self.map.cells() {
            draft.map.set(plus(at, cell), self.map.get(cell));
        }
        let room = limits::OBJECTS.saturating_sub(draft.objects.len());
        let mut objects: Vec<_> =
            self.objects.iter().take(room).map(|(it, area)| self.upright(it, *area)).collect();
        self.drop_crates(&mut objects);
        names::make_unique(&mut objects, &draft.objects);
        draft.objects.extend(objects.into_iter().map(|it| Object { at: plus(at, it.at), ..it }));
    }

    /// Whether `object` stood on a floor that is now a wall or the ceiling.
    fn is_upended(&self, object: &Object) -> bool {
        self.down != Direction::Down && self.standing.contains(&object.at)
    }

    /// Lets each crate that has lost its floor fall to the new one, or onto another crate.
    fn drop_crates(&self, placed: &mut [Object]) {
        let mut crates: Vec<_> = placed
            .iter_mut()
            .zip(&self.objects)
            .filter(|(it, _)| matches!(it.kind, ObjectKind::Crate(_)))
            .collect();
        crates.sort_by_key(|(it, _)| Reverse(it.at[1]));
        let mut taken = BTreeSet::new();
        for (object, (original, _)) in crates {
            let is_free = |cell| self.map.get(cell) == Tile::Air && !taken.contains(&cell);
            while self.is_upended(original) && is_free(plus(object.at, [0, 1])) {
                object.at[1] += 1;
            }
            taken.insert(object.at);
        }
    }

    /// Places `object` in `area`. A pad that was turned onto a wall or the ceiling drops to the
    /// floor.
    fn upright(&self, object: &Object, area: Area) -> Object {
        let hangs = self.is_upended(object);
        let mut object = Object { at: area.at, ..object.clone() };
        if let ObjectKind::Pad(Pad { width, .. }) | ObjectKind::Switch(Switch { width, .. }) =
            object.kind
        {
            let is_air = |cell| self.map.get(cell) == Tile::Air;
            let row = |at| Area { at, size: [width, 1] }.cells();
            let is_clear = |&at: &Cell| row(at).all(is_air);
            let mut starts = (0..area.size[1]).map(|left| [area.at[0] - left, area.last()[1]]);
            object.at = starts.find(is_clear).unwrap_or(area.at);
            while hangs && is_clear(&plus(object.at, [0, 1])) {
                object.at[1] += 1;
            }
        }
        object.fitted()
    }
}

/// Copies the tiles of `area`. Cells off the map are rock.
pub fn cut_out(map: &TileMap, area: Area) -> TileMap {
    TileMap::from_fn(area.size[0] as u16, area.size[1] as u16, |cell| map.get(plus(area.at, cell)))
}

/// Fills `area` with `tile`, and removes the objects that lie wholly in it.
pub fn clear(draft: &mut Draft, area: Area, tile: Tile) {
    paint::block(&mut draft.map, area, tile);
    draft.objects.retain(|object| !area.holds(Area::of_object(object)));
}

/// The majority tile around `area`, which fills the gap when the area moves: a room leaves rock
/// behind, and a rock leaves air.
pub fn surroundings(map: &TileMap, area: Area) -> Tile {
    let ring = area.grown(1).cells().filter(|&cell| !area.contains(cell));
    let votes: i32 = ring.map(|cell| if map.get(cell) == Tile::Air { 1 } else { -1 }).sum();
    if votes >= 0 { Tile::Air } else { Tile::Rock }
}
