//! The guardians of edition 2. Each is a set of jointed bodies that lies asleep in its lair's piece, and is
//! flown by forces once it wakes.

mod salamander;
mod spinner;
mod wyrm;

use salamander::Salamander;
use serde::Deserialize;
use spinner::Spinner;
use wyrm::Wyrm;

use super::content::{BOSSES, BossSpec};
use super::guns::EnemyGun;
use super::swarm::Swarm;
use super::{EncounterEvent, Run};
use crate::geometry::{Aabb, Vec2};
use crate::level::ObjectKind;
use crate::physics::TICK;
use crate::sim::{Event, Goods, Item, Sim};

/// It fires at a ship between these distances, in tiles. A shot from any nearer could not be dodged.
const RANGE: [f64; 2] = [5.0, 30.0];
/// The fraction of an error in its velocity, and in its angle, that a head corrects each second.
const AGILITY: f64 = 2.5;
const RIGHTING: f64 = 4.0;
/// The fraction of its speed that a limb loses each second.
const LIMB_DRAG: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BossKind {
    Spinner,
    Salamander,
    Wyrm,
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub kind: BossKind,
    pub frame: Frame,
    pub fight: Fight,
    stage: usize,
    guns: Vec<EnemyGun>,
    /// Seconds until it calls more raiders.
    call_wait: f64,
    rifts: Vec<Vec2>,
}

#[derive(Clone, Debug)]
pub enum Fight {
    Spinner(Spinner),
    Salamander(Salamander),
    Wyrm(Wyrm),
}

/// The bodies of a guardian, by their indices, and what every kind needs to fly them.
#[derive(Clone, Debug)]
pub struct Frame {
    pub head: usize,
    /// Those that are still attached.
    pub limbs: Vec<usize>,
    /// The open air that its head keeps to.
    pub arena: Aabb,
    /// Tiles a second, in this stage.
    speed: f64,
    /// Multiplies what it takes to hurt it.
    toughness: f64,
    /// Since it woke.
    seconds: f64,
}

impl BossKind {
    #[cfg(test)]
    pub const ALL: [Self; 3] = [Self::Spinner, Self::Salamander, Self::Wyrm];

    pub fn id(self) -> &'static str {
        ["spinner", "salamander", "wyrm"][self as usize]
    }

    pub fn spec(self) -> &'static BossSpec {
        &BOSSES.all[&self]
    }
}

impl Boss {
    /// `None` if the cavern has no guardian's bodies.
    pub(super) fn wake(
        kind: BossKind,
        sim: &mut Sim,
        swarm: &mut Swarm,
        run: &Run,
    ) -> Option<Self> {
        let is_arena =
            |kind: &ObjectKind| matches!(kind, ObjectKind::Trigger(it) if it.link == "arena");
        let frame = Frame {
            head: sim.body_named("head")?,
            limbs: (1..).map_while(|number| sim.body_named(&format!("limb-{number}"))).collect(),
            arena: sim.level().draft().objects.iter().find(|it| is_arena(&it.kind))?.area(),
            speed: 0.0,
            toughness: 1.0 + BOSSES.tougher_by_depth * f64::from(run.threat()),
            seconds: 0.0,
        };
        sim.detach(frame.head);
        swarm.events.push(EncounterEvent::StageBegan { at: frame.position(sim) });
        let fight = match kind {
            BossKind::Spinner => Fight::Spinner(Spinner::new(&frame)),
            BossKind::Salamander => Fight::Salamander(Salamander::default()),
            BossKind::Wyrm => Fight::Wyrm(Wyrm::new(&frame, sim)),
        };
        let (guns, rifts) = (kind.spec().stages[0].guns.clone(), swarm.rifts(&[]));
        Some(Self { kind, frame, fight, stage: 0, guns, call_wait: BOSSES.call_every, rifts })
    }

    /// What is left of it, and its whole, in the pieces that it loses: legs, fires or segments.
    pub fn health(&self) -> (f64, u32) {
        match &self.fight {
            Fight::Spinner(it) => it.health(),
            Fight::Salamander(it) => it.health(),
            Fight::Wyrm(it) => it.health(&self.frame),
        }
    }

