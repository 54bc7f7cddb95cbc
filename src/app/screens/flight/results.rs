//! How a flight ended, and what it earned.

use egui::{Rect, vec2};

use super::Records;
use crate::app::Mission;
use crate::app::input::{Nav, PilotInput, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::screens::dialog::BUTTON;
use crate::app::screens::ending::Ending;
use crate::app::ui::{Page, Rows, icon};
use crate::i18n::Message;
use crate::level::BuiltIn;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Command, Medal, Record};
use crate::render::style::{AMBER, GAP, GREEN, QUIET, TEXT};
use crate::render::text;
use crate::replay::Replay;
use crate::sim::{Outcome, Sim, Tally};

#[derive(Clone)]
pub struct Results {
    mission: Mission,
    tally: Tally,
    verdict: Finish,
    replay: Replay,
    records: Records,
}

#[derive(Clone)]
enum Finish {
    Won { record: Record, best_before: Option<Record>, is_assisted: bool },
    Lost { cause: Option<Message> },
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
        let is_assisted = replay.is_assisted();
        let verdict = if sim.outcome() == Outcome::Won {
            let (progress, key) = (&records.progress, mission.key());
            let record = Record::of(&sim.tally(), sim.level().draft().marks());
            let best_before = progress.get().standing(&key).record(is_assisted).cloned();
            progress.change(|progress| progress.record_win(&key, &record, is_assisted));
            Finish::Won { record, best_before, is_assisted }
        } else {
            Finish::Lost { cause }
        };
        Self {
            mission: mission.clone(),
            tally: sim.tally(),
            verdict,
            replay,
            records: records.clone(),
        }
    }

    fn show_win(
        &self,
        page: &mut Page,
        record: &Record,
        best: Option<&Record>,
        is_assisted: bool,
    ) -> Go {
        let mut rows = dialog::frame(page, "won", vec2(600.0, 330.0));
        let title = self.mission.title(page.words);
        let title = if is_assisted {
            page.say(Message::new("won-assisted").with("level", title))
        } else {
            title
        };
        text::plain(16.0).centred().quiet().draw(page.painter(), rows.take(24.0), &title);
        let [medals, points] = Rows::columns(rows.take(244.0).shrink2(vec2(0.0, 14.0)));
        self.draw_medals(page, Rows(medals), record, best);
        self.draw_points(page, Rows(points.with_min_x(points.left() + 24.0)), best);

        let (row, next) = (rows.take(BUTTON), self.records.next(&self.mission));
        let is_last = self.mission.built_in.is_some_and(BuiltIn::is_last);
        let (mut go, onward) = (Go::Stay, if is_last { "ending-onward" } else { "next-level" });
        let [leave, again, save] = if is_last || next.is_some() {
            let [first, rest @ ..] = Rows::columns::<4>(row);
            if page.button(first, onward) {
                let ending = || Go::instead(Ending::new(self.records.progress.get()));
                go = next.map_or_else(ending, Go::instead);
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

    fn draw_medals(&self, page: &Page, mut rows: Rows, record: &Record, best: Option<&Record>) {
        let (words, marks, tally) = (page.words, self.mission.level.draft().marks(), self.tally);
        let time = if best.is_some_and(|best| tally.ticks < best.ticks) {
            "result-best-time"
        } else {
            "result-time"
        };
        let time_mark = words.clock((marks.time * f64::from(TICKS_PER_SECOND)) as u32);
        let lines = [
            [
                Message::new(time).with("time", words.clock(tally.ticks)),
                Message::new("medal-time").with("time", time_mark),
            ],
            [
                Message::new("result-fuel").with("seconds", tally.burn),
                Message::new("medal-fuel").with("seconds", marks.fuel),
            ],
            [
                Message::new(if tally.damaged { "result-damaged" } else { "result-unharmed" }),
                Message::new("medal-hull"),
            ],
        ];
        for (medal, [result, mark]) in Medal::ALL.into_iter().zip(lines) {
            let (row, is_won) = (rows.take(66.0), record.has(medal));
            let at = row.left_center() + vec2(24.0, 0.0);
            icon::medal(page.painter(), at, 22.0, medal, false);
            let turn = f32::from(medal as u8);
            let landing = page.progress(1.0 + 2.0 * turn..3.0 + 2.0 * turn);
            if is_won && landing > 0.0 {
                let mut painter = page.painter().clone();
                painter.multiply_opacity(landing);
                icon::medal(&painter, at, 22.0 + 30.0 * (1.0 - landing * landing), medal, true);
            }
            let (top, bottom) = row
                .shrink2(vec2(0.0, 10.0))
                .with_min_x(row.left() + 58.0)
                .split_top_bottom_at_fraction(0.55);
            page.write(text::bold(17.0).colour(if is_won { TEXT } else { QUIET }), top, result);
            page.write(text::plain(13.0).quiet(), bottom, mark);
        }
    }

    fn draw_points(&self, page: &Page, mut rows: Rows, best: Option<&Record>) {
        let (painter, words, tally) = (page.painter(), page.words, self.tally);
        let line = |row: Rect, name: Message, points: u32, face: text::Type| {
            let (left, right) = row.split_left_right_at_fraction(0.62);
            page.write(face, left, name);
            face.right().draw(painter, right, &words.number(points));
        };
        let parts = [
            (Message::new("points-cargo").with("count", tally.delivered), tally.cargo_points),
            ("points-time".into(), tally.time_points),
            ("points-fuel".into(), tally.fuel_points),
            ("points-lives".into(), tally.life_points),
        ];
        let drones = (tally.drone_points > 0).then(|| ("points-drones".into(), tally.drone_points));
        let parts: Vec<_> = parts.into_iter().chain(drones).collect();
        let count = parts.len() + usize::from(tally.forfeit > 0);
        let (height, face) =
            (136.0 / count as f32, text::plain(if count > 5 { 14.0 } else { 16.0 }));
        let mut row = || rows.take(height - GAP).expand2(vec2(0.0, GAP / 2.0));
        for (name, points) in parts {
            line(row(), name, points, face);
        }
        if tally.forfeit > 0 {
            let (left, right) = row().split_left_right_at_fraction(0.62);
            let lost = Message::new("points-lost").with("points", words.number(tally.forfeit));
            page.write(face, left, "points-returned");
            page.write(face.right(), right, lost);
        }
        painter.hline(rows.0.x_range(), rows.0.top(), (1.0, QUIET));
        rows.0.min.y += GAP;
        let counted = (tally.score() as f32 * page.progress(1.0..7.0)) as u32;
        line(rows.take(38.0), "points-total".into(), counted, text::bold(24.0).colour(AMBER));
        match best {
            Some(best) if best.score < tally.score() => {
                page.write(
                    text::bold(15.0).right().colour(GREEN),
                    rows.take(24.0),
                    "points-new-best",
                );
            }
            Some(best) => {
                line(rows.take(24.0), "points-best".into(), best.score, text::plain(15.0).quiet())
            }
            None => {}
        }
    }

    fn show_loss(&self, page: &mut Page, cause: Option<&Message>) -> Go {
        let labels = ["fly-again", "leave-level", "replay-save", "skip-level"];
        let labels = &labels[..if self.records.next(&self.mission).is_some() { 4 } else { 3 }];
        let cause = cause.map(|cause| page.say(cause.clone())).unwrap_or_default();
        let key = page.key_for((0, Command::Rewind));
        let cause = format!("{cause}\n{}", page.say(Message::new("rewind-note").with("key", key)));
        match dialog::menu(page, "lost", cause, labels, None) {
            None => Go::Stay,
            Some(0) => Go::instead(self.mission.clone()),
            Some(1) => Go::Leave(None),
            Some(2) => self.records.save(&self.replay, page),
            Some(_) => self.records.skip(&self.mission),
        }
    }
}

impl Screen for Results {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        match &self.verdict {
            Finish::Won { record, best_before, is_assisted } => {
                self.show_win(page, record, best_before.as_ref(), *is_assisted)
            }
            Finish::Lost { cause } => self.show_loss(page, cause.as_ref()),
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
