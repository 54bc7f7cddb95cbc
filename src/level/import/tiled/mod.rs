//! Reads Tiled's orthogonal maps, in XML or JSON, from version 0.9 on.
//!
//! The `tiled` crate reads no JSON and refuses a tileset with no `tilecount`, so this stands on the
//! libraries for XML, JSON and each compression.

mod format;
mod objects;
mod tilesets;
mod xml;

use std::collections::{BTreeSet, HashMap};
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use format::{Chunk, Data};
use serde::de::DeserializeOwned;
use tilesets::{Library, Tilesets};
use xml::{Tag, Xml};

use super::map::{Budget, Content, Layer, Map, Properties};
use super::notes::on_one_line;
use super::shape::bounded;
use super::{vocabulary, within_limit};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::i18n::Message;
use crate::level::limits;
use crate::terrain::{cell_at, corner_of};

const ID_BYTES: usize = 4;
/// A layer that is less opaque is seen through, and so is not rock.
const MIN_OPACITY: f64 = 0.8;

fn unreadable(cause: impl Into<Message>) -> Message {
    Message::new("import-unreadable").with("cause", cause.into())
}

/// A file in JSON, or in XML with a `root` element.
fn parse<'a, T: DeserializeOwned>(
    text: &'a str,
    root: &str,
    from_xml: fn(&mut Xml<'a>, &Tag) -> Result<T, Message>,
) -> Result<T, Message> {
    if text.trim_start().starts_with('{') {
        return super::from_json(text);
    }
    match Xml::open(text)? {
        (mut xml, tag) if tag.name == root => from_xml(&mut xml, &tag),
        (_, tag) => Err(not_a_map(&tag.name)),
    }
}

fn not_a_map(kind: &str) -> Message {
    match kind {
        "tileset" | "template" | "world" => Message::new("import-not-map").with("kind", kind),
        _ => "import-unknown-format".into(),
    }
}

/// The first of `classes` that is set, or else a property named `class`, which it takes. Before Tiled 1.9
/// a layer can have a class in no other way.
fn class_among<'a>(
    classes: impl IntoIterator<Item = &'a String>,
    properties: &mut Properties,
) -> String {
    let own = classes.into_iter().find(|class| !class.trim().is_empty()).cloned();
    let is_class = |(key, _): &mut (String, String)| key.eq_ignore_ascii_case("class");
    own.or_else(|| Some(properties.0.extract_if(.., is_class).last()?.1)).unwrap_or_default()
}

/// `text` is that of the file at `path`.
pub fn read(text: &str, path: &Path) -> Result<Map, Message> {
    let file: format::Map = parse(text, "map", Xml::map)?;
    let is_old_map = file.kind.is_empty() && !file.orientation.is_empty();
    if file.kind != "map" && !is_old_map {
        return Err(not_a_map(&file.kind));
    }
    if !["", "orthogonal"].contains(&file.orientation.as_str()) {
        return Err(
            Message::new("import-not-orthogonal").with("kind", on_one_line(&file.orientation))
        );
    }
    let size = (!file.infinite).then(|| within_limit([file.width, file.height])).transpose()?;
    let cell = bounded(vec2(file.tilewidth, file.tileheight)).map(|side| side.max(1.0));
    let mut library = Library::default();
    let tilesets = library.tilesets(file.tilesets, path)?;
    let map = Map { size, properties: file.properties, ..Map::default() };
    let mut reader = Reader {
        map,
        path,
        cell,
        library,
        tilesets,
        tiles: HashMap::new(),
        budget: Budget::default(),
    };
    reader.add_layers(file.layers, &Layer::default(), Vec2::zeros())?;
    let mut map = Map { notes: reader.library.notes, ..reader.map };
    map.properties.0.extend((!file.class.is_empty()).then(|| ("class".into(), file.class)));
    Ok(map)
}

struct Reader<'a> {
    map: Map,
    path: &'a Path,
    /// The size of one, in pixels.
    cell: Vec2,
    library: Library,
    tilesets: Tilesets,
    /// The map's tile for each global id.
    tiles: HashMap<u32, u32>,
    budget: Budget,
}

