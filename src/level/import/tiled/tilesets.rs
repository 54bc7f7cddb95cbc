//! A map's tilesets and templates, which may be in files of their own, and the tiles that ids mean.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::format::{Object, Template, Tile, Tileset};
use super::xml::Xml;
use super::{class_among, objects, parse};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::i18n::Message;
use crate::level::import::files::{linked, text_of};
use crate::level::import::map::{Properties, TileKind};
use crate::level::import::notes::{keys_left_out, listing, on_one_line};
use crate::level::import::shape::{Shape, bounded};
use crate::level::{Transform, limits};

/// The bits of a global id that flip its tile. The next one turns only hexagonal tiles.
const FLIP_ACROSS: u32 = 1 << 31;
const FLIP_DOWN: u32 = 1 << 30;
const SWAP_AXES: u32 = 1 << 29;
const ID: u32 = (1 << 28) - 1;

/// Collision shapes of one tile.
const MAX_SHAPES: usize = 64;

/// Tilesets by their first global id, in order. One that could not be read is empty.
#[derive(Default)]
pub struct Tilesets(Vec<(u32, Rc<Tileset>)>);

/// An object to copy, and the tileset of its tile.
pub type Prototype = Rc<(Object, Tilesets)>;

/// Reads each linked file once.
#[derive(Default)]
pub struct Library {
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<String, Option<Prototype>>,
    bytes: u64,
    pub notes: Vec<Message>,
}

impl Library {
    fn read<T>(
        &mut self,
        link: &str,
        file: Option<&Path>,
        parse: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let text = text_of(file);
        self.bytes += text.as_ref().map_or(0, |text| text.len() as u64);
        if self.bytes > limits::LINKED_MEBIBYTES << 20 {
            return Err(
                Message::new("import-links-too-large").with("limit", limits::LINKED_MEBIBYTES)
            );
        }
        let note = |cause: Message| {
            let name = link.rsplit(['/', '\\']).next().unwrap_or_default();
            Message::new("import-file-lost").with("file", on_one_line(name)).with("cause", cause)
        };
        Ok(text.and_then(|text| parse(&text)).map_err(|cause| self.notes.push(note(cause))).ok())
    }

    /// Notes what is missing from a tileset in the file at `from`, or is of no use in it.
    fn inspect(&mut self, tileset: &Tileset, from: &Path) {
        if self.notes.len() < limits::NOTES {
            let is_missing = !tileset.image.is_empty() && linked(from, &tileset.image).is_none();
            let name = tileset.image.rsplit(['/', '\\']).next().filter(|_| is_missing);
            self.notes.extend(listing("import-image-missing", name));
            self.notes.extend(keys_left_out(&"import-tiles".into(), &tileset.properties.0, &[]));
        }
    }

    /// The tilesets that the file at `from` lists.
    pub fn tilesets(&mut self, listed: Vec<Tileset>, from: &Path) -> Result<Tilesets, Message> {
        let mut all = Vec::new();
        for tileset in listed {
            if tileset.source.is_empty() {
                self.inspect(&tileset, from);
                all.push((tileset.firstgid, Rc::new(tileset)));
                continue;
            }
            let file = linked(from, &tileset.source);
            let key = file.clone().unwrap_or_else(|| tileset.source.clone().into());
            if !self.tilesets.contains_key(&key) {
                let read = |text: &str| parse(text, "tileset", Xml::tileset);
                let read = self.read(&tileset.source, file.as_deref(), read)?;
                read.iter().for_each(|tileset| self.inspect(tileset, &key));
                self.tilesets.insert(key.clone(), read.unwrap_or_default().into());
            }
            all.push((tileset.firstgid, self.tilesets[&key].clone()));
        }
        all.sort_by_key(|(first, _)| *first);
        Ok(Tilesets(all))
    }

    pub fn template(&mut self, link: &str, from: &Path) -> Result<Option<Prototype>, Message> {
        if !link.is_empty() && !self.templates.contains_key(link) {
            let file = linked(from, link);
            let read =
                self.read(link, file.as_deref(), |text| parse(text, "template", Xml::template))?;
            let prototype = match read.zip(file) {
                Some((Template { object: Some(object), tileset }, file)) => {
                    Some(Rc::new((object, self.tilesets(Vec::from_iter(tileset), &file)?)))
                }
                _ => None,
            };
            self.templates.insert(link.into(), prototype);
        }
        Ok(self.templates.get(link).cloned().flatten())
    }
}

/// The tile that a global id means. Lengths are in pixels.
pub struct Placed<'a> {
    gid: u32,
    id: u32,
    tileset: Option<&'a Tileset>,
    tile: Option<&'a Tile>,
}

pub fn is_empty(gid: u32) -> bool {
    gid & ID == 0
}

