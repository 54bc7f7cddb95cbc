//! Collision detection: finds speculative contacts along each body's present course.
//!
//! Only bodies that have moved are searched. The others keep their contacts, so a pile at rest
//! costs no search.

use std::ops::Range;

use super::broad_phase::Sweep;
use super::disc::Disc;
use super::sat::Manifold;
use super::slots::Slots;
use super::{Body, BodyId, Contact, Face, Ground, PATH_MARGIN, SUBSTEPS, sat};
use crate::geometry::{Aabb, Convex, Vec2};

/// Tiles, at 8 substeps and at 4. Bodies this near have a contact even when both are still.
const MARGINS: [f64; 2] = [0.02, 0.04];
/// Tiles that a body may move and keep its contacts. Two such bodies cannot cross the margin.
const REUSE_DISTANCES: [f64; 2] = [MARGINS[0] / 5.0, MARGINS[1] / 2.5];
/// Tiles. How far a buried body looks for a way out.
const ESCAPE_REACH: f64 = 4.0;

/// Tiles around a joint to the ground in which its body may overlap the ground, so that a door
/// hinged at the edge of the rock can turn.
const SOCKET_RADIUS: f64 = 0.5;
/// With more parts than this, each is first tested by its own box.
const FEW_PARTS: usize = 2;

const NONE: u32 = u32::MAX;

