//! Draws objects. Each kind has its own outline, and shows what it will do before it does it.

mod barrier;
mod blaster;
pub mod cargo;
mod drone;
mod fan;
pub mod fixtures;
mod gate;
mod haul;
mod joints;
mod logic;
mod magnet;
pub mod pad;
mod part;
mod pickup;
pub mod placed;
mod rod;
pub(super) mod signs;
mod switch;
mod waterworks;

pub use blaster::draw_bullets;
use egui::{Color32, Painter};
pub use haul::Haul;
pub use joints::JointScene;

use super::style::{GREEN, RED, TEXT, colour};
use super::{Canvas, Pen, Viewport, within_budget};
use crate::geometry::Vec2;
use crate::i18n::Translator;
use crate::physics::TICK;
use crate::preview::palette;
use crate::sim::objects::FieldSource;
use crate::sim::objects::field::ForceField;
use crate::sim::{Goods, Item, Machinery};
use crate::terrain::TileMap;

const BRIGHT_STEEL: Color32 = Color32::from_rgb(0xB4, 0xBE, 0xD6);

/// Machinery at one moment, in a flight or in the designer.
pub struct MachineScene<'a> {
    pub machinery: &'a Machinery,
    pub map: &'a TileMap,
    pub tick: u32,
    /// Seconds that the picture is behind that tick.
    pub lag: f64,
}

impl MachineScene<'_> {
    /// What ships, crates and bullets pass in front of.
    pub fn draw_behind(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (all, seen) = (self.machinery, view.area().grown(2.0));
        self.draw_fixtures(canvas, view);
        for it in within_budget(canvas, all.fields.iter().filter(|it| it.area.overlaps(&seen))) {
            self.draw_field(canvas, view, it);
        }
        within_budget(canvas, all.drones.iter())
            .for_each(|it| drone::draw_intent(self, canvas, view, it));
        for it in within_budget(canvas, all.switches.iter().filter(|it| it.area.overlaps(&seen))) {
            switch::draw(canvas, view, it);
        }
        for it in within_budget(canvas, all.barriers.iter().filter(|it| it.area.overlaps(&seen))) {
            barrier::draw(self, canvas, view, it);
        }
        for it in
            within_budget(canvas, all.waterworks.iter().filter(|it| it.area().overlaps(&seen)))
        {
            waterworks::draw(self, canvas, view, it);
        }
        for it in within_budget(canvas, all.floats.iter().filter(|it| seen.contains(it.position))) {
            waterworks::draw_float(canvas, view, it);
        }
        for it in within_budget(canvas, all.tanks.iter().filter(|it| it.area.overlaps(&seen))) {
            waterworks::draw_tank(canvas, view, it);
        }
    }

    /// Writes how full each depot's tank is. The interface does this, since it has the fonts.
    pub fn write_amounts(&self, painter: &Painter, view: &Viewport, words: &Translator) {
        for it in self.machinery.tanks.iter().filter(|it| it.area.overlaps(&view.area().grown(2.0)))
        {
            waterworks::write_amount(painter, view, it, words);
        }
    }

    /// Each kind draws itself at a `vigour` from 0 to 1, and returns the places for its timer and badge.
    fn draw_field(&self, canvas: &dyn Canvas, view: &Viewport, field: &ForceField) {
        let signals = &self.machinery.signals;
        let vigour = match field.is_on(signals, self.tick) {
            true => 1.0,
            false if signals.powers(field.wiring) => 0.3 * self.warning(field.cycle),
            false => 0.0,
        };
        let sockets = match field.source {
            FieldSource::Fan(it) => fan::draw(self, canvas, view, field.area, it, vigour),
            FieldSource::Magnet(it) => magnet::draw(self, canvas, view, field.area, it, vigour),
        };
        let [timer, badge] = sockets.map(|at| view.pen(canvas, at, 0.0).scaled(0.7));
        self.draw_timer(&timer, field.cycle);
        self.draw_wiring(&badge, field.wiring);
    }

    pub fn draw_in_front(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (all, seen) = (self.machinery, view.area().grown(2.0));
        for it in within_budget(
            canvas,
            all.blasters.iter().filter(|it| seen.grown(blaster::SIGHT).contains(it.position)),
        ) {
            blaster::draw(self, canvas, view, it);
        }
        for it in within_budget(canvas, all.pickups.iter().filter(|it| seen.contains(it.position)))
        {
            pickup::draw(self, canvas, view, it);
        }
        for it in within_budget(canvas, all.drones.iter().filter(|it| seen.contains(it.position))) {
            drone::draw(self, canvas, view, it);
        }
    }

    /// Marks them on a map from too far out to draw them. A link's symbol is `badge` points across.
    pub fn draw_marks(&self, painter: &Painter, view: &Viewport, badge: f32) {
        let (all, seen) = (self.machinery, view.area());
        let dot = |at: Vec2, tint| _ = painter.circle_filled(view.place(at), badge / 5.0, tint);
        let mut badges = Vec::new();
        self.mark_fixtures(painter, view);
        for it in all.fields.iter().filter(|it| it.area.overlaps(&seen)) {
            let (frame, tint) = (view.frame(it.area), TEXT.gamma_multiply(0.03));
            if it.is_round {
                painter.circle_filled(frame.center(), frame.width() / 2.0, tint);
            } else {
                painter.rect_filled(frame, 0, tint);
            }
            badges.push((it.area.centre(), it.wiring.map(|(link, _)| link)));
        }
        for it in all.barriers.iter().filter(|it| it.area.overlaps(&seen)) {
            let tint = it.link().map_or(BRIGHT_STEEL, |link| colour(palette::link(link)));
            painter.rect_filled(view.frame(it.area), 0, tint.gamma_multiply(0.15));
            it.solids().for_each(|solid| _ = painter.rect_filled(view.frame(solid), 0, tint));
            badges.push((it.area.centre(), it.link()));
        }
        for it in all.blasters.iter().filter(|it| seen.contains(it.position)) {
            dot(it.position, RED);
            badges.push((it.position, it.wiring.map(|(link, _)| link)));
        }
        for it in all.drones.iter().filter(|it| seen.contains(it.position)) {
            let (at, radius) =
                (view.place(it.position), (badge / 4.0).max(it.radius as f32 * view.scale));
            if it.is_ally() {
                painter.circle_filled(at, radius, GREEN);
            } else {
                painter.circle_stroke(at, radius, (1.0, RED));
            }
        }
        // A relic is to be found.
        for it in all
            .pickups
            .iter()
            .filter(|it| seen.contains(it.position) && it.goods != Goods::Item(Item::Relic))
        {
            dot(it.position, colour(palette::goods(it.goods)));
            badges.push((it.position, it.link));
        }
        badges.extend(all.switches.iter().map(|it| (it.area.centre(), Some(it.link))));
        badges.extend(all.floats.iter().map(|it| (it.position, Some(it.link))));
        badges.extend(
            all.waterworks.iter().map(|it| (it.area().centre(), it.wiring.map(|(link, _)| link))),
        );
        for (at, link) in badges.into_iter().filter(|&(at, _)| seen.contains(at)) {
            if let Some(link) = link {
                signs::badge(&Pen::upright(painter, view.place(at), badge), link, true);
            }
        }
    }

    /// Since the level began.
    pub fn seconds(&self) -> f64 {
        (f64::from(self.tick) * TICK - self.lag).max(0.0)
    }
}
