//! Keys, fuel cans, wrenches, spare lives and ore.

use egui::{Color32, Painter};

use super::{MachineScene, signs};
use crate::expedition::Loot;
use crate::preview::palette;
use crate::render::style::{INK, colour};
use crate::render::{Pen, Viewport, raiders, ship};
use crate::sim::objects::pickup::Pickup;
use crate::sim::{Goods, Item};

pub fn draw(scene: &MachineScene, painter: &Painter, view: &Viewport, pickup: &Pickup) {
    let bob = 0.08 * libm::sin(scene.seconds() * 2.2) as f32;
    let pen =
        view.pen(painter, pickup.position - pickup.velocity * scene.lag, 0.0).moved((0.0, bob));
    let tint = colour(pickup.link.map_or(palette::goods(pickup.goods), palette::link));
    pen.glow((0.0, 0.0), 1.5, tint.gamma_multiply(0.35));
    let item = match pickup.goods {
        Goods::Item(item) => item,
        Goods::Token(token) => return draw_loot(&pen, Loot::of_token(token), tint),
    };
    if item != Item::Key {
        pen.ring(0.55, 0.04, tint.gamma_multiply(0.7));
    }
    match item {
        Item::Key => {
            pen.block([-0.07, 0.0], [0.07, 0.62], tint);
            for y in [0.3, 0.5] {
                pen.block([0.0, y], [0.27, y + 0.12], tint);
            }
            if let Some(link) = pickup.link {
                signs::badge(&pen.moved((0.0, -0.26)).scaled(0.72), link, true);
            }
        }
        Item::FuelCan => {
            pen.polygon(
                &[(-0.1, -0.27), (0.24, -0.27), (0.24, 0.33), (-0.24, 0.33), (-0.24, -0.12)],
                tint,
            );
            pen.line(&[(-0.14, -0.18), (-0.27, -0.32)], 0.1, tint);
            pen.line(&[(0.0, -0.18), (0.17, -0.18)], 0.06, INK);
            for side in [-1.0, 1.0] {
                pen.line(&[(0.12 * side, -0.02), (-0.12 * side, 0.23)], 0.045, INK);
            }
        }
        Item::Wrench => draw_wrench(&pen, tint),
        Item::SpareLife => ship::draw(&pen.moved((0.0, 0.02)).scaled(0.48), 0),
    }
}

fn draw_loot(pen: &Pen, loot: Loot, tint: Color32) {
    match loot {
        Loot::DefenceWrench => {
            pen.ring(0.55, 0.04, tint.gamma_multiply(0.7));
            raiders::draw_defence(&pen.scaled(0.85), tint);
            draw_wrench(&pen.scaled(0.7), INK);
        }
        Loot::Ore => raiders::draw_ore(&pen.scaled(0.6)),
        Loot::Nugget => {
            for (angle, size) in [(-0.8, 0.7), (0.8, 0.7), (0.0, 1.0)] {
                raiders::draw_ore(
                    &pen.moved((0.0, 0.3)).turned(angle).scaled(size).moved((0.0, -0.35)),
                );
            }
        }
    }
}

fn draw_wrench(pen: &Pen, tint: Color32) {
    let pen = pen.turned(0.75);
    pen.line(&[(0.0, -0.1), (0.0, 0.36)], 0.13, tint);
    pen.disc((0.0, 0.36), 0.065, tint);
    pen.moved((0.0, -0.23)).arc(0.15, 0.1..0.9, 0.12, tint);
}
