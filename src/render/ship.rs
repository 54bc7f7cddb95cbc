//! The ship, its flame and its headlamp.

use std::f64::consts::TAU;

use egui::Color32;

use super::objects::signs;
use super::style::{AMBER, CYAN, RED, hex};
use super::{Light, Pen};
use crate::level::ShipKind;
use crate::level::tuning::lava;
use crate::profile::Livery;
use crate::sim::ShipView;

pub const FIRE: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x3A);
const LAMP: Color32 = Color32::from_rgb(0xFF, 0xEE, 0xCC);
/// Each pilot's sprite for each kind of ship, and colour. The second's ships have ears, so colour is not
/// all that tells them apart.
const HULLS: [([&str; 3], Color32); 2] = [
    (["ship-0", "lifter-0", "racer-0"], Color32::from_rgb(0x27, 0xB4, 0xD8)),
    (["ship-1", "lifter-1", "racer-1"], Color32::from_rgb(0x94, 0x68, 0xE6)),
];
/// Each shows on a hull that is weaker than this.
const DAMAGE: [(&str, f64); 3] =
    [("ship-damage-1", 0.85), ("ship-damage-2", 0.55), ("ship-damage-3", 0.3)];
const PORTHOLE: (f32, f32) = (0.0, -0.28);
const NOZZLE: (f32, f32) = (0.0, 0.43);
/// Tiles.
const FLAME: f32 = 1.5;
const HEADLAMP: f32 = 17.0;
/// Tiles a second past which the pilot is alarmed.
const ALARMING: f64 = 10.0;

/// What moves on a ship for show.
#[derive(Clone, Copy, Debug)]
pub struct Rig {
    /// Tiles that the hull has sunk between its legs, and how fast it is sinking.
    pub sunk: f32,
    pub sinking: f32,
    /// The bearing of the headlamp.
    pub lamp: f64,
    /// Seconds for which the pilot still winces.
    pub wince: f64,
}

impl Default for Rig {
    fn default() -> Self {
        Self { sunk: 0.0, sinking: 0.0, lamp: 0.27 * TAU, wince: 0.0 }
    }
}

pub fn colour_of(pilot: usize) -> Color32 {
    HULLS[pilot % HULLS.len()].1
}

/// A whole ship at rest.
pub fn draw(pen: &Pen, kind: ShipKind, pilot: usize) {
    draw_hull(pen, kind, pilot, 0.0).moved(PORTHOLE).sprite("ship-eyes");
}

/// Paints the hull that `pen` has drawn.
pub fn draw_livery(pen: &Pen, kind: ShipKind, livery: Livery) {
    const COAT: [&str; 3] = ["ship-coat", "lifter-coat", "racer-coat"];
    const STRIPES: [&str; 3] = ["ship-stripes", "lifter-stripes", "racer-stripes"];
    const CHECKS: [&str; 3] = ["ship-checks", "lifter-checks", "racer-checks"];
    const FLAMES: [&str; 3] = ["ship-flames", "lifter-flames", "racer-flames"];
    const RAYS: [&str; 3] = ["ship-rays", "lifter-rays", "racer-rays"];
    let (coat, pattern, trim) = match livery {
        Livery::Company => return,
        Livery::Cadet => (0xF4EBD6, STRIPES, 0x3C9A52),
        Livery::Wasp => (0xFFD21E, STRIPES, 0x23202C),
        Livery::Chequer => (0xFFFFFF, CHECKS, 0x23202C),
        Livery::Ember => (0x3A2C34, FLAMES, 0xFF7A1E),
        Livery::Midnight => (0x2C2F80, FLAMES, 0x9CC8FF),
        Livery::Daybreak => (0xFF7E6A, RAYS, 0xFFF0B0),
        Livery::Ace => (0xF5BE32, RAYS, 0xFFFFFF),
    };
    pen.tinted(hex(coat)).sprite(COAT[kind as usize]);
    pen.tinted(hex(trim)).sprite(pattern[kind as usize]);
}

