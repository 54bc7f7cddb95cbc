//! Reads Tiled's orthogonal maps. Any tile is rock, unless its class or its layer's says otherwise.

use std::fmt::Display;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::{io, panic};

use tiled::{
    ChunkData, Error, Layer, LayerTile, LayerType, Loader, Map, ObjectShape, Orientation,
    Properties, PropertyValue, TileLayer,
};

use super::{RawMap, tally, tiled_limits, within_limit};
use crate::geometry::vec2;
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::spelling::quoted;
use crate::i18n::text_file::read_text;
use crate::level::schema::Slot;
use crate::level::{Draft, Object, ObjectKind, Placement, Transform, limits};
use crate::terrain::{Cell, Tile, TileMap};

const CLASSES: [(&str, Tile); 9] = [
    ("rock", Tile::Rock),
    ("air", Tile::Air),
    ("bottom-left", Tile::BottomLeft),
    ("bottom-right", Tile::BottomRight),
    ("top-right", Tile::TopRight),
    ("top-left", Tile::TopLeft),
    ("metal", Tile::Metal),
    ("ice", Tile::Ice),
    ("crumbling", Tile::Crumbling),
];

pub fn read(path: &Path) -> Result<RawMap, Report> {
    let xml = tiled_limits::prepare(read_text(path)?).map_err(Problem::error)?;
    // `prepare` rejects the input that `tiled` is known to panic on. This catches the rest.
    let raw_map = panic::catch_unwind(|| raw_map(&load(path, &xml)?));
    let raw_map = raw_map.unwrap_or_else(|_| Err("import-layer-short".into()));
    raw_map.map_err(|cause| Problem::error(cause).into())
}

fn load(map: &Path, xml: &str) -> Result<Map, Message> {
    let mut loader = Loader::with_reader(|path: &Path| {
        let cause = |report: Report| io::Error::other(report.problems()[0].to_string());
        let text = if path == map { Ok(xml.to_owned()) } else { read_text(path) };
        text.map(Cursor::new).map_err(cause)
    });
    loader.load_tmx_map(map).map_err(|error| match error {
        Error::InvalidEncodingFormat { encoding: None, .. } => "import-xml-layers".into(),
        Error::InvalidTileFound => "import-layer-short".into(),
        error => Message::new("import-not-tiled").with("cause", error.to_string()),
    })
}

/// A visible layer, and its offset in tiles, including that of its groups.
type Shown<'a> = (Layer<'a>, [f64; 2]);

fn raw_map(map: &Map) -> Result<RawMap, Message> {
    if map.orientation != Orientation::Orthogonal {
        return Err(Message::new("import-not-orthogonal").with("kind", map.orientation.to_string()));
    }
    let mut layers = Vec::new();
    let skipped = flatten(map.layers().collect(), [0.0; 2], &mut layers);
    let grids: Vec<_> =
        layers.iter().filter_map(|(layer, by)| Some((layer, layer.as_tile_layer()?, by))).collect();
    if grids.is_empty() {
        return Err("import-no-tile-layer".into());
    }
    let (origin, size) = extent(map, grids.iter().map(|(_, grid, _)| grid));
    let [width, height] = within_limit(size)?;

    let tile_at = |cell: Cell| {
        let mut tiles = grids.iter().rev().filter_map(|(layer, grid, by)| {
            let [x, y] = [0, 1].map(|i| (origin[i] + f64::from(cell[i]) - by[i].round()) as i32);
            Some(tile(&grid.get_tile(x, y)?, &layer.user_type))
        });
        tiles.find(|&tile| tile != Tile::Air).unwrap_or(Tile::Air)
    };
    let mut draft = Draft::blank(TileMap::from_fn(width, height, tile_at));
    let (mut unknown, mut notes) = (0, Vec::new());
    for (layer, by) in &layers {
        for object in layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            match wanted(&object, [by[0] - origin[0], by[1] - origin[1]], &draft.map, &mut notes) {
                Some(wanted) => draft.objects.push(wanted),
                None => unknown += 1,
            }
        }
    }

    let tallies = [tally("import-layers-lost", skipped), tally("import-objects-lost", unknown)];
    notes.extend(tallies.into_iter().flatten());
    let mut number = |key| {
        let typed = property(&map.properties, key)?;
        let number = typed.trim().parse::<f32>().ok().filter(|number| number.is_finite());
        let note = Message::new("import-not-number").with("key", key).with("value", quoted(&typed));
        notes.extend(number.is_none().then_some(note));
        number
    };
    draft.gravity = number("gravity").map_or(draft.gravity, |down| vec2(0.0, down.into()));
    let scale = number("scale").map(|scale| (scale.round() as u16).max(1));
    draft.name = property(&map.properties, "name").unwrap_or_default();
    draft.author = property(&map.properties, "author").unwrap_or_default();
    Ok(RawMap { draft, scale, is_arena: false, notes })
}

