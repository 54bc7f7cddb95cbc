//! Predicts each line of an input file from the lines before it.

use super::coder::{CERTAIN, Coder};
use super::history::{Evidence, FULL, History, STEP_TICKS};
use super::input_line::{Held, Line};
use super::logistic::stretch;
use super::mixer::{Decision, Mixer, Settings, hash};
use super::network::{Control, Distribution};
use super::text::TextModel;

const LINE_COUNT_BITS: u32 = 14;
/// The sets of other words that need no spelling out the first time.
const COMMON_WORDS: [&str; 5] = ["", " grapple", " reel-in", " reel-out", " fire"];
/// The mass added to every value of a control, so that none is ruled out.
const LEAST_MASS: i64 = Distribution::TOTAL >> 17;

#[derive(Default)]
struct Pilot {
    history: History,
    thrust: i32,
    turn: i32,
    /// The indices of its last two sets of other words, newest first.
    words: [u32; 2],
    /// How many lines have had the newest.
    lines_held: u32,
}

struct FlightModel<'a> {
    text: &'a mut TextModel,
    controls: Mixer<2>,
    ticks: Mixer<4>,
    words: Mixer<3>,
    known_words: Vec<Vec<u8>>,
    last_ticks: u32,
}

/// Codes the lines of an input file that `source` begins with, if any, and returns them. `None` if
/// they take more than `room` bytes.
pub fn code(
    coder: &mut Coder,
    text: &mut TextModel,
    source: &[u8],
    room: usize,
) -> Option<Vec<u8>> {
    let lines = analogue_lines(source);
    let count = coder.code_bits(lines.len(), LINE_COUNT_BITS)?;
    let crew = 1 + usize::from(coder.code_flag(lines.iter().any(Line::has_second_pilot))?);
    let mut pilots: [Pilot; 2] = Default::default();
    let (mut model, blank, mut written) = (FlightModel::new(text), Line::default(), Vec::new());
    for index in 0..count {
        let line = lines.get(index).unwrap_or(&blank);
        model.code_line(coder, line, &mut pilots[..crew])?.write(&mut written);
        if written.len() > room {
            return None;
        }
    }
    Some(written)
}

/// Gives none of a flight flown with keys, for which the text model is better.
fn analogue_lines(source: &[u8]) -> Vec<Line> {
    let lines = source.split_inclusive(|&byte| byte == b'\n').map_while(Line::parse);
    let lines: Vec<_> = lines.take((1 << LINE_COUNT_BITS) - 1).collect();
    let analogue = lines.iter().filter(|line| line.pilots.iter().any(Held::is_analogue)).count();
    if 4 * analogue > lines.len() { lines } else { Vec::new() }
}

impl<'a> FlightModel<'a> {
    fn new(text: &'a mut TextModel) -> Self {
        let settings = |first_weight, rate_shift| Settings {
            table_bits: 16,
            weight_sets: 2,
            first_weight,
            rate_shift,
        };
        Self {
            text,
            controls: Mixer::new(settings(0, 16)),
            ticks: Mixer::new(settings(8000, 15)),
            words: Mixer::new(settings(12_000, 15)),
            known_words: COMMON_WORDS.map(Vec::from).into(),
            last_ticks: 0,
        }
    }

