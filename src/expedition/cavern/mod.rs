//! The generators of caverns. The output of a released edition never changes.

pub mod edition_1;
pub mod edition_2;
