//! What the pointers of an expedition point at, besides a level's own goals.

use crate::app::hud::pointer::Goal;
use crate::expedition::{BossKind, Encounter, Loot, Phase};
use crate::geometry::Vec2;
use crate::level::CargoKind;
use crate::preview::palette;
use crate::render::camera::Pane;
use crate::render::style::{AMBER, CYAN, GREEN, RED, colour};
use crate::sim::{Gadget, Goods, Item, Sim};

/// The goals of this phase, for the pilots of a pane.
pub fn goals(encounter: &Encounter, sim: &Sim, pane: &Pane) -> Vec<Goal> {
    let ship = sim.ship(pane.pilots.start);
    let nearest = |places: &mut dyn Iterator<Item = Vec2>, to: Vec2| {
        places.min_by(|a, b| (a - to).norm().total_cmp(&(b - to).norm()))
    };
    let (from, guided) = (ship.pose.position, |tag| Some(sim.guided(tag)?.position));
    let unseen = |at: &Vec2| !pane.view.area().contains(*at);
    let pickup = |goods: &[Goods]| {
        nearest(
            &mut sim
                .machinery()
                .pickups
                .iter()
                .filter(|it| goods.contains(&it.goods))
                .map(|it| it.position),
            from,
        )
    };
    let ball = || {
        let balls = sim.bodies().filter(|it| {
            it.part.is_some_and(|it| it.cargo_kind() == Some(CargoKind::WreckingBall))
        });
        let ball = nearest(&mut balls.filter_map(|it| Some(it.present()?.position)), from);
        (ball.filter(|_| ship.load.is_none() && !sim.has(Gadget::Flail)), "guide-ball", AMBER)
    };
    let raiders = |rift: Option<Vec2>| {
        let first = encounter.swarm.as_ref().and_then(|swarm| {
            nearest(&mut swarm.raiders.iter().map(|it| it.position), swarm.flow_field.goal)
        });
        (first.or(rift).filter(unseen), "guide-raiders", RED)
    };
    let goals = match &encounter.phase {
        Phase::Haul => {
            let is_at_leisure = ship.load.is_none() && encounter.swarm.is_none();
            vec![(
                pickup(&[Goods::Item(Item::Relic)]).filter(|_| is_at_leisure),
                "guide-prize",
                CYAN,
            )]
        }
        Phase::Defend(raid) => {
            let hauler = encounter.swarm.as_ref().and_then(|swarm| guided(swarm.hauler?));
            vec![
                raiders(raid.rifts().first().copied()),
                (hauler.filter(unseen), "guide-hauler", GREEN),
                ball(),
            ]
        }
        Phase::Guardian(guardian) => {
            let weapon = nearest(
                &mut guardian
                    .weapons
                    .iter()
                    .filter_map(|&it| Some(sim.body(it).present()?.position)),
                from,
            );
            vec![
                (guided(guardian.tag).filter(unseen), "phase-guardian", RED),
                (weapon.filter(|_| ship.load.is_none()), "guide-crate", AMBER),
            ]
        }
        Phase::Boss(boss) => {
            let head = (Some(boss.frame.position(sim)).filter(unseen), "phase-guardian", RED);
            [head, raiders(None)]
                .into_iter()
                .chain((boss.kind == BossKind::Wyrm).then(ball))
                .collect()
        }
        Phase::Gather(_) => vec![(
            pickup(&[Loot::Ore, Loot::Nugget].map(Loot::goods)),
            "hud-ore",
            colour(palette::ORE),
        )],
        Phase::Lost(..) => Vec::new(),
    };
    goals.into_iter().filter_map(|(at, name, tint)| Some((at?, name, tint))).collect()
}
