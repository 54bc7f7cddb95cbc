//! A name for how a level plays, under which its records are kept.

use super::Level;

impl Level {
    /// A hash (FNV-1a) of all that bears on play. A new title, hint or file name leaves it as it is.
    /// Players' records are stored under it, so what it covers may be added to but never changed.
    pub(crate) fn fingerprint(&self) -> String {
        let draft = self.draft();
        let (map, marks) = (&draft.map, draft.marks());
        let counts = [map.width() as u32, draft.lives, draft.pilots as u32, draft.required()];
        let rules = [draft.gravity.x, draft.gravity.y, draft.fuel, marks.time, marks.fuel];
        let pads = draft
            .pads()
            .flat_map(|(kind, area)| [f64::from(kind as u8), area.min.x, area.min.y, area.max.x]);
        let crates = draft.crates().flat_map(|(kind, [x, y])| [kind as i32, x, y].map(f64::from));
        let numbers = counts.map(f64::from).into_iter().chain(rules).chain(pads).chain(crates);
        let tiles = map.cells().map(|cell| map.get(cell).to_char() as u8);
        format!("{:016x}", crate::hash::fnv(crate::hash::bytes_of(numbers).chain(tiles)))
    }
}
