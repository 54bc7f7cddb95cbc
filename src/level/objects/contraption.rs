//! A ready-made machine of bodies and joints. `assembly::contraptions` builds each kind.

use super::Declaration;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::keyword::words;
use crate::level::schema::{DEGREES, FORCE, Field, MASS, PointList, SPEED, Scale, Slot, TRAVEL};
use crate::level::{Placement, Power, Transform, limits};

words!(ContraptionKind {
    Chain = "chain",
    Bridge = "bridge",
    SeeSaw = "see-saw",
    Trapdoor = "trapdoor",
    Lever = "lever",
    Drawbridge = "drawbridge",
    Lift = "lift",
    Cart = "cart",
    Platform = "platform",
    Pendulum = "pendulum",
    Gear = "gear",
    Vane = "vane",
    Plug = "plug",
    PitProp = "pit-prop",
    Stack = "stack",
    Pulley = "pulley",
    Bucket = "bucket",
    WaterWheel = "water-wheel"
});

#[derive(Clone, Debug, PartialEq)]
pub struct Contraption {
    pub kind: ContraptionKind,
    pub at: Vec2,
    pub to: Option<Vec2>,
    /// A platform's further stops.
    pub path: Vec<Vec2>,
    pub width: Option<f64>,
    pub mass: Option<f64>,
    pub speed: Option<f64>,
    pub force: Option<f64>,
    pub breaks: Option<f64>,
    pub angle: Option<f64>,
    /// The name of the body on the end of a chain. Empty for none.
    pub holds: String,
    pub power: Power,
}

/// A kind's value for each key that it has. Released values never change.
#[derive(Clone, Copy, Default)]
pub struct Keys {
    /// From `at`.
    pub to: Option<Vec2>,
    pub width: Option<f64>,
    pub mass: Option<f64>,
    pub speed: Option<f64>,
    pub force: Option<f64>,
    pub breaks: Option<f64>,
    pub angle: Option<f64>,
}

impl ContraptionKind {
    fn defaults(self) -> Keys {
        let (none, to) = (Keys::default(), |x, y| Some(vec2(x, y)));
        let unbreakable = Some(f64::INFINITY);
        match self {
            Self::Chain => Keys { to: to(0.0, 4.0), breaks: unbreakable, ..none },
            Self::Bridge => Keys { to: to(8.0, 0.0), breaks: unbreakable, ..none },
            Self::SeeSaw => Keys { to: to(3.0, 0.0), mass: Some(0.8), angle: Some(30.0), ..none },
            Self::Trapdoor => Keys { to: to(4.0, 0.0), force: Some(1.0), ..none },
            Self::Lever => Keys { to: to(0.0, -2.0), force: Some(3.0), ..none },
            Self::Drawbridge => {
                Keys { to: to(0.0, -5.0), mass: Some(1.2), angle: Some(90.0), ..none }
            }
            Self::Lift => Keys { to: to(0.0, 5.0), width: Some(3.0), mass: Some(0.4), ..none },
            Self::Cart => Keys { mass: Some(0.8), ..none },
            Self::Platform => Keys { to: to(6.0, 0.0), width: Some(3.0), speed: Some(2.0), ..none },
            Self::Pendulum => Keys { to: to(3.0, 4.0), width: Some(1.4), mass: Some(3.0), ..none },
            Self::Gear => Keys {
                width: Some(3.0),
                speed: Some(0.0),
                force: Some(200.0),
                angle: Some(0.0),
                ..none
            },
            Self::Vane => Keys { width: Some(2.6), ..none },
            Self::Plug => Keys { to: to(0.0, -1.0), force: Some(6.0), ..none },
            Self::PitProp => Keys {
                to: to(0.0, -4.0),
                width: Some(4.0),
                mass: Some(4.0),
                breaks: Some(8.0),
                ..none
            },
            Self::Stack => Keys { to: to(0.0, -4.0), width: Some(1.2), mass: Some(0.6), ..none },
            Self::Pulley => Keys { width: Some(1.6), ..none },
            Self::Bucket => Keys { width: Some(1.2), mass: Some(0.6), ..none },
            Self::WaterWheel => Keys { width: Some(5.0), mass: Some(1.5), ..none },
        }
    }

    pub(super) fn may_have_power(self) -> bool {
        matches!(self, Self::Trapdoor | Self::Drawbridge | Self::Platform | Self::Gear)
    }

