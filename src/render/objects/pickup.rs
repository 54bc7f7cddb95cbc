//! Keys, fuel cans, wrenches, spare lives, relics and ore.

use super::{MachineScene, signs};
use crate::expedition::Loot;
use crate::preview::palette;
use crate::render::style::colour;
use crate::render::{Canvas, Light, Viewport};
use crate::sim::objects::pickup::Pickup;
use crate::sim::{Goods, Item};

pub fn draw(scene: &MachineScene, canvas: &dyn Canvas, view: &Viewport, pickup: &Pickup) {
    let (at, bob) =
        (pickup.position - pickup.velocity * scene.lag, libm::sin(scene.seconds() * 2.2));
    let pen = view.pen(canvas, at, 0.0).moved((0.0, 0.08 * bob as f32)).glowing(0.9);
    let tint = colour(pickup.link.map_or(palette::goods(pickup.goods), palette::link));
    pen.halo(1.4, tint, 0.3);
    if matches!(pickup.goods, Goods::Item(_)) {
        pen.shining(tint, 0.35).scaled(0.68).sprite("shockwave");
        pen.light(Light::new(tint, 0.5, 3.5));
    }
    match pickup.goods {
        Goods::Item(Item::Key) => {
            pen.tinted(tint).sprite("key");
            pickup
                .link
                .into_iter()
                .for_each(|link| signs::badge(&pen.moved((0.0, -0.26)).scaled(0.76), link, true));
        }
        Goods::Item(Item::FuelCan) => pen.sprite("fuel-can"),
        Goods::Item(Item::Wrench) => pen.sprite("wrench"),
        Goods::Item(Item::SpareLife) => pen.sprite("spare-life"),
        Goods::Item(Item::Relic) => {
            pen.sprite("relic");
            pen.moved((0.2, -0.25))
                .scaled(0.3 + 0.25 * bob as f32)
                .shining(tint, 1.2)
                .sprite("flare");
        }
        Goods::Token(token) => match Loot::of_token(token) {
            Loot::Ore => pen.sprite("ore"),
            Loot::Nugget => pen.sprite("nugget"),
            Loot::Hoard => pen.glowing(1.4).scaled(1.5).sprite("nugget"),
            Loot::DefenceWrench => {
                pen.tinted(tint).sprite("defence");
                pen.scaled(0.7).sprite("wrench");
            }
        },
    }
}
