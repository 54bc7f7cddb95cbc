//! Writes a level, either from scratch or over its original text, changing only what differs.

use std::collections::{HashMap, VecDeque};

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::pattern::Role;
use super::read::read;
use super::schema::{Choice, Slot};
use super::{Colours, Draft, Format, Object, ObjectKind, Placement, Rank, WarningKind};
use crate::geometry::Vec2;
use crate::terrain::TileMap;

impl Draft {
    /// The text of a file that holds this level.
    pub fn to_text(&self) -> String {
        write(DocumentMut::new(), None, self)
    }

    /// Its own format, or a later one if it has something that its own lacks.
    fn written_format(&self) -> Format {
        self.format.max(Format::lowest_for(self))
    }

    /// The text of `original`, changed to hold this level. Its comments, order and spelling stay.
    pub fn to_text_over(&self, original: &str) -> String {
        let Ok(mut document) = original.parse::<DocumentMut>() else { return self.to_text() };
        // The keys that it leaves out must be read with the defaults of the format that it is to have.
        let number = i64::from(self.written_format().number());
        if let Some(format) = document
            .get_mut("format")
            .and_then(Item::as_value_mut)
            .filter(|it| it.as_integer() != Some(number))
        {
            let decor = format.decor().clone();
            *format = number.into();
            *format.decor_mut() = decor;
        }
        let Some((old, _)) = read(&document.to_string(), &mut Vec::new()) else {
            return self.to_text();
        };
        let text = write(document, Some(&old), self);
        // `toml_edit` ends lines with a bare line feed, except inside a string that it keeps.
        if original.contains("\r\n") {
            text.lines().flat_map(|line| [line, "\r\n"]).collect()
        } else {
            text
        }
    }
}

/// A key, and its value if it has one.
pub(super) type KeyValue = (&'static str, Option<Value>);

fn write(mut document: DocumentMut, old: Option<&Draft>, new: &Draft) -> String {
    let mut orphans = String::new();
    let blank = Draft::blank_in(new.written_format(), TileMap::filled(0, 0, Default::default()));
    let root = document.as_table_mut();

    let before = settings(old.unwrap_or(&blank));
    update(root, &before, settings(new), &["format", "name"], &mut orphans);
    let gold =
        if root.get("medals").is_some_and(|it| it.get("gold").is_some()) { "gold" } else { "time" };
    let both = [old.unwrap_or(&blank), new];
    for (key, [before, after]) in
        [("medals", both.map(|it| medals(it, gold))), ("colours", both.map(colours))]
    {
        if !before.iter().zip(&after).all(|(old, new)| same(old, new))
            && let Some(table) = root.entry(key).or_insert(toml_edit::table()).as_table_like_mut()
        {
            update(table, &before, after, &[], &mut orphans);
        }
    }
    for kind in new.written_format().defaults().objects {
        let old = old.map(|old| of_kind(old, kind)).unwrap_or_default();
        update_list(root, kind, &old, &of_kind(new, kind), &mut orphans);
    }
    new.translations.write(&both[0].translations, root);
    let text = document.to_string();
    if orphans.is_empty() { text } else { format!("{}\n\n{orphans}", text.trim_end()) }
}

fn of_kind<'a>(draft: &'a Draft, kind: &ObjectKind) -> Vec<&'a Object> {
    draft.objects.iter().filter(|object| object.kind.table() == kind.table()).collect()
}

fn settings(draft: &Draft) -> Vec<KeyValue> {
    vec![
        ("format", Some(i64::from(draft.written_format().number()).into())),
        ("name", Some(draft.name.as_str().into())),
        ("author", Some(draft.author.as_str().into())),
        ("theme", Some(draft.theme.word().into())),
        ("darkness", Some(draft.darkness.into())),
        ("music", (!draft.music.is_empty()).then(|| draft.music.as_str().into())),
        ("difficulty", draft.difficulty.map(|it| i64::from(it).into())),
        ("gravity", Some(Value::from_iter([draft.gravity.x, draft.gravity.y]))),
        ("lives", Some(i64::from(draft.lives).into())),
        ("pilots", Some((draft.pilots as i64).into())),
        ("deliver", draft.deliver.map(|count| i64::from(count).into())),
        ("fuel", Some(draft.fuel.into())),
        ("gun", Some(draft.gun.into())),
        ("exhaust", draft.exhaust.map(Value::from)),
        (
            "ships",
            (!draft.ships.is_empty()).then(|| draft.ships.iter().map(Choice::word).collect()),
        ),
        ("liquid-capacity", draft.capacity.map(|tiles| i64::from(tiles).into())),
        ("meant", meant(&draft.meant)),
        // Parsing is the only way to choose how `toml_edit` quotes a string.
        ("map", format!("'''\n{}'''", draft.map).parse().ok()),
    ]
}

