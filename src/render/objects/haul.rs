//! The load that a level is about, for its ticket, the logbook and the ending.

use super::{cargo, part};
use crate::geometry::Vec2;
use crate::level::assembly::{Assembly, Part};
use crate::level::{CrateKind, Draft, Links};
use crate::render::Pen;
use crate::render::style::{AMBER, INK};
use crate::render::viewport::flat;
use crate::terrain::centre_of;

pub struct Haul {
    load: Load,
    /// Where it is at the start.
    pub position: Vec2,
    /// Of all the level's cargo, in ships.
    pub mass: f64,
}

enum Load {
    Part(Box<Part>),
    Crate(CrateKind),
    None,
}

impl Haul {
    /// Its first piece of cargo or, if it has none, the first painted body that a cable can take.
    pub fn of(draft: &Draft) -> Self {
        let parts = Assembly::of(&draft.objects, &Links::of(&draft.objects), draft.gravity).parts;
        let (cargo, tools): (Vec<_>, Vec<_>) = parts.into_iter().partition(|it| it.is_cargo);
        let crates: Vec<_> = draft.crates().filter(|(kind, _)| kind.is_cargo()).collect();
        let mass = cargo.iter().map(|it| it.mass).chain(crates.iter().map(|it| it.0.mass())).sum();
        let of_part = |part: Part| (part.position, Load::Part(part.into()));
        let first = (cargo.into_iter().map(of_part))
            .chain(crates.into_iter().map(|(kind, cell)| (centre_of(cell), Load::Crate(kind))))
            .chain(
                tools
                    .into_iter()
                    .filter(|it| !it.hooks.is_empty() && !it.paint.is_empty())
                    .map(of_part),
            )
            .next();
        let (position, load) =
            first.unwrap_or_else(|| (draft.spawn_points(1).into_iter().sum(), Load::None));
        Self { load, position, mass }
    }

    pub fn of_part(part: Part) -> Self {
        Self { position: part.position, mass: part.mass, load: Load::Part(part.into()) }
    }

    /// Tiles across its longer side.
    pub fn size(&self) -> f32 {
        match &self.load {
            Load::Part(part) => flat(part.bounds().size()).max_elem(),
            Load::Crate(_) | Load::None => 1.2,
        }
    }

    /// Draws it about its middle. A level with no load has a chequered flag.
    pub fn draw(&self, pen: &Pen) {
        match &self.load {
            Load::Part(part) => {
                part::draw(&pen.moved((-flat(part.bounds().centre())).into()), part)
            }
            Load::Crate(kind) => cargo::draw(pen, *kind),
            Load::None => {
                pen.line(&[(-0.4, 0.55), (-0.4, -0.5)], 0.07, AMBER);
                for (x, y) in (0..12_u8).map(|cell| (cell % 4, cell / 4)) {
                    let corner = [0.21 * f32::from(x) - 0.36, 0.21 * f32::from(y) - 0.5];
                    let tint = if (x + y) % 2 == 0 { INK } else { egui::Color32::WHITE };
                    pen.block(corner, corner.map(|it| it + 0.21), tint);
                }
            }
        }
    }
}
