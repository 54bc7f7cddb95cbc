//! What a press and a drag do with each tool.

use std::collections::BTreeSet;

use super::area::{Area, minus, plus};
use super::{Editor, Selection, Tool, paint};
use crate::level::form::{Field, Slot};
use crate::level::{Level, Object, PadKind, Thing};
use crate::terrain::{Cell, Tile, TileMap};
use crate::tuning::limit;

/// Tiles from a floor within which a pad or a crate is drawn onto it.
const SNAP: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    /// Does the opposite: erases, builds rock with the cave brush, or removes an object.
    Secondary,
}

pub(super) struct Gesture {
    kind: Kind,
    from: Cell,
    last: Cell,
}

enum Kind {
    Stroke(Tile),
    Cave(Tile),
    /// These two are drawn anew at each move, over the map as it was.
    Line(Tile, TileMap),
    Box(Tile, TileMap),
    Marquee,
    /// Moves the selection, whose top left was here.
    Carry(Cell),
    /// Changes the size of the selected object, which was this.
    Stretch([i32; 2]),
}

impl Editor {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn press(&mut self, cell: Cell, button: Button) {
        self.finish();
        let is_primary = button == Button::Primary;
        let tile = if is_primary { self.tile } else { Tile::Air };
        let object = self.object_at(cell);
        let is_small = |&index: &usize| self.draft().objects[index].size()[1] == 1;
        let kind = match (self.tool, object) {
            (Tool::Cave, _) => Kind::Cave(if is_primary { Tile::Air } else { Tile::Rock }),
            (Tool::Brush, _) => Kind::Stroke(tile),
            (Tool::Line, _) => Kind::Line(tile, self.draft().map.clone()),
            (Tool::Box, _) => Kind::Box(tile, self.draft().map.clone()),
            (Tool::Fill, _) => return paint::fill(&mut self.document.edit().map, cell, tile),
            (Tool::Pick, _) => return self.pick(cell),
            (Tool::Erase, Some(index)) if is_small(&index) => return self.remove(index),
            (Tool::Erase, _) => Kind::Stroke(Tile::Air),
            (Tool::Place | Tool::Select, Some(index)) if !is_primary => return self.remove(index),
            (Tool::Place | Tool::Select, _) if !is_primary => return self.deselect(),
            (Tool::Select, _)
                if let Selection::Area(area) = self.selection
                    && area.contains(cell) =>
            {
                Kind::Carry(area.at)
            }
            (Tool::Select, None) => {
                self.deselect();
                Kind::Marquee
            }
            (Tool::Select, Some(index)) => self.grab(index),
            (Tool::Place, _) => match object.filter(is_small).or_else(|| self.place(cell)) {
                Some(index) => self.grab(index),
                None => return,
            },
        };
        let paints = !matches!(kind, Kind::Marquee | Kind::Carry(_));
        let gesture = Gesture { kind, from: cell, last: cell };
        if paints {
            self.apply(&gesture, cell);
        }
        self.gesture = Some(gesture);
    }

    /// Begins to drag the bottom right corner of the selected object.
    pub fn press_handle(&mut self, cell: Cell) {
        self.finish();
        let kind = self.object().map(|object| Kind::Stretch(object.size()));
        self.gesture = kind.map(|kind| Gesture { kind, from: cell, last: cell });
    }

    pub fn drag(&mut self, cell: Cell) {
        if let Some(gesture) = self.gesture.take_if(|gesture| gesture.last != cell) {
            self.apply(&gesture, cell);
            self.gesture = Some(Gesture { last: cell, ..gesture });
        }
    }

    pub(super) fn end_drag(&mut self) {
        if self.gesture.take().is_some() {
            self.document.commit();
        }
    }

    fn apply(&mut self, Gesture { kind, from, last }: &Gesture, to: Cell) {
        let (size, whole) = (self.size().unwrap_or(1), Area::of_map(&self.draft().map));
        let stroke = |map: &mut TileMap, from, tile| {
            paint::line(from, to).for_each(|at| paint::block(map, paint::square(at, size), tile));
        };
        match kind {
            Kind::Stroke(tile) => stroke(&mut self.document.edit().map, *last, *tile),
            Kind::Cave(tile) => {
                let draft = self.document.edit();
                paint::line(*last, to).for_each(|at| paint::cave(draft, at, size, *tile));
            }
            Kind::Line(tile, before) | Kind::Box(tile, before) => {
                let map = &mut self.document.edit().map;
                map.clone_from(before);
                match kind {
                    Kind::Line(..) => stroke(map, *from, *tile),
                    _ => paint::block(map, Area::between(*from, to), *tile),
                }
            }
            Kind::Marquee => {
                let area = Area::between(*from, to).within(whole);
                self.selection = area.map_or(Selection::Nothing, Selection::Area);
            }
            Kind::Carry(start) => {
                let at = plus(*start, minus(to, *from));
                let snapped =
                    self.object().map(|it| self.snapped(Object { at, ..it.clone() }, true).at);
                self.move_to(snapped.unwrap_or(at));
            }
            Kind::Stretch(size) => {
                let size = plus(*size, minus(to, *from));
                let size = size.map(|side| side.clamp(1, limit::MAP_SIDE.into()));
                for field in self.object_mut().into_iter().flat_map(|it| it.thing.fields()) {
                    match field.slot {
                        Slot::Width(width) => *width = size[0],
                        Slot::Size(both) => *both = size,
                        _ => {}
                    }
                }
            }
        }
    }

