//! A joint between two named bodies, or between one and the rock.

use super::Declaration;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::keyword::words;
use crate::level::schema::{FORCE, Field, Scale, Slot, TRAVEL};
use crate::level::{Placement, Power, Transform, limits};

words!(JointKind { Hinge = "hinge", Slider = "slider", Weld = "weld", Rope = "rope", Spring = "spring" });

/// Travel is in degrees for a hinge, and in tiles for the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Joint {
    pub kind: JointKind,
    pub bodies: Vec<String>,
    pub at: Vec2,
    /// A rope's or a spring's point on the second body, or on the rock.
    pub to: Option<Vec2>,
    pub axis: Option<Vec2>,
    pub limits: Option<Vec2>,
    pub speed: Option<f64>,
    pub force: Option<f64>,
    pub friction: f64,
    pub length: Option<f64>,
    pub stiffness: f64,
    pub damping: f64,
    pub breaks: Option<f64>,
    pub power: Power,
}

impl Joint {
    pub const DEFAULT: Self = Self {
        kind: JointKind::Hinge,
        bodies: Vec::new(),
        at: vec2(0.0, 0.0),
        to: None,
        axis: None,
        limits: None,
        speed: None,
        force: None,
        friction: 0.0,
        length: None,
        stiffness: 20.0,
        damping: 1.0,
        breaks: None,
        power: Power::DEFAULT,
    };
    pub const AXIS: Vec2 = vec2(1.0, 0.0);
    /// The force of a motor that is given none.
    const FORCE: f64 = 1000.0;

    pub fn has_two_ends(&self) -> bool {
        matches!(self.kind, JointKind::Rope | JointKind::Spring)
    }

    pub fn can_travel(&self) -> bool {
        matches!(self.kind, JointKind::Hinge | JointKind::Slider)
    }

    /// The motor's speed and force, if it has one.
    pub fn motor(&self) -> Option<(f64, f64)> {
        let has_motor = self.can_travel() && (self.speed.is_some() || self.force.is_some());
        has_motor.then(|| (self.speed.unwrap_or(0.0), self.force.unwrap_or(Self::FORCE)))
    }

    /// Its second point. That of a rope or a spring with none is where the designer first puts it.
    pub fn far_end(&self) -> Vec2 {
        if self.has_two_ends() { self.to.unwrap_or(self.at - Vec2::y() * 3.0) } else { self.at }
    }
}

impl Declaration for Joint {
    const TABLE: &str = "joint";
    const PLACEMENT: Placement = Placement::Points;

    fn fields(&mut self) -> Vec<Field<'_>> {
        const SPAN: Scale = Scale { range: 0.0..=2.0 * limits::MAP_SIDE as f64, step: 0.25 };
        const WAY: Scale = Scale { range: -3600.0..=3600.0, step: 0.25 };
        let (kind, travels, spans, to) =
            (self.kind, self.can_travel(), self.has_two_ends(), self.far_end());
        let (has_motor, span) = (self.motor().is_some(), (to - self.at).norm());
        let own = [
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::required("bodies", Slot::Names(&mut self.bodies)),
            Field::required("at", Slot::Point(&mut self.at)),
            Field::optional("to", Slot::End(&mut self.to, to)).when(spans),
            Field::optional("axis", Slot::Pair(&mut self.axis, WAY, Self::AXIS))
                .when(kind == JointKind::Slider),
            Field::optional("limits", Slot::Pair(&mut self.limits, TRAVEL, Vec2::repeat(f64::NAN)))
                .when(travels),
            Field::amount("speed", &mut self.speed, TRAVEL, f64::NAN).when(travels),
            Field::amount(
                "force",
                &mut self.force,
                FORCE,
                if has_motor { Self::FORCE } else { f64::NAN },
            )
            .when(travels),
            Field::number("friction", &mut self.friction, FORCE).when(travels),
            Field::number("stiffness", &mut self.stiffness, FORCE).when(kind == JointKind::Spring),
            Field::number("damping", &mut self.damping, FORCE).when(kind == JointKind::Spring),
            Field::amount("length", &mut self.length, SPAN, span).when(spans),
            Field::amount("breaks", &mut self.breaks, FORCE, f64::NAN),
        ];
        own.into_iter()
            .chain(self.power.fields().map(|it| Field { applies: it.applies && has_motor, ..it }))
            .collect()
    }

    fn extent(&self) -> Option<Aabb> {
        Some(Aabb::spanning(self.at, self.far_end()).grown(0.25))
    }

    fn link(&self) -> Option<&str> {
        self.power.link().filter(|_| self.motor().is_some())
    }

    fn transform(&mut self, transform: Transform) {
        if self.kind == JointKind::Slider {
            self.axis = Some(transform.vector(self.axis.unwrap_or(Self::AXIS)))
                .filter(|&it| it != Self::AXIS);
        } else if transform.is_flip() {
            self.speed = self.speed.map(|speed| transform.sense(speed));
            self.limits = self.limits.map(|limits| limits.yx().map(|it| transform.sense(it)));
        }
    }
}
