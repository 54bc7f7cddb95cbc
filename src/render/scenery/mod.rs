//! All of a cavern that is not a part of play: the ground's look, props, animals, weather and the
//! backdrop. Each patch is made as it comes near the view, so a frame costs the same on any map.

mod backdrop;
mod dressing;
mod edges;
pub mod patch;
mod props;
mod wildlife;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use dressing::Dressing;
pub use patch::Patch;
use patch::SIDE;
use wildlife::Wildlife;

use super::canvas::Layer;
use super::{DrawList, Look, Viewport};
use crate::geometry::{Aabb, Vec2, heading, vec2};
use crate::level::{Draft, Theme};
use crate::sim::Sim;
use crate::terrain::{CHUNK, Cell, TileMap, cell_at, cells_between, corner_of};

/// Tiles around the view from which a lamp can reach it. A shaft reaches twice as far down.
const LIGHT_REACH: f64 = 9.0;
/// Tiles from a change to the map within which props may change.
const DRESSING_REACH: f64 = 20.0;

#[derive(Default)]
pub struct Scenery {
    seconds: f64,
    wildlife: Wildlife,
    /// Where each flame blows, and how hard.
    gusts: Vec<(Vec2, f64)>,
    cache: RefCell<Cache>,
}

/// Each entry is under its patch's top left tile.
#[derive(Default)]
struct Cache {
    /// The map that `patches` show.
    map: Option<TileMap>,
    patches: BTreeMap<Cell, Arc<Patch>>,
    /// The level that `dressings` were made for, if it is being edited.
    draft: Option<Draft>,
    theme: Option<Theme>,
    dressings: BTreeMap<Cell, Dressing>,
}

impl Scenery {
    /// Points a tile. From further out there are too many tiles: draw a
    /// [`picture`](super::picture) instead.
    pub const MIN_SCALE: f32 = 9.0;

    /// Moves the scenery on by `seconds`, and lets it react to the ships. Returns whether a flock
    /// took off.
    pub fn update(&mut self, sim: &Sim, seconds: f64) -> bool {
        self.seconds += seconds;
        let ships = sim.ships().filter(|ship| ship.is_present);
        self.gusts.clear();
        self.gusts.extend(
            ships
                .clone()
                .filter(|ship| ship.throttle > 0.0)
                .map(|ship| (ship.pose.position - heading(ship.pose.angle) * 2.0, ship.throttle)),
        );
        let groups = self.cache.get_mut().dressings.values().flat_map(|it| &it.groups);
        self.wildlife.update(groups, ships.map(|ship| ship.pose), self.seconds)
    }

    /// Forgets the props that an edit to `draft` may have moved.
    pub fn follow_edits(&mut self, draft: &Draft) {
        let Cache { draft: known, dressings, .. } = self.cache.get_mut();
        match known.as_ref() {
            Some(old) if old == draft => return,
            Some(old) if old.objects == draft.objects => {
                let changes = changes(&old.map, &draft.map, DRESSING_REACH);
                dressings
                    .retain(|&origin, _| !changes.iter().any(|it| it.overlaps(&area_of(origin))));
            }
            _ => dressings.clear(),
        }
        *known = Some(draft.clone());
    }

    /// A list with the scenery in it. The ground is `map`, which a flight may have changed. Props
    /// follow `draft`, so they stay where they were.
    pub fn draw(&self, view: &Viewport, look: Look, draft: &Draft, map: &TileMap) -> DrawList {
        let cache = &mut *self.cache.borrow_mut();
        cache.follow(map);
        if cache.theme.replace(look.theme) != Some(look.theme) {
            cache.dressings.clear();
        }
        let mut near = view.area().grown(LIGHT_REACH);
        near.min -= vec2(0.0, LIGHT_REACH);
        let [first, last] = [near.min, near.max].map(|corner| cell_at(corner / f64::from(SIDE)));
        let origins = cells_between(first, last).map(|[x, y]| [x * SIDE, y * SIDE]);
        let patch = |origin| {
            Arc::clone(
                cache.patches.entry(origin).or_insert_with(|| Patch::new(map, origin).into()),
            )
        };
        let list = DrawList {
            view: *view,
            look,
            seconds: if look.is_moving { self.seconds } else { 0.0 },
            patches: origins.clone().map(patch).collect(),
            landmarks: Layer::new(view.rect),
            back: Layer::new(view.rect),
            front: Layer::new(view.rect),
            parts: Layer::new(view.rect),
            liquid: None,
        };
        if !look.is_stark {
            backdrop::draw_landmarks(&list, corner_of([map.width(), map.height()]) / 2.0);
            for origin in origins.clone() {
                cache.dressings.entry(origin).or_insert_with(|| {
                    Dressing::new(
                        look.place(),
                        draft,
                        &draft.map.clone().with_polygons_of(map),
                        origin,
                    )
                });
            }
            let dressings = || origins.clone().map(|origin| &cache.dressings[&origin]);
            props::draw(&list, dressings(), if look.is_moving { &self.gusts } else { &[] });
            dressings()
                .flat_map(|it| &it.groups)
                .for_each(|group| self.wildlife.draw(&list, group));
            backdrop::draw_weather(&list);
        }
        cache.trim(near, 4 * list.patches.len());
        list
    }
}

impl Cache {
    /// Forgets the patches whose ground `map` has changed.
    fn follow(&mut self, map: &TileMap) {
        if self.map.as_ref() != Some(map) {
            let has_same_polygons = self.map.as_ref().is_some_and(|old| old.has_polygons_of(map));
            self.patches.retain(|_, patch| has_same_polygons && patch.shows(map));
            self.map = Some(map.clone());
        }
    }

    /// Forgets what is far from `near`, once there are more than `limit` patches. That leaves room
    /// for a second pane.
    fn trim(&mut self, near: Aabb, limit: usize) {
        if self.patches.len() > limit {
            self.patches.retain(|&origin, _| area_of(origin).overlaps(&near));
            self.dressings.retain(|&origin, _| area_of(origin).overlaps(&near));
        }
    }
}

/// The areas within `reach` of where two maps differ.
fn changes(old: &TileMap, new: &TileMap, reach: f64) -> Vec<Aabb> {
    if [old.width(), old.height()] != [new.width(), new.height()] {
        return vec![Aabb::around(Vec2::zeros(), f64::MAX)];
    }
    let side = f64::from(CHUNK);
    let area = |chunk| Aabb::around(corner_of(chunk).add_scalar(0.5) * side, side / 2.0 + reach);
    new.chunks_unlike(old).map(area).collect()
}

fn area_of(origin: Cell) -> Aabb {
    Aabb { min: corner_of(origin), max: corner_of(origin).add_scalar(SIDE.into()) }
}

/// The cells of the patch at `origin`, and `margin` more all round.
fn cells(origin: Cell, margin: i32) -> impl Iterator<Item = Cell> {
    cells_between(origin.map(|along| along - margin), origin.map(|along| along + SIDE - 1 + margin))
}
