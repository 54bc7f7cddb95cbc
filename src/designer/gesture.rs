//! What a press and a drag do with each tool.

use std::collections::BTreeSet;

use super::area::{Area, minus, plus};
use super::{
    Editor, Handle, Selection, Tool, handles, names, paint, placing, points, pouring, wiring,
};
use crate::geometry::Vec2;
use crate::level::{Level, Links, Object, ObjectKind, Pad, PadKind, Placement, Signalling, limits};
use crate::physics::Liquid;
use crate::terrain::{Cell, Tile, TileMap, cell_at, centre_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    /// Does the opposite: erases, builds rock with the cave brush, or removes an object.
    Secondary,
}

/// Tiles past the edge of the map to which a point can be dragged.
const OVERHANG: i32 = 4;
/// Tiles past the edge within which carving grows the map, and the rock that is then left round the brush.
const GROWING_REACH: i32 = 64;
const GROWING_MARGIN: i32 = 2;
/// The most points of one drag that are kept.
const MAX_TRACE: usize = 4096;

pub(super) struct Gesture {
    kind: Kind,
    from: Cell,
    last: Cell,
}

enum Kind {
    Stroke(Tile),
    Cave(Tile),
    /// With no liquid, it dries.
    Pour(Option<Liquid>),
    /// Lines and boxes are redrawn at each move, over a copy of the map from before the drag.
    Line(Tile, TileMap),
    Box(Tile, TileMap),
    /// A click with no drag selects this object instead.
    Marquee(Option<usize>),
    /// Moves the selection. Holds its original top left cell.
    Move(Cell),
    /// Drags a handle of the selected object. Holds the original object.
    Drag(Handle, Box<Object>),
    /// The points that an outline or a wire has passed through.
    Trace(Vec<Vec2>),
}

impl Editor {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// The points that an outline or a wire is being dragged through.
    pub fn trace(&self) -> &[Vec2] {
        match &self.gesture {
            Some(Gesture { kind: Kind::Trace(points), .. }) => points,
            _ => &[],
        }
    }

    pub fn press(&mut self, cell: Cell, button: Button) {
        self.press_at(centre_of(cell), button);
    }

    /// Presses at a point of the map, which is finer than a cell.
    pub fn press_at(&mut self, point: Vec2, button: Button) {
        self.finish();
        let (is_primary, mut cell) = (button == Button::Primary, cell_at(point));
        if self.tool == Tool::Cave && is_primary {
            cell = plus(cell, self.grow_to(cell));
        }
        let tile = if is_primary { self.tile } else { Tile::Air };
        let object = self.object_at(cell);
        let grabbed = self.grabbed_index(cell);
        let kind = match (self.tool, object) {
            (Tool::Cave, _) => Kind::Cave(if is_primary { Tile::Air } else { Tile::Rock }),
            (Tool::Pour, _) => Kind::Pour(is_primary.then_some(self.liquid)),
            (Tool::Outline, _) if !is_primary => {
                self.close_outline();
                return self.finish();
            }
            (Tool::Wire, _) if !is_primary => return self.deselect(),
            (Tool::Outline | Tool::Wire, _) => Kind::Trace(vec![point]),
            (Tool::Brush, _) => Kind::Stroke(tile),
            (Tool::Line, _) => Kind::Line(tile, self.draft().map.clone()),
            (Tool::Box, _) => Kind::Box(tile, self.draft().map.clone()),
            (Tool::Fill, _) => return paint::fill(&mut self.document.edit().map, cell, tile),
            (Tool::Pick, _) => return self.pick(cell),
            (Tool::Erase, _) if let Some(index) = grabbed => return self.remove(index),
            (Tool::Erase, _) => Kind::Stroke(Tile::Air),
            (Tool::Place | Tool::Select, Some(index)) if !is_primary => return self.remove(index),
            (Tool::Place | Tool::Select, _) if !is_primary => return self.deselect(),
            (Tool::Select, _)
                if let Selection::Area(area) = self.selection
                    && area.contains(cell) =>
            {
                Kind::Move(area.at)
            }
            (Tool::Select, _) if let Some(index) = grabbed => self.grab(index),
            (Tool::Select, _) => {
                self.deselect();
                Kind::Marquee(object)
            }
            (Tool::Place, _) => match grabbed.or_else(|| self.place(cell)) {
                Some(index) => self.grab(index),
                None => return,
            },
        };
        let paints = !matches!(kind, Kind::Marquee(_) | Kind::Move(_));
        let gesture = Gesture { kind, from: cell, last: cell };
        if paints {
            self.apply(&gesture, cell);
        }
        self.gesture = Some(gesture);
    }

