//! Reads a level file's keys into a draft.

use std::ops::Range;

use toml::de::DeTable;

use super::check::Subject;
use super::pattern::Role;
use super::schema::{Choice, Field, ListOf, PointList, Slot, rounded};
use super::toml_values::{
    Fields, Read, Value, any_number, check_tokens, flag, items, normalised_text, number, pair,
    short_list, table, text, whole, word, wrong,
};
use super::{
    Colours, Draft, Format, Object, ObjectKind, Placement, Rank, ShipKind, Translations,
    WarningKind, limits, map_rows, music,
};
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::i18n::report::Problem;
use crate::i18n::spelling::unknown_word;
use crate::i18n::text_file::not_toml;
use crate::physics::TICK;
use crate::terrain::Cell;

const SIDE: i32 = limits::MAP_SIDE as i32;
/// Tiles. Far beyond any map, so that the checks report an off-map cell, with a clearer message.
const FAR: i32 = 1_000_000;

/// Where each [`Subject`] of the checks is in the text.
pub(super) struct Spans<'a> {
    source: &'a str,
    objects: Vec<Keys>,
    deliver: Option<Range<usize>>,
    medals: Option<Range<usize>>,
}

/// The span of each key's value, for one object.
type Keys = Vec<(&'static str, Range<usize>)>;

impl Spans<'_> {
    pub fn of(&self, subject: Subject) -> Option<Range<usize>> {
        match subject {
            Subject::Level => None,
            Subject::Deliver => self.deliver.clone(),
            Subject::Medals => self.medals.clone(),
            Subject::Key(object, key) => {
                let find = |key| self.objects[object].iter().find(|(known, _)| *known == key);
                find(key)
                    .or(find("at"))
                    .or(self.objects[object].last())
                    .map(|(_, span)| span.clone())
            }
            Subject::Part { object, key, text, earlier } => {
                let value = self.of(Subject::Key(object, key))?;
                let written = self.source.get(value.clone())?;
                // Text written with escapes is not found, and the whole value is used.
                let found = written.match_indices(&text).nth(earlier).filter(|_| !text.is_empty());
                let start = found.map(|(offset, _)| value.start + offset);
                Some(start.map_or(value, |start| start..start + text.len()))
            }
        }
    }
}

