//! What a level asks for besides deliveries, and the rules that lose it.

use std::collections::{BTreeMap, BTreeSet};

use super::objects::fixtures::Exit;
use super::{BodyStatus, Event, Sim};
use crate::geometry::{Vec2, distance_to};
use crate::level::objects::{Goal, GoalKind, Rule, RuleKind};
use crate::level::tuning::{score, ticks};
use crate::level::{CargoKind, Depots, Draft, Link, Links, ObjectKind, Signalling};
use crate::physics::TICK;

/// A level's goals, rules and depots.
#[derive(Debug)]
pub struct Terms {
    pub goals: Vec<(Goal, Option<Link>)>,
    pub rules: Vec<(Rule, Option<Link>)>,
    pub depots: Depots,
    targets: usize,
}

/// Something that is still to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Each has how many are done, and how many there are.
    Rings([usize; 2]),
    Deliveries([usize; 2]),
    Rescues([usize; 2]),
    Targets([usize; 2]),
    /// A `[[goal]]` by its index, and the ticks that are left to survive.
    Goal(usize, u32),
    /// With the ticks that are left, if they run out.
    Escape(Option<u32>),
}

impl Terms {
    pub(super) fn of(draft: &Draft) -> Self {
        let mut all =
            Self { goals: Vec::new(), rules: Vec::new(), depots: Depots::of(draft), targets: 0 };
        let links = Links::of(&draft.objects);
        for kind in draft.objects.iter().map(|object| &object.kind) {
            match kind {
                ObjectKind::Goal(goal) => all.goals.push((goal.clone(), links.get(kind))),
                ObjectKind::Rule(rule) => all.rules.push((rule.clone(), links.get(kind))),
                ObjectKind::Target(target) => all.targets += usize::from(target.required),
                _ => {}
            }
        }
        all
    }
}

