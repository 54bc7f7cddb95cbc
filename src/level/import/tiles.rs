//! Paints a map's tile layers as rock, and finds the objects that are painted on them.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::layers::{self, Claim};
use super::map::{Budget, Content, Layer, Map, Marker, TileKind};
use super::notes::{self, listing};
use super::outlines::{self, Ring};
use super::polygons;
use super::shape::{Frame, Shape};
use super::stamp::Stamp;
use super::vocabulary::{self, Class};
use crate::geometry::Aabb;
use crate::i18n::Message;
use crate::level::schema::Slot;
use crate::level::{Draft, limits};
use crate::terrain::{Cell, Tile, corner_of};

/// A map with less air than both of these, as a share and in cells, is taken to be full.
const MIN_AIR: (f64, usize) = (0.02, 200);
/// The share of a full layer that is made air, by its commonest tiles.
const OPENED: f64 = 0.4;
/// The most corners of the collision shapes that are joined into polygons.
const MAX_CORNERS: usize = 2 * limits::ALL_ROCK_POINTS;

/// Which tiles of which layers are rock.
pub struct Solids<'a> {
    map: &'a Map,
    /// The map's top left cell.
    origin: Cell,
    size: [u16; 2],
    pub chosen: Vec<bool>,
    /// Whether the player chose the layers.
    is_named: bool,
    /// For each tile: its class, whether it says that it collides, and whether it has been made air.
    classes: Vec<Option<Class>>,
    collides: Vec<Option<bool>>,
    opened: Vec<bool>,
    /// Whether a tile must say that it collides: on an ordinary layer, and on one for collision.
    needs_mark: [bool; 2],
}

/// Whether a layer is for collision, or `None` if its class says what it is made of.
fn collision_only(layer: &Layer) -> Option<bool> {
    match layers::claim(layer) {
        Claim::Material | Claim::IntGrid => None,
        claim => Some(claim == Claim::Collision),
    }
}

impl<'a> Solids<'a> {
    pub fn new(map: &'a Map, extent: (Cell, [u16; 2]), chosen: Vec<bool>, is_named: bool) -> Self {
        let collides = |tile: &TileKind| {
            let by_class = vocabulary::collision_in(&tile.class);
            let is_passable = vocabulary::is_passable(&tile.class);
            vocabulary::collision_of(&tile.properties).or(by_class).or(is_passable.then_some(false))
        };
        let mut solids = Self {
            map,
            origin: extent.0,
            size: extent.1,
            chosen,
            is_named,
            classes: map.tiles.iter().map(|tile| Class::painted(&tile.class)).collect(),
            collides: map.tiles.iter().map(collides).collect(),
            opened: vec![false; map.tiles.len()],
            needs_mark: [false; 2],
        };
        solids.needs_mark =
            [false, true].map(|is_for_collision| solids.has_marks(is_for_collision));
        solids
    }

    /// Whether the author has marked the solid tiles: some with a property, or most with collision shapes.
    fn has_marks(&self, is_for_collision: bool) -> bool {
        let layers = self.rock_layers().filter(|&it| collision_only(it) == Some(is_for_collision));
        let mut shaped = 0;
        for run in layers.flat_map(|layer| &layer.runs) {
            if self.collides[run.tile as usize] == Some(true) {
                return true;
            }
            let is_shaped = !self.map.tiles[run.tile as usize].outlines.is_empty();
            shaped += i64::from(if is_shaped { run.length } else { -run.length });
        }
        shaped > 0 && !is_for_collision
    }

