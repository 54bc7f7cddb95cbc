//! Makes a level's objects of a map's.

use std::collections::BTreeMap;

use super::map::{Budget, Marker};
use super::notes::{self, left_out, listing};
use super::outlines::{self, Ring, covers};
use super::shape::{OVERHANG, Shape, nearest_cells, tidy};
use super::vocabulary::{self, Class};
use super::{by_points, polygons, properties};
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Message;
use crate::level::schema::{Choice, Slot, rounded};
use crate::level::{
    Direction, Draft, Format, Keyword, Object, ObjectKind, Placement, Transform, limits,
};
use crate::terrain::{Cell, Tile, cell_at, corner_of};

/// Cells. A rectangle whose sides are all this near to the grid becomes tiles.
const SNAP: f64 = 0.13;

/// What `marker` stands for: by its class, its tile's, or its name.
pub fn class_of(marker: &Marker) -> Option<Class> {
    let fits = |class: &Class| match class {
        // Other games' platforms and chains are rectangles, and ours run from one point to another.
        Class::Object(ObjectKind::Contraption(it)) if it.keys().to.is_some() => {
            !matches!(marker.shape, Shape::Rectangle(_))
                || marker.shape.is_point()
                || marker.properties.get("to").is_some()
        }
        _ => true,
    };
    let is_rock = |word: &&String| {
        vocabulary::collision_in(word).unwrap_or_else(|| vocabulary::is_just_ground(word))
    };
    let classes = [&marker.class, &marker.tile_class];
    // A door of another game's may be named `exit`.
    let is_named = |class: &Class| match class {
        Class::Object(kind) => Format::One.has_kind(kind) || marker.class.is_empty(),
        Class::Tile(_) => marker.class.is_empty(),
    };
    let by_class = classes.into_iter().find_map(|word| Class::named(word).filter(fits));
    by_class.or_else(|| Class::named(&marker.name).filter(fits).filter(is_named)).or_else(|| {
        let by_class = || classes.iter().any(is_rock);
        let collides = vocabulary::collision_of(&marker.properties).unwrap_or_else(by_class);
        (collides && !marker.shape.is_point()).then_some(Class::Tile(Tile::Rock))
    })
}

/// Adds objects to a draft, and keeps notes on what it leaves out.
pub struct Placer<'a> {
    pub draft: &'a mut Draft,
    pub budget: &'a mut Budget,
    pub notes: Vec<Message>,
    /// For each word that means nothing here, the first cell that has it and how many do.
    unknown: BTreeMap<String, (Cell, usize)>,
    /// Names that are only labels in the editor.
    names: Vec<String>,
    /// The unused properties of objects that have no class or name.
    keys: Vec<String>,
    /// How many objects have the class `air`.
    decorations: usize,
}

fn label(marker: &Marker) -> &str {
    let words = [&marker.class, &marker.tile_class, &marker.name, &marker.text];
    words.into_iter().find(|word| !word.trim().is_empty()).map_or("", |word| word)
}

/// `marker` as a note speaks of it.
pub fn subject(marker: &Marker) -> Message {
    notes::object(label(marker), marker.cell())
}

impl<'a> Placer<'a> {
    pub fn new(draft: &'a mut Draft, budget: &'a mut Budget) -> Self {
        Self {
            draft,
            budget,
            notes: Vec::new(),
            unknown: BTreeMap::new(),
            names: Vec::new(),
            keys: Vec::new(),
            decorations: 0,
        }
    }

