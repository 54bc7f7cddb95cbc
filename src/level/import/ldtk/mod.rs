//! Reads LDtk projects. The crates for them mirror one version's whole schema, and refuse a project
//! that lacks any of its keys, so this reads just the keys that it needs.

mod format;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

pub use format::Project;
use format::{Definitions, Entity, Field, LayerInstance, Level, Tile};
use serde_json::Value;

use super::files::{linked, text_of};
use super::map::{Budget, Content, Layer, Map, Marker, Properties, TileKind};
use super::notes::on_one_line;
use super::shape::{Frame, Shape, bounded};
use super::vocabulary::{Class, plain};
use super::{from_json, within_limit};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::i18n::Message;
use crate::level::{ObjectKind, Placement, Transform};
use crate::terrain::{Cell, cell_at, cells_between, centre_of};

/// Pixels, of LDtk's own default grid.
const DEFAULT_GRID: f64 = 16.0;

impl Project {
    /// `text` is that of the file at `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Message> {
        let mut project = Self { path: path.into(), ..from_json(text)? };
        let is_one_world = project.worlds.len() == 1;
        for world in std::mem::take(&mut project.worlds) {
            let named = |level: Level| match is_one_world {
                true => level,
                false => Level {
                    identifier: format!("{}/{}", world.identifier, level.identifier),
                    ..level
                },
            };
            project.levels.extend(world.levels.into_iter().map(named));
        }
        if project.levels.is_empty() { Err("import-no-levels".into()) } else { Ok(project) }
    }

    pub fn names(&self) -> Vec<String> {
        self.levels.iter().map(|level| level.identifier.clone()).collect()
    }

    pub fn map(&self, index: usize) -> Result<Map, Message> {
        let listed = &self.levels[index];
        let external;
        let level = match (&listed.layer_instances, &listed.external_rel_path) {
            (None, Some(link)) => {
                let read =
                    text_of(linked(&self.path, link).as_deref()).and_then(|it| from_json(&it));
                let lost = Message::new("import-level-unread").with("file", on_one_line(link));
                external = read.map_err(|cause| lost.with("cause", cause))?;
                &external
            }
            _ => listed,
        };
        let layers = level.layer_instances.as_deref().unwrap_or_default();
        let finest = |kind: &&str| {
            let grids = layers.iter().filter(|it| it.kind == *kind).map(|it| it.grid);
            grids.filter(|&grid| grid >= 1.0).reduce(f64::min)
        };
        let cell = ["IntGrid", "Tiles"].iter().find_map(finest).or(self.default_grid_size);
        let cell = cell.unwrap_or(DEFAULT_GRID).max(1.0);
        let size = within_limit([level.px_wid, level.px_hei].map(|it| (it / cell).ceil() as u64))?;
        let map = Map {
            name: listed.identifier.replace('_', " "),
            size: Some(size),
            properties: properties(level.field_instances.iter()),
            ..Map::default()
        };
        let mut reader = Reader { map, defs: &self.defs, cell, size, budget: Budget::default() };
        layers.iter().rev().try_for_each(|layer| reader.add(layer))?;
        Ok(reader.map)
    }
}

struct Reader<'a> {
    map: Map,
    defs: &'a Definitions,
    /// The side of one, in pixels.
    cell: f64,
    size: [u16; 2],
    budget: Budget,
}

impl LayerInstance {
    fn offset(&self) -> Vec2 {
        vec2(self.offset_x, self.offset_y)
    }
}

