//! A sim as scripts see it: the state JSON.

use serde::{Deserialize, Serialize};

use super::objects::barrier::Barrier;
use super::objects::drone::Drone;
use super::objects::pickup::Pickup;
use super::{Ammo, BodyStatus, BodyView, Bullet, Goods, Item, Pose, ShipView, Sim};
use crate::level::Links;
use crate::level::assembly::{Part, Source};
use crate::level::schema::Choice;
use crate::physics::Liquid;
use crate::terrain::Cell;

/// Whether a level is won or lost yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The level is still in play.
    Flying,
    /// All that the level asks for is done.
    Won,
    /// No lives are left, a rule was broken, or the exits have shut.
    Lost,
}

/// What has become of a crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[doc(alias = "CrateStatus")]
pub enum Whereabouts {
    /// In the cavern, and not on a cable.
    Loose,
    /// On a cable.
    Hooked,
    /// Delivered and removed from the cavern.
    Delivered,
    /// Broken or exploded.
    Broken,
    /// A miner in a ship.
    Aboard,
}

/// A sim after a tick. It serialises as the state format, and its fields are that format's.
/// Lengths are tiles, speeds are tiles a second, and angles are degrees clockwise from up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct State {
    pub tick: u32,
    pub outcome: Outcome,
    pub score: u32,
    pub delivered: u32,
    pub required: u32,
    pub checksum: String,
    pub ships: Vec<ShipState>,
    pub crates: Vec<CrateState>,
    pub bullets: Vec<BulletState>,
    pub gates: Vec<BarrierState>,
    pub rods: Vec<BarrierState>,
    pub drones: Vec<DroneState>,
    pub pickups: Vec<PickupState>,
    pub bodies: Vec<BodyState>,
    pub cargo: Vec<BodyState>,
    pub joints: Vec<JointState>,
    pub links: Vec<String>,
    pub liquids: LiquidState,
    pub rings: usize,
}

/// The square tiles of each liquid in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct LiquidState {
    pub water: f64,
    pub lava: f64,
}

/// A ship in a [`State`]. A wreck has no hull, and stays where it was destroyed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct ShipState {
    pub x: f64,
    pub y: f64,
    pub angle: f64,
    pub vx: f64,
    pub vy: f64,
    pub fuel: f64,
    pub hull: f64,
    pub lives: u32,
    pub roll: f64,
    pub cable: Option<CableState>,
    pub heat: f64,
}

/// A cable that holds something.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CableState {
    /// The index of the hooked crate, or `None` if the hook holds anything else.
    #[serde(rename = "crate")]
    pub cargo: Option<usize>,
    /// Tiles of cable paid out.
    pub length: f64,
    /// Tiles from end to end, measured around any bends.
    pub span: f64,
    /// How many corners the cable bends around.
    pub bends: usize,
    /// The index of the hooked `[[body]]`, if the hook holds one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<usize>,
}

/// A crate in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct CrateState {
    pub x: f64,
    pub y: f64,
    pub angle: f64,
    pub vx: f64,
    pub vy: f64,
    pub state: Whereabouts,
    pub condition: f64,
}

/// A `[[body]]` or a `[[cargo]]` in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct BodyState {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<&'static str>,
    pub x: f64,
    pub y: f64,
    pub angle: f64,
    pub vx: f64,
    pub vy: f64,
    pub state: Whereabouts,
    pub condition: f64,
    pub spin: f64,
}

/// The liquid of one kind in one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WetTile {
    /// The tile's column and row.
    pub at: Cell,
    /// What it holds.
    pub kind: Liquid,
    /// About 1 for a full tile.
    pub share: f64,
}

/// A `[[joint]]` in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JointState {
    /// Whether it has parted.
    pub broken: bool,
    /// The force that it bears.
    pub force: f64,
}

/// A bullet in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct BulletState {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub kind: &'static str,
}

/// A gate or a rod in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct BarrierState {
    pub shut: f64,
    pub jammed: bool,
}

/// A drone or a target in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct DroneState {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub armour: u32,
}

/// A key or a pickup in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct PickupState {
    pub x: f64,
    pub y: f64,
    pub kind: Item,
}