    fn code_line(&mut self, coder: &mut Coder, line: &Line, pilots: &mut [Pilot]) -> Option<Line> {
        let (mut coded, mut change, mut extremes) = (Line::default(), 0, 0);
        for ((pilot, held), coded) in pilots.iter_mut().zip(&line.pilots).zip(&mut coded.pilots) {
            let (side, history) = (pilot.history.side(), &pilot.history);
            let turn = side
                * self.code_control(
                    coder,
                    Control::Turn,
                    side * held.turn,
                    &history.before_turn(),
                )?;
            let thrust = self.code_control(
                coder,
                Control::Thrust,
                held.thrust,
                &history.before_thrust(turn),
            )?;
            change += turn.abs_diff(pilot.turn) + thrust.abs_diff(pilot.thrust);
            extremes = extremes << 3 | extreme(thrust, turn);
            (pilot.turn, pilot.thrust) = (turn, thrust);
            *coded = Held { thrust, turn, others: self.code_words(coder, &held.others, pilot)? };
        }
        let words = hash([pilots[0].words[0], pilots[0].lines_held.min(1)]);
        let contexts = [
            0,
            hash([extremes, change.min(8)]),
            hash([self.last_ticks.min(12), (change + 1).ilog2()]),
            hash([extremes, words]),
        ];
        coded.ticks = self.code_ticks(coder, line.ticks, contexts)?;
        for pilot in pilots {
            pilot.history.push(pilot.turn, pilot.thrust, coded.ticks);
        }
        Some(coded)
    }

    /// Halves the range of the control until one value is left. The mixer corrects the network's
    /// odds, for pilots who do not fly as the autopilot does.
    fn code_control(
        &mut self,
        coder: &mut Coder,
        control: Control,
        value: i32,
        evidence: &Evidence,
    ) -> Option<i32> {
        let distribution = Distribution::predict(control, evidence);
        let least = if matches!(control, Control::Turn) { -FULL } else { 0 };
        let contexts = [control as u32, hash([control as u32, evidence.previous as u32])];
        // Each end is a value and the mass below it. The value at `high` is excluded.
        let mut low = (least, 0);
        let mut high = (FULL + 1, Distribution::TOTAL + i64::from(FULL + 1 - least) * LEAST_MASS);
        while high.0 - low.0 > 1 {
            let split = low.0 + (high.0 - low.0) / 2;
            let below = distribution.below(split) + i64::from(split - least) * LEAST_MASS;
            let chance = (high.1 - below) * i64::from(CERTAIN - 1) / (high.1 - low.1);
            let prior = stretch(chance as u16);
            let decision = Decision { node: split as u32, weight_set: control as usize, prior };
            let is_high = self.controls.code(coder, value >= split, &contexts, decision)?;
            *(if is_high { &mut low } else { &mut high }) = (split, below);
        }
        Some(low.0)
    }

    fn code_words(
        &mut self,
        coder: &mut Coder,
        words: &[u8],
        pilot: &mut Pilot,
    ) -> Option<Vec<u8>> {
        let [last, before] = pilot.words;
        let known = &mut self.known_words;
        let index = known.iter().position(|it| it == words).unwrap_or(known.len()) as u32;
        let contexts = [last, hash([last, before]), hash([last, (pilot.lines_held + 1).ilog2()])];
        let change = if index == last { 0 } else { index + 1 };
        match self.words.code_number(coder, change, &contexts)?.checked_sub(1) {
            Some(index) => (pilot.words, pilot.lines_held) = ([index, last], 0),
            None => pilot.lines_held += 1,
        }
        if pilot.words[0] as usize == known.len() {
            known.push(self.text.code_line(coder, words)?);
        }
        known.get(pilot.words[0] as usize).cloned()
    }

    fn code_ticks(&mut self, coder: &mut Coder, ticks: u32, contexts: [u32; 4]) -> Option<u32> {
        let steps = self.ticks.code_number(coder, ticks / STEP_TICKS, &contexts)?;
        let contexts = contexts.map(|context| hash([context, steps.min(1)]));
        let rest = self.ticks.code_number(coder, ticks % STEP_TICKS, &contexts)?;
        self.last_ticks = steps.checked_mul(STEP_TICKS)?.checked_add(rest)?;
        Some(self.last_ticks)
    }
}

/// Three bits that tell whether the controls are at rest or at a limit, where they tend to stay.
fn extreme(thrust: i32, turn: i32) -> u32 {
    u32::from(thrust == 0) << 2 | u32::from(turn == 0) << 1 | u32::from(turn.abs() == FULL)
}
