//! What is only doubtful in a level that has no errors.

use std::collections::BTreeSet;

use super::reach::Reach;
use super::{
    CrateKind, Doubt, Draft, Drone, DroneKind, Gate, Object, Opens, PadKind, Route, Thing,
};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::terrain::{Cell, Side, Tile};
use crate::tuning::ship;

/// Tiles between the points at which a patrol's way is tried.
const PATH_STEP: f64 = 0.5;

/// What a doubt about one object needs to know of all the others.
pub(super) struct Survey<'a> {
    draft: &'a Draft,
    reach: Reach<'a>,
    crates: BTreeSet<Cell>,
    /// The links that keys give, and those that switches do.
    keys: BTreeSet<&'a str>,
    switches: BTreeSet<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        let links = |table| {
            let givers = draft.objects.iter().filter(|object| object.thing.table() == table);
            givers.filter_map(|object| object.thing.link()).collect()
        };
        Self {
            draft,
            reach: Reach::of(draft),
            crates: draft.crates().map(|(_, cell)| cell).collect(),
            keys: links("key"),
            switches: links("switch"),
        }
    }

    /// Each doubt about `object` that is not meant, with the key that it is about.
    pub fn doubts(&self, object: &Object) -> Vec<(Doubt, &'static str, Message)> {
        let link = object.thing.link().unwrap_or_default();
        let doubts = [
            (Doubt::InAir, "at", self.in_air(object)),
            (Doubt::OutOfReach, "at", self.out_of_reach(object)),
            (Doubt::Unlinked, "link", self.unlinked(&object.thing)),
            (Doubt::ThroughRock, "path", self.through_rock(object).then_some("path-through-rock")),
            (Doubt::TooHeavy, "kind", self.too_heavy(&object.thing).then_some("crate-too-heavy")),
        ];
        let is_meant = |doubt| self.draft.meant.contains(doubt) || object.meant.contains(doubt);
        let unmeant = doubts.iter().filter(|(doubt, ..)| !is_meant(doubt));
        unmeant
            .filter_map(|&(doubt, key, id)| {
                Some((doubt, key, Message::new(id?).with("link", link)))
            })
            .collect()
    }

    fn in_air(&self, object: &Object) -> Option<&'static str> {
        let map = &self.draft.map;
        let is_floored =
            || object.row().all(|cell| map.get(Side::Bottom.of(cell)).fills(Side::Top));
        match object.thing {
            Thing::Pad { .. } if !is_floored() => Some("pad-in-air"),
            Thing::Switch { .. } if !is_floored() => Some("switch-in-air"),
            Thing::Crate(_) => {
                let under = downward(self.draft.gravity)?.of(object.at);
                let hangs = map.get(under) == Tile::Air && !self.crates.contains(&under);
                hangs.then_some("crate-in-air")
            }
            _ => None,
        }
    }

    fn out_of_reach(&self, object: &Object) -> Option<&'static str> {
        let reach = &self.reach;
        let admits_crate = || object.row().any(|cell| reach.admits_crate(cell));
        let (is_reached, id) = match object.thing {
            Thing::Pad { kind: PadKind::Depot, .. } => (admits_crate(), "depot-out-of-reach"),
            Thing::Pad { .. } => {
                (object.row().any(|cell| reach.admits_ship_above(cell)), "pad-out-of-reach")
            }
            Thing::Crate(kind) if kind.is_cargo() => {
                (reach.can_deliver(object.at), "crate-out-of-reach")
            }
            Thing::Switch { .. } => (admits_crate(), "switch-out-of-reach"),
            Thing::Key { .. } => (reach.can_touch(object.at), "key-out-of-reach"),
            _ => return None,
        };
        (!is_reached).then_some(id)
    }

    fn unlinked(&self, thing: &Thing) -> Option<&'static str> {
        let [has_key, has_switch] = {
            let link = thing.link()?;
            [&self.keys, &self.switches].map(|givers| givers.contains(link))
        };
        match thing {
            Thing::Gate(Gate { opens: Opens::Key, .. }) => (!has_key).then_some("gate-no-key"),
            Thing::Gate(_) => (!has_switch).then_some("gate-no-switch"),
            _ => (!has_key && !has_switch).then_some("link-no-giver"),
        }
    }

    fn through_rock(&self, object: &Object) -> bool {
        let Thing::Drone(drone @ Drone { kind: DroneKind::Patrol, .. }) = &object.thing else {
            return false;
        };
        Route::new(object.at, drone).trace(PATH_STEP).any(|at| self.draft.map.is_solid(at))
    }

    fn too_heavy(&self, thing: &Thing) -> bool {
        let &Thing::Crate(kind @ CrateKind::Massive) = thing else { return false };
        let weight = (ship::MASS + kind.mass()) * self.draft.gravity.norm();
        self.draft.pilots == 1 && weight >= ship::THRUST
    }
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
