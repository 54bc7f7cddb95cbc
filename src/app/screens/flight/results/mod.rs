//! How a flight ended, and what it earned.

mod clipboard;
mod win;

use std::ops::Range;
use std::sync::Arc;

use clipboard::Clipboard;
use egui::Rect;
use win::Win;

use super::Records;
use crate::app::Mission;
use crate::app::input::{Nav, PilotInput, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::campaign::hangar;
use crate::app::screens::ending::Ending;
use crate::app::ui::{Page, Rows, paper};
use crate::audio::Sound;
use crate::i18n::Message;
use crate::profile::{Command, Record, Reward};
use crate::render::style::{FADED, PRINT, STAMP};
use crate::render::text;
use crate::replay::Replay;
use crate::sim::{Outcome, Sim};

/// The beats that the stamp takes to fall, and the ticket to settle after it.
const STAMP_FALL: f32 = 1.4;
const SETTLE: f32 = 0.8;
/// Points: how far the stamp drives the ticket, and the height of each kind of ticket's body.
const JOLT: f32 = 4.0;
const WIN_HEIGHT: f32 = 196.0;
const LOSS_HEIGHT: f32 = 96.0;

#[derive(Clone)]
pub struct Results {
    mission: Mission,
    verdict: Finish,
    replay: Replay,
    records: Records,
    /// How many of the medals and the stamp have been heard to land.
    heard: usize,
    /// What this win has earned that the player has yet to be told of.
    rewards: Vec<Reward>,
}

#[derive(Clone)]
enum Finish {
    Won(Win),
    /// With the id of its heading.
    Lost {
        heading: &'static str,
        cause: Option<Message>,
    },
}

impl Results {
    /// Builds the result of a `sim` that has just ended, and adds a win to the player's progress.
    pub fn record(
        mission: &Mission,
        sim: &Sim,
        replay: Replay,
        cause: Option<Message>,
        records: &Records,
    ) -> Self {
        let (is_assisted, mut rewards) = (replay.is_assisted(), Vec::new());
        let verdict = if sim.outcome() == Outcome::Won {
            let (progress, key) = (&records.progress, mission.key());
            let (tally, marks) = (sim.tally(), sim.level().draft().marks());
            let record = Record::of(&tally, marks);
            let best_before = progress.get().standing(&key).record(is_assisted).cloned();
            let owned = progress.get().rewards();
            progress.change(|progress| progress.record_win(&key, &record, is_assisted));
            rewards.extend(progress.get().rewards().into_iter().filter(|it| !owned.contains(it)));
            Finish::Won(Win {
                tally,
                marks,
                ranks: sim.level().draft().rank_marks(),
                record,
                best_before,
                is_assisted,
            })
        } else {
            Finish::Lost { heading: if sim.lives() == 0 { "lost" } else { "failed" }, cause }
        };
        Self {
            mission: mission.clone(),
            heard: 0,
            rewards,
            verdict,
            replay,
            records: records.clone(),
        }
    }

    fn medal_falls(&self) -> Vec<Range<f32>> {
        match &self.verdict {
            Finish::Won(win) => win.falls().map(|(_, beats)| beats).collect(),
            Finish::Lost { .. } => Vec::new(),
        }
    }

    /// The stamp falls after the last medal.
    fn stamp_fall(&self) -> Range<f32> {
        let start = self.medal_falls().last().map_or(1.0, |beats| beats.end + 0.8);
        start..start + STAMP_FALL
    }

    /// Sounds what has landed since the last frame.
    fn sound_landings(&mut self, page: &mut Page) {
        let medals = self.medal_falls().into_iter().map(|beats| (beats, Sound::Medal));
        let falls = medals.chain([(self.stamp_fall(), Sound::Stamp)]);
        let landed: Vec<_> = falls.filter(|(beats, _)| page.motion(beats.clone()) >= 1.0).collect();
        if landed.len() > self.heard {
            (self.heard, page.cues.menu) = (landed.len(), landed.last().map(|&(_, sound)| sound));
        }
    }

    /// Draws the ticket, and returns the row for the buttons under it.
    fn draw_ticket(&self, page: &mut Page) -> Rect {
        let (name, fall) = (self.mission.name(page.words), self.stamp_fall());
        let (name, height, stamp) = match &self.verdict {
            Finish::Won(win) if win.is_assisted => {
                (page.say(Message::new("won-assisted").with("level", name)), WIN_HEIGHT, "won")
            }
            Finish::Won(_) => (name, WIN_HEIGHT, "won"),
            Finish::Lost { .. } => (name, LOSS_HEIGHT, "lost-stamp"),
        };
        let (settling, landing) = (page.motion(fall.end..fall.end + SETTLE), page.motion(fall));
        let jolt = if landing < 1.0 { 0.0 } else { JOLT * (1.0 - settling) };
        let number = self.mission.ticket_number(page.words);
        let board = Clipboard::draw(page, [&number, &name], height, jolt);
        match &self.verdict {
            Finish::Won(win) => win.draw(page, &board),
            Finish::Lost { heading, cause } => draw_loss(page, &board, heading, cause.as_ref()),
        }
        let [place, _] = Rows::columns(board.stub);
        paper::stamp(page.painter(), place, &page.say(stamp), landing);
        board.buttons
    }

    fn win_buttons(&self, page: &mut Page, row: Rect) -> Go {
        let next = self.records.next(&self.mission);
        let ended = self.mission.ended_pack();
        let is_last = ended.is_some();
        let (mut go, onward) = (Go::Stay, if is_last { "ending-onward" } else { "next-level" });
        let [leave, again, save] = if is_last || next.is_some() {
            let [first, rest @ ..] = Rows::columns::<4>(row);
            if page.button(first, onward) {
                let ending = |pack: &Arc<_>| {
                    Go::instead(Ending::new(Arc::clone(pack), self.records.progress.get()))
                };
                go = ended.map(ending).or(next.map(Go::instead)).unwrap_or(go);
            }
            rest
        } else {
            Rows::columns(row)
        };
        if page.button(leave, "leave-level") {
            go = Go::Leave(None);
        }
        if page.button(again, "fly-again") {
            go = Go::instead(self.mission.clone());
        }
        if page.button(save, "replay-save") {
            go = self.records.save(&self.replay, page);
        }
        go
    }

    fn loss_buttons(&self, page: &mut Page, row: Rect) -> Go {
        let labels = ["fly-again", "leave-level", "replay-save", "skip-level"];
        let can_skip = self.records.next(&self.mission).is_some();
        let places = if can_skip {
            Rows::columns::<4>(row).to_vec()
        } else {
            Rows::columns::<3>(row).to_vec()
        };
        let pressed: Vec<_> = places
            .into_iter()
            .zip(labels)
            .map(|(place, label)| page.button(place, label))
            .collect();
        match pressed.into_iter().position(|is_pressed| is_pressed) {
            None => Go::Stay,
            Some(0) => Go::instead(self.mission.clone()),
            Some(1) => Go::Leave(None),
            Some(2) => self.records.save(&self.replay, page),
            Some(_) => self.records.skip(&self.mission),
        }
    }
}

fn draw_loss(page: &Page, board: &Clipboard, title: &'static str, cause: Option<&Message>) {
    let (heading, body) = board.body.split_top_bottom_at_fraction(0.35);
    page.write(text::label(board.points(17.0)).centred().colour(STAMP), heading, title);
    if let Some(cause) = cause {
        page.write(text::bold(board.points(18.0)).centred().colour(PRINT), body, cause.clone());
    }
    let [_, note] = Rows::columns(board.stub);
    let rewind = Message::new("rewind-note").with("key", page.key_for((0, Command::Rewind)));
    page.write(text::plain(board.points(16.0)).right().colour(FADED), note, rewind);
}

impl Screen for Results {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        self.sound_landings(page);
        for reward in self.rewards.drain(..) {
            page.notices.queue(Message::new("reward-earned").with("name", hangar::name(reward)));
        }
        let row = self.draw_ticket(page);
        match self.verdict {
            Finish::Won(_) => self.win_buttons(page, row),
            Finish::Lost { .. } => self.loss_buttons(page, row),
        }
    }

    fn on_press(&mut self, press: Press, page: &mut Page) -> Option<Go> {
        let command =
            PilotInput::new(self.mission.pilots).command_of(press, page.devices, page.settings);
        // The restart and rewind keys work here too, unless the menu uses them.
        let is_free = !press.control.is_mouse()
            && Nav::of(press.control).is_none_or(|nav| matches!(nav, Nav::Clear | Nav::Edit));
        match (command.filter(|_| is_free)?.1, &self.verdict) {
            (Command::Restart, _) => Some(Go::instead(self.mission.clone())),
            (Command::Rewind, Finish::Lost { .. }) => Some(Go::Back),
            _ => None,
        }
    }

    fn back(&mut self) -> Go {
        Go::Leave(None)
    }
}
