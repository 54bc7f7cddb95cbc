//! The learner in an edition 2 run. It hauls by the autopilot's plan, and fights with its own slow hands by a
//! few rules of thumb. It dodges only by rolling, sets off no trap, and works no gadget that takes a key of its own.

use std::f64::consts::TAU;

use super::Scene;
use super::bot::{is_open, way};
use crate::autopilot::learner::Skill;
use crate::autopilot::learner::freehand::{Freehand, Intent, Lesson, fly_hosted};
use crate::expedition::boss::{Boss, Fight};
use crate::expedition::{Encounter, Loot, Phase};
use crate::geometry::{Vec2, bearing, distance_to, heading, vec2};
use crate::level::tuning::{gun, ticks};
use crate::level::{CargoKind, PadKind};
use crate::physics::Liquid;
use crate::sim::{Action, Ammo, Bullet, Gadget, Input, Sim, Target};

/// A fight that lasts longer is given up.
const FIGHT_TICKS: u32 = ticks(300.0);
/// Tiles to each side of its target that it swings a load, and the tiles a second at a skill's full pace.
const SWEEP: f64 = 2.5;
const SPEED: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Sits where it is, with its finger on the trigger.
    Sits,
    /// Hovers over the depot, and aims.
    Camps,
    Swings,
}

struct Fighter {
    style: Style,
    pace: f64,
    /// The way that it is sweeping: −1 or 1.
    side: f64,
    is_refuelling: bool,
}

impl Scene {
    /// Flies the level's own job. A job that it cannot do costs a ship, as it would a player.
    pub fn haul(&mut self, lesson: Option<&Lesson>, skill: &Skill, seed: u64) {
        let encounter = &mut self.encounter;
        if let Some(lesson) = lesson {
            self.sim = fly_hosted(lesson, self.sim.clone(), (skill, seed), &mut |sim, inputs| {
                encounter.step(sim, inputs);
                matches!(encounter.phase, Phase::Haul)
            });
        }
        if matches!(encounter.phase, Phase::Haul) {
            encounter.abandon(&mut self.sim);
            self.step(&[]);
        }
    }

    /// Fights and gathers until the cavern is over.
    pub fn fight(&mut self, style: Style, skill: &Skill, seed: u64) {
        let (mut hands, end) = (Freehand::new(*skill, seed), self.sim.tick() + FIGHT_TICKS);
        let mut fighter = Fighter { style, pace: skill.pace, side: 1.0, is_refuelling: false };
        while !self.is_over() {
            if self.sim.tick() == end {
                self.sim.lose();
            }
            let input = hands.input(&self.sim, || fighter.decide(&self.encounter, &self.sim));
            self.step(&[if style == Style::Sits {
                Input::default().with(Action::Fire)
            } else {
                input
            }]);
        }
    }
}

fn press(action: Action, is_down: bool) -> Input {
    Input::default().with_strength(action, is_down.into())
}

