//! A list whose indices stay valid when other items are removed.

use std::ops::{Index, IndexMut};

use crate::determinism::digest::{Digest, Hasher};

#[derive(Debug)]
pub(super) struct Slots<T> {
    items: Vec<Option<T>>,
    vacant: Vec<u32>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { items: Vec::new(), vacant: Vec::new() }
    }
}

impl<T: Clone> Clone for Slots<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), vacant: self.vacant.clone() }
    }

    /// Reuses its memory, as the derived one does not.
    fn clone_from(&mut self, source: &Self) {
        self.items.clone_from(&source.items);
        self.vacant.clone_from(&source.vacant);
    }
}

impl<T: Digest> Digest for Slots<T> {
    fn digest(&self, hasher: &mut Hasher) {
        let Self { items, vacant } = self;
        items.digest(hasher);
        vacant.digest(hasher);
    }
}

impl<T> Slots<T> {
    pub fn insert(&mut self, item: T) -> u32 {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.items.push(None);
            self.items.len() as u32 - 1
        });
        self.items[index as usize] = Some(item);
        index
    }

    pub fn remove(&mut self, index: u32) -> Option<T> {
        let item = self.items.get_mut(index as usize)?.take()?;
        self.vacant.push(index);
        Some(item)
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
        self.items[index as usize].as_ref().expect("an id is not used after its removal")
    }
}

impl<T> IndexMut<u32> for Slots<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.items[index as usize].as_mut().expect("an id is not used after its removal")
    }
}
