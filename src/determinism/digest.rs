//! The checksum of format 2 and later, which covers the whole state.
//!
//! [`digest!`] destructures a type with no `..`, so a new field does not compile until it is either
//! hashed or listed as having no effect on later ticks.

use crate::geometry::Vec2;

pub trait Digest {
    fn digest(&self, hasher: &mut Hasher);
}

/// Hashes 64 bits at a time. Files store its results, so it must never change.
#[derive(Default)]
pub struct Hasher(u64);

impl Hasher {
    pub fn of(value: &impl Digest) -> u64 {
        let mut hasher = Self::default();
        value.digest(&mut hasher);
        hasher.0
    }

    /// Each step is invertible, so a change to one word always changes the result.
    pub fn write(&mut self, word: u64) {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mixed = (self.0 ^ word).wrapping_add(ODD).wrapping_mul(ODD);
        self.0 = mixed ^ mixed >> 32;
    }
}

/// Implements [`Digest`] for a struct by its fields, for an enum by its numbered variants, or for
/// types that cast to a number.
macro_rules! digest {
    (struct $type:ident { $($field:tt),* } $(except { $($skipped:ident),* })?) => {
        impl $crate::determinism::digest::Digest for $type {
            fn digest(&self, hasher: &mut $crate::determinism::digest::Hasher) {
                let Self { $($field: _,)* $($($skipped: _,)*)? } = self;
                $($crate::determinism::digest::Digest::digest(&self.$field, hasher);)*
            }
        }
    };
    (enum $type:ident {
        $($number:literal: $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)?
    }) => {
        impl $crate::determinism::digest::Digest for $type {
            fn digest(&self, hasher: &mut $crate::determinism::digest::Hasher) {
                match self {$(
                    Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        hasher.write($number);
                        $($($crate::determinism::digest::Digest::digest($item, hasher);)*)?
                        $($($crate::determinism::digest::Digest::digest($field, hasher);)*)?
                    }
                )*}
            }
        }
    };
    (as number: $($type:ty),*) => {$(
        impl $crate::determinism::digest::Digest for $type {
            fn digest(&self, hasher: &mut $crate::determinism::digest::Hasher) {
                hasher.write(*self as u64);
            }
        }
    )*};
}
pub(crate) use digest;

digest!(as number: bool, u8, u16, u32, u64, usize, i32);

impl Digest for f64 {
    fn digest(&self, hasher: &mut Hasher) {
        // Adding zero turns −0 into 0: processors disagree on the maximum of the two.
        hasher.write((self + 0.0).to_bits());
    }
}

impl Digest for Vec2 {
    fn digest(&self, hasher: &mut Hasher) {
        (self.x, self.y).digest(hasher);
    }
}

impl Digest for nalgebra::UnitComplex<f64> {
    fn digest(&self, hasher: &mut Hasher) {
        (self.re, self.im).digest(hasher);
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, hasher: &mut Hasher) {
        self.as_slice().digest(hasher);
    }
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, hasher: &mut Hasher) {
        self.len().digest(hasher);
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<T: Digest> Digest for Vec<T> {
    fn digest(&self, hasher: &mut Hasher) {
        self[..].digest(hasher);
    }
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    fn digest(&self, hasher: &mut Hasher) {
        self.iter().for_each(|item| item.digest(hasher));
    }
}

impl<T: Digest + ?Sized> Digest for std::sync::Arc<T> {
    fn digest(&self, hasher: &mut Hasher) {
        T::digest(self, hasher);
    }
}

impl<A: Digest, B: Digest> Digest for (A, B) {
    fn digest(&self, hasher: &mut Hasher) {
        self.0.digest(hasher);
        self.1.digest(hasher);
    }
}
