//! The screens of an expedition: its menu, the flight through each cavern, the shop between two, and
//! the summary at the end.

mod chart;
pub mod flight;
mod menu;
mod news;
mod pause;
mod pointers;
mod reel;
mod shop;
mod shop_items;
mod status;
mod summary;
mod victory;
mod ways;

pub use menu::{ExpeditionMenu, follow_link};
use reel::Reel;
use summary::Summary;

use super::dialog::Dialog;
use crate::app::screen::Go;
use crate::app::ui::Page;
use crate::app::{Open, Tracer};
use crate::expedition::{Run, RunEnd, RunHistory};
use crate::i18n::Message;
use crate::profile::Store;

/// What the screens of an expedition need.
#[derive(Clone)]
pub struct RunContext {
    pub history: Store<RunHistory>,
    pub tracer: Option<Tracer>,
}

impl RunContext {
    fn resume(&self, run: Run) -> Open {
        self.open(run, Reel::default())
    }

    /// Saves `run` and opens what is next: its ending, its cavern, or the shop before that. `reel` is the
    /// end of its last flight.
    fn open(&self, mut run: Run, reel: Reel) -> Open {
        let has_ending = std::mem::take(&mut run.ending_due);
        self.save(&run);
        if has_ending {
            let summary = Summary::record(run.clone(), RunEnd::Finished, self).with_reel(reel);
            victory::Victory::new(&run, summary).into()
        } else if run.is_under_way() {
            let cavern = run.generate(run.depth, run.taken(run.depth)).finish();
            flight::ExpeditionFlight::new(run, &cavern, self.clone()).into()
        } else {
            shop::open(run, self.clone())
        }
    }

    /// A run that is past its last guardian is in the table from then on.
    fn save(&self, run: &Run) {
        self.history.change(|history| {
            history.run = Some(run.clone());
            run.is_finished().then(|| history.enter(run))
        });
    }
}

/// Asks before the run that has reached `depth` is given up.
fn ask_to_give_up(depth: u32, yes: impl Fn(&mut Page) -> Go + 'static) -> Dialog {
    let dialog = Dialog::new("run-give-up-question")
        .with_body(Message::new("run-give-up-text").with("depth", depth));
    dialog.choice("run-give-up", false, yes).or_cancel()
}

/// A screen that follows a flight ignores presses at first: a pilot may still be hammering keys.
fn is_settled(page: &Page) -> bool {
    page.progress(0.0..3.0) >= 1.0
}