/// `gold` is the key that the file has for that mark.
fn medals(draft: &Draft, gold: &'static str) -> Vec<KeyValue> {
    let keys = Rank::ALL.map(|rank| if rank == Rank::Gold { gold } else { rank.word() });
    let marks = keys.into_iter().zip(draft.time_marks).chain([("fuel", draft.fuel_mark)]);
    marks.map(|(key, mark)| (key, mark.map(Value::from))).collect()
}

fn colours(&Draft { mut colours, .. }: &Draft) -> Vec<KeyValue> {
    colours.keyed().map(|(key, colour)| (key, colour.map(|it| Colours::spell(it).into()))).into()
}

fn meant(warnings: &[WarningKind]) -> Option<Value> {
    (!warnings.is_empty()).then(|| warnings.iter().map(Choice::word).collect())
}

impl Object {
    /// The keys whose values differ from those of `other`, which is of the same kind.
    pub fn keys_unlike(&self, other: &Self) -> Vec<&'static str> {
        keys(self)
            .into_iter()
            .zip(keys(other))
            .filter(|(a, b)| !same(a, b))
            .map(|(it, _)| it.0)
            .collect()
    }
}

/// An object's keys, with no value for those of another variety.
pub(super) fn keys(object: &Object) -> Vec<KeyValue> {
    let stray = object.kind.stray_keys();
    let own = |(key, value): KeyValue| (key, value.filter(|_| !stray.contains(&key)));
    all_keys(object).into_iter().map(own).collect()
}

/// The keys of every variety. Those of a table's default object are what a file may leave out.
pub(super) fn all_keys(object: &Object) -> Vec<KeyValue> {
    let pair = |pair: [i32; 2]| Value::from_iter(pair.map(i64::from));
    let numbers = |both: Vec2| Value::from_iter([both.x, both.y]);
    let has_tile = object.kind.placement() != Placement::Points;
    let mut entries = Vec::from_iter(has_tile.then(|| ("at", Some(pair(object.at)))));
    entries.extend(object.kind.clone().fields().into_iter().map(|field| {
        let value = match field.slot {
            Slot::Word(choice) => choice.word().into(),
            Slot::Width(width) => i64::from(*width).into(),
            Slot::Size(size) => pair(*size),
            Slot::Number(number, _) => (*number).into(),
            Slot::Count(count, _) => i64::from(*count).into(),
            Slot::Pattern(text, Role::Speed) if let Some(speed) = plain_number(text) => {
                speed.into()
            }
            Slot::Text(text) | Slot::Pattern(text, _) | Slot::Link { name: text, .. } => {
                text.as_str().into()
            }
            Slot::Path(steps) => {
                steps.iter().map(|[x, y]| pair([object.at[0] + x, object.at[1] + y])).collect()
            }
            Slot::Flag(flag) => (*flag).into(),
            Slot::Amount(number, ..) => return (field.key, number.map(Value::from)),
            Slot::Pair(both, ..) => return (field.key, both.map(numbers)),
            Slot::Point(point) => numbers(object.place(*point)),
            Slot::End(point, _) => return (field.key, point.map(|it| numbers(object.place(it)))),
            Slot::Points(points, list) => points
                .iter()
                .map(|&it| numbers(if list.is_on_map { object.place(it) } else { it }))
                .collect(),
            Slot::Names(names) | Slot::List(names, _) => names.iter().collect(),
        };
        (field.key, Some(value))
    }));
    entries.push(("meant", meant(&object.meant)));
    entries.sort_by_key(|&(key, _)| key != "kind");
    entries
}

/// The number that prints as exactly this text.
fn plain_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.to_string() == text)
}

fn same((_, old): &KeyValue, (_, new): &KeyValue) -> bool {
    old.as_ref().map(Value::to_string) == new.as_ref().map(Value::to_string)
}

/// Updates `table` from `old` to `new`. The comments of removed keys are added to `orphans`.
pub(super) fn update(
    table: &mut dyn TableLike,
    old: &[KeyValue],
    new: Vec<KeyValue>,
    required: &[&str],
    orphans: &mut String,
) {
    for (old, new) in old.iter().zip(new) {
        if same(old, &new) && (table.contains_key(new.0) || !required.contains(&new.0)) {
            continue;
        }
        let (key, value) = new;
        match (table.get_mut(key).and_then(Item::as_value_mut), value) {
            (Some(written), Some(mut value)) => {
                *value.decor_mut() = written.decor().clone();
                *written = value;
            }
            (None, Some(value)) => drop(table.insert(key, value.into())),
            (written, None) => {
                let beside = text_of(written.and_then(|value| value.decor().suffix())).to_owned();
                let above = text_of(table.key(key).and_then(|key| key.leaf_decor().prefix()));
                orphans.extend([above, &beside].into_iter().flat_map(comments));
                table.remove(key);
            }
        }
    }
}

