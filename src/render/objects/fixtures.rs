//! Rings, exits, lights and signs.

use std::f64::consts::TAU;

use egui::Painter;

use super::{MachineScene, signs};
use crate::geometry::{Aabb, bearing};
use crate::preview::palette;
use crate::render::style::{CYAN, GREEN, INK, PAPER, QUIET, TEXT, colour};
use crate::render::{self, Canvas, Viewport, text, within_budget};
use crate::sim::objects::fixtures::{Exit, Light, Ring};

const BEACONS: u8 = 4;

impl MachineScene<'_> {
    pub(super) fn draw_fixtures(&self, canvas: &dyn Canvas, view: &Viewport) {
        let (all, seen) = (&self.machinery.fixtures, view.area());
        for it in within_budget(
            canvas,
            all.lights.iter().filter(|it| seen.grown(it.range).contains(it.position)),
        ) {
            self.draw_light(canvas, view, it);
        }
        for it in
            within_budget(canvas, all.exits.iter().filter(|it| it.area.overlaps(&seen.grown(8.0))))
        {
            self.draw_exit(canvas, view, it);
        }
        let rings = all
            .rings
            .iter()
            .enumerate()
            .filter(|(_, it)| seen.grown(it.radius + 4.0).contains(it.centre));
        within_budget(canvas, rings)
            .for_each(|(index, it)| self.draw_ring(canvas, view, index, it));
    }

    /// The next ring is lit and turns, and points to the one after it. One that is passed is dark.
    fn draw_ring(&self, canvas: &dyn Canvas, view: &Viewport, index: usize, ring: &Ring) {
        let (passed, radius) = (self.machinery.rings_passed, ring.radius as f32);
        let (tint, is_next) = match index.checked_sub(passed) {
            None => (GREEN.gamma_multiply(0.12), false),
            Some(0) => (CYAN, true),
            Some(ahead) => (TEXT.gamma_multiply(if ahead == 1 { 0.5 } else { 0.2 }), false),
        };
        let pen = view.pen(canvas, ring.centre, 0.0);
        pen.ring(radius, 0.2, INK.gamma_multiply(0.7));
        pen.glowing(if is_next { 1.6 } else { 1.0 }).ring(radius, 0.11, tint);
        let spin = if is_next { self.seconds() * 0.6 } else { 0.0 };
        for beacon in 0..BEACONS {
            let pen = pen
                .turned(spin + TAU * (f64::from(beacon) + 0.5) / f64::from(BEACONS))
                .moved((0.0, -radius));
            pen.sprite("beacon");
            pen.disc((0.0, 0.02), 0.07, tint);
        }
        if is_next {
            pen.shining(CYAN, 0.16).scaled(radius * 1.12).sprite("shockwave");
            pen.light(render::Light::new(CYAN, 0.7, radius + 5.0));
            if let Some(after) = self.machinery.fixtures.rings.get(index + 1) {
                let pen =
                    pen.turned(bearing(after.centre - ring.centre)).scaled(radius.min(2.0) * 0.45);
                pen.mark(CYAN).faded(0.55).sprite("chevron");
            }
        }
        if let Some(link) = ring.link {
            signs::badge(&pen.moved((0.0, -radius - 0.6)).scaled(0.6), link, index >= passed);
        }
    }

    /// Four lamps, which mark a shaft of light once it is open.
    fn draw_exit(&self, canvas: &dyn Canvas, view: &Viewport, exit: &Exit) {
        let is_open = exit.is_open(self.machinery.escape_began, self.tick);
        let (pen, half) =
            (view.pen(canvas, exit.area.centre(), 0.0), exit.area.size().cast::<f32>() / 2.0);
        let tint = if is_open { GREEN } else { QUIET.gamma_multiply(0.45) };
        for side in pen.both_sides().into_iter().flat_map(|it| [it, it.stretched(1.0, -1.0)]) {
            let corner = side.moved((half.x - 0.15, half.y - 0.15));
            corner.line(&[(-0.8, 0.0), (0.0, 0.0)], 0.1, tint);
            corner.line(&[(0.0, -0.8), (0.0, 0.0)], 0.1, tint);
            corner.disc((0.0, 0.0), 0.2, tint);
            corner.scaled(0.7).sprite("lantern");
        }
        if is_open {
            pen.moved((0.0, half.y))
                .stretched(2.0 * half.x, half.y)
                .shining(GREEN, 0.3)
                .sprite("beam");
            pen.light(render::Light::new(GREEN, 1.1, half.max() + 7.0));
            for step in [0.0, 0.5] {
                let rise = (self.seconds() * 0.7 + step).fract() as f32;
                let chevron =
                    pen.moved((0.0, half.y * (0.7 - 1.4 * rise))).scaled(half.min().min(1.6));
                chevron.mark(GREEN).faded(2.0 * rise * (1.0 - rise)).sprite("chevron");
            }
        }
        if let Some(link) = exit.link {
            signs::badge(
                &pen.moved((0.0, 0.45 - half.y)).scaled(0.6),
                link,
                self.machinery.escape_began.is_none(),
            );
        }
    }

    fn draw_light(&self, canvas: &dyn Canvas, view: &Viewport, light: &Light) {
        let (pen, tint) = (view.pen(canvas, light.position, 0.0), colour(palette::hue(light.hue)));
        if self.machinery.signals.powers(light.wiring) {
            pen.halo(1.5, tint, 0.5);
            pen.glowing(2.0).disc((0.0, 0.0), 0.28, tint);
            pen.light(render::Light::new(tint, 1.6, light.range as f32));
        } else {
            pen.disc((0.0, 0.0), 0.28, tint.lerp_to_gamma(INK, 0.8));
        }
        pen.sprite("lantern");
        self.draw_wiring(&pen.moved((0.55, 0.4)).scaled(0.5), light.wiring);
    }

    /// Marks the rings that are left and the exits, on a map from too far out to draw them.
    pub(super) fn mark_fixtures(&self, painter: &Painter, view: &Viewport) {
        let all = self.machinery;
        for (ahead, it) in all.fixtures.rings.iter().skip(all.rings_passed).enumerate() {
            let stroke = if ahead == 0 { (2.0, CYAN) } else { (1.0, QUIET) };
            painter.circle_stroke(
                view.place(it.centre),
                (it.radius as f32 * view.scale).max(2.5),
                stroke,
            );
        }
        for it in &all.fixtures.exits {
            let stroke =
                if it.is_open(all.escape_began, self.tick) { (2.0, GREEN) } else { (1.0, QUIET) };
            painter.rect_stroke(view.frame(it.area), 0, stroke, egui::StrokeKind::Outside);
        }
    }
}

pub fn draw_sign(canvas: &dyn Canvas, view: &Viewport, area: Aabb) {
    let (pen, width) = (view.pen(canvas, area.centre(), 0.0).glowing(0.45), area.size().x as f32);
    pen.row(1.0, width).for_each(|piece| piece.sprite("sign-board"));
    pen.both_sides().iter().for_each(|side| side.moved((width / 2.0, 0.0)).sprite("sign-end"));
}

pub fn write_sign(painter: &Painter, view: &Viewport, area: Aabb, words: &str) {
    let face = text::bold((0.46 * view.scale).round()).centred().colour(PAPER);
    face.draw(painter, view.frame(area).shrink2(egui::vec2(0.16 * view.scale, 0.0)), words);
}
