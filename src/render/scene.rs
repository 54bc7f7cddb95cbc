//! A sim as it looks between two ticks.

use std::f64::consts::TAU;

use egui::{Painter, Rect, Shape};

use super::objects::{JointScene, cargo, fixtures, pad};
use super::ship::Rig;
use super::style::{AMBER, GREEN, QUIET, colour};
use super::{
    Canvas, Look, MachineScene, Scenery, Viewport, cable, draw_bullets, gadgets, scatter, ship,
    text, within_budget,
};
use crate::designer::terms;
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Translator;
use crate::level::limits::PILOTS;
use crate::level::tuning::flame::NOZZLE;
use crate::level::{ObjectKind, PadKind};
use crate::physics::TICK;
use crate::preview::palette;
use crate::profile::Livery;
use crate::sim::{BodyStatus, Hook, JointView, Pose, Sim, Target};
use crate::terrain::centre_of;

/// The most signs, and the most names, that one view has words for.
const MAX_LABELS: usize = 64;

/// Where each ship and body is that is in the cavern.
#[derive(Clone, Debug, Default)]
pub struct Poses {
    pub ships: Vec<Option<Pose>>,
    pub bodies: Vec<Option<Pose>>,
    pub rigs: [Rig; PILOTS],
    /// Seconds that they are behind the last tick.
    pub lag: f64,
}

impl Poses {
    pub fn of(sim: &Sim) -> Self {
        let ships = sim.ships().map(|ship| ship.present()).collect();
        Self {
            ships,
            bodies: sim.bodies().map(|cargo| cargo.present()).collect(),
            ..Self::default()
        }
    }

    /// These poses, a `share` of the way on from those of the tick `before`.
    pub fn since(mut self, before: &Self, share: f64) -> Self {
        let pairs = self
            .ships
            .iter_mut()
            .zip(&before.ships)
            .chain(self.bodies.iter_mut().zip(&before.bodies));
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
        self.paint_unlabelled(painter, view, (scenery, look), more);
        self.write_names(painter, view, words);
    }

    pub fn paint_unlabelled(
        &self,
        painter: &Painter,
        view: &Viewport,
        (scenery, look): (&Scenery, Look),
        more: impl FnOnce(&dyn Canvas),
    ) {
        let ground = self.sim.terrain().tiles();
        let look = look.at(self.sim.level().draft(), self.sim.ship(0).pose.position);
        let mut list = scenery.draw(view, look, self.sim.level().draft(), ground);
        list.add_liquid(self.sim.liquids().within(list.liquid_area()), ground, self.poses.lag);
        self.draw_machines(&list.parts, view);
        more(&list.parts);
        self.draw_bodies(&list.parts, view, look.livery);
        painter.add(list.finish());
    }

    fn draw_machines(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (seen, machines) = (view.area().grown(8.0), self.machines());
        within_budget(canvas, self.signs_in(seen))
            .for_each(|(area, _)| fixtures::draw_sign(canvas, view, area));
        machines.draw_behind(canvas, view);
        within_budget(canvas, self.sim.assembly().platforms.iter())
            .for_each(|it| JointScene::draw_path(canvas, view, it));
        within_budget(canvas, self.joints_in(view))
            .for_each(|it| self.joints().draw_behind(canvas, view, it.fastening));
        for &(kind, area) in
            within_budget(canvas, self.sim.pads().iter().filter(|(_, area)| area.overlaps(&seen)))
        {
            pad::draw(canvas, view, kind, area, machines.seconds());
        }
        machines.draw_in_front(canvas, view);
    }

    /// Ships, crates and bullets go over all else, so that no smoke or glare hides them.
    fn draw_bodies(&self, canvas: &dyn Canvas, view: &Viewport, livery: Livery) {
        let (sim, seen) = (self.sim, view.area().grown(4.0));
        for (pilot, pose) in self.ships().filter(|&(pilot, _)| sim.ship(pilot).throttle > 0.0) {
            for &aside in sim.ship_spec().nozzles {
                let flicker =
                    scatter([sim.tick() as i32 / 2, pilot as i32, aside.signum() as i32 - 1]);
                let pen = view.pen(canvas, pose.position, pose.angle).moved((aside as f32, 0.0));
                let room = NOZZLE + sim.flame_room(pilot, aside).0;
                ship::draw_flame(&pen, sim.ship(pilot).throttle as f32, flicker, room as f32);
            }
        }
        let hooks: Vec<_> = self
            .ships()
            .filter_map(|(pilot, pose)| cable::draw_of_ship(canvas, view, self, pilot, pose))
            .collect();
        for (pilot, pose) in self.ships().filter(|_| sim.has_gadgets()) {
            gadgets::draw_rigging(canvas, view, self, pilot, pose);
        }
        for (body, pose) in within_budget(canvas, sim.bodies().zip(&self.poses.bodies)) {
            let home =
                body.part.map_or((centre_of(body.home), 0.0), |part| (part.position, part.angle));
            let place = pose.map_or(home, |pose| (pose.position, pose.angle));
            if seen
                .grown(body.part.map_or(0.0, |part| part.bounds().size().norm()))
                .contains(place.0)
            {
                cargo::draw_worn(canvas, view, body, place, self.machines().seconds());
            }
        }
        for JointView { fastening, .. } in within_budget(canvas, self.joints_in(view)) {
            let is_live =
                fastening.link().is_some_and(|link| sim.machinery().signals.is_live(link));
            self.joints().draw_in_front(canvas, view, fastening, is_live);
        }
        hooks.into_iter().for_each(|(at, angle)| view.pen(canvas, at, angle).sprite("hook"));
        for (pilot, pose) in self.ships() {
            let pen = view.pen(canvas, pose.position, pose.angle);
            ship::draw_flying(
                &pen,
                (&sim.ship(pilot), if pilot == 0 { livery } else { Livery::default() }),
                &self.poses.rigs[pilot],
                pose.angle,
                self.machines().seconds(),
            );
            if sim.has_gadgets() {
                gadgets::draw_on_ship(&pen, sim, pilot, pose.angle);
            }
            if let Some(miner) = sim.bodies().find(|it| it.status == BodyStatus::Aboard(pilot)) {
                ship::draw_passenger(&view.pen(canvas, pose.position, 0.0), miner.timer);
            }
        }
        draw_bullets(canvas, view, sim.bullets(), self.poses.lag);
    }