    /// The handles of the selected object, and where they are.
    pub fn handles(&self) -> Vec<(Handle, Vec2)> {
        let is_free = self.tool != Tool::Wire && self.corners.is_empty();
        self.object().filter(|_| is_free).map(handles::of).unwrap_or_default()
    }

    pub fn press_handle(&mut self, handle: Handle, cell: Cell, button: Button) {
        self.finish();
        match (self.object().cloned(), handle, button) {
            (Some(object), _, Button::Primary) => {
                let gesture =
                    Gesture { kind: Kind::Drag(handle, object.into()), from: cell, last: cell };
                self.apply(&gesture, cell);
                self.gesture = Some(gesture);
            }
            (Some(mut object), Handle::Stop(index), Button::Secondary) => {
                handles::remove_stop(&mut object, index);
                self.replace_object(object);
            }
            (Some(object), Handle::Point(key, index), Button::Secondary) => {
                self.replace_object(points::without(&object, key, index))
            }
            _ => {}
        }
    }

    /// Drags to a point of the map, which is finer than a cell.
    pub fn drag_to(&mut self, point: Vec2) {
        let near = Area::of_map(&self.draft().map).grown(OVERHANG).bounds().nearest(point);
        if let Some(Gesture { kind: Kind::Trace(points), .. }) = &mut self.gesture {
            points.truncate(MAX_TRACE);
            return points.push(near);
        }
        let Some(Gesture {
            kind: Kind::Drag(handle @ (Handle::Point(..) | Handle::NewPoint(..)), before),
            ..
        }) = &self.gesture
        else {
            return self.drag(cell_at(point));
        };
        self.replace_object(points::dragged(before, *handle, near));
    }

    pub fn drag(&mut self, cell: Cell) {
        if let Some(mut gesture) = self.gesture.take_if(|gesture| gesture.last != cell) {
            let shift = if matches!(gesture.kind, Kind::Cave(Tile::Air)) {
                self.grow_to(cell)
            } else {
                [0, 0]
            };
            (gesture.from, gesture.last) = (plus(gesture.from, shift), plus(gesture.last, shift));
            self.apply(&gesture, plus(cell, shift));
            self.gesture = Some(Gesture { last: plus(cell, shift), ..gesture });
        }
    }

    /// Grows the map to hold the cave brush at `cell`, if that is past its edge. Returns how far its tiles moved.
    fn grow_to(&mut self, cell: Cell) -> Cell {
        let (whole, brush) = (
            Area::of_map(&self.draft().map),
            paint::square(cell, self.cave_size).grown(GROWING_MARGIN),
        );
        let grown = Area::between(
            brush.at.map(|it| it.min(0)),
            [0, 1].map(|i| brush.last()[i].max(whole.last()[i])),
        );
        let is_allowed = whole.grown(GROWING_REACH).contains(cell)
            && grown.size.iter().all(|&side| side <= limits::MAP_SIDE.into());
        // Once it has begun, the brush keeps its margin, though it is now inside the map.
        if grown == whole || !is_allowed || whole.contains(cell) && !self.has_grown() {
            return [0, 0];
        }
        self.reframe(grown);
        let shift = minus([0, 0], grown.at);
        self.growth = Some(plus(self.growth.unwrap_or_default(), shift));
        shift
    }

    /// Whether the edit under way has changed the size of the map.
    fn has_grown(&self) -> bool {
        Area::of_map(self.document.committed_map()) != Area::of_map(&self.draft().map)
    }

    pub(super) fn end_drag(&mut self) {
        let Some(Gesture { kind, .. }) = self.gesture.take() else { return };
        match (kind, self.selection) {
            (Kind::Marquee(Some(index)), Selection::Nothing) => {
                self.selection = Selection::Object(index)
            }
            (Kind::Trace(points), _) if self.tool == Tool::Wire => {
                self.wire([points[0], points[points.len() - 1]])
            }
            (Kind::Trace(points), _) => self.end_stroke(&points),
            _ => {}
        }
        self.document.commit();
    }

