//! An object in the inspector. Its fields come from its declaration.

use std::collections::BTreeSet;

use super::form::{Form, Scale};
use super::things;
use crate::app::ui::text;
use crate::designer::{plus, terms};
use crate::i18n::Message;
use crate::level::form::{Field, Slot};
use crate::level::pattern::Preset;
use crate::level::{Doubt, Draft, Object, Thing, Word};
use crate::terrain::Cell;
use crate::tuning::limit;

const NOTE: text::Type = text::plain(12.0).quiet();
/// Links to step through, besides those that the level has.
const LINKS: [&str; 4] = ["red", "green", "blue", "yellow"];
/// From the last stop of a path to one that is added.
const NEXT_STOP: Cell = [3, 0];

pub fn show(form: &mut Form, object: &mut Object, draft: &Draft) {
    let name = things::name(&object.thing, &form.page.shared.words);
    form.title(&name);
    let last = i32::from(limit::MAP_SIDE) - 1;
    form.pair(
        ["place-column", "place-row"].map(Message::new),
        &mut object.at,
        Scale::whole(0, last),
    );
    let mut fields = object.thing.fields().into_iter().filter(|field| field.applies).peekable();
    while let Some(field) = fields.next() {
        let is_number = |field: &Field| matches!(field.slot, Slot::Number(..) | Slot::Count(..));
        match fields.next_if(|next| is_number(&field) && is_number(next)) {
            Some(next) => show_numbers(form, [field, next]),
            None => show_field(form, field, (&name, object.at), draft),
        }
    }
    drop(fields);
    match &mut object.thing {
        Thing::Hint { .. } => form.note(&form.page.say("hint-note"), NOTE),
        Thing::Blaster(blaster) => {
            let at = Preset::ALL.iter().position(|preset| preset.is_applied_to(blaster));
            let shown = form.page.say(at.map_or("pattern-own", |at| Preset::ALL[at].name));
            let step = form.step(form.page.say("pattern-preset"), &shown);
            if step != 0 {
                let next =
                    at.map_or(0, |at| (at as i32 + step).rem_euclid(Preset::ALL.len() as i32));
                Preset::ALL[next as usize].apply(blaster);
            }
            form.note(&form.page.say("pattern-note"), NOTE);
        }
        _ => {}
    }
}

/// `name` is that of the object's variety, and `home` its cell.
fn show_field(form: &mut Form, field: Field, (name, home): (&str, Cell), draft: &Draft) {
    let label = things::term(terms::field(field.key), &form.page.shared.words);
    match field.slot {
        Slot::Word(choice) if field.key == "kind" => form.choice(label, name, choice),
        Slot::Word(choice) => form.word(label, choice),
        Slot::Width(_) | Slot::Number(..) | Slot::Count(..) => show_numbers(form, [field]),
        Slot::Size(size) => {
            form.pair(
                ["field-width", "field-height"].map(Message::new),
                size,
                Scale::whole(1, limit::MAP_SIDE),
            );
        }
        Slot::Text(text) | Slot::Pattern(text, _) => form.prose(label, text),
        Slot::Link { name, may_be_none } => {
            let used = draft.objects.iter().filter_map(|object| object.thing.link());
            let known: BTreeSet<_> = used.chain(LINKS).chain(may_be_none.then_some("")).collect();
            let known: Vec<_> = known.into_iter().map(str::to_owned).collect();
            let typed = form.name(label, name, &known).map(|typed| typed.trim().to_lowercase());
            if let Some(typed) = typed.filter(|typed| may_be_none || !typed.is_empty()) {
                *name = typed;
            }
        }
        Slot::Path(steps) => show_path(form, &label, steps, home),
    }
}

fn show_numbers<const N: usize>(form: &mut Form, fields: [Field; N]) {
    let shown = fields.each_ref().map(|Field { key, slot, .. }| {
        let (value, scale) = match slot {
            Slot::Number(number, scale) => {
                (**number, Scale::real(*scale.range.start(), *scale.range.end(), scale.step))
            }
            Slot::Count(count, range) => {
                (f64::from(**count), Scale::whole(*range.start(), *range.end()))
            }
            Slot::Width(width) => (f64::from(**width), Scale::whole(1, limit::MAP_SIDE)),
            _ => unreachable!("only numbers are passed"),
        };
        (things::term(terms::field(key), &form.page.shared.words), value, scale)
    });
    for (field, typed) in fields.into_iter().zip(form.numbers(shown)) {
        match (field.slot, typed.flatten()) {
            (Slot::Number(number, _), Some(typed)) => *number = typed,
            (Slot::Count(count, _), Some(typed)) => *count = typed as u32,
            (Slot::Width(width), Some(typed)) => *width = typed as i32,
            _ => {}
        }
    }
}

fn show_path(form: &mut Form, label: &str, steps: &mut Vec<Cell>, home: Cell) {
    form.note(label, text::bold(13.0));
    let anywhere = Scale::whole(0, i32::from(limit::MAP_SIDE) - 1);
    for (number, step) in (1_u32..).zip(&mut *steps) {
        let mut cell = plus(home, *step);
        let labels = ["stop-column", "stop-row"].map(|id| Message::new(id).with("number", number));
        form.pair(labels, &mut cell, anywhere);
        *step = plus(cell, home.map(|along| -along));
    }
    if form.button(&form.page.say("add-stop"), false) && steps.len() < limit::PATH_STOPS {
        steps.push(plus(steps.last().copied().unwrap_or_default(), NEXT_STOP));
    }
    if !steps.is_empty() && form.button(&form.page.say("remove-stop"), false) {
        steps.pop();
    }
}

/// `raised` has the word of each warning that the checks have for the object.
pub fn show_meant(form: &mut Form, meant: &mut Vec<Doubt>, raised: &[&str]) {
    let doubts =
        Doubt::WORDS.iter().filter(|(word, doubt)| raised.contains(word) || meant.contains(doubt));
    let doubts: Vec<_> = doubts.filter(|(_, doubt)| *doubt != Doubt::ShortRows).collect();
    if !doubts.is_empty() {
        form.note(&form.page.say("meant-note"), NOTE);
    }
    for &(word, doubt) in doubts {
        let is_meant = meant.contains(&doubt);
        if form.switch(&things::term(terms::word(word), &form.page.shared.words), is_meant) {
            meant.retain(|other| *other != doubt);
            meant.extend((!is_meant).then_some(doubt));
        }
    }
}
