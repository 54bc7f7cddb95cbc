//! Enlarges a map, keeping the shape of its rock.

use crate::geometry::{Vec2, heading, vec2};
use crate::level::schema::{Field, Scale, Slot, rounded};
use crate::level::{Draft, Magnet, ObjectKind, Pad, Placement, Switch, limits};
use crate::terrain::{Cell, Side, Tile, TileMap, cell_at};

/// The least scale that makes every passage two tiles wide, which is the circle that the ship
/// fits in. On a grid with slopes, a narrower gap is 0.71, 1 or 1.41 cells.
pub fn for_narrowest_passage(map: &TileMap) -> u16 {
    let is_open = |cell, side: Side| {
        !map.get(cell).fills(side) && !map.get(side.of(cell)).fills(side.opposite())
    };
    let scale_at = |cell @ [x, y]: Cell| {
        // Clockwise, so that side `n` runs from corner `n` to corner `n + 1`.
        let touched = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|c| is_touched(map, c));
        let open = Side::ALL.map(|side| is_open(cell, side));
        let is_air = map.get(cell) == Tile::Air;
        let corners = (0..4).map(|n| {
            let [next, far, last] = [1, 2, 3].map(|step| (n + step) % 4);
            let faces_slope = !is_air && open[n] && open[last];
            let across = open[n] && touched[next];
            let aslant = is_air && touched[far] && !touched[next] && !touched[last];
            match touched[n] {
                true if faces_slope => 3,
                true if across || aslant => 2,
                _ => 1,
            }
        });
        corners.max().unwrap_or(1)
    };
    map.cells().map(scale_at).max().unwrap_or(1)
}

/// Whether any solid reaches the top left corner of a cell.
fn is_touched(map: &TileMap, [x, y]: Cell) -> bool {
    use Side::{Bottom, Left, Right, Top};
    let around = [
        ([x, y], [Top, Left]),
        ([x - 1, y], [Top, Right]),
        ([x, y - 1], [Bottom, Left]),
        ([x - 1, y - 1], [Bottom, Right]),
    ];
    around.into_iter().any(|(cell, sides)| sides.iter().any(|&side| map.get(cell).fills(side)))
}

/// The level with each tile made `scale` × `scale`. What stood in a cell stands on its bottom row.
pub fn enlarge(mut draft: Draft, scale: u16) -> Draft {
    let (small, n) = (&draft.map, i32::from(scale));
    let tile_at = |[x, y]: Cell| {
        let (tile, [u, v]) = (small.get([x / n, y / n]), [x % n, y % n]);
        let on_slope = match tile {
            Tile::BottomLeft | Tile::TopRight => u == v,
            Tile::BottomRight | Tile::TopLeft => u + v == n - 1,
            _ => true,
        };
        let middle = vec2(f64::from(u) + 0.5, f64::from(v) + 0.5) / f64::from(n);
        match (on_slope, tile.covers(middle)) {
            (true, _) => tile,
            (false, true) => Tile::Rock,
            (false, false) => Tile::Air,
        }
    };
    draft.map = TileMap::from_fn((small.width() * n) as u16, (small.height() * n) as u16, tile_at);
    for object in &mut draft.objects {
        let [x, y] = object.at.map(|along| along * n);
        let has_size = object.kind.fields().iter().any(|it| matches!(it.slot, Slot::Size(_)));
        object.at = match &mut object.kind {
            ObjectKind::Pad(Pad { width, .. }) | ObjectKind::Switch(Switch { width, .. }) => {
                *width *= n;
                [x, y + n - 1]
            }
            ObjectKind::Crate(_) | ObjectKind::Cargo(_) => [x + n / 2, y + n - 1],
            kind if kind.placement() == Placement::Points || has_size => {
                kind.fields().into_iter().for_each(|field| stretch(field, n));
                [x, y]
            }
            // A blaster stays against the wall behind it.
            ObjectKind::Blaster(blaster) => {
                let back =
                    heading(blaster.facing.to_radians()).map(|along| 0.5 - along.round() / 2.0);
                let [right, down] = cell_at(back * f64::from(n)).map(|along| along.clamp(0, n - 1));
                [x + right, y + down]
            }
            kind => {
                if let ObjectKind::Magnet(Magnet { range, .. }) = kind {
                    *range = (*range * f64::from(n)).min(f64::from(limits::MACHINE_SIDE) / 2.0);
                } else if let ObjectKind::Drone(drone) = kind {
                    drone.path.iter_mut().for_each(|step| *step = step.map(|along| along * n));
                }
                [x + n / 2, y + n / 2]
            }
        };
        *object = object.clone().fitted();
    }
    draft
}

/// Multiplies a field by `n` if it is a length or a point.
fn stretch(Field { key, slot, .. }: Field, n: i32) {
    let far = 2.0 * f64::from(limits::MAP_SIDE);
    let point =
        |point: &mut Vec2| *point = rounded(point.map(|it| (it * f64::from(n)).clamp(-far, far)));
    let length = |length: f64, scale: &Scale| (length * f64::from(n)).min(*scale.range.end());
    match (key, slot) {
        (_, Slot::Size(size)) => *size = size.map(|side| (side * n).min(limits::MAP_SIDE.into())),
        (_, Slot::Point(at) | Slot::End(Some(at), _)) => point(at),
        (_, Slot::Points(points, _)) => points.iter_mut().for_each(point),
        ("size", Slot::Pair(Some(size), scale, _)) => *size = size.map(|it| length(it, &scale)),
        (
            "radius" | "width" | "length",
            Slot::Number(held, scale) | Slot::Amount(Some(held), scale, _),
        ) => *held = length(*held, &scale),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(rows: &str) -> TileMap {
        let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
        let tile_at = |[x, y]: Cell| Tile::from_char(rows[y as usize][x as usize].into()).unwrap();
        TileMap::from_fn(rows[0].len() as u16, rows.len() as u16, tile_at)
    }

    #[test]
    fn the_scale_follows_the_narrowest_passage() {
        let scale = |rows| for_narrowest_passage(&map(rows));
        assert_eq!(scale("F..7 .... .... L..J"), 1, "bevelled corners are no passage");
        assert_eq!(scale("..#.. ..#.. ..... ..... ..#.."), 1);
        assert_eq!(scale("..#.. ..#.. ..... ..#.."), 2);
        assert_eq!(scale("###.. ###.. ###.. ..... ....# ....# ....#"), 2);
        assert_eq!(scale("..7### ...7## ##L7## ###L.. ####.."), 3);
    }

    #[test]
    fn slopes_stay_straight() {
        let large = enlarge(Draft::blank(map("LJ 7F ~.")), 2).map;
        assert_eq!(large, map("L..J #LJ# 7##F .7F. ~~.. ~~.."));
    }
}
