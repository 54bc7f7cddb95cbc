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

use super::{Dialog, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::expedition::{Ahead, Run};
use crate::i18n::Message;

/// Saves `run`, and takes it up: in the first cavern, or at the shop above any other.
fn take_up(run: Run, shared: &mut Shared) -> Box<dyn Screen> {
    save(&run, shared);
    if run.depth == 1 {
        let cavern = run.edition.cavern(run.seed.number(), 1);
        Box::new(Descent::new(run, &cavern))
    } else {
        let ahead = Ahead::start(&run, run.depth);
        Box::new(shop::Shop::new(run, ahead))
    }
}

/// Asks before the run that has got to `depth` is given up.
fn ask_to_give_up(depth: u32, shared: &Shared, yes: impl Fn(&mut Shared) -> Go + 'static) -> Go {
    let words = &shared.words;
    let dialog = Dialog::new(words.say("run-give-up-question"))
        .saying(words.say(Message::new("run-give-up-text").with("depth", depth)))
        .choice(words.say("run-give-up"), false, yes);
    Go::to(dialog.choice(words.say("cancel"), true, |_| Go::Back))
}

fn save(run: &Run, shared: &mut Shared) {
    shared.profile.expedition.change(|logbook| logbook.run = Some(run.clone()));
}

/// A screen that a flight runs into takes no press at first: a pilot may still be hammering keys.
fn is_settled(page: &Page) -> bool {
    page.progress(0.0..3.0) >= 1.0
}
