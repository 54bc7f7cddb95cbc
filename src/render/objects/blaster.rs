//! Blasters and bullets.

use egui::Color32;

use super::{MachineScene, signs};
use crate::geometry::{bearing, heading, vec2};
use crate::level::Direction;
use crate::level::pattern::Shot;
use crate::preview::palette;
use crate::render::style::{CYAN, RED, colour};
use crate::render::{Canvas, Light, Pen, Viewport};
use crate::sim::objects::blaster::Blaster;
use crate::sim::{Ammo, Bullet};

/// Tiles along which it shows where its next shot will go.
pub const SIGHT: f64 = 7.0;
/// Milliseconds before a shot in which it is seen to wind up.
const WIND_UP: f64 = 800.0;
/// Bullets that light the cave. The rest only glow.
const MAX_LIGHTS: usize = 10;

/// As it winds up, its eye opens, its armour parts and its barrels run out.
pub fn draw(scene: &MachineScene, canvas: &dyn Canvas, view: &Viewport, blaster: &Blaster) {
    let (at, now) = (blaster.position, scene.seconds() * 1000.0);
    let next = blaster.emitter.clone().next_round((now + WIND_UP) as u64);
    let next = next.filter(|_| scene.machinery.signals.powers(blaster.wiring));
    let charge =
        next.map_or(0.0, |round| (1.0 - (round.at as f64 - now) / WIND_UP).min(1.0)) as f32;
    let tint = next.map_or(RED, |round| colour(palette::shot(round.shot)));
    if let Some(round) = next {
        let angle = round.facing.to_radians();
        let (sight, way) = (view.pen(canvas, at, angle), heading(angle));
        let dashes =
            (2..).map(|step| step as f32 / 2.0).take_while(|&out| out < SIGHT as f32 * charge);
        for out in dashes.take_while(|&out| !scene.map.is_solid(at + way * f64::from(out))) {
            let fade = 0.6 * charge * (1.0 - out / SIGHT as f32);
            sight.line(&[(0.0, 0.2 - out), (0.0, -out)], 0.05, tint.gamma_multiply(fade));
        }
        sight.light(Light {
            half_angle: 0.25,
            scatter: 0.3,
            ..Light::new(tint, 0.9 * charge, SIGHT as f32)
        });
    }

    let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right].into_iter();
    if let Some(wall) = ways.map(Direction::vector).find(|way| scene.map.is_solid(at + way * 0.6)) {
        view.pen(canvas, at, bearing(wall)).sprite("blaster-mount");
    }
    let (pen, upright) = (view.pen(canvas, at, blaster.facing()), view.pen(canvas, at, 0.0));
    pen.moved((0.0, 0.16 * (1.0 - charge))).sprite("blaster-barrel");
    pen.both_sides()
        .iter()
        .for_each(|side| side.moved((0.12 * charge, 0.0)).sprite("blaster-flap"));
    pen.sprite("blaster-body");
    signs::eye(&upright, charge, (0.0, 0.0));
    if let Some(round) = next {
        draw_shot(&pen.moved((0.0, -0.9)).scaled(0.7 * charge * charge), round.shot);
    }
    upright.light(Light::new(RED, 0.3, 3.5));
    scene.draw_wiring(&view.pen(canvas, at + vec2(0.75, 0.0), 0.0).scaled(0.55), blaster.wiring);
}

/// Draws them `lag` seconds before they are where they are.
pub fn draw_bullets(canvas: &dyn Canvas, view: &Viewport, bullets: &[Bullet], lag: f64) {
    let seen = view.area().grown(1.0);
    for (index, bullet) in
        bullets.iter().filter(|bullet| seen.contains(bullet.position)).enumerate()
    {
        let pen =
            view.pen(canvas, bullet.position - bullet.velocity * lag, bearing(bullet.velocity));
        let tint = match bullet.ammo {
            Ammo::Gun => CYAN,
            Ammo::Hostile(shot) => colour(palette::shot(shot)),
        };
        pen.moved((0.0, 0.35)).stretched(0.26, 1.3).shining(tint, 0.9).sprite("spark");
        match bullet.ammo {
            Ammo::Gun => pen.stretched(0.16, 0.8).shining(Color32::WHITE, 2.0).sprite("spark"),
            Ammo::Hostile(shot) => draw_shot(&pen, shot),
        }
        if index < MAX_LIGHTS {
            pen.light(Light::new(tint, 0.45, 3.0));
        }
    }
}

/// Its dark edge sets it off against fire and bright sky.
fn draw_shot(pen: &Pen, shot: Shot) {
    let (name, tint) = (format!("shot-{}", shot as u8), colour(palette::shot(shot)));
    pen.halo(0.9, tint, 0.5);
    for (size, colour, glow) in
        [(1.5, Color32::BLACK, 1.0), (1.2, tint, 1.4), (0.6, Color32::WHITE, 1.6)]
    {
        pen.scaled(size).tinted(colour).glowing(glow).sprite(&name);
    }
}
