//! One joint of a level, and what works it.

use std::ops::Range;

use crate::geometry::Vec2;
use crate::level::{JointKind, Link, Wiring};
use crate::physics::{BodyId, Joint};

/// Travel is in radians for a hinge, and in tiles for a slider.
#[derive(Clone, Debug)]
pub struct Fastening {
    pub kind: JointKind,
    /// The indices of its parts. The second is `None` for the rock.
    pub parts: [Option<usize>; 2],
    /// Its point on each, on the map at the start.
    pub ends: [Vec2; 2],
    pub axis: Vec2,
    pub limits: Option<[f64; 2]>,
    pub friction: f64,
    pub length: Option<f64>,
    /// The stiffness and the damping of a spring.
    pub spring: [f64; 2],
    /// The fixed points that a rope runs over.
    pub over: Option<[Vec2; 2]>,
    /// The force that breaks it.
    pub strength: f64,
    pub control: Control,
    pub mount: Mount,
    /// Whether it is a `[[joint]]`.
    pub is_authored: bool,
}

/// What the rules do with a joint in each tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    None,
    /// Turns while it has power, and brakes while it has none.
    Motor {
        speed: f64,
        force: f64,
        wiring: Wiring,
    },
    /// Returns to its start with up to `force`, and is locked there while it has no power.
    Sprung {
        force: f64,
        wiring: Wiring,
    },
    /// Goes to `travel` while it has power, and back while it has none.
    Servo {
        travel: f64,
        force: f64,
        wiring: Wiring,
    },
    /// Each turns its link on: while thrown, while spun, or once drawn out, which frees it.
    Lever(Option<Link>),
    /// With the radians a second at which it turns on, and off again.
    Vane(Option<Link>, [f64; 2]),
    Plug(Option<Link>),
    /// When it breaks, so do all of these joints.
    Splinters(Range<usize>),
}

/// The picture of what holds a joint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    Hidden,
    Pin,
    /// On the nearest rock.
    Bracket,
    /// On the floor below.
    Trestle,
    /// A bracket, and a rod to the centre of the part.
    Rod,
}

impl Fastening {
    pub(super) fn new(kind: JointKind, parts: [Option<usize>; 2], at: Vec2) -> Self {
        Self {
            kind,
            parts,
            ends: [at; 2],
            axis: Vec2::x(),
            limits: None,
            friction: 0.0,
            length: None,
            spring: [0.0; 2],
            over: None,
            strength: f64::INFINITY,
            control: Control::None,
            mount: Mount::Hidden,
            is_authored: false,
        }
    }

    /// A hinge, which stands on a bracket if it is to the rock.
    pub(super) fn hinge(part: usize, other: Option<usize>, at: Vec2) -> Self {
        let mount = if other.is_some() { Mount::Hidden } else { Mount::Bracket };
        Self { mount, ..Self::new(JointKind::Hinge, [Some(part), other], at) }
    }

    pub fn link(&self) -> Option<Link> {
        match self.control {
            Control::Motor { wiring, .. }
            | Control::Sprung { wiring, .. }
            | Control::Servo { wiring, .. } => wiring.map(|(link, _)| link),
            Control::Lever(link) | Control::Vane(link, _) | Control::Plug(link) => link,
            Control::None | Control::Splinters(_) => None,
        }
    }

    /// The joint between these bodies, which stand as its parts do at the start.
    pub fn joint(&self, body: BodyId, other: Option<BodyId>) -> Joint {
        let mut joint = match (self.kind, self.over) {
            (JointKind::Hinge, _) => Joint::hinge(body, other, self.ends[0]),
            (JointKind::Weld, _) => Joint::weld(body, other, self.ends[0]),
            (JointKind::Slider, _) => Joint::slider(body, other, self.axis),
            (JointKind::Rope, None) => Joint::rope(body, other, self.ends),
            (JointKind::Rope, Some(over)) => Joint::rope_over(body, other, self.ends, over),
            (JointKind::Spring, _) => {
                Joint::spring(body, other, self.ends, self.spring[0], self.spring[1])
            }
        };
        if let Some([least, most]) = self.limits {
            joint = joint.with_limits(least, most);
        }
        if let Some(length) = self.length {
            joint = joint.with_length(length);
        }
        joint.with_friction(self.friction).breaking_at(self.strength)
    }
}
