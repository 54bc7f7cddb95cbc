//! Throwing a crate, and swinging from the roof. Neither follows a route: each is a simple policy
//! with a few parameters, and the search finds values that work.

use super::{Cursor, Manoeuvre, ballistics, press, release_load};
use crate::autopilot::controller::{self, Command};
use crate::autopilot::errand::Errand;
use crate::autopilot::variation::Variation;
use crate::geometry::{Aabb, Vec2, bearing, heading, vec2};
use crate::level::tuning::{cargo, ticks};
use crate::physics::Ground;
use crate::sim::{Action, Hook, Sim, Target};

/// How long what a load has struck is given to fall or slide.
const AFTER_STRIKE_TICKS: u32 = ticks(2.0);

impl Manoeuvre {
    /// Winds up while the deviation lasts, then dashes, and releases when the arc is near enough.
    pub(super) fn throw(&self, sim: &Sim, pilot: usize, variation: Variation) -> Command {
        let [loft, vigour, tolerance] = variation.stunt_params;
        let at = self.order.crew.centre(sim);
        let setpoint = if variation.ticks > 0 {
            (self.route.end() + variation.shift * 2.0 - at, Vec2::zeros())
        } else {
            let toward = (self.order.place(sim).x - at.x).signum();
            (Vec2::zeros(), heading(toward * (0.3 + 1.7 * loft)) * (3.0 + 12.0 * vigour))
        };
        let command = controller::steer(sim, pilot, &setpoint);
        let on_course = self.miss(sim) < 0.2 + 6.0 * tolerance * tolerance * tolerance;
        if on_course { release_load(command, sim, pilot) } else { command }
    }

    /// The undershoot or overshoot if the ship coasted, plus the height that it lacks.
    pub(super) fn swing_left(&self, cursor: &Cursor, sim: &Sim) -> f64 {
        /// Seconds for which the ship is assumed to coast.
        const COAST: f64 = 1.2;
        let (pose, down) = (sim.ship(self.order.crew.lead()).pose, self.vehicle.down);
        let (left, falling) = (self.route.length() - cursor.along, pose.velocity.dot(&down));
        let onward = (pose.velocity - down * falling).dot(&self.route.direction(cursor.along));
        let apex =
            pose.position + down * falling * falling.abs() / (2.0 * sim.gravity().norm().max(1.0));
        (left - onward * COAST).abs() + left * 0.3 + (apex - self.route.end()).dot(&down).max(0.0)
    }

    pub(super) fn throw_left(&self, sim: &Sim) -> f64 {
        let place = self.order.place(sim);
        if self.load_index().is_some_and(|cargo| sim.is_hooked(cargo)) {
            (place - self.route.end()).norm() + self.miss(sim)
        } else {
            (place - self.load(sim).position).norm()
        }
    }

    /// If the load were let go now: how far from its floor it would rest, or how near its target it would pass.
    fn miss(&self, sim: &Sim) -> f64 {
        let mass = self.vehicle.load.map_or(1.0, |load| load.mass(sim));
        let (path, place) = (ballistics::path(sim, self.load(sim), mass), self.order.place(sim));
        let Errand::Throw(area) = self.order.errand else {
            return path.map(|point| (point - place).norm()).fold(f64::INFINITY, f64::min);
        };
        let end = path.last().unwrap_or(place);
        (vec2(end.x.clamp(area.min.x + 0.4, area.max.x - 0.4), area.max.y - cargo::SIZE / 2.0)
            - end)
            .norm()
    }

    /// Whether the load has hit what is at `point`, and whether that has had its effect.
    pub(super) fn has_struck(&self, cursor: &Cursor, sim: &Sim, point: Vec2) -> (bool, bool) {
        let (load, is_at_rock) = (self.load(sim), !super::gunnery::targets(sim, point).is_empty());
        let has_broken = sim.terrain().revision() != self.revision;
        let has_hit = has_broken || !is_at_rock && (load.position - point).norm() < 1.3;
        let is_free = self.load_index().is_none_or(|body| !sim.is_hooked(body));
        (has_hit && is_free, cursor.finishing >= AFTER_STRIKE_TICKS)
    }
}

/// Hooks the roof when falling, pumps the swing with the winch, and lets go on the way up toward
/// `ahead`. The engine is used only if the variation's pace is above 1.
pub fn swing(sim: &Sim, pilot: usize, ahead: Vec2, variation: Variation) -> Command {
    let [release, catch, vigour] = variation.stunt_params;
    let (pose, down) = (sim.ship(pilot).pose, sim.down());
    let command = if variation.pace > 1.0 && sim.ship(pilot).has_fuel() {
        controller::steer(
            sim,
            pilot,
            &(Vec2::zeros(), (ahead - pose.position + variation.shift) * variation.pace),
        )
    } else {
        controller::turn_to(sim, pilot, 0.0)
    };
    let Some(cable) = sim.ship(pilot).cable else {
        let falling = pose.velocity.dot(&down) > 6.0 * catch - 3.0;
        let ready = !matches!(sim.ship(pilot).hook, Hook::Flying { .. });
        let roof = matches!(sim.aim(pilot), Target::Rock(_));
        return if falling && ready && roof && vigour < 0.85 {
            press(command, sim, pilot, Action::Grapple)
        } else {
            command
        };
    };
    let toward = (ahead.x - pose.position.x).signum();
    let hanging = pose.position - cable.points().nth(1).unwrap_or_default();
    let swung = bearing(vec2(hanging.x, -hanging.y)) * toward;
    if variation.ticks == 0
        && swung > 0.7 * release - 0.1
        && pose.velocity.x * toward > 0.5 + 4.0 * vigour
    {
        return release_load(command, sim, pilot);
    }
    // Reeling in at the bottom, at peak tension, and out at the ends adds energy to a swing.
    let at_bottom = pose.velocity.x.abs() > swung.abs() * cable.length() * (0.3 + 2.0 * vigour);
    match variation.cable {
        Some(length) => super::wind(command, sim, pilot, length),
        None if variation.pace == 0.0 => command,
        None => command.with(if at_bottom { Action::ReelIn } else { Action::ReelOut }),
    }
}

/// Whether the ship has landed in `area` or, if the area has no floor, is within a tile of it.
pub fn has_swung(sim: &Sim, pilot: usize, area: Aabb) -> bool {
    let has_floor = sim.terrain().is_solid(vec2(area.centre().x, area.max.y + 0.1));
    let at = sim.ship(pilot).pose.position;
    if has_floor { super::is_standing_in(sim, pilot, area) } else { area.grown(1.0).contains(at) }
}
