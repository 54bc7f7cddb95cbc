//! A camera that leads the motion, and holds every ship and its load. It splits when they part.

use std::ops::Range;

use egui::Rect;

use super::{Scene, Scenery, Viewport};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::limits::PILOTS;
use crate::sim::{Pose, ShipView};
use crate::terrain::corner_of;

/// Tiles that any window shows at least: 40 across at 16:9, and 32 at 4:3.
const FIELD: Vec2 = vec2(32.0, 22.5);
/// Seconds of motion that it looks ahead, and the most tiles.
const LEAD: f64 = 0.8;
const MAX_LEAD: Vec2 = vec2(9.0, 5.0);
/// The share of the way to a thing of interest that it leans, and the most tiles.
const LEANING: f64 = 0.45;
const MAX_LEAN: f64 = 8.0;
/// How briskly it follows, each second.
const EAGERNESS: f64 = 3.0;
/// Tiles kept clear around a ship or a load.
const ROOM: f64 = 3.0;
/// Tiles of the rock outside the map that it may show, which is where the HUD lies.
const OVERSCAN: f64 = 1.5;
/// How many times [`FIELD`] it shows at most. Pilots who are further apart get a pane each.
const MAX_ZOOM: f64 = 1.5;
/// How many times [`FIELD`] it shows when it is wide.
const WIDE_ZOOM: f64 = 1.35;
/// How much further apart they are by the time that each pane has centred on its own.
const PARTED: f64 = 1.4;

/// A part of the screen, and the pilots that it follows.
#[derive(Clone, Debug)]
pub struct Pane {
    pub view: Viewport,
    pub pilots: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Camera {
    /// Whether it stands back, for a fight.
    pub is_wide: bool,
    /// Something that it leans toward, to keep in view.
    pub interest: Option<Vec2>,
    /// The middle of the view of all, and how many times [`FIELD`] it shows. None before the first
    /// frame.
    at: Option<(Vec2, f64)>,
    /// How far ahead of its ship each pilot's own pane looks.
    leads: [Vec2; PILOTS],
    /// While the screen is split: the axis that the panes lie along, and their pilots in order.
    split: Option<(usize, Vec<usize>)>,
}

/// A ship and its load, with room around them, and where the ship is heading.
struct Framing {
    area: Aabb,
    lead: Vec2,
}

impl Camera {
    /// The panes after `seconds` more of following `scene`.
    ///
    /// Panes begin as slices of the view of all, and slide off it as the pilots part. So neither
    /// the split nor the joining is a jump.
    pub fn follow(&mut self, scene: &Scene, rect: Rect, seconds: f64) -> Vec<Pane> {
        let subjects = subjects(scene);
        let areas = subjects.iter().map(|subject| subject.area);
        let held = areas.fold(subjects[0].area, |all, it| all.including(it.min).including(it.max));
        let lead = subjects.iter().map(|it| it.lead).sum::<Vec2>() / subjects.len() as f64;

        let lean = self.interest.map(|it| (it - held.centre()) * LEANING);
        let lead = lean.map_or(lead, |lean| lead / 2.0 + lean.cap_magnitude(MAX_LEAN));

        let window = size_of(rect);
        let usual_scale = window.component_div(&FIELD).min();
        let most_zoom = (usual_scale / f64::from(Scenery::MIN_SCALE)).clamp(1.0, MAX_ZOOM);
        let needed = held.size().component_div(&window) * usual_scale;
        let least_zoom = if self.is_wide { WIDE_ZOOM.min(most_zoom) } else { 1.0 };
        let (wanted, wanted_zoom) =
            (held.centre() + lead, (needed.max() * 1.1).clamp(least_zoom, most_zoom));
        let (centre, zoom) = self.at.unwrap_or((wanted, wanted_zoom));
        let ease = 1.0 - libm::exp(-EAGERNESS * seconds);
        let zoom = (zoom + (wanted_zoom - zoom) * ease).max(needed.max().min(most_zoom));

        let map = scene.sim.terrain().tiles();
        let map = Aabb { min: Vec2::zeros(), max: corner_of([map.width(), map.height()]) }
            .grown(OVERSCAN);
        let half = window * zoom / usual_scale / 2.0;
        let in_map = |centre, half| within(centre, map.min + half, map.max - half);
        let centre = in_map(centre, half).lerp(&in_map(wanted, half), ease);
        let centre = within(centre, held.max - half, held.min + half);
        self.at = Some((centre, zoom));
        let whole = Viewport { rect, centre, scale: (usual_scale / zoom) as f32 };

        let apart = needed.max() / most_zoom;
        self.choose_split(&subjects, apart, needed.imax());
        for (lead, subject) in self.leads.iter_mut().zip(&subjects) {
            *lead = lead.lerp(&(subject.lead / 2.0), ease);
        }
        let Some((axis, order)) = &self.split else {
            return vec![Pane { view: whole, pilots: 0..subjects.len() }];
        };
        let parted = ((apart - 1.0) / (PARTED - 1.0)).clamp(0.0, 1.0);
        let pane = |(place, &pilot): (usize, &usize)| {
            let (rect, area) = (slice(rect, *axis, place, order.len()), subjects[pilot].area);
            let half = size_of(rect) / f64::from(whole.scale) / 2.0;
            let own = in_map(area.centre() + self.leads[pilot], half);
            let centre = whole.point_at(rect.center()).lerp(&own, parted);
            let centre = within(centre, area.max - half, area.min + half);
            Pane { view: Viewport { rect, centre, ..whole }, pilots: pilot..pilot + 1 }
        };
        order.iter().enumerate().map(pane).collect()
    }