impl Sim {
    /// The state after the last tick.
    pub fn state(&self) -> State {
        let machinery = &self.machinery;
        let barriers = |rods| {
            machinery.barriers.iter().filter(|it| it.is_rod() == rods).map(barrier_state).collect()
        };
        let joints = self.assembly.joints.iter().zip(&self.joints).filter(|(it, _)| it.is_authored);
        let links = Links::of(&self.level.draft().objects);
        State {
            tick: self.tick,
            outcome: self.outcome,
            score: self.tally.score(),
            delivered: self.tally.delivered,
            required: self.required,
            checksum: format!("{:016x}", self.checksum()),
            ships: self.ships().map(|ship| self.ship_state(ship)).collect(),
            crates: self
                .bodies()
                .filter(|it| it.part.is_none())
                .map(|it| crate_state(it, self.is_hooked(it.index)))
                .collect(),
            bullets: self.bullets.iter().map(bullet_state).collect(),
            gates: barriers(false),
            rods: barriers(true),
            drones: machinery.drones.iter().map(drone_state).collect(),
            pickups: machinery.pickups.iter().filter_map(pickup_state).collect(),
            bodies: self.body_states(|part| part.source == Source::Body),
            cargo: self.body_states(|part| part.cargo_kind().is_some()),
            joints: joints
                .map(|(_, it)| JointState {
                    broken: it.id.is_none(),
                    force: it.id.map_or(0.0, |id| self.world[id].force().norm()),
                })
                .collect(),
            links: links
                .named()
                .filter(|&(_, link)| machinery.signals.is_live(link))
                .map(|(name, _)| name.into())
                .collect(),
            rings: machinery.rings_passed,
            liquids: LiquidState {
                water: self.liquids.amount(Liquid::Water),
                lava: self.liquids.amount(Liquid::Lava),
            },
        }
    }

    /// Each tile that holds liquid, row by row.
    pub fn wet(&self) -> Vec<WetTile> {
        let shares = super::liquid::shares(&self.liquids, self.terrain.tiles());
        let mut wet: Vec<_> =
            shares.into_iter().map(|((at, kind), share)| WetTile { at, kind, share }).collect();
        wet.sort_by_key(|it| [it.at[1], it.at[0]]);
        wet
    }

    fn body_states(&self, is_listed: impl Fn(&Part) -> bool) -> Vec<BodyState> {
        let state = |view: BodyView| {
            let (part, body) = (
                view.part.filter(|it| is_listed(it))?,
                self.bodies[view.index].presence.body().map(|id| &self.world[id]),
            );
            let position = view.pose.point(part.origin);
            let velocity = body.map(|body| body.velocity_at(position)).unwrap_or_default();
            let CrateState { x, y, angle, vx, vy, state, condition } = crate_state(
                BodyView { pose: Pose { position, velocity, ..view.pose }, ..view },
                self.members(view.index).any(|member| self.is_hooked(member)),
            );
            let (name, kind) = (part.name.clone(), part.cargo_kind().map(|it| it.word()));
            let spin = body.map_or(0.0, |body| body.spin().to_degrees());
            Some(BodyState { name, kind, x, y, angle, vx, vy, state, condition, spin })
        };
        self.bodies().filter_map(state).collect()
    }

    fn ship_state(&self, ship: ShipView) -> ShipState {
        let ShipView { pose: Pose { position, angle, velocity }, fuel, hull, load, .. } = ship;
        let part = load.and_then(|index| self.part_of(index));
        let cable = ship.cable.map(|it| CableState {
            cargo: load.filter(|_| part.is_none()),
            body: load
                .filter(|_| part.is_some_and(|it| it.source == Source::Body))
                .map(|index| index - self.first_part),
            length: it.length(),
            span: it.span(),
            bends: it.bends(),
        });
        let ([x, y], [vx, vy]) = (position.into(), velocity.into());
        ShipState {
            x,
            y,
            angle: angle.to_degrees(),
            vx,
            vy,
            fuel,
            hull,
            lives: self.lives,
            roll: ship.roll.readiness(),
            cable,
            heat: ship.heat,
        }
    }
}

fn crate_state(BodyView { pose, status, condition, .. }: BodyView, is_hooked: bool) -> CrateState {
    let state = match status {
        BodyStatus::Delivered => Whereabouts::Delivered,
        BodyStatus::Broken | BodyStatus::Returning(_) => Whereabouts::Broken,
        BodyStatus::Aboard(_) => Whereabouts::Aboard,
        _ if is_hooked => Whereabouts::Hooked,
        _ => Whereabouts::Loose,
    };
    let ([x, y], [vx, vy]) = (pose.position.into(), pose.velocity.into());
    CrateState { x, y, angle: pose.angle.to_degrees(), vx, vy, state, condition }
}

fn pickup_state(&Pickup { position, goods, .. }: &Pickup) -> Option<PickupState> {
    let Goods::Item(kind) = goods else { return None };
    Some(PickupState { x: position.x, y: position.y, kind })
}

fn bullet_state(&Bullet { position, velocity, ammo, .. }: &Bullet) -> BulletState {
    let kind = match ammo {
        Ammo::Gun => "gun",
        Ammo::Hostile(shot) => shot.word(),
    };
    BulletState { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y, kind }
}

fn barrier_state(barrier: &Barrier) -> BarrierState {
    BarrierState { shut: barrier.shut(), jammed: barrier.is_jammed }
}

fn drone_state(&Drone { position, velocity, armour, .. }: &Drone) -> DroneState {
    DroneState { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y, armour }
}

impl Sim {
    /// The state as one line of JSON, with the count of frames that have been drawn.
    pub(crate) fn traced(&self, frame: u64) -> String {
        #[derive(Serialize)]
        struct Traced {
            #[serde(flatten)]
            state: State,
            frame: u64,
        }

        serde_json::to_string(&Traced { state: self.state(), frame }).unwrap_or_default()
    }
}