    /// Adds `marker`, which is on a map whose top left cell is `origin`, as a thing of `class`.
    pub fn add(
        &mut self,
        marker: &Marker,
        class: Option<Class>,
        origin: Cell,
    ) -> Result<(), Message> {
        let what = subject(marker);
        let shape = marker.shape.mapped(|point| point - corner_of(origin));
        let area = polygons::area_of(&self.draft.map);
        let [width, height] = [self.draft.map.width(), self.draft.map.height()];
        let off_map = || Message::new("off-map").with("width", width).with("height", height);
        let made = match class {
            None => {
                match notes::slip(label(marker), &Class::words())
                    .filter(|_| self.notes.len() < limits::NOTES)
                {
                    Some(cause) => self.notes.push(left_out(what, cause)),
                    _ => {
                        self.unknown.entry(label(marker).into()).or_insert((marker.cell(), 0)).1 +=
                            1
                    }
                }
                return Ok(());
            }
            Some(Class::Tile(Tile::Air)) => {
                self.decorations += 1;
                return Ok(());
            }
            Some(_) if !shape.bounds().overlaps(&area) => Err(off_map()),
            Some(Class::Tile(tile)) if marker.collision.is_empty() => self.rock(&shape, tile)?,
            Some(Class::Tile(tile)) => {
                let moved = |ring: &Ring| ring.iter().map(|it| it - corner_of(origin)).collect();
                self.polygons(marker.collision.iter().map(moved).collect(), tile)?
            }
            Some(Class::Object(kind)) if kind.placement() == Placement::Points => {
                by_points::objects(kind.clone(), &shape, area)
            }
            Some(Class::Object(kind)) => {
                let mut objects = self.on_tiles(kind, marker, &shape, &what)?;
                objects.retain(|object| self.draft.map.contains(object.at));
                Some(objects).filter(|objects| !objects.is_empty()).ok_or_else(off_map)
            }
        };
        let objects = match made {
            Ok(objects) => objects,
            Err(cause) => {
                self.notes.push(left_out(what, cause));
                return Ok(());
            }
        };
        let unused = marker.properties.0.iter().filter(|it| vocabulary::collision_by(it).is_none());
        let mut notes = notes::keys_left_out(&what, unused, &[]);
        let mut is_name_used = marker.name.is_empty() || Class::named(&marker.name).is_some();
        let mut is_text_used = marker.text.is_empty();
        for mut object in objects {
            self.budget.spend(marker.weight())?;
            for field in object.kind.fields() {
                match (field.key, field.slot) {
                    ("text", Slot::Text(text)) => {
                        (*text, is_text_used) = (marker.text.clone(), true)
                    }
                    ("name", Slot::Text(name)) if Class::named(&marker.name).is_none() => {
                        (*name, is_name_used) = (marker.name.clone(), true)
                    }
                    _ => {}
                }
            }
            notes = properties::apply(&marker.properties, &mut object, &what);
            turn(&mut object.kind, marker);
            self.draft.objects.push(object.fitted());
        }
        // Shapes with no class come by the hundred, and share one note.
        if label(marker).is_empty() {
            self.keys.extend(
                marker.properties.0.iter().filter(|_| !notes.is_empty()).map(|it| it.0.clone()),
            );
        } else {
            self.notes.extend(notes);
        }
        self.names.extend((!is_name_used).then(|| marker.name.clone()));
        self.names.extend((!is_text_used).then(|| marker.text.clone()));
        let is_class_used = marker.class.is_empty()
            || Class::named(&marker.class).is_some()
            || vocabulary::is_player(&marker.class)
            || matches!(class_of(marker), Some(Class::Tile(_)));
        self.notes
            .extend(notes::classes_left_out(&what, (!is_class_used).then_some(&marker.class)));
        Ok(())
    }

    /// The polygons for a solid `shape`. One that lies on the grid becomes tiles at once.
    fn rock(&mut self, shape: &Shape, tile: Tile) -> Result<Made, Message> {
        let rings = shape.outlines();
        let is_on_grid = |corner: &Vec2| (corner - corner.map(f64::round)).abs().max() < SNAP;
        let (at, size) = nearest_cells(shape.bounds());
        let is_upright = |ring: &Ring| (ring[1] - ring[0]).abs().min() < 1e-6;
        if let Shape::Rectangle(_) = shape
            && is_upright(&rings[0])
            && (shape.is_point()
                || shape.bounds().size().min() > 0.5 && rings[0].iter().all(is_on_grid))
        {
            if size == [1, 1] {
                polygons::add(&mut self.draft.map, at, tile);
                return Ok(Ok(Vec::new()));
            }
            let block = Aabb::spanning(corner_of(at), corner_of(at) + corner_of(size));
            polygons::add_as_tiles(
                &mut self.draft.map,
                &[block.corners().into()],
                tile,
                self.budget,
            )?;
            return Ok(Ok(Vec::new()));
        }
        self.polygons(rings, tile)
    }

    /// Rock for `rings`. If it crumbles or is too intricate, it becomes tiles at once.
    fn polygons(&mut self, rings: Vec<Ring>, tile: Tile) -> Result<Made, Message> {
        let area = polygons::area_of(&self.draft.map).grown(OVERHANG);
        let corners = rings.iter().map(Vec::len).sum::<usize>();
        if tile == Tile::Crumbling || corners > 4 * limits::ROCK_POINTS {
            self.notes
                .extend(notes::tally("import-shapes-coarse", usize::from(tile != Tile::Crumbling)));
            return polygons::add_as_tiles(&mut self.draft.map, &rings, tile, self.budget)
                .map(|()| Ok(Vec::new()));
        }
        self.budget.spend(corners * corners / 16)?;
        let is_ready =
            |ring: &Ring| outlines::is_valid(ring) && ring.iter().all(|&it| area.contains(it));
        let rings = if rings.len() == 1 && is_ready(&rings[0]) {
            rings
        } else {
            outlines::union(&rings, area)
        };
        let rock = |ring: Ring| polygons::rock(ring.into_iter().map(tidy).collect(), tile);
        let objects: Vec<_> = rings.into_iter().map(rock).collect();
        Ok(if objects.is_empty() { Err("import-wrong-shape".into()) } else { Ok(objects) })
    }

