//! A sim as it looks between two ticks.

use std::f64::consts::TAU;

use egui::{Painter, Rect};

use super::objects::{cargo, pad};
use super::style::{AMBER, CYAN, QUIET, colour};
use super::{Light, MachineScene, Scenery, TerrainRenderer, Viewport, draw_bullets, scatter, ship};
use crate::geometry::{Aabb, Vec2, clockwise, heading};
use crate::i18n::Translator;
use crate::level::limits::PILOTS;
use crate::level::tuning::ship::THRUST;
use crate::physics::{Ground, TICK};
use crate::preview::palette;
use crate::sim::{Hook, Pose, ShipView, Sim, Target};
use crate::terrain::centre_of;

/// Tiles that a cable trembles when it takes the whole of the thrust.
const SHIVER: f64 = 0.14;

/// Where each ship and crate is that is in the cavern.
#[derive(Clone, Debug, Default)]
pub struct Poses {
    pub ships: Vec<Option<Pose>>,
    pub crates: Vec<Option<Pose>>,
    /// Tiles that each ship has sunk between its legs.
    pub flex: [f32; PILOTS],
    /// Seconds that they are behind the last tick.
    pub lag: f64,
}

impl Poses {
    pub fn of(sim: &Sim) -> Self {
        let ships = sim.ships().map(|ship| ship.present()).collect();
        Self {
            ships,
            crates: sim.crates().map(|cargo| cargo.present()).collect(),
            ..Self::default()
        }
    }

    /// These poses, a `share` of the way on from those of the tick `before`.
    pub fn since(mut self, before: &Self, share: f64) -> Self {
        let pairs = self
            .ships
            .iter_mut()
            .zip(&before.ships)
            .chain(self.crates.iter_mut().zip(&before.crates));
        for (now, then) in pairs {
            if let (Some(now), Some(then)) = (now, then) {
                now.position = then.position.lerp(&now.position, share);
                now.angle = then.angle + libm::remainder(now.angle - then.angle, TAU) * share;
            }
        }
        Self { lag: (1.0 - share) * TICK, ..self }
    }
}

pub struct Scene<'a> {
    pub sim: &'a Sim,
    pub poses: &'a Poses,
}