/// The level in `source`, unless reading it adds an error to `problems`.
pub(super) fn read<'a>(source: &'a str, problems: &mut Vec<Problem>) -> Option<(Draft, Spans<'a>)> {
    check_tokens(source).map_err(|problem| problems.push(problem)).ok()?;
    let document =
        DeTable::parse(source).map_err(|error| problems.push(not_a_level(&error, source)));
    let document = document.ok()?;
    let mut fields = Fields::new(document.get_ref(), 0..0, problems);

    // An unknown format's other keys would give only noise. With no format, they are checked.
    let format = fields.required("format", format).unwrap_or(Format::One);
    if !fields.problems.is_empty() {
        return None;
    }
    let defaults = format.defaults();
    let name = fields.required("name", |value| normalised_text(value, source));
    let author =
        fields.optional("author", |value| normalised_text(value, source)).unwrap_or_default();
    let theme =
        |value| word(value).and_then(|it| since_2(value, format.has_theme(it)).map(|()| it));
    let theme = fields.optional("theme", theme).unwrap_or(defaults.theme);
    let later = |value| since_2(value, format.has_later_settings()).map(|()| value);
    let darkness = fields.optional("darkness", |v| number(later(v)?, 0.0..=1.0)).unwrap_or(0.0);
    let colours = fields.optional("colours", |v| table(later(v)?));
    let colours =
        colours.map(|(table, span)| self::colours(Fields::new(table, span, fields.problems)));
    let music = fields.optional("music", |v| self::music(later(v)?, source)).unwrap_or_default();
    let difficulty = fields.optional("difficulty", |v| whole(later(v)?, 1..=limits::DIFFICULTY));
    let translations = fields.optional("translations", |v| Translations::read(later(v)?, source));
    let exhaust = fields.optional("exhaust", |v| flag(later(v)?));
    let ships = fields.optional("ships", |v| ships(later(v)?)).unwrap_or_default();
    let capacity = fields.optional("liquid-capacity", |v| whole(later(v)?, 1..=limits::LIQUID));
    for kind in ObjectKind::ALL.iter().filter(|kind| !format.has_kind(kind)) {
        fields.optional(kind.table(), |value| since_2(value, false));
    }
    let gravity = fields.optional("gravity", gravity).unwrap_or(defaults.gravity);
    let lives = fields.optional("lives", |v| whole(v, 1..=limits::LIVES)).unwrap_or(defaults.lives);
    let pilots =
        fields.optional("pilots", |v| whole(v, 1..=limits::PILOTS)).unwrap_or(defaults.pilots);
    let deliver = fields.optional("deliver", |v| whole(v, 1..=limits::OBJECTS as u32));
    let fuel = fields.optional("fuel", |v| number(v, 0.0..=1.0)).unwrap_or(defaults.fuel);
    let gun = fields.optional("gun", flag).unwrap_or(defaults.gun);
    let meant = meant(&mut fields);
    let (time_marks, fuel_mark) = medals(&mut fields, format);
    let map = fields.required("map", |value| map_rows::read(value, source));
    let mut objects = objects(&mut fields, format, source);
    map.iter().for_each(|(map, _)| lay_out(&mut objects, map.width(), map.height()));
    let (objects, object_spans) = objects.into_iter().unzip();
    let [deliver_span, medals] = ["deliver", "medals"].map(|key| fields.span_of(key));
    let spans = Spans { source, objects: object_spans, deliver: deliver_span, medals };
    fields.finish();

    let (name, (map, short_rows)) = (name?, map.filter(|_| problems.is_empty())?);
    problems.extend(short_rows.filter(|_| !meant.contains(&WarningKind::ShortRows)));
    let draft = Draft {
        format,
        name,
        author,
        theme,
        darkness,
        colours: colours.unwrap_or_default(),
        music,
        difficulty,
        translations: translations.unwrap_or_default(),
        gravity,
        lives,
        pilots,
        deliver,
        fuel,
        gun,
        exhaust,
        ships,
        capacity,
        time_marks,
        fuel_mark,
        map,
        objects,
        meant,
    };
    Some((draft, spans))
}

fn not_a_level(error: &toml::de::Error, source: &str) -> Problem {
    let text = source.trim_start_matches('\u{FEFF}').trim_start();
    let is_xpilot = |line: &str| {
        line.split_once(':').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("mapdata"))
    };
    let is_json = text.starts_with('{') && text.contains("\"layers\"");
    if text.starts_with('<') && text.contains("<map") || is_json || text.lines().any(is_xpilot) {
        return Problem::error("file-is-map");
    }
    Problem::error(not_toml(error.message(), error.span(), source)).spanning(error.span())
}

fn format(value: &Value) -> Read<Format> {
    let number = whole(value, 1..=u32::MAX).map_err(|_| {
        wrong(value, Message::new("format-unknown").with("format", Format::One.number()))
    })?;
    let known = Format::ALL.into_iter().find(|format| format.number() == number);
    known.ok_or_else(|| wrong(value, Message::new("format-newer").with("format", number)))
}

/// Refuses `value`, which came with format 2, unless the file's format `has_it`.
fn since_2(value: &Value, has_it: bool) -> Read<()> {
    let message = Message::new("format-needed").with("format", Format::Two.number());
    if has_it { Ok(()) } else { Err(wrong(value, message)) }
}

fn cell(value: &Value) -> Read<Cell> {
    pair(value, |along| whole(along, -FAR..=FAR).map_err(|_| wrong(along, "value-not-cell")))
}

fn gravity(value: &Value) -> Read<Vec2> {
    let gravity = Vec2::from(pair(value, |part| number(part, -limits::GRAVITY..=limits::GRAVITY))?);
    let too_strong = Message::new("gravity-too-strong").with("limit", limits::GRAVITY as u32);
    if gravity.norm() <= limits::GRAVITY { Ok(gravity) } else { Err(wrong(value, too_strong)) }
}

fn ships(value: &Value) -> Read<Vec<ShipKind>> {
    let mut ships = Vec::new();
    for ship in items(value).iter().map(word) {
        let ship = ship?;
        ships.extend((!ships.contains(&ship)).then_some(ship));
    }
    if ships.is_empty() { Err(wrong(value, "value-no-ships")) } else { Ok(ships) }
}

