//! Collision detection: finds speculative contacts along each body's present course.
//!
//! Only bodies that have moved are searched. The others keep their contacts, so a pile at rest
//! costs no search.

use std::ops::Range;

use super::slots::Slots;
use super::{Body, BodyId, Contact, Face, Ground, PATH_MARGIN, SUBSTEPS, sat};
use crate::geometry::{Aabb, Convex, Grid, Vec2};

/// Tiles. Bodies this near have a contact even when both are still.
const MARGIN: f64 = 0.02;
/// Tiles that a body may move and keep its contacts. Two such bodies cannot cross the margin.
const REUSE_DISTANCE: f64 = MARGIN / 5.0;
/// Tiles. How far a buried body looks for a way out.
const ESCAPE_REACH: f64 = 4.0;

/// The working memory of the search, kept so that a steady tick allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Detector {
    /// For each body, whether the last search covered it.
    searched: Vec<bool>,
    grid: Grid,
    courses: Vec<Course>,
    parts: Vec<Convex>,
    /// A contact's key, and the course indices of its two bodies. `None` is the ground.
    pairs: Vec<(u64, u32, Option<u32>)>,
    faces: Vec<Face>,
    /// The contacts of the searched bodies, sorted by key.
    pub found: Vec<Contact>,
    merged: Vec<Contact>,
}

/// A body and its predicted motion.
#[derive(Debug)]
struct Course {
    id: BodyId,
    driven: bool,
    parts: Range<usize>,
    travel: Vec2,
    /// How far rotation may move a corner.
    swing: f64,
    /// How far any of its points may go.
    reach: f64,
    bounds: Aabb,
}

impl Detector {
    /// Finds the contacts that the moving bodies need for the next `substeps`.
    pub fn search(&mut self, bodies: &mut Slots<Body>, ground: &impl Ground, substeps: u32) {
        self.found.clear();
        self.courses.clear();
        self.parts.clear();
        self.pairs.clear();
        self.searched.clear();
        self.searched.resize(bodies.span(), false);
        for (id, body) in bodies.iter_mut().filter(|(_, body)| !body.is_asleep()) {
            let ahead = body.extent_of(body.step) * f64::from(SUBSTEPS);
            if body.travel_since_search + ahead > REUSE_DISTANCE || body.is_driven() && ahead > 0.0
            {
                // Contacts found for a long course are not valid once the body stops.
                body.travel_since_search = ahead;
                self.searched[id as usize] = true;
                self.plot(id, body, f64::from(substeps));
            }
        }
        self.pair_up(bodies, f64::from(substeps));
        let Self { courses, parts, faces, found, .. } = self;
        for &(_, own, other) in &self.pairs {
            let own = &courses[own as usize];
            match other {
                Some(other) => collide_pair([own, &courses[other as usize]], parts, bodies, found),
                None => collide_ground(own, &mut bodies[own.id.0], parts, ground, faces, found),
            }
        }
    }

    /// Replaces the stale `contacts` with those just found, which inherit their impulses.
    pub fn renew(&mut self, contacts: &mut Vec<Contact>) {
        if self.courses.is_empty() {
            return;
        }
        let is_kept = |contact: &&Contact| {
            let searched = |id: BodyId| self.searched[id.0 as usize];
            !searched(contact.body) && !contact.other.is_some_and(searched)
        };
        self.merged.clear();
        let mut old = &mut contacts[..];
        for contact in &mut self.found {
            let key = contact.key();
            let (before, rest) =
                old.split_at_mut(old.iter().take_while(|old| old.key() < key).count());
            self.merged.extend(before.iter().filter(is_kept));
            old = rest;
            old.iter_mut().take_while(|old| old.key() == key).for_each(|old| contact.inherit(old));
            self.merged.push(*contact);
        }
        self.merged.extend(old.iter().filter(is_kept));
        std::mem::swap(contacts, &mut self.merged);
    }

