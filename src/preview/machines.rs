//! Machines in a preview: simple shapes, with their routes and ranges.

use super::palette::{PANEL, RED, Rgb, TEXT, VIOLET, WIND};
use super::symbol::radial;
use super::{Brush, palette, symbol};
use crate::geometry::{Aabb, Vec2, clockwise, heading};
use crate::level::Link;
use crate::physics::Liquid;
use crate::sim::objects::barrier::{Barrier, Trigger};
use crate::sim::objects::drone::Behaviour;
use crate::sim::objects::field::ForceField;
use crate::sim::objects::waterworks::Waterwork;
use crate::sim::{Goods, Item, Machinery};

const SOLID: u8 = u8::MAX;

pub fn draw(brush: &mut Brush, all: &Machinery) {
    all.fields.iter().for_each(|it| field_range(brush, it));
    brush.new_layer();
    all.fields.iter().for_each(|it| field_source(brush, it));
    brush.new_layer();
    all.fixtures.exits.iter().for_each(|it| brush.rectangle(it.area, palette::GREEN, 70));
    brush.new_layer();
    for ring in &all.fixtures.rings {
        let [outer, inner] = [0.15, -0.15].map(|by| radial(24, 0.0, &[ring.radius + by]));
        let band = outer.iter().chain(&outer[..1]).chain(&inner[..1]).chain(inner.iter().rev());
        outline(brush, ring.centre, &band.copied().collect::<Vec<_>>(), palette::CYAN, SOLID);
    }
    brush.new_layer();
    all.barriers.iter().for_each(|it| barrier(brush, it));
    brush.new_layer();
    for drone in &all.drones {
        if let Behaviour::Patrol(route) = &drone.behaviour {
            route.trace(0.6).for_each(|at| brush.rectangle(Aabb::around(at, 0.05), RED, 110));
        }
    }
    brush.new_layer();
    for switch in &all.switches {
        let Aabb { min, max } = switch.area;
        let top = Aabb { min: min + Vec2::y() * 0.8, max };
        brush.rectangle(top, palette::link(switch.link), SOLID);
        badge(brush, switch.area.centre() + Vec2::y(), Some(switch.link));
    }
    all.waterworks.iter().for_each(|it| waterwork(brush, it));
    all.floats.iter().for_each(|it| badge(brush, it.position, Some(it.link)));
    for tank in &all.tanks {
        let min = tank.area.min + Vec2::y() * 1.6;
        brush.rectangle(
            Aabb { min, max: tank.area.max + Vec2::y() },
            palette::liquid(Liquid::Water),
            SOLID,
        );
    }
    for blaster in &all.blasters {
        let (at, way) = (blaster.position, heading(blaster.facing()));
        arrow(brush, at + way * 0.55, way * 0.45, RED, SOLID);
        outline(brush, at, &radial(12, 0.0, &[0.42]), RED, SOLID);
        badge(brush, at, blaster.wiring.map(|(link, _)| link));
    }
    for drone in &all.drones {
        let shape = match &drone.behaviour {
            Behaviour::Patrol(_) => radial(2, 0.0, &[0.35, 0.5, 0.65, 0.5]),
            Behaviour::Target { .. } => radial(16, 0.0, &[0.7]),
            Behaviour::Hunter(_) | Behaviour::Guided(_) => radial(6, 0.0, &[0.7, 0.35]),
        };
        outline(brush, drone.position, &shape, RED, SOLID);
    }
    // A relic is to be found.
    for pickup in all.pickups.iter().filter(|it| it.goods != Goods::Item(Item::Relic)) {
        let tint = pickup.link.map_or(palette::goods(pickup.goods), palette::link);
        let stem = Aabb::around(pickup.position + Vec2::y() * 0.55, 0.14);
        match pickup.link {
            Some(_) => brush.rectangle(stem, tint, SOLID),
            None => outline(brush, pickup.position, &radial(6, 0.0, &[0.4]), tint, SOLID),
        }
        badge(brush, pickup.position, pickup.link);
    }
}

fn field_range(brush: &mut Brush, field: &ForceField) {
    if !field.is_round {
        return brush.rectangle(field.area, WIND, 28);
    }
    let range = field.area.size().x / 2.0;
    for share in [1.0, 0.66, 0.33] {
        outline(brush, field.area.centre(), &radial(48, 0.0, &[range * share]), VIOLET, 16);
    }
}

fn field_source(brush: &mut Brush, field: &ForceField) {
    let (at, size) = (field.area.centre(), field.area.size());
    match field.force(at, 1.0).try_normalize(0.0) {
        _ if field.is_round => outline(brush, at, &radial(4, 0.0, &[0.6, 0.25]), VIOLET, SOLID),
        Some(way) => {
            let length = size.dot(&way).abs();
            for step in 0..(length / 2.0).ceil() as u32 {
                arrow(
                    brush,
                    at + way * (f64::from(2 * step) + 0.5 - length / 2.0),
                    way * 0.35,
                    WIND,
                    150,
                );
            }
        }
        None => {}
    }
    badge(brush, at, field.wiring.map(|(link, _)| link));
}

fn waterwork(brush: &mut Brush, work: &Waterwork) {
    if let Some(intake) = work.intake {
        outline(brush, intake.centre(), &radial(12, 0.0, &[0.45]), palette::STEEL, SOLID);
        outline(brush, intake.centre(), &radial(12, 0.0, &[0.3]), PANEL, SOLID);
    }
    if let Some(outlet) = work.outlet {
        brush.rectangle(outlet.area, palette::STEEL, 150);
        arrow(
            brush,
            outlet.area.centre(),
            outlet.toward.vector() * 0.4,
            palette::liquid(work.kind),
            SOLID,
        );
    }
    badge(brush, work.area().min, work.wiring.map(|(link, _)| link));
}

fn barrier(brush: &mut Brush, barrier: &Barrier) {
    let (at, tint) = (barrier.area.centre(), barrier.link().map_or(TEXT, palette::link));
    brush.rectangle(barrier.area.grown(-0.08), tint, if barrier.is_rod() { 150 } else { SOLID });
    if let Trigger::Sensor { toward: Some(way), .. } = barrier.trigger {
        arrow(brush, at, way.vector() * 0.4, palette::GREEN, SOLID);
    }
    for leaf in barrier.leaves().filter(|_| barrier.is_rod()) {
        let way = leaf.toward.vector();
        arrow(brush, leaf.base + way * (leaf.length - 0.5), way * 0.4, RED, SOLID);
    }
    badge(brush, at, barrier.link());
}

pub fn badge(brush: &mut Brush, at: Vec2, link: Option<Link>) {
    if let Some(link) = link {
        outline(brush, at, &radial(16, 0.0, &[0.5]), PANEL, SOLID);
        let symbol: Vec<_> = symbol::link(link).into_iter().map(|corner| corner * 0.35).collect();
        outline(brush, at, &symbol, palette::link(link), SOLID);
    }
}

fn arrow(brush: &mut Brush, at: Vec2, way: Vec2, colour: Rgb, alpha: u8) {
    outline(brush, at, &[way, clockwise(way) - way, -clockwise(way) - way], colour, alpha);
}

fn outline(brush: &mut Brush, at: Vec2, corners: &[Vec2], colour: Rgb, alpha: u8) {
    brush.polygon(&corners.iter().map(|corner| at + corner).collect::<Vec<_>>(), colour, alpha);
}
