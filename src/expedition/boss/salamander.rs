//! A flying furnace that is beaten by putting out its fires. It cannot fly while it is on a cable.

use super::Frame;
use crate::expedition::EncounterEvent;
use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::ticks;
use crate::physics::{Liquid, TICK};
use crate::sim::{Event, Gadget, Sim};

const FIRES: u32 = 3;
/// The particles of water on its head that wet it, and the seconds of that which put out a fire.
const WET_PARTICLES: usize = 6;
const DROWNING_SECONDS: f64 = 1.6;
/// How long it stays on a cable, and how long it is then too hot to hook or to wet.
const HOLD_TICKS: u32 = ticks(14.0);
const HOT_TICKS: u32 = ticks(8.0);
/// Tiles/s² of its struggle, and the radians a second of that.
const THRASH: [f64; 2] = [3.5, 2.4];

#[derive(Clone, Debug, Default)]
pub struct Salamander {
    /// How many of its fires are out.
    drowned: f64,
    held: u32,
    pub hot: u32,
}

impl Salamander {
    pub(super) fn health(&self) -> (f64, u32) {
        (f64::from(FIRES) - self.drowned, FIRES)
    }

    /// Returns whether it may fire.
    pub(super) fn step(
        &mut self,
        frame: &Frame,
        sim: &mut Sim,
        events: &mut Vec<EncounterEvent>,
    ) -> bool {
        let at = frame.position(sim);
        self.hot = self.hot.saturating_sub(1);
        if self.hot > 0 && !sim.has(Gadget::Chain) {
            sim.unhook(frame.head);
        }
        let is_held = sim.is_hooked(frame.head);
        self.held = if is_held { self.held + 1 } else { 0 };
        let water = sim
            .liquids()
            .within(Aabb::around(at, 1.2))
            .filter(|it| it.kind == Liquid::Water)
            .count();
        let before = self.drowned.floor();
        if self.hot == 0 && water >= WET_PARTICLES {
            self.drowned =
                (self.drowned + TICK / (DROWNING_SECONDS * frame.toughness)).min(before + 1.0);
            sim.report(Event::Quenched { at });
        }
        if self.drowned.floor() > before || self.held > HOLD_TICKS {
            (self.hot, self.held) = (HOT_TICKS, 0);
            sim.unhook(frame.head);
            events.push(EncounterEvent::Battered { at, shots: 40 });
        }
        frame.flail_limbs(sim, 90.0, 11.0);
        if !is_held {
            // It climbs out of the pool before it flies on.
            let inside = frame.arena.nearest(at);
            let goal = if (inside - at).norm() > 2.0 {
                Vec2::new(at.x.midpoint(inside.x), inside.y)
            } else {
                frame.figure_of_eight(1.5)
            };
            frame.fly(sim, ((goal - at) * 2.0).cap_magnitude(frame.speed), 0.0);
            return true;
        }
        for index in frame.bodies() {
            if let Some(body) = sim.body_mut(index) {
                // It floods, so it does not float.
                body.push(Vec2::y() * (-body.liquid_force().y).max(0.0));
                body.push(
                    Vec2::x() * (THRASH[0] * libm::sin(frame.seconds * THRASH[1]) * body.mass()),
                );
            }
        }
        false
    }
}
