//! Reads XPilot's block maps: lines of `name: value`, one of which holds the grid.

mod hazards;

use std::collections::HashMap;
use std::ops::Range;

use super::site::{cargo, pad};
use super::{RawMap, tally};
use crate::geometry::vec2;
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::spelling::quoted;
use crate::level::{Draft, Object, PadKind};
use crate::terrain::{Cell, Tile, TileMap};

const DEFAULT_SIDE: u16 = 100;
const MAX_SIDE: u16 = 900;
/// XPilot's default, which maps to ours. It is negative, so it pulls away from its angle.
const DEFAULT_GRAVITY: f64 = -0.14;
/// Degrees, anticlockwise from the right.
const DEFAULT_ANGLE: f64 = 90.0;

/// The characters that have no counterpart here, and the note that counts them.
const LEFT_OUT: [(&str, &str); 3] = [
    ("@()", "import-wormholes-lost"),
    ("bhgyt", "import-decor-lost"),
    ("!$%&zABCDEFGHIJKLMNOPQRSTUVWXYZ", "import-objects-lost"),
];

/// The options that the importer uses.
const USED: [&str; 9] = [
    "mapdata",
    "mapwidth",
    "mapheight",
    "mapname",
    "mapauthor",
    "gravity",
    "gravityangle",
    "edgewrap",
    "gravitypointsource",
];

pub fn read(bytes: &[u8]) -> Result<RawMap, Report> {
    let text = encoding_rs::WINDOWS_1252.decode(bytes).0;
    raw_map(&text).map_err(|problem| Report::new(&text, vec![problem]))
}

struct MapOption<'a> {
    lines: Vec<&'a str>,
    /// The line with the option's name.
    span: Range<usize>,
    /// Whether only a later override replaces it.
    overrides: bool,
}

/// Options by name, in lower case and without spaces.
struct MapOptions<'a>(HashMap<String, MapOption<'a>>);

impl<'a> MapOptions<'a> {
    fn parse(text: &'a str) -> Self {
        let mut settings = HashMap::new();
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let mut lines = text.split_inclusive(ending).scan(0, |end, line| {
            *end += line.len();
            Some((line.trim_end_matches(['\r', '\n']), *end - line.len()))
        });
        while let Some((line, start)) = lines.next() {
            let uncommented = line.split('#').next().unwrap_or_default();
            let Some((name, value)) = uncommented.split_once(':') else { continue };
            let name = name.split_whitespace().collect::<String>().to_lowercase();
            let mut value = value.trim();
            if name == "define" {
                // The name of a definition comes before its text, which may hold any options.
                value =
                    value.trim_start_matches(|it: char| !it.is_whitespace() && it != '\\').trim();
            }
            let overrides = value.starts_with("\\override:");
            let value = value.strip_prefix("\\override:").unwrap_or(value).trim();
            let lines = match value.strip_prefix("\\multiline:").map(str::trim) {
                Some(tag) => {
                    let rest = lines.by_ref().map(|(line, _)| line);
                    rest.take_while(|line| line.trim_end() != tag).collect()
                }
                None => vec![value],
            };
            if overrides || !settings.get(&name).is_some_and(|old: &MapOption| old.overrides) {
                settings
                    .insert(name, MapOption { lines, span: start..start + line.len(), overrides });
            }
        }
        Self(settings)
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.0.get(name)?.lines.first().copied()
    }

    fn is_on(&self, name: &str) -> bool {
        let yes = |word: &str| ["yes", "on", "true"].iter().any(|y| y.eq_ignore_ascii_case(word));
        self.text(name).is_some_and(yes)
    }

    fn side(&self, name: &str) -> Result<u16, Problem> {
        let Some(typed) = self.text(name) else { return Ok(DEFAULT_SIDE) };
        leading_number(typed)
            .map(|side| side as u16)
            .filter(|side| (1..=MAX_SIDE).contains(side))
            .ok_or_else(|| {
                let message = Message::new("value-not-whole").with("least", 1);
                Problem::error(message.with("most", u32::from(MAX_SIDE)))
                    .spanning(self.0[name].span.clone())
            })
    }

    fn number(&self, name: &str, default: f64, notes: &mut Vec<Message>) -> f64 {
        let Some(typed) = self.text(name) else { return default };
        leading_number(typed).map_or_else(
            || {
                let note = Message::new("import-not-number").with("key", name);
                notes.push(note.with("value", quoted(typed)));
                default
            },
            f64::from,
        )
    }
}

/// The number that `text` begins with. XPilot ignores what follows one.
fn leading_number(text: &str) -> Option<f32> {
    let starts = (1..=text.len().min(40)).rev().filter_map(|length| text.get(..length));
    starts.filter_map(|start| start.parse().ok()).find(|number: &f32| number.is_finite())
}

fn raw_map(text: &str) -> Result<RawMap, Problem> {
    let settings = MapOptions::parse(text);
    let data = settings.0.get("mapdata").ok_or(Problem::error("import-unknown-format"))?;
    let (width, height) = (settings.side("mapwidth")?, settings.side("mapheight")?);
    let row = |line: &&str| line.chars().take(width.into()).collect();
    let rows: Vec<Vec<char>> = data.lines.iter().take(height.into()).map(row).collect();
    let block = |[x, y]: Cell| rows.get(y as usize).and_then(|row| row.get(x as usize)).copied();

    let mut draft = Draft::blank(TileMap::from_fn(width, height, |cell| tile(block(cell))));
    draft.objects = draft.map.cells().filter_map(|cell| wanted(block(cell)?, cell)).collect();
    draft.objects.extend(hazards::of(draft.map.cells().filter_map(|it| Some((it, block(it)?)))));
    draft.name = settings.text("mapname").unwrap_or_default().to_owned();
    draft.author = settings.text("mapauthor").unwrap_or_default().to_owned();

    let mut notes = Vec::new();
    let strength = settings.number("gravity", DEFAULT_GRAVITY, &mut notes) / DEFAULT_GRAVITY;
    let angle = settings.number("gravityangle", DEFAULT_ANGLE, &mut notes).to_radians();
    draft.gravity =
        vec2(-libm::cos(angle), libm::sin(angle)) * strength * draft.format.defaults().gravity.y;

    notes.extend(settings.is_on("edgewrap").then(|| "import-no-wrap".into()));
    notes.extend(settings.is_on("gravitypointsource").then(|| "import-no-point-source".into()));
    for (blocks, id) in LEFT_OUT {
        notes.extend(tally(id, rows.iter().flatten().filter(|&&c| blocks.contains(c)).count()));
    }
    notes.extend(tally(
        "import-options-lost",
        settings.0.keys().filter(|it| !USED.contains(&it.as_str())).count(),
    ));
    Ok(RawMap { draft, scale: None, is_arena: true, is_sized: false, notes })
}

fn tile(block: Option<char>) -> Tile {
    match block {
        Some('x' | '#') => Tile::Rock,
        Some('s') => Tile::TopLeft,
        Some('a') => Tile::TopRight,
        Some('w') => Tile::BottomLeft,
        Some('q') => Tile::BottomRight,
        _ => Tile::Air,
    }
}

fn wanted(block: char, cell @ [x, y]: Cell) -> Option<Object> {
    match block {
        '_' | '0'..='9' => Some(pad(cell, PadKind::Start, 1)),
        '#' => Some(pad([x, y - 1], PadKind::Fuel, 1)),
        '^' => Some(pad(cell, PadKind::Depot, 1)),
        '*' => Some(cargo(cell)),
        _ => None,
    }
}