    /// Returns whether it is beaten.
    pub(super) fn step(&mut self, sim: &mut Sim, swarm: &mut Swarm) -> bool {
        let (spec, frame) = (self.kind.spec(), &mut self.frame);
        (frame.seconds, frame.speed) = (frame.seconds + TICK, spec.stages[self.stage].speed);
        let may_fire = match &mut self.fight {
            Fight::Spinner(it) => it.step(frame, sim, &mut swarm.events),
            Fight::Salamander(it) => it.step(frame, sim, &mut swarm.events),
            Fight::Wyrm(it) => it.step(frame, sim, &mut swarm.events),
        };
        let (at, (left, whole)) = (self.frame.position(sim), self.health());
        if left <= 0.0 || !sim.body(self.frame.head).is_present {
            self.frame.limbs.iter().for_each(|&limb| sim.detach(limb));
            sim.carry_off(self.frame.head);
            sim.report(Event::Exploded { at, radius: 5.0 });
            sim.tally_mut().drone_points += spec.points;
            swarm.scatter_ore(sim, spec.ore, at, 2.0);
            return true;
        }
        let stage =
            ((1.0 - left.ceil() / f64::from(whole)) * spec.stages.len() as f64 + 1e-9) as usize;
        if stage > self.stage {
            self.stage = stage;
            self.guns.clone_from(&spec.stages[stage].guns);
            swarm.events.push(EncounterEvent::StageBegan { at });
            for item in [Item::Wrench, Item::FuelCan] {
                swarm.drop_goods(sim, Goods::Item(item), at, 5.0);
            }
        }
        if let Some((_, target)) = sim
            .nearest_in_sight(at, RANGE[1])
            .filter(|(_, ship)| may_fire && (ship - at).norm() > RANGE[0])
        {
            // Shots begin clear of its own bodies.
            let muzzle = at + (target - at).cap_magnitude(spec.muzzle);
            self.guns.iter_mut().for_each(|gun| gun.fire(sim, muzzle, target));
        }
        self.call_wait -= TICK;
        if self.call_wait <= 0.0 {
            self.call_wait = BOSSES.call_every;
            self.rifts.rotate_left(1);
            swarm.spawn_brood(sim, &spec.stages[self.stage].brood, self.rifts[0]);
        }
        false
    }
}

impl Frame {
    pub fn position(&self, sim: &Sim) -> Vec2 {
        sim.body(self.head).pose.position
    }

    fn bodies(&self) -> impl Iterator<Item = usize> {
        [self.head].into_iter().chain(self.limbs.iter().copied())
    }

    /// A point on a figure of eight that keeps this `margin` inside the arena.
    fn figure_of_eight(&self, margin: f64) -> Vec2 {
        let reach = self.arena.grown(-margin).size() / 2.0;
        let phase = self.seconds * self.speed / self.arena.size().x * 2.0;
        self.arena.centre()
            + Vec2::new(reach.x * libm::sin(phase), reach.y * libm::sin(2.0 * phase))
    }

    /// Bears its weight, and steers its head toward a `velocity` and an `angle`.
    fn fly(&self, sim: &mut Sim, velocity: Vec2, angle: f64) {
        let (gravity, mass) =
            (sim.gravity(), self.bodies().map(|it| sim.body(it).mass).sum::<f64>());
        for index in self.bodies() {
            let Some(body) = sim.body_mut(index) else { continue };
            body.push(-gravity * body.mass());
            if index == self.head {
                body.push((velocity - body.velocity()) * (AGILITY * mass));
                body.set_spin(
                    libm::remainder(angle - body.angle(), std::f64::consts::TAU) * RIGHTING,
                );
            } else {
                body.push(-body.velocity() * (LIMB_DRAG * body.mass()));
            }
        }
    }

    /// Beats its limbs to and fro, with this angular acceleration and this many radians a second.
    fn flail_limbs(&self, sim: &mut Sim, strength: f64, rate: f64) {
        for &limb in &self.limbs {
            if let Some(body) = sim.body_mut(limb) {
                body.set_spin(
                    body.spin()
                        + strength * libm::sin(self.seconds * rate + limb as f64 * 2.1) * TICK,
                );
            }
        }
    }
}