impl Tilesets {
    pub fn find(&self, gid: u32) -> Placed<'_> {
        let found = self.0[..self.0.partition_point(|(first, _)| *first <= gid & ID)].last();
        let (id, tileset) = (found.map_or(0, |it| (gid & ID) - it.0), found.map(|it| &*it.1));
        Placed { gid, id, tileset, tile: tileset.and_then(|it| it.tiles.get(&id)) }
    }
}

impl Placed<'_> {
    /// The objects that are its collision shapes.
    fn drawn(&self) -> impl Iterator<Item = &Object> {
        self.tile.iter().flat_map(|it| &it.objectgroup).flat_map(|it| &it.objects).take(MAX_SHAPES)
    }

    /// Its own, and those of its collision shapes.
    pub fn class_and_properties(&self) -> (String, Properties) {
        let old = self.tileset.and_then(|it| it.tileproperties.get(&self.id));
        let mut properties =
            old.or(self.tile.map(|it| &it.properties)).cloned().unwrap_or_default();
        properties.0.splice(..0, self.drawn().flat_map(|it| it.properties.0.iter().cloned()));
        let classes = self.tile.into_iter().flat_map(|tile| [&tile.class, &tile.kind]);
        let classes = classes.chain(self.drawn().flat_map(|it| [&it.class, &it.kind]));
        (class_among(classes, &mut properties), properties)
    }

    /// Its size, or that of a `cell` if its tileset is missing.
    pub fn size(&self, cell: Vec2) -> Vec2 {
        let own = self.tile.map(|it| [it.width.or(it.imagewidth), it.height.or(it.imageheight)]);
        let usual = self.tileset.map_or(cell, |it| vec2(it.tilewidth, it.tileheight));
        let sides = [0, 1].map(|axis| own.and_then(|own| own[axis]).unwrap_or(usual[axis]));
        if sides.iter().all(|&side| side > 0.0) { bounded(sides.into()) } else { cell }
    }

    pub fn offset(&self) -> Vec2 {
        self.tileset.map_or(Vec2::zeros(), |it| bounded(vec2(it.tileoffset.x, it.tileoffset.y)))
    }

    /// Where in an object of this tile its origin is, as a share of its size.
    pub fn alignment(&self) -> Vec2 {
        let word = self.tileset.map_or("", |it| &it.objectalignment);
        let share = |least, most| match () {
            () if word.contains(least) => 0.0,
            () if word.contains(most) => 1.0,
            () => 0.5,
        };
        match word {
            "" | "unspecified" => vec2(0.0, 1.0),
            _ => vec2(share("left", "right"), share("top", "bottom")),
        }
    }

    pub fn flips(&self) -> Vec<Transform> {
        let [across, down, swap] = [FLIP_ACROSS, FLIP_DOWN, SWAP_AXES].map(|it| self.gid & it != 0);
        // Tiled swaps the axes first, which is a quarter turn and a flip.
        let flips = [
            (swap, Transform::Clockwise),
            (swap != across, Transform::LeftToRight),
            (down, Transform::TopToBottom),
        ];
        flips.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    /// Its collision shapes, flipped, in a square that runs from 0 to 1.
    pub fn shapes(&self, cell: Vec2) -> Vec<Vec<Vec2>> {
        let (size, flips, half) = (self.size(cell), self.flips(), Vec2::repeat(0.5));
        let place = |point: Vec2| {
            let share = point.component_div(&size) - half;
            bounded(flips.iter().fold(share, |point, flip| flip.vector(point)) + half)
        };
        let shapes = self.drawn().map(|it| objects::shape(it, Vec2::zeros(), Vec2::zeros()));
        let shapes = shapes.filter(|shape| !shape.is_point());
        shapes.flat_map(|shape: Shape| shape.outlines_through(&place)).collect()
    }

    /// The tile as it is drawn on a layer: up and to the right from the bottom left of its cell.
    pub fn on_layer(&self, cell: Vec2) -> TileKind {
        let size = match self.size(cell) {
            _ if self.tileset.is_some_and(|it| it.tilerendersize == "grid") => cell,
            size if self.gid & SWAP_AXES != 0 => size.yx(),
            size => size,
        };
        let corner = (self.offset() + vec2(0.0, cell.y - size.y)).component_div(&cell);
        let size = size.component_div(&cell);
        let place = |ring: Vec<Vec2>| {
            ring.iter().map(|it| bounded(corner + it.component_mul(&size))).collect()
        };
        let (class, properties) = self.class_and_properties();
        TileKind {
            class,
            properties,
            area: Aabb::spanning(bounded(corner), bounded(corner + size)),
            outlines: self.shapes(cell).into_iter().map(place).collect(),
            flips: self.flips(),
        }
    }
}