impl Reader<'_> {
    /// `offset` is that of their `group`, in pixels.
    fn add_layers(
        &mut self,
        layers: Vec<format::Layer>,
        group: &Layer,
        offset: Vec2,
    ) -> Result<(), Message> {
        for mut file in layers {
            let shift =
                vec2(file.x, file.y).component_mul(&self.cell) + vec2(file.offsetx, file.offsety);
            let offset = bounded(offset + shift);
            let mut layer = described(&mut file, group);
            match file.kind.as_str() {
                "objectgroup" => {
                    layer.content = Content::Objects;
                    for object in file.objects {
                        let template = self.library.template(&object.template, self.path)?;
                        let sources = (&self.tilesets, template.as_ref());
                        let marker = objects::marker(object, sources, self.cell, offset);
                        self.budget.spend(marker.weight())?;
                        layer.markers.push(marker);
                    }
                }
                "imagelayer" => layer.content = Content::Art,
                "group" => {
                    // It stays in the list, with nothing on it, for the notes on its properties.
                    layer.content = Content::Objects;
                    self.add_layers(file.layers, &layer, offset)?;
                }
                _ => {
                    let [width, height] = self.map.size.unwrap_or_default().map(u32::from);
                    let (width, height) =
                        (file.width.unwrap_or(width), file.height.unwrap_or(height));
                    let is_blank =
                        |data: &Data| matches!(data, Data::Elements(ids) if ids.is_empty());
                    let whole = file.data.filter(|data| !is_blank(data));
                    let whole =
                        whole.map(|data| Chunk { x: 0, y: 0, width, height, data: Some(data) });
                    for chunk in file.chunks.into_iter().chain(whole) {
                        self.add_tiles(&mut layer, chunk, file.compression.as_deref(), offset)?;
                    }
                }
            }
            // Some games paint their collisions on a hidden layer named `meta`, in tiles that say so.
            if layer.is_hidden && layer.collides.is_none() {
                let used: BTreeSet<_> = layer.runs.iter().map(|run| run.tile as usize).collect();
                let says = |tile: usize| vocabulary::collision_of(&self.map.tiles[tile].properties);
                let is_meta = vocabulary::plain(&file.name).starts_with("meta");
                layer.collides =
                    used.into_iter().filter_map(says).find(|&collides| collides && is_meta);
            }
            self.map.add_layer(layer)?;
        }
        Ok(())
    }

    fn add_tiles(
        &mut self,
        layer: &mut Layer,
        Chunk { x, y, width, height, data }: Chunk,
        compression: Option<&str>,
        offset: Vec2,
    ) -> Result<(), Message> {
        let count = (width as usize).saturating_mul(height as usize);
        self.budget.spend(count)?;
        let damaged = |id| Message::new(id).with("name", on_one_line(&layer.path()));
        let ids = match data {
            Some(Data::Base64(text)) => unpack(&text, compression.unwrap_or_default(), count)?
                .ok_or_else(|| damaged("import-layer-damaged"))?,
            Some(Data::Elements(mut ids)) => {
                ids.resize(count.max(ids.len()), 0);
                ids
            }
            Some(Data::Ids(ids)) => ids,
            None => Vec::new(),
        };
        if ids.len() != count {
            return Err(damaged(if ids.len() < count {
                "import-layer-short"
            } else {
                "import-layer-long"
            }));
        }
        let corner = bounded(corner_of([x, y]) + offset.component_div(&self.cell).map(f64::round));
        let area = Aabb::spanning(corner, corner + vec2(width.into(), height.into()));
        if count > 0 {
            layer.bounds = Some(layer.bounds.map_or(area, |bounds| bounds.joined(area)));
        }
        let [left, top] = cell_at(corner);
        for (index, gid) in (0..).zip(ids).filter(|&(_, gid)| !tilesets::is_empty(gid)) {
            let tile = match self.tiles.get(&gid) {
                Some(&tile) => tile,
                None => {
                    let kind = self.tilesets.find(gid).on_layer(self.cell);
                    self.budget.spend(kind.properties.weight() + kind.outlines.concat().len())?;
                    *self.tiles.entry(gid).or_insert(self.map.add_tile(kind)?)
                }
            };
            layer.put([left + (index % width) as i32, top + (index / width) as i32], tile);
        }
        Ok(())
    }
}

/// A layer with nothing on it yet, described as `file` and its `group` say.
fn described(file: &mut format::Layer, group: &Layer) -> Layer {
    let class = class_among([&file.class], &mut file.properties);
    let collides = vocabulary::collision_of(&file.properties);
    let is_parallax = |key: &str| vocabulary::plain(key).starts_with("parallax");
    let typed =
        file.properties.0.iter().filter(|it| is_parallax(&it.0)).map(|it| it.1.trim().parse().ok());
    let mut factors = [file.parallaxx, file.parallaxy].into_iter().chain(typed).flatten();
    let is_unused =
        |it: &&(String, String)| !is_parallax(&it.0) && vocabulary::collision_by(it).is_none();
    Layer {
        names: group.names.iter().cloned().chain([on_one_line(&file.name)]).collect(),
        class: if class.is_empty() { group.class.clone() } else { on_one_line(&class) },
        collides: collides.or(group.collides),
        unused: file.properties.0.iter().filter(is_unused).map(|it| it.0.clone()).collect(),
        is_hidden: group.is_hidden || file.visible == Some(false),
        has_parallax: group.has_parallax || factors.any(|factor| factor != 1.0),
        is_translucent: group.is_translucent || file.opacity.is_some_and(|it| it < MIN_OPACITY),
        ..Layer::default()
    }
}

/// At most one more than `count` ids, or `None` if `text` is damaged.
fn unpack(text: &str, compression: &str, count: usize) -> Result<Option<Vec<u32>>, Message> {
    let text: String = text.split(|it: char| it.is_whitespace() || it == '=').collect();
    let Ok(packed) = BASE64_STANDARD_NO_PAD.decode(text) else { return Ok(None) };
    let unpacked: Option<Box<dyn Read + '_>> = match compression {
        "" => Some(Box::new(&packed[..])),
        "zlib" => Some(Box::new(ZlibDecoder::new(&packed[..]))),
        "gzip" => Some(Box::new(GzDecoder::new(&packed[..]))),
        "zstd" => {
            ruzstd::decoding::StreamingDecoder::new(&packed[..]).ok().map(|it| Box::new(it) as _)
        }
        _ => {
            return Err(
                Message::new("import-unknown-encoding").with("kind", on_one_line(compression))
            );
        }
    };
    let (mut bytes, most) = (Vec::new(), (count.min(limits::LAYER_TILES as usize) + 1) * ID_BYTES);
    let read = unpacked.and_then(|it| it.take(most as u64).read_to_end(&mut bytes).ok());
    Ok(read.map(|_| bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()))
}