impl Fighter {
    fn decide(&mut self, encounter: &Encounter, sim: &Sim) -> (Intent, Input) {
        let (ship, idle) = (sim.ship(0), Input::default());
        let Some(swarm) = encounter.swarm.as_ref().filter(|_| ship.is_present) else {
            return (Intent::Fly(Vec2::zeros(), Vec2::zeros()), idle);
        };
        self.is_refuelling = ship.fuel < if self.is_refuelling { 0.85 } else { 0.16 };
        let (at, depot) = (ship.pose.position, swarm.flow_field.goal);
        let nearest = |places: &mut dyn Iterator<Item = Vec2>, to: Vec2| {
            places.min_by(|a, b| (a - to).norm().total_cmp(&(b - to).norm()))
        };
        let go = |goal: Vec2| self.go(sim, way(sim, &swarm.flow_field, at, goal));
        if !ship.has_fuel() && ship.pad != Some(PadKind::Fuel) {
            return (Intent::Aim(0.0), press(Action::Scuttle, !ship.input.holds(Action::Scuttle)));
        }
        if self.is_refuelling {
            let pads =
                &mut sim.pads().iter().filter(|it| it.0 == PadKind::Fuel).map(|it| it.1.centre());
            let pad = nearest(pads, at).unwrap_or(depot);
            let intent = match (pad - at).abs() {
                _ if ship.pad == Some(PadKind::Fuel) => Intent::Aim(0.0),
                off if off.x < 1.2 && off.y < 3.5 => {
                    Intent::Fly(vec2(pad.x - at.x, 0.0), Vec2::y() * 1.5)
                }
                _ => go(pad - Vec2::y() * 2.5),
            };
            return (intent, press(Action::Grapple, ship.cable.is_some()));
        }
        if let Phase::Gather(_) = encounter.phase {
            let ore = &mut sim
                .machinery()
                .pickups
                .iter()
                .filter(|it| Loot::is_dropped(it.goods))
                .map(|it| it.position);
            let goal = nearest(ore, at).map_or(at, |it| it - Vec2::y() * 1.5);
            return (go(goal), press(Action::Grapple, ship.cable.is_some()));
        }

        let raiders = || swarm.raiders.iter().filter_map(|it| sim.guided(it.tag));
        let foe =
            raiders().filter(|it| (it.position - at).norm() < 14.0 && sim.sees(at, it.position));
        let foe = foe.min_by(|a, b| (a.position - at).norm().total_cmp(&(b.position - at).norm()));
        let aim = foe.map(|it| {
            bearing(
                it.position
                    + (it.velocity - ship.pose.velocity) * (it.position - at).norm() / gun::SPEED
                    - at,
            )
        });
        let slack = if sim.has(Gadget::Seeker) { 1.4 } else { 0.45 };
        let is_on_target =
            aim.is_some_and(|aim| libm::remainder(aim - ship.pose.angle, TAU).abs() < slack);
        let boss = if let Phase::Boss(boss) = &encounter.phase { Some(boss) } else { None };
        let is_gnawed = swarm.raiders.iter().any(|it| swarm.is_gnawing(it));
        let is_chased = foe.is_some_and(|it| it.armour <= 2 && (it.position - at).norm() < 7.0)
            && ship.load.is_none();
        let can_coast = ship.pose.velocity.y < 2.0
            && is_open(sim, at, at + ship.pose.velocity * 1.2 + Vec2::y() * 4.5);
        let (intent, buttons) = match (boss, aim) {
            (_, Some(aim)) if (self.style == Style::Camps || is_chased) && can_coast => {
                (Intent::Aim(aim), idle)
            }
            _ if self.style == Style::Camps => (go(depot - Vec2::y() * 9.0), idle),
            (Some(boss), _) if !is_gnawed || self.is_holding(boss, sim) => self.engage(boss, sim),
            _ => {
                let target = nearest(&mut raiders().map(|it| it.position), depot)
                    .filter(|it| (it - depot).norm() < 11.0);
                self.swing(
                    sim,
                    target.map_or(depot, |it| vec2(it.x, it.y.clamp(depot.y - 5.0, depot.y))),
                    &go,
                )
            }
        };
        let is_due = |bullet: &Bullet| {
            let path = [0.1, 0.45]
                .map(|seconds| bullet.position + (bullet.velocity - ship.pose.velocity) * seconds);
            bullet.ammo != Ammo::Gun && distance_to(path, at) < 0.9
        };
        let rolls = sim.bullets().iter().any(is_due)
            || sim.has(Gadget::Dash) && foe.is_some_and(|it| (it.position - at).norm() < 2.5);
        let roll = if foe.is_some_and(|it| it.position.x < at.x) {
            Action::RollLeft
        } else {
            Action::RollRight
        };
        if let Intent::Fly(_, velocity) = intent
            && velocity.x != 0.0
        {
            self.side = velocity.x.signum();
        }
        (
            intent,
            buttons
                .with_strength(Action::Fire, is_on_target.into())
                .with_strength(roll, rolls.into()),
        )
    }

    fn is_holding(&self, boss: &Boss, sim: &Sim) -> bool {
        sim.ship(0)
            .load
            .is_some_and(|load| load == boss.frame.head || boss.frame.limbs.contains(&load))
    }

    /// Flies by `offset`, away from rock.
    fn go(&self, sim: &Sim, offset: Vec2) -> Intent {
        Intent::Fly(offset.cap_magnitude(SPEED * self.pace / 1.3) + shunned(sim), Vec2::zeros())
    }

    /// The same with a load, which makes it slow to answer an offset alone.
    fn hurry(&self, sim: &Sim, offset: Vec2) -> Intent {
        Intent::Fly(
            Vec2::y() * offset.y.clamp(-3.0, 3.0) + shunned(sim),
            Vec2::x() * (0.6 * offset.x).clamp(-4.0, 4.0),
        )
    }

    /// Fetches something to swing, and sweeps it through `target`.
    fn swing(&self, sim: &Sim, target: Vec2, go: &dyn Fn(Vec2) -> Intent) -> (Intent, Input) {
        let (ship, at) = (sim.ship(0), sim.ship(0).pose.position);
        let is_weapon = |index: usize| {
            let body = sim.body(index);
            body.is_present
                && body.part.is_none_or(|it| it.cargo_kind() == Some(CargoKind::WreckingBall))
                && !body.is_delicate()
        };
        let Some((cable, load)) = ship.cable.zip(ship.load.filter(|&it| is_weapon(it))) else {
            // A crate is a last resort, since it is a store.
            let cost = |&index: &usize| {
                (sim.body(index).pose.position - at).norm()
                    + 40.0 * f64::from(sim.body(index).part.is_none())
            };
            let weapon = (0..sim.bodies().len())
                .filter(|&it| is_weapon(it))
                .min_by(|a, b| cost(a).total_cmp(&cost(b)));
            let is_ready = match sim.aim(0) {
                Target::Body(index, _) => {
                    Some(index) == weapon && (sim.body(index).pose.position - at).norm() < 5.0
                }
                _ => sim.has(Gadget::Flail),
            };
            let goal = weapon.map_or(target, |it| sim.body(it).pose.position) - Vec2::y() * 3.0;
            // Another hook may be nearer.
            let is_choosing =
                !is_ready && (goal - at).norm() < 2.5 && !ship.input.holds(Action::ReelOut);
            let keys = press(Action::Grapple, ship.cable.is_some() || is_ready);
            return (go(goal), keys.with_strength(Action::ReelOut, is_choosing.into()));
        };
        let (ball, over) = (
            sim.body(load).pose.position,
            target - Vec2::y() * (cable.length().max(cable.span()) - 0.1),
        );
        let winch = press(
            if cable.length() > 4.0 { Action::ReelIn } else { Action::ReelOut },
            (cable.length() - 4.0).abs() > 0.8,
        );
        if (over.x - at.x).abs() > 18.0 || cable.bends() > 0 {
            return (go(over - Vec2::y() * 3.0), winch);
        }
        let lead = if (ball.x - at.x).abs() < 4.0 { ball.x.midpoint(at.x) } else { at.x };
        let side = if (lead - target.x) * self.side > SWEEP { -self.side } else { self.side };
        (
            Intent::Fly(
                vec2(0.0, over.y - at.y).cap_magnitude(3.0) + shunned(sim),
                Vec2::x() * side * SPEED * self.pace.sqrt(),
            ),
            winch,
        )
    }