    /// Whether the selected object has a size to drag.
    pub fn has_handle(&self) -> bool {
        let is_size = |field: &Field| matches!(field.slot, Slot::Width(_) | Slot::Size(_));
        self.object().is_some_and(|object| object.thing.clone().fields().iter().any(is_size))
    }

    /// The cells that a press at `cell` would paint.
    pub fn footprint(&self, cell: Cell) -> Vec<Cell> {
        match self.tool {
            Tool::Cave => paint::disc(cell, self.cave_size).collect(),
            _ => paint::square(cell, self.size().unwrap_or(1)).cells().collect(),
        }
    }

    /// The object that a press at `cell` would put down.
    pub fn ghost(&self, cell: Cell) -> Option<Object> {
        let mut object = Object::new(cell, self.thing()?.clone());
        object.at = minus(cell, object.size().map(|side| side / 2));
        Area::of_map(&self.draft().map).contains(cell).then(|| self.snapped(object, false))
    }

    /// The object that a press at `cell` would take hold of.
    pub fn grabbed_at(&self, cell: Cell) -> Option<&Object> {
        let object = &self.draft().objects[self.object_at(cell)?];
        (self.tool == Tool::Select || object.size()[1] == 1).then_some(object)
    }

    /// The smallest object at `cell`. A pad is also in the floor that it is drawn on.
    fn object_at(&self, cell: Cell) -> Option<usize> {
        let is_at = |object: &Object| {
            let floor = i32::from(matches!(object.thing, Thing::Pad { .. }));
            Area { at: object.at, size: plus(object.size(), [0, floor]) }.contains(cell)
        };
        let found = self.draft().objects.iter().enumerate().rev().filter(|(_, it)| is_at(it));
        found.min_by_key(|(_, it)| it.size()[0] * it.size()[1]).map(|(index, _)| index)
    }

    /// `object` on the map, and on a floor or a crate if one is near. If it `is_carried`, it is the
    /// selected one, and does not stand on itself.
    fn snapped(&self, mut object: Object, is_carried: bool) -> Object {
        let map = &self.draft().map;
        let room = minus(Area::of_map(map).size, minus(object.size(), [1, 1]));
        object.at = Area { at: [0, 0], size: room }.nearest(object.at);
        let mut others = self.draft().crates().map(|(_, cell)| cell).collect::<BTreeSet<_>>();
        if let Some(carried) = self.object().filter(|_| is_carried) {
            others.remove(&carried.at);
        }
        object.at = paint::floor_near(map, &others, &object, SNAP).unwrap_or(object.at);
        object
    }

    /// A level has one start, so placing another moves it.
    fn place(&mut self, cell: Cell) -> Option<usize> {
        let object = self.ghost(cell)?;
        let objects = &mut self.document.edit().objects;
        objects.retain(|other| !(is_start(other) && is_start(&object)));
        (objects.len() < limit::OBJECTS).then(|| {
            objects.push(object);
            objects.len() - 1
        })
    }

    /// The level with its start moved to the nearest place to `cell` that has room for the ship.
    pub fn starting_at(&self, cell: Cell) -> Option<Level> {
        let mut draft = self.draft().clone();
        draft.objects.retain(|object| !is_start(object));
        let mut near: Vec<_> = Area::between(cell, cell).grown(SNAP).cells().collect();
        near.sort_by_key(|&at| minus(at, cell).map(|way| way * way).iter().sum::<i32>());
        let width = 2 * draft.pilots as i32;
        near.into_iter().find_map(|at| {
            let start = Thing::Pad { kind: PadKind::Start, width };
            let mut draft = draft.clone();
            draft.objects.push(self.snapped(Object::new(minus(at, [width / 2, 0]), start), false));
            draft.into_level().ok()
        })
    }

    fn grab(&mut self, index: usize) -> Kind {
        (self.selection, self.float) = (Selection::Object(index), None);
        Kind::Carry(self.draft().objects[index].at)
    }

    /// Takes what is at `cell` as if from the palette.
    pub fn pick(&mut self, cell: Cell) {
        match (self.object_at(cell), self.draft().map.get(cell)) {
            (Some(index), Tile::Air) => self.take_thing(self.draft().objects[index].thing.clone()),
            (None, Tile::Air) => self.take_tool(Tool::Erase),
            (_, tile) => self.take_tile(tile),
        }
    }
}

fn is_start(object: &Object) -> bool {
    matches!(object.thing, Thing::Pad { kind: PadKind::Start, .. })
}
