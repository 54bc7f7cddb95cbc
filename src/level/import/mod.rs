//! Imports other programs' maps. A reader makes a [`RawMap`] in the map's own cells, which is then
//! enlarged and completed until it can be flown.

mod complete;
mod machines;
mod regions;
mod scale;
mod site;
mod tiled;
mod tiled_limits;
mod xpilot;

use std::path::Path;

use super::{Draft, limits};
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::text_file::read_text;
use crate::platform::storage::is_stream;

/// The largest scale tried automatically to make room for a delivery.
const ROOMY_SCALE: u16 = 4;

/// A level with no errors, and what the importer added, changed and left out.
pub struct Imported {
    pub draft: Draft,
    pub scale: u16,
    pub notes: Vec<Message>,
}

/// A map as it was read. Its objects may be in rock or in the air, and there may be any number of
/// starts.
struct RawMap {
    draft: Draft,
    scale: Option<u16>,
    /// Whether the map was made for combat, and not for Downhaul.
    is_arena: bool,
    notes: Vec<Message>,
}

/// Whether `path` has the extension of an importable map.
pub fn is_map(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["tmx", "xp", "map"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The level made from the map at `path`, with `scale` × `scale` tiles for each of its cells.
pub fn import(path: &Path, scale: Option<u16>) -> Result<Imported, Report> {
    let is_tiled = match path.extension() {
        None if is_stream(path) => {
            read_text(path).is_ok_and(|text| text.trim_start().starts_with('<'))
        }
        extension => extension.is_some_and(|extension| extension.eq_ignore_ascii_case("tmx")),
    };
    let mut raw = if is_tiled { tiled::read(path)? } else { xpilot::read(path)? };
    if raw.draft.name.is_empty() {
        raw.draft.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    raw.scale = scale.or(raw.scale);
    build(raw).map_err(|cause| Problem::error(cause).into())
}

fn build(RawMap { draft, scale, is_arena, mut notes }: RawMap) -> Result<Imported, Message> {
    let size = [draft.map.width(), draft.map.height()].map(|side| side as u64);
    let largest = (u64::from(limits::MAP_SIDE) / size[0].max(size[1])) as u16;
    let scales = match scale {
        Some(scale) => {
            within_limit(size.map(|side| side * u64::from(scale))).map(|_| scale..=scale)?
        }
        None => {
            let wanted = scale::for_narrowest_passage(&draft.map);
            if wanted > largest {
                notes.push(Message::new("import-scale-capped").with("scale", u32::from(wanted)));
            }
            wanted.min(largest)..=ROOMY_SCALE.min(largest)
        }
    };
    for scale in scales {
        let mut large = scale::enlarge(draft.clone(), scale);
        let machines = large.objects.extract_if(.., |it| machines::is_machine(it)).collect();
        if let Some((mut draft, more)) = complete::complete(large, scale.into()) {
            notes.extend(more);
            notes.extend(machines::install(&mut draft, machines, is_arena));
            return Ok(Imported { draft, scale, notes });
        }
    }
    Err("import-no-room".into())
}

/// The size of a map, if a level can be that large.
fn within_limit([width, height]: [u64; 2]) -> Result<[u16; 2], Message> {
    if width.min(height) == 0 {
        return Err("map-empty".into());
    }
    if width.max(height) > limits::MAP_SIDE.into() {
        let size = Message::new("map-too-large").with("width", width).with("height", height);
        return Err(size.with("limit", u32::from(limits::MAP_SIDE)));
    }
    Ok([width as u16, height as u16])
}

/// A note about `count` things, unless the count is zero.
fn tally(id: &'static str, count: usize) -> Option<Message> {
    (count > 0).then(|| Message::new(id).with("count", count))
}
