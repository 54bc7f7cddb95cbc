//! A level as one line of text: `downhaul`, a version, `:`, its compressed file in Base64, and `=`.
//!
//! The alphabet is the standard one, since chat programs read the URL-safe one's `_` as italics.
//! A checksum detects corruption, and the closing `=` detects truncation.

mod compression;

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Crc;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;

use super::{Level, limits};
use crate::i18n::Message;

const NAME: &str = "downhaul";
/// The version whose body is a zlib stream. Every release opens it.
const ZLIB: u32 = 1;
/// The version whose body is the output of `compression`, and then its CRC-32.
const MODELLED: u32 = 2;
const NEWEST: u32 = MODELLED;
/// The characters that a chat message holds.
const CHAT_LENGTH: usize = 2000;
const END: char = '=';
/// Separates the level from an optional input file; neither can contain this byte. Readers skip any
/// further part, so later versions can add parts that this one still opens.
const SEPARATOR: u8 = 0;
const BEST_COMPRESSION: u8 = 9;
/// How many different codes in one message are unpacked. Each may take a tenth of a second.
const MAX_TRIED: usize = 64;
/// The most levels that one message gives, and the most bytes in all of them.
const MAX_LEVELS: usize = 32;
const MAX_TOTAL_BYTES: usize = 64 << 20;

pub fn encode(level: &Level) -> String {
    pack(level.draft().to_text().as_bytes())
}

/// The code of a level with the input file of a flight that wins it.
pub fn encode_with_inputs(level: &Level, inputs: String) -> String {
    pack(&[level.draft().to_text(), inputs].map(String::into_bytes).join(&SEPARATOR))
}

fn pack(bytes: &[u8]) -> String {
    let code = pack_zlib(bytes);
    if code.len() <= CHAT_LENGTH { code } else { pack_modelled(bytes).unwrap_or(code) }
}

fn pack_zlib(bytes: &[u8]) -> String {
    spell(ZLIB, &compress_to_vec_zlib(bytes, BEST_COMPRESSION))
}

fn pack_modelled(bytes: &[u8]) -> Option<String> {
    let mut packed = compression::compress(bytes)?;
    packed.extend(checksum(&packed));
    Some(spell(MODELLED, &packed))
}

fn spell(version: u32, packed: &[u8]) -> String {
    format!("{NAME}{version}:{}{END}", STANDARD_NO_PAD.encode(packed))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// The text of the level whose code is somewhere in `message`, or what is wrong with that code.
/// `None` if there is no code.
pub fn decode(message: &str) -> Option<Result<String, Message>> {
    Some(contents(message)?.and_then(|bytes| part(&bytes, 0).ok_or("code-altered".into())))
}

/// The texts of the level and the input file in a code, if it has both.
pub fn decode_with_inputs(message: &str) -> Option<[String; 2]> {
    let bytes = contents(message)?.ok()?;
    Some([part(&bytes, 0)?, part(&bytes, 1)?])
}

/// The text of the level, and any input file, of each intact code in `message`: in order, without
/// repeats, and at most 32.
pub fn decode_all(message: &str) -> Vec<(String, Option<String>)> {
    let unwrapped = without_wrapping(message);
    let (mut levels, mut total_bytes) = (Vec::new(), 0);
    for bytes in unpack_each(&unwrapped).flatten() {
        let level = part(&bytes, 0).map(|text| (text, part(&bytes, 1)));
        let Some(level) = level.filter(|level| !levels.contains(level)) else { continue };
        total_bytes += bytes.len();
        if total_bytes > MAX_TOTAL_BYTES {
            break;
        }
        levels.push(level);
        if levels.len() == MAX_LEVELS {
            break;
        }
    }
    levels
}

fn part(bytes: &[u8], index: usize) -> Option<String> {
    String::from_utf8(bytes.split(|&byte| byte == SEPARATOR).nth(index)?.to_vec()).ok()
}

/// What the first intact code in `message` holds or, with none, what is wrong with the first code.
fn contents(message: &str) -> Option<Result<Vec<u8>, Message>> {
    let unwrapped = without_wrapping(message);
    let altered = Err("code-altered".into());
    if let Some(unpacked) = unpack_each(&unwrapped).find(|unpacked| *unpacked != altered) {
        return Some(unpacked);
    }
    // With whitespace removed, "downhaul 12:30" would look like the start of a code too.
    let (version, _) = codes(message).next()?;
    let (_, body) = codes(&unwrapped).find(|&(found, _)| found == version)?;
    Some(unpack(version, body))
}

/// Unpacks, in turn, each different code that has a known version and its closing `=`.
fn unpack_each(unwrapped: &str) -> impl Iterator<Item = Result<Vec<u8>, Message>> {
    let mut seen = BTreeSet::new();
    codes(unwrapped)
        .filter(|(version, _)| (ZLIB..=NEWEST).contains(version))
        .filter_map(|(version, rest)| Some((version, &rest[..=rest.find(END)?])))
        .filter(move |&code| seen.insert(code))
        .take(MAX_TRIED)
        .map(|(version, rest)| unpack(version, rest))
}

/// The version and the body, up to the next colon, of each candidate code in `text`. The name may
/// be in any case, since phones capitalise it.
fn codes(text: &str) -> impl Iterator<Item = (u32, &str)> {
    text.split(':').zip(text.split(':').skip(1)).filter_map(|(before, after)| {
        let name = before.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_named = name.get(name.len().checked_sub(NAME.len())?..)?.eq_ignore_ascii_case(NAME);
        Some((before[name.len()..].parse().ok().filter(|_| is_named)?, after))
    })
}

/// The level in a file's `text`, which may be a message with a code too long for a command line. A
/// level file is returned unchanged, even if its comments quote a code.
pub fn from_file(text: String) -> Result<String, Message> {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    let is_level = keys.any(|key| matches!(key.trim_matches(['"', '\'']), "format" | "map"));
    (!is_level).then(|| decode(&text)).flatten().unwrap_or(Ok(text))
}

/// A link may also have the code's signs escaped.
fn without_wrapping(message: &str) -> String {
    let joined: String = message.chars().filter(|&character| !is_wrapping(character)).collect();
    percent_decode_str(&joined).decode_utf8_lossy().into_owned()
}

/// What chat and mail programs put into a long line: breaks, quote marks and soft hyphens.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

fn unpack(version: u32, rest: &str) -> Result<Vec<u8>, Message> {
    if version > NEWEST {
        return Err("code-newer".into());
    }
    let (body, _) = rest.split_once(END).ok_or("code-cut")?;
    match (version, STANDARD_NO_PAD.decode(body)) {
        (ZLIB, Ok(packed)) => unpack_zlib(&packed),
        (MODELLED, Ok(packed)) => unpack_modelled(&packed).ok_or("code-altered".into()),
        _ => Err("code-altered".into()),
    }
}

fn unpack_modelled(packed: &[u8]) -> Option<Vec<u8>> {
    let (packed, sum) = packed.split_last_chunk()?;
    (checksum(packed) == *sum).then(|| compression::decompress(packed))?
}

fn unpack_zlib(packed: &[u8]) -> Result<Vec<u8>, Message> {
    let most = (limits::FILE_MEBIBYTES << 20) as usize;
    decompress_to_vec_zlib_with_limit(packed, most).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            Message::new("code-too-large").with("limit", limits::FILE_MEBIBYTES)
        }
        _ => "code-altered".into(),
    })
}

#[cfg(test)]
mod tests;
