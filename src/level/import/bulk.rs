//! Holds a Tiled file to the limits before `tiled` reads it, which unpacks and nests without any.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tiled::ChunkData;

use super::within_limit;
use crate::i18n::Message;
use crate::tuning::limit;

const TILE_BYTES: u64 = 4;
/// However few a chunk of an infinite map has, it is stored as this many.
const CHUNK_TILES: u64 = ChunkData::TILE_COUNT as u64;

/// Whatever else is wrong with `xml` is left for `tiled` to name.
pub fn weigh(xml: &str) -> Result<(), Message> {
    let mut reader = Reader::from_str(xml);
    let (mut depth, mut tiles, mut compression) = (0_usize, 0, None);
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    b"map" => check_size(&tag)?,
                    b"data" => compression = attribute(&tag, "compression"),
                    b"chunk" if compression.is_none() => tiles += CHUNK_TILES,
                    _ => {}
                }
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Text(text) => tiles += packed_tiles(&text, compression.as_deref()).unwrap_or(0),
            Event::CData(text) => tiles += packed_tiles(&text, compression.as_deref()).unwrap_or(0),
            Event::Eof => break,
            _ => {}
        }
        if depth > limit::XML_DEPTH {
            return Err(Message::new("import-too-deep").with("limit", limit::XML_DEPTH));
        }
        if tiles > limit::LAYER_TILES {
            return Err(Message::new("import-too-many-tiles").with("limit", limit::LAYER_TILES));
        }
    }
    Ok(())
}

/// An infinite map's `width` and `height` mean nothing.
fn check_size(map: &BytesStart) -> Result<(), Message> {
    let number = |key| attribute(map, key)?.parse::<u64>().ok();
    match ["width", "height", "infinite"].map(number) {
        [Some(width), Some(height), None | Some(0)] => within_limit([width, height]).map(drop),
        _ => Ok(()),
    }
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(tag.try_get_attribute(key).ok()??.unescape_value().ok()?.into_owned())
}

/// How many tiles `text` unpacks to. The count stops just past the limit.
fn packed_tiles(text: &[u8], compression: Option<&str>) -> Option<u64> {
    let packed = BASE64_STANDARD.decode(text.trim_ascii()).ok().filter(|it| !it.is_empty())?;
    let unpacked: Box<dyn Read + '_> = match compression? {
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..]).ok()?),
        _ => return None,
    };
    let mut unpacked = unpacked.take((limit::LAYER_TILES + 1) * TILE_BYTES);
    let tiles = io::copy(&mut unpacked, &mut io::sink()).ok()? / TILE_BYTES;
    Some(tiles.max(CHUNK_TILES))
}
