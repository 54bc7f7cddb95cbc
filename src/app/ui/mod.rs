//! The one kit of widgets. Each works by mouse, keyboard and pad alike.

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
