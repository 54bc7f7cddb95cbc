//! The bodies and joints that a level's objects make. The sim puts them in its world, and the
//! renderer, the preview and the checks read them as they stand at the start.

mod cargo;
mod contraptions;
mod fastening;
mod part;

use std::collections::BTreeMap;

pub use fastening::{Control, Fastening, Mount};
pub use part::{Look, Part, Source};

use super::objects::{Body, Cargo, Joint};
use super::tuning::gadget::FLAIL_MASS;
use super::{CargoKind, Draft, JointKind, Links, Object, ObjectKind, Wiring, limits};
use crate::geometry::{Aabb, Vec2};

/// The parts of `[[body]]` tables come first, and the joints of `[[joint]]` tables last, each in the
/// order of the file.
#[derive(Debug, Default)]
pub struct Assembly {
    pub parts: Vec<Part>,
    pub joints: Vec<Fastening>,
    pub platforms: Vec<Platform>,
    /// The index of the part with each name.
    names: BTreeMap<String, usize>,
}

/// A driven part that goes from stop to stop and back.
#[derive(Debug)]
pub struct Platform {
    pub part: usize,
    pub stops: Vec<Vec2>,
    /// Tiles a second.
    pub speed: f64,
    pub wiring: Wiring,
}

impl Assembly {
    pub fn new(draft: &Draft) -> Self {
        Self::of(&draft.objects, &Links::of(&draft.objects), draft.gravity)
    }

    /// A body with no valid shape makes no part, and a joint to no known body holds none.
    pub fn of<'a>(
        objects: impl IntoIterator<Item = &'a Object> + Clone,
        links: &Links,
        gravity: Vec2,
    ) -> Self {
        let mut all = Self::default();
        for pass in ["body", "cargo", "contraption", "joint"] {
            for object in objects.clone().into_iter().filter(|object| object.kind.table() == pass) {
                if all.parts.len() > limits::SHOWN_EXCESS * limits::PARTS {
                    return all;
                }
                let (first, link) = (all.parts.len(), links.get(&object.kind));
                match &object.kind {
                    ObjectKind::Body(body) => all.parts.extend(own_body(object, body)),
                    ObjectKind::Cargo(it) => cargo::build(&mut all, object.area(), it, link),
                    ObjectKind::Contraption(it) => {
                        contraptions::build(&mut all, object, it, link, gravity)
                    }
                    ObjectKind::Joint(it) => {
                        all.add_joint(object, it, link.map(|link| (link, it.power.runs)))
                    }
                    _ => {}
                }
                if let Some(name) = object.kind.name().filter(|_| all.parts.len() > first) {
                    all.parts[first].name = name.to_owned();
                    all.names.insert(name.to_owned(), first);
                }
            }
        }
        all
    }

    /// Adds the ball of a ship's flail, `at` the ship.
    pub fn add_flail(&mut self, at: Vec2) {
        let ball = Cargo {
            kind: CargoKind::WreckingBall,
            mass: Some(FLAIL_MASS),
            deliver: false,
            ..Cargo::DEFAULT
        };
        cargo::build(self, Aabb::around(at, 0.5), &ball, None);
    }

    fn add(&mut self, part: Part) -> usize {
        self.parts.push(part);
        self.parts.len() - 1
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.names.get(name.trim()).copied()
    }

    fn add_joint(&mut self, object: &Object, joint: &Joint, wiring: Wiring) {
        let unit = if joint.kind == JointKind::Hinge { 1_f64.to_radians() } else { 1.0 };
        let motor = joint.motor().map(|(speed, force)| Control::Motor {
            speed: speed * unit,
            force,
            wiring,
        });
        let parts = [0, 1].map(|side| self.named(joint.bodies.get(side)?));
        // A door or a paddle holds liquid back, and so does a tub of welded planks.
        if joint.kind == JointKind::Weld || !joint.has_two_ends() && joint.bodies.len() == 1 {
            parts.into_iter().flatten().for_each(|part| self.parts[part].is_watertight = true);
        }
        self.joints.push(Fastening {
            ends: [joint.at, joint.far_end()].map(|point| object.place(point)),
            axis: joint.axis.and_then(|axis| axis.try_normalize(0.0)).unwrap_or(Joint::AXIS),
            limits: joint
                .limits
                .filter(|_| joint.can_travel())
                .map(|limits| (limits * unit).into()),
            friction: if joint.can_travel() { joint.friction } else { 0.0 },
            length: joint.length.filter(|_| joint.has_two_ends()),
            spring: [joint.stiffness, joint.damping],
            strength: joint.breaks.unwrap_or(f64::INFINITY),
            control: motor.unwrap_or(Control::None),
            mount: if joint.bodies.len() == 2 { Mount::Pin } else { Mount::Bracket },
            is_authored: true,
            ..Fastening::new(joint.kind, parts, Vec2::zeros())
        });
    }
}

fn own_body(object: &Object, body: &Body) -> Option<Part> {
    let (at, angle) = (object.place(body.at), body.angle.to_radians());
    let part = match body.radius {
        Some(radius) => Part { angle, ..Part::disc(radius, at) },
        None => Part::polygon(&body.outline(), at, angle)?,
    };
    let middle = (body.cargo && body.hooks.is_empty()).then(Vec2::zeros);
    Some(Part {
        mass: body.mass.unwrap_or(body.natural_mass()),
        material: body.material,
        hooks: body.hooks.iter().map(|hook| hook + part.origin).chain(middle).collect(),
        is_cargo: body.cargo,
        is_pulley: body.pulley,
        is_watertight: body.watertight || is_concave(&part.outline),
        source: Source::Body,
        paint: super::paint::parse(&body.paint).unwrap_or_default(),
        ..part
    })
}

/// Whether a clockwise outline has a hollow, which could hold liquid.
fn is_concave(outline: &[Vec2]) -> bool {
    let corner = |index: usize| outline[index % outline.len()];
    (0..outline.len())
        .any(|i| (corner(i + 1) - corner(i)).perp(&(corner(i + 2) - corner(i + 1))) < -1e-6)
}
