//! The compression of version 2: an arithmetic coder, with one model each for text, maps and
//! flights. It uses only integers, so it gives the same bytes everywhere.
//!
//! **All of this folder and the primer are frozen.** A reader must repeat the writer's every
//! prediction, so a change to any constant, context or weight makes nonsense of the codes that
//! players hold. A better model is a new version, beside this one.

mod coder;
mod flight;
mod history;
mod input_line;
mod logistic;
mod map;
mod mixer;
mod network;
mod text;

use std::sync::LazyLock;

use coder::Coder;
use map::MapModel;
use text::TextModel;

/// What the models learn before each code: the format's keys, some English and generated caverns.
const PRIMER: &str = include_str!("../../../../resources/share-primer.txt");
/// The contents are shorter than 256 KiB.
const LENGTH_BITS: u32 = 18;
const BEFORE_MAP: &[u8] = b"map = '''\n";
const BEFORE_FLIGHT: u8 = 0;

static PRIMED: LazyLock<Option<Models>> = LazyLock::new(|| {
    let mut models = Models { text: TextModel::new(), map: MapModel::new() };
    // Git may check the primer out with CRLF.
    models.code(&mut Coder::encoder(), PRIMER.replace('\r', "").as_bytes())?;
    Some(models)
});

/// `None` if `contents` would take too long.
pub fn compress(contents: &[u8]) -> Option<Vec<u8>> {
    if contents.len() >> LENGTH_BITS > 0 {
        return None;
    }
    let mut coder = Coder::encoder();
    PRIMED.clone()?.code(&mut coder, contents)?;
    Some(coder.finish())
}

/// Bytes that `compress` did not write give `None` or nonsense, in no more time than it may take.
pub fn decompress(packed: &[u8]) -> Option<Vec<u8>> {
    PRIMED.clone()?.code(&mut Coder::decoder(packed), &[])
}

#[derive(Clone)]
struct Models {
    text: TextModel,
    map: MapModel,
}

impl Models {
    /// Returns what was coded. As in every model, `source` is ignored when decoding.
    fn code(&mut self, coder: &mut Coder, source: &[u8]) -> Option<Vec<u8>> {
        let length = coder.code_bits(source.len(), LENGTH_BITS)?;
        let (mut coded, mut has_flight) = (Vec::new(), false);
        while coded.len() < length {
            let (&byte, rest) =
                source.get(coded.len()..).and_then(<[u8]>::split_first).unwrap_or((&0, &[]));
            coded.push(self.text.code(coder, byte)?);
            if coded.ends_with(BEFORE_MAP) {
                coded.extend(self.map.code(coder, rest)?);
            } else if coded.ends_with(&[BEFORE_FLIGHT]) && !has_flight {
                has_flight = true;
                coded.extend(flight::code(coder, &mut self.text, rest, length - coded.len())?);
            }
        }
        (coded.len() == length).then_some(coded)
    }
}
