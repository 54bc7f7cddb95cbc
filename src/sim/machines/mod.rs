//! A level's machinery. It needs no world to be built, so the designer can show it too.
//!
//! A machine with nothing near it only keeps time: it has no body, and looks for none. Each ship
//! and crate asks an index that never changes which machines it is near.

pub mod barrier;
pub mod blaster;
pub mod drone;
pub mod field;
pub mod pickup;
pub mod plate;
mod zones;

use std::sync::Arc;

use barrier::Barrier;
use blaster::Blaster;
use drone::Drone;
use field::Field;
use pickup::Pickup;
use plate::Plate;
use zones::{Zone, Zones};

use super::crowd::haunt;
use super::{Sim, bullet};
use crate::digest::digest;
use crate::geometry::{Aabb, Vec2};
use crate::level::{Draft, Link, Links, Object, Power, Runs, Thing};
use crate::physics::Hit;

/// Each list is in the order of the level file.
#[derive(Clone, Debug, Default)]
pub struct Machinery {
    pub blasters: Vec<Blaster>,
    /// Gates and rods.
    pub barriers: Vec<Barrier>,
    /// Fans and magnets.
    pub fields: Arc<[Field]>,
    pub plates: Vec<Plate>,
    /// Those that are still flying, any allies first.
    pub drones: Vec<Drone>,
    /// Those that are still to be taken, with the keys.
    pub pickups: Vec<Pickup>,
    pub signals: Signals,
    zones: Arc<Zones>,
}

/// What makes one link live.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signal {
    pub key: bool,
    pub switch: bool,
}

/// The signal of each link, by its number.
#[derive(Clone, Debug, Default)]
pub struct Signals(Vec<Signal>);

digest!(struct Signal { key, switch });
digest!(struct Signals { 0 });
// The level fixes what is left out.
digest!(struct Machinery {
    blasters, barriers, plates, drones, pickups, signals
} except { fields, zones });

/// The link that a machine answers to, if any, and how.
pub type Wiring = Option<(Link, Runs)>;

impl Signals {
    pub fn of(&self, link: Link) -> Signal {
        self.0[link.0]
    }

    pub fn is_live(&self, link: Link) -> bool {
        self.of(link) != Signal::default()
    }

    pub fn powers(&self, wiring: Wiring) -> bool {
        wiring.is_none_or(|(link, runs)| self.is_live(link) == (runs == Runs::With))
    }
}

impl Machinery {
    /// The machinery of `draft` as the level begins. A blaster whose pattern has a fault is idle.
    pub fn new(draft: &Draft) -> Self {
        Self::of(&draft.objects, &Links::of(&draft.objects))
    }

    pub fn of<'a>(objects: impl IntoIterator<Item = &'a Object>, links: &Links) -> Self {
        let mut all = Self::default();
        all.signals.0.resize(links.span(), Signal::default());
        let mut fields = Vec::new();
        for object in objects {
            let (area, link) = (object.area(), links.get(&object.thing));
            let (at, wiring) = (area.centre(), |power: &Power| Some((link?, power.runs)));
            match &object.thing {
                Thing::Blaster(it) => all.blasters.push(Blaster::new(at, it, wiring(&it.power))),
                Thing::Gate(gate) => all.barriers.push(Barrier::gate(area, gate, link)),
                Thing::Rod(rod) => all.barriers.push(Barrier::rod(area, rod, wiring(&rod.power))),
                Thing::Fan(fan) => fields.push(Field::fan(area, fan, wiring(&fan.power))),
                Thing::Magnet(it) => fields.push(Field::magnet(at, it, wiring(&it.power))),
                Thing::Switch { .. } => all.plates.extend(link.map(|link| Plate::new(area, link))),
                Thing::Key { .. } => all.pickups.push(Pickup::key(at, link)),
                Thing::Pickup(kind) => all.pickups.push(Pickup::supply(at, *kind)),
                Thing::Drone(drone) => all.drones.push(Drone::new(object.at, drone)),
                Thing::Pad { .. } | Thing::Crate(_) | Thing::Hint { .. } | Thing::Errand(_) => {}
            }
        }
        all.barriers.iter_mut().for_each(|barrier| barrier.begin(&all.signals));
        all.fields = fields.into();
        all.zones = Arc::new(Zones::of(&all));
        all
    }

    /// Where a line first meets a gate or a rod that `counts`.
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

    /// The numbers that format 1's checksum takes.
    pub(super) fn state(&self) -> impl Iterator<Item = f64> {
        let signals = self.signals.0.iter().flat_map(|it| [it.key, it.switch].map(f64::from));
        signals
            .chain(self.blasters.iter().map(Blaster::facing))
            .chain(self.barriers.iter().flat_map(|it| [it.shut(), it.is_jammed.into()]))
            .chain(self.drones.iter().flat_map(Drone::state))
            .chain(self.pickups.iter().flat_map(|it| [it.position.x, it.position.y]))
    }
}

/// What machines do before the world steps: they feel, push and drive.
pub(super) fn act(sim: &mut Sim) {
    if sim.machinery.zones.is_empty() {
        return;
    }
    attend(sim);
    plate::signal(sim);
    barrier::drive(sim);
}

/// Tells each gate, rod, switch, fan and magnet of the ships and crates that are near it.
fn attend(sim: &mut Sim) {
    let Sim { ships, crates, world, machinery, tick, .. } = sim;
    let Machinery { barriers, fields, plates, signals, zones, .. } = machinery;
    let presences = ships.iter().map(|it| it.presence).chain(crates.iter().map(|it| it.presence));
    for id in presences.filter_map(|presence| presence.body()) {
        let body = &mut world[id];
        zones.over(haunt(body), |zone| match zone {
            Zone::Barrier(index) => barriers[index].notice(body),
            Zone::Plate(index) => plates[index].feel(body),
            Zone::Field(index) if fields[index].is_on(signals, *tick) => {
                body.push(fields[index].force(body.position(), body.mass()));
            }
            Zone::Field(_) => {}
        });
    }
}

/// What they do after it: they jam, fly, fire and are taken. No body goes in the meantime.
pub(super) fn react(sim: &mut Sim) {
    barrier::settle(sim);
    let Machinery { blasters, drones, .. } = &sim.machinery;
    if !(blasters.is_empty() && drones.is_empty() && sim.bullets.is_empty()) {
        let mut crowd = std::mem::take(&mut sim.crowd);
        crowd.gather(sim);
        drone::fly(sim, &crowd);
        bullet::fly_all(sim, &crowd);
        blaster::fire(sim, &crowd);
        sim.crowd = crowd;
    }
    pickup::collect(sim);
}
