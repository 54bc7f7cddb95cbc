//! The widgets. Each works with mouse, keyboard and pad.

mod cards;
mod focus;
mod fonts;
pub mod form;
pub mod icon;
mod notices;
mod page;
mod text_field;
mod widgets;

pub use cards::Gallery;
pub use focus::Focus;
pub use fonts::SystemFonts;
pub use notices::Notices;
pub use page::{Interaction, Page, Rows};
pub use text_field::Typing;