    /// The broad phase: pairs each plotted body with the ground and with every body on its course.
    fn pair_up(&mut self, bodies: &Slots<Body>, substeps: f64) {
        let Some(mut scene) = self.courses.first().map(|course| course.bounds) else { return };
        self.grid.reset(self.courses.len());
        for index in 0..self.courses.len() as u32 {
            self.pair_with_grid(index);
            let Course { id, driven, bounds, .. } = self.courses[index as usize];
            self.grid.insert(index, bounds);
            scene = scene.including(bounds.min).including(bounds.max);
            if !driven {
                self.pairs.push((Contact::key_of(id, None), index, None));
            }
        }
        for (id, body) in bodies.iter() {
            let bounds = body.rough_bounds().grown(MARGIN);
            if !self.searched[id as usize] && bounds.overlaps(&scene) {
                let mut near = false;
                self.grid.query(bounds, |_| near = true);
                if near {
                    self.plot(id, body, substeps);
                    self.pair_with_grid(self.courses.len() as u32 - 1);
                }
            }
        }
        self.pairs.sort_unstable_by_key(|&(key, ..)| key);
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
            driven: body.is_driven(),
            parts: first..self.parts.len(),
            travel,
            swing,
            reach: travel.norm() + swing,
            bounds: bounds.swept(travel).grown(swing + MARGIN / 2.0),
        });
    }

    fn pair_with_grid(&mut self, index: u32) {
        let Self { grid, courses, pairs, .. } = self;
        // The free body comes first; of two free bodies, the one with the lower id.
        let order =
            |index: u32| (courses[index as usize].driven, courses[index as usize].id, index);
        let own = order(index);
        grid.query(courses[index as usize].bounds, |other| {
            let other = order(other);
            let ((driven, a, first), (_, b, second)) = (own.min(other), own.max(other));
            if !driven {
                pairs.push((Contact::key_of(a, Some(b)), first, Some(second)));
            }
        });
    }
}

#[inline]
fn collide_pair(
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

fn collide_ground(
    course: &Course,
    body: &mut Body,
    parts: &[Convex],
    ground: &impl Ground,
    faces: &mut Vec<Face>,
    found: &mut Vec<Contact>,
) {
    let area = course.bounds.grown(PATH_MARGIN);
    faces.clear();
    ground.faces(area, |face| join(faces, face));
    body.by_corner = faces.iter().filter_map(Face::corner).any(|(at, _)| area.contains(at));
    let mut touch = |face: &Face, manifold| {
        found.push(Contact::new((course.id, body), None, face.friction, &manifold));
    };
    for part in &parts[course.parts.clone()] {
        let middle = part.middle();
        if ground.is_solid(middle) {
            if let Some(face) = nearest_face(ground, middle) {
                touch(&face, sat::way_out(part, &face));
            }
            continue;
        }
        for face in faces.iter().filter(|face| face.height(middle) > 0.0) {
            if let Some(manifold) =
                sat::ground(part, face, course.travel, PATH_MARGIN + course.swing)
            {
                touch(face, manifold);
            }
        }
    }
}

/// Adds `face` to `faces`, merged with any face that it continues, so that bodies meet no seam.
#[inline]
fn join(faces: &mut Vec<Face>, mut face: Face) {
    faces.retain(|known| {
        let alike = known.normal == face.normal && known.friction == face.friction;
        let shared = (0..2).find(|&end| alike && known.ends[1 - end] == face.ends[end]);
        if let Some(end) = shared {
            face.ends[end] = known.ends[end];
            face.joints[end] = known.joints[end];
        }
        shared.is_none()
    });
    faces.push(face);
}

fn nearest_face(ground: &impl Ground, point: Vec2) -> Option<Face> {
    let mut nearest: Option<Face> = None;
    ground.faces(Aabb::around(point, ESCAPE_REACH), |face| {
        let nearer = nearest.is_none_or(|best| face.distance(point) < best.distance(point));
        if face.height(point) <= 0.0 && nearer {
            nearest = Some(face);
        }
    });
    nearest
}
