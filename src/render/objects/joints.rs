//! What holds the parts of an assembly: mounts, ropes, springs, rails and pins.

use egui::Color32;

use super::signs;
use crate::geometry::{Aabb, Vec2, bearing, vec2};
use crate::level::assembly::{Assembly, Control, Fastening, Mount, Platform};
use crate::level::{Direction, JointKind};
use crate::render::style::INK;
use crate::render::{Canvas, Viewport, cable};
use crate::sim::Pose;
use crate::terrain::TileMap;

const IRON: Color32 = Color32::from_rgb(0x5A, 0x62, 0x7C);
/// Tiles: how far a bracket and a trestle reach for the rock, and the depth of a bracket's picture.
const BRACKET_REACH: f64 = 3.0;
const TRESTLE_REACH: f64 = 6.0;
const BRACKET: f64 = 0.5;

/// An assembly at one moment, in a flight or in the designer.
pub struct JointScene<'a> {
    pub assembly: &'a Assembly,
    /// That of each part that is in the cavern.
    pub poses: &'a [Option<Pose>],
    pub map: &'a TileMap,
}

impl JointScene<'_> {
    /// Whether anything that is drawn for `joint` may be in `area`.
    pub fn reaches(&self, joint: &Fastening, area: Aabb) -> bool {
        let part = joint.parts[0].and_then(|part| Some(self.poses[part]?.position));
        let points =
            self.ends(joint).into_iter().chain(joint.over.into_iter().flatten()).chain(part);
        points
            .fold(Aabb::around(joint.ends[0], 0.0), Aabb::including)
            .grown(TRESTLE_REACH)
            .overlaps(&area)
    }

    /// The rail that a platform follows, and its stops.
    pub fn draw_path(canvas: &dyn Canvas, view: &Viewport, platform: &Platform) {
        for &[from, to] in platform.stops.array_windows() {
            strut(canvas, view, [from, to], 0.07);
        }
        platform
            .stops
            .iter()
            .for_each(|&stop| view.pen(canvas, stop, 0.0).scaled(0.8).sprite("pivot"));
    }

    /// What the parts pass in front of.
    pub fn draw_behind(&self, canvas: &dyn Canvas, view: &Viewport, joint: &Fastening) {
        let ([near, far], start) = (self.ends(joint), joint.ends[0]);
        match (joint.kind, joint.over, joint.limits) {
            (JointKind::Rope, Some(wheels), _) => {
                for &ends in [near, wheels[0], wheels[1], far].array_windows::<2>() {
                    cable::draw(canvas, view, &ends, Vec2::zeros(), 0.0);
                }
                for wheel in wheels {
                    self.draw_bracket(canvas, view, wheel);
                    view.pen(canvas, wheel, (near.y - start.y) / 0.35).scaled(0.7).sprite("wheel");
                }
            }
            (JointKind::Rope, ..) => {
                let (span, length) =
                    ((far - near).norm(), joint.length.unwrap_or((joint.ends[1] - start).norm()));
                let sag = cable::sag(span, length - span).min(length / 2.0);
                cable::draw(canvas, view, &[near, far], Vec2::y() * sag, 0.0);
            }
            (JointKind::Spring, ..) => {
                let turns = ((joint.ends[1] - start).norm() * 3.0).clamp(4.0, 60.0).round();
                let pen = view.pen(canvas, near, bearing(near - far));
                pen.stretched(1.0, ((far - near).norm() / turns / 0.25) as f32).column(
                    "coil",
                    0.3,
                    turns as f32 * 0.25,
                );
            }
            (JointKind::Slider, _, limits)
                if !matches!(joint.control, Control::Plug(_)) && joint.mount != Mount::Hidden =>
            {
                let travel = limits.unwrap_or([-1.5, 1.5]);
                return strut(canvas, view, travel.map(|tiles| far + joint.axis * tiles), 0.12);
            }
            _ => {}
        }
        match joint.mount {
            Mount::Hidden | Mount::Pin => {}
            Mount::Bracket => self.draw_bracket(canvas, view, far),
            Mount::Rod => {
                let bob = joint.parts[0].and_then(|part| self.poses[part]);
                bob.iter().for_each(|bob| strut(canvas, view, [far, bob.position], 0.12));
                self.draw_bracket(canvas, view, far);
            }
            Mount::Trestle => match self.room(far, Vec2::y(), TRESTLE_REACH) {
                Some(height) => view
                    .pen(canvas, far, 0.0)
                    .stretched(height.sqrt() as f32, height as f32)
                    .sprite("trestle"),
                None => self.draw_bracket(canvas, view, far),
            },
        }
    }

    /// Its pins, and the badge of its link, which `is_live` or not.
    pub fn draw_in_front(
        &self,
        canvas: &dyn Canvas,
        view: &Viewport,
        joint: &Fastening,
        is_live: bool,
    ) {
        let ends = self.ends(joint);
        if joint.mount != Mount::Hidden {
            let count =
                if matches!(joint.kind, JointKind::Rope | JointKind::Spring) { 2 } else { 1 };
            ends[..count].iter().for_each(|&end| view.pen(canvas, end, 0.0).sprite("pivot"));
        }
        if let Some(link) = joint.link() {
            signs::badge(&view.pen(canvas, ends[0], 0.0).scaled(0.6), link, !is_live);
        }
    }

    /// Where its point on each side is.
    fn ends(&self, joint: &Fastening) -> [Vec2; 2] {
        [0, 1].map(|side| {
            let moved = |part: usize| {
                Some(self.poses[part]?.point(self.assembly.parts[part].local(joint.ends[side])))
            };
            joint.parts[side].and_then(moved).unwrap_or(joint.ends[side])
        })
    }

    /// Fixes `at` to the nearest rock, if there is any.
    fn draw_bracket(&self, canvas: &dyn Canvas, view: &Viewport, at: Vec2) {
        let ways = Direction::ALL.map(Direction::vector).into_iter();
        let rooms = ways.filter_map(|way| Some((way, self.room(at, way, BRACKET_REACH)?)));
        match rooms.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((way, room)) => {
                let foot = at + way * (room - BRACKET);
                if room > BRACKET {
                    strut(canvas, view, [at, foot], 0.14);
                }
                view.pen(canvas, foot, bearing(-way)).sprite("bracket");
            }
            None => view.pen(canvas, at, 0.0).tinted(IRON).scaled(0.8).sprite("bezel"),
        }
    }

    /// Tiles from `from` to the rock along `way`, if that is within `reach`.
    fn room(&self, from: Vec2, way: Vec2, reach: f64) -> Option<f64> {
        let mut steps = (0..=(reach * 8.0) as u32).map(|step| f64::from(step) / 8.0);
        steps.find(|tiles| self.map.is_solid(from + way * (tiles + 0.01) + vec2(0.001, 0.001)))
    }
}

fn strut(canvas: &dyn Canvas, view: &Viewport, [from, to]: [Vec2; 2], width: f32) {
    let (pen, length) = (view.pen(canvas, from, bearing(from - to)), (to - from).norm() as f32);
    for (width, tint) in [(width + 0.07, INK), (width, IRON)] {
        pen.line(&[(0.0, 0.0), (0.0, length)], width, tint);
    }
}
