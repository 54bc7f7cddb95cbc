//! The parts of each kind of ready-made cargo. Stored flights depend on every number.

use super::{Assembly, Fastening, Look, Part, Source};
use crate::geometry::{Aabb, Convex, Vec2, vec2};
use crate::level::objects::Cargo;
use crate::level::{CargoKind, JointKind, Link, Material};

/// The side of a train's car, and how much slack its couplings have, in tiles.
const CAR: f64 = 0.7;
const COUPLING_SLACK: f64 = 0.35;
/// A balloon's pull, as a multiple of its own weight. The empty tug outweighs it by half.
const BALLOON_LIFT: f64 = 2.2;

/// Adds `cargo`, standing on the floor of `area`.
pub(super) fn build(all: &mut Assembly, area: Aabb, cargo: &Cargo, link: Option<Link>) {
    let (kind, width) = (cargo.kind, area.size().x);
    let standing = |height: f64| vec2(area.centre().x, area.max.y - height / 2.0);
    let shaped = |corners: &[[f64; 2]], height| {
        let corners: Vec<_> = corners.iter().copied().map(Vec2::from).collect();
        Part::of_pieces(&[Convex::from_clockwise(&corners)], standing(height), 0.0)
    };
    let ball = |radius: f64| Part::disc(radius, standing(2.0 * radius)).hooked([[0.0, 0.0]]);
    let (part, material) = match kind {
        CargoKind::Girder => {
            let end = (width / 2.0 - 0.3).max(0.2);
            let girder = Part::block(width - 0.04, 0.5, standing(0.5));
            (girder.hooked([[0.0, -0.22], [-end, -0.22], [end, -0.22]]), Material::Steel)
        }
        CargoKind::Bell => {
            let outline = [
                [-0.25, -0.6],
                [0.25, -0.6],
                [0.42, -0.3],
                [0.65, 0.6],
                [-0.65, 0.6],
                [-0.42, -0.3],
            ];
            (shaped(&outline, 1.2).hooked([[0.0, -0.57]]), Material::Steel)
        }
        CargoKind::Statue => {
            (Part::block(0.9, 1.9, standing(1.9)).hooked([[0.0, -0.92]]), Material::Stone)
        }
        CargoKind::Boulder => (Part { rolling: 0.03, ..ball(0.7) }, Material::Stone),
        CargoKind::WreckingBall => (Part { rolling: 0.08, ..ball(0.55) }, Material::Steel),
        CargoKind::Balloon => {
            let balloon = ball(0.9).hooked([[0.0, 0.87]]);
            (
                Part { gravity_scale: -BALLOON_LIFT, drag: [1.5, 2.0], rolling: 0.1, ..balloon },
                Material::Wood,
            )
        }
        CargoKind::Train => return train(all, area, cargo),
        CargoKind::Core => {
            let (a, b) = (0.25, 0.6);
            let outline = [[-a, -b], [a, -b], [b, -a], [b, a], [a, b], [-a, b], [-b, a], [-b, -a]];
            (shaped(&outline, 1.2).hooked([[0.0, -0.57]]), Material::Steel)
        }
        CargoKind::Miner => {
            // His feet are bevelled, so that he walks over seams and planks.
            let outline = [
                [-0.25, -0.45],
                [0.25, -0.45],
                [0.25, 0.25],
                [0.1, 0.45],
                [-0.1, 0.45],
                [-0.25, 0.25],
            ];
            (shaped(&outline, 0.9), Material::Wood)
        }
    };
    all.add(Part {
        // Air slows the spin of what hangs by a point, or it would never settle.
        drag: [part.drag[0], part.drag[1].max(if part.outline.is_empty() { 0.0 } else { 0.8 })],
        is_cargo: cargo.deliver,
        source: Source::Cargo { kind, followers: 0, link, seconds: cargo.seconds },
        ..part.made(cargo.mass.unwrap_or(cargo.natural_mass()), material, Look::Cargo(kind))
    });
}

fn train(all: &mut Assembly, area: Aabb, cargo: &Cargo) {
    let (cars, first) = (cargo.width as usize, all.parts.len());
    let mass = cargo.mass.unwrap_or(cargo.natural_mass()) / cars as f64;
    let place = |car: usize| vec2(area.min.x + car as f64 + 0.5, area.max.y - CAR / 2.0);
    for car in 0..cars {
        let part =
            Part::block(CAR, CAR, place(car)).made(mass, Material::Wood, Look::Cargo(cargo.kind));
        let part = match car {
            0 => part.hooked([[-0.3, 0.0]]),
            _ if car == cars - 1 => part.hooked([[0.3, 0.0]]),
            _ => part,
        };
        all.add(Part { drag: [0.05, 1.5], ..part });
        if car > 0 {
            let reach = vec2(CAR / 2.0 - 0.05, 0.0);
            let ends = [place(car) - reach, place(car - 1) + reach];
            let length = Some((ends[0] - ends[1]).norm() + COUPLING_SLACK);
            let parts = [Some(first + car), Some(first + car - 1)];
            all.joints.push(Fastening {
                ends,
                length,
                ..Fastening::new(JointKind::Rope, parts, ends[0])
            });
        }
    }
    all.parts[first].is_cargo = cargo.deliver;
    all.parts[first].source =
        Source::Cargo { kind: cargo.kind, followers: cars - 1, link: None, seconds: 0.0 };
}
