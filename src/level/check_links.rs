//! Which links can ever come on, and why logic that never will does not.
//!
//! It is optimistic: every key, switch and trigger counts as used, and every `none` as met at some time.

use std::collections::{BTreeMap, BTreeSet};

use super::links::named;
use super::{Draft, ObjectKind, Signalling};
use crate::i18n::Message;
use crate::i18n::spelling::quoted;

/// How far back a dead link is followed to its cause.
const MAX_STEPS: usize = 100;

pub(super) struct Liveness<'a> {
    live: BTreeSet<&'a str>,
    /// The first driver of each link that has one.
    drivers: BTreeMap<&'a str, &'a ObjectKind>,
    /// The links that may come on more than once.
    repeating: BTreeSet<&'a str>,
}

impl<'a> Liveness<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        let mut pending: Vec<_> =
            draft.objects.iter().map(|it| &it.kind).filter(|it| it.is_driver()).collect();
        let repeating =
            pending.iter().filter(|it| !stays_on(it)).filter_map(|it| it.link()).collect();
        let mut all = Self { live: BTreeSet::new(), drivers: BTreeMap::new(), repeating };
        let mut readers = BTreeMap::<_, Vec<_>>::new();
        for &kind in &pending {
            kind.link().into_iter().for_each(|link| _ = all.drivers.entry(link).or_insert(kind));
            kind.inputs()
                .into_iter()
                .for_each(|input| readers.entry(input).or_default().push(kind));
        }
        while let Some(kind) = pending.pop() {
            if let Some(link) =
                kind.link().filter(|_| all.awaited(kind).is_none() && clash(kind).is_none())
                && all.live.insert(link)
            {
                pending.extend(readers.remove(link).unwrap_or_default());
            }
        }
        all
    }

    /// A dead link that keeps `kind` off. It is empty for a counter with nothing to count.
    fn awaited(&self, kind: &'a ObjectKind) -> Option<&'a str> {
        let is_dead = |link: &&str| !self.live.contains(link);
        let of_any = |any: &'a [String]| {
            any.first().map(String::as_str).filter(|_| any.iter().all(|it| is_dead(&it.as_str())))
        };
        match kind {
            ObjectKind::Logic(it) => {
                it.all.iter().map(String::as_str).find(is_dead).or_else(|| of_any(&it.any))
            }
            ObjectKind::Timer(it) => named(&it.start).filter(is_dead),
            ObjectKind::Counter(it) => of_any(&it.inputs).or(it.inputs.is_empty().then_some("")),
            _ => None,
        }
    }

    /// Why `kind` never turns its link on, or which of its inputs has no driver.
    pub fn explain(&self, kind: &'a ObjectKind) -> Option<Message> {
        let link = kind.link().filter(|_| kind.signalling() == Signalling::Computes)?;
        let say =
            |id, other| Message::new(id).with("link", quoted(link)).with("other", quoted(other));
        if let Some(other) = clash(kind) {
            return Some(say("link-contradicts", other));
        }
        let Some(first) = self.awaited(kind) else {
            if let ObjectKind::Counter(it) = kind
                && it.count as usize > it.inputs.len()
                && !it.inputs.iter().any(|link| self.repeating.contains(link.as_str()))
            {
                return Some("counter-falls-short".into());
            }
            let undriven = kind.inputs().into_iter().find(|it| !self.drivers.contains_key(it))?;
            return Some(Message::new("link-no-giver").with("link", quoted(undriven)));
        };
        let causes = std::iter::successors(Some(first), |it| self.awaited(self.drivers.get(it)?));
        let mut causes = causes.take(MAX_STEPS);
        Some(match first {
            "" => Message::new("counter-counts-nothing"),
            _ if !self.drivers.contains_key(first) => say("link-waits-undriven", first),
            _ if causes.any(|it| it == link) => say("link-waits-loop", first),
            _ => say("link-waits-dead", first),
        })
    }
}

/// Whether a driver never turns its link off again.
fn stays_on(kind: &ObjectKind) -> bool {
    match kind {
        ObjectKind::Key(_) | ObjectKind::Ring(_) | ObjectKind::Target(_) | ObjectKind::Exit(_) => {
            true
        }
        ObjectKind::Trigger(it) => it.once,
        ObjectKind::Logic(it) => it.once,
        _ => false,
    }
}

/// A link that logic needs to be both on and off.
fn clash(kind: &ObjectKind) -> Option<&str> {
    let ObjectKind::Logic(logic) = kind else { return None };
    let is_barred = |link: &&String| logic.none.contains(link);
    let of_any = || logic.any.first().filter(|_| logic.any.iter().all(|it| is_barred(&it)));
    logic.all.iter().find(is_barred).or_else(of_any).map(String::as_str)
}
