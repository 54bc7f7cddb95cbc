//! The parts and joints of each kind of contraption. Stored flights depend on every number.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::{Assembly, Control, Fastening, Look, Mount, Part, Platform};
use crate::geometry::{Aabb, Convex, Vec2, heading, rotated, vec2};
use crate::level::Material::{Steel, Stone, Wood};
use crate::level::objects::{Contraption, Keys};
use crate::level::tuning::mechanism;
use crate::level::{ContraptionKind, JointKind, Link, Object, Wiring};

/// The thickness of a beam, and of a deck, in tiles.
const BEAM: f64 = 0.3;
const DECK: f64 = 0.4;
/// Tiles from the end of a beam to its hook.
const INSET: f64 = 0.2;

/// A contraption on the map, with the value of each of its keys.
struct Plan<'a> {
    all: &'a mut Assembly,
    at: Vec2,
    to: Vec2,
    /// From `at` to `to`: the tiles, and the unit vector.
    length: f64,
    way: Vec2,
    width: f64,
    mass: f64,
    speed: f64,
    force: f64,
    breaks: f64,
    /// Radians.
    angle: f64,
    link: Option<Link>,
    wiring: Wiring,
    /// Tiles/s².
    gravity: f64,
}

pub(super) fn build(
    all: &mut Assembly,
    object: &Object,
    it: &Contraption,
    link: Option<Link>,
    gravity: Vec2,
) {
    let Keys { to, width, mass, speed, force, breaks, angle } = it.keys();
    let [width, mass, speed, force, breaks, degrees] =
        [width, mass, speed, force, breaks, angle].map(Option::unwrap_or_default);
    let (at, reach) = (object.place(it.at), to.unwrap_or_default());
    // The checks refuse a length outside this range, but the designer draws a draft before they do.
    let length = reach.norm().clamp(0.5, crate::level::limits::BODY_SIDE);
    let way = reach.try_normalize(0.0).unwrap_or(Vec2::x());
    let (to, wiring) = (at + way * length, link.map(|link| (link, it.power.runs)));
    let (angle, gravity) = (degrees.to_radians(), gravity.norm());
    let first = all.parts.len();
    let plan = Plan {
        all: &mut *all,
        at,
        to,
        length,
        way,
        width,
        mass,
        speed,
        force,
        breaks,
        angle,
        link,
        wiring,
        gravity,
    };
    match it.kind {
        ContraptionKind::Chain => plan.chain(&it.holds),
        ContraptionKind::Bridge => plan.bridge(),
        ContraptionKind::SeeSaw => plan.see_saw(),
        ContraptionKind::Trapdoor => plan.trapdoor(),
        ContraptionKind::Lever => plan.lever(),
        ContraptionKind::Drawbridge => plan.drawbridge(),
        ContraptionKind::Lift => plan.lift(),
        ContraptionKind::Cart => plan.cart(),
        ContraptionKind::Platform => plan.platform(
            [at, at + reach]
                .into_iter()
                .chain(it.path.iter().map(|&it| object.place(it)))
                .collect(),
        ),
        ContraptionKind::Pendulum => plan.pendulum(),
        ContraptionKind::Gear => plan.gear(),
        ContraptionKind::Vane => plan.vane(),
        ContraptionKind::Plug => plan.plug(),
        ContraptionKind::PitProp => plan.pit_prop(),
        ContraptionKind::Stack => plan.stack(),
        ContraptionKind::Pulley => plan.pulley(),
        ContraptionKind::Bucket => plan.bucket(),
        ContraptionKind::WaterWheel => plan.water_wheel(),
    }
    let is_open = |look| {
        matches!(
            look,
            Look::ChainLink | Look::BridgePlank | Look::Lever(_) | Look::Bob | Look::Wheel
        )
    };
    all.parts[first..].iter_mut().for_each(|part| part.is_watertight = !is_open(part.look));
}

