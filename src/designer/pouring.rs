//! Pouring liquid with a brush, and letting it settle.

use super::{Editor, paint};
use crate::level::pools::{WetCells, air_in};
use crate::level::{Draft, limits};
use crate::physics::{Liquid, Liquids, PARTICLE_VOLUME, TICKS_PER_SECOND};
use crate::sim::liquid::shares;
use crate::sim::liquid::start::Vessel;
use crate::terrain::{Cell, Terrain};

/// The longest that liquid is let flow. Lava creeps for minutes.
const MAX_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The square tiles times the ticks that one frame has time for, and the most ticks in a frame.
const FRAME_BUDGET: f64 = 3000.0;
const MAX_FRAME_TICKS: f64 = 6.0;

/// Fills the air of a stroke from one cell to another with `kind`, or dries it. It never takes a
/// level past the limit.
pub fn stroke(draft: &mut Draft, [from, to]: [Cell; 2], size: i32, kind: Option<Liquid>) {
    let ground = draft.ground();
    let Some(old) = draft.wet_cells(&ground) else { return };
    let mut cells = old.clone();
    for cell in paint::line(from, to).flat_map(|at| paint::square(at, size).cells()) {
        match kind {
            Some(kind) if air_in(&ground, cell) > 0 && cells.len() < limits::LIQUID as usize => {
                cells.insert(cell, kind)
            }
            Some(_) => None,
            None => cells.remove(&cell),
        };
    }
    if cells != old {
        draft.set_wet_cells(cells);
    }
}

/// A level's liquid as it flows to rest, with every body and gate standing still.
pub(super) struct Settling {
    /// The level that it began from.
    draft: Draft,
    vessel: Vessel,
    terrain: Terrain,
    liquids: Liquids,
    ticks: u32,
}

impl Settling {
    /// The tiles that are at least half full. Each row of a pool counts as one, so that it is level.
    fn cells(&self) -> WetCells {
        let shares = shares(&self.liquids, &self.vessel.ground);
        let mut wet: Vec<_> =
            shares.into_iter().filter(|&(_, share)| share > PARTICLE_VOLUME / 2.0).collect();
        wet.sort_by_key(|&(([x, y], kind), _)| (kind, y, x));
        let rows = wet.chunk_by(|&((a, first), _), &((b, second), _)| {
            [a[0] + 1, a[1]] == b && first == second
        });
        let spare = |&((cell, _), share): &((Cell, _), f64)| {
            share - air_in(&self.vessel.ground, cell) as f64 * PARTICLE_VOLUME / 2.0
        };
        rows.filter(|row| row.iter().map(spare).sum::<f64>() >= 0.0)
            .flatten()
            .map(|&(wet, _)| wet)
            .collect()
    }
}

impl Editor {
    /// Sets the liquid flowing or, if it is, keeps it where it has got to.
    pub fn settle(&mut self) {
        if let Some(settling) = self.settling.take().filter(|it| it.draft == *self.draft()) {
            self.deselect();
            self.document_mut().edit().set_wet_cells(settling.cells());
            return self.finish();
        }
        let (draft, vessel) = (self.draft().clone(), Vessel::of(self.draft()));
        let liquids = vessel.fill(draft.wet_cells(&vessel.ground).into_iter().flatten());
        self.settling = Some(Settling {
            draft,
            terrain: Terrain::new(vessel.ground.clone()),
            vessel,
            liquids,
            ticks: 0,
        });
    }

    /// The liquid, while it settles.
    pub fn flowing(&self) -> Option<&Liquids> {
        self.settling.as_ref().map(|it| &it.liquids)
    }

    /// Moves settling liquid on for one frame. An edit to the level stops it, and changes nothing.
    pub fn flow(&mut self) {
        self.settling.take_if(|it| it.draft != *self.document.draft());
        let Some(Settling { vessel, terrain, liquids, ticks, .. }) = &mut self.settling else {
            return;
        };
        for _ in 0..(FRAME_BUDGET / liquids.awake_amount()).clamp(1.0, MAX_FRAME_TICKS) as u32 {
            liquids.step(&mut vessel.world, terrain);
            liquids.quench(&vessel.world, terrain);
            *ticks += 1;
        }
        if liquids.awake_amount() == 0.0 || *ticks >= MAX_TICKS {
            self.settle();
        }
    }
}
