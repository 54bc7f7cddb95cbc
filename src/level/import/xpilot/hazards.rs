//! XPilot's cannons, currents and gravity sources, as blasters, fans and magnets.
//!
//! Maps paint currents and sources over whole regions, a block at a time. So currents are joined
//! into rectangles, and the sources of a neighbourhood into one magnet.

use std::collections::{BTreeMap, BTreeSet};

use crate::level::{Blaster, Direction, Fan, Magnet, Object, ObjectKind};
use crate::terrain::Cell;

/// Milliseconds between a cannon's shots. Cannons fire in `VOLLEYS` staggered groups.
const RELOAD: i32 = 3000;
const VOLLEYS: i32 = 6;
/// The longest fan in cells, which is within the limit at any usual scale.
const LONGEST_WIND: i32 = 16;
/// Cells across a neighbourhood of sources, which is also how far its magnet reaches.
const NEIGHBOURHOOD: i32 = 4;
/// Tiles/s² at the strongest point of a fan or a magnet: a third of the ship's thrust.
const STRENGTH: f64 = 6.0;

/// `blocks` must be in row order.
pub fn of(blocks: impl Iterator<Item = (Cell, char)>) -> Vec<Object> {
    let mut objects = Vec::new();
    let mut currents: [BTreeSet<Cell>; 4] = Default::default();
    let mut sources = BTreeMap::<_, Vec<Cell>>::new();
    for (cell @ [x, y], block) in blocks {
        // Both strings are in the order of `Direction`.
        if let Some(way) = "rfcd".find(block) {
            objects.push(cannon(cell, Direction::ALL[way]));
        } else if let Some(way) = "ikmj".find(block) {
            currents[way].insert([y, x]);
        } else if "+-<>".contains(block) {
            sources.entry((y / NEIGHBOURHOOD, x / NEIGHBOURHOOD, block)).or_default().push(cell);
        }
    }
    for (cells, toward) in currents.into_iter().zip(Direction::ALL) {
        objects.extend(winds(cells, toward));
    }
    objects.extend(sources.into_iter().map(|((.., block), cells)| magnet(&cells, block)));
    objects
}

fn cannon(cell @ [x, y]: Cell, way: Direction) -> Object {
    let wait = RELOAD / VOLLEYS * (1 + (x + y) % VOLLEYS);
    let spawn = format!("{wait}, x; {}, delay", RELOAD - wait).into();
    Object::new(
        cell,
        ObjectKind::Blaster(Blaster { facing: way.degrees(), spawn, ..Blaster::DEFAULT }),
    )
}

/// Covers `cells`, given as `[y, x]`, with fans that extend greedily right and then down.
fn winds(mut cells: BTreeSet<Cell>, toward: Direction) -> impl Iterator<Item = Object> {
    std::iter::from_fn(move || {
        let &[y, x] = cells.first()?;
        let width = (0..LONGEST_WIND).take_while(|right| cells.contains(&[y, x + right])).count();
        let row = |down| (0..width as i32).map(move |right| [y + down, x + right]);
        let is_whole = |&down: &i32| row(down).all(|cell| cells.contains(&cell));
        let height = (0..LONGEST_WIND).take_while(is_whole).count() as i32;
        (0..height).flat_map(row).for_each(|cell| _ = cells.remove(&cell));
        let fan = Fan { size: [width as i32, height], toward, strength: STRENGTH, ..Fan::DEFAULT };
        Some(Object::new([x, y], ObjectKind::Fan(fan)))
    })
}

fn magnet(cells: &[Cell], block: char) -> Object {
    let (strength, swirl) = match block {
        '+' => (-STRENGTH, 0.0),
        '-' => (STRENGTH, 0.0),
        '>' => (0.0, STRENGTH),
        _ => (0.0, -STRENGTH),
    };
    // Use the cell nearest the centre, since the centre itself may be rock.
    let spread =
        |a: &&Cell| cells.iter().map(|b| (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)).sum::<i32>();
    let at = cells.iter().min_by_key(spread).copied().unwrap_or_default();
    let magnet = Magnet { range: NEIGHBOURHOOD.into(), strength, swirl, ..Magnet::DEFAULT };
    Object::new(at, ObjectKind::Magnet(magnet))
}
