//! The screens of an expedition: the [`Camp`] that it starts from, the descent through each cavern,
//! the shop between two, and the summary at the end.

mod camp;
mod descent;
mod gauges;
mod pause;
mod shop;
mod summary;
mod wares;

pub use camp::Camp;
pub use descent::Descent;

use super::Screen;
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::expedition::{Ahead, Run};

/// Saves `run`, and takes it up: in the first cavern, or at the shop above any other.
fn take_up(run: Run, shared: &mut Shared) -> Box<dyn Screen> {
    save(&run, shared);
    let ahead = Ahead::start(run.seed, run.depth);
    if run.depth == 1 {
        Box::new(Descent::new(run, &ahead.take()))
    } else {
        Box::new(shop::Shop::new(run, ahead))
    }
}

fn save(run: &Run, shared: &mut Shared) {
    shared.profile.expedition.change(|logbook| logbook.run = Some(run.clone()));
}

/// A screen that a flight runs into takes no press at first: a pilot may still be hammering keys.
fn is_settled(page: &Page) -> bool {
    page.progress(0.0..3.0) >= 1.0
}
