//! A hash of a level's gameplay, under which its records are stored.

use super::schema::Choice;
use super::write::{KeyValue, all_keys, keys};
use super::{Format, Level, Object, ObjectKind, ShipKind};

/// The current hash and the released fingerprint of each built-in level that was fixed after
/// release. The level keeps the released one, so players keep their ghosts.
const MENDED: [(u64, u64); 2] = [
    (0xE6FE_D61F_0BC1_DC56, 0xBA75_88BC_F9D7_BC52),
    (0xCDE5_35C2_45C2_7E46, 0xF9E5_5F52_2F31_F467),
];

impl Level {
    /// A hash (FNV-1a) of everything that affects play, so not of the title, hints or medal marks.
    /// Players' records are stored under it, so what it covers may be added to but never changed.
    pub(crate) fn fingerprint(&self) -> String {
        let hash = self.hash();
        let fixed = MENDED.into_iter().find(|&(now, _)| now == hash);
        format!("{:016x}", fixed.map_or(hash, |(_, released)| released))
    }

    pub(crate) fn hash(&self) -> u64 {
        let draft = self.draft();
        let map = &draft.map;
        let counts = [map.width() as u32, draft.lives, draft.pilots as u32, draft.required()];
        let rules = [draft.gravity.x, draft.gravity.y, draft.fuel];
        let pads = draft
            .pads()
            .flat_map(|(kind, area)| [f64::from(kind as u8), area.min.x, area.min.y, area.max.x]);
        let crates = draft.crates().flat_map(|(kind, [x, y])| [kind as i32, x, y].map(f64::from));
        let numbers = counts.map(f64::from).into_iter().chain(rules).chain(pads).chain(crates);
        let tiles = map.cells().map(|cell| map.get(cell).to_char() as u8);
        let unarmed = (!draft.gun).then(|| "no gun".to_owned());
        let format =
            (draft.format > Format::One).then(|| format!("format {}", draft.format.number()));
        let exhaust = (draft.has_exhaust() != draft.format.defaults().exhaust)
            .then(|| "no exhaust".to_owned());
        let ship = (draft.ship() != ShipKind::Tug).then(|| draft.ship().word().to_owned());
        let capacity = draft.capacity.map(|tiles| format!("capacity {tiles}"));
        let machines = draft.objects.iter().filter_map(|object| machine(object, draft.format));
        let machines: String = machines
            .chain(unarmed)
            .chain(format)
            .chain(exhaust)
            .chain(ship)
            .chain(capacity)
            .collect();
        let bytes =
            crate::determinism::hash::bytes_of(numbers).chain(tiles).chain(machines.bytes());
        crate::determinism::hash::fnv(bytes)
    }
}

/// A machine's table name, and the keys that differ from their defaults.
fn machine(object: &Object, format: Format) -> Option<String> {
    if matches!(object.kind, ObjectKind::Pad(_)) && object.kind.later_key().is_none()
        || matches!(
            object.kind,
            ObjectKind::Light(_)
                | ObjectKind::Radio(_)
                | ObjectKind::Sign(_)
                | ObjectKind::Crate(_)
                | ObjectKind::Hint(_)
                | ObjectKind::Errand(_)
                | ObjectKind::Prop(_)
                | ObjectKind::Region(_)
        )
    {
        return None;
    }
    let table = object.kind.table();
    let default = format.defaults().objects.iter().find(|kind| kind.table() == table)?.clone();
    let affects_play = |key| {
        !(["meant", "paint"].contains(&key)
            || object.kind.is_abstract() && ["at", "text"].contains(&key))
    };
    let written = |entries: Vec<KeyValue>| {
        let entries = entries.into_iter().filter(|&(key, _)| affects_play(key));
        entries.map(|(key, value)| value.map(|value| format!(" {key}={value}")))
    };
    let pairs = written(keys(object)).zip(written(all_keys(&Object::new([0, 0], default))));
    let changed =
        pairs.filter_map(|(own, default)| own.filter(|own| Some(own) != default.as_ref()));
    Some(changed.fold(table.to_owned(), |all, own| all + &own))
}
