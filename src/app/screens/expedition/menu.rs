//! The menu that starts or resumes a run, above the table of best runs.

use egui::{Color32, Rect, vec2};

use super::{RunContext, ask_to_give_up};
use crate::app::Open;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog::Dialog;
use crate::app::screens::prompt::Prompt;
use crate::app::ui::{Page, Rows};
use crate::designer::terms;
use crate::expedition::{Edition, MAX_DIFFICULTY, Run, RunRecord, Seed};
use crate::i18n::Message;
use crate::level::ShipKind;
use crate::level::schema::Choice;
use crate::platform::clock;
use crate::render::style::{GAP, QUIET};
use crate::render::text;

/// How many of the best runs are listed.
pub const LISTED: usize = 10;
/// Points.
const BUTTON: f32 = 44.0;
const LINE: f32 = 30.0;
/// Each column's heading, and its right edge as a fraction of the table's width.
const COLUMNS: [(&str, f32); 6] = [
    ("run-place", 0.07),
    ("run-depth", 0.21),
    ("points-total", 0.36),
    ("run-time", 0.52),
    ("run-seed", 0.75),
    ("run-crew", 1.0),
];

pub struct ExpeditionMenu {
    runs: RunContext,
    /// 0 for one pilot, and 1 for two.
    crew: usize,
    ship: ShipKind,
    difficulty: u32,
}

impl ExpeditionMenu {
    pub fn new(runs: RunContext) -> Self {
        // Another tab or window may have a run under way, which a new one would replace.
        runs.history.reload();
        Self { runs, crew: 0, ship: ShipKind::Tug, difficulty: 0 }
    }

    /// Makes a new run for the crew that is chosen.
    fn crew(&self) -> impl Fn(Edition, Seed) -> Run + Copy + use<> {
        let &Self { crew, ship, difficulty, .. } = self;
        move |edition, seed| Run::new(edition, seed, crew + 1).with_crew(ship, difficulty)
    }

    /// A seed with no mark may be from either edition, so the player is asked.
    fn ask_seed(&self) -> Prompt {
        let (runs, new_run) = (self.runs.clone(), self.crew());
        Prompt::new("seed-question", String::new(), "fly", move |text, page| {
            let fly = |edition, seed| {
                let runs = runs.clone();
                move |_: &mut Page| Go::Swap(start(new_run(edition, seed), &runs))
            };
            match Seed::read(&text) {
                Ok((seed, Some(edition))) => fly(edition, seed)(page),
                Ok((seed, None)) => {
                    let question =
                        Dialog::new("seed-edition-question").with_body("seed-edition-text");
                    let question = question.choice("seed-edition-2", true, fly(Edition::Two, seed));
                    Go::swap(question.choice("seed-edition-1", false, fly(Edition::One, seed)))
                }
                Err(cause) => {
                    page.tell(cause);
                    Go::Back
                }
            }
        })
    }

    /// The ship and the difficulty are offered once a run has been finished.
    fn show_crew(&mut self, page: &mut Page, rows: &mut Rows) {
        page.tabs(rows.take(34.0), ["crew-one", "crew-two"], &mut self.crew);
        let (ships, hardest) = {
            let history = self.runs.history.get();
            (history.open_ships(), history.hardest_difficulty())
        };
        if hardest > 0 {
            let [ship, difficulty] = Rows::columns(rows.take(34.0));
            if page.button(ship, page.words.term(terms::word(self.ship.word()))) {
                self.ship = ships[(self.ship as usize + 1) % ships.len()];
            }
            if page.button(difficulty, difficulty_name(self.difficulty)) {
                self.difficulty = (self.difficulty + 1) % (hardest + 1);
            }
        }
    }
}

pub fn difficulty_name(difficulty: u32) -> &'static str {
    ["difficulty-usual", "difficulty-hard", "difficulty-harder", "difficulty-hardest"]
        .get(difficulty as usize)
        .unwrap_or(&"difficulty-hardest")
}

/// Starts the run of a link. A page that is reloaded follows its link again, and then opens nothing.
pub fn follow_link(seed: Seed, edition: Edition, runs: &RunContext) -> Option<Open> {
    let is_begun = runs.history.get().is_running(seed, edition);
    (!is_begun).then(|| start(Run::new(edition, seed, 1), runs))
}