    fn apply(&mut self, Gesture { kind, from, last }: &Gesture, to: Cell) {
        let (size, whole) = (self.size().unwrap_or(1), Area::of_map(&self.draft().map));
        let stroke = |map: &mut TileMap, from, tile| {
            paint::line(from, to).for_each(|at| paint::block(map, paint::square(at, size), tile));
        };
        match kind {
            Kind::Stroke(tile) => stroke(&mut self.document.edit().map, *last, *tile),
            Kind::Pour(kind) => pouring::stroke(self.document.edit(), [*last, to], size, *kind),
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
            Kind::Marquee(_) => {
                let area = Area::between(*from, to).within(whole);
                self.selection = area.map_or(Selection::Nothing, Selection::Area);
            }
            Kind::Move(start) => {
                let at = plus(*start, minus(to, *from));
                let snapped =
                    self.object().map(|it| self.snapped(Object { at, ..it.clone() }, true).at);
                self.move_to(snapped.unwrap_or(at));
            }
            Kind::Drag(Handle::Point(..) | Handle::NewPoint(..), _) | Kind::Trace(_) => {}
            Kind::Drag(handle, before) => {
                let is_stop = matches!(handle, Handle::Stop(_) | Handle::NewStop(_));
                let to = if is_stop { whole.nearest(to) } else { to };
                self.replace_object(handles::dragged(before, *handle, [*from, to]));
            }
        }
    }

    /// The cells that a press at `cell` would paint.
    pub fn footprint(&self, cell: Cell) -> Vec<Cell> {
        match self.tool {
            Tool::Cave => paint::disc(cell, self.cave_size).collect(),
            _ => paint::square(cell, self.size().unwrap_or(1)).cells().collect(),
        }
    }

    /// The object that a press at `cell` would place.
    pub fn ghost(&self, cell: Cell) -> Option<Object> {
        let object = placing::fitted(&self.draft().map, cell, self.object_kind()?.clone());
        Area::of_map(&self.draft().map).contains(cell).then(|| self.snapped(object, false))
    }

    /// Clamps `object` to the map and snaps it to a nearby floor or crate. `is_carried` means that
    /// it is the selected object, which must not stand on itself.
    fn snapped(&self, mut object: Object, is_carried: bool) -> Object {
        if object.kind.placement() == Placement::Points {
            return object;
        }
        let map = &self.draft().map;
        let may_overhang = object.kind.placement() == Placement::Anywhere;
        let needed = if may_overhang { [1, 1] } else { object.size() };
        let room = minus(Area::of_map(map).size, minus(needed, [1, 1]));
        object.at = Area { at: [0, 0], size: room }.nearest(object.at);
        let mut others = self.draft().crates().map(|(_, cell)| cell).collect::<BTreeSet<_>>();
        if let Some(carried) = self.object().filter(|_| is_carried) {
            others.remove(&carried.at);
        }
        object.at = placing::floor_near(map, &others, &object).unwrap_or(object.at);
        object
    }

    /// A level has one start, so placing another moves it.
    fn place(&mut self, cell: Cell) -> Option<usize> {
        let mut object = self.ghost(cell)?;
        let objects = &mut self.document.edit().objects;
        names::attach(&mut object, objects);
        if object.kind.signalling() != Signalling::None && object.kind.link().is_some() {
            wiring::set_link(&mut object.kind, &Links::of(objects).unused());
        }
        objects.retain(|other| !(other.is_start() && object.is_start()));
        (objects.len() < limits::OBJECTS).then(|| {
            objects.push(object);
            objects.len() - 1
        })
    }

    /// The level with its start moved to the nearest place to `cell` that has room for the ship.
    pub fn starting_at(&self, cell: Cell) -> Option<Level> {
        let mut draft = self.with_given_links(self.draft().clone());
        draft.objects.retain(|object| !object.is_start());
        let mut near: Vec<_> = Area::between(cell, cell).grown(placing::SNAP).cells().collect();
        near.sort_by_key(|&at| minus(at, cell).map(|delta| delta * delta).iter().sum::<i32>());
        let width = 2 * draft.pilots as i32;
        near.into_iter().find_map(|at| {
            let start = ObjectKind::Pad(Pad::new(PadKind::Start, width));
            let mut draft = draft.clone();
            draft.objects.push(self.snapped(Object::new(minus(at, [width / 2, 0]), start), false));
            draft.to_level().ok()
        })
    }

    fn grab(&mut self, index: usize) -> Kind {
        (self.selection, self.float) = (Selection::Object(index), None);
        Kind::Move(self.draft().objects[index].at)
    }

    /// Selects the tile or kind of object at `cell`, like an eyedropper.
    pub fn pick(&mut self, cell: Cell) {
        match (self.object_at(cell), self.draft().map.get(cell)) {
            (Some(index), Tile::Air) => {
                self.select_object(self.draft().objects[index].kind.clone())
            }
            (None, Tile::Air) => self.select_tool(Tool::Erase),
            (_, tile) => self.select_tile(tile),
        }
    }
}
