//! Places props, animals and shafts on a patch, by the rules of its place and where the author asks.
//!
//! Every choice is a hash of a position, so the result is the same whichever patch is made first.

use super::edges::{Edge, edges};
use super::patch::Material;
use super::wildlife::Group;
use super::{area_of, cells};
use crate::geometry::{Aabb, Vec2, bearing, heading, vec2};
use crate::level::schema::Choice;
use crate::level::{Draft, ObjectKind, PropKind};
use crate::render::art::place::{Prop, Surface};
use crate::render::art::{Place, Sprite};
use crate::render::{chances, scatter};
use crate::terrain::{Cell, TileMap, cell_at, centre_of};

/// Tiles. No rule keeps its props further apart than this.
const MAX_APART: i32 = 12;
/// The clear air under a shaft, and the furthest that a placed prop moves to a surface.
const SHAFT_ROOM: f64 = 8.0;
const SNAP: i32 = 6;
/// Tiles that a prop which stands apart keeps from objects and from others like it. Ground cover keeps less.
const ELBOW_ROOM: f64 = 1.8;
const COVER_ROOM: f64 = 0.45;

#[derive(Default)]
pub struct Dressing {
    pub props: Vec<PlacedProp>,
    pub groups: Vec<Group>,
    /// Where each leaves the roof.
    pub shafts: Vec<Vec2>,
}

pub struct PlacedProp {
    pub rule: &'static Prop,
    pub sprite: Sprite,
    pub at: Vec2,
    pub angle: f64,
    /// Negative if it is mirrored.
    pub size: f32,
    /// From 0 to 1.
    pub phase: f64,
}

/// What something needs of an edge, and how often it takes one.
#[derive(Clone, Copy)]
struct Habitat {
    on: Surface,
    chance: f32,
    room: f64,
    flat: f64,
    apart: f64,
    patchy: f32,
}

struct Site<'a> {
    map: &'a TileMap,
    area: Aabb,
    edges: Vec<Edge>,
    /// What scenery keeps off.
    objects: Vec<Aabb>,
}

impl Dressing {
    /// `map` is the ground of `draft`.
    pub fn new(place: &'static Place, draft: &Draft, map: &TileMap, origin: Cell) -> Self {
        let (site, mut dressing) = (Site::new(draft, map, origin), Self::default());
        let rules = &place.rules;
        for (salt, rule) in (0..).zip(&rules.props) {
            let &Prop { on, chance, room, flat, apart, patchy, .. } = rule;
            for edge in site.choose(Habitat { on, chance, room, flat, apart, patchy }, salt) {
                let is_near = |other: &PlacedProp| {
                    other.rule.apart > 0.0 && (other.at - edge.at(0.5)).norm() < ELBOW_ROOM
                };
                if apart == 0.0 || !dressing.props.iter().any(is_near) {
                    dressing.add_props(place, rule, &edge, salt);
                }
            }
        }
        for (salt, rule) in (100..).zip(&rules.animals) {
            let (room, flat) = if rule.flies { (4.0, 1.0) } else { (1.0, 3.0) };
            let habitat =
                Habitat { on: rule.on, chance: rule.chance, room, flat, apart: 5.0, patchy: 0.0 };
            let edges = site.choose(habitat, salt);
            dressing.groups.extend(edges.iter().map(|edge| Group::new(rule, map, edge)));
        }
        let chance = if rules.shaft.spacing > 0.0 { 4.0 / rules.shaft.spacing } else { 0.0 };
        let habitat = Habitat {
            on: Surface::Roof,
            chance,
            room: SHAFT_ROOM,
            flat: 1.0,
            apart: MAX_APART.into(),
            patchy: 0.0,
        };
        dressing.shafts.extend(site.choose(habitat, 200).iter().map(|edge| edge.at(0.5)));
        for object in draft.objects.iter().filter(|it| site.area.contains(centre_of(it.at))) {
            if let ObjectKind::Prop(kind) = object.kind {
                dressing.add_authored(place, &site, kind, object.at);
            }
        }
        dressing
    }

    fn add_authored(&mut self, place: &'static Place, site: &Site, kind: PropKind, cell: Cell) {
        let (rules, at) = (&place.rules, centre_of(cell));
        match kind {
            PropKind::Shaft => self.shafts.push(at),
            PropKind::Animals => {
                let edge = site.nearest(cell, rules.animals[0].on);
                self.groups.push(Group::new(&rules.animals[0], site.map, &edge));
            }
            PropKind::Lamp | PropKind::Plant | PropKind::Structure | PropKind::Hanging => {
                let suited =
                    rules.props.iter().filter(|it| it.role.as_deref() == Some(kind.word()));
                let sited = suited.map(|rule| (rule, site.nearest(cell, rule.on)));
                // One that found a surface is better than one that floats.
                let miss = |edge: &Edge| {
                    (Material::of(edge.tile).is_none(), (edge.at(0.5) - at).norm() as u32)
                };
                if let Some((rule, edge)) = sited.min_by_key(|(_, edge)| miss(edge)) {
                    self.add_props(place, rule, &edge, 0);
                }
            }
        }
    }

