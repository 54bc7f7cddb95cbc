//! A list whose indices stay valid when other items are removed.
//!
//! An index is reused, so a public id also holds a generation: how often that index had been vacated.

use std::ops::{Index, IndexMut};

use crate::determinism::digest::{Digest, Hasher};

/// Declares an id of an index and a generation.
macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) u32, pub(super) u32);

        $crate::determinism::digest::digest!(struct $name { 0, 1 });

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let mut tuple = f.debug_tuple(stringify!($name));
                tuple.field(&self.0);
                if self.1 > 0 {
                    tuple.field(&self.1);
                }
                tuple.finish()
            }
        }
    };
}
pub(super) use id;

pub(super) const REMOVED: &str = "an id is not used after its removal";

#[derive(Debug)]
pub(super) struct Slots<T> {
    items: Vec<Option<T>>,
    /// It ends at the highest index that was ever vacated.
    generations: Vec<u32>,
    vacant: Vec<u32>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { items: Vec::new(), generations: Vec::new(), vacant: Vec::new() }
    }
}

impl<T: Clone> Clone for Slots<T> {
    fn clone(&self) -> Self {
        Self {
            items: self.items.clone(),
            generations: self.generations.clone(),
            vacant: self.vacant.clone(),
        }
    }

    /// Reuses its memory, as the derived one does not.
    fn clone_from(&mut self, source: &Self) {
        self.items.clone_from(&source.items);
        self.generations.clone_from(&source.generations);
        self.vacant.clone_from(&source.vacant);
    }
}

impl<T: Digest> Digest for Slots<T> {
    fn digest(&self, hasher: &mut Hasher) {
        let Self { items, generations, vacant } = self;
        generations.digest(hasher);
        items.digest(hasher);
        vacant.digest(hasher);
    }
}

impl<T> Slots<T> {
    /// Returns the index and its generation.
    pub fn insert(&mut self, item: T) -> (u32, u32) {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.items.push(None);
            self.items.len() as u32 - 1
        });
        self.items[index as usize] = Some(item);
        (index, self.generation(index))
    }

    pub fn remove(&mut self, index: u32, generation: u32) -> Option<T> {
        self.get(index, generation)?;
        self.generations.resize(self.generations.len().max(index as usize + 1), 0);
        self.generations[index as usize] = generation.wrapping_add(1);
        self.vacant.push(index);
        self.items[index as usize].take()
    }

    #[inline]
    pub fn generation(&self, index: u32) -> u32 {
        self.generations.get(index as usize).copied().unwrap_or(0)
    }

    #[inline]
    pub fn get(&self, index: u32, generation: u32) -> Option<&T> {
        self.items.get(index as usize)?.as_ref().filter(|_| self.generation(index) == generation)
    }

    #[inline]
    pub fn get_mut(&mut self, index: u32, generation: u32) -> Option<&mut T> {
        let is_current = self.generation(index) == generation;
        self.items.get_mut(index as usize)?.as_mut().filter(|_| is_current)
    }

    /// One more than the highest index ever used.
    pub fn span(&self) -> usize {
        self.items.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        (0..).zip(&self.items).filter_map(|(index, item)| Some((index, item.as_ref()?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        (0..).zip(&mut self.items).filter_map(|(index, item)| Some((index, item.as_mut()?)))
    }
}

impl<T> Index<u32> for Slots<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        self.items[index as usize].as_ref().expect(REMOVED)
    }
}

impl<T> IndexMut<u32> for Slots<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.items[index as usize].as_mut().expect(REMOVED)
    }
}
