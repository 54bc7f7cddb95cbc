//! Reads the rows of a level's `map`.

use std::ops::Range;

use super::limits;
use super::toml_values::{Read, Value, text, wrong};
use crate::i18n::Message;
use crate::i18n::report::Problem;
use crate::terrain::{Tile, TileMap};

const BLANKS: [char; 2] = [' ', '\t'];

/// The map in `value`, which is a part of `source`, and the warning that some rows are short.
pub(super) fn read(value: &Value, source: &str) -> Read<(TileMap, Option<Problem>)> {
    let text = text(value)?.trim_end();
    let skipped = text.lines().take_while(|line| line.trim().is_empty()).count();
    let lines = || text.lines().skip(skipped).map(str::trim_end);
    let filled = lines().filter(|line| !line.is_empty());
    let indent = filled.map(|line| line.len() - line.trim_start_matches(BLANKS).len()).min();
    let indent = indent.ok_or_else(|| wrong(value, "map-empty"))?;
    let rows = || lines().map(|line| line.get(indent..).unwrap_or_default());

    let (width, height) =
        (rows().map(|row| row.chars().count()).max().unwrap_or(0), rows().count());
    check_size([width, height].map(|it| it as u64)).map_err(|cause| wrong(value, cause))?;

    let rows: Vec<_> = rows().collect();
    let point = |problem: Problem, x: usize, y: usize| {
        let span = locate(value, source, skipped + y, indent + x).unwrap_or(value.span());
        problem.spanning(span).on_tile([x as i32, y as i32])
    };
    let mut tiles = vec![Tile::Air; width * height];
    for (y, row) in rows.iter().enumerate() {
        for (x, character) in row.chars().enumerate() {
            tiles[y * width + x] = Tile::from_char(character).ok_or_else(|| {
                let known = Tile::ALL.map(|tile| tile.to_char().to_string()).join(" ");
                let message = Message::new("map-unknown-tile").with("known", known);
                point(
                    Problem::error(message.with("tile", character.escape_debug().to_string())),
                    x,
                    y,
                )
            })?;
        }
    }

    let mut short = rows.iter().enumerate().filter(|(_, row)| row.len() < width);
    let warning = short.next().map(|(y, row)| {
        let message = Message::new("map-short-rows").with("count", 1 + short.count());
        point(Problem::warning(message.with("width", width)), row.len(), y)
    });
    let tile_at = |[x, y]: [i32; 2]| tiles[y as usize * width + x as usize];
    Ok((TileMap::from_fn(width as u16, height as u16, tile_at), warning))
}

/// The file position of a byte on a line of a string value, assuming no escapes.
fn locate(value: &Value, source: &str, line: usize, byte: usize) -> Option<Range<usize>> {
    let written = source.get(value.span())?;
    let quotes = if written.starts_with("'''") || written.starts_with("\"\"\"") { 3 } else { 1 };
    let body = written.get(quotes..)?;
    // TOML drops a line break that comes straight after the opening quotes.
    let body = body.strip_prefix("\r\n").or(body.strip_prefix('\n')).unwrap_or(body);
    let before: usize = body.split_inclusive('\n').take(line).map(str::len).sum();
    let start = value.span().end - body.len() + before + byte;
    (start < value.span().end).then_some(start..start + 1)
}

/// Refuses a map that has a side over the limit.
pub(super) fn check_size([width, height]: [u64; 2]) -> Result<(), Message> {
    if width.max(height) > limits::MAP_SIDE.into() {
        let size = Message::new("map-too-large").with("width", width).with("height", height);
        return Err(size.with("limit", u32::from(limits::MAP_SIDE)));
    }
    Ok(())
}