/// A ship as it is in a flight that has lasted `seconds`. `angle` is that of `pen`.
pub fn draw_flying(
    pen: &Pen,
    (ship, livery): (&ShipView, Livery),
    rig: &Rig,
    angle: f64,
    seconds: f64,
) {
    pen.shadow(0.3 * ship.kind.spec().width as f32, 0.55);
    pen.light(Light { scatter: 0.0, ..Light::new(LAMP, 0.22, 8.0) });
    let lamp = pen.turned(rig.lamp - angle).moved((0.0, -0.5));
    lamp.light(Light {
        half_angle: 0.36,
        scatter: 0.11,
        streaks: 0.2,
        ..Light::new(LAMP, 1.25, HEADLAMP)
    });
    lamp.halo(0.55, LAMP, 1.2);

    let roll = ship.roll.progress();
    let girth = roll.map_or(1.0, |progress| libm::cos(progress * TAU).abs().max(0.3) as f32);
    let hull = draw_hull(&pen.stretched(girth, 1.0), ship.kind, ship.pilot, rig.sunk);
    draw_livery(&hull, ship.kind, livery);
    let is_blinking = (seconds + ship.pilot as f64 * 1.3) % 3.7 > 3.56;
    let eyes = match () {
        _ if rig.wince > 0.0 || is_blinking => "ship-eyes-shut",
        _ if ship.pose.velocity.norm() > ALARMING || !ship.has_fuel() => "ship-eyes-wide",
        _ => "ship-eyes",
    };
    let gaze = libm::sin(rig.lamp - angle) as f32 * 0.03;
    hull.moved((gaze, PORTHOLE.1)).glowing(1.0).sprite(eyes);
    DAMAGE.iter().filter(|(_, below)| ship.hull < *below).for_each(|(name, _)| hull.sprite(name));

    if ship.heat > 0.0 {
        pen.halo(1.5, FIRE, ship.heat as f32);
        let tint = if ship.heat < lava::WARNING { AMBER } else { RED };
        signs::dial(&pen.turned(-angle).moved((-1.3, -1.0)).scaled(0.6), ship.heat as f32, tint);
    }
    if let Some(progress) = roll {
        pen.halo(1.8, CYAN, 0.4);
        for start in [0.0, 0.5].map(|half| half + progress as f32) {
            pen.arc(1.05, start..start + 0.3, 0.07, CYAN);
        }
    }
    if ship.shield > 0 {
        pen.shining(CYAN, (ship.shield as f32 / 60.0).min(0.8)).scaled(1.25).sprite("shockwave");
    }
}

/// The sign of a miner aboard, who has `sulk` ticks left to grumble. `pen` is upright.
pub fn draw_passenger(pen: &Pen, sulk: u32) {
    let sign = pen.moved((1.25, -1.0)).glowing(1.0);
    sign.scaled(0.75).sprite("miner-stand");
    sign.moved((0.55, -0.6)).faded(sulk as f32 / 30.0).sprite("grumble");
}

/// Returns the pen of a hull that has `sunk` this many tiles between its legs.
fn draw_hull<'a>(pen: &Pen<'a>, kind: ShipKind, pilot: usize, sunk: f32) -> Pen<'a> {
    let hull = if kind == ShipKind::Tug {
        pen.stretched(1.0 + sunk, 1.0).both_sides().iter().for_each(|side| side.sprite("ship-leg"));
        pen.moved((0.0, sunk))
    } else {
        // The legs of the others are part of their picture, which is squashed onto its feet.
        pen.moved((0.0, sunk / 2.0)).stretched(1.0 + sunk / 2.0, 1.0 - sunk)
    };
    hull.sprite(HULLS[pilot % HULLS.len()].0[kind as usize]);
    hull
}

/// `flicker` runs from 0 to 1, and `room` is the tiles from the ship's middle to the rock behind it.
pub fn draw_flame(pen: &Pen, throttle: f32, flicker: f32, room: f32) {
    let (nozzle, room) = (pen.moved(NOZZLE), (room - NOZZLE.1).max(0.1));
    let length = ((0.45 + 1.35 * throttle) * (0.88 + 0.24 * flicker)).min(room + 0.15);
    let heart = nozzle.moved((0.0, (0.5 * length).min(room - 0.08)));
    heart.halo(1.7, FIRE, 0.55 * throttle);
    heart.light(Light::new(FIRE, (1.75 + 0.15 * flicker) * throttle, 9.0));
    nozzle.moved((0.0, length + 0.3)).heat(1.2, throttle);
    nozzle.stretched(1.15, length / FLAME).glowing(1.5).sprite("flame");
    nozzle.stretched(0.6, 0.6 * length / FLAME).shining(Color32::WHITE, 1.2).sprite("flame");
}
