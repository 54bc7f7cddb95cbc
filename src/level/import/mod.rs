//! Imports other programs' maps. A reader makes a [`RawMap`] in the map's own cells, which is then
//! enlarged and completed until it can be flown. Tiled and LDtk get there through one [`map::Map`].

mod by_points;
mod complete;
mod convert;
mod files;
mod layers;
mod ldtk;
mod machines;
mod map;
mod notes;
mod objects;
mod outlines;
mod picture;
mod polygons;
mod properties;
mod regions;
mod scale;
mod shape;
mod site;
mod source;
mod stamp;
mod tiled;
mod tiles;
mod vocabulary;
mod xpilot;

pub use notes::listing;
use notes::tally;
pub use picture::MAX_WIDTH;
use serde::de::DeserializeOwned;
pub use source::{Source, has_choices, is_map};

use super::{Draft, Format, Object, limits};
use crate::i18n::Message;

/// The largest scale tried automatically to make room for a delivery.
const ROOMY_SCALE: u16 = 4;

/// What the player has chosen. The importer chooses the rest.
#[derive(Clone, Default, PartialEq)]
pub struct Options {
    /// Tiles along the side of each of the map's cells.
    pub scale: Option<u16>,
    /// The names of the layers that are rock.
    pub rock: Option<Vec<String>>,
    /// Cells across a picture.
    pub width: Option<u16>,
    /// Whether a picture is traced as polygons.
    pub is_smooth: bool,
}

#[derive(Clone)]
pub struct LayerChoice {
    pub name: String,
    pub is_rock: bool,
}

/// A level with no errors, and what the importer added, changed and left out.
#[derive(Clone)]
pub struct Imported {
    pub draft: Draft,
    pub scale: u16,
    pub notes: Vec<Message>,
}

/// A map as it was read. Its objects may be in rock or in the air, and there may be any number of
/// starts.
#[derive(Clone)]
struct RawMap {
    draft: Draft,
    scale: Option<u16>,
    /// Whether the map was made for combat, and not for Downhaul.
    is_arena: bool,
    /// Whether its cells are meant as tiles already, so that a narrow crack is no reason to enlarge it.
    is_sized: bool,
    notes: Vec<Message>,
}

fn build(
    RawMap { mut draft, scale, is_arena, is_sized, mut notes }: RawMap,
) -> Result<Imported, Message> {
    let coarse = polygons::keep_within_limits(&mut draft)?;
    let size = [draft.map.width(), draft.map.height()].map(|side| side as u64);
    let largest = (u64::from(limits::MAP_SIDE) / size[0].max(size[1])) as u16;
    let scales = match scale {
        Some(scale) => {
            within_limit(size.map(|side| side * u64::from(scale))).map(|_| scale..=scale)?
        }
        None if is_sized => 1..=ROOMY_SCALE.min(largest),
        None => {
            let wanted = scale::for_narrowest_passage(&polygons::by_centres(&draft.ground()));
            if wanted > largest {
                notes.push(Message::new("import-scale-capped").with("scale", u32::from(wanted)));
            }
            wanted.min(largest)..=ROOMY_SCALE.min(largest)
        }
    };
    let mut refusal = Message::new("import-no-room");
    for scale in scales {
        let mut large = scale::enlarge(draft.clone(), scale);
        let coarse = coarse + polygons::keep_within_limits(&mut large)?;
        let machines: Vec<Object> =
            large.objects.extract_if(.., |it| machines::is_machine(it)).collect();
        // A goal or a load of the map's own may be left out, and then a crate is needed after all.
        for counted in [&machines[..], &[]].into_iter().take(1 + usize::from(!machines.is_empty()))
        {
            let Some((mut draft, more)) = complete::complete(large.clone(), counted, scale.into())
            else {
                break;
            };
            match machines::install(&mut draft, machines.clone(), is_arena) {
                Ok(last) => notes.extend(
                    tally("import-shapes-coarse", coarse).into_iter().chain(more).chain(last),
                ),
                Err(error) => {
                    refusal = error;
                    continue;
                }
            }
            draft.format = Format::lowest_for(&draft);
            return Ok(Imported { draft, scale, notes: notes::shortened(notes) });
        }
    }
    Err(refusal)
}

/// The size of a map, if a level can be that large.
fn within_limit([width, height]: [u64; 2]) -> Result<[u16; 2], Message> {
    if width.min(height) == 0 {
        return Err("map-empty".into());
    }
    super::map_rows::check_size([width, height])?;
    Ok([width as u16, height as u16])
}

fn check_elements(count: usize) -> Result<(), Message> {
    let too_many = || Message::new("import-too-many-elements").with("limit", limits::MAP_ELEMENTS);
    if count > limits::MAP_ELEMENTS { Err(too_many()) } else { Ok(()) }
}

/// `serde_json` refuses what nests 128 deep, and each group of layers nests twice.
fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    check_elements(text.bytes().filter(|&byte| byte == b'{').count())?;
    serde_json::from_str(text).map_err(|error| match error.to_string() {
        cause if cause.starts_with("recursion limit") => {
            Message::new("import-too-deep").with("limit", limits::XML_DEPTH)
        }
        cause => Message::new("import-unreadable")
            .with("cause", &cause[..cause.floor_char_boundary(200)]),
    })
}
