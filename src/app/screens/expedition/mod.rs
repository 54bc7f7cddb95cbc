//! The screens of an expedition: its menu, the flight through each cavern, the shop between two, and
//! the summary at the end.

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

pub use menu::{ExpeditionMenu, start};

use super::dialog::Dialog;
use crate::app::screen::Go;
use crate::app::ui::Page;
use crate::app::{Open, Tracer};
use crate::expedition::{Run, RunHistory};
use crate::i18n::Message;
use crate::profile::Store;

/// What the screens of an expedition need.
#[derive(Clone)]
pub struct RunContext {
    pub history: Store<RunHistory>,
    pub tracer: Option<Tracer>,
}

impl RunContext {
    /// Saves `run` and opens it: in flight at depth 1, otherwise at the shop before the cavern.
    fn resume(&self, run: Run) -> Open {
        self.save(&run);
        if run.depth == 1 {
            let cavern = run.generate(1, 0).finish();
            flight::ExpeditionFlight::new(run, &cavern, self.clone()).into()
        } else {
            shop::Shop::new(run, self.clone()).into()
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
