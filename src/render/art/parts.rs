//! The atlas of all that takes part in play.

use std::sync::LazyLock;

use super::Atlas;
use crate::level::pattern::Shot;
use crate::level::{Keyword, Link};
use crate::preview::symbol;

pub static PARTS: LazyLock<Atlas> = LazyLock::new(|| {
    let sheets = [
        resource!("parts/ships.svg"),
        resource!("parts/waterworks.svg"),
        resource!("parts/machines.svg"),
        resource!("parts/liveries.svg"),
        resource!("parts/works.svg"),
        resource!("parts/raiders.svg"),
        resource!("parts/gadgets.svg"),
        resource!("parts/marks.svg"),
        resource!("parts/goals.svg"),
        &symbols(),
    ];
    Atlas::new(&sheets, [2048; 2], 1.125)
});

/// A sheet of the symbols that `preview` also draws, at a quarter of a tile to their unit.
fn symbols() -> String {
    let links =
        (0..symbol::LINKS).map(|number| (format!("link-{number}"), symbol::link(Link(number))));
    let shots =
        Shot::WORDS.iter().map(|&(_, shot)| (format!("shot-{}", shot as u8), symbol::shot(shot)));
    let sprites = links.chain(shots).enumerate().map(|(index, (name, outline))| {
        let points: String = outline.iter().map(|at| format!("{},{} ", at.x * 16.0, at.y * 16.0)).collect();
        let x = 32 + 64 * index;
        format!("<g id='{name}' transform='translate({x} 32)'><polygon points='{points}' fill='#fff'/></g>")
    });
    let sprites: String = sprites.collect();
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='1360' height='64'>{sprites}</svg>")
}
