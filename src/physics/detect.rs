//! Finds the contacts that bodies will need if they keep to their present course.

use std::ops::Range;

use super::slots::Slots;
use super::{Body, BodyId, Contact, Face, Ground, STRAY, sat};
use crate::geometry::{Aabb, Convex, Grid, Vec2};

/// Tiles. Bodies this near have a contact even when both are still.
const MARGIN: f64 = 0.02;
/// Tiles. How far a buried body looks for a way out.
const DIGGING_REACH: f64 = 4.0;

/// The working memory of the search, kept so that a steady tick allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Detector {
    grid: Grid,
    courses: Vec<Course>,
    parts: Vec<Convex>,
    /// Indexes of `courses`, sorted as the contacts will be.
    pairs: Vec<(u64, [u32; 2])>,
    faces: Vec<Face>,
}

/// A body, and where it is expected to go.
#[derive(Debug)]
struct Course {
    id: BodyId,
    parts: Range<usize>,
    travel: Vec2,
    /// How far turning may carry a corner.
    swing: f64,
    /// How far any of its points may go.
    reach: f64,
    bounds: Aabb,
}

impl Detector {
    /// Fills `found`, sorted by key, with the contacts of the active bodies over `substeps`.
    pub fn find(
        &mut self,
        bodies: &Slots<Body>,
        ground: &impl Ground,
        substeps: u32,
        found: &mut Vec<Contact>,
    ) {
        found.clear();
        let active = self.pair_up(bodies, f64::from(substeps));
        let mut pairs = self.pairs.iter().map(|&(_, pair)| pair.map(|i| i as usize)).peekable();
        let mut touch_pairs_up_to = |last: u32, found: &mut Vec<Contact>| {
            while let Some(pair) = pairs.next_if(|&[a, _]| self.courses[a].id.0 <= last) {
                touch_pair(pair.map(|i| &self.courses[i]), &self.parts, bodies, found);
            }
        };
        for course in &self.courses[..active] {
            touch_pairs_up_to(course.id.0, found);
            let body = &bodies[course.id.0];
            if !body.is_driven() {
                touch_ground(course, body, &self.parts, ground, &mut self.faces, found);
            }
        }
        touch_pairs_up_to(u32::MAX, found);
    }

    /// The broad phase. Returns how many bodies are active; their courses come first.
    fn pair_up(&mut self, bodies: &Slots<Body>, substeps: f64) -> usize {
        self.courses.clear();
        self.parts.clear();
        self.pairs.clear();
        for (id, body) in bodies.iter().filter(|(_, body)| body.is_active()) {
            self.plot(id, body, substeps);
        }
        let active = self.courses.len();
        let Some(first) = self.courses.first() else {
            return 0;
        };
        let mut scene = first.bounds;
        self.grid.reset(active);
        for index in 0..active {
            self.pair_with_grid(index, bodies);
            let bounds = self.courses[index].bounds;
            self.grid.insert(index as u32, bounds);
            scene = scene.including(bounds.min).including(bounds.max);
        }
        for (id, body) in bodies.iter() {
            if !body.is_active() && body.rough_bounds().grown(MARGIN).overlaps(&scene) {
                self.plot(id, body, substeps);
                self.pair_with_grid(self.courses.len() - 1, bodies);
            }
        }
        self.pairs.sort_unstable_by_key(|&(key, _)| key);
        active
    }

    fn plot(&mut self, id: u32, body: &Body, substeps: f64) {
        let first = self.parts.len();
        self.parts.extend(body.parts());
        let mut bounds = self.parts[first].bounds();
        for part in self.parts[first + 1..].iter().map(Convex::bounds) {
            bounds = bounds.including(part.min).including(part.max);
        }
        let travel = body.step.shift * substeps;
        let swing = body.step.turn.abs() * substeps * body.shape.radius;
        self.courses.push(Course {
            id: BodyId(id),
            parts: first..self.parts.len(),
            travel,
            swing,
            reach: travel.norm() + swing,
            bounds: bounds.swept(travel).grown(swing + MARGIN / 2.0),
        });
    }

    fn pair_with_grid(&mut self, index: usize, bodies: &Slots<Body>) {
        let Self { grid, courses, pairs, .. } = self;
        // The free body goes first and, of two, the older.
        let order = |index: u32| {
            let id = courses[index as usize].id.0;
            (bodies[id].is_driven(), id, index)
        };
        let own = order(index as u32);
        grid.query(courses[index].bounds, |other| {
            let other = order(other);
            let ((driven, a, first), (_, b, second)) = (own.min(other), own.max(other));
            if !driven {
                pairs.push((u64::from(a) << 32 | u64::from(b), [first, second]));
            }
        });
    }
}

#[inline]
fn touch_pair(
    [a, b]: [&Course; 2],
    parts: &[Convex],
    bodies: &Slots<Body>,
    found: &mut Vec<Contact>,
) {
    let (body, other) = (&bodies[a.id.0], &bodies[b.id.0]);
    // Either may be stopped short, so the margin covers the travel of both.
    let margin = MARGIN + a.reach + b.reach;
    for own in &parts[a.parts.clone()] {
        for part in &parts[b.parts.clone()] {
            if let Some(manifold) = sat::polygons(own, part, a.travel - b.travel, margin) {
                found.push(Contact::new(
                    (a.id, body),
                    Some((b.id, other)),
                    other.friction,
                    &manifold,
                ));
            }
        }
    }
}

fn touch_ground(
    course: &Course,
    body: &Body,
    parts: &[Convex],
    ground: &impl Ground,
    faces: &mut Vec<Face>,
    found: &mut Vec<Contact>,
) {
    let mut touch = |face: &Face, manifold| {
        found.push(Contact::new((course.id, body), None, face.friction, &manifold));
    };
    faces.clear();
    ground.faces(course.bounds.grown(STRAY), |face| join(faces, face));
    for part in &parts[course.parts.clone()] {
        let middle = part.middle();
        if ground.is_solid(middle) {
            if let Some(face) = nearest_face(ground, middle) {
                touch(&face, sat::way_out(part, &face));
            }
            continue;
        }
        for face in faces.iter().filter(|face| face.height(middle) > 0.0) {
            if let Some(manifold) = sat::ground(part, face, course.travel, STRAY + course.swing) {
                touch(face, manifold);
            }
        }
    }
}

/// Adds `face` to `faces`, as one with any that it continues. A body then feels no seam at all.
#[inline]
fn join(faces: &mut Vec<Face>, mut face: Face) {
    faces.retain(|known| {
        let alike = known.normal == face.normal && known.friction == face.friction;
        let shared = (0..2).find(|&end| alike && known.ends[1 - end] == face.ends[end]);
        if let Some(end) = shared {
            face.ends[end] = known.ends[end];
            face.beyond[end] = known.beyond[end];
        }
        shared.is_none()
    });
    faces.push(face);
}

fn nearest_face(ground: &impl Ground, point: Vec2) -> Option<Face> {
    let mut nearest: Option<Face> = None;
    ground.faces(Aabb::around(point, DIGGING_REACH), |face| {
        let nearer = nearest.is_none_or(|best| face.distance(point) < best.distance(point));
        if face.height(point) <= 0.0 && nearer {
            nearest = Some(face);
        }
    });
    nearest
}