fn meant(fields: &mut Fields) -> Vec<WarningKind> {
    fields.optional("meant", |value| items(value).iter().map(word).collect()).unwrap_or_default()
}

fn colours(mut fields: Fields) -> Colours {
    let mut colours = Colours::default();
    for (key, colour) in colours.keyed() {
        *colour = fields.optional(key, |v| {
            Colours::parse(text(v)?).ok_or_else(|| wrong(v, "value-not-colour"))
        });
    }
    fields.finish();
    colours
}

fn music(value: &Value, source: &str) -> Read<String> {
    let text = normalised_text(value, source)?;
    music::Choice::of(&text).check().map_err(|cause| wrong(value, cause)).map(|()| text)
}

/// The marks for time, by rank, and the mark for fuel.
fn medals(fields: &mut Fields, format: Format) -> ([Option<f64>; 4], Option<f64>) {
    let Some((table, span)) = fields.optional("medals", table) else {
        return Default::default();
    };
    let mut fields = Fields::new(table, span, fields.problems);
    let longest = (f64::from(limits::FLIGHT_TICKS) * TICK).round();
    let [time, fuel] =
        ["time", "fuel"].map(|key| fields.optional(key, |v| number(v, 0.0..=longest)));
    let marks = Rank::ALL.map(|rank| {
        let time = time.filter(|_| rank == Rank::Gold);
        let mark = fields.optional(rank.word(), |value| {
            since_2(value, format.has_later_settings())?;
            time.map_or_else(|| number(value, 0.0..=longest), |_| Err(wrong(value, "gold-twice")))
        });
        mark.or(time)
    });
    fields.finish();
    (marks, fuel)
}

/// Gives each object that was written with no `at` a tile of its own, from the top left.
fn lay_out(objects: &mut [(Object, Keys)], width: i32, height: i32) {
    let has_no_tile =
        |it: &&mut (Object, Keys)| it.0.kind.is_abstract() && it.1.iter().all(|it| it.0 != "at");
    let columns = (width + 1) / 2;
    for (place, (object, _)) in (0..).zip(objects.iter_mut().filter(has_no_tile)) {
        object.at = [place % columns * 2, place / columns * 2 % height];
    }
}

fn objects(fields: &mut Fields, format: Format, source: &str) -> Vec<(Object, Keys)> {
    let kinds = format.defaults().objects;
    let list =
        |kind: &ObjectKind| fields.optional(kind.table(), |v| Ok(items(v))).unwrap_or_default();
    let lists: Vec<_> = kinds.iter().map(list).zip(kinds).collect();
    if let Some(excess) = lists.iter().flat_map(|(list, _)| *list).nth(limits::OBJECTS) {
        fields
            .problems
            .push(wrong(excess, Message::new("too-many-objects").with("limit", limits::OBJECTS)));
        return Vec::new();
    }
    let mut objects = Vec::new();
    for (list, kind) in lists {
        for value in list {
            let Ok((table, span)) = table(value).map_err(|problem| fields.problems.push(problem))
            else {
                continue;
            };
            let mut fields = Fields::new(table, span, fields.problems);
            objects.extend(object(&mut fields, kind.clone(), format, source));
            fields.finish();
        }
    }
    objects
}

fn object(
    fields: &mut Fields,
    mut kind: ObjectKind,
    format: Format,
    source: &str,
) -> Option<(Object, Keys)> {
    let has_tile = kind.placement() != Placement::Points;
    let at = match has_tile {
        true if kind.is_abstract() => fields.optional("at", cell).or(Some([0, 0])),
        true => fields.required("at", cell),
        false => Some([0, 0]),
    };
    let mut keys = Vec::from_iter(has_tile.then_some("at"));
    for Field { key, required, slot, .. } in kind.fields() {
        let read = |value| fill(slot, value, at.unwrap_or_default(), source);
        let found = if required { fields.required(key, read) } else { fields.optional(key, read) };
        keys.extend(found.map(|()| key));
    }
    for key in kind.stray_keys() {
        let message =
            Message::new("key-of-another-kind").with("key", key).with("kind", kind.variety());
        // A goal or a rule with such a key cannot mean what its author wrote.
        let problem = match kind {
            ObjectKind::Goal(_) | ObjectKind::Rule(_) => Problem::error(message),
            _ => Problem::warning(message),
        };
        fields.problems.extend(fields.span_of(key).map(|span| problem.spanning(span)));
    }
    if let Some(key) = kind.later_key() {
        fields.optional(key, |value| since_2(value, format.has_later_settings()));
    }
    let meant = meant(fields);
    let keys = keys.into_iter().filter_map(|key| Some((key, fields.span_of(key)?))).collect();
    Some((Object { at: at?, kind, meant }.fitted(), keys))
}