impl Scene<'_> {
    pub fn draw(
        &self,
        painter: &Painter,
        view: &Viewport,
        terrain: &TerrainRenderer,
        (scenery, words): (Scenery, &Translator),
        mut lights: Vec<Light>,
    ) {
        let (sim, seen) = (self.sim, view.area().grown(4.0));
        let pads: Vec<_> =
            sim.pads().iter().filter(|(_, area)| area.overlaps(&seen.grown(8.0))).collect();
        // A level may have thousands in view, and each costs as much as the rock.
        lights.extend(pads.iter().take(12).map(|&&(kind, area)| pad::light(kind, area)));
        lights.extend(self.ships().map(|(pilot, pose)| {
            ship::flame_light(pose.position, pose.angle, sim.ship(pilot).throttle as f32)
        }));
        let machines = self.machines();
        lights.extend(machines.lights(view));
        terrain.draw(painter, view, sim.terrain().tiles(), &lights, scenery);
        machines.draw_behind(painter, view);
        draw_bullets(painter, view, sim.bullets(), self.poses.lag);
        machines.draw_in_front(painter, view);
        for &&(kind, area) in &pads {
            pad::draw(painter, view, kind, area, words);
        }

        let hooks: Vec<_> = self
            .ships()
            .filter_map(|(pilot, pose)| self.draw_cable(painter, view, pilot, pose))
            .collect();
        for (cargo, pose) in sim.crates().zip(&self.poses.crates) {
            let at = pose.map_or(centre_of(cargo.home), |pose| pose.position);
            if seen.contains(at) {
                cargo::draw_worn(painter, view, cargo, at, pose.map_or(0.0, |pose| pose.angle));
            }
        }
        for hook in hooks {
            ship::draw_hook(&view.pen(painter, hook, 0.0));
        }
        for (pilot, pose) in self.ships() {
            let (state, pen) = (sim.ship(pilot), view.pen(painter, pose.position, pose.angle));
            if state.throttle > 0.0 {
                let behind = pose.position - heading(pose.angle) * 2.0;
                let room =
                    sim.terrain().cast(pose.position, behind).map_or(1.0, |hit| hit.fraction);
                ship::draw_flame(
                    &pen,
                    state.throttle as f32,
                    scatter([sim.tick() as i32 / 2, pilot as i32, 0]),
                    2.0 * room as f32,
                );
            }
            match state.roll.progress() {
                Some(progress) => ship::draw_rolling(&pen, pilot, progress),
                None => ship::draw_flexed(&pen, pilot, self.poses.flex[pilot]),
            }
            if state.shield > 0 {
                pen.ring(1.15, 0.06, CYAN.gamma_multiply((state.shield as f32 / 60.0).min(0.8)));
            }
        }
    }

    /// Marks what each hook would take if it were shot now.
    pub fn draw_aim(&self, painter: &Painter, view: &Viewport) {
        for (pilot, pose) in self.ships() {
            if !matches!(self.sim.ship(pilot).hook, Hook::Stowed | Hook::Returning(_)) {
                continue;
            }
            match self.sim.aim(pose.position) {
                Target::Crate(index) => {
                    let Some(cargo) = self.poses.crates[index] else { continue };
                    for quarter in 0..4 {
                        let pen = view.pen(
                            painter,
                            cargo.position,
                            cargo.angle + TAU * f64::from(quarter) / 4.0,
                        );
                        pen.line(&[(0.4, -0.7), (0.7, -0.7), (0.7, -0.4)], 0.08, AMBER);
                    }
                }
                Target::Rock(point) => view.pen(painter, point, 0.0).ring(0.2, 0.05, QUIET),
                Target::Air(_) => {}
            }
        }
    }

    /// Marks what is in the cavern, on a map from too far out to draw it. The symbol of a link is
    /// `badge` points across.
    pub fn draw_marks(&self, painter: &Painter, view: &Viewport, badge: f32) {
        self.machines().draw_marks(painter, view, badge);
        let mark = |area: Rect, tint| _ = painter.rect_filled(area.expand(1.2), 1, colour(tint));
        for &(kind, area) in self.sim.pads().iter() {
            mark(view.frame(area).with_min_y(view.place(area.max).y), palette::pad(kind));
        }
        for (cargo, pose) in self.sim.crates().zip(&self.poses.crates) {
            if let Some(pose) = pose {
                mark(view.frame(Aabb::around(pose.position, 0.4)), palette::cargo(cargo.kind));
            }
        }
    }

    pub fn ships(&self) -> impl Iterator<Item = (usize, Pose)> {
        self.poses.ships.iter().enumerate().filter_map(|(pilot, pose)| Some((pilot, (*pose)?)))
    }

    fn machines(&self) -> MachineScene<'_> {
        let Self { sim, poses } = self;
        MachineScene {
            machinery: sim.machinery(),
            map: sim.terrain().tiles(),
            tick: sim.tick(),
            lag: poses.lag,
        }
    }

    /// Draws a pilot's cable if it is out, and returns where its hook is.
    fn draw_cable(
        &self,
        painter: &Painter,
        view: &Viewport,
        pilot: usize,
        pose: Pose,
    ) -> Option<Vec2> {
        let sim = self.sim;
        let down = sim.gravity().try_normalize(0.0).unwrap_or_default();
        let ShipView { cable: Some(cable), load: cargo, .. } = sim.ship(pilot) else {
            let hook = pose.position + sim.hook_offset(pilot)?;
            ship::draw_cable(painter, view, &[pose.position, hook], Vec2::zeros());
            return Some(hook);
        };

        let mut points: Vec<_> = cable.points().collect();
        let last = points.len() - 1;
        points[0] = pose.position;
        if let Some(load) = cargo.and_then(|index| self.poses.crates[index]) {
            points[last] = load.position + (points[last - 1] - load.position).cap_magnitude(0.5);
        }
        // The loop of a slack cable must not be seen to hang through rock.
        let room = [0.25, 0.5, 0.75].into_iter().map(|t| points[0].lerp(&points[last], t));
        let room = room
            .map(|at| sim.terrain().cast(at, at + down).map_or(1.0, |hit| hit.fraction))
            .fold(1.0, f64::min);
        let chord = points[last] - points[0];
        // A shallow parabola of this depth is longer than its chord by about the slack.
        let sag = (0.375 * chord.norm() * (cable.length() - cable.span()).max(0.0)).sqrt().min(1.0);
        let strain = (cable.tension() / THRUST).min(1.0);
        let shiver = SHIVER * strain * strain.sqrt() * libm::sin(f64::from(sim.tick()) * 1.9);
        let belly = down * room * sag + clockwise(chord.cap_magnitude(1.0)) * shiver;
        ship::draw_cable(painter, view, &points, belly);
        Some(points[last])
    }
}
