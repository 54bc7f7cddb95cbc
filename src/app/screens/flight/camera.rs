//! A camera that leads the motion, and holds every ship and its load.

use egui::Rect;

use crate::app::render::{Cavern, Moment, View};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::sim::Hook;
use crate::terrain::corner_of;

/// Tiles that any window shows at least: 40 across at 16:9, and 32 at 4:3.
const FIELD: Vec2 = vec2(32.0, 22.5);
/// Seconds of motion that it looks ahead, and the most tiles.
const LEAD: f64 = 0.8;
const MOST_LEAD: Vec2 = vec2(9.0, 5.0);
/// How briskly it follows, each second.
const EAGERNESS: f64 = 3.0;
/// Tiles kept clear around a ship or a load.
const ROOM: f64 = 3.0;
/// Tiles of the rock outside the map that it may show, which is where the HUD lies.
const OVERSCAN: f64 = 1.5;

#[derive(Debug, Default)]
pub struct Camera {
    /// The middle of the view, and how many times [`FIELD`] it shows. None before the first frame.
    at: Option<(Vec2, f64)>,
}

impl Camera {
    /// The view after `seconds` more of following `moment`.
    pub fn follow(&mut self, moment: &Moment, rect: Rect, seconds: f64) -> View {
        let sim = moment.sim;
        let mut subjects = Vec::new();
        let mut lead = Vec2::zeros();
        for (ship, pose) in sim.ships.iter().zip(&moment.poses.ships) {
            let pose = pose.unwrap_or_else(|| ship.presence.pose(&sim.world));
            lead += pose.velocity * LEAD / sim.ships.len() as f64;
            subjects.push(pose.position);
            if let Hook::Holding { cargo: Some(index), .. } = ship.hook {
                subjects.extend(moment.poses.crates[index].map(|load| load.position));
            }
        }
        let held = subjects
            .iter()
            .fold(Aabb::around(subjects[0], 0.0), |held, &at| held.including(at))
            .grown(ROOM);

        let window = vec2(rect.width().into(), rect.height().into());
        let usual_scale = window.component_div(&FIELD).min();
        let most_zoom = (usual_scale / f64::from(Cavern::LEAST_SCALE)).max(1.0);
        let wanted_zoom =
            (held.size().component_div(&window).max() * usual_scale * 1.1).clamp(1.0, most_zoom);
        let wanted = held.centre() + lead.inf(&MOST_LEAD).sup(&-MOST_LEAD);
        let (centre, zoom) = self.at.unwrap_or((wanted, wanted_zoom));
        let ease = 1.0 - libm::exp(-EAGERNESS * seconds);
        let zoom = zoom + (wanted_zoom - zoom) * ease;

        let half = window * zoom / usual_scale / 2.0;
        let map = sim.terrain.tiles();
        let map = Aabb { min: Vec2::zeros(), max: corner_of([map.width(), map.height()]) }
            .grown(OVERSCAN);
        let in_map = |centre| within(centre, map.min + half, map.max - half);
        let centre = in_map(centre).lerp(&in_map(wanted), ease);
        let centre = within(centre, held.max - half, held.min + half);
        self.at = Some((centre, zoom));
        View { rect, centre, scale: (usual_scale / zoom) as f32 }
    }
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
