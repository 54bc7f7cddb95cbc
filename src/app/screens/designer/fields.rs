//! An object in the inspector. Its fields come from its declaration.

use std::collections::BTreeSet;

use crate::app::ui::cycle;
use crate::app::ui::form::{Form, NumberRange};
use crate::designer::{plus, terms};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::level::pattern::Preset;
use crate::level::schema::{Field, Scale, Slot, rounded};
use crate::level::{Draft, Keyword, Object, ObjectKind, PadKind, Placement, WarningKind, limits};
use crate::render::text;
use crate::terrain::{Cell, corner_of};

const NOTE: text::Type = text::plain(12.0).quiet();
/// Link names that are always offered, besides those in the level.
const LINKS: [&str; 4] = ["red", "green", "blue", "yellow"];
/// Offset of a new stop from the last stop of a path.
const NEXT_STOP: Cell = [3, 0];

pub fn show(form: &mut Form, object: &mut Object, draft: &Draft) {
    let name = form.page.words.term(terms::kind(&object.kind));
    form.title(&name);
    let (last, before) = (i32::from(limits::MAP_SIDE) - 1, object.kind.clone());
    if object.kind.placement() != Placement::Points {
        form.pair(
            ["place-column", "place-row"].map(Message::new),
            &mut object.at,
            NumberRange::whole(0, last),
        );
    }
    show_keys(form, object, draft, |_| true);
    if object.kind != before {
        *object = object.clone().fitted();
    }
    match &mut object.kind {
        ObjectKind::Hint(_) => form.note(&form.page.say("hint-note"), NOTE),
        ObjectKind::Logic(_) | ObjectKind::Counter(_) => {
            form.note(&form.page.say("logic-note"), NOTE)
        }
        ObjectKind::Pad(pad) if pad.kind == PadKind::Depot => {
            form.note(&form.page.say("takes-note"), NOTE)
        }
        ObjectKind::Blaster(blaster) => {
            let at = Preset::ALL.iter().position(|preset| preset.is_applied_to(blaster));
            let shown = form.page.say(at.map_or("pattern-own", |at| Preset::ALL[at].name));
            let step = form.step(form.page.say("pattern-preset"), &shown);
            if step != 0 {
                let next = at.map_or(0, |at| cycle(at, step, Preset::ALL.len()));
                Preset::ALL[next].apply(blaster);
            }
            form.note(&form.page.say("pattern-note"), NOTE);
        }
        _ => {}
    }
}

/// Shows those of the object's keys that apply and are `wanted`.
pub fn show_keys(
    form: &mut Form,
    object: &mut Object,
    draft: &Draft,
    wanted: impl Fn(&str) -> bool,
) {
    let (name, table) = (form.page.words.term(terms::kind(&object.kind)), object.kind.table());
    let mut fields =
        object.kind.fields().into_iter().filter(|it| it.applies && wanted(it.key)).peekable();
    while let Some(field) = fields.next() {
        let is_number = |field: &Field| {
            matches!(field.slot, Slot::Number(..) | Slot::Count(..) | Slot::Amount(..))
        };
        match fields.next_if(|next| is_number(&field) && is_number(next)) {
            Some(next) => show_numbers(form, table, [field, next]),
            None => show_field(form, field, (table, &name, object.at), draft),
        }
    }
}

/// `name` is that of the object's variety, and `home` its cell.
fn show_field(
    form: &mut Form,
    field: Field,
    (table, name, home): (&str, &str, Cell),
    draft: &Draft,
) {
    let label = form.page.words.term(terms::field_of(table, field.key));
    match field.slot {
        Slot::Word(choice) if field.key == "kind" => form.choice(label, name, choice),
        Slot::Word(choice) => form.word(label, choice),
        Slot::Width(_) | Slot::Number(..) | Slot::Count(..) | Slot::Amount(..) => {
            show_numbers(form, table, [field])
        }
        Slot::Size(size) => {
            form.pair(
                ["field-width", "field-height"].map(Message::new),
                size,
                NumberRange::whole(1, limits::MAP_SIDE),
            );
        }
        Slot::Text(name) if field.key == "holds" => choose_body(form, label, name, draft),
        Slot::Text(text) | Slot::Pattern(text, _) => form.prose(label, text),
        Slot::Link { name, may_be_none } => {
            let used = draft.objects.iter().filter_map(|object| object.kind.link());
            let known: BTreeSet<_> = used.chain(LINKS).chain(may_be_none.then_some("")).collect();
            let known: Vec<_> = known.into_iter().map(str::to_owned).collect();
            let typed = form.name(label, name, &known).map(|typed| typed.trim().to_lowercase());
            if let Some(typed) = typed.filter(|typed| may_be_none || !typed.is_empty()) {
                *name = typed;
            }
        }
        Slot::List(words, of) => {
            if let Some(typed) = form.list(label, words) {
                *words = of.tidy(typed.split(','));
            }
        }
        Slot::Path(steps) => show_path(form, &label, steps, home),
        Slot::Flag(is_on) => *is_on ^= form.switch(&label, *is_on),
        Slot::Point(point) => {
            *point = show_point(form, ["place-column", "place-row"], *point, home).unwrap_or(*point)
        }
        Slot::End(point, default) => {
            *point = show_point(form, ["end-column", "end-row"], point.unwrap_or(default), home)
                .or(*point)
        }
        Slot::Pair(pair, scale, default) => {
            let (old, halves) = (
                pair.unwrap_or(default),
                if field.key == "limits" {
                    ["pair-least", "pair-most"]
                } else {
                    ["pair-across", "pair-down"]
                },
            );
            let labels =
                halves.map(|id| form.page.say(Message::new(id).with("field", label.clone())));
            match form.numbers([0, 1].map(|i| (labels[i].clone(), old[i], range_of(&scale)))) {
                [None, None] => {}
                [Some(None), _] | [_, Some(None)] => *pair = pair.filter(|_| field.key == "size"),
                typed => {
                    *pair = Some(Vec2::from_fn(|i, _| {
                        typed[i].flatten().unwrap_or(if old[i].is_nan() { 0.0 } else { old[i] })
                    }))
                }
            }
        }
        Slot::Points(points, list) => {
            form.note(&label, text::bold(13.0));
            if !list.is_ring && points.len() < list.most && form.button("add-point") {
                points.push(points.last().map_or(Vec2::zeros(), |last| last + Vec2::x()));
            }
            form.note(&form.page.say("points-note"), NOTE);
        }
        Slot::Names(names) => {
            let mut both = [0, 1].map(|i| names.get(i).cloned().unwrap_or_default());
            for (name, label) in both.iter_mut().zip([label, form.page.say("other-body")]) {
                choose_body(form, label, name, draft);
            }
            *names = both.into_iter().filter(|name| !name.is_empty()).collect();
        }
    }
}