impl Plan<'_> {
    /// How many pieces of about `pitch` tiles make the length.
    fn count(&self, pitch: f64) -> u32 {
        (self.length / pitch).round().max(1.0) as u32
    }

    /// Hinges a part between each point and the next, from the rock on. Returns the last part.
    fn string(&mut self, points: &[Vec2], part: impl Fn([Vec2; 2]) -> Part) -> Option<usize> {
        points.array_windows().fold(None, |last, &ends| {
            let next = self.all.add(part(ends));
            self.all
                .joints
                .push(Fastening { strength: self.breaks, ..Fastening::hinge(next, last, ends[0]) });
            Some(next)
        })
    }

    /// A beam from `at` to `to`, with a hook near its tip.
    fn beam(&self, thickness: f64) -> Part {
        Part::bar([self.at, self.to], thickness).hooked([[self.length / 2.0 - INSET, 0.0]])
    }

    /// Adds `part`, with a hinge to the rock at `at` that `change` finishes.
    fn pivot(self, part: Part, change: impl FnOnce(Fastening) -> Fastening) {
        let part = self.all.add(part);
        self.all.joints.push(change(Fastening::hinge(part, None, self.at)));
    }

    fn chain(mut self, holds: &str) {
        let count = self.count(0.5);
        let points: Vec<_> =
            (0..=count).map(|i| self.at.lerp(&self.to, f64::from(i) / f64::from(count))).collect();
        let link = |ends| Part {
            drag: [0.5, 2.0],
            ..Part::bar(ends, 0.16).made(0.06, Steel, Look::ChainLink)
        };
        let Some(last) = self.string(&points, link) else { return };
        match self.all.named(holds) {
            Some(load) => {
                let hinge = Fastening::hinge(load, Some(last), self.to);
                self.all.joints.push(Fastening {
                    strength: self.breaks,
                    mount: Mount::Pin,
                    ..hinge
                });
            }
            None => self.all.parts[last]
                .hooks
                .push(vec2(self.length / f64::from(count) / 2.0 - 0.05, 0.0)),
        }
    }

    fn bridge(mut self) {
        /// As a fraction of the span. Any less, and a load would strain the ends many times over.
        const SAG: f64 = 0.06;
        let count = self.count(0.8);
        let point = |plank: u32| {
            let t = f64::from(plank) / f64::from(count);
            self.at.lerp(&self.to, t)
                + Vec2::y() * (4.0 * SAG * (self.to.x - self.at.x).abs() * t * (1.0 - t))
        };
        let points: Vec<_> = (0..=count).map(point).collect();
        let plank = |ends| Part {
            drag: [1.0, 2.0],
            ..Part::bar(ends, 0.24).made(0.2, Wood, Look::BridgePlank)
        };
        let Some(last) = self.string(&points, plank) else { return };
        self.all
            .joints
            .push(Fastening { strength: self.breaks, ..Fastening::hinge(last, None, self.to) });
    }

    fn see_saw(self) {
        let (end, limit) = (self.length - INSET, self.angle.abs());
        let plank =
            Part::bar([self.at * 2.0 - self.to, self.to], BEAM).hooked([[-end, 0.0], [end, 0.0]]);
        let plank = plank.made(self.mass, Wood, Look::Plain);
        self.pivot(plank, |hinge| Fastening {
            limits: Some([-limit, limit]),
            friction: 0.15,
            mount: Mount::Trestle,
            ..hinge
        });
    }

    /// `force` is what it takes at the tip to open it.
    fn trapdoor(self) {
        let door = Part {
            gravity_scale: 0.0,
            ..self.beam(BEAM).made(0.1 * self.length, Wood, Look::Plain)
        };
        let control = Control::Sprung { force: self.force * self.length, wiring: self.wiring };
        self.pivot(door, |hinge| Fastening { limits: Some([-1.6, 1.6]), control, ..hinge });
    }

    /// `force` is what it takes at the handle to move it.
    fn lever(self) {
        let arm =
            Part { gravity_scale: 0.0, ..self.beam(0.18).made(0.3, Steel, Look::Lever(self.link)) };
        let (friction, control) = (self.force * self.length, Control::Lever(self.link));
        self.pivot(arm, |hinge| Fastening {
            limits: Some([-0.9, 0.9]),
            friction,
            control,
            ..hinge
        });
    }

    /// Its friction holds it within 12° of upright, and its own weight takes it down from there.
    fn drawbridge(self) {
        let deck = Part { drag: [0.0, 1.0], ..self.beam(DECK).made(self.mass, Wood, Look::Plain) };
        let weight = self.mass * self.gravity * self.length / 2.0;
        let servo = Control::Servo {
            travel: self.angle,
            force: 3.0 * weight + 10.0 * self.length,
            wiring: self.wiring,
        };
        let (limits, control) =
            (Some([0.0, self.angle]), self.link.map_or(Control::None, |_| servo));
        self.pivot(deck, |hinge| Fastening { limits, friction: 0.2 * weight, control, ..hinge });
    }

    /// The deck rests at `at`. `mass` on it, if `to` is lower, or else on the counterweight, moves it.
    fn lift(self) {
        const DECK_MASS: f64 = 1.5;
        const WEIGHT: Vec2 = vec2(1.8, 1.2);
        /// Tiles from the deck's highest place up to the wheels, and from them down to the weight's.
        const HEADROOM: [f64; 2] = [3.0, 3.0];
        let (drop, top) = (self.to.y - self.at.y, self.at.y.min(self.to.y) - HEADROOM[0]);
        let (side, surplus) =
            (if self.to.x < self.at.x { -1.0 } else { 1.0 }, self.mass.copysign(drop));
        let weight_at =
            vec2(self.at.x + side * (self.width / 2.0 + 1.5), top + HEADROOM[1] + drop.max(0.0));
        let deck =
            Part::block(self.width, DECK, self.at).made(DECK_MASS + self.mass, Steel, Look::Deck);
        let weight = Part::block(WEIGHT.x, WEIGHT.y, weight_at).hooked([[0.0, 0.0]]);
        let weight = weight.made(deck.mass + surplus, Steel, Look::Weight);
        let [deck, weight] =
            [deck, weight].map(|part| self.all.add(Part { drag: [0.35, 0.0], ..part }));
        let rail = |part, at| Fastening {
            axis: Vec2::y(),
            ..Fastening::new(JointKind::Slider, [Some(part), None], at)
        };
        let ends = [self.at, weight_at];
        self.all.joints.extend([
            Fastening { limits: Some([0.0, drop]), mount: Mount::Pin, ..rail(deck, self.at) },
            rail(weight, weight_at),
            Fastening {
                ends,
                over: Some(ends.map(|end| vec2(end.x, top))),
                ..Fastening::new(JointKind::Rope, [Some(deck), Some(weight)], self.at)
            },
        ]);
    }

    /// `at` is on the floor, under its middle.
    fn cart(self) {
        const WHEEL: f64 = 0.28;
        let slab = |min, max| {
            Convex::from_clockwise(&Aabb::spanning(Vec2::from(min), Vec2::from(max)).corners())
        };
        let pieces = [
            slab([-1.1, 0.29], [1.1, 0.45]),
            slab([-1.1, -0.45], [-0.94, 0.29]),
            slab([0.94, -0.45], [1.1, 0.29]),
        ];
        let middle = self.at - Vec2::y() * (0.45 + 2.0 * WHEEL - 0.14);
        let tub = Part::of_pieces(&pieces, middle, 0.0).hooked([[-1.05, 0.2], [1.05, 0.2]]);
        let tub = self.all.add(tub.made(0.7 * self.mass, Steel, Look::Cart));
        for aside in [-0.7, 0.7] {
            let axle = self.at + vec2(aside, -WHEEL);
            let wheel = Part {
                rolling: 0.03,
                ..Part::disc(WHEEL, axle).made(0.15 * self.mass, Steel, Look::Wheel)
            };
            let wheel = self.all.add(wheel);
            self.all.joints.push(Fastening::hinge(wheel, Some(tub), axle));
        }
    }

    fn platform(self, stops: Vec<Vec2>) {
        let part = self.all.add(Part::block(self.width, DECK, self.at).made(
            f64::INFINITY,
            Steel,
            Look::Deck,
        ));
        self.all.platforms.push(Platform {
            part,
            stops,
            speed: self.speed.abs(),
            wiring: self.wiring,
        });
    }

    fn pendulum(self) {
        let bob = Part::disc(self.width / 2.0, self.to).hooked([[0.0, 0.0]]).made(
            self.mass,
            Steel,
            Look::Bob,
        );
        self.pivot(bob, |hinge| Fastening { mount: Mount::Rod, ..hinge });
    }

    /// All gears have teeth of one size, so any two mesh when their rims are 0.4 tile apart.
    fn gear(self) {
        const PITCH: f64 = 0.9;
        const TOOTH: [[f64; 2]; 4] = [[-0.09, -0.35], [0.09, -0.35], [0.19, 0.04], [-0.19, 0.04]];
        let radius = self.width / 2.0;
        let teeth = (TAU * (radius + 0.2) / PITCH).round() as u32;
        let turn = |tooth: u32| TAU * f64::from(tooth) / f64::from(teeth);
        let tooth =
            |i| Convex::from_clockwise(&TOOTH.map(|[x, y]| rotated(vec2(x, y - radius), turn(i))));
        let rim: Vec<_> = (0..teeth).map(|i| heading(turn(i) + turn(1) / 2.0) * radius).collect();
        let pieces: Vec<_> =
            Convex::split(&rim).into_iter().flatten().chain((0..teeth).map(tooth)).collect();
        let gear = Part::of_pieces(&pieces, self.at, self.angle).hooked([[0.0, -0.7 * radius]]);
        let gear = gear.made(0.8 * radius * radius, Steel, Look::Gear { radius, teeth });
        let motor = Control::Motor {
            speed: self.speed.to_radians(),
            force: self.force,
            wiring: self.wiring,
        };
        let (control, friction) =
            if self.speed == 0.0 { (Control::None, 0.3 * radius) } else { (motor, 0.0) };
        self.pivot(gear, |hinge| Fastening { control, friction, mount: Mount::Pin, ..hinge });
    }

    fn vane(self) {
        let blades = [Convex::rectangle(self.width, 0.2), Convex::rectangle(0.2, self.width)];
        let vane = Part::of_pieces(&blades, self.at, 0.0).made(
            0.4,
            Steel,
            Look::Vane { radius: self.width / 2.0 },
        );
        let control = Control::Vane(self.link, mechanism::SPINNING);
        self.pivot(Part { drag: [0.0, 0.12], ..vane }, |hinge| Fastening {
            control,
            friction: 0.01,
            mount: Mount::Trestle,
            ..hinge
        });
    }

    /// It comes out toward `to`, under a pull of `force` more than its weight.
    fn plug(self) {
        let angle = libm::atan2(self.way.y, self.way.x) + FRAC_PI_2;
        let plug = Part { angle, ..Part::block(0.9, 1.4, self.at) }.hooked([[0.0, -0.67]]);
        let plug = self.all.add(plug.made(0.5, Steel, Look::Plug));
        self.all.joints.push(Fastening {
            axis: self.way,
            limits: Some([0.0, f64::INFINITY]),
            friction: self.force + 0.5 * self.gravity * self.way.y.max(0.0),
            control: Control::Plug(self.link),
            ..Fastening::new(JointKind::Slider, [Some(plug), None], self.at)
        });
    }

    /// A post under a slab of `mass`. A sideways pull of `force` snaps it.
    fn pit_prop(self) {
        const HALF_MASS: f64 = 0.15;
        const SLAB: f64 = 1.0;
        let (middle, first) = ((self.at + self.to) / 2.0, self.all.joints.len());
        let half = |ends| Part::bar(ends, 0.36).made(HALF_MASS, Wood, Look::Plain);
        let lower = self.all.add(half([self.at, middle]));
        let upper =
            self.all.add(half([middle, self.to]).hooked([[INSET - self.length / 4.0, 0.0]]));
        let slab = Part::block(self.width, SLAB, self.to - Vec2::y() * (SLAB / 2.0));
        let slab = self.all.add(slab.made(self.mass, Stone, Look::Plain));
        for (parts, at, halves) in [
            ([Some(lower), None], self.at, 2.0),
            ([Some(upper), Some(lower)], middle, 1.0),
            ([Some(slab), Some(upper)], self.to, 0.0),
        ] {
            let strength =
                vec2((self.mass + halves * HALF_MASS) * self.gravity, self.breaks).norm();
            let control = Control::Splinters(first..first + 3);
            self.all.joints.push(Fastening {
                strength,
                control,
                ..Fastening::new(JointKind::Weld, parts, at)
            });
        }
    }

    /// Blocks of `mass` each, from the floor at `at` up to `to`.
    fn stack(self) {
        let count = self.count(0.8);
        let height = (self.to.y - self.at.y).abs().max(0.5) / f64::from(count);
        for course in 0..count {
            let at = self.at.lerp(&self.to, (f64::from(course) + 0.5) / f64::from(count));
            let block = Part::block(self.width, height, at).made(self.mass, Stone, Look::Plain);
            self.all.add(if course + 1 == count || course == 0 {
                block.hooked([[0.0, 0.0]])
            } else {
                block
            });
        }
    }

    /// `at` is on the floor, under its middle. Its rim has a lead weight, so afloat it rolls over and fills.
    /// Its handle rights it, and the hook under it tips it out.
    fn bucket(self) {
        const SIDE: [[f64; 2]; 4] = [[0.78, -0.7], [0.9, -0.7], [0.72, 0.7], [0.6, 0.7]];
        const BOTTOM: [[f64; 2]; 4] = [[-0.62, 0.58], [0.62, 0.58], [0.62, 0.7], [-0.62, 0.7]];
        const HANDLE: [[f64; 2]; 4] = [[-0.1, -1.46], [0.1, -1.46], [0.1, -1.34], [-0.1, -1.34]];
        let scale = self.width / 1.8;
        let piece = |corners: [[f64; 2]; 4]| {
            Convex::from_clockwise(&corners.map(|it| Vec2::from(it) * scale))
        };
        let other_side = [1, 0, 3, 2].map(|corner| [-SIDE[corner][0], SIDE[corner][1]]);
        let (pieces, middle) =
            ([BOTTOM, SIDE, other_side, HANDLE].map(piece), self.at - Vec2::y() * 0.7 * scale);
        let bucket = Part::balanced_on(vec2(0.3, -0.35) * scale, &pieces, middle, 0.0);
        let bucket = bucket.hooked([[0.0, -1.4 * scale], [0.0, 0.64 * scale]]);
        self.all.add(Part {
            drag: [0.0, 1.0],
            ..bucket.made(self.mass, Steel, Look::Bucket { scale })
        });
    }

    fn water_wheel(self) {
        let blade = |turn: u8| {
            let corners = Convex::rectangle(self.width, 0.2);
            corners.placed(Vec2::zeros(), nalgebra::UnitComplex::new(TAU * f64::from(turn) / 8.0))
        };
        let wheel = Part::of_pieces(&[0, 1, 2, 3].map(blade), self.at, 0.0);
        let wheel = wheel.made(self.mass, Wood, Look::WaterWheel { radius: self.width / 2.0 });
        let control = Control::Vane(self.link, mechanism::TURNING);
        self.pivot(Part { drag: [0.0, 0.5], ..wheel }, |hinge| Fastening {
            control,
            friction: 0.3,
            mount: Mount::Trestle,
            ..hinge
        });
    }

    fn pulley(self) {
        let wheel = Part::disc(self.width / 2.0, self.at).made(0.5, Steel, Look::Wheel);
        self.pivot(Part { is_pulley: true, drag: [0.0, 1.0], ..wheel }, |hinge| hinge);
    }
}