/// Lists the visible tile and object layers, bottom first, and counts the others.
fn flatten<'a>(layers: Vec<Layer<'a>>, by: [f64; 2], shown: &mut Vec<Shown<'a>>) -> usize {
    let mut skipped = 0;
    for layer in layers {
        let [right, down] = in_tiles(layer.map(), [layer.offset_x, layer.offset_y]);
        let by = [by[0] + right, by[1] + down];
        match layer.layer_type() {
            _ if !layer.visible => skipped += 1,
            LayerType::Image(_) => skipped += 1,
            LayerType::Group(group) => skipped += flatten(group.layers().collect(), by, shown),
            LayerType::Tiles(_) | LayerType::Objects(_) => shown.push((layer, by)),
        }
    }
    skipped
}

fn in_tiles(map: &Map, [x, y]: [f32; 2]) -> [f64; 2] {
    let tiles = |pixels: f32, side: u32| f64::from(pixels) / f64::from(side.max(1));
    [tiles(x, map.tile_width), tiles(y, map.tile_height)]
}

/// The top left cell of the map, and its size. An infinite map is as large as its chunks.
fn extent<'a>(map: &Map, grids: impl Iterator<Item = &'a TileLayer<'a>>) -> ([f64; 2], [u64; 2]) {
    if !map.infinite() {
        return ([0.0; 2], [map.width.into(), map.height.into()]);
    }
    let mut chunks = Vec::new();
    for grid in grids {
        if let TileLayer::Infinite(grid) = grid {
            chunks.extend(grid.chunks().map(|((x, y), _)| [x, y]));
        }
    }
    let span = |axis: usize, side: u32| {
        let along = || chunks.iter().map(|chunk| chunk[axis]);
        along().min().zip(along().max()).map_or((0.0, 0), |(first, last)| {
            let count = u64::from(last.abs_diff(first)) + 1;
            (f64::from(first) * f64::from(side), count * u64::from(side))
        })
    };
    let ((left, width), (top, height)) = (span(0, ChunkData::WIDTH), span(1, ChunkData::HEIGHT));
    ([left, top], [width, height])
}

fn tile(placed: &LayerTile, layer_class: &str) -> Tile {
    let of_class = |class: &str| {
        CLASSES.iter().find(|(name, _)| name.eq_ignore_ascii_case(class.trim())).map(|&(_, t)| t)
    };
    let own = placed.get_tile().and_then(|tile| of_class(&tile.user_type));
    let tile = match of_class(layer_class) {
        Some(Tile::Air) => Tile::Air,
        of_layer => own.or(of_layer).unwrap_or(Tile::Rock),
    };
    // Tiled swaps the axes first, which is a quarter turn and a flip.
    let flips = [
        (placed.flip_d, Transform::Clockwise),
        (placed.flip_d != placed.flip_h, Transform::LeftToRight),
        (placed.flip_v, Transform::TopToBottom),
    ];
    flips.into_iter().filter(|&(on, _)| on).fold(tile, |tile, (_, turn)| turn.tile(tile))
}

