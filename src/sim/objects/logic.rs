//! Triggers, logic, timers and counters.
//!
//! All of them read their inputs first, and only then do their links change. So each takes one tick,
//! their order does not matter, and a loop is well defined: it holds, or it oscillates.

use std::sync::Arc;

use super::Signals;
use crate::determinism::digest::digest;
use crate::geometry::Aabb;
use crate::level::tuning::ticks;
use crate::level::{Link, Links, Object, ObjectKind};
use crate::sim::Sim;

/// The changes that one delay holds at once. One more cancels the last, which drops a pulse.
const MAX_PENDING: usize = 64;

#[derive(Clone, Debug)]
pub struct Element {
    spec: Arc<Spec>,
    is_on: bool,
    /// What it was last to become, which it does after its delay.
    wanted: bool,
    /// The ticks at which it will change, soonest first.
    pending: Vec<u32>,
    /// A timer's ticks left, or a counter's count.
    value: u32,
    /// A bit for each of a counter's inputs that was on in the last tick.
    seen: u64,
}

#[derive(Debug)]
struct Spec {
    link: Link,
    test: Test,
    /// Ticks.
    delay: u32,
    once: bool,
}

#[derive(Debug)]
enum Test {
    ShipIn(Aabb),
    Links { all: Vec<Link>, any: Vec<Link>, none: Vec<Link> },
    Clock { off: u32, on: u32 },
    Hold { start: Link, ticks: u32 },
    Count { inputs: Vec<Link>, count: u32, reset: Option<Link> },
}

// The excluded field is fixed by the level.
digest!(struct Element { is_on, wanted, pending, value, seen } except { spec });

impl Element {
    pub(super) fn of(object: &Object, links: &Links) -> Option<Self> {
        let find = |names: &[String]| names.iter().filter_map(|name| links.find(name)).collect();
        let (test, delay, once) = match &object.kind {
            ObjectKind::Trigger(it) => (Test::ShipIn(object.area()), 0.0, it.once),
            ObjectKind::Logic(it) => (
                Test::Links { all: find(&it.all), any: find(&it.any), none: find(&it.none) },
                it.delay,
                it.once,
            ),
            ObjectKind::Timer(it) => {
                let (off, on) = (ticks(it.off), ticks(it.on));
                let hold = links.find(&it.start).map(|start| Test::Hold { start, ticks: on });
                (hold.unwrap_or(Test::Clock { off, on }), 0.0, false)
            }
            ObjectKind::Counter(it) => (
                Test::Count {
                    inputs: find(&it.inputs),
                    count: it.count,
                    reset: links.find(&it.reset),
                },
                0.0,
                false,
            ),
            _ => return None,
        };
        let spec =
            Arc::new(Spec { link: links.get(&object.kind)?, test, delay: ticks(delay), once });
        Some(Self { spec, is_on: false, wanted: false, pending: Vec::new(), value: 0, seen: 0 })
    }

    fn update(&mut self, signals: &Signals, tick: u32, has_ship: impl Fn(Aabb) -> bool) {
        let is_live = |link: &Link| signals.is_live(*link);
        let is_met = match &self.spec.test {
            Test::ShipIn(area) => has_ship(*area),
            Test::Links { all, any, none } => {
                all.iter().all(is_live)
                    && (any.is_empty() || any.iter().any(is_live))
                    && !none.iter().any(is_live)
            }
            Test::Clock { off, on } => (tick - 1) % (off + on) >= *off,
            Test::Hold { start, ticks } => {
                self.value = if is_live(start) { ticks + 1 } else { self.value.saturating_sub(1) };
                self.value > 0
            }
            Test::Count { inputs, count, reset } => {
                let now = inputs.iter().fold(0, |bits, link| bits << 1 | u64::from(is_live(link)));
                let risen = (now & !std::mem::replace(&mut self.seen, now)).count_ones();
                self.value =
                    if reset.iter().any(is_live) { 0 } else { (self.value + risen).min(*count) };
                self.value == *count
            }
        };
        let wanted = is_met || self.spec.once && self.wanted;
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            match self.pending.len() {
                MAX_PENDING => _ = self.pending.pop(),
                _ => self.pending.push(tick.saturating_add(self.spec.delay)),
            }
        }
        if self.pending.first().is_some_and(|&due| due <= tick) {
            self.pending.remove(0);
            self.is_on ^= true;
        }
    }
}

pub(super) fn signal(sim: &mut Sim) {
    let Sim { machinery, ships, world, tick, .. } = sim;
    if machinery.logic.is_empty() {
        return;
    }
    let has_ship = |area: Aabb| {
        ships
            .iter()
            .filter_map(|it| it.presence.body())
            .any(|id| area.contains(world[id].position()))
    };
    machinery.logic.iter_mut().for_each(|it| it.update(&machinery.signals, *tick, has_ship));
    machinery.signals.0.iter_mut().for_each(|signal| signal.logic = false);
    machinery.logic.iter().for_each(|it| machinery.signals.0[it.spec.link.0].logic |= it.is_on);
}
