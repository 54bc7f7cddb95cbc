//! Warnings: likely mistakes in a level that has no errors.

use std::collections::BTreeSet;

use super::objects::hint;
use super::reach::Reach;
use super::tuning::ship;
use super::{
    Access, Draft, Drone, DroneKind, Gate, Hint, Object, ObjectKind, Opens, Pad, PadKind,
    PatrolPath, Situation, WarningKind, limits,
};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::i18n::spelling::quoted;
use crate::terrain::{Cell, Side, Tile};

/// Tiles between the samples of a patrol's path.
const PATH_STEP: f64 = 0.5;

/// How many keys and switches are tested for being behind their own gate.
const MAX_LOCKS_TRIED: usize = 8;

/// The facts about the whole level that one object's warnings need.
pub(super) struct Analysis<'a> {
    draft: &'a Draft,
    /// Ignores gates and crumbling rock. `has_depot` is whether it includes a depot.
    reach: Reach,
    has_depot: bool,
    /// Blocked by gates and crumbling rock. `but_for_rock` is blocked by gates alone.
    access: Access<'a>,
    but_for_rock: Access<'a>,
    /// The links whose key or switch is behind one of their own gates.
    self_locked: BTreeSet<&'a str>,
    crates: BTreeSet<Cell>,
    /// The links that keys drive, and those that switches drive.
    keys: BTreeSet<&'a str>,
    switches: BTreeSet<&'a str>,
    /// The links on which a key would control something, then those on which a switch would.
    used: [BTreeSet<&'a str>; 2],
}

