//! What stands in a level and never changes by itself: rings, exits, lights, and what links set off.

use super::Wiring;
use crate::geometry::{Aabb, Vec2};
use crate::level::objects::Hue;
use crate::level::tuning::ticks;
use crate::level::{Link, Object, ObjectKind};
use crate::sim::{Event, Outcome, Sim};

/// Each list is in the order of the level file.
#[derive(Debug, Default)]
pub struct Fixtures {
    pub rings: Vec<Ring>,
    pub exits: Vec<Exit>,
    pub lights: Vec<Light>,
    gravities: Vec<(Link, Vec2)>,
    lines: Vec<RadioLine>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: Vec2,
    pub radius: f64,
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub area: Aabb,
    /// How long it stays open, if not for good.
    pub ticks: Option<u32>,
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub position: Vec2,
    pub hue: Hue,
    pub range: f64,
    pub wiring: Wiring,
}

#[derive(Debug)]
struct RadioLine {
    link: Option<Link>,
    delay: u32,
}

impl Fixtures {
    pub(super) fn add(&mut self, object: &Object, link: Option<Link>) {
        match &object.kind {
            ObjectKind::Ring(it) => {
                self.rings.push(Ring { centre: object.place(it.at), radius: it.radius, link })
            }
            ObjectKind::Exit(it) => {
                let ticks = (it.seconds > 0.0).then(|| ticks(it.seconds));
                self.exits.push(Exit { area: object.area(), ticks, link })
            }
            ObjectKind::Light(it) => self.lights.push(Light {
                position: object.area().centre(),
                hue: it.colour,
                range: it.range,
                wiring: link.map(|link| (link, it.power.runs)),
            }),
            ObjectKind::GravityChange(it) => {
                self.gravities.extend(link.map(|link| (link, it.acceleration())))
            }
            ObjectKind::Radio(it) => self.lines.push(RadioLine { link, delay: ticks(it.delay) }),
            _ => {}
        }
    }

    pub(super) fn line_count(&self) -> usize {
        self.lines.len()
    }
}

/// Sets the gravity to the last change whose link is on, or else to the level's own.
pub(super) fn change_gravity(sim: &mut Sim) {
    let changes = &sim.machinery.fixtures.gravities;
    let live = changes.iter().rfind(|&&(link, _)| sim.machinery.signals.is_live(link));
    let gravity = live.map_or(sim.level.draft().gravity, |&(_, gravity)| gravity);
    if !changes.is_empty() && gravity != sim.world.gravity() {
        sim.world.set_gravity(gravity);
        sim.events.push(Event::GravityChanged);
    }
}

pub(super) fn send_radio(sim: &mut Sim) {
    let Sim { machinery, events, outcome, .. } = sim;
    for (line, (it, age)) in
        machinery.fixtures.lines.iter().zip(&mut machinery.radio_ages).enumerate()
    {
        if *age <= it.delay
            && (*age > 0 || it.link.is_none_or(|link| machinery.signals.is_live(link)))
        {
            events.extend(
                (*age == it.delay && *outcome == Outcome::Flying)
                    .then_some(Event::Radioed { line }),
            );
            *age += 1;
        }
    }
}