/// The working memory of the search, kept so that a steady tick allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Detector {
    /// For each body, whether the last search covered it.
    searched: Vec<bool>,
    margin: f64,
    sweep: Sweep,
    /// For each body, the index of its course, once it has one.
    plotted: Vec<u32>,
    /// The bodies whose boxes overlap.
    near: Vec<[u32; 2]>,
    courses: Vec<Course>,
    parts: Vec<Convex>,
    /// The box that each part sweeps.
    part_bounds: Vec<Aabb>,
    /// The key of each contact that there may be, sorted.
    pairs: Vec<u64>,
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
    /// Finds the contacts that the moving bodies need for the next `substeps`. `exempt` holds the
    /// sorted keys of the pairs that never collide.
    pub fn search(
        &mut self,
        bodies: &mut Slots<Body>,
        exempt: &[u64],
        ground: &impl Ground,
        substeps: u32,
        stride: u32,
    ) {
        let reuse_distance = REUSE_DISTANCES[stride as usize - 1];
        self.margin = MARGINS[stride as usize - 1];
        self.found.clear();
        self.courses.clear();
        self.parts.clear();
        self.part_bounds.clear();
        self.pairs.clear();
        self.plotted.clear();
        self.plotted.resize(bodies.span(), NONE);
        self.searched.clear();
        self.searched.resize(bodies.span(), false);
        for (id, body) in bodies.iter_mut().filter(|(_, body)| !body.is_asleep()) {
            let ahead = body.sweep_of(body.step) * f64::from(SUBSTEPS);
            if body.travel_since_search + ahead > reuse_distance || body.is_driven() && ahead > 0.0
            {
                // Contacts found for a long course are not valid once the body stops.
                body.travel_since_search = ahead;
                self.searched[id as usize] = true;
                self.plot(id, body, f64::from(substeps));
            }
        }
        self.pair_up(bodies, f64::from(substeps));
        let Self { courses, plotted, parts, part_bounds, faces, found, .. } = self;
        for course in courses.iter_mut() {
            course.id.1 = bodies.generation(course.id.0);
        }
        let mut exempt = exempt.iter().peekable();
        for &key in &self.pairs {
            while exempt.next_if(|&&pair| pair < key).is_some() {}
            let own = &courses[plotted[(key >> 32) as usize] as usize];
            match plotted.get(key as u32 as usize).copied() {
                Some(_) if exempt.peek() == Some(&&key) => {}
                Some(other) => collide_pair(
                    [own, &courses[other as usize]],
                    (parts, part_bounds),
                    self.margin,
                    bodies,
                    found,
                ),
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
        let Some(scene) = self.courses.iter().map(|it| it.bounds).reduce(Aabb::joined) else {
            return;
        };
        self.sweep.clear();
        for &Course { id, driven, bounds, .. } in &self.courses {
            self.sweep.add(id.0, bounds);
            if !driven {
                self.pairs.push(Contact::key_of(id, None));
            }
        }
        for (id, body) in bodies.iter().filter(|&(id, _)| !self.searched[id as usize]) {
            let bounds = body.rough_bounds().grown(self.margin);
            if bounds.overlaps(&scene) {
                self.sweep.add(id, bounds);
            }
        }
        let mut near = std::mem::take(&mut self.near);
        near.clear();
        self.sweep.pairs(scene, |a, b| {
            if self.searched[a as usize] | self.searched[b as usize] {
                near.push([a, b]);
            }
        });
        for &pair in &near {
            for id in pair {
                if self.plotted[id as usize] == NONE {
                    self.plot(id, &bodies[id], substeps);
                }
            }
            let course = |side: usize| &self.courses[self.plotted[pair[side] as usize] as usize];
            // The free body comes first; of two free bodies, the one with the lower id.
            let order = |side: usize| (course(side).driven, course(side).id.0);
            let ((driven, first), (_, second)) = (order(0).min(order(1)), order(0).max(order(1)));
            if !driven && course(0).bounds.overlaps(&course(1).bounds) {
                self.pairs.push(Contact::key_of(BodyId(first, 0), Some(BodyId(second, 0))));
            }
        }
        self.near = near;
        self.pairs.sort_unstable();
    }

    fn plot(&mut self, id: u32, body: &Body, substeps: f64) {
        let first = self.parts.len();
        self.parts.extend(body.parts());
        let travel = body.step.shift * substeps;
        let swing = body.step.turn.abs() * substeps * body.shape.swing_radius();
        let swept = |bounds: Aabb| bounds.swept(travel).grown(swing + self.margin / 2.0);
        self.part_bounds.extend(self.parts[first..].iter().map(|part| swept(part.bounds())));
        let bounds = self.part_bounds[first..].iter().copied().reduce(Aabb::joined);
        self.plotted[id as usize] = self.courses.len() as u32;
        self.courses.push(Course {
            id: BodyId(id, 0),
            driven: body.is_driven(),
            parts: first..self.parts.len(),
            travel,
            swing,
            reach: travel.norm() + swing,
            bounds: bounds.unwrap_or_else(|| swept(body.rough_bounds())),
        });
    }
}

#[inline]
fn collide_pair(
    [a, b]: [&Course; 2],
    (parts, part_bounds): (&[Convex], &[Aabb]),
    margin: f64,
    bodies: &Slots<Body>,
    found: &mut Vec<Contact>,
) {
    let (body, other) = (&bodies[a.id.0], &bodies[b.id.0]);
    // Either may be stopped short, so the margin covers the travel of both.
    let (margin, travel) = (margin + a.reach + b.reach, a.travel - b.travel);
    let mut touch = |manifold: Option<Manifold>| {
        if let Some(manifold) = manifold {
            found.push(Contact::new((a.id, body), Some((b.id, other)), other.friction, &manifold));
        }
    };
    let parts_near = |course: &Course, area: Aabb| {
        let is_few = course.parts.len() <= FEW_PARTS;
        course.parts.clone().filter(move |&part| is_few || part_bounds[part].overlaps(&area))
    };
    match (disc_of(body, travel), disc_of(other, -travel)) {
        (Some(disc), Some(other)) => touch(disc.against_disc(other.centre, other.radius, margin)),
        (Some(disc), None) => parts_near(b, a.bounds)
            .for_each(|part| touch(disc.against_polygon(&parts[part], margin))),
        (None, Some(disc)) => parts_near(a, b.bounds).for_each(|part| {
            touch(disc.against_polygon(&parts[part], margin).map(Manifold::flipped))
        }),
        (None, None) => {
            for own in parts_near(a, b.bounds) {
                for part in parts_near(b, part_bounds[own]) {
                    touch(sat::polygons(&parts[own], &parts[part], travel, margin));
                }
            }
        }
    }
}

#[inline]
fn disc_of(body: &Body, travel: Vec2) -> Option<Disc> {
    body.shape.disc_radius().map(|radius| Disc { centre: body.position, radius, travel })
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
    let mut touch = |face: &Face, manifold: Manifold| {
        let kept = body.socket.map_or(Some(manifold), |at| manifold.outside(at, SOCKET_RADIUS));
        if let Some(manifold) = kept {
            found.push(Contact::new((course.id, body), None, face.friction, &manifold));
        }
    };
    match disc_of(body, course.travel) {
        Some(disc) if ground.is_solid(disc.centre) => {
            if let Some(face) = nearest_face(ground, disc.centre) {
                touch(&face, disc.out_through(&face));
            }
        }
        Some(disc) => {
            for face in faces.iter() {
                let both =
                    [disc.against_face(face, PATH_MARGIN), disc.against_corner(face, PATH_MARGIN)];
                both.into_iter().flatten().for_each(|manifold| touch(face, manifold));
            }
        }
        None => {}
    }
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
            face.junctions[end] = known.junctions[end];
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
