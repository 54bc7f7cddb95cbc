//! Editing a level: tools, selection, history and files. It draws nothing, and sees the pointer
//! as a cell, unless it drags a point.

mod action;
mod area;
mod autosave;
mod checks;
mod clip;
mod document;
mod gesture;
mod group;
mod handles;
mod names;
mod outline;
mod pack_folder;
mod paint;
mod picking;
mod placing;
mod points;
mod pouring;
mod selection;
pub mod stamps;
pub mod terms;
mod wiring;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub use action::{ACTIONS, Category, EditorAction, Shortcut};
pub use area::{Area, plus};
pub use autosave::Autosave;
#[cfg(target_family = "wasm")]
pub use checks::Check;
pub use checks::Checks;
pub use clip::Clip;
pub use document::{Document, Opened, Origin};
pub use gesture::Button;
use gesture::Gesture;
pub use handles::Handle;
pub use pack_folder::PackFolder;
use selection::Float;
pub use selection::Selection;

use crate::geometry::Vec2;
use crate::level::objects::Logic;
use crate::level::{Draft, Format, Links, Object, ObjectKind, Placement};
use crate::physics::Liquid;
use crate::terrain::{Cell, Tile};

/// Brush widths, in tiles.
pub const BRUSH_SIZES: RangeInclusive<i32> = 1..=15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Cave,
    Brush,
    Line,
    Box,
    Fill,
    Erase,
    Pick,
    Select,
    /// Pours the liquid chosen from the palette.
    Pour,
    /// Draws rock of any outline.
    Outline,
    /// Links or joins two things.
    Wire,
    /// Places the object chosen from the palette.
    Place,
}

pub struct Editor {
    document: Document,
    tool: Tool,
    tile: Tile,
    kind: ObjectKind,
    liquid: Liquid,
    brush_size: i32,
    /// Separate from `brush_size`, since tunnels are wide and most tile strokes are thin.
    cave_size: i32,
    selection: Selection,
    float: Option<Float>,
    gesture: Option<Gesture>,
    settling: Option<pouring::Settling>,
    /// Those of a polygon that is being drawn.
    corners: Vec<Vec2>,
    /// The tiles that growing the map has added at its left and its top, until the view has followed.
    growth: Option<Cell>,
    /// The links that are on all through a playtest from the pointer, and while the level runs in place.
    pub given_links: BTreeSet<String>,
}

/// A small cavern that can already be won.
pub fn new_level() -> Document {
    let draft = Draft::parse(include_str!("../../resources/new-level.toml"));
    Document::new(draft.expect("the tests check the new level"))
}

