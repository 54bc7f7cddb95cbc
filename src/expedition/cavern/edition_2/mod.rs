//! Generates the cavern of a [`Way`]: [`layout`] joins designed [`pieces`] by chambers and tunnels, [`field`]
//! gives those the shapes of a [`style`], [`contour`] traces the rock, and [`furnish`] adds the job, the
//! pools and the machines.

mod contour;
mod field;
mod furnish;
mod layout;
mod pieces;
mod style;
#[cfg(test)]
mod tests;

use field::Field;
use layout::Layout;
pub use pieces::Piece;
use style::Style;

use crate::determinism::random::Random;
use crate::expedition::{Seed, Way};
use crate::level::assembly::{Assembly, Look};
use crate::level::objects::Rock;
use crate::level::{Colours, Draft, Format, Level, Object, ObjectKind};
use crate::terrain::{Tile, TileMap, cells_between};

/// Tiles inside the rock from which it is tiles too, for the searches that read no polygons.
const BEDROCK: f64 = 1.3;
/// Faint casts for the rock, so that two caverns of one place differ.
const TINTS: [Option<[u8; 3]>; 4] =
    [None, Some([255, 226, 204]), Some([208, 226, 255]), Some([222, 255, 214])];

/// `index` counts among the ways to `depth`, of which the last stands in for any beyond it.
pub fn generate(seed: Seed, depth: u32, index: usize) -> Level {
    let ways = Way::all(seed, depth);
    let index = index.min(ways.len() - 1);
    let random = &mut seed.random(depth, &format!("cavern {index}"));
    let draft = std::iter::repeat_with(|| attempt(&ways[index], random)).flatten().next();
    let name = format!("Cavern {seed}-{depth}{}", char::from(b'a' + index as u8));
    Level::trusted(Draft { name, ..draft.expect("the attempts never end") })
}

fn attempt(way: &Way, random: &mut Random) -> Option<Draft> {
    let style = Style::of(way.place);
    let layout = Layout::new(way, style, random)?;
    let field = Field::new(&layout, style, random)?;
    let rock =
        |points| Object::new([0, 0], ObjectKind::Rock(Rock { points, ..Rock::DEFAULT })).fitted();
    let [width, height] = layout.size;
    let map = TileMap::from_fn(width as u16, height as u16, |cell @ [x, y]| {
        let is_deep =
            cells_between(cell, [x + 1, y + 1]).all(|corner| field.at_corner(corner) < -BEDROCK);
        if is_deep { Tile::Rock } else { Tile::Air }
    });
    let mut draft = Draft {
        theme: way.place,
        colours: Colours { tint: TINTS[random.below(TINTS.len())], ..Colours::default() },
        objects: contour::trace(&field)?.into_iter().map(rock).collect(),
        ..Draft::blank_in(Format::Two, map)
    };
    layout.pieces.iter().for_each(|placed| placed.stamp(&mut draft));
    furnish::furnish(&mut draft, (&layout, &field), way, random);
    // The field only approximates the rock, so a link of a chain may have landed in it.
    let ground = draft.ground();
    Assembly::new(&draft)
        .parts
        .iter()
        .all(|part| part.look != Look::ChainLink || !ground.is_solid(part.position))
        .then_some(draft)
}
