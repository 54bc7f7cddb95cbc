//! What is selected, and what can be done to it.

use super::area::{Area, minus, plus};
use super::clip::Fragment;
use super::{Clip, Editor, Tool, clip, names};
use crate::level::{Draft, Object, ObjectKind, Placement, Transform, limits};
use crate::terrain::{Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Nothing,
    Object(usize),
    Area(Area),
}

/// A selected area that has been moved or pasted. What it covers is restored if it moves again.
pub(super) struct Float {
    piece: Fragment,
    under: Draft,
    /// The document's revision when the area was last placed. Any other edit fixes it in place.
    revision: u64,
}

impl Editor {
    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn selected(&self) -> Option<Area> {
        match self.selection {
            Selection::Area(area) => Some(area),
            _ => self.object().map(Area::of_object),
        }
    }

    pub fn object(&self) -> Option<&Object> {
        let Selection::Object(index) = self.selection else { return None };
        self.draft().objects.get(index)
    }

    pub fn replace_object(&mut self, new: Object) {
        if let Some(object) = self.object_mut() {
            *object = new;
        }
    }

    pub(super) fn object_mut(&mut self) -> Option<&mut Object> {
        let Selection::Object(index) = self.selection else { return None };
        self.document.edit().objects.get_mut(index)
    }

    /// The selected ring's place in the order of the rings, from 0.
    pub fn ring_place(&self) -> Option<usize> {
        self.rings().position(|index| self.selection == Selection::Object(index))
    }

    /// Moves the selected ring to this place in their order.
    pub fn move_ring(&mut self, place: usize) {
        if let (Selection::Object(from), Some(to)) =
            (self.selection, self.rings().take(place + 1).last())
        {
            let objects = &mut self.document.edit().objects;
            let ring = objects.remove(from);
            objects.insert(to, ring);
            self.selection = Selection::Object(to);
        }
    }

    fn rings(&self) -> impl Iterator<Item = usize> {
        let objects = self.draft().objects.iter().enumerate();
        objects.filter(|(_, it)| matches!(it.kind, ObjectKind::Ring(_))).map(|(index, _)| index)
    }

    pub fn select(&mut self, selection: Selection) {
        self.deselect();
        (self.selection, self.tool) = (selection, Tool::Select);
    }

    pub fn deselect(&mut self) {
        self.finish();
        (self.selection, self.float) = (Selection::Nothing, None);
    }

    pub fn copy(&mut self) -> Option<Clip> {
        self.finish();
        match self.selection {
            Selection::Area(area) => Some(Clip::Piece(self.floated(area).0)),
            _ => self.object().cloned().map(Clip::Object),
        }
    }

    /// Pastes `clip` centred as near to `centre` as keeps it on the map, and selects it.
    pub fn paste(&mut self, clip: &Clip, centre: Cell) {
        let size = match clip {
            Clip::Object(object) => object.size(),
            Clip::Piece(piece) => piece.size(),
        };
        let area = Area { at: minus(centre, size.map(|side| side / 2)), size };
        self.paste_at(clip, area.fitted(Area::of_map(&self.draft().map)));
    }

    /// Pastes a copy of the selection on its first side with room, or else overlapping it.
    pub fn duplicate(&mut self) {
        if let (Some(clip), Some(area)) = (self.copy(), self.selected()) {
            let ([width, height], whole) = (area.size, Area::of_map(&self.draft().map));
            let moved = |by| Area { at: plus(area.at, by), ..area };
            let sides = [[width, 0], [-width, 0], [0, height], [0, -height]].map(moved);
            let inner = sides.into_iter().find(|&side| whole.holds(side));
            let mut overlapping = sides.map(|side| side.fitted(whole)).into_iter();
            let at = inner.map(|side| side.at).or_else(|| overlapping.find(|&at| at != area.at));
            self.paste_at(&clip, at.unwrap_or(area.at));
        }
    }

    fn paste_at(&mut self, clip: &Clip, at: Cell) {
        self.select(Selection::Nothing);
        let count = self.draft().objects.len();
        match clip {
            Clip::Object(object) if count < limits::OBJECTS => {
                let mut pasted = [Object { at, ..object.clone() }];
                names::make_unique(&mut pasted, &self.draft().objects);
                self.document.edit().objects.extend(pasted);
                self.selection = Selection::Object(count);
            }
            Clip::Object(_) => {}
            Clip::Piece(piece) => self.put_down(piece.clone(), self.draft().clone(), at),
        }
        self.finish();
    }

    pub fn delete(&mut self) {
        self.finish();
        match (self.selection, self.live_float()) {
            (Selection::Area(_), Some(float)) => *self.document.edit() = float.under.clone(),
            (Selection::Area(area), None) => clip::clear(self.document.edit(), area, Tile::Air),
            (Selection::Object(index), _) => self.remove(index),
            (Selection::Nothing, _) => {}
        }
        self.deselect();
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.document.edit().objects.remove(index);
        self.deselect();
    }

    pub fn nudge(&mut self, by: Cell) {
        self.finish();
        if let Some(area) = self.selected() {
            self.move_to(plus(area.at, by));
        }
        self.finish();
    }

    /// Turns the selected area about its middle.
    pub fn turn(&mut self, turn: Transform) {
        self.finish();
        let Selection::Area(area) = self.selection else { return };
        let (mut piece, under) = self.floated(area);
        piece.turn(turn);
        let shift = minus(area.size, piece.size()).map(|difference| difference / 2);
        self.put_down(piece, under, plus(area.at, shift));
        self.finish();
    }

    /// Moves the selection's top left corner to `at`, keeping some of it on the map.
    pub(super) fn move_to(&mut self, at: Cell) {
        let whole = Area::of_map(&self.draft().map);
        if let Selection::Area(area) = self.selection {
            let (piece, under) = self.floated(area);
            let reach = Area::between(minus([1, 1], area.size), whole.last());
            self.put_down(piece, under, reach.nearest(at));
        } else if let Some(object) = self.object_mut() {
            let overhang =
                if object.kind.placement() == Placement::Points { object.size() } else { [1, 1] };
            object.at = Area::between(minus([1, 1], overhang), whole.last()).nearest(at);
        }
    }

    fn live_float(&self) -> Option<&Float> {
        self.float.as_ref().filter(|float| float.revision == self.document.revision())
    }

    /// The selected area, and the level without it.
    fn floated(&self, area: Area) -> (Fragment, Draft) {
        if let Some(float) = self.live_float() {
            return (float.piece.clone(), float.under.clone());
        }
        let mut under = self.draft().clone();
        clip::clear(&mut under, area, clip::surroundings(&self.draft().map, area));
        (Fragment::copy(self.draft(), area), under)
    }

    fn put_down(&mut self, piece: Fragment, under: Draft, at: Cell) {
        let draft = self.document.edit();
        draft.clone_from(&under);
        piece.stamp(draft, at);
        self.selection = Selection::Area(Area { at, size: piece.size() });
        self.float = Some(Float { piece, under, revision: self.document.revision() });
    }
}