impl<'a> Analysis<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        let links = |table| {
            let triggers = draft.objects.iter().filter(|object| object.kind.table() == table);
            triggers.filter_map(|object| object.kind.link()).collect()
        };
        let (keys, switches): (BTreeSet<_>, BTreeSet<_>) = (links("key"), links("switch"));
        let used = [Opens::Key, Opens::Switch].map(|how| {
            let answers = |kind: &&ObjectKind| match kind {
                ObjectKind::Gate(gate) => gate.opens == how,
                _ => !is_trigger(kind),
            };
            draft
                .objects
                .iter()
                .map(|it| &it.kind)
                .filter(answers)
                .filter_map(ObjectKind::link)
                .collect()
        });

        // A gate that nothing opens has a warning of its own.
        let counts = |gate: &Object| match &gate.kind {
            ObjectKind::Gate(Gate { opens: Opens::Key, link, .. }) => keys.contains(&**link),
            ObjectKind::Gate(Gate { opens: Opens::Switch, link, .. }) => switches.contains(&**link),
            _ => true,
        };
        let (reach, access) =
            (Reach::of(draft), Access::new(draft, &Situation::at_start(draft), counts));
        let mut but_for_rock = access.clone();
        but_for_rock.clear_rock(&draft.map);
        let locked = draft
            .objects
            .iter()
            .filter(|it| is_trigger(&it.kind) && !is_reached(&but_for_rock.reach, it));
        let is_self_locked = |trigger: &&Object| {
            let mut opened = but_for_rock.clone();
            opened.open(&draft.map, |gate, _, _| gate.kind.link() == trigger.kind.link())
                && is_reached(&opened.reach, trigger)
        };
        let self_locked = locked.take(MAX_LOCKS_TRIED).filter(is_self_locked);
        Self {
            draft,
            has_depot: draft.depots().any(|cell| reach.admits_crate(cell)),
            self_locked: self_locked.filter_map(|trigger| trigger.kind.link()).collect(),
            reach,
            access,
            but_for_rock,
            crates: draft.crates().map(|(_, cell)| cell).collect(),
            keys,
            switches,
            used,
        }
    }

    /// The unsuppressed warnings about `object`, each with the key that it concerns.
    pub fn warnings(&self, object: &Object) -> Vec<(WarningKind, &'static str, Message)> {
        let link = object.kind.link().unwrap_or_default();
        let warnings = [
            (WarningKind::InAir, "at", self.in_air(object)),
            (
                WarningKind::OutOfReach,
                "at",
                self.out_of_reach(object).or_else(|| self.shut_off(object)),
            ),
            (WarningKind::Unlinked, "link", self.unlinked(&object.kind)),
            (
                WarningKind::ThroughRock,
                "path",
                self.through_rock(object).then_some("path-through-rock"),
            ),
            (WarningKind::TooHeavy, "kind", self.too_heavy(&object.kind)),
        ];
        let worded = warnings.into_iter().filter_map(|(warning_kind, key, id)| {
            Some((warning_kind, key, Message::new(id?).with("link", link)))
        });
        let misspelt =
            misspelt(&object.kind).map(|message| (WarningKind::Unlinked, "text", message));
        let is_meant = |warning_kind| {
            self.draft.meant.contains(&warning_kind) || object.meant.contains(&warning_kind)
        };
        worded.chain(misspelt).filter(|&(warning_kind, ..)| !is_meant(warning_kind)).collect()
    }

    fn in_air(&self, object: &Object) -> Option<&'static str> {
        let map = &self.draft.map;
        let is_floored =
            || object.row().all(|cell| map.get(Side::Bottom.of(cell)).fills(Side::Top));
        match object.kind {
            ObjectKind::Pad(_) if !is_floored() => Some("pad-in-air"),
            ObjectKind::Switch(_) if !is_floored() => Some("switch-in-air"),
            ObjectKind::Crate(_) => {
                let under = downward(self.draft.gravity)?.of(object.at);
                let hangs = map.get(under) == Tile::Air && !self.crates.contains(&under);
                hangs.then_some("crate-in-air")
            }
            _ => None,
        }
    }

    fn out_of_reach(&self, object: &Object) -> Option<&'static str> {
        let id = match object.kind {
            ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }) => "depot-out-of-reach",
            ObjectKind::Pad(_) => "pad-out-of-reach",
            ObjectKind::Crate(kind) if kind.is_cargo() && !self.has_depot => {
                return Some("crate-out-of-reach");
            }
            ObjectKind::Crate(_) => "crate-out-of-reach",
            ObjectKind::Switch(_) => "switch-out-of-reach",
            _ => "key-out-of-reach",
        };
        (!is_reached(&self.reach, object)).then_some(id)
    }

    /// The warning for an object that is reachable except for something that cannot be opened.
    fn shut_off(&self, object: &Object) -> Option<&'static str> {
        let is_self_locked = object.kind.link().is_some_and(|it| self.self_locked.contains(it));
        match &object.kind {
            _ if is_reached(&self.access.reach, object) => None,
            _ if is_reached(&self.but_for_rock.reach, object) => Some("behind-crumbling-rock"),
            ObjectKind::Key(_) if is_self_locked => Some("key-behind-own-gate"),
            ObjectKind::Switch(_) if is_self_locked => Some("switch-behind-own-gate"),
            // The misplaced key or switch gets the warning.
            _ if !self.self_locked.is_empty() => None,
            _ => Some("behind-shut-gate"),
        }
    }

    fn unlinked(&self, kind: &ObjectKind) -> Option<&'static str> {
        let link = kind.link()?;
        let [has_key, has_switch] =
            [&self.keys, &self.switches].map(|triggers| triggers.contains(link));
        match kind {
            ObjectKind::Key(_) => (!self.used[0].contains(link)).then_some("key-works-nothing"),
            ObjectKind::Switch(_) => {
                (!self.used[1].contains(link)).then_some("switch-works-nothing")
            }
            ObjectKind::Gate(Gate { opens: Opens::Key, .. }) => (!has_key).then_some("gate-no-key"),
            ObjectKind::Gate(_) => (!has_switch).then_some("gate-no-switch"),
            _ => (!has_key && !has_switch).then_some("link-no-giver"),
        }
    }

    fn through_rock(&self, object: &Object) -> bool {
        let ObjectKind::Drone(drone @ Drone { kind: DroneKind::Patrol, .. }) = &object.kind else {
            return false;
        };
        PatrolPath::new(object.at, drone).trace(PATH_STEP).any(|at| self.draft.map.is_solid(at))
    }

    fn too_heavy(&self, kind: &ObjectKind) -> Option<&'static str> {
        let lifts = |ships: usize, load: f64| {
            (ship::MASS + load / ships as f64) * self.draft.gravity.norm() < ship::THRUST
        };
        match *kind {
            ObjectKind::Pad(Pad { kind: PadKind::Start, .. }) if !lifts(1, 0.0) => {
                Some("ship-too-heavy")
            }
            ObjectKind::Crate(kind)
                if kind.is_cargo() && lifts(1, 0.0) && !lifts(self.draft.pilots, kind.mass()) =>
            {
                Some(if lifts(limits::PILOTS, kind.mass()) {
                    "crate-too-heavy"
                } else {
                    "crate-too-heavy-for-any"
                })
            }
            _ => None,
        }
    }
}

fn is_trigger(kind: &ObjectKind) -> bool {
    matches!(kind, ObjectKind::Key(_) | ObjectKind::Switch(_))
}

/// Whether an object can be used within `reach`. True for one that need not be reached.
fn is_reached(reach: &Reach, object: &Object) -> bool {
    match object.kind {
        ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }) | ObjectKind::Switch(_) => {
            object.row().any(|cell| reach.admits_crate(cell))
        }
        ObjectKind::Pad(_) => object.row().any(|cell| reach.admits_ship_above(cell)),
        ObjectKind::Crate(kind) if kind.is_cargo() => {
            reach.admits_crate(object.at) && reach.can_hook(object.at)
        }
        ObjectKind::Key(_) => reach.can_touch(object.at),
        _ => true,
    }
}

fn misspelt(kind: &ObjectKind) -> Option<Message> {
    let ObjectKind::Hint(Hint { text, .. }) = kind else { return None };
    let (word, meant) = hint::misspelling(text)?;
    Some(Message::new("word-misspelt").with("word", quoted(word)).with("meant", meant))
}

/// The side of a tile that gravity mostly pulls toward.
fn downward(gravity: Vec2) -> Option<Side> {
    let pulls = [
        (Side::Top, -gravity.y),
        (Side::Left, -gravity.x),
        (Side::Right, gravity.x),
        (Side::Bottom, gravity.y),
    ];
    pulls
        .into_iter()
        .filter(|&(_, pull)| pull > 0.0)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(side, _)| side)
}