    fn engage(&self, boss: &Boss, sim: &Sim) -> (Intent, Input) {
        let (ship, frame) = (sim.ship(0), &boss.frame);
        let (at, head) = (ship.pose.position, frame.position(sim));
        // It goes over the guardian, and not through it.
        let around = |goal: Vec2| {
            let parts = [frame.head]
                .into_iter()
                .chain(frame.limbs.iter().copied())
                .map(|it| at - sim.body(it).pose.position);
            let away: Vec2 = parts.map(|it| it.normalize() * (3.6 - it.norm()).max(0.0)).sum();
            self.go(sim, (goal - at).cap_magnitude(3.0) + away * 2.0)
        };
        let is_aimed_at = |bodies: &[usize]| matches!(sim.aim(0), Target::Body(index, _) if bodies.contains(&index));
        let is_held = self.is_holding(boss, sim);
        match &boss.fight {
            Fight::Spinner(_) if is_held => {
                let away = (at - head).normalize();
                (
                    Intent::Fly(shunned(sim), away * 7.0),
                    press(Action::ReelIn, ship.cable.is_some_and(|it| it.length() > 3.0)),
                )
            }
            Fight::Spinner(_) => {
                let tips = frame.limbs.iter().map(|&it| sim.position_of(Target::Body(it, 0)));
                let tip =
                    tips.min_by(|a, b| (a - at).norm().total_cmp(&(b - at).norm())).unwrap_or(head);
                let is_near = is_aimed_at(&frame.limbs) && (tip - at).norm() < 5.0;
                (
                    around(tip + (tip - head).cap_magnitude(3.0)),
                    press(Action::Grapple, ship.cable.is_some() || is_near),
                )
            }
            Fight::Salamander(_) if is_held => {
                let water: Vec<_> = sim
                    .liquids()
                    .particles()
                    .filter(|it| {
                        it.kind == Liquid::Water && frame.arena.grown(14.0).contains(it.position)
                    })
                    .map(|it| it.position)
                    .collect();
                let pool = water.iter().sum::<Vec2>() / water.len().max(1) as f64;
                let height = if (pool.x - head.x).abs() < 3.5 { 0.0 } else { 7.0 }
                    + ship.cable.map_or(0.0, |it| it.length());
                (
                    self.hurry(sim, pool - Vec2::y() * height - at),
                    press(Action::ReelIn, ship.cable.is_some_and(|it| it.length() > 5.0)),
                )
            }
            Fight::Salamander(it) => {
                let is_ready = it.hot == 0 && is_aimed_at(&[frame.head]);
                let goal = frame
                    .arena
                    .grown(1.0)
                    .nearest(head - Vec2::y() * if it.hot > 0 { 8.0 } else { 4.5 });
                (around(goal), press(Action::Grapple, ship.cable.is_some() || is_ready))
            }
            Fight::Wyrm(_) => {
                let middle = sim
                    .body(frame.limbs.get(frame.limbs.len() / 3).copied().unwrap_or(frame.head))
                    .pose
                    .position;
                match self.swing(
                    sim,
                    vec2(middle.x, middle.y.max(frame.arena.min.y + 3.0)),
                    &around,
                ) {
                    (_, buttons) if (head - at).norm() < 3.5 => (around(at - Vec2::y()), buttons),
                    other => other,
                }
            }
        }
    }
}

/// An offset away from the rock that the ship is near, or is heading for.
fn shunned(sim: &Sim) -> Vec2 {
    let pose = sim.ship(0).pose;
    let push = |eighth: u8| {
        let way = heading(TAU * f64::from(eighth) / 8.0);
        let reach = 2.0 + 0.7 * pose.velocity.dot(&way).max(0.0);
        Some(
            -way * reach
                * (1.0 - sim.obstacle(pose.position, pose.position + way * reach)?.fraction),
        )
    };
    (0..8).filter_map(push).sum::<Vec2>() * 1.3
}
