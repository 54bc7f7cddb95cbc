//! The roundels that machines wear. Each is one tile across to its pen.

use egui::Color32;

use super::MachineScene;
use crate::level::{Cycle, Link};
use crate::physics::TICK;
use crate::preview::{palette, symbol};
use crate::render::Pen;
use crate::render::style::{AMBER, INK, RED, TEXT, colour};
use crate::sim::objects::Wiring;

/// Seconds before a timer turns in which its machine gives warning.
const WARNING: f64 = 0.9;
const BRASS: Color32 = Color32::from_rgb(0xE0, 0xB0, 0x58);

/// A link's symbol in its colour: on dark while the link is dead, and the reverse once it is live.
pub fn badge(pen: &Pen, link: Link, is_dead: bool) {
    let tint = colour(palette::link(link));
    let (ground, ink) = if is_dead { (INK, tint) } else { (tint, INK) };
    pen.mark(tint).sprite("bezel");
    pen.disc((0.0, 0.0), 0.39, ground);
    pen.mark(ink).scaled(1.1).sprite(&format!("link-{}", symbol::of_link(link)));
}

/// A clock face with this share of it `left`.
pub fn dial(pen: &Pen, left: f32, tint: Color32) {
    roundel(pen);
    pen.arc(0.22, 1.0 - left..1.0, 0.2, tint);
}

pub fn roundel(pen: &Pen) {
    pen.tinted(BRASS).sprite("bezel");
    pen.disc((0.0, 0.0), 0.39, INK);
}

pub fn alarm(pen: &Pen, tint: Color32) {
    pen.mark(tint).moved((0.0, -0.02)).scaled(1.08).sprite("triangle");
    pen.line(&[(0.0, -0.2), (0.0, 0.14)], 0.11, INK);
    pen.disc((0.0, 0.27), 0.065, INK);
}

/// An enemy's eye, `open` from 0 to 1, which looks `aside` by so many tiles.
pub fn eye(pen: &Pen, open: f32, aside: (f32, f32)) {
    pen.sprite("eye-shut");
    if open > 0.0 {
        let pen = pen.stretched(1.0, open.min(1.0).sqrt()).glowing(1.0 + 0.4 * open);
        pen.sprite("eye-open");
        pen.moved(aside).sprite("pupil");
        pen.halo(1.1, RED, 0.45 * open);
    }
}

impl MachineScene<'_> {
    /// From 0 to 1, as the present spell of a timer draws to its end.
    pub(super) fn warning(&self, cycle: Cycle) -> f32 {
        let left = cycle.phase_ticks(self.tick).map_or(WARNING, |[left, _]| f64::from(left) * TICK);
        (1.0 - left / WARNING).max(0.0) as f32
    }

    /// The dial of a timer, if it ever turns.
    pub(super) fn draw_timer(&self, pen: &Pen, cycle: Cycle) {
        if let Some([left, whole]) = cycle.phase_ticks(self.tick) {
            let tint = if self.warning(cycle) > 0.0 { AMBER } else { TEXT };
            dial(pen, left as f32 / whole as f32, tint);
        }
    }

    /// The badge of a machine's link, if it has one.
    pub(super) fn draw_wiring(&self, pen: &Pen, wiring: Wiring) {
        if let Some((link, _)) = wiring {
            badge(pen, link, !self.machinery.signals.is_live(link));
        }
    }
}