/// Starts `run`, asking first if that gives up a run that is past its first cavern.
pub(super) fn start(run: Run, runs: &RunContext) -> Open {
    let Some(old) = runs.history.get().run.clone().filter(|old| old.depth > 1) else {
        return runs.resume(run);
    };
    let runs = runs.clone();
    let question = ask_to_give_up(old.depth, move |_| {
        runs.history.change(|history| history.close(&old));
        Go::Swap(runs.resume(run.clone()))
    });
    question.into()
}

impl Screen for ExpeditionMenu {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let prompts = [(Nav::Accept, "select"), (Nav::Back, "back")];
        let mut rows = Rows(page.sheet("expedition", 860.0, &prompts));
        let notes = [
            "expedition-note",
            "difficulty-hard-note",
            "difficulty-harder-note",
            "difficulty-hardest-note",
        ];
        page.write(text::plain(15.0).quiet(), rows.take(42.0), notes[self.difficulty as usize]);
        let (mut go, mut seed) = (Go::Stay, None);
        if let Some(run) = self.runs.history.get().run.clone() {
            let label = page.say(Message::new("run-resume").with("depth", run.depth));
            if page.button(rows.take(BUTTON), label) {
                go = Go::To(self.runs.resume(run));
            }
        }
        let [fresh, daily, typed] = Rows::columns(rows.take(BUTTON));
        if page.button(fresh, "run-new") {
            seed = Some(Seed::fresh());
        }
        if page.button(daily, "seed-of-the-day") {
            seed = Some(Seed::of_the_day(clock::unix_time()));
        }
        if page.button(typed, "seed-type") {
            go = Go::to(self.ask_seed());
        }
        self.show_crew(page, &mut rows);
        rows.0.min.y += GAP;
        let run = show_table(page, rows, self.runs.history.get().table())
            .or(seed.map(|seed| self.crew()(Edition::LATEST, seed)));
        run.map_or(go, |run| Go::To(start(run, &self.runs)))
    }
}

/// If a row is pressed, returns a new run with that row's seed and crew.
fn show_table(page: &mut Page, mut rows: Rows, mut records: Vec<RunRecord>) -> Option<Run> {
    records.truncate(LISTED);
    let note = if records.is_empty() { "runs-none" } else { "runs-note" };
    let (title, aside) = rows.take(28.0).split_left_right_at_fraction(0.4);
    page.write(text::caps(19.0), title, "runs-best");
    page.write(text::plain(13.0).quiet().right(), aside, note);
    let height = (records.len() + 1) as f32 * (LINE + GAP) - GAP;
    page.scroll("runs", rows.0, height, |page, mut rows| {
        records.first()?;
        draw_line(page, rows.take(LINE), COLUMNS.map(|(name, _)| page.say(name)), QUIET);
        let mut pressed = None;
        for (place, record) in (1..).zip(&records) {
            let row = rows.take(LINE);
            let (hit, ink) = page.plate(row);
            draw_line(page, row, cells(page, place, record), ink);
            pressed = pressed.or(hit.is_pressed.then(|| {
                Run::new(record.edition, record.seed, record.pilots)
                    .with_crew(record.ship, record.difficulty)
            }));
        }
        pressed
    })
}

fn cells(page: &Page, place: u32, record: &RunRecord) -> [String; 6] {
    let words = page.words;
    let crew = match (record.ship, record.pilots) {
        (ShipKind::Tug, 1) => page.say("crew-one"),
        (ShipKind::Tug, _) => page.say("crew-two"),
        (ship, 1) => words.term(terms::word(ship.word())),
        (ship, pilots) => format!("{} × {pilots}", words.term(terms::word(ship.word()))),
    };
    let crew = crew + &" +".repeat(record.difficulty.min(MAX_DIFFICULTY) as usize);
    let assisted = Message::new("won-assisted").with("level", crew.clone());
    [
        place.to_string(),
        record.depth.to_string(),
        words.number(record.score),
        words.clock(record.ticks),
        record.seed.code(record.edition),
        page.say(if record.assisted { assisted } else { crew.into() }),
    ]
}

fn draw_line(page: &Page, row: Rect, cells: [String; 6], ink: Color32) {
    let (row, mut left) = (row.shrink2(vec2(14.0, 0.0)), 0.0);
    for (cell, (_, right)) in cells.iter().zip(COLUMNS) {
        let [from, to] = [left, right].map(|share| row.left() + row.width() * share);
        let room = row.with_min_x(from + 2.0).with_max_x(to);
        text::plain(14.0).right().colour(ink).draw(page.painter(), room, cell);
        left = right;
    }
}