impl Sim {
    /// What is left to do, in the order that it is suggested. An exit comes only when it is open.
    pub(crate) fn objectives(&self) -> impl Iterator<Item = Objective> {
        let machinery = &self.machinery;
        let left = |counts @ [done, all]: [usize; 2]| (done < all).then_some(counts);
        let rings =
            left([machinery.rings_passed, machinery.fixtures.rings.len()]).map(Objective::Rings);
        let deliveries =
            left([self.tally.delivered, self.required].map(|it| it as usize)).map(|counts| {
                let mut waiting = (0..self.bodies.len()).filter(|&it| {
                    self.bodies[it].is_cargo && self.bodies[it].status != BodyStatus::Delivered
                });
                let are_miners = machinery.tanks.is_empty()
                    && waiting.all(|it| self.cargo_kind(it) == Some(CargoKind::Miner));
                if are_miners { Objective::Rescues(counts) } else { Objective::Deliveries(counts) }
            });
        let targets = Some(self.terms.targets).filter(|&all| all > 0).and_then(|all| {
            left([all - machinery.drones.iter().filter(|it| it.is_required_target()).count(), all])
        });
        let goals = self.terms.goals.iter().zip(&self.reached).enumerate().filter(|(_, it)| !it.1);
        let goals = goals.map(|(index, ((goal, _), _))| {
            Objective::Goal(index, ticks(goal.seconds).saturating_sub(self.tick))
        });
        let escape = machinery.escape_began.map(|began| {
            let longest =
                machinery.fixtures.exits.iter().try_fold(0, |most, it| Some(it.ticks?.max(most)));
            Objective::Escape(
                longest.map(|ticks| ticks.saturating_sub(self.tally.ticks.saturating_sub(began))),
            )
        });
        rings
            .into_iter()
            .chain(deliveries)
            .chain(targets.map(Objective::Targets))
            .chain(goals)
            .chain(escape)
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    pub(crate) fn open_exits(&self) -> impl Iterator<Item = &Exit> {
        self.machinery
            .fixtures
            .exits
            .iter()
            .filter(|it| it.is_open(self.machinery.escape_began, self.tick))
    }

    /// The keys, switches, triggers and other things that lead to `link` and are not yet on, with
    /// their places.
    pub(crate) fn sources_of(&self, link: Link) -> Vec<(&ObjectKind, Vec2)> {
        let objects = &self.level.draft().objects;
        let (links, mut drivers) = (Links::of(objects), BTreeMap::<_, Vec<_>>::new());
        for object in objects.iter().filter(|it| it.kind.is_driver()) {
            links
                .get(&object.kind)
                .into_iter()
                .for_each(|link| drivers.entry(link.0).or_default().push(object));
        }
        let (mut pending, mut seen, mut found) = (vec![link], BTreeSet::new(), Vec::new());
        while let Some(link) = pending.pop() {
            let is_wanted = seen.insert(link.0) && !self.machinery.signals.is_live(link);
            for object in drivers.get(&link.0).into_iter().flatten().filter(|_| is_wanted) {
                let inputs = match &object.kind {
                    ObjectKind::Logic(it) => {
                        it.all.iter().chain(&it.any).map(String::as_str).collect()
                    }
                    ObjectKind::Counter(it) => it.inputs.iter().map(String::as_str).collect(),
                    kind => kind.inputs(),
                };
                pending.extend(inputs.into_iter().filter_map(|name| links.find(name)));
                let has_place = object.kind.signalling() != Signalling::Computes;
                found.extend(has_place.then(|| (&object.kind, object.area().centre())));
            }
        }
        found
    }
}

impl Exit {
    /// `began` is the tick at which the exits opened.
    pub fn is_open(&self, began: Option<u32>, tick: u32) -> bool {
        began
            .is_some_and(|began| self.ticks.is_none_or(|ticks| tick.saturating_sub(began) <= ticks))
    }
}

/// Notes what this tick has achieved, and returns whether the level is won.
pub(super) fn advance(sim: &mut Sim) -> bool {
    let ring = sim.machinery.fixtures.rings.get(sim.machinery.rings_passed).copied();
    if let Some(ring) = ring.filter(|ring| {
        let mut poses = sim.ships().filter_map(|ship| ship.present());
        poses.any(|it| {
            distance_to([it.position - it.velocity * TICK, it.position], ring.centre) <= ring.radius
        })
    }) {
        sim.events.push(Event::Passed {
            ring: sim.machinery.rings_passed,
            at: ring.centre,
            points: score::RING,
        });
        sim.machinery.rings_passed += 1;
        sim.machinery.signals.latch(ring.link);
        sim.tally.ring_points += score::RING;
    }
    for (index, ((goal, link), is_reached)) in
        sim.terms.goals.iter().zip(&mut sim.reached).enumerate()
    {
        let is_met = match goal.kind {
            GoalKind::Link => link.is_some_and(|link| sim.machinery.signals.is_live(link)),
            GoalKind::Survive => sim.tick >= ticks(goal.seconds) && sim.lives > 0,
        };
        if is_met && !std::mem::replace(is_reached, true) {
            sim.events.push(Event::Reached { goal: index });
        }
    }
    let is_done = sim.is_hauled() && sim.objectives().all(|it| matches!(it, Objective::Escape(_)));
    if !is_done || sim.machinery.fixtures.exits.is_empty() {
        return is_done;
    }
    if sim.machinery.escape_began.is_none() {
        sim.machinery.escape_began = Some(sim.tick);
        sim.machinery.fixtures.exits.iter().for_each(|exit| sim.machinery.signals.latch(exit.link));
        sim.events.push(Event::EscapeBegan);
    }
    let ships = sim.ships().filter_map(|ship| ship.present());
    sim.open_exits().any(|exit| ships.clone().any(|pose| exit.area.contains(pose.position)))
}

/// The event for a rule that is broken, or for an escape that is too late.
pub(super) fn failure(sim: &Sim) -> Option<Event> {
    let is_broken = |(rule, link): &(Rule, Option<Link>)| match rule.kind {
        RuleKind::Time => sim.tick > ticks(rule.seconds),
        RuleKind::Fuel => sim.tally.burn > rule.seconds,
        RuleKind::Shots => sim.tally.shots > rule.count,
        RuleKind::Damage => sim.tally.damaged,
        RuleKind::Link => link.is_some_and(|link| sim.machinery.signals.is_live(link)),
    };
    let rule = sim.terms.rules.iter().position(is_broken);
    let is_late = sim.machinery.escape_began.is_some() && sim.open_exits().next().is_none();
    (rule.is_some() || is_late).then_some(Event::Failed { rule })
}
