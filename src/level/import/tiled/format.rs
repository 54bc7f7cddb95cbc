//! The parts of Tiled's files that the importer uses, named as its JSON format names them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::level::import::map::Properties;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    /// `map`, or what else the file is. Before Tiled 1.1 it is empty.
    #[serde(rename = "type")]
    pub kind: String,
    pub orientation: String,
    #[serde(deserialize_with = "loose")]
    pub infinite: bool,
    #[serde(deserialize_with = "loose")]
    pub width: u64,
    #[serde(deserialize_with = "loose")]
    pub height: u64,
    #[serde(deserialize_with = "loose")]
    pub tilewidth: f64,
    #[serde(deserialize_with = "loose")]
    pub tileheight: f64,
    pub class: String,
    pub properties: Properties,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    /// `tilelayer`, `objectgroup`, `imagelayer` or `group`.
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(deserialize_with = "loose")]
    pub name: String,
    pub class: String,
    #[serde(deserialize_with = "loose")]
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    /// An offset in cells, which old versions wrote.
    pub x: f64,
    pub y: f64,
    pub offsetx: f64,
    pub offsety: f64,
    pub parallaxx: Option<f64>,
    pub parallaxy: Option<f64>,
    #[serde(deserialize_with = "loose")]
    pub width: Option<u32>,
    #[serde(deserialize_with = "loose")]
    pub height: Option<u32>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    #[serde(deserialize_with = "or_empty")]
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Option<Data>,
}

/// Global tile ids, row by row.
pub enum Data {
    Ids(Vec<u32>),
    /// One element for each. Those at the end may be left out.
    Elements(Vec<u32>),
    Base64(String),
}

/// What an object leaves out comes from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub template: String,
    pub name: Option<String>,
    /// Tiled 1.9 calls it `class`, and every other version `type`.
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    #[serde(deserialize_with = "loose")]
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    #[serde(deserialize_with = "loose")]
    pub visible: Option<bool>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<Text>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Option<Object>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: String,
    pub image: String,
    pub properties: Properties,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    #[serde(deserialize_with = "tiles")]
    pub tiles: BTreeMap<u32, Tile>,
    /// Where JSON kept tiles' properties before Tiled 1.2.
    #[serde(deserialize_with = "loose")]
    pub tileproperties: BTreeMap<u32, Properties>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    /// In a collection of images: the size of its own, and of the part that it shows.
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub objectgroup: Option<Layer>,
    pub properties: Properties,
}

/// A value as other programs' exporters write it: `24.0` or `"24"` for 24, 1 for `true`, and `null`, `[]`
/// or −1 for none.
fn loose<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(from: D) -> Result<T, D::Error> {
    let value = Value::deserialize(from)?;
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let is_none =
        value.is_null() || value.as_array().is_some_and(Vec::is_empty) || number == Some(-1.0);
    let readings =
        number.into_iter().flat_map(|it| [Value::from(it), (it as i64).into(), (it != 0.0).into()]);
    T::deserialize(&value).or_else(|error| {
        let read = readings.filter(|_| !is_none).find_map(|it| T::deserialize(&it).ok());
        read.or(is_none.then(T::default)).ok_or_else(|| D::Error::custom(error))
    })
}

fn or_empty<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Object>, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

/// A list of tiles or, before Tiled 1.2, a table of them by id.
fn tiles<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<u32, Tile>, D::Error> {
    struct Either;
    impl<'de> Visitor<'de> for Either {
        type Value = BTreeMap<u32, Tile>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a list of tiles")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            let tiles = Vec::<Tile>::deserialize(SeqAccessDeserializer::new(list))?;
            Ok(tiles.into_iter().map(|tile| (tile.id, tile)).collect())
        }

        fn visit_unit<E>(self) -> Result<Self::Value, E> {
            Ok(BTreeMap::new())
        }

        fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
            BTreeMap::deserialize(MapAccessDeserializer::new(table))
        }
    }
    from.deserialize_any(Either)
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a list of tile ids, or Base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
                let mut ids = Vec::new();
                // Some exporters write `1.0`, or a flipped tile's id as a negative number.
                while let Some(id) = list.next_element::<f64>()? {
                    ids.push(if id == -1.0 { 0 } else { id as i64 as u32 });
                }
                Ok(Data::Ids(ids))
            }
        }
        from.deserialize_any(Either)
    }
}

/// A list of names and values or, before Tiled 1.2, a table.
impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        Ok(Self(match Value::deserialize(from)? {
            Value::Array(all) => {
                all.iter().map(|it| (text(&it["name"]), text(&it["value"]))).collect()
            }
            Value::Object(all) => {
                all.iter().map(|(key, value)| (key.clone(), text(value))).collect()
            }
            _ => Vec::new(),
        }))
    }
}
