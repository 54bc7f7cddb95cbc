//! Generates a cavern from a seed and a depth: [`carve`] cuts a [`layout`] of chambers and tunnels
//! out of rock, [`floors`] places pads and cargo, and [`machines`] adds the hazards.
//!
//! This is edition 1, so its output must never change. It keeps its own copy of any game logic that
//! might.

mod accept;
mod carve;
mod floors;
mod layout;
mod machines;

use layout::Layout;

use crate::determinism::hash;
use crate::determinism::random::Random;
use crate::level::{CrateKind, Draft, Format, Level, Theme};

const THEMES: [Theme; 6] =
    [Theme::Moss, Theme::Sand, Theme::Crystal, Theme::Frost, Theme::Magma, Theme::Sky];
/// Caverns stop growing larger and harder at this depth.
const HARDEST: u32 = 12;

/// The size and contents of a cavern, chosen from its depth.
struct Parameters {
    size: [u16; 2],
    /// The maximum number of large chambers.
    halls: usize,
    /// Tunnel width, in tiles.
    bore: f64,
    cargo: Vec<CrateKind>,
    fuel_pads: usize,
    repair_pads: usize,
}

impl Parameters {
    fn new(depth: u32, random: &mut Random) -> Self {
        if depth == 0 {
            let cargo = vec![CrateKind::Standard; 2];
            return Self {
                size: [90, 56],
                halls: 0,
                bore: 5.0,
                cargo,
                fuel_pads: 2,
                repair_pads: 0,
            };
        }
        let depth = depth.min(HARDEST);
        let area = 4200.0 + 700.0 * f64::from(depth);
        let aspect = libm::exp(random.within(-0.6..1.1));
        let kinds =
            [CrateKind::Standard, CrateKind::Heavy, CrateKind::Fragile, CrateKind::Explosive];
        let mut kind = |index: u32| {
            kinds[if index == 0 { 0 } else { random.below((depth as usize).min(kinds.len())) }]
        };
        Self {
            size: [(area * aspect).sqrt() as u16, (area / aspect).sqrt() as u16],
            halls: 2,
            bore: (7.5 - 0.25 * f64::from(depth)).max(5.5),
            cargo: (0..2 + depth / 4).map(&mut kind).collect(),
            fuel_pads: 2 + depth as usize / 4,
            repair_pads: usize::from(depth > 1),
        }
    }
}

/// Depth 0 gives a cavern with no machines, used to benchmark the autopilot.
pub fn generate(seed: u64, depth: u32) -> Level {
    let random =
        &mut Random::new(hash::fnv(seed.to_le_bytes().into_iter().chain(depth.to_le_bytes())));
    loop {
        let parameters = Parameters::new(depth, random);
        let layout = Layout::new(&parameters, random);
        let mut map = carve::hollow(&parameters, &layout, random);
        let Some(mut objects) = floors::place_pads_and_cargo(&mut map, &parameters, random) else {
            continue;
        };
        machines::fit(&mut map, &layout, &mut objects, depth.min(HARDEST), random);
        carve::bevel(&mut map, &objects);
        if !accept::is_valid(&map, &objects) {
            continue;
        }
        return Level::trusted(Draft {
            name: format!("Cavern {seed}-{depth}"),
            theme: THEMES[(depth.saturating_sub(1) / 2) as usize % THEMES.len()],
            objects,
            ..Draft::blank_in(Format::One, map)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::PadKind;

    #[test]
    fn cavern_is_the_level_that_its_file_gives_and_has_no_warning() {
        for (seed, depth) in (0..8).zip([0, 1, 2, 3, 5, 7, 9, 12]) {
            let (level, text) = (generate(seed, depth), generate(seed, depth).draft().to_text());
            assert_eq!(Level::check(&text).problems(), [], "{seed} at {depth}");
            assert_eq!(Level::parse(&text), Ok(level));
        }
    }

    #[test]
    fn bare_cavern_has_two_crates_fuel_and_no_machines() {
        let level = generate(1, 0);
        let (map, draft) = (level.map(), level.draft());
        let fuel = draft.pads().filter(|&(kind, _)| kind == PadKind::Fuel).count();
        assert_eq!((map.width(), map.height(), draft.cargo(), fuel), (90, 56, 2, 2));
        assert_eq!(draft.objects.len(), draft.pads().count() + 2);
    }

    #[test]
    fn machines_grow_with_depth() {
        let machines = |depth| {
            let count = |level: Level| {
                let draft = level.draft();
                draft.objects.len() - draft.pads().count() - draft.crates().count()
            };
            (0..4).map(|seed| count(generate(seed, depth))).sum::<usize>()
        };
        let counts = [1, 3, 7, u32::MAX].map(machines);
        assert!(counts[0] == 0 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    }
}