impl Reader<'_> {
    fn add(&mut self, file: &LayerInstance) -> Result<(), Message> {
        let definition = self.defs.layers.iter().find(|it| it.uid == file.layer_def_uid);
        let blank = |content| Layer {
            names: vec![on_one_line(&file.identifier)],
            content,
            is_hidden: file.visible == Some(false),
            has_parallax: definition
                .is_some_and(|it| [it.parallax_factor_x, it.parallax_factor_y] != [0.0; 2]),
            ..Layer::default()
        };
        match file.kind.as_str() {
            "IntGrid" => {
                let named = definition.iter().flat_map(|it| (1..).zip(&it.int_grid_values));
                let names = named.filter_map(|(place, it)| {
                    Some((it.value.unwrap_or(place), it.identifier.as_deref()?))
                });
                self.add_values(file, &names.collect(), &|| blank(Content::Value))
            }
            "Tiles" => self.add_tiles(file, &file.grid_tiles, blank(Content::Tiles)),
            "AutoLayer" if file.auto_layer_tiles.is_empty() => Ok(()),
            "AutoLayer" => self.add_tiles(file, &file.auto_layer_tiles, blank(Content::Art)),
            _ => {
                // LDtk hides a layer to get it out of the way, and its entities are still in the game.
                let mut layer = Layer { is_hidden: false, ..blank(Content::Objects) };
                for entity in &file.entity_instances {
                    let marker = marker(entity, file, self.cell);
                    self.budget.spend(marker.weight())?;
                    layer.markers.push(marker);
                }
                self.map.add_layer(layer)
            }
        }
    }

    /// Adds a layer for each value that an IntGrid holds.
    fn add_values(
        &mut self,
        file: &LayerInstance,
        names: &HashMap<u32, &str>,
        blank: &dyn Fn() -> Layer,
    ) -> Result<(), Message> {
        let count = (file.columns as usize).saturating_mul(file.rows as usize);
        self.budget.spend(count.max(usize::from(self.size[0]) * usize::from(self.size[1])))?;
        let mut values = file.int_grid_csv.clone();
        if let Some(old) = file.int_grid.as_ref().filter(|_| values.is_empty()) {
            values.resize(count, 0);
            for it in old.iter().filter(|it| it.coord_id < count) {
                values[it.coord_id] = it.v.saturating_add(1);
            }
        }
        if values.len() != count {
            let id = if values.len() < count { "import-layer-short" } else { "import-layer-long" };
            return Err(Message::new(id).with("name", on_one_line(&file.identifier)));
        }
        let (tile, mut layers) =
            (self.map.add_tile(TileKind::of_class(String::new()))?, BTreeMap::new());
        for cell in cells_between([0, 0], self.size.map(|side| i32::from(side) - 1)) {
            let [x, y] =
                cell_at(bounded((centre_of(cell) * self.cell - file.offset()) / file.grid));
            let is_inside = (0..i64::from(file.columns)).contains(&x.into()) && y >= 0;
            let index =
                u64::from(file.columns) * u64::from(y.unsigned_abs()) + u64::from(x.unsigned_abs());
            let value =
                usize::try_from(index).ok().filter(|_| is_inside).and_then(|it| values.get(it));
            if let Some(&value @ 1..) = value {
                if !layers.contains_key(&value) {
                    self.budget.spend(64)?;
                }
                layers.entry(value).or_insert_with(blank).put(cell, tile);
            }
        }
        for (value, mut layer) in layers {
            layer.class = names.get(&value).map_or(value.to_string(), |name| on_one_line(name));
            layer.names.push(layer.class.clone());
            self.map.add_layer(layer)?;
        }
        Ok(())
    }

    /// A tile's class is the enum value that it is tagged with.
    fn add_tiles(
        &mut self,
        file: &LayerInstance,
        tiles: &[Tile],
        mut layer: Layer,
    ) -> Result<(), Message> {
        let tileset = self.defs.tilesets.iter().find(|it| Some(it.uid) == file.tileset);
        // Of a tile's tags the last is kept, so our own classes go last.
        let mut tags: Vec<_> = tileset.iter().flat_map(|it| &it.enum_tags).collect();
        tags.sort_by_cached_key(|tag| Class::painted(&tag.enum_value_id).is_some());
        let classes: HashMap<_, _> = tags
            .iter()
            .flat_map(|tag| tag.tile_ids.iter().map(|id| (id, &tag.enum_value_id)))
            .collect();
        self.budget.spend(classes.len() + tiles.len())?;
        let mut kinds = HashMap::new();
        for tile in tiles {
            let kind = match kinds.get(&(tile.t, tile.f)) {
                Some(&kind) => kind,
                None => {
                    let flips = [(1, Transform::LeftToRight), (2, Transform::TopToBottom)];
                    let kind = TileKind {
                        area: Aabb::spanning(
                            Vec2::zeros(),
                            bounded(Vec2::repeat(file.grid / self.cell)),
                        ),
                        flips: flips
                            .into_iter()
                            .filter(|it| tile.f & it.0 != 0)
                            .map(|it| it.1)
                            .collect(),
                        ..TileKind::of_class(
                            classes.get(&tile.t).map(|it| on_one_line(it)).unwrap_or_default(),
                        )
                    };
                    *kinds.entry((tile.t, tile.f)).or_insert(self.map.add_tile(kind)?)
                }
            };
            let corner = (Vec2::from(tile.px) + file.offset()) / self.cell;
            layer.put(cell_at(bounded(corner.add_scalar(0.25))), kind);
        }
        self.map.add_layer(layer)
    }
}

