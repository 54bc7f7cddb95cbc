//! A drag from one thing to another, which links them or joins them.

use super::{Editor, Selection, names};
use crate::geometry::Vec2;
use crate::level::objects::Joint;
use crate::level::schema::{Slot, rounded};
use crate::level::{JointKind, Links, Object, ObjectKind, Opens, limits};
use crate::terrain::cell_at;

/// Tiles. A shorter drag makes a hinge, and a longer one a rope.
const MIN_ROPE: f64 = 0.75;

impl Editor {
    /// Links the things at the two `ends` if one can drive the other, or else joins the bodies there.
    pub(super) fn wire(&mut self, ends: [Vec2; 2]) {
        let found = ends.map(|end| self.object_at(cell_at(end)));
        if let [Some(first), Some(second)] = found
            && first != second
        {
            for [from, to] in [[first, second], [second, first]] {
                if let Some([source, sink]) = linked(&self.draft().objects, from, to) {
                    let objects = &mut self.document.edit().objects;
                    (objects[from].kind, objects[to].kind) = (source, sink);
                    return self.selection = Selection::Object(to);
                }
            }
        }
        let is_body = |index: Option<usize>| {
            index.is_some_and(|it| {
                matches!(self.draft().objects[it].kind, ObjectKind::Body(_) | ObjectKind::Cargo(_))
            })
        };
        match found.map(is_body) {
            [true, _] => self.join(ends),
            [false, true] => self.join([ends[1], ends[0]]),
            [false, false] => {
                self.selection = found[0].map_or(Selection::Nothing, Selection::Object)
            }
        }
    }

    fn join(&mut self, ends: [Vec2; 2]) {
        let [at, to] = ends.map(|end| rounded((end * 4.0).map(f64::round) / 4.0));
        let joint = match (to - at).norm() {
            ..MIN_ROPE => Joint { at, ..Joint::DEFAULT },
            _ => Joint { kind: JointKind::Rope, at, to: Some(to), ..Joint::DEFAULT },
        };
        let (mut joint, objects) = (
            Object::new([0, 0], ObjectKind::Joint(joint)).fitted(),
            &mut self.document.edit().objects,
        );
        if objects.len() < limits::OBJECTS {
            names::attach(&mut joint, objects);
            objects.push(joint);
            self.selection = Selection::Object(objects.len() - 1);
        }
    }
}

/// The kinds of the objects `from` and `to` once the first drives the second, if it can.
fn linked(objects: &[Object], from: usize, to: usize) -> Option<[ObjectKind; 2]> {
    let [mut source, mut sink] = [from, to].map(|index| objects[index].kind.clone());
    // Keys and switches all begin red. One that drives nothing yet needs a name of its own.
    let is_its_own = |link: &&str| {
        let drivers =
            objects.iter().filter(|it| it.kind.is_driver() && it.kind.link() == Some(link));
        drivers.count() == 1 || objects.iter().any(|it| it.kind.read_links().contains(link))
    };
    let link =
        source.link().filter(is_its_own).map_or_else(|| Links::of(objects).unused(), str::to_owned);
    set_link(&mut source, &link);
    let add = |list: &mut Vec<String>| {
        list.extend((!list.contains(&link) && list.len() < limits::LIST).then(|| link.clone()))
    };
    match &mut sink {
        ObjectKind::Logic(it) if it.all.is_empty() && !it.any.is_empty() => add(&mut it.any),
        ObjectKind::Logic(it) => add(&mut it.all),
        ObjectKind::Counter(it) => add(&mut it.inputs),
        ObjectKind::Timer(it) => it.start = link.clone().into(),
        ObjectKind::Gate(gate) => {
            gate.opens =
                if matches!(source, ObjectKind::Key(_)) { Opens::Key } else { Opens::Switch };
            gate.link = link.clone().into();
        }
        kind => set_link(kind, &link),
    }
    let is_whole =
        source.is_driver() && source.link() == Some(&link) && sink.read_links().contains(&&*link);
    is_whole.then_some([source, sink])
}

pub(super) fn set_link(kind: &mut ObjectKind, link: &str) {
    for field in kind.fields() {
        if let ("link", Slot::Link { name, .. }) = (field.key, field.slot) {
            link.clone_into(name);
        }
    }
}