fn choose_body(form: &mut Form, label: String, name: &mut String, draft: &Draft) {
    let known = draft.objects.iter().filter_map(|object| object.kind.name()).chain([""]);
    if let Some(typed) = form.name(label, name, &known.map(str::to_owned).collect::<Vec<_>>()) {
        *name = typed;
    }
}

/// Shows a `point`, which is from the corner of `home`, as a point of the map. Returns it if it changed.
fn show_point(form: &mut Form, labels: [&'static str; 2], point: Vec2, home: Cell) -> Option<Vec2> {
    let (at, range) =
        (corner_of(home) + point, NumberRange::real(0.0, limits::MAP_SIDE.into(), 0.25));
    let typed =
        form.numbers([0, 1].map(|i| (form.page.say(labels[i]), at[i], range))).map(Option::flatten);
    (typed != [None; 2])
        .then(|| rounded(Vec2::from_fn(|i, _| typed[i].unwrap_or(at[i])) - corner_of(home)))
}

fn range_of(scale: &Scale) -> NumberRange {
    NumberRange::real(*scale.range.start(), *scale.range.end(), scale.step)
}

fn show_numbers<const N: usize>(form: &mut Form, table: &str, fields: [Field; N]) {
    let shown = fields.each_ref().map(|Field { key, slot, .. }| {
        let (value, scale) = match slot {
            Slot::Number(number, scale) => (**number, range_of(scale)),
            Slot::Amount(number, scale, default) => (number.unwrap_or(*default), range_of(scale)),
            Slot::Count(count, range) => {
                (f64::from(**count), NumberRange::whole(*range.start(), *range.end()))
            }
            Slot::Width(width) => (f64::from(**width), NumberRange::whole(1, limits::MAP_SIDE)),
            _ => unreachable!("only numbers are passed"),
        };
        (form.page.words.term(terms::field_of(table, key)), value, scale)
    });
    for (field, typed) in fields.into_iter().zip(form.numbers(shown)) {
        match (field.slot, typed.flatten()) {
            // An emptied one goes back to its default, but a disc must keep its radius.
            (Slot::Amount(number, ..), new)
                if new.is_some() || typed.is_some() && field.key != "radius" =>
            {
                *number = new
            }
            (Slot::Number(number, _), Some(typed)) => *number = typed,
            (Slot::Count(count, _), Some(typed)) => *count = typed as u32,
            (Slot::Width(width), Some(typed)) => *width = typed as i32,
            _ => {}
        }
    }
}

fn show_path(form: &mut Form, label: &str, steps: &mut Vec<Cell>, home: Cell) {
    form.note(label, text::bold(13.0));
    let anywhere = NumberRange::whole(0, i32::from(limits::MAP_SIDE) - 1);
    for (number, step) in (1_u32..).zip(&mut *steps) {
        let mut cell = plus(home, *step);
        let labels = ["stop-column", "stop-row"].map(|id| Message::new(id).with("number", number));
        form.pair(labels, &mut cell, anywhere);
        *step = plus(cell, home.map(|along| -along));
    }
    if form.button("add-stop") && steps.len() < limits::PATH_STOPS {
        steps.push(plus(steps.last().copied().unwrap_or_default(), NEXT_STOP));
    }
    if !steps.is_empty() && form.button("remove-stop") {
        steps.pop();
    }
}

/// `raised` holds the keywords of the warnings that the checks report for the object.
pub fn show_meant(form: &mut Form, meant: &mut Vec<WarningKind>, raised: &[&str]) {
    let warnings = WarningKind::WORDS
        .iter()
        .filter(|(word, warning_kind)| raised.contains(word) || meant.contains(warning_kind));
    let warnings: Vec<_> =
        warnings.filter(|(_, warning_kind)| *warning_kind != WarningKind::ShortRows).collect();
    if !warnings.is_empty() {
        form.note(&form.page.say("meant-note"), NOTE);
    }
    for &(word, warning_kind) in warnings {
        let is_meant = meant.contains(&warning_kind);
        if form.switch(&form.page.words.term(terms::word(word)), is_meant) {
            meant.retain(|other| *other != warning_kind);
            meant.extend((!is_meant).then_some(warning_kind));
        }
    }
}
