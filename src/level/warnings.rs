//! Warnings: likely mistakes in a level that has no errors.

use std::collections::BTreeSet;

use super::check_links::Liveness;
use super::objects::{Radio, hint};
use super::reach::Reach;
use super::tuning::grapple;
use super::{
    Access, CargoKind, Draft, Drone, DroneKind, Gate, Hint, Object, ObjectKind, Opens, Pad,
    PadKind, PatrolPath, Signalling, Situation, WarningKind, limits, pools,
};
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Message;
use crate::i18n::spelling::quoted;
use crate::terrain::{Cell, Side, TileMap, centre_of};

/// Tiles between the samples of a patrol's path.
const PATH_STEP: f64 = 0.5;

/// Tiles that a polygon may be off the floor of a pad or a switch.
const FLOOR_SLACK: f64 = 0.05;

/// How many keys and switches are tested for being behind their own gate.
const MAX_LOCKS_TRIED: usize = 8;

/// Square tiles.
const MAX_AREA_TRIED: f64 = 1000.0;

/// The facts about the whole level that one object's warnings need.
pub(super) struct Analysis<'a> {
    draft: &'a Draft,
    ground: TileMap,
    /// Ignores gates and crumbling rock. `has_depot` is whether it includes a depot.
    reach: Reach,
    has_depot: bool,
    /// Blocked by gates and crumbling rock. `but_for_rock` is blocked by gates alone.
    access: Access<'a>,
    but_for_rock: Access<'a>,
    /// The links whose key or switch is behind one of their own gates.
    self_locked: BTreeSet<&'a str>,
    crates: BTreeSet<Cell>,
    /// The areas of the bodies, the contraptions and the pools.
    parts: Vec<Aabb>,
    /// The links that keys drive, and those that switches drive.
    keys: BTreeSet<&'a str>,
    switches: BTreeSet<&'a str>,
    /// The links on which a key would control something, then those on which a switch would.
    used: [BTreeSet<&'a str>; 2],
    liveness: Liveness<'a>,
    /// A tile of each pool that is too large to be awake at full speed, and how many it has.
    large_pools: Vec<(Cell, usize)>,
}

impl<'a> Analysis<'a> {
    pub fn of(draft: &'a Draft, ground: TileMap) -> Self {
        let links = |is_switch| {
            let drives = |kind: &&ObjectKind| {
                kind.signalling() != Signalling::None
                    || kind.is_driver() && kind.is_switch() == is_switch
            };
            draft
                .objects
                .iter()
                .map(|it| &it.kind)
                .filter(drives)
                .filter_map(ObjectKind::link)
                .collect()
        };
        let (keys, switches): (BTreeSet<_>, BTreeSet<_>) = (links(false), links(true));
        let used = [Opens::Key, Opens::Switch].map(|how| {
            let answers = |kind: &&ObjectKind| match kind {
                ObjectKind::Gate(gate) => gate.opens == how,
                _ => true,
            };
            draft
                .objects
                .iter()
                .map(|it| &it.kind)
                .filter(answers)
                .flat_map(ObjectKind::read_links)
                .collect()
        });

        // A gate that nothing opens has a warning of its own.
        let counts = |gate: &Object| match &gate.kind {
            ObjectKind::Gate(Gate { opens: Opens::Key, link, .. }) => keys.contains(&**link),
            ObjectKind::Gate(Gate { opens: Opens::Switch, link, .. }) => switches.contains(&**link),
            _ => true,
        };
        let start = Situation::at_start(draft, draft.searched_map(&ground));
        let (reach, access) = (Reach::of(draft, &start.map), Access::new(draft, &start, counts));
        let mut but_for_rock = access.clone();
        but_for_rock.clear_rock(&start.map);
        let locked = draft
            .objects
            .iter()
            .filter(|it| it.kind.is_driver() && !is_reached(&but_for_rock.reach, it));
        let is_self_locked = |trigger: &&Object| {
            let mut opened = but_for_rock.clone();
            opened.open(&start.map, |gate, _, _| gate.kind.link() == trigger.kind.link())
                && is_reached(&opened.reach, trigger)
        };
        let self_locked = locked.take(MAX_LOCKS_TRIED).filter(is_self_locked);
        let pools = pools::connected(&draft.wet_cells(&ground).unwrap_or_default());
        let large = pools.iter().filter(|pool| pool.len() > limits::AWAKE_POOL as usize);
        Self {
            large_pools: large.map(|pool| (pool[0], pool.len())).collect(),
            liveness: Liveness::of(draft),
            draft,
            ground,
            has_depot: draft.depots().any(|cell| reach.admits_crate(cell)),
            self_locked: self_locked.filter_map(|trigger| trigger.kind.link()).collect(),
            reach,
            access,
            but_for_rock,
            crates: draft.crates().map(|(_, cell)| cell).collect(),
            parts: draft
                .objects
                .iter()
                .filter(|it| {
                    matches!(
                        it.kind,
                        ObjectKind::Body(_) | ObjectKind::Contraption(_) | ObjectKind::Pool(_)
                    )
                })
                .map(|it| it.area().grown(1.0))
                .collect(),
            keys,
            switches,
            used,
        }
    }

    /// The unsuppressed warnings about `object`, each with the key that it concerns.
    pub fn warnings(&self, object: &'a Object) -> Vec<(WarningKind, &'static str, Message)> {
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
        let large =
            self.large_pool(object).map(|message| (WarningKind::LargePool, "size", message));
        worded
            .chain(
                self.liveness.explain(&object.kind).map(|it| (WarningKind::Unlinked, "link", it)),
            )
            .chain(misspelt)
            .chain(large)
            .filter(|&(warning_kind, ..)| !is_meant(warning_kind))
            .collect()
    }

