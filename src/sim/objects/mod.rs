//! A level's machinery. It can be built without a physics world, so the designer can show it too.
//!
//! A machine with nothing near it only advances its timers: it has no body and makes no queries.
//! Instead, each ship and crate looks up nearby machines in a static index.

pub mod barrier;
pub mod blaster;
pub mod cargo;
pub mod drone;
pub mod fan;
pub mod field;
pub mod fixtures;
pub mod float;
mod gate;
pub mod hunter;
pub mod joint;
mod logic;
pub mod magnet;
mod miner;
pub mod pickup;
pub mod platform;
mod rod;
mod signals;
mod sluice;
pub mod switch;
pub mod tank;
pub mod waterworks;
mod zones;

use std::sync::Arc;

use barrier::Barrier;
use blaster::Blaster;
use drone::Drone;
use field::ForceField;
use fixtures::Fixtures;
use float::Float;
use logic::Element;
use pickup::Pickup;
use signals::Signal;
pub use signals::Signals;
use switch::Switch;
use tank::Tank;
use waterworks::Waterwork;
use zones::{Zone, Zones};

use super::proximity::swept_bounds;
use super::{Sim, bullet};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};
pub(crate) use crate::level::Wiring;
use crate::level::{Draft, Links, Object, ObjectKind, Power};
use crate::physics::Hit;

/// Each list is in the order of the level file.
#[derive(Clone, Debug, Default)]
pub struct Machinery {
    pub blasters: Vec<Blaster>,
    /// Gates, rods and sluices.
    pub barriers: Vec<Barrier>,
    /// Fans and magnets.
    pub fields: Arc<[ForceField]>,
    pub switches: Vec<Switch>,
    /// Surviving drones, allies first.
    pub drones: Vec<Drone>,
    /// Uncollected pickups, including keys.
    pub pickups: Vec<Pickup>,
    /// Springs, drains and pumps.
    pub waterworks: Vec<Waterwork>,
    pub floats: Vec<Float>,
    pub tanks: Vec<Tank>,
    pub fixtures: Arc<Fixtures>,
    pub rings_passed: usize,
    /// The tick at which the exits opened.
    pub escape_began: Option<u32>,
    logic: Vec<Element>,
    /// Ticks since each radio line's link first came on, until it is sent.
    radio_ages: Vec<u32>,
    pub signals: Signals,
    zones: Arc<Zones>,
}

/// The machine behind a force field.
#[derive(Clone, Copy, Debug)]
pub enum FieldSource {
    Fan(fan::Wind),
    Magnet(magnet::Flux),
}

impl FieldSource {
    /// The force on a body at offset `offset` from the centre of the field.
    fn force(self, offset: Vec2, mass: f64) -> Vec2 {
        match self {
            Self::Fan(wind) => wind.force(),
            Self::Magnet(flux) => flux.force(offset, mass),
        }
    }
}

// The excluded fields are fixed by the level.
digest!(struct Machinery {
    blasters, barriers, switches, drones, pickups, waterworks, floats, tanks, rings_passed, escape_began,
    logic, radio_ages, signals
} except { fields, fixtures, zones });

impl Machinery {
    /// The initial machinery of `draft`. A blaster with an invalid pattern is idle.
    pub fn new(draft: &Draft) -> Self {
        Self::of(&draft.objects, &Links::of(&draft.objects))
    }

