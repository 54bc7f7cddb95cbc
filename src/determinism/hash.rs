//! The hash for checksums and fingerprints. Files store its results, so it must never change.

/// FNV-1a, in 64 bits.
pub fn fnv(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

pub fn bytes_of(numbers: impl Iterator<Item = f64>) -> impl Iterator<Item = u8> {
    // Adding zero turns −0 into 0: processors disagree on the maximum of the two.
    numbers.flat_map(|number| (number + 0.0).to_le_bytes())
}