    /// Whether it turns its link on, as a switch does.
    pub fn signals(self) -> bool {
        matches!(self, Self::Lever | Self::Vane | Self::Plug | Self::WaterWheel)
    }
}

impl Contraption {
    pub const DEFAULT: Self = Self {
        kind: ContraptionKind::Chain,
        at: vec2(0.0, 0.0),
        to: None,
        path: Vec::new(),
        width: None,
        mass: None,
        speed: None,
        force: None,
        breaks: None,
        angle: None,
        holds: String::new(),
        power: Power::DEFAULT,
    };

    fn is_powered(&self) -> bool {
        self.kind.may_have_power()
            && (self.kind != ContraptionKind::Gear || self.speed.is_some_and(|speed| speed != 0.0))
    }

    /// The value of each key that its kind has, as given or by default.
    pub fn keys(&self) -> Keys {
        let defaults = self.kind.defaults();
        let or = |own: Option<f64>, default: Option<f64>| default.map(|it| own.unwrap_or(it));
        Keys {
            to: defaults.to.map(|it| self.to.map_or(it, |to| to - self.at)),
            width: or(self.width, defaults.width),
            mass: or(self.mass, defaults.mass),
            speed: or(self.speed, defaults.speed),
            force: or(self.force, defaults.force),
            breaks: or(self.breaks, defaults.breaks),
            angle: or(self.angle, defaults.angle),
        }
    }
}

impl Declaration for Contraption {
    const TABLE: &str = "contraption";
    const PLACEMENT: Placement = Placement::Points;

    fn fields(&mut self) -> Vec<Field<'_>> {
        const WIDTH: Scale = Scale { range: 0.5..=32.0, step: 0.25 };
        let (kind, defaults, is_powered) = (self.kind, self.kind.defaults(), self.is_powered());
        let amount = |key, number, scale, default: Option<f64>| {
            Field::amount(key, number, scale, default.unwrap_or(0.0)).when(default.is_some())
        };
        let (to, is_platform) =
            (self.at + defaults.to.unwrap_or_default(), kind == ContraptionKind::Platform);
        let stops = PointList { is_on_map: true, is_ring: false, most: limits::PATH_STOPS };
        let [link, runs] = self.power.fields();
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::required("at", Slot::Point(&mut self.at)),
            Field::optional("to", Slot::End(&mut self.to, to)).when(defaults.to.is_some()),
            amount("width", &mut self.width, WIDTH, defaults.width),
            amount("mass", &mut self.mass, MASS, defaults.mass),
            amount(
                "speed",
                &mut self.speed,
                if is_platform { SPEED } else { TRAVEL },
                defaults.speed,
            ),
            amount("force", &mut self.force, FORCE, defaults.force),
            amount("breaks", &mut self.breaks, FORCE, defaults.breaks),
            amount("angle", &mut self.angle, DEGREES, defaults.angle),
            Field::optional("holds", Slot::Text(&mut self.holds))
                .when(kind == ContraptionKind::Chain),
            link.when(kind.signals() || is_powered),
            Field { applies: runs.applies && is_powered, ..runs },
            Field::optional("path", Slot::Points(&mut self.path, stops)).when(is_platform),
        ]
    }

    fn extent(&self) -> Option<Aabb> {
        let keys = self.keys();
        let reach = keys.to.unwrap_or_default();
        let from = if self.kind == ContraptionKind::SeeSaw { self.at - reach } else { self.at };
        let path = self.path.iter().copied().filter(|_| self.kind == ContraptionKind::Platform);
        let margin = match (keys.to, keys.width) {
            (None, width) => width.unwrap_or(2.0) / 2.0,
            (Some(_), _) => 0.4,
        };
        Some(path.fold(Aabb::spanning(from, self.at + reach), Aabb::including).grown(margin))
    }

    fn link(&self) -> Option<&str> {
        self.power.link().filter(|_| self.kind.signals() || self.is_powered())
    }

    fn transform(&mut self, transform: Transform) {
        // Its points have been moved already, so a `to` that it was given is in place.
        let defaults = self.kind.defaults();
        self.to = self.to.or(defaults.to.map(|reach| self.at + transform.vector(reach)));
        if transform.is_flip()
            && matches!(self.kind, ContraptionKind::Drawbridge | ContraptionKind::Gear)
        {
            self.angle = self.angle.or(defaults.angle).map(|it| transform.sense(it));
            self.speed = self.speed.map(|it| transform.sense(it));
        }
    }
}
