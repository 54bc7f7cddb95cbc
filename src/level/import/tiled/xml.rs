//! Reads Tiled's XML files into the structures of its JSON format.

use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::format::{Chunk, Data, Layer, Map, Object, Point, Template, Text, Tile, Tileset};
use super::unreadable;
use crate::i18n::Message;
use crate::i18n::spelling::quoted;
use crate::level::import::check_elements;
use crate::level::import::map::Properties;
use crate::level::limits;

type Read<T> = Result<T, Message>;

pub struct Xml<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
    /// How many have been read, apart from the tiles of layers.
    elements: usize,
}

/// An element's name and attributes.
pub struct Tag {
    pub name: String,
    attributes: Vec<(String, String)>,
}

impl Tag {
    fn find(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|it| it.0 == key).map(|it| it.1.as_str())
    }

    fn text(&self, key: &str) -> String {
        self.find(key).unwrap_or_default().into()
    }

    fn number<T: FromStr>(&self, key: &str) -> Read<Option<T>> {
        let typed = self.find(key).map(str::trim).filter(|typed| !typed.is_empty());
        typed.map(|typed| parse(key, typed)).transpose()
    }

    fn or_zero<T: FromStr + Default>(&self, key: &str) -> Read<T> {
        self.number(key).map(Option::unwrap_or_default)
    }

    fn flag(&self, key: &str) -> Option<bool> {
        self.find(key).map(|typed| !["0", "false"].contains(&typed.trim()))
    }
}

fn parse<T: FromStr>(key: &str, typed: &str) -> Read<T> {
    let cause = || Message::new("import-bad-number").with("key", key).with("value", quoted(typed));
    typed.trim().parse().map_err(|_| unreadable(cause()))
}

impl<'a> Xml<'a> {
    /// A reader that has entered the root element, and that element.
    pub fn open(text: &'a str) -> Read<(Self, Tag)> {
        let mut xml = Self { text, reader: Reader::from_str(text), depth: 0, elements: 0 };
        xml.reader.expand_empty_elements(true);
        let root = xml.next(&mut String::new())?.ok_or("import-unknown-format")?;
        Ok((xml, root))
    }

    fn fault(&self, cause: impl Into<Message>) -> Message {
        let read = &self.text.as_bytes()[..self.reader.buffer_position().min(self.text.len())];
        let line = 1 + read.iter().filter(|&&byte| byte == b'\n').count();
        unreadable(Message::new("import-on-line").with("line", line).with("cause", cause.into()))
    }