    /// Writes the words on pads and signs, and what each depot is for. The interface does this, since it has
    /// the fonts.
    fn write_names(&self, painter: &Painter, view: &Viewport, words: &Translator) {
        let seen = view.area().grown(1.0);
        for &(kind, area) in self.sim.pads().iter().filter(|(_, area)| area.overlaps(&seen)) {
            pad::write_name(painter, view, kind, area, words);
        }
        self.machines().write_amounts(painter, view, words);
        let draft = self.sim.level().draft();
        for (area, text) in self.signs_in(seen).take(MAX_LABELS) {
            fixtures::write_sign(painter, view, area, &draft.say(text, words));
        }
        let depots = draft.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Pad(pad) if !pad.takes.is_empty() && pad.kind == PadKind::Depot => {
                Some((object.area(), &pad.takes))
            }
            _ => None,
        });
        let orders = depots.map(|(area, takes)| {
            let names: Vec<_> = takes.iter().map(|word| terms::cargo(word, draft, words)).collect();
            (area.centre() - Vec2::y() * 2.2, names.join(", "), GREEN)
        });
        let named = self.sim.bodies().zip(&self.poses.bodies).filter_map(|(body, pose)| {
            let part = body.part.filter(|it| self.sim.terms().depots.lists(&it.name))?;
            let above = (*pose)?.position + Vec2::y() * (part.bounds().min.y - 0.7);
            Some((above, terms::cargo(&part.name, draft, words), AMBER))
        });
        for (at, label, tint) in
            orders.chain(named).filter(|it| seen.contains(it.0)).take(MAX_LABELS)
        {
            let room = Rect::from_center_size(view.place(at), egui::vec2(8.0, 1.2) * view.scale);
            text::bold((0.45 * view.scale).round())
                .centred()
                .colour(tint)
                .draw(painter, room, &label);
        }
    }

    fn signs_in(&self, seen: Aabb) -> impl Iterator<Item = (Aabb, &str)> {
        let signs =
            self.sim.level().draft().objects.iter().filter_map(|object| match &object.kind {
                ObjectKind::Sign(sign) => Some((object.area(), sign.text.as_str())),
                _ => None,
            });
        signs.filter(move |(area, _)| area.overlaps(&seen))
    }

    /// Marks what each hook would take if it were shot now.
    pub fn draw_aim(&self, painter: &Painter, view: &Viewport) {
        for (pilot, _) in self.ships() {
            if !matches!(self.sim.ship(pilot).hook, Hook::Stowed | Hook::Returning(_)) {
                continue;
            }
            let aim = self.sim.aim(pilot);
            let hook_at = |index: usize, hook: usize| {
                Some(self.poses.bodies[index]?.point(self.sim.hooks_of(index)[hook]))
            };
            for other in self.sim.targets(pilot).into_iter().filter(|&it| it != aim) {
                if let Target::Body(index, hook) = other
                    && let Some(at) = hook_at(index, hook)
                {
                    view.pen(painter, at, 0.0).ring(0.3, 0.04, AMBER.gamma_multiply(0.45));
                }
            }
            match aim {
                Target::Body(index, hook) => {
                    let Some((at, body)) = hook_at(index, hook).zip(self.poses.bodies[index])
                    else {
                        continue;
                    };
                    let size = if self.sim.body(index).part.is_some() { 0.65 } else { 1.0 };
                    for quarter in 0..4 {
                        let pen = view
                            .pen(painter, at, body.angle + TAU * f64::from(quarter) / 4.0)
                            .scaled(size);
                        pen.line(&[(0.4, -0.7), (0.7, -0.7), (0.7, -0.4)], 0.08 / size, AMBER);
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
        for (cargo, pose) in self.sim.bodies().zip(&self.poses.bodies) {
            match (pose, cargo.part) {
                (None, _) => {}
                (Some(pose), Some(part)) if !cargo.is_cargo && !part.outline.is_empty() => {
                    let outline = part.outline.iter().map(|&corner| view.place(pose.point(corner)));
                    painter.add(Shape::closed_line(
                        outline.collect(),
                        (1.0, colour(palette::part(part))),
                    ));
                }
                (Some(pose), _) => {
                    mark(view.frame(Aabb::around(pose.position, 0.4)), palette::body(&cargo))
                }
            }
        }
    }

    pub fn ships(&self) -> impl Iterator<Item = (usize, Pose)> {
        self.poses.ships.iter().enumerate().filter_map(|(pilot, pose)| Some((pilot, (*pose)?)))
    }

    fn joints(&self) -> JointScene<'_> {
        let (assembly, map) = (self.sim.assembly(), self.sim.terrain().tiles());
        JointScene { assembly, poses: &self.poses.bodies[self.sim.body_index(0)..], map }
    }

    fn joints_in(&self, view: &Viewport) -> impl Iterator<Item = JointView<'_>> {
        let area = view.area();
        self.sim.joints().filter(move |it| self.joints().reaches(it.fastening, area))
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
