//! Blasters and bullets.

use egui::{Color32, Mesh, Painter};

use super::{BRIGHT_STEEL, DARK_STEEL, MachineScene, STEEL};
use crate::geometry::{Vec2, bearing, clockwise, heading, vec2};
use crate::level::pattern::Shot;
use crate::level::{Direction, Keyword};
use crate::preview::{palette, symbol};
use crate::render::Viewport;
use crate::render::pen::flat;
use crate::render::style::{CYAN, colour};
use crate::sim::objects::blaster::Blaster;
use crate::sim::{Ammo, Bullet};

/// Tiles along which it shows where its next shot will go.
pub const SIGHT: f64 = 7.0;
/// Milliseconds before a shot in which it is seen to charge.
const CHARGE: f64 = 800.0;
/// Tiles, to an emblem's unit.
const BULLET: f32 = 0.28;

pub fn draw(scene: &MachineScene, painter: &Painter, view: &Viewport, blaster: &Blaster) {
    let (at, now) = (blaster.position, scene.seconds() * 1000.0);
    let next = blaster.emitter.clone().next_round((now + CHARGE) as u64);
    let next = next.filter(|_| scene.machinery.signals.powers(blaster.wiring));
    let charge = next.map_or(0.0, |round| (1.0 - (round.at as f64 - now) / CHARGE).min(1.0));
    let tint = next.map_or(STEEL, |round| colour(palette::shot(round.shot)));
    if let Some(round) = next {
        let way = heading(round.facing.to_radians());
        let dashes =
            (2..).map(|step| f64::from(step) / 2.0).take_while(|&out| out < SIGHT * charge);
        for out in dashes.take_while(|&out| !scene.map.is_solid(at + way * out)) {
            let ends = [out - 0.2, out].map(|out| view.place(at + way * out));
            let fade = (0.45 * charge * (1.0 - out / SIGHT)) as f32;
            painter.line_segment(ends, (0.05 * view.scale, tint.gamma_multiply(fade)));
        }
    }

    let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right].into_iter();
    if let Some(wall) = ways.map(Direction::vector).find(|way| scene.map.is_solid(at + way * 0.6)) {
        let mount = view.pen(painter, at, bearing(wall));
        mount.polygon(&[(-0.42, -0.4), (0.42, -0.4), (0.26, 0.0), (-0.26, 0.0)], DARK_STEEL);
        mount.block([-0.62, -0.58], [0.62, -0.34], STEEL);
    }
    let pen = view.pen(painter, at, blaster.facing());
    pen.glow((0.0, 0.0), 1.6, tint.gamma_multiply(0.45 * charge as f32));
    pen.block([-0.13, -0.78], [0.13, 0.0], BRIGHT_STEEL);
    pen.block([-0.18, -0.84], [0.18, -0.66], STEEL);
    pen.disc((0.0, 0.0), 0.42, STEEL);
    pen.disc((0.0, 0.0), 0.32, DARK_STEEL);
    let shot = next.map_or(Shot::Plain, |round| round.shot);
    pen.scaled(0.13 + 0.12 * charge as f32).symbol(&symbol::shot(shot), tint);
    scene.draw_wiring(&view.pen(painter, at + vec2(0.62, 0.0), 0.0).scaled(0.55), blaster.wiring);
}

/// All in one mesh, `lag` seconds before they are where they are.
pub fn draw_bullets(painter: &Painter, view: &Viewport, bullets: &[Bullet], lag: f64) {
    let outlines: Vec<_> = Shot::WORDS.iter().map(|&(_, shot)| symbol::shot(shot)).collect();
    let (streak, halo) = (symbol::radial(2, 0.0, &[1.7, 0.32]), symbol::radial(12, 0.0, &[2.2]));
    let (mut mesh, seen) = (Mesh::default(), view.area().grown(1.0));
    for bullet in bullets.iter().filter(|bullet| seen.contains(bullet.position)) {
        let (outline, tint) = match bullet.ammo {
            Ammo::Gun => (&streak, CYAN),
            Ammo::Hostile(shot) => (&outlines[shot as usize], colour(palette::shot(shot))),
        };
        let centre = view.place(bullet.position - bullet.velocity * lag);
        let nose = bullet.velocity.try_normalize(0.0).unwrap_or_default();
        let mut fan = |outline: &[Vec2], middle: Color32, rim: Color32| {
            let (first, count) = (mesh.vertices.len() as u32, outline.len() as u32);
            mesh.colored_vertex(centre, middle);
            for (index, corner) in (0..).zip(outline) {
                let offset = flat(clockwise(nose) * corner.x - nose * corner.y);
                mesh.colored_vertex(centre + offset * BULLET * view.scale, rim);
                mesh.add_triangle(first, first + 1 + index, first + 1 + (index + 1) % count);
            }
        };
        fan(&halo, tint.gamma_multiply(0.3).additive(), Color32::TRANSPARENT);
        fan(outline, Color32::WHITE, tint);
    }
    painter.add(mesh);
}