    /// The subjects need `apart` times as much as one view can show, along `axis`.
    fn choose_split(&mut self, subjects: &[Framing], apart: f64, axis: usize) {
        // Short of 1, so that pilots who hover at the limit do not make the screen flicker.
        const REJOIN: f64 = 0.92;
        if apart < REJOIN {
            self.split = None;
        } else if apart > 1.0 && subjects.len() > 1 && self.split.is_none() {
            let along = |pilot: &usize| subjects[*pilot].area.centre()[axis];
            let mut order: Vec<_> = (0..subjects.len()).collect();
            order.sort_by(|a, b| along(a).total_cmp(&along(b)));
            self.split = Some((axis, order));
        }
    }
}

fn subjects(Scene { sim, poses }: &Scene) -> Vec<Framing> {
    let subject = |(ship, pose): (ShipView, &Option<Pose>)| {
        let pose = pose.unwrap_or(ship.pose);
        let load = ship.load.and_then(|index| poses.bodies[index]);
        Framing {
            area: Aabb::spanning(pose.position, load.unwrap_or(pose).position).grown(ROOM),
            lead: (pose.velocity * LEAD).inf(&MAX_LEAD).sup(&-MAX_LEAD),
        }
    };
    sim.ships().zip(&poses.ships).map(subject).collect()
}

/// One of `count` equal parts of `rect` along `axis`.
fn slice(mut rect: Rect, axis: usize, place: usize, count: usize) -> Rect {
    let length = rect.size()[axis] / count as f32;
    rect.min[axis] += length * place as f32;
    rect.max[axis] = rect.min[axis] + length;
    rect
}

fn size_of(rect: Rect) -> Vec2 {
    vec2(rect.width().into(), rect.height().into())
}

/// The nearest point from `least` to `most`, or half way between them where they have crossed.
fn within(point: Vec2, least: Vec2, most: Vec2) -> Vec2 {
    Vec2::from_fn(|i, _| {
        if least[i] < most[i] {
            point[i].clamp(least[i], most[i])
        } else {
            least[i].midpoint(most[i])
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;
    use crate::physics::TICK;
    use crate::render::Poses;
    use crate::sim::Sim;

    #[test]
    fn screen_splits_as_pilots_part_and_joins_again_without_a_jump() {
        let map = format!("{}\n", ".".repeat(300)).repeat(300);
        let objects = "pad = [{ kind = 'start', at = [1, 299], width = 3 },
            { kind = 'depot', at = [9, 299], width = 3 }]\ncrate = { at = [6, 299] }";
        let level = format!("format = 1\nname = ''\npilots = 2\nmap = '''\n{map}'''\n{objects}");
        let sim = Sim::new(&Level::parse(&level).unwrap());
        let screen = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
        for way in [vec2(1.0, 0.1), vec2(-0.2, -1.0)] {
            let (mut camera, mut poses) = (Camera::default(), Poses::of(&sim));
            let (mut counts, mut before) = (Vec::new(), None::<Vec<egui::Pos2>>);
            for frame in 0..2000 {
                let apart = f64::from(1000 - i32::abs(frame - 1000)) * 0.06;
                let ships = [-1.0, 1.0].map(|side| vec2(150.0, 150.0) + way * side * apart);
                poses.ships =
                    ships.map(|position| Some(Pose { position, ..Pose::default() })).into();
                let panes = camera.follow(&Scene { sim: &sim, poses: &poses }, screen, TICK);
                let place = |pilot| {
                    let view = panes.iter().find(|it| it.pilots.contains(&pilot)).unwrap().view;
                    assert!(view.area().grown(-2.0).contains(ships[pilot]), "frame {frame}");
                    view.place(ships[pilot])
                };
                let places: Vec<_> = (0..2).map(place).collect();
                for (now, then) in places.iter().zip(before.iter().flatten()) {
                    assert!(now.distance(*then) < 6.0, "frame {frame}: {then} to {now}");
                }
                before = Some(places);
                counts.push(panes.len());
            }
            counts.dedup();
            assert_eq!(counts, [1, 2, 1]);
        }
    }
}
