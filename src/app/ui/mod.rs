//! The widgets. Each works with mouse, keyboard and pad.

mod cards;
mod focus;
mod fonts;
pub mod form;
pub mod icon;
pub mod medal;
mod notices;
mod page;
pub mod paper;
mod prompts;
mod text_field;
mod widgets;

pub use cards::Gallery;
pub use focus::Focus;
pub use fonts::SystemFonts;
pub use notices::Notices;
pub use page::{Interaction, Page, Rows};
pub use prompts::{PROMPT_BAR, key_cap};
pub use text_field::Typing;

/// The index that is `step` on from `index`, round a list of `count` that is not empty.
pub fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
