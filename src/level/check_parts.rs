//! The errors of rock polygons, bodies, joints, cargo and contraptions.

use std::collections::{BTreeMap, BTreeSet};

use super::assembly::Assembly;
use super::objects::{Body, Contraption, Joint};
use super::{ContraptionKind, Depots, Draft, Links, Object, ObjectKind, Pad, PadKind, limits};
use crate::geometry::{Vec2, polygon};
use crate::i18n::Message;
use crate::i18n::spelling::{nearest_word, quoted};
use crate::terrain::{TileMap, corner_of};

/// A key, and what is wrong with it.
type Error = (&'static str, Message);

/// Tiles. A contraption's two points must be this far apart.
const MIN_REACH: f64 = 0.5;
/// How many names a misspelt one is compared with.
const MAX_SUGGESTED: usize = 100;

/// What the checks of one object need to know of the level.
pub(super) struct Context<'a> {
    pub ground: TileMap,
    /// How many bodies have each name.
    names: BTreeMap<&'a str, usize>,
    /// The names and the kinds of its cargo.
    cargo: BTreeSet<&'a str>,
    depots: Option<Depots>,
}

impl<'a> Context<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        let mut names = BTreeMap::new();
        for name in draft.objects.iter().filter_map(|object| object.kind.name()) {
            *names.entry(name).or_default() += 1;
        }
        let cargo = draft.objects.iter().filter_map(|it| it.kind.cargo_words()).flatten().collect();
        let depots = draft.depots().next().map(|_| Depots::of(draft));
        Self { ground: draft.ground(), names, cargo, depots }
    }

    pub fn error(&self, object: &Object) -> Option<Error> {
        if let Some((depots, words)) = self.depots.as_ref().zip(object.kind.cargo_words())
            && depots.taking(words).is_empty()
        {
            return Some(("at", "no-depot-takes".into()));
        }
        let own = match &object.kind {
            ObjectKind::Pad(Pad { kind: PadKind::Depot, takes, .. }) => {
                let word = takes.iter().find(|word| !self.cargo.contains(word.as_str()))?;
                return Some(("takes", misspelt(word, self.cargo.iter(), "cargo-unknown")));
            }
            ObjectKind::Ring(ring) => return self.off_map(object, ring.at),
            ObjectKind::Rock(rock) => return not_simple(&rock.points),
            ObjectKind::Joint(joint) => {
                return self.off_map(object, joint.at).or_else(|| self.joint(joint));
            }
            ObjectKind::Pump(pump) => {
                let is_buried = |point| self.ground.is_solid(object.place(point));
                let buried =
                    [("at", pump.at), ("to", pump.outlet())].into_iter().find(|it| is_buried(it.1));
                return self
                    .off_map(object, pump.at)
                    .or(buried.map(|(key, _)| (key, "object-in-rock".into())));
            }
            ObjectKind::Crate(_) => {
                let is_buried = self.ground.is_solid(object.area().centre());
                return is_buried.then(|| ("at", "crate-in-rock".into()));
            }
            ObjectKind::Body(it) => self.off_map(object, it.at).or_else(|| body(it)),
            ObjectKind::Contraption(it) => {
                let holds = Some(it.holds.trim())
                    .filter(|name| !name.is_empty() && it.kind == ContraptionKind::Chain);
                self.off_map(object, it.at)
                    .or_else(|| contraption(it))
                    .or_else(|| self.unknown("holds", holds?))
            }
            ObjectKind::Cargo(_) => None,
            _ => return None,
        };
        own.or_else(|| self.is_buried(object).then(|| ("at", "part-in-rock".into())))
    }

    fn off_map(&self, object: &Object, point: Vec2) -> Option<Error> {
        let (point, [width, height]) =
            (object.place(point), [self.ground.width(), self.ground.height()]);
        let is_on = point.min() >= 0.0 && (corner_of([width, height]) - point).min() >= 0.0;
        (!is_on)
            .then(|| ("at", Message::new("off-map").with("width", width).with("height", height)))
    }

    /// Whether the middle of any free part of `object` is in the ground, which would push it out.
    fn is_buried(&self, object: &Object) -> bool {
        let assembly = Assembly::of([object], &Links::of(&[]), Vec2::zeros());
        assembly.parts.iter().filter(|part| part.mass.is_finite()).any(|part| {
            let body = part.body();
            let centre = part.shape.disc_radius().map(|_| body.position());
            body.parts()
                .map(|piece| piece.middle())
                .chain(centre)
                .any(|at| self.ground.is_solid(at))
        })
    }

    fn joint(&self, joint: &Joint) -> Option<Error> {
        let error = match &joint.bodies[..] {
            [] => ("bodies", "joint-bodies"),
            [first, second] if first == second => ("bodies", "joint-bodies"),
            _ if joint.has_two_ends() && joint.to.is_none() => ("kind", "joint-no-end"),
            _ if joint.axis == Some(Vec2::zeros()) => ("axis", "joint-no-axis"),
            _ if joint.limits.is_some_and(|limits| limits.x > limits.y) => {
                ("limits", "joint-limits")
            }
            names => return names.iter().find_map(|name| self.unknown("bodies", name)),
        };
        Some((error.0, error.1.into()))
    }

    /// The error for a `name` that is not that of exactly one body.
    fn unknown(&self, key: &'static str, name: &str) -> Option<Error> {
        match self.names.get(name) {
            Some(1) => None,
            Some(_) => Some((key, Message::new("body-name-shared").with("word", quoted(name)))),
            None => Some((key, misspelt(name, self.names.keys(), "body-name-unknown"))),
        }
    }
}

/// The message that suggests one of the `known` words for `word` or, if none is near, the one `unknown`.
fn misspelt<'a>(
    word: &str,
    known: impl Iterator<Item = &'a &'a str>,
    unknown: &'static str,
) -> Message {
    let known: Vec<_> = known.copied().take(MAX_SUGGESTED).collect();
    let suggest = |meant| Message::new("word-misspelt").with("meant", quoted(meant));
    nearest_word(word, &known).map_or(Message::new(unknown), suggest).with("word", quoted(word))
}

fn not_simple(points: &[Vec2]) -> Option<Error> {
    (!polygon::is_simple(points)).then(|| ("points", "polygon-not-simple".into()))
}

fn too_large(key: &'static str) -> Error {
    (key, Message::new("machine-too-large").with("limit", limits::BODY_SIDE as u32))
}

fn body(body: &Body) -> Option<Error> {
    let is_far = |point: &Vec2| point.abs().max() > limits::BODY_SIDE;
    match [body.size.is_some(), body.radius.is_some(), !body.points.is_empty()] {
        shapes if shapes.iter().filter(|&&is_given| is_given).count() != 1 => {
            Some(("at", "body-shape".into()))
        }
        _ if body.hooks.iter().any(is_far) => Some(too_large("hooks")),
        _ if body.points.iter().any(is_far) => Some(too_large("points")),
        [.., true] => not_simple(&body.points),
        _ => None,
    }
    .or_else(|| Some(("paint", super::paint::parse(&body.paint).err()?)))
}

pub(super) fn contraption(it: &Contraption) -> Option<Error> {
    match it.keys().to?.norm() {
        _ if it.kind == ContraptionKind::Platform => None,
        ..MIN_REACH => Some(("to", "contraption-too-short".into())),
        length => (length > limits::BODY_SIDE).then(|| too_large("to")),
    }
}
