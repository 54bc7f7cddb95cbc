//! Parses a pattern, and ties each error to its pair.

use std::ops::{Range, RangeInclusive};

use super::fire_rate::FireRate;
use super::{Instruction, Pair, Pattern, PatternError, Role, Shot};
use crate::i18n::Message;
use crate::i18n::spelling::{quoted, unknown_word};
use crate::level::keyword::Keyword;
use crate::level::limits;

/// A pair as it is typed.
enum Typed {
    Step(u32, Instruction),
    Loop { pairs: usize, count: u32 },
}

/// A step, or a loop with all that it repeats.
#[derive(Default)]
struct Stretch {
    /// The index of its first pair.
    first: usize,
    millis: u64,
    syncs: bool,
    /// The total turn, in degrees.
    turn: f64,
    cadence: FireRate,
}

impl Stretch {
    fn joined(parts: impl Iterator<Item = Self>) -> Option<Self> {
        parts.reduce(|mut whole, part| {
            whole.millis = whole.millis.saturating_add(part.millis);
            whole.syncs |= part.syncs;
            whole.turn += part.turn;
            whole.cadence.append(&part.cadence);
            whole
        })
    }

    fn takes_time(&self) -> bool {
        self.millis > 0 || self.syncs
    }
}

#[derive(Default)]
struct Builder {
    pattern: Pattern,
    /// The stretches that are not yet inside a loop.
    stretches: Vec<Stretch>,
}

impl Builder {
    fn push(&mut self, pair: Pair, steps: u64) {
        let before = self.pattern.steps_before(self.pattern.pairs.len());
        self.pattern.pairs.push(pair);
        self.pattern.ends.push(before.saturating_add(steps));
    }

    fn step(&mut self, wait: u32, instruction: Instruction) {
        let first = self.pattern.pairs.len();
        self.stretches.push(Stretch {
            first,
            millis: wait.into(),
            syncs: instruction == Instruction::Sync,
            turn: if let Instruction::Turn(degrees) = instruction { degrees } else { 0.0 },
            cadence: match instruction {
                Instruction::Fire(_) => FireRate::shot(wait, first),
                _ => FireRate::pause(wait),
            },
        });
        self.push(Pair::Step { wait, instruction }, 1);
    }

    fn repeat(&mut self, pairs: usize, count: u32) -> Result<(), Message> {
        let index = self.pattern.pairs.len();
        let first = index.checked_sub(pairs).ok_or("pattern-loop-too-long")?;
        let start = self.stretches.binary_search_by_key(&first, |stretch| stretch.first);
        let start = start.map_err(|_| "pattern-loop-overlaps")?;
        let body = Stretch::joined(self.stretches.drain(start..)).unwrap_or_default();

        let again = count - 1;
        let more_turn = (body.turn * f64::from(again)) % 360.0;
        if body.takes_time() || !body.cadence.is_silent() {
            let steps = self.pattern.steps_before(index) - self.pattern.steps_before(first);
            self.push(Pair::Loop { first }, steps.saturating_mul(again.into()));
        } else {
            // A loop that takes no time becomes one step, to bound the work in a millisecond.
            self.push(Pair::Step { wait: 0, instruction: Instruction::Turn(more_turn) }, 1);
        }
        self.stretches.push(Stretch {
            millis: body.millis.saturating_mul(count.into()),
            turn: body.turn + more_turn,
            cadence: body.cadence.repeated(count).map_err(|_| too_fast())?,
            ..body
        });
        Ok(())
    }
}

impl Pattern {
    pub(super) fn parse(text: &str, role: Role) -> Result<Self, PatternError> {
        let spans: Vec<_> = pairs(text).take(limits::PATTERN_PAIRS + 1).collect();
        let error_at = |span: &Range<usize>, message: Message| PatternError {
            message: message.with("pair", quoted(&text[span.clone()])),
            span: span.clone(),
        };
        if let Some(excess) = spans.get(limits::PATTERN_PAIRS) {
            let message = Message::new("pattern-too-long").with("limit", limits::PATTERN_PAIRS);
            return Err(error_at(excess, message));
        }
        let mut builder = Builder::default();
        if role == Role::Speed && is_number(text.trim()) {
            let speed = speed(text.trim()).map_err(|message| error_at(&spans[0], message))?;
            builder.step(u32::MAX, speed);
            return Ok(builder.pattern);
        }
        for span in &spans {
            let added = typed(&text[span.clone()], role).and_then(|typed| match typed {
                Typed::Step(wait, instruction) => {
                    builder.step(wait, instruction);
                    Ok(())
                }
                Typed::Loop { pairs, count } => builder.repeat(pairs, count),
            });
            added.map_err(|message| error_at(span, message))?;
        }

        let whole = match Stretch::joined(builder.stretches.into_iter()) {
            None if role == Role::Rotation => return Ok(builder.pattern),
            Some(whole) if whole.takes_time() => whole,
            _ => {
                let all =
                    spans.first().zip(spans.last()).map(|(first, last)| first.start..last.end);
                return Err(error_at(&all.unwrap_or(0..text.len()), "pattern-no-time".into()));
            }
        };
        whole.cadence.repeated(u32::MAX).map_err(|pair| error_at(&spans[pair], too_fast()))?;
        Ok(Self { period: whole.millis, ..builder.pattern })
    }
}