    pub fn of<'a>(objects: impl IntoIterator<Item = &'a Object>, links: &Links) -> Self {
        let mut all = Self::default();
        all.signals.0.resize(links.span(), Signal::default());
        let (mut fields, mut fixtures) = (Vec::new(), Fixtures::default());
        for object in objects {
            let (area, link) = (object.area(), links.get(&object.kind));
            let (at, wiring) = (area.centre(), |power: &Power| Some((link?, power.runs)));
            match &object.kind {
                ObjectKind::Blaster(it) => {
                    all.blasters.push(Blaster::new(at, it, wiring(&it.power)))
                }
                ObjectKind::Gate(gate) => all.barriers.push(gate::barrier(area, gate, link)),
                ObjectKind::Rod(rod) => {
                    all.barriers.push(rod::barrier(area, rod, wiring(&rod.power)))
                }
                ObjectKind::Fan(it) => fields.push(fan::field(area, it, wiring(&it.power))),
                ObjectKind::Magnet(it) => fields.push(magnet::field(at, it, wiring(&it.power))),
                ObjectKind::Switch(_) => {
                    all.switches.extend(link.map(|link| Switch::new(area, link)))
                }
                ObjectKind::Key(_) => all.pickups.push(Pickup::key(at, link)),
                ObjectKind::Pickup(kind) => all.pickups.push(Pickup::supply(at, *kind)),
                ObjectKind::Drone(it) => {
                    all.drones.push(Drone::new(object.at, it, wiring(&it.power)))
                }
                ObjectKind::Target(it) => all.drones.push(Drone::target(at, it, link)),
                ObjectKind::Trigger(_)
                | ObjectKind::Logic(_)
                | ObjectKind::Timer(_)
                | ObjectKind::Counter(_) => all.logic.extend(Element::of(object, links)),
                ObjectKind::Ring(_)
                | ObjectKind::Exit(_)
                | ObjectKind::Light(_)
                | ObjectKind::Radio(_)
                | ObjectKind::GravityChange(_) => fixtures.add(object, link),
                ObjectKind::Spring(it) => {
                    all.waterworks.push(Waterwork::spring(area, it, wiring(&it.power)))
                }
                ObjectKind::Drain(it) => {
                    all.waterworks.push(Waterwork::drain(area, it, wiring(&it.power)))
                }
                ObjectKind::Pump(it) => {
                    all.waterworks.push(Waterwork::pump(object, it, wiring(&it.power)))
                }
                ObjectKind::Sluice(it) => {
                    all.barriers.extend(link.map(|link| sluice::barrier(area, it, link)))
                }
                ObjectKind::Float(_) => {
                    all.floats.extend(link.map(|link| Float { position: at, link, is_on: false }))
                }
                ObjectKind::Pad(pad) => {
                    all.tanks.extend(pad.water_asked().map(|water| Tank::new(area, water)))
                }
                ObjectKind::Goal(_)
                | ObjectKind::Rule(_)
                | ObjectKind::Sign(_)
                | ObjectKind::Pool(_)
                | ObjectKind::Crate(_)
                | ObjectKind::Hint(_)
                | ObjectKind::Errand(_)
                | ObjectKind::Prop(_)
                | ObjectKind::Region(_)
                | ObjectKind::Rock(_)
                | ObjectKind::Body(_)
                | ObjectKind::Cargo(_)
                | ObjectKind::Contraption(_)
                | ObjectKind::Joint(_) => {}
            }
        }
        all.barriers.iter_mut().for_each(|barrier| barrier.begin(&all.signals));
        all.radio_ages = vec![0; fixtures.line_count()];
        (all.fields, all.fixtures) = (fields.into(), fixtures.into());
        all.zones = Arc::new(Zones::of(&all));
        all
    }

    /// Where a line first meets a gate or a rod for which `inputs` is true.
    pub fn cast(&self, from: Vec2, to: Vec2, counts: impl Fn(&Barrier) -> bool) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        self.barriers_near(Aabb::spanning(from, to), |barrier| {
            let solids = barrier.solids().filter(|_| counts(barrier));
            let hits = solids.filter_map(|solid| barrier::cast(solid, from, to)).chain(first);
            first = hits.min_by(|a, b| a.fraction.total_cmp(&b.fraction));
        });
        first
    }

    /// Whether any gate or rod is in `area` now.
    pub fn blocks(&self, area: Aabb) -> bool {
        let mut blocks = false;
        self.barriers_near(area, |it| blocks |= it.solids().any(|solid| solid.overlaps(&area)));
        blocks
    }

    pub fn barriers_near(&self, area: Aabb, mut visit: impl FnMut(&Barrier)) {
        if !self.barriers.is_empty() {
            self.zones.over(area, |zone| {
                if let Zone::Barrier(index) = zone {
                    visit(&self.barriers[index]);
                }
            });
        }
    }

    /// The values that format 1's checksum covers.
    pub(super) fn state(&self) -> impl Iterator<Item = f64> {
        let signals = self.signals.0.iter().flat_map(|it| [it.key, it.switch].map(f64::from));
        signals
            .chain(self.blasters.iter().map(Blaster::facing))
            .chain(self.barriers.iter().flat_map(|it| [it.shut(), it.is_jammed.into()]))
            .chain(self.drones.iter().flat_map(Drone::state))
            .chain(self.pickups.iter().flat_map(|it| [it.position.x, it.position.y]))
    }
}

/// Runs before the physics step: senses bodies, applies force fields, and moves barriers and motors.
pub(super) fn before_physics(sim: &mut Sim) {
    if !sim.machinery.zones.is_empty() {
        visit_nearby(sim);
    }
    switch::signal(sim);
    float::signal(sim);
    joint::signal(sim);
    cargo::signal(sim);
    logic::signal(sim);
    fixtures::change_gravity(sim);
    fixtures::send_radio(sim);
    barrier::drive(sim);
    joint::drive(sim);
    platform::drive(sim);
}

/// Applies each gate, rod, switch, fan and magnet to the ships and free bodies near it.
fn visit_nearby(sim: &mut Sim) {
    let Sim { ships, bodies, world, machinery, tick, .. } = sim;
    let Machinery { barriers, fields, switches, signals, zones, .. } = machinery;
    let presences = ships.iter().map(|it| it.presence).chain(bodies.iter().map(|it| it.presence));
    for id in presences.filter_map(|presence| presence.body()) {
        let body = &mut world[id];
        if body.mass().is_infinite() {
            continue;
        }
        zones.over(swept_bounds(body), |zone| match zone {
            Zone::Barrier(index) => barriers[index].notice(body),
            Zone::Plate(index) => switches[index].feel(body),
            Zone::Field(index) if fields[index].is_on(signals, *tick) => {
                body.push(fields[index].force_on(body));
            }
            Zone::Field(_) => {}
        });
    }
}

/// Runs after the physics step: jams, drones, bullets, blasters and pickups. Removes no body.
pub(super) fn after_physics(sim: &mut Sim) {
    barrier::settle(sim);
    let Machinery { blasters, drones, .. } = &sim.machinery;
    if !(blasters.is_empty() && drones.is_empty() && sim.bullets.is_empty()) {
        let mut proximity = std::mem::take(&mut sim.proximity);
        proximity.gather(sim);
        drone::fly(sim, &proximity);
        bullet::fly_all(sim, &proximity);
        blaster::fire(sim, &proximity);
        sim.proximity = proximity;
    }
    pickup::collect(sim);
}
