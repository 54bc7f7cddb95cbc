//! The look of the interface, and widgets that work by mouse, keyboard and pad alike.

mod focus;
mod fonts;
pub mod icon;
mod notices;
mod page;
pub mod style;
pub mod text;
mod widgets;

pub use focus::Focus;
pub use fonts::SystemFonts;
pub use notices::Notices;
pub use page::{Hit, Page, Rows};