/// The object that a Tiled object's class, or else its name, stands for, if it is on the map.
fn wanted(
    object: &tiled::Object,
    by: [f64; 2],
    map: &TileMap,
    notes: &mut Vec<Message>,
) -> Option<Object> {
    let picture = object.get_tile().and_then(|tile| tile.get_tile());
    let inherited = picture.as_ref().map_or("", |tile| &tile.user_type);
    let mut kind = [&object.user_type, inherited, &object.name].into_iter().find_map(|name| {
        let is = |word: &str| word.eq_ignore_ascii_case(name.trim());
        let mut kinds = ObjectKind::varieties()
            .into_iter()
            .filter(|kind| kind.placement() != Placement::Points);
        kinds.find(|kind| is(kind.variety()) || is(kind.table()))
    })?;
    let (pixels, words) = match &object.shape {
        ObjectShape::Rect { width, height } => ([*width, *height], None),
        ObjectShape::Text { width, height, text, .. } => ([*width, *height], Some(text)),
        _ => ([0.0; 2], None),
    };
    let points = match &object.shape {
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => &points[..],
        _ => &[],
    };
    // A tile object's origin is its bottom left corner; any other object's is its top left.
    let top = if object.tile_data().is_some() { object.y - pixels[1] } else { object.y };
    let [corner, tiles] = [[object.x, top], pixels].map(|pair| in_tiles(object.map(), pair));
    let at = [0, 1].map(|i| {
        let along = corner[i] + by[i];
        (if tiles[i] < 1.0 { (along + tiles[i] / 2.0).floor() } else { along.round() }) as i32
    });
    if !map.contains(at) || !object.visible {
        return None;
    }
    let room = [map.width() - at[0], map.height() - at[1]];
    let covered = [0, 1].map(|i| (tiles[i].round() as i32).clamp(1, room[i]));
    for field in kind.fields() {
        let typed = property(&object.properties, field.key);
        match field.slot {
            Slot::Word(choice) => drop(typed.map(|word| choice.choose(word.trim()))),
            Slot::Width(width) if tiles[0] > 0.0 => *width = covered[0],
            Slot::Width(width) => *width = room[0].min(*width),
            Slot::Size(size) => *size = covered,
            Slot::Text(text) => *text = typed.or(words.cloned()).unwrap_or_default(),
            Slot::Number(number, scale) => {
                *number = within(field.key, typed, &scale.range, notes).unwrap_or(*number);
            }
            Slot::Count(count, range) => {
                *count = within(field.key, typed, &range, notes).unwrap_or(*count);
            }
            Slot::Link { name, .. } => {
                let typed = typed.map(|typed| typed.trim().to_lowercase());
                typed.filter(|typed| !typed.is_empty()).into_iter().for_each(|it| *name = it);
            }
            Slot::Pattern(text, _) => typed.into_iter().for_each(|typed| *text = typed),
            Slot::Path(steps) => {
                let step = |&(x, y): &(f32, f32)| {
                    let point = in_tiles(object.map(), [object.x + x, object.y + y]);
                    let cell = [0, 1].map(|i| {
                        (point[i] + by[i]).floor().clamp(-1.0, limits::MAP_SIDE.into()) as i32
                    });
                    [cell[0] - at[0], cell[1] - at[1]]
                };
                *steps = points.iter().skip(1).take(limits::PATH_STOPS).map(step).collect();
            }
            Slot::Flag(flag) => {
                *flag = typed.and_then(|typed| typed.trim().parse().ok()).unwrap_or(*flag)
            }
            Slot::Amount(number, scale, _) => {
                *number = within(field.key, typed, &scale.range, notes)
            }
            Slot::List(words, of) => *words = of.tidy(typed.unwrap_or_default().split(',')),
            // Only the kinds that are placed by points have these.
            Slot::Pair(..) | Slot::Point(_) | Slot::End(..) | Slot::Points(..) | Slot::Names(_) => {
            }
        }
    }
    let mut wanted = Object::new(at, kind);
    wanted.at[1] += covered[1] - wanted.size()[1];
    Some(wanted)
}

/// Parses the value `typed` for `key`, if any. An invalid or out-of-range one adds a note.
fn within<T: FromStr + PartialOrd + Display>(
    key: &str,
    typed: Option<String>,
    range: &RangeInclusive<T>,
    notes: &mut Vec<Message>,
) -> Option<T> {
    let typed = typed?;
    let number = typed.trim().parse().ok().filter(|number| range.contains(number));
    let note = Message::new("import-not-in-range").with("key", key).with("value", quoted(&typed));
    let note = note.with("least", range.start().to_string()).with("most", range.end().to_string());
    notes.extend(number.is_none().then_some(note));
    number
}

fn property(properties: &Properties, key: &str) -> Option<String> {
    let named = properties.iter().filter(|(name, _)| name.eq_ignore_ascii_case(key));
    match named.max_by_key(|&(name, _)| name)?.1 {
        PropertyValue::StringValue(text) => Some(text.clone()),
        PropertyValue::IntValue(number) => Some(number.to_string()),
        PropertyValue::FloatValue(number) => Some(number.to_string()),
        _ => None,
    }
}