    fn add_props(&mut self, place: &Place, rule: &'static Prop, edge: &Edge, salt: i32) {
        for copy in 0..rule.count {
            let [along, sprite, size, mirror, phase] = chances(edge.cell, 1000 + salt * 32 + copy);
            let is_centred = rule.flat > 0.0 && rule.count == 1;
            let along = if is_centred {
                0.5
            } else {
                (f64::from(copy) + f64::from(along)) / f64::from(rule.count)
            };
            let is_mirrored =
                if rule.on == Surface::Wall { edge.outward.x < 0.0 } else { mirror < 0.5 };
            let slope = match rule.on {
                Surface::Floor => bearing(edge.outward),
                Surface::Roof => bearing(-edge.outward),
                Surface::Wall => 0.0,
            };
            self.props.push(PlacedProp {
                rule,
                sprite: place
                    .atlas
                    .sprite(&rule.sprites[(sprite * rule.sprites.len() as f32) as usize]),
                at: edge.at(along),
                angle: slope * rule.tilt,
                size: rule.size.pick(size) * if is_mirrored { -1.0 } else { 1.0 },
                phase: phase.into(),
            });
        }
    }
}

impl<'a> Site<'a> {
    fn new(draft: &Draft, map: &'a TileMap, origin: Cell) -> Self {
        let (area, mut edges) = (area_of(origin), edges(map, cells(origin, MAX_APART)));
        // A polygon leaves scraps of edge in the corners of tiles, which have no room for a prop.
        edges.retain(|edge| (edge.ends[1] - edge.ends[0]).norm() > 0.6);
        let near = area.grown(2.0 * f64::from(MAX_APART));
        let footprints = draft.objects.iter().filter_map(|object| match object.kind {
            ObjectKind::Hint(_)
            | ObjectKind::Errand(_)
            | ObjectKind::Prop(_)
            | ObjectKind::Region(_)
            | ObjectKind::Trigger(_)
            | ObjectKind::Rock(_) => None,
            _ => Some(object.area()),
        });
        Self { map, area, edges, objects: footprints.filter(|it| it.overlaps(&near)).collect() }
    }

    /// The edges of this patch that `habitat` takes. Of two that are too near, the luckier wins.
    fn choose(&self, habitat: Habitat, salt: i32) -> Vec<Edge> {
        let near = self.area.grown(habitat.apart);
        let lucky = |edge: &Edge| {
            let roll = scatter([edge.cell[0], edge.cell[1], salt]);
            let patch = cell_at(edge.at(0.5) / 5.0 + vec2(0.37, 0.61) * f64::from(salt));
            let plenty = if scatter([patch[0], patch[1], salt]) < 0.4 { 2.2 } else { 0.0 };
            (roll < habitat.chance * egui::lerp(1.0..=plenty, habitat.patchy))
                .then_some((*edge, roll))
        };
        let facing =
            |edge: &&Edge| surface_of(edge) == habitat.on && near.contains(centre_of(edge.cell));
        let rivals = self.edges.iter().filter(facing).filter_map(lucky);
        let rivals: Vec<_> = rivals.filter(|(edge, _)| self.suits(edge, habitat)).collect();
        let wins = |(edge, roll): &&(Edge, f32)| {
            let is_near = |other: &Edge| {
                (centre_of(other.cell) - centre_of(edge.cell)).norm() < habitat.apart
            };
            self.area.contains(centre_of(edge.cell))
                && (habitat.apart == 0.0
                    || !rivals.iter().any(|(other, luck)| luck < roll && is_near(other)))
        };
        rivals.iter().filter(wins).map(|&(edge, _)| edge).collect()
    }

    fn suits(&self, edge: &Edge, Habitat { on, room, flat, apart, .. }: Habitat) -> bool {
        let (map, root) = (self.map, edge.at(0.5));
        let out =
            if on == Surface::Wall { edge.outward } else { Vec2::y() * edge.outward.y.signum() };
        let (along, half) = (vec2(out.y, out.x), (flat / 2.0 - 0.5).max(0.0).ceil() as i32);
        let is_rock = |at| Material::of(map.solid_at(at)) == Some(Material::Rock);
        let is_open = |foot: Vec2| {
            (0..room.ceil() as i32).all(|step| !map.is_solid(foot + out * (f64::from(step) + 0.2)))
        };
        let extent = Aabb::spanning(
            root - along * flat / 2.0,
            root + along * flat / 2.0 + out * room.min(3.0),
        );
        (flat == 0.0 || edge.outward.dot(&out) > 0.9)
            && (-half..=half)
                .map(|step| root + along * f64::from(step))
                .all(|foot| is_rock(foot - out * 0.2) && is_open(foot))
            && !self.objects.iter().any(|object| {
                object.overlaps(&extent.grown(if apart > 0.0 { ELBOW_ROOM } else { COVER_ROOM }))
            })
    }

    /// The surface that is straight toward `on` from `cell`, or with none near, that side of the cell.
    fn nearest(&self, cell: Cell, on: Surface) -> Edge {
        let in_line = |edge: &&Edge| {
            let [across, along] = if on == Surface::Wall { [1, 0] } else { [0, 1] };
            surface_of(edge) == on
                && edge.cell[across] == cell[across]
                && (edge.cell[along] - cell[along]).abs() <= SNAP
        };
        let found = self
            .edges
            .iter()
            .filter(in_line)
            .min_by_key(|it| (centre_of(it.cell) - centre_of(cell)).norm() as u32);
        found.copied().unwrap_or_else(|| {
            let outward = heading(
                match on {
                    Surface::Floor => 0.0,
                    Surface::Wall => 90_f64,
                    Surface::Roof => 180.0,
                }
                .to_radians(),
            );
            Edge {
                cell,
                tile: Default::default(),
                ends: [centre_of(cell) - outward / 2.0; 2],
                outward,
            }
        })
    }
}

fn surface_of(edge: &Edge) -> Surface {
    match edge.outward.y {
        ..-0.5 => Surface::Floor,
        0.5.. => Surface::Roof,
        _ => Surface::Wall,
    }
}
