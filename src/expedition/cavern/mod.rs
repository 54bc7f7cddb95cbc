//! Makes a cavern from a seed and a depth: a [`layout`] of chambers and tunnels is [`carve`]d out of
//! rock, and pads and cargo are put on its [`floors`].

mod carve;
mod floors;
mod layout;

use crate::dice::Dice;
use crate::hash;
use crate::level::{CrateKind, Draft, Level, Theme};
use layout::Layout;

const THEMES: [Theme; 6] =
    [Theme::Moss, Theme::Sand, Theme::Crystal, Theme::Frost, Theme::Magma, Theme::Sky];
/// Caverns grow no larger or harder below this.
const DEEPEST: u32 = 12;

/// What a depth asks of a cavern.
struct Recipe {
    size: [u16; 2],
    /// Tiles across a tunnel.
    bore: f64,
    cargo: Vec<CrateKind>,
    fuel_pads: usize,
    repair_pads: usize,
}

impl Recipe {
    fn new(depth: u32, dice: &mut Dice) -> Self {
        if depth == 0 {
            let cargo = vec![CrateKind::Standard; 2];
            return Self { size: [90, 56], bore: 5.0, cargo, fuel_pads: 2, repair_pads: 0 };
        }
        let depth = depth.min(DEEPEST);
        let area = 4200.0 + 700.0 * f64::from(depth);
        let aspect = libm::exp(dice.within(-0.6..1.1));
        let kinds =
            [CrateKind::Standard, CrateKind::Heavy, CrateKind::Fragile, CrateKind::Explosive];
        let mut kind = |index: u32| {
            kinds[if index == 0 { 0 } else { dice.below((depth as usize).min(kinds.len())) }]
        };
        Self {
            size: [(area * aspect).sqrt() as u16, (area / aspect).sqrt() as u16],
            bore: (7.5 - 0.25 * f64::from(depth)).max(5.5),
            cargo: (0..2 + depth / 4).map(&mut kind).collect(),
            fuel_pads: 2 + depth as usize / 4,
            repair_pads: usize::from(depth > 1),
        }
    }
}

/// A cavern that passes every check. Depth 0 is the bare kind that the autopilot is measured on.
pub fn generate(seed: u64, depth: u32) -> Level {
    let dice = &mut Dice::new(hash::fnv(seed.to_le_bytes().into_iter().chain(depth.to_le_bytes())));
    loop {
        let recipe = Recipe::new(depth, dice);
        let layout = Layout::new(&recipe, dice);
        let mut map = carve::hollow(&recipe, &layout, dice);
        let Some(objects) = floors::furnish(&mut map, &recipe, dice) else { continue };
        carve::bevel(&mut map, &objects);
        let draft = Draft {
            name: format!("Cavern {seed}-{depth}"),
            theme: THEMES[(depth.saturating_sub(1) / 2) as usize % THEMES.len()],
            objects,
            ..Draft::blank(map)
        };
        let text = draft.to_text();
        if let Ok(level) = Level::parse(&text)
            && Level::check(&text).problems().is_empty()
        {
            return level;
        }
    }
}