/// A rotation pattern that turns the other way.
pub fn mirrored(text: &str) -> String {
    let mut mirrored = text.to_owned();
    for span in pairs(text).collect::<Vec<_>>().into_iter().rev() {
        let pair = &text[span.clone()];
        if let Ok(Typed::Step(_, Instruction::Turn(degrees))) = typed(pair, Role::Rotation) {
            let number = pair.rsplit(',').next().unwrap_or_default().trim_start();
            mirrored.replace_range(span.end - number.len()..span.end, &(0.0 - degrees).to_string());
        }
    }
    mirrored
}

/// Where each pair is in `text`.
fn pairs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let pairs = text.split([';', '\n']).map(str::trim).filter(|pair| !pair.is_empty());
    pairs.map(|pair| {
        let start = pair.as_ptr().addr() - text.as_ptr().addr();
        start..start + pair.len()
    })
}

fn typed(pair: &str, role: Role) -> Result<Typed, Message> {
    let pair = pair.to_lowercase();
    let parts = pair.split_once(',').filter(|(_, rest)| !rest.contains(',') && !rest.is_empty());
    let (first, second) = parts.map(|(a, b)| (a.trim(), b.trim())).ok_or("pattern-not-pair")?;
    if let Some(pairs) = first.strip_prefix("loop") {
        let [pairs, count] = [pairs.trim(), second].map(|it| whole(it, 1..=limits::LOOP_COUNT));
        let error = || Message::new("pattern-bad-loop").with("limit", limits::LOOP_COUNT);
        let (pairs, count) = pairs.zip(count).ok_or_else(error)?;
        return Ok(Typed::Loop { pairs: pairs as usize, count });
    }
    let wait = whole(first, 0..=limits::WAIT_MILLIS)
        .ok_or_else(|| Message::new("pattern-bad-wait").with("limit", limits::WAIT_MILLIS))?;
    let instruction = match (second, role) {
        ("delay", _) => Instruction::Delay,
        ("sync", Role::Spawn) => return Err("pattern-sync-in-spawn".into()),
        ("sync", _) => Instruction::Sync,
        (letter, Role::Spawn) => Instruction::Fire(Shot::named(letter).ok_or_else(|| {
            let words = Shot::WORDS.iter().map(|&(word, _)| word).chain(["delay"]);
            unknown_word(letter, &words.collect::<Vec<_>>())
        })?),
        (_, Role::Rotation) => {
            let degrees = second.parse().ok().filter(|degrees: &f64| degrees.is_finite());
            Instruction::Turn(degrees.ok_or("pattern-bad-turn")? % 360.0)
        }
        (_, Role::Speed) => speed(second)?,
    };
    Ok(Typed::Step(wait, instruction))
}

fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}

fn speed(text: &str) -> Result<Instruction, Message> {
    let range = limits::BULLET_SPEED;
    text.parse().ok().filter(|speed| range.contains(speed)).map(Instruction::Speed).ok_or_else(
        || {
            let message =
                Message::new("pattern-bad-speed").with("least", range.start().to_string());
            message.with("most", range.end().to_string())
        },
    )
}

/// `4` and `4.0` are both whole.
fn whole(text: &str, range: RangeInclusive<u32>) -> Option<u32> {
    let number: f64 = text.parse().ok()?;
    let whole = number as u32;
    (f64::from(whole) == number && range.contains(&whole)).then_some(whole)
}

fn too_fast() -> Message {
    Message::new("pattern-too-fast").with("limit", limits::SHOTS_A_SECOND)
}