impl Editor {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            tool: Tool::Cave,
            tile: Tile::Rock,
            kind: ObjectKind::ALL[0].clone(),
            brush_size: 1,
            cave_size: 5,
            selection: Selection::Nothing,
            float: None,
            gesture: None,
            settling: None,
            corners: Vec::new(),
            growth: None,
            given_links: BTreeSet::new(),
            liquid: Liquid::Water,
        }
    }

    /// Switches to another document, keeping the tool settings.
    pub fn open(&mut self, document: Document) {
        self.deselect();
        self.document = document;
        self.given_links.clear();
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The document, once any drag has ended.
    pub fn document_mut(&mut self) -> &mut Document {
        self.end_drag();
        &mut self.document
    }

    pub fn draft(&self) -> &Draft {
        self.document.draft()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The palette tile, if the current tool paints it.
    pub fn tile(&self) -> Option<Tile> {
        matches!(self.tool, Tool::Brush | Tool::Line | Tool::Box | Tool::Fill).then_some(self.tile)
    }

    /// The kind of object that a click places, if any.
    pub fn object_kind(&self) -> Option<&ObjectKind> {
        (self.tool == Tool::Place).then_some(&self.kind)
    }

    /// The liquid that a drag pours, if any.
    pub fn liquid(&self) -> Option<Liquid> {
        (self.tool == Tool::Pour).then_some(self.liquid)
    }

    /// The current tool's width in tiles, if it has one.
    pub fn size(&self) -> Option<i32> {
        match self.tool {
            Tool::Cave => Some(self.cave_size),
            Tool::Brush | Tool::Line | Tool::Erase | Tool::Pour => Some(self.brush_size),
            _ => None,
        }
    }

    pub fn set_size(&mut self, size: i32) {
        let current =
            if self.tool == Tool::Cave { &mut self.cave_size } else { &mut self.brush_size };
        *current = size.clamp(*BRUSH_SIZES.start(), *BRUSH_SIZES.end());
    }

    pub fn select_tool(&mut self, tool: Tool) {
        self.finish();
        self.close_outline();
        self.finish();
        self.tool = tool;
        if tool != Tool::Select {
            self.deselect();
        }
    }

    pub fn select_tile(&mut self, tile: Tile) {
        self.select_tool(self.tile().map_or(Tool::Brush, |_| self.tool));
        self.tile = tile;
    }

    pub fn select_object(&mut self, kind: ObjectKind) {
        if let ObjectKind::Pool(pool) = &kind {
            self.liquid = pool.kind;
            return self.select_tool(Tool::Pour);
        }
        self.select_tool(Tool::Place);
        self.kind = kind;
    }

    /// Ends any drag, and commits all changes as one undo step.
    pub fn finish(&mut self) {
        self.document_mut().commit();
    }

    pub fn undo(&mut self) {
        self.step_history(Document::undo);
    }

    pub fn redo(&mut self) {
        self.step_history(Document::redo);
    }

    /// Undoes or redoes. An object stays selected while its own changes are undone, so that it can
    /// be edited again.
    fn step_history(&mut self, step: fn(&mut Document)) {
        let count = self.draft().objects.len();
        step(self.document_mut());
        if self.draft().objects.len() != count || matches!(self.selection, Selection::Area(_)) {
            self.deselect();
        }
    }

    /// The objects that resizing the map to `area` would remove. `area` is in current map cells.
    pub fn cut_by(&self, area: Area) -> impl Iterator<Item = &Object> {
        self.draft().objects.iter().filter(move |object| !survives(object, area))
    }

    /// Crops or extends the map to `area`. New cells are rock.
    pub fn resize(&mut self, area: Area) {
        self.deselect();
        self.document.edit().objects.retain(|object| survives(object, area));
        self.reframe(area);
        self.finish();
    }

    fn reframe(&mut self, area: Area) {
        let draft = self.document.edit();
        draft.map = clip::cut_out(&draft.map, area);
        draft.objects.iter_mut().for_each(|object| object.at = area::minus(object.at, area.at));
    }

    /// Takes how far the map's old tiles have moved, if it has grown since this was last asked.
    pub fn take_growth(&mut self) -> Option<Cell> {
        self.growth.take()
    }

    /// `draft` with each of the given links that it has held on.
    pub fn with_given_links(&self, mut draft: Draft) -> Draft {
        let links = Links::of(&self.draft().objects);
        for link in self.given_links.iter().filter(|it| links.find(it).is_some()) {
            let always = Logic { link: link.clone().into(), ..Logic::DEFAULT };
            draft.objects.push(Object::new([0, 0], ObjectKind::Logic(always)));
            // Logic takes a level to format 2, where the flame would otherwise begin to push.
            (draft.exhaust, draft.format) = (Some(draft.has_exhaust()), Format::LATEST);
        }
        draft
    }
}

/// Only a hint, a wind and what is placed by points may overhang the edge of a map.
fn survives(object: &Object, area: Area) -> bool {
    match object.kind.placement() {
        Placement::Anywhere => area.contains(object.at),
        Placement::Points => Area::of_object(object).within(area).is_some(),
        _ => area.holds(Area::of_object(object)),
    }
}

#[cfg(test)]
mod tests;