    fn rock_layers(&self) -> impl Iterator<Item = &'a Layer> {
        self.map.layers.iter().zip(&self.chosen).filter(|it| *it.1).map(|it| it.0)
    }

    /// What each tile is made of on a layer of rock.
    fn materials(&self, layer: &Layer) -> impl Fn(u32) -> Tile {
        let of_layer = match layers::class_of(layer) {
            Some(Class::Tile(tile)) if tile != Tile::Air => tile,
            _ => Tile::Rock,
        };
        let needs_mark = collision_only(layer).is_some_and(|it| self.needs_mark[usize::from(it)]);
        let is_value = layer.content == Content::Value;
        move |tile| match (self.classes[tile as usize], self.collides[tile as usize]) {
            _ if is_value => of_layer,
            (Some(Class::Tile(own)), _) => own,
            (Some(Class::Object(_)), _) | (_, Some(false)) => Tile::Air,
            (None, None) if needs_mark && self.map.tiles[tile as usize].outlines.is_empty() => {
                Tile::Air
            }
            _ if self.opened[tile as usize] => Tile::Air,
            _ => of_layer,
        }
    }

    /// The index of each cell in which `layer` has a solid tile.
    fn solid_cells(&self, layer: &Layer) -> impl Iterator<Item = usize> {
        let (material, [width, height]) = (self.materials(layer), self.size.map(i32::from));
        let runs = layer.runs.iter().filter(move |run| material(run.tile) != Tile::Air);
        runs.flat_map(|run| run.cells()).filter_map(move |cell| {
            let [x, y] = self.on_map(cell);
            ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
        })
    }

    fn on_map(&self, [x, y]: Cell) -> Cell {
        [x - self.origin[0], y - self.origin[1]]
    }

    /// Takes rock away from a map that its layers fill, as in a game that is seen from above: whole
    /// layers first, then the tiles with no collision shape, or else the commonest tiles.
    pub fn make_room(&mut self) -> Option<Message> {
        let area = usize::from(self.size[0]) * usize::from(self.size[1]);
        let least = ((area as f64 * MIN_AIR.0) as usize).clamp(1, MIN_AIR.1);
        let layers = &self.map.layers;
        let mut order: Vec<_> = (0..layers.len())
            .filter(|&it| self.chosen[it] && !layers[it].runs.is_empty())
            .collect();
        let mut depths = vec![0_u32; area];
        order.iter().flat_map(|&it| self.solid_cells(&layers[it])).for_each(|it| depths[it] += 1);
        let mut air = depths.iter().filter(|&&depth| depth == 0).count();
        order.sort_by_cached_key(|&index| {
            let is_full = self.solid_cells(&layers[index]).count() + least > area;
            let is_floor = layers[index].names.last().is_some_and(|it| vocabulary::is_floor(it));
            Reverse((layers::claim(&layers[index]) != Claim::Material, is_full, is_floor))
        });
        order.pop();
        for index in order {
            if air >= least || self.is_named {
                break;
            }
            for cell in self.solid_cells(&layers[index]) {
                depths[cell] -= 1;
                air += usize::from(depths[cell] == 0);
            }
            self.chosen[index] = false;
        }
        (air < least).then(|| self.open_tiles(area))?
    }

    fn open_tiles(&mut self, area: usize) -> Option<Message> {
        let mut counts = BTreeMap::<usize, usize>::new();
        for run in
            self.rock_layers().filter(|it| it.content != Content::Value).flat_map(|it| &it.runs)
        {
            *counts.entry(run.tile as usize).or_default() += run.length as usize;
        }
        let (shaped, mut bare): (Vec<_>, Vec<_>) =
            counts.into_iter().partition(|&(tile, _)| !self.map.tiles[tile].outlines.is_empty());
        if !shaped.is_empty() {
            bare.into_iter().for_each(|(tile, _)| self.opened[tile] = true);
            return Some("import-marked-tiles".into());
        }
        bare.sort_by_key(|&(_, count)| Reverse(count));
        bare.pop();
        let (mut air, mut kinds) = (0, 0);
        for (tile, count) in bare.into_iter().filter(|it| self.classes[it.0].is_none()) {
            if (air as f64) < area as f64 * OPENED {
                (self.opened[tile], air, kinds) = (true, air + count, kinds + 1);
            }
        }
        notes::tally("import-common-tiles", kinds)
    }

    /// Adds the rock to `draft`, and returns notes on it.
    pub fn paint(&self, draft: &mut Draft, budget: &mut Budget) -> Result<Vec<Message>, Message> {
        let mut stamps = HashMap::new();
        let mut uneven = BTreeMap::new();
        for layer in self.rock_layers() {
            let material_of = self.materials(layer);
            for run in &layer.runs {
                let material = material_of(run.tile);
                let key = (run.tile, material as u8);
                let stamp: &Stamp = match stamps.entry(key) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        new.insert(Stamp::of(&self.map.tiles[run.tile as usize], material, budget)?)
                    }
                };
                budget.spend(stamp.tiles.len().saturating_sub(1) * run.length as usize)?;
                for cell in run.cells().map(|cell| self.on_map(cell)) {
                    if stamp.outlines.is_empty() {
                        stamp.press(draft, cell);
                    } else {
                        budget.spend(1)?;
                        uneven.insert((cell, key), material);
                    }
                }
            }
        }

        let mut notes =
            Vec::from_iter(self.needs_mark.contains(&true).then(|| "import-marked-tiles".into()));
        let corners = uneven.keys().flat_map(|(_, key)| &stamps[key].outlines).map(Vec::len);
        if corners.sum::<usize>() > MAX_CORNERS {
            uneven.keys().for_each(|(cell, key)| stamps[key].press(draft, *cell));
            notes.extend(notes::tally("import-shapes-coarse", uneven.len()));
            return Ok(notes);
        }
        for material in [Tile::Rock, Tile::Metal, Tile::Ice] {
            let made_of = |it: Tile| polygons::made_of(Tile::Rock, it) == material;
            let placed = uneven.iter().filter(|it| made_of(*it.1)).flat_map(|((cell, key), _)| {
                let moved = |ring: &Ring| ring.iter().map(|it| it + corner_of(*cell)).collect();
                stamps[key].outlines.iter().map(moved)
            });
            let pieces =
                outlines::union(&placed.collect::<Vec<_>>(), polygons::area_of(&draft.map));
            draft.objects.extend(pieces.into_iter().map(|ring| polygons::rock(ring, material)));
        }
        Ok(notes)
    }

    /// The objects that are painted as tiles on `layer`. Those that have a size take that of their patch.
    pub fn markers(&self, index: usize, budget: &mut Budget) -> Result<Vec<Marker>, Message> {
        let layer = &self.map.layers[index];
        let of_layer = layers::class_of(layer).filter(|_| !self.chosen[index]);
        let mut patches = BTreeMap::new();
        for run in &layer.runs {
            let own = self.classes[run.tile as usize].filter(|_| layer.content != Content::Value);
            let (tile, kind) = match (own, of_layer) {
                (_, Some(Class::Tile(Tile::Air))) => continue,
                (Some(Class::Object(kind)), _) => (Some(run.tile), kind),
                (None, Some(Class::Object(kind))) => (None, kind),
                _ => continue,
            };
            budget.spend(run.length as usize * 4)?;
            patches.entry(tile).or_insert((kind, Vec::new())).1.extend(run.cells());
        }
        let mut markers = Vec::new();
        for (tile, (kind, cells)) in patches {
            let tile = tile.map(|tile| &self.map.tiles[tile as usize]);
            let has_size = |slot: &Slot| matches!(slot, Slot::Size(_) | Slot::Width(_));
            let areas =
                match kind.clone().fields().iter().any(|it| it.applies && has_size(&it.slot)) {
                    true => outlines::rectangles(cells),
                    false => cells.into_iter().map(|cell| (cell, [1, 1])).collect(),
                };
            for (at, size) in areas {
                let area = Aabb::spanning(corner_of(at), corner_of(at) + corner_of(size));
                let marker = Marker {
                    flips: tile.map(|it| it.flips.clone()).unwrap_or_default(),
                    ..Marker::new(
                        tile.map_or(kind.variety(), |it| &it.class).into(),
                        Shape::Rectangle(Frame::of(area)),
                        tile.map(|it| it.properties.clone()).unwrap_or_default(),
                    )
                };
                budget.spend(marker.weight())?;
                markers.push(marker);
            }
        }
        Ok(markers)
    }

    /// Notes on the classes and properties of tiles that mean nothing here.
    pub fn unused(&self) -> Vec<Message> {
        let painted = self.map.layers.iter().filter(|layer| layer.content != Content::Value);
        let used: BTreeSet<_> =
            painted.flat_map(|it| &it.runs).map(|it| it.tile as usize).collect();
        let (mut classes, mut keys) = (BTreeSet::new(), BTreeSet::new());
        for index in
            used.into_iter().filter(|&it| !matches!(self.classes[it], Some(Class::Object(_))))
        {
            let tile = &self.map.tiles[index];
            let is_known =
                self.classes[index].is_some() || vocabulary::collision_in(&tile.class).is_some();
            classes.extend((!is_known && !tile.class.trim().is_empty()).then_some(&tile.class));
            let unused =
                tile.properties.0.iter().filter(|it| vocabulary::collision_by(it).is_none());
            keys.extend(unused.map(|(key, _)| key));
        }
        let what = || Message::new("import-tiles");
        let mut notes = notes::classes_left_out(&what(), classes);
        notes.extend(listing("import-keys-lost", keys).map(|note| note.with("what", what())));
        notes
    }
}
