//! What a level asks for, and which depot is for which cargo.

use std::collections::BTreeMap;

use super::objects::Target;
use super::{Draft, ObjectKind, Pad, PadKind};
use crate::geometry::Aabb;

impl ObjectKind {
    /// Whether it asks for something, other than a delivery.
    pub fn is_goal(&self) -> bool {
        matches!(
            self,
            Self::Ring(_)
                | Self::Target(Target { required: true, .. })
                | Self::Exit(_)
                | Self::Goal(_)
        )
    }
}

impl Draft {
    /// Whether it asks for anything besides deliveries.
    pub fn has_goals(&self) -> bool {
        self.objects.iter().any(|object| object.kind.is_goal())
    }
}

/// The areas of a level's depots, by what they take.
#[derive(Debug, Default)]
pub struct Depots {
    by_word: BTreeMap<String, Vec<Aabb>>,
    general: Vec<Aabb>,
}

impl Depots {
    pub fn of(draft: &Draft) -> Self {
        let mut all = Self::default();
        for object in &draft.objects {
            if let ObjectKind::Pad(Pad { kind: PadKind::Depot, takes, .. }) = &object.kind {
                all.general.extend(takes.is_empty().then(|| object.area()));
                for word in takes {
                    all.by_word.entry(word.clone()).or_default().push(object.area());
                }
            }
        }
        all
    }

    /// Those that list the cargo's name or, failing that, its kind, or else those with no list.
    pub fn taking(&self, [name, kind]: [&str; 2]) -> &[Aabb] {
        self.by_word.get(name).or_else(|| self.by_word.get(kind)).unwrap_or(&self.general)
    }

    /// Whether a depot asks for the cargo with this name.
    pub fn lists(&self, name: &str) -> bool {
        self.by_word.contains_key(name)
    }
}