    fn large_pool(&self, object: &Object) -> Option<Message> {
        let amount = match object.kind {
            ObjectKind::Pool(_) => {
                self.large_pools.iter().find(|it| object.area().contains(centre_of(it.0)))?.1 as u32
            }
            ObjectKind::Spring(_) => self.draft.capacity.filter(|&it| it > limits::AWAKE_POOL)?,
            _ => return None,
        };
        Some(Message::new("pool-large").with("amount", amount).with("limit", limits::AWAKE_POOL))
    }

    fn in_air(&self, object: &Object) -> Option<&'static str> {
        let map = &self.ground;
        let is_floor = |cell| {
            map.get(cell).fills(Side::Top)
                || map.polygon_distance(centre_of(cell) - Vec2::y() * 0.5) < FLOOR_SLACK
        };
        let is_floored = || object.row().all(|cell| is_floor(Side::Bottom.of(cell)));
        match object.kind {
            ObjectKind::Pad(_) if !is_floored() => Some("pad-in-air"),
            ObjectKind::Switch(_) if !is_floored() => Some("switch-in-air"),
            ObjectKind::Crate(_) => {
                let under = downward(self.draft.gravity)?.of(object.at);
                let hangs =
                    map.is_open(under) && !self.crates.contains(&under) && !self.has_part_in(under);
                hangs.then_some("crate-in-air")
            }
            _ => None,
        }
    }

    /// Whether a body, a contraption or liquid may be in `cell`, to bear a crate.
    fn has_part_in(&self, cell: Cell) -> bool {
        self.parts.iter().any(|area| area.contains(centre_of(cell)))
    }

    fn out_of_reach(&self, object: &Object) -> Option<&'static str> {
        let id = match object.kind {
            ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }) => "depot-out-of-reach",
            ObjectKind::Pad(_) => "pad-out-of-reach",
            ObjectKind::Crate(kind) if kind.is_cargo() && !self.has_depot => {
                return Some("crate-out-of-reach");
            }
            ObjectKind::Crate(_) => "crate-out-of-reach",
            ObjectKind::Body(_) | ObjectKind::Cargo(_) => "cargo-out-of-reach",
            ObjectKind::Switch(_) => "switch-out-of-reach",
            ObjectKind::Key(_) => "key-out-of-reach",
            _ => "place-out-of-reach",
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
            _ if kind.signalling() != Signalling::None => {
                self.used.iter().all(|used| !used.contains(link)).then_some("link-works-nothing")
            }
            ObjectKind::Key(_) => (!self.used[0].contains(link)).then_some("key-works-nothing"),
            _ if kind.is_switch() => {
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
        PatrolPath::new(object.at, drone).trace(PATH_STEP).any(|at| self.ground.is_solid(at))
    }

    fn too_heavy(&self, kind: &ObjectKind) -> Option<&'static str> {
        let spec = self.draft.ship().spec();
        let lifts = |ships: usize, load: f64| {
            (spec.mass + load / ships as f64) * self.draft.gravity.norm() < spec.thrust
        };
        // What is round can be rolled.
        let hauled = match kind {
            ObjectKind::Body(body) if body.cargo && body.radius.is_none() => {
                body.mass.unwrap_or(body.natural_mass())
            }
            ObjectKind::Cargo(it)
                if it.deliver && !matches!(it.kind, CargoKind::Boulder | CargoKind::Miner) =>
            {
                it.mass.unwrap_or(it.natural_mass())
            }
            _ => 0.0,
        };
        match *kind {
            _ if lifts(1, 0.0) && !lifts(self.draft.pilots, hauled) => Some("cargo-too-heavy"),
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

/// Whether an object can be used within `reach`. True for one that need not be reached.
fn is_reached(reach: &Reach, object: &Object) -> bool {
    match object.kind {
        ObjectKind::Body(ref body) if body.cargo => {
            reach.can_see(object.place(body.at), grapple::REACH + object.area().size().max())
        }
        ObjectKind::Cargo(ref cargo) if cargo.deliver => {
            object.row().any(|cell| reach.can_hook(cell))
        }
        ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }) | ObjectKind::Switch(_) => {
            object.row().any(|cell| reach.admits_crate(cell))
        }
        ObjectKind::Pad(_) => object.row().any(|cell| reach.admits_ship_above(cell)),
        ObjectKind::Crate(kind) if kind.is_cargo() => {
            reach.admits_crate(object.at) && reach.can_hook(object.at)
        }
        ObjectKind::Key(_) => reach.can_touch(object.at),
        ObjectKind::Ring(_) | ObjectKind::Exit(_) | ObjectKind::Trigger(_) => {
            // A large one is not searched: it is hardly out of reach.
            object.area().size().product() > MAX_AREA_TRIED
                || object.cells().any(|cell| reach.can_touch(cell))
        }
        _ => true,
    }
}

fn misspelt(kind: &ObjectKind) -> Option<Message> {
    let (ObjectKind::Hint(Hint { text, .. }) | ObjectKind::Radio(Radio { text, .. })) = kind else {
        return None;
    };
    let (word, meant) = hint::misspelling(text)?;
    Some(Message::new("word-misspelt").with("word", quoted(word)).with("meant", meant))
}

/// The side of a tile that gravity mostly pulls toward.
pub fn downward(gravity: Vec2) -> Option<Side> {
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
