//! Makes a draft of a map's layers.

use super::layers::{self, by_claim, by_name};
use super::map::{Budget, Content, Layer, Map, Marker};
use super::notes::{self, left_out, listing};
use super::objects::{self, Placer};
use super::tiles::Solids;
use super::vocabulary::{self, Class};
use super::{LayerChoice, RawMap, properties, within_limit};
use crate::geometry::Aabb;
use crate::i18n::Message;
use crate::level::{ObjectKind, PadKind};
use crate::terrain::{Cell, Tile, TileMap, cell_at};

/// Each layer that could be rock, and whether it is when the importer chooses.
pub fn choices(map: &Map) -> Vec<LayerChoice> {
    let chosen = solids(map, None).map_or_else(|_| by_claim(map), |(solids, ..)| solids.chosen);
    let mut choices = Vec::<LayerChoice>::new();
    for (layer, is_rock) in map.layers.iter().zip(chosen).filter(|it| layers::can_be_rock(it.0)) {
        match choices.iter_mut().find(|choice| choice.name == layer.path()) {
            Some(namesake) => namesake.is_rock |= is_rock,
            None => choices.push(LayerChoice { name: layer.path(), is_rock }),
        }
    }
    choices
}

/// The top left cell of the map, and its size. An infinite map is as large as its chunks or, if it has
/// none, as its objects.
fn extent(map: &Map, chosen: &[bool]) -> Result<(Cell, [u16; 2]), Message> {
    if let Some(size) = map.size {
        return Ok(([0, 0], size));
    }
    let used =
        || map.layers.iter().zip(chosen).filter(|it| *it.1 || !it.0.is_hidden).map(|it| it.0);
    let objects =
        || used().flat_map(|it| &it.markers).map(|it| it.shape.bounds()).reduce(Aabb::joined);
    let bounds = used().filter_map(|it| it.bounds).reduce(Aabb::joined).or_else(objects);
    let bounds = bounds.ok_or("map-empty")?;
    let (first, last) = (cell_at(bounds.min), cell_at(-bounds.max).map(|along| -along));
    Ok((first, within_limit([0, 1].map(|axis| last[axis].abs_diff(first[axis]).into()))?))
}

type Extent = (Cell, [u16; 2]);

fn solids<'a>(
    map: &'a Map,
    rock: Option<&[String]>,
) -> Result<(Solids<'a>, Extent, Option<Message>), Message> {
    let chosen = rock.map_or_else(|| Ok(by_claim(map)), |names| by_name(map, names))?;
    let extent = extent(map, &chosen)?;
    let mut solids = Solids::new(map, extent, chosen, rock.is_some());
    let note = solids.make_room();
    Ok((solids, extent, note))
}

/// `rock` names the layers that are rock, unless the importer is to choose.
pub fn raw_map(map: &Map, rock: Option<&[String]>) -> Result<RawMap, Message> {
    let is_grid = |layer: &Layer| matches!(layer.content, Content::Tiles | Content::Value);
    if !map.layers.iter().any(|layer| is_grid(layer) || !layer.is_empty()) {
        return Err("import-no-tile-layer".into());
    }
    let (solids, (origin, [width, height]), room_note) = solids(map, rock)?;
    let mut notes = layer_notes(map, &solids.chosen);
    notes.extend(room_note.into_iter().chain(map.notes.iter().cloned()));
    let blank = TileMap::filled(width, height, Tile::Air);
    let (mut draft, scale) = properties::settings(&map.properties, blank, &mut notes);
    if draft.name.is_empty() {
        draft.name.clone_from(&map.name);
    }

    let mut budget = Budget::default();
    notes.extend(solids.paint(&mut draft, &mut budget)?);
    notes.extend(solids.unused());
    let mut placer = Placer::new(&mut draft, &mut budget);
    let mut players = Vec::new();
    for (index, (layer, &is_rock)) in map.layers.iter().zip(&solids.chosen).enumerate() {
        if !is_rock && layer.is_hidden && layer.content != Content::Value {
            continue;
        }
        for marker in solids.markers(index, placer.budget)?.iter().chain(&layer.markers) {
            match class_in(layer, is_rock, marker) {
                _ if marker.is_hidden && !is_rock => {
                    placer.notes.push(left_out(objects::subject(marker), "import-hidden"));
                }
                None if [&marker.class, &marker.name]
                    .iter()
                    .any(|it| vocabulary::is_player(it)) =>
                {
                    players.push(marker.clone());
                }
                class => placer.add(marker, class, origin)?,
            }
        }
    }
    for player in players {
        let has_start = placer.draft.pads().any(|(kind, _)| kind == PadKind::Start);
        let note = Message::new("import-start-taken").with("what", objects::subject(&player));
        placer.notes.extend((!has_start).then_some(note));
        placer.add(&player, Class::named("start").filter(|_| !has_start), origin)?;
    }
    notes.extend(placer.into_notes());
    Ok(RawMap { draft, scale, is_arena: false, is_sized: false, notes })
}

/// What `marker` stands for, by its own words or else by its layer's.
fn class_in(layer: &Layer, is_rock: bool, marker: &Marker) -> Option<Class> {
    let of_layer = Class::named(&layer.class).or(layers::class_of(layer));
    match (objects::class_of(marker), of_layer) {
        (Some(Class::Tile(_)), Some(Class::Tile(Tile::Air))) if !is_rock => of_layer,
        (Some(own), _) => Some(own),
        (None, Some(Class::Tile(tile))) if is_rock && tile != Tile::Air => {
            layers::is_bare_shape(marker).then_some(Class::Tile(tile))
        }
        _ if is_rock => layers::is_bare_shape(marker).then_some(Class::Tile(Tile::Rock)),
        (None, Some(Class::Object(_) | Class::Tile(Tile::Air))) if marker.class.is_empty() => {
            of_layer
        }
        _ => None,
    }
}

fn layer_notes(map: &Map, chosen: &[bool]) -> Vec<Message> {
    let paths = |test: &dyn Fn(&Layer, bool) -> bool| -> Vec<String> {
        let layers =
            map.layers.iter().zip(chosen).filter(|(layer, is_rock)| test(layer, **is_rock));
        layers.map(|(layer, _)| layer.path()).collect()
    };
    let is_air = |it: &Layer| {
        !it.runs.is_empty()
            && !matches!(layers::class_of(it), Some(Class::Object(ObjectKind::Pool(_))))
    };
    let is_image = |layer: &Layer| layer.content == Content::Art && layer.runs.is_empty();
    let is_lost =
        |it: &Layer| is_image(it) || it.is_hidden && !it.is_empty() && it.content != Content::Value;
    let rock = listing("import-rock-layers", paths(&|_, is_rock| is_rock));
    let mut notes = vec![rock.unwrap_or("import-no-rock-layer".into())];
    notes.extend(listing(
        "import-air-layers",
        paths(&|it, is_rock| !is_rock && !is_lost(it) && is_air(it)),
    ));
    notes.extend(listing("import-layers-lost", paths(&|it, is_rock| !is_rock && is_lost(it))));
    for layer in &map.layers {
        let what = notes::layer(&layer.path());
        let is_understood = layer.class.trim().is_empty()
            || layer.content == Content::Value
            || Class::named(&layer.class).is_some()
            || vocabulary::collision_in(&layer.class).is_some();
        notes.extend(notes::classes_left_out(&what, (!is_understood).then_some(&layer.class)));
        notes
            .extend(listing("import-keys-lost", &layer.unused).map(|note| note.with("what", what)));
    }
    notes
}
