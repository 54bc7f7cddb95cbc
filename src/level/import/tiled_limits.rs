//! Checks a Tiled file against the limits first, since `tiled` decompresses and nests without any.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use miniz_oxide::deflate::compress_to_vec_zlib;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tiled::ChunkData;

use super::within_limit;
use crate::i18n::Message;
use crate::level::limits;

const TILE_BYTES: u64 = 4;
/// The tiles that `tiled` stores for each chunk of an infinite map, however few it has.
const CHUNK_TILES: u64 = ChunkData::TILE_COUNT as u64;

/// Checks a map, and returns it with its Zstandard layers recompressed as zlib, which `tiled` reads
/// without C. Any other error is left for `tiled` to report.
pub fn prepare(xml: String) -> Result<String, Message> {
    let mut reader = Reader::from_str(&xml);
    let (mut depth, mut tiles, mut is_infinite) = (0_usize, 0, false);
    let (mut encoding, mut compression) = (None, None);
    // The tiles still expected in the open layer. `tiled` panics on a layer that has too few.
    let mut expected = 0;
    let (mut repacked, mut copied) = (String::new(), 0);
    loop {
        let start = reader.buffer_position();
        let Ok(event) = reader.read_event() else { break };
        let mut replacement = None;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                let number = |key| attribute(tag, key)?.parse::<u64>().ok();
                let size = number("width").zip(number("height"));
                match tag.name().as_ref() {
                    // An infinite map's `width` and `height` mean nothing.
                    b"map" if number("infinite").is_some_and(|it| it != 0) => is_infinite = true,
                    b"map" => _ = size.map(|size| within_limit(size.into())).transpose()?,
                    b"layer" if !is_infinite && number("visible") != Some(0) => {
                        expected = size.map_or(0, |(width, height)| width.saturating_mul(height));
                    }
                    b"data" => {
                        [encoding, compression] =
                            ["encoding", "compression"].map(|key| attribute(tag, key));
                        expected *= u64::from(encoding.is_some());
                        replacement = (compression.as_deref() == Some("zstd"))
                            .then(|| xml[start..reader.buffer_position()].replace("zstd", "zlib"));
                    }
                    b"chunk" if compression.is_none() => tiles += CHUNK_TILES,
                    _ => {}
                }
            }
            Event::End(tag) if tag.name().as_ref() == b"layer" && expected > 0 => {
                return Err("import-layer-short".into());
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Text(_) | Event::CData(_) if !event.trim_ascii().is_empty() => {
                let bytes = unpack(&event, compression.as_deref());
                let count = match encoding.as_deref() {
                    Some("csv") => Some(event.split(|&byte| byte == b',').count() as u64),
                    _ => bytes.as_ref().map(|bytes| bytes.len() as u64 / TILE_BYTES),
                };
                expected = count.map_or(0, |count| expected.saturating_sub(count));
                tiles +=
                    count.filter(|_| compression.is_some()).map_or(0, |it| it.max(CHUNK_TILES));
                let bytes = bytes.filter(|_| compression.as_deref() == Some("zstd"));
                replacement =
                    bytes.map(|bytes| BASE64_STANDARD.encode(compress_to_vec_zlib(&bytes, 1)));
            }
            Event::Eof => break,
            _ => {}
        }
        if depth > limits::XML_DEPTH {
            return Err(Message::new("import-too-deep").with("limit", limits::XML_DEPTH));
        }
        if tiles > limits::LAYER_TILES {
            return Err(Message::new("import-too-many-tiles").with("limit", limits::LAYER_TILES));
        }
        if let Some(replacement) = replacement {
            repacked.extend([&xml[copied..start], &replacement]);
            copied = reader.buffer_position();
        }
    }
    Ok(repacked + &xml[copied..])
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    Some(tag.try_get_attribute(key).ok()??.unescape_value().ok()?.into_owned())
}

/// The bytes that Base64 `text` unpacks to, up to just past the limit.
fn unpack(text: &[u8], compression: Option<&str>) -> Option<Vec<u8>> {
    let packed = BASE64_STANDARD.decode(text.trim_ascii()).ok()?;
    let unpacked: Box<dyn Read + '_> = match compression {
        None => return Some(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).ok()?),
        Some(_) => return None,
    };
    let mut bytes = Vec::new();
    unpacked.take((limits::LAYER_TILES + 1) * TILE_BYTES).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