pub(super) fn fill(slot: Slot, value: &Value, at: Cell, source: &str) -> Read<()> {
    match slot {
        Slot::Word(choice) => {
            let typed = text(value)?.trim();
            if !choice.choose(typed) {
                return Err(wrong(value, unknown_word(typed, &choice.words())));
            }
        }
        Slot::Width(width) => *width = whole(value, 1..=SIDE)?,
        Slot::Size(size) => *size = pair(value, |side| whole(side, 1..=SIDE))?,
        Slot::Number(held, scale) => *held = number(value, scale.range)?,
        Slot::Count(count, range) => *count = whole(value, range)?,
        Slot::Link { name, may_be_none } => {
            *name = text(value)?.trim().to_lowercase();
            if name.is_empty() && !may_be_none {
                return Err(wrong(value, "value-not-link"));
            }
        }
        Slot::Pattern(text, Role::Speed) if let Some(speed) = any_number(value) => {
            *text = speed.to_string();
        }
        Slot::Text(text) | Slot::Pattern(text, _) => *text = normalised_text(value, source)?,
        Slot::Path(steps) => *steps = path(value, at)?,
        Slot::Flag(held) => *held = flag(value)?,
        Slot::Amount(held, scale, _) => *held = Some(number(value, scale.range)?),
        Slot::Pair(held, scale, _) => {
            *held = Some(pair(value, |it| number(it, scale.range.clone()))?.into())
        }
        Slot::Point(held) => *held = point(value)?,
        Slot::End(held, _) => *held = Some(point(value)?),
        Slot::Points(held, list) => *held = points(value, list)?,
        Slot::List(held, of) => *held = list(value, of)?,
        Slot::Names(names) => {
            let read = |name| normalised_text(name, source).map(|name| name.trim().to_owned());
            *names = items(value).iter().take(3).map(read).collect::<Read<_>>()?;
            if names.len() > 2 {
                return Err(wrong(value, "joint-bodies"));
            }
        }
    }
    Ok(())
}

fn list(value: &Value, of: ListOf) -> Read<Vec<String>> {
    Ok(of.tidy(short_list(value)?.iter().map(text).collect::<Read<Vec<_>>>()?))
}

fn path(value: &Value, [left, top]: Cell) -> Read<Vec<Cell>> {
    let stops =
        value.get_ref().as_array().filter(|stops| stops.iter().all(|it| it.get_ref().is_array()));
    let stops = stops.ok_or_else(|| wrong(value, "value-not-path"))?;
    if let Some(excess) = stops.get(limits::PATH_STOPS) {
        return Err(wrong(excess, Message::new("path-too-long").with("limit", limits::PATH_STOPS)));
    }
    stops.iter().map(|stop| cell(stop).map(|[x, y]| [x - left, y - top])).collect()
}

fn point(value: &Value) -> Read<Vec2> {
    /// Tiles. A polygon may reach well past the map.
    const REACH: f64 = 4.0 * limits::MAP_SIDE as f64;
    Ok(rounded(pair(value, |along| number(along, -REACH..=REACH))?.into()))
}

fn points(value: &Value, PointList { most, .. }: PointList) -> Read<Vec<Vec2>> {
    let all = value.get_ref().as_array().filter(|all| all.iter().all(|it| it.get_ref().is_array()));
    let all = all.ok_or_else(|| wrong(value, "value-not-points"))?;
    if let Some(excess) = all.get(most) {
        return Err(wrong(excess, Message::new("too-many-points").with("limit", most)));
    }
    all.iter().map(point).collect()
}
