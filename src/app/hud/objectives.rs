//! What is left to do and the rules that hold, in words.

use egui::{Color32, Rect, vec2};

use crate::app::ui::Page;
use crate::i18n::{Message, Translator};
use crate::level::objects::{GoalKind, Rule, RuleKind};
use crate::level::tuning::ticks;
use crate::physics::TICKS_PER_SECOND;
use crate::render::style::{AMBER, QUIET, RED, TEXT};
use crate::render::{style, text};
use crate::sim::{Event, Objective, Sim};

/// Points.
const LINE: f32 = 20.0;
const PADDING: f32 = 9.0;
const BULLET: f32 = 14.0;
const MAX_WIDTH: f32 = 380.0;
/// Of objectives, and of rules.
const MAX_LINES: usize = 4;
/// A countdown turns red with this long left.
const URGENT_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// Whether the load lamps and the pointer would leave something unsaid.
pub fn are_needed(sim: &Sim) -> bool {
    !sim.terms().rules.is_empty() || sim.level().draft().has_goals()
}

/// Draws them on a plate at the top left of `room`, and returns the plate. The first is what is next.
pub fn draw(page: &Page, room: Rect, sim: &Sim) -> Option<Rect> {
    let objectives = sim.objectives().take(MAX_LINES).enumerate().map(|(place, it)| {
        let is_urgent = matches!(it, Objective::Escape(Some(..URGENT_TICKS)));
        let tint = if place == 0 { AMBER } else { TEXT };
        (page.say(describe(it, sim, page.words)), if is_urgent { RED } else { tint }, false)
    });
    let rules = sim.terms().rules.iter().take(MAX_LINES);
    let rules = rules.map(|(it, _)| (page.say(describe_rule(it, sim, page.words)), QUIET, true));
    let lines: Vec<(String, Color32, bool)> = objectives.chain(rules).collect();
    let (painter, face) = (page.painter(), text::bold(14.0));
    let widest = lines.iter().map(|(line, ..)| face.width(painter, line)).reduce(f32::max)?;
    // In steps, so that the plate keeps still while its figures change.
    let width =
        ((widest / 16.0).ceil() * 16.0 + BULLET + 2.0 * PADDING).min(MAX_WIDTH).min(room.width());
    let plate = Rect::from_min_size(room.min, vec2(width, LINE * lines.len() as f32 + PADDING));
    style::panel(painter, plate);
    let first = Rect::from_min_size(
        plate.min + vec2(PADDING, PADDING / 2.0),
        vec2(width - 2.0 * PADDING, LINE),
    );
    for (place, (line, tint, is_rule)) in lines.iter().enumerate() {
        let row = first.translate(vec2(0.0, LINE * place as f32));
        let bullet = row.left_center() + vec2(4.0, 0.5);
        match is_rule {
            true => painter.circle_stroke(bullet, 3.0, (1.5, RED)),
            false => painter.circle_filled(bullet, 3.5, *tint),
        };
        face.colour(*tint).draw(painter, row.with_min_x(row.left() + BULLET), line);
    }
    Some(plate)
}

fn describe(objective: Objective, sim: &Sim, words: &Translator) -> Message {
    let count = |id, [done, all]: [usize; 2]| Message::new(id).with("done", done).with("all", all);
    match objective {
        Objective::Rings(counts) => count("objective-rings", counts),
        Objective::Deliveries(counts) => count("objective-deliveries", counts),
        Objective::Rescues(counts) => count("objective-rescues", counts),
        Objective::Targets(counts) => count("objective-targets", counts),
        Objective::Goal(index, left) => {
            let goal = &sim.terms().goals[index].0;
            match goal.kind {
                GoalKind::Link => own(&goal.text, sim, words).unwrap_or("objective-link".into()),
                GoalKind::Survive => noted(
                    own(&goal.text, sim, words).unwrap_or("objective-survive".into()),
                    countdown(left, words),
                ),
            }
        }
        Objective::Escape(None) => "objective-escape".into(),
        Objective::Escape(Some(left)) => noted("objective-escape".into(), countdown(left, words)),
    }
}

/// A rule, with how much of what it limits is left.
fn describe_rule(rule: &Rule, sim: &Sim, words: &Translator) -> Message {
    let (name, tally) = (name_of(rule, sim, words), sim.tally());
    match rule.kind {
        RuleKind::Time => {
            noted(name, countdown(ticks(rule.seconds).saturating_sub(tally.ticks), words))
        }
        RuleKind::Fuel => noted(name, countdown(ticks(rule.seconds - tally.burn), words)),
        RuleKind::Shots if rule.count > 0 => {
            noted(name, words.number(rule.count.saturating_sub(tally.shots)))
        }
        RuleKind::Shots | RuleKind::Damage | RuleKind::Link => name,
    }
}

fn name_of(rule: &Rule, sim: &Sim, words: &Translator) -> Message {
    own(&rule.text, sim, words).unwrap_or(Message::new(match rule.kind {
        RuleKind::Time => "rule-time",
        RuleKind::Fuel => "rule-fuel",
        RuleKind::Shots if rule.count == 0 => "rule-no-shots",
        RuleKind::Shots => "rule-shots",
        RuleKind::Damage => "rule-damage",
        RuleKind::Link => "rule-link",
    }))
}

/// Why the flight was lost, if its last tick broke a rule or shut the exits.
pub fn failure(sim: &Sim, words: &Translator) -> Option<Message> {
    let rule = sim
        .events()
        .iter()
        .find_map(|it| if let Event::Failed { rule } = *it { Some(rule) } else { None })?;
    Some(match rule.map(|index| &sim.terms().rules[index].0) {
        None => "failed-exit".into(),
        Some(Rule { kind: RuleKind::Time, .. }) => "failed-time".into(),
        Some(rule) => Message::new("failed-rule").with("rule", name_of(rule, sim, words)),
    })
}

fn own(text: &str, sim: &Sim, words: &Translator) -> Option<Message> {
    (!text.trim().is_empty()).then(|| sim.level().draft().say(text, words).into())
}

fn noted(name: Message, figure: String) -> Message {
    Message::new("objective-figure").with("name", name).with("figure", figure)
}

fn countdown(ticks: u32, words: &Translator) -> String {
    words.short_clock(ticks.next_multiple_of(TICKS_PER_SECOND))
}