/// Updates the list of `kind` from `old` to `new`.
fn update_list(
    root: &mut Table,
    kind: &ObjectKind,
    old: &[&Object],
    new: &[&Object],
    orphans: &mut String,
) {
    if old == new {
        return;
    }
    let list = root.entry(kind.table()).or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
    let mut written: Vec<Option<Item>> = match &*list {
        Item::ArrayOfTables(tables) => tables.iter().map(|t| Some(t.clone().into())).collect(),
        Item::Value(Value::Array(values)) => values.iter().map(|v| Some(v.into())).collect(),
        lone => vec![Some(lone.clone())],
    };
    let first_position = written.iter().flatten().find_map(|item| item.as_table()?.position());

    let mut blank = Object::new([0, 0], kind.clone());
    let fields = blank.kind.fields().into_iter();
    let required: Vec<_> = fields.filter(|f| f.required).map(|f| f.key).chain(["at"]).collect();
    let mut items = Vec::new();
    for (object, origin) in new.iter().zip(origins(old, new)) {
        let mut item = origin.and_then(|index| written[index].take()).unwrap_or(toml_edit::table());
        if let Some(table) = item.as_table_like_mut() {
            let before = origin.map_or_else(|| all_keys(&blank), |index| keys(old[index]));
            update(table, &before, keys(object), &required, orphans);
        }
        items.push(item);
    }
    for deleted in written.iter().flatten().filter_map(Item::as_table) {
        // A comment that an empty line sets apart is not about the object below it.
        let above = text_of(deleted.decor().prefix()).replace('\r', "");
        orphans.extend(above.rsplit_once("\n\n").into_iter().flat_map(|(far, _)| comments(far)));
    }
    match list.as_array_mut() {
        Some(array) => refill(array, items),
        None => *list = in_order(items, first_position).into(),
    }
}

/// For each of `new`, its index in `old`: an equal object, else an edited one, else a moved one.
fn origins(old: &[&Object], new: &[&Object]) -> Vec<Option<usize>> {
    let match_keys: [fn(&Object) -> String; 3] = [
        |object| format!("{object:?}"),
        |object| format!("{:?}", object.at),
        |object| format!("{:?}", object.kind),
    ];
    let mut origins = vec![None; new.len()];
    let mut claimed = vec![false; old.len()];
    for match_key in match_keys {
        let mut free = HashMap::<_, VecDeque<_>>::new();
        for index in (0..old.len()).filter(|&index| !claimed[index]) {
            free.entry(match_key(old[index])).or_default().push_back(index);
        }
        for (object, origin) in new.iter().zip(&mut origins).filter(|(_, found)| found.is_none()) {
            *origin = free.get_mut(&match_key(object)).and_then(VecDeque::pop_front);
            if let Some(index) = *origin {
                claimed[index] = true;
            }
        }
    }
    origins
}

/// Tables print by their position in the file, which must not undo the order of the list.
pub(super) fn in_order(items: Vec<Item>, first_position: Option<isize>) -> ArrayOfTables {
    let mut position = first_position.unwrap_or(isize::MAX);
    let tables = items.into_iter().filter_map(|item| item.into_table().ok());
    let place = |mut table: Table| {
        position = position.max(table.position().unwrap_or(position));
        table.set_position(Some(position));
        table.set_dotted(false);
        table
    };
    tables.map(place).collect()
}

/// Fills a list that is written in brackets, as `crate = [{ at = [3, 4] }]`.
fn refill(array: &mut Array, items: Vec<Item>) {
    let last = text_of(array.iter().last().and_then(|value| value.decor().prefix()));
    let indent = last.rfind('\n').map_or(" ", |newline| &last[newline..]).to_owned();
    array.clear();
    for item in items {
        let is_new = item.is_table();
        if let Ok(value) = item.into_value() {
            array.push_formatted(if is_new { value.decorated(&indent, "") } else { value });
        }
    }
}

fn text_of(decor: Option<&RawString>) -> &str {
    decor.and_then(RawString::as_str).unwrap_or_default()
}

fn comments(decor: &str) -> impl Iterator<Item = String> {
    decor.lines().map(str::trim).filter(|line| !line.is_empty()).map(|line| format!("{line}\n"))
}

#[cfg(test)]
mod tests;
