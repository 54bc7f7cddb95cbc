//! Handles for dragging an object's fields on the map, derived from its schema.

use super::area::{minus, plus};
use super::points;
use crate::geometry::{Vec2, bearing, heading};
use crate::level::schema::{Field, Slot};
use crate::level::{Object, Placement, limits};
use crate::terrain::{Cell, centre_of, corner_of};

/// The distance from an object to its facing handle, and to the handle that starts a path, in tiles.
const HANDLE_DISTANCE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// The bottom right corner, for resizing.
    Corner,
    Facing,
    Range,
    /// A stop on the object's path.
    Stop(usize),
    /// Inserts a stop at this index of the path.
    NewStop(usize),
    /// The point with this index in the field with this key.
    Point(&'static str, usize),
    /// Inserts a point there.
    NewPoint(&'static str, usize),
}

/// The handles of `object`, with their positions.
pub fn of(object: &Object) -> Vec<(Handle, Vec2)> {
    let (area, mut kind) = (object.area(), object.kind.clone());
    let of_field = |Field { key, slot, .. }: Field| match (key, slot) {
        (_, Slot::Width(_) | Slot::Size(_)) => vec![(Handle::Corner, area.max)],
        ("facing", Slot::Number(degrees, _)) => {
            vec![(Handle::Facing, area.centre() + heading(degrees.to_radians()) * HANDLE_DISTANCE)]
        }
        ("range", Slot::Number(range, _)) => {
            vec![(Handle::Range, area.centre() + Vec2::x() * *range)]
        }
        (_, Slot::Path(steps)) => of_path(area.centre(), steps),
        _ => Vec::new(),
    };
    kind.fields()
        .into_iter()
        .filter(|field| field.applies)
        .flat_map(of_field)
        .chain(points::handles(object))
        .collect()
}

fn of_path(home: Vec2, steps: &[Cell]) -> Vec<(Handle, Vec2)> {
    let stops: Vec<_> = steps.iter().map(|&step| home + corner_of(step)).collect();
    let circuit: Vec<_> = [home].into_iter().chain(stops.iter().copied()).chain([home]).collect();
    let middles = match stops[..] {
        [] => vec![home + Vec2::x() * HANDLE_DISTANCE],
        // With one stop, the outward and return legs coincide.
        [only] => vec![home.lerp(&only, 0.5)],
        _ if stops.len() >= limits::PATH_STOPS => Vec::new(),
        _ => circuit.windows(2).map(|leg| leg[0].lerp(&leg[1], 0.5)).collect(),
    };
    let stops = stops.into_iter().enumerate().map(|(index, at)| (Handle::Stop(index), at));
    stops
        .chain(middles.into_iter().enumerate().map(|(index, at)| (Handle::NewStop(index), at)))
        .collect()
}

/// `object`, with `handle` dragged from the cell `from` to the cell `to`.
pub fn dragged(object: &Object, handle: Handle, [from, to]: [Cell; 2]) -> Object {
    let (mut moved, offset) = (object.clone(), centre_of(to) - object.area().centre());
    let longest = if object.kind.placement() == Placement::Air {
        limits::MACHINE_SIDE
    } else {
        limits::MAP_SIDE.into()
    };
    let size = plus(object.size(), minus(to, from)).map(|side| side.clamp(1, longest));
    for Field { key, slot, .. } in moved.kind.fields() {
        match (handle, key, slot) {
            (Handle::Corner, _, Slot::Width(width)) => *width = size[0],
            (Handle::Corner, _, Slot::Size(both)) => *both = size,
            (Handle::Facing, "facing", Slot::Number(degrees, scale)) if from != to => {
                *degrees = ((bearing(offset).to_degrees() / scale.step).round() * scale.step)
                    .rem_euclid(360.0)
                    + 0.0;
            }
            (Handle::Range, "range", Slot::Number(range, scale)) if from != to => {
                let stepped = (offset.norm() / scale.step).round() * scale.step;
                *range = stepped.clamp(*scale.range.start(), *scale.range.end());
            }
            (Handle::Stop(index), _, Slot::Path(steps)) => steps[index] = minus(to, object.at),
            (Handle::NewStop(index), _, Slot::Path(steps)) => {
                steps.insert(index, minus(to, object.at))
            }
            _ => {}
        }
    }
    moved
}

pub fn remove_stop(object: &mut Object, index: usize) {
    for field in object.kind.fields() {
        if let Slot::Path(steps) = field.slot {
            steps.remove(index);
        }
    }
}