fn grid_point(value: &Value) -> Option<Cell> {
    let [x, y] = ["cx", "cy"].map(|key| value.get(key)?.as_i64()?.try_into().ok());
    Some([x?, y?])
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// If an entity's class can use them, a field of points makes it a line from itself or, if the field is
/// named `points`, a polygon.
fn marker(entity: &Entity, layer: &LayerInstance, cell: f64) -> Marker {
    let size = bounded(vec2(entity.width, entity.height));
    let corner = Vec2::from(entity.px) - size.component_mul(&Vec2::from(entity.pivot));
    let frame = Frame::of(Aabb::spanning(bounded(corner), bounded(corner + size)));
    let has_points = |field: &&Field| items(&field.value).iter().any(|it| grid_point(it).is_some());
    let takes = |field: &&Field| match Class::named(&entity.identifier) {
        Some(
            Class::Tile(_)
            | Class::Object(ObjectKind::Body(_) | ObjectKind::Pool(_) | ObjectKind::Trigger(_)),
        ) => plain(&field.identifier) == "points",
        Some(Class::Object(kind)) => {
            kind.variety() == "patrol" || kind.placement() == Placement::Points
        }
        None => false,
    };
    let drawn = entity.field_instances.iter().filter(takes).find(has_points);
    let points = drawn.iter().flat_map(|it| items(&it.value)).filter_map(grid_point);
    let points: Vec<_> = points.map(|point| centre_of(point) * layer.grid).collect();
    let shape = match drawn {
        Some(field) if plain(&field.identifier) == "points" && points.len() >= 3 => {
            Shape::Polygon(points)
        }
        Some(_) => Shape::Line([frame.centre].into_iter().chain(points).collect()),
        None => Shape::Rectangle(frame),
    };
    let others =
        entity.field_instances.iter().filter(|&it| !drawn.is_some_and(|own| std::ptr::eq(own, it)));
    let shape = shape.mapped(|point| (point + layer.offset()) / cell);
    Marker::new(entity.identifier.clone(), shape, properties(others))
}

/// The fields that are set. A list's items are joined with commas.
fn properties<'a>(fields: impl Iterator<Item = &'a Field>) -> Properties {
    let text = |value: &Value| match (value.as_str(), grid_point(value)) {
        (Some(text), _) => text.to_owned(),
        (_, Some([x, y])) => format!("[{x}, {y}]"),
        _ => value.to_string(),
    };
    let typed = |field: &Field| {
        let items: Vec<_> =
            items(&field.value).iter().filter(|it| !it.is_null()).map(text).collect();
        (field.identifier.clone(), items.join(", "))
    };
    Properties(fields.map(typed).filter(|(_, value)| !value.is_empty()).collect())
}