    fn tag(start: &BytesStart) -> quick_xml::Result<Tag> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            attributes.push((text(attribute.key.as_ref()), attribute.unescape_value()?.into()));
        }
        Ok(Tag { name: text(start.name().as_ref()), attributes })
    }

    /// Enters the next element in the open one, or else leaves that. Text on the way is added to `text`.
    fn next(&mut self, text: &mut String) -> Read<Option<Tag>> {
        loop {
            let event = self.reader.read_event();
            let fault = |error: quick_xml::Error| self.fault(error.to_string());
            match event.map_err(fault)? {
                Event::Start(_) if self.depth == limits::XML_DEPTH => {
                    return Err(Message::new("import-too-deep").with("limit", limits::XML_DEPTH));
                }
                Event::Start(start) => {
                    let tag = Self::tag(&start).map_err(fault)?;
                    self.depth += 1;
                    self.elements += usize::from(tag.name != "tile" || tag.find("id").is_some());
                    check_elements(self.elements)?;
                    return Ok(Some(tag));
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    return Ok(None);
                }
                Event::Text(more) => *text += &more.unescape().map_err(fault)?,
                Event::CData(more) => *text += &String::from_utf8_lossy(&more),
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => return Err(self.fault("import-cut-short")),
                _ => {}
            }
        }
    }

    /// Calls `visit` for each child of the open element, skips what that leaves unread, and returns
    /// the element's own text.
    fn children(&mut self, visit: &mut dyn FnMut(&mut Self, Tag) -> Read<()>) -> Read<String> {
        let (depth, mut text) = (self.depth, String::new());
        while let Some(tag) = self.next(&mut text)? {
            visit(self, tag)?;
            while self.depth > depth {
                self.next(&mut String::new())?;
            }
        }
        Ok(text)
    }

    fn own_text(&mut self) -> Read<String> {
        self.children(&mut |_, _| Ok(())).map(|text| text.replace("\r\n", "\n"))
    }

    pub fn map(&mut self, tag: &Tag) -> Read<Map> {
        let mut map = Map {
            kind: tag.name.clone(),
            orientation: tag.text("orientation"),
            infinite: tag.flag("infinite").unwrap_or(false),
            width: tag.or_zero("width")?,
            height: tag.or_zero("height")?,
            tilewidth: tag.or_zero("tilewidth")?,
            tileheight: tag.or_zero("tileheight")?,
            class: tag.text("class"),
            ..Map::default()
        };
        self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "properties" => xml.properties(&mut map.properties)?,
                "tileset" => map.tilesets.push(xml.tileset(&tag)?),
                _ => map.layers.extend(xml.layer(&tag)?),
            }
            Ok(())
        })?;
        Ok(map)
    }

    fn properties(&mut self, properties: &mut Properties) -> Read<()> {
        let mut add = |xml: &mut Self, tag: Tag| {
            let text = xml.own_text()?;
            // The members of a property of a custom class are not read.
            let text = if tag.find("type") == Some("class") { "{…}".into() } else { text };
            properties.0.push((tag.text("name"), tag.find("value").map_or(text, Into::into)));
            Ok(())
        };
        self.children(&mut add).map(drop)
    }

    fn layer(&mut self, tag: &Tag) -> Read<Option<Layer>> {
        let kind = match tag.name.as_str() {
            "layer" => "tilelayer",
            kind @ ("objectgroup" | "imagelayer" | "group") => kind,
            _ => return Ok(None),
        };
        let mut layer = Layer {
            kind: kind.into(),
            name: tag.text("name"),
            class: tag.text("class"),
            visible: tag.flag("visible"),
            opacity: tag.number("opacity").unwrap_or_default(),
            x: tag.or_zero("x")?,
            y: tag.or_zero("y")?,
            offsetx: tag.or_zero("offsetx")?,
            offsety: tag.or_zero("offsety")?,
            parallaxx: tag.number("parallaxx")?,
            parallaxy: tag.number("parallaxy")?,
            width: tag.number("width")?,
            height: tag.number("height")?,
            ..Layer::default()
        };
        self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "properties" => xml.properties(&mut layer.properties)?,
                "object" => layer.objects.push(xml.object(&tag)?),
                "data" => {
                    layer.compression = tag.find("compression").map(Into::into);
                    let data = xml.data(&tag.text("encoding"), &mut layer.chunks)?;
                    layer.data = data.filter(|_| layer.chunks.is_empty());
                }
                _ => layer.layers.extend(xml.layer(&tag)?),
            }
            Ok(())
        })?;
        Ok(Some(layer))
    }

    fn data(&mut self, encoding: &str, chunks: &mut Vec<Chunk>) -> Read<Option<Data>> {
        let mut ids = Vec::new();
        let text = self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "tile" => ids.push(tag.or_zero("gid")?),
                "chunk" => chunks.push(Chunk {
                    x: tag.or_zero("x")?,
                    y: tag.or_zero("y")?,
                    width: tag.or_zero("width")?,
                    height: tag.or_zero("height")?,
                    data: xml.data(encoding, &mut Vec::new())?,
                }),
                _ => {}
            }
            Ok(())
        })?;
        Ok(match encoding {
            "" => Some(Data::Elements(ids)),
            _ if text.trim().is_empty() => None,
            "csv" => {
                let ids = text.split([',', '\n']).filter(|id| !id.trim().is_empty());
                Some(Data::Ids(ids.map(|id| parse("data", id)).collect::<Read<_>>()?))
            }
            "base64" => Some(Data::Base64(text)),
            _ => return Err(Message::new("import-unknown-encoding").with("kind", quoted(encoding))),
        })
    }

    fn object(&mut self, tag: &Tag) -> Read<Object> {
        let mut object = Object {
            template: tag.text("template"),
            name: tag.find("name").map(Into::into),
            kind: tag.text("type"),
            class: tag.text("class"),
            gid: tag.number("gid")?,
            x: tag.or_zero("x")?,
            y: tag.or_zero("y")?,
            width: tag.number("width")?,
            height: tag.number("height")?,
            rotation: tag.number("rotation")?,
            visible: tag.flag("visible"),
            ..Object::default()
        };
        let points = |tag: &Tag| -> Read<Option<Vec<Point>>> {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
                Ok(Point { x: parse("points", x)?, y: parse("points", y)? })
            };
            tag.text("points").split_whitespace().map(point).collect::<Read<_>>().map(Some)
        };
        self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "properties" => xml.properties(&mut object.properties)?,
                "ellipse" => object.ellipse = true,
                "capsule" => object.capsule = true,
                "point" => object.point = true,
                "polygon" => object.polygon = points(&tag)?,
                "polyline" => object.polyline = points(&tag)?,
                "text" => object.text = Some(Text { text: xml.own_text()? }),
                _ => {}
            }
            Ok(())
        })?;
        Ok(object)
    }

    pub fn tileset(&mut self, tag: &Tag) -> Read<Tileset> {
        let mut tileset = Tileset {
            firstgid: tag.or_zero("firstgid")?,
            source: tag.text("source"),
            tilewidth: tag.or_zero("tilewidth")?,
            tileheight: tag.or_zero("tileheight")?,
            objectalignment: tag.text("objectalignment"),
            tilerendersize: tag.text("tilerendersize"),
            ..Tileset::default()
        };
        self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "tileoffset" => {
                    tileset.tileoffset = Point { x: tag.or_zero("x")?, y: tag.or_zero("y")? }
                }
                "image" => tileset.image = tag.text("source"),
                "properties" => xml.properties(&mut tileset.properties)?,
                "tile" => _ = tileset.tiles.insert(tag.or_zero("id")?, xml.tile(&tag)?),
                _ => {}
            }
            Ok(())
        })?;
        Ok(tileset)
    }

    fn tile(&mut self, tag: &Tag) -> Read<Tile> {
        let mut tile = Tile {
            kind: tag.text("type"),
            class: tag.text("class"),
            width: tag.number("width")?,
            height: tag.number("height")?,
            ..Tile::default()
        };
        self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "properties" => xml.properties(&mut tile.properties)?,
                "image" => {
                    (tile.imagewidth, tile.imageheight) =
                        (tag.number("width")?, tag.number("height")?)
                }
                "objectgroup" => tile.objectgroup = xml.layer(&tag)?,
                _ => {}
            }
            Ok(())
        })?;
        Ok(tile)
    }

    pub fn template(&mut self, _: &Tag) -> Read<Template> {
        let mut template = Template::default();
        self.children(&mut |xml, tag| {
            match tag.name.as_str() {
                "tileset" => template.tileset = Some(xml.tileset(&tag)?),
                "object" => template.object = Some(xml.object(&tag)?),
                _ => {}
            }
            Ok(())
        })?;
        Ok(template)
    }
}