    /// Objects of a `kind` that is placed on tiles. A liquid or a trigger takes as many as fill `shape`.
    fn on_tiles(
        &mut self,
        kind: &ObjectKind,
        marker: &Marker,
        shape: &Shape,
        what: &Message,
    ) -> Result<Vec<Object>, Message> {
        let (map, bounds) = (polygons::area_of(&self.draft.map), shape.bounds());
        let is_upright = (marker.rotation / 90.0 - (marker.rotation / 90.0).round()).abs() < 0.01;
        let is_box = is_upright && matches!(shape, Shape::Rectangle(_));
        if !is_box && matches!(kind, ObjectKind::Pool(_) | ObjectKind::Trigger(_)) {
            let least = if matches!(shape, Shape::Line(_)) { 1 } else { 8 };
            let covers = covers(&shape.outlines(), map, self.budget)?;
            let cells = covers.into_iter().filter(|it| it.1.0.count_ones() >= least).map(|it| it.0);
            let areas = outlines::rectangles(cells);
            if !areas.is_empty() {
                return Ok(areas
                    .into_iter()
                    .map(|(at, size)| sized(kind.clone(), at, size, true))
                    .collect());
            }
        }
        let has_size = kind.clone().fields().iter().any(|it| matches!(it.slot, Slot::Size(_)));
        if has_size && !is_box && !shape.is_point() {
            self.notes.push(Message::new("import-boxed").with("what", what.clone()));
        }
        let mut object = match shape {
            Shape::Line(points) | Shape::Polygon(points)
                if matches!(kind, ObjectKind::Drone(_)) =>
            {
                sized(kind.clone(), cell_at(points[0]), [1, 1], false)
            }
            Shape::Ellipse(_) if !has_size && kind.placement() != Placement::Floor => {
                sized(kind.clone(), cell_at(rounded(shape.centre())), [1, 1], false)
            }
            _ if shape.is_point() => {
                sized(kind.clone(), cell_at(rounded(bounds.min)), [1, 1], false)
            }
            _ => {
                let (at, size) =
                    nearest_cells(Aabb::spanning(map.nearest(bounds.min), map.nearest(bounds.max)));
                sized(kind.clone(), at, size, true)
            }
        };
        let room = self.draft.map.width() - object.at[0];
        for field in object.kind.fields() {
            match field.slot {
                Slot::Width(width) => *width = room.min(*width),
                Slot::Path(steps) => {
                    let step = |&point: &Vec2| {
                        cell_at(map.grown(1.0).nearest(point) - corner_of(object.at))
                    };
                    *steps =
                        shape.points().iter().skip(1).take(limits::PATH_STOPS).map(step).collect();
                    let excess = shape.points().len().saturating_sub(limits::PATH_STOPS + 1);
                    let cause = Message::new("import-stops-lost").with("what", what.clone());
                    self.notes.extend((excess > 0).then(|| cause.with("count", excess)));
                }
                _ => {}
            }
        }
        Ok(vec![object])
    }

    pub fn into_notes(mut self) -> Vec<Message> {
        for (word, ([x, y], count)) in self.unknown {
            let id = if word.is_empty() { "import-bare-objects" } else { "import-unknown-objects" };
            let note =
                Message::new(id).with("name", notes::on_one_line(&word)).with("count", count);
            self.notes.push(note.with("x", x).with("y", y));
        }
        let what = Message::new("import-shapes");
        self.notes
            .extend(listing("import-keys-lost", self.keys).map(|note| note.with("what", what)));
        self.notes.extend(notes::tally("import-decor-lost", self.decorations));
        self.notes.extend(listing("import-names-lost", self.names));
        self.notes
    }
}

/// Objects, or why there are none.
type Made = Result<Vec<Object>, Message>;

/// An object that fills a box of cells or, if it has no size, stands in the middle of it.
fn sized(mut kind: ObjectKind, [x, y]: Cell, size: [i32; 2], has_width: bool) -> Object {
    for field in kind.fields() {
        match field.slot {
            Slot::Width(width) if has_width => *width = size[0],
            Slot::Size(held) => *held = size,
            _ => {}
        }
    }
    let [right, down] = [0, 1].map(|axis| (size[axis] - kind.size()[axis]).max(0));
    let down = if kind.placement() == Placement::Floor { down } else { down / 2 };
    Object::new([x + right / 2, y + down], kind)
}

/// Turns what `kind` points at, as its marker is flipped and rotated.
fn turn(kind: &mut ObjectKind, marker: &Marker) {
    let turned = |degrees: f64| {
        let flipped = marker.flips.iter().fold(degrees, |it, flip: &Transform| flip.degrees(it));
        (flipped + marker.rotation).rem_euclid(360.0)
    };
    if marker.flips.is_empty() && marker.rotation == 0.0 {
        return;
    }
    for field in kind.fields().into_iter().filter(|field| field.applies) {
        match (field.key, field.slot) {
            ("facing", Slot::Number(facing, _)) => *facing = turned(*facing),
            // A word that is typed, such as `left`, means what it says.
            ("toward", Slot::Word(way)) if marker.properties.get("toward").is_none() => {
                let degrees = Direction::named(way.word()).map_or(0.0, Direction::degrees);
                let quarter = (turned(degrees) / 90.0).round() as usize % 4;
                way.choose(Direction::ALL[quarter].word());
            }
            _ => {}
        }
    }
}
