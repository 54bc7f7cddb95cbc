//! A map as Tiled and LDtk both see it: layers of tiles and of objects. Lengths are in its cells.

use super::shape::Shape;
use super::vocabulary::plain;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::i18n::Message;
use crate::level::{Transform, limits};
use crate::terrain::{Cell, cell_at};

#[derive(Default)]
pub struct Map {
    pub name: String,
    /// `None` for an infinite map.
    pub size: Option<[u16; 2]>,
    /// The bottom one first.
    pub layers: Vec<Layer>,
    /// What each [`Run`] is made of.
    pub tiles: Vec<TileKind>,
    pub properties: Properties,
    pub notes: Vec<Message>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Tiles,
    /// One value of an LDtk IntGrid.
    Value,
    Objects,
    /// An image, or the tiles that LDtk's rules draw.
    Art,
}

#[derive(Default)]
pub struct Layer {
    /// The names of its groups, and then its own.
    pub names: Vec<String>,
    /// Its own class, or else that of its nearest group.
    pub class: String,
    /// What its properties, or a group's, say of whether it collides.
    pub collides: Option<bool>,
    /// The keys of its other properties.
    pub unused: Vec<String>,
    pub content: Content,
    pub is_hidden: bool,
    pub has_parallax: bool,
    pub is_translucent: bool,
    /// The box round its chunks.
    pub bounds: Option<Aabb>,
    pub runs: Vec<Run>,
    pub markers: Vec<Marker>,
}

/// Cells in a row that hold the same tile.
#[derive(Clone, Copy)]
pub struct Run {
    pub at: Cell,
    pub length: i32,
    pub tile: u32,
}

/// A tile of a tileset, flipped as it is placed.
pub struct TileKind {
    pub class: String,
    pub properties: Properties,
    /// What it covers, from the top left corner of its cell.
    pub area: Aabb,
    /// Its collision shapes, from the same corner.
    pub outlines: Vec<Vec<Vec2>>,
    pub flips: Vec<Transform>,
}

/// An object of Tiled's, or an entity of LDtk's.
#[derive(Clone)]
pub struct Marker {
    pub class: String,
    /// The class of its tile.
    pub tile_class: String,
    pub name: String,
    pub shape: Shape,
    /// Degrees clockwise. The shape is turned already.
    pub rotation: f64,
    pub flips: Vec<Transform>,
    pub properties: Properties,
    pub text: String,
    /// The collision shapes of its tile, which are its outline if it is rock.
    pub collision: Vec<Vec<Vec2>>,
    pub is_hidden: bool,
}

/// Keys and their values as text. A later one overrides an earlier.
#[derive(Clone, Default)]
pub struct Properties(pub Vec<(String, String)>);

/// What is left of the work that one map may ask for, in tiles.
pub struct Budget(u64);

impl Layer {
    pub fn path(&self) -> String {
        self.names.join("/")
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.markers.is_empty()
    }

    pub fn put(&mut self, at @ [x, y]: Cell, tile: u32) {
        match self.runs.last_mut() {
            Some(run) if run.tile == tile && [run.at[0] + run.length, run.at[1]] == [x, y] => {
                run.length += 1
            }
            _ => self.runs.push(Run { at, length: 1, tile }),
        }
    }
}

impl Run {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |right| [self.at[0] + right, self.at[1]])
    }
}

impl TileKind {
    pub fn of_class(class: String) -> Self {
        Self {
            class,
            properties: Properties::default(),
            area: Aabb::spanning(vec2(0.0, 0.0), vec2(1.0, 1.0)),
            outlines: Vec::new(),
            flips: Vec::new(),
        }
    }
}

impl Marker {
    pub fn new(class: String, shape: Shape, properties: Properties) -> Self {
        Self {
            class,
            tile_class: String::new(),
            name: String::new(),
            shape,
            rotation: 0.0,
            flips: Vec::new(),
            properties,
            text: String::new(),
            collision: Vec::new(),
            is_hidden: false,
        }
    }

    /// Where the notes say that it is.
    pub fn cell(&self) -> Cell {
        cell_at(self.shape.bounds().min)
    }

    /// The tiles that would take as much memory.
    pub fn weight(&self) -> usize {
        let texts = [&self.class, &self.tile_class, &self.name, &self.text];
        let bytes = texts.iter().map(|text| text.len()).sum::<usize>();
        let corners =
            self.shape.points().len() + self.collision.iter().map(Vec::len).sum::<usize>();
        32 + corners + bytes / 8 + self.properties.weight()
    }
}

impl Properties {
    pub fn get(&self, key: &str) -> Option<&str> {
        let key = plain(key);
        self.0.iter().rev().find(|(name, _)| plain(name) == key).map(|(_, value)| value.as_str())
    }

    pub fn weight(&self) -> usize {
        self.0.iter().map(|(key, value)| 8 + (key.len() + value.len()) / 8).sum()
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(limits::LAYER_TILES)
    }
}

impl Budget {
    pub fn spend(&mut self, tiles: usize) -> Result<(), Message> {
        let too_many = || Message::new("import-too-many-tiles").with("limit", limits::LAYER_TILES);
        self.0 = self.0.checked_sub(tiles as u64).ok_or_else(too_many)?;
        Ok(())
    }
}

impl Map {
    pub fn add_layer(&mut self, layer: Layer) -> Result<(), Message> {
        if self.layers.len() == limits::LAYERS {
            return Err(Message::new("import-too-many-layers").with("limit", limits::LAYERS));
        }
        self.layers.push(layer);
        Ok(())
    }

    pub fn add_tile(&mut self, tile: TileKind) -> Result<u32, Message> {
        if self.tiles.len() == limits::TILE_KINDS {
            return Err(Message::new("import-too-many-kinds").with("limit", limits::TILE_KINDS));
        }
        self.tiles.push(tile);
        Ok(self.tiles.len() as u32 - 1)
    }
}
