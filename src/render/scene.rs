//! A sim as it looks between two ticks.

use std::f64::consts::TAU;

use egui::{Painter, Rect};

use super::objects::{cargo, pad};
use super::ship::Rig;
use super::style::{AMBER, QUIET, colour};
use super::{Canvas, Look, MachineScene, Scenery, Viewport, cable, draw_bullets, scatter, ship};
use crate::geometry::{Aabb, heading};
use crate::i18n::Translator;
use crate::level::limits::PILOTS;
use crate::physics::{Ground, TICK};
use crate::preview::palette;
use crate::sim::{Hook, Pose, Sim, Target};
use crate::terrain::centre_of;

/// Tiles behind a ship within which rock shortens its flame.
const FLAME_ROOM: f64 = 3.0;

/// Where each ship and crate is that is in the cavern.
#[derive(Clone, Debug, Default)]
pub struct Poses {
    pub ships: Vec<Option<Pose>>,
    pub crates: Vec<Option<Pose>>,
    pub rigs: [Rig; PILOTS],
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
    /// Draws the cavern and all that is in it, with what `more` adds behind the ships and crates.
    pub fn paint(
        &self,
        painter: &Painter,
        view: &Viewport,
        (scenery, look, words): (&Scenery, Look, &Translator),
        more: impl FnOnce(&dyn Canvas),
    ) {
        let list = scenery.draw(view, look, self.sim.level().draft(), self.sim.terrain().tiles());
        self.draw_machines(&list.parts, view);
        more(&list.parts);
        self.draw_bodies(&list.parts, view);
        painter.add(list.finish());
        self.write_names(painter, view, words);
    }

    fn draw_machines(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (seen, machines) = (view.area().grown(8.0), self.machines());
        machines.draw_behind(canvas, view);
        for &(kind, area) in super::within_budget(
            canvas,
            self.sim.pads().iter().filter(|(_, area)| area.overlaps(&seen)),
        ) {
            pad::draw(canvas, view, kind, area, machines.seconds());
        }
        machines.draw_in_front(canvas, view);
    }

    /// Ships, crates and bullets go over all else, so that no smoke or glare hides them.
    fn draw_bodies(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (sim, seen) = (self.sim, view.area().grown(4.0));
        for (pilot, pose) in self.ships().filter(|&(pilot, _)| sim.ship(pilot).throttle > 0.0) {
            let behind = pose.position - heading(pose.angle) * FLAME_ROOM;
            let room = sim.terrain().cast(pose.position, behind).map_or(1.0, |hit| hit.fraction)
                * FLAME_ROOM;
            let flicker = scatter([sim.tick() as i32 / 2, pilot as i32, 0]);
            let pen = view.pen(canvas, pose.position, pose.angle);
            ship::draw_flame(&pen, sim.ship(pilot).throttle as f32, flicker, room as f32);
        }
        let hooks: Vec<_> = self
            .ships()
            .filter_map(|(pilot, pose)| cable::draw_of_ship(canvas, view, self, pilot, pose))
            .collect();
        for (cargo, pose) in sim.crates().zip(&self.poses.crates) {
            let at = pose.map_or(centre_of(cargo.home), |pose| pose.position);
            if seen.contains(at) {
                cargo::draw_worn(canvas, view, cargo, at, pose.map_or(0.0, |pose| pose.angle));
            }
        }
        hooks.into_iter().for_each(|(at, angle)| view.pen(canvas, at, angle).sprite("hook"));
        for (pilot, pose) in self.ships() {
            let pen = view.pen(canvas, pose.position, pose.angle);
            ship::draw_flying(
                &pen,
                &sim.ship(pilot),
                &self.poses.rigs[pilot],
                pose.angle,
                self.machines().seconds(),
            );
        }
        draw_bullets(canvas, view, sim.bullets(), self.poses.lag);
    }

    /// Writes each pad's name on it. The interface does this, since it has the fonts.
    fn write_names(&self, painter: &Painter, view: &Viewport, words: &Translator) {
        let seen = view.area().grown(1.0);
        for &(kind, area) in self.sim.pads().iter().filter(|(_, area)| area.overlaps(&seen)) {
            pad::write_name(painter, view, kind, area, words);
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
}
